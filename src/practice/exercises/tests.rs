use super::{EXERCISES, exercise_numbered, other_exercise};
use crate::model::choice::Choice;
use crate::practice::language::DraftLanguage;
use crate::practice::recurrence::State;
use crate::practice::stubs::stub;

fn answer(number: &str, input: &[i64]) -> f64 {
    exercise_numbered(number)
        .unwrap()
        .answer(&input.iter().map(|&it| it as f64).collect::<Vec<_>>())
}

fn assert_ratio(given: f64, wins: u128, all: u128) {
    assert!((given - wins as f64 / all as f64).abs() < 1e-12, "{given} is not {wins}/{all}");
}

#[test]
fn paths_out_of_a_grid_agree_with_enumeration() {
    fn count(size @ [m, n]: [i64; 2], left: i64, r: i64, c: i64) -> u64 {
        match () {
            () if r < 0 || c < 0 || r >= m || c >= n => 1,
            () if left == 0 => 0,
            () => [(1, 0), (-1, 0), (0, 1), (0, -1)]
                .iter()
                .map(|(a, b)| count(size, left - 1, r + a, c + b))
                .sum(),
        }
    }
    let mut random = fastrand::Rng::with_seed(576);
    for _ in 0..100 {
        let (m, n, moves) = (random.i64(1..7), random.i64(1..7), random.i64(0..8));
        let (r, c) = (random.i64(0..m), random.i64(0..n));
        assert_eq!(answer("576", &[m, n, moves, r, c]), count([m, n], moves, r, c) as f64);
    }
}

#[test]
fn coins_agree_with_enumeration() {
    let mut random = fastrand::Rng::with_seed(1230);
    for _ in 0..100 {
        let percents: Vec<_> = (0..random.usize(1..10)).map(|_| random.u128(0..=100)).collect();
        let target = random.u32(0..=percents.len() as u32);
        let weight = |heads: u32| {
            percents
                .iter()
                .enumerate()
                .map(|(coin, &it)| if heads >> coin & 1 == 1 { it } else { 100 - it })
                .product::<u128>()
        };
        let wins = (0..1_u32 << percents.len())
            .filter(|heads| heads.count_ones() == target)
            .map(weight)
            .sum();
        let input: Vec<_> =
            percents.iter().map(|&it| it as f64 / 100.0).chain([f64::from(target)]).collect();
        assert_ratio(
            exercise_numbered("1230").unwrap().answer(&input),
            wins,
            100_u128.pow(percents.len() as u32),
        );
    }
}

#[test]
fn new_21_agrees_with_enumeration() {
    /// Of all the ways to make `left` more draws.
    fn wins(game @ [n, k, most]: [i64; 3], score: i64, left: u32) -> u128 {
        match score >= k {
            true => u128::from(score <= n) * (most as u128).pow(left),
            false => (1..=most).map(|draw| wins(game, score + draw, left - 1)).sum(),
        }
    }
    let mut random = fastrand::Rng::with_seed(837);
    for _ in 0..100 {
        let (k, most) = (random.i64(0..12), random.i64(1..8));
        let game = [k + random.i64(0..=most), k, most];
        assert_ratio(answer("837", &game), wins(game, 0, k as u32), (most as u128).pow(k as u32));
    }
}

#[test]
fn soup_agrees_with_enumeration_and_its_cut_off_is_the_least() {
    /// In halves, of all the ways to serve `left` more turns.
    fn halves(a: i64, b: i64, left: u32) -> u128 {
        match a <= 0 || b <= 0 {
            true => u128::from(a <= 0) * (1 + u128::from(b > 0)) * 4_u128.pow(left),
            false => [100, 75, 50, 25]
                .iter()
                .map(|less| halves(a - less, b - (100 - less), left - 1))
                .sum(),
        }
    }
    let mut random = fastrand::Rng::with_seed(808);
    for n in (0..60).map(|_| random.i64(0..400)) {
        assert_ratio(answer("808", &[n]), halves(n, n, 10), 2 * 4_u128.pow(10));
    }
    assert!(1.0 - answer("808", &[4450]) > 1e-5 && 1.0 - answer("808", &[4451]) < 1e-5);
    assert!(1.0 - answer("808", &[11_250]) < 1e-10);
}

