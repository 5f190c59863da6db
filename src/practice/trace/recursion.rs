//! Recognises a recursion: which function it is, which arguments are the square and the moves, and what
//! it returns.

use super::history::{Call, History};
use super::jump_table::is_knight_jump;
use super::truth::{Meaning, Quantity, Truth};
use crate::mistakes::call::is_close;
use crate::model::board::Square;
use crate::solve::lattice::Direction;

/// The meaning is judged on this many calls, the first.
const SAMPLE: usize = 3000;

/// One call of the recursion.
pub(super) struct Node {
    /// In the history.
    pub(super) call: usize,
    pub(super) parent: Option<usize>,
    pub(super) children: Vec<usize>,
    pub(super) square: Square,
    /// The moves that it has to account for.
    pub(super) moves: i64,
}

pub(super) struct Recursion {
    /// In the order in which they were entered.
    pub(super) nodes: Vec<Node>,
    pub(super) meaning: Meaning,
}

impl Recursion {
    pub(super) fn find(history: &History, truth: &Truth) -> Option<Self> {
        let mut names: Vec<&str> = Vec::new();
        for call in history.calls.iter().filter(|call| call.numbers.len() >= 3) {
            names.extend((!names.contains(&&*call.name)).then_some(&*call.name));
        }
        let found = names.into_iter().filter_map(|name| Self::of_function(history, truth, name));
        found.max_by_key(|recursion| {
            recursion.nodes.iter().filter(|node| node.parent.is_some()).count()
        })
    }

    fn of_function(history: &History, truth: &Truth, name: &str) -> Option<Self> {
        let mut nodes = nodes_of(history, name);
        let call_of = |node: &Node| &history.calls[node.call];
        let (first, is_recursive) =
            (call_of(nodes.first()?), nodes.iter().any(|node| node.parent.is_some()));
        // A recursion that returns at once is still one, if it was called once, with the start.
        if !is_recursive && (first.parent.is_none() || nodes.len() > 1 || first.value.is_none()) {
            return None;
        }
        let (row, column) = square_arguments(history, truth, &nodes)?;
        for node in &mut nodes {
            node.square = square_of(call_of(node), row, column);
        }
        let (k, root_moves) = (truth.input.k as f64, |at: usize| first.numbers[at]);
        // Each is an argument, its sign, and what to add to get the moves left. With none, the depth.
        let mut counters: Vec<(Option<usize>, f64, f64)> = Vec::new();
        for shift in [0.0, -1.0, 1.0] {
            for at in (0..first.numbers.len()).filter(|at| ![row, column].contains(at)) {
                let varies =
                    nodes.iter().any(|node| call_of(node).numbers.get(at) != Some(&root_moves(at)));
                if varies || !is_recursive {
                    counters.extend([(Some(at), 1.0, shift), (Some(at), -1.0, k + shift)]);
                }
            }
        }
        let root_error = |&(at, sign, add): &(Option<usize>, f64, f64)| {
            at.map_or(0.0, |at| (sign * root_moves(at) + add - k).abs())
        };
        counters.retain(|counter| root_error(counter) <= 1.0 && root_error(counter).fract() == 0.0);
        // An exact reading comes first, and so wins a tie.
        counters.sort_by_key(|counter| root_error(counter) > 0.0);
        if !is_recursive && counters.is_empty() {
            return None;
        }
        counters.push((None, 0.0, 0.0));

        let count_moves = |nodes: &mut [Node], (at, sign, add): (Option<usize>, f64, f64)| {
            for index in 0..nodes.len() {
                let by_depth =
                    nodes[index].parent.map_or(k as i64, |parent| nodes[parent].moves - 1);
                let argument = at.and_then(|at| call_of(&nodes[index]).numbers.get(at));
                nodes[index].moves = argument
                    .map_or(by_depth, |number| (sign * number + add).clamp(-999.0, 999.0) as i64);
            }
        };
        let (mut best, sample) = ((0, counters[0], Meaning::ALL[0]), nodes.len().min(SAMPLE));
        let meanings = possible_meanings(history, truth, &nodes);
        for (place, &counter) in counters.iter().enumerate() {
            count_moves(&mut nodes[..sample], counter);
            for &meaning in &meanings {
                let verdicts = nodes[..sample]
                    .iter()
                    .filter_map(|node| node.is_right(history, truth, meaning));
                let (right, all) =
                    verdicts.fold((0, 0), |(right, all), is| (right + usize::from(is), all + 1));
                // A less usual reading must explain every call.
                if right > best.0 && (place == 0 || right == all) {
                    best = (right, counter, meaning);
                }
            }
        }
        count_moves(&mut nodes, best.1);
        Some(Self { nodes, meaning: best.2 })
    }

