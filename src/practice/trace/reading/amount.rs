//! Why a state is wrong although it used just the right terms: the first step of its sum that does not add up.

use std::collections::BTreeMap;

use super::derivation::{Derivation, Deriver, Link, Part, reads_itself};
use super::search::Search;
use super::study::Structure;
use super::worked::{Home, Use, Worked};
use crate::practice::recurrence::State;
use crate::practice::trace::claim::{Claim, Fact, Fault};
use crate::practice::trace::replay::history::{At, Holder, Read, WriteId};
use crate::practice::trace::replay::value::is_close;

/// The sum that a wrong state should be.
struct Sum<'a> {
    search: &'a Search<'a>,
    wrong: &'a Worked,
    deriver: Deriver<'a>,
    /// There is at least one.
    terms: Vec<(State, f64)>,
    /// The values of the terms that are outside, which may be added as constants, one at a time.
    constants: Vec<f64>,
}

/// The values that went into a write, added up as they are, and each in units of the first term's weight.
#[derive(Clone, Copy)]
struct Total {
    plain: f64,
    weighted: f64,
}

impl Search<'_> {
    pub(super) fn wrong_amount(&self, wrong: &Worked) -> Option<Fault> {
        let (history, recurrence, last) = (self.history(), self.recurrence(), wrong.write?);
        let (is_state, since) =
            (|read: &Read| self.is_state(read), history.scopes[wrong.scope].span.start);
        let deriver = Deriver::new(history, since, &is_state);
        let deriver =
            self.tables().map_or(deriver, |it| it.fitted(deriver, wrong.state, &self.study.layers));
        let terms = Some(wrong.terms(recurrence)).filter(|terms| !terms.is_empty())?;
        let is_constant = |&state: &State| {
            !recurrence.is_inside(state.place) && wrong.uses.iter().all(|used| used.state != state)
        };
        let outside = terms.iter().map(|term| term.0).filter(is_constant);
        let constants =
            outside.filter_map(|state| recurrence.value(state)).filter(|&it| it != 0.0).collect();
        let sum = Sum { search: self, wrong, deriver, terms, constants };

        let derivation = deriver.derive(last, since);
        let found = sum.first_wrong_part(&derivation, last);
        let mut claims = vec![self.wrong(wrong)];
        // A constant leaves no trail, so one that is missing, or is one too many, could be any line's.
        let is_over =
            |part: Part| history.number(part.write) > Some(sum.total(part.write, part.since).plain);
        if !sum.constants.is_empty() && found.is_none_or(is_over) {
            return Some(Fault { at: wrong.finished, line: None, claims });
        }
        let Part { write, since, .. } = found.unwrap_or(Part { write: last, last, since });
        // A call that returns what it has just stored made its mistake there.
        let is_stored =
            |&it: &WriteId| history.container_of(it).is_some() && history.writes[it].at > since;
        let write = history.copied_from(write).filter(is_stored).unwrap_or(write);
        let (blamed, claim) = sum.blame(write, since, &derivation.links)?;
        claims.push(claim);
        let loss =
            history.losses.iter().find(|it| it.statement == history.writes[blamed].statement);
        claims.extend(loss.map(|loss| history.lost(loss).1));
        Some(Fault::on(history.event_of(blamed), claims))
    }

    fn is_state(&self, read: &Read) -> bool {
        let (history, Structure::Calls(roles)) = (self.history(), self.structure) else {
            return self.tables().is_some_and(|tables| tables.is_state(read));
        };
        let holder = read.write.map(|write| &history.writes[write].holder);
        matches!(holder, Some(&Holder::Result(call)) if history.calls[call].name == roles.function)
    }
}

