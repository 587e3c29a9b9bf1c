//! The `sprites` kind: a picture cut into frames, and its animations.

use std::collections::BTreeMap;

use coinop_draw::{Cell, ImageId};
use serde::Deserialize;
use serde_json::Value;

use super::{DefError, Pair, read};

#[derive(Deserialize)]
struct Source {
    size: Option<Pair>,
    #[serde(default)]
    sheet: Sheet,
    #[serde(default)]
    animations: BTreeMap<String, Animation>,
    origin: Option<[f32; 2]>,
}

#[derive(Default, Deserialize)]
struct Sheet {
    columns: Option<u8>,
    rows: Option<u8>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub(crate) struct Animation {
    frames: Vec<u32>,
    fps: f64,
    #[serde(rename = "loop")]
    looping: bool,
}

impl Default for Animation {
    fn default() -> Self {
        Self { frames: Vec::new(), fps: 12.0, looping: true }
    }
}

impl Animation {
    /// The frame that shows so many seconds in.
    pub(crate) fn frame_at(&self, seconds: f64) -> u32 {
        let (step, count) = ((seconds * self.fps + 1e-6) as usize, self.frames.len());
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
    pub animations: BTreeMap<String, Animation>,
    columns: u8,
    rows: u8,
}

impl SpriteDef {
    pub(crate) fn read(name: &str, value: &Value, image: ImageId, whole: [f32; 2]) -> Result<Self, DefError> {
        let source: Source = read(value, &["size", "animations", "origin"])?;
        let [columns, rows] = [source.sheet.columns, source.sheet.rows].map(|n| n.unwrap_or(1).max(1));
        let natural = [whole[0] / f32::from(columns), whole[1] / f32::from(rows)];
        let sprite = Self {
            name: name.to_owned(),
            image,
            size: source.size.map_or(natural, |size| size.fit(natural)),
            origin: source.origin.unwrap_or([0.5; 2]),
            animations: source.animations,
            columns,
            rows,
        };
        for (name, animation) in &sprite.animations {
            let error = |message| DefError::new(format!("animations.{name}.frames"), message);
            if animation.frames.is_empty() {
                return Err(error("an animation needs at least one frame".to_owned()));
            }
            animation.frames.iter().try_for_each(|&frame| sprite.check_frame(frame)).map_err(error)?;
        }
        Ok(sprite)
    }

    fn last_frame(&self) -> u32 {
        u32::from(self.columns) * u32::from(self.rows) - 1
    }

    /// The cell of a frame, or of the nearest that there is.
    #[inline]
    pub(crate) fn cell(&self, frame: u32) -> Cell {
        Cell { index: frame.min(self.last_frame()) as u16, columns: self.columns, rows: self.rows }
    }

    pub(crate) fn check_frame(&self, frame: u32) -> Result<(), String> {
        let (name, last) = (&self.name, self.last_frame());
        if frame <= last {
            return Ok(());
        }
        Err(format!("the sprite `{name}` has no frame {frame}; its `sheet` has frames 0 to {last}"))
    }

    pub(crate) fn check_animation(&self, animation: &str) -> Result<(), String> {
        if self.animations.contains_key(animation) {
            return Ok(());
        }
        let names: Vec<_> = self.animations.keys().map(String::as_str).collect();
        let known = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
        Err(format!("the sprite `{}` has no animation `{animation}`; it has {known}", self.name))
    }
}
