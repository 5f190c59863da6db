//! Builds a [`History`] from a trace's text, event by event.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::history::{
    At, Call, CallId, Cell, Container, Ending, History, Holder, Loss, Read, Scope, ScopeId,
    ScopeKind, Size, Statement, StatementId, Step, Write, WriteId,
};
use super::value::{Id, Key, Value};
use crate::practice::trace::sliced::pause_every;

/// A recorder stops sooner. These only bound what a program that forges a trace can cost.
const MAX_EVENTS: usize = 400_000;
const MAX_LENGTH: usize = 100_000;
/// A function is nested in this many others at most, so deeper calls are not searched for a name.
const MAX_NESTING: usize = 4;
/// How many events a search for an old version skips at a time.
const STRETCH: usize = 2048;

/// A call that has not returned.
#[derive(Default)]
struct Frame {
    call: CallId,
    /// Its innermost.
    scope: ScopeId,
    statement: StatementId,
}

#[derive(Default)]
struct Reader<'a> {
    history: History,
    callers: Vec<Frame>,
    frame: Frame,
    keys: BTreeMap<&'a str, Rc<Key>>,
    at: At,
}

/// `None` if the text is not a whole trace.
pub(crate) async fn read_trace(text: &str) -> Option<History> {
    let mut reader = Reader::default();
    reader.history.calls.push(Call::default());
    reader.history.statements.push(Statement::default());
    reader.open(ScopeKind::Call, 0, 0);
    let mut has_returned = false;
    for (at, line) in text.lines().take(MAX_EVENTS).enumerate() {
        pause_every(2000, at).await;
        let (kind, fields) = line.split_once('\t').unwrap_or((line, ""));
        let (statement, is_tidying) =
            (reader.frame.statement, matches!(kind, "drop" | "done" | "cut"));
        reader.at = at;
        reader.apply(kind, fields)?;
        let steps = &mut reader.history.steps;
        match steps.last_mut() {
            Some(step) if is_tidying || !(has_returned || matches!(kind, "step" | "call")) => {
                step.events.end = at + 1
            }
            _ => {
                let statement = if kind == "return" { statement } else { reader.frame.statement };
                steps.push(Step { events: at..at + 1, statement });
            }
        }
        has_returned = kind == "return" || (has_returned && is_tidying);
    }
    let mut history = reader.history;
    // The entry's own step has no line, so it takes the next one's.
    let first_line =
        history.statements.iter().map(|statement| statement.line).find(|&line| line > 0)?;
    for statement in history.statements.iter_mut().filter(|statement| statement.line == 0) {
        statement.line = first_line;
    }
    for id in given_containers(&history) {
        history.containers.entry(id).and_modify(|container| container.is_given = true);
    }
    history.ending.is_some().then_some(history)
}

fn given_containers(history: &History) -> Vec<Id> {
    /// A longer list is a table, whatever it holds.
    const MOST_OFFSETS: usize = 20;
    let is_offsets = |container: &Container| {
        let writes = || container.cells.values().chain(&container.filler).copied();
        (1..MOST_OFFSETS).contains(&container.cells.len())
            && writes().all(|write| history.is_initial(write))
            && writes().any(|write| history.number(write).is_some_and(|number| number < 0.0))
    };
    let arguments = history
        .entry()
        .parameters
        .clone()
        .filter_map(|write| history.writes.get(write)?.value.container());
    history
        .containers
        .iter()
        .filter(|(_, it)| is_offsets(it))
        .map(|(&id, _)| id)
        .chain(arguments)
        .collect()
}

impl<'a> Reader<'a> {
    fn apply(&mut self, kind: &str, fields: &'a str) -> Option<()> {
        let mut parts = fields.split('\t');
        let [first, second, third] = [(); 3].map(|()| parts.next().unwrap_or_default());
        match kind {
            "step" => self.step(first.parse().ok()?, second),
            "test" => self.statement().test = Some((self.at, first == "1")),
            "loop" => self.open(ScopeKind::Loop, first.parse().ok()?, self.at),
            "next" => self.next_pass(),
            "done" => self.leave_loop(false),
            "call" => self.call(first, &fields.split('\t').skip(1).collect::<Vec<_>>()),
            "return" => self.leave_call(Value::parse(first)),
            "var" => self.set(self.frame.call, first, Value::parse(second)),
            "outer" => {
                let owner = self.outer_calls().find(|&call| self.variable(call, first).is_some());
                self.set(owner.unwrap_or(0), first, Value::parse(second));
            }
            "drop" => self.set(self.frame.call, first, Value::Gone),
            "list" => {
                let (id, length) = (
                    first.parse().ok()?,
                    second.parse().ok().filter(|&length| length <= MAX_LENGTH)?,
                );
                self.resize(id, Size::List(length));
                let filler = self.write(Holder::Filler(id), Value::parse(third), None);
                self.history.containers.get_mut(&id)?.filler = Some(filler);
                // C++ records no fetch of a row, so this is all that shows where the first one lives.
                self.house(filler, &Cell::first_of(id));
            }
            "map" => self.resize(first.parse().ok()?, Size::Map),
            "bag" => self.resize(first.parse().ok()?, Size::Bag(second.parse().ok()?)),
            "get" => self.get(first.parse().ok()?, second),
            "put" => self.put(first.parse().ok()?, second, Value::parse(third)),
            "del" => self.put(first.parse().ok()?, second, Value::Gone),
            "wrap" => self.lose(Some(first.parse().ok()?), second, third)?,
            "floor" => self.lose(None, first, second)?,
            "throw" => self.history.ending = Some(Ending::Threw(first.to_owned())),
            "cut" => self.history.ending = Some(Ending::Cut),
            _ => return None,
        }
        Some(())
    }

