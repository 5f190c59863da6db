//! What the rules that place a fault share: one run under one reading, and the other runs beside it.

use super::cells::Tables;
use super::study::{Run, Structure, Study};
use super::worked::{Home, Use, Worked};
use crate::practice::recurrence::{Place, Recurrence};
use crate::practice::trace::claim::{Claim, Event, Fact, Fault};
use crate::practice::trace::replay::history::{At, History, Holder, StatementId};

#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub(super) structure: &'a Structure,
    pub(super) meaning: usize,
    pub(super) run: &'a Run,
    pub(super) study: &'a Study,
    /// Every run, this one among them.
    pub(super) all: &'a [(&'a Run, &'a Study)],
}

impl<'a> Search<'a> {
    pub(super) fn history(&self) -> &'a History {
        &self.run.history
    }

    pub(super) fn recurrence(&self) -> &'a dyn Recurrence {
        &*self.run.recurrences[self.meaning]
    }

    pub(super) fn tables(&self) -> Option<Tables<'a>> {
        if let Structure::Cells(layout) = self.structure {
            self.run.tables(*layout, self.meaning)
        } else {
            None
        }
    }

    pub(super) fn each_run(&self) -> impl Iterator<Item = Self> {
        self.all.iter().map(|&(run, study)| Self { run, study, ..*self })
    }

    fn fact(&self, home: &Home, statement: StatementId, at: At) -> Fact {
        let history = self.history();
        let event = Event { at, ..history.start_of(statement) };
        match home {
            Home::Cell(cell) => history.cell_fact(cell, statement, at),
            &Home::Call(call) => {
                Fact { event, name: Some(history.label(call)), value: None, is_call: true }
            }
            Home::Nowhere => Fact { event, name: None, value: None, is_call: false },
        }
    }

    /// A cell as it was read, or a call as it was made.
    pub(super) fn fact_of(&self, used: &Use) -> Fact {
        self.fact(&used.home, used.reader, used.at)
    }

    /// That a finished state, or the answer, has the wrong value.
    pub(super) fn wrong(&self, worked: &Worked) -> Claim {
        let (history, at) = (self.history(), worked.finished);
        let fact = match worked.home {
            Home::Call(call) if worked.write == history.calls[call].result => {
                history.fact(worked.write.unwrap_or_default())
            }
            Home::Call(_) => {
                return Claim::Added {
                    call: self.fact(&worked.home, history.statement_at(at), at),
                    amount: worked.value.unwrap_or_default(),
                    state: worked.state.unwrap_or_default(),
                    expected: worked.expected(self.recurrence()).unwrap_or_default(),
                };
            }
            // A cell that no variable leads to any more can be cited only by its write.
            _ => Some(self.fact(&worked.home, history.statement_at(at), at))
                .filter(|fact| fact.name.is_some())
                .or_else(|| worked.write.map(|write| history.fact(write)))
                .unwrap_or_else(|| self.fact(&Home::Nowhere, history.statement_at(at), at)),
        };
        Claim::Wrong {
            fact,
            state: worked.state,
            expected: worked.expected(self.recurrence()).unwrap_or_default(),
        }
    }

    /// Blames a test about one of `places`. If it reads a flag, or asks a helper about that place, the line is
    /// where that was decided.
    pub(super) fn blame_test(
        &self,
        test: StatementId,
        places: &[Place],
        mut claims: Vec<Claim>,
    ) -> Fault {
        let history = self.history();
        let sources: Vec<_> =
            history.statements[test].reads.iter().filter_map(|read| read.write).collect();
        let is_about_place = |call| {
            let (arguments, axes) = (history.arguments(call), self.recurrence().extents().len());
            let is_given = |place: &Place| {
                arguments
                    .windows(axes)
                    .any(|given| given.iter().zip(place).all(|(given, &at)| given.1 == at as f64))
            };
            (places.is_empty() && arguments.len() >= axes) || places.iter().any(is_given)
        };
        let decider = match (&sources[..], sources.last().map(|&last| &history.writes[last].holder))
        {
            (&[.., last], Some(&Holder::Result(call))) if is_about_place(call) => {
                let tests = history.tests(history.calls[call].scope, At::MAX);
                tests.last().copied().unwrap_or(history.writes[last].statement)
            }
            (&[flag], Some(Holder::Variable(_)))
                if history.number(flag).is_none()
                    && history.writes[flag].value.container().is_none() =>
            {
                history.writes[flag].statement
            }
            _ => test,
        };
        claims.extend(history.tested(test));
        let at = history.statements[test].test.map_or(history.statements[test].at, |(at, _)| at);
        if history.statements[decider].line != history.statements[test].line {
            claims.push(Claim::DecidedBy {
                test: history.start_of(test),
                event: history.start_of(decider),
            });
        }
        Fault { at, line: Some(history.statements[decider].line), claims }
    }
}
