//! The call tree, from left to right: a column for each level, and a little board for each call.

use kurbo::{BezPath, Point, Rect};

use super::board_layout::BoardLayout;
use super::palette::Colour;
use super::scene::Scene;
use super::shape::{Shape, TextStyle, clamp, lerp, polyline, rounded};
use crate::solve::call_tree::CallTree;
use crate::text::message::say;

/// A board smaller than this is drawn as a dot.
const SMALLEST_BOARD: f64 = 11.0;
/// A lit call is drawn at least this large, unless that would hide more than its next neighbours.
const LIT_BOARD: f64 = 15.0;
const HEADING: f64 = 24.0;

/// Where a node is, and the side of its board.
#[derive(Clone, Copy)]
pub(crate) struct Placed {
    pub(crate) at: Point,
    pub(crate) side: f64,
}

impl Placed {
    pub(crate) fn towards(self, other: Self, share: f64) -> Self {
        Self { at: self.at.lerp(other.at, share), side: lerp(self.side, other.side, share) }
    }

    fn right(self) -> Point {
        self.at + (self.half_width(), 0.0)
    }

    fn half_width(self) -> f64 {
        if self.side < SMALLEST_BOARD { clamp(self.side * 0.45, 0.8, 3.0) } else { self.side / 2.0 }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Look {
    Plain,
    Lit,
    /// A call that has not been made yet.
    Faint,
}

/// The area for a tree, divided into one column for each level.
#[derive(Clone, Copy)]
pub(crate) struct Columns {
    pub(crate) area: Rect,
    pub(crate) levels: usize,
}

impl Columns {
    pub(crate) fn width(self) -> f64 {
        self.area.width() / self.levels as f64
    }

    pub(crate) fn middle(self, level: usize) -> f64 {
        self.area.x0 + self.width() * (level as f64 + 0.5)
    }

    /// The side of the largest board that fits in a column.
    fn side(self) -> f64 {
        (self.width() * 0.52).min(56.0).min(self.area.height() * 0.22).max(1.0)
    }

    pub(crate) fn root(self) -> Placed {
        Placed {
            at: Point::new(self.middle(0), (self.area.y0 + HEADING + self.area.y1) / 2.0),
            side: self.side(),
        }
    }

    /// Merged levels are spread evenly. In the rest, a node has the room that its leaves need.
    pub(crate) fn place(self, tree: &CallTree, merged: usize) -> Vec<Vec<Placed>> {
        let mut leaves: Vec<_> = tree.levels.iter().map(|level| vec![1.0; level.len()]).collect();
        for depth in (merged..tree.levels.len() - 1).rev() {
            for (place, node) in tree.levels[depth].iter().enumerate() {
                let below: f64 = node.children.iter().map(|&child| leaves[depth + 1][child]).sum();
                leaves[depth][place] = below.max(1.0);
            }
        }
        let (mut placed, mut tops) = (Vec::new(), Vec::new());
        let mut unit = 0.0;
        for (depth, level) in tree.levels.iter().enumerate() {
            let leaves = &leaves[depth];
            let mut own_tops = vec![0.0; level.len()];
            let mut stack = |places: &mut dyn Iterator<Item = usize>, mut top: f64, unit: f64| {
                for place in places {
                    own_tops[place] = top;
                    top += leaves[place] * unit;
                }
            };
            if depth <= merged {
                unit = (self.area.height() - HEADING).max(1.0) / leaves.iter().sum::<f64>();
                stack(&mut (0..level.len()), self.area.y0 + HEADING, unit);
            } else {
                for (parent, &top) in tree.levels[depth - 1].iter().zip(&tops) {
                    stack(&mut parent.children.iter().copied(), top, unit);
                }
            }
            let room =
                leaves.iter().fold(f64::INFINITY, |least: f64, &leaves| least.min(leaves * unit));
            let side = (room * 0.9).min(self.side());
            let node = |(top, leaves): (&f64, &f64)| Placed {
                at: Point::new(self.middle(depth), top + leaves * unit / 2.0),
                side,
            };
            placed.push(own_tops.iter().zip(leaves).map(node).collect());
            tops = own_tops;
        }
        placed
    }
}

impl Scene<'_> {
    /// `look` says how to draw each node, given its level and its index in that level.
    pub(crate) fn call_tree(
        &mut self,
        columns: Columns,
        tree: &CallTree,
        placed: &[Vec<Placed>],
        look: &dyn Fn(usize, usize) -> Look,
    ) {
        let (palette, jumps) = (self.palette, self.problem.jumps().len());
        let (mut edges, mut stubs) = ([(); 3].map(|()| BezPath::new()), BezPath::new());
        for (depth, level) in tree.levels.iter().enumerate() {
            let at = Point::new(columns.middle(depth), columns.area.y0 + 9.0);
            let style = TextStyle::new(clamp(columns.width() * 0.22, 9.0, 12.5), palette.muted);
            self.picture.text(&say!(tree.left, left = self.problem.k() - depth), at, style);
            for (place, node) in level.iter().enumerate().filter(|_| depth + 1 < tree.levels.len())
            {
                let from = placed[depth][place];
                for &child in &node.children {
                    let (start, to) = (from.right(), placed[depth + 1][child]);
                    let end = to.at - (to.half_width(), 0.0);
                    let (path, middle) =
                        (&mut edges[look(depth + 1, child) as usize], (start.x + end.x) / 2.0);
                    path.move_to(start);
                    path.curve_to((middle, start.y), (middle, end.y), (end.x, end.y));
                }
                let misses = if from.side < SMALLEST_BOARD || look(depth, place) == Look::Faint {
                    0
                } else {
                    jumps - node.children.len()
                };
                for miss in 0..misses {
                    // The calls that leave the board fan out above and below those that stay.
                    let spread = (0.1
                        + 0.75 * (miss / 2 + 1) as f64 / (misses.div_ceil(2) + 1) as f64)
                        * from.side
                        / 2.0;
                    let offset = if miss % 2 == 0 { -spread } else { spread };
                    let start = from.right() + (0.0, offset);
                    stubs
                        .extend(polyline(&[start, start + (3.0 + 0.13 * from.side, 0.3 * offset)]));
                }
            }
        }
        let [plain, lit, faint] = edges;
        self.picture.stroke(faint, palette.muted.faded(0.16), 1.0);
        self.picture.stroke(plain, palette.muted.faded(0.45), 1.0);
        self.picture.stroke(stubs, palette.spill, 1.25);
        self.picture.stroke(lit, palette.survival, 2.0);
        // The lit ones last, so that they stay on top as nodes slide over each other.
        for are_lit in [false, true] {
            for (depth, level) in tree.levels.iter().enumerate() {
                for (place, node) in level.iter().enumerate() {
                    if (look(depth, place) == Look::Lit) == are_lit {
                        self.call(placed[depth][place], node.square, look(depth, place));
                    }
                }
            }
        }
    }

    fn call(&mut self, mut placed: Placed, square: usize, look: Look) {
        if look == Look::Lit && placed.side >= LIT_BOARD / 3.0 {
            placed.side = placed.side.max(LIT_BOARD);
        }
        let palette = self.palette;
        let colour = match look {
            Look::Plain => palette.text,
            Look::Lit => palette.survival,
            Look::Faint => palette.line(),
        };
        if placed.side < SMALLEST_BOARD {
            let (radius, opacity) = if look == Look::Lit {
                (placed.half_width().max(2.5), 1.0)
            } else {
                (placed.half_width(), 0.6)
            };
            return self.picture.circle(placed.at, radius, colour.faded(opacity));
        }
        let layout = BoardLayout::bare(self.problem, placed.at, placed.side);
        let frame = self.little_board(&layout, &|index| (index == square).then_some(colour));
        if look == Look::Lit {
            self.picture.stroke(rounded(frame.inset(0.5), 1.5), colour, 2.0);
        }
    }

    /// A board as one bitmap, with some squares marked. Returns its outline.
    pub(crate) fn little_board(
        &mut self,
        layout: &BoardLayout,
        mark: &dyn Fn(usize) -> Option<Colour>,
    ) -> Rect {
        let (palette, board) = (self.palette, self.problem.board());
        let rect = Rect::from_points(layout.at(Point::ZERO), layout.corners(layout.places())[2]);
        let mut pixels = Vec::new();
        for (index, square) in board.squares().enumerate() {
            pixels.extend(
                mark(index)
                    .unwrap_or(match square.is_dark() {
                        _ if board.is_hole(index) => palette.background,
                        true => palette.square_dark,
                        false => palette.square_light,
                    })
                    .0,
            );
        }
        self.picture.push(Shape::Bitmap { rect, columns: board.columns(), pixels });
        self.picture.stroke(rounded(rect, 0.0), palette.line(), 1.0);
        rect
    }
}
