//! Loaded packs in the form that a simulation runs: bytecode, pictures, entity definitions and bindings.

mod build;
mod controls;
mod slips;
pub(crate) mod strings;

use std::{collections::BTreeMap, convert::Infallible, sync::Arc};

use coinop_draw::{Color, Fonts, Images};
use coinop_packs::{Content, Pack, Problem, nearest};
use coinop_ui::Theme;
use coinop_world::Catalog;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use crate::Board;
pub(crate) use controls::{Controls, check_button};

/// The places of `base` and of the game in the load order. Mods follow.
pub(crate) const BASE: usize = 0;
pub(crate) const GAME: usize = 1;

pub struct Prepared {
    /// Nothing when `base` or the game has an error.
    pub program: Option<Arc<Program>>,
    pub problems: Vec<Problem>,
}

/// Loads packs and checks all that can be checked without running them. `check` adds the caller's own checks.
/// A mod with an error is left out, as are those that require it.
pub fn prepare(
    base: &Pack,
    game: &Pack,
    mods: &[Pack],
    check: &dyn Fn(&Content) -> Vec<Problem>,
) -> Prepared {
    prepare_again(base, game, mods, check, None)
}

/// The same, but quicker, as it shares with `earlier` the definitions that have not changed.
pub fn prepare_again(
    base: &Pack,
    game: &Pack,
    mods: &[Pack],
    check: &dyn Fn(&Content) -> Vec<Problem>,
    earlier: Option<&Program>,
) -> Prepared {
    let with = |mods: &[Pack]| prepare_without_faulty_mods(base, game, mods, check, earlier);
    let mut prepared = with(mods);
    if prepared.program.is_some() || mods.is_empty() || with(&[]).program.is_none() {
        return prepared;
    }
    // The game is sound by itself, so a mod's patch has left an error on one of the game's lines.
    let mut mods = mods.to_vec();
    let mut blamed = Vec::new();
    while prepared.program.is_none() && !mods.is_empty() {
        let counts: Vec<usize> = (1..mods.len()).collect();
        let culprit = mods.remove(counts.partition_point(|count| with(&mods[..*count]).program.is_some()));
        blamed.extend(first_error_as(&culprit, &prepared.problems, [base, game]));
        prepared = with(&mods);
    }
    blamed.append(&mut prepared.problems);
    Prepared { problems: blamed, ..prepared }
}

/// The first error in `base` or the game, as that of the mod which has caused it.
fn first_error_as(culprit: &Pack, problems: &[Problem], sound: [&Pack; 2]) -> Option<Problem> {
    let is_theirs =
        |problem: &&Problem| problem.is_error() && sound.iter().any(|pack| pack.id() == problem.pack);
    let Problem { pack, file, line, message, .. } = problems.iter().find(is_theirs)?;
    let message =
        format!("the game does not load with this mod's changes: {message} (in {pack}'s {file}:{line})");
    Some(Problem::error(culprit.id(), "", 0, message))
}

fn prepare_without_faulty_mods(
    base: &Pack,
    game: &Pack,
    mods: &[Pack],
    check: &dyn Fn(&Content) -> Vec<Problem>,
    earlier: Option<&Program>,
) -> Prepared {
    let mut mods = mods.to_vec();
    let mut problems = Vec::new();
    loop {
        let loaded = coinop_packs::load_again(base, game, &mods, earlier.map(Program::content));
        let mut found = loaded.problems;
        let built = loaded.content.map(|content| {
            let mut problems = check(&content);
            (build::build(content, &mut problems), problems)
        });
        let (program, errors) = built.unzip();
        let errors = errors.unwrap_or_default();
        let is_faulty =
            |pack: &Pack| errors.iter().any(|problem| problem.is_error() && problem.pack == pack.id());
        let before = mods.len();
        mods.retain(|pack| !is_faulty(pack));
        let is_sound = !errors.iter().any(Problem::is_error);
        found.extend(errors);
        for problem in found {
            if !problems.contains(&problem) {
                problems.push(problem);
            }
        }
        if mods.len() == before {
            return Prepared { program: program.filter(|_| is_sound).map(Arc::new), problems };
        }
    }
}

