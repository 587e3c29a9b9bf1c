//! The two things that a window can show: a game being played, and a recording of one.

use std::{path::PathBuf, sync::Arc, time::Instant};

use coinop_draw::{DrawList, Fonts, Images};
use coinop_host::{Options, Packs, Player, Session};
use coinop_render::{RenderError, Viewport};
use coinop_sim::{Cursor, Input, Output, Presentation, Program, Request};

use super::{Stage, reloader::Reloader};
use crate::{
    commands::{Failure, Outcome, log, log_problems, printer},
    developer::Developer,
};

/// Times are microseconds of simulation time.
pub(crate) trait Show {
    fn program(&self) -> Option<&Arc<Program>>;
    fn now(&self) -> u64;
    fn send_at(&mut self, time: u64, event: Input);
    fn advance_to(&mut self, time: u64);
    fn restart(&mut self);
    /// A file has been dropped on the window.
    fn offer(&mut self, file: PathBuf);
    /// Called once a frame, and now and then while the window is hidden and no tick runs.
    fn tend(&mut self, hidden: bool);
    fn take_output(&mut self) -> Output;
    fn presentation(&self) -> Presentation;
    fn editing(&self) -> bool;
    fn draw(&mut self, list: &mut DrawList, dt: f32);
    fn with_art<T>(&mut self, work: impl FnOnce(&Images, &mut Fonts) -> T) -> T;

    fn open_mods(&mut self) {}

    /// Takes out the events that are not for the game.
    fn intercept(&mut self, _events: &mut Vec<(Instant, Input)>, _viewport: Viewport) {}

    /// Whether a stall only drops its time, and does not count as a loss of focus.
    fn excuses_stalls(&self) -> bool {
        false
    }

    /// The share of real time that passes in the show.
    fn speed(&self) -> f64 {
        1.0
    }

    fn present(&mut self, stage: &mut Stage, list: &mut DrawList, dt: f32) -> Result<(), RenderError> {
        present_alone(self, stage, list, dt)
    }
}

fn present_alone(
    show: &mut (impl Show + ?Sized),
    stage: &mut Stage,
    list: &mut DrawList,
    dt: f32,
) -> Result<(), RenderError> {
    show.draw(list, dt);
    show.with_art(|images, fonts| stage.draw(list, images, fonts)).map(drop)
}

/// A game that follows its files.
pub(crate) struct Live {
    pub(crate) session: Session,
    reloader: Reloader,
    developer: Developer,
}

impl Live {
    pub(crate) fn start(packs: Packs, options: Options) -> Outcome<Self> {
        // Watching starts first, so that no change falls between the two.
        let mut reloader = Reloader::start(packs.clone(), false)?;
        let developer = Developer::default();
        let session = Session::new(packs, options, developer.printer(printer()));
        reloader.already_has(&session);
        Ok(Self { session, reloader, developer })
    }
}

impl Show for Live {
    fn program(&self) -> Option<&Arc<Program>> {
        self.session.program()
    }

    fn now(&self) -> u64 {
        self.session.now()
    }

    fn send_at(&mut self, time: u64, event: Input) {
        self.session.send_at(time, event);
    }

    fn advance_to(&mut self, time: u64) {
        self.session.advance_to(time);
    }

    fn restart(&mut self) {
        self.session.restart();
        self.reloader.already_has(&self.session);
    }

    fn offer(&mut self, file: PathBuf) {
        self.session.offer_file(file);
    }

    fn open_mods(&mut self) {
        self.session.open_mods();
    }

    fn tend(&mut self, hidden: bool) {
        self.reloader.update(&mut self.session);
        self.session.tend();
        if hidden {
            self.session.save_soon();
        }
        log_problems(&self.session.take_new_problems());
    }

    fn take_output(&mut self) -> Output {
        self.session.take_output()
    }

    fn presentation(&self) -> Presentation {
        let presentation = self.session.presentation();
        Presentation {
            music: presentation.music.filter(|_| !self.session.is_paused()),
            cursor: if self.developer.is_open() { Cursor::System } else { presentation.cursor },
            ..presentation
        }
    }

    fn editing(&self) -> bool {
        self.developer.is_typing() || self.session.editing()
    }

    fn draw(&mut self, list: &mut DrawList, dt: f32) {
        self.session.draw(list, dt);
    }

    fn with_art<T>(&mut self, work: impl FnOnce(&Images, &mut Fonts) -> T) -> T {
        self.session.with_art(work)
    }

    fn intercept(&mut self, events: &mut Vec<(Instant, Input)>, viewport: Viewport) {
        self.developer.intercept(events, viewport, &mut self.session);
    }

    fn excuses_stalls(&self) -> bool {
        self.developer.excuses_stalls()
    }

    fn speed(&self) -> f64 {
        self.session.speed()
    }

    fn present(&mut self, stage: &mut Stage, list: &mut DrawList, dt: f32) -> Result<(), RenderError> {
        if !self.developer.is_open() {
            return present_alone(self, stage, list, dt);
        }
        let (screen, size, scale) = stage.canvas();
        self.developer.present(&mut self.session, screen, size, scale, list, dt)
    }
}

/// A recording in the replay player, which stays on its last frame until the viewer leaves.
pub(crate) struct Rerun {
    player: Player,
    now: u64,
    failed: bool,
}

impl Rerun {
    pub(crate) fn new(player: Player) -> Self {
        Self { player, now: 0, failed: false }
    }

    /// Whether what was shown is what was recorded.
    pub(crate) fn verdict(&self) -> Outcome {
        if self.failed { Err(Failure::REPORTED) } else { Ok(()) }
    }
}

impl Show for Rerun {
    fn program(&self) -> Option<&Arc<Program>> {
        Some(self.player.program())
    }

    fn now(&self) -> u64 {
        self.now
    }

    fn send_at(&mut self, _: u64, event: Input) {
        self.player.send(&event);
    }

    fn advance_to(&mut self, time: u64) {
        self.player.pass(time.saturating_sub(self.now));
        self.now = self.now.max(time);
    }

    fn restart(&mut self) {
        self.player.seek(0);
    }

    fn offer(&mut self, _: PathBuf) {}

    fn tend(&mut self, _: bool) {
        self.player.tend();
        if let Some(failure) = self.player.failure().filter(|_| !self.failed) {
            log(format_args!("error: the recording cannot be followed: {failure}"));
            self.failed = true;
        }
    }

    fn take_output(&mut self) -> Output {
        let requests = self
            .player
            .is_dismissed()
            .then_some(Request::new(coinop_sim::RequestId(0), coinop_sim::requests::Quit))
            .into_iter()
            .collect();
        Output { requests, sounds: self.player.take_sounds(), runs: Vec::new() }
    }

    fn presentation(&self) -> Presentation {
        self.player.presentation()
    }

    fn editing(&self) -> bool {
        false
    }

    fn draw(&mut self, list: &mut DrawList, dt: f32) {
        self.player.draw(list, dt);
    }

    fn with_art<T>(&mut self, work: impl FnOnce(&Images, &mut Fonts) -> T) -> T {
        self.player.with_art(work)
    }
}