    pub(super) fn node_of(&self, call: usize) -> Option<&Node> {
        self.nodes
            .binary_search_by_key(&call, |node| node.call)
            .ok()
            .map(|index| &self.nodes[index])
    }
}

impl Node {
    /// `None` if it has not returned a number.
    pub(super) fn is_right(
        &self,
        history: &History,
        truth: &Truth,
        meaning: Meaning,
    ) -> Option<bool> {
        let value = history.calls[self.call].value?;
        Some(
            truth
                .value(meaning, self.moves, self.square)
                .is_some_and(|expected| is_close(value, expected)),
        )
    }
}

/// The calls of one function, each under the nearest that it was called from, even through others.
fn nodes_of(history: &History, name: &str) -> Vec<Node> {
    let (mut nodes, mut nearest): (Vec<Node>, Vec<Option<usize>>) = (Vec::new(), Vec::new());
    for (index, call) in history.calls.iter().enumerate() {
        let parent = call.parent.and_then(|parent| nearest[parent]);
        // An overload with other parameters is another function.
        let is_same = nodes
            .last()
            .is_none_or(|node| history.calls[node.call].numbers.len() == call.numbers.len());
        if *call.name != *name || !is_same {
            nearest.push(parent);
            continue;
        }
        let own = nodes.len();
        parent.into_iter().for_each(|parent| nodes[parent].children.push(own));
        nearest.push(Some(own));
        nodes.push(Node {
            call: index,
            parent,
            children: Vec::new(),
            square: Square::new(0, 0),
            moves: 0,
        });
    }
    nodes
}

fn square_of(call: &Call, row: usize, column: usize) -> Square {
    let [row, column] = [row, column]
        .map(|at| call.numbers.get(at).map_or(0.0, |at| at.clamp(-999.0, 999.0)) as i32);
    Square { row, column }
}

/// The two arguments that begin as the start, and change by a knight's jump.
fn square_arguments(history: &History, truth: &Truth, nodes: &[Node]) -> Option<(usize, usize)> {
    let count = history.calls[nodes[0].call].numbers.len().min(8);
    let fit = |&(row, column): &(usize, usize)| {
        let square = |node: &Node| square_of(&history.calls[node.call], row, column);
        let jumps = nodes
            .iter()
            .take(SAMPLE)
            .filter_map(|node| Some((square(&nodes[node.parent?]), square(node))));
        let (good, all) = jumps.fold((0.0, 0.0), |(good, all), (from, to)| {
            (
                good + f64::from(u8::from(is_knight_jump((
                    to.row - from.row,
                    to.column - from.column,
                )))),
                all + 1.0,
            )
        });
        good / f64::max(all, 1.0) + if square(&nodes[0]) == truth.start() { 0.6 } else { 0.0 }
    };
    let pairs = (0..count).flat_map(|row| (0..count).map(move |column| (row, column)));
    // Reversed, so that of equals the first wins.
    let best =
        pairs.filter(|(row, column)| row != column).rev().max_by(|a, b| fit(a).total_cmp(&fit(b)));
    best.filter(|pair| fit(pair) >= 0.55)
}

/// Most wrong values are 0, which would fit the rarer meanings by accident. So each needs its own sign.
fn possible_meanings(history: &History, truth: &Truth, nodes: &[Node]) -> Vec<Meaning> {
    let value = |node: &Node| history.calls[node.call].value;
    let roots = nodes.iter().filter(|node| node.parent.is_none()).count();
    let gives = |is_on_board: bool, wanted: f64| {
        nodes.iter().any(|node| {
            truth.index(node.square).is_some() == is_on_board && value(node) == Some(wanted)
        })
    };
    let is_possible = |meaning: &Meaning| match (meaning.direction, meaning.quantity) {
        (Direction::Forward, _) => roots > 8,
        (_, Quantity::Falling) => gives(false, 1.0) && gives(true, 0.0),
        _ => true,
    };
    Meaning::ALL.into_iter().filter(is_possible).collect()
}