pub struct Program {
    content: Content,
    /// Of each pack, `main` first.
    scripts: Vec<Vec<Script>>,
    pub(crate) images: Images,
    pub(crate) catalog: Catalog,
    /// The names of each entity definition's behaviours, by its index.
    pub(crate) behaviours: Vec<Vec<String>>,
    /// The modules that definitions name, as "pack:folder.name". Any pack may require these.
    pub(crate) named_modules: FxHashSet<String>,
    pub(crate) controls: Controls,
    pub(crate) theme: Theme,
    pub(crate) theme_font: Option<Arc<str>>,
    pub(crate) fonts: Vec<(String, Arc<[u8]>)>,
    boards: BTreeMap<String, Board>,
    colors: FxHashMap<String, Color>,
}

pub(crate) struct Script {
    /// As `require` takes it.
    pub(crate) name: String,
    pub(crate) file: String,
    pub(crate) bytecode: Vec<u8>,
}

impl Program {
    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn tick_rate(&self) -> u32 {
        self.pack(GAME).manifest().tick_rate
    }

    /// The logical screen.
    pub fn size(&self) -> [f32; 2] {
        self.pack(GAME).manifest().size.map(|side| side as f32)
    }

    /// The game's online leaderboards, by id.
    pub fn boards(&self) -> &BTreeMap<String, Board> {
        &self.boards
    }

    /// The pictures of all the packs' sprites.
    pub fn images(&self) -> &Images {
        &self.images
    }

    /// The built-in fonts, and those of all the packs.
    pub fn new_fonts(&self) -> Fonts {
        let mut fonts = Fonts::new();
        for (name, bytes) in &self.fonts {
            // Each was tried when the program was prepared.
            let _ = fonts.add(name, bytes);
        }
        fonts
    }

    /// The game's theme with the usual text sizes and spacing, for the front end's own widgets. The game's sizes
    /// suit its screen, and those widgets are scaled to that already.
    pub fn interface_theme(&self) -> Theme {
        let Some((_, def)) = build::default_theme(&self.content) else { return Theme::default() };
        let mut def = def.clone();
        if let Some(fields) = def.as_object_mut() {
            fields.retain(|name, _| !matches!(name.as_str(), "text" | "spacing"));
        }
        Theme::deserialize(def).unwrap_or_default()
    }

    /// One of the `strings` by its full id, filled in as `tr` does it. A value named `count` picks the plural form.
    pub fn text(&self, id: &str, values: &[(&str, &str)]) -> Option<String> {
        let value = |name: &str| values.iter().find(|(key, _)| *key == name).map(|(_, value)| *value);
        let count = value("count").and_then(|count| count.parse().ok());
        let template = strings::template(&self.content, id, count)?;
        let pieces = strings::pieces(template, |name| Ok::<_, Infallible>(value(name).map(str::to_owned)));
        Some(pieces.flatten().collect())
    }

    /// Widgets are laid out on a screen of at least 1280 by 720, which is shrunk by this to fit a smaller one.
    pub(crate) fn widget_scale(&self) -> f32 {
        let [width, height] = self.size();
        (width.max(height) / 1280.0).min(width.min(height) / 720.0).min(1.0)
    }

    pub(crate) fn screen(&self) -> [f64; 2] {
        self.size().map(f64::from)
    }

    pub(crate) fn seconds(&self, ticks: u64) -> f64 {
        ticks as f64 / f64::from(self.tick_rate())
    }

    pub(crate) fn pack(&self, pack: usize) -> &Pack {
        &self.content.packs()[pack]
    }

