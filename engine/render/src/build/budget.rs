//! Bounds the time that one frame spends rasterising, whatever it is asked to show. The seconds are estimates, so the
//! same frames always give the same pictures.

/// What a window's frame may spend. What is left over waits for the next frame.
const FRAME_SECONDS: f64 = 0.3;
/// A still has no next frame. Past this, its pictures are coarse.
const STILL_SECONDS: f64 = 3.0;
/// What each frame adds to the time for making things sharper than the standard sizes do, and the most that is saved up.
const SPARE_SECONDS: f64 = 0.004;
const MAX_SPARE_SECONDS: f64 = 0.25;
const STILL_SPARE_SECONDS: f64 = 1.0;

pub(super) struct RasterBudget {
    left: f64,
    spare: f64,
    pub(super) still: bool,
}

impl RasterBudget {
    pub(super) fn new() -> Self {
        Self { left: 0.0, spare: MAX_SPARE_SECONDS, still: false }
    }

    pub(super) fn begin_frame(&mut self, still: bool) {
        self.still = still;
        self.left = if still { STILL_SECONDS } else { FRAME_SECONDS };
        self.spare =
            if still { STILL_SPARE_SECONDS } else { MAX_SPARE_SECONDS.min(self.spare + SPARE_SECONDS) };
    }

    pub(super) fn is_spent(&self) -> bool {
        self.left <= 0.0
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
