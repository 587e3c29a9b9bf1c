//! The part of a recording that a film shows, one frame at a time.

use coinop_draw::{DrawList, Drawing};
use coinop_platform::{Film, FilmError, Progress, Tasks};
use coinop_render::{Offscreen, Picture};
use coinop_sim::{Sound, Soundscape};
use coinop_system::Threads;
use coinop_timeline::{Micros, Playback, silent_printer};

use super::failed;

/// On the way to the film's start, it looks this often whether it has been cancelled.
const SKIP_STEP: Micros = Micros(250_000);

pub(super) struct FilmFrames {
    playback: Playback,
    list: DrawList,
    from: Micros,
    to: Micros,
    frames_a_second: u64,
    count: u64,
    shown: u64,
}

impl FilmFrames {
    /// Plays up to the film's start, and drops the sounds from before it.
    pub(super) fn new(film: &Film, frames_a_second: u32, progress: &Progress) -> Result<Self, FilmError> {
        let watchdog = Threads.watchdog();
        let mut playback =
            Playback::new(film.recording.clone(), film.program.clone(), &watchdog, silent_printer())
                .map_err(failed)?;
        let to = Micros::from_seconds(film.to).min(playback.length());
        let from = Micros::from_seconds(film.from).min(to);
        while playback.now() < from && !playback.is_finished() {
            if progress.is_cancelled() {
                return Err(FilmError::Cancelled);
            }
            playback.advance_to(from.min(playback.now() + SKIP_STEP)).map_err(failed)?;
            playback.take_sounds();
        }
        let frames_a_second = u64::from(frames_a_second);
        // The last frame is the very end, which is what a run came to.
        let count = ((to - from).0 * frames_a_second).div_ceil(Micros::SECOND.0) + 1;
        Ok(Self { playback, list: DrawList::default(), from, to, frames_a_second, count, shown: 0 })
    }

    /// Moves on to the next frame, and says whether there was one.
    pub(super) fn advance(&mut self) -> Result<bool, FilmError> {
        if self.shown == self.count {
            return Ok(false);
        }
        let time = self.from + Micros(self.shown * Micros::SECOND.0 / self.frames_a_second);
        self.playback.advance_to(time.min(self.to)).map_err(failed)?;
        self.shown += 1;
        Ok(true)
    }

    /// How many frames there are in all.
    pub(super) fn count(&self) -> u64 {
        self.count
    }

    /// From 0 to 1.
    pub(super) fn share_done(&self) -> f64 {
        self.shown as f64 / self.count as f64
    }

    pub(super) fn soundscape(&self) -> Soundscape {
        self.playback.presentation().soundscape
    }

    pub(super) fn take_sounds(&mut self) -> Vec<Sound> {
        self.playback.take_sounds()
    }

    /// Drops the frame's sounds.
    pub(super) fn render(&mut self, renderer: &mut Offscreen, size: [u32; 2]) -> Result<Picture, FilmError> {
        self.playback.take_sounds();
        self.playback.draw(&mut self.list, 1.0 / self.frames_a_second as f32).map_err(failed)?;
        let list = &self.list;
        self.playback
            .with_art(|images, fonts| renderer.capture(size, &mut [Drawing { list, images, fonts }]))
            .map_err(failed)
    }
}
