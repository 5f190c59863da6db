//! Reads a recursion: which arguments are a state's place, and which counts its moves.

use std::collections::{BTreeMap, BTreeSet};

use super::worked::{Home, Use, Worked};
use crate::practice::recurrence::{Recurrence, State};
use crate::practice::trace::replay::history::{At, CallId, History, Holder, ScopeKind, WriteId};
use crate::practice::trace::replay::value::Text;
use crate::practice::trace::sliced::pause_every;

/// Arguments past this many are not tried, since every order of them is.
const MAX_ARGUMENTS: usize = 7;
/// This many calls of each run are enough to tell the roles apart.
const SAMPLE: usize = 60;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Count {
    pub(super) position: usize,
    /// Whether it counts the moves made, and not those left.
    is_rising: bool,
    /// What it is when there are none. Nearly everyone starts at 0.
    origin: i64,
}

/// Positions are among a call's numbers, with those of tuples spread out.
#[derive(Clone, PartialEq)]
pub(super) struct Roles {
    pub(super) function: Text,
    pub(super) place: Vec<usize>,
    pub(super) count: Option<Count>,
}

/// The functions that call themselves in some run.
pub(super) fn recursive_functions(runs: &[&History]) -> BTreeSet<Text> {
    let mut names = BTreeSet::new();
    for run in runs {
        names.extend(
            (0..run.calls.len())
                .filter_map(|call| run.recursive_caller(call))
                .map(|call| run.calls[call].name.clone()),
        );
    }
    names
}

/// A function that the solution calls once and that runs no loop, as a recursion does whose first test is wrong.
pub(super) fn stillborn_function(run: &History) -> Option<Text> {
    let entry = run.entry();
    let mut calls = run
        .calls
        .iter()
        .filter(|call| call.caller.is_some_and(|caller| std::ptr::eq(&run.calls[caller], entry)));
    let has_no_loop = |scope: usize| {
        run.scopes[scope].children.iter().all(|&child| run.scopes[child].kind == ScopeKind::Call)
    };
    calls.next_back().filter(|call| has_no_loop(call.scope)).map(|call| call.name.clone())
}

impl Roles {
    pub(super) fn all(function: &Text, run: &History, recurrence: &dyn Recurrence) -> Vec<Self> {
        let Some(call) = run.calls.iter().position(|call| call.name == *function) else {
            return Vec::new();
        };
        let positions = 0..run.arguments(call).len().min(MAX_ARGUMENTS);
        let mut places: Vec<Vec<usize>> = vec![Vec::new()];
        for _ in recurrence.extents() {
            let longer = |place: &Vec<usize>| {
                positions
                    .clone()
                    .filter(|position| !place.contains(position))
                    .map(|position| [&place[..], &[position]].concat())
                    .collect::<Vec<_>>()
            };
            places = places.iter().flat_map(longer).collect();
        }
        let mut all = Vec::new();
        for place in places {
            let roles = |count| Self { function: function.clone(), place: place.clone(), count };
            if recurrence.moves().is_none() {
                all.push(roles(None));
                continue;
            }
            for position in positions.clone().filter(|position| !place.contains(position)) {
                let ways = [(false, 0), (true, 0), (false, 1), (true, 1), (false, -1)];
                all.extend(
                    ways.map(|(is_rising, origin)| {
                        roles(Some(Count { position, is_rising, origin }))
                    }),
                );
            }
        }
        all
    }

    /// The same with the row before the column, as nearly everyone has them.
    pub(super) fn in_order(&self) -> Self {
        let mut roles = self.clone();
        roles.place.sort_unstable();
        roles
    }

