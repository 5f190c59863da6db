//! Faults in how loops go from one move to the next: how many they make, and which grid each one reads.

use super::cells::Flow;
use super::derivation::is_update;
use super::layout::Grid;
use super::search::Search;
use super::worked::{Home, Use, Worked};
use crate::practice::trace::claim::{Claim, Event, Fault};
use crate::practice::trace::replay::history::{Holder, StatementId, Write, WriteId};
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
        let moves =
            recurrence.moves().filter(|_| wrong.state.is_none() && self.has_wrong_count())?;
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
        // A place that is outside was let in by some move, though this may be a copy of that move's grid.
        let is_there = |flow: &&Flow| {
            !history.is_initial(flow.write)
                && tables.locate(&flow.to).is_some_and(|(_, place)| place == used.state.place)
        };
        if !recurrence.is_inside(used.state.place)
            && let Some(flow) =
                tables.flows.all.iter().take_while(|it| it.write <= write).find(is_there)
        {
            return self.let_through(history.writes[flow.write].statement, claims);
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
        // By the time of the answer, the hand-over has worked for every move.
        if !is_changed
            && user.state.is_some()
            && let Some((event, claim)) = self.hand_over(used, tables.locate(cell)?.0)
        {
            claims.push(claim);
            return Some(Fault { at: used.at, ..Fault::on(event, claims) });
        }
        if !is_changed || is_in_place || is_by_move {
            return Some(Fault {
                at: used.at,
                ..Fault::on(history.start_of(self.chooser(used)), claims)
            });
        }
        claims.push(Claim::Wrote { write: history.fact(write) });
        Some(Fault { at: used.at, ..Fault::on(history.event_of(write), claims) })
    }

    /// The statement that chose the table which a use reads. A loop over a row is given that row by another.
    fn chooser(&self, used: &Use) -> StatementId {
        let history = self.history();
        let reader = &history.statements[used.reader];
        let is_row = |&write: &WriteId| {
            history.writes[write].value.container().is_some()
                && history.statement_of(write).is_header
        };
        let row = reader
            .reads
            .iter()
            .filter(|read| read.cell.is_none())
            .filter_map(|read| read.write)
            .find(is_row);
        row.filter(|_| reader.is_header).map_or(used.reader, |row| history.writes[row].statement)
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
        // A move that adds to the last move's sums lacks a new table, and no hand-over would mend that.
        let start = history.scopes[wrong.scope].span.start;
        let is_in_grid = |&it: &WriteId| {
            history
                .cell_of(it)
                .and_then(|cell| tables.locate(&cell))
                .is_some_and(|it| it.0 == target)
        };
        let mut writes = history.writes_in(&(start..at + 1)).filter(is_in_grid).peekable();
        let opening = history.writes[*writes.peek()?].statement;
        let adding =
            writes.find(|&it| history.writes[it].statement == opening && is_update(history, it));
        let is_handed_over = history.writes[write].at < start && wrong.state?.moves > 1;
        let blamed = adding.filter(|_| is_handed_over).unwrap_or(write);
        (source == target && source.layer.is_none())
            .then(|| Fault { at, ..Fault::on(history.event_of(blamed), claims) })
    }

    /// The statement that should have made the last move's grid the one that this move reads: between the two
    /// moves, it set one of them from the other.
    fn hand_over(&self, used: &Use, read: Grid) -> Option<(Event, Claim)> {
        let (history, last) = (self.history(), self.study.layers.get(used.state.moves as usize)?);
        let grids =
            [read.container, last.grid.filter(|it| it.container != read.container)?.container];
        history.writes_in(&(last.filled + 1..used.at)).find_map(|write| {
            let Write { at, previous, statement, .. } = history.writes[write];
            let target = match history.cell_of(write) {
                Some(cell) => history.homes(&cell).last()?.container,
                None => history.writes[previous?].value.container()?,
            };
            let source = grids[1 - grids.iter().position(|&grid| grid == target)?];
            let holds = |write: &WriteId, id| history.writes[*write].value.container() == Some(id);
            let call = history.scopes[history.statements[statement].scope].call;
            let variables = history.variables_at(call, history.statements[statement].at);
            let name = variables.iter().find(|(_, write)| holds(write, target))?.0.to_string();
            let other = history.name_of(history.sources(write).find(|it| holds(it, source))?)?;
            let event = Event { at, ..history.start_of(statement) };
            let is_in_move = history.scopes[history.statements[statement].scope].depth
                >= history.scopes[history.statements[used.site].scope].depth;
            (!is_in_move).then_some((event, Claim::HandedOver { event, name, other }))
        })
    }
}
