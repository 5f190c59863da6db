//! Chooses how to read a solution, from how it uses its numbers on several inputs.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use super::calls::{CallSample, Roles, recursive_functions, stillborn_function};
use super::layout::Layout;
use super::study::{Run, Structure, Study};
use crate::practice::trace::sliced::pause_every;

/// What a right first call is worth, beside the share of uses that are terms. It is less than a half, since a
/// first call with its arguments swapped fits some other roles perfectly, and so do a few uses by chance.
const FIRST_CALL: f64 = 0.45;
/// The same for tests that read the arguments as these roles would have them.
const TESTS: f64 = 0.5;
/// More than this share of uses are not terms by chance.
const MOST: f64 = 0.6;
/// Structures that score within this of the best are its rivals.
const NEAR: f64 = 0.03;

pub(super) struct Candidate {
    pub(super) structure: Structure,
    /// The index of a recurrence.
    pub(super) meaning: usize,
    /// How many of a solution's parts are wrong under it. One slip spoils one.
    pub(super) broken: usize,
    has_right_base: bool,
    /// Whether most of its uses are terms.
    has_right_uses: bool,
}

fn mean(shares: impl Iterator<Item = Option<f64>>) -> f64 {
    let shares: Vec<_> = shares.flatten().collect();
    shares.iter().sum::<f64>() / shares.len().max(1) as f64
}

struct Scored {
    structure: Structure,
    /// The meanings that it was scored under.
    family: Range<usize>,
    /// The share of its uses that are terms.
    share: f64,
    /// What else speaks for it.
    support: f64,
    /// How many coordinates of its first calls are the inputs'. This orders structures that score alike.
    right_coordinates: usize,
}

impl Scored {
    /// The positions of a recursion's row and column, in no order.
    fn place_arguments(&self) -> BTreeSet<usize> {
        match &self.structure {
            Structure::Calls(roles) => roles.place.iter().copied().collect(),
            Structure::Cells(_) => BTreeSet::new(),
        }
    }
}

/// The structures that the runs bear out best.
async fn structures(runs: &[&Run]) -> Vec<Scored> {
    let (histories, mut found): (Vec<_>, Vec<_>) =
        (runs.iter().map(|run| &run.history).collect(), Vec::new());
    let mut functions = recursive_functions(&histories);
    if functions.is_empty() && runs.iter().all(|run| run.flows.is_none()) {
        functions.extend(stillborn_function(histories[0]));
    }
    let families = runs[0].families();
    for (function, family) in
        functions.iter().flat_map(|it| families.iter().map(move |family| (it, family)))
    {
        let samples: Vec<_> = histories.iter().map(|run| CallSample::of(function, run)).collect();
        let Some(caller) =
            runs.iter().find(|run| run.history.calls.iter().any(|call| call.name == *function))
        else {
            continue;
        };
        for (pass, roles) in
            Roles::all(function, &caller.history, &*caller.recurrences[family.start])
                .into_iter()
                .enumerate()
        {
            pause_every(20, pass).await;
            let called = runs.iter().zip(&samples).filter(|(_, sample)| sample.is_called());
            let evidence: Vec<_> = called
                .clone()
                .map(|(run, sample)| roles.evidence(sample, &run.recurrences[family.clone()]))
                .collect();
            let starts_right = evidence.iter().all(|evidence| evidence.1);
            if roles.is_believable(
                &caller.history,
                &*caller.recurrences[family.start],
                starts_right,
            ) {
                let support = FIRST_CALL * f64::from(starts_right)
                    + TESTS * f64::from(roles.fits_tests(&caller.history));
                let share = mean(evidence.iter().map(|evidence| evidence.0));
                let right_coordinates = called
                    .map(|(run, sample)| {
                        roles.right_coordinates(sample, &run.recurrences[family.clone()])
                    })
                    .sum();
                let structure = Structure::Calls(roles);
                found.push(Scored {
                    structure,
                    family: family.clone(),
                    share,
                    support,
                    right_coordinates,
                });
            }
        }
    }
    let layouts = Layout::all(&*runs[0].recurrences[0]);
    let pairs = layouts.iter().flat_map(|&it| families.iter().map(move |family| (it, family)));
    for (layout, family) in pairs.filter(|_| functions.is_empty()) {
        pause_every(1, 0).await;
        let evidence: Option<Vec<_>> = runs
            .iter()
            .filter_map(|run| run.tables(layout, family.start))
            .map(|tables| tables.evidence())
            .collect();
        if let Some(evidence) = evidence.filter(|evidence| !evidence.is_empty()) {
            found.push(Scored {
                structure: Structure::Cells(layout),
                family: family.clone(),
                share: mean(evidence.into_iter()),
                support: 0.0,
                right_coordinates: 0,
            });
        }
    }
    let score = |scored: &Scored| scored.share + scored.support;
    let best = found.iter().map(score).fold(0.0, f64::max);
    let is_near = |scored: &Scored| match functions.is_empty() {
        true => score(scored) >= best - 0.2 || best < MOST,
        false => score(scored) >= best - NEAR,
    };
    // A first call with its arguments swapped speaks for swapped roles, so those in order stay beside them.
    let near = found.iter().filter(|it| is_near(it));
    let twins: Vec<_> = near.map(|it| (it.structure.in_order(), it.family.start)).collect();
    found.retain(|it| is_near(it) || twins.contains(&(it.structure.clone(), it.family.start)));
    found.sort_by_key(|scored| Reverse(scored.right_coordinates));
    // A test of the edge reads the board's size too. Unless the later calls or the first one tell that from
    // the place, any choice of arguments would be a guess.
    let is_guess = |first: &Scored| {
        first.share <= MOST
            && found.iter().any(|rival| {
                rival.right_coordinates == first.right_coordinates
                    && rival.place_arguments() != first.place_arguments()
            })
    };
    if found.first().is_some_and(is_guess) { Vec::new() } else { found }
}