    pub(super) fn calls<'a>(&'a self, run: &'a History) -> impl Iterator<Item = CallId> {
        (0..run.calls.len()).filter(|&call| run.calls[call].name == self.function)
    }

    pub(super) fn state_of(
        &self,
        run: &History,
        call: CallId,
        recurrence: &dyn Recurrence,
    ) -> Option<State> {
        self.state_from(&run.arguments(call), recurrence)
    }

    fn state_from(
        &self,
        arguments: &[(WriteId, f64)],
        recurrence: &dyn Recurrence,
    ) -> Option<State> {
        let whole = |position: usize| {
            arguments
                .get(position)
                .map(|argument| argument.1)
                .filter(|number| number.fract() == 0.0 && number.abs() < 1e9)
        };
        let mut state = State::default();
        for (at, &position) in state.place.iter_mut().zip(&self.place) {
            *at = whole(position)? as i64;
        }
        if let Some(Count { position, is_rising, origin }) = self.count {
            let counted = whole(position)? as i64 - origin;
            state.moves = if is_rising { recurrence.moves()? - counted } else { counted };
        }
        Some(state)
    }

    /// The share of calls whose arguments change as a term's do, and whether the first call is a result.
    /// One slip spoils at most one of the two.
    pub(super) fn evidence(
        &self,
        sample: &CallSample,
        recurrences: &[Box<dyn Recurrence>],
    ) -> (Option<f64>, bool) {
        let recurrence = &*recurrences[0];
        let state = |arguments: &Vec<_>| self.state_from(arguments, recurrence);
        let is_term = |[caller, callee]: &[Vec<_>; 2]| {
            let (caller, callee) = (state(caller)?, state(callee)?);
            // A count that runs the wrong way is still the count.
            let step = i64::from(self.count.is_some());
            let terms = recurrence.terms(State { moves: step, ..caller });
            Some(
                (callee.moves - caller.moves).abs() == step
                    && terms.iter().any(|term| term.0.place == callee.place),
            )
        };
        // A term counts once for each caller, or an argument that never changes would pass for a place.
        let terms = sample.edges.iter().filter(|edge| is_term(edge) == Some(true));
        let terms = terms.map(|[caller, callee]| (caller[0].0, state(callee)));
        let terms = terms.collect::<BTreeSet<_>>().len();
        let share = (!sample.edges.is_empty()).then(|| terms as f64 / sample.edges.len() as f64);
        let first = sample.first.as_ref().and_then(state);
        (
            share,
            first.is_some_and(|first| {
                recurrences.iter().any(|recurrence| recurrence.results().first() == Some(&first))
            }),
        )
    }

    /// How many of the first call's coordinates are those that the input asks for. They are taken in the order
    /// of the parameters, so that a number that matches by chance cannot turn a row into a column.
    pub(super) fn right_coordinates(
        &self,
        sample: &CallSample,
        recurrences: &[Box<dyn Recurrence>],
    ) -> usize {
        let in_order = self.in_order();
        let count = |recurrence: &dyn Recurrence| {
            let first = in_order.state_from(sample.first.as_ref()?, recurrence)?;
            let wanted = *recurrence.results().first()?;
            let axes = 0..self.place.len();
            Some(axes.filter(|&axis| first.place[axis] == wanted.place[axis]).count())
        };
        recurrences.iter().filter_map(|recurrence| count(&**recurrence)).max().unwrap_or(0)
    }

    /// Whether some test reads the place and not the count, and another the count and not the place, before
    /// any loop or call.
    pub(super) fn fits_tests(&self, run: &History) -> bool {
        let Some(count) = self.count else { return false };
        let (mut of_place, mut of_count) = (vec![false; self.place.len()], false);
        for call in self.calls(run).take(SAMPLE) {
            let (arguments, scope) = (run.arguments(call), run.calls[call].scope);
            for test in run.tests(
                scope,
                run.scopes[scope]
                    .children
                    .first()
                    .map_or(At::MAX, |&child| run.scopes[child].span.start),
            ) {
                let reads = |position: &usize| {
                    run.statements[test].reads.iter().any(|read| {
                        read.write.is_some()
                            && read.write == arguments.get(*position).map(|argument| argument.0)
                    })
                };
                of_count |= reads(&count.position) && !self.place.iter().any(reads);
                for (is_read, position) in of_place.iter_mut().zip(&self.place) {
                    *is_read |= reads(position) && !reads(&count.position);
                }
            }
        }
        of_count && of_place.iter().all(|&is_read| is_read)
    }

    /// An unusual origin is believed only if the recursion also stops where it says.
    pub(super) fn is_believable(
        &self,
        run: &History,
        recurrence: &dyn Recurrence,
        starts_right: bool,
    ) -> bool {
        let least = || {
            self.calls(run)
                .filter_map(|call| Some(self.state_of(run, call, recurrence)?.moves))
                .min()
        };
        self.count.is_none_or(|count| count.origin == 0 || (starts_right && least() == Some(0)))
    }

    /// Every call, and then the answer.
    pub(super) async fn worked(
        &self,
        run: &History,
        recurrence: &dyn Recurrence,
    ) -> Option<Vec<Worked>> {
        let total = RunningTotal::find(run, self);
        let mut answer = Worked::answer(run);
        let mut worked: BTreeMap<CallId, Worked> = BTreeMap::new();
        for (pass, call) in self.calls(run).enumerate() {
            pause_every(1000, pass).await;
            let (made, state) = (&run.calls[call], self.state_of(run, call, recurrence)?);
            let span = &run.scopes[made.scope].span;
            let (write, value) = match (made.result, &total) {
                (Some(_), Some(total)) => total.added(run, span),
                (result, _) => {
                    (result, result.and_then(|result| run.writes[result].value.as_result()))
                }
            };
            let user = run
                .recursive_caller(call)
                .and_then(|caller| worked.get_mut(&caller))
                .unwrap_or(&mut answer);
            let (home, statement) = (Home::Call(call), made.statement);
            user.uses.push(Use {
                state,
                value,
                home: home.clone(),
                at: span.start,
                reader: statement,
                site: statement,
            });
            let finished = made.result.map_or(At::MAX, |result| run.writes[result].at);
            worked.insert(
                call,
                Worked {
                    state: Some(state),
                    home,
                    value,
                    write,
                    finished,
                    scope: made.scope,
                    uses: Vec::new(),
                    carried: None,
                },
            );
        }
        Some(worked.into_values().chain([answer]).collect())
    }
}

