//! Sprites as small images, each painted once at a few sizes.

use std::cell::Cell;

use wasm_bindgen::JsValue;
use web_sys::HtmlCanvasElement;

use super::brush::{Brush, context_of, new_canvas, resize};
use crate::draw::shape::Sprite;
use crate::draw::sprite::{BODY, EXTENT, parts};

const MAX_KEPT: usize = 64;
const LARGEST_RADIUS: u32 = 256;

/// Each sprite is painted at a radius that is a power of two, so it is never drawn at under half size.
#[derive(Default)]
pub(super) struct Sprites(Cell<Vec<(Sprite, u32, HtmlCanvasElement)>>);

impl Sprites {
    /// For when the browser may have lost what its canvases held.
    pub(super) fn forget(&self) {
        self.0.take();
    }

    /// `radius` is that of the sprite's body, in device pixels.
    pub(super) fn image_of(
        &self,
        sprite: Sprite,
        radius: f64,
    ) -> Result<HtmlCanvasElement, JsValue> {
        let radius = (radius.ceil() as u32).clamp(4, LARGEST_RADIUS).next_power_of_two();
        let mut kept = self.0.take();
        let image = match kept.iter().find(|(drawn, size, _)| (*drawn, *size) == (sprite, radius)) {
            Some((.., image)) => image.clone(),
            None => {
                let image = painted(sprite, radius)?;
                kept.truncate(MAX_KEPT - 1);
                kept.insert(0, (sprite, radius, image.clone()));
                image
            }
        };
        self.0.set(kept);
        Ok(image)
    }
}

fn painted(sprite: Sprite, radius: u32) -> Result<HtmlCanvasElement, JsValue> {
    let (image, side) = (new_canvas(), (2.0 * f64::from(radius) * EXTENT / BODY).ceil());
    resize(&image, side as u32, side as u32);
    let (context, zoom) = (context_of(&image)?, side / (2.0 * EXTENT));
    context.set_transform(zoom, 0.0, 0.0, zoom, side / 2.0, side / 2.0)?;
    Brush::new(context, zoom).draw_plain(&parts(sprite))?;
    Ok(image)
}
