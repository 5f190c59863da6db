//! Draws one shape at a time on a canvas.

use std::f64::consts::TAU;

use js_sys::Array;
use kurbo::{BezPath, PathEl, Point, Vec2};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use crate::draw::palette::Colour;
use crate::draw::shape::{Anchor, CODE_FONT, FONT, Shape, Sprite};
use crate::draw::sprite::{BODY, EXTENT};
use crate::text::message::say;
use crate::text::numbers::trimmed;
use crate::web::dom::create;

/// Water with a smaller radius, in device pixels, shows no detail. A dot is quicker to draw.
const DETAILED_RADIUS: f64 = 2.5;

/// Gives a sprite's image for a radius in device pixels.
type Images<'a> = &'a dyn Fn(Sprite, f64) -> Result<HtmlCanvasElement, JsValue>;

/// A colour, a width, and whether the line is dashed.
type Pen = (Colour, f64, bool);

thread_local! {
    /// Bitmaps pass through here, as `putImageData` cannot scale.
    static SCRATCH: HtmlCanvasElement = new_canvas();
}

pub(super) fn new_canvas() -> HtmlCanvasElement {
    create("canvas").unchecked_into()
}

pub(super) fn context_of(canvas: &HtmlCanvasElement) -> Result<CanvasRenderingContext2d, JsValue> {
    Ok(canvas.get_context("2d")?.ok_or_else(|| say!(frame.no_canvas))?.unchecked_into())
}

pub(super) fn resize(canvas: &HtmlCanvasElement, width: u32, height: u32) {
    // Setting a size reallocates, even when it is the same.
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}

/// Remembers the styles last set, since each one crosses to JavaScript as a string to be parsed.
pub(super) struct Brush {
    context: CanvasRenderingContext2d,
    fill: Option<Colour>,
    pen: Option<Pen>,
    font: Option<(f64, bool, bool)>,
    opacity: f64,
    pixel_ratio: f64,
}

impl Brush {
    pub(super) fn new(context: CanvasRenderingContext2d, pixel_ratio: f64) -> Self {
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_baseline("middle");
        context.set_global_alpha(1.0);
        context.set_image_smoothing_enabled(true);
        Self { context, fill: None, pen: None, font: None, opacity: 1.0, pixel_ratio }
    }

    fn circle(&mut self, centre: Point, radius: f64, colour: Colour) -> Result<(), JsValue> {
        self.context.begin_path();
        self.context.arc(centre.x, centre.y, radius, 0.0, TAU)?;
        self.fill_with(colour).fill();
        Ok(())
    }

    /// Draws shapes that have no sprites among them.
    pub(super) fn draw_plain(&mut self, shapes: &[Shape]) -> Result<(), JsValue> {
        shapes.iter().try_for_each(|shape| self.draw(shape, &|_, _| Err(JsValue::NULL)))
    }

    /// Lays an image of the canvas's own size over it.
    pub(super) fn cover_with(&mut self, image: &HtmlCanvasElement) -> Result<(), JsValue> {
        self.set_opacity(1.0);
        let [width, height] =
            [image.width(), image.height()].map(|side| f64::from(side) / self.pixel_ratio);
        self.context
            .draw_image_with_html_canvas_element_and_dw_and_dh(image, 0.0, 0.0, width, height)
    }

    fn set_opacity(&mut self, opacity: f64) {
        if std::mem::replace(&mut self.opacity, opacity) != opacity {
            self.context.set_global_alpha(opacity);
        }
    }

    fn stamp(
        &mut self,
        sprite: Sprite,
        centre: Point,
        radii: Vec2,
        images: Images,
    ) -> Result<(), JsValue> {
        let radius = radii.x * self.pixel_ratio;
        if let (Sprite::Puddle { colour, .. } | Sprite::Drop(colour), ..DETAILED_RADIUS) =
            (sprite, radius)
        {
            return self.circle(centre, 0.94 * radii.x, colour.sky().mix(colour, 0.5));
        }
        let image = images(sprite, radius)?;
        let half = radii * (EXTENT / BODY);
        let corner = centre - half;
        self.context.draw_image_with_html_canvas_element_and_dw_and_dh(
            &image,
            corner.x,
            corner.y,
            2.0 * half.x,
            2.0 * half.y,
        )
    }

