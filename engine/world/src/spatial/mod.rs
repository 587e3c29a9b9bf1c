//! Solids, and finding those that lie near a place without trying them all. A tree only narrows a search:
//! the caller makes the exact test, so no result depends on whether or how a tree was sorted.

mod region;
mod solid;
mod tree;

pub(crate) use region::{RegionTest, SweptRegion};
pub(crate) use solid::{Hit, Push, SKIN, Solid};
pub(crate) use tree::BoxTree;
