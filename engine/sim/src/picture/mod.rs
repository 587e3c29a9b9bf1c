//! Turning the present state into a draw list. Nothing here changes that state.

mod art;
mod budget;
mod canvas;
mod frame;
pub mod limits;
mod payers;
mod room;
mod totals;

pub(crate) use art::{Art, card_sprite};
pub(crate) use canvas::{Canvas, Placing};
pub(crate) use totals::Totals;
