//! Reads the packs' fonts: files of outlines, BMFont's files, and pictures that are grids of letters.

use std::{collections::BTreeMap, sync::Arc};

use coinop_draw::{BitmapFont, BitmapGlyph, Fonts, ImageId};
use coinop_packs::{Content, Pack, Problem, read_font};
use serde::Deserialize;
use serde_json::Value;

use super::{PictureLoader, Totals};

const FONTS: &str = "base:fonts";
/// How far down a grid's cell the letters of other fonts stand.
const GRID_BASELINE: f32 = 0.85;

#[derive(Default)]
pub(super) struct PackFonts {
    outlines: Vec<(String, Arc<[u8]>)>,
    bitmaps: BTreeMap<String, Arc<BitmapFont>>,
    /// Each picture of a bitmap font, with the id of its pack.
    pictures: Vec<(ImageId, String)>,
}

/// They are ignored beside any other file, so that a mod can swap a font by its `file` alone.
#[derive(Default, Deserialize)]
#[serde(default)]
struct GridFields {
    characters: Option<String>,
    cell: Option<[u16; 2]>,
    widths: BTreeMap<String, u16>,
    line_height: Option<u16>,
}

impl PackFonts {
    pub(super) fn read(content: &Content, pictures: &mut PictureLoader, problems: &mut Vec<Problem>) -> Self {
        let mut trial = None;
        let mut totals = Totals::default();
        let mut fonts = Self::default();
        let mut bmfonts = BTreeMap::new();
        for (id, def) in content.engine_defs(FONTS) {
            let name = def["file"].as_str().unwrap_or_default();
            let (Some(bytes), Some((pack, path))) = (content.asset(name), pictures.file_named(name)) else {
                continue;
            };
            if let Err(problem) = totals.add_font(content, name) {
                problems.push(problem);
                break;
            }
            let bitmap = match path.rsplit('.').next().unwrap_or_default().to_ascii_lowercase().as_str() {
                "fnt" => bmfonts.entry(name).or_insert_with(|| fonts.bmfont(pictures, pack, path)).clone(),
                "png" | "webp" => fonts.picture(pictures, pack, path).and_then(|(image, size)| {
                    grid(def, image, size)
                        .map_err(|(field, message)| content.locate(FONTS, id, field, message))
                }),
                _ => {
                    match trial.get_or_insert_with(Fonts::new).add(id, bytes) {
                        Ok(()) => fonts.outlines.push((id.to_owned(), bytes.clone())),
                        Err(message) => problems.push(content.locate(FONTS, id, "file", message)),
                    }
                    continue;
                }
            };
            match bitmap {
                Ok(font) => fonts.bitmaps.extend([(id.to_owned(), font)]),
                Err(problem) => problems.push(problem),
            }
        }
        fonts
    }

    /// With the built-in ones.
    pub(super) fn load(&self) -> Fonts {
        let mut fonts = Fonts::new();
        for (name, bytes) in &self.outlines {
            // Each was tried when it was read.
            let _ = fonts.add(name, bytes);
        }
        for (name, font) in &self.bitmaps {
            fonts.add_bitmap(name, font.clone());
        }
        fonts
    }

    pub(super) fn is_bitmap(&self, id: &str) -> bool {
        self.bitmaps.contains_key(id)
    }

    pub(super) fn bitmap_names(&self) -> impl Iterator<Item = &str> {
        self.bitmaps.keys().map(String::as_str)
    }

    pub(super) fn pictures(&self) -> &[(ImageId, String)] {
        &self.pictures
    }

    fn picture(
        &mut self,
        loader: &mut PictureLoader,
        pack: &Pack,
        path: &str,
    ) -> Result<(ImageId, [u16; 2]), Problem> {
        let (image, size) = loader.add_plain(pack, path)?;
        self.pictures.push((image, pack.id().to_owned()));
        Ok((image, size.map(|side| side as u16)))
    }

    fn bmfont(
        &mut self,
        loader: &mut PictureLoader,
        pack: &Pack,
        path: &str,
    ) -> Result<Arc<BitmapFont>, Problem> {
        let (file, page_paths) = read_font(pack, path)?;
        let mut pages = BTreeMap::new();
        for (page, page_path) in file.pages.iter().zip(&page_paths) {
            pages.insert(page.id, self.picture(loader, pack, page_path)?);
        }
        let mut font = BitmapFont {
            size: file.size,
            line_height: file.line_height,
            baseline: file.base,
            kerning: file.kerning.iter().copied().collect(),
            ..BitmapFont::default()
        };
        for letter in &file.letters {
            let Some(&(image, room)) = pages.get(&letter.page) else { continue };
            let [origin, size] = [letter.origin, letter.size];
            if !size.contains(&0) && (0..2).any(|axis| origin[axis].saturating_add(size[axis]) > room[axis]) {
                let message = format!(
                    "the letter U+{:04X} lies outside its page, which is {}x{}; export the font and its pictures together",
                    u32::from(letter.character),
                    room[0],
                    room[1]
                );
                return Err(Problem::error(pack.id(), path, letter.line, message));
            }
            let glyph = BitmapGlyph { image, origin, size, offset: letter.offset, advance: letter.advance };
            font.glyphs.insert(letter.character, glyph);
        }
        Ok(font.into())
    }
}

/// An error comes with the field that it is in.
fn grid(def: &Value, image: ImageId, picture: [u16; 2]) -> Result<Arc<BitmapFont>, (&'static str, String)> {
    let fields = GridFields::deserialize(def).map_err(|error| ("", error.to_string()))?;
    let (Some(characters), Some(cell)) = (&fields.characters, fields.cell) else {
        return Err((
            "file",
            "a font that is a picture needs its `characters`, and the size of a `cell`".into(),
        ));
    };
    let [columns, rows] = [0, 1].map(|axis| usize::from(picture[axis] / cell[axis].max(1)));
    let height = f32::from(cell[1]);
    let mut font = BitmapFont {
        size: height,
        line_height: fields.line_height.map_or(height, f32::from),
        baseline: (height * GRID_BASELINE).round(),
        ..BitmapFont::default()
    };
    let blank =
        BitmapGlyph { image, origin: [0; 2], size: [0; 2], offset: [0.0; 2], advance: cell[0].into() };
    font.glyphs.insert(' ', blank);
    let mut place: usize = 0;
    for line in characters.lines() {
        let line_start = place;
        for character in line.chars() {
            if place >= columns * rows {
                let message = format!(
                    "there is no cell for `{character}`: the picture is {}x{}, which is {columns} by {rows} cells",
                    picture[0], picture[1]
                );
                return Err(("characters", message));
            }
            let origin = [(place % columns) as u16 * cell[0], (place / columns) as u16 * cell[1]];
            font.glyphs.entry(character).or_insert(BitmapGlyph { origin, size: cell, ..blank });
            place += 1;
        }
        place = place.max(line_start + 1).next_multiple_of(columns.max(1));
    }
    for (characters, width) in &fields.widths {
        for character in characters.chars() {
            let missing = || ("widths", format!("`{character}` is not among the font's `characters`"));
            font.glyphs.get_mut(&character).ok_or_else(missing)?.advance = f32::from(*width);
        }
    }
    Ok(font.into())
}
