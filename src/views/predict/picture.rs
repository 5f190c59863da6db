//! The marks on the board: what is asked about, and what the reader has picked.

use super::question::Question;
use super::state::Quiz;
use crate::draw::scene::Scene;
use crate::draw::shape::{polyline, within};
use crate::draw::tray::Tray;

pub(super) fn draw_marks(scene: &mut Scene, tray: &Tray, quiz: &Quiz, question: &Question) {
    let (palette, radius) = (scene.palette, within(tray.cell * 0.22, 3.0, 20.0));
    match question {
        Question::Which { from, wet } => {
            if let Some(from) = from {
                scene.outline(tray, *from, false);
            }
            for &square in &quiz.picked {
                if quiz.is_answered() && !wet.contains(&square) {
                    scene.miss(tray, square);
                } else {
                    let centre = tray.centre(square);
                    let tick = [(-0.45, 0.0), (-0.12, 0.35), (0.45, -0.35)]
                        .map(|(x, y)| centre + (x * radius, y * radius));
                    scene.picture.circle(centre, radius, palette.survival);
                    if quiz.is_answered() {
                        scene.picture.stroke(
                            polyline(&tick),
                            palette.survival.ink(),
                            radius * 0.18,
                        );
                    }
                }
            }
            for &square in wet.iter().filter(|_| quiz.is_answered()) {
                scene.outline(tray, square, true);
            }
        }
        Question::Lands(square) => {
            scene.outline(tray, *square, false);
            scene.tag_square(tray, *square, "?");
        }
        Question::Left => {}
    }
}
