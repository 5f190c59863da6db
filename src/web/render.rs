//! Images with no browser: `renderSvg`, and the work behind the package's command.

use js_sys::Uint8Array;
use kurbo::Size;
use wasm_bindgen::prelude::*;

use super::js::{get, gif_failure, to_text};
use super::thrown::{Thrown, names_in};
use crate::draw::palette::Palette;
use crate::export::csv::Csv;
use crate::export::film::{film, player_for};
use crate::export::format::Format;
use crate::export::gif::Gif;
use crate::export::poster::{Canvas, poster};
use crate::export::still::{palette_of, raw_from, still, still_svg};
use crate::export::svg::to_svg;
use crate::model::bounds::Bounds;
use crate::model::error::Error;
use crate::model::limits::{MAX_IMAGE_SIDE, MIN_IMAGE_SIDE};
use crate::parse::name::read_name;
use crate::parse::number::read_whole;
use crate::player::gathering::Frame;
use crate::player::state::Player;
use crate::settings::raw::RawSettings;
use crate::text::catalogue::Locale;
use crate::text::message::say;

/// Reads the settings object. Its `lang` is not a setting: it chooses the current locale.
fn raw_in(settings: &JsValue) -> Result<RawSettings, Error> {
    Locale { tag: to_text(&get(settings, "lang")).unwrap_or_default(), custom: None }
        .make_current();
    let names = names_in("settings", settings)?.into_iter().filter(|name| name != "lang");
    let texts: Vec<_> =
        names.filter_map(|name| Some((to_text(&get(settings, &name))?, name))).collect();
    raw_from(&texts.iter().map(|(text, name)| (name.as_str(), text.as_str())).collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = renderSvg)]
pub fn render_svg(settings: &JsValue) -> Result<String, Thrown> {
    Ok(still_svg(raw_in(settings)?)?)
}

/// A side that is left out follows from the other, in the usual proportions.
fn pixels(format: Format, width: Option<String>, height: Option<String>) -> Result<Size, Error> {
    let side = |field, text: Option<String>| {
        text.map(|text| {
            read_whole(Bounds::new(field, MIN_IMAGE_SIDE, MAX_IMAGE_SIDE), &text)
                .map(|side| side as f64)
        })
        .transpose()
    };
    let usual = Canvas::USUAL.size;
    Ok(match (side("width", width)?, side("height", height)?) {
        (Some(width), Some(height)) => Size::new(width, height),
        (Some(width), None) => usual * (width / usual.width),
        (None, Some(height)) => usual * (height / usual.height),
        (None, None) => usual * format.zoom(),
    }
    .round())
}

/// One file for the command. JavaScript takes each frame as SVG and rasterises it, and for a GIF
/// hands the pixels back.
#[wasm_bindgen]
pub struct Rendering {
    player: Player,
    palette: Palette,
    size: Size,
    frames: Vec<(Frame, u16)>,
    gif: Option<Gif>,
}

#[wasm_bindgen]
impl Rendering {
    #[wasm_bindgen(constructor)]
    pub fn new(
        format: &str,
        settings: &JsValue,
        width: Option<String>,
        height: Option<String>,
    ) -> Result<Self, Thrown> {
        let (raw, format) = (raw_in(settings)?, read_name("format", format)?);
        let size = pixels(format, width, height)?;
        let (player, frames) = match format {
            Format::Csv => (player_for(format, raw)?, Vec::new()),
            Format::Gif => {
                let mut player = player_for(format, raw)?;
                let frames = film(&mut player)?;
                (player, frames)
            }
            Format::Png | Format::Svg => {
                let (player, frame) = still(raw)?;
                (player, vec![(frame, 0)])
            }
        };
        let palette = palette_of(&player);
        let gif = (format == Format::Gif)
            .then(|| Gif::new(size.width as u16, size.height as u16, &palette))
            .transpose()
            .map_err(|cause| Thrown(gif_failure(cause)))?;
        Ok(Self { player, palette, size, frames, gif })
    }

    #[wasm_bindgen(getter, js_name = frameCount)]
    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// What to tell the author if a film stops before its trace does.
    #[wasm_bindgen(getter)]
    pub fn warning(&self) -> Option<String> {
        let last = self.frames.last().filter(|_| self.gif.is_some())?.0.moment.step();
        (last < self.player.span().1).then(|| say!(frame.film_cut_short, last))
    }

    pub fn svg(&mut self, frame: usize) -> String {
        to_svg(&poster(
            &mut self.player,
            self.frames[frame].0,
            &self.palette,
            Canvas::of(self.size),
        ))
    }

    #[wasm_bindgen(js_name = addToGif)]
    pub fn add_to_gif(&mut self, frame: usize, pixels: &[u8]) -> Result<(), JsValue> {
        self.gif
            .as_mut()
            .ok_or_else(|| gif_failure(()))?
            .add(pixels, self.frames[frame].1)
            .map_err(gif_failure)
    }

    pub fn gif(&mut self) -> Result<Uint8Array, JsValue> {
        Ok(self
            .gif
            .take()
            .ok_or_else(|| gif_failure(()))?
            .finish()
            .map_err(gif_failure)?
            .as_slice()
            .into())
    }

    pub fn csv(&self) -> Result<String, Thrown> {
        let mut csv = Csv::new(&self.player)?;
        let mut text = csv.header().to_owned();
        while csv.progress() < 1.0 {
            text += &csv.next_rows();
        }
        Ok(text)
    }
}
