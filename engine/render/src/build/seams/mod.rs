//! Keeps things that abut closed.
//!
//! A pixel belongs to one side of an edge or the other. The shaders put an upright sprite's edges on whole pixels
//! themselves, so that no rasteriser's rounding matters, while its picture still moves by fractions of a pixel. Three
//! things are left to do here:
//!
//! - Two neighbours work out their common edge apart, and rounding errors may leave the results on either side of a
//!   pixel's centre. `close_calls` decides both alike.
//! - A rectangle's edge is smoothed, and two half-covered pixels let the background through. `rects` makes an edge
//!   hard where something abuts it, and only there, so that what moves alone still glides.
//! - Under a turned camera, no edge runs along the pixels. `turned` finds the views that show tiles, which are then
//!   drawn with hard edges that overlap by a hair.

mod close_calls;
mod rects;
mod turned;

pub(super) use self::{
    close_calls::CloseCalls,
    rects::UprightRects,
    turned::{TURNED_OVERLAP, TiledViews},
};
