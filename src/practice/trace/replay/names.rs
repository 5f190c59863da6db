//! What happened in a run, under the learner's own names.

use super::history::{At, CallId, Cell, History, Holder, MAX_AXES, Size, StatementId, WriteId};
use super::value::{Id, Text, Value, literal, number_text};

/// A list of up to this many numbers is written out.
const SHORT_LIST: usize = 4;

impl History {
    /// A value as the learner would write it. A long container is only counted.
    pub(crate) fn text_of(&self, value: &Value, at: At) -> String {
        let id = match value {
            Value::Number(number) => return number_text(*number),
            Value::Other(text) => return literal(text),
            Value::Gone => return String::new(),
            Value::Container(id) => *id,
        };
        match self.containers.get(&id).and_then(|container| container.size(at)) {
            Some(Size::List(length)) => {
                let cells = (length <= SHORT_LIST).then(|| self.cells_at(id, at));
                let texts = |cells: Vec<_>| {
                    cells.iter().map(|&(_, write)| self.number(write).map(number_text)).collect()
                };
                let texts: Option<Vec<_>> = cells.and_then(texts);
                texts.map_or_else(
                    || format!("[…{length}]"),
                    |texts| format!("[{}]", texts.join(", ")),
                )
            }
            Some(Size::Map) => format!("{{…{}}}", self.cells_at(id, at).len()),
            Some(Size::Bag(size)) => format!("{{…{size}}}"),
            None => "?".to_owned(),
        }
    }

    /// Such as "p(1, 2, 0)". Containers are left out.
    pub(crate) fn label(&self, call: CallId) -> String {
        let arguments = &self.writes[self.calls[call].parameters.clone()];
        let shown = arguments.iter().filter(|write| write.value.container().is_none());
        let texts: Vec<_> = shown.map(|write| self.text_of(&write.value, write.at)).collect();
        format!("{}({})", self.calls[call].name, texts.join(", "))
    }

    /// The variables that a call can see at a moment: its own, the solution's, and the fields and globals.
    /// One that is hidden by another of its name is left out.
    pub(crate) fn variables_at(&self, call: CallId, at: At) -> Vec<(&Text, WriteId)> {
        let mut found: Vec<(&Text, WriteId)> = Vec::new();
        // A solution that calls itself does not see its first call's variables.
        let solution = Some(self.entry()).filter(|entry| entry.name != self.calls[call].name);
        for call in [&self.calls[call]].into_iter().chain(solution).chain([&self.calls[0]]) {
            for write in call.variables.iter().filter_map(|&last| self.version_at(last, at)) {
                if let Holder::Variable(name) = &self.writes[write].holder
                    && found.iter().all(|(seen, _)| *seen != name)
                {
                    found.push((name, write));
                }
            }
        }
        found
    }

    /// Such as "dp[1][0][2]". It follows the way that the statement took to the cell, if it took one.
    pub(crate) fn name_of_cell(
        &self,
        cell: &Cell,
        statement: StatementId,
        at: At,
    ) -> Option<String> {
        let statement = &self.statements[statement];
        let holds = |write: WriteId, id: Id| self.writes[write].value == Value::Container(id);
        let variables = self.variables_at(self.scopes[statement.scope].call, at);
        let (mut cell, mut keys) = (cell.clone(), String::new());
        for _ in 0..MAX_AXES {
            let id = cell.container;
            keys = format!("[{}]{keys}", literal(&cell.key.text));
            let reads = statement.reads.iter().rev().filter(|read| read.at <= at);
            let read = reads
                .filter_map(|read| Some((read.write?, &read.cell)))
                .find(|&(write, _)| holds(write, id));
            let named = variables.iter().filter(|&&(_, write)| holds(write, id));
            let named = named.min_by_key(|(_, write)| read.is_none_or(|(read, _)| read != *write));
            cell = match (read.and_then(|(_, outer)| outer.clone()), named) {
                (Some(outer), _) => outer,
                (None, Some((name, _))) => return Some(format!("{name}{keys}")),
                (None, None) => self.containers.get(&id)?.home.clone()?,
            };
            self.cell_at(cell.container, &cell.key, at).filter(|&write| holds(write, id))?;
        }
        None
    }

    /// The variable, the cell or the call that a write gave its value to.
    pub(crate) fn name_of(&self, write: WriteId) -> Option<String> {
        let written = &self.writes[write];
        match &written.holder {
            Holder::Variable(name) => Some(name.to_string()),
            Holder::Result(call) => Some(self.label(*call)),
            Holder::Cell(cell) => self.name_of_cell(cell, written.statement, written.at),
            Holder::Filler(_) => None,
        }
    }
}
