//! Why a state is wrong although it used just the right terms: the first step of its sum that does not add up.

use super::derivation::{Derivation, Deriver, Link, Part, reads_itself};
use super::search::Search;
use super::study::Structure;
use super::worked::{Home, Use, Worked};
use crate::practice::recurrence::State;
use crate::practice::trace::claim::{Claim, Fact, Fault};
use crate::practice::trace::replay::history::{Holder, Read, WriteId};
use crate::practice::trace::replay::value::is_close;

impl Search<'_> {
    pub(super) fn wrong_amount(&self, wrong: &Worked) -> Option<Fault> {
        let (history, recurrence, last) = (self.history(), self.recurrence(), wrong.write?);
        let is_state = |read: &Read| {
            match self.structure {
            Structure::Calls(roles) => read.write.is_some_and(|write| matches!(history.writes[write].holder, Holder::Result(call) if history.calls[call].name == roles.function)),
            Structure::Cells(_) => self.tables().is_some_and(|tables| tables.is_state(read)),
        }
        };
        let since = history.scopes[wrong.scope].span.start;
        let deriver = Deriver::new(history, since, &is_state);
        let deriver =
            self.tables().map_or(deriver, |it| it.fitted(deriver, wrong.state, &self.study.layers));
        let terms = wrong.terms(recurrence);
        let weight = terms.first()?.1;
        let scaled =
            |sum: f64| if wrong.state.is_some() { sum * weight } else { recurrence.answer(sum) };
        // A link whose term has another weight than the first counts for that much more or less.
        let share_of = |link: &Link| {
            let is_its = |used: &&Use| match used.home {
                Home::Call(call) => link.read.write == history.calls[call].result,
                _ => used.at == link.read.at,
            };
            let term = wrong
                .uses
                .iter()
                .find(is_its)
                .and_then(|used| terms.iter().find(|term| term.0 == used.state));
            term.filter(|term| term.1 != weight).map_or(1.0, |term| term.1 / weight)
        };
        // Terms that are outside may be added as constants, one at a time.
        let is_constant = |term: &&(State, f64)| {
            !recurrence.is_inside(term.0.place)
                && wrong.uses.iter().all(|used| used.state != term.0)
        };
        let constants: Vec<_> = terms
            .iter()
            .filter(is_constant)
            .filter_map(|term| recurrence.value(term.0))
            .filter(|&it| it != 0.0)
            .collect();
        // A sum may be scaled term by term, or once at the end. A variable may also just hold a term.
        let adds_up = |value: f64, [plain, shares]: [f64; 2]| {
            let mut added =
                (0..=constants.len()).map(|count| constants[..count].iter().sum::<f64>());
            added
                .any(|more| is_close(value, plain + more) || is_close(value, scaled(shares + more)))
        };
        let sums_of = |write: WriteId, since| {
            let found = deriver.derive(write, since);
            [found.sum(), found.links.iter().map(|link| link.value * share_of(link)).sum()]
        };
        let sum_of = |write: WriteId, since| deriver.derive(write, since).sum();

        let Derivation { parts, links } = deriver.derive(last, since);
        let mut carries_terms = std::collections::BTreeMap::new();
        let is_wrong = |part: &&Part| {
            let is_sum = *carries_terms.entry(part.last).or_insert_with(|| {
                part.last == last
                    || deriver
                        .derive(part.last, part.since)
                        .links
                        .iter()
                        .any(|inner| links.iter().any(|link| link.read.at == inner.read.at))
            });
            let is_copy = part.last != last
                && (history.is_initial(part.write) || history.is_parameter(part.write));
            is_sum
                && !is_copy
                && history
                    .number(part.write)
                    .is_some_and(|value| !adds_up(value, sums_of(part.write, part.since)))
        };
        let found = parts.iter().find(is_wrong).copied();
        // A constant leaves no trail, so one that is missing, or is one too many, could be any line's.
        if !constants.is_empty()
            && found.is_none_or(|part| {
                history.number(part.write) > Some(sum_of(part.write, part.since))
            })
        {
            return Some(Fault { at: wrong.finished, line: None, claims: vec![self.wrong(wrong)] });
        }
        let Part { write, since, .. } = found.unwrap_or(Part { write: last, last, since });
        // A call that returns what it has just stored made its mistake there.
        let is_stored =
            |&it: &WriteId| history.container_of(it).is_some() && history.writes[it].at > since;
        let write = history.copied_from(write).filter(is_stored).unwrap_or(write);
        let (value, sum) = (history.number(write)?, sum_of(write, since));
        let mut claims = vec![self.wrong(wrong)];
        let mut blame = |blamed: WriteId, claim: Claim| {
            claims.push(claim);
            let losses = history
                .losses
                .iter()
                .filter(|loss| loss.statement == history.writes[blamed].statement);
            claims.extend(losses.take(1).map(|loss| history.lost(loss).1));
            Some(Fault::on(history.event_of(blamed), std::mem::take(&mut claims)))
        };

        let old = history.reads_of(write).iter().find(|read| {
            reads_itself(history, write, read) && links.iter().all(|link| link.read.at != read.at)
        });
        let old_value = old.and_then(|old| history.number(old.write?)).unwrap_or(0.0);
        let added = sums_of(write, history.writes[write].at);
        if let Some((old, held)) = old
            .and_then(|old| Some((old, old.write?)))
            .filter(|_| old_value != 0.0 && adds_up(value - old_value, added))
        {
            // This step is a sound addition, so what it added to is at fault.
            let is_earlier_sum = history.writes[held].at < since
                && (self
                    .study
                    .worked
                    .iter()
                    .any(|worked| worked.scope != wrong.scope && worked.write == Some(held))
                    || !deriver
                        .with_floor(0)
                        .derive(held, history.writes[held].at)
                        .links
                        .is_empty());
            let fact = match &old.cell {
                Some(cell) => history.cell_fact(cell, history.writes[write].statement, old.at),
                None => Fact {
                    event: history.start_of(history.writes[write].statement),
                    ..history.fact(held)
                },
            };
            return match is_earlier_sum {
                true => blame(write, Claim::AddedTo { held: fact, is_cell: old.cell.is_some() }),
                false => blame(held, Claim::Wrote { write: history.fact(held) }),
            };
        }
        let replaced = history.writes[write]
            .previous
            .filter(|&previous| old.is_none() && history.writes[previous].at >= since);
        if let Some(old) = replaced
            .and_then(|previous| history.number(previous))
            .filter(|&old| old != 0.0 && (value == 0.0 || adds_up(value, added)))
        {
            return blame(
                write,
                Claim::Replaced {
                    write: history.fact(write),
                    old,
                    is_cell: history.container_of(write).is_some(),
                },
            );
        }
        // A factor that was worked out elsewhere, such as a count of all paths.
        let ratio = scaled(1.0) - scaled(0.0);
        let (before, after) = if added[0] != 0.0 && old.is_some() {
            (added[0], value - old_value)
        } else {
            (sum, value)
        };
        let is_wrong_factor = |&source: &WriteId| {
            let is_set_apart = matches!(history.writes[source].holder, Holder::Variable(_))
                && !history.is_parameter(source)
                && !history.statement_of(source).is_header;
            history
                .number(source)
                .filter(|_| is_set_apart && sum_of(source, since) == 0.0)
                .is_some_and(|factor| {
                    let mut ratios = terms.iter().map(|term| term.1).chain([ratio]);
                    let is_right = ratios
                        .any(|ratio| is_close(factor, ratio) || is_close(1.0 / factor, ratio));
                    !is_right
                        && before != 0.0
                        && (is_close(after, before * factor) || is_close(after, before / factor))
                        && Some(source) != history.writes[write].previous
                })
        };
        // Or one that was taken from the input, from the wrong place.
        let is_wrong_weight = |&source: &WriteId| {
            let is_its_source = |it: WriteId| {
                history.container_of(it).is_some_and(|id| history.containers[&id].is_given)
                    && history.number(it) == history.number(source)
            };
            let is_weight = |number| terms.iter().any(|term| is_close(term.1, number));
            history.sources(source).any(is_its_source)
                && history.number(source).is_some_and(|it| it.fract() != 0.0 && !is_weight(it))
        };
        let blamed = history
            .sources(write)
            .find(|it| is_wrong_factor(it) || is_wrong_weight(it))
            .unwrap_or(write);
        blame(blamed, Claim::Wrote { write: history.fact(blamed) })
    }
}
