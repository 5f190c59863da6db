//! What the player shows: the picture, the readouts, the legend and the narration.

use kurbo::Point;

use super::state::Player;
use crate::draw::board_layout::BoardLayout;
use crate::draw::moment::Moment;
use crate::draw::palette::Palette;
use crate::draw::scene::{Scene, Viewport};
use crate::draw::shape::Picture;

use crate::settings::table::Part;
use crate::text::message::say;
use crate::text::phrases::sentences;
use crate::views::context::{Readout, Status};
use crate::views::view::{Spot, Swatch};

/// What the text around the picture depends on while time passes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TextKey {
    /// With the phase that figures are written for.
    moment: Moment,
    position: usize,
    is_playing: bool,
    is_animating: bool,
    has_notice: bool,
    has_begun_to_gather: bool,
    has_gathered: bool,
}

impl Player {
    /// The text needs writing again in just those frames where this changes.
    pub(crate) fn text_key(&self) -> TextKey {
        let Status { moment, gathered, is_playing, .. } = self.status();
        TextKey {
            moment: match moment {
                Moment::Pour { step, .. } => Moment::Pour { step, phase: moment.counted_phase() },
                _ => moment,
            },
            position: self.position(),
            is_playing,
            is_animating: self.is_animating(),
            has_notice: self.editing.notice.is_some(),
            has_begun_to_gather: gathered > 0.0,
            has_gathered: gathered == 1.0,
        }
    }

    pub(crate) fn draw(&self, moment: Moment, viewport: Viewport, palette: &Palette) -> Picture {
        let viewport = Viewport { tilt: self.camera.tilt(), ..viewport };
        let mut scene = Scene {
            problem: self.problem(),
            palette,
            viewport,
            picture: Picture::default(),
            square_names: self.settings.labels.as_deref(),
            has_numbers: !self.settings.hides(Part::Numbers),
        };
        let mut context = self.context();
        if moment != context.status.moment {
            (context.status.moment, context.status.gathered) = (moment, 0.0);
        }
        self.view.draw(&context, &mut scene);
        if scene.square_names.is_some() {
            self.boards(viewport)
                .iter()
                .for_each(|layout| layout.form().draw_square_names(&mut scene, layout));
        }
        if let Some(cursor) = self
            .pointer
            .cursor
            .or(self.settings.highlight)
            .filter(|_| self.pointer.cursor.is_some() || self.pointer.inspected.is_none())
        {
            let has_cursor = |layout: &BoardLayout| {
                cursor.row < layout.rows as i32 && cursor.column < layout.columns as i32
            };
            if let Some(layout) = self.boards(viewport).into_iter().find(has_cursor) {
                scene.outline(&layout, cursor, false);
            }
        }
        scene.picture
    }

    pub(crate) fn boards(&self, viewport: Viewport) -> Vec<BoardLayout> {
        self.view.boards(&self.settings, Viewport { tilt: self.camera.tilt(), ..viewport })
    }

    pub(crate) fn spot_at(&self, point: Point, viewport: Viewport) -> Option<Spot> {
        let square = self.boards(viewport).iter().find_map(|board| board.square_at(point));
        square.map(Spot::from).or_else(|| self.view.spot_at(&self.context(), point, viewport))
    }

    /// The headline, the answer and an estimate of it, where each is shown.
    pub(crate) fn readouts(&self) -> [Option<Readout>; 3] {
        let context = self.context();
        let answer = self.view.answer(&context).filter(|_| !self.settings.hides(Part::Answer));
        let estimate = answer.as_ref().and_then(|_| self.view.estimate(&context));
        [Some(self.view.headline(&context)), answer, estimate]
    }

    /// Whether the view has a panel on show, beside the picture or under it.
    pub(crate) fn has_panel(&self) -> bool {
        let panels = self.view.panels(&self.context());
        self.settings.ask
            || panels.below.is_some()
            || (panels.beside.is_some() && !self.settings.hides(Part::Code))
    }

    pub(crate) fn legend(&self) -> String {
        if self.is_replaying() { String::new() } else { self.view.legend(&self.context()) }
    }

    pub(crate) fn key(&self) -> Vec<(Swatch, String)> {
        if self.is_replaying() { Vec::new() } else { self.view.key(&self.context()) }
    }

    /// Whether to say that pointing at a square shows its sum. There is none before the first move.
    pub(crate) fn invites_pointing(&self) -> bool {
        let Status { moment, inspected, is_animating, .. } = self.status();
        self.view.invites_pointing()
            && matches!(moment, Moment::Rest(1..))
            && inspected.is_none()
            && !is_animating
    }

    /// The author's words for this step, if there are any. A move has those of the step it leads to.
    pub(super) fn caption(&self) -> Option<&String> {
        let step = self.view.own_steps().map_or(self.moment().step(), |steps| steps.shown);
        let of_step = self.settings.captions.0.get(step).filter(|caption| !caption.is_empty());
        of_step.or(self.settings.caption.as_ref())
    }

    pub(crate) fn narration(&self) -> String {
        let story = || match self.progress() {
            Some(share) => say!(frame.working, percent = (share * 100.0) as u32),
            None => self.caption().cloned().unwrap_or_else(|| self.view.narration(&self.context())),
        };
        match &self.editing.notice {
            Some(notice) if self.is_playing() && !self.settings.hides(Part::Narration) => {
                sentences(&[notice, &story()])
            }
            Some(notice) => notice.clone(),
            None => story(),
        }
    }

    /// Whether the live region should change now. While playing or scrubbing only a notice does, or a
    /// screen reader would queue a sentence for every step.
    pub(crate) fn has_something_to_say(&self) -> bool {
        let is_at_rest = self.pointer.inspected == self.pointer.cursor.map(Spot::from)
            && !self.is_animating()
            && !self.has_work()
            && self.held_at().is_none();
        self.error.is_none() && (is_at_rest || self.editing.notice.is_some())
    }

    /// What a screen reader hears.
    pub(crate) fn spoken(&self) -> String {
        match (&self.editing.notice, self.pointer.cursor) {
            (Some(notice), _) => return notice.clone(),
            // Not the caption, which says nothing of the square.
            (None, Some(_)) => return self.view.narration(&self.context()),
            (None, None) => {}
        }
        let feedback = self.feedback().unwrap_or_default();
        self.view.spoken(&self.context()).unwrap_or_else(|| {
            let Readout { label, value } = self.view.headline(&self.context());
            sentences(&[&feedback, &self.narration(), &say!(phrase.figure, label, value)])
        })
    }
}
