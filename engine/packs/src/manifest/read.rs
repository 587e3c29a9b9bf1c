//! Reads `pack.yaml`.

use std::{collections::BTreeMap, sync::Arc};

use semver::{Version, VersionReq};

use super::{API, Manifest, ManifestSection, PackKind, error::ManifestError};
use crate::{
    Problem,
    hints::{excerpt, hint},
    limits::{MAX_CHAIN, MAX_PLAYERS, MAX_SCREEN_SIDE, MAX_TICK_RATE},
    names,
    yaml::{Document, ValueNumber, Yaml},
};

const REQUIRED: [&str; 4] = ["id", "kind", "version", "api"];
#[rustfmt::skip]
const OPTIONAL: [&str; 19] = [
    "name", "description", "authors", "picture", "color", "requires", "optional", "conflicts", "tick_rate", "size",
    "pixel_art", "hidden", "icon", "renamed", "homepage", "license", "tags", "changes", "players",
];
/// The keys that are kept unread in [`Manifest::sections`]. Only a game may have `boards`.
const SECTIONS: [&str; 2] = ["boards", "translations"];

pub(crate) type PackFiles = BTreeMap<String, Arc<[u8]>>;

/// The pack's id, if that much of the manifest is sound.
pub(crate) fn id(source: &Document) -> Option<String> {
    let id = source.text(source.roots.first()?.get("id")?)?;
    names::check_id(&id).ok().map(|()| id.to_string())
}

pub(crate) fn read(source: &Arc<Document>, files: &PackFiles) -> Result<Manifest, Vec<Problem>> {
    let mut reader = ManifestReader { source, files, problems: source.problems.clone() };
    if source.broken {
        return Err(reader.problems);
    }
    let mut manifest = Manifest {
        id: String::new(),
        kind: PackKind::Mod,
        version: Version::new(0, 0, 0),
        api: API,
        name: String::new(),
        description: String::new(),
        authors: Vec::new(),
        homepage: None,
        license: None,
        tags: Vec::new(),
        changes: String::new(),
        picture: None,
        icon: None,
        color: None,
        requires: BTreeMap::new(),
        optional: BTreeMap::new(),
        conflicts: BTreeMap::new(),
        tick_rate: 60,
        players: 1,
        size: [1280, 720],
        pixel_art: false,
        hidden: false,
        renamed: BTreeMap::new(),
        sections: BTreeMap::new(),
    };
    let entries = source.roots.first().and_then(Yaml::entries).unwrap_or_default();
    let get = |key: &str| entries.iter().find(|(name, _)| &**name == key).map(|(_, value)| value);
    // A newer pack may have keys that this engine does not know; loading refuses it for its `api` instead.
    let is_newer = get("api").and_then(Yaml::number).is_some_and(|api| api > f64::from(API));
    for (key, value) in entries.iter().filter(|(key, _)| !is_newer || is_known(key)) {
        if let Err(error) = reader.entry(&mut manifest, key, value) {
            reader.error(value.at, error);
        }
    }
    for key in REQUIRED.into_iter().filter(|key| get(key).is_none()) {
        reader.error(
            ValueNumber::FILE_START,
            format!("`{key}` is missing; a manifest needs `id`, `kind`, `version` and `api: {API}`"),
        );
    }
    if reader.problems.is_empty() && (manifest.id == "base") != (manifest.kind == PackKind::Base) {
        reader.error(
            get("id").map_or(ValueNumber::FILE_START, |id| id.at),
            "the id and the kind `base` belong to the engine's own pack",
        );
    }
    if reader.problems.is_empty()
        && manifest.kind != PackKind::Game
        && let Some(boards) = manifest.sections.get("boards")
    {
        reader.problems.push(boards.value().error("only a game can have `boards`"));
    }
    if reader.problems.is_empty()
        && manifest.kind != PackKind::Game
        && let Some(players) = get("players")
    {
        reader.error(players.at, "only a game can have `players`");
    }
    if manifest.name.is_empty() {
        manifest.name.clone_from(&manifest.id);
    }
    if reader.problems.is_empty() { Ok(manifest) } else { Err(reader.problems) }
}

