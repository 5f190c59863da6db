//! A board's water as a smooth field, and the outlines of where it is deeper than some level.

use kurbo::Point;

/// The most samples along a side. Neighbouring squares are pooled to keep within it.
const MAX_SAMPLES: usize = 64;

pub(super) struct Field {
    /// The mean of the squares in each sample, with a border of dry ones all round.
    values: Vec<f64>,
    width: usize,
    /// Squares to a sample, each way.
    pooled: usize,
    /// The board's columns and rows.
    size: [usize; 2],
}

impl Field {
    pub(super) fn new(amounts: &[f64], columns: usize) -> Self {
        let rows = amounts.len() / columns;
        let pooled = rows.max(columns).div_ceil(MAX_SAMPLES);
        let [width, height] = [columns, rows].map(|squares| squares.div_ceil(pooled) + 2);
        let mut values = vec![0.0; width * height];
        for (row, line) in amounts.chunks(columns).enumerate() {
            let tall = pooled.min(rows - row / pooled * pooled);
            let samples = &mut values[(row / pooled + 1) * width + 1..];
            for (sample, squares) in samples.iter_mut().zip(line.chunks(pooled)) {
                *sample += squares.iter().sum::<f64>() / (tall * squares.len()) as f64;
            }
        }
        let mut field = Self { values, width, pooled, size: [columns, rows] };
        for (stride, count) in [(1, width), (width, height)].repeat(2) {
            field.smooth(stride, count);
        }
        field
    }

    /// Averages each sample half and half with its two neighbours in one direction, which exactly
    /// evens out a chequer of wet and dry squares. The edge of the board is a mirror.
    fn smooth(&mut self, stride: usize, count: usize) {
        let old = self.values.clone();
        for (index, value) in self.values.iter_mut().enumerate().filter(|_| count > 3) {
            let place = index / stride % count;
            if (1..count - 1).contains(&place) {
                let before = if place > 1 { index - stride } else { index + stride };
                let after = if place < count - 2 { index + stride } else { index - stride };
                *value = old[index] / 2.0 + (old[before] + old[after]) / 4.0;
            }
        }
    }

    pub(super) fn peak(&self) -> f64 {
        self.values.iter().fold(0.0, |peak, &value| value.max(peak))
    }

    /// The sample that holds this place on the board.
    pub(super) fn at(&self, place: Point) -> f64 {
        let [column, row] = [place.x, place.y].map(|along| along as usize / self.pooled + 1);
        self.values[row * self.width + column]
    }

    /// The level whose contour encloses this many squares.
    pub(super) fn level_enclosing(&self, area: f64) -> f64 {
        let (values, width, peak) = (&self.values, self.width, self.peak());
        // A sample that the contour crosses counts in part, so that the level moves smoothly.
        let ramps: Vec<_> = (width..values.len() - width)
            .filter(|&index| values[index] > 0.0)
            .map(|index| {
                let rise = |stride: usize| (values[index + stride] - values[index - stride]).abs();
                (values[index], 2.0 / (rise(1) + rise(width) + 1e-4 * peak))
            })
            .collect();
        let (mut low, mut high) = (0.0, peak);
        for _ in 0..18 {
            let level = f64::midpoint(low, high);
            let part =
                |(value, slope): &(f64, f64)| (0.5 + (value - level) * slope).clamp(0.0, 1.0);
            let enclosed = ramps.iter().map(part).sum::<f64>() * self.pooled.pow(2) as f64;
            if enclosed > area { low = level } else { high = level }
        }
        high
    }

    /// Where a sample is on the board. Those of the border lie on its edge.
    fn place(&self, index: usize) -> Point {
        let along = |sample: usize, squares: usize| {
            ((sample as f64 - 0.5) * self.pooled as f64).clamp(0.0, squares as f64)
        };
        Point::new(along(index % self.width, self.size[0]), along(index / self.width, self.size[1]))
    }

    /// Closed outlines, by marching squares. An island winds the other way from its lake.
    pub(super) fn contours(&self, level: f64) -> Vec<Vec<Point>> {
        let (values, width) = (&self.values, self.width);
        // Edge `2 * i` joins sample `i` to the one on its right, and `2 * i + 1` to the one below.
        let mut next = vec![None; 2 * values.len()];
        for index in 0..values.len() - width - 1 {
            let wet = [0, 1, width + 1, width].map(|corner| values[index + corner] > level);
            let edges = [0, 3, 2 * width, 1].map(|edge| 2 * index + edge);
            for entry in (0..4).filter(|&side| !wet[side] && wet[(side + 1) % 4]) {
                let exit = (entry + 1..entry + 4).find(|side| !wet[(side + 1) % 4]);
                next[edges[entry]] = exit.map(|side| edges[side % 4]);
            }
        }
        let mut contours = Vec::new();
        for first in 0..next.len() {
            let (mut edge, mut contour) = (first, Vec::new());
            while let Some(following) = next[edge].take() {
                let (one, other) = (edge / 2, edge / 2 + if edge % 2 == 0 { 1 } else { width });
                let share = (level - values[one]) / (values[other] - values[one]);
                contour.push(self.place(one).lerp(self.place(other), share));
                edge = following;
            }
            contours.extend((!contour.is_empty()).then_some(contour));
        }
        contours
    }
}
