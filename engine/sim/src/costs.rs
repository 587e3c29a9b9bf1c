//! Who answers for the engine's own work, and for a limit that all packs share.

use std::collections::BTreeMap;

use coinop_world::{DefId, EntityId};
use mlua::Error;

use crate::{Cause, Result, game::Game, program::GAME};

/// Work that takes fewer seconds than this is not worth sharing out.
const LEAST_CHARGED: f64 = 0.002;
/// The most that one piece of the game's own work is charged to mods. A long one, such as making a level, is the
/// game's business unless it comes again and again.
const MAX_INDIRECT_SECONDS: f64 = 0.25;
/// The game's scripts cost mods nothing until they take this long in one tick or frame.
const LEAST_INDIRECT_SECONDS: f64 = 0.01;
/// The fields by which a patch can make another pack's entity dear to move or to draw.
const COSTLY_FIELDS: [&str; 12] = [
    "size",
    "scale",
    "shape",
    "sprite",
    "collider",
    "tags",
    "tiles",
    "repeat",
    "trail",
    "emitter",
    "children",
    "motion.seek",
];

/// How much of something each pack causes or holds. What is `base`'s counts as the game's.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shares(BTreeMap<usize, f64>);

impl Shares {
    pub(crate) fn all_of(pack: usize) -> Self {
        Self(BTreeMap::from([(pack.max(GAME), 1.0)]))
    }

    pub(crate) fn add(&mut self, pack: usize, amount: f64) {
        *self.0.entry(pack.max(GAME)).or_default() += amount;
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, f64)> {
        self.0.iter().map(|(pack, amount)| (*pack, *amount))
    }

    pub(crate) fn total(&self) -> f64 {
        self.0.values().sum()
    }

    /// Of equals, the later pack.
    pub(crate) fn largest(&self) -> usize {
        self.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(GAME, |(pack, _)| pack)
    }

    /// The same proportions of another total.
    fn scaled_to(&self, total: f64) -> Self {
        let factor = total / self.total().max(f64::MIN_POSITIVE);
        Self(self.iter().map(|(pack, amount)| (pack, amount * factor)).collect())
    }
}

impl Game {
    pub(crate) fn has_mods(&self) -> bool {
        self.packs.len() > GAME + 1
    }

    /// The pack that answers for a call that `pack`'s file makes.
    pub(crate) fn caller(&self, pack: usize) -> usize {
        if pack > GAME { pack } else { self.warden.running().max(GAME) }
    }

    /// `ids` are new, and in order.
    pub(crate) fn note_spawned(&self, stage: usize, pack: usize, ids: &[EntityId]) {
        let caller = self.caller(pack);
        if caller > GAME {
            let scene = &mut self.stage(stage).scene;
            scene.spawners.note(self.program.id(caller), ids, &scene.world);
        }
    }

    /// The mod that spawned an entity, or else the pack that answers for its definition. No stage may be borrowed
    /// for writing.
    pub(crate) fn payer_of(&self, stage: usize, id: EntityId) -> usize {
        let stages = self.stages.borrow();
        let scene = &stages[stage].scene;
        let spawner = scene.spawners.of(id).and_then(|id| self.program.index(id));
        spawner.or_else(|| Some(self.payer_of_def(scene.world.def_of(id)?))).unwrap_or(GAME)
    }

    /// The pack that defines it, or the last mod that has changed what it costs.
    pub(crate) fn payer_of_def(&self, def: DefId) -> usize {
        if !self.has_mods() {
            return GAME;
        }
        let find = || {
            let (kind, id) = self.program.catalog.def_key(def).split_once('/')?;
            let fields = self.program.content().explain(self.program.entity_kind(kind, id)?, id)?;
            let is_costly = |path: &str| {
                COSTLY_FIELDS.iter().any(|field| format!("{path}.").starts_with(&format!("{field}.")))
            };
            let steps = fields.iter().filter(|field| is_costly(&field.path)).flat_map(|field| &field.steps);
            let writers = steps.map(|step| step.pack.as_str()).chain(id.split(':').next());
            writers.filter_map(|writer| self.program.index(writer)).max()
        };
        *self.def_payers.borrow_mut().entry(def.index()).or_insert_with(|| find().unwrap_or(GAME).max(GAME))
    }

    /// One for each living entity.
    pub(crate) fn entity_shares(&self, stage: usize) -> Shares {
        let stages = self.stages.borrow();
        let world = &stages[stage].scene.world;
        let mut shares = Shares::default();
        for (index, id) in world.ids().iter().enumerate() {
            if world.is_alive_at(index) {
                shares.add(self.payer_of(stage, *id), 1.0);
            }
        }
        shares
    }

    /// Raises a fault for a limit that all packs share, on the pack that holds most of it. No `pcall` catches it.
    pub(crate) fn blame_largest(&self, shares: &Shares, message: &str) -> Error {
        self.warden.fail_for_cost(
            shares.largest(),
            &crate::lua::raw::frames(&self.lua()),
            message,
            Cause::Error,
        );
        Error::runtime(message)
    }

    /// Adds seconds to each mod's account. The game is the author's to make fast, and is not stopped for this.
    pub(crate) fn charge(&self, seconds: &Shares) -> Result<()> {
        if self.outside.is_playback {
            return Ok(());
        }
        for (pack, seconds) in seconds.iter().filter(|(pack, _)| *pack > GAME) {
            if let Some(limit) = self.warden.charge(pack, seconds) {
                let message = format!(
                    "its entities, scenes, drawing or data have held the game up for over {limit} s; it needs fewer or \
                     simpler ones"
                );
                self.warden.fail_for_cost(pack, &[], &message, Cause::Timeout);
                return Err(Error::runtime(message));
            }
        }
        Ok(())
    }

    /// The game's scripts spend their time on entities, so a mod pays for that by its share of them.
    pub(crate) fn share_out_games_time(&self) -> Result<()> {
        let seconds = self.warden.seconds_of(GAME);
        if !self.has_mods() || seconds < LEAST_INDIRECT_SECONDS {
            return Ok(());
        }
        self.charge(&self.entity_shares(self.top()).scaled_to(seconds.min(MAX_INDIRECT_SECONDS)))
    }

    /// Runs work that a pack has asked for and that may call other packs' scripts, such as opening their scene.
    pub(crate) fn on_behalf_of(&self, pack: usize, work: impl FnOnce() -> Result<()>) -> Result<()> {
        if pack <= GAME {
            return work();
        }
        let began = self.warden.watchdog.processor_seconds();
        let owed = self.warden.seconds_of(pack);
        work()?;
        let already_charged = self.warden.seconds_of(pack) - owed;
        let seconds = self.warden.watchdog.processor_seconds() - began - already_charged;
        self.charge(&Shares::all_of(pack).scaled_to(seconds.clamp(0.0, MAX_INDIRECT_SECONDS)))
    }

    /// Runs some of the engine's own work, and charges its time to packs by their shares, which are asked for only
    /// if it was slow.
    pub(crate) fn charged<T>(
        &self,
        work: impl FnOnce() -> T,
        shares: impl FnOnce(&T) -> Shares,
    ) -> Result<T> {
        // Within a script's call, the watchdog charges the time.
        if !self.has_mods() || self.depth.get() > 0 {
            return Ok(work());
        }
        let watchdog = &self.warden.watchdog;
        let began = watchdog.processor_seconds();
        let result = work();
        let seconds = watchdog.processor_seconds() - began;
        if seconds >= LEAST_CHARGED {
            self.charge(&shares(&result).scaled_to(seconds))?;
        }
        self.warden.skip_time();
        Ok(result)
    }
}
