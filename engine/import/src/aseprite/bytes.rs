//! Reading little-endian values from the front of a slice.

use std::io::Read;

use flate2::read::ZlibDecoder;

use crate::limits::{MAX_SIDE, MAX_SPRITE_PIXELS, MAX_SPRITE_WORK, MAX_TAGGED_FRAMES};

#[derive(Debug, thiserror::Error)]
pub(super) enum AsepriteError {
    #[error("this is not an Aseprite file")]
    NotAseprite,
    #[error("this Aseprite file is cut short; save it again")]
    CutShort,
    #[error("this Aseprite file is damaged: {0}")]
    Damaged(&'static str),
    #[error("{0} is not supported")]
    Unsupported(String),
    #[error(
        "the frames of this sprite, or one of its cels, are over the limit of {MAX_SPRITE_PIXELS} pixels, or \
         {MAX_SIDE} along a side; split it"
    )]
    TooLarge,
    #[error(
        "the layers of all this sprite's frames are over the limit of {MAX_SPRITE_WORK} pixels; merge some"
    )]
    TooMuchWork,
    #[error("the tags of this sprite are over the limit of {MAX_TAGGED_FRAMES} frames in all")]
    TooManyTags,
}

pub(super) type Result<T> = std::result::Result<T, AsepriteError>;

#[derive(Clone, Copy)]
pub(super) struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub(super) fn take(&mut self, count: usize) -> Result<Self> {
        self.0.split_off(..count).map(Self).ok_or(AsepriteError::CutShort)
    }

    pub(super) fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        self.take(N)?.0.try_into().map_err(|_| AsepriteError::CutShort)
    }

    pub(super) fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub(super) fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub(super) fn i16(&mut self) -> Result<i16> {
        self.array().map(i16::from_le_bytes)
    }

    pub(super) fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    pub(super) fn i32(&mut self) -> Result<i32> {
        self.array().map(i32::from_le_bytes)
    }

    /// A width and a height.
    pub(super) fn size(&mut self) -> Result<[usize; 2]> {
        Ok([self.u16()?.into(), self.u16()?.into()])
    }

    pub(super) fn text(&mut self) -> Result<String> {
        let length = self.u16()?;
        Ok(String::from_utf8_lossy(self.take(length.into())?.0).into_owned())
    }

    /// The first `length` bytes that these unpack to.
    pub(super) fn inflate(self, length: usize) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match ZlibDecoder::new(self.0).take(length as u64).read_to_end(&mut bytes) {
            Ok(read) if read == length => Ok(bytes),
            _ => Err(AsepriteError::Damaged("its pixels cannot be unpacked")),
        }
    }
}
