use proptest::prelude::*;

use super::event::Event;
use super::listing::{listing, source};
use super::program::Program;
use super::trace::{Execution, ProgramState};
use super::tracer::{SeekOutcome, Tracer};
use crate::model::choice::Choice;
use crate::model::language::Language;
use crate::strategies::{any_small_problem, seeded};
use crate::{Approach, Problem, solve, survival};

fn finish(tracer: &mut Tracer) -> Option<SeekOutcome> {
    let mut outcome = None;
    while tracer.has_work() {
        outcome = tracer.work().or(outcome);
    }
    outcome
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_trace_ends_on_its_solvers_answer_and_call_count(problem in any_small_problem()) {
        for &program in Program::ALL {
            let mut trace = Execution::new(&problem, program);
            while !trace.is_finished() {
                trace.advance(&problem);
            }
            let (answer, calls, approach) = match &trace.run {
                ProgramState::Calls(run) if run.uses_memo => (run.value, run.calls, Approach::Memo),
                ProgramState::Calls(run) => (run.value, run.calls, Approach::BruteForce),
                ProgramState::Layers(run) => (run.answer(&problem), 0, Approach::TwoGrids),
                ProgramState::Grids(run) => (run.total(), 0, Approach::TwoGrids),
            };
            let solution = solve(&problem, approach).unwrap();
            prop_assert!((answer - solution.probability).abs() <= 1e-12 * answer);
            prop_assert_eq!(calls as u64, solution.calls);
        }
    }

    #[test]
    fn each_bottom_up_layer_is_the_survival_chance_from_every_square(problem in any_small_problem()) {
        let mut trace = Execution::new(&problem, Program::BottomUp);
        while !trace.is_finished() {
            trace.advance(&problem);
        }
        let ProgramState::Layers(run) = &trace.run else { panic!() };
        for left in problem.k().saturating_sub(1)..=problem.k() {
            let wanted = survival(problem.board(), problem.piece(), left).unwrap();
            prop_assert_eq!(run.layer(left).len(), wanted.len());
            prop_assert!(run.layer(left).iter().zip(wanted).all(|(a, b)| (a - b).abs() < 1e-12));
        }
    }
}

#[test]
fn every_event_has_exactly_one_line_in_every_language() {
    let problem = Problem::new(4, 3, 0, 0).unwrap();
    let mut seen = Vec::new();
    for &program in Program::ALL {
        let mut trace = Execution::new(&problem, program);
        loop {
            seen.push(trace.event);
            for &language in Language::ALL {
                let lines = listing(program, language).filter(|line| line.stands_for(trace.event));
                assert_eq!(lines.count(), 1, "{program:?} {language:?} {:?}", trace.event);
            }
            if trace.is_finished() {
                break;
            }
            trace.advance(&problem);
        }
        assert!(Language::ALL.iter().all(|&language| !source(program, language).contains('@')));
    }
    assert!(Event::ALL.iter().all(|line| seen.contains(line)));
}

#[test]
fn seeking_back_gives_the_state_that_stepping_forward_gave() {
    let problem = Problem::new(8, 20, 0, 0).unwrap();
    for &program in Program::ALL {
        let mut tracer = Tracer::new(&problem, program);
        let mut stepped = Execution::new(&problem, program);
        (0..2100).for_each(|_| stepped.advance(&problem));
        for index in [50_000, 7, 2100, 2101, 2100] {
            tracer.seek(index);
            finish(&mut tracer);
        }
        assert_eq!(tracer.shown, stepped);
    }
}

#[test]
fn stepping_over_runs_a_whole_call_or_says_that_it_cannot() {
    let mut tracer = Tracer::new(&Problem::new(3, 2, 0, 0).unwrap(), Program::BruteForce);
    tracer.seek(2);
    tracer.step_over();
    finish(&mut tracer);
    let ProgramState::Calls(run) = &tracer.shown.run else { panic!() };
    assert_eq!((tracer.shown.event, run.calls, run.stack[0].total), (Event::Jump, 10, 0.25));

    let mut endless = Tracer::new(&Problem::new(25, 100, 12, 12).unwrap(), Program::BruteForce);
    endless.step_over();
    assert_eq!(
        (finish(&mut endless), endless.shown.index, endless.end),
        (Some(SeekOutcome::TooFar), 0, None)
    );
}
