//! Draws the forward solution as water (the "pour"), with the chart of the chance after each move.
//! Water that leaves the board collects in a basin around it.

use kurbo::Rect;

use super::inspection::Inspection;
use crate::draw::board_layout::{BoardLayout, Surround};
use crate::draw::gathering::Gathering;
use crate::draw::labels::Labels;
use crate::draw::levels::Scale;
use crate::draw::moment::Moment;
use crate::draw::scene::{Scene, Viewport};
use crate::draw::shape::ease;
use crate::draw::water::Water;
use crate::model::chance::Chance;
use crate::settings::table::{Part, Settings};
use crate::solve::format::{as_paths, format_chance};
use crate::views::context::Context;

/// The basin, or a plain margin if the `hide` setting includes `tanks`.
pub(crate) fn basin(settings: &Settings) -> Surround {
    if settings.hides(Part::Tanks) { Surround::Margin } else { Surround::Basin }
}

/// Whether the numbers on the squares are counts of paths.
pub(crate) fn shows_counts(context: &Context, moves: usize) -> bool {
    context.paths_in(Chance::ONE, moves).is_some() && !context.settings.hides(Part::Numbers)
}

/// The board's layout, and the chart's area unless the chart is hidden.
pub(crate) fn pour_layout(
    settings: &Settings,
    viewport: Viewport,
    surround: Surround,
) -> (BoardLayout, Option<Rect>) {
    if settings.hides(Part::Chart) {
        return (viewport.one_board(&settings.problem, surround), None);
    }
    let (layout, chart) = viewport.board_and_chart(&settings.problem, surround);
    (layout, Some(chart))
}

/// Draws the chart. `withholds_answer` stops the curve at the current move.
pub(crate) fn draw_chart(
    scene: &mut Scene,
    context: &Context,
    area: Option<Rect>,
    withholds_answer: bool,
) {
    let (moment, mut totals) = (context.status.moment, context.forward.totals());
    let Some(area) = area.filter(|_| moment.step() < totals.len()) else { return };
    if withholds_answer || context.settings.hides(Part::Answer) {
        totals = &totals[..=moment.step()];
    }
    scene.chart(area, totals, moment, context.settings.scale == Scale::Log);
}

/// Which step's values label the squares, and the labels' opacity. The old labels fade out as a
/// move starts, and the new ones fade in as it ends.
pub(crate) fn labelled_moves(moment: Moment) -> (usize, f64) {
    let (step, phase) = (moment.step(), moment.phase());
    match moment {
        Moment::Blend(_) => (step, 0.0),
        _ if phase < 0.5 => (step - 1, 1.0 - ease(phase, 0.01, 0.08)),
        _ => (step, ease(phase, 0.9, 0.99)),
    }
}

/// How prominent the water is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    /// The water is the main picture, with flow animation and labels.
    Subject,
    /// The water is a background for something else, at this opacity.
    Backdrop(f64),
}

/// Draws the water. The board is empty until the current move has been computed.
pub(crate) fn draw_pour(scene: &mut Scene, context: &Context, layout: &BoardLayout, role: Role) {
    draw_water(scene, context, layout, role, None);
}

/// Draws the water as the subject, or else how the square being inspected adds up.
pub(crate) fn draw_inspected_pour(
    scene: &mut Scene,
    context: &Context,
    layout: &BoardLayout,
    inspection: Option<&Inspection>,
) {
    let is_at_rest = matches!(context.status.moment, Moment::Rest(_));
    let role = if inspection.is_some() && is_at_rest { Role::Backdrop(0.4) } else { Role::Subject };
    draw_water(scene, context, layout, role, inspection);
}

