//! One square's value taken apart: what feeds it, the sum, and which of its jumps leave.

use super::Scene;
use super::captions::amount;
use super::tray::Tray;
use crate::model::board::Square;
use crate::model::words::{counted, joined};
use crate::player::settings::View;
use crate::player::state::Player;

pub(super) struct Inspection {
    square: Square,
    pub(super) value: String,
    /// The squares that add something, and what each held a move earlier.
    feeders: Vec<(Square, String)>,
    misses: Vec<Square>,
    /// The sum, as a sentence.
    pub(super) working: String,
}

impl Inspection {
    /// The square that the reader is on, in a view with an inspector that is standing still.
    pub(super) fn of(player: &Player) -> Option<Self> {
        let has_inspector = matches!(player.settings.view, View::Forward | View::Backward);
        let square = player.inspected.filter(|_| has_inspector && !player.is_animating())?;
        Self::at(player, square, player.settings.step)
    }

    pub(super) fn at(player: &Player, square: Square, step: usize) -> Option<Self> {
        let (problem, board, jumps) =
            (player.problem(), player.problem().board(), player.problem().jumps());
        let backward = player.subject.backward();
        let (before, after) = backward.unwrap_or(&player.forward).around(step)?;
        let value = amount(after.at(board.index(square)?), problem, step, 3);
        let (mut feeders, mut misses) = (Vec::new(), Vec::new());
        let Some(_) = board.landing(square) else {
            let working = format!("{square} is a hole: whatever lands here drains.");
            return Some(Self { square, value, feeders, misses, working });
        };
        for &jump in jumps {
            let from = if backward.is_some() { square.after(jump) } else { square.before(jump) };
            if let Some(index) =
                board.landing(from).filter(|&index| step > 0 && before.is_wet(index))
            {
                feeders.push((from, amount(before.at(index), problem, step - 1, 3)));
            }
            misses.extend(Some(square.after(jump)).filter(|&to| board.landing(to).is_none()));
        }

        let terms = joined(&mut feeders.iter().map(|(_, term)| term.clone()), " + ");
        let working = match feeders.len() {
            0 => String::new(),
            1 => format!("{terms} ÷ {} = ", jumps.len()),
            _ => format!("({terms}) ÷ {} = ", jumps.len()),
        };
        let meaning = match backward {
            Some(_) => format!("Chance to survive {} from {square}", counted(step, "move")),
            None => format!("Water on {square} after {}", counted(step, "move")),
        };
        let working = format!("{meaning}: {working}{value}.");
        Some(Self { square, value, feeders, misses, working })
    }

    pub(super) fn sentence(&self, player: &Player) -> String {
        let (working, jumps) = (&self.working, counted(player.problem().jumps().len(), "jump"));
        match self.misses.len() {
            _ if player.problem().board().landing(self.square).is_none() => working.clone(),
            0 => format!("{working} None of its jumps leaves the board."),
            1 => format!("{working} 1 of its {jumps} leaves the board."),
            count => format!("{working} {count} of its {jumps} leave the board."),
        }
    }
}

impl Scene<'_> {
    pub(super) fn inspection(&mut self, tray: &Tray, inspection: &Inspection) {
        let (palette, centre) = (self.palette, tray.centre(inspection.square));
        self.token(tray.centre(self.problem.start()), (tray.cell * 0.74).max(18.0));
        // The rest of the board steps back.
        self.picture.rect(tray.squares, palette.background.faded(0.45));
        for &miss in &inspection.misses {
            self.arrow(tray, centre, tray.centre(miss), palette.spill, true);
            self.miss(tray, miss);
        }
        for (from, _) in &inspection.feeders {
            self.outline(tray, *from, true);
        }
        self.outline(tray, inspection.square, false);
        for (from, _) in &inspection.feeders {
            self.arrow(tray, tray.centre(*from), centre, palette.text, false);
        }
        for (from, term) in inspection.feeders.iter().filter(|(from, _)| *from != inspection.square)
        {
            self.tag_square(tray, *from, term);
        }
        self.tag_square(tray, inspection.square, &inspection.value);
    }
}
