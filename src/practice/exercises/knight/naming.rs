//! The known mistakes that a claim shows being made.

use crate::mistakes::mistake::Mistake;
use crate::practice::trace::claim::{Claim, Fault};

pub(crate) fn mistake_in(fault: &Fault) -> Option<Mistake> {
    fault.claims.iter().find_map(|claim| match claim {
        Claim::SharedRows { .. } => Some(Mistake::SharedRows),
        Claim::Wrapped { bits: 32, .. } => Some(Mistake::Int32Overflow),
        Claim::Wrapped { bits: 64, .. } => Some(Mistake::Int64Overflow),
        Claim::Floored { .. } => Some(Mistake::IntegerDivision),
        Claim::Outlives { .. } => Some(Mistake::KeptState),
        Claim::LacksOffset { .. } => Some(Mistake::WrongJumps),
        Claim::Misread { is_in_place: true, .. } => Some(Mistake::InPlace),
        Claim::AddedTo { is_cell: true, .. } => Some(Mistake::StaleGrid),
        Claim::Replaced { is_cell: true, write, .. } if write.value.as_deref() != Some("0") => {
            Some(Mistake::Overwrite)
        }
        _ => None,
    })
}
