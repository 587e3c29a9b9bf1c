//! The sounds that have handles. Scripts can read nothing of them but the handles, so only those are in the hash.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet, VecDeque},
    rc::Rc,
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{
    clock::GameClock,
    music::{GameMusic, MusicState},
    runs::Runs,
    sound_limits::{MAX_HEARD_LOOPS, MAX_LOOPS, MAX_REMEMBERED_SOUNDS, REMEMBERED_SECONDS},
    stack::SceneStack,
    voice::{Voice, VoiceChange},
};
use crate::{
    ChangedSound, Mix, PlayingLoop, Program, Sound, Soundscape,
    budget::{Budget, Execution},
    pack_index::PackIndex,
};

/// A handle is a count of 32 bits under so many that tell packs and runs apart. Lua's numbers are exact up to 53.
const SERIES_BITS: u32 = 21;

/// How many handles each pack's files have been given.
#[derive(Clone, Default, Serialize, Deserialize)]
struct HandleCounts {
    outside_runs: BTreeMap<String, u32>,
    /// A run counts for itself, so that its replay is given the same handles.
    in_run: BTreeMap<String, u32>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SoundState {
    counts: HandleCounts,
    music: MusicState,
}

#[derive(Clone)]
struct Loop {
    id: String,
    /// The seconds of the sound that have been played.
    time: f64,
    voice: Voice,
}

/// By the pack that answers for them, oldest first.
#[derive(Clone, Default)]
pub(crate) struct Loops(BTreeMap<String, VecDeque<Loop>>);

pub(crate) struct GameSounds {
    pub(crate) music: GameMusic,
    program: Arc<Program>,
    execution: Rc<Execution>,
    scenes: Rc<SceneStack>,
    runs: Rc<Runs>,
    counts: RefCell<HandleCounts>,
    loops: RefCell<Loops>,
    /// The sounds that play once, by pack and oldest first. A rewind does not play them again, so no snapshot has them.
    recent: RefCell<BTreeMap<String, VecDeque<Voice>>>,
}

impl GameSounds {
    pub(super) fn new(
        program: &Arc<Program>,
        budget: &Budget,
        clock: &Rc<GameClock>,
        scenes: &Rc<SceneStack>,
        runs: &Rc<Runs>,
    ) -> Self {
        Self {
            music: GameMusic::new(program, budget, clock, scenes, runs),
            program: program.clone(),
            execution: budget.execution.clone(),
            scenes: scenes.clone(),
            runs: runs.clone(),
            counts: RefCell::default(),
            loops: RefCell::default(),
            recent: RefCell::default(),
        }
    }

    /// Gives the sound for the outbox. Here and below, `pack` is the one whose file makes the call.
    pub(crate) fn play_once(&self, pack: PackIndex, id: String, options: VoiceChange) -> Sound {
        let voice = self.new_voice(pack, options);
        let Mix { volume, pitch, pan } = voice.mix(0.0, &self.scenes, &self.program);
        let owner = self.execution.caller(pack);
        let sound = Sound {
            id,
            volume: volume as f32,
            pitch: pitch as f32,
            pan: pan as f32,
            handle: Some(voice.handle),
            is_from_mod: owner.is_mod(),
        };
        let mut recent = self.recent.borrow_mut();
        add_within(
            recent.entry(self.program.id(owner).to_owned()).or_default(),
            voice,
            MAX_REMEMBERED_SOUNDS,
        );
        sound
    }

    /// Gives its handle.
    pub(crate) fn start_loop(&self, pack: PackIndex, id: String, options: VoiceChange) -> u64 {
        let voice = self.new_voice(pack, options);
        let handle = voice.handle;
        let owner = self.program.id(self.execution.caller(pack)).to_owned();
        add_within(
            self.loops.borrow_mut().0.entry(owner).or_default(),
            Loop { id, time: 0.0, voice },
            MAX_LOOPS,
        );
        handle
    }

    pub(crate) fn change(&self, pack: PackIndex, handle: u64, change: VoiceChange) {
        self.with_voice(pack, handle, |voice| voice.change(change));
    }

    pub(crate) fn stop(&self, pack: PackIndex, handle: u64, fade: f64) {
        self.with_voice(pack, handle, |voice| voice.stop(fade));
        // Otherwise loops that were stopped in this tick could push out one that plays.
        self.retain_loops(|voice| !voice.is_over());
    }

    /// Call it at the start of each tick, once the clock has moved on.
    pub(crate) fn count_tick(&self) {
        self.music.count_tick();
        let dt = self.program.seconds(1);
        let top = self.scenes.top().serial();
        for playing in self.loops.borrow_mut().0.values_mut().flatten() {
            if playing.voice.scene == top {
                playing.time += dt * playing.voice.pitch();
                playing.voice.pass_time(dt, &self.scenes, &self.program);
            }
        }
        self.retain_loops(|voice| !self.has_ended(voice));
        for voices in self.recent.borrow_mut().values_mut() {
            for voice in voices.iter_mut() {
                voice.pass_time(dt, &self.scenes, &self.program);
            }
            while voices.front().is_some_and(|voice| voice.age() > REMEMBERED_SECONDS) {
                voices.pop_front();
            }
        }
    }

    /// Call it once the run has begun, before its scene is entered.
    pub(crate) fn begin_run(&self) {
        self.counts.borrow_mut().in_run.clear();
        self.music.begin_run();
    }

    pub(crate) fn forget_scene(&self, serial: u32) {
        self.retain_loops(|voice| voice.scene != serial);
        self.music.forget_scene(serial);
    }

