//! Why a state never used one of its terms.

use super::derivation::is_update;
use super::search::Search;
use super::way::{Turn, coordinates};
use super::worked::{Home, Use, Worked};
use crate::practice::recurrence::State;
use crate::practice::trace::claim::{Claim, Fault};
use crate::practice::trace::replay::history::StatementId;

impl Search<'_> {
    /// For a base case that was never set, `term` is the state itself.
    pub(super) fn missing(&self, wrong: &Worked, term: State) -> Option<Fault> {
        let history = self.history();
        let mut claims = vec![self.wrong(wrong)];
        claims.extend((wrong.state != Some(term)).then_some(Claim::Missing { state: term }));
        let wanted = coordinates(wrong.state.unwrap_or_default().place, term.place);
        // A term from an earlier pass came by a running sum, whose way to a use no loop or test shows.
        let is_handed_on = wrong.write.is_some_and(|write| {
            let own = history.statement_of(write);
            let is_earlier = |used: &Use| {
                used.at < history.scopes[own.scope].span.start
                    && history.statements[used.site].line != own.line
            };
            self.recurrence().moves().is_none() && wrong.uses.iter().any(is_earlier)
        });
        let examples = self.examples(wrong, wanted).filter(|_| !is_handed_on);
        // A line that works a state out from no other is not on the way to any use.
        let by_itself = wrong.write.filter(|&write| {
            wrong.uses.is_empty()
                && matches!(wrong.home, Home::Cell(_))
                && wrong.state != Some(term)
                && !history.is_initial(write)
                && history.writes[write].at > history.scopes[wrong.scope].span.start
                && (wrong.value != Some(0.0) || is_update(history, write))
        });
        let has_slid = || self.study.worked.iter().any(|it| it.carried.is_some());
        let turn = match examples.as_deref() {
            _ if by_itself.is_some() => {
                by_itself.map(|write| Turn::Site(history.writes[write].statement))
            }
            None => None,
            Some([]) if has_slid() => self.tables().map(|it| Turn::Loop(it.flows.outer_loop)),
            Some(examples @ [_, ..]) => self.turn(wrong.scope, examples, 1, wanted),
            Some([]) => history
                .tests(wrong.scope, wrong.finished)
                .last()
                .copied()
                .filter(|_| matches!(wrong.home, Home::Call(_)))
                .map(Turn::Test),
        };
        Some(match turn {
            Some(Turn::Test(test)) => self.misread_in(test, wrong, term).unwrap_or_else(|| {
                self.blame_test(test, &[wrong.state.unwrap_or_default().place, term.place], claims)
            }),
            Some(Turn::Loop(scope)) => {
                let (event, looped) = history.looped(scope);
                claims.push(looped);
                Fault { at: history.scopes[scope].span.end - 1, ..Fault::on(event, claims) }
            }
            Some(Turn::Site(site)) => {
                Fault { at: wrong.finished, ..Fault::on(history.start_of(site), claims) }
            }
            None => Fault { at: wrong.finished, line: None, claims },
        })
    }

    /// A test that skips an empty cell is innocent if it was given the wrong cell.
    fn misread_in(&self, test: StatementId, wrong: &Worked, term: State) -> Option<Fault> {
        let (history, tables) = (self.history(), self.tables()?);
        history.statements[test].reads.iter().filter(|read| tables.is_state(read)).find_map(
            |read| {
                let cell = read.cell.clone().filter(|cell| {
                    tables.locate(cell).is_some_and(|(_, place)| place == term.place)
                })?;
                let used = Use {
                    state: term,
                    value: history.number(read.write?),
                    home: Home::Cell(cell),
                    at: read.at,
                    reader: test,
                    site: test,
                };
                self.is_misread(&used).then(|| self.misread(wrong, &used))?
            },
        )
    }
}
