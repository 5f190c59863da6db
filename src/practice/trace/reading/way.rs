//! The uses that did happen show the way to such a use: through which loops, in which passes, and past which
//! tests. This finds where a run left that way.

use std::collections::BTreeMap;

use super::search::Search;
use super::worked::Worked;
use crate::practice::recurrence::Place;
use crate::practice::trace::replay::history::{
    At, History, Holder, ScopeId, ScopeKind, Size, StatementId,
};
use crate::practice::trace::replay::value::Text;

/// Enough uses from each run to tell a pattern from a coincidence.
const EXAMPLES: usize = 60;
/// A pass has said what it is about within this many statements.
const OPENING: usize = 6;

/// The user's place, the term's place, and the offset between them.
type Coordinates = [i64; 6];

pub(super) fn coordinates([row, column]: Place, [to_row, to_column]: Place) -> Coordinates {
    [row, column, to_row, to_column, to_row - row, to_column - column]
}

/// A use that happened.
pub(super) struct Example<'a> {
    history: &'a History,
    /// The scopes that lead to its site, from the one in which its state was worked out.
    way: Vec<ScopeId>,
    site: StatementId,
    coordinates: Coordinates,
}

/// A variable, or the nth cell that a line reads, and a part of it if it is a tuple.
type Label = (Option<Text>, u32, usize, usize);

/// The first numbers that a pass sets or reads.
fn opening_numbers(history: &History, pass: ScopeId) -> BTreeMap<Label, f64> {
    let (mut numbers, span) = (BTreeMap::new(), &history.scopes[pass].span);
    for statement in history.statements_in(span).take(OPENING) {
        let (end, statement) = (
            history.statements.get(statement + 1).map_or(At::MAX, |next| next.at),
            &history.statements[statement],
        );
        // A header reads its counter before it updates it.
        let reads = statement
            .reads
            .iter()
            .filter(|read| read.at < end && (read.cell.is_some() || !statement.is_header));
        let writes = history.writes_in(&(statement.at..end.min(span.end)));
        for (nth, write) in
            reads.filter_map(|read| read.write).take(20).chain(writes.take(8)).enumerate()
        {
            let (name, line, nth) = match &history.writes[write].holder {
                Holder::Variable(name) => (Some(name), 0, 0),
                _ => (None, statement.line, nth),
            };
            for (part, number) in history.writes[write].value.numbers().into_iter().enumerate() {
                numbers.entry((name.cloned(), line, nth, part)).or_insert(number);
            }
        }
    }
    numbers
}

/// What the pass at this depth of the way would hold for the wanted use: each number that followed one of
/// the coordinates in every example.
fn wanted_numbers(examples: &[Example], depth: usize, wanted: Coordinates) -> Vec<(Label, f64)> {
    let numbers: Vec<_> = examples
        .iter()
        .map(|example| opening_numbers(example.history, example.way[depth]))
        .collect();
    let mut found = Vec::new();
    for (label, &first) in &numbers[0] {
        let follows = |&(index, sign): &(usize, i64)| {
            let moved = |coordinates: &Coordinates| {
                (sign * (coordinates[index] - examples[0].coordinates[index])) as f64
            };
            let mut pairs = examples.iter().zip(&numbers);
            examples.iter().any(|example| moved(&example.coordinates) != 0.0)
                && pairs.all(|(example, numbers)| {
                    numbers.get(label) == Some(&(first + moved(&example.coordinates)))
                })
        };
        if let Some((index, sign)) =
            (0..6).flat_map(|index| [(index, 1), (index, -1)]).find(follows)
        {
            found.push((
                label.clone(),
                first + (sign * (wanted[index] - examples[0].coordinates[index])) as f64,
            ));
        }
    }
    found
}

/// Where a run left the way to a use.
#[derive(Clone, Copy)]
pub(super) enum Turn {
    Test(StatementId),
    /// It had no pass for the use.
    Loop(ScopeId),
    /// The statement that makes such uses ran, and did not make this one.
    Site(StatementId),
}