    fn statement(&mut self) -> &mut Statement {
        &mut self.history.statements[self.frame.statement]
    }

    /// The calls whose variables the running one may see besides its own. Fields come first, since a
    /// parameter of a caller often has the same name.
    fn outer_calls(&self) -> impl Iterator<Item = CallId> {
        let is_other = |&call: &CallId| {
            self.history.calls[call].name != self.history.calls[self.frame.call].name
        };
        self.callers.iter().take(MAX_NESTING).map(|frame| frame.call).filter(is_other)
    }

    /// Where a variable is in its call's list.
    fn variable(&self, call: CallId, name: &str) -> Option<usize> {
        let is_named = |&write: &WriteId| matches!(&self.history.writes[write].holder, Holder::Variable(held) if **held == *name);
        self.history.calls[call].variables.iter().position(is_named)
    }

    fn step(&mut self, line: u32, names: &str) {
        let in_call = |call: CallId, name: &str| {
            let write = self.history.calls[call].variables[self.variable(call, name)?];
            (self.history.writes[write].value != Value::Gone).then_some(write)
        };
        let read = |name: &str| {
            let write = [self.frame.call]
                .into_iter()
                .chain(self.outer_calls())
                .find_map(|call| in_call(call, name))?;
            Some(Read { at: self.at, write: Some(write), cell: None })
        };
        let reads = names.split(' ').filter_map(read).collect();
        self.frame.statement = self.history.statements.len();
        self.history.statements.push(Statement {
            at: self.at,
            line,
            scope: self.frame.scope,
            reads,
            ..Statement::default()
        });
    }

    fn open(&mut self, kind: ScopeKind, line: u32, start: At) {
        let scopes = &mut self.history.scopes;
        let (id, parent) = (scopes.len(), (!scopes.is_empty()).then_some(self.frame.scope));
        let depth =
            parent.map_or(0, |parent| scopes[parent].depth) + usize::from(kind == ScopeKind::Pass);
        parent.into_iter().for_each(|parent| scopes[parent].children.push(id));
        let outermost_loop = parent
            .and_then(|parent| scopes[parent].outermost_loop)
            .or((kind == ScopeKind::Loop).then_some(id));
        let (call, span) = (self.frame.call, start..At::MAX);
        scopes.push(Scope {
            kind,
            line,
            parent,
            children: Vec::new(),
            call,
            outermost_loop,
            depth,
            span,
            exit: None,
        });
        self.frame.scope = id;
    }

    /// Ends the innermost scope, if it is of this kind.
    fn close(&mut self, kind: ScopeKind, end: At) {
        let scope = &mut self.history.scopes[self.frame.scope];
        if scope.kind == kind {
            scope.span.end = end;
            self.frame.scope = scope.parent.unwrap_or(0);
        }
    }

    /// Where the latest pass of the innermost loop ends. A header that has just run is not part of it.
    fn end_pass(&mut self) -> (At, bool) {
        let (scope, at) = (&self.history.scopes[self.frame.scope], self.at);
        let statement = &mut self.history.statements[self.frame.statement];
        let is_header = statement.line == scope.line && statement.at > scope.span.start;
        statement.is_header |= is_header;
        let end = if is_header { statement.at } else { at };
        self.close(ScopeKind::Pass, end);
        (end, is_header)
    }

    fn next_pass(&mut self) {
        let Scope { kind, line, .. } = self.history.scopes[self.frame.scope];
        if kind != ScopeKind::Call {
            let (start, is_header) = self.end_pass();
            self.open(ScopeKind::Pass, line, start);
            if is_header {
                self.statement().scope = self.frame.scope;
            }
        }
    }

    fn leave_loop(&mut self, is_returning: bool) {
        // A loop that a callback makes has no header, so its last statement says nothing of how it ended.
        let scope = &self.history.scopes[self.frame.scope];
        let first = self.history.statements.get(self.history.statements_in(&scope.span).start);
        let has_header =
            scope.kind == ScopeKind::Pass && first.is_some_and(|first| first.is_header);
        if !self.end_pass().1 && (has_header || is_returning) {
            self.history.scopes[self.frame.scope].exit = Some(self.frame.statement);
        }
        self.close(ScopeKind::Loop, self.at + 1);
    }

