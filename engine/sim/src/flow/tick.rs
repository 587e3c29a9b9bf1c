//! One fixed tick of the top scene: rules, then motion, then what the motion led to.

mod shares;

use coinop_world::{Fired, Happenings, Overload};
use mlua::Value;

use crate::{
    Result, Timed,
    entities::Handle,
    game::{Game, Stage},
    lua::Hook,
    program::GAME,
};

impl Game {
    pub(crate) fn step(&self, events: &[Timed]) -> Result<()> {
        self.begin_step()?;
        for event in events {
            self.route(event)?;
            self.settle()?;
        }
        self.tick()?;
        self.settle()
    }

    pub(super) fn begin_step(&self) -> Result<()> {
        self.requests_in_step.set(0);
        self.gone.clear()?;
        self.kit.forget_orders.call(())
    }

    pub(super) fn tick(&self) -> Result<()> {
        let (top, dt, with_mains) = (self.top(), self.program.seconds(1), self.mains_are_running());
        self.ahead.set(0.0);
        self.stage(top).scene.ticks += 1;
        {
            let mut core = self.core.borrow_mut();
            core.ticks += 1;
            core.run.iter_mut().filter(|run| run.active && with_mains).for_each(|run| run.ticks += 1);
        }
        self.call_scene(top, Hook::Tick, dt)?;
        if with_mains {
            self.call_mains(Hook::Tick, |_| Ok(dt))?;
        }
        self.tick_behaviours(top, dt)?;

        self.pull()?;
        let mut happenings = self.happenings.take();
        let stepped =
            self.charged(|| self.step_world(top, dt, &mut happenings), |_| self.step_shares(top))?;
        stepped.map_err(|overload| self.blame_overload(top, overload))?;
        self.charged_for(top, &happenings, || self.act_on(top, &happenings))?;
        self.happenings.set(happenings);
        Ok(())
    }

    fn step_world(&self, stage: usize, dt: f64, happenings: &mut Happenings) -> Result<(), Overload> {
        self.stage(stage).bridge.behind = true;
        self.stage(stage).scene.world.step(&self.program.catalog, dt, self.program.screen(), happenings)?;
        self.step_effects(stage, dt);
        Ok(())
    }

    fn act_on(&self, stage: usize, happenings: &Happenings) -> Result<()> {
        let is_alive = |id| self.stage(stage).scene.world.is_alive(id);
        if self
            .modules
            .borrow()
            .behaviours
            .iter()
            .flat_map(|all| all.iter())
            .any(|one| one.get(Hook::Collide).is_some())
        {
            for &(a, b) in &happenings.began {
                if self.has_behaviour(stage, a, Hook::Collide) && is_alive(b) {
                    let other = self.table_of(stage, b)?;
                    self.call_behaviours(stage, a, Hook::Collide, |entity| (entity, other.clone()))?;
                }
            }
        }
        for fired in &happenings.fired {
            self.fire(stage, fired)?;
        }
        for timer in &happenings.dropped {
            self.stage(stage).forget_callback(timer.0)?;
        }
        happenings.expired.iter().try_for_each(|&id| self.remove(Handle { stage, id }))
    }

    fn fire(&self, stage: usize, fired: &Fired) -> Result<()> {
        let (callback, payload) = {
            let mut stage = self.stage(stage);
            let is_wanted = fired.owner.is_none_or(|owner| stage.scene.world.is_alive(owner));
            let callback = stage.scene.callbacks.get(&fired.id.0).filter(|_| is_wanted).cloned();
            let payload: Value = stage.payloads.raw_get(fired.id.0 as f64)?;
            if fired.last {
                stage.forget_callback(fired.id.0)?;
            }
            (callback, payload)
        };
        // A reload may have taken the handler away, or the pack that asked for it.
        let found = callback.and_then(|callback| {
            Some((self.program.index(&callback.pack)?, self.modules.borrow().named(&callback.handler)?))
        });
        let Some((asker, (owner, handler))) = found else { return Ok(()) };
        self.call(if owner > GAME { owner } else { asker }, &handler, payload).map(drop)
    }
}

impl Stage {
    pub(crate) fn forget_callback(&mut self, id: u64) -> Result<()> {
        self.scene.callbacks.remove(&id);
        self.scene.tweeners.remove(&id);
        self.payloads.raw_set(id as f64, Value::Nil)
    }
}
