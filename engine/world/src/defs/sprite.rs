//! The `sprites` kind: a picture cut into frames, and its animations.

use std::collections::BTreeMap;

use coinop_draw::{Cell, ImageId};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::Value;

use super::{DefError, Pair, read};
use crate::ids::SpriteId;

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
    size: Option<Pair>,
    #[serde(default)]
    sheet: SheetFields,
    #[serde(default)]
    animations: BTreeMap<String, AnimationDef>,
    origin: Option<[f32; 2]>,
}

#[derive(Default, Deserialize)]
struct SheetFields {
    columns: Option<u8>,
    rows: Option<u8>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub(crate) struct AnimationDef {
    frames: Vec<u32>,
    fps: f64,
    #[serde(rename = "loop")]
    looping: bool,
}

impl Default for AnimationDef {
    fn default() -> Self {
        Self { frames: Vec::new(), fps: 12.0, looping: true }
    }
}

impl AnimationDef {
    /// The frame that shows so many seconds in.
    pub(crate) fn frame_at(&self, seconds: f64) -> u32 {
        let step = (seconds * self.fps + 1e-6) as usize;
        let count = self.frames.len();
        self.frames[if self.looping { step % count } else { step.min(count - 1) }]
    }
}

#[derive(Clone, Debug)]
pub(crate) struct SpriteDef {
    pub name: String,
    pub image: ImageId,
    /// Of one frame.
    pub size: [f32; 2],
    pub origin: [f32; 2],
    pub animations: BTreeMap<String, AnimationDef>,
    columns: u8,
    rows: u8,
}

impl SpriteDef {
    pub(crate) fn read(name: &str, value: &Value, image: ImageId, whole: [f32; 2]) -> Result<Self, DefError> {
        let fields: SpriteFields = read(value, &["size", "animations", "origin"])?;
        let [columns, rows] = [fields.sheet.columns, fields.sheet.rows].map(|n| n.unwrap_or(1).max(1));
        let natural = [whole[0] / f32::from(columns), whole[1] / f32::from(rows)];
        let sprite = Self {
            name: name.to_owned(),
            image,
            size: fields.size.map_or(natural, |size| size.fit(natural)),
            origin: fields.origin.unwrap_or([0.5; 2]),
            animations: fields.animations,
            columns,
            rows,
        };
        for (name, animation) in &sprite.animations {
            let path = || format!("animations.{name}.frames");
            if animation.frames.is_empty() {
                return Err(DefError::new(path(), "an animation needs at least one frame"));
            }
            for &frame in &animation.frames {
                sprite.check_frame(frame).map_err(|error| DefError::new(path(), error))?;
            }
        }
        Ok(sprite)
    }

    fn last_frame(&self) -> u32 {
        u32::from(self.columns) * u32::from(self.rows) - 1
    }

    /// The cell of a frame, or of the nearest that there is.
    #[inline]
    pub(crate) fn cell(&self, frame: u32) -> Cell {
        Cell::of_grid(frame.min(self.last_frame()) as u16, self.columns, self.rows)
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