impl Sum<'_> {
    fn scaled(&self, sum: f64) -> f64 {
        match self.wrong.state {
            Some(_) => sum * self.terms[0].1,
            None => self.search.recurrence().answer(sum),
        }
    }

    fn total(&self, write: WriteId, since: At) -> Total {
        let relative_weight = |link: &Link| {
            let is_its = |used: &&Use| match used.home {
                Home::Call(call) => link.read.write == self.search.history().calls[call].result,
                _ => used.at == link.read.at,
            };
            let used = self.wrong.uses.iter().find(is_its);
            let term = used.and_then(|used| self.terms.iter().find(|term| term.0 == used.state));
            term.filter(|term| term.1 != self.terms[0].1)
                .map_or(1.0, |term| term.1 / self.terms[0].1)
        };
        let found = self.deriver.derive(write, since);
        let weighted = found.links.iter().map(|link| link.value * relative_weight(link)).sum();
        Total { plain: found.sum(), weighted }
    }

    /// A sum may be scaled term by term, or once at the end. A variable may also just hold a term.
    fn adds_up(&self, value: f64, Total { plain, weighted }: Total) -> bool {
        (0..=self.constants.len()).map(|count| self.constants[..count].iter().sum::<f64>()).any(
            |more| is_close(value, plain + more) || is_close(value, self.scaled(weighted + more)),
        )
    }

    fn first_wrong_part(
        &self,
        Derivation { parts, links }: &Derivation,
        last: WriteId,
    ) -> Option<Part> {
        let (history, mut carries_terms) = (self.search.history(), BTreeMap::new());
        parts.iter().copied().find(|part| {
            let is_term = |inner: &Link| links.iter().any(|link| link.read.at == inner.read.at);
            let is_sum = *carries_terms.entry(part.last).or_insert_with(|| {
                part.last == last
                    || self.deriver.derive(part.last, part.since).links.iter().any(is_term)
            });
            let is_copy = part.last != last
                && (history.is_initial(part.write) || history.is_parameter(part.write));
            let is_wrong = |value| !self.adds_up(value, self.total(part.write, part.since));
            is_sum && !is_copy && history.number(part.write).is_some_and(is_wrong)
        })
    }

    /// Which write is at fault, given that `write` does not add up, and what it did.
    fn blame(&self, write: WriteId, since: At, links: &[Link]) -> Option<(WriteId, Claim)> {
        let history = self.search.history();
        let (value, added) = (history.number(write)?, self.total(write, history.writes[write].at));
        let old = history.reads_of(write).iter().find(|read| {
            reads_itself(history, write, read) && links.iter().all(|link| link.read.at != read.at)
        });
        let old_value = old.and_then(|old| history.number(old.write?)).unwrap_or(0.0);
        if old_value != 0.0 && self.adds_up(value - old_value, added) {
            return self.blame_start(write, old?, since);
        }
        let previous = history.writes[write].previous;
        let replaced = previous.filter(|&it| old.is_none() && history.writes[it].at >= since);
        if let Some(old) = replaced.and_then(|it| history.number(it)).filter(|&old| old != 0.0)
            && (value == 0.0 || self.adds_up(value, added))
        {
            let is_cell = history.container_of(write).is_some();
            return Some((write, Claim::Replaced { write: history.fact(write), old, is_cell }));
        }
        let change = match old {
            Some(_) if added.plain != 0.0 => [added.plain, value - old_value],
            _ => [self.total(write, since).plain, value],
        };
        let is_cause = |&source: &WriteId| {
            (Some(source) != previous && self.is_wrong_factor(source, since, change))
                || self.is_wrong_weight(source)
        };
        let blamed = history.sources(write).find(is_cause).unwrap_or(write);
        Some((blamed, Claim::Wrote { write: history.fact(blamed) }))
    }

    /// `write` is a sound addition, so the fault is in what it added to, which `old` read.
    fn blame_start(&self, write: WriteId, old: &Read, since: At) -> Option<(WriteId, Claim)> {
        let (history, held) = (self.search.history(), old.write?);
        let is_held =
            |worked: &Worked| worked.scope != self.wrong.scope && worked.write == Some(held);
        let is_earlier_sum = history.writes[held].at < since
            && (self.search.study.worked.iter().any(is_held)
                || !self
                    .deriver
                    .with_floor(0)
                    .derive(held, history.writes[held].at)
                    .links
                    .is_empty());
        if !is_earlier_sum {
            return Some((held, Claim::Wrote { write: history.fact(held) }));
        }
        let statement = history.writes[write].statement;
        let held = match &old.cell {
            Some(cell) => history.cell_fact(cell, statement, old.at),
            None => Fact { event: history.start_of(statement), ..history.fact(held) },
        };
        Some((write, Claim::AddedTo { held, is_cell: old.cell.is_some() }))
    }

    /// A variable that was worked out elsewhere, such as a count of all paths, and that turned `before` into `after`.
    fn is_wrong_factor(&self, source: WriteId, since: At, [before, after]: [f64; 2]) -> bool {
        let history = self.search.history();
        let is_set_apart = matches!(history.writes[source].holder, Holder::Variable(_))
            && !history.is_parameter(source)
            && !history.statement_of(source).is_header
            && self.total(source, since).plain == 0.0;
        history.number(source).filter(|_| is_set_apart && before != 0.0).is_some_and(|factor| {
            let mut ratios =
                self.terms.iter().map(|term| term.1).chain([self.scaled(1.0) - self.scaled(0.0)]);
            !ratios.any(|ratio| is_close(factor, ratio) || is_close(1.0 / factor, ratio))
                && (is_close(after, before * factor) || is_close(after, before / factor))
        })
    }

    /// A chance that was taken from the input, from the wrong place.
    fn is_wrong_weight(&self, source: WriteId) -> bool {
        let history = self.search.history();
        let is_its_source = |it: WriteId| {
            history.container_of(it).is_some_and(|id| history.containers[&id].is_given)
                && history.number(it) == history.number(source)
        };
        let is_weight = |number| self.terms.iter().any(|term| is_close(term.1, number));
        history.sources(source).any(is_its_source)
            && history.number(source).is_some_and(|it| it.fract() != 0.0 && !is_weight(it))
    }
}
