//! The ways in which a table's keys may stand for a state's place.

use std::rc::Rc;

use crate::practice::recurrence::{Place, Recurrence};
use crate::practice::trace::replay::history::{At, Cell, History, Size};
use crate::practice::trace::replay::value::{Id, Key};

/// The row lengths that people pack two numbers with, besides the extent and a little more.
const ROUND_STRIDES: [i64; 10] = [25, 26, 30, 31, 32, 64, 100, 128, 1000, 1024];

/// One cell for each place: a container, and the key that picks the layer if it holds several.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Grid {
    pub(crate) container: Id,
    pub(crate) layer: Option<i64>,
}

#[derive(Clone, Copy, PartialEq)]
enum LayerKey {
    None,
    Last,
    First,
}

#[derive(Clone, Copy, PartialEq)]
enum Stride {
    Extent { plus: i64 },
    Fixed(i64),
}

/// It reads a cell's keys from the innermost outward, so what a grid is kept in does not matter.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Layout {
    layer: LayerKey,
    /// For two coordinates packed into one number.
    stride: Option<Stride>,
    /// The width of a border around the places.
    pub(super) padding: i64,
    is_transposed: bool,
}

impl Layout {
    /// The commonest come first.
    pub(super) fn all(recurrence: &dyn Recurrence) -> Vec<Self> {
        let packed =
            [(0, 0), (1, 0), (4, 2)].map(|(plus, padding)| (Stride::Extent { plus }, padding));
        let packed =
            packed.into_iter().chain(ROUND_STRIDES.map(|stride| (Stride::Fixed(stride), 0)));
        let mut shapes = vec![(None, 0, false), (None, 2, false), (None, 1, false)];
        if recurrence.extents().len() == 2 {
            shapes.push((None, 0, true));
            shapes.extend(packed.map(|(stride, padding)| (Some(stride), padding, false)));
        }
        let with_layers = |(stride, padding, is_transposed)| {
            [LayerKey::None, LayerKey::Last, LayerKey::First].map(|layer| Self {
                layer,
                stride,
                padding,
                is_transposed,
            })
        };
        let fits = |layout: &Self| layout.layer == LayerKey::None || recurrence.moves().is_some();
        shapes.into_iter().flat_map(with_layers).filter(fits).collect()
    }

    pub(super) fn is_layer_last(self) -> bool {
        self.layer == LayerKey::Last
    }

    /// How many cells make a row, if rows lie end to end under one key.
    pub(crate) fn stride(self, extents: &[i64]) -> Option<i64> {
        self.stride.map(|stride| match stride {
            Stride::Extent { plus } => extents[1] + plus,
            Stride::Fixed(stride) => stride,
        })
    }

    /// The place may be outside the extents.
    pub(crate) fn locate(
        self,
        history: &History,
        cell: &Cell,
        extents: &[i64],
    ) -> Option<(Grid, Place)> {
        let stride = self.stride(extents);
        let wanted = if stride.is_some() { 1 } else { extents.len() }
            + usize::from(self.layer != LayerKey::None);
        let mut numbers = Vec::new();
        let outermost = history.homes(cell).find(|cell| {
            numbers.splice(..0, cell.key.numbers.iter().copied());
            numbers.len() >= wanted
        });
        let container = outermost.filter(|_| numbers.len() == wanted)?.container;
        let layer = match self.layer {
            LayerKey::None => None,
            LayerKey::Last => numbers.pop(),
            LayerKey::First => Some(numbers.remove(0)),
        };
        if let Some(stride) = stride {
            numbers = vec![numbers[0].div_euclid(stride), numbers[0].rem_euclid(stride)];
        }
        if self.is_transposed {
            numbers.reverse();
        }
        let place = [0, 1].map(|axis| {
            numbers.get(axis).map_or(0, |number| number.clamp(&-9999, &99_999) - self.padding)
        });
        Some((Grid { container, layer }, place))
    }

    /// The cell for a place. It is `Some(None)` if a map lacks the key, and `None` if a list has no room.
    pub(super) fn cell(
        self,
        history: &History,
        grid: Grid,
        place: Place,
        extents: &[i64],
        at: At,
    ) -> Option<Option<Cell>> {
        let mut numbers: Vec<_> =
            place[..extents.len()].iter().map(|at| at + self.padding).collect();
        if self.is_transposed {
            numbers.reverse();
        }
        if let Some(stride) = self.stride(extents) {
            numbers = vec![numbers[0] * stride + numbers[1]];
        }
        numbers.splice(
            if self.layer == LayerKey::First { 0..0 } else { numbers.len()..numbers.len() },
            grid.layer,
        );
        let (mut container, mut rest) = (grid.container, &numbers[..]);
        loop {
            let held = history.containers.get(&container)?;
            let key = match held.size(at) {
                Some(Size::List(length)) => (0..length as i64)
                    .contains(&rest[0])
                    .then(|| Rc::new(Key::of_index(rest[0])))?,
                _ => {
                    let starting = |count: usize| {
                        let least = Key { numbers: rest[..count].to_vec(), text: String::new() };
                        held.cells
                            .range::<Key, _>(&least..)
                            .next()
                            .filter(|(key, _)| key.numbers == least.numbers)
                    };
                    let Some((key, _)) = (1..=rest.len()).find_map(starting) else {
                        return Some(None);
                    };
                    Rc::clone(key)
                }
            };
            rest = &rest[key.numbers.len()..];
            let Some(write) = history.cell_at(container, &key, at) else { return Some(None) };
            if rest.is_empty() {
                return Some(Some(Cell { container, key }));
            }
            container = history.writes[write].value.container()?;
        }
    }
}