impl<'a> Search<'a> {
    /// Uses by states of the same sort, all by one statement. The first has the wanted offset, if any has.
    pub(super) fn examples(&self, wrong: &Worked, wanted: Coordinates) -> Option<Vec<Example<'a>>> {
        let sort = |search: &Self, worked: &Worked| {
            worked.state.map(|state| search.recurrence().terms(state).is_empty())
        };
        let mut examples = Vec::new();
        for search in self.each_run() {
            let (history, mut found) = (search.history(), Vec::new());
            for worked in search
                .study
                .worked
                .iter()
                .filter(|worked| sort(&search, worked) == sort(self, wrong))
                .take(10 * EXAMPLES)
            {
                let place = worked.state.unwrap_or_default().place;
                let set = worked
                    .write
                    .filter(|&write| sort(self, wrong) == Some(true) && !history.is_initial(write));
                let sites = worked
                    .uses
                    .iter()
                    .map(|used| (used.site, used.state.place))
                    .chain(set.map(|write| (history.writes[write].statement, place)));
                found.extend(
                    sites.map(|(site, used)| (worked.scope, site, coordinates(place, used))),
                );
            }
            let every = (found.len() / EXAMPLES) | 1;
            let of_offset = found.iter().find(|found| found.2[4..] == wanted[4..]);
            for &(scope, site, coordinates) in
                of_offset.into_iter().chain(found.iter().step_by(every))
            {
                let mut way: Vec<_> = history
                    .around(history.statements[site].scope)
                    .take_while(|&inner| inner != scope)
                    .chain([scope])
                    .collect();
                way.reverse();
                examples.push(Example { history, way, site, coordinates });
            }
        }
        examples.sort_by_key(|example| example.coordinates[4..] != wanted[4..]);
        let shape =
            |example: &Example| (example.history.statements[example.site].line, example.way.len());
        let first = examples.first().map(shape);
        // Where each term has a line of its own, another term's line says nothing of this one.
        let has_offset =
            examples.first().is_some_and(|example| example.coordinates[4..] == wanted[4..]);
        if !has_offset
            && examples.iter().any(|example| Some(shape(example).0) != first.map(|it| it.0))
        {
            return None;
        }
        examples.retain(|example| Some(shape(example)) == first);
        Some(examples)
    }

    /// Follows the first example's way from `scope`, which stands where that way has `depth` scopes behind it.
    pub(super) fn turn(
        &self,
        scope: ScopeId,
        examples: &[Example],
        depth: usize,
        wanted: Coordinates,
    ) -> Option<Turn> {
        let (history, model) = (self.history(), &examples[0]);
        let (children, site) =
            (&history.scopes[scope].children, &model.history.statements[model.site]);
        let Some(next) = model.way.get(depth).map(|&next| &model.history.scopes[next]) else {
            let is_site = |&statement: &StatementId| {
                history.statements[statement].scope == scope
                    && history.statements[statement].line == site.line
            };
            // Within a loop, a site that runs may be making some other use.
            let ran = || {
                history
                    .statements_in(&history.scopes[scope].span)
                    .find(is_site)
                    .filter(|_| depth == 1)
            };
            return self
                .other_outcome(
                    scope,
                    model,
                    depth,
                    model.history.statements.get(model.site + 1).map_or(At::MAX, |next| next.at),
                )
                .or_else(|| ran().map(Turn::Site));
        };
        if next.kind != ScopeKind::Pass {
            let is_same = |&&child: &&ScopeId| {
                (history.scopes[child].kind, history.scopes[child].line) == (next.kind, next.line)
            };
            return match children.iter().find(is_same) {
                Some(&child) => self.turn(child, examples, depth + 1, wanted),
                None => self.other_outcome(scope, model, depth, next.span.start),
            };
        }
        if history.scopes[scope].exit.is_some() {
            return Some(Turn::Loop(scope));
        }
        let numbers = wanted_numbers(examples, depth, wanted);
        let fits = |&&pass: &&ScopeId| {
            let held = opening_numbers(history, pass);
            numbers.iter().all(|(label, number)| held.get(label).is_none_or(|held| held == number))
        };
        let passes: Vec<_> = children.iter().filter(fits).take(EXAMPLES).collect();
        let turns: Vec<_> = passes
            .iter()
            .filter_map(|&&pass| self.turn(pass, examples, depth + 1, wanted))
            .collect();
        let line = |turn: &Turn| match *turn {
            Turn::Test(statement) | Turn::Site(statement) => history.statements[statement].line,
            Turn::Loop(scope) => history.looped(scope).0.line,
        };
        let agreed = turns
            .first()
            .copied()
            .filter(|first| turns.iter().all(|turn| line(turn) == line(first)));
        agreed
            .or_else(|| (passes.is_empty() && self.is_counted(scope)).then_some(Turn::Loop(scope)))
    }

    /// The last test that the example passed in its own scope, and that went the other way in this one.
    fn other_outcome(
        &self,
        scope: ScopeId,
        model: &Example,
        depth: usize,
        before: At,
    ) -> Option<Turn> {
        let history = self.history();
        let passed = model.history.tests(model.way[depth - 1], before);
        let own = history.tests(scope, At::MAX);
        passed.into_iter().rev().find_map(|passed| {
            let passed = &model.history.statements[passed];
            let differs = |&&test: &&StatementId| {
                let test = &history.statements[test];
                test.line == passed.line
                    && test.test.map(|test| test.1) != passed.test.map(|test| test.1)
            };
            own.iter().find(differs).map(|&test| Turn::Test(test))
        })
    }

    /// Whether a loop's header alone decides its passes. One that walks a collection or drains a queue only
    /// does what it is given.
    pub(super) fn is_counted(&self, scope: ScopeId) -> bool {
        let history = self.history();
        let span = &history.scopes[scope].span;
        let mut headers =
            history.statements[history.statements_in(span)].iter().filter(|statement| {
                statement.is_header && statement.line == history.scopes[scope].line
            });
        let is_data = |write: usize| {
            history.writes[write].value.container().is_some_and(|id| {
                !matches!(history.containers[&id].size(span.start), Some(Size::List(1..)))
            })
        };
        let is_queue =
            |&(at, size): &(At, Size)| span.contains(&at) && matches!(size, Size::Bag(_));
        !headers.any(|header| {
            header.reads.iter().any(|read| read.cell.is_some() || read.write.is_some_and(is_data))
        }) && !history.containers.values().any(|container| {
            container.sizes.windows(2).any(|pair| is_queue(&pair[1]) && pair[1].1 < pair[0].1)
        })
    }
}
