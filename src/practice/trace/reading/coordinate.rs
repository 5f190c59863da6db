//! Which line worked out the wrong coordinate of a use that is no term.

use super::search::Search;
use super::study::Structure;
use super::worked::{Home, Use, Worked};
use crate::practice::recurrence::Place;
use crate::practice::trace::replay::history::{At, ScopeKind, Size, StatementId, WriteId};

pub(super) enum Blame {
    /// Its own indexes are wrong.
    Statement(StatementId),
    Write(WriteId),
    /// Two lines could be at fault.
    Unclear,
}

impl Search<'_> {
    /// The two ends of a use as indexes: the one that a jump has moved, and the one that it started from.
    fn ends(&self, user: &Worked, used: &Use) -> [[Place; 2]; 2] {
        let padding =
            if let Structure::Cells(layout) = self.structure { layout.padding } else { 0 };
        let [user, used] = [user.state.unwrap_or_default(), used.state]
            .map(|state| state.place.map(|at| at + padding));
        [[used, user], [user, used]]
    }

    /// A use has two ends: where the loops or the call have got to, and where a jump leads from there.
    pub(super) fn wrong_coordinate(
        &self,
        strays: &[(Self, &Worked, &Use)],
        user: &Worked,
        used: &Use,
    ) -> Blame {
        let (history, axes) = (self.history(), self.recurrence().extents().len());
        let all_strays = |holds: &dyn Fn(&Self, &Worked, &Use) -> bool| {
            strays.iter().all(|(search, user, used)| holds(search, user, used))
        };
        // No jump leads nowhere, so the site has one end's indexes on both sides.
        if axes == 2
            && all_strays(&|_, user, used| {
                user.state.is_some_and(|it| it.place == used.state.place)
            })
        {
            return Blame::Statement(used.site);
        }
        // Which of the site's fresh variables carries each coordinate, of whichever end the jump moves.
        let carriers_of = |side: usize| -> Vec<Option<usize>> {
            let carries = |nth: usize, axis: usize| {
                all_strays(&|search, user, used| {
                    let variable = search.fresh_variables(used.site).get(nth).copied();
                    variable.and_then(|write| search.history().number(write))
                        == Some(search.ends(user, used)[side][0][axis] as f64)
                })
            };
            let fresh = self.fresh_variables(used.site).len();
            let mut taken = 0;
            (0..axes)
                .map(|axis| {
                    (taken..fresh).find(|&nth| carries(nth, axis)).inspect(|nth| taken = nth + 1)
                })
                .collect()
        };
        let depth =
            |statement: StatementId| history.scopes[history.statements[statement].scope].depth;
        // Of a sum that is built in a variable, the state being worked out is the fixed end.
        let gathers =
            user.write.filter(|&write| depth(history.writes[write].statement) < depth(used.site));
        let starts_right = |side: usize| {
            all_strays(&|search, user, used| {
                search.starts_from_loops(used, search.ends(user, used)[side][1])
            })
        };
        let count = |side: usize| (carriers_of(side).iter().flatten().count(), starts_right(side));
        let side = usize::from(gathers.is_none() && count(1) > count(0));
        if !starts_right(side) {
            return gathers.map_or(Blame::Statement(used.reader), Blame::Write);
        }
        // One variable that stands for both coordinates may well be right for one of them.
        let is_diagonal = all_strays(&|search, user, used| {
            let [row, column] = search.ends(user, used)[side][0];
            axes == 2 && row == column
        });
        let carriers = carriers_of(side);
        if is_diagonal && carriers.contains(&None) {
            return Blame::Statement(used.site);
        }
        let is_sound = |axis: usize| {
            all_strays(&|search, user, used| {
                user.terms(search.recurrence())
                    .iter()
                    .any(|term| term.0.place[axis] == used.state.place[axis])
            })
        };
        let unsound: Vec<_> = (0..axes).filter(|&axis| !is_sound(axis)).collect();
        let suspects = if unsound.is_empty() { (0..axes).collect() } else { unsound };
        let fresh = self.fresh_variables(used.site);
        let Some(writes) = suspects
            .iter()
            .map(|&axis| carriers[axis].map(|nth| fresh[nth]))
            .collect::<Option<Vec<_>>>()
        else {
            return Blame::Statement(used.site);
        };
        match writes[..] {
            [.., last]
                if writes.iter().all(|&write| history.line_of(write) == history.line_of(last)) =>
            {
                Blame::Write(last)
            }
            _ => self.misplaced_offset(&writes).map_or(Blame::Unclear, Blame::Write),
        }
    }

    /// Of two coordinates that both took the same offset, the one that took the other's.
    fn misplaced_offset(&self, writes: &[WriteId]) -> Option<WriteId> {
        let history = self.history();
        let offset = |write: WriteId| {
            history
                .reads_of(write)
                .iter()
                .rfind(|read| {
                    read.cell.is_some()
                        && read.write.is_some_and(|write| history.number(write).is_some())
                })?
                .cell
                .as_ref()
        };
        let &[first, second] = writes else { return None };
        let shared = offset(first).filter(|&cell| Some(cell) == offset(second))?;
        // The first offset is the first of a pair, or is in the first of two lists that were made together.
        let size = |id| history.containers.get(&id).and_then(|container| container.size(At::MAX));
        let is_first = match size(shared.container)? {
            Size::List(2) => shared.key.index() == Some(0),
            own_size => size(shared.container + 1) == Some(own_size),
        };
        Some(if is_first { second } else { first })
    }

    /// Whether the end that no jump moved is where the loops around the site have got to. A call's always is.
    fn starts_from_loops(&self, used: &Use, place: Place) -> bool {
        let history = self.history();
        let mut passes: Vec<_> = history
            .around(history.statements[used.site].scope)
            .filter(|&scope| history.scopes[scope].kind == ScopeKind::Pass)
            .collect();
        passes.reverse();
        let Some(start) = passes.first().map(|&pass| history.scopes[pass].span.start) else {
            return true;
        };
        let call = history.scopes[history.statements[used.site].scope].call;
        let mut variables: Vec<_> = history
            .variables_at(call, used.at)
            .into_iter()
            .map(|(_, write)| write)
            .filter(|&write| history.writes[write].at >= start)
            .collect();
        variables.sort_unstable();
        let mut numbers =
            variables.into_iter().flat_map(|write| history.writes[write].value.numbers());
        let wanted = &place[..self.recurrence().extents().len()];
        matches!(used.home, Home::Call(_))
            || wanted.iter().all(|&at| numbers.any(|number| number == at as f64))
    }
}
