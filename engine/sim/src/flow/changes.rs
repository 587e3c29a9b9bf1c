//! The changes of scene that scripts have asked for. They wait until the handlers have returned.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use mlua::{Error, Table};
use serde_json::Value as Json;

use crate::{
    Result,
    budget::{Budget, Execution, Faults, Shares},
    limits::{MAX_PASSED_BYTES, MAX_SCENE_CHANGES, MAX_SCENES},
    pack_index::PackIndex,
    state::{GameState, Runs, SceneStack},
};

pub(crate) enum SceneChange {
    Push(SceneOpening),
    Pop(Json),
    Switch(SceneOpening),
    Reset(SceneOpening),
    Start {
        opening: SceneOpening,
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

/// A scene that is to be opened.
pub(crate) struct SceneOpening {
    pub(crate) name: String,
    pub(crate) data: Table,
    /// The mod that opens it, and answers for it.
    pub(crate) opener: Option<String>,
}

impl SceneChange {
    fn data(&self) -> Option<Table> {
        match self {
            Self::Push(opening) | Self::Switch(opening) | Self::Reset(opening) => Some(opening.data.clone()),
            _ => None,
        }
    }
}

struct Waiting {
    /// The pack that answers for it.
    pack: PackIndex,
    change: SceneChange,
    /// Of the options or the result that it carries, as JSON.
    bytes: usize,
}

pub(crate) struct ChangeQueue {
    execution: Rc<Execution>,
    faults: Rc<Faults>,
    scenes: Rc<SceneStack>,
    runs: Rc<Runs>,
    waiting: RefCell<VecDeque<Waiting>>,
    /// The data of the change that is being made. Scenes are left before the new one holds it.
    taken_data: RefCell<Option<Table>>,
}

impl ChangeQueue {
    pub(super) fn new(budget: &Budget, state: &GameState) -> Self {
        Self {
            execution: budget.execution.clone(),
            faults: budget.faults.clone(),
            scenes: state.scenes.clone(),
            runs: state.runs.clone(),
            waiting: RefCell::default(),
            taken_data: RefCell::default(),
        }
    }

    /// `pack` is the one whose file asks.
    pub(crate) fn ask(&self, pack: PackIndex, change: SceneChange) -> Result<()> {
        let bytes = match &change {
            SceneChange::Pop(json)
            | SceneChange::Start { options: json, .. }
            | SceneChange::Finish { result: json, .. } => json.to_string().len(),
            _ => 0,
        };
        let new = Waiting { pack: self.execution.caller(pack), change, bytes };
        self.check_room(&new)?;
        self.waiting.borrow_mut().push_back(new);
        Ok(())
    }

    /// With the pack that answers for it.
    pub(super) fn take_next(&self) -> Option<(PackIndex, SceneChange)> {
        let next = self.waiting.borrow_mut().pop_front();
        self.taken_data.replace(next.as_ref().and_then(|next| next.change.data()));
        next.map(|next| (next.pack, next.change))
    }

    /// The data of each scene that has been asked for, and may not be open yet.
    pub(crate) fn pending_data(&self) -> Vec<Table> {
        let waiting = self.waiting.borrow();
        waiting
            .iter()
            .filter_map(|waiting| waiting.change.data())
            .chain(self.taken_data.borrow().clone())
            .collect()
    }

    pub(crate) fn clear(&self) {
        self.waiting.borrow_mut().clear();
        self.taken_data.take();
    }

    /// The result with which the run has asked to be finished.
    pub(crate) fn pending_result(&self) -> Option<Json> {
        self.waiting.borrow().iter().find_map(|waiting| match &waiting.change {
            SceneChange::Finish { result, from_inside: true } => Some(result.clone()),
            _ => None,
        })
    }

    fn check_room(&self, new: &Waiting) -> Result<()> {
        let shares_by = |amount: fn(&Waiting) -> usize| {
            let mut shares = Shares::default();
            for waiting in self.waiting.borrow().iter().chain([new]) {
                shares.add(waiting.pack, amount(waiting) as f64);
            }
            shares
        };
        let mut open = shares_by(|waiting| matches!(waiting.change, SceneChange::Push(_)).into());
        for scene in 1..=self.scenes.top_index() {
            open.add(self.scenes.owner(scene), 1.0);
        }
        let mebibytes = MAX_PASSED_BYTES >> 20;
        let limits = [
            (open, MAX_SCENES, format!("at most {MAX_SCENES} scenes can be open; pop or switch instead")),
            (
                shares_by(|_| 1),
                MAX_SCENE_CHANGES,
                format!("at most {MAX_SCENE_CHANGES} changes of scene can wait at once"),
            ),
            (
                shares_by(|waiting| waiting.bytes),
                MAX_PASSED_BYTES,
                format!("at most {mebibytes} MiB of options and results can wait at once"),
            ),
        ];
        for (shares, limit, message) in limits {
            if shares.total() > limit as f64 {
                return Err(self.faults.blame_largest(&shares, &message));
            }
        }
        if new.pack.is_mod() && self.runs.count_result_bytes(new.pack, new.bytes) > MAX_PASSED_BYTES {
            return Err(Error::runtime(format!(
                "a mod can give at most {mebibytes} MiB of results in one run"
            )));
        }
        Ok(())
    }
}
