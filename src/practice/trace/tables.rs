//! The learner's tables at one step, as they are: whole, and under their own indexes. A reading only adds colour.

use std::collections::BTreeSet;

use serde::Serialize;

use super::reading::layout::Grid;
use super::recording::Recording;
use super::replay::history::{At, CallId, Cell, History, MAX_AXES, Size, WriteId};
use super::replay::value::{Id, literal};
use crate::model::limits::MAX_SIDE;
use crate::practice::recurrence::{Shade, State};

const MAX_TABLES: usize = 3;
/// The tables to show are those that this many of the nearest statements and writes use.
const RECENT: usize = 400;
/// A list this short that never changes is a pair or a triple, and no table.
const TUPLE: usize = 3;
/// A table of one index is not drawn in rows longer than this, as its cells would be slivers.
const LONGEST_ROW: i64 = 32;

/// A table of one or two axes, or one layer of a table of more.
#[derive(Serialize)]
pub(crate) struct Table {
    /// The learner's own name, such as "cur", "dp[2]" or "memo[·][·][2]".
    pub(crate) name: String,
    pub(crate) variable: String,
    /// The container that the variable holds.
    pub(crate) root: Id,
    /// `None` if its keys do not make a grid.
    pub(crate) grid: Option<GridShape>,
    pub(crate) entries: Vec<Entry>,
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct GridShape {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    /// Whether its one index is `row × columns + column`.
    pub(crate) is_wrapped: bool,
}

/// A cell that holds a number.
#[derive(Serialize)]
pub(crate) struct Entry {
    /// Its keys from the variable, such as `[1][2]`.
    pub(crate) keys: String,
    /// Its row and column, if the table is a grid.
    pub(crate) square: [usize; 2],
    pub(crate) value: f64,
    #[serde(skip)]
    pub(crate) shade: Option<Shade>,
    /// What this step did to it.
    pub(crate) is_read: bool,
    pub(crate) is_written: bool,
    /// Whether the fault at this step is about it.
    pub(crate) is_wrong: bool,
}

impl Table {
    /// Such as `memo[1][2]`.
    pub(crate) fn name_of(&self, entry: &Entry) -> String {
        format!("{}{}", self.variable, entry.keys)
    }
}

/// Which cells of a variable's container to show: those whose numbers match where one is given.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Slice {
    /// The variable's place among those in sight.
    variable: usize,
    numbers: Vec<Option<i64>>,
}

/// Any cell under a slice, with the numbers of all its keys.
struct Leaf {
    cell: Cell,
    write: WriteId,
    keys: String,
    numbers: Vec<i64>,
}

fn leaves(history: &History, id: Id, at: At, pattern: &[Option<i64>], depth: usize) -> Vec<Leaf> {
    let mut found = Vec::new();
    for (key, write) in history.cells_at(id, at) {
        let (numbers, keys) = (key.numbers.clone(), format!("[{}]", literal(&key.text)));
        if numbers
            .iter()
            .zip(pattern)
            .any(|(number, wanted)| wanted.is_some_and(|wanted| wanted != *number))
        {
            continue;
        }
        match history.writes[write].value.container().filter(|_| depth < MAX_AXES) {
            Some(inner) => {
                let inner = leaves(
                    history,
                    inner,
                    at,
                    pattern.get(numbers.len()..).unwrap_or_default(),
                    depth + 1,
                );
                found.extend(inner.into_iter().map(|leaf| Leaf {
                    keys: keys.clone() + &leaf.keys,
                    numbers: [&numbers[..], &leaf.numbers].concat(),
                    ..leaf
                }));
            }
            None => found.push(Leaf { cell: Cell { container: id, key }, write, keys, numbers }),
        }
    }
    found
}

impl Recording {
    /// Whether a write puts a number in something worth drawing. A pair is not, and nor is a constant list of offsets.
    pub(super) fn is_in_table(&self, write: WriteId) -> bool {
        let history = self.history();
        let Some(id) = history.container_of(write).filter(|_| history.number(write).is_some())
        else {
            return false;
        };
        let container = &history.containers[&id];
        let Some(Size::List(length)) = container.size(At::MAX) else { return true };
        let extent = self.run().recurrences[0].extents().into_iter().min().unwrap_or(0) as usize;
        let writes = || container.cells.values().chain(&container.filler);
        let is_constant = || length < 20 && writes().all(|&write| history.is_initial(write));
        let is_offsets =
            |write: &WriteId| history.number(*write).is_some_and(|number| number < -1.0);
        !(is_constant() && ((length <= TUPLE && length != extent) || writes().any(is_offsets)))
    }

