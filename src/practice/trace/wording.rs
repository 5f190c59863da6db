//! Puts a claim into words.

use super::claim::{Claim, Fact};
use super::replay::value::number_text;
use crate::practice::recurrence::{Recurrence, State};
use crate::text::message::say;
use crate::text::phrases::listed;

impl Fact {
    fn name(&self) -> String {
        self.name.clone().unwrap_or_else(|| say!(claim.unnamed))
    }

    fn value(&self) -> String {
        self.value.clone().unwrap_or_else(|| say!(claim.absent))
    }
}

impl Claim {
    /// `recurrence` is the reading's, and names its states.
    pub(super) fn sentence(&self, recurrence: &dyn Recurrence) -> String {
        let name_of = |state: &State| recurrence.name_of(*state);
        let wrote = |write: &Fact| (write.event.line, write.name(), write.value());
        match self {
            Self::Threw { event, error } => say!(claim.threw, line = event.line, error),
            Self::SharedRows { write, rows: [one, other] } => {
                say!(claim.shared_rows, one, other, line = write.event.line)
            }
            Self::NotANumber { write } => {
                let (line, name, value) = wrote(write);
                say!(claim.not_a_number, is_call = write.is_call, line, name, value)
            }
            Self::PastTheEnd { cell, length, made } => {
                let line = made.map_or(0, |made| made.line);
                say!(claim.past_the_end, name = cell.name(), length, is_made = made.is_some(), line)
            }
            Self::JoinedText { write, text } => {
                let (line, name, value) = wrote(write);
                say!(
                    claim.joined_text,
                    line,
                    name,
                    value,
                    source = text.name(),
                    text = text.value()
                )
            }
            &Self::Wrapped { event, bits, exact, result } => {
                say!(
                    claim.wrapped,
                    line = event.line,
                    bits,
                    exact = number_text(exact),
                    result = number_text(result)
                )
            }
            &Self::Floored { event, exact, result } => {
                say!(
                    claim.floored,
                    line = event.line,
                    exact = number_text(exact),
                    result = number_text(result)
                )
            }
            Self::StoredBy { call, owner, store } => {
                say!(
                    claim.stored_by,
                    call = call.name(),
                    value = call.value(),
                    owner,
                    line = store.event.line
                )
            }
            Self::StoredOther { call, store } => {
                say!(
                    claim.stored_other,
                    call = call.name(),
                    value = call.value(),
                    stored = store.value(),
                    line = store.event.line
                )
            }
            Self::Outlives { variable } => {
                say!(claim.outlives, name = variable.name(), line = variable.event.line)
            }
            Self::FixedCondition { event, names, passes } => {
                say!(
                    claim.fixed_condition,
                    line = event.line,
                    names = listed(names.iter().cloned()),
                    passes
                )
            }
            Self::Looped { event, passes, exit: None } => {
                say!(claim.looped, line = event.line, passes)
            }
            Self::Looped { event, passes, exit: Some(exit) } => {
                say!(claim.left_loop, line = event.line, passes, exit = exit.line)
            }
            Self::Tested { event, outcome, variables } => {
                let values = listed(
                    variables.iter().map(|fact| format!("{} = {}", fact.name(), fact.value())),
                );
                say!(
                    claim.tested,
                    line = event.line,
                    outcome,
                    has_values = !values.is_empty(),
                    values
                )
            }
            Self::Wrote { write } => {
                let (line, name, value) = wrote(write);
                say!(claim.wrote, is_call = write.is_call, line, name, value)
            }
            Self::KeysDiffer { call, cells: [one, other] } => say!(
                claim.keys_differ,
                call = call.name(),
                one = one.name(),
                line = one.event.line,
                other = other.name(),
                other_line = other.event.line
            ),
            Self::NeverSet { cell, made } => {
                say!(claim.never_set, line = cell.event.line, name = cell.name(), made = made.line)
            }
            Self::Constant { call } => {
                say!(claim.constant, line = call.event.line, value = call.value())
            }
            Self::Aliased { write, other, is_shallow } => {
                say!(claim.aliased, line = write.event.line, name = write.name(), other, is_shallow)
            }
            Self::DecidedBy { event, .. } => say!(claim.decided_by, line = event.line),
            Self::AddedTo { held, .. } => say!(
                claim.added_to,
                line = held.event.line,
                name = held.name(),
                value = held.value()
            ),
            Self::Replaced { write, old, .. } => say!(
                claim.replaced,
                line = write.event.line,
                name = write.name(),
                old = number_text(*old)
            ),
            Self::Rebound { write } => {
                say!(claim.rebound, line = write.event.line, name = write.name())
            }
            Self::HandedOver { event, name, other } => {
                say!(claim.handed_over, line = event.line, name, other)
            }
            Self::NotReached { line, .. } => say!(claim.not_reached, line),
            Self::Added { call, amount, state, expected } => say!(
                claim.added,
                call = call.name(),
                amount = number_text(*amount),
                state = name_of(state),
                expected = number_text(*expected)
            ),
            Self::Misread { fact, state, expected, is_in_place } => {
                let (line, name, value) = wrote(fact);
                say!(
                    claim.misread,
                    line,
                    name,
                    value,
                    state = name_of(state),
                    expected = number_text(*expected),
                    is_in_place
                )
            }
            Self::Wrong { fact: Fact { value: None, .. }, state: Some(state), expected } => say!(
                claim.nothing_stored,
                state = name_of(state),
                expected = number_text(*expected)
            ),
            Self::Wrong { fact, state: Some(state), expected } => {
                say!(
                    claim.wrong,
                    is_call = fact.is_call,
                    name = fact.name(),
                    value = fact.value(),
                    state = name_of(state),
                    expected = number_text(*expected)
                )
            }
            Self::Wrong { fact, state: None, expected } => {
                say!(claim.wrong_answer, value = fact.value(), expected = number_text(*expected))
            }
            Self::Stray { used, state, user: Some(user), is_repeat } => {
                let (line, name, relation) = (used.event.line, used.name(), recurrence.relation());
                say!(
                    claim.stray,
                    is_call = used.is_call,
                    line,
                    name,
                    state = name_of(state),
                    user = name_of(user),
                    is_repeat,
                    relation
                )
            }
            Self::Stray { used, state, user: None, is_repeat } => {
                say!(
                    claim.stray_result,
                    is_call = used.is_call,
                    line = used.event.line,
                    name = used.name(),
                    state = name_of(state),
                    is_repeat
                )
            }
            Self::Overran { call, state, next } => {
                say!(claim.overran, call = call.name(), state = name_of(state), next = next.name())
            }
            Self::RunningSum { sum, state, expected } => say!(
                claim.running_sum,
                relation = recurrence.relation(),
                name = sum.name(),
                value = sum.value(),
                state = name_of(state),
                expected = number_text(*expected)
            ),
            Self::Missing { state } => say!(claim.missing, state = name_of(state)),
            Self::LacksOffset { event, offset, .. } => {
                let offset = &offset.map(|by| by.to_string())[..recurrence.extents().len()];
                say!(claim.lacks_offset, line = event.line, offset = offset.join(", "))
            }
            Self::MovesWanted { made, moves } => say!(claim.moves_wanted, made, moves),
        }
    }
}
