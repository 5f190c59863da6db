//! Steps through the bottom-up listing, one event at a time. It uses plain `f64`s, so its values
//! match what the listing would compute.

use super::event::Event;
use super::layer_strip::MAX_IN_STRIP;
use crate::model::board::Square;
use crate::model::problem::Problem;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct LayerTrace {
    /// The layers that can still be on show, oldest first: all k might not fit in memory. The last
    /// is being filled, and holds only the squares stored so far.
    layers: Vec<Vec<f64>>,
    /// The moves left in that last layer.
    pub(super) left: usize,
    /// The square being worked out.
    pub(super) square: Square,
    /// The sum over its jumps.
    pub(super) total: f64,
}

impl LayerTrace {
    pub(super) fn new(problem: &Problem) -> Self {
        let board = problem.board();
        let ones = (0..board.len()).map(|index| f64::from(u8::from(!board.is_hole(index))));
        Self { layers: vec![ones.collect()], left: 0, square: problem.start(), total: 0.0 }
    }

    /// What is stored for this many moves left, row by row.
    pub(super) fn layer(&self, left: usize) -> &[f64] {
        let age = self.left.checked_sub(left);
        age.and_then(|age| self.layers.iter().nth_back(age)).map_or(&[], Vec::as_slice)
    }

    pub(super) fn answer(&self, problem: &Problem) -> f64 {
        self.layer(self.left)[problem.start_index()]
    }

    /// Where each jump from the current square lands, and its value there unless it is a miss.
    pub(super) fn reads(&self, problem: &Problem) -> impl Iterator<Item = (Square, Option<f64>)> {
        problem.jumps().iter().map(|&jump| {
            let to = self.square.after(jump);
            (to, problem.board().landing(to).map(|index| self.layer(self.left - 1)[index]))
        })
    }

    pub(super) fn advance(&mut self, problem: &Problem, event: Event) -> Event {
        let (board, newest) = (problem.board(), self.layers.len() - 1);
        let layer = &mut self.layers[newest];
        if event == Event::Gather {
            layer.push(self.total / problem.jumps().len() as f64);
            return Event::Store;
        }
        while layer.len() < board.len() && board.is_hole(layer.len()) {
            layer.push(0.0);
        }
        let stored = layer.len();
        if stored < board.len() {
            self.square = board.square_at(stored);
            self.total = self.reads(problem).fold(0.0, |sum, (_, read)| sum + read.unwrap_or(0.0));
            Event::Gather
        } else if self.left == problem.k() {
            Event::Answer
        } else {
            if self.layers.len() == MAX_IN_STRIP {
                self.layers.remove(0);
            }
            self.layers.push(Vec::new());
            self.left += 1;
            Event::Move
        }
    }
}
