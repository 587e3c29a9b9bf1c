//! Bounds the time that one frame spends rasterising, whatever it is asked to show. A still goes by estimates alone, so
//! the same list always gives the same picture. A window's frame during play goes by the clock too, since an estimate
//! can be several times too low.

use std::time::Instant;

/// What a window's frame may spend. What is left over waits for the next frame.
pub(super) const FRAME_SECONDS: f64 = 0.004;
/// When things have been left waiting for this many frames in a row, each further frame may spend half as much again.
const PATIENT_FRAMES: u32 = 20;
/// The most that this comes to. The first frame may spend it too, since it interrupts nothing.
const MAX_FRAME_SECONDS: f64 = 0.3;
/// A still has no next frame. Past this, its pictures are coarse.
const STILL_SECONDS: f64 = 3.0;
/// What a frame may spend on making things sharper than the standard sizes do. If it spends more, later ones make up
/// for that.
const SPARE_SECONDS: f64 = 0.001;
const STILL_SPARE_SECONDS: f64 = 1.0;

pub(super) struct RasterBudget {
    /// What the last frame of a window was given. It is None before the first.
    allowance: Option<f64>,
    left: f64,
    /// What this frame has really spent.
    measured: f64,
    spare: f64,
    /// How many frames in a row have spent all that they were given.
    frames_behind: u32,
    pub(super) still: bool,
}

impl RasterBudget {
    pub(super) fn new() -> Self {
        Self { allowance: None, left: 0.0, measured: 0.0, spare: 0.0, frames_behind: 0, still: false }
    }

    pub(super) fn begin_frame(&mut self, still: bool) {
        self.still = still;
        if still {
            self.left = STILL_SECONDS;
            self.spare = STILL_SPARE_SECONDS;
            return;
        }
        self.frames_behind = if self.is_spent() { self.frames_behind.saturating_add(1) } else { 0 };
        self.left = match self.allowance {
            None => MAX_FRAME_SECONDS,
            Some(_) if self.frames_behind == 0 => FRAME_SECONDS,
            Some(last) if self.frames_behind < PATIENT_FRAMES => last,
            Some(last) => MAX_FRAME_SECONDS.min(last * 1.5),
        };
        self.spare = match self.allowance {
            None => MAX_FRAME_SECONDS,
            Some(_) => SPARE_SECONDS.min(self.spare + SPARE_SECONDS),
        };
        self.allowance = Some(self.left);
        self.measured = 0.0;
    }

    pub(super) fn is_spent(&self) -> bool {
        let is_late = |allowance| allowance < MAX_FRAME_SECONDS && self.measured > allowance;
        self.left <= 0.0 || !self.still && self.allowance.is_some_and(is_late)
    }

    /// Whether this is a window's frame that waits for its pictures, as the first does.
    pub(super) fn is_patient(&self) -> bool {
        !self.still && self.allowance == Some(MAX_FRAME_SECONDS)
    }

    pub(super) fn measure<T>(&mut self, rasterize: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let made = rasterize();
        self.measured += start.elapsed().as_secs_f64();
        made
    }

    /// Whether there is time to rasterise at an exact size what a standard size could show.
    pub(super) fn has_spare(&self) -> bool {
        self.spare > 0.0 && !self.is_spent()
    }

    pub(super) fn spend(&mut self, seconds: f64, is_spare: bool) {
        self.left -= seconds;
        if is_spare {
            self.spare -= seconds;
        }
    }
}
