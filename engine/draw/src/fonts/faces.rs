//! The font files in use. Each goes by the hash of its bytes, whatever family it claims to be.

use std::sync::Arc;

use cosmic_text::{
    Font, FontSystem,
    fontdb::{Database, FaceInfo, ID, Language, Source, Stretch, Style, Weight},
    skrifa::{FontRef, MetadataProvider, Tag, instance},
};
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::{
    BitmapFont, MAX_FONT_BYTES,
    built_in::{self, INTER},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FontError {
    #[error("the file is over the limit of {} MiB for a font", MAX_FONT_BYTES >> 20)]
    TooLarge,
    #[error("this is not a TrueType or OpenType font; use a .ttf or .otf file")]
    NotAFont,
}

/// A font at one weight.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Typeface {
    /// The hash of a font of outlines. With a bitmap font, it is for the characters which that lacks.
    pub(super) outlines: u64,
    pub(super) weight: u16,
    /// A place among the bitmap fonts.
    pub(super) bitmap: Option<usize>,
}

struct Face {
    hash: u64,
    id: ID,
    /// The lightest and the heaviest that it can be.
    weights: [u16; 2],
    bytes: Arc<dyn AsRef<[u8]> + Send + Sync>,
}

pub(super) struct Faces {
    pub(super) system: FontSystem,
    faces: Vec<Face>,
    names: FxHashMap<Box<str>, u64>,
    bitmaps: Vec<(Box<str>, Arc<BitmapFont>)>,
}

impl Faces {
    pub(super) fn new() -> Self {
        // The platform's list of fallbacks names no family here, so on every platform a missing character is
        // sought in all the fonts, nearest weight first.
        let system = FontSystem::new_with_locale_and_db("en-US".into(), Database::new());
        let mut faces = Self { system, faces: Vec::new(), names: FxHashMap::default(), bitmaps: Vec::new() };
        // Loading reads only a font's headers, so the rest of these 7 MB stays on disk until text needs it.
        for (hash, bytes) in built_in::main().into_iter().chain(built_in::extra()) {
            faces.load(hash, Arc::new(bytes)).expect("the built-in fonts are sound");
        }
        faces
    }

    /// Returns whether anything changed.
    pub(super) fn add(&mut self, name: &str, bytes: &Arc<[u8]>) -> Result<bool, FontError> {
        if bytes.len() > MAX_FONT_BYTES {
            return Err(FontError::TooLarge);
        }
        let hash = xxh3_64(bytes);
        if self.id(hash).is_none() {
            self.load(hash, Arc::new(bytes.clone())).ok_or(FontError::NotAFont)?;
            self.try_newest()?;
        }
        let before = self.names.insert(name.into(), hash);
        if let Some(unused) = before.filter(|before| !self.names.values().any(|hash| hash == before)) {
            for face in self.faces.extract_if(.., |face| face.hash == unused) {
                self.system.db_mut().remove_face(face.id);
            }
        }
        let was_bitmap = self.bitmaps.extract_if(.., |(other, _)| **other == *name).count() > 0;
        Ok(was_bitmap || before != Some(hash))
    }

    pub(super) fn add_bitmap(&mut self, name: &str, font: Arc<BitmapFont>) {
        self.names.remove(name);
        self.bitmaps.retain(|(other, _)| **other != *name);
        self.bitmaps.push((name.into(), font));
    }

    pub(super) fn bitmap(&self, typeface: Typeface) -> Option<&BitmapFont> {
        Some(&self.bitmaps.get(typeface.bitmap?)?.1)
    }

    /// Unlike a font of outlines, a bitmap font lends its characters to no other.
    pub(super) fn is_in_bitmap(&self, character: char, names: &[&str]) -> bool {
        self.bitmaps
            .iter()
            .any(|(name, font)| font.glyphs.contains_key(&character) && names.contains(&&**name))
    }

    fn load(&mut self, hash: u64, bytes: Arc<dyn AsRef<[u8]> + Send + Sync>) -> Option<()> {
        let font = FontRef::from_index((*bytes).as_ref(), 0).ok()?;
        if font.metrics(instance::Size::unscaled(), instance::LocationRef::default()).units_per_em == 0
            || !font.charmap().has_map()
        {
            return None;
        }
        let weight = font.attributes().weight.value() as u16;
        let weights = font
            .axes()
            .get_by_tag(Tag::new(b"wght"))
            .map_or([weight; 2], |axis| [axis.min_value() as u16, axis.max_value() as u16]);
        let id = self.system.db_mut().push_face_info(FaceInfo {
            id: ID::dummy(),
            source: Source::Binary(bytes.clone()),
            index: 0,
            families: vec![(family(hash), Language::English_UnitedStates)],
            post_script_name: String::new(),
            style: Style::Normal,
            weight: Weight(weight),
            stretch: Stretch::Normal,
            monospaced: false,
        });
        self.faces.push(Face { hash, id, weights, bytes });
        Some(())
    }

    /// Drops the font that was loaded last if the shaper cannot use it.
    fn try_newest(&mut self) -> Result<(), FontError> {
        let database = self.system.db_mut();
        let is_unusable = |face: &mut Face| Font::new(database, face.id, Weight(face.weights[0])).is_none();
        let Some(face) = self.faces.pop_if(is_unusable) else { return Ok(()) };
        database.remove_face(face.id);
        Err(FontError::NotAFont)
    }

    pub(super) fn has_character(&self, character: char) -> bool {
        let mut fonts =
            self.faces.iter().filter_map(|face| FontRef::from_index((*face.bytes).as_ref(), 0).ok());
        fonts.any(|font| font.charmap().map(character).is_some_and(|glyph| glyph.to_u32() != 0))
    }

    /// The font of that name, or else the built-in one, and the nearest weight that it has.
    pub(super) fn choose(&self, name: Option<&str>, weight: u16) -> Typeface {
        let hash = name.and_then(|name| self.names.get(name)).copied().unwrap_or(INTER);
        let face = self.faces.iter().find(|face| face.hash == hash);
        Typeface {
            outlines: hash,
            weight: face.map_or(weight, |face| weight.max(face.weights[0]).min(face.weights[1])),
            bitmap: name.and_then(|name| self.bitmaps.iter().position(|(other, _)| **other == *name)),
        }
    }

    /// How many there are beside the built-in ones.
    pub(super) fn added(&self) -> usize {
        self.faces.len() - built_in::COUNT
    }

    pub(super) fn id(&self, hash: u64) -> Option<ID> {
        self.faces.iter().find(|face| face.hash == hash).map(|face| face.id)
    }

    pub(super) fn hash(&self, id: ID) -> Option<u64> {
        self.faces.iter().find(|face| face.id == id).map(|face| face.hash)
    }
}

pub(super) fn family(hash: u64) -> String {
    format!("{hash:x}")
}
