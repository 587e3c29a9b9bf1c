//! Loaded packs in the form that a simulation runs: bytecode, pictures, entity definitions and bindings.

mod build;
mod controls;
mod errors;
mod fonts;
mod given_fields;
mod glyphs;
mod lints;
mod mentions;
mod payers;
mod pictures;
mod prepare;
mod rich_text;
mod shaders;
mod skins;
mod totals;

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use coinop_draw::{Color, Fonts, ImageId, Images};
use coinop_packs::{Content, Pack, Problem, nearest};
use coinop_ui::Theme;
use coinop_world::{Catalog, DefId, EntityFilter};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use self::{
    controls::{Axis, DefinedControls},
    fonts::PackFonts,
    pictures::PictureLoader,
};
use crate::{
    Board, Language, Words,
    language::{markup_mistakes, unreadable_languages},
    pack_index::{BASE, GAME, PackIndex},
    read_boards,
};
pub(crate) use controls::check_button;
pub(crate) use errors::{LookupError, did_you_mean};
pub(crate) use given_fields::{GivenFields, is_native};
pub(crate) use glyphs::MissingGlyphs;
pub use glyphs::undrawable_words;
pub use mentions::Mentions;
pub(crate) use payers::{art_payers, particle_payers};
pub use prepare::{Prepared, prepare, prepare_again};
pub(crate) use rich_text::{RichSource, RichText, RichTextError};
pub(crate) use shaders::shader_picture;
pub(crate) use skins::skin_of;
pub(crate) use totals::Totals;

pub struct Program {
    content: Content,
    /// Of each pack, `main` first.
    scripts: Vec<Vec<Script>>,
    images: Images,
    catalog: Catalog,
    /// Each picture of a map, with the id of its pack.
    map_pictures: Vec<(ImageId, String)>,
    behaviours: Vec<Vec<String>>,
    /// The full name of each entity definition's kind, by its index.
    entity_kinds: Vec<Arc<str>>,
    /// The modules that definitions name, as "pack:folder.name".
    named_modules: FxHashSet<String>,
    controls: DefinedControls,
    theme: Theme,
    theme_font: Option<Arc<str>>,
    fonts: PackFonts,
    boards: BTreeMap<String, Board>,
    mentions: Mentions,
    colors: FxHashMap<String, Color>,
    /// In each language that has been asked for.
    words: Mutex<BTreeMap<Option<Language>, Arc<Words>>>,
}

pub(crate) struct Script {
    /// As `require` takes it.
    pub(crate) name: String,
    pub(crate) file: String,
    pub(crate) bytecode: Vec<u8>,
}

