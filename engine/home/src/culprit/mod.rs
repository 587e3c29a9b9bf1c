//! Finding the mod behind a problem: [`ModChanges`] says what each does, and a [`CulpritSearch`] says which to try.

mod changes;
mod search;

pub use self::{
    changes::{ModChanges, PatchedField},
    search::{CulpritSearch, SearchStep},
};
