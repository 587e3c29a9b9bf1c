//! Reads packs and merges their definitions.
//!
//! [`Pack::open`] reads a folder or a zip into memory. [`load`] orders the packs, declares their kinds, reads
//! and inherits their definitions, applies their patches and fills in defaults, giving [`Content`] and every
//! [`Problem`] found. `docs/packs.md` describes the formats.

mod archive;
mod boards;
mod content;
mod cover;
mod declare;
mod defs;
mod disk;
mod document;
mod explain;
mod fingerprint;
mod finish;
mod kinds;
pub mod limits;
mod links;
mod load;
mod manifest;
mod manifest_section;
mod memo;
mod misnamed;
mod names;
mod node;
mod order;
mod pack;
mod patch;
mod problem;
mod reader;
mod renames;
mod report;
mod reuse;
mod schema;
mod scope;
mod slips;
mod spelling;
mod tally;
mod text;
mod variation;
mod yaml;

pub use boards::Board;
pub use content::Content;
pub use cover::Cover;
pub use explain::{Explained, Step};
pub use kinds::Kind;
pub use load::{Loaded, load, load_again};
pub use manifest::{API, Manifest, PackKind};
pub use manifest_section::{ManifestSection, ManifestValue};
pub use names::is_pack_file;
pub use node::Action;
pub use pack::Pack;
pub use problem::{Problem, Severity, excerpt, hint, nearest};
pub use schema::{Link, Schema, Type};
pub use semver::{Version, VersionReq};
pub use text::{TextError, decode_text};
pub use variation::{CosmeticChange, Direction, Variation};