impl Candidate {
    /// Each part is checked against what the run itself gave it, so that one slip does not spread.
    fn judge(
        structure: &Structure,
        meaning: usize,
        has_right_uses: bool,
        studies: &[(&Run, Study)],
    ) -> Self {
        let [mut base, mut terms, mut sums, mut results, mut scaling] = [false; 5];
        let mut has_base = false;
        for (run, study) in studies {
            let recurrence = &*run.recurrences[meaning];
            for worked in &study.worked {
                let wanted = worked.terms(recurrence).len();
                let is_unsound = || {
                    !worked.uses.is_empty() && worked.follows_from_uses(recurrence) == Some(false)
                };
                if worked.state.is_none() {
                    results |= !worked.strays(recurrence).is_empty()
                        || (!worked.uses.is_empty()
                            && worked.value.is_some()
                            && worked.missing(recurrence).is_some());
                    scaling |= is_unsound();
                } else if wanted == 0 {
                    base |= worked.is_right(recurrence) == Some(false) && worked.uses.is_empty();
                    has_base |= worked.value.is_some_and(|value| value != 0.0);
                } else {
                    terms |= !worked.strays(recurrence).is_empty();
                    sums |= is_unsound()
                        || (worked.carried.is_some() && worked.is_right(recurrence) == Some(false));
                }
            }
        }
        let broken = [base, terms, sums, results, scaling]
            .into_iter()
            .filter(|&is_broken| is_broken)
            .count();
        Self {
            structure: structure.clone(),
            meaning,
            broken,
            has_right_base: has_base && !base,
            has_right_uses,
        }
    }
}

/// The readings that need the fewest slips to explain these runs, the commonest first. There are none if
/// nothing in the runs speaks for any.
pub(super) async fn best_candidates(runs: &[&Run]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    'structures: for Scored { structure, family, share, support, .. } in structures(runs).await {
        let mut studies = Vec::new();
        for &run in runs {
            let Some(study) = structure.study(run, family.start).await else {
                continue 'structures;
            };
            studies.push((run, study));
        }
        for meaning in family {
            pause_every(1, 0).await;
            let is_earned = |candidate: &Candidate| {
                candidate.has_right_uses
                    || support > 0.0
                    || candidate.has_right_base && matches!(structure, Structure::Cells(_))
            };
            candidates.extend(
                Some(Candidate::judge(&structure, meaning, share > MOST, &studies))
                    .filter(is_earned),
            );
        }
    }
    let rank = |candidate: &Candidate| {
        let is_swapped = candidate.structure != candidate.structure.in_order();
        (candidate.broken, is_swapped, !candidate.has_right_base, !candidate.has_right_uses)
    };
    let best = candidates.iter().map(rank).min();
    candidates.retain(|candidate| Some(rank(candidate)) == best);
    candidates
}