    /// `ahead` is the seconds since the last tick.
    pub(crate) fn soundscape(&self, ahead: f64) -> Soundscape {
        let (music, music_fade) = self.music.playing(ahead);
        let recent = self.recent.borrow();
        let changed =
            recent.values().flatten().filter(|voice| voice.is_changed()).map(|voice| ChangedSound {
                handle: voice.handle,
                mix: (!voice.is_over()).then(|| voice.mix(ahead, &self.scenes, &self.program)),
                is_in_range: voice.is_in_range(&self.scenes, &self.program),
            });
        let loops =
            [false, true].into_iter().flat_map(|of_mods| self.loudest_loops(of_mods, ahead)).collect();
        Soundscape { music, music_fade, loops, changed: changed.collect(), speed: 1.0 }
    }

    /// The mods that have changed the music, or have ever started a loop.
    pub(crate) fn mods_involved(&self) -> BTreeSet<String> {
        let mut mods = self.music.mods_involved();
        mods.extend(self.loops.borrow().0.keys().filter(|id| self.is_mod(id)).cloned());
        mods
    }

    pub(crate) fn withdraw(&self, pack: &str) {
        self.loops.borrow_mut().0.remove(pack);
        self.music.withdraw(pack);
        for voice in self.recent.borrow_mut().get_mut(pack).into_iter().flatten() {
            voice.stop(0.0);
        }
    }

    pub(crate) fn stored(&self) -> SoundState {
        SoundState { counts: self.counts.borrow().clone(), music: self.music.stored() }
    }

    pub(crate) fn loops(&self) -> Loops {
        self.loops.borrow().clone()
    }

    pub(crate) fn restore(&self, state: SoundState, loops: Loops) {
        self.counts.replace(state.counts);
        self.music.restore(state.music);
        self.loops.replace(loops);
        self.recent.take();
    }

    /// Takes on what no snapshot has, from the game that this one replaces at a reload.
    pub(crate) fn carry_on_from(&self, before: &Self) {
        self.recent.borrow_mut().clone_from(&before.recent.borrow());
        self.music.carry_on_from(&before.music);
    }

    fn new_voice(&self, pack: PackIndex, options: VoiceChange) -> Voice {
        let id = self.program.id(pack);
        let counts = &mut *self.counts.borrow_mut();
        // The seed keeps a handle that was left from one run from naming a sound of the next.
        let (counts, seed) = if self.runs.scene() == Some(self.scenes.current_index()) {
            (&mut counts.in_run, self.runs.seed().unwrap_or_default())
        } else {
            (&mut counts.outside_runs, u64::MAX)
        };
        let count = counts.entry(id.to_owned()).or_default();
        *count = count.wrapping_add(1);
        let series = xxh3_64_with_seed(id.as_bytes(), seed) >> (u64::BITS - SERIES_BITS);
        Voice::new(series << u32::BITS | u64::from(*count), self.scenes.current().serial(), options)
    }

    /// A mod's file reaches only that mod's sounds. Of two with one handle, the later is meant.
    fn with_voice(&self, pack: PackIndex, handle: u64, work: impl FnOnce(&mut Voice)) {
        let reaches = |owner: &str| !pack.is_mod() || owner == self.program.id(pack);
        let mut loops = self.loops.borrow_mut();
        let mut recent = self.recent.borrow_mut();
        let looping = loops
            .0
            .iter_mut()
            .filter(|(owner, _)| reaches(owner))
            .flat_map(|(_, loops)| loops.iter_mut().rev());
        let others = recent
            .iter_mut()
            .filter(|(owner, _)| reaches(owner))
            .flat_map(|(_, voices)| voices.iter_mut().rev());
        let mut voices = looping.map(|playing| &mut playing.voice).chain(others);
        if let Some(voice) = voices.find(|voice| voice.handle == handle) {
            work(voice);
        }
    }

    fn retain_loops(&self, keeps: impl Fn(&Voice) -> bool) {
        for loops in self.loops.borrow_mut().0.values_mut() {
            loops.retain(|playing| keeps(&playing.voice));
        }
    }

    fn has_ended(&self, voice: &Voice) -> bool {
        voice.is_over() || voice.has_lost_its_entity(&self.scenes)
    }

    /// A pack that is no longer loaded was a mod.
    fn is_mod(&self, id: &str) -> bool {
        self.program.index(id).is_none_or(PackIndex::is_mod)
    }

    fn loudest_loops(&self, of_mods: bool, ahead: f64) -> Vec<PlayingLoop> {
        let top = self.scenes.top().serial();
        let mut heard = Vec::new();
        let loops = self.loops.borrow();
        let of_packs = loops.0.iter().filter(|(owner, _)| self.is_mod(owner) == of_mods);
        for Loop { id, time, voice } in of_packs.flat_map(|(_, loops)| loops) {
            if voice.scene == top && !self.has_ended(voice) && voice.is_in_range(&self.scenes, &self.program)
            {
                let mix = voice.mix(ahead, &self.scenes, &self.program);
                heard.push(PlayingLoop {
                    handle: voice.handle,
                    id: id.clone(),
                    time: time + ahead * voice.pitch(),
                    mix,
                });
            }
        }
        if heard.len() > MAX_HEARD_LOOPS {
            heard.sort_by(|one, other| other.mix.volume.total_cmp(&one.mix.volume));
            heard.truncate(MAX_HEARD_LOOPS);
        }
        heard
    }
}

/// The oldest gives way.
fn add_within<T>(list: &mut VecDeque<T>, item: T, limit: usize) {
    if list.len() >= limit {
        list.pop_front();
    }
    list.push_back(item);
}
