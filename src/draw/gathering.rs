//! The last line of the algorithm: the puddles run together into one, whose area is their sum.

use kurbo::Vec2;

use super::board_layout::BoardLayout;
use super::lake::Lake;
use super::puddles::PuddleScale;
use super::scene::Scene;
use super::shape::{Shape, TextStyle, clamp, ease, text_width};
use crate::text::message::say;

/// Water on its way into one puddle.
#[derive(Clone, Copy)]
pub(crate) struct Gathering<'a> {
    /// How far it has got, from 0 to 1.
    pub(crate) progress: f64,
    /// The chance of being on the board, and how it is written, unless it is withheld.
    pub(crate) total: f64,
    pub(crate) answer: Option<&'a str>,
}

impl Scene<'_> {
    /// The puddles slide to the middle, the nearest first, and leave their outlines behind.
    pub(super) fn gather_puddles(
        &mut self,
        layout: &BoardLayout,
        scale: PuddleScale,
        amounts: &[f64],
        gathering: Gathering,
    ) {
        let (form, progress) = (layout.form(), gathering.progress);
        let (middle, reach) =
            (layout.floor(layout.places().center()), layout.corners(layout.places())[0]);
        let wet = || self.problem.board().squares().zip(amounts).filter(|wet| *wet.1 > 0.0);
        let (mut outlines, mut sliding) = (kurbo::BezPath::new(), Vec::new());
        let (mut arrived, mut all) = (0.0, f64::MIN_POSITIVE);
        for (square, &amount) in wet() {
            let (spot, puddle) = (layout.floor(layout.place_of(square)), scale.puddle(amount));
            let radius = (puddle.radius * layout.cell_of(square)).max(1.5);
            outlines.extend(form.outline_of_water(layout, spot, Vec2::new(radius, radius)));
            let delay = 0.3 * (spot.distance(middle) / reach.distance(middle)).min(1.0);
            let slid = ease(progress, delay, delay + 0.58);
            let merged = ease(slid, 0.55, 1.0);
            (arrived, all) = (arrived + merged * amount, all + amount);
            if merged < 1.0 {
                sliding.push(((square, (middle - spot) * slid), amount * (1.0 - merged), merged));
            }
        }
        self.picture.stroke(
            outlines,
            self.palette.water.faded(0.35 * ease(progress, 0.0, 0.3)),
            1.0,
        );
        for (spot, amount, merged) in sliding {
            self.puddle(layout, spot, scale.puddle(amount), 1.0 - merged * merged);
        }
        self.gathered(layout, scale, gathering, arrived / all);
    }

    /// A lake is one already, so it only settles into the puddle's shape.
    pub(super) fn gather_lake(
        &mut self,
        layout: &BoardLayout,
        scale: PuddleScale,
        lake: &Lake,
        gathering: Gathering,
    ) {
        let arrived = ease(gathering.progress, 0.0, 0.85);
        self.picture.stroke(lake.shoreline(layout), self.palette.water.faded(0.35 * arrived), 1.0);
        self.lake(layout, lake, 1.0, 1.0 - arrived);
        self.gathered(layout, scale, gathering, arrived);
    }

    /// The puddle once `arrived` of the water is in it, inside the outline of all that was poured.
    fn gathered(
        &mut self,
        layout: &BoardLayout,
        scale: PuddleScale,
        gathering: Gathering,
        arrived: f64,
    ) {
        let (form, palette) = (layout.form(), self.palette);
        let (middle, whole) = (
            layout.floor(layout.places().center()),
            form.stretch(layout) * scale.whole * layout.cell,
        );
        let radii = whole * (gathering.total * arrived).sqrt();
        if radii.x > 0.0 {
            form.draw_gathered(self, layout, middle, radii * (2.0 / radii.x).max(1.0));
        }
        let opacity = ease(gathering.progress, 0.7, 1.0);
        let path = form.outline_of_water(layout, middle, whole);
        let poured = path.control_box();
        let colour = palette.water.faded(opacity);
        self.picture.push(Shape::Stroke { path, colour, width: 1.5, dashed: true });
        if opacity == 0.0 {
            return;
        }
        let small = clamp(0.05 * poured.width(), 11.0, 14.0);
        let top = kurbo::Point::new(
            middle.x,
            (poured.y0 - 0.9 * small).max(self.viewport.area.y0 + small),
        );
        self.tag(&say!(pour.poured), top, small, opacity);
        let Some(answer) = gathering.answer else { return };
        let puddle = form.outline_of_water(layout, middle, radii).control_box();
        let size =
            (0.84 * puddle.width() / text_width(answer)).min(0.6 * puddle.height()).min(34.0);
        if size >= 10.0 {
            let ink = palette.square_light.mix(palette.water.sky(), 0.6).ink().faded(opacity);
            self.picture.text(answer, puddle.center(), TextStyle::new(size, ink).bold());
        } else {
            // Beside a puddle that is too small to carry it.
            let under = kurbo::Point::new(middle.x, puddle.y1 + small + 4.0);
            self.tag(answer, under, small + 2.0, opacity);
        }
    }
}
