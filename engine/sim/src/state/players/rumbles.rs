//! The rumbles that are under way. They are only felt, so no snapshot has them.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{Player, pack_index::PackIndex};

/// Of one pack. A further one takes the place of its oldest.
const MAX_RUMBLES: usize = 16;
/// The seconds of rumble that a mod can start at once. What does not fit is left out.
const MAX_MOD_RUMBLE_SECONDS: f64 = 5.0;
/// The seconds that it gets back in each second.
const MOD_RUMBLE_SHARE: f64 = 0.5;

/// A `rumbles` definition.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub(crate) struct RumbleDef {
    strong: f32,
    weak: f32,
    seconds: f64,
}

struct Playing {
    pack: PackIndex,
    /// None for all who are in.
    player: Option<Player>,
    /// With the seconds that are left.
    def: RumbleDef,
    /// It began in this step.
    is_new: bool,
}

#[derive(Default)]
pub(crate) struct Rumbles {
    playing: Vec<Playing>,
    /// The seconds that each mod has used, and not yet got back.
    used: BTreeMap<PackIndex, f64>,
}

impl Rumbles {
    pub(crate) fn start(&mut self, pack: PackIndex, player: Option<Player>, def: RumbleDef, strength: f32) {
        if pack.is_mod() {
            let used = self.used.entry(pack).or_default();
            if *used + def.seconds > MAX_MOD_RUMBLE_SECONDS {
                return;
            }
            *used += def.seconds;
        }
        let is_own = |playing: &Playing| playing.pack == pack;
        if self.playing.iter().filter(|playing| is_own(playing)).count() >= MAX_RUMBLES
            && let Some(oldest) = self.playing.iter().position(is_own)
        {
            self.playing.remove(oldest);
        }
        let def = RumbleDef { strong: def.strong * strength, weak: def.weak * strength, ..def };
        self.playing.push(Playing { pack, player, def, is_new: true });
    }

    /// For a scene that is covered. What began in this very step goes on, as it may be why the scene is covered.
    pub(crate) fn stop_older(&mut self) {
        self.playing.retain(|playing| playing.is_new);
    }

    pub(super) fn pass_time(&mut self, seconds: f64) {
        for playing in &mut self.playing {
            playing.def.seconds -= seconds;
            playing.is_new = false;
        }
        self.playing.retain(|playing| playing.def.seconds > 0.0);
        for used in self.used.values_mut() {
            *used = (*used - seconds * MOD_RUMBLE_SHARE).max(0.0);
        }
    }

    /// The strong motor's speed, and the weak one's. Each follows the rumble that asks the most of it.
    pub(super) fn speeds(&self, player: Player, is_on: impl Fn(PackIndex) -> bool) -> [f32; 2] {
        let mut speeds = [0.0f32; 2];
        for playing in &self.playing {
            if playing.player.is_none_or(|only| only == player) && is_on(playing.pack) {
                speeds = [speeds[0].max(playing.def.strong), speeds[1].max(playing.def.weak)];
            }
        }
        speeds
    }
}
