//! All that the analysis can say. Each claim cites the events that bear it out, so that a test can check it
//! against the trace.

use serde::Serialize;

use super::replay::history::{
    At, CallId, Cell, History, Holder, Loss, ScopeId, StatementId, WriteId,
};
use crate::practice::recurrence::{Place, State};

/// An event, by its line in the trace counted from 0, and the line of code that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Event {
    pub(crate) at: At,
    pub(crate) line: u32,
}

/// A variable, a cell or a call, and its value once an event has happened.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Fact {
    pub(crate) event: Event,
    /// `None` for a cell that no variable leads to.
    pub(crate) name: Option<String>,
    /// `None` for a key that is absent, or a call that never returned.
    pub(crate) value: Option<String>,
    pub(crate) is_call: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Claim {
    // What the trace shows by itself.
    Threw {
        event: Event,
        error: String,
    },
    /// `write` changes two rows of a table, which are one list.
    SharedRows {
        write: Fact,
        rows: [String; 2],
    },
    /// The first value on the way to the answer that is not finite.
    NotANumber {
        write: Fact,
    },
    /// A cell was read at or past the end of a list of `length`.
    PastTheEnd {
        cell: Fact,
        length: usize,
        /// `None` for an argument or a list of offsets.
        made: Option<Event>,
    },
    /// `+` joined `text` to a number.
    JoinedText {
        write: Fact,
        text: Fact,
    },
    Wrapped {
        event: Event,
        bits: u32,
        exact: f64,
        result: f64,
    },
    Floored {
        event: Event,
        exact: f64,
        result: f64,
    },
    /// `call` returned what the call `owner` had stored.
    StoredBy {
        call: Fact,
        owner: String,
        store: Fact,
    },
    /// One call used two different cells of its memo.
    KeysDiffer {
        call: Fact,
        cells: [Fact; 2],
    },
    /// A cell was read that has held `undefined` since `made` made its list.
    NeverSet {
        cell: Fact,
        made: Event,
    },
    /// The solution returned a number that it had not worked out from anything.
    Constant {
        call: Fact,
    },
    /// A variable was given the container that the variable `other` holds, or if `is_shallow`, one with the same rows.
    Aliased {
        write: Fact,
        other: String,
        is_shallow: bool,
    },
    /// A call stored one value and returned another.
    StoredOther {
        call: Fact,
        store: Fact,
    },
    /// A field or a global that was set before the call, and that the call reads and changes.
    Outlives {
        variable: Fact,
    },
    /// The variables in a loop's condition kept their values through all its passes.
    FixedCondition {
        event: Event,
        names: Vec<String>,
        passes: usize,
    },
    /// A loop had gone round so often when it ended, or when the run did. `exit` is a `break` or a `return`.
    Looped {
        event: Event,
        passes: usize,
        exit: Option<Event>,
    },
    Tested {
        event: Event,
        outcome: bool,
        variables: Vec<Fact>,
    },
    Wrote {
        write: Fact,
    },
    /// No statement on `line` ran between two moments.
    NotReached {
        line: u32,
        between: [At; 2],
    },
    /// The test only asked a helper or read a flag, and `event` is the statement that decided that.
    DecidedBy {
        test: Event,
        event: Event,
    },
    /// A write replaced this value without reading it.
    Replaced {
        write: Fact,
        old: f64,
        is_cell: bool,
    },

    // What holds if the reading does.
    /// `fact` stands for `state`, or else for the answer.
    Wrong {
        fact: Fact,
        state: Option<State>,
        expected: f64,
    },
    /// A call that returns nothing added `amount` to a running total.
    Added {
        call: Fact,
        amount: f64,
        state: State,
        expected: f64,
    },
    /// A cell that was read for `state` does not hold its value. `is_in_place` if that move is filling its grid.
    Misread {
        fact: Fact,
        state: State,
        expected: f64,
        is_in_place: bool,
    },
    /// A statement added to what was left from an earlier sum.
    AddedTo {
        held: Fact,
        is_cell: bool,
    },
    /// A variable that a move uses was given another table before the move was over.
    Rebound {
        write: Fact,
    },
    /// Between two moves, a statement set the table `name`, or its cells, from the table `other`.
    HandedOver {
        event: Event,
        name: String,
        other: String,
    },
    /// `used` went into `user`, or else into the answer, and is not one of its terms.
    Stray {
        used: Fact,
        state: State,
        user: Option<State>,
        is_repeat: bool,
    },
    /// A call for a base case made another call.
    Overran {
        call: Fact,
        state: State,
        next: Fact,
    },
    /// A running sum, as this write left it, is not that of the terms of `state`.
    RunningSum {
        sum: Fact,
        state: State,
        expected: f64,
    },
    /// Nothing for `state` went into the value that is wrong.
    Missing {
        state: State,
    },
    /// The table that this event made has no such offset.
    LacksOffset {
        event: Event,
        offset: Place,
        pairs: Vec<Place>,
    },
    /// Every state is right, but the loop made another number of moves than the input asks for.
    MovesWanted {
        made: usize,
        moves: usize,
    },
}

