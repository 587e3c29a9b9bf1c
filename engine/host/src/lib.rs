//! What every front end needs round a simulation: a [`Session`] with its saves, watchdog and history,
//! recordings and their [`Player`], the [`Shelf`] of installed packs, the runtime's dialogs, the commands of `coinop sim`, and the runner of Lua tests.

#![expect(clippy::result_large_err, reason = "a fault is rare, and carries its whole report")]

mod chrome;
mod clock;
mod console;
mod errands;
mod files;
mod folders;
mod online;
mod outcome;
mod overlay;
mod packs;
mod playback;
mod player;
mod preferences;
mod recording;
mod redaction;
mod released;
mod saves;
mod session;
mod shelf;
mod stored_events;
mod task;
mod testing;
mod timeline;
mod watchdog;

pub use clock::{micros, seconds};
pub use console::{Camera, Command, Console};
pub use errands::{Chosen, Desktop, Film, FilmError, FilmFormat, Outside, Progress};
pub use files::*;
pub use folders::{Folders, recorded_folders};
pub use online::*;
pub use packs::{Loaded, Packs, Place, source_of};
pub use playback::{Playback, PlaybackError};
pub use player::Player;
pub use recording::{Header, PackNote, Recording, RecordingError};
pub use released::Release;
pub use session::{Options, Session};
pub use shelf::{Audience, Installed, Item, Shelf, Stock};
pub use testing::{Ears, Mix, TestOutcome, TestRunner};
pub use timeline::{Paths, Position};
