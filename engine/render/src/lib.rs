//! Draws a frame to a window ([`Screen`]) or an image ([`Offscreen`]), with one renderer behind both.
//!
//! A frame is a slice of [`coinop_draw::Drawing`]s. They are drawn in order, and the first gives the logical size and
//! the background. That takes one pass, after any that draw groups and pictures into textures.
//!
//! `build` turns their lists into instances in physical pixels, filling the `atlas` on the way; `renderer` hands
//! them to the driver. Colours blend in gamma space, premultiplied.

mod adapters;
mod atlas;
mod authored;
mod bindings;
mod build;
mod error;
mod frame;
mod gpu;
mod instances;
mod offscreen;
mod pipelines;
mod renderer;
mod screen;
mod shading;
mod sheets;
#[cfg(test)]
mod tests;
mod viewport;

pub use adapters::may_have_card;
pub use error::RenderError;
pub use offscreen::{Offscreen, Picture};
pub use renderer::FrameStats;
pub use screen::{Pacing, Screen};
pub use viewport::Viewport;
