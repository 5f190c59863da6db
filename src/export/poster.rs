//! A frame that stands alone: the picture with its figures, code, legend and caption drawn in.

use kurbo::{Point, Rect, Size};

use crate::draw::palette::Palette;
use crate::draw::scene::Viewport;
use crate::draw::shape::{Anchor, Picture, TextStyle, rounded, text_width};
use crate::player::gathering::Frame;
use crate::player::state::Player;
use crate::settings::table::Part;
use crate::text::message::say;
use crate::text::phrases::sentences;
use crate::views::context::Readout;

const MARGIN: f64 = 20.0;
const CAPTION_TYPE: f64 = 15.0;
/// A character of code is this wide at size 1.
const CODE_ADVANCE: f64 = 0.61;

/// The size that an image is laid out at, and its pixels for each unit of that.
#[derive(Clone, Copy)]
pub(crate) struct Canvas {
    pub(crate) size: Size,
    pub(crate) zoom: f64,
}

impl Canvas {
    pub(crate) const USUAL: Self = Self { size: Size::new(800.0, 620.0), zoom: 1.0 };
    /// A smaller image is this layout scaled down, since the words would leave no room for the board.
    const LEAST: Size = Size::new(520.0, 440.0);

    /// The canvas for an image of this size. A large image is the usual layout magnified, text included.
    pub(crate) fn of(pixels: Size) -> Self {
        let fit = |layout: Size| (pixels.width / layout.width).min(pixels.height / layout.height);
        let zoom = fit(Self::USUAL.size).max(fit(Self::LEAST).min(1.0));
        Self { size: pixels / zoom, zoom }
    }
}

pub(crate) struct Poster {
    pub(crate) picture: Picture,
    pub(crate) canvas: Canvas,
    /// The alternative text.
    pub(crate) description: String,
}

/// Draws any frame of a player, and leaves the player there.
pub(crate) fn poster(
    player: &mut Player,
    frame: impl Into<Frame>,
    palette: &Palette,
    canvas: Canvas,
) -> Poster {
    let frame = frame.into();
    player.hold(frame);
    player.finish_work();
    let (mut picture, page) = (Picture::default(), canvas.size.to_rect().inset(-MARGIN));
    picture.rect(canvas.size.to_rect(), palette.panel);
    let small = TextStyle::new(12.0, palette.muted).anchored(Anchor::Start);
    let has_caption = !player.settings.hides(Part::Narration);
    let caption = if has_caption { player.caption_for_image() } else { String::new() };
    let title = player.view.title(&player.context());
    let mut description = say!(phrase.full_stop, text = title);

    let (mut x, mut top) = (page.x0, page.y0);
    for (place, Readout { label, value }) in player.readouts().into_iter().flatten().enumerate() {
        // A narrow image has no room for a third.
        if !player.settings.hides(Part::Figures) && x < page.x1 - 120.0 {
            let size = if place == 0 { 32.0 } else { 22.0 };
            let label_size = (page.width() * 0.46 / text_width(&label) / 0.9).min(13.0);
            picture.text(&label, Point::new(x, 24.0), TextStyle { size: label_size, ..small });
            picture.text(
                &value,
                Point::new(x, 53.0),
                TextStyle { size, colour: palette.text, ..small }.bold(),
            );
            description = sentences(&[&description, &say!(phrase.figure, label, value)]);
            // Rounded up to sixths of the page, so that the readouts do not shift between frames of a GIF.
            let width =
                (text_width(&label) * label_size * 0.9).max(text_width(&value) * size) + 16.0;
            (x, top) =
                (x + (width / (page.width() / 6.0)).ceil().max(2.0) * page.width() / 6.0, 84.0);
        }
    }

    // Room for two lines even where there is one, or the board would jump in a film.
    let lines = wrapped(&caption, page.width() / CAPTION_TYPE);
    let caption_top = canvas.size.height
        - 9.0
        - 20.0 * lines.len().max(if caption.is_empty() { 0 } else { 2 }) as f64;
    for (row, line) in lines.iter().enumerate() {
        let style = TextStyle { size: CAPTION_TYPE, colour: palette.text, ..small };
        picture.text(line, Point::new(page.x0, caption_top + 10.0 + 20.0 * row as f64), style);
    }
    let stage = Rect::new(page.x0, top, page.x1, (caption_top - 44.0).max(top + 60.0));
    if !player.settings.hides(Part::Legend) {
        draw_legend(&mut picture, palette, player, Point::new(page.x0, stage.y1 + 14.0), small);
    }
    picture.text(&title, Point::new(page.x0, stage.y1 + 31.0), small);

    let code =
        player.view.listing(&player.context()).filter(|_| !player.settings.hides(Part::Code));
    let mut room = stage;
    if let Some(lines) = code {
        room.x1 = stage.x0 + 0.46 * stage.width();
        draw_listing(&mut picture, palette, Rect { x0: room.x1 + 14.0, ..stage }, &lines);
    }
    picture
        .shapes
        .append(&mut player.draw(frame.moment, Viewport::flat(room, 1.0), palette).shapes);
    Poster { picture, canvas, description: sentences(&[&description, &caption]) }
}

