//! A frame that stands alone: the picture with its figures, legend and caption drawn in.

use kurbo::{Point, Rect, Size};

use crate::draw::moment::Moment;
use crate::draw::palette::Palette;
use crate::draw::scene::Viewport;
use crate::draw::shape::{Anchor, Picture, TextStyle};
use crate::player::state::Player;
use crate::settings::table::Part;
use crate::text::message::say;
use crate::text::phrases::sentences;
use crate::views::context::Readout;

pub(crate) const SIZE: Size = Size::new(800.0, 620.0);
const MARGIN: f64 = 20.0;
/// The characters that surely fit on a line of the caption.
const CAPTION_WIDTH: usize = 92;

pub(crate) struct Poster {
    pub(crate) picture: Picture,
    /// Its words, for those who cannot see it.
    pub(crate) description: String,
}

/// Draws any moment of a player that has finished its work, and leaves the player there.
pub(crate) fn poster(player: &mut Player, moment: Moment, palette: &Palette) -> Poster {
    player.hold(moment);
    let shown = |part, text: String| if player.settings.hides(part) { String::new() } else { text };
    let (caption, legend) =
        (shown(Part::Narration, player.narration()), shown(Part::Legend, player.legend()));
    let has_figures = !player.settings.hides(Part::Figures);
    let stage = Rect::new(
        MARGIN,
        if has_figures { 84.0 } else { MARGIN },
        SIZE.width - MARGIN,
        SIZE.height - 78.0,
    );
    let mut picture = Picture::default();
    picture.rect(SIZE.to_rect(), palette.panel);
    let viewport = Viewport::flat(stage, 1.0);
    picture.shapes.append(&mut player.draw(moment, viewport, palette).shapes);

    let title = player.view.title(&player.context());
    let mut description = say!(phrase.full_stop, text = title);
    let small = TextStyle::new(13.0, palette.muted).anchored(Anchor::Start);

    let readouts = player.readouts().into_iter().flatten().filter(|_| has_figures);
    for (place, Readout { label, value }) in readouts.enumerate() {
        let (x, size) = (MARGIN + [0.0, 340.0, 640.0][place], if place == 0 { 32.0 } else { 22.0 });
        picture.text(&label, Point::new(x, 24.0), small);
        picture.text(
            &value,
            Point::new(x, 53.0),
            TextStyle { size, colour: palette.text, ..small }.bold(),
        );
        description = sentences(&[&description, &say!(phrase.figure, label, value)]);
    }
    let under = stage.y1 + 15.0;
    picture.text(&legend, Point::new(MARGIN, under), TextStyle { size: 12.0, ..small });
    picture.text(
        &title,
        Point::new(stage.x1, under),
        TextStyle { size: 12.0, ..small }.anchored(Anchor::End),
    );
    for (row, line) in wrapped(&caption).iter().filter(|line| !line.is_empty()).enumerate() {
        picture.text(
            line,
            Point::new(MARGIN, under + 24.0 + 20.0 * row as f64),
            TextStyle { size: 15.0, colour: palette.text, ..small },
        );
    }
    Poster { picture, description: sentences(&[&description, &caption]) }
}

fn wrapped(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() < CAPTION_WIDTH) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
