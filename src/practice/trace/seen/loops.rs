//! A loop that cannot end.

use crate::practice::trace::claim::{Claim, Event, Fault};
use crate::practice::trace::replay::history::{At, History, Scope, ScopeKind};

/// The names in a loop's condition, if it compares plain variables and nothing else. The trace alone cannot
/// give them, since a `for` header's update is in the same step.
fn names_in_condition(header: &str) -> Option<Vec<&str>> {
    let condition = match header.split_once("while") {
        Some((_, rest)) => rest.split(['{', ':']).next()?,
        None => header.split_once("for")?.1.split(';').nth(1)?,
    };
    let words = condition.split(|next: char| !next.is_alphanumeric() && !"_.[".contains(next));
    let is_name = |word: &&str| {
        word.starts_with(|first: char| !first.is_ascii_digit())
            && !["and", "or", "not"].contains(word)
    };
    Some(words.filter(is_name).collect()).filter(|names: &Vec<_>| !names.is_empty())
}

/// A loop that was still going when the run ended, and whose condition read the same numbers each time.
pub(super) fn fixed_condition(history: &History, source: &str) -> Option<Fault> {
    let is_unfinished = |scope: &&Scope| scope.kind == ScopeKind::Loop && scope.span.end == At::MAX;
    history.scopes.iter().filter(is_unfinished).find_map(|scope| {
        let [first, second, .., last] = scope.children[..] else { return None };
        let names = names_in_condition(source.lines().nth(scope.line.checked_sub(1)? as usize)?)?;
        // Once the header has run, and so has updated its counter.
        let value = |pass: usize, name: &str| {
            let body =
                history.statements.get(history.statements_in(&history.scopes[pass].span).start + 1);
            let variables =
                history.variables_at(scope.call, body.map_or(history.last_event(), |body| body.at));
            variables
                .into_iter()
                .find(|(held, _)| ***held == *name)
                .and_then(|(_, write)| history.number(write))
        };
        let is_fixed = |name: &&str| {
            value(first, name).is_some()
                && [second, last].iter().all(|&pass| value(pass, name) == value(first, name))
        };
        names.iter().all(is_fixed).then(|| {
            let (event, names) = (
                Event { at: scope.span.start, line: scope.line },
                names.iter().map(|&name| name.into()).collect(),
            );
            Fault::on(
                event,
                vec![Claim::FixedCondition { event, names, passes: scope.children.len() }],
            )
        })
    })
}
