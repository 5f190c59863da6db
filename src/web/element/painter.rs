//! Paints shapes on a canvas.

use std::cell::Cell;
use std::f64::consts::TAU;

use js_sys::Array;
use kurbo::{BezPath, PathEl, Point, Vec2};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasGradient, CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use crate::draw::palette::Colour;
use crate::draw::shape::{Anchor, FONT, Shape, Sprite};
use crate::draw::sprite::{BODY, EXTENT, parts};
use crate::text::message::say;
use crate::text::numbers::trimmed;
use crate::web::dom::create;
use crate::web::js::set;

const MOST_SPRITES: usize = 32;
/// A radius in pixels.
const LARGEST_SPRITE: f64 = 256.0;

pub(super) fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    canvas.get_context("2d").ok().flatten().map(JsCast::unchecked_into)
}

pub(super) struct Painter {
    pub(super) canvas: HtmlCanvasElement,
    /// Bitmaps pass through here, as `putImageData` cannot scale.
    scratch: HtmlCanvasElement,
    /// Each sprite that has been drawn, at radii that are powers of two.
    sprites: Cell<Vec<(Sprite, u32, HtmlCanvasElement)>>,
}

impl Painter {
    pub(super) fn new(canvas: HtmlCanvasElement) -> Self {
        Self { canvas, scratch: create("canvas").unchecked_into(), sprites: Cell::default() }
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
        let mut brush = Brush::new(context, pixel_ratio);
        shapes.iter().try_for_each(|shape| brush.draw(shape, self))
    }

    /// A sprite as an image, whose body has a radius of at least `radius` pixels.
    fn image_of(&self, sprite: Sprite, radius: f64) -> Result<HtmlCanvasElement, JsValue> {
        let (radius, mut sprites) =
            ((radius.ceil() as u32).next_power_of_two().max(4), self.sprites.take());
        let found = sprites.iter().find(|(kept, size, _)| (*kept, *size) == (sprite, radius));
        let image = match found {
            Some((.., image)) => image.clone(),
            None => {
                let image: HtmlCanvasElement = create("canvas").unchecked_into();
                let side = (2.0 * f64::from(radius) * EXTENT / BODY).ceil();
                resize(&image, side as u32, side as u32);
                let (context, zoom) = (
                    context_of(&image).ok_or_else(|| say!(frame.no_canvas))?,
                    side / (2.0 * EXTENT),
                );
                context.set_transform(zoom, 0.0, 0.0, zoom, side / 2.0, side / 2.0)?;
                let mut brush = Brush::new(context, zoom);
                parts(sprite).iter().try_for_each(|part| brush.draw(part, self))?;
                sprites.truncate(MOST_SPRITES - 1);
                sprites.insert(0, (sprite, radius, image.clone()));
                image
            }
        };
        self.sprites.set(sprites);
        Ok(image)
    }

    /// For when the browser has lost what its canvases held.
    pub(super) fn forget_sprites(&self) {
        self.sprites.take();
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
    opacity: f64,
    pixel_ratio: f64,
}

impl Brush {
    fn new(context: CanvasRenderingContext2d, pixel_ratio: f64) -> Self {
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_baseline("middle");
        context.set_global_alpha(1.0);
        context.set_image_smoothing_enabled(true);
        Self { context, fill: None, font: None, opacity: 1.0, pixel_ratio }
    }

    fn fill_with_gradient(
        &mut self,
        path: &BezPath,
        gradient: &CanvasGradient,
        colours: &[Colour],
    ) -> Result<(), JsValue> {
        for (place, colour) in colours.iter().enumerate() {
            gradient.add_color_stop(place as f32 / (colours.len() - 1) as f32, &colour.to_css())?;
        }
        self.context.set_fill_style_canvas_gradient(gradient);
        self.fill = None;
        self.trace(path);
        self.context.fill();
        Ok(())
    }

    fn stamp(
        &mut self,
        sprite: Sprite,
        centre: Point,
        radii: Vec2,
        painter: &Painter,
    ) -> Result<(), JsValue> {
        let image = painter.image_of(sprite, (radii.x * self.pixel_ratio).min(LARGEST_SPRITE))?;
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

    fn draw(&mut self, shape: &Shape, painter: &Painter) -> Result<(), JsValue> {
        let opacity = if let Shape::Stamp { opacity, .. } = shape { *opacity } else { 1.0 };
        if std::mem::replace(&mut self.opacity, opacity) != opacity {
            self.context.set_global_alpha(opacity);
        }
        match shape {
            Shape::Stamp { sprite, centre, radii, .. } => {
                self.stamp(*sprite, *centre, *radii, painter)?
            }
            Shape::Glow { path, focus, radius, colours } => {
                let gradient = self
                    .context
                    .create_radial_gradient(focus.x, focus.y, 0.0, 0.0, 0.0, *radius)?;
                self.fill_with_gradient(path, &gradient, colours)?;
            }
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
                self.fill_with_gradient(path, &gradient, &[*above, *below])?;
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
            Shape::Bitmap { rect, columns, pixels, is_smooth } => {
                let scratch = &painter.scratch;
                self.context.set_image_smoothing_enabled(*is_smooth);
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
                self.context.set_image_smoothing_enabled(true);
            }
        }
        Ok(())
    }
}
