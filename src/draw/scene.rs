//! A picture while it is being drawn. The files beside this one add a method for each thing in it.

use kurbo::Rect;

use super::palette::Palette;
use super::shape::Picture;
use crate::model::problem::Problem;

/// The room for a picture, in CSS pixels.
#[derive(Clone, Copy)]
pub(crate) struct Viewport {
    pub(crate) area: Rect,
    pub(crate) pixel_ratio: f64,
    /// 0 for the flat camera and 1 for the tilted one.
    pub(crate) tilt: f64,
}

impl Viewport {
    pub(crate) fn flat(area: Rect, pixel_ratio: f64) -> Self {
        Self { area, pixel_ratio, tilt: 0.0 }
    }
}

pub(crate) struct Scene<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) palette: &'a Palette,
    pub(crate) viewport: Viewport,
    pub(crate) picture: Picture,
    /// The author's word for each square, which takes the place of the coordinates.
    pub(crate) square_names: Option<&'a [String]>,
    /// Whether values may be written on the squares.
    pub(crate) has_numbers: bool,
}