fn is_known(key: &str) -> bool {
    known_keys().any(|known| known == key)
}

fn known_keys<'a>() -> impl Iterator<Item = &'a str> {
    REQUIRED.into_iter().chain(OPTIONAL).chain(SECTIONS)
}

struct ManifestReader<'a> {
    source: &'a Arc<Document>,
    files: &'a PackFiles,
    problems: Vec<Problem>,
}

impl ManifestReader<'_> {
    fn error(&mut self, at: ValueNumber, message: impl ToString) {
        self.problems.push(self.source.error("", at, message.to_string()));
    }

    fn entry(&mut self, manifest: &mut Manifest, key: &str, value: &Yaml) -> Result<(), ManifestError> {
        let flag = || value.boolean().ok_or_else(|| wrong_type(value, key, "true or false"));
        match key {
            "id" => manifest.id = pack_id(self.text(key, value)?)?,
            "kind" => manifest.kind = kind(&self.text(key, value)?)?,
            "version" => manifest.version = version(&self.text(key, value)?)?,
            "api" => manifest.api = count(key, value, u32::MAX)?,
            "name" => manifest.name = self.text(key, value)?,
            "description" => manifest.description = self.text(key, value)?.trim_end().to_owned(),
            "authors" => manifest.authors = self.texts(key, value)?,
            "homepage" => manifest.homepage = Some(homepage(self.text(key, value)?)?),
            "license" => manifest.license = Some(self.text(key, value)?),
            "tags" => manifest.tags = self.texts(key, value)?,
            "changes" => manifest.changes = self.text(key, value)?.trim_end().to_owned(),
            "picture" => manifest.picture = Some(self.picture(&self.text(key, value)?)?),
            "icon" => manifest.icon = Some(self.picture(&self.text(key, value)?)?),
            "color" => {
                let color = self.source.text(value).and_then(|text| names::hex_color(&text));
                let advice = || {
                    self.source
                        .unquoted_color(value)
                        .map(ManifestError::WrongType)
                        .unwrap_or_else(|| wrong_type(value, key, "\"#rrggbb\""))
                };
                manifest.color = Some(color.ok_or_else(advice)?);
            }
            "requires" => manifest.requires = self.ranges(key, value)?,
            "optional" => manifest.optional = self.ranges(key, value)?,
            "conflicts" => manifest.conflicts = self.ranges(key, value)?,
            "tick_rate" => manifest.tick_rate = count(key, value, MAX_TICK_RATE)?,
            "players" => manifest.players = count(key, value, MAX_PLAYERS)?,
            "size" => {
                let [width, height] = value.one_or_many() else {
                    return Err(ManifestError::BadSize);
                };
                manifest.size = [count(key, width, MAX_SCREEN_SIDE)?, count(key, height, MAX_SCREEN_SIDE)?];
            }
            "pixel_art" => manifest.pixel_art = flag()?,
            "hidden" => manifest.hidden = flag()?,
            "renamed" => manifest.renamed = self.renames(value)?,
            _ if SECTIONS.contains(&key) => {
                let pack = id(self.source).unwrap_or_default();
                let paths = self.files.keys().cloned().collect();
                let section = ManifestSection::new(&pack, key, value, self.source, paths);
                manifest.sections.insert(key.to_owned(), section);
            }
            _ => {
                return Err(ManifestError::UnknownKey { key: excerpt(key), hint: hint(key, known_keys()) });
            }
        }
        Ok(())
    }

    fn text(&self, key: &str, value: &Yaml) -> Result<String, ManifestError> {
        self.source.text(value).map(|text| text.to_string()).ok_or_else(|| wrong_type(value, key, "text"))
    }

    fn texts(&self, key: &str, value: &Yaml) -> Result<Vec<String>, ManifestError> {
        value.one_or_many().iter().map(|item| self.text(key, item)).collect()
    }

    fn picture(&self, written: &str) -> Result<String, ManifestError> {
        let path = names::join("", written).ok_or_else(|| ManifestError::PathLeavesPack(excerpt(written)))?;
        if path.starts_with("content/") && self.files.contains_key(&path) {
            return Ok(path);
        }
        let pictures = self
            .files
            .keys()
            .filter(|path| matches!(&*names::extension(path), "svg" | "png" | "jpg" | "jpeg" | "webp"));
        Err(ManifestError::NoPicture {
            path: excerpt(&path),
            hint: hint(&path, pictures.map(String::as_str)),
        })
    }

    /// An id that was renamed twice leads straight to its last name.
    fn renames(&self, value: &Yaml) -> Result<BTreeMap<String, String>, ManifestError> {
        let entries = value
            .entries()
            .ok_or_else(|| wrong_type(value, "renamed", "a map such as `{old_id: new_id}`"))?;
        let mut steps = BTreeMap::new();
        for (old, new) in entries {
            let new = self.text(old, new)?;
            names::check_id(old).and(names::check_id(&new))?;
            steps.insert(old.to_string(), new);
        }
        let last_name = |old: &String| {
            let chain: Vec<&String> =
                std::iter::successors(steps.get(old), |id| steps.get(*id)).take(MAX_CHAIN + 1).collect();
            match chain.split_last() {
                Some((last, _)) if chain.len() <= MAX_CHAIN => Ok((old.clone(), (*last).clone())),
                Some((last, earlier)) if earlier.contains(last) => {
                    Err(ManifestError::RenamingCycle(old.clone()))
                }
                _ => Err(ManifestError::RenamedTooOften(old.clone())),
            }
        };
        steps.keys().map(last_name).collect()
    }

    fn ranges(&mut self, key: &str, value: &Yaml) -> Result<BTreeMap<String, VersionReq>, ManifestError> {
        let entries = value
            .entries()
            .ok_or_else(|| wrong_type(value, key, "a map such as `{other_pack: \"^1.0\"}`"))?;
        let mut ranges = BTreeMap::new();
        for (pack, written) in entries {
            match names::check_id(pack)
                .map_err(ManifestError::from)
                .and_then(|()| range(&self.text(pack, written)?))
            {
                Ok(range) => {
                    ranges.insert(pack.to_string(), range);
                }
                Err(error) => self.error(written.at, error),
            }
        }
        Ok(ranges)
    }
}

