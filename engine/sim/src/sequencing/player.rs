//! Carries out the steps of sequences as they come due.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use coinop_world::TimerId;
use mlua::{Error, Table};

use super::tweening::{TweenOrder, Tweening};
use crate::{
    Program, Result,
    budget::{Accounts, Budget, Faults, Shares},
    limits::{MAX_MOD_SEQUENCE_STEPS, MAX_SEQUENCE_STEPS},
    lua::message,
    pack_index::PackIndex,
    sandbox::{Registry, Sandbox},
    scripts::{Calls, Resumer, Scripts},
    state::{Branch, GameState, SceneStack, Sequence, Task, TweenStep, Waiter, scoped},
};

pub(crate) struct SequencePlayer {
    program: Arc<Program>,
    faults: Rc<Faults>,
    accounts: Rc<Accounts>,
    registry: Rc<Registry>,
    scenes: Rc<SceneStack>,
    calls: Rc<Calls>,
    tweening: Rc<Tweening>,
    /// The scene and the id of each sequence that is in the middle of a call. Whatever that call does to its own
    /// sequence waits until it has returned, so that steps never overlap.
    advancing: RefCell<Vec<(usize, u64)>>,
}

impl SequencePlayer {
    pub(super) fn new(
        program: &Arc<Program>,
        budget: &Budget,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
        tweening: &Rc<Tweening>,
    ) -> Self {
        Self {
            program: program.clone(),
            faults: budget.faults.clone(),
            accounts: budget.accounts.clone(),
            registry: sandbox.registry.clone(),
            scenes: state.scenes.clone(),
            calls: scripts.calls.clone(),
            tweening: tweening.clone(),
            advancing: RefCell::default(),
        }
    }

    /// Fails unless a pack has room for so many more steps. Each pack has its own.
    pub(crate) fn check_room(&self, pack: PackIndex, size: usize) -> Result<()> {
        let limit = if pack.is_mod() { MAX_MOD_SEQUENCE_STEPS } else { MAX_SEQUENCE_STEPS };
        let id = self.program.id(pack);
        let held: usize = self.scenes.all().iter().filter_map(|scene| scene.sequences().held().get(id)).sum();
        if held + size > limit {
            return Err(Error::runtime(format!(
                "the sequences that this pack is playing can have at most {limit} steps together"
            )));
        }
        Ok(())
    }

    /// Starts one in the current scene, and runs it as far as its first wait. Gives its handle.
    pub(crate) fn play(
        &self,
        pack: PackIndex,
        size: usize,
        branches: Vec<Branch>,
        values: Table,
    ) -> Result<u64> {
        let scene = self.scenes.current_index();
        let sequence = Sequence::new(self.program.id(pack).to_owned(), size, branches);
        let id = self.scenes.get_mut(scene).add_sequence(sequence, values)?;
        self.advance(scene, id)?;
        Ok(scoped(self.scenes.get(scene).serial(), id))
    }

    /// Its tweens stop where they are.
    pub(crate) fn cancel(&self, scene: usize, id: u64) -> Result<()> {
        let tweens = self.scenes.get_mut(scene).remove_sequence(id)?;
        for (scene, id) in self.find_tweens(&tweens) {
            self.scenes.get_mut(scene).cancel_timer(id)?;
        }
        Ok(())
    }

    pub(crate) fn skip(&self, scene: usize, id: u64) -> Result<()> {
        let now = self.now(scene);
        self.scenes.get_mut(scene).sequences_mut().skip(id, now);
        self.advance(scene, id)
    }

    /// Call it when a scene's world has taken a step.
    pub(crate) fn tick(&self, scene: usize) -> Result<()> {
        let due = self.scenes.get(scene).sequences().due(self.now(scene));
        due.into_iter().try_for_each(|id| self.advance(scene, id))
    }

    fn advance(&self, scene: usize, id: u64) -> Result<()> {
        let pack = self.scenes.get(scene).sequences().pack_of(id).and_then(|pack| self.program.index(pack));
        let Some(pack) = pack else { return Ok(()) };
        if self.advancing.borrow().contains(&(scene, id)) {
            return Ok(());
        }
        self.advancing.borrow_mut().push((scene, id));
        let outcome = self.accounts.on_behalf_of(pack, || self.run_tasks(scene, id, pack));
        self.advancing.borrow_mut().pop();
        outcome
    }

    fn run_tasks(&self, scene: usize, id: u64, pack: PackIndex) -> Result<()> {
        let now = self.now(scene);
        let values = self.scenes.get(scene).sequence_values(id)?;
        loop {
            let task = self.scenes.get_mut(scene).sequences_mut().next_task(id, now);
            match task {
                None => return Ok(()),
                Some(Task::End) => return self.cancel(scene, id),
                Some(Task::Call { handler, data }) => {
                    // A reload may have taken the handler away.
                    if let Some((owner, handler)) = self.registry.named(&handler) {
                        let data: mlua::Value = values.raw_get(data)?;
                        self.calls.call_in(
                            scene,
                            if owner.is_mod() { owner } else { pack },
                            &handler,
                            data,
                        )?;
                    }
                }
                Some(Task::Tween { branch, step: TweenStep { target, ends, timing }, began }) => {
                    let order = TweenOrder { pack, scene, target: values.raw_get(target)?, timing, began };
                    let mut tweens = Vec::new();
                    for (slot, to) in ends {
                        let started = self
                            .tweening
                            .start(&order, slot, to)
                            .map_err(|error| self.blame(pack, &error))?;
                        tweens
                            .extend(started.map(|(scene, id)| scoped(self.scenes.get(scene).serial(), id.0)));
                    }
                    self.scenes.get_mut(scene).sequences_mut().note_tweens(id, branch, tweens);
                }
                Some(Task::Land { tweens, is_skipped }) => {
                    for (scene, id) in self.find_tweens(&tweens) {
                        self.tweening.land(scene, id, is_skipped)?;
                    }
                }
            }
        }
    }

    /// No script of the pack need be running, and an error that nobody answers for would be the game's.
    fn blame(&self, pack: PackIndex, error: &Error) -> Error {
        let message = format!("a sequence cannot start its tween: {}", message(error));
        self.faults.blame_largest(&Shares::all_of(pack), &message)
    }

    fn find_tweens(&self, tweens: &[u64]) -> Vec<(usize, TimerId)> {
        let found = tweens.iter().filter_map(|tween| self.scenes.unscoped(*tween));
        found.map(|(scene, id)| (scene, TimerId(id.into()))).collect()
    }

    fn now(&self, scene: usize) -> f64 {
        self.scenes.get(scene).world().time()
    }
}

impl Resumer for SequencePlayer {
    fn resume(&self, scene: usize, waiters: &[Waiter]) -> Result<()> {
        let now = self.now(scene);
        for waiter in waiters {
            self.scenes.get_mut(scene).sequences_mut().wake(*waiter, now);
        }
        waiters.iter().try_for_each(|waiter| self.advance(scene, waiter.sequence))
    }
}