    /// The state that the reading takes a cell's value to be of.
    fn state_in(&self, leaf: &Leaf, layers: &[(Option<Grid>, At)]) -> Option<State> {
        let (reading, run, history) = (self.reading.as_ref()?, self.run(), self.history());
        let Some(layout) = reading.layout() else {
            let call = history.scopes[history.statement_of(leaf.write).scope].call;
            let is_result = history.calls[call].result.is_some_and(|result| {
                history.writes[result].value == history.writes[leaf.write].value
            });
            return reading
                .state_of(run, call)
                .filter(|_| is_result && !history.is_initial(leaf.write));
        };
        let (grid, place) =
            layout.locate(history, &leaf.cell, &reading.recurrence(run).extents())?;
        let moves = layers
            .iter()
            .rposition(|&(_, start)| start <= history.writes[leaf.write].at)
            .unwrap_or(0) as i64;
        layers.iter().any(|layer| layer.0 == Some(grid)).then_some(State { place, moves })
    }

    fn table(&self, name: &str, root: Id, pattern: &[Option<i64>], step: usize) -> Table {
        let (history, events) = (self.history(), &self.history().steps[step].events);
        let leaves = leaves(history, root, history.moment_of(step), pattern, 1);
        let extents = self.run().recurrences[0].extents();
        let made = history.containers[&root].sizes[0].1;
        let stride = self
            .reading
            .as_ref()
            .and_then(|reading| reading.layout()?.stride(&extents))
            // A list with a cell for each place is easier to take in as rows, whatever it means.
            .or_else(|| match extents[..] {
                [rows, columns] if made == Size::List((rows * columns) as usize) => Some(columns),
                _ => None,
            })
            .filter(|&stride| pattern.len() == 1 && stride <= LONGEST_ROW);
        let square_of = |leaf: &Leaf| {
            let free = leaf
                .numbers
                .iter()
                .zip(pattern)
                .filter(|(_, fixed)| fixed.is_none())
                .map(|(&number, _)| number);
            let square = match (&free.collect::<Vec<_>>()[..], stride) {
                (&[index], Some(stride)) => [index.div_euclid(stride), index.rem_euclid(stride)],
                (&[index], None) if matches!(made, Size::List(_)) && index < LONGEST_ROW => {
                    [0, index]
                }
                (&[row, column], _) => [row, column],
                _ => return None,
            };
            let fits = leaf.numbers.len() == pattern.len()
                && square.iter().all(|at| (0..MAX_SIDE as i64).contains(at));
            fits.then(|| square.map(|at| at as usize))
        };
        let squares: Option<Vec<_>> = leaves.iter().map(square_of).collect();
        let squares = squares
            .filter(|squares| squares.iter().collect::<BTreeSet<_>>().len() == squares.len());
        // A map has no size of its own, so it is drawn at least as large as the problem.
        let is_sparse = leaves.is_empty()
            || leaves.iter().any(|leaf| {
                history.containers[&leaf.cell.container].size(At::MAX) == Some(Size::Map)
            });
        let side = |squares: &[[usize; 2]], axis: usize| {
            let least =
                if is_sparse { extents.get(axis).map_or(1, |&extent| extent as usize) } else { 1 };
            squares.iter().map(|square| square[axis] + 1).fold(least, usize::max)
        };
        let is_grid = !leaves.is_empty() || pattern.len() > 1 || stride.is_some();
        let grid = squares.as_ref().filter(|_| is_grid).map(|squares| GridShape {
            rows: side(squares, 0),
            columns: stride.map_or_else(|| side(squares, 1), |stride| stride as usize),
            is_wrapped: stride.is_some(),
        });

        let reads = history.statements[history.steps[step].statement]
            .reads
            .iter()
            .filter(|read| events.contains(&read.at));
        let read: BTreeSet<_> = reads.filter_map(|read| read.cell.as_ref()).collect();
        let layers = self
            .reading
            .as_ref()
            .map(|reading| reading.layers(self.runs(), self.index))
            .unwrap_or_default();
        let wrong = self
            .fault
            .as_ref()
            .filter(|_| self.fault_step() == Some(step))
            .and_then(|fault| fault.claims.first()?.subject());
        let entry = |(index, leaf): (usize, &Leaf)| {
            let value = history.number(leaf.write)?;
            Some(Entry {
                square: squares.as_ref().map_or([0, 0], |squares| squares[index]),
                value,
                shade: self
                    .state_in(leaf, &layers)
                    .zip(self.recurrence())
                    .map(|(state, recurrence)| recurrence.shade(state, value)),
                is_read: read.contains(&leaf.cell),
                is_written: events.contains(&history.writes[leaf.write].at),
                is_wrong: wrong.and_then(|name_at_fault| name_at_fault.strip_prefix(name))
                    == Some(&leaf.keys),
                keys: leaf.keys.clone(),
            })
        };
        let shown = pattern.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let suffix: String = pattern[..shown]
            .iter()
            .map(|fixed| fixed.map_or("[·]".to_owned(), |number| format!("[{number}]")))
            .collect();
        Table {
            name: format!("{name}{suffix}"),
            variable: name.to_owned(),
            root,
            grid,
            entries: leaves.iter().enumerate().filter_map(entry).collect(),
        }
    }
}

