//! The `sprites` kind: a picture cut into frames, and its animations.

use std::collections::BTreeMap;

use coinop_draw::{Cell, ImageId, NineSlice};
use coinop_import::{Aseprite, Direction, Slice, Tag};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::Value;

use super::{
    DefError, Pair,
    animation::{AnimationDef, AnimationFields},
    read,
    sheet::{Sheet, SheetFields},
};
use crate::ids::SpriteId;

/// The animation of every frame of an Aseprite file, unless a tag has this name.
const ALL_FRAMES: &str = "all";

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum SpriteError {
    #[error("there is no sprite `{0}`")]
    Unknown(String),
    #[error("the sprite `{sprite}` has no frame {frame}; its `sheet` has frames 0 to {last}")]
    NoFrame { sprite: String, frame: u32, last: u32 },
    #[error("the sprite `{sprite}` has no animation `{animation}`; it has {known}")]
    NoAnimation { sprite: String, animation: String, known: String },
}

#[derive(Deserialize)]
struct SpriteFields {
    #[serde(default)]
    file: String,
    size: Option<Pair>,
    sheet: Option<SheetFields>,
    #[serde(default)]
    animations: BTreeMap<String, AnimationFields>,
    origin: Option<[f32; 2]>,
    borders: Option<Borders>,
    cosmetic: Option<bool>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Borders {
    All(u16),
    Listed(Vec<u16>),
}

impl Borders {
    /// Top, right, bottom and left.
    fn sides(&self) -> Result<[u16; 4], DefError> {
        let listed = match self {
            Self::All(all) => return Ok([*all; 4]),
            Self::Listed(listed) => listed,
        };
        match listed[..] {
            [vertical, horizontal] => Ok([vertical, horizontal, vertical, horizontal]),
            [top, right, bottom, left] => Ok([top, right, bottom, left]),
            _ => Err(DefError::new(
                "borders",
                "write one number, `[vertical, horizontal]` or `[top, right, bottom, left]`",
            )),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct SpriteDef {
    pub name: String,
    pub image: ImageId,
    /// Of one frame, as it is drawn and as it is in the picture.
    pub size: [f32; 2],
    pub natural_size: [f32; 2],
    pub origin: [f32; 2],
    pub animations: BTreeMap<String, AnimationDef>,
    pub slices: Vec<Slice>,
    /// Rules may not see its frames or slices.
    pub is_cosmetic: bool,
    sheet: Sheet,
    /// The size of the whole picture.
    whole: [f32; 2],
    borders: Option<[u16; 4]>,
}

/// What a picture that replaces a sprite's has to match.
#[derive(Clone, Debug, PartialEq)]
pub struct SpriteShape {
    pub frames: u32,
    /// In the picture's own pixels.
    pub frame_size: [f32; 2],
    pub drawn_size: [f32; 2],
    pub animations: Vec<String>,
}

impl SpriteDef {
    pub(crate) fn read(
        name: &str,
        value: &Value,
        image: ImageId,
        whole: [f32; 2],
        aseprite: Option<&Aseprite>,
    ) -> Result<Self, DefError> {
        let fields: SpriteFields = read(value, &["size", "animations", "origin"])?;
        let has_pixels = !fields.file.to_ascii_lowercase().ends_with(".svg");
        let (sheet, natural_size) = match (aseprite, fields.sheet) {
            (Some(file), Some(_)) if file.milliseconds.len() > 1 => {
                return Err(DefError::new(
                    "sheet",
                    "this Aseprite file has frames of its own; remove the `sheet`",
                ));
            }
            (Some(file), None) => (Sheet::of_aseprite(file), file.size.map(|side| side as f32)),
            (_, sheet) => Sheet::of(sheet.unwrap_or_default(), whole, has_pixels)?,
        };
        let mut sprite = Self {
            name: name.to_owned(),
            image,
            size: fields.size.map_or(natural_size, |size| size.fit(natural_size)),
            natural_size,
            origin: fields.origin.unwrap_or([0.5; 2]),
            animations: aseprite.map(animations_of).unwrap_or_default(),
            slices: match (aseprite, fields.sheet) {
                (Some(file), None) => file.slices.clone(),
                _ => Vec::new(),
            },
            is_cosmetic: fields.cosmetic.unwrap_or(aseprite.is_none()),
            sheet,
            whole,
            borders: fields.borders.as_ref().map(Borders::sides).transpose()?,
        };
        for (name, animation) in fields.animations {
            let path = format!("animations.{name}.frames");
            match (animation.frames.clone(), sprite.animations.get_mut(&name)) {
                (None, Some(tag)) if animation.looping == Some(false) => tag.stop_looping(),
                (None, Some(_)) => {}
                (Some(frames), _) if !frames.is_empty() => {
                    for &frame in &frames {
                        sprite.check_frame(frame).map_err(|error| DefError::new(&path, error))?;
                    }
                    sprite.animations.insert(name, AnimationDef::of_fields(frames, &animation));
                }
                _ => {
                    return Err(DefError::new(
                        path,
                        "an animation needs at least one frame, or the name of a tag",
                    ));
                }
            }
        }
        Ok(sprite)
    }

    pub(crate) fn shape(&self) -> SpriteShape {
        SpriteShape {
            frames: self.sheet.count(),
            frame_size: self.natural_size,
            drawn_size: self.size,
            animations: self.animations.keys().cloned().collect(),
        }
    }

    pub(crate) fn last_frame(&self) -> u32 {
        self.sheet.count() - 1
    }

    /// The cell of a frame, or of the nearest that there is.
    #[inline]
    pub(crate) fn cell(&self, frame: u32) -> Cell {
        self.sheet.cell(frame.min(self.last_frame()))
    }

    /// Without `borders`, it is the frame's first Aseprite slice that is a nine-patch, or else stretches whole.
    pub(crate) fn panel(&self, frame: u32) -> NineSlice {
        let scale = [0, 1].map(|axis| self.size[axis] / self.natural_size[axis]);
        let panel = NineSlice::new(self.image, self.cell(frame), self.whole, scale);
        if let Some(borders) = self.borders {
            return panel.with_borders(borders);
        }
        let mut keys = self.slices.iter().filter_map(|slice| slice.at(frame.min(self.last_frame())));
        keys.find_map(|key| Some(panel.cropped(key.corner, key.size).with_borders(key.borders?)))
            .unwrap_or(panel)
    }

    fn check_frame(&self, frame: u32) -> Result<(), SpriteError> {
        let last = self.last_frame();
        if frame <= last {
            Ok(())
        } else {
            Err(SpriteError::NoFrame { sprite: self.name.clone(), frame, last })
        }
    }

    pub(crate) fn check_animation(&self, animation: &str) -> Result<(), SpriteError> {
        if self.animations.contains_key(animation) {
            return Ok(());
        }
        let names: Vec<_> = self.animations.keys().map(String::as_str).collect();
        let known = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
        Err(SpriteError::NoAnimation { sprite: self.name.clone(), animation: animation.to_owned(), known })
    }
}

/// Of two tags with one name, the first counts.
fn animations_of(file: &Aseprite) -> BTreeMap<String, AnimationDef> {
    let last = (file.milliseconds.len() - 1) as u16;
    let all = Tag { name: ALL_FRAMES.into(), first: 0, last, direction: Direction::Forward, repeats: 0 };
    let tags = std::iter::once(&all).chain(file.tags.iter().rev());
    tags.map(|tag| (tag.name.clone(), AnimationDef::of_tag(tag, file))).collect()
}

/// Every sprite of one load.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sprites {
    defs: Vec<SpriteDef>,
    ids: FxHashMap<String, SpriteId>,
}

impl Sprites {
    pub(crate) fn add(&mut self, def: SpriteDef) -> SpriteId {
        let id = SpriteId(self.defs.len() as u32);
        self.ids.insert(def.name.clone(), id);
        self.defs.push(def);
        id
    }

    pub(crate) fn find(&self, name: &str) -> Option<SpriteId> {
        self.ids.get(name).copied()
    }

    #[inline]
    pub(crate) fn defs(&self) -> &[SpriteDef] {
        &self.defs
    }

    /// Checks the `sprite`, `animation` and `frame` fields whose paths begin with `prefix`.
    pub(super) fn resolve(
        &self,
        prefix: &str,
        name: &Option<String>,
        animation: &Option<String>,
        frame: Option<u32>,
    ) -> Result<Option<SpriteId>, DefError> {
        let Some(name) = name else { return Ok(None) };
        let in_field = |field: &str, error: SpriteError| DefError::new(format!("{prefix}{field}"), error);
        let sprite = self.find(name).ok_or_else(|| in_field("sprite", SpriteError::Unknown(name.clone())))?;
        let def = &self.defs[sprite.0 as usize];
        if let Some(animation) = animation {
            def.check_animation(animation).map_err(|error| in_field("animation", error))?;
        }
        def.check_frame(frame.unwrap_or(0)).map_err(|error| in_field("frame", error))?;
        Ok(Some(sprite))
    }
}
