//! The stack of scenes. Scripts only ask for changes, which are made once their handlers have returned.

use coinop_ui::UiState;
use coinop_world::World;
use mlua::{Error, Table};
use serde_json::Value as Json;

use crate::{
    Result,
    data::from_json,
    game::{Game, Stage},
    lua::Hook,
    run_log::Happened,
    state::{Received, Scene},
};

const MOST_SCENES: usize = 64;
/// Within one input event or tick.
const MOST_CHANGES: usize = 200;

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
    pub(crate) fn ask_for(&self, change: Change) -> Result<(), String> {
        let mut changes = self.changes.borrow_mut();
        let pushes =
            changes.iter().chain([&change]).filter(|change| matches!(change, Change::Push(_))).count();
        if self.top() + pushes > MOST_SCENES {
            return Err(format!("at most {MOST_SCENES} scenes can be open; pop or switch instead"));
        }
        if changes.len() >= MOST_CHANGES {
            return Err(format!("at most {MOST_CHANGES} changes of scene can wait at once"));
        }
        changes.push_back(change);
        Ok(())
    }

    /// Ends an input event or a tick: the worlds catch up with what scripts wrote, and the stack changes.
    pub(crate) fn settle(&self) -> Result<()> {
        for _ in 0..MOST_CHANGES {
            self.pull()?;
            self.current.set(self.top());
            let Some(change) = self.changes.borrow_mut().pop_front() else { return Ok(()) };
            if self.replay_allows(&change) {
                self.apply(change)?;
            }
        }
        Err(self.blame_scene(self.top(), "scenes replace each other without end"))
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

    fn open(&self, opening: Opening) -> Result<()> {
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
            received: Received { pointer: core.pointer, ..Received::default() },
            callbacks: Default::default(),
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
        let pointer = self.core.borrow().pointer;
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
        self.note_if_playing(Happened::Cover);
        self.release_all(0)?;
        self.call_scene(top, Hook::Cover, ()).map(drop)
    }

    pub(super) fn resume(&self, result: &Json, pointer: [f32; 2]) -> Result<()> {
        let top = self.top();
        self.note_if_playing(Happened::Resume { result: result.to_string(), pointer });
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

    /// A fault in what a scene did, which no line of it raised.
    pub(crate) fn blame_scene(&self, stage: usize, message: &str) -> Error {
        match self.scene_handlers(stage) {
            Some(scene) => self.blame(self.scene_account(stage, &scene), &scene, "function", message),
            None => Error::runtime(message),
        }
    }
}
