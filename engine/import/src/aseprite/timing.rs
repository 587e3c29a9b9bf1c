//! All of a sprite but its pixels: how long its frames last, its tags and its slices.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Direction {
    Forward,
    Reverse,
    PingPong,
    PingPongReverse,
}

#[derive(Clone, Debug, Serialize)]
pub struct Tag {
    pub name: String,
    pub first: u16,
    pub last: u16,
    pub direction: Direction,
    /// How often it plays, each way of a ping-pong counting once; 0 is for ever.
    pub repeats: u16,
}

#[derive(Clone, Debug, Serialize)]
pub struct Slice {
    pub name: String,
    /// In rising order of their frames.
    pub keys: Vec<SliceKey>,
}

/// Where a slice lies from one frame on.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct SliceKey {
    pub frame: u32,
    pub corner: [i32; 2],
    pub size: [u32; 2],
    /// Those of a nine-patch: top, right, bottom and left.
    #[serde(skip)]
    pub borders: Option<[u16; 4]>,
}

impl Slice {
    /// Nothing before its first key, or while it has no size.
    pub fn at(&self, frame: u32) -> Option<SliceKey> {
        let index = self.keys.partition_point(|key| key.frame <= frame).checked_sub(1)?;
        Some(self.keys[index]).filter(|key| !key.size.contains(&0))
    }
}
