//! An index of published packs: its file, searching it, and choosing versions that fit.
//!
//! [`Index::decode`] reads the file, which `docs/publishing.md` describes. [`search`] finds packs in it, and [`solve`]
//! chooses a version of each pack that a request needs, or says why it cannot.

mod checksum;
mod error;
mod index;
pub mod limits;
mod pack;
mod search;
mod solver;
#[cfg(test)]
mod tests;
mod version;

pub use checksum::{BadChecksum, Checksum};
pub use error::{EntryError, IndexError};
pub use index::{INDEX_FILE, Index};
pub use limits::{MAX_INDEX_BYTES, MAX_PICTURE_BYTES, MAX_ZIP_BYTES};
pub use pack::IndexedPack;
pub use search::search;
pub use solver::{Candidate, Fact, Unsolvable, solve};
pub use version::{Clash, PublishedVersion, Translation};
