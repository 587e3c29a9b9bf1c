//! Makes the changes of scene, begins and ends runs, and calls the handlers that hear of those.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use mlua::{IntoLuaMulti, Value};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::{
    catch_up::CatchUp,
    changes::{ChangeQueue, SceneChange, SceneOpening},
    delivery::Deliverer,
};
use crate::{
    Delivery, Logged, Program, Result,
    budget::{Accounts, Budget, Faults, Shares},
    data::Strictness,
    entities::{EntityParts, EntityTables},
    interface::{InterfaceParts, Screens, Widgets},
    limits::MAX_SCENE_CHANGES,
    pack_index::PackIndex,
    pack_status::PackStatus,
    sandbox::{HandlerName, Registry, Sandbox, Vm},
    scripts::{Dispatch, Scripts},
    state::{
        GameControls, GameSettings, GameSounds, GameState, Outbox, Players, Randomness, Received, Replaying,
        Runs, Scene, SceneStack,
    },
};

/// What the game goes back to if a mod has closed all its scenes, and then goes itself. The order of the fields is
/// that of a snapshot's bytes.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct FirstScene {
    /// The first scene that the game opened, and its data as JSON.
    opened: Option<(String, String)>,
    /// The mod that closed the lowest scene, if it was a mod that last did so.
    closer: Option<String>,
}

pub(crate) struct Navigation {
    program: Arc<Program>,
    pack_status: Rc<PackStatus>,
    faults: Rc<Faults>,
    accounts: Rc<Accounts>,
    vm: Rc<Vm>,
    registry: Rc<Registry>,
    controls: Rc<GameControls>,
    players: Rc<Players>,
    scenes: Rc<SceneStack>,
    runs: Rc<Runs>,
    randomness: Rc<Randomness>,
    settings: Rc<GameSettings>,
    sounds: Rc<GameSounds>,
    outbox: Rc<Outbox>,
    dispatch: Rc<Dispatch>,
    tables: Rc<EntityTables>,
    screens: Rc<Screens>,
    widgets: Rc<Widgets>,
    changes: Rc<ChangeQueue>,
    deliverer: Rc<Deliverer>,
    catch_up: Rc<CatchUp>,
    first_scene: RefCell<FirstScene>,
}

impl Navigation {
    #[expect(clippy::too_many_arguments, reason = "these are the parts that it works with")]
    pub(super) fn new(
        program: &Arc<Program>,
        pack_status: &Rc<PackStatus>,
        budget: &Budget,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
        entities: &EntityParts,
        interface: &InterfaceParts,
        changes: &Rc<ChangeQueue>,
        deliverer: &Rc<Deliverer>,
        catch_up: &Rc<CatchUp>,
    ) -> Self {
        Self {
            program: program.clone(),
            pack_status: pack_status.clone(),
            faults: budget.faults.clone(),
            accounts: budget.accounts.clone(),
            vm: sandbox.vm.clone(),
            registry: sandbox.registry.clone(),
            controls: state.controls.clone(),
            players: state.players.clone(),
            scenes: state.scenes.clone(),
            runs: state.runs.clone(),
            randomness: state.randomness.clone(),
            settings: state.settings.clone(),
            sounds: state.sounds.clone(),
            outbox: state.outbox.clone(),
            dispatch: scripts.dispatch.clone(),
            tables: entities.tables.clone(),
            screens: interface.screens.clone(),
            widgets: interface.widgets.clone(),
            changes: changes.clone(),
            deliverer: deliverer.clone(),
            catch_up: catch_up.clone(),
            first_scene: RefCell::default(),
        }
    }

    /// Ends an input event or a tick: the worlds catch up with what scripts wrote, and the stack changes.
    pub(crate) fn apply_changes(&self) -> Result<()> {
        self.sounds.music.end_event();
        let mut made = Shares::default();
        loop {
            self.scenes.pull_entities()?;
            self.scenes.make_top_current();
            let Some((pack, change)) = self.changes.take_next() else { return Ok(()) };
            made.add(pack, 1.0);
            if made.total() > MAX_SCENE_CHANGES as f64 {
                let message = format!(
                    "scenes replace each other without end: the limit is {MAX_SCENE_CHANGES} changes at once"
                );
                return Err(self.faults.blame_largest(&made, &message));
            }
            if self.replay_allows(&change) {
                self.note_first_scene(pack, &change)?;
                let lowest = self.lowest_serial();
                self.accounts.on_behalf_of(pack, || self.apply(change))?;
                if lowest.is_some() && self.lowest_serial() != lowest {
                    self.first_scene.borrow_mut().closer =
                        pack.is_mod().then(|| self.program.id(pack).to_owned());
                }
            }
        }
    }

