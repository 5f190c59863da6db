//! Sentences that several views say.

use crate::draw::levels::{DECADES, Scale};
use crate::model::chance::Chance;
use crate::settings::table::Settings;
use crate::solve::printed::as_paths;
use crate::solve::timeline::Timeline;
use crate::text::message::say;
use crate::views::context::Context;
use crate::views::view::Readout;

pub(crate) fn on_board_headline(context: &Context) -> Readout {
    let moves = context.settings.step;
    Readout { label: say!(pour.headline, moves), value: context.printed_chance(moves) }
}

/// What a full square means, and the chance at this step as a count of paths while that is short.
pub(crate) fn scale_legend(context: &Context, timeline: &Timeline) -> String {
    let Settings { step, scale, .. } = *context.settings;
    let Some((_, values)) = timeline.around(step) else { return String::new() };
    let fullest = values.fullest();
    let full = if scale == Scale::Absolute { "1".to_owned() } else { fullest.brief(3) };
    let paths = context
        .chance_after(step)
        .and_then(|chance| as_paths(chance, context.problem(), step, 99_999))
        .filter(|_| step > 0 && scale != Scale::Log);
    match paths {
        Some((_, total)) if fullest.is_zero() => say!(legend.all_dry_and_paths, total),
        Some((paths, total)) => say!(legend.full_and_paths, full, paths, total),
        None if fullest.is_zero() => say!(legend.all_dry),
        None if scale == Scale::Log => {
            say!(legend.log, full, empty = fullest.times(0.1_f64.powi(DECADES as i32)).brief(3))
        }
        None => say!(legend.full, full),
    }
}

/// What the move on show does to the water.
pub(crate) fn move_story(context: &Context) -> String {
    let (problem, step) = (context.problem(), context.status.moment.step());
    if step == 0 {
        return say!(pour.start, start = problem.start(), piece = problem.piece_name());
    }
    let Some((before, _)) = context.forward.around(step) else { return String::new() };
    let totals = context.forward.totals();
    let spill = match Chance::from(totals[step].spilled.share_of(totals[step - 1].on_board)) {
        _ if totals[step].on_board.is_zero() => "all".to_owned(),
        share if share.is_zero() => "none".to_owned(),
        share => share.percent(),
    };
    match before.wet_count() {
        0 => say!(pour.nothing_left, step),
        wet => say!(pour.splits, step, wet, jumps = problem.jumps().len(), spill),
    }
}
