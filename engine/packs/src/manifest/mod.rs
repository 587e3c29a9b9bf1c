//! What a pack says of itself in `pack.yaml`.

mod error;
mod read;
mod section;

use std::collections::BTreeMap;

use semver::{Version, VersionReq};
use serde::{Deserialize, Serialize};
use url::Url;

pub(crate) use self::read::{PackFiles, id, read};
pub use self::section::{ManifestSection, ManifestValue};
use crate::names;

/// The newest `api` that this engine runs.
pub const API: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PackKind {
    Base,
    Game,
    Mod,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Manifest {
    pub id: String,
    pub kind: PackKind,
    pub version: Version,
    pub api: u32,
    /// The id, when none is given.
    pub name: String,
    pub description: String,
    pub authors: Vec<String>,
    /// An `http` or `https` address, as written.
    pub homepage: Option<String>,
    pub license: Option<String>,
    /// Words by which an index's search finds it.
    pub tags: Vec<String>,
    /// What changed in this version.
    pub changes: String,
    /// Card art: a path from the pack's root, such as `content/card.svg`.
    pub picture: Option<String>,
    /// A square picture for the window, likewise.
    pub icon: Option<String>,
    /// The card's accent, as `#rrggbb` or `#rrggbbaa`.
    pub color: Option<String>,
    pub requires: BTreeMap<String, VersionReq>,
    pub optional: BTreeMap<String, VersionReq>,
    pub conflicts: BTreeMap<String, VersionReq>,
    /// Ticks a second.
    pub tick_rate: u32,
    /// How many can play at once on one machine.
    pub players: u32,
    /// The screen in logical pixels.
    pub size: [u32; 2],
    pub pixel_art: bool,
    /// Not listed in the launcher.
    pub hidden: bool,
    /// Each id that the pack once had, and the one that it has now. Both are bare.
    pub renamed: BTreeMap<String, String>,
    /// What a higher crate reads and checks for itself, by key.
    #[serde(skip)]
    pub sections: BTreeMap<String, ManifestSection>,
}

impl Manifest {
    /// Whether a manifest may give `text` as the id of another pack.
    pub fn is_id(text: &str) -> bool {
        names::check_id(text).is_ok()
    }

    /// Whether `text` may be a `homepage`. It is shown as a link, so no browser may read it as anything but a site.
    pub fn is_homepage(text: &str) -> bool {
        let has_scheme = text.starts_with("https://") || text.starts_with("http://");
        let has_gaps = text.contains(|letter: char| letter.is_whitespace() || letter.is_control());
        has_scheme && !has_gaps && Url::parse(text).is_ok()
    }

    /// The ids that it requires, and then the optional ones.
    pub fn dependencies(&self) -> impl Iterator<Item = &str> {
        self.requires.keys().chain(self.optional.keys()).map(String::as_str)
    }

    /// Whether `pack` is under `requires` or `optional`.
    pub fn depends_on(&self, pack: &str) -> bool {
        self.requires.contains_key(pack) || self.optional.contains_key(pack)
    }
}
