//! The developer's overlay, on F1: egui's panels round the game, which shrinks to make room for them.
//!
//! [`Overlay`] is the top layer of a [`coinop_runtime::Runtime`], and needs no GPU. While it is open, each update makes
//! an [`OverlayFrame`], which an [`OverlayPainter`] puts in the window together with the game.

#![expect(clippy::result_large_err, reason = "a fault is rare, and carries its whole report")]

mod clipboard;
mod debugger;
mod edits;
mod input;
mod log;
mod overlay;
mod painter;
mod panels;
mod style;
#[cfg(test)]
mod tests;

pub use input::OVERLAY_KEY;
pub use overlay::{Overlay, WindowLayout};
pub use painter::{OverlayFrame, OverlayPainter};
