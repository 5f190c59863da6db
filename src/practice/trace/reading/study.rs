//! One run as one structure divides it into states, before any meaning is given to their values.

use super::calls::Roles;
use super::cells::{Flows, Layer, Tables};
use super::layout::Layout;
use super::worked::Worked;
use crate::practice::exercise::{Arguments, Recurrence};
use crate::practice::trace::replay::history::History;

/// One recorded call of the learner's solution, with what it should have done.
pub(crate) struct Run {
    pub(crate) input: Arguments,
    pub(crate) history: History,
    pub(crate) recurrences: Vec<Box<dyn Recurrence>>,
    pub(super) flows: Option<Flows>,
}

impl Run {
    pub(crate) async fn new(
        input: Arguments,
        history: History,
        recurrences: Vec<Box<dyn Recurrence>>,
    ) -> Self {
        let flows = Flows::find(&history).await;
        Self { input, history, recurrences, flows }
    }

    /// Extents and terms are the same under every meaning, so the first stands for all.
    pub(super) fn tables(&self, layout: Layout) -> Option<Tables<'_>> {
        Some(Tables {
            history: &self.history,
            flows: self.flows.as_ref()?,
            layout,
            recurrence: &*self.recurrences[0],
        })
    }
}

/// Where a solution keeps its states.
#[derive(Clone, PartialEq)]
pub(super) enum Structure {
    Calls(Roles),
    Cells(Layout),
}

pub(super) struct Study {
    /// The answer is last.
    pub(super) worked: Vec<Worked>,
    /// A recursion has none.
    pub(super) layers: Vec<Layer>,
}

impl Structure {
    /// `None` if the run does not have this structure.
    pub(super) async fn study(&self, run: &Run) -> Option<Study> {
        match self {
            Self::Calls(roles) => Some(Study {
                worked: roles.worked(&run.history, &*run.recurrences[0]).await?,
                layers: Vec::new(),
            }),
            Self::Cells(layout) => {
                let Some(tables) = run.tables(*layout) else {
                    return Some(Study {
                        worked: vec![Worked::answer(&run.history)],
                        layers: Vec::new(),
                    });
                };
                let layers = tables.layers().await?;
                Some(Study { worked: tables.worked(&layers).await?, layers })
            }
        }
    }
}
