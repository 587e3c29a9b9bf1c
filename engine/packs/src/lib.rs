//! Reads packs and merges their definitions.
//!
//! [`Pack::open`] reads a folder or a zip into memory. [`load`] orders the packs, declares their kinds, reads
//! and inherits their definitions, applies their patches and fills in defaults, giving [`Content`] and every
//! [`Problem`] found. `docs/packs.md` describes the formats.
//!
//! `load::merge` runs the stages in order: `declare`, `define`, `patch` and `finish`.

mod archive;
mod content;
mod declare;
mod declare_field;
mod def;
mod define;
mod disk;
mod editing;
mod editor_files;
mod embedded;
mod explain;
mod fingerprint;
mod finish;
mod hints;
mod kinds;
pub mod limits;
mod links;
mod load;
mod manifest;
mod memo;
mod merged;
mod misnamed;
mod names;
mod node;
mod order;
mod pack;
pub mod pack_index;
mod patch;
mod preview;
mod problem;
mod reader;
mod renames;
mod report;
mod reuse;
mod schema;
mod scope;
mod script_values;
mod seen_files;
mod size_budget;
mod text;
mod typos;
mod values;
mod variation;
mod yaml;

pub use content::Content;
pub use editing::{
    DefName, EditError, EditReach, EditableField, FieldControl, FieldEdit, FieldPresence, PlannedEdit,
    WritablePacks,
};
pub use editor_files::{MapReading, import_problem, read_font, read_map};
pub use embedded::EmbeddedPack;
pub use explain::{Explained, ExplainedStep, SourceLine, patched::PatchedValue};
pub use hints::{excerpt, hint, nearest};
pub use kinds::DefKind;
pub use load::{Loaded, load, load_again};
pub use manifest::{API, Manifest, ManifestSection, ManifestValue, PackKind};
pub use names::is_pack_file;
pub use node::PatchAction;
pub use order::fits;
pub use pack::Pack;
pub use preview::PackPreview;
pub use problem::{Problem, ProblemCaller, Severity};
pub use schema::{Link, Schema, Type};
pub use script_values::ScriptField;
pub use semver::{Version, VersionReq};
pub use text::{TextError, decode_text};
pub use variation::{CosmeticChange, Variation, VariationDirection};
pub use yaml::SpliceError;
