//! The states that a run worked out, in one form for recursions and for loops.

use crate::practice::recurrence::{Recurrence, State};
use crate::practice::trace::replay::history::{
    At, CallId, Cell, History, ScopeId, StatementId, WriteId,
};
use crate::practice::trace::replay::value::{is_close, is_same};

/// What held a state's value.
#[derive(Clone)]
pub(super) enum Home {
    Call(CallId),
    Cell(Cell),
    /// A key that a map lacks, which counts as 0.
    Nowhere,
}

/// One state's value going into another's.
#[derive(Clone)]
pub(super) struct Use {
    pub(super) state: State,
    /// `None` for a call that gave no number.
    pub(super) value: Option<f64>,
    pub(super) home: Home,
    /// When the cell was read or the call was made, and by which statement.
    pub(super) at: At,
    pub(super) reader: StatementId,
    /// The statement that runs once for each use.
    pub(super) site: StatementId,
}

/// One state, or the answer, as the run worked it out.
pub(super) struct Worked {
    /// `None` for the answer.
    pub(super) state: Option<State>,
    pub(super) home: Home,
    pub(super) value: Option<f64>,
    pub(super) write: Option<WriteId>,
    /// When the value was complete, or `At::MAX` if it never was.
    pub(super) finished: At,
    /// The call or the pass in which the work was done.
    pub(super) scope: ScopeId,
    pub(super) uses: Vec<Use>,
    /// In place of its uses, the value of a running sum that it was worked out from.
    pub(super) carried: Option<WriteId>,
}

impl Worked {
    /// The answer, as yet with no uses.
    pub(super) fn answer(history: &History) -> Self {
        let (entry, call) = (history.entry(), history.scopes[history.entry().scope].call);
        let (write, scope) = (entry.result, entry.scope);
        let (value, finished) = write
            .map_or((None, At::MAX), |write| (history.number(write), history.writes[write].at));
        Self {
            state: None,
            home: Home::Call(call),
            value,
            write,
            finished,
            scope,
            uses: Vec::new(),
            carried: None,
        }
    }

    /// The answer's terms have the weight 1, and their sum is scaled afterwards.
    pub(super) fn terms(&self, recurrence: &dyn Recurrence) -> Vec<(State, f64)> {
        match self.state {
            Some(state) => recurrence.terms(state),
            None => recurrence.results().into_iter().map(|state| (state, 1.0)).collect(),
        }
    }

    pub(super) fn expected(&self, recurrence: &dyn Recurrence) -> Option<f64> {
        let sum = || {
            recurrence
                .results()
                .into_iter()
                .map(|state| recurrence.value(state))
                .sum::<Option<f64>>()
        };
        self.state.map_or_else(|| Some(recurrence.answer(sum()?)), |state| recurrence.value(state))
    }

    /// `None` if either value is unknown.
    pub(super) fn is_right(&self, recurrence: &dyn Recurrence) -> Option<bool> {
        let (value, expected) = (self.value?, self.expected(recurrence)?);
        Some(is_close(value, expected) || (self.carried.is_some() && is_same(value, expected)))
    }

    /// The uses that are no term of it, or that repeat one. A sum over a whole table may add any zeros.
    pub(super) fn strays(&self, recurrence: &dyn Recurrence) -> Vec<&Use> {
        let mut terms = self.terms(recurrence);
        let mut is_term = |used: &Use| {
            terms
                .iter()
                .position(|term| term.0 == used.state)
                .map(|at| terms.swap_remove(at))
                .is_some()
        };
        let is_harmless = |used: &Use| {
            self.state.is_none() && matches!(used.home, Home::Cell(_)) && used.value == Some(0.0)
        };
        self.uses.iter().filter(|used| !is_term(used) && !is_harmless(used)).collect()
    }

    /// The first term that it never used, and whose value would have counted.
    pub(super) fn missing(&self, recurrence: &dyn Recurrence) -> Option<State> {
        let counts = |state: &State| {
            recurrence.is_inside(state.place) && recurrence.value(*state) != Some(0.0)
        };
        let terms = self.terms(recurrence).into_iter().map(|(state, _)| state);
        terms.filter(counts).find(|state| self.uses.iter().all(|used| used.state != *state))
    }

    /// Whether its value is what the recurrence makes of the values that it used, right or wrong.
    pub(super) fn follows_from_uses(&self, recurrence: &dyn Recurrence) -> Option<bool> {
        let terms = self.terms(recurrence);
        let weight = |state: State| {
            terms.iter().find(|term| term.0 == state).or(terms.first()).map(|term| term.1)
        };
        let sum: f64 = self
            .uses
            .iter()
            .map(|used| Some(weight(used.state)? * used.value?))
            .sum::<Option<_>>()?;
        let Some(state) = self.state else {
            return Some(is_close(self.value?, recurrence.answer(sum)));
        };
        // A term that is outside and was skipped counts as part of the constant.
        let varies = |term: &&(State, f64)| {
            recurrence.is_inside(term.0.place) || self.uses.iter().any(|used| used.state == term.0)
        };
        let varying: f64 = terms
            .iter()
            .filter(varies)
            .map(|&(state, weight)| Some(weight * recurrence.value(state)?))
            .sum::<Option<_>>()?;
        Some(is_close(self.value? + varying, sum + recurrence.value(state)?))
    }
}