/// A pack's id also names its files and folders in the player's data, so it cannot be `..` or hidden.
fn pack_id(id: String) -> Result<String, ManifestError> {
    names::check_id(&id)?;
    if id.starts_with('.') { Err(ManifestError::HiddenId) } else { Ok(id) }
}

fn homepage(text: String) -> Result<String, ManifestError> {
    if Manifest::is_homepage(&text) { Ok(text) } else { Err(ManifestError::BadHomepage(excerpt(&text))) }
}

fn kind(text: &str) -> Result<PackKind, ManifestError> {
    match text {
        "base" => Ok(PackKind::Base),
        "game" => Ok(PackKind::Game),
        "mod" => Ok(PackKind::Mod),
        _ => Err(ManifestError::UnknownKind { kind: excerpt(text), hint: hint(text, ["game", "mod"]) }),
    }
}

fn count(key: &str, value: &Yaml, max: u32) -> Result<u32, ManifestError> {
    let number =
        value.number().filter(|number| number.fract() == 0.0 && (1.0..=f64::from(max)).contains(number));
    number
        .map(|number| number as u32)
        .ok_or_else(|| wrong_type(value, key, &format!("a whole number from 1 to {max}")))
}

fn version(text: &str) -> Result<Version, ManifestError> {
    let digits = text.strip_prefix('v').unwrap_or(text);
    let found = ["", ".0", ".0.0"].iter().find_map(|zeros| format!("{digits}{zeros}").parse().ok());
    found.ok_or_else(|| ManifestError::BadVersion(excerpt(text)))
}

fn range(text: &str) -> Result<VersionReq, ManifestError> {
    let with_commas = || text.replace(" <", ", <").replace(" >", ", >").parse();
    text.parse().or_else(|_| with_commas()).map_err(|_: semver::Error| ManifestError::BadRange(excerpt(text)))
}

fn wrong_type(value: &Yaml, key: &str, wanted: &str) -> ManifestError {
    ManifestError::WrongType(value.mismatch(key, wanted))
}
