//! Faults in how loops go from one move to the next: how many they make, and which grid each one reads.

use super::layout::Grid;
use super::search::Search;
use super::worked::{Home, Use, Worked};
use crate::practice::trace::claim::{Claim, Fault};
use crate::practice::trace::replay::history::{Holder, WriteId};
use crate::practice::trace::replay::value::{Key, is_close};

impl Search<'_> {
    /// Whether loops finished, and made another number of moves than the input asks for.
    pub(super) fn has_wrong_count(&self) -> bool {
        let made = self
            .study
            .layers
            .len()
            .checked_sub(1)
            .filter(|_| self.history().entry().result.is_some());
        made.zip(self.recurrence().moves()).is_some_and(|(made, moves)| made as i64 != moves)
    }

    /// Every layer is right, but there are too many or too few.
    pub(super) fn miscounted(&self, wrong: &Worked) -> Option<Fault> {
        let (tables, recurrence, history) = (self.tables()?, self.recurrence(), self.history());
        let moves = recurrence.moves().filter(|&moves| {
            wrong.state.is_none() && moves + 1 != self.study.layers.len() as i64
        })?;
        let sum = wrong.uses.iter().filter_map(|used| used.value).sum();
        let (event, looped) = history.looped(tables.flows.outer_loop);
        let claims = vec![
            Claim::MovesWanted { made: self.study.layers.len() - 1, moves: moves as usize },
            looped,
        ];
        let at = history.scopes[tables.flows.outer_loop].span.end.min(wrong.finished) - 1;
        (recurrence.results().is_empty()
            || !is_close(recurrence.answer(sum), wrong.expected(recurrence)?))
        .then_some(Fault { at, ..Fault::on(event, claims) })
    }

    /// A variable that a move reads or fills is given another grid while the move is under way.
    pub(super) fn rebound(&self, wrong: &Worked) -> Option<Fault> {
        let (tables, history) = (self.tables()?, self.history());
        let flows = tables.flows.during(history, wrong.scope);
        let first = flows.first().filter(|_| wrong.state.is_some_and(|state| state.moves > 0))?;
        let line = history.line_of(first.write);
        let is_grid = |id| {
            flows
                .iter()
                .any(|flow| tables.locate(&flow.to).is_some_and(|(grid, _)| grid.container == id))
        };
        let reads = flows
            .iter()
            .filter(|flow| history.line_of(flow.write) == line)
            .flat_map(|flow| history.sources(flow.write));
        let is_rebinding = |&write: &WriteId| {
            let written = &history.writes[write];
            let is_change = written
                .previous
                .is_some_and(|previous| history.writes[previous].value != written.value);
            write > first.write
                && matches!(written.holder, Holder::Variable(_))
                && is_change
                && written.value.container().is_some_and(is_grid)
        };
        let write = reads.into_iter().find(is_rebinding)?;
        Some(Fault::on(
            history.event_of(write),
            vec![self.wrong(wrong), Claim::Rebound { write: history.fact(write) }],
        ))
    }

    /// A term is read from a cell that does not hold its value.
    pub(super) fn misread(&self, user: &Worked, used: &Use) -> Option<Fault> {
        let (history, tables, recurrence) = (self.history(), self.tables()?, self.recurrence());
        let Home::Cell(cell) = &used.home else { return None };
        let write = history.cell_at(cell.container, &cell.key, used.at)?;
        let layer = self
            .study
            .layers
            .iter()
            .find(|layer| layer.scope == user.scope && user.state.is_some());
        let has_moves = recurrence.moves().is_some();
        let is_in_place = has_moves
            && layer.is_some_and(|layer| layer.grid == tables.locate(cell).map(|(grid, _)| grid));
        let mut claims = vec![Claim::Misread {
            fact: self.fact_of(used),
            state: used.state,
            expected: recurrence.value(used.state)?,
            is_in_place,
        }];
        let is_flow = tables.flows.all.binary_search_by_key(&write, |flow| flow.write).is_ok();
        if !recurrence.is_inside(used.state.place) && is_flow {
            return self.let_through(history.writes[write].statement, claims);
        }
        // In one table for all states, any line may be the one that should have set it by now.
        if !has_moves && history.is_initial(write) {
            return Some(Fault { at: used.at, line: None, claims });
        }
        // It was right once its move was over, so anything but a move that has set it since is to blame.
        let filled = self.study.layers.get(used.state.moves as usize)?.filled;
        let is_changed = history.writes[write].at > filled
            || !recurrence.is_inside(used.state.place)
            || (used.state.moves == 0 && history.is_initial(write) && used.value != Some(0.0));
        let is_by_move = is_flow
            && !history.is_initial(write)
            && user.state.is_some()
            && history.writes[write].at > history.scopes[user.scope].span.start;
        if !is_changed || is_in_place || is_by_move {
            return Some(Fault { at: used.at, ..Fault::on(history.start_of(used.reader), claims) });
        }
        claims.push(Claim::Wrote { write: history.fact(write) });
        Some(Fault { at: used.at, ..Fault::on(history.event_of(write), claims) })
    }

    /// A move fills the grid that it reads, through a variable that was made a second name for it.
    pub(super) fn aliased(&self, wrong: &Worked) -> Option<Fault> {
        let (tables, history) = (self.tables()?, self.history());
        let flows = tables.flows.during(history, wrong.scope);
        let (first, target, source) = tables
            .first_move(flows)
            .filter(|_| wrong.state.is_some_and(|state| state.moves > 0))?;
        let at = history.writes[first].at;
        let first_row =
            |id| history.writes[history.cell_at(id, &Key::of_index(0), at)?].value.container();
        let is_same = |id| {
            id == source.container
                || (first_row(id).is_some() && first_row(id) == first_row(source.container))
        };
        let mut names =
            history.variables_at(history.scopes[history.statement_of(first).scope].call, at);
        names.retain(|&(_, write)| history.writes[write].value.container().is_some_and(is_same));
        names.sort_by_key(|&(_, write)| write);
        let [.., (other, held), (_, write)] = names[..] else { return None };
        let is_shallow = history.writes[held].value != history.writes[write].value;
        let claims = vec![
            self.wrong(wrong),
            Claim::Aliased { write: history.fact(write), other: other.to_string(), is_shallow },
        ];
        (source == target && source.layer.is_none())
            .then(|| Fault { at, ..Fault::on(history.event_of(write), claims) })
    }

    /// A move reads an old grid again, because the variable that held the new one was given the old.
    pub(super) fn discarded(&self, wrong: &Worked) -> Option<Fault> {
        let (tables, history) = (self.tables()?, self.history());
        let last = self.study.layers.get((wrong.state?.moves as usize).checked_sub(1)?)?;
        let flows = tables.flows.during(history, wrong.scope);
        let (first, target, source) = tables.first_move(flows)?;
        let holds = |write: WriteId, grid: Grid| {
            history.writes[write].value.container() == Some(grid.container)
        };
        let discards = |&write: &WriteId| {
            holds(write, source)
                && history.writes[write]
                    .previous
                    .zip(last.grid)
                    .is_some_and(|(previous, grid)| grid != source && holds(previous, grid))
        };
        let write = history
            .writes_in(&(last.filled..history.writes[first].at))
            .find(discards)
            .filter(|_| source != target)?;
        let is_source = |&read: &WriteId| holds(read, source);
        let other = history.name_of(history.sources(write).find(is_source)?)?;
        let claims = vec![
            self.wrong(wrong),
            Claim::Aliased { write: history.fact(write), other, is_shallow: false },
        ];
        Some(Fault::on(history.event_of(write), claims))
    }
}
