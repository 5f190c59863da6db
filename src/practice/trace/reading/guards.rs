//! Finds the test that should have stopped a base case, or a place that is outside, and did not.

use super::search::Search;
use super::study::Structure;
use super::worked::Use;
use crate::practice::recurrence::{Place, State};
use crate::practice::trace::claim::{Claim, Fault};
use crate::practice::trace::replay::history::{At, CallId, ScopeKind, StatementId, WriteId};
use crate::practice::trace::seen::exception;

impl Search<'_> {
    /// A call for a base case goes on to make another.
    pub(super) fn overrun(&self, call: CallId, state: State, next: &Use) -> Option<Fault> {
        let (history, Structure::Calls(roles)) = (self.history(), self.structure) else {
            return None;
        };
        let claims =
            vec![Claim::Overran { call: history.call_fact(call), state, next: self.fact_of(next) }];
        if !self.recurrence().is_inside(state.place) {
            return self.let_outside(call, next.at, claims);
        }
        let (arguments, tests) = (history.arguments(call), self.plain_tests(call, next.at));
        let reads = |test: StatementId, position: usize| self.reads(test, arguments[position].0);
        let of_count = tests
            .iter()
            .find(|&&test| roles.count.is_some_and(|count| reads(test, count.position)));
        let of_no_place = || {
            tests.iter().find(|&&test| {
                !roles.place.iter().any(|&position| reads(test, position))
                    && !history.statements[test].reads.is_empty()
            })
        };
        Some(match of_count.or_else(of_no_place) {
            Some(&test) => self.blame_test(test, &[], claims),
            None => Fault { at: next.at, line: None, claims },
        })
    }

    fn place_of(&self, call: CallId) -> Option<Place> {
        let Structure::Calls(roles) = self.structure else { return None };
        Some(roles.state_of(self.history(), call, self.recurrence())?.place)
    }

    fn reads(&self, statement: StatementId, write: WriteId) -> bool {
        self.history().statements[statement].reads.iter().any(|read| read.write == Some(write))
    }

    /// A call's tests up to a moment, apart from those that look in a memo.
    fn plain_tests(&self, call: CallId, before: At) -> Vec<StatementId> {
        let history = self.history();
        let looks_up = |write: WriteId| {
            history.reads_of(write).iter().any(|read| read.cell.is_some())
                && history.writes[write].at > history.scopes[history.calls[call].scope].span.start
        };
        let mut tests = history.tests(history.calls[call].scope, before);
        tests.retain(|&test| {
            history.statements[test]
                .reads
                .iter()
                .all(|read| read.cell.is_none() && !read.write.is_some_and(looks_up))
        });
        tests
    }

    /// The test of a call that read a coordinate which is outside, or else the one in its caller that did.
    fn guard_of_call(&self, call: CallId, before: At) -> Option<StatementId> {
        let (history, Structure::Calls(roles)) = (self.history(), self.structure) else {
            return None;
        };
        let (arguments, recurrence, place) =
            (history.arguments(call), self.recurrence(), self.place_of(call)?);
        let is_outside = |&axis: &usize| {
            let mut moved = recurrence.results().first().map_or([0, 0], |state| state.place);
            moved[axis] = place[axis];
            !recurrence.is_inside(moved)
        };
        let axes = 0..roles.place.len();
        let outside: Vec<_> = axes.clone().filter(is_outside).collect();
        let read_by = |test| {
            axes.clone()
                .filter(|&axis| self.reads(test, arguments[roles.place[axis]].0))
                .collect::<Vec<_>>()
        };
        let tests = self.plain_tests(call, before);
        let first = |is_wanted: &dyn Fn(Vec<usize>) -> bool| {
            tests.iter().copied().find(|&test| is_wanted(read_by(test)))
        };
        let axis = outside.first()?;
        // With a test for each way to end, it is the one for just these coordinates, or else one that reads none.
        let has_several = roles.count.is_none() && tests.len() > 1;
        match has_several {
            true => first(&|read| read == outside).or_else(|| first(&|read| read.is_empty())),
            false => first(&|read| read.contains(axis))
                .or_else(|| self.guard_of(history.calls[call].statement)),
        }
    }

    /// A call for a place that is outside was not stopped.
    pub(super) fn let_outside(
        &self,
        call: CallId,
        before: At,
        claims: Vec<Claim>,
    ) -> Option<Fault> {
        let test = self.guard_of_call(call, before).or_else(|| {
            self.plain_tests(call, before)
                .first()
                .copied()
                .filter(|_| self.recurrence().moves().is_some())
        })?;
        Some(self.blame_test(test, self.place_of(call).as_slice(), claims))
    }

    /// The test in a statement's own pass that read a coordinate which is outside, or else the only test there.
    fn guard_of(&self, site: StatementId) -> Option<StatementId> {
        let history = self.history();
        let scope = history.statements[site].scope;
        let end = history.statements.get(site + 1).map_or(At::MAX, |next| next.at);
        let tests = history.tests(scope, end);
        let of_outside = tests.iter().find(|&&test| {
            self.outside_variables(site).iter().any(|&write| self.reads(test, write))
        });
        let only = if let [only] = &tests[..] { Some(only) } else { None };
        of_outside.or(only).copied().filter(|_| history.scopes[scope].kind == ScopeKind::Pass)
    }

    fn outside_variables(&self, site: StatementId) -> Vec<WriteId> {
        let extent = self.recurrence().extents().into_iter().max().unwrap_or(0) as f64;
        let mut variables = self.fresh_variables(site);
        variables.retain(|&write| {
            self.history()
                .number(write)
                .is_some_and(|at| at.fract() == 0.0 && !(0.0..extent).contains(&at))
        });
        variables
    }

    pub(super) fn let_through(&self, site: StatementId, claims: Vec<Claim>) -> Option<Fault> {
        Some(self.blame_test(self.guard_of(site)?, &[], claims))
    }

    /// An exception on a place that is outside, which a test had just let through.
    pub(super) fn stray_index(&self) -> Option<Fault> {
        let history = self.history();
        let (thrown, site) = (
            exception(history).filter(|thrown| thrown.line.is_some())?,
            history.statement_at(history.last_event()),
        );
        let call = history.scopes[history.statements[site].scope].call;
        let test = match self.structure {
            Structure::Calls(_) => self.guard_of_call(call, history.statements[site].at),
            Structure::Cells(_) => self.guard_of(site).filter(|&test| {
                self.outside_variables(site).iter().any(|&write| self.reads(test, write))
            }),
        };
        Some(self.blame_test(test?, self.place_of(call).as_slice(), thrown.claims))
    }
}
