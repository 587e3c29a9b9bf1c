//! The part of a recording that a film shows, one frame at a time.

use std::rc::Rc;

use coinop_draw::DrawList;
use coinop_host::{Film, FilmError, Playback, Progress, micros};
use coinop_render::{Offscreen, Picture};

use super::failed;

pub(super) struct Reel {
    pub(super) playback: Playback,
    list: DrawList,
    /// Microseconds.
    span: [u64; 2],
    rate: u64,
    frames: u64,
    shown: u64,
}

impl Reel {
    /// Plays up to the film's start, unheard. `rate` is in frames a second.
    pub(super) fn new(film: &Film, rate: u32, progress: &Progress) -> Result<Self, FilmError> {
        let playback = Playback::new(film.recording.clone(), film.program.clone(), Rc::new(|_| {}));
        let (mut playback, rate) = (playback.map_err(failed)?, u64::from(rate));
        let to = micros(film.to).min(playback.length());
        let from = micros(film.from).min(to);
        while playback.now() < from && !playback.is_finished() {
            if progress.is_cancelled() {
                return Err(FilmError::Cancelled);
            }
            playback.advance_to(from.min(playback.now() + micros(0.25))).map_err(failed)?;
            playback.take_sounds();
        }
        // The last frame is the very end, which is what a run came to.
        let frames = ((to - from) * rate).div_ceil(micros(1.0)) + 1;
        Ok(Self { playback, list: DrawList::default(), span: [from, to], rate, frames, shown: 0 })
    }

    /// Moves on to the next frame, if there is one.
    pub(super) fn turn(&mut self) -> Result<bool, FilmError> {
        if self.shown == self.frames {
            return Ok(false);
        }
        let [from, to] = self.span;
        self.playback.advance_to(to.min(from + self.shown * micros(1.0) / self.rate)).map_err(failed)?;
        self.shown += 1;
        Ok(true)
    }

    /// From 0 to 1.
    pub(super) fn done(&self) -> f64 {
        self.shown as f64 / self.frames as f64
    }

    pub(super) fn shoot(&mut self, camera: &mut Offscreen, size: [u32; 2]) -> Result<Picture, FilmError> {
        self.playback.take_sounds();
        self.playback.draw(&mut self.list, 1.0 / self.rate as f32).map_err(failed)?;
        self.playback
            .with_art(|images, fonts| camera.capture(size, &self.list, images, fonts))
            .map_err(failed)
    }
}