    pub(crate) fn id(&self, pack: usize) -> &str {
        self.pack(pack).id()
    }

    pub(crate) fn index(&self, id: &str) -> Option<usize> {
        self.content.position(id)
    }

    pub(crate) fn scripts(&self, pack: usize) -> &[Script] {
        &self.scripts[pack]
    }

    /// Whether switching a pack off would stop anything.
    pub fn has_scripts(&self, id: &str) -> bool {
        self.index(id).is_some_and(|pack| !self.scripts[pack].is_empty())
    }

    pub(crate) fn depends_on(&self, pack: usize, other: usize) -> bool {
        other != pack && (other == BASE || self.pack(pack).manifest().depends_on(self.id(other)))
    }

    pub(crate) fn is_absent_option(&self, pack: usize, other: &str) -> bool {
        self.pack(pack).manifest().optional.contains_key(other) && self.index(other).is_none()
    }

    /// The full name of an entity's kind, which the world knows only by its bare one.
    pub(crate) fn entity_kind(&self, bare: &str, id: &str) -> Option<&str> {
        let mut kinds = self.content.kinds_extending("base:entities");
        kinds.find(|kind| kind.split(':').next_back() == Some(bare) && self.content.def(kind, id).is_some())
    }

    /// A bare id belongs to the pack that wrote it.
    pub(crate) fn full_id(&self, pack: usize, id: &str) -> String {
        if id.contains(':') { id.to_owned() } else { format!("{}:{id}", self.id(pack)) }
    }

    /// The same for a definition, whose pack may have renamed it.
    pub(crate) fn def_id(&self, pack: usize, id: &str) -> String {
        self.content.current_id(self.full_id(pack, id)).into_owned()
    }

    /// The full id of a definition of one of base's kinds.
    pub(crate) fn resolve(&self, kind: &str, pack: usize, id: &str) -> Result<String, String> {
        let (full_kind, full) = (format!("base:{kind}"), self.def_id(pack, id));
        if self.content.def(&full_kind, &full).is_some() {
            return Ok(full);
        }
        let ids = self.content.defs(&full_kind).map(|(id, _)| id);
        Err(format!("`{full}` is not among the `{kind}`{}", self.suggest(pack, id, ids)))
    }

    /// The end of a message that offers the nearest of some full ids, as this pack would write it.
    pub(crate) fn suggest<'a>(
        &self,
        pack: usize,
        written: &str,
        ids: impl Iterator<Item = &'a str>,
    ) -> String {
        let own = format!("{}:", self.id(pack));
        let mut names: Vec<&str> = ids.map(|id| id.strip_prefix(&own).unwrap_or(id)).collect();
        names.sort_unstable();
        let elsewhere =
            names.iter().copied().find(|id| id.split_once(':').is_some_and(|(_, name)| name == written));
        did_you_mean(elsewhere.or_else(|| nearest(written, names.iter().copied())))
    }

    pub(crate) fn color(&self, pack: usize, text: &str) -> Result<Color, String> {
        if text.starts_with('#') {
            return text.parse().map_err(|error: coinop_draw::ColorError| error.to_string());
        }
        self.colors.get(&self.def_id(pack, text)).copied().ok_or_else(|| {
            let hint = self.suggest(pack, text, self.colors.keys().map(String::as_str));
            format!("`{text}` is neither `#rrggbb` nor one of the `colors`{hint}")
        })
    }

    /// The first line of a file that holds some words, for a mistake that has no line of its own.
    pub(crate) fn line_of(&self, pack: usize, file: &str, words: &str) -> u32 {
        let text = self.pack(pack).text(file).and_then(Result::ok).unwrap_or_default();
        text.lines().position(|line| line.contains(words)).map_or(1, |index| index as u32 + 1)
    }
}

pub(crate) fn did_you_mean(name: Option<&str>) -> String {
    name.map_or(String::new(), |name| format!("; did you mean `{name}`?"))
}