/// The tables that were used last, or else that are about to be. `call` is the one that is running.
pub(super) fn tables_at(recording: &Recording, step: usize, call: CallId) -> Vec<Table> {
    let history = recording.history();
    let (at, variables) =
        (history.moment_of(step), history.variables_at(call, history.moment_of(step)));
    let held = |variable: usize| history.writes[variables[variable].1].value.container();
    let written = |write: WriteId| Some((history.writes[write].at, history.cell_of(write)?, write));
    let reads = history.statements[history.statements_in(&(0..at + 1))].iter().rev().take(RECENT);
    let reads = reads.flat_map(|statement| {
        statement.reads.iter().rev().filter(|read| read.at <= at).take(RECENT)
    });
    let mut uses: Vec<_> = reads
        .filter_map(|read| Some((read.at, read.cell.clone()?, read.write?)))
        .take(RECENT)
        .collect();
    let writes = history.writes_in(&(0..at + 1));
    uses.extend(writes.clone().rev().take(RECENT).filter_map(written));
    uses.sort_by_key(|&(at, ..)| std::cmp::Reverse(at));
    uses.extend((writes.end..history.writes.len()).take(RECENT).filter_map(written));

    let is_layer_last =
        recording.reading.as_ref().is_some_and(|reading| reading.is_layer_last(recording.run()));
    let (mut slices, mut seen) = (Vec::<Slice>::new(), BTreeSet::new());
    for (_, cell, _) in uses
        .into_iter()
        .filter(|(_, cell, write)| seen.insert(cell.clone()) && recording.is_in_table(*write))
    {
        let homes: Vec<_> = history.homes(&cell).collect();
        // The outermost variable names it, so that a row in a variable of its own is no second table.
        let Some((depth, root)) = homes.iter().enumerate().rfind(|(_, home)| {
            (0..variables.len()).any(|variable| held(variable) == Some(home.container))
        }) else {
            continue;
        };
        let numbers: Vec<_> = homes[..=depth]
            .iter()
            .rev()
            .flat_map(|home| home.key.numbers.iter().copied())
            .collect();
        // All but two axes are fixed, and those two are the place if the reading knows which they are.
        let is_fixed =
            |axis: usize| if is_layer_last { axis >= 2 } else { axis + 2 < numbers.len() };
        let numbers: Vec<_> = numbers
            .iter()
            .enumerate()
            .map(|(axis, &number)| is_fixed(axis).then_some(number))
            .collect();
        for variable in
            (0..variables.len()).filter(|&variable| held(variable) == Some(root.container)).take(2)
        {
            let slice = Slice { variable, numbers: numbers.clone() };
            if !slices.contains(&slice)
                && slices.iter().filter(|other| other.variable == variable).count() < 2
            {
                slices.push(slice);
            }
        }
        if slices.len() >= MAX_TABLES {
            break;
        }
    }
    slices.truncate(MAX_TABLES);
    // In the order of the code, so that a table keeps its place from step to step.
    slices.sort();
    let table = |slice: &Slice| {
        Some(recording.table(
            variables[slice.variable].0,
            held(slice.variable)?,
            &slice.numbers,
            step,
        ))
    };
    slices.iter().filter_map(table).collect()
}
