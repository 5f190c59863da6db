//! Why a base case has the wrong value: it was given that value, or a test sent it to another's.

use super::search::Search;
use super::worked::{Home, Worked};
use crate::practice::trace::claim::{Claim, Fault};
use crate::practice::trace::replay::history::{CallId, Holder};

impl Search<'_> {
    pub(super) fn wrong_base(&self, wrong: &Worked) -> Option<Fault> {
        match wrong.home {
            Home::Call(call) => self.wrong_base_call(wrong, call),
            _ => self.wrong_base_cell(wrong),
        }
    }

    fn wrong_base_call(&self, wrong: &Worked, call: CallId) -> Option<Fault> {
        let (history, place, claims) =
            (self.history(), wrong.state?.place, vec![self.wrong(wrong)]);
        let is_inside = self.recurrence().is_inside(place);
        let is_computed = |write| {
            let reads = history.reads_of(write);
            is_inside && !reads.is_empty() && reads.iter().all(|read| read.cell.is_none())
        };
        if wrong.write.is_some_and(|write| !self.is_right_elsewhere(wrong) || is_computed(write)) {
            self.blame_value(wrong)
        } else if is_inside {
            let test = *history.tests(wrong.scope, wrong.finished).last()?;
            Some(self.blame_test(test, &[place], claims))
        } else {
            self.let_outside(call, wrong.finished, claims)
        }
    }

    fn wrong_base_cell(&self, wrong: &Worked) -> Option<Fault> {
        let (history, recurrence) = (self.history(), self.recurrence());
        let is_filler = |write: usize| matches!(history.writes[write].holder, Holder::Filler(_));
        if wrong.value == Some(0.0) && wrong.write.is_none_or(is_filler) {
            let is_right_base = |base: &Worked| {
                base.state.is_some()
                    && base.terms(recurrence).is_empty()
                    && base.is_right(recurrence) == Some(true)
            };
            return if self.study.worked.iter().any(is_right_base) {
                self.missing(wrong, wrong.state?)
            } else {
                self.misplaced_base(wrong).or_else(|| self.blame_value(wrong))
            };
        }
        // With no count of moves, one loop sets the endings and the other states, and tests tell them apart.
        match self
            .guard(wrong.write?)
            .filter(|_| recurrence.moves().is_none() && self.is_right_elsewhere(wrong))
        {
            Some(test) => Some(self.blame_test(test, &[], vec![self.wrong(wrong)])),
            None => self.blame_value(wrong),
        }
    }

    /// Whether its line gives other states their right value. If so, the value is not what is wrong.
    fn is_right_elsewhere(&self, wrong: &Worked) -> bool {
        let line = |search: &Self, worked: &Worked| {
            worked.write.map(|write| search.history().line_of(write))
        };
        self.each_run().any(|other| {
            other.study.worked.iter().any(|worked| {
                worked.state.is_some()
                    && line(&other, worked) == line(self, wrong)
                    && worked.is_right(other.recurrence()) == Some(true)
            })
        })
    }

    fn blame_value(&self, wrong: &Worked) -> Option<Fault> {
        let event = self.history().event_of(self.history().origin(wrong.write?));
        Some(Fault { at: wrong.finished, ..Fault::on(event, vec![self.wrong(wrong)]) })
    }

    /// No base case was set, but some other cell was, before the first move.
    fn misplaced_base(&self, wrong: &Worked) -> Option<Fault> {
        let (history, tables) = (self.history(), self.tables()?);
        let start = history.scopes[tables.flows.outer_loop].span.start;
        let write = history.writes_in(&(0..start)).rfind(|&write| {
            history.number(write).is_some()
                && !history.is_initial(write)
                && history.cell_of(write).is_some_and(|cell| tables.locate(&cell).is_some())
        })?;
        let claims = vec![self.wrong(wrong), Claim::Wrote { write: history.fact(write) }];
        Some(Fault { at: wrong.finished, ..Fault::on(history.event_of(write), claims) })
    }
}
