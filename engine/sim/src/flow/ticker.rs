//! One fixed tick of the top scene: rules, then motion, then what the motion led to.

use std::{cell::Cell, mem, rc::Rc, sync::Arc};

use coinop_world::{AnimationEvent, EntityField, EntityId, FieldValue, Fired, Happenings, Overload};

use crate::{
    FramePhase, Program, Result,
    budget::{Accounts, Budget, Faults, Shares},
    entities::{Behaviours, EntityParts, EntityTables, Lifecycle},
    limits::{MAX_ANIMATION_EVENTS, MAX_MOD_STILL_SECONDS},
    pack_index::{AsPayer, GAME},
    profile::Profiler,
    sandbox::{HandlerName, Registry, Sandbox},
    scripts::{Calls, Dispatch, Scripts},
    sequencing::{SequencePlayer, Sequencing, Tweening},
    state::{Attribution, EntityHandle, GameClock, GameSounds, GameState, Runs, SceneStack},
};

/// The most seconds that acting on one happening is charged. Any more is the handler's own, and the watchdog's to
/// charge.
const MAX_HAPPENING_SECONDS: f64 = 4e-6;
/// Fewer happenings than this take too little time to share out.
const MIN_CHARGED_HAPPENINGS: usize = 500;

pub(crate) struct Ticker {
    program: Arc<Program>,
    faults: Rc<Faults>,
    accounts: Rc<Accounts>,
    profiler: Rc<Profiler>,
    registry: Rc<Registry>,
    clock: Rc<GameClock>,
    scenes: Rc<SceneStack>,
    runs: Rc<Runs>,
    sounds: Rc<GameSounds>,
    attribution: Rc<Attribution>,
    calls: Rc<Calls>,
    dispatch: Rc<Dispatch>,
    tables: Rc<EntityTables>,
    behaviours: Rc<Behaviours>,
    lifecycle: Rc<Lifecycle>,
    tweening: Rc<Tweening>,
    sequences: Rc<SequencePlayer>,
    /// Kept for its memory.
    happenings: Cell<Happenings>,
}

impl Ticker {
    pub(super) fn new(
        program: &Arc<Program>,
        budget: &Budget,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
        entities: &EntityParts,
        sequencing: &Sequencing,
    ) -> Self {
        Self {
            program: program.clone(),
            faults: budget.faults.clone(),
            accounts: budget.accounts.clone(),
            profiler: budget.profiler.clone(),
            registry: sandbox.registry.clone(),
            clock: state.clock.clone(),
            scenes: state.scenes.clone(),
            runs: state.runs.clone(),
            sounds: state.sounds.clone(),
            attribution: state.attribution.clone(),
            calls: scripts.calls.clone(),
            dispatch: scripts.dispatch.clone(),
            tables: entities.tables.clone(),
            behaviours: entities.behaviours.clone(),
            lifecycle: entities.lifecycle.clone(),
            tweening: sequencing.tweening.clone(),
            sequences: sequencing.player.clone(),
            happenings: Cell::default(),
        }
    }

    pub(super) fn tick(&self) -> Result<()> {
        let top = self.scenes.top_index();
        self.check_stall(top)?;
        let with_mains = self.runs.mains_are_running();
        self.clock.advance();
        let speed = self.scenes.count_tick();
        let dt = self.program.seconds(1) * speed;
        if with_mains {
            self.runs.count_tick(speed);
        }
        self.sounds.count_tick();
        self.dispatch.call_scene(top, HandlerName::Tick, dt)?;
        if with_mains {
            self.dispatch.call_mains(HandlerName::Tick, |_| Ok(dt))?;
        }
        self.behaviours.tick(top, dt)?;

        self.profiler.time(FramePhase::Exchange, || self.scenes.pull_entities())?;
        if dt == 0.0 {
            return self.accounts.charged(|| self.hold_world(top), |()| self.attribution.entity_shares(top));
        }
        // The camera must have moved before the world's step, which notes where to draw it.
        let end = self.scenes.get(top).world().time_after(dt);
        let finished = self.profiler.time(FramePhase::Tweens, || self.tweening.step(top, end))?;
        let mut happenings = self.happenings.take();
        let step = || self.step_world(top, dt, &mut happenings);
        let stepped = self.accounts.charged(step, |_| self.attribution.step_shares(top))?;
        stepped.map_err(|overload| self.attribution.blame_overload(top, overload))?;
        let _timing = self.profiler.begin(FramePhase::Events);
        happenings.add_fired(finished);
        let animations = self.animation_events(top);
        self.act_and_charge(top, &happenings)?;
        self.sequences.tick(top)?;
        self.announce_animations(top, animations)?;
        self.happenings.set(happenings);
        Ok(())
    }

    /// Fails for a mod that has kept another pack's scene from moving for too long.
    fn check_stall(&self, scene: usize) -> Result<()> {
        let stall = self.scenes.get_mut(scene).clock_mut().count_stall();
        if let Some((id, ticks)) = stall
            && self.program.seconds(ticks) > MAX_MOD_STILL_SECONDS
            && let Some(pack) = self.program.index(&id)
            && pack != self.scenes.owner(scene)
        {
            let message = format!(
                "it has held the game still for over {MAX_MOD_STILL_SECONDS} s with `scene.freeze` or `scene.set_speed`"
            );
            return Err(self.faults.blame_largest(&Shares::all_of(pack), &message));
        }
        Ok(())
    }

    fn hold_world(&self, scene: usize) {
        self.scenes.get_mut(scene).world_mut().hold(self.program.catalog(), self.program.screen());
        self.step_effects(scene);
    }

