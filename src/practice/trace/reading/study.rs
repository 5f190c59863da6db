//! One run as one structure divides it into states, before any meaning is given to their values.

use std::ops::Range;

use super::calls::Roles;
use super::cells::{Flows, Layer, Tables};
use super::layout::Layout;
use super::worked::Worked;
use crate::practice::recurrence::Recurrence;
use crate::practice::signature::Arguments;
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

    /// The meanings of each family.
    pub(super) fn families(&self) -> Vec<Range<usize>> {
        let families = self.recurrences.chunk_by(|one, other| one.family() == other.family());
        families
            .scan(0, |next, family| Some(std::mem::replace(next, *next + family.len())..*next))
            .collect()
    }

    pub(super) fn tables(&self, layout: Layout, meaning: usize) -> Option<Tables<'_>> {
        Some(Tables {
            history: &self.history,
            flows: self.flows.as_ref()?,
            layout,
            recurrence: &*self.recurrences[meaning],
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
    pub(super) fn in_order(&self) -> Self {
        if let Self::Calls(roles) = self { Self::Calls(roles.in_order()) } else { self.clone() }
    }

    /// `None` if the run does not have this structure. The study serves every meaning of that family.
    pub(super) async fn study(&self, run: &Run, meaning: usize) -> Option<Study> {
        match self {
            Self::Calls(roles) => Some(Study {
                worked: roles.worked(&run.history, &*run.recurrences[meaning]).await?,
                layers: Vec::new(),
            }),
            Self::Cells(layout) => {
                let Some(tables) = run.tables(*layout, meaning) else {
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
