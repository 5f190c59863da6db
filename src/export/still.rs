//! One frame as SVG, straight from settings.

use super::poster::{Canvas, poster};
use super::svg::to_svg;
use crate::draw::moment::Moment;
use crate::draw::palette::Palette;
use crate::model::choice::Choice;
use crate::model::error::{Error, ErrorCode, Result};
use crate::parse::number::read_fraction;
use crate::player::gathering::Frame;
use crate::player::state::Player;
use crate::settings::raw::RawSettings;
use crate::settings::table::{Setting, Theme};
use crate::text::message::message;
use crate::text::phrases::{one_of, quoted};

/// One frame as SVG text, with its figures, legend and caption. `settings` holds the element's
/// attributes, and each has the element's default. Here `step` may be a fraction: 2.4 is 40% of the
/// way through move 3.
///
/// ```
/// let svg = knight_probability::render_svg(&[("n", "3"), ("k", "2"), ("step", "2")])?;
/// assert!(svg.contains("0.06250"));
/// # Ok::<(), knight_probability::Error>(())
/// ```
///
/// # Errors
/// If a setting has an unknown name or a bad value.
pub fn render_svg(settings: &[(&str, &str)]) -> Result<String> {
    still_svg(raw_from(settings)?)
}

/// Settings by name. Unlike in a link, an unknown name is refused.
pub(crate) fn raw_from(settings: &[(&str, &str)]) -> Result<RawSettings> {
    let mut raw = RawSettings::default();
    for &(name, text) in settings {
        let unknown =
            || message!(error.unknown_setting, name = quoted(name), names = one_of(Setting::NAMES));
        raw.set(
            Setting::named(name)
                .ok_or_else(|| Error::new(ErrorCode::UnknownField, name, unknown()))?,
            Some(text),
        );
    }
    Ok(raw)
}

pub(crate) fn palette_of(player: &Player) -> Palette {
    Palette::new(Palette::defaults(player.settings.theme == Theme::Dark))
}

/// A player for one image, and the frame to draw. A `step` between two whole ones is in mid-move.
pub(crate) fn still(raw: RawSettings) -> Result<(Player, Frame)> {
    if let Some(position) = raw.get(Setting::Step).and_then(read_fraction) {
        let (moment, mut whole) = (Moment::at(position), raw.clone());
        whole.set_number(Setting::Step, moment.step());
        let player = Player::checked(whole)?;
        // A trace has nothing between its steps, so there the fraction is refused below.
        if player.view.own_steps().is_none() {
            let is_past_the_end = player.position() < moment.step();
            let frame = if is_past_the_end { player.frame() } else { moment.into() };
            return Ok((player, frame));
        }
    }
    let mut player = Player::checked(raw)?;
    player.finish_work();
    let frame = player.frame();
    Ok((player, frame))
}

pub(crate) fn still_svg(raw: RawSettings) -> Result<String> {
    let (mut player, frame) = still(raw)?;
    let palette = palette_of(&player);
    Ok(to_svg(&poster(&mut player, frame, &palette, Canvas::USUAL)))
}
