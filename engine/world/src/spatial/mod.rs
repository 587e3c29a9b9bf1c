//! Finding what lies near a place without trying everything. It only narrows a search: the caller makes the
//! exact test, so no result depends on whether or how a tree was sorted.

mod region;
mod tree;

pub(crate) use region::{Probe, Region};
pub(crate) use tree::Tree;
