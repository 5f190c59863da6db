//! Paints shapes on a canvas.

use std::f64::consts::TAU;

use js_sys::Array;
use kurbo::{BezPath, PathEl};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use crate::draw::palette::Colour;
use crate::draw::shape::{Anchor, FONT, Shape};
use crate::text::message::say;
use crate::text::numbers::trimmed;
use crate::web::dom::create;
use crate::web::js::set;

pub(super) fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    canvas.get_context("2d").ok().flatten().map(JsCast::unchecked_into)
}

pub(super) struct Painter {
    pub(super) canvas: HtmlCanvasElement,
    /// Bitmaps pass through here, as `putImageData` cannot scale.
    scratch: HtmlCanvasElement,
}

impl Painter {
    pub(super) fn new(canvas: HtmlCanvasElement) -> Self {
        Self { canvas, scratch: create("canvas").unchecked_into() }
    }

    /// For a canvas whose pixels will be read back, which is faster without the GPU.
    pub(super) fn for_reading(canvas: HtmlCanvasElement) -> Self {
        let options = js_sys::Object::new();
        set(&options, "willReadFrequently", &JsValue::TRUE);
        canvas.get_context_with_context_options("2d", &options).ok();
        Self::new(canvas)
    }

    /// Replaces the canvas's contents, at `pixel_ratio` device pixels to a unit of the shapes.
    pub(super) fn paint(
        &self,
        shapes: &[Shape],
        (width, height): (u32, u32),
        pixel_ratio: f64,
    ) -> Result<(), JsValue> {
        resize(&self.canvas, width, height);
        let context = context_of(&self.canvas).ok_or_else(|| say!(frame.no_canvas))?;
        context.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0)?;
        context.clear_rect(0.0, 0.0, width.into(), height.into());
        context.scale(pixel_ratio, pixel_ratio)?;
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_baseline("middle");
        context.set_image_smoothing_enabled(false);
        let mut brush = Brush { context, fill: None, font: None };
        shapes.iter().try_for_each(|shape| brush.draw(shape, &self.scratch))
    }
}

fn resize(canvas: &HtmlCanvasElement, width: u32, height: u32) {
    // Setting a size reallocates, even when it is the same.
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}

/// Remembers the styles last set, since each one crosses to JavaScript as a string to be parsed.
struct Brush {
    context: CanvasRenderingContext2d,
    fill: Option<Colour>,
    font: Option<(f64, bool)>,
}

impl Brush {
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

    fn draw(&mut self, shape: &Shape, scratch: &HtmlCanvasElement) -> Result<(), JsValue> {
        match shape {
            Shape::Rect(rect, colour) => {
                self.fill_with(*colour).fill_rect(rect.x0, rect.y0, rect.width(), rect.height());
            }
            Shape::Circle(centre, radius, colour) => {
                self.context.begin_path();
                self.context.arc(centre.x, centre.y, *radius, 0.0, TAU)?;
                self.fill_with(*colour).fill();
            }
            Shape::Fill(path, colour) => {
                self.trace(path);
                self.fill_with(*colour).fill();
            }
            Shape::Shade(path, [(top, above), (bottom, below)]) => {
                let gradient = self.context.create_linear_gradient(0.0, *top, 0.0, *bottom);
                gradient.add_color_stop(0.0, &above.to_css())?;
                gradient.add_color_stop(1.0, &below.to_css())?;
                self.context.set_fill_style_canvas_gradient(&gradient);
                self.fill = None;
                self.trace(path);
                self.context.fill();
            }
            Shape::Stroke { path, colour, width, dashed } => {
                let dashes = if *dashed { Array::of1(&4.into()) } else { Array::new() };
                self.context.set_line_dash(&dashes)?;
                self.context.set_line_width(*width);
                self.context.set_stroke_style_str(&colour.to_css());
                self.trace(path);
                self.context.stroke();
            }
            Shape::Text(text, at, style) => {
                if self.font.replace((style.size, style.bold)) != Some((style.size, style.bold)) {
                    let weight = if style.bold { "600" } else { "400" };
                    self.context.set_font(&format!("{weight} {}px {FONT}", trimmed(style.size, 1)));
                }
                self.context.set_text_align(match style.anchor {
                    Anchor::Start => "left",
                    Anchor::Middle => "center",
                    Anchor::End => "right",
                });
                self.fill_with(style.colour).fill_text(text, at.x, at.y + style.size * 0.05)?;
            }
            Shape::Bitmap { rect, columns, pixels } => {
                let image = ImageData::new_with_u8_clamped_array(Clamped(pixels), *columns as u32)?;
                resize(scratch, image.width(), image.height());
                context_of(scratch)
                    .ok_or_else(|| say!(frame.no_canvas))?
                    .put_image_data(&image, 0.0, 0.0)?;
                self.context.draw_image_with_html_canvas_element_and_dw_and_dh(
                    scratch,
                    rect.x0,
                    rect.y0,
                    rect.width(),
                    rect.height(),
                )?;
            }
        }
        Ok(())
    }
}