impl Program {
    /// Notes every problem on the way.
    fn build(content: Content, problems: &mut Vec<Problem>) -> Self {
        let mut images = Images::default();
        let mut catalog = Catalog::new();
        let mut pictures = PictureLoader::new(&content, &mut images);
        pictures.add_sprites(&mut catalog, problems);
        let map_pictures = pictures.add_maps(&mut catalog, problems);
        let fonts = PackFonts::read(&content, &mut pictures, problems);
        // What uses a broken picture or map would only repeat its error.
        let is_sound = map_pictures.is_some()
            && content.defs("base:sprites").all(|(id, _)| catalog.sprite(id).is_some());
        shaders::add_shaders(&content, &mut catalog, problems);
        let (behaviours, entity_kinds) =
            if is_sound { build::add_entities(&content, &mut catalog, problems) } else { Default::default() };
        problems.extend(lints::in_animations(&content, &catalog, &entity_kinds, &behaviours));
        problems.extend(lints::in_colliders(&content));
        problems.extend(unreadable_languages(&content));
        problems.extend(markup_mistakes(&content));
        let (theme, theme_font) = build::theme(&content, &catalog, problems);
        let boards = read_boards(content.game().manifest()).unwrap_or_else(|found| {
            problems.extend(found);
            BTreeMap::new()
        });
        let color = |(id, def): (&str, &serde_json::Value)| {
            Some((id.to_owned(), def["value"].as_str()?.parse().ok()?))
        };
        Self {
            scripts: content.packs().iter().map(|pack| build::scripts(pack, problems)).collect(),
            images,
            catalog,
            map_pictures: map_pictures.unwrap_or_default(),
            behaviours,
            entity_kinds,
            named_modules: build::named_modules(&content),
            controls: DefinedControls::read(&content, problems),
            theme,
            theme_font,
            fonts,
            colors: content.engine_defs("base:colors").filter_map(color).collect(),
            boards,
            mentions: Mentions::find(&content),
            words: Mutex::default(),
            content,
        }
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn tick_rate(&self) -> u32 {
        self.pack(GAME).manifest().tick_rate
    }

    /// How many can play at once.
    pub fn players(&self) -> usize {
        self.pack(GAME).manifest().players as usize
    }

    /// The logical screen.
    pub fn size(&self) -> [f32; 2] {
        self.pack(GAME).manifest().size.map(|side| side as f32)
    }

    /// The game's online leaderboards, by id.
    pub fn boards(&self) -> &BTreeMap<String, Board> {
        &self.boards
    }

    pub fn mentions(&self) -> Mentions {
        self.mentions
    }

    /// The pictures of all the packs' sprites.
    pub fn images(&self) -> &Images {
        &self.images
    }

    /// A warning for each shader that could not be drawn on this machine.
    pub fn refused_shaders(&self) -> Vec<Problem> {
        shaders::refused(&self.content, &self.catalog)
    }

    /// The built-in fonts, and those of all the packs.
    pub fn new_fonts(&self) -> Fonts {
        self.fonts.load()
    }

    /// The game's theme with the usual text sizes and spacing, for the front end's own widgets. The game's sizes
    /// suit its screen, and those widgets are scaled to that already.
    pub fn interface_theme(&self) -> Theme {
        let Some((_, def)) = build::default_theme(&self.content) else { return Theme::default() };
        let mut def = def.clone();
        if let Some(fields) = def.as_object_mut() {
            // Pixel art that is made for the game's screen would be blurred there.
            let is_bitmap =
                |font: &serde_json::Value| font.as_str().is_some_and(|id| self.fonts.is_bitmap(id));
            fields.retain(|name, value| match name.as_str() {
                "text" | "spacing" | "skins" => false,
                "font" => !is_bitmap(value),
                _ => true,
            });
        }
        Theme::deserialize(def).unwrap_or_default()
    }

    /// The packs' words in a language, or their own for None.
    pub fn words(&self, language: Option<&Language>) -> Arc<Words> {
        let mut made = self.words.lock().unwrap_or_else(PoisonError::into_inner);
        made.entry(language.cloned()).or_insert_with(|| Words::new(&self.content, language).into()).clone()
    }

    /// One of the `strings` by its full id, in the packs' own words, filled in as `tr` does it.
    pub fn text(&self, id: &str, values: &[(&str, &str)]) -> Option<String> {
        self.words(None).text(&self.content, id, values)
    }

    /// Widgets are laid out on a screen of at least 1280 by 720, which is shrunk by this to fit a smaller one.
    pub(crate) fn widget_scale(&self) -> f32 {
        build::widget_scale(&self.content)
    }

    /// From logical pixels to those of widgets.
    pub(crate) fn to_widgets(&self, point: [f32; 2]) -> [f32; 2] {
        point.map(|side| side / self.widget_scale())
    }

    pub(crate) fn theme(&self) -> &Theme {
        &self.theme
    }

    pub(crate) fn theme_font(&self) -> Option<Arc<str>> {
        self.theme_font.clone()
    }

    pub(crate) fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// The names of each entity definition's behaviours, by its index.
    pub(crate) fn behaviours(&self) -> &[Vec<String>] {
        &self.behaviours
    }

    /// Any pack may require such a module.
    pub(crate) fn is_named_by_a_definition(&self, module: &str) -> bool {
        self.named_modules.contains(module)
    }

    /// Each action and its first buttons, in load order.
    pub(crate) fn actions(&self) -> &[(String, Vec<String>)] {
        &self.controls.actions
    }

    pub(crate) fn controls(&self) -> &DefinedControls {
        &self.controls
    }

    pub(crate) fn axis(&self, id: &str) -> Option<&Axis> {
        self.controls.axes.get(id)
    }

    /// In load order.
    pub(crate) fn packs(&self) -> impl ExactSizeIterator<Item = PackIndex> + use<> {
        (0..self.scripts.len()).map(PackIndex::new)
    }

    pub(crate) fn has_mods(&self) -> bool {
        self.scripts.len() > GAME.position() + 1
    }

    /// Some mods, and all that require them, in load order.
    pub(crate) fn with_dependants(&self, mods: &[String]) -> Vec<String> {
        let mut found: Vec<String> = Vec::new();
        for pack in self.content.mods() {
            let needs = |id: &String| pack.manifest().requires.contains_key(id);
            if mods.iter().any(|id| id == pack.id()) || found.iter().any(needs) {
                found.push(pack.id().to_owned());
            }
        }
        found
    }

    /// A tag also matches the entities of the definition that has it for an id.
    pub(crate) fn filter<'a>(&self, pack: PackIndex, tag: Option<&'a str>) -> EntityFilter<'a> {
        let Some(tag) = tag else { return EntityFilter::All };
        self.catalog
            .def(&self.def_id(pack, tag))
            .map_or(EntityFilter::Tag(tag), |def| EntityFilter::TagOrDef(tag, def))
    }

    pub(crate) fn screen(&self) -> [f64; 2] {
        self.size().map(f64::from)
    }

    pub(crate) fn seconds(&self, ticks: u64) -> f64 {
        ticks as f64 / f64::from(self.tick_rate())
    }

    pub(crate) fn pack(&self, pack: PackIndex) -> &Pack {
        &self.content.packs()[pack.position()]
    }

    pub(crate) fn id(&self, pack: PackIndex) -> &str {
        self.pack(pack).id()
    }

    pub(crate) fn index(&self, id: &str) -> Option<PackIndex> {
        self.content.position(id).map(PackIndex::new)
    }

    pub(crate) fn scripts(&self, pack: PackIndex) -> &[Script] {
        &self.scripts[pack.position()]
    }

    /// Whether switching a pack off would stop anything.
    pub fn has_scripts(&self, id: &str) -> bool {
        self.index(id).is_some_and(|pack| !self.scripts[pack.position()].is_empty())
    }

    pub(crate) fn depends_on(&self, pack: PackIndex, other: PackIndex) -> bool {
        other != pack && (other == BASE || self.pack(pack).manifest().depends_on(self.id(other)))
    }

    pub(crate) fn is_absent_option(&self, pack: PackIndex, other: &str) -> bool {
        self.pack(pack).manifest().optional.contains_key(other) && self.index(other).is_none()
    }

    /// The full name of the kind.
    pub(crate) fn kind_of(&self, def: DefId) -> &str {
        &self.entity_kinds[def.index()]
    }

    /// The full name of an entity's kind, which the world knows only by its bare one.
    pub(crate) fn entity_kind(&self, bare: &str, id: &str) -> Option<&str> {
        let mut kinds = self.content.kinds_extending("base:entities");
        kinds.find(|kind| kind.split(':').next_back() == Some(bare) && self.content.def(kind, id).is_some())
    }

    /// A bare id belongs to the pack that wrote it.
    pub(crate) fn full_id(&self, pack: PackIndex, id: &str) -> String {
        if id.contains(':') { id.to_owned() } else { format!("{}:{id}", self.id(pack)) }
    }

    /// The same for a definition, whose pack may have renamed it.
    pub(crate) fn def_id(&self, pack: PackIndex, id: &str) -> String {
        self.content.current_id(self.full_id(pack, id)).into_owned()
    }

    /// The full id of a definition of one of base's kinds.
    pub(crate) fn resolve(&self, kind: &str, pack: PackIndex, id: &str) -> Result<String, LookupError> {
        let full = self.def_id(pack, id);
        if self.content.def(&format!("base:{kind}"), &full).is_none() {
            return Err(self.missing(kind, pack, id));
        }
        Ok(full)
    }

    /// The error for an id that is not among the definitions of one of base's kinds.
    pub(crate) fn missing(&self, kind: &str, pack: PackIndex, id: &str) -> LookupError {
        let full_kind = format!("base:{kind}");
        let hint = self.suggest(pack, id, self.content.defs(&full_kind).map(|(id, _)| id));
        LookupError::NoDefinition { id: self.def_id(pack, id), kind: kind.into(), hint }
    }

    /// The end of a message that offers the nearest of some full ids, as this pack would write it.
    pub(crate) fn suggest<'a>(
        &self,
        pack: PackIndex,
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

    pub(crate) fn color(&self, pack: PackIndex, text: &str) -> Result<Color, LookupError> {
        if text.starts_with('#') {
            return text.parse().map_err(LookupError::BadColor);
        }
        self.colors.get(&self.def_id(pack, text)).copied().ok_or_else(|| {
            let hint = self.suggest(pack, text, self.colors.keys().map(String::as_str));
            LookupError::NoColor { text: text.into(), hint }
        })
    }

    /// Empty if the file cannot be read.
    pub(crate) fn source(&self, pack: PackIndex, file: &str) -> String {
        self.pack(pack).text(file).and_then(Result::ok).unwrap_or_default()
    }

    /// The first line of a file that holds some words, for a mistake that has no line of its own.
    pub(crate) fn line_of(&self, pack: PackIndex, file: &str, words: &str) -> u32 {
        let text = self.source(pack, file);
        text.lines().position(|line| line.contains(words)).map_or(1, |index| index as u32 + 1)
    }
}
