//! Edits that are written back to the packs' files.
//!
//! An [`EditBasis`] is a version of the packs. It makes an [`EditDraft`], which is the packs as they would be with some
//! values changed, loaded and checked but only in memory. Writing that gives a [`WrittenEdit`], which can be undone.

mod basis;
mod draft;
mod error;
mod file_change;
mod own_mod;

pub use self::{
    basis::EditBasis,
    draft::{EditDraft, WrittenEdit},
    error::DraftError,
};
