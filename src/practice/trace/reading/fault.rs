//! The one rule for recursions and loops: take the first state that is wrong while all that it used was
//! right, and compare what it used with what it should have.

use super::search::Search;
use super::worked::{Home, Use, Worked};
use crate::practice::trace::claim::Fault;
use crate::practice::trace::replay::history::{At, Ending};
use crate::practice::trace::replay::value::is_close;
use crate::practice::trace::sliced::pause_every;

/// A use that should not be as it is.
#[derive(Clone, Copy)]
struct BadUse<'a> {
    user: &'a Worked,
    used: &'a Use,
    /// Otherwise it is a term, whose cell does not hold its value.
    is_stray: bool,
}

impl<'a> Search<'a> {
    pub(super) async fn fault(&self) -> Option<Fault> {
        let recurrence = self.recurrence();
        let (mut wrong, mut bad_uses): (Option<&Worked>, Vec<BadUse>) = (None, Vec::new());
        for (pass, user) in self.study.worked.iter().enumerate() {
            pause_every(300, pass).await;
            match user.is_right(recurrence) {
                Some(true) => continue,
                Some(false) if wrong.is_none_or(|first| user.finished < first.finished) => {
                    wrong = Some(user)
                }
                _ => {}
            }
            let stray =
                user.strays(recurrence).first().map(|&used| BadUse { user, used, is_stray: true });
            let misread = user.uses.iter().find(|used| self.is_misread(used)).map(|used| BadUse {
                user,
                used,
                is_stray: false,
            });
            bad_uses.extend(stray.or(misread));
        }
        if wrong.is_some_and(|wrong| self.is_misunderstood(wrong)) {
            return None;
        } else if let Some(fault) = wrong.and_then(|wrong| {
            [Self::miscounted, Self::rebound, Self::aliased]
                .into_iter()
                .find_map(|rule| rule(self, wrong))
        }) {
            return Some(fault);
        }
        // A term that goes astray is missed by one state before it lands in another.
        let is_missed = wrong.is_some_and(|wrong| {
            !wrong.uses.is_empty() || matches!(wrong.home, Home::Cell(_) | Home::Nowhere)
        }) && recurrence.moves().is_some()
            && wrong.and_then(|wrong| wrong.missing(recurrence)).is_some();
        let limit = wrong.map_or(At::MAX, |wrong| wrong.finished);
        let is_cause = |bad: &&BadUse| {
            bad.used.at <= limit
                || (is_missed
                    && bad.is_stray
                    && !bad.user.terms(recurrence).is_empty()
                    && bad.user.state.is_some())
        };
        match (
            bad_uses.iter().filter(is_cause).min_by_key(|bad| (!bad.is_stray, bad.used.at)),
            wrong,
        ) {
            (Some(&BadUse { user, used, is_stray: true }), _) => self.stray(user, used),
            (Some(&BadUse { user, used, .. }), _) => self.misread(user, used),
            (None, Some(wrong)) => self.wrong_value(wrong),
            (None, None) => self
                .stray_index()
                .filter(|_| matches!(self.history().ending, Some(Ending::Threw(_)))),
        }
    }

    pub(super) fn is_misread(&self, used: &Use) -> bool {
        let truth = self.recurrence().value(used.state);
        matches!(used.home, Home::Cell(_))
            && used.value.zip(truth).is_some_and(|(value, truth)| !is_close(value, truth))
    }

    /// Whether the run belies the reading: the state's right value turns up later, or the outer loop is not
    /// one pass a move.
    fn is_misunderstood(&self, wrong: &Worked) -> bool {
        let (Some(tables), Some(state)) = (self.tables(), wrong.state) else { return false };
        let uses = self
            .study
            .worked
            .iter()
            .filter(|user| user.is_right(self.recurrence()) == Some(true))
            .flat_map(|user| &user.uses);
        let is_mended = uses
            .into_iter()
            .any(|used| used.state == state && used.value != Some(0.0) && !self.is_misread(used));
        let outer = &self.history().scopes[tables.flows.outer_loop];
        let passes = outer.children.len() as i64;
        // A loop that drains a queue, and stopped early, has not shown how many passes it makes.
        let is_unknown = outer.span.end == At::MAX && !self.is_counted(tables.flows.outer_loop);
        is_mended || self.recurrence().moves().is_some_and(|moves| passes > moves + 2 || is_unknown)
    }

    fn wrong_value(&self, wrong: &Worked) -> Option<Fault> {
        let (history, recurrence) = (self.history(), self.recurrence());
        let is_bulk = wrong.write.zip(self.tables()).is_some_and(|(write, tables)| {
            history.is_initial(write)
                && tables.flows.during(history, wrong.scope).iter().any(|flow| {
                    history.writes[flow.write].statement == history.writes[write].statement
                })
        });
        // A call that made no others has missed even the terms that are outside.
        let never_called = || {
            let mut terms = wrong.terms(recurrence).into_iter().map(|term| term.0);
            terms.find(|&term| {
                matches!(wrong.home, Home::Call(_))
                    && wrong.uses.is_empty()
                    && recurrence.value(term) != Some(0.0)
            })
        };
        let (claims, has_terms) = (vec![self.wrong(wrong)], !wrong.terms(recurrence).is_empty());
        if wrong.state.is_none() && wrong.uses.is_empty() {
            None
        } else if wrong.carried.is_some() && (has_terms || self.has_slid_before(wrong)) {
            self.wrong_running_sum(wrong)
        } else if !has_terms {
            self.wrong_base(wrong)
        } else if is_bulk {
            Some(Fault::on(history.event_of(wrong.write?), claims))
        } else if let Some(term) = wrong.missing(recurrence).or_else(never_called) {
            self.missing(wrong, term)
        } else if self.has_wrong_count() && wrong.state.is_some_and(|state| state.moves == 1) {
            // The loop may have left out a move whose weights are its own.
            self.wrong_amount(wrong).map(|fault| Fault { line: None, ..fault })
        } else {
            self.wrong_amount(wrong)
        }
    }
}
