//! The music and its clock. The clock counts ticks, so no sound file and no device can change what rules read.
//!
//! There are two clocks. One is of what is heard, which plays on from menus into a run and under the run's own menus.
//! The other knows only what the run has done, which is all that its replay knows, and it is the one that the run
//! reads. Once a run has read the clock of a piece, what is heard of that piece follows the run.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeSet,
    mem,
    rc::Rc,
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{clock::GameClock, runs::Runs, stack::SceneStack};
use crate::{
    PlayingMusic, Program,
    budget::{Budget, Execution, Phase},
    pack_index::PackIndex,
};

/// For so many seconds after a piece was named, a change to it takes its fade. A later one is a resume or a rewind.
const NEW_SECONDS: f64 = 0.5;

#[derive(Default)]
pub(crate) struct MusicOptions {
    pub(crate) at: Option<f64>,
    pub(crate) fade: Option<f32>,
    pub(crate) tempo: Option<f64>,
    pub(crate) repeats: Option<bool>,
    /// What played before comes back when the current scene closes.
    pub(crate) is_temporary: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Playback {
    #[default]
    Stopped,
    Playing,
    Paused,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Track {
    id: Option<String>,
    /// It was playing before the run began. A replay lacks its id, so that must not change what the run's clock does.
    is_inherited: bool,
    playback: Playback,
    /// The clock shows these seconds and these ticks together.
    start: f64,
    ticks: u64,
    /// The ticks since it was named.
    age: u64,
    fade: Option<f32>,
    /// It outlasts the piece, so that a mod which changes the music cannot make the game's `music_beat` fail.
    tempo: Option<f64>,
    repeats: bool,
}

impl Track {
    /// `ahead` is the seconds since the last tick.
    fn time(&self, ahead: f64, program: &Program) -> f64 {
        let ahead = if self.playback == Playback::Playing { ahead } else { 0.0 };
        self.start + program.seconds(self.ticks) + ahead
    }

    fn set_time(&mut self, time: f64, ahead: f64) {
        self.start = if self.playback == Playback::Playing { time - ahead } else { time };
        self.ticks = 0;
    }

    fn choose(&mut self, id: Option<&str>, options: &MusicOptions, ahead: f64) {
        let is_new = self.is_inherited || self.id.as_deref() != id;
        if is_new {
            *self = Self {
                id: id.map(str::to_owned),
                fade: options.fade,
                tempo: self.tempo,
                repeats: true,
                ..Self::default()
            };
        }
        if id.is_some() && (is_new || options.at.is_some()) {
            self.playback = Playback::Playing;
            self.set_time(options.at.unwrap_or(0.0), ahead);
        }
        self.tempo = options.tempo.or(self.tempo);
        self.repeats = options.repeats.unwrap_or(self.repeats);
    }

    fn count_tick(&mut self) {
        self.age += 1;
        if self.playback == Playback::Playing {
            self.ticks += 1;
        }
    }
}

/// What a change of the music lasts no longer than.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
enum Holder {
    Mod(String),
    Scene(u32),
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Channel {
    track: Track,
    /// What played before each holder's change, oldest first.
    replaced: Vec<(Holder, Track)>,
}

impl Channel {
    /// A change without holders is there to stay.
    fn change(&mut self, holders: &[Holder], change: impl Fn(&mut Track)) {
        let before = self.track.clone();
        change(&mut self.track);
        if self.track == before {
            return;
        }
        if holders.is_empty() {
            self.replaced.retain(|(holder, _)| matches!(holder, Holder::Scene(_)));
        }
        for holder in holders {
            if self.replaced.iter().all(|(other, _)| other != holder) {
                self.replaced.push((holder.clone(), before.clone()));
            }
        }
    }

    /// Brings back what played before the holder's change. A later holder's change stays, and inherits that, unless it
    /// was made within the life of a scene that is now closing.
    fn release(&mut self, holder: &Holder) {
        let Some(index) = self.replaced.iter().position(|(other, _)| other == holder) else { return };
        let (_, before) = self.replaced.remove(index);
        if matches!(holder, Holder::Scene(_)) {
            self.replaced.truncate(index);
        }
        match self.replaced.get_mut(index) {
            Some((_, later)) => *later = before,
            None => self.track = Track { age: 0, tempo: before.tempo.or(self.track.tempo), ..before },
        }
    }

    fn count_tick(&mut self) {
        self.track.count_tick();
        for (_, track) in &mut self.replaced {
            track.count_tick();
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct MusicState {
    heard: Channel,
    of_run: Channel,
    /// The pieces whose clock a run's rules have read, or whose tempo they have given.
    followed_by_runs: BTreeSet<String>,
}

impl MusicState {
    fn is_followed(&self, track: &Track) -> bool {
        track.id.as_ref().is_some_and(|id| self.followed_by_runs.contains(id))
    }
}

pub(crate) struct GameMusic {
    program: Arc<Program>,
    execution: Rc<Execution>,
    clock: Rc<GameClock>,
    scenes: Rc<SceneStack>,
    runs: Rc<Runs>,
    state: RefCell<MusicState>,
    /// The pieces whose clock any script has read. A `draw` adds to it, so it is no part of the state.
    in_step: RefCell<BTreeSet<String>>,
    /// The seconds from the last tick to the frame that is being drawn.
    frame_ahead: Cell<f64>,
}

impl GameMusic {
    pub(super) fn new(
        program: &Arc<Program>,
        budget: &Budget,
        clock: &Rc<GameClock>,
        scenes: &Rc<SceneStack>,
        runs: &Rc<Runs>,
    ) -> Self {
        Self {
            program: program.clone(),
            execution: budget.execution.clone(),
            clock: clock.clone(),
            scenes: scenes.clone(),
            runs: runs.clone(),
            state: RefCell::default(),
            in_step: RefCell::default(),
            frame_ahead: Cell::new(0.0),
        }
    }

    /// Here and below, `pack` is the one whose file makes the call.
    pub(crate) fn choose(&self, pack: PackIndex, id: Option<&str>, options: &MusicOptions) {
        self.change(pack, options.is_temporary, |track, ahead| track.choose(id, options, ahead));
        if options.tempo.is_some() {
            self.follow();
        }
    }

    pub(crate) fn seek(&self, pack: PackIndex, time: f64) {
        self.change(pack, false, |track, ahead| {
            if track.playback != Playback::Stopped {
                track.set_time(time, ahead);
            }
        });
    }

    pub(crate) fn set_paused(&self, pack: PackIndex, is_paused: bool) {
        let playback = if is_paused { Playback::Paused } else { Playback::Playing };
        self.change(pack, false, |track, ahead| {
            if track.playback != Playback::Stopped && track.playback != playback {
                let time = track.time(ahead, &self.program);
                track.playback = playback;
                track.set_time(time, ahead);
            }
        });
    }

    /// The seconds on the clock, as the script that is running may see them.
    pub(crate) fn time(&self) -> f64 {
        self.follow();
        self.read(|track, ahead| track.time(ahead, &self.program))
    }

    /// None until a tempo has been given.
    pub(crate) fn beat(&self) -> Option<f64> {
        let time = self.time();
        self.read(|track, _| Some(time * track.tempo? / 60.0))
    }

    /// What should be heard, and the fade of a change to that. `ahead` is the seconds since the last tick.
    pub(super) fn playing(&self, ahead: f64) -> (Option<PlayingMusic>, Option<f32>) {
        let state = self.state.borrow();
        let track = self.heard(&state);
        let Some(id) = &track.id else { return (None, track.fade) };
        if track.playback == Playback::Paused || self.waits_for_run(&state) {
            return (None, Some(0.0));
        }
        let music = PlayingMusic {
            id: id.clone(),
            time: track.time(ahead, &self.program),
            repeats: track.repeats,
            is_in_step: state.is_followed(track) || self.in_step.borrow().contains(id),
        };
        let is_new = self.program.seconds(track.age.saturating_sub(1)) < NEW_SECONDS;
        (Some(music), if is_new { track.fade } else { Some(0.0) })
    }

    pub(crate) fn set_frame_ahead(&self, seconds: f64) {
        self.frame_ahead.set(seconds);
    }

    /// What an event leads to, such as a run's `enter` or `resume`, happens at the start of the tick. The click in a
    /// menu that it came from is in no replay.
    pub(crate) fn end_event(&self) {
        self.clock.end_event();
    }

    pub(super) fn count_tick(&self) {
        let state = &mut *self.state.borrow_mut();
        if self.runs.is_on_top() {
            state.of_run.count_tick();
        }
        if !self.waits_for_run(state) {
            state.heard.count_tick();
        }
        self.catch_up_with_run(state);
    }

    pub(super) fn begin_run(&self) {
        let state = &mut *self.state.borrow_mut();
        let Track { id, fade, repeats, .. } = state.heard.track.clone();
        let track =
            Track { id, fade, repeats, is_inherited: true, playback: Playback::Playing, ..Track::default() };
        state.of_run = Channel { track, replaced: Vec::new() };
        self.catch_up_with_run(state);
    }

    pub(super) fn forget_scene(&self, serial: u32) {
        self.release(&Holder::Scene(serial));
    }

    pub(super) fn withdraw(&self, pack: &str) {
        self.release(&Holder::Mod(pack.to_owned()));
    }

    pub(super) fn mods_involved(&self) -> BTreeSet<String> {
        let state = self.state.borrow();
        let holders = state.heard.replaced.iter().chain(&state.of_run.replaced);
        let id_of_mod = |(holder, _): &(Holder, Track)| match holder {
            Holder::Mod(id) => Some(id.clone()),
            Holder::Scene(_) => None,
        };
        holders.filter_map(id_of_mod).collect()
    }

    pub(super) fn stored(&self) -> MusicState {
        self.state.borrow().clone()
    }

    pub(super) fn restore(&self, state: MusicState) {
        self.state.replace(state);
    }

    pub(super) fn carry_on_from(&self, before: &Self) {
        self.in_step.borrow_mut().clone_from(&before.in_step.borrow());
    }

    /// Whether the script that is running is the unfinished run's.
    fn is_in_run(&self) -> bool {
        self.runs.scene() == Some(self.scenes.current_index())
    }

    /// Whether the piece belongs to a run that is covered.
    fn waits_for_run(&self, state: &MusicState) -> bool {
        let is_covered = self.runs.scene().is_some() && !self.runs.is_on_top();
        is_covered && state.is_followed(&state.of_run.track) && state.heard.track.id == state.of_run.track.id
    }

    fn leads(&self, state: &MusicState) -> bool {
        self.runs.is_on_top() && state.is_followed(&state.of_run.track)
    }

    fn heard<'a>(&self, state: &'a MusicState) -> &'a Track {
        if self.leads(state) { &state.of_run.track } else { &state.heard.track }
    }

    /// So that the music goes on from the same place once the run is over.
    fn catch_up_with_run(&self, state: &mut MusicState) {
        if self.leads(state) {
            let before = mem::take(&mut state.heard.track);
            let of_run = state.of_run.track.clone();
            state.heard.track = Track { is_inherited: false, tempo: of_run.tempo.or(before.tempo), ..of_run };
        }
    }

    /// Notes that the script which is running goes by the clock.
    fn follow(&self) {
        let state = &mut *self.state.borrow_mut();
        if self.execution.phase() == Phase::Rules && self.is_in_run() {
            state.followed_by_runs.extend(state.of_run.track.id.clone());
            self.catch_up_with_run(state);
        }
        self.in_step.borrow_mut().extend(self.heard(state).id.clone());
    }

    /// A `draw` changes no result, so it is given what is heard.
    fn read<T>(&self, read: impl FnOnce(&Track, f64) -> T) -> T {
        let state = self.state.borrow();
        let phase = self.execution.phase();
        let waits = self.waits_for_run(&state);
        if phase == Phase::Painting {
            let tempo_of_run = if self.is_in_run() { state.of_run.track.tempo } else { None };
            let heard = self.heard(&state);
            let track = Track { tempo: heard.tempo.or(tempo_of_run), ..heard.clone() };
            return read(&track, if waits { 0.0 } else { self.frame_ahead.get() });
        }
        // A `screen` runs between events at other moments in a replay.
        let ahead = if phase == Phase::Rules { self.clock.event_offset() } else { 0.0 };
        if self.is_in_run() {
            read(&state.of_run.track, ahead)
        } else {
            read(&state.heard.track, if waits { 0.0 } else { ahead })
        }
    }

    fn change(&self, pack: PackIndex, is_temporary: bool, change: impl Fn(&mut Track, f64)) {
        let caller = self.execution.caller(pack);
        let mut holders = Vec::new();
        if is_temporary {
            holders.push(Holder::Scene(self.scenes.current().serial()));
        }
        if caller.is_mod() {
            holders.push(Holder::Mod(self.program.id(caller).to_owned()));
        }
        let ahead = self.clock.event_offset();
        let state = &mut *self.state.borrow_mut();
        state.heard.change(&holders, |track| change(track, ahead));
        if self.is_in_run() {
            state.of_run.change(&holders, |track| change(track, ahead));
            self.catch_up_with_run(state);
        }
    }

    fn release(&self, holder: &Holder) {
        let state = &mut *self.state.borrow_mut();
        state.heard.release(holder);
        state.of_run.release(holder);
    }
}
