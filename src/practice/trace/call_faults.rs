//! Explains the first call of a recursion to finish with a wrong value. All that it called was right, so
//! the fault is in its own lines.

use super::event::number_text;
use super::fault::{Evidence, Fault};
use super::history::{At, Call, Test};
use super::jump_table::{is_knight_jump, wrong_jumps};
use super::recursion::{Node, Recursion};
use super::truth::Quantity;
use crate::mistakes::call::is_close;
use crate::mistakes::mistake::Mistake;
use crate::model::piece::KNIGHT;
use crate::text::message::say;
use crate::text::phrases::sentences;

pub(super) struct CallFaults<'a> {
    pub(super) evidence: Evidence<'a>,
    pub(super) recursion: &'a Recursion,
}

impl<'a> CallFaults<'a> {
    fn call(&self, node: &Node) -> &'a Call {
        &self.evidence.history.calls[node.call]
    }

    fn is_right(&self, node: &Node) -> Option<bool> {
        node.is_right(self.evidence.history, self.evidence.truth, self.recursion.meaning)
    }

    fn is_on_board(&self, node: &Node) -> bool {
        self.evidence.truth.index(node.square).is_some()
    }

    fn tests(&self, node: &Node) -> impl DoubleEndedIterator<Item = &'a Test> + use<'a> {
        let call = Some(node.call);
        self.evidence.history.tests.iter().filter(move |test| test.call == call)
    }

    pub(super) fn first_wrong_call(&self) -> Option<Fault> {
        let nodes = &self.recursion.nodes;
        // A call with too few moves has no true value, and is its caller's fault.
        let wrong =
            nodes.iter().filter(|node| node.moves >= 0 && self.is_right(node) == Some(false));
        let Some(node) = wrong.min_by_key(|node| self.call(node).returned.map(|at| at.step)) else {
            // A recursion that never ends has no finished call to show for it.
            let unfinished = nodes.iter().filter(|node| self.call(node).returned.is_none());
            return unfinished
                .take(200)
                .find_map(|node| self.wrong_child(node).or_else(|| self.overrun(node)));
        };
        let (call, at) = (self.call(node), self.call(node).returned?);
        let expected =
            self.evidence.truth.value(self.recursion.meaning, node.moves, node.square)?;
        let case = match () {
            () if !self.is_on_board(node) => "off",
            () if node.moves == 0 => "last",
            () => "other",
        };
        let (value, expected) = (number_text(call.value?), number_text(expected));
        let seen = say!(trace.wrong_call, call = call.label, case, expected, value, line = at.line);
        let fault = match (case, node.children.is_empty()) {
            ("other", false) => self.wrong_child(node).unwrap_or_else(|| self.wrong_sum(node, at)),
            ("other", true) => {
                self.wrong_lookup(node, at).unwrap_or_else(|| self.made_no_call(node, at))
            }
            _ => {
                let lines = self.base_case_lines(node).into_iter().take(1).chain([at.line]);
                let lookup = self.wrong_lookup(node, at);
                lookup.unwrap_or_else(|| {
                    Fault::new(at.step, lines.chain(self.base_case_lines(node)), String::new())
                })
            }
        };
        Some(
            Fault { step: at.step, sentence: sentences(&[&seen, &fault.sentence]), ..fault }
                .on(node.square),
        )
    }

    /// The test that should have caught a call that is off the board or out of moves. It is the one
    /// through which the right calls of that kind leave, or else this call's own last.
    fn base_case_lines(&self, node: &Node) -> Vec<u32> {
        let (nodes, is_on_board) = (&self.recursion.nodes, self.is_on_board(node));
        let is_alike = |other: &&Node| match is_on_board {
            true => self.is_on_board(other) && other.moves == 0,
            false => !self.is_on_board(other),
        };
        let is_right =
            |other: &&Node| other.children.is_empty() && self.is_right(other) == Some(true);
        let right = nodes
            .iter()
            .filter(is_alike)
            .find(is_right)
            .and_then(|right| self.tests(right).next_back());
        let own: Vec<_> = self.tests(node).filter(|test| !test.is_in_loop).collect();
        // A call on the board that left early was caught by a test that it should have passed.
        let caught = own.last().filter(|_| is_on_board && node.children.is_empty()).copied();
        // The caller may do the checking instead.
        let callers = node.parent.filter(|_| !is_on_board).map(|parent| {
            let guards = self.evidence.history.guards_of(self.call(node).entered.step);
            guards
                .iter()
                .filter(move |test| test.is_in_loop && test.call == Some(nodes[parent].call))
        });
        let tests = caught.into_iter().chain(callers.into_iter().flatten()).chain(right).chain(own);
        self.call(node).helper_line.into_iter().chain(tests.flat_map(Test::lines)).collect()
    }

    /// For a run that threw: the test that let the running call go on, if that is off the board.
    pub(super) fn missed_edge(&self) -> Option<u32> {
        let running =
            self.recursion.nodes.iter().rfind(|node| self.call(node).returned.is_none())?;
        self.base_case_lines(running).first().copied().filter(|_| !self.is_on_board(running))
    }

    /// A call with no moves left that goes on all the same.
    fn overrun(&self, node: &Node) -> Option<Fault> {
        let child =
            self.call(&self.recursion.nodes[*node.children.first().filter(|_| node.moves == 0)?]);
        let sentence = say!(trace.overrun, call = self.call(node).label, child = child.label);
        Some(Fault::new(child.entered.step, self.base_case_lines(node), sentence))
    }

    /// A call that it makes which is not one knight's jump and one move on.
    fn wrong_child(&self, node: &Node) -> Option<Fault> {
        let children: Vec<_> =
            node.children.iter().map(|&child| &self.recursion.nodes[child]).collect();
        let Evidence { history, source, .. } = self.evidence;
        for (place, child) in children.iter().enumerate() {
            let jump =
                (child.square.row - node.square.row, child.square.column - node.square.column);
            let flaw = match () {
                () if child.moves != node.moves - 1 => "moves",
                () if !is_knight_jump(jump) => "jump",
                () if children[..place].iter().any(|other| other.square == child.square) => "twice",
                () => continue,
            };
            let at = self.call(child).entered;
            if let Some((lines, sentence)) =
                wrong_jumps(&history.jump_tables, source).filter(|_| flaw != "moves")
            {
                return Some(
                    Fault::new(at.step, lines, sentence).proving(Some(Mistake::WrongJumps)),
                );
            }
            let twin = children.iter().find(|other| other.square == child.square);
            let mut lines =
                if flaw == "moves" { vec![at.line] } else { self.evidence.index_lines(at) };
            lines.extend(twin.map(|twin| self.call(twin).entered.line));
            let sentence =
                say!(trace.wrong_child, line = at.line, child = self.call(child).label, flaw);
            return Some(Fault::new(at.step, lines, sentence));
        }
        None
    }

    /// Its calls were right, so it left one out or added them up wrongly.
    fn wrong_sum(&self, node: &Node, at: At) -> Fault {
        let (Evidence { history, truth, source, .. }, meaning) =
            (self.evidence, self.recursion.meaning);
        let children = || node.children.iter().map(|&child| &self.recursion.nodes[child]);
        let total: f64 = children().filter_map(|child| self.call(child).value).sum();
        let is_missing = |to: &_| {
            truth.value(meaning, node.moves - 1, *to).is_some_and(|value| value > 0.0)
                && children().all(|child| child.square != *to)
        };
        let is_their_sum =
            self.call(node).value.is_some_and(|value| is_close(value, total * meaning.per_jump()));
        let missing = KNIGHT.iter().map(|&jump| node.square.after(jump)).find(is_missing);
        if let Some(square) = missing.filter(|_| is_their_sum) {
            if let Some((lines, sentence)) = wrong_jumps(&history.jump_tables, source) {
                return Fault::new(at.step, lines, sentence).proving(Some(Mistake::WrongJumps));
            }
            let short = self.evidence.miscounted_loop(|own| own.call == Some(node.call));
            let entered = children().next().map_or(at.step, |child| self.call(child).entered.step);
            let guards = history.guards_of(entered).iter().filter(|test| test.is_in_loop);
            let guard = guards.flat_map(Test::lines);
            let calls = children().map(|child| self.call(child).entered.line);
            let lines = short.map(|own| own.line).into_iter().chain(guard).chain(calls);
            return Fault::new(at.step, lines, say!(trace.no_call, square));
        }
        let call = self.call(node);
        let stored =
            call.sources.iter().map(|&read| history.origin_of(&history.reads[read])).next_back();
        let added = children().next_back().map(|child| self.call(child).entered.line);
        // Where its sum last changed, where the calls went into it, and then its way out.
        let worked = call
            .result_lines
            .iter()
            .copied()
            .chain(stored.filter(|_| call.result_lines.is_empty()));
        let lines = added.into_iter().chain(worked).chain([at.line]);
        Fault::new(at.step, lines, say!(trace.wrong_sum, total = number_text(total)))
    }

    /// It returned what a table held, and that was not its own answer.
    fn wrong_lookup(&self, node: &Node, at: At) -> Option<Fault> {
        let (history, call) = (self.evidence.history, self.call(node));
        let reads = call.sources.iter().map(|&read| &history.reads[read]);
        let read = reads
            .rev()
            .find(|read| read.at.step > call.entered.step && Some(read.value) == call.value)?;
        let test = self.tests(node).next_back().map(|test| test.at.line);
        let write = read.writer.ok().map(|write| &history.writes[write]);
        let writer = write.and_then(|write| self.recursion.node_of(write.call?));
        let Some((write, writer)) = write.zip(writer) else {
            let lines = test.into_iter().chain([history.origin_of(read), at.line]);
            return Some(Fault::new(at.step, lines, say!(trace.never_stored)));
        };
        if writer.call == node.call {
            return None;
        }
        let mistake = match (writer.square == node.square, writer.moves == node.moves) {
            (true, true) => None,
            (true, false) if write.place.path.len() == 2 => Some(Mistake::MemoWithoutMoves),
            _ => None,
        };
        // The line that made the key, if it has one of its own.
        let key =
            self.evidence.index_lines(read.at).into_iter().take_while(|&line| line != read.at.line);
        let lines = key.take(1).chain([read.at.line, write.at.line]);
        let sentence = say!(trace.stored_by, call = self.call(writer).label, line = write.at.line);
        Some(Fault::new(at.step, lines, sentence).proving(mistake))
    }

    fn made_no_call(&self, node: &Node, at: At) -> Fault {
        let short = self.evidence.miscounted_loop(|own| own.call == Some(node.call));
        let test = self.tests(node).next_back().into_iter().flat_map(Test::lines);
        let lines = short.map(|own| own.line).into_iter().chain(test).chain([at.line]);
        Fault::new(at.step, lines, say!(trace.no_calls, moves = node.moves as usize))
    }

    /// For a run whose calls were all right.
    pub(super) fn wrong_answer(&self, answer: f64) -> Option<Fault> {
        let (root, truth) = (self.recursion.nodes.first()?, self.evidence.truth);
        let (call, is_alone) = (
            self.call(root),
            self.recursion.nodes.iter().filter(|node| node.parent.is_none()).count() == 1,
        );
        self.recursion.nodes.iter().find(|node| self.is_right(node) == Some(true))?;
        if is_alone && root.moves != truth.input.k as i64 {
            let is_last = |node: &&Node| node.moves == 0 && self.is_on_board(node);
            let last = self
                .recursion
                .nodes
                .iter()
                .find(is_last)
                .and_then(|node| self.tests(node).next_back());
            let lines = [call.entered.line, last.map_or(0, |test| test.at.line)];
            return Some(self.evidence.wrong_count(call.entered.step, &lines, root.moves));
        }
        if is_alone && root.square != truth.start() && call.parent.is_some() {
            let sentence = say!(trace.wrong_root, call = call.label, start = truth.start());
            return Some(Fault::new(call.entered.step, [call.entered.line], sentence));
        }
        // Counts that are never divided were perhaps meant to be chances.
        let is_undivided =
            self.recursion.meaning.quantity == Quantity::Paths && call.value == Some(answer);
        let added =
            root.children.last().map(|&child| self.call(&self.recursion.nodes[child]).entered.line);
        let first: Vec<_> = added.filter(|_| is_undivided).into_iter().collect();
        self.evidence.wrong_total(answer, &first, &[call.entered.line])
    }
}
