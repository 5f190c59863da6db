//! How the square that is pointed at adds up.

use kurbo::Vec2;

use super::board_layout::BoardLayout;
use super::flows::Flow;
use super::moment::Moment;
use super::scene::Scene;
use super::water::Drawn;
use crate::model::board::Square;

/// A square that contributes to a [`Sum`].
pub(crate) struct Feeder {
    pub(crate) square: Square,
    /// Its value one move earlier.
    pub(crate) value: String,
    pub(crate) weight: usize,
    /// What it sends, as text and as a chance.
    pub(crate) sent: (String, f64),
}

pub(crate) struct Sum {
    pub(crate) square: Square,
    pub(crate) value: String,
    pub(crate) feeders: Vec<Feeder>,
    pub(crate) misses: Vec<Square>,
    /// The targets of this square's jumps that stay on the board. `misses` has the rest.
    pub(crate) landings: Vec<Square>,
}

impl Scene<'_> {
    /// Shows the drops into the square, and writes what each brings and their sum. A dry square shows
    /// its jumps instead. During a move the drops are already in the air, so only the sum is added.
    pub(crate) fn sum_of_water(
        &mut self,
        layout: &BoardLayout,
        sum: &Sum,
        moment: Moment,
        water: &Drawn,
    ) {
        let (&Sum { square, ref feeders, ref value, .. }, form) = (sum, layout.form());
        let board = self.problem.board();
        if feeders.is_empty() && board.goal(square).is_none() {
            return form.draw_dry_square(self, layout, sum);
        }
        self.outline(layout, square, false);
        if feeders.is_empty() {
            return self.total(layout, square, value);
        }
        if matches!(moment, Moment::Rest(_)) {
            for feeder in feeders {
                form.draw_source(self, layout, feeder.square);
            }
            let flow =
                |feeder: &Feeder| Flow { from: feeder.square, to: square, amount: feeder.sent.1 };
            self.held_drops(layout, water.scale, &feeders.iter().map(flow).collect::<Vec<_>>());
            if let Some(&amount) = board.landing(square).and_then(|at| water.amounts.get(at)) {
                self.puddle(layout, (square, Vec2::ZERO), water.scale.puddle(amount), 1.0);
            }
        }
        form.draw_terms(self, layout, sum);
        self.total(layout, square, &format!("= {value}"));
    }

    /// A square's sum as arrows on a grid.
    pub(super) fn sum_as_arrows(&mut self, layout: &BoardLayout, sum: &Sum) {
        let (palette, centre) = (self.palette, layout.centre(sum.square));
        for &miss in &sum.misses {
            self.arrow(layout, centre, layout.centre(miss), palette.spill, true);
            self.miss(layout, miss);
        }
        // If there are incoming arrows, mark outgoing jumps with only a dot, to avoid clutter.
        for &to in &sum.landings {
            if sum.feeders.is_empty() {
                self.arrow(layout, centre, layout.centre(to), palette.muted, true);
            }
            self.picture.circle(layout.centre(to), (layout.cell * 0.05).max(1.5), palette.muted);
        }
        for feeder in &sum.feeders {
            self.outline(layout, feeder.square, true);
        }
        self.outline(layout, sum.square, false);
        for feeder in &sum.feeders {
            self.arrow(layout, layout.centre(feeder.square), centre, palette.text, false);
        }
        for feeder in sum.feeders.iter().filter(|feeder| feeder.square != sum.square) {
            self.tag_square(layout, feeder.square, &feeder.value);
        }
        self.tag_square(layout, sum.square, &sum.value);
    }
}
