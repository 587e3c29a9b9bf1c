//! Reads `pack.yaml`.

use std::{collections::BTreeMap, sync::Arc};

use semver::{Version, VersionReq};
use serde::{Deserialize, Serialize};

use crate::{
    Board, ManifestSection, Problem, boards,
    document::{Document, Yaml},
    limits::{MAX_CHAIN, MAX_SCREEN_SIDE, MAX_TICK_RATE},
    names,
    problem::{excerpt, hint},
};

/// The newest `api` that this engine runs.
pub const API: u32 = 1;

const REQUIRED: [&str; 4] = ["id", "kind", "version", "api"];
#[rustfmt::skip]
const OPTIONAL: [&str; 14] = [
    "name", "description", "authors", "picture", "color", "requires", "optional", "conflicts", "tick_rate", "size",
    "pixel_art", "hidden", "icon", "renamed",
];
/// The keys that only a game may have, and that are kept unread in [`Manifest::sections`].
const SECTIONS: [&str; 1] = ["boards"];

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
    /// The screen in logical pixels.
    pub size: [u32; 2],
    pub pixel_art: bool,
    /// Not listed in the launcher.
    pub hidden: bool,
    /// Each id that the pack once had, and the one that it has now. Both are bare.
    pub renamed: BTreeMap<String, String>,
    /// The game's online leaderboards, by id.
    pub boards: BTreeMap<String, Board>,
    /// What a higher crate reads and checks for itself, by key.
    #[serde(skip)]
    pub sections: BTreeMap<String, ManifestSection>,
}

impl Manifest {
    /// The ids that it requires, and then the optional ones.
    pub fn dependencies(&self) -> impl Iterator<Item = &str> {
        self.requires.keys().chain(self.optional.keys()).map(String::as_str)
    }

    /// Whether `pack` is under `requires` or `optional`.
    pub fn depends_on(&self, pack: &str) -> bool {
        self.requires.contains_key(pack) || self.optional.contains_key(pack)
    }
}

pub(crate) type Files = BTreeMap<String, Arc<[u8]>>;

/// The pack's id, if that much of the manifest is sound.
pub(crate) fn id(source: &Document) -> Option<String> {
    let id = source.text(source.roots.first()?.get("id")?)?;
    names::check_id(&id).ok().map(|()| id.to_string())
}

pub(crate) fn read(source: &Arc<Document>, files: &Files) -> Result<Manifest, Vec<Problem>> {
    let mut reader = Reader { source, files, problems: source.problems.clone() };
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
        picture: None,
        icon: None,
        color: None,
        requires: BTreeMap::new(),
        optional: BTreeMap::new(),
        conflicts: BTreeMap::new(),
        tick_rate: 60,
        size: [1280, 720],
        pixel_art: false,
        hidden: false,
        renamed: BTreeMap::new(),
        boards: BTreeMap::new(),
        sections: BTreeMap::new(),
    };
    let entries = source.roots.first().and_then(Yaml::entries).unwrap_or_default();
    let get = |key: &str| entries.iter().find(|(name, _)| &**name == key).map(|(_, value)| value);
    // A newer pack may have keys that this engine does not know; loading refuses it for its `api` instead.
    let is_newer = get("api").and_then(Yaml::number).is_some_and(|api| api > f64::from(API));
    for (key, value) in entries.iter().filter(|(key, _)| !is_newer || is_known(key)) {
        if let Err(message) = reader.entry(&mut manifest, key, value) {
            reader.error(value.at, message);
        }
    }
    for key in REQUIRED.into_iter().filter(|key| get(key).is_none()) {
        reader.error(
            0,
            format!("`{key}` is missing; a manifest needs `id`, `kind`, `version` and `api: {API}`"),
        );
    }
    if reader.problems.is_empty() && (manifest.id == "base") != (manifest.kind == PackKind::Base) {
        reader.error(
            get("id").map_or(0, |id| id.at),
            "the id and the kind `base` belong to the engine's own pack".into(),
        );
    }
    if reader.problems.is_empty() && manifest.kind != PackKind::Game {
        for (key, section) in &manifest.sections {
            reader.problems.push(section.value().error(format!("only a game can have `{key}`")));
        }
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

struct Reader<'a> {
    source: &'a Arc<Document>,
    files: &'a Files,
    problems: Vec<Problem>,
}

