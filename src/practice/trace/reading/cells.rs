//! Reads loops that fill tables. If states count moves, each pass of the outer loop is one move.

use std::collections::{BTreeMap, BTreeSet};

use super::derivation::{Deriver, carried_into, is_update};
use super::layout::{Grid, Layout};
use super::worked::{Home, Use, Worked};
use crate::practice::recurrence::{Place, Recurrence, State};
use crate::practice::trace::replay::history::{
    At, Cell, History, Holder, Read, ScopeId, ScopeKind, Size, WriteId,
};
use crate::practice::trace::replay::value::Id;
use crate::practice::trace::sliced::pause_every;

/// This many flows of each run are enough to tell the layouts apart.
const SAMPLE: usize = 60;

/// A write to a cell, of a value worked out from other cells of a table like its own.
pub(super) struct Flow {
    pub(super) write: WriteId,
    pub(super) to: Cell,
    from: Vec<Cell>,
    /// Whether one statement made its whole container, so that `from` is not this cell's alone.
    is_bulk: bool,
}

/// The flows of the outermost loop that has the most of them.
pub(super) struct Flows {
    pub(super) outer_loop: ScopeId,
    pub(super) all: Vec<Flow>,
}

/// The grid that holds the states with one count of moves, and the pass that filled it.
pub(super) struct Layer {
    /// `None` if the pass wrote nothing.
    pub(super) grid: Option<Grid>,
    pub(super) scope: ScopeId,
    pub(super) filled: At,
}

/// Whether two containers are lists of one length, or are both maps.
fn are_alike(history: &History, one: Id, other: Id) -> bool {
    let size = |id: Id| history.containers.get(&id).filter(|it| !it.is_given)?.size(At::MAX);
    size(one).is_some() && size(one) == size(other)
}

impl Flows {
    pub(super) async fn find(history: &History) -> Option<Self> {
        let mut by_loop: BTreeMap<ScopeId, Vec<Flow>> = BTreeMap::new();
        for (write, written) in history.writes.iter().enumerate() {
            pause_every(500, write).await;
            let Some(to) = history.cell_of(write).filter(|_| written.value.number().is_some())
            else {
                continue;
            };
            let Some(outer_loop) = history.scopes[history.statement_of(write).scope].outermost_loop
            else {
                continue;
            };
            // A loop that a recursion branches in makes no moves, and to follow each store into its memo back
            // through all the calls under it would be quadratic.
            let call = history.scopes[history.statement_of(write).scope].call;
            if history.scopes[history.calls[call].scope].outermost_loop.is_some()
                && history.recursive_caller(call).is_some()
            {
                continue;
            }
            let is_state = |read: &Read| {
                read.cell.as_ref().is_some_and(|cell| {
                    *cell != to && are_alike(history, cell.container, to.container)
                })
            };
            let is_bulk = history.is_initial(write);
            let from: Vec<_> = if is_bulk {
                let is_number =
                    |read: &&Read| read.write.is_some_and(|write| history.number(write).is_some());
                history
                    .reads_of(write)
                    .iter()
                    .filter(is_number)
                    .find(|read| is_state(read))
                    .and_then(|read| read.cell.clone())
                    .into_iter()
                    .collect()
            } else {
                let deriver =
                    Deriver::new(history, history.scopes[outer_loop].span.start, &is_state);
                deriver
                    .derive(write, written.at)
                    .links
                    .iter()
                    .filter_map(|link| link.read.cell.clone())
                    .collect()
            };
            // Pairs of numbers are a queue's entries, and no table.
            let is_pair =
                matches!(history.containers[&to.container].size(At::MAX), Some(Size::List(..=3)))
                    && is_bulk;
            if !from.is_empty() && !is_pair {
                by_loop.entry(outer_loop).or_default().push(Flow { write, to, from, is_bulk });
            }
        }
        by_loop
            .into_iter()
            .max_by_key(|(_, flows)| flows.len())
            .map(|(outer_loop, all)| Self { outer_loop, all })
    }

