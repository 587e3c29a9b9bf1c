//! One published version of a pack. Its fields are the keys of the index's file, so they are a stored format.

use std::collections::BTreeMap;

use coinop_packs::{Manifest, Version, VersionReq, excerpt};
use serde::{Deserialize, Serialize};

use crate::{
    checksum::Checksum,
    error::EntryError,
    limits::{
        MAX_LIST_ITEMS, MAX_NAME_LENGTH, MAX_NAMED_PACKS, MAX_NOTE_LENGTH, MAX_PATH_LENGTH, MAX_ZIP_BYTES,
    },
    solver::Candidate,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PublishedVersion {
    pub version: Version,
    pub api: u32,
    /// Of the zip.
    pub sha256: Checksum,
    /// The zip's size.
    pub bytes: u64,
    /// The zip's path under the index, with `/` between names. It is not percent-encoded.
    pub file: String,
    /// The path of a small PNG, likewise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub color: Option<String>,
    pub name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// By a language's code.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub translations: BTreeMap<String, Translation>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub changes: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub authors: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub homepage: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub license: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub requires: BTreeMap<String, VersionReq>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub optional: BTreeMap<String, VersionReq>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub conflicts: BTreeMap<String, VersionReq>,
    /// The games that a mod is for. Empty for a mod that suits every game, and for a game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub games: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clashes: Vec<Clash>,
    /// How many of its Lua tests passed when the index was made.
    #[serde(default)]
    pub tests_passed: u32,
    /// It was sound when it was published, but failed its check or a test when the index was last made.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub failing: bool,
}

/// The name and the description in another language. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Translation {
    pub name: String,
    pub description: String,
}

/// Another mod that changes the same fields. The two load together, but one's change is lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clash {
    /// The other mod's id.
    pub with: String,
    /// Each is a definition and a path in it, such as `rules/pong:main lives`.
    pub fields: Vec<String>,
}

impl PublishedVersion {
    /// All that can be said of the zip at `file` without loading it.
    pub fn new(manifest: &Manifest, file: &str, zip: &[u8]) -> Self {
        Self {
            version: manifest.version.clone(),
            api: manifest.api,
            sha256: Checksum::of(zip),
            bytes: zip.len() as u64,
            file: file.to_owned(),
            picture: None,
            color: manifest.color.clone(),
            name: manifest.name.clone(),
            description: manifest.description.clone(),
            translations: BTreeMap::new(),
            changes: manifest.changes.clone(),
            authors: manifest.authors.clone(),
            tags: manifest.tags.clone(),
            homepage: manifest.homepage.clone(),
            license: manifest.license.clone(),
            requires: manifest.requires.clone(),
            optional: manifest.optional.clone(),
            conflicts: manifest.conflicts.clone(),
            games: Vec::new(),
            clashes: Vec::new(),
            tests_passed: 0,
            failing: false,
        }
    }

    pub fn candidate(&self) -> Candidate {
        Candidate {
            version: self.version.clone(),
            requires: self.requires.clone(),
            optional: self.optional.clone(),
            conflicts: self.conflicts.clone(),
        }
    }

    /// Says why no index may hold this.
    pub fn check(&self) -> Result<(), EntryError> {
        if self.bytes > MAX_ZIP_BYTES {
            return Err(EntryError::ZipTooLarge);
        }
        for path in self.picture.iter().chain([&self.file]) {
            if !is_plain_path(path) {
                return Err(EntryError::BadPath(excerpt(path)));
            }
        }
        if self.homepage.as_deref().is_some_and(|homepage| !Manifest::is_homepage(homepage)) {
            return Err(EntryError::BadHomepage);
        }
        if self.color.as_deref().is_some_and(|color| !is_color(color)) {
            return Err(EntryError::BadColor);
        }
        self.check_texts()?;
        self.check_named_packs()
    }

    fn check_texts(&self) -> Result<(), EntryError> {
        check_length("version", self.version.pre.as_str(), MAX_NAME_LENGTH)?;
        check_length("version", self.version.build.as_str(), MAX_NAME_LENGTH)?;
        check_length("name", &self.name, MAX_NAME_LENGTH)?;
        check_length("description", &self.description, MAX_NOTE_LENGTH)?;
        for (language, Translation { name, description }) in &self.translations {
            check_length("translations", language, MAX_NAME_LENGTH)?;
            check_length("name", name, MAX_NAME_LENGTH)?;
            check_length("description", description, MAX_NOTE_LENGTH)?;
        }
        check_length("changes", &self.changes, MAX_NOTE_LENGTH)?;
        check_length("homepage", self.homepage.as_deref().unwrap_or_default(), MAX_PATH_LENGTH)?;
        check_length("license", self.license.as_deref().unwrap_or_default(), MAX_NAME_LENGTH)?;
        check_list("authors", &self.authors, MAX_NAME_LENGTH)?;
        check_list("tags", &self.tags, MAX_NAME_LENGTH)?;
        self.clashes.iter().try_for_each(|clash| check_list("fields", &clash.fields, MAX_PATH_LENGTH))
    }

    fn check_named_packs(&self) -> Result<(), EntryError> {
        let lists =
            [("requires", &self.requires), ("optional", &self.optional), ("conflicts", &self.conflicts)];
        for (key, ranges) in lists {
            check_ids(key, ranges.keys())?;
            for comparator in ranges.values().flat_map(|range| &range.comparators) {
                check_length(key, comparator.pre.as_str(), MAX_NAME_LENGTH)?;
            }
        }
        check_ids("games", self.games.iter())?;
        check_ids("clashes", self.clashes.iter().map(|clash| &clash.with))
    }
}

/// Whether `path` stays under the index, both in an address and on any system's disk. Windows drops the dots and
/// spaces that end a name, and reads `\` and `:` as parts of a path.
fn is_plain_path(path: &str) -> bool {
    let is_special = |letter: char| letter.is_control() || matches!(letter, '\\' | ':');
    let is_name = |name: &str| !name.trim_matches(['.', ' ']).is_empty();
    path.chars().count() <= MAX_PATH_LENGTH && !path.contains(is_special) && path.split('/').all(is_name)
}

fn is_color(text: &str) -> bool {
    let digits = text.strip_prefix('#').unwrap_or_default();
    matches!(digits.len(), 6 | 8) && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
}

fn check_length(key: &'static str, text: &str, limit: usize) -> Result<(), EntryError> {
    if text.chars().count() > limit { Err(EntryError::TooLong { key, limit }) } else { Ok(()) }
}

fn check_list(key: &'static str, texts: &[String], max_length: usize) -> Result<(), EntryError> {
    if texts.len() > MAX_LIST_ITEMS {
        return Err(EntryError::TooMany { key, limit: MAX_LIST_ITEMS });
    }
    texts.iter().try_for_each(|text| check_length(key, text, max_length))
}

fn check_ids<'a>(
    key: &'static str,
    mut ids: impl ExactSizeIterator<Item = &'a String>,
) -> Result<(), EntryError> {
    if ids.len() > MAX_NAMED_PACKS {
        return Err(EntryError::TooMany { key, limit: MAX_NAMED_PACKS });
    }
    match ids.find(|id| !Manifest::is_id(id)) {
        Some(id) => Err(EntryError::BadId(excerpt(id))),
        None => Ok(()),
    }
}
