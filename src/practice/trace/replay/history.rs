//! Everything that happened in one run: each statement, what it read and wrote, and the call, loop and
//! pass that it ran in. Any variable or cell can be looked up at any moment.

use std::collections::BTreeMap;
use std::iter::successors;
use std::ops::Range;
use std::rc::Rc;

use super::value::{Id, Key, Text, Value};

/// A moment, as the number of an event. It is that event's line in the trace, counted from 0.
pub(crate) type At = usize;
/// Indexes into the lists of a [`History`].
pub(crate) type WriteId = usize;
pub(crate) type StatementId = usize;
pub(crate) type ScopeId = usize;
pub(crate) type CallId = usize;

/// Tables have at most this many axes. It also stops a list that holds itself.
pub(crate) const MAX_AXES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    /// `None` for anything but a number.
    Returned(Option<f64>),
    Threw(String),
    /// The trace reached its cap.
    Cut,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell {
    pub(crate) container: Id,
    pub(crate) key: Rc<Key>,
}

/// What a write gave its value to.
#[derive(Clone, PartialEq)]
pub(crate) enum Holder {
    Variable(Text),
    Cell(Cell),
    /// Every cell of a new list.
    Filler(Id),
    Result(CallId),
}

pub(crate) struct Write {
    pub(crate) at: At,
    /// For a parameter, the caller's statement.
    pub(crate) statement: StatementId,
    pub(crate) holder: Holder,
    pub(crate) value: Value,
    /// The write that this one replaced.
    pub(crate) previous: Option<WriteId>,
    /// The latest version from an earlier stretch of the trace, so that a search can skip a stretch at a time.
    pub(super) distant: Option<WriteId>,
}

/// A use of a variable, of a cell, or of a call's result.
pub(crate) struct Read {
    pub(crate) at: At,
    /// `None` for a cell that does not exist.
    pub(crate) write: Option<WriteId>,
    pub(crate) cell: Option<Cell>,
}

/// One execution of a statement, a condition or a loop's header.
#[derive(Default)]
pub(crate) struct Statement {
    pub(crate) at: At,
    pub(crate) line: u32,
    pub(crate) scope: ScopeId,
    pub(crate) reads: Vec<Read>,
    /// When its last condition was tested, and what that gave.
    pub(crate) test: Option<(At, bool)>,
    pub(crate) is_header: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ScopeKind {
    Call,
    Loop,
    Pass,
}

pub(crate) struct Scope {
    pub(crate) kind: ScopeKind,
    /// The loop's line, or the line that made the call.
    pub(crate) line: u32,
    pub(crate) parent: Option<ScopeId>,
    pub(crate) children: Vec<ScopeId>,
    pub(crate) call: CallId,
    /// The outermost loop that it is or lies in, its callers' included.
    pub(crate) outermost_loop: Option<ScopeId>,
    /// How many passes it is or lies in, its callers' included.
    pub(crate) depth: usize,
    /// It ends at `At::MAX` if the run stopped inside it.
    pub(crate) span: Range<At>,
    /// For a loop that its header did not end, the `break` or `return` that did.
    pub(crate) exit: Option<StatementId>,
}

/// The first stands for the code outside all functions, and has the fields and globals.
#[derive(Default)]
pub(crate) struct Call {
    pub(crate) name: Text,
    pub(crate) scope: ScopeId,
    pub(crate) caller: Option<CallId>,
    /// The statement that made it.
    pub(crate) statement: StatementId,
    pub(crate) parameters: Range<WriteId>,
    /// The last write to each of its variables.
    pub(crate) variables: Vec<WriteId>,
    pub(crate) result: Option<WriteId>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Size {
    List(usize),
    Map,
    /// A set, a queue or the like, whose contents are not recorded.
    Bag(usize),
}

pub(crate) struct Container {
    /// The statement that made it.
    pub(crate) statement: StatementId,
    /// What it was made as, and each change since.
    pub(crate) sizes: Vec<(At, Size)>,
    pub(crate) filler: Option<WriteId>,
    /// The last write to each key.
    pub(crate) cells: BTreeMap<Rc<Key>, WriteId>,
    /// The cell that it was first put in or fetched from.
    pub(crate) home: Option<Cell>,
    /// Whether it is an argument of the solution, or a list of offsets. Neither holds states.
    pub(crate) is_given: bool,
}

/// Arithmetic on whole numbers that did not give the exact result.
pub(crate) struct Loss {
    pub(crate) at: At,
    pub(crate) statement: StatementId,
    /// The width that it overflowed, or `None` if it dropped a fraction.
    pub(crate) bits: Option<u32>,
    pub(crate) exact: f64,
    pub(crate) result: f64,
}

/// What the stepper shows at once: a statement, the entry to a call, or the rest of a statement once its
/// call has returned.
pub(crate) struct Step {
    pub(crate) events: Range<At>,
    pub(crate) statement: StatementId,
}

#[derive(Default)]
pub(crate) struct History {
    pub(crate) steps: Vec<Step>,
    pub(crate) statements: Vec<Statement>,
    pub(crate) writes: Vec<Write>,
    pub(crate) scopes: Vec<Scope>,
    pub(crate) calls: Vec<Call>,
    pub(crate) containers: BTreeMap<Id, Container>,
    pub(crate) losses: Vec<Loss>,
    pub(crate) ending: Option<Ending>,
}

impl Cell {
    /// Stands for all the cells that a list's filler sets.
    pub(crate) fn first_of(container: Id) -> Self {
        Self { container, key: Rc::new(Key::of_index(0)) }
    }
}

impl Container {
    pub(crate) fn size(&self, at: At) -> Option<Size> {
        let changes = self.sizes.partition_point(|&(changed, _)| changed <= at);
        Some(self.sizes[changes.checked_sub(1)?].1)
    }
}

impl History {
    /// The call of the learner's solution. Any before it built the fields.
    pub(crate) fn entry(&self) -> &Call {
        self.calls.iter().rfind(|call| call.caller == Some(0)).unwrap_or(&self.calls[0])
    }