    pub(super) fn open_root(&self) -> Result<()> {
        self.scenes.push(None, None, self.vm.new_table()?, self.newly_received())
    }

    pub(super) fn start_run(
        &self,
        SceneOpening { name, data, .. }: SceneOpening,
        options: &Json,
        seed: Option<u64>,
    ) -> Result<()> {
        self.clear_from(self.runs.latest_scene().unwrap_or(self.scenes.top_index() + 1))?;
        self.scenes.push(Some(name.clone()), None, data.clone(), self.newly_received())?;
        let options = if options.is_null() { &json!({}) } else { options };
        let seed = seed.unwrap_or_else(|| self.randomness.pick_run_seed());
        self.runs.begin(&name, options, seed);
        self.sounds.begin_run();
        self.call_top(HandlerName::Enter, data)?;
        self.dispatch.announce("base:run_started", &json!({"scene": name, "options": options, "seed": seed}))
    }

    /// Tells the top scene that another is about to lie over it.
    pub(super) fn cover(&self) -> Result<()> {
        self.widgets.blur()?;
        self.runs.note_if_on_top(Logged::Cover);
        self.players.rumbles_mut().stop_older();
        self.deliverer.release_all(0)?;
        self.call_top(HandlerName::Cover, ())
    }

    /// Tells the top scene what it has missed, and then that what lay over it has gone.
    pub(super) fn resume(&self, result: &Json, pointer: [f32; 2], missed: &[Delivery]) -> Result<()> {
        self.runs.note_if_on_top(Logged::Resume {
            result: result.to_string(),
            pointer,
            missed: missed.to_vec(),
        });
        self.deliverer.deliver_missed(missed)?;
        self.scenes.get_mut(self.scenes.top_index()).received_mut().set_pointer(pointer);
        self.call_top(HandlerName::Resume, self.vm.to_lua(result)?)
    }

    /// Closes the scenes that can no longer run, because their mod is off or their module has gone.
    pub(super) fn close_unrunnable(&self) -> Result<()> {
        let is_unrunnable = |scene: &usize| {
            self.scenes.handlers(*scene).is_none() || self.pack_status.is_off(self.scenes.owner(*scene))
        };
        match (1..=self.scenes.top_index()).find(is_unrunnable) {
            Some(scene) => self.pop_to(scene - 1, &Json::Null),
            None => Ok(()),
        }
    }

    /// A mod that closed the game's own scenes must not leave the player with an empty screen.
    pub(super) fn reopen_first_scene(&self) -> Result<()> {
        let FirstScene { opened: Some((name, data)), closer: Some(closer) } = self.stored() else {
            return Ok(());
        };
        if self.scenes.top_index() > 0
            || !self.pack_status.is_gone(&closer)
            || self.registry.scene(&name).is_none()
        {
            return Ok(());
        }
        let data = match self.vm.to_lua(&serde_json::from_str(&data).unwrap_or_default())? {
            Value::Table(data) => data,
            _ => self.vm.new_table()?,
        };
        self.open(SceneOpening { name, data, opener: None })
    }

    pub(crate) fn stored(&self) -> FirstScene {
        self.first_scene.borrow().clone()
    }

    pub(crate) fn restore(&self, first_scene: FirstScene) {
        self.first_scene.replace(first_scene);
    }

    fn replay_allows(&self, change: &SceneChange) -> bool {
        match (self.runs.replaying(), change) {
            (Replaying::No, _) | (_, SceneChange::Finish { .. }) => true,
            (_, SceneChange::Push(_)) => {
                self.runs.set_replaying(Replaying::Covered);
                false
            }
            (Replaying::Playing, SceneChange::Switch(_)) => self.runs.scene().is_some(),
            // The log ends where these gave the run up.
            _ => false,
        }
    }

    /// That of the scene just above the root.
    fn lowest_serial(&self) -> Option<u32> {
        self.scenes.all().get(1).map(Scene::serial)
    }

