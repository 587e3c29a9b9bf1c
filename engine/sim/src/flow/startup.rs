//! Starting packs: at a launch, for a replay, and when a restore or a reload brings in new ones.

use std::{rc::Rc, sync::Arc};

use mlua::Error;

use super::{
    changes::{ChangeQueue, SceneChange, SceneOpening},
    navigation::Navigation,
    router::finite_or_zero,
    withdrawal::Withdrawal,
};
use crate::{
    Program, Result, RunLog, Save, Start,
    budget::{Budget, Faults},
    entities::{EntityParts, MapObjects},
    pack_index::{GAME, PackIndex},
    pack_status::{PackStatus, StatusSets},
    random::RandomStreams,
    sandbox::{HandlerName, Registry, Sandbox, Vm},
    saves::SaveSections,
    scripts::{Calls, Dispatch, Scripts},
    state::{GameControls, GameState, Players, Randomness, Replaying, Runs, ScreenEffects},
};

pub(crate) struct Startup {
    program: Arc<Program>,
    pack_status: Rc<PackStatus>,
    faults: Rc<Faults>,
    vm: Rc<Vm>,
    registry: Rc<Registry>,
    controls: Rc<GameControls>,
    players: Rc<Players>,
    runs: Rc<Runs>,
    randomness: Rc<Randomness>,
    screen_effects: Rc<ScreenEffects>,
    calls: Rc<Calls>,
    dispatch: Rc<Dispatch>,
    saves: Rc<SaveSections>,
    changes: Rc<ChangeQueue>,
    navigation: Rc<Navigation>,
    withdrawal: Rc<Withdrawal>,
    maps: Rc<MapObjects>,
}

impl Startup {
    #[expect(clippy::too_many_arguments, reason = "these are the parts that it works with")]
    pub(super) fn new(
        program: &Arc<Program>,
        pack_status: &Rc<PackStatus>,
        budget: &Budget,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
        entities: &EntityParts,
        saves: &Rc<SaveSections>,
        changes: &Rc<ChangeQueue>,
        navigation: &Rc<Navigation>,
        withdrawal: &Rc<Withdrawal>,
    ) -> Self {
        Self {
            program: program.clone(),
            pack_status: pack_status.clone(),
            faults: budget.faults.clone(),
            vm: sandbox.vm.clone(),
            registry: sandbox.registry.clone(),
            controls: state.controls.clone(),
            players: state.players.clone(),
            runs: state.runs.clone(),
            randomness: state.randomness.clone(),
            screen_effects: state.screen_effects.clone(),
            calls: scripts.calls.clone(),
            dispatch: scripts.dispatch.clone(),
            saves: saves.clone(),
            changes: changes.clone(),
            navigation: navigation.clone(),
            withdrawal: withdrawal.clone(),
            maps: entities.maps.clone(),
        }
    }

    pub(crate) fn launch(&self, start: &Start) -> Result<()> {
        self.randomness.set_streams(RandomStreams::new(start.seed));
        self.saves.set_versions(start.versions.clone().into());
        self.navigation.open_root()?;
        self.start_new_packs(&start.save)?;
        if let Some(point) = &start.point {
            self.jump_to(point, start.seed)?;
        }
        self.navigation.apply_changes()
    }

    /// Goes straight to the start of a logged run, without the menus that were round it.
    pub(crate) fn begin_replay(&self, log: &RunLog) -> Result<()> {
        self.controls.get_mut().set_pointer(log.pointer.map(finite_or_zero));
        self.navigation.open_root()?;
        self.start_new_packs(&Save::new())?;
        self.changes.clear();
        self.players.set_statuses(&log.players);
        if self.registry.scene(&log.scene).is_none() {
            return Err(Error::runtime(format!(
                "the run was in the scene `{}`, which is not loaded",
                log.scene
            )));
        }
        self.runs.set_replaying(Replaying::Playing);
        let opening = SceneOpening { name: log.scene.clone(), data: self.vm.new_table()?, opener: None };
        self.navigation.start_run(opening, &log.options(), Some(log.seed))?;
        self.navigation.apply_changes()
    }

    pub(crate) fn after_restore(&self, save: &Save) -> Result<()> {
        self.start_new_packs(save)?;
        self.maps.follow_all()?;
        self.navigation.apply_changes()
    }

    /// `before` is the status of the packs in the game that this one replaces, and `off` the mods that are to be off
    /// now.
    pub(crate) fn after_reload(&self, before: &StatusSets, off: &[String], save: &Save) -> Result<()> {
        self.pack_status.set_off(off);
        let were_running = before.started.difference(&before.off);
        let gone: Vec<String> = were_running.filter(|id| self.pack_status.is_gone(id)).cloned().collect();
        self.withdrawal.withdraw_mods(&gone)?;
        self.start_new_packs(save)?;
        self.maps.follow_all()?;
        self.dispatch.call_mains(HandlerName::Reloaded, |_| Ok(()))?;
        self.navigation.apply_changes()
    }

    /// Gives each pack that has not started yet its section of the save, and calls its `start`.
    fn start_new_packs(&self, save: &Save) -> Result<()> {
        let mut new: Vec<PackIndex> = self.pack_status.packs_on().collect();
        new.retain(|pack| self.pack_status.note_started(*pack));
        self.saves.load(save, &new)?;
        for main in self.registry.mains() {
            let is_due = self.pack_status.take_returned(main.pack) || new.contains(&main.pack);
            if is_due && let Some(start) = main.get(HandlerName::Start) {
                self.screen_effects
                    .while_starting(|| self.calls.call_in(self.runs.main_scene(), main.pack, start, ()))?;
            }
        }
        Ok(())
    }

    fn jump_to(&self, point: &str, seed: u64) -> Result<()> {
        let id = self.program.resolve("starts", GAME, point);
        let id = id.map_err(|error| self.faults.fail_at(GAME, GAME, "pack.yaml", 1, &error.to_string()))?;
        let def = self.program.content().engine_view("base:starts", &id).cloned().unwrap_or_default();
        let name = def["scene"].as_str().unwrap_or_default().replace('/', ".");
        let opening = SceneOpening { name, data: self.vm.new_table()?, opener: None };
        self.changes
            .ask(GAME, SceneChange::Start { opening, options: def["options"].clone(), seed: Some(seed) })
    }
}
