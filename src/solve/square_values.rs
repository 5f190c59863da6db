//! A grid of probabilities, one per square, as the views draw it.

use crate::model::chance::{Chance, STRIDE, scaled};

/// Row-major values that share one binary exponent.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SquareValues {
    values: Vec<f64>,
    exponent: i32,
    fullest: f64,
    /// The same values in full, if they are too far apart for one exponent. Otherwise it is empty.
    wide: Vec<Chance>,
    /// What each square has caught, apart from its value. It is empty unless water has goals.
    pub(super) caught: Vec<Chance>,
}

impl SquareValues {
    pub(crate) fn new(values: Vec<f64>, exponent: i32) -> Self {
        let fullest =
            values.iter().fold(0.0, |most, &value| if value > most { value } else { most });
        Self { values, exponent, fullest, wide: Vec::new(), caught: Vec::new() }
    }

    /// Values that may be any distance apart. One too small to draw beside the fullest is still wet.
    pub(super) fn wide(wide: Vec<Chance>) -> Self {
        let wet = wide.iter().filter(|chance| !chance.is_zero());
        let shared = wet.map(|chance| chance.parts().1).max().unwrap_or(0) - 2 * STRIDE;
        let aligned = |chance: &Chance| match chance.parts() {
            (0.0, _) => 0.0,
            (value, exponent) => scaled(value, exponent - shared).max(f64::MIN_POSITIVE),
        };
        let values = wide.iter().map(aligned).collect();
        Self { wide, ..Self::new(values, shared) }
    }

    pub(crate) fn plain(values: &[f64]) -> Self {
        Self::new(values.to_vec(), 0)
    }

    /// Gives both grids the larger of their maximums, so that they are drawn to the same scale.
    /// Both must have an exponent of 0.
    pub(crate) fn share_scale_with(&mut self, other: &mut Self) {
        self.fullest = self.fullest.max(other.fullest);
        other.fullest = self.fullest;
    }

    pub(crate) fn len(&self) -> usize {
        self.values.len()
    }

    pub(crate) fn at(&self, index: usize) -> Chance {
        let shared = || Chance::new(self.values[index], self.exponent);
        self.wide.get(index).copied().unwrap_or_else(shared)
    }

    /// The water that this square holds as a goal.
    pub(crate) fn caught(&self, index: usize) -> Chance {
        self.caught.get(index).copied().unwrap_or(Chance::ZERO)
    }

    /// This square's value, or on a goal what it has caught.
    pub(crate) fn held(&self, index: usize) -> Chance {
        self.at(index) + self.caught(index)
    }

    /// Whether this square's value is above 0.
    pub(crate) fn is_wet(&self, index: usize) -> bool {
        self.values[index] > 0.0
    }

    pub(crate) fn wet_count(&self) -> usize {
        self.values.iter().filter(|&&value| value > 0.0).count()
    }

    pub(crate) fn fullest(&self) -> Chance {
        Chance::new(self.fullest, self.exponent)
    }

    /// This square's value divided by the largest value.
    #[inline]
    pub(crate) fn relative(&self, index: usize) -> f64 {
        if self.is_wet(index) { self.values[index] / self.fullest } else { 0.0 }
    }

    /// [`Self::relative`] for every square.
    pub(crate) fn shares(&self) -> Vec<f64> {
        let mut shares = self.values.clone();
        for share in shares.iter_mut().filter(|value| **value > 0.0) {
            *share /= self.fullest;
        }
        shares
    }

    /// Converts to `f64`s. Values below about 5e-324 become 0.
    pub(crate) fn into_f64s(mut self) -> Vec<f64> {
        for value in &mut self.values {
            *value = scaled(*value, self.exponent).min(1.0);
        }
        self.values
    }
}
