//! The frames of an animation, and how long each is held.

use super::format::Format;
use crate::draw::moment::{FLASH_LIMIT, FLIGHT_LIMIT, Moment};
use crate::model::error::{Error, ErrorCode, Result};
use crate::model::limits::{GIF_TRACE_STEPS, MAX_GIF_FRAMES};
use crate::player::gathering::{Frame, GATHER_MS, READING_MS};
use crate::player::state::Player;
use crate::settings::raw::RawSettings;
use crate::settings::table::Setting;
use crate::text::message::message;

/// Frames for each animated move, counting the one at rest. A slow, short film gets more, and a long one fewer.
const FRAMES_A_POUR: usize = 10;
const MIN_FRAMES_A_POUR: usize = 8;
const MAX_FRAMES_A_POUR: usize = 24;
const FRAMES_TO_SHARE: usize = 80;
/// More pours than this make a file too large to post, so longer films cut from move to move.
const MAX_POURS: usize = 30;
/// In hundredths of a second, as GIF counts. Browsers slow down anything shorter.
const SHORTEST_DELAY: f64 = 2.0;
const OPENING_DELAY: u16 = 80;
const CLOSING_DELAY: u16 = 180;
const FRAMES_TO_GATHER: usize = 12;
/// The last step's squares are held this long before they gather.
const DELAY_TO_GATHER: u16 = 50;

/// A player for an export. A GIF of the predict view, which waits for answers, shows the forward view.
pub(crate) fn player_for(format: Format, mut raw: RawSettings) -> Result<Player> {
    let player = Player::checked(raw.clone())?;
    if format != Format::Gif || !player.view.stops_each_move() {
        return Ok(player);
    }
    raw.set(Setting::View, None);
    Player::checked(raw)
}

/// Each frame and its delay. It follows the element's limits on flashing.
pub(crate) fn film(player: &mut Player) -> Result<Vec<(Frame, u16)>> {
    let (is_trace, speed) = (player.view.own_steps().is_some(), player.settings.speed);
    if is_trace {
        // Only then is it known where the trace ends.
        player.finish_work();
    }
    let (mut first, mut last) = player.span();
    if is_trace {
        first = Some(player.position()).filter(|&position| position < last).unwrap_or(0);
        last = last.min(first + GIF_TRACE_STEPS);
    }
    let moves = last - first;
    if moves >= MAX_GIF_FRAMES {
        let (frames, last) = (moves + 1, first + MAX_POURS);
        let message =
            message!(limit.gif, field = "range", frames, max = MAX_GIF_FRAMES, first, last);
        return Err(Error::new(ErrorCode::TooMuchWork, "range", message));
    }
    let smooth = ((FRAMES_A_POUR as f64 / speed) as usize).min(FRAMES_TO_SHARE / moves.max(1));
    let frames = if !is_trace && speed <= FLIGHT_LIMIT && moves <= MAX_POURS {
        smooth.clamp(MIN_FRAMES_A_POUR, MAX_FRAMES_A_POUR)
    } else {
        1
    };
    let delay = (100.0 / speed / frames as f64).ceil().max(SHORTEST_DELAY) as u16;
    let mut film = vec![(Moment::Rest(first), OPENING_DELAY.max(delay))];
    for step in first + 1..=last {
        film.extend(
            (1..frames)
                .map(|frame| (Moment::Pour { step, phase: frame as f64 / frames as f64 }, delay)),
        );
        film.push(match () {
            () if step == last => (Moment::Rest(step), CLOSING_DELAY.max(delay)),
            () if speed > FLASH_LIMIT => (Moment::Blend(step), delay),
            // A pause between pours, to read the squares: a GIF cannot be stopped.
            () => (Moment::Rest(step), if frames > 1 { frames as u16 / 2 * delay } else { delay }),
        });
    }
    let mut film: Vec<_> = film.into_iter().map(|(moment, delay)| (moment.into(), delay)).collect();
    if last == player.problem().k() && player.can_gather() {
        film.pop();
        film.extend(gathering(last, FRAMES_TO_GATHER.min(MAX_GIF_FRAMES - film.len() - 1)));
    }
    Ok(film)
}

/// The last step on its squares, and then `frames` more that end on the puddle.
fn gathering(step: usize, frames: usize) -> impl Iterator<Item = (Frame, u16)> {
    (0..=frames).map(move |frame| {
        let (gathered, delay) = match frame {
            _ if frame == frames => (1.0, (READING_MS / 10.0) as u16),
            0 => (0.0, DELAY_TO_GATHER),
            _ => (frame as f64 / frames as f64, (GATHER_MS / 10.0 / frames as f64).round() as u16),
        };
        (Frame { moment: Moment::Rest(step), gathered }, delay)
    })
}