    fn call(&mut self, name: &str, arguments: &[&str]) {
        let Frame { call: caller, statement, scope } = self.frame;
        let (call, first, line) =
            (self.history.calls.len(), self.history.writes.len(), self.statement().line);
        self.callers.push(Frame { call: caller, statement, scope });
        self.frame.call = call;
        self.open(ScopeKind::Call, line, self.at);
        let (scope, parameters) = (self.frame.scope, first..first + arguments.len() / 2);
        self.history.calls.push(Call {
            name: name.into(),
            scope,
            caller: Some(caller),
            statement,
            parameters,
            ..Call::default()
        });
        for pair in arguments.chunks_exact(2) {
            let write = self.write(Holder::Variable(pair[0].into()), Value::parse(pair[1]), None);
            self.history.calls[call].variables.push(write);
        }
        // A cache may answer with no step of the function's own.
        self.step(line, "");
    }

    fn leave_call(&mut self, value: Value) {
        let Some(caller) = self.callers.pop() else { return };
        while self.history.scopes[self.frame.scope].kind != ScopeKind::Call {
            self.leave_loop(true);
        }
        self.close(ScopeKind::Call, self.at + 1);
        if self.callers.is_empty() {
            self.history.ending = Some(Ending::Returned(value.number()));
        }
        let write = Some(self.write(Holder::Result(self.frame.call), value, None));
        self.history.calls[self.frame.call].result = write;
        self.frame = caller;
        let at = self.at;
        self.statement().reads.push(Read { at, write, cell: None });
    }

    fn write(&mut self, holder: Holder, value: Value, previous: Option<WriteId>) -> WriteId {
        let distant = previous.and_then(|previous| match &self.history.writes[previous] {
            replaced if replaced.at / STRETCH == self.at / STRETCH => replaced.distant,
            _ => Some(previous),
        });
        self.history.writes.push(Write {
            at: self.at,
            statement: self.frame.statement,
            holder,
            value,
            previous,
            distant,
        });
        self.history.writes.len() - 1
    }

    fn set(&mut self, call: CallId, name: &str, value: Value) {
        let place = self.variable(call, name);
        let previous = place.map(|place| self.history.calls[call].variables[place]);
        let holder = previous.map_or_else(
            || Holder::Variable(name.into()),
            |write| self.history.writes[write].holder.clone(),
        );
        let write = self.write(holder, value, previous);
        let variables = &mut self.history.calls[call].variables;
        match place {
            Some(place) => variables[place] = write,
            None => variables.push(write),
        }
    }

    fn resize(&mut self, id: Id, size: Size) {
        let statement = self.frame.statement;
        let new = || Container {
            statement,
            sizes: Vec::new(),
            filler: None,
            cells: BTreeMap::new(),
            home: None,
            is_given: false,
        };
        self.history.containers.entry(id).or_insert_with(new).sizes.push((self.at, size));
    }

    fn length(&self, id: Id) -> Option<usize> {
        if let Size::List(length) = self.history.containers.get(&id)?.size(self.at)? {
            Some(length)
        } else {
            None
        }
    }

    /// A negative index counts from the end, as in Python.
    fn cell(&mut self, container: Id, text: &'a str) -> Cell {
        let from_end = || Some(text.parse::<i64>().ok()? + self.length(container)? as i64);
        let key = match text.starts_with('-').then(from_end).flatten() {
            Some(index) => Rc::new(Key::of_index(index)),
            None => Rc::clone(self.keys.entry(text).or_insert_with(|| Rc::new(Key::parse(text)))),
        };
        Cell { container, key }
    }

    /// Notes where a container that is fetched or stored lives.
    fn house(&mut self, write: WriteId, cell: &Cell) {
        let held = self.history.writes[write].value.container();
        if let Some(container) = held.and_then(|id| self.history.containers.get_mut(&id)) {
            container.home.get_or_insert_with(|| cell.clone());
        }
    }

    fn get(&mut self, id: Id, key: &'a str) {
        let (cell, at) = (self.cell(id, key), self.at);
        let write = self.history.cell_at(id, &cell.key, at);
        write.into_iter().for_each(|write| self.house(write, &cell));
        self.statement().reads.push(Read { at, write, cell: Some(cell) });
    }

    fn put(&mut self, id: Id, key: &'a str, value: Value) {
        let cell = self.cell(id, key);
        if let (Some(length), Some(index)) = (self.length(id), cell.key.index())
            && (value == Value::Gone || (length..MAX_LENGTH).contains(&index))
        {
            self.resize(id, Size::List(index.min(MAX_LENGTH) + usize::from(value != Value::Gone)));
        }
        let Some(container) = self.history.containers.get_mut(&id) else { return };
        let previous = container.cells.insert(Rc::clone(&cell.key), self.history.writes.len());
        let write = self.write(Holder::Cell(cell.clone()), value, previous);
        self.house(write, &cell);
    }

    fn lose(&mut self, bits: Option<u32>, exact: &str, result: &str) -> Option<()> {
        let (exact, result) = (exact.parse().ok()?, result.parse().ok()?);
        self.history.losses.push(Loss {
            at: self.at,
            statement: self.frame.statement,
            bits,
            exact,
            result,
        });
        Some(())
    }
}