/// Where a run goes wrong.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    /// The moment to show.
    pub(crate) at: At,
    /// The line to mark, counted from 1. `None` where the claims point at no one line.
    pub(crate) line: Option<u32>,
    pub(crate) claims: Vec<Claim>,
}

impl Fault {
    pub(super) fn on(event: Event, claims: Vec<Claim>) -> Self {
        Self { at: event.at, line: Some(event.line), claims }
    }
}

impl History {
    pub(super) fn event_of(&self, write: WriteId) -> Event {
        Event { at: self.writes[write].at, line: self.line_of(write) }
    }

    pub(super) fn start_of(&self, statement: StatementId) -> Event {
        Event { at: self.statements[statement].at, line: self.statements[statement].line }
    }

    /// What a write did.
    pub(super) fn fact(&self, write: WriteId) -> Fact {
        let value = Some(self.text_of(&self.writes[write].value, self.writes[write].at));
        Fact {
            event: self.event_of(write),
            name: self.name_of(write),
            value,
            is_call: matches!(self.writes[write].holder, Holder::Result(_)),
        }
    }

    /// What a cell held during a statement.
    pub(super) fn cell_fact(&self, cell: &Cell, statement: StatementId, at: At) -> Fact {
        let value = self
            .cell_at(cell.container, &cell.key, at)
            .map(|write| self.text_of(&self.writes[write].value, at));
        Fact {
            event: Event { at, ..self.start_of(statement) },
            name: self.name_of_cell(cell, statement, at),
            value,
            is_call: false,
        }
    }

    /// A call as it was made.
    pub(super) fn call_fact(&self, call: CallId) -> Fact {
        let event = Event {
            at: self.scopes[self.calls[call].scope].span.start,
            ..self.start_of(self.calls[call].statement)
        };
        Fact { event, name: Some(self.label(call)), value: None, is_call: true }
    }

    pub(super) fn looped(&self, scope: ScopeId) -> (Event, Claim) {
        let scope = &self.scopes[scope];
        let (event, exit) = (
            Event { at: scope.span.start, line: scope.line },
            scope.exit.map(|exit| self.start_of(exit)),
        );
        (exit.unwrap_or(event), Claim::Looped { event, passes: scope.children.len(), exit })
    }

    /// What a statement's test gave, with the numbers that it read from variables.
    pub(super) fn tested(&self, statement: StatementId) -> Option<Claim> {
        let (at, outcome) = self.statements[statement].test?;
        let event = self.start_of(statement);
        let reads = self.statements[statement].reads.iter().filter_map(|read| read.write);
        let variables = reads.filter(|&write| {
            matches!(self.writes[write].holder, Holder::Variable(_)) && self.number(write).is_some()
        });
        let variables = variables.map(|write| Fact { event, ..self.fact(write) }).collect();
        Some(Claim::Tested { event: Event { at, ..event }, outcome, variables })
    }

    pub(super) fn lost(
        &self,
        &Loss { at, statement, bits, exact, result }: &Loss,
    ) -> (Event, Claim) {
        let event = Event { at, ..self.start_of(statement) };
        (
            event,
            bits.map_or(Claim::Floored { event, exact, result }, |bits| Claim::Wrapped {
                event,
                bits,
                exact,
                result,
            }),
        )
    }
}

impl Claim {
    /// Whether it holds only if the reading does.
    pub(crate) fn is_read(&self) -> bool {
        matches!(
            self,
            Self::Wrong { .. }
                | Self::Added { .. }
                | Self::Misread { .. }
                | Self::Stray { .. }
                | Self::Overran { .. }
                | Self::MovesWanted { .. }
        )
    }

    /// Whether it only gives again the value that `first` finds wrong.
    pub(super) fn repeats(&self, first: &Self) -> bool {
        matches!((self, first), (Self::Wrote { write }, Self::Wrong { fact, .. })
            if (&write.name, &write.value) == (&fact.name, &fact.value))
    }

    /// The name of the cell or the call whose value it finds fault with.
    pub(super) fn subject(&self) -> Option<&str> {
        match self {
            Self::Wrong { fact, .. }
            | Self::Misread { fact, .. }
            | Self::Stray { used: fact, .. }
            | Self::NotANumber { write: fact } => fact.name.as_deref(),
            _ => None,
        }
    }
}
