//! The list of views. Each is a folder with its state, picture, sentences and panel, behind the
//! [`View`] trait.

pub(crate) mod context;
mod shared;
pub(crate) mod view;

mod asking;
mod backward;
#[cfg(lesson_views)]
mod both;
#[cfg(code_views)]
mod code;
#[cfg(feature = "page")]
mod compared;
mod forward;
#[cfg(lesson_views)]
mod lifetime;
#[cfg(mistake_view)]
mod mistake;
#[cfg(predict_view)]
mod predict;
#[cfg(lesson_views)]
mod tree;

use self::view::View;
use crate::settings::table::{Settings, ViewName};

pub(crate) fn open_view(settings: &Settings, is_asking: bool) -> Box<dyn View> {
    match settings.view {
        _ if is_asking => Box::new(asking::Asking),
        ViewName::Forward => Box::new(forward::Forward::new(settings)),
        ViewName::Backward => Box::new(backward::Backward::new(settings)),
        #[cfg(lesson_views)]
        ViewName::Both => Box::new(both::Both::new(settings)),
        #[cfg(lesson_views)]
        ViewName::Lifetime => Box::new(lifetime::Lifetime::new(settings)),
        #[cfg(lesson_views)]
        ViewName::Tree => Box::new(tree::Tree::new(settings)),
        #[cfg(code_views)]
        ViewName::BruteForce => {
            Box::new(code::Code::new(settings, crate::solve::approach::Approach::BruteForce))
        }
        #[cfg(code_views)]
        ViewName::Memo => {
            Box::new(code::Code::new(settings, crate::solve::approach::Approach::Memo))
        }
        #[cfg(code_views)]
        ViewName::TwoGrids => {
            Box::new(code::Code::new(settings, crate::solve::approach::Approach::TwoGrids))
        }
        #[cfg(mistake_view)]
        ViewName::Mistake => Box::new(mistake::MistakeView::new(settings)),
        #[cfg(predict_view)]
        ViewName::Predict => Box::new(predict::Predict::new(settings)),
    }
}

#[cfg(feature = "page")]
pub(crate) use compared::{Compared, sheet::Sheet};
#[cfg(feature = "page")]
pub(crate) use mistake::settings_that_show;
