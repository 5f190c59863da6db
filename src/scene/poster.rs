//! A frame that stands alone: the picture with its figures, legend and caption drawn in.

use kurbo::{Point, Rect, Size};

use super::captions::{self, Figure};
use super::layout::Layout;
use super::palette::Palette;
use super::shape::{Anchor, Picture, Type};
use super::walkers;
use crate::player::settings::View;
use crate::player::state::Player;
use crate::player::transport::{LANDED, Moment};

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
    player.jump_to(moment.step());
    let caption = captions::narration(player);
    // As on the page, the figures change when the drops land.
    if moment.phase() < LANDED {
        player.jump_to(moment.step() - 1);
    }
    let stage = Rect::new(MARGIN, 84.0, SIZE.width - MARGIN, SIZE.height - 78.0);
    let mut picture = Picture::default();
    picture.rect(SIZE.to_rect(), palette.background);
    picture.shapes.append(
        &mut super::draw(player, moment, &Layout::new(&player.settings, stage, 1.0), palette)
            .shapes,
    );

    let mut description = subject(player) + ".";
    let small = Type::new(13.0, palette.muted).anchored(Anchor::Start);
    let figures =
        [Some(captions::current(player)), captions::answer(player), walkers::estimate(player)];
    for (place, Figure { label, value }) in figures.into_iter().flatten().enumerate() {
        let (x, size) = (MARGIN + 250.0 * place as f64, if place == 0 { 32.0 } else { 22.0 });
        picture.text(&label, Point::new(x, 24.0), small);
        picture.text(
            &value,
            Point::new(x, 53.0),
            Type { size, colour: palette.text, ..small }.bold(),
        );
        description += &format!(" {label}: {value}.");
    }
    let under = stage.y1 + 15.0;
    picture.text(
        &captions::legend(player),
        Point::new(MARGIN, under),
        Type { size: 12.0, ..small },
    );
    picture.text(
        &subject(player),
        Point::new(stage.x1, under),
        Type { size: 12.0, ..small }.anchored(Anchor::End),
    );
    for (row, line) in wrapped(&caption).iter().enumerate() {
        picture.text(
            line,
            Point::new(MARGIN, under + 24.0 + 20.0 * row as f64),
            Type { size: 15.0, colour: palette.text, ..small },
        );
    }
    Poster { picture, description: format!("{description} {caption}") }
}

fn subject(player: &Player) -> String {
    let (problem, board) = (player.problem(), player.problem().board());
    match player.settings.view {
        View::Mistake => format!(
            "{}, on {}×{}",
            player.settings.mistake.advice().title,
            board.rows(),
            board.columns()
        ),
        _ => format!("A {}", problem.described()),
    }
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