#[test]
fn every_input_is_within_the_limits_and_reads_back_from_its_description() {
    for exercise in EXERCISES {
        let examples = exercise.words().examples.into_iter().map(|example| example.0);
        let workload = exercise.inputs().workload.into_iter().flat_map(|it| it.inputs);
        for input in exercise
            .inputs()
            .all()
            .into_iter()
            .chain(exercise.sample_inputs())
            .chain(examples)
            .chain(workload)
        {
            assert_eq!(exercise.read_case(&exercise.signature().describe(&input)), Ok(input));
        }
    }
}

#[test]
fn every_meaning_follows_its_own_terms_to_the_answer() {
    for (exercise, input) in
        EXERCISES.iter().flat_map(|it| it.sample_inputs().into_iter().map(move |input| (it, input)))
    {
        for recurrence in exercise.recurrences(&input) {
            let (value, id) = (|state| recurrence.value(state).unwrap(), recurrence.id());
            let mut waiting: Vec<State> = recurrence.results();
            let sum = waiting.iter().map(|&state| value(state)).sum();
            assert!((recurrence.answer(sum) - exercise.answer(&input)).abs() < 1e-12, "{id}");
            while let Some(state) = waiting.pop() {
                let terms = recurrence.terms(state);
                let sum: f64 = terms.iter().map(|&(term, weight)| weight * value(term)).sum();
                assert!(terms.is_empty() || (sum - value(state)).abs() < 1e-12, "{id} {state:?}");
                waiting.extend(terms.into_iter().map(|term| term.0));
            }
        }
    }
}

#[test]
fn a_case_is_read_as_people_write_it() {
    let read = |number, text| exercise_numbered(number).unwrap().read_case(text);
    for text in [
        "21 17 10",
        "21\r\n17\r\n10\r\n",
        "[21,17,10]",
        "new21Game(21, 17, 10);",
        "N = 21, K = 17, W = 10",
        "{\"maxPts\": 10, \"n\": 21, \"k\": 17}",
        "Example 3:\nInput: n = 21, k = 17, maxPts = 10\nOutput: 0.73278",
        "输入：n = 21，k = 17，maxPts = 10",
        "assert s.new21_game(21, 17, max_pts=10) == 0.7",
        "\u{feff}n =\n21\nk =\n17\nmaxPts =\n10.",
    ] {
        assert_eq!(read("837", text), Ok(vec![21.0, 17.0, 10.0]), "{text}");
    }
    for text in [
        "[0.4,.5]\n1",
        "prob = [0.4, 0.5], target = 1",
        "target: 1, prob: [0.4 0.5]",
        "[[0.4, 0.5], 1]",
        "probabilityOfHeads(new double[]{0.4, 0.5}, 1)",
    ] {
        assert_eq!(read("1230", text), Ok(vec![0.4, 0.5, 1.0]), "{text}");
    }
    for (number, text, cause) in [
        ("837", "21 17", "has n, k, maxPts, but this has 2 values"),
        ("837", "5 17 10", "k is 17, but it must be a whole number with 0 ≤ k ≤ n"),
        ("837", "21 1.5 10", "k is 1.5"),
        ("837", "21 1x7 10", "1x7\" is not a number"),
        ("837", "k = 17, k = 21, maxPts = 10", "in that order"),
        ("576", "2 2 2 2 0", "0 ≤ startRow < m"),
        ("808", "-25", "n is -25"),
        ("808", "1,000", "this has 2 values"),
        ("1230", "[0.4, 50] 1", "prob holds 50"),
        ("1230", "0.4 1", "prob is a list in brackets"),
        ("1230", "[0.4] 2", "0 ≤ target ≤ prob.length"),
    ] {
        let error = read(number, text).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn code_is_recognised_by_its_function() {
    for (&exercise, &language) in EXERCISES
        .iter()
        .flat_map(|it| DraftLanguage::ALL.iter().map(move |language| (it, language)))
    {
        for code in
            [stub(exercise.signature(), language).as_str(), exercise.solution(language.listing())]
        {
            for &chosen in EXERCISES {
                let found = other_exercise(chosen, code).map_or(chosen.number(), |it| it.number());
                assert_eq!(found, exercise.number());
            }
        }
    }
}
