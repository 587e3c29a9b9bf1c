//! Draws a draw list to a window ([`Screen`]) or an image ([`Offscreen`]), with one renderer behind both.
//!
//! `build` turns the list into instances in physical pixels, filling the `atlas` on the way; `renderer` hands
//! them to the driver. Colours blend in gamma space, premultiplied.

mod atlas;
mod build;
mod error;
mod frame;
mod gpu;
mod offscreen;
mod pipelines;
mod renderer;
mod screen;
#[cfg(test)]
mod tests;
mod viewport;

pub use error::RenderError;
pub use offscreen::{Offscreen, Picture};
pub use renderer::FrameStats;
pub use screen::{Dock, Panels, Screen, Target};
pub use viewport::Viewport;