    fn note_first_scene(&self, pack: PackIndex, change: &SceneChange) -> Result<()> {
        let (SceneChange::Push(opening) | SceneChange::Switch(opening) | SceneChange::Reset(opening)) =
            change
        else {
            return Ok(());
        };
        if !pack.is_mod() && self.scenes.top_index() == 0 && self.first_scene.borrow().opened.is_none() {
            let data =
                self.vm.to_json(&Value::Table(opening.data.clone()), Strictness::Exact)?.unwrap_or_default();
            self.first_scene.borrow_mut().opened = Some((opening.name.clone(), data.to_string()));
        }
        Ok(())
    }

    fn apply(&self, change: SceneChange) -> Result<()> {
        match change {
            SceneChange::Push(opening) => {
                self.cover()?;
                self.open(opening)
            }
            SceneChange::Pop(result) => self.pop_to(self.scenes.top_index().saturating_sub(1), &result),
            SceneChange::Switch(opening) => self.switch(opening),
            SceneChange::Reset(opening) => {
                self.clear_from(1)?;
                self.open(opening)
            }
            SceneChange::Start { opening, options, seed } => self.start_run(opening, &options, seed),
            SceneChange::Finish { result, from_inside } => self.finish_run(&result, from_inside),
            SceneChange::Resume => self.runs.scene().map_or(Ok(()), |scene| self.pop_to(scene, &Json::Null)),
        }
    }

    fn open(&self, SceneOpening { name, data, opener }: SceneOpening) -> Result<()> {
        self.scenes.push(Some(name), opener, data.clone(), self.newly_received())?;
        self.call_top(HandlerName::Enter, data)
    }

    /// A run goes on in the new scene, with all that is held.
    fn switch(&self, opening: SceneOpening) -> Result<()> {
        if !self.runs.is_on_top() {
            self.clear_from(self.scenes.top_index().max(1))?;
            return self.open(opening);
        }
        let received = self.scenes.top().received().clone();
        self.leave()?;
        self.scenes.push(Some(opening.name), None, opening.data.clone(), received)?;
        self.runs.move_to_newest_scene();
        self.call_top(HandlerName::Enter, opening.data)
    }

    /// A result that a menu gave the run is announced, but is no part of its log: a replay could not reach it.
    fn finish_run(&self, result: &Json, from_inside: bool) -> Result<()> {
        if self.runs.scene().is_none() {
            return Ok(());
        }
        let time = self.runs.main_time();
        self.outbox.end_run(from_inside.then(|| result.to_string()));
        self.dispatch.announce("base:run_finished", &json!({"result": result, "time": time}))
    }

    /// Makes room for a new scene at this place in the stack.
    fn clear_from(&self, scene: usize) -> Result<()> {
        if self.scenes.top_index() < scene { self.cover() } else { self.leave_above(scene - 1) }
    }

    fn pop_to(&self, scene: usize, result: &Json) -> Result<()> {
        if scene == self.scenes.top_index() {
            return Ok(());
        }
        self.leave_above(scene)?;
        self.resume(result, self.controls.pointer(), &self.catch_up.missed_while_covered())
    }

    fn leave_above(&self, scene: usize) -> Result<()> {
        while self.scenes.top_index() > scene {
            let is_run = self.runs.is_on_top();
            self.leave()?;
            if is_run {
                self.outbox.end_run(None);
            }
        }
        Ok(())
    }

    fn leave(&self) -> Result<()> {
        self.call_top(HandlerName::Leave, ())?;
        let Some(mut scene) = self.scenes.pop() else { return Ok(()) };
        self.settings.forget_scene(scene.serial());
        self.sounds.forget_scene(scene.serial());
        self.screens.forget_scene(scene.serial());
        for id in scene.world().ids().to_vec() {
            self.tables.detach(&mut scene, id)?;
        }
        Ok(())
    }

    /// What a new scene starts with: it knows where the pointer is and who is in, and nothing is held.
    fn newly_received(&self) -> Received {
        Received::new(self.controls.pointer(), &self.players.statuses())
    }

    fn call_top(&self, handler_name: HandlerName, arguments: impl IntoLuaMulti) -> Result<()> {
        self.dispatch.call_scene(self.scenes.top_index(), handler_name, arguments)
    }
}