impl Reader<'_> {
    fn error(&mut self, at: u32, message: String) {
        self.problems.push(self.source.error("", at, message));
    }

    fn entry(&mut self, manifest: &mut Manifest, key: &str, value: &Yaml) -> Result<(), String> {
        let flag = || value.boolean().ok_or_else(|| value.mismatch(key, "true or false"));
        match key {
            "id" => manifest.id = pack_id(self.text(key, value)?)?,
            "kind" => manifest.kind = kind(&self.text(key, value)?)?,
            "version" => manifest.version = version(&self.text(key, value)?)?,
            "api" => manifest.api = count(key, value, u32::MAX)?,
            "name" => manifest.name = self.text(key, value)?,
            "description" => manifest.description = self.text(key, value)?.trim_end().to_owned(),
            "authors" => {
                manifest.authors =
                    value.one_or_many().iter().map(|name| self.text(key, name)).collect::<Result<_, _>>()?;
            }
            "picture" => manifest.picture = Some(self.picture(&self.text(key, value)?)?),
            "icon" => manifest.icon = Some(self.picture(&self.text(key, value)?)?),
            "color" => {
                let color = self.source.text(value).and_then(|text| names::hex_color(&text));
                let advice = || {
                    self.source.unquoted_color(value).unwrap_or_else(|| value.mismatch(key, "\"#rrggbb\""))
                };
                manifest.color = Some(color.ok_or_else(advice)?);
            }
            "requires" => manifest.requires = self.ranges(key, value)?,
            "optional" => manifest.optional = self.ranges(key, value)?,
            "conflicts" => manifest.conflicts = self.ranges(key, value)?,
            "tick_rate" => manifest.tick_rate = count(key, value, MAX_TICK_RATE)?,
            "size" => {
                let [width, height] = value.one_or_many() else {
                    return Err("write `size` as `[width, height]`".into());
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
                match boards::read(&section) {
                    Ok(boards) => manifest.boards = boards,
                    Err(problems) => self.problems.extend(problems),
                }
                manifest.sections.insert(key.to_owned(), section);
            }
            _ => {
                return Err(format!("unknown key `{}`{}", excerpt(key), hint(key, known_keys())));
            }
        }
        Ok(())
    }

    fn text(&self, key: &str, value: &Yaml) -> Result<String, String> {
        self.source.text(value).map(|text| text.to_string()).ok_or_else(|| value.mismatch(key, "text"))
    }

    fn picture(&self, written: &str) -> Result<String, String> {
        let path = names::join("", written)
            .ok_or_else(|| format!("`{}` leads out of the pack", excerpt(written)))?;
        if path.starts_with("content/") && self.files.contains_key(&path) {
            return Ok(path);
        }
        let pictures = self.files.keys().filter(|path| matches!(&*names::extension(path), "svg" | "png"));
        Err(format!(
            "there is no file `{}` under `content/`{}",
            excerpt(&path),
            hint(&path, pictures.map(String::as_str))
        ))
    }

    /// An id that was renamed twice leads straight to its last name.
    fn renames(&self, value: &Yaml) -> Result<BTreeMap<String, String>, String> {
        let entries =
            value.entries().ok_or_else(|| value.mismatch("renamed", "a map such as `{old_id: new_id}`"))?;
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
                    Err(format!("the renaming of `{old}` goes round in a cycle"))
                }
                _ => Err(format!("`{old}` is renamed more than the limit of {MAX_CHAIN} times")),
            }
        };
        steps.keys().map(last_name).collect()
    }

    fn ranges(&mut self, key: &str, value: &Yaml) -> Result<BTreeMap<String, VersionReq>, String> {
        let entries =
            value.entries().ok_or_else(|| value.mismatch(key, "a map such as `{other_pack: \"^1.0\"}`"))?;
        let mut ranges = BTreeMap::new();
        for (pack, written) in entries {
            match names::check_id(pack).and_then(|()| range(&self.text(pack, written)?)) {
                Ok(range) => drop(ranges.insert(pack.to_string(), range)),
                Err(message) => self.error(written.at, message),
            }
        }
        Ok(ranges)
    }
}

/// A pack's id also names its files and folders in the player's data, so it cannot be `..` or hidden.
fn pack_id(id: String) -> Result<String, String> {
    names::check_id(&id)?;
    if id.starts_with('.') { Err("a pack's id cannot start with `.`".to_owned()) } else { Ok(id) }
}

fn kind(text: &str) -> Result<PackKind, String> {
    match text {
        "base" => Ok(PackKind::Base),
        "game" => Ok(PackKind::Game),
        "mod" => Ok(PackKind::Mod),
        _ => Err(format!("`{}` is not a kind of pack{}", excerpt(text), hint(text, ["game", "mod"]))),
    }
}

fn count(key: &str, value: &Yaml, most: u32) -> Result<u32, String> {
    let number =
        value.number().filter(|number| number.fract() == 0.0 && (1.0..=f64::from(most)).contains(number));
    number
        .map(|number| number as u32)
        .ok_or_else(|| value.mismatch(key, &format!("a whole number from 1 to {most}")))
}

fn version(text: &str) -> Result<Version, String> {
    let digits = text.strip_prefix('v').unwrap_or(text);
    let found = ["", ".0", ".0.0"].iter().find_map(|zeros| format!("{digits}{zeros}").parse().ok());
    found.ok_or_else(|| {
        format!("`{}` is not a version; write three numbers with points, as in `1.2.0`", excerpt(text))
    })
}

fn range(text: &str) -> Result<VersionReq, String> {
    let with_commas = || text.replace(" <", ", <").replace(" >", ", >").parse();
    text.parse().or_else(|_| with_commas()).map_err(|_: semver::Error| {
        format!(
            "`{}` is not a range of versions; write one such as \"^1.2\", \">=1, <3\" or \"*\"",
            excerpt(text)
        )
    })
}