/// The arguments of a function's first call in one run, and of some of its callers and callees.
pub(super) struct CallSample {
    first: Option<Vec<(WriteId, f64)>>,
    edges: Vec<[Vec<(WriteId, f64)>; 2]>,
}

impl CallSample {
    pub(super) fn is_called(&self) -> bool {
        self.first.is_some()
    }

    pub(super) fn of(function: &Text, run: &History) -> Self {
        let calls = || (0..run.calls.len()).filter(|&call| run.calls[call].name == *function);
        let edges = calls().filter_map(|call| {
            Some([run.recursive_caller(call)?, call].map(|call| run.arguments(call)))
        });
        Self {
            first: calls().next().map(|call| run.arguments(call)),
            edges: edges.take(SAMPLE).collect(),
        }
    }
}

/// For a recursion that returns nothing: the writes to the variable that it adds to, oldest first.
struct RunningTotal(Vec<WriteId>);

impl RunningTotal {
    fn find(run: &History, roles: &Roles) -> Option<Self> {
        let mut results = roles.calls(run).filter_map(|call| run.calls[call].result);
        if results.any(|result| run.writes[result].value.as_result().is_some()) {
            return None;
        }
        let answer = run.entry().result?;
        let is_total = |&write: &WriteId| {
            let call = run.scopes[run.statement_of(write).scope].call;
            run.number(write).is_some()
                && run.calls[call].name == roles.function
                && !matches!(run.writes[write].holder, Holder::Result(_))
        };
        let last = run
            .sources(answer)
            .chain(run.sources(answer).flat_map(|write| run.sources(write)))
            .find(is_total)?;
        let mut versions: Vec<_> = run.versions(last).collect();
        versions.reverse();
        Some(Self(versions))
    }

    /// The last write during a call, and how much the call added.
    fn added(&self, run: &History, span: &std::ops::Range<At>) -> (Option<WriteId>, Option<f64>) {
        let before = |at: At| {
            self.0[..self.0.partition_point(|&write| run.writes[write].at < at)].last().copied()
        };
        let (old, new) = (before(span.start), before(span.end));
        let value = |write: Option<WriteId>| write.map_or(Some(0.0), |write| run.number(write));
        (new.filter(|_| new != old), value(new).zip(value(old)).map(|(new, old)| new - old))
    }
}
