//! The games and mods that a player has: those that ship, and those installed in the `mods` folder.
//!
//! A [`PackStore`] lists and switches them, and a [`PackCatalog`] is what it held at one moment. `admission` decides
//! whether a pack may be installed, and a `Transaction` moves the files. Nothing here touches a save.

mod admission;
mod catalog;
mod error;
mod listed_pack;
mod mods_folder;
mod pack_store;
mod record;
#[cfg(test)]
pub(crate) mod tests;
mod transaction;
pub(crate) mod versions;

pub use self::{
    catalog::{LAUNCHER, ModTarget, PackCatalog},
    error::StoreError,
    listed_pack::ListedPack,
    pack_store::PackStore,
    record::ModRecord,
};
pub(crate) use self::{
    record::{EarlierPack, PackOrigin, Undo},
    transaction::Transaction,
};
