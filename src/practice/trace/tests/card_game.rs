//! New 21 Game, which has no board and no count of moves.

use std::collections::BTreeMap;

use super::writer::Writer;
use crate::practice::exercises::new_21::New21;
use crate::practice::recurrence::Shade;
use crate::practice::trace::recording::{Purpose, Recording};
use crate::practice::trace::sliced::Sliced;

#[derive(Clone, Copy)]
struct Game {
    n: i64,
    k: i64,
    width: i64,
}

fn game(input: &[f64]) -> Game {
    Game { n: input[0] as i64, k: input[1] as i64, width: input[2] as i64 }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    None,
    StrictWin,
    OneCardShort,
    WrongDivisor,
    Overwrites,
    SkipsAScore,
    StartsAtOne,
}

impl Game {
    fn cards(self, slip: Slip) -> std::ops::RangeInclusive<i64> {
        1..=self.width - i64::from(slip == Slip::OneCardShort)
    }

    fn wins(self, score: i64, slip: Slip) -> f64 {
        f64::from(score < self.n + i64::from(slip != Slip::StrictWin))
    }

    fn divisor(self, slip: Slip) -> f64 {
        (if slip == Slip::WrongDivisor { self.k } else { self.width }) as f64
    }

    fn begin(self) -> Writer {
        let mut out = Writer::default();
        out.say(&format!("call solve n {} k {} width {}", self.n, self.k, self.width));
        out
    }
}

/// ```text
/// 2 p = [0] * (k + width)                         6     for card in range(1, width + 1):
/// 3 for s in range(k, k + width):                 7         p[s] += p[s + card] / width
/// 4     p[s] = int(s <= n)                        8 return p[0]
/// 5 for s in reversed(range(k)):
/// ```
fn table(game: Game, slip: Slip) -> String {
    let (mut out, length) = (game.begin(), game.k + game.width);
    let mut p = vec![0.0; length as usize];
    out.say(&format!("step 2 k,width; list 1 {length} 0; var p #1; step 3 k,width; loop 3"));
    for s in game.k..length {
        p[s as usize] = game.wins(s, slip);
        out.say(&format!("step 3 ; var s {s}; next; step 4 p,s,n; put 1 {s} {}", p[s as usize]));
    }
    out.say("step 3 ; done; step 5 k; loop 5");
    for s in (0..game.k).rev() {
        out.say(&format!("step 5 ; var s {s}; next; step 6 width; loop 6"));
        for card in game.cards(slip) {
            let from =
                if slip == Slip::SkipsAScore { (s + card + 1).min(length - 1) } else { s + card };
            out.say(&format!("step 6 ; var card {card}; next; step 7 p,s,card,width"));
            match slip {
                Slip::Overwrites => p[s as usize] = 0.0,
                _ => out.say(&format!("get 1 {s}")),
            }
            p[s as usize] += p[from as usize] / game.divisor(slip);
            out.say(&format!("get 1 {from}; put 1 {s} {}", p[s as usize]));
        }
        out.say("step 6 ; done");
    }
    let start = usize::from(slip == Slip::StartsAtOne);
    out.say(&format!("step 5 ; done; step 8 p; get 1 {start}; return {}", p[start]));
    out.0
}

/// ```text
/// 2 @cache def p(s):                              6     for card in range(1, width + 1):
/// 3     if s >= k:                                7         total += p(s + card) / width
/// 4         return int(s <= n)                    9     return total
/// 5     total = 0                                 8 return p(0)
/// ```
fn recursion(game: Game, slip: Slip) -> String {
    fn p(game: Game, slip: Slip, s: i64, cache: &mut BTreeMap<i64, f64>, out: &mut Writer) -> f64 {
        out.say(&format!("call p s {s}"));
        let mut total = cache.get(&s).copied().unwrap_or(0.0);
        if s >= game.k {
            total = game.wins(s, slip);
            out.say("step 3 s,k; test 1; step 4 s,n");
        } else if !cache.contains_key(&s) {
            out.say("step 3 s,k; test 0; step 5 ; var total 0; step 6 width; loop 6");
            for card in game.cards(slip) {
                let names =
                    if slip == Slip::Overwrites { "s,card,width" } else { "total,s,card,width" };
                out.say(&format!("step 6 ; var card {card}; next; step 7 {names}"));
                let term =
                    p(game, slip, s + card + i64::from(slip == Slip::SkipsAScore), cache, out)
                        / game.divisor(slip);
                total = if slip == Slip::Overwrites { term } else { total + term };
                out.say(&format!("var total {total}"));
            }
            out.say("step 6 ; done; step 9 total");
        }
        cache.insert(s, total);
        out.say(&format!("return {total}"));
        total
    }
    let mut out = game.begin();
    out.say("step 8 ");
    let answer =
        p(game, slip, i64::from(slip == Slip::StartsAtOne), &mut BTreeMap::new(), &mut out);
    out.say(&format!("return {answer}"));
    out.0
}

fn recorded(program: fn(Game, Slip) -> String, slip: Slip) -> Recording {
    let traces = [vec![6.0, 5.0, 3.0], vec![8.0, 7.0, 4.0]]
        .into_iter()
        .map(|input| (input.clone(), program(game(&input), slip)));
    Sliced::new(Recording::new(&New21, String::new(), traces.collect(), Purpose::Wrong))
        .finish()
        .unwrap()
}

#[test]
fn its_right_solutions_are_read_and_not_marked() {
    for program in [table, recursion] {
        let recording = recorded(program, Slip::None);
        assert_eq!((recording.direction().as_str(), &recording.fault), ("backward", &None));
    }
}

#[test]
fn one_rule_marks_each_slip_in_its_loops_and_in_its_recursion() {
    for (slip, line, said) in [
        (Slip::StrictWin, 4, "for a score of 6 it should be 1"),
        (Slip::OneCardShort, 6, "The loop on line 6 went round 2 times"),
        (Slip::WrongDivisor, 7, "for a score of 4 it should be 0.666667"),
        (Slip::Overwrites, 7, "Line 7 replaces the 0.333333"),
        (Slip::SkipsAScore, 7, "line 7"),
        (Slip::StartsAtOne, 8, "That is a score of 1, which is not what the input asks for"),
    ] {
        for (shape, program) in [("table", table as fn(_, _) -> _), ("recursion", recursion)] {
            let recording = recorded(program, slip);
            let fault =
                recording.fault.as_ref().unwrap_or_else(|| panic!("{slip:?} in the {shape}"));
            let sentence = recording.sentence_of(fault);
            assert!(
                fault.line == Some(line) && sentence.contains(said),
                "{slip:?} in the {shape}: {fault:?} {sentence}"
            );
        }
    }
}

#[test]
fn its_table_is_drawn_as_one_row() {
    let recording = recorded(table, Slip::None);
    let [table] = &recording.snapshot(recording.last_step()).tables[..] else { panic!() };
    assert_eq!(table.grid.map(|grid| (grid.rows, grid.columns)), Some((1, 8)));
    assert!(table.entries.iter().all(|entry| entry.shade == Some(Shade::Tile(entry.value))));
}
