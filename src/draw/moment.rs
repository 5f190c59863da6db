//! An instant of the animation.

/// The phase at which a move counts as made, and the step number advances.
pub(crate) const LANDED: f64 = 0.58;

/// How much of a move's misses has reached the basin. The readout and the chart follow this.
pub(crate) fn drained_by(phase: f64) -> f64 {
    super::shape::ease(phase, 0.42, 0.9)
}

/// Every move swaps the wet and the dry squares, so more than this many a second would strobe
/// (WCAG 2.3.1).
pub(crate) const FLASH_LIMIT: f64 = 3.0;

/// Above this many moves a second no drops are drawn, since water flying over squares adds flashes.
pub(crate) const FLIGHT_LIMIT: f64 = 2.0;

const COUNTS_PER_MOVE: f64 = 12.0;

/// What to draw. A frame is a function of the state and this alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Moment {
    Rest(usize),
    /// On the way to `step`, with `phase` between 0 and 1.
    Pour {
        step: usize,
        phase: f64,
    },
    /// `step` averaged with its neighbour.
    Blend(usize),
}

impl Moment {
    pub(crate) fn step(self) -> usize {
        let (Self::Rest(step) | Self::Pour { step, .. } | Self::Blend(step)) = self;
        step
    }

    /// How far its move has got, from 0 to 1.
    pub(crate) fn phase(self) -> f64 {
        if let Self::Pour { phase, .. } = self { phase } else { 1.0 }
    }

    /// The phase that figures are written for. It changes only a few times a move, so the text
    /// around the picture can change in the same frames as the figures in it.
    pub(crate) fn counted_phase(self) -> f64 {
        (self.phase() * COUNTS_PER_MOVE).floor() / COUNTS_PER_MOVE
    }

    /// The moment at a position counted in moves.
    pub(crate) fn at(position: f64) -> Self {
        let step = position.ceil() as usize;
        match position - position.floor() {
            0.0 => Self::Rest(step),
            phase => Self::Pour { step, phase },
        }
    }
}
