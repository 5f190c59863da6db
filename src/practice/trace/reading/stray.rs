//! Why a state used something that is not one of its terms.

use std::collections::BTreeSet;

use super::coordinate::Blame;
use super::search::Search;
use super::worked::{Home, Use, Worked};
use crate::practice::recurrence::{Place, State};
use crate::practice::trace::claim::{Claim, Fault};
use crate::practice::trace::replay::history::{Holder, StatementId, WriteId};

/// Enough states to show a pattern, and few enough to look through at once.
const MOST: usize = 300;

impl Search<'_> {
    pub(super) fn stray(&self, user: &Worked, used: &Use) -> Option<Fault> {
        let (history, recurrence) = (self.history(), self.recurrence());
        let terms = user.terms(recurrence);
        if let (Home::Call(call), Some(state), true) = (&user.home, user.state, terms.is_empty()) {
            return self.overrun(*call, state, used);
        } else if user.state.is_some() && terms.is_empty() && recurrence.moves().is_none() {
            return self.wrong_base(user);
        }
        let is_repeat = terms.iter().any(|term| term.0 == used.state);
        let mut claims = vec![Claim::Stray {
            used: self.fact_of(used),
            state: used.state,
            user: user.state,
            is_repeat,
        }];
        let on_site =
            |claims| Some(Fault { at: used.at, ..Fault::on(history.start_of(used.site), claims) });
        if let (Home::Cell(cell), false) =
            (&used.home, recurrence.is_inside(used.state.place) || user.state.is_some())
        {
            let write = history.cell_at(cell.container, &cell.key, used.at)?;
            return self
                .let_through(history.writes[write].statement, claims.clone())
                .or_else(|| on_site(claims));
        }
        if user.state.is_none() {
            return self.stray_result(user, used, claims);
        } else if terms.iter().all(|term| term.0.moves != used.state.moves) {
            return on_site(claims);
        }
        let strays = self.every_stray();
        // Of two lines that use one term, the wrong one is that which also uses what is no term at all.
        let line_of = |search: &Self, used: &Use| search.history().statements[used.reader].line;
        let twin = user
            .uses
            .iter()
            .find(|other| other.state == used.state && line_of(self, other) != line_of(self, used));
        if let Some(twin) = twin.filter(|_| is_repeat) {
            let wanders = |suspect: &&Use| {
                strays.iter().any(|(search, user, used)| {
                    line_of(search, used) == line_of(self, suspect)
                        && user.terms(search.recurrence()).iter().all(|term| term.0 != used.state)
                })
            };
            let line = [used, twin].into_iter().find(wanders).map(|it| line_of(self, it));
            return Some(Fault { at: used.at, line, claims });
        }
        // If most strays are repeats, some cell was visited twice, and the site only did as it was told.
        let is_repeated = |(search, user, used): &(Self, &Worked, &Use)| {
            user.terms(search.recurrence()).iter().any(|term| term.0 == used.state)
        };
        let is_revisit = matches!(used.home, Home::Cell(_))
            && 2 * strays.iter().filter(|stray| is_repeated(stray)).count() > strays.len();
        // At an offset that other states' terms have, the indexes are right, and the use should have been skipped.
        let offset = |user: &Worked, used: State| {
            user.state.map(|user| [0, 1].map(|axis| used.place[axis] - user.place[axis]))
        };
        let usual: BTreeSet<_> = (self.study.worked.iter().take(MOST))
            .flat_map(|user| user.terms(recurrence).into_iter().filter_map(|it| offset(user, it.0)))
            .collect();
        let is_unwanted = |stray @ (search, user, used): &(Self, &Worked, &Use)| {
            let is_usual = offset(user, used.state).is_some_and(|it| usual.contains(&it));
            search.is_wrapped(user, used) || (is_usual && !is_repeated(stray))
        };
        if !is_revisit && strays.iter().all(is_unwanted) {
            return self.let_through(used.site, claims.clone()).or_else(|| on_site(claims));
        }
        let blamed = match if is_revisit {
            Blame::Unclear
        } else {
            self.wrong_coordinate(&strays, user, used)
        } {
            Blame::Statement(statement) => Some(history.start_of(statement)),
            Blame::Write(write) => {
                claims.push(Claim::Wrote { write: history.fact(write) });
                Some(history.event_of(write))
            }
            Blame::Unclear => None,
        };
        Some(Fault { at: used.at, line: blamed.map(|event| event.line), claims })
    }

    /// The answer is taken from a state that the input does not ask for.
    fn stray_result(&self, answer: &Worked, used: &Use, mut claims: Vec<Claim>) -> Option<Fault> {
        let (history, terms) = (self.history(), answer.terms(self.recurrence()));
        // What is gathered during the moves, such as all that falls off, is no sum of results.
        let is_gathered = self.study.layers.last().is_some_and(|last| used.at < last.filled);
        if is_gathered && terms.iter().any(|term| term.0 == used.state) {
            return None;
        }
        let is_wrong_coordinate = |&write: &WriteId| {
            let axes = used.state.place.into_iter().zip(terms[0].0.place);
            axes.into_iter()
                .any(|(at, wanted)| at != wanted && history.number(write) == Some(at as f64))
        };
        let worked_out = self
            .fresh_variables(used.site)
            .into_iter()
            .filter(|_| terms.len() == 1)
            .find(is_wrong_coordinate);
        claims.extend(worked_out.map(|write| Claim::Wrote { write: history.fact(write) }));
        let event = worked_out.map_or(history.start_of(used.site), |write| history.event_of(write));
        Some(Fault { at: used.at, ..Fault::on(event, claims) })
    }

    /// Those of states that have terms, in every run.
    fn every_stray(&self) -> Vec<(Self, &Worked, &Use)> {
        let mut strays = Vec::new();
        for search in self.each_run() {
            let users =
                search.study.worked.iter().take(MOST).filter(|user| {
                    user.state.is_some() && !user.terms(search.recurrence()).is_empty()
                });
            strays.extend(users.flat_map(|user| {
                user.strays(search.recurrence()).into_iter().map(move |used| (search, user, used))
            }));
        }
        strays
    }

    /// Whether a use is what a term past the edge becomes, when its index wraps round or runs into the next row.
    fn is_wrapped(&self, user: &Worked, used: &Use) -> bool {
        let (extents, there) = (self.recurrence().extents(), used.state.place);
        let wraps = |place: Place| {
            extents
                .iter()
                .enumerate()
                .all(|(axis, extent)| (place[axis] - there[axis]) % extent == 0)
        };
        let flat = |[row, column]: Place| row * extents.get(1).unwrap_or(&1) + column;
        let size: i64 = extents.iter().product();
        let mut places = user
            .terms(self.recurrence())
            .into_iter()
            .map(|term| term.0.place)
            .filter(|&place| place != there);
        matches!(used.home, Home::Cell(_))
            && places.any(|place| wraps(place) || (flat(place) - flat(there)) % size == 0)
    }

    /// The variables that a site reads and that its own pass set, oldest first.
    pub(super) fn fresh_variables(&self, site: StatementId) -> Vec<WriteId> {
        let history = self.history();
        let scope = history.statements[site].scope;
        let is_fresh = |&write: &WriteId| {
            let statement = history.statement_of(write);
            matches!(history.writes[write].holder, Holder::Variable(_))
                && statement.scope == scope
                && !statement.is_header
                && history.number(write).is_some()
        };
        let mut fresh: Vec<_> = history.statements[site]
            .reads
            .iter()
            .filter_map(|read| read.write)
            .filter(is_fresh)
            .collect();
        fresh.sort_unstable();
        fresh
    }
}
