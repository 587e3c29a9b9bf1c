//! Turning the present state into a draw list. Nothing here changes that state.

mod art;
mod canvas;
mod frame;

pub(crate) use art::{Art, card_sprite};
pub(crate) use canvas::{Canvas, Placing};