    fn fill_with(&mut self, colour: Colour) -> &CanvasRenderingContext2d {
        if self.fill.replace(colour) != Some(colour) {
            self.context.set_fill_style_str(&colour.to_css());
        }
        &self.context
    }

    fn trace(&self, path: &BezPath) {
        self.context.begin_path();
        for element in path.elements() {
            match *element {
                PathEl::MoveTo(to) => self.context.move_to(to.x, to.y),
                PathEl::LineTo(to) => self.context.line_to(to.x, to.y),
                PathEl::QuadTo(a, to) => self.context.quadratic_curve_to(a.x, a.y, to.x, to.y),
                PathEl::CurveTo(a, b, to) => {
                    self.context.bezier_curve_to(a.x, a.y, b.x, b.y, to.x, to.y)
                }
                PathEl::ClosePath => self.context.close_path(),
            }
        }
    }

    fn stroke(&mut self, path: &BezPath, pen: Pen) -> Result<(), JsValue> {
        if self.pen.replace(pen) != Some(pen) {
            let (colour, width, is_dashed) = pen;
            let dashes = if is_dashed { Array::of1(&4.into()) } else { Array::new() };
            self.context.set_line_dash(&dashes)?;
            self.context.set_line_width(width);
            self.context.set_stroke_style_str(&colour.to_css());
        }
        self.trace(path);
        self.context.stroke();
        Ok(())
    }

    pub(super) fn draw(&mut self, shape: &Shape, images: Images) -> Result<(), JsValue> {
        self.set_opacity(match shape {
            Shape::Stamp { opacity, .. } => *opacity,
            // A number is quicker to set than a colour, and ripples differ only in this.
            Shape::Stroke { colour, .. } | Shape::Fill(_, colour) | Shape::Circle(.., colour) => {
                f64::from(colour.0[3]) / 255.0
            }
            _ => 1.0,
        });
        match shape {
            Shape::Stamp { sprite, centre, radii, .. } => {
                self.stamp(*sprite, *centre, *radii, images)?
            }
            Shape::Rect(rect, colour) => {
                self.fill_with(*colour).fill_rect(rect.x0, rect.y0, rect.width(), rect.height());
            }
            Shape::Circle(centre, radius, colour) => {
                self.circle(*centre, *radius, colour.opaque())?
            }
            Shape::Scenery(shapes) => self.draw_plain(shapes)?,
            Shape::Fill(path, colour) => {
                self.trace(path);
                self.fill_with(colour.opaque()).fill();
            }
            Shape::LinearGradient(path, [(top, above), (bottom, below)]) => {
                let gradient = self.context.create_linear_gradient(0.0, *top, 0.0, *bottom);
                gradient.add_color_stop(0.0, &above.to_css())?;
                gradient.add_color_stop(1.0, &below.to_css())?;
                self.context.set_fill_style_canvas_gradient(&gradient);
                self.fill = None;
                self.trace(path);
                self.context.fill();
            }
            Shape::Stroke { path, colour, width, dashed } => {
                self.stroke(path, (colour.opaque(), *width, *dashed))?
            }
            Shape::Text(text, at, style) => {
                let font = (style.size, style.bold, style.is_code);
                if self.font.replace(font) != Some(font) {
                    let family = if style.is_code { CODE_FONT } else { FONT };
                    let weight = if style.bold { "600" } else { "400" };
                    self.context
                        .set_font(&format!("{weight} {}px {family}", trimmed(style.size, 1)));
                }
                self.context.set_text_align(match style.anchor {
                    Anchor::Start => "left",
                    Anchor::Middle => "center",
                    Anchor::End => "right",
                });
                self.fill_with(style.colour).fill_text(text, at.x, at.y + style.size * 0.05)?;
            }
            Shape::Bitmap { rect, columns, pixels } => {
                let scratch = &SCRATCH.with(Clone::clone);
                self.context.set_image_smoothing_enabled(false);
                let image = ImageData::new_with_u8_clamped_array(Clamped(pixels), *columns as u32)?;
                resize(scratch, image.width(), image.height());
                context_of(scratch)?.put_image_data(&image, 0.0, 0.0)?;
                self.context.draw_image_with_html_canvas_element_and_dw_and_dh(
                    scratch,
                    rect.x0,
                    rect.y0,
                    rect.width(),
                    rect.height(),
                )?;
                self.context.set_image_smoothing_enabled(true);
            }
        }
        Ok(())
    }
}
