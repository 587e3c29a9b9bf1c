//! The room in a world, which all packs share, and who is at fault when it runs out.

use std::{ops::RangeInclusive, rc::Rc};

use coinop_world::{AddError, Resource, World, limits::MAX_FULL_WORLDS};
use mlua::Error;

use crate::{
    Result,
    budget::{Budget, Execution, Faults, Shares},
    pack_index::{GAME, PackIndex},
    state::{Attribution, GameState, SceneStack},
};

pub(crate) struct Capacity {
    execution: Rc<Execution>,
    faults: Rc<Faults>,
    scenes: Rc<SceneStack>,
    attribution: Rc<Attribution>,
}

impl Capacity {
    pub(super) fn new(budget: &Budget, state: &GameState) -> Self {
        Self {
            execution: budget.execution.clone(),
            faults: budget.faults.clone(),
            scenes: state.scenes.clone(),
            attribution: state.attribution.clone(),
        }
    }

    /// Runs `add`, which takes up some of a resource for a call from `pack`'s file. No scene may be borrowed.
    pub(crate) fn add<T>(
        &self,
        scene: usize,
        pack: PackIndex,
        resource: Resource,
        add: impl FnOnce(&mut World) -> Result<T, AddError>,
    ) -> Result<T> {
        let in_all = || self.scenes.all().iter().map(|scene| scene.world().held(resource)).sum::<usize>();
        let limit_in_all = MAX_FULL_WORLDS * resource.limit();
        if matches!(resource, Resource::Timers | Resource::Tweens) {
            let held = self.scenes.get(scene).world().held(resource);
            if held >= resource.limit() || in_all() >= limit_in_all {
                self.drop_stopped_timers()?;
            }
        }
        if in_all() >= limit_in_all {
            let message = format!("all scenes together hold at most {limit_in_all} {}", resource.name());
            return Err(self.refuse(0..=self.scenes.top_index(), pack, resource, &message));
        }
        let added = add(self.scenes.get_mut(scene).world_mut());
        added.map_err(|refusal| match refusal {
            AddError::Full(_) => self.refuse(scene..=scene, pack, resource, &refusal.to_string()),
            _ => Error::runtime(refusal),
        })
    }

    /// A pack that has filled the room itself gets an ordinary error, which it can catch.
    fn refuse(
        &self,
        scenes: RangeInclusive<usize>,
        pack: PackIndex,
        resource: Resource,
        message: &str,
    ) -> Error {
        let caller = self.execution.caller(pack);
        let mut shares = Shares::default();
        for scene in scenes {
            for (holder, amount) in self.attribution.holders(scene, resource).iter() {
                // Nothing notes who set a tag or a tile, so those on the game's entities may well be the caller's.
                let may_be_callers =
                    holder == GAME && matches!(resource, Resource::ChangedTags | Resource::ChangedTiles);
                shares.add(if may_be_callers { caller } else { holder }, amount);
            }
        }
        if shares.largest() == caller {
            Error::runtime(message)
        } else {
            self.faults.blame_largest(&shares, message)
        }
    }

    fn drop_stopped_timers(&self) -> Result<()> {
        for scene in self.scenes.all_mut().iter_mut() {
            for timer in scene.world_mut().drop_stopped() {
                scene.forget_callback(timer)?;
            }
        }
        Ok(())
    }
}
