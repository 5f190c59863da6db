//! Two solutions that write their own traces, each with the slips that it can be told to make.

use std::collections::BTreeMap;

use super::writer::Writer;
use crate::mistakes::call::Input;
use crate::model::piece::{Jump, KNIGHT};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Slip {
    None,
    MistypedJump,
    EdgeTooNear,
    WrongDivisor,
    OneMoveShort,
    Overwrites,
    NeverSwaps,
    NeverClears,
    OneSquare,
    BaseCasesSwapped,
    KeyWithoutMoves,
    NoMemo,
}

impl Writer {
    fn begin_knight(&mut self, Input { n, k, row, column }: Input, slip: Slip) -> [Jump; 8] {
        let mut jumps = KNIGHT;
        jumps[0] = if slip == Slip::MistypedJump { (1, 1) } else { jumps[0] };
        self.say(&format!("call solve n {n} k {k} row {row} column {column}; step 2 ; list 1 8 0"));
        for (index, (down, right)) in jumps.iter().enumerate() {
            self.say(&format!("put 1 {index} ({down},{right})"));
        }
        self.say("var jumps #1");
        jumps
    }
}

/// ```text
///  2 jumps = [...]                      9     for dr, dc in jumps:
///  3 cur = {}; cur[row, column] = 1    10       x, y = r + dr, c + dc
///  4 for _ in range(k):                11       if 0 <= x < n and 0 <= y < n:
///  5   nxt = {}                        12         nxt[x, y] += cur[r, c] / 8
///  8   for r, c in cur:                13   cur = nxt
///                                      14 return sum(cur.values())
/// ```
pub(super) fn two_grids(input: Input, slip: Slip) -> String {
    let mut out = Writer::default();
    let (jumps, n, start) =
        (out.begin_knight(input, slip), input.n as i32, (input.row as i32, input.column as i32));
    let mut grids = vec![BTreeMap::<Jump, f64>::new(); input.k + 3];
    let (mut cur, mut spare) = (2, 0);
    grids[cur].insert(start, 1.0);
    out.say(&format!(
        "step 3 row,column; map 2; var cur #2; put 2 ({},{}) 1; step 4 k; loop 4",
        start.0, start.1
    ));
    for pass in 0..input.k - usize::from(slip == Slip::OneMoveShort) {
        let is_reused = slip == Slip::NeverClears && pass > 0;
        let next = if is_reused { spare } else { pass + 3 };
        out.say("step 4 k; next; step 5 ");
        out.say(&format!(
            "{}var nxt #{next}; step 8 cur; loop 8",
            if is_reused { String::new() } else { format!("map {next}; ") }
        ));
        for ((r, c), water) in grids[cur].clone() {
            out.say(&format!("step 8 cur; var r {r}; var c {c}; next; step 9 jumps; loop 9"));
            for (index, (x, y)) in
                jumps.iter().map(|(down, right)| (r + down, c + right)).enumerate()
            {
                let stays =
                    (i32::from(slip == Slip::EdgeTooNear)..n).contains(&x) && (0..n).contains(&y);
                out.say(&format!(
                    "step 9 jumps; get 1 {index}; next; step 10 r,c; var x {x}; var y {y}"
                ));
                out.say(&format!("step 11 x,y,n; test {}", u8::from(stays)));
                if !stays {
                    continue;
                }
                out.say("step 12 nxt,x,y,cur,r,c");
                let held = grids[next].entry((x, y)).or_default();
                match slip {
                    Slip::Overwrites => *held = 0.0,
                    _ => out.say(&format!("get {next} ({x},{y})")),
                }
                *held += water / if slip == Slip::WrongDivisor { 7.0 } else { 8.0 };
                out.say(&format!("get {cur} ({r},{c}); put {next} ({x},{y}) {held}"));
            }
            out.say("step 9 jumps; done");
        }
        out.say("step 8 cur; done");
        if slip != Slip::NeverSwaps {
            (spare, cur) = (cur, next);
            out.say(&format!("step 13 nxt; var cur #{cur}; var nxt #{spare}"));
        }
    }
    out.say("step 4 k; done; step 14 cur");
    grids[cur].retain(|square, _| slip != Slip::OneSquare || *square == start);
    grids[cur].keys().for_each(|(r, c)| out.say(&format!("get {cur} ({r},{c})")));
    out.say(&format!("return {}", grids[cur].values().sum::<f64>()));
    out.0
}

/// ```text
///  2 jumps = [...]                         8   if key in memo: return memo[key]
///  3 memo = {}                             9   t = sum(p(r + dr, c + dc, left - 1) for ...) / 8
///  5   if off the board: return 0         10   memo[key] = t
///  6   if left == 0: return 1             11   return t
///                                         12 return p(row, column, k)
/// ```
pub(super) fn memo(input: Input, slip: Slip) -> String {
    let mut out = Writer::default();
    let jumps = out.begin_knight(input, slip);
    out.say("step 3 ; map 2; var memo #2; step 12 row,column,k");
    let mut program = Memo { out, jumps, n: input.n as i32, slip, memo: BTreeMap::new() };
    let moves = input.k - usize::from(slip == Slip::OneMoveShort);
    let answer = program.call(input.row as i32, input.column as i32, moves);
    program.out.say(&format!("return {answer}"));
    program.out.0
}

struct Memo {
    out: Writer,
    jumps: [Jump; 8],
    n: i32,
    slip: Slip,
    memo: BTreeMap<String, f64>,
}

impl Memo {
    fn call(&mut self, r: i32, c: i32, left: usize) -> f64 {
        self.out.say(&format!("call p r {r} c {c} left {left}"));
        let value = self.body(r, c, left);
        self.out.say(&format!("return {value}"));
        value
    }

    fn body(&mut self, r: i32, c: i32, left: usize) -> f64 {
        let is_off = !(i32::from(self.slip == Slip::EdgeTooNear)..self.n).contains(&r)
            || !(0..self.n).contains(&c);
        let mut bases = [("5 r,c", is_off, 0.0), ("6 left", left == 0, 1.0)];
        if self.slip == Slip::BaseCasesSwapped {
            bases.reverse();
        }
        for (line, holds, value) in bases {
            self.out.say(&format!("step {line}; test {}", u8::from(holds)));
            if holds {
                return value;
            }
        }
        let key = if self.slip == Slip::KeyWithoutMoves {
            format!("({r},{c})")
        } else {
            format!("({r},{c},{left})")
        };
        let known = self.memo.get(&key).copied();
        self.out
            .say(&format!("step 8 memo,r,c,left; get 2 {key}; test {}", u8::from(known.is_some())));
        if let Some(known) = known {
            return known;
        }
        self.out.say("step 9 jumps,r,c,left; get 1 0");
        let total: f64 =
            self.jumps.map(|(down, right)| self.call(r + down, c + right, left - 1)).iter().sum();
        let value = total / if self.slip == Slip::WrongDivisor { 7.0 } else { 8.0 };
        self.out.say(&format!("var t {value}"));
        if self.slip != Slip::NoMemo {
            self.out.say(&format!("step 10 memo,t; put 2 {key} {value}"));
            self.memo.insert(key, value);
        }
        self.out.say("step 11 t");
        value
    }
}
