//! The stack of scenes. Scripts only ask for changes, which are made once their handlers have returned.

use coinop_ui::UiState;
use coinop_world::World;
use mlua::{Error, Table, Value};
use serde_json::Value as Json;

use crate::{
    Result,
    costs::Shares,
    data::{Strictness, from_json, to_json},
    game::{Game, Stage},
    limits::{MAX_PASSED_BYTES, MAX_SCENE_CHANGES, MAX_SCENES},
    lua::Hook,
    program::GAME,
    run_log::Logged,
    state::{Received, Scene},
};

/// A change that waits.
pub(crate) struct Asked {
    /// The pack that answers for it.
    pack: usize,
    pub(crate) change: Change,
    /// Of the options or the result that it carries, as JSON.
    bytes: usize,
}

pub(crate) enum Change {
    Push(Opening),
    Pop(Json),
    Switch(Opening),
    Reset(Opening),
    Start {
        opening: Opening,
        options: Json,
        seed: Option<u64>,
    },
    /// `from_inside` is whether the run itself asked, and not a menu over it.
    Finish {
        result: Json,
        from_inside: bool,
    },
    Resume,
}

pub(crate) struct Opening {
    pub(crate) name: String,
    pub(crate) data: Table,
    pub(crate) patron: Option<String>,
}

impl Game {
    /// `pack` is the one whose file asks.
    pub(crate) fn ask_for(&self, pack: usize, change: Change) -> Result<()> {
        let bytes = match &change {
            Change::Pop(json) | Change::Start { options: json, .. } | Change::Finish { result: json, .. } => {
                json.to_string().len()
            }
            _ => 0,
        };
        let asked = Asked { pack: self.caller(pack), change, bytes };
        self.check_room(&asked)?;
        self.changes.borrow_mut().push_back(asked);
        Ok(())
    }

    fn check_room(&self, asked: &Asked) -> Result<()> {
        let waiting = self.changes.borrow();
        let shares_by = |amount: fn(&Asked) -> usize| {
            let mut shares = Shares::default();
            for asked in waiting.iter().chain([asked]) {
                shares.add(asked.pack, amount(asked) as f64);
            }
            shares
        };
        let mut scenes = shares_by(|asked| matches!(asked.change, Change::Push(_)).into());
        for stage in 1..=self.top() {
            scenes
                .add(self.scene_handlers(stage).map_or(GAME, |scene| self.scene_account(stage, &scene)), 1.0);
        }
        let mebibytes = MAX_PASSED_BYTES >> 20;
        let limits = [
            (scenes, MAX_SCENES, format!("at most {MAX_SCENES} scenes can be open; pop or switch instead")),
            (
                shares_by(|_| 1),
                MAX_SCENE_CHANGES,
                format!("at most {MAX_SCENE_CHANGES} changes of scene can wait at once"),
            ),
            (
                shares_by(|asked| asked.bytes),
                MAX_PASSED_BYTES,
                format!("at most {mebibytes} MiB of options and results can wait at once"),
            ),
        ];
        for (shares, limit, message) in limits {
            if shares.total() > limit as f64 {
                return Err(self.blame_largest(&shares, &message));
            }
        }
        if asked.pack > GAME
            && let Some(run) = self.core.borrow_mut().run.as_mut().filter(|run| run.active)
        {
            let logged = run.logged.entry(self.program.id(asked.pack).to_owned()).or_default();
            *logged += asked.bytes;
            if *logged > MAX_PASSED_BYTES {
                return Err(Error::runtime(format!(
                    "a mod can give at most {mebibytes} MiB of results in one run"
                )));
            }
        }
        Ok(())
    }

    /// Ends an input event or a tick: the worlds catch up with what scripts wrote, and the stack changes.
    pub(crate) fn settle(&self) -> Result<()> {
        let mut changes = Shares::default();
        loop {
            self.pull()?;
            self.current.set(self.top());
            let Some(Asked { pack, change, .. }) = self.changes.borrow_mut().pop_front() else {
                return Ok(());
            };
            changes.add(pack, 1.0);
            if changes.total() > MAX_SCENE_CHANGES as f64 {
                let message = format!(
                    "scenes replace each other without end: the limit is {MAX_SCENE_CHANGES} changes at once"
                );
                return Err(self.blame_largest(&changes, &message));
            }
            if self.replay_allows(&change) {
                self.note_first_scene(pack, &change)?;
                let lowest = self.lowest_serial();
                self.on_behalf_of(pack, || self.apply(change))?;
                if lowest.is_some() && self.lowest_serial() != lowest {
                    self.core.borrow_mut().first_scene_closer =
                        (pack > GAME).then(|| self.program.id(pack).to_owned());
                }
            }
        }
    }

    /// That of the scene just above the root.
    fn lowest_serial(&self) -> Option<u32> {
        self.stages.borrow().get(1).map(|stage| stage.scene.serial)
    }

