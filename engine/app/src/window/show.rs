//! The two things that a window can show: a game being played, and a recording of one.

use std::sync::Arc;

use coinop_draw::{DrawList, Fonts, Images};
use coinop_host::{Options, Packs, Playback, PlaybackError, Recording, Session};
use coinop_sim::{Event, Output, Program, Request, Wishes};

use super::reloader::Reloader;
use crate::commands::{Failure, Outcome, log, log_problems, printer};

/// Times are microseconds of simulation time.
pub(crate) trait Show {
    fn program(&self) -> Option<&Arc<Program>>;
    fn now(&self) -> u64;
    fn send_at(&mut self, time: u64, event: Event);
    fn advance_to(&mut self, time: u64);
    fn restart(&mut self);
    /// Called once a frame, and now and then while the window is hidden and no tick runs.
    fn tend(&mut self, hidden: bool);
    fn take_output(&mut self) -> Output;
    fn wishes(&self) -> Wishes;
    fn editing(&self) -> bool;
    fn draw(&mut self, list: &mut DrawList, dt: f32);
    fn with_art<T>(&mut self, work: impl FnOnce(&Images, &mut Fonts) -> T) -> T;
}

/// A game that follows its files.
pub(crate) struct Live {
    pub(crate) session: Session,
    reloader: Reloader,
}

impl Live {
    pub(crate) fn start(packs: Packs, options: Options) -> Outcome<Self> {
        // Watching starts first, so that no change falls between the two.
        let mut reloader = Reloader::start(packs.clone())?;
        let session = Session::new(packs, options, printer());
        reloader.already_has(&session);
        Ok(Self { session, reloader })
    }
}

impl Show for Live {
    fn program(&self) -> Option<&Arc<Program>> {
        self.session.program()
    }

    fn now(&self) -> u64 {
        self.session.now()
    }

    fn send_at(&mut self, time: u64, event: Event) {
        self.session.send_at(time, event);
    }

    fn advance_to(&mut self, time: u64) {
        self.session.advance_to(time);
    }

    fn restart(&mut self) {
        self.session.restart();
        self.reloader.already_has(&self.session);
    }

    fn tend(&mut self, hidden: bool) {
        self.reloader.update(&mut self.session);
        if hidden {
            self.session.save_soon();
        }
        log_problems(&self.session.take_new_problems());
    }

    fn take_output(&mut self) -> Output {
        self.session.take_output()
    }

    fn wishes(&self) -> Wishes {
        self.session.wishes()
    }

    fn editing(&self) -> bool {
        self.session.editing()
    }

    fn draw(&mut self, list: &mut DrawList, dt: f32) {
        self.session.draw(list, dt);
    }

    fn with_art<T>(&mut self, work: impl FnOnce(&Images, &mut Fonts) -> T) -> T {
        self.session.with_art(work)
    }
}

/// A recording, which stays on its last frame until Escape is pressed.
pub(crate) struct Rerun {
    recording: Recording,
    playback: Playback,
    failed: bool,
    dismissed: bool,
}

impl Rerun {
    pub(crate) fn start(recording: Recording, program: Arc<Program>) -> Outcome<Self> {
        let playback = Playback::new(recording.clone(), program, printer())?;
        Ok(Self { recording, playback, failed: false, dismissed: false })
    }

    /// Whether what was shown is what was recorded.
    pub(crate) fn verdict(&self) -> Outcome {
        if self.failed { Err(Failure::REPORTED) } else { Ok(()) }
    }

    fn note(&mut self, result: Result<(), PlaybackError>) {
        if let Some(error) = result.err().filter(|_| !self.failed) {
            log(format_args!("error: the recording cannot be followed: {error}"));
            self.failed = true;
        }
    }
}

impl Show for Rerun {
    fn program(&self) -> Option<&Arc<Program>> {
        Some(self.playback.program())
    }

    fn now(&self) -> u64 {
        self.playback.now()
    }

    fn send_at(&mut self, _: u64, event: Event) {
        self.dismissed |= matches!(event, Event::Press { button, .. } if button == "escape");
    }

    fn advance_to(&mut self, time: u64) {
        let result = self.playback.advance_to(time);
        self.note(result);
    }

    fn restart(&mut self) {
        let result = Playback::new(self.recording.clone(), self.playback.program().clone(), printer());
        let result = result.map(|playback| self.playback = playback);
        self.note(result);
    }

    fn tend(&mut self, _: bool) {}

    fn take_output(&mut self) -> Output {
        let requests = self.dismissed.then_some(Request::Quit).into_iter().collect();
        Output { requests, ..self.playback.take_output() }
    }

    /// The window is the viewer's, whatever the player made of theirs.
    fn wishes(&self) -> Wishes {
        let (recorded, usual) = (self.playback.wishes(), Wishes::default());
        let music = recorded.music.filter(|_| !self.playback.is_finished());
        Wishes { music, fullscreen: usual.fullscreen, cursor: usual.cursor, ..recorded }
    }

    fn editing(&self) -> bool {
        false
    }

    fn draw(&mut self, list: &mut DrawList, dt: f32) {
        let result = self.playback.draw(list, dt);
        self.note(result);
    }

    fn with_art<T>(&mut self, work: impl FnOnce(&Images, &mut Fonts) -> T) -> T {
        self.playback.with_art(work)
    }
}
