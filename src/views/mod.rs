//! The list of views. Each is a folder with its state, picture, sentences and panel, behind the
//! [`View`] trait.

pub(crate) mod context;
mod shared;
pub(crate) mod view;

mod asking;
mod backward;
mod both;
mod code;
mod forward;
mod lifetime;
mod mistake;
mod predict;
mod tree;

#[cfg_attr(not(feature = "page"), allow(unused_imports))]
pub(crate) use self::{
    code::listing::{rolling_source, source},
    mistake::settings_that_show,
};

pub(crate) use self::code::program::Program;

use self::view::View;
use crate::model::choice::Choice;
use crate::model::error::{Error, ErrorCode};
use crate::settings::raw::RawSettings;
use crate::settings::table::{Setting, Settings, ViewName};
use crate::text::message::message;
use crate::text::phrases::quoted;

type Constructor = fn(&Settings) -> Box<dyn View>;

fn lite_view(name: ViewName) -> Option<Constructor> {
    match name {
        ViewName::Forward => Some(|settings| Box::new(forward::Forward::new(settings))),
        ViewName::Backward => Some(|settings| Box::new(backward::Backward::new(settings))),
        _ => None,
    }
}

fn any_view(name: ViewName) -> Option<Constructor> {
    Some(match name {
        ViewName::Forward | ViewName::Backward => return lite_view(name),
        ViewName::Both => |settings| Box::new(both::Both::new(settings)),
        ViewName::Lifetime => |settings| Box::new(lifetime::Lifetime::new(settings)),
        ViewName::Tree => |settings| Box::new(tree::Tree::new(settings)),
        ViewName::BruteForce => |settings| Box::new(code::Code::new(settings, Program::BruteForce)),
        ViewName::Memo => |settings| Box::new(code::Code::new(settings, Program::Memo)),
        ViewName::BottomUp => |settings| Box::new(code::Code::new(settings, Program::BottomUp)),
        ViewName::TwoGrids => |settings| Box::new(code::Code::new(settings, Program::TwoGrids)),
        ViewName::Mistake => |settings| Box::new(mistake::MistakeView::new(settings)),
        ViewName::Predict => |settings| Box::new(predict::Predict::new(settings)),
    })
}

/// The views that a player can open. The lite script never mentions [`Self::ALL`], so the linker
/// leaves the other views out of it.
#[derive(Clone, Copy)]
pub(crate) struct ViewSet(fn(ViewName) -> Option<Constructor>);

impl ViewSet {
    pub(crate) const ALL: Self = Self(any_view);
    pub(crate) const LITE: Self = Self(lite_view);

    pub(crate) fn contains(self, name: ViewName) -> bool {
        self.0(name).is_some()
    }

    /// Like [`RawSettings::resolve`], but a view that is not in this set is an error too.
    pub(crate) fn resolve(
        self,
        raw: &RawSettings,
        fallback: &Settings,
    ) -> (Settings, Option<Error>) {
        let (mut settings, mut error) = raw.resolve(fallback);
        if !self.contains(settings.view) {
            let (field, value) = (Setting::View.name(), quoted(settings.view.name()));
            let message = message!(error.full_script, field, value);
            error.get_or_insert(Error::new(ErrorCode::Invalid, field, message));
            settings.view = fallback.view;
        }
        (settings, error)
    }

    /// While the reader has a question to answer, a view with no numbers stands in for any other.
    pub(crate) fn open(self, settings: &Settings, is_asking: bool) -> Box<dyn View> {
        match self.0(settings.view) {
            Some(open) if !is_asking => open(settings),
            _ => Box::new(asking::Asking),
        }
    }
}