fn draw_legend(
    picture: &mut Picture,
    palette: &Palette,
    player: &Player,
    mut at: Point,
    style: TextStyle,
) {
    let swatches = player.key().into_iter().map(|(swatch, text)| (Some(swatch), text));
    for (swatch, text) in [(None, player.legend())].into_iter().chain(swatches) {
        if let Some(swatch) = swatch {
            let square = Rect::from_center_size(at + (5.0, 0.0), (10.0, 10.0));
            picture.fill(rounded(square, 3.0), swatch.colour(palette));
            at.x += 15.0;
        }
        if !text.is_empty() {
            picture.text(&text, at, style);
            at.x += 0.9 * style.size * text_width(&text) + 12.0;
        }
    }
}

fn draw_listing(picture: &mut Picture, palette: &Palette, panel: Rect, lines: &[(&str, bool)]) {
    picture.fill(rounded(panel, 10.0), palette.tray);
    let longest = lines.iter().fold(1, |longest, (code, _)| longest.max(code.len()));
    let row = ((panel.height() - 16.0) / lines.len() as f64).min(19.0);
    let size = ((panel.width() - 20.0) / (longest as f64 * CODE_ADVANCE)).min(row / 1.2).min(13.0);
    let style =
        TextStyle { is_code: true, ..TextStyle::new(size, palette.text).anchored(Anchor::Start) };
    for (place, &(code, is_running)) in lines.iter().enumerate() {
        let y = panel.y0 + 8.0 + row * place as f64;
        if is_running {
            picture.rect(
                Rect::new(panel.x0, y, panel.x1, y + row),
                palette.tray.mix(palette.water, 0.18),
            );
            picture.rect(Rect::new(panel.x0, y, panel.x0 + 4.0, y + row), palette.water);
        }
        // SVG drops leading spaces.
        let indent = (code.len() - code.trim_start().len()) as f64 * CODE_ADVANCE * size;
        picture.text(code.trim_start(), Point::new(panel.x0 + 12.0 + indent, y + row / 2.0), style);
    }
}

/// Lines that are at most `width` wide at size 1, broken at a space where there is one.
fn wrapped(text: &str, width: f64) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for character in text.chars() {
        // Prose is narrower than the figures that `text_width` allows for.
        let guess =
            text_width(&line) * if line.len() > 2 * line.chars().count() { 1.0 } else { 0.94 };
        if guess + 1.0 > width && character != ' ' {
            let word = line
                .rfind(' ')
                .filter(|&space| 2 * space > line.len())
                .map(|space| line.split_off(space + 1));
            lines
                .push(std::mem::replace(&mut line, word.unwrap_or_default()).trim_end().to_owned());
        }
        line.push(character);
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}
