//! The pictures of the three code views.

use kurbo::{Point, Rect};

use super::Scene;
use super::captions::amount;
use super::labels::Labels;
use super::layout::Layout;
use super::levels::{add_levels, crossfade};
use super::pour::FLAT;
use super::shape::{Shape, Type, rounded, within};
use super::tray::Tray;
use crate::lesson::call_trace::CallTrace;
use crate::lesson::grid_trace::GridTrace;
use crate::lesson::trace::{Line, Run, Trace};
use crate::model::chance::Chance;
use crate::model::words::grouped;
use crate::player::transport::{FLASH_LIMIT, Moment};
use crate::solve::layer::Layer;

/// The jumps of the current path that are drawn. A longer path is a tangle.
const PATH_SHOWN: usize = 12;

/// The layer of the memo that the current call reads or writes.
fn layer_in_use(run: &CallTrace, line: Line) -> usize {
    match run.stack.last() {
        Some(top) if line == Line::Jump => (top.left - 1).max(1),
        Some(top) => top.left.max(1),
        None => run.table.len() - 1,
    }
    .min(run.table.len() - 1)
}

impl Scene<'_> {
    pub(super) fn trace(&mut self, layout: &Layout, trace: &Trace, moment: Moment) {
        // At speed, whatever hops from square to square would flash.
        let is_steady = !matches!(moment, Moment::Blend(_));
        match (&trace.run, layout.second) {
            (Run::Grids(run), Some(second)) => {
                self.grids([layout.tray, second], run, trace.line, is_steady)
            }
            (Run::Calls(run), _) => {
                self.calls(&layout.tray, run, trace.line, is_steady);
                if let Some(shelf) = layout.shelf {
                    self.table(shelf, run, layer_in_use(run, trace.line));
                }
            }
            (Run::Grids(_), None) => {}
        }
    }

    /// Calls piling up on the squares, under the path that is being tried.
    fn calls(&mut self, tray: &Tray, run: &CallTrace, line: Line, is_steady: bool) {
        let (palette, problem) = (self.palette, self.problem);
        let tallest = run.visits.iter().fold(8, |most, &visits| most.max(visits));
        let levels: Vec<_> =
            run.visits.iter().map(|&visits| f64::from(visits) / f64::from(tallest)).collect();
        let fill = palette.background.mix(palette.muted, 0.5);
        self.tray(tray);
        self.water(tray, &levels, fill, FLAT);
        let path = &run.stack[run.stack.len().saturating_sub(PATH_SHOWN + 1)..];
        let top = path.last().map_or(problem.start(), |frame| frame.square);
        let is_on_board = problem.board().landing(top).is_some();
        let text =
            &|index: usize| (run.visits[index] > 0).then(|| grouped(run.visits[index] as usize));
        let piece = Some(top).filter(|_| is_steady && is_on_board);
        if is_steady {
            for leg in path.windows(2) {
                let colour = if problem.board().landing(leg[1].square).is_some() {
                    palette.survival
                } else {
                    palette.spill
                };
                self.arrow(
                    tray,
                    tray.centre(leg[0].square),
                    tray.centre(leg[1].square),
                    colour,
                    false,
                );
            }
            if let Some(target) = run.target(problem).filter(|_| line == Line::Jump) {
                self.arrow(tray, tray.centre(top), tray.centre(target), palette.text, true);
            }
        }
        self.labels(tray, Labels { levels: &levels, fill, text, opacity: 1.0, piece });
        if is_steady && !matches!(line, Line::Start | Line::Enter | Line::Jump) {
            if !is_on_board {
                self.miss(tray, top);
            }
            let left = path.last().map_or(problem.k(), |frame| frame.left);
            let value = amount(run.value.into(), problem, left, 3);
            let text = format!("{} {value}", if line == Line::Hit { "memo:" } else { "returns" });
            let (centre, room) = (tray.centre(top), tray.outer().inset((-46.0, -10.0)));
            let below = centre.y + if is_on_board { tray.cell * 0.5 + 10.0 } else { 17.0 };
            let y = if below > room.y1 { 2.0 * centre.y - below } else { below };
            self.tag(&text, Point::new(within(centre.x, room.x0, room.x1), y), 13.0, 1.0);
        }
    }

    /// The memo, one small board for each number of moves left.
    fn table(&mut self, shelf: Rect, run: &CallTrace, in_use: usize) {
        let (palette, board, k) = (self.palette, self.problem.board(), self.problem.k());
        let note = Type::new(11.0, palette.muted);
        self.picture.text(
            "the memo, by moves left",
            Point::new(shelf.center().x, shelf.y0 + 7.0),
            note,
        );
        let side = (shelf.height() - 36.0).min((shelf.width() / k.clamp(3, 6) as f64) - 10.0);
        let cell = side / board.rows().max(board.columns()) as f64;
        let count = ((shelf.width() / (side + 10.0) + 0.01) as usize).min(k);
        // Turns a page at a time, so that the layers keep still while the recursion moves.
        let first = (in_use.saturating_sub(1) / count.max(1) * count).min(k - count) + 1;
        for place in 0..count {
            let left = first + place;
            let x = shelf.center().x + (place as f64 - (count - 1) as f64 / 2.0) * (side + 10.0);
            let size = (cell * board.columns() as f64, cell * board.rows() as f64);
            let rect = Rect::from_center_size((x, shelf.y0 + 19.0 + side / 2.0), size);
            let mut pixels = palette.tray.0.repeat(board.len());
            let fullest =
                run.table[left].iter().fold(f64::MIN_POSITIVE, |most, entry| entry.value.max(most));
            for entry in &run.table[left] {
                let colour =
                    palette.tray.mix(palette.survival, 0.35 + 0.65 * entry.value / fullest);
                pixels[4 * entry.index as usize..][..4].copy_from_slice(&colour.0);
            }
            self.picture.push(Shape::Bitmap { rect, columns: board.columns(), pixels });
            let (colour, width) =
                if left == in_use { (palette.text, 2.0) } else { (palette.line(), 1.0) };
            self.picture.stroke(rounded(rect.inset(1.0), 2.0), colour, width);
            self.picture.text(
                &grouped(left),
                Point::new(x, rect.y1 + 10.0),
                Type { bold: left == in_use, ..note },
            );
        }
    }

    fn grids(&mut self, trays: [Tray; 2], run: &GridTrace, line: Line, is_steady: bool) {
        let (palette, problem) = (self.palette, self.problem);
        let is_pouring = matches!(line, Line::Square | Line::Pour | Line::Spill);
        let cur_moves = run.step - usize::from(is_pouring || line == Line::Move);
        let layers = [Layer::plain(&run.cur), Layer::plain(&run.next)];
        // One scale for both, so that what leaves one grid looks the same size in the other.
        let full = layers[0].fullest();
        // When whole moves go by at speed, the grids are averaged so that neither flashes.
        let events_a_move = (problem.board().len() + problem.jumps().len() + 2) as f64;
        let is_fast =
            !self.player.is_playing() || self.player.settings.speed > FLASH_LIMIT * events_a_move;
        let blur = self.player.forward.around(run.step.max(1)).filter(|_| !is_steady && is_fast);
        for (side, (tray, layer)) in trays.iter().zip(&layers).enumerate() {
            let mut levels = vec![0.0; layer.len()];
            let scale = self.player.settings.scale;
            match &blur {
                Some((before, after)) => levels = crossfade(before, after, scale, Moment::Blend(0)),
                None => add_levels(&mut levels, layer, scale, full, 1.0),
            }
            self.tray(tray);
            let total = Chance::from([&run.cur, &run.next][side].iter().sum::<f64>());
            self.title(tray, ["cur", "next"][side], &format!("holds {total}"));
            self.water(tray, &levels, palette.water, 0.0);
            let text = &|index| {
                (blur.is_none() && layer.is_wet(index))
                    .then(|| amount(layer.at(index), problem, cur_moves + side, 2))
            };
            self.labels(
                tray,
                Labels { levels: &levels, fill: palette.water, text, opacity: 1.0, piece: None },
            );
        }
        if !is_pouring || blur.is_some() {
            return;
        }
        // The squares that have had their turn fade.
        let (from, [cur, next]) = (problem.board().square_at(run.index), &trays);
        let (done, veil) = (cur.rect(from), palette.background.faded(0.55));
        self.picture.rect(Rect { y1: done.y0, ..cur.squares }, veil);
        self.picture.rect(Rect { x0: cur.squares.x0, x1: done.x0, ..done }, veil);
        self.outline(cur, from, false);
        if line == Line::Pour && is_steady {
            self.outline(next, run.target, true);
            self.arrow(cur, cur.centre(from), next.centre(run.target), palette.water, false);
        } else if line == Line::Spill && is_steady {
            self.arrow(cur, cur.centre(from), cur.centre(run.target), palette.spill, true);
            self.miss(cur, run.target);
        }
    }
}