    pub(crate) fn last_event(&self) -> At {
        self.steps.last().map_or(0, |step| step.events.end - 1)
    }

    pub(crate) fn step_at(&self, at: At) -> usize {
        self.steps.partition_point(|step| step.events.start <= at).saturating_sub(1)
    }

    /// The statement that is running at a moment.
    pub(crate) fn statement_at(&self, at: At) -> StatementId {
        self.steps[self.step_at(at)].statement
    }

    pub(crate) fn is_parameter(&self, write: WriteId) -> bool {
        let call = self.calls.partition_point(|call| call.parameters.end <= write);
        self.calls.get(call).is_some_and(|call| call.parameters.contains(&write))
    }

    pub(crate) fn statement_of(&self, write: WriteId) -> &Statement {
        &self.statements[self.writes[write].statement]
    }

    pub(crate) fn line_of(&self, write: WriteId) -> u32 {
        self.statement_of(write).line
    }

    pub(crate) fn number(&self, write: WriteId) -> Option<f64> {
        self.writes[write].value.number()
    }

    /// What a write's statement had read by then. The value was worked out from some of it.
    pub(crate) fn reads_of(&self, write: WriteId) -> &[Read] {
        let reads = &self.statement_of(write).reads;
        &reads[..reads.partition_point(|read| read.at < self.writes[write].at)]
    }

    pub(crate) fn sources(&self, write: WriteId) -> impl DoubleEndedIterator<Item = WriteId> {
        self.reads_of(write).iter().filter_map(|read| read.write)
    }

    /// A write, and those that it replaced, latest first.
    pub(crate) fn versions(&self, write: WriteId) -> impl Iterator<Item = WriteId> {
        successors(Some(write), |&write| self.writes[write].previous)
    }

    /// The version that stood once the event `at` had happened.
    pub(crate) fn version_at(&self, last: WriteId, at: At) -> Option<WriteId> {
        let skip =
            |&write: &WriteId| self.writes[write].distant.filter(|&far| self.writes[far].at > at);
        let near = successors(Some(last), skip).last()?;
        let write = self.versions(near).find(|&write| self.writes[write].at <= at)?;
        (self.writes[write].value != Value::Gone).then_some(write)
    }

    /// The write that a cell holds once the event `at` has happened.
    pub(crate) fn cell_at(&self, id: Id, key: &Key, at: At) -> Option<WriteId> {
        let container = self.containers.get(&id)?;
        let written = container.cells.get(key).and_then(|&last| self.version_at(last, at));
        match (container.size(at)?, key.index(), container.sizes[0].1) {
            (Size::Bag(_), ..) => None,
            (Size::List(length), Some(index), _) if index >= length => None,
            (_, Some(index), Size::List(filled)) if index < filled => written.or(container.filler),
            _ => written,
        }
    }

    /// Every cell of a container at a moment, in the order of their keys.
    pub(crate) fn cells_at(&self, id: Id, at: At) -> Vec<(Rc<Key>, WriteId)> {
        let Some(container) = self.containers.get(&id) else { return Vec::new() };
        let length = if let Some(Size::List(length)) = container.size(at) { length } else { 0 };
        let indexes = (0..length).map(|index| Rc::new(Key::of_index(index as i64)));
        let others =
            container.cells.keys().filter(|key| key.index().is_none_or(|index| index >= length));
        let held = |key: Rc<Key>| self.cell_at(id, &key, at).map(|write| (key, write));
        indexes.chain(others.cloned()).filter_map(held).collect()
    }

