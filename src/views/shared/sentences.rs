//! Text shared by several views.

use crate::draw::board_layout::MAX_DISTINCT;
use crate::draw::levels::{DECADES, Scale};
use crate::draw::moment::{Moment, drained_by};
use crate::draw::water::is_lake;
use crate::model::chance::Chance;
use crate::settings::table::Settings;
use crate::solve::format::as_paths;
use crate::solve::square_values::SquareValues;
use crate::solve::timeline::Timeline;
use crate::text::message::say;
use crate::text::phrases::sentences;
use crate::views::context::{Context, Readout};
use crate::views::view::Swatch;

/// The chance of being on the board, or of having reached a goal. During a move, it changes in
/// time with the animation.
pub(crate) fn on_board_headline(context: &Context) -> Readout {
    let (moves, moment) = (context.settings.step, context.status.moment);
    let seeks_goal = context.problem().seeks_goal();
    let falling = || {
        let Moment::Pour { step, .. } = moment else { return None };
        let [before, after] = [context.chance_to_print(step - 1)?, context.chance_to_print(step)?];
        let chance = match drained_by(moment.counted_phase()) {
            0.0 => before,
            _ if before == after => after,
            gone => (before.times(1.0 - gone) + after.times(gone)).min(Chance::ALMOST_ONE),
        };
        let label = if seeks_goal { say!(goal.during, step) } else { say!(pour.during, step) };
        Some(Readout { label, value: chance.to_string() })
    };
    falling().unwrap_or_else(|| Readout {
        label: if seeks_goal { say!(goal.headline, moves) } else { say!(pour.headline, moves) },
        value: context.chance_text(moves),
    })
}

/// The legend for the water. It adds the chance as a count of paths, if the numbers are small.
pub(crate) fn water_legend(context: &Context) -> String {
    let Settings { step, scale, .. } = *context.settings;
    let shows_lake = shows_lake(context);
    let key = match scale {
        _ if context.status.gathered > 0.5 => return say!(legend.gathered),
        Scale::Log => say!(legend.log_water, decades = DECADES as usize),
        _ if shows_lake => say!(legend.lake),
        _ => say!(legend.water),
    };
    let has_goals = context.problem().board().has_goals();
    let key = if has_goals && !shows_lake { sentences(&[&key, &say!(goal.legend)]) } else { key };
    let paths = context
        .chance_after(step)
        .filter(|_| context.problem().extension().is_none())
        .and_then(|chance| as_paths(chance, context.problem(), step, 99_999));
    match (context.status.moment, paths) {
        (Moment::Pour { .. }, _) if !context.settings.simulate => {
            sentences(&[&key, &if shows_lake { say!(legend.rain) } else { say!(legend.drops) }])
        }
        (Moment::Rest(1..), Some((paths, total))) if paths != total => {
            sentences(&[&key, &say!(legend.paths, paths, total)])
        }
        _ => key,
    }
}

/// Whether the water is a lake, or in mid-move, comes from one.
fn shows_lake(context: &Context) -> bool {
    let (board, moment) = (context.problem().board(), context.status.moment);
    let values = context.forward.values(moment.step() - usize::from(moment.phase() < 1.0));
    (!board.is_line() && board.rows().max(board.columns()) > MAX_DISTINCT)
        || values.is_some_and(|values| is_lake(board, &values))
}

/// For views that colour whole squares: the values at the two ends of the scale. It is empty if every
/// square is 0.
pub(crate) fn tile_key(context: &Context, timeline: &Timeline) -> Vec<(Swatch, String)> {
    let Settings { step, scale, .. } = *context.settings;
    let fullest = timeline.before_and_after(step).map(|(_, values)| values.fullest());
    let Some(fullest) = fullest.filter(|fullest| !fullest.is_zero()) else { return Vec::new() };
    let (least, most) = match scale {
        Scale::Log => (fullest.times(0.1_f64.powi(DECADES as i32)).brief(3), fullest),
        Scale::Absolute => (say!(legend.almost_zero), Chance::ONE),
        Scale::Fit => (say!(legend.almost_zero), fullest),
    };
    vec![(Swatch::Faint, least), (Swatch::Survival, most.brief(3))]
}

/// The narration for the current move.
pub(crate) fn move_narration(context: &Context) -> String {
    let (problem, step) = (context.problem(), context.status.moment.step());
    if problem.seeks_goal() && !problem.board().has_goals() {
        return say!(goal.none);
    } else if step == 0 && problem.starts_everywhere() {
        return say!(pour.start_everywhere);
    } else if step == 0 {
        return say!(
            pour.start,
            start = context.name_of(problem.start()),
            piece = problem.piece_name()
        );
    }
    let Some((before, after)) = context.forward.before_and_after(step) else {
        return String::new();
    };
    let totals = context.forward.totals();
    if context.status.gathered > 0.0 && after.wet_count() > 0 {
        return say!(pour.gathered, wet = after.wet_count());
    } else if problem.board().has_goals() {
        return goal_narration(context, &before);
    }
    let spill = match Chance::from(totals[step].spilled.share_of(totals[step - 1].on_board)) {
        _ if totals[step].on_board.is_zero() => "all".to_owned(),
        share if share.is_zero() => "none".to_owned(),
        share => share.min(Chance::ALMOST_ONE).percent(),
    };
    match before.wet_count() {
        0 => say!(pour.nothing_left, step),
        wet => say!(pour.splits, step, wet, jumps = problem.jumps().len(), spill),
    }
}

/// The same where there are goals. `before` is the water that the move pours.
fn goal_narration(context: &Context, before: &SquareValues) -> String {
    let (problem, step) = (context.problem(), context.status.moment.step());
    // Each part is summed by itself, so that it is "all" or "none" only if it is exactly that.
    let [mut caught, mut spilled, mut kept] = [0.0; 3];
    for (square, share) in problem.board().squares().zip(before.shares()).filter(|wet| wet.1 > 0.0)
    {
        let (catches, misses) = (problem.catches_from(square), problem.misses_from(square));
        caught += share * catches as f64;
        spilled += share * misses as f64;
        kept += share * (problem.piece().ways() - catches - misses) as f64;
    }
    let share = |part: f64, rest: f64| match (part, rest) {
        (0.0, _) => "none".to_owned(),
        (_, 0.0) => "all".to_owned(),
        _ => Chance::from(part / (part + rest)).min(Chance::ALMOST_ONE).percent(),
    };
    match before.wet_count() {
        0 => say!(goal.nothing_left, step),
        wet => {
            let (caught, spill) = (share(caught, spilled + kept), share(spilled, caught + kept));
            say!(goal.splits, step, wet, jumps = problem.jumps().len(), caught, spill)
        }
    }
}
