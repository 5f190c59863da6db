//! Brute force and the memo, event by event, in plain doubles as the listings have them.

use super::trace::Line;
use crate::model::board::Square;
use crate::model::problem::Problem;

/// One call on the stack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    pub(crate) square: Square,
    pub(crate) left: usize,
    pub(crate) jumps_tried: usize,
    pub(crate) total: f64,
    /// The calls that brute force makes for this one, so far.
    pub(crate) cost: f64,
}

/// A state that has been worked out. Brute force keeps these too, but only to count its repeats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) index: u32,
    pub(crate) times: u32,
    pub(crate) value: f64,
    cost: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CallTrace {
    pub(crate) remembers: bool,
    pub(crate) stack: Vec<Frame>,
    /// What the top call returns, on the lines where it does.
    pub(crate) value: f64,
    pub(crate) calls: usize,
    /// The calls made on each square.
    pub(crate) visits: Vec<u32>,
    /// By moves left, each sorted by square. Sparse, since a full table may not fit in memory.
    pub(crate) table: Vec<Vec<Entry>>,
}

impl CallTrace {
    pub(super) fn new(problem: &Problem, remembers: bool) -> Self {
        let (visits, table) = (vec![0; problem.board().len()], vec![Vec::new(); problem.k() + 1]);
        Self { remembers, stack: Vec::new(), value: 0.0, calls: 0, visits, table }
    }

    fn place(&self, index: usize, left: usize) -> Result<usize, usize> {
        self.table[left].binary_search_by_key(&(index as u32), |entry| entry.index)
    }

    pub(crate) fn entry(&self, index: usize, left: usize) -> Option<Entry> {
        self.place(index, left).ok().map(|place| self.table[left][place])
    }

    /// Where the top call's latest jump lands.
    pub(crate) fn target(&self, problem: &Problem) -> Option<Square> {
        let top = self.stack.last()?;
        Some(top.square.after(*problem.jumps().get(top.jumps_tried.checked_sub(1)?)?))
    }

    pub(super) fn advance(&mut self, problem: &Problem, line: Line) -> Line {
        let Some(&top) = self.stack.last() else {
            return self.call(problem, problem.start(), problem.k());
        };
        if line == Line::Jump {
            return self.call(
                problem,
                top.square.after(problem.jumps()[top.jumps_tried - 1]),
                top.left - 1,
            );
        }
        if line != Line::Enter {
            self.stack.pop();
        }
        let Some(caller) = self.stack.last_mut() else { return Line::Answer };
        if line != Line::Enter {
            caller.total += self.value;
            caller.cost += top.cost;
        }
        if caller.jumps_tried < problem.jumps().len() {
            caller.jumps_tried += 1;
            return Line::Jump;
        }
        let Frame { square, left, total, cost, .. } = *caller;
        self.value = total / problem.jumps().len() as f64;
        let index = problem.board().index(square).unwrap_or_default();
        match self.place(index, left) {
            Ok(place) => self.table[left][place].times += 1,
            Err(place) => self.table[left]
                .insert(place, Entry { index: index as u32, times: 1, value: self.value, cost }),
        }
        Line::Return
    }

    fn call(&mut self, problem: &Problem, square: Square, left: usize) -> Line {
        self.calls += 1;
        let (line, value, cost) = match problem.board().landing(square) {
            None => (Line::Off, 0.0, 1.0),
            Some(index) => {
                self.visits[index] += 1;
                match self.remembers.then(|| self.entry(index, left)).flatten() {
                    _ if left == 0 => (Line::Safe, 1.0, 1.0),
                    Some(entry) => (Line::Hit, entry.value, entry.cost),
                    None => (Line::Enter, 0.0, 1.0),
                }
            }
        };
        self.value = value;
        self.stack.push(Frame { square, left, jumps_tried: 0, total: 0.0, cost });
        line
    }
}
