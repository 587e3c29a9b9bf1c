//! Answers the game's requests. The game waits, frozen, for as long as the replay player or a dialog covers it.

use std::{
    rc::Rc,
    sync::Arc,
    time::{Duration, Instant},
};

use coinop_draw::{DrawList, Fonts, Images};
use coinop_sim::{Input, Program, Request, RunLog, requests::*};

use super::{NOT_STARTED, Session};
use crate::{
    Playback, Player, Recording,
    errands::{Choice, Errands},
    timeline::Timeline,
};

/// How long a frame may spend on scrubbing forward.
const SCRUB_SLICE: Duration = Duration::from_millis(20);

impl Session {
    /// Call it once a frame: it collects what other threads have done, and does a share of any seeking.
    pub fn tend(&mut self) {
        self.player.iter_mut().for_each(Player::tend);
        self.approach(Some(Instant::now() + SCRUB_SLICE));
        self.wait_for_errands(Some(Instant::now()));
        self.tend_server(false);
    }

    /// Gives exports until the deadline, or without one all the time that they need.
    pub(crate) fn wait_for_errands(&mut self, deadline: Option<Instant>) {
        self.errands.iter_mut().for_each(|errands| errands.tend(deadline));
        self.follow_up();
    }

    pub(crate) fn finish_seeking(&mut self) {
        self.player.iter_mut().for_each(|player| player.arrive(None));
        self.approach(None);
    }

    /// Closes the player and every dialog, which cancels any export.
    pub(crate) fn uncover(&mut self) {
        self.errands.iter_mut().for_each(Errands::dismiss);
        (self.player, self.waited) = (None, 0);
    }

    pub(crate) fn is_covered(&self) -> bool {
        self.player.is_some() || self.has_dialog()
    }

    pub(super) fn has_dialog(&self) -> bool {
        self.errands.as_ref().is_some_and(Errands::has_dialog)
    }

    pub(super) fn steer_cover(&mut self, event: &Input) {
        if self.has_dialog() {
            self.with_errands(|errands, images, fonts| errands.steer(event, images, fonts));
        } else if let Some(player) = &mut self.player {
            player.send(event);
        }
        self.follow_up();
    }

    /// Takes the timeline's output, and acts on the requests in it.
    pub(super) fn answer(&mut self) {
        let Some(output) = self.timeline.as_mut().map(Timeline::take_output) else { return };
        for request in &output.requests {
            self.grant(request.clone());
        }
        // What comes after a run depends on whether the server is there now.
        self.online.iter_mut().filter(|_| !output.runs.is_empty()).for_each(|online| online.refresh());
        self.output.sounds.extend(output.sounds);
        self.output.requests.extend(output.requests);
        self.output.runs.extend(output.runs);
        self.let_go();
    }

    /// Releases whatever the game holds, if it has been covered.
    pub(super) fn let_go(&mut self) {
        let covered = self.is_covered();
        if let Some(timeline) = self.timeline.as_mut().filter(|_| covered) {
            self.held.release_all().into_iter().for_each(|event| timeline.send(timeline.now(), event));
        }
    }

    /// Does nothing in a Lua test, which has no outside.
    pub(super) fn with_errands<T>(
        &mut self,
        work: impl FnOnce(&mut Errands, &Images, &mut Fonts) -> T,
    ) -> Option<T> {
        let mut errands = self.errands.take()?;
        match &mut self.timeline {
            Some(timeline) => timeline.sim.with_art_mut(|images, _| errands.lend_pictures(images)),
            None => errands.lend_pictures(&mut self.blank_art.get_or_insert_default().0),
        }
        let result = self.with_art(|images, fonts| work(&mut errands, images, fonts));
        self.errands = Some(errands);
        Some(result)
    }

    fn grant(&mut self, request: Request) {
        if let Some(WatchRun { run }) = request.get() {
            return match self.latest_run(run.clone()) {
                Ok((replay, program)) => self.watch(replay, program),
                Err(reason) => self.cannot_watch(reason),
            };
        }
        let run = request.get().map(|ShareRun { run }| self.latest_run(run.clone()));
        let Some(errands) = &mut self.errands else { return };
        if let Some(run) = run {
            errands.share(run);
        } else if let Some(CopyText { text }) = request.get() {
            errands.copy(text.clone());
        } else if let Some(OpenLink { url }) = request.get() {
            errands.offer_link(url.clone());
        } else if request.is::<ImportSave>() {
            errands.choose_save();
        } else if request.is::<ExportSave>() {
            self.export_save();
        } else if request.is::<OpenMods>() {
            self.open_mods();
        } else if let Some(SavePicture { area }) = request.get() {
            let mut list = DrawList::default();
            self.draw_game(&mut list, 0.0);
            self.with_errands(|errands, images, fonts| errands.save_picture(list, *area, images, fonts));
        } else {
            self.ask_server(&request);
        }
    }

    /// The replay of the latest run with the program that it was played under, or else why it would not be that run.
    fn latest_run(&self, log: Arc<RunLog>) -> Result<(Recording, Arc<Program>), String> {
        let timeline = self.timeline.as_ref().ok_or(NOT_STARTED)?;
        let program = timeline.sim.program_of_run()?;
        let mut replay = Recording::of_run(&program, log);
        replay.header.edited = self.speed < 1.0 || timeline.edited().in_run;
        // The prompt and `reloaded` can change a run's state, and leave no trace in its log.
        if replay.header.edited {
            let playback = Playback::new(replay.clone(), program.clone(), Rc::new(|_| {}));
            playback.and_then(Playback::verify).map_err(|_| "the game was changed during the run")?;
        }
        Ok((replay, program))
    }

    /// A run from the server was played without mods, and perhaps under an earlier release's rules.
    fn watch_fetched(&mut self, replay: Recording) {
        let Some(mut program) = self.program().cloned() else { return };
        if !replay.header.differences(&program).is_empty() {
            let loaded = self.packs.without_mods().prepare_as_recorded(&replay.header, &[]);
            program = loaded.program.unwrap_or(program);
        }
        self.watch(replay, program);
    }

    fn cannot_watch(&mut self, reason: String) {
        if let Some(errands) = &mut self.errands {
            errands.cannot_watch(reason);
        }
    }

    fn watch(&mut self, replay: Recording, program: Arc<Program>) {
        match Player::new(replay, program, Rc::new(|_| {})) {
            Ok(mut player) => {
                player.suit(self.presentation());
                self.player = Some(player);
            }
            Err(error) => self.cannot_watch(error.to_string()),
        }
    }

    /// Acts on what the player has chosen.
    fn follow_up(&mut self) {
        if let Some(mut player) = self.player.take_if(|player| player.is_dismissed()) {
            self.output.sounds.extend(player.take_sounds());
        }
        match self.errands.as_mut().and_then(Errands::take_choice) {
            Some(Choice::Import(file)) => self.import_save(&file),
            Some(Choice::Server(address)) => {
                self.online.iter_mut().for_each(|it| it.move_to(address.clone()))
            }
            Some(Choice::Watch(replay)) => self.watch_fetched(*replay),
            None => {}
        }
        self.glance_at_shelf();
        if !self.is_covered() {
            self.waited = 0;
        }
    }
}