    /// A cell, the cell that holds its container, and so on outward.
    pub(crate) fn homes<'a>(&'a self, cell: &'a Cell) -> impl Iterator<Item = &'a Cell> {
        successors(Some(cell), |cell| self.containers.get(&cell.container)?.home.as_ref())
            .take(MAX_AXES)
    }

    /// The cell that a write set, or the first of those that it filled.
    pub(crate) fn cell_of(&self, write: WriteId) -> Option<Cell> {
        match &self.writes[write].holder {
            Holder::Cell(cell) => Some(cell.clone()),
            &Holder::Filler(container) => Some(Cell::first_of(container)),
            _ => None,
        }
    }

    /// The container that a write changed, if it changed one.
    pub(crate) fn container_of(&self, write: WriteId) -> Option<Id> {
        match self.writes[write].holder {
            Holder::Cell(Cell { container, .. }) | Holder::Filler(container) => Some(container),
            _ => None,
        }
    }

    /// Whether a write is part of making its container, as by a literal or a comprehension.
    pub(crate) fn is_initial(&self, write: WriteId) -> bool {
        let container = self.container_of(write).and_then(|id| self.containers.get(&id));
        container.is_some_and(|container| container.statement == self.writes[write].statement)
    }

    /// The write that this one only passed on: the one variable or cell that it read, or, for a cell of a
    /// new table, the same cell of the table that it was copied from.
    pub(crate) fn copied_from(&self, write: WriteId) -> Option<WriteId> {
        let (written, reads) = (&self.writes[write], self.reads_of(write));
        let source = if self.is_initial(write) {
            let mut tables = self.sources(write).filter_map(|it| self.writes[it].value.container());
            tables.find_map(|id| match &written.holder {
                Holder::Cell(cell) => self.cell_at(id, &cell.key, written.at),
                _ => self.containers.get(&id)?.filler,
            })
        } else if matches!(written.holder, Holder::Result(_)) && reads.len() > 1 {
            reads.last().filter(|read| read.cell.is_some())?.write
        } else {
            let [only] = reads else { return None };
            only.write.filter(|&it| matches!(self.writes[it].holder, Holder::Variable(_)))
        };
        // What a test reads may equal the result by chance.
        source.filter(|&it| {
            it < write
                && self.writes[it].value == written.value
                && self.statement_of(write).test.is_none()
        })
    }

    /// Follows a value back through all that only passed it on.
    pub(crate) fn origin(&self, write: WriteId) -> WriteId {
        successors(Some(write), |&write| self.copied_from(write)).last().unwrap_or(write)
    }

    /// A scope, and those around it, innermost first.
    pub(crate) fn around(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> {
        successors(Some(scope), |&scope| self.scopes[scope].parent)
    }

    pub(crate) fn statements_in(&self, span: &Range<At>) -> Range<StatementId> {
        let first_from = |at: At| self.statements.partition_point(|statement| statement.at < at);
        first_from(span.start)..first_from(span.end)
    }

    /// The statements of a scope that tested something before a moment, apart from those of scopes inside it.
    pub(crate) fn tests(&self, scope: ScopeId, before: At) -> Vec<StatementId> {
        let span = &self.scopes[scope].span;
        let is_test = |&statement: &StatementId| {
            let statement = &self.statements[statement];
            statement.scope == scope && statement.test.is_some_and(|(at, _)| at < before)
        };
        self.statements_in(&(span.start..span.end.min(before))).filter(is_test).collect()
    }

    pub(crate) fn writes_in(&self, span: &Range<At>) -> Range<WriteId> {
        let first_from = |at: At| self.writes.partition_point(|write| write.at < at);
        first_from(span.start)..first_from(span.end)
    }

    /// A call's arguments as numbers, with those of tuples spread out, each with its parameter.
    pub(crate) fn arguments(&self, call: CallId) -> Vec<(WriteId, f64)> {
        let numbers = |write: WriteId| {
            self.writes[write].value.numbers().into_iter().map(move |number| (write, number))
        };
        self.calls[call].parameters.clone().flat_map(numbers).collect()
    }

    /// For each call, the nearest call of the same function that led to it.
    pub(crate) fn recursive_caller(&self, call: CallId) -> Option<CallId> {
        // A few helpers may stand between the two, and looking further would be quadratic.
        let mut callers =
            successors(self.calls[call].caller, |&caller| self.calls[caller].caller).take(3);
        callers.find(|&caller| self.calls[caller].name == self.calls[call].name)
    }
}
