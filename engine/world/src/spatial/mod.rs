//! Solids, and finding those that lie near a place without trying them all. A tree only narrows a search:
//! the caller makes the exact test, so no result depends on whether or how a tree was sorted.

mod discs;
mod form;
mod points;
mod region;
mod solid;
mod tree;

pub(crate) use discs::{Disc, DiscIndex};
pub(crate) use form::{Convex, Form};
pub(crate) use points::PointGrid;
pub(crate) use region::{RegionTest, SweptRegion};
pub(crate) use solid::{Hit, SKIN, Solid};
pub(crate) use tree::BoxTree;