    pub(super) fn during(&self, history: &History, scope: ScopeId) -> &[Flow] {
        let span = &history.scopes[scope].span;
        let first_from =
            |at: At| self.all.partition_point(|flow| history.writes[flow.write].at < at);
        &self.all[first_from(span.start)..first_from(span.end)]
    }
}

/// One run's tables, under one layout.
#[derive(Clone, Copy)]
pub(super) struct Tables<'a> {
    pub(super) history: &'a History,
    pub(super) flows: &'a Flows,
    pub(super) layout: Layout,
    pub(super) recurrence: &'a dyn Recurrence,
}

impl Tables<'_> {
    pub(super) fn locate(&self, cell: &Cell) -> Option<(Grid, Place)> {
        self.layout.locate(self.history, cell, &self.recurrence.extents())
    }

    /// Whether a read is of a table that holds states.
    pub(super) fn is_state(&self, read: &Read) -> bool {
        let is_alike =
            |cell: &Cell| are_alike(self.history, cell.container, self.flows.all[0].to.container);
        read.cell.as_ref().is_some_and(|cell| is_alike(cell) && self.locate(cell).is_some())
    }

    /// The share of flows that go from a term to its state. Copies do not count. The outer `None` means that
    /// the keys do not fit the layout.
    pub(super) fn evidence(&self) -> Option<Option<f64>> {
        let (mut terms, mut all, moves) = (0, 0, i64::from(self.recurrence.moves().is_some()));
        self.flows.all.iter().find_map(|flow| self.locate(&flow.to))?;
        // A product with a matrix visits every place for each one, and keeps its terms elsewhere.
        let places: i64 = self.recurrence.extents().iter().product();
        let history = self.history;
        let sweeps =
            history.around(history.statement_of(self.flows.all[0].write).scope).filter(|&scope| {
                history.scopes[scope].kind == ScopeKind::Loop
                    && history.scopes[scope].children.len() as i64 == places
            });
        if sweeps.count() > 1 {
            return None;
        }
        let every = (self.flows.all.len() / SAMPLE).max(1);
        for flow in self.flows.all.iter().step_by(every).filter(|flow| !flow.is_bulk) {
            let Some((grid, place)) = self.locate(&flow.to) else { continue };
            let mut wanted = self.recurrence.terms(State { place, moves });
            // A running sum also reads the term that has just left it.
            if self.carried(flow.write).is_some() {
                let beside = [-1, 1].map(|by| State { place: [place[0] + by, place[1]], moves });
                wanted.extend(beside.into_iter().flat_map(|state| self.recurrence.terms(state)));
            }
            let is_own_term = wanted.iter().any(|term| term.0.place == place);
            let sources = flow.from.iter().filter_map(|cell| self.locate(cell));
            for (source, from) in sources.filter(|from| from.1 != place || is_own_term) {
                // A key that picks the layer must change from one move to the next.
                let is_same_layer = moves > 0 && source == grid && grid.layer.is_some();
                all += 1;
                terms +=
                    usize::from(!is_same_layer && wanted.iter().any(|term| term.0.place == from));
            }
        }
        Some((all > 0).then(|| terms as f64 / all as f64))
    }

    /// A pass's first flow that is no mere copy, with the grid that it fills and the one that it reads.
    pub(super) fn first_move(&self, flows: &[Flow]) -> Option<(WriteId, Grid, Grid)> {
        let ends =
            |flow: &Flow| Some((flow.write, self.locate(&flow.to)?, self.locate(&flow.from[0])?));
        let single = || flows.iter().filter(|flow| !flow.is_bulk).filter_map(ends);
        let found = single().find(|(_, to, from)| to.1 != from.1).or_else(|| single().next());
        found
            .or_else(|| flows.iter().rev().find_map(ends))
            .map(|(write, to, from)| (write, to.0, from.0))
    }

    /// The end of the last statement or loop of a pass that adds to a grid or scales it. It may be cleared later.
    fn filled(&self, pass: ScopeId, grid: Grid) -> At {
        let (history, flows) = (self.history, self.flows.during(self.history, pass));
        let is_work = |&write: &WriteId| {
            let is_flow = flows.binary_search_by_key(&write, |flow| flow.write).is_ok();
            history.cell_of(write).is_some_and(|cell| {
                (is_flow || is_update(history, write))
                    && self.locate(&cell).is_some_and(|at| at.0 == grid)
            })
        };
        let end = history.scopes[pass].span.end;
        let Some(last) = history.writes_in(&history.scopes[pass].span).rfind(is_work) else {
            return end - 1;
        };
        let inner = history
            .around(history.statement_of(last).scope)
            .take_while(|&scope| scope != pass)
            .last();
        let step_end = history.steps[history.step_at(history.writes[last].at)].events.end;
        inner.map_or(step_end, |scope| history.scopes[scope].span.end).min(end) - 1
    }

    /// The base cases, and then one for each finished pass. Without a count of moves, one has every state.
    pub(super) async fn layers(&self) -> Option<Vec<Layer>> {
        let (history, entry) = (self.history, self.history.entry().scope);
        let outer = &history.scopes[self.flows.outer_loop];
        let Some(moves) = self.recurrence.moves() else {
            let filled = outer.span.end.min(history.last_event());
            return Some(vec![Layer {
                grid: Some(self.first_move(&self.flows.all)?.1),
                scope: entry,
                filled,
            }]);
        };
        // Some loops set the base cases in a first pass of their own.
        let is_idle = |&pass: &ScopeId| self.flows.during(history, pass).is_empty();
        let skipped = usize::from(
            outer.children.len() as i64 > moves && outer.children.first().is_some_and(is_idle),
        );
        let passes = &outer.children[skipped..];
        let first = passes
            .iter()
            .map(|&pass| self.flows.during(history, pass))
            .find(|flows| !flows.is_empty())?;
        let (write, target, source) = self.first_move(first)?;
        let start = history.scopes[passes[0]].span.start;
        let is_base = |&write: &WriteId| history.number(write).is_some_and(|number| number != 0.0);
        let bases = history
            .writes_in(&(0..start))
            .rev()
            .filter(is_base)
            .filter_map(|write| history.cell_of(write));
        let set_before = bases
            .filter(|cell| are_alike(history, cell.container, first[0].to.container))
            .find_map(|cell| self.locate(&cell));
        // A pass that reads the grid which it writes does not show where the base cases are.
        let (grid, filled) = match set_before.filter(|_| source == target) {
            Some((grid, _)) => (grid, start - 1),
            None => (source, history.statement_of(write).at - 1),
        };
        let mut layers = vec![Layer { grid: Some(grid), scope: entry, filled }];
        for &pass in passes.iter().filter(|&&pass| history.scopes[pass].span.end != At::MAX) {
            pause_every(1, 0).await;
            // A row that is updated in place is the same row in a pass that only scales it.
            let grid =
                self.first_move(self.flows.during(history, pass)).map(|(_, target, _)| target);
            let grid = grid.or((source == target).then_some(target));
            let filled =
                grid.map_or(history.scopes[pass].span.end - 1, |grid| self.filled(pass, grid));
            layers.push(Layer { grid, scope: pass, filled });
        }
        Some(layers)
    }

    /// The running sum that a write took its value from. Only states with no count of moves share one.
    fn carried(&self, write: WriteId) -> Option<WriteId> {
        self.recurrence
            .moves()
            .is_none()
            .then(|| carried_into(self.history, self.flows.outer_loop, write))?
    }

    /// Tells `deriver` what it must know of a state's terms.
    pub(super) fn fitted<'a>(
        &self,
        deriver: Deriver<'a>,
        state: Option<State>,
        layers: &[Layer],
    ) -> Deriver<'a> {
        let Some(state) = state else { return deriver };
        let mut places: Vec<_> =
            self.recurrence.terms(state).iter().map(|term| term.0.place).collect();
        places.sort_unstable();
        let grid = |moves: i64| layers.get(usize::try_from(moves).ok()?)?.grid;
        Deriver {
            is_in_place: places.contains(&state.place)
                && grid(state.moves) == grid(state.moves - 1),
            has_repeats: places.windows(2).any(|pair| pair[0] == pair[1]),
            ..deriver
        }
    }

    /// The uses of a state, or of the answer.
    fn uses(
        &self,
        write: WriteId,
        scope: ScopeId,
        user: Option<State>,
        layers: &[Layer],
    ) -> Vec<Use> {
        let (history, since) = (self.history, self.history.scopes[scope].span.start);
        let moves =
            user.map_or(self.recurrence.moves().unwrap_or(0), |state| (state.moves - 1).max(0));
        let is_state = |read: &Read| self.is_state(read);
        let deriver = self.fitted(Deriver::new(history, since, &is_state), user, layers);
        let links = deriver.derive(write, since).links.into_iter().filter_map(|link| {
            let cell = link.read.cell.clone()?;
            let state = State { place: self.locate(&cell)?.1, moves };
            Some(Use {
                state,
                value: Some(link.value),
                home: Home::Cell(cell),
                at: link.read.at,
                reader: link.reader,
                site: link.site,
            })
        });
        links.collect()
    }

    /// Every state of every layer, and then the answer. `None` if a table has no room for some place.
    pub(super) async fn worked(&self, layers: &[Layer]) -> Option<Vec<Worked>> {
        let (history, extents, mut worked) = (self.history, self.recurrence.extents(), Vec::new());
        let (columns, counts_moves) =
            (extents.get(1).copied().unwrap_or(1), self.recurrence.moves().is_some());
        let reads = history
            .statements
            .iter()
            .flat_map(|it| &it.reads)
            .filter_map(|read| read.cell.as_ref());
        let touched: BTreeSet<_> = reads
            .chain(self.flows.all.iter().map(|flow| &flow.to))
            .take_while(|_| !counts_moves)
            .collect();
        for (moves, &Layer { grid, scope, filled }) in (0..).zip(layers) {
            for index in 0..extents[0] * columns {
                pause_every(50, index as usize).await;
                let place = [index / columns, index % columns];
                let cell = grid.map_or(Some(None), |grid| {
                    self.layout.cell(history, grid, place, &extents, filled)
                });
                // Solutions differ in which endings they store, and in which states they can do without.
                if !counts_moves
                    && !cell
                        .as_ref()
                        .and_then(Option::as_ref)
                        .is_some_and(|cell| touched.contains(cell))
                {
                    continue;
                }
                let (cell, state) = (cell?, Some(State { place, moves }));
                let write = cell
                    .as_ref()
                    .and_then(|cell| history.cell_at(cell.container, &cell.key, filled));
                let is_worked_here =
                    |&write: &WriteId| history.writes[write].at >= history.scopes[scope].span.start;
                let own_write = write
                    .filter(is_worked_here)
                    .filter(|&write| !matches!(history.writes[write].holder, Holder::Filler(_)));
                let carried = own_write.and_then(|write| self.carried(write));
                let uses = own_write
                    .filter(|_| (moves > 0 || !counts_moves) && carried.is_none())
                    .map(|write| self.uses(write, scope, state, layers));
                // One that is never set is as finished as it will be when the loops start.
                let is_ending =
                    || !counts_moves && self.recurrence.terms(State { place, moves }).is_empty();
                worked.push(Worked {
                    state,
                    home: cell.map_or(Home::Nowhere, Home::Cell),
                    value: Some(write.and_then(|write| history.number(write)).unwrap_or(0.0)),
                    write,
                    finished: match own_write {
                        Some(write) if moves == 0 => history.writes[write].at,
                        None if is_ending() => history.scopes[self.flows.outer_loop].span.start,
                        _ => filled,
                    },
                    scope,
                    uses: uses.unwrap_or_default(),
                    carried,
                });
            }
        }
        let mut answer = Worked::answer(history);
        answer.uses = answer
            .write
            .filter(|_| !self.recurrence.results().is_empty())
            .map_or(Vec::new(), |write| self.uses(write, answer.scope, None, layers));
        worked.push(answer);
        Some(worked)
    }
}
