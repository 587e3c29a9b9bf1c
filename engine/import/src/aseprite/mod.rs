//! Aseprite's files, `.aseprite` and `.ase`.

mod blend;
mod bytes;
mod chunks;
mod compose;
mod timing;

use serde::Serialize;

pub use self::timing::{Direction, Slice, SliceKey, Tag};
use self::{bytes::AsepriteError, chunks::SpriteFile, compose::Composer};
use crate::{
    digest::digest,
    error::ImportError,
    limits::{MAX_SIDE, MAX_SPRITE_PIXELS, MAX_TAGGED_FRAMES},
};

/// All of a sprite but its pixels, which is all that rules can see.
#[derive(Clone, Debug, Serialize)]
pub struct Aseprite {
    /// Of a frame.
    pub size: [u32; 2],
    /// How long each frame shows.
    pub milliseconds: Vec<u16>,
    /// Each lies within the frames.
    pub tags: Vec<Tag>,
    pub slices: Vec<Slice>,
    /// The pixels that [`Self::draw`] unpacks or blends.
    #[serde(skip)]
    pub work: usize,
}

/// The frames side by side along the rows, in straight RGBA.
pub struct Sheet {
    pub size: [u32; 2],
    pub rgba: Vec<u8>,
}

impl Aseprite {
    /// It unpacks no pixels, so it is quick.
    pub fn read(path: &str, bytes: &[u8]) -> Result<Self, ImportError> {
        SpriteFile::read(bytes).and_then(|file| Self::of(&file)).map_err(|error| located(path, &error))
    }

    /// Draws every frame. The sheet has [`Self::columns`].
    pub fn draw(path: &str, bytes: &[u8]) -> Result<Sheet, ImportError> {
        SpriteFile::read(bytes).and_then(|file| Self::sheet(&file)).map_err(|error| located(path, &error))
    }

    pub fn rules_digest(&self) -> u64 {
        digest(self)
    }

    pub fn columns(&self) -> u32 {
        let frames = self.milliseconds.len() as u32;
        let most = (MAX_SIDE / self.size[0]).max(1);
        // Rows of equal length leave the least of the last one empty.
        frames.div_ceil(frames.div_ceil(most))
    }

    fn sheet_size(&self) -> [u32; 2] {
        let rows = (self.milliseconds.len() as u32).div_ceil(self.columns());
        [self.columns() * self.size[0], rows * self.size[1]]
    }

    fn of(file: &SpriteFile) -> Result<Self, AsepriteError> {
        let last_frame = (file.frames.len() - 1) as u16;
        let within = |tag: &Tag| {
            let last = tag.last.min(last_frame);
            Tag { first: tag.first.min(last), last, ..tag.clone() }
        };
        let sprite = Self {
            size: file.size.map(|side| side as u32),
            milliseconds: file.frames.iter().map(|frame| frame.milliseconds).collect(),
            tags: file.tags.iter().map(within).collect(),
            slices: file.slices.clone(),
            work: Composer::work(file)?,
        };
        let [width, height] = sprite.sheet_size();
        if width.max(height) > MAX_SIDE || width as usize * height as usize > MAX_SPRITE_PIXELS {
            return Err(AsepriteError::TooLarge);
        }
        if sprite.tags.iter().map(|tag| usize::from(tag.last - tag.first) + 1).sum::<usize>()
            > MAX_TAGGED_FRAMES
        {
            return Err(AsepriteError::TooManyTags);
        }
        Ok(sprite)
    }

    fn sheet(file: &SpriteFile) -> Result<Sheet, AsepriteError> {
        let sprite = Self::of(file)?;
        let mut composer = Composer::new(file);
        let size = sprite.sheet_size();
        let columns = sprite.columns() as usize;
        let [width, height] = file.size;
        let mut pixels = vec![[0; 4]; size[0] as usize * size[1] as usize];
        for (number, frame) in file.frames.iter().enumerate() {
            for (y, row) in composer.frame(frame)?.chunks(width).enumerate() {
                let start = (number / columns * height + y) * size[0] as usize + number % columns * width;
                pixels[start..start + width].copy_from_slice(row);
            }
        }
        Ok(Sheet { size, rgba: pixels.into_flattened() })
    }
}

fn located(path: &str, error: &AsepriteError) -> ImportError {
    ImportError::new(path, 1, error.to_string())
}
