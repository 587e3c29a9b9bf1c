//! Which packs answer for the work of a world.

use std::{cell::LazyCell, collections::BTreeMap};

use coinop_world::{Cost, EntityId, Happenings, Overload, Stock, TIMER_WORK, TWEEN_WORK};
use mlua::Error;

use crate::{Result, costs::Shares, game::Game, program::GAME};

/// The most seconds that acting on one happening is charged. Any more is the handler's own, and the watchdog's to
/// charge.
const MAX_HAPPENING_SECONDS: f64 = 4e-6;
/// Fewer happenings than this take too little time to share out.
const FEW_HAPPENINGS: usize = 500;

impl Game {
    /// Work between the game's entity and a mod's is the mod's, as the game alone would not have needed it. Between
    /// two mods, it is that of the one with more entities.
    pub(crate) fn shares_of(&self, stage: usize, costs: &[Cost]) -> Shares {
        let crowds = LazyCell::new(|| self.entity_shares(stage).iter().collect::<BTreeMap<_, _>>());
        let mut shares = Shares::default();
        for &Cost { entities: [one, other], units } in costs {
            let first = self.payer_of(stage, one);
            let second = if other == one { first } else { self.payer_of(stage, other) };
            let payer = if first == second || first.min(second) <= GAME {
                first.max(second)
            } else if crowds.get(&first) >= crowds.get(&second) {
                first
            } else {
                second
            };
            shares.add(payer, units.into());
        }
        shares
    }

    /// Of the step that a world has just taken.
    pub(super) fn step_shares(&self, stage: usize) -> Shares {
        let costs = self.stage(stage).scene.world.costs(&self.program.catalog);
        let mut shares = self.shares_of(stage, &costs);
        for (stock, units) in [(Stock::Timers, TIMER_WORK), (Stock::Tweens, TWEEN_WORK)] {
            for (pack, count) in self.holders(stage, stock).iter() {
                shares.add(pack, count * f64::from(units));
            }
        }
        shares
    }

    pub(super) fn blame_overload(&self, stage: usize, overload: Overload) -> Error {
        let costs = match overload {
            Overload::Work => self.stage(stage).scene.world.costs(&self.program.catalog),
            Overload::Contacts => one_each(self.stage(stage).scene.world.contacts()),
        };
        let shares =
            if overload == Overload::Work { self.step_shares(stage) } else { self.shares_of(stage, &costs) };
        self.blame_largest(&shares, &self.describe_overload(stage, overload, &costs))
    }

    /// No line of a script is at fault, so the message names the definitions that account for most.
    pub(crate) fn describe_overload(&self, stage: usize, overload: Overload, costs: &[Cost]) -> String {
        let world = &self.stage(stage).scene.world;
        let mut by_defs: BTreeMap<_, u64> = BTreeMap::new();
        for cost in costs {
            *by_defs.entry(cost.entities.map(|id| world.def_of(id))).or_default() += u64::from(cost.units);
        }
        let name = |def| self.program.catalog.def_name(def);
        match by_defs.into_iter().max_by_key(|(_, units)| *units) {
            Some(([Some(one), Some(other)], _)) if one != other => {
                format!("{overload}; most come from `{}` against `{}`", name(one), name(other))
            }
            Some(([Some(def), _], _)) => format!("{overload}; most come from `{}`", name(def)),
            _ => overload.to_string(),
        }
    }

    /// Runs `act`, and charges each mod for the time that its happenings took.
    pub(super) fn charged_for(
        &self,
        stage: usize,
        happenings: &Happenings,
        act: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        let Happenings { began, fired, expired, .. } = happenings;
        let count = began.len() + fired.len() + expired.len();
        if !self.has_mods() || count < FEW_HAPPENINGS {
            return act();
        }
        let started = self.warden.watchdog.processor_seconds();
        // Acting on them removes the entities and callbacks that say whose they are.
        let mut counts = self.shares_of(stage, &one_each(began));
        for &id in expired {
            counts.add(self.payer_of(stage, id), 1.0);
        }
        for fired in fired {
            counts.add(self.starter_of(stage, fired.id, fired.owner), 1.0);
        }
        act()?;
        let each = (self.warden.watchdog.processor_seconds() - started) / count as f64;
        let mut seconds = Shares::default();
        for (pack, count) in counts.iter() {
            seconds.add(pack, count * each.min(MAX_HAPPENING_SECONDS));
        }
        self.charge(&seconds)
    }
}

fn one_each(pairs: &[(EntityId, EntityId)]) -> Vec<Cost> {
    pairs.iter().map(|&(a, b)| Cost { entities: [a, b], units: 1 }).collect()
}
