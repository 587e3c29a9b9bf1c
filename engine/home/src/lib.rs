//! The player's folder: saves, preferences and installed packs.
//!
//! A [`Home`] is that folder. Everything here reaches it through [`coinop_platform`], and so runs in memory too.
//!
//! - [`SaveFile`] keeps one game's save, and [`Preferences`] the choices that hold for all games.
//! - [`GameSources`] says where a game's packs come from, and loads them. It needs no player's folder.
//! - [`PackStore`] switches packs, and its [`PackCatalog`] lists them.
//! - A [`ChangeRequest`] installs, updates or removes them, from files or from the player's [`Indexes`].
//! - [`RecordedPacks`] finds the versions that a replay needs.
//! - [`EditBasis`] writes a changed value back to its pack, or to the player's own mod.
//! - [`ModChanges`] and [`CulpritSearch`] find the mod behind a problem.
//! - [`OutboxScore`] is a score that waits for its server.
//! - [`ProtectedFiles`] keeps a command from writing over what it reads.

mod changes;
mod culprit;
mod edits;
mod game_sources;
mod home;
mod indexes;
mod outbox;
mod pack_source;
mod preferences;
mod protected_files;
mod recorded_folders;
mod recorded_packs;
mod saves;
mod sentence;
mod server_address;
mod store;
mod stored_json;
mod text;

pub use changes::{ChangeRequest, CheckedPlan, LIST_EXTENSION, ListError, ModList, Plan, PlanError, Step};
pub use culprit::{CulpritSearch, ModChanges, PatchedField, SearchStep};
pub use edits::{DraftError, EditBasis, EditDraft, WrittenEdit};
pub use game_sources::{ContentCheck, GameSources, LoadedPacks, source_of};
pub use home::{Home, NoHome, Subfolder};
pub use indexes::{
    BadIndexAddress, Download, DownloadError, DownloadProgress, IndexAddress, IndexUnreadable, Indexes, Offer,
};
pub use outbox::{OutboxScore, ScoreLabel};
pub use pack_source::{FileVersion, PackSource};
pub use preferences::{Preferences, PreferencesError};
pub use protected_files::ProtectedFiles;
pub use recorded_folders::{FolderNoteError, PackFolders, note_folders, recorded_folders};
pub use recorded_packs::{PackHints, RecordedPacks, fetch_versions};
pub use saves::{
    Conversions, ConvertedPart, FittingBackup, ImportError, SaveContents, SaveError, SaveFile, SaveTooDeep,
    import_save, importable_saves,
};
pub use sentence::{Sentence, pack_in_range};
pub use server_address::{BadAddress, is_same_server, server_address};
pub use store::{LAUNCHER, ListedPack, ModRecord, ModTarget, PackCatalog, PackStore, StoreError};
pub use stored_json::FormatError;
pub use text::{brief, file_name};