    fn note_first_scene(&self, pack: usize, change: &Change) -> Result<()> {
        let (Change::Push(opening) | Change::Switch(opening) | Change::Reset(opening)) = change else {
            return Ok(());
        };
        if pack <= GAME && self.top() == 0 && self.core.borrow().first_scene.is_none() {
            let data = Value::Table(opening.data.clone());
            let data =
                to_json(&self.lua(), &self.landmarks.borrow(), &data, Strictness::Exact)?.unwrap_or_default();
            self.core.borrow_mut().first_scene = Some((opening.name.clone(), data.to_string()));
        }
        Ok(())
    }

    fn apply(&self, change: Change) -> Result<()> {
        match change {
            Change::Push(opening) => {
                self.cover()?;
                self.open(opening)
            }
            Change::Pop(result) => self.pop_to(self.top().saturating_sub(1), &result),
            Change::Switch(opening) => self.switch(opening),
            Change::Reset(opening) => {
                self.clear_from(1)?;
                self.open(opening)
            }
            Change::Start { opening, options, seed } => self.start_run(opening, &options, seed),
            Change::Finish { result, from_inside } => self.finish_run(&result, from_inside),
            Change::Resume => self.run_stage().map_or(Ok(()), |stage| self.pop_to(stage, &Json::Null)),
        }
    }

    pub(super) fn open(&self, opening: Opening) -> Result<()> {
        let data = opening.data.clone();
        self.add_stage(Some((opening.name, opening.patron)), opening.data)?;
        self.call_scene(self.top(), Hook::Enter, data).map(drop)
    }

    /// Puts a scene on top without entering it. With no name and patron, it is the root.
    pub(super) fn add_stage(&self, identity: Option<(String, Option<String>)>, data: Table) -> Result<()> {
        let mut core = self.core.borrow_mut();
        core.serial += u32::from(identity.is_some());
        let (name, patron) = identity.unzip();
        let scene = Scene {
            serial: core.serial,
            name,
            patron: patron.flatten(),
            ticks: 0,
            world: World::new(self.program.screen()),
            widgets: UiState::default(),
            received: Received { pointer: core.controls.pointer(), ..Received::default() },
            callbacks: Default::default(),
            spawners: Default::default(),
            tweeners: Default::default(),
        };
        self.stages.borrow_mut().push(Stage::new(&self.lua(), scene, data)?);
        self.current.set(self.top());
        Ok(())
    }

    fn switch(&self, opening: Opening) -> Result<()> {
        let top = self.top();
        if self.run_stage() != Some(top) {
            self.clear_from(top.max(1))?;
            return self.open(opening);
        }
        let received = self.stage(top).scene.received.clone();
        self.leave()?;
        self.add_stage(Some((opening.name, None)), opening.data.clone())?;
        self.stage(top).scene.received = received;
        let serial = self.core.borrow().serial;
        self.core.borrow_mut().run.iter_mut().for_each(|run| run.serial = serial);
        self.call_scene(top, Hook::Enter, opening.data).map(drop)
    }

    /// Makes room for a new scene at this place in the stack.
    pub(super) fn clear_from(&self, stage: usize) -> Result<()> {
        if self.top() < stage {
            return self.cover();
        }
        self.leave_above(stage - 1)
    }

    fn pop_to(&self, stage: usize, result: &Json) -> Result<()> {
        if stage == self.top() {
            return Ok(());
        }
        self.leave_above(stage)?;
        let pointer = self.core.borrow().controls.pointer();
        self.resume(result, pointer)
    }

    fn leave_above(&self, stage: usize) -> Result<()> {
        while self.top() > stage {
            let is_run = self.run_stage() == Some(self.top());
            self.leave()?;
            if is_run {
                self.end_run(None);
            }
        }
        Ok(())
    }

    fn leave(&self) -> Result<()> {
        self.call_scene(self.top(), Hook::Leave, ())?;
        if let Some(mut stage) = self.stages.borrow_mut().pop() {
            self.core.borrow_mut().overrides.forget_scene(stage.scene.serial);
            for id in stage.scene.world.ids().to_vec() {
                self.bury(&mut stage, id)?;
            }
        }
        self.current.set(self.top());
        Ok(())
    }

    /// Tells the top scene that another is about to lie over it.
    pub(super) fn cover(&self) -> Result<()> {
        let top = self.top();
        self.blur_widgets()?;
        self.note_if_playing(Logged::Cover);
        self.release_all(0)?;
        self.call_scene(top, Hook::Cover, ()).map(drop)
    }

    pub(super) fn resume(&self, result: &Json, pointer: [f32; 2]) -> Result<()> {
        let top = self.top();
        self.note_if_playing(Logged::Resume { result: result.to_string(), pointer });
        self.stage(top).scene.received.pointer = pointer;
        self.call_scene(top, Hook::Resume, from_json(&self.lua(), result)?).map(drop)
    }

    /// Closes the scenes that can no longer run, because their mod is off or their module has gone.
    pub(crate) fn drop_orphans(&self) -> Result<()> {
        let is_orphan = |stage: &usize| {
            self.scene_handlers(*stage)
                .is_none_or(|scene| self.warden.is_off(self.scene_account(*stage, &scene)))
        };
        (1..=self.top()).find(is_orphan).map_or(Ok(()), |stage| self.pop_to(stage - 1, &Json::Null))
    }
}
