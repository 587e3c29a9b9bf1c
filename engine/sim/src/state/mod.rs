//! The native half of a game's state. With the Lua tables, it is all that a snapshot holds. Nothing here calls a
//! script.

mod attribution;
mod awake;
mod clock;
mod controls;
mod journal;
mod mirror;
mod music;
mod number_tweens;
mod outbox;
mod overrides;
mod placements;
mod players;
mod randomness;
mod received;
mod reuse;
mod runs;
mod scene;
mod scene_clock;
mod screen_effects;
mod sequences;
mod settings;
pub mod sound_limits;
mod sounds;
mod spawners;
mod stack;
mod voice;

use std::{rc::Rc, sync::Arc};

use coinop_world::Revision;

use crate::{Program, budget::Budget, pack_status::PackStatus, sandbox::Sandbox, setup::Setup};
pub(crate) use attribution::Attribution;
pub(crate) use clock::GameClock;
pub(crate) use controls::GameControls;
pub(crate) use journal::Journal;
pub use journal::RulesChanged;
pub(crate) use mirror::wrong_number;
pub(crate) use music::MusicOptions;
pub(crate) use number_tweens::{CameraField, NumberTween, Slot};
pub(crate) use outbox::{Outbox, WidgetUse};
pub(crate) use overrides::Overrides;
pub(crate) use placements::{MapPlacements, PlacedObject};
pub(crate) use players::{Players, PlayersState};
pub(crate) use randomness::Randomness;
pub(crate) use received::Received;
pub(crate) use runs::{Replaying, RunState, Runs};
pub(crate) use scene::{Callback, Scene, SceneState};
pub(crate) use screen_effects::{ScreenEffects, ScreenEffectsState, ShaderChoice};
pub(crate) use sequences::{Branch, Cue, Sequence, Step, Task, TweenStep, Waiter};
pub(crate) use settings::{GameSettings, SettingValues};
pub(crate) use sounds::{GameSounds, Loops, SoundState};
pub(crate) use stack::{EntityHandle, SceneStack, scoped};
pub(crate) use voice::{Place, VoiceChange};

pub(crate) struct GameState {
    pub(crate) clock: Rc<GameClock>,
    pub(crate) controls: Rc<GameControls>,
    pub(crate) players: Rc<Players>,
    pub(crate) scenes: Rc<SceneStack>,
    pub(crate) runs: Rc<Runs>,
    pub(crate) randomness: Rc<Randomness>,
    pub(crate) settings: Rc<GameSettings>,
    pub(crate) sounds: Rc<GameSounds>,
    pub(crate) outbox: Rc<Outbox>,
    pub(crate) attribution: Rc<Attribution>,
    pub(crate) screen_effects: Rc<ScreenEffects>,
}

impl GameState {
    pub(crate) fn new(
        program: &Arc<Program>,
        setup: &Setup,
        pack_status: &Rc<PackStatus>,
        budget: &Budget,
        sandbox: &Sandbox,
    ) -> Self {
        let clock = Rc::new(GameClock::new(program));
        let controls = Rc::new(GameControls::new(program));
        let players = Rc::new(Players::new(program));
        let scenes = Rc::new(SceneStack::new(program, Revision(setup.simulation()), budget, sandbox));
        let runs = Rc::new(Runs::new(program, pack_status, sandbox, &clock, &controls, &scenes));
        let randomness = Rc::new(Randomness::new(program, budget, &runs));
        let settings = Rc::new(GameSettings::new(program, budget, &scenes));
        let sounds = Rc::new(GameSounds::new(program, budget, &clock, &scenes, &runs));
        let outbox = Rc::new(Outbox::new(budget, &clock, &runs));
        let attribution = Rc::new(Attribution::new(program, budget, &scenes));
        let screen_effects = Rc::new(ScreenEffects::new(program, pack_status, &scenes));
        Self {
            clock,
            controls,
            players,
            scenes,
            runs,
            randomness,
            settings,
            sounds,
            outbox,
            attribution,
            screen_effects,
        }
    }
}