fn draw_water(
    scene: &mut Scene,
    context: &Context,
    layout: &BoardLayout,
    role: Role,
    inspection: Option<&Inspection>,
) {
    let (problem, moment) = (scene.problem, context.status.moment);
    let Some((before, after)) = context.forward.before_and_after(moment.step()) else {
        return scene.dry_board(layout);
    };
    let totals = context.forward.totals();
    let opacity = if let Role::Backdrop(opacity) = role { opacity } else { 1.0 };
    let (gathered, answer) = (context.status.gathered, context.chance_text(moment.step()));
    let states_figures = scene.has_numbers && !context.settings.hides(Part::Figures);
    let states_answer =
        states_figures && !context.settings.hides(Part::Answer) && !context.settings.ask;
    let water = Water {
        before: &before,
        after: &after,
        drained: [moment.step().saturating_sub(1), moment.step()]
            .map(|step| if opacity > 0.0 { totals[step].drained } else { 0.0 }),
        reached: [moment.step().saturating_sub(1), moment.step()].map(|step| totals[step].reached),
        fullest_goal: totals[totals.len() - 1].fullest_goal,
        moment,
        scale: context.settings.scale,
        states_drained: states_figures && context.counts.is_none(),
        pointed: inspection.and(context.status.inspected),
        flows: role == Role::Subject,
        joins: true,
        gathering: (gathered > 0.0).then(|| Gathering {
            progress: gathered,
            total: totals[moment.step()]
                .on_board
                .to_f64()
                .max(f64::MIN_POSITIVE * after.wet_count() as f64),
            answer: states_answer.then_some(&answer),
        }),
        opacity,
        marks_start: context.settings.marks_start(),
    };
    // First, so that the arrows come out from behind the start's water.
    if role == Role::Subject && inspection.is_none() && !problem.starts_everywhere() {
        layout.form().draw_first_jumps(scene, layout, start_opacity(moment));
    }
    let drawn = scene.water(layout, water);
    if opacity > 0.0 {
        scene.scale_note(water.scale);
    }
    if let Some(inspection) = inspection {
        draw_piece_on_start(scene, layout, moment);
        return scene.sum_of_water(layout, &inspection.sum, moment, &drawn);
    }
    if role != Role::Subject {
        return;
    }
    let (moves, opacity) = labelled_moves(moment);
    if moves == 0 && !problem.starts_everywhere() {
        return draw_piece_on_start(scene, layout, moment);
    }
    // A tilted board has little room, so label it only if the labels are short or the squares few.
    let values = if moves < moment.step() { &before } else { &after };
    let are_fractions = as_paths(values.fullest(), problem, moves, 999).is_some();
    if layout.tilt < 0.5
        || are_fractions
        || shows_counts(context, moves)
        || problem.board().len() <= 25
    {
        let text = &|index| match problem.board().is_goal(index) {
            true if shows_counts(context, moves) || values.caught(index).is_zero() => None,
            true => Some(format_chance(values.caught(index), problem, moves, 2)),
            false => values.is_wet(index).then(|| context.square_label(values.at(index), moves, 2)),
        };
        let chances = (!shows_counts(context, moves)).then_some(&**values);
        let opacity = opacity * (1.0 - ease(gathered, 0.0, 0.12));
        scene.water_labels(layout, Labels::new(text, opacity).or_rounded(chances), &drawn);
    }
}

/// The opacity of what is shown at the start, which fades out as the first move begins.
fn start_opacity(moment: Moment) -> f64 {
    match moment {
        Moment::Rest(0) => 1.0,
        Moment::Pour { step: 1, phase } => 1.0 - ease(phase, 0.0, 0.16),
        _ => 0.0,
    }
}

/// Draws the piece on its start square.
pub(crate) fn draw_piece_on_start(scene: &mut Scene, layout: &BoardLayout, moment: Moment) {
    let opacity = if scene.problem.starts_everywhere() { 0.0 } else { start_opacity(moment) };
    let (spot, size) = layout.form().piece_on_start(layout, scene.problem.start());
    scene.piece(spot, size.max(16.0), scene.palette.text, opacity);
}
