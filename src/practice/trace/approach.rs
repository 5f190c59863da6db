//! How a right solution keeps its states, which decides what there is left to learn from it.

use super::recording::Recording;
use crate::model::choice::choice;

choice! {
    pub(crate) enum Approach {
        Recursion = "recursion",
        /// Loops that keep a layer for every move.
        Layers = "layers",
        /// Loops that keep only the latest layers.
        Rolling = "rolling",
        /// Loops over states that have no count of moves.
        Table = "table",
    }
}

impl Recording {
    /// `None` unless a reading stands.
    pub(crate) fn approach(&self) -> Option<Approach> {
        let reading = self.reading.as_ref()?;
        if reading.layout().is_none() {
            return Some(Approach::Recursion);
        } else if self.recurrence()?.moves().is_none() {
            return Some(Approach::Table);
        }
        let mut kept = Vec::new();
        for grid in reading.layers(self.runs(), self.index).into_iter().filter_map(|layer| layer.0)
        {
            let is_in_table =
                grid.layer.is_some() || self.history().containers[&grid.container].home.is_some();
            kept.extend(Some(grid).filter(|grid| is_in_table && !kept.contains(grid)));
        }
        Some(if kept.len() > 2 { Approach::Layers } else { Approach::Rolling })
    }
}
