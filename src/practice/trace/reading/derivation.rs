//! Follows a value back, through variables and helpers, to the states that it was worked out from.

use std::collections::BTreeSet;

use crate::practice::trace::replay::history::{
    At, History, Holder, Read, ScopeId, Size, StatementId, WriteId,
};

/// A read of a state's value.
#[derive(Clone, Copy)]
pub(super) struct Link<'a> {
    pub(super) read: &'a Read,
    pub(super) value: f64,
    /// The statement that read it.
    pub(super) reader: StatementId,
    /// The statement that runs once for this link. It is not the reader if the read was hoisted out of a loop.
    pub(super) site: StatementId,
}

/// A write on the way from the links to the value.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) write: WriteId,
    /// The last write to the same holder, and the moment since which that holder has been building up.
    pub(super) last: WriteId,
    pub(super) since: At,
}

#[derive(Default)]
pub(super) struct Derivation<'a> {
    pub(super) links: Vec<Link<'a>>,
    pub(super) parts: Vec<Part>,
}

impl Derivation<'_> {
    pub(super) fn sum(&self) -> f64 {
        self.links.iter().map(|link| link.value).sum()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Deriver<'a> {
    pub(super) history: &'a History,
    /// Nothing up to this moment is followed.
    pub(super) floor: At,
    pub(super) is_state: &'a dyn Fn(&Read) -> bool,
    /// Whether what a cell held up to the floor is one of its own terms, as in a row that is updated in place.
    pub(super) is_in_place: bool,
    /// Whether two terms may be one state.
    pub(super) has_repeats: bool,
}

impl<'a> Deriver<'a> {
    pub(super) fn new(
        history: &'a History,
        floor: At,
        is_state: &'a dyn Fn(&Read) -> bool,
    ) -> Self {
        Self { history, floor, is_state, is_in_place: false, has_repeats: false }
    }

    pub(super) fn with_floor(self, floor: At) -> Self {
        Self { floor, ..self }
    }

    /// Every write to the holder since `since` counts, even one that was then overwritten, so that a term
    /// which was lost can be told from one which was never fetched.
    pub(super) fn derive(&self, write: WriteId, since: At) -> Derivation<'a> {
        let history = self.history;
        let depth =
            |statement: StatementId| history.scopes[history.statements[statement].scope].depth;
        let (mut found, mut seen_writes, mut seen_cells) =
            (Derivation::default(), BTreeSet::new(), BTreeSet::new());
        let mut waiting = vec![(write, since, None)];
        while let Some((last, since, outer_site)) = waiting.pop() {
            let is_current =
                |&version: &WriteId| version == last || history.writes[version].at >= since;
            for version in history.versions(last).take_while(is_current) {
                if !seen_writes.insert(version) {
                    continue;
                }
                found.parts.push(Part { write: version, last, since });
                let reader = history.writes[version].statement;
                let site =
                    outer_site.filter(|&outer| depth(outer) > depth(reader)).unwrap_or(reader);
                // What a whole new table was made from says nothing of one cell's terms.
                let is_opaque = last == write && history.is_initial(version);
                for read in history.reads_of(version).iter().filter(|_| !is_opaque) {
                    let Some((source, value)) = read.write.and_then(|source| {
                        Some((source, history.writes[source].value.as_result()?))
                    }) else {
                        continue;
                    };
                    let is_old = self.is_in_place
                        && history.writes[source].at < self.floor
                        && read.cell.is_some();
                    if reads_itself(history, version, read) && !is_old {
                        continue;
                    } else if (self.is_state)(read) {
                        // A pass may read an entry for its key, and again for its value.
                        if !is_key_of_entry(history, version, read, value)
                            && (seen_cells.insert((
                                history.statements[site].scope,
                                source,
                                read.cell.as_ref(),
                            )) || self.has_repeats)
                        {
                            found.links.push(Link { read, value, reader, site });
                        }
                    } else if history.writes[source].at > self.floor
                        && !seen_writes.contains(&source)
                    {
                        waiting.push((
                            source,
                            history.scopes[history.statements[reader].scope].span.start,
                            Some(site),
                        ));
                    }
                }
            }
        }
        found.links.sort_by_key(|link| link.read.at);
        found.parts.sort_by_key(|part| part.write);
        found
    }
}

/// Whether a write's statement reads what the write replaces, as `+=` does.
pub(super) fn reads_itself(history: &History, write: WriteId, read: &Read) -> bool {
    match &history.writes[write].holder {
        Holder::Cell(cell) => read.cell.as_ref() == Some(cell),
        _ => read.write.is_some() && read.write == history.writes[write].previous,
    }
}

/// A header that takes an entry of a map sets the key's variables, and then perhaps one for the value.
fn is_key_of_entry(history: &History, write: WriteId, read: &Read, value: f64) -> bool {
    let statement = history.statement_of(write);
    if !statement.is_header || !matches!(history.writes[write].holder, Holder::Variable(_)) {
        return false;
    }
    let key = read
        .cell
        .iter()
        .filter(|cell| history.containers[&cell.container].size(read.at) == Some(Size::Map))
        .flat_map(|cell| &cell.key.numbers);
    let set: Vec<_> = (history.writes_in(&(read.at..At::MAX)))
        .take_while(|&other| history.writes[other].statement == history.writes[write].statement)
        .collect();
    let count = key.clone().count();
    let starts_with_key = set.len() >= count
        && key
            .zip(&set)
            .all(|(&number, &variable)| history.number(variable) == Some(number as f64));
    history.number(write) != Some(value) || (starts_with_key && set[..count].contains(&write))
}

pub(super) fn is_update(history: &History, write: WriteId) -> bool {
    history.reads_of(write).iter().any(|read| reads_itself(history, write, read))
}

/// The variable that a write in a loop takes its value from, if that loop updates it from cells and never
/// starts it afresh.
pub(super) fn carried_into(
    history: &History,
    outer_loop: ScopeId,
    write: WriteId,
) -> Option<WriteId> {
    /// Enough of a variable's last versions to tell a sum from a counter.
    const RECENT: usize = 40;
    let span = &history.scopes[outer_loop].span;
    let is_carried = |&source: &WriteId| {
        let holder = &history.writes[source].holder;
        let calls = [&history.calls[history.scopes[outer_loop].call], &history.calls[0]];
        let last = calls
            .iter()
            .flat_map(|call| &call.variables)
            .find(|&&last| history.writes[last].holder == *holder);
        let last = last.and_then(|&last| history.version_at(last, span.end.saturating_sub(1)));
        let versions = last.into_iter().flat_map(|last| history.versions(last));
        let inside: Vec<_> =
            versions.take_while(|&it| history.writes[it].at >= span.start).take(RECENT).collect();
        matches!(holder, Holder::Variable(_))
            && inside
                .iter()
                .all(|&it| is_update(history, it) && !history.statement_of(it).is_header)
            && inside.iter().any(|&it| history.reads_of(it).iter().any(|read| read.cell.is_some()))
    };
    let is_local = |&source: &WriteId| {
        matches!(history.writes[source].holder, Holder::Variable(_))
            && history.statement_of(source).scope == history.statement_of(write).scope
    };
    let through_local =
        history.sources(write).filter(is_local).flat_map(|local| history.sources(local));
    history
        .sources(write)
        .chain(through_local)
        .find(is_carried)
        .filter(|_| span.contains(&history.writes[write].at))
}
