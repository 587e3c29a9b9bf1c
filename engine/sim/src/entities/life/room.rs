//! The room in a world, which all packs share, and who is at fault when it runs out.

use std::ops::RangeInclusive;

use coinop_world::{EntityId, Refusal, Stock, TimerId, World, limits::MAX_FULL_WORLDS};
use mlua::Error;

use crate::{Result, costs::Shares, game::Game, program::GAME};

impl Game {
    /// Runs `add`, which takes up some of a stock for a call from `pack`'s file. No stage may be borrowed.
    pub(crate) fn add_to_world<T>(
        &self,
        stage: usize,
        pack: usize,
        stock: Stock,
        add: impl FnOnce(&mut World) -> Result<T, Refusal>,
    ) -> Result<T> {
        let in_all = || self.stages.borrow().iter().map(|stage| stage.scene.world.held(stock)).sum::<usize>();
        let limit_in_all = MAX_FULL_WORLDS * stock.limit();
        if matches!(stock, Stock::Timers | Stock::Tweens) {
            let held = self.stage(stage).scene.world.held(stock);
            if held >= stock.limit() || in_all() >= limit_in_all {
                self.drop_stopped_timers()?;
            }
        }
        if in_all() >= limit_in_all {
            let message = format!("all scenes together hold at most {limit_in_all} {}", stock.name());
            return Err(self.refuse(0..=self.top(), pack, stock, &message));
        }
        let added = add(&mut self.stage(stage).scene.world);
        added.map_err(|refusal| match refusal {
            Refusal::Full(_) => self.refuse(stage..=stage, pack, stock, &refusal.to_string()),
            Refusal::Invalid(message) => Error::runtime(message),
        })
    }

    pub(crate) fn holders(&self, stage: usize, stock: Stock) -> Shares {
        let stages = self.stages.borrow();
        let world = &stages[stage].scene.world;
        let mut shares = Shares::default();
        match stock {
            Stock::Timers => world.timers().for_each(|id| shares.add(self.starter_of(stage, id, None), 1.0)),
            Stock::Tweens => {
                world
                    .tweens()
                    .for_each(|(id, entity)| shares.add(self.starter_of(stage, id, Some(entity)), 1.0));
            }
            _ => {
                for (id, amount) in world.holders(stock) {
                    shares.add(self.payer_of(stage, id), amount as f64);
                }
            }
        }
        shares
    }

    /// The pack that answers for a timer or a tween.
    pub(crate) fn starter_of(&self, stage: usize, id: TimerId, entity: Option<EntityId>) -> usize {
        let stages = self.stages.borrow();
        let scene = &stages[stage].scene;
        let starter =
            scene.callbacks.get(&id.0).map(|callback| &callback.pack).or_else(|| scene.tweeners.get(&id.0));
        let starter = starter.and_then(|pack| self.program.index(pack));
        starter.or_else(|| Some(self.payer_of(stage, entity?))).unwrap_or(GAME)
    }

    /// A pack that has filled the room itself gets an ordinary error, which it can catch.
    fn refuse(&self, stages: RangeInclusive<usize>, pack: usize, stock: Stock, message: &str) -> Error {
        let caller = self.caller(pack);
        let mut shares = Shares::default();
        for stage in stages {
            for (holder, amount) in self.holders(stage, stock).iter() {
                // Nothing notes who set a tag or a tile, so those on the game's entities may well be the caller's.
                let may_be_callers =
                    holder == GAME && matches!(stock, Stock::ChangedTags | Stock::ChangedTiles);
                shares.add(if may_be_callers { caller } else { holder }, amount);
            }
        }
        if shares.largest() == caller {
            Error::runtime(message)
        } else {
            self.blame_largest(&shares, message)
        }
    }

    fn drop_stopped_timers(&self) -> Result<()> {
        for stage in self.stages.borrow_mut().iter_mut() {
            for timer in stage.scene.world.drop_stopped() {
                stage.forget_callback(timer.0)?;
            }
        }
        Ok(())
    }
}
