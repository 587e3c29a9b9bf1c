//! The files of Tiled, LDtk and Aseprite, in a game.

mod aseprite;
pub(crate) mod aseprite_writer;
mod damaged;
mod fingerprints;
mod ldtk;
mod pictures;
mod saving;
mod tiled;
