//! A scene's clock, which scripts can slow, hurry and freeze.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::limits::MIN_MOD_SPEED;

/// What mods have set is kept apart from what the game has, so that it can be taken away again.
#[derive(Serialize, Deserialize)]
pub(crate) struct SceneClock {
    /// Real ticks for which the scene has been on top.
    ticks: u64,
    /// The same, with each counted by its speed. It is a whole number, and so exact, for as long as that is 1.
    ticks_at_speed: f64,
    speed: f64,
    /// Real ticks of hit-stop that are still to come.
    frozen: u64,
    /// The last one counts.
    mod_speeds: Vec<(String, f64)>,
    mod_freezes: BTreeMap<String, u64>,
    /// Ticks for which each mod has held the scene still, less those for which it has moved since.
    stalls: BTreeMap<String, u64>,
}

impl SceneClock {
    pub(super) fn new() -> Self {
        Self {
            ticks: 0,
            ticks_at_speed: 0.0,
            speed: 1.0,
            frozen: 0,
            mod_speeds: Vec::new(),
            mod_freezes: BTreeMap::new(),
            stalls: BTreeMap::new(),
        }
    }

    pub(super) fn ticks(&self) -> u64 {
        self.ticks
    }

    pub(super) fn ticks_at_speed(&self) -> f64 {
        self.ticks_at_speed
    }

    /// As it was last set, whether or not the scene is frozen.
    pub(crate) fn speed(&self) -> f64 {
        self.mod_speeds.last().map_or(self.speed, |(_, speed)| *speed)
    }

    pub(super) fn is_frozen(&self) -> bool {
        self.frozen > 0 || !self.mod_freezes.is_empty()
    }

    /// `by_mod` is None for the game and `base`, whose speed is there to stay.
    pub(crate) fn set_speed(&mut self, by_mod: Option<&str>, speed: f64) {
        if let Some(id) = by_mod {
            self.mod_speeds.retain(|(other, _)| other != id);
            self.mod_speeds.push((id.to_owned(), speed));
        } else {
            self.mod_speeds.clear();
            self.speed = speed;
        }
    }

    /// Freezes overlap rather than add up, or ten hits in one tick would stop the game ten times as long.
    pub(crate) fn freeze(&mut self, by_mod: Option<&str>, ticks: u64) {
        if ticks == 0 {
            return;
        }
        let left = match by_mod {
            Some(id) => self.mod_freezes.entry(id.to_owned()).or_default(),
            None => &mut self.frozen,
        };
        *left = ticks.max(*left);
    }

    /// Counts the coming tick against the mod that holds the scene still, if one does. Gives that mod and its count.
    pub(crate) fn count_stall(&mut self) -> Option<(String, u64)> {
        let Some(id) = self.stalling_mod().cloned() else {
            count_down(&mut self.stalls);
            return None;
        };
        let count = self.stalls.entry(id.clone()).or_default();
        *count += 1;
        Some((id, *count))
    }

    pub(super) fn advance(&mut self, speed: f64) {
        self.ticks += 1;
        self.ticks_at_speed += speed;
        self.frozen = self.frozen.saturating_sub(1);
        count_down(&mut self.mod_freezes);
    }

    /// One may come more than once.
    pub(super) fn mods_involved(&self) -> impl Iterator<Item = &String> {
        self.mod_speeds.iter().map(|(id, _)| id).chain(self.mod_freezes.keys())
    }

    pub(super) fn withdraw(&mut self, id: &str) {
        self.mod_speeds.retain(|(other, _)| other != id);
        self.mod_freezes.remove(id);
        self.stalls.remove(id);
    }

    /// No mod is to blame while the game itself has the scene standing.
    fn stalling_mod(&self) -> Option<&String> {
        if self.frozen > 0 || self.speed == 0.0 {
            return None;
        }
        match self.mod_speeds.last() {
            Some((id, speed)) if *speed < self.speed.min(1.0) * MIN_MOD_SPEED => Some(id),
            _ => self.mod_freezes.iter().max_by_key(|(_, left)| **left).map(|(id, _)| id),
        }
    }
}

fn count_down(counts: &mut BTreeMap<String, u64>) {
    counts.retain(|_, count| {
        *count -= 1;
        *count > 0
    });
}
