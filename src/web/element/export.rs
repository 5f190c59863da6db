//! An export, done in slices on a player of its own, so that the reader can carry on meanwhile.

use js_sys::{Array, Map, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag};

use super::brush::{context_of, new_canvas};
use super::locale::{HostLocale, use_locale};
use super::painter::Painter;
use super::properties::replay;
use super::widget::slice_deadline;
use crate::draw::palette::Palette;
use crate::export::csv::Csv;
use crate::export::film::{film, player_for};
use crate::export::format::Format;
use crate::export::gif::Gif;
use crate::export::poster::{Canvas, poster};
use crate::export::still::palette_of;
use crate::export::svg::to_svg;
use crate::model::error::Error;
use crate::parse::name::read_name;
use crate::player::gathering::Frame;
use crate::player::state::Player;
use crate::settings::raw::RawSettings;
use crate::web::dom::now;
use crate::web::js::{gif_failure, to_js_error};

/// What a connected element shows now: its colours, and the frame if its settings do not give it.
type OnScreen = Option<(Palette, Option<Frame>)>;

enum Task {
    Still(Option<Frame>),
    Film { frames: Vec<(Frame, u16)>, done: usize, gif: Option<Gif> },
    Table(Box<Csv>, Array),
}

#[wasm_bindgen]
pub struct Export {
    format: Format,
    player: Player,
    palette: Palette,
    painter: Painter,
    task: Task,
    locale: HostLocale,
}

impl Export {
    pub(super) fn start(
        format: &str,
        raw: RawSettings,
        locale: HostLocale,
        on_screen: OnScreen,
    ) -> Result<Self, JsValue> {
        let _locale = use_locale(&locale);
        Self::prepared(format, raw, locale, on_screen).map_err(|error| to_js_error(&error))
    }

    fn prepared(
        format: &str,
        raw: RawSettings,
        locale: HostLocale,
        on_screen: OnScreen,
    ) -> Result<Self, Error> {
        let format = read_name("format", format)?;
        let mut player = player_for(format, raw)?;
        let task = match format {
            Format::Gif => Task::Film { frames: film(&mut player)?, done: 0, gif: None },
            Format::Csv => {
                let csv = Csv::new(&player)?;
                let parts = Array::of1(&csv.header().into());
                Task::Table(Box::new(csv), parts)
            }
            Format::Png | Format::Svg => Task::Still(on_screen.and_then(|(_, frame)| frame)),
        };
        let mut palette = on_screen.map_or_else(|| palette_of(&player), |(palette, _)| palette);
        if format == Format::Gif {
            palette.panel = palette.background;
        }
        Ok(Self {
            format,
            player,
            palette,
            painter: Painter::for_reading(new_canvas()),
            task,
            locale,
        })
    }

    fn paint(&mut self, frame: Frame, pixel_ratio: f64) -> Result<(), JsValue> {
        let (shapes, size) = (
            poster(&mut self.player, frame, &self.palette, Canvas::USUAL).picture.shapes,
            (Canvas::USUAL.size * pixel_ratio).round(),
        );
        self.painter.paint(shapes, (size.width as u32, size.height as u32), pixel_ratio)
    }

    fn progress(&self) -> f64 {
        match &self.task {
            Task::Table(csv, _) => csv.progress(),
            Task::Film { frames, done, .. } => *done as f64 / frames.len() as f64,
            Task::Still(_) if self.player.has_work() => 0.9 * self.player.progress().unwrap_or(1.0),
            Task::Still(_) => 1.0,
        }
    }

    fn work(&mut self) -> Result<(), JsValue> {
        match &mut self.task {
            Task::Table(csv, parts) => {
                parts.push(&csv.next_rows().into());
            }
            Task::Film { frames, done, .. } if !self.player.has_work() => {
                let (frame, delay) = frames[*done];
                *done += 1;
                self.add_frame(frame, delay)?;
            }
            _ => self.player.work(),
        }
        Ok(())
    }

    fn add_frame(&mut self, frame: Frame, delay: u16) -> Result<(), JsValue> {
        self.paint(frame, Format::Gif.zoom())?;
        let size = (Canvas::USUAL.size * Format::Gif.zoom()).round();
        let context = context_of(&self.painter.canvas)?;
        let pixels = context.get_image_data(0.0, 0.0, size.width, size.height)?.data();
        let Task::Film { gif, .. } = &mut self.task else { return Ok(()) };
        let gif = match gif {
            Some(gif) => gif,
            None => gif.insert(
                Gif::new(size.width as u16, size.height as u16, &self.palette)
                    .map_err(gif_failure)?,
            ),
        };
        gif.add(&pixels, delay).map_err(gif_failure)
    }
}

#[wasm_bindgen]
impl Export {
    /// For an element that is not connected, given what has been written to it.
    #[wasm_bindgen(constructor)]
    pub fn detached(format: &str, writes: &Map, locale: HostLocale) -> Result<Self, JsValue> {
        Self::start(format, replay(writes), locale, None)
    }

    /// Does a slice of the work, and returns the share that is done.
    pub fn advance(&mut self) -> Result<f64, JsValue> {
        let (deadline, _locale) = (slice_deadline(), use_locale(&self.locale));
        while self.progress() < 1.0 && now() < deadline {
            self.work()?;
        }
        Ok(self.progress())
    }

    /// The file, or a promise of it.
    pub fn finish(&mut self) -> Result<JsValue, JsValue> {
        let _locale = use_locale(&self.locale);
        let (parts, kind) = match &mut self.task {
            Task::Table(_, parts) => (parts.clone(), "text/csv"),
            Task::Film { gif, .. } => {
                let bytes =
                    gif.take().ok_or_else(|| gif_failure(()))?.finish().map_err(gif_failure)?;
                (Array::of1(&Uint8Array::from(&bytes[..])), "image/gif")
            }
            Task::Still(frame) => {
                let frame = frame.unwrap_or_else(|| self.player.frame());
                if self.format == Format::Png {
                    self.paint(frame, Format::Png.zoom())?;
                    let canvas = &self.painter.canvas;
                    return Ok(
                        Promise::new(&mut |resolve, _| drop(canvas.to_blob(&resolve))).into()
                    );
                }
                (
                    Array::of1(
                        &to_svg(&poster(&mut self.player, frame, &self.palette, Canvas::USUAL))
                            .into(),
                    ),
                    "image/svg+xml",
                )
            }
        };
        let options = BlobPropertyBag::new();
        options.set_type(kind);
        Ok(Blob::new_with_str_sequence_and_options(&parts, &options)?.into())
    }
}
