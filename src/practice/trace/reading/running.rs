//! A sum that is carried from one state to the next, as a sliding window is. Between two states it must take in
//! the terms that are new, and drop those that are gone.

use super::search::Search;
use super::worked::Worked;
use crate::practice::recurrence::State;
use crate::practice::trace::claim::{Claim, Fault};
use crate::practice::trace::replay::history::{History, StatementId, WriteId};
use crate::practice::trace::replay::value::is_same;

fn change(history: &History, write: WriteId) -> f64 {
    let before = history.writes[write].previous.and_then(|previous| history.number(previous));
    history.number(write).unwrap_or(0.0) - before.unwrap_or(0.0)
}

impl Search<'_> {
    fn terms_of(&self, worked: &Worked) -> Vec<State> {
        worked.terms(self.recurrence()).into_iter().map(|term| term.0).collect()
    }

    fn sum_of<'a>(&self, states: impl IntoIterator<Item = &'a State>) -> f64 {
        states.into_iter().filter_map(|&state| self.recurrence().value(state)).sum()
    }

    /// The last test in a write's own pass before it, or in its own statement.
    pub(super) fn guard(&self, write: WriteId) -> Option<StatementId> {
        let history = self.history();
        history.tests(history.statement_of(write).scope, history.writes[write].at).last().copied()
    }

    /// If so, a state with no terms is one that the window has run out at, and not a base case.
    pub(super) fn has_slid_before(&self, worked: &Worked) -> bool {
        self.study.worked.iter().any(|it| it.carried.is_some() && it.finished < worked.finished)
    }

    /// The moment is the wrong state's, since its table shows nothing amiss before then.
    pub(super) fn wrong_running_sum(&self, wrong: &Worked) -> Option<Fault> {
        self.wrong_update(wrong).map(|fault| Fault { at: wrong.finished, ..fault })
    }

    fn wrong_update(&self, wrong: &Worked) -> Option<Fault> {
        let (history, recurrence, carried) = (self.history(), self.recurrence(), wrong.carried?);
        let (terms, held) = (self.terms_of(wrong), history.number(carried)?);
        let earlier = self
            .study
            .worked
            .iter()
            .filter(|it| it.carried.is_some() && it.finished < wrong.finished);
        let previous = earlier.max_by_key(|it| it.finished);
        // The sum may be kept as it is, or already weighted.
        let is_weighted = previous.map_or(wrong.value == Some(held), |it| {
            it.carried
                .and_then(|it| history.number(it))
                .is_some_and(|held| !is_same(held, self.sum_of(&self.terms_of(it))))
        });
        let scale = if is_weighted { wrong.terms(recurrence).first()?.1 } else { 1.0 };
        let (sum, mut claims) = (self.sum_of(&terms), vec![self.wrong(wrong)]);
        if is_same(held, scale * sum) || (previous.is_none() && is_same(held, sum)) {
            return Some(Fault::on(history.event_of(history.origin(wrong.write?)), claims));
        }
        claims.push(Claim::RunningSum {
            sum: history.fact(carried),
            state: wrong.state?,
            expected: scale * sum,
        });

        let old_terms = previous.map(|it| self.terms_of(it)).unwrap_or_default();
        let mut entering = scale * self.sum_of(terms.iter().filter(|it| !old_terms.contains(it)));
        let mut leaving = -scale * self.sum_of(old_terms.iter().filter(|it| !terms.contains(it)));
        let since = previous.and_then(|it| it.carried);
        let mut updates: Vec<_> =
            history.versions(carried).take_while(|&it| Some(it) != since).collect();
        updates.reverse();
        if previous.is_none() && updates.len() > 1 {
            return self.wrong_first_sum(&updates, claims);
        }
        for update in updates {
            let by = change(history, update);
            let needs = [(entering, leaving), (entering, 0.0), (0.0, leaving), (0.0, 0.0)];
            if let Some((entered, left)) =
                needs.into_iter().find(|need| is_same(by, need.0 + need.1))
            {
                (entering, leaving) = (entering - entered, leaving - left);
                continue;
            }
            // A change of a kind that was not due is the fault of the test that let it happen.
            let is_undue = is_same(if by > 0.0 { entering } else { leaving }, 0.0)
                && self.has_opposite(update);
            let user = if by > 0.0 { Some(wrong) } else { previous };
            let stray = user.filter(|_| is_undue).and_then(|user| self.stray_in(update, user));
            claims.push(stray.unwrap_or_else(|| Claim::Wrote { write: history.fact(update) }));
            return Some(match self.guard(update).filter(|_| is_undue) {
                Some(test) => self.blame_test(test, &[], claims),
                None => Fault::on(history.event_of(update), claims),
            });
        }
        let (line, between) =
            (self.guard_line(is_same(leaving, 0.0)), [previous?.finished, wrong.finished]);
        let mut statements = history.statements_in(&(between[0]..between[1]));
        Some(match statements.rfind(|&it| Some(history.statements[it].line) == line) {
            Some(test) => self.blame_test(test, &[], claims),
            None => {
                claims.extend(line.map(|line| Claim::NotReached { line, between }));
                Fault { at: wrong.finished, line, claims }
            }
        })
    }

    /// The cell that an update put in or took out, if it is no term of `user`.
    fn stray_in(&self, update: WriteId, user: &Worked) -> Option<Claim> {
        let (history, tables) = (self.history(), self.tables()?);
        let read = history.reads_of(update).iter().rfind(|read| tables.is_state(read))?;
        let cell = read.cell.as_ref()?;
        let state = State { place: tables.locate(cell)?.1, moves: 0 };
        let used = history.cell_fact(cell, history.writes[update].statement, read.at);
        (!self.terms_of(user).contains(&state)).then_some(Claim::Stray {
            used,
            state,
            user: user.state,
            is_repeat: false,
        })
    }

    /// Every update of the running sum in this run.
    fn updates(&self) -> Vec<WriteId> {
        let last = self.study.worked.iter().filter_map(|it| it.carried).max();
        last.into_iter().flat_map(|last| self.history().versions(last)).collect()
    }

    /// Whether another line moves the sum the other way. If none does, this one has the wrong sign.
    fn has_opposite(&self, update: WriteId) -> bool {
        let (by, line) = (change(self.history(), update), self.history().line_of(update));
        self.each_run().any(|run| {
            let is_opposite = |&other: &WriteId| {
                run.history().line_of(other) != line && change(run.history(), other) * by < 0.0
            };
            run.updates().iter().any(is_opposite)
        })
    }

    /// The line of the test that lets the sum grow, or shrink, in any pass where it does.
    fn guard_line(&self, should_grow: bool) -> Option<u32> {
        self.each_run().find_map(|other| {
            let is_wanted = |&it: &WriteId| {
                let by = change(other.history(), it);
                by != 0.0 && (by > 0.0) == should_grow
            };
            let guard =
                other.updates().into_iter().filter(is_wanted).find_map(|it| other.guard(it))?;
            Some(other.history().statements[guard].line)
        })
    }

    /// The first sum was built up in steps. It should start from nothing, and each step should add a cell.
    fn wrong_first_sum(&self, updates: &[WriteId], mut claims: Vec<Claim>) -> Option<Fault> {
        let history = self.history();
        let is_sound = |&update: &WriteId| {
            let by = change(history, update);
            let adds = |source| {
                history.container_of(source).is_some()
                    && history.number(source).is_some_and(|it| is_same(it, by))
            };
            by == 0.0 || history.sources(update).any(adds)
        };
        let at = history.writes[*updates.last()?].at;
        let Some(&unsound) = updates.iter().find(|update| !is_sound(update)) else {
            return Some(Fault { at, line: None, claims });
        };
        claims.push(Claim::Wrote { write: history.fact(unsound) });
        Some(Fault::on(history.event_of(unsound), claims))
    }
}
