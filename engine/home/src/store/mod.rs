//! The games and mods that a player has: those that ship, and those installed in the `mods` folder.
//!
//! A [`PackStore`] changes them, and a [`PackCatalog`] is what it held at one moment. `admission` decides whether a pack
//! may be installed, and `mods_folder` moves the files. Nothing here touches a save.

mod admission;
mod catalog;
mod error;
mod listed_pack;
mod mods_folder;
mod pack_store;
#[cfg(test)]
mod tests;

pub use self::{
    catalog::{LAUNCHER, ModTarget, PackCatalog},
    error::StoreError,
    listed_pack::ListedPack,
    pack_store::{Installation, PackStore},
};