    fn step_world(&self, scene: usize, dt: f64, happenings: &mut Happenings) -> Result<(), Overload> {
        self.scenes.get_mut(scene).mirror_mut().fall_behind();
        let timing = self.profiler.begin(FramePhase::Motion);
        self.scenes.get_mut(scene).world_mut().step_in_parts(
            self.program.catalog(),
            dt,
            self.program.screen(),
            happenings,
            &|part| self.profiler.switch_to(part.into()),
        )?;
        drop(timing);
        self.step_effects(scene);
        Ok(())
    }

    /// Steps particles and trails, each on the account of the pack that answers for it.
    fn step_effects(&self, scene: usize) {
        let _timing = self.profiler.begin(FramePhase::Particles);
        let mut effects = mem::take(self.scenes.get_mut(scene).effects_mut());
        let borrowed = self.scenes.get(scene);
        let world = borrowed.world();
        world.step_effects(
            self.program.catalog(),
            &mut effects,
            self.program.seconds(1),
            &|index, particles| {
                if !self.program.has_mods() {
                    return GAME.payer();
                }
                let payer = self.attribution.payer_of(scene, world.ids()[index]);
                particles
                    .map_or(payer, |particles| self.attribution.payer_of_particles(payer, particles))
                    .payer()
            },
        );
        drop(borrowed);
        *self.scenes.get_mut(scene).effects_mut() = effects;
    }

    /// Those of the step just taken, for the entities that listen.
    fn animation_events(&self, scene: usize) -> Vec<(EntityId, AnimationEvent)> {
        let mut ids = self.behaviours.entities_with(scene, HandlerName::AnimationFrame);
        ids.extend(self.behaviours.entities_with(scene, HandlerName::AnimationEnd));
        ids.sort_unstable();
        ids.dedup();
        let scene = self.scenes.get(scene);
        let of = |id| {
            scene
                .world()
                .animation_events(self.program.catalog(), id)
                .into_iter()
                .map(move |event| (id, event))
        };
        ids.into_iter().flat_map(of).take(MAX_ANIMATION_EVENTS).collect()
    }

    /// A handler that starts another animation hears no more of the old one.
    fn announce_animations(&self, scene: usize, events: Vec<(EntityId, AnimationEvent)>) -> Result<()> {
        for (id, event) in events {
            let playing = match self.scenes.get(scene).world().get(
                self.program.catalog(),
                id,
                EntityField::Animation,
            ) {
                FieldValue::Text(playing) => playing.into_owned(),
                _ => continue,
            };
            match event {
                AnimationEvent::Frame { animation, frame, place } if animation == playing => {
                    self.behaviours.tell(scene, id, HandlerName::AnimationFrame, |entity| {
                        (entity, &*playing, place, frame)
                    })?;
                }
                AnimationEvent::End { animation } if animation == playing => {
                    self.behaviours
                        .tell(scene, id, HandlerName::AnimationEnd, |entity| (entity, &*playing))?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Charges each mod for the time that its happenings take.
    fn act_and_charge(&self, scene: usize, happenings: &Happenings) -> Result<()> {
        let count = happenings.began.len() + happenings.fired.len() + happenings.expired.len();
        if !self.program.has_mods() || count < MIN_CHARGED_HAPPENINGS {
            return self.act_on(scene, happenings);
        }
        let started = self.accounts.processor_seconds();
        // Acting on them removes the entities and callbacks that say whose they are.
        let counts = self.attribution.happening_shares(scene, happenings);
        self.act_on(scene, happenings)?;
        let each = (self.accounts.processor_seconds() - started) / count as f64;
        let mut seconds = Shares::default();
        seconds.add_scaled(&counts, each.min(MAX_HAPPENING_SECONDS));
        self.accounts.charge(&seconds)
    }

    fn act_on(&self, scene: usize, happenings: &Happenings) -> Result<()> {
        for (handler_name, pairs) in
            [(HandlerName::Collide, &happenings.began), (HandlerName::Crushed, &happenings.crushed)]
        {
            if !self.behaviours.any_has(handler_name) {
                continue;
            }
            for &(a, b) in pairs {
                if self.behaviours.has(scene, a, handler_name) && self.is_alive(scene, b) {
                    let other = self.tables.get(scene, b)?;
                    self.behaviours.tell(scene, a, handler_name, |entity| (entity, other.clone()))?;
                }
            }
        }
        for fired in &happenings.fired {
            self.fire(scene, fired)?;
        }
        for &timer in &happenings.dropped {
            self.scenes.get_mut(scene).forget_callback(timer)?;
        }
        happenings.expired.iter().try_for_each(|&id| self.lifecycle.remove(EntityHandle { scene, id }))
    }

    fn fire(&self, scene: usize, fired: &Fired) -> Result<()> {
        let waiting = self.scenes.get(scene).callback(fired.id)?;
        if fired.last {
            self.scenes.get_mut(scene).forget_callback(fired.id)?;
        }
        let Some((callback, payload)) = waiting else { return Ok(()) };
        if fired.owner.is_some_and(|owner| !self.is_alive(scene, owner)) {
            return Ok(());
        }
        // A reload may have taken the handler away, or the pack that asked for it.
        if let Some(asker) = self.program.index(&callback.pack)
            && let Some((owner, handler)) = self.registry.named(&callback.handler)
        {
            self.calls.call(if owner.is_mod() { owner } else { asker }, &handler, payload)?;
        }
        Ok(())
    }

    fn is_alive(&self, scene: usize, id: EntityId) -> bool {
        self.scenes.get(scene).world().is_alive(id)
    }
}
