//! A recording in the replay player, which stays on its last frame until the player leaves.

use std::sync::Arc;

use coinop_draw::Drawing;
use coinop_render::{RenderError, Screen};
use coinop_runtime::{Frame, ReplayPlayer};
use coinop_sim::{InputEvent, Presentation, Program};
use coinop_timeline::Micros;

use super::{Exit, Frontend, FrontendOutput};
use crate::Log;

pub struct ReplayFrontend {
    player: ReplayPlayer,
    /// The time that has gone by, which is not where the recording has got to.
    now: Micros,
    has_failed: bool,
    log: &'static dyn Log,
}

impl ReplayFrontend {
    pub fn new(player: ReplayPlayer, log: &'static dyn Log) -> Self {
        Self { player, now: Micros::ZERO, has_failed: false, log }
    }

    /// Whether what was shown differs from what was recorded. The log has been told how.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }
}

impl Frontend for ReplayFrontend {
    fn program(&self) -> Option<Arc<Program>> {
        Some(self.player.program().clone())
    }

    fn now(&self) -> Micros {
        self.now
    }

    fn send_at(&mut self, _: Micros, event: InputEvent) {
        self.player.send(event);
    }

    fn advance_to(&mut self, time: Micros) {
        self.player.pass_time(time - self.now);
        self.now = self.now.max(time);
    }

    fn restart(&mut self) {
        self.player.seek(Micros::ZERO);
    }

    fn update(&mut self, _: bool) {
        self.player.update();
        if !self.has_failed
            && let Some(failure) = self.player.failure()
        {
            self.log.line(&format_args!("error: the recording cannot be followed: {failure}"));
            self.has_failed = true;
        }
    }

    fn take_output(&mut self) -> FrontendOutput {
        FrontendOutput {
            sounds: self.player.take_sounds(),
            exit: self.player.is_dismissed().then_some(Exit::Quit),
        }
    }

    fn presentation(&self) -> Presentation {
        self.player.presentation()
    }

    fn draw(&mut self, frame: &mut Frame, dt: f32) {
        self.player.draw(frame, dt);
    }

    fn with_drawings<T>(&mut self, frame: &Frame, work: impl FnOnce(&mut [Drawing]) -> T) -> T {
        self.player.with_drawings(frame, work)
    }

    fn paint(&mut self, frame: &Frame, screen: &mut Screen, size: [u32; 2]) -> Result<(), RenderError> {
        self.player.with_drawings(frame, |drawings| screen.draw(size, drawings))?;
        Ok(())
    }
}
