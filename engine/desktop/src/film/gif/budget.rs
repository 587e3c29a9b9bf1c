//! Keeps a GIF under a size, whatever its pictures are. Each frame adds an equal share to what may be spent. Colours
//! are made less exact until frames cost about that, and a frame that would overspend is left out.

/// The file's header and its end, rounded up.
const FILE_OVERHEAD: u64 = 128;
/// A frame's header and its palette, rounded up.
const FRAME_OVERHEAD: u64 = 800;
/// Data is stored in blocks of this length, each after one byte more.
const BLOCK: u64 = 255;
/// With colours further off than this, it looks better to leave frames out.
const MAX_TOLERANCE: f32 = 20.0;
/// How far the tolerance moves after a frame of twice or half the size that was aimed at.
const TOLERANCE_STEP: f32 = 1.0;
/// What has been saved up is meant to last for this many frames.
const SAVINGS_FRAMES: u64 = 50;

pub(super) struct ByteBudget {
    /// None without a limit.
    share: Option<u64>,
    /// What has not been spent. Room for the last frame is kept apart from it.
    saved: u64,
    frames_left: u64,
    tolerance: f32,
}

impl ByteBudget {
    pub(super) fn new(max_bytes: Option<u64>, [width, height]: [u32; 2], frames: u64) -> Self {
        // A code has at most 12 bits and stands for at least one pixel. The rest is for the codes that stand for none.
        let largest_frame = frame_bytes(u64::from(width) * u64::from(height) * 8 / 5 + 8);
        // The first frame and the last are never left out, so each has room of its own.
        let share =
            max_bytes.map(|most| most.saturating_sub(FILE_OVERHEAD + 2 * largest_frame) / frames.max(1));
        Self { share, saved: largest_frame, frames_left: frames, tolerance: 0.0 }
    }

    /// How far off a pixel of the next frame may be, in steps of a colour's 255.
    pub(super) fn tolerance(&self) -> f32 {
        self.tolerance
    }

    /// Call it for each frame in turn, with the length of its data if it changes anything. Says whether to write it.
    pub(super) fn spend(&mut self, compressed_bytes: Option<usize>) -> bool {
        let Some(share) = self.share else { return true };
        let cost = compressed_bytes.map_or(0, |bytes| frame_bytes(bytes as u64));
        let aim = share * 3 / 4 + self.saved / SAVINGS_FRAMES;
        let excess = (cost.max(1) as f32 / aim.max(1) as f32).log2().clamp(-1.0, 1.0);
        self.tolerance = (self.tolerance + excess * TOLERANCE_STEP).clamp(0.0, MAX_TOLERANCE);

        self.saved += share;
        self.frames_left = self.frames_left.saturating_sub(1);
        let is_afforded = cost <= self.saved;
        if is_afforded {
            self.saved -= cost;
        }
        is_afforded || self.frames_left == 0
    }
}

fn frame_bytes(compressed_bytes: u64) -> u64 {
    FRAME_OVERHEAD + compressed_bytes + compressed_bytes.div_ceil(BLOCK)
}
