//! The time that each pack is allowed, and what it owes beyond that.

use crate::{
    limits::{MAX_GAME_SECONDS, MAX_MOD_SECONDS, MAX_SECONDS_BEHIND, MOD_ALLOWANCE, MOD_STORING_ALLOWANCE},
    pack_index::PackIndex,
};

const USUAL_TICK_RATE: f64 = 60.0;
/// A mod that is this many seconds behind has been slowing the game noticeably.
const NOTICEABLE_SECONDS: f64 = 0.1;

/// A turn is one call from the front end, such as a step or a frame. Each kind has its own balance, so that an idle
/// frame does not pay for a slow tick.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TurnKind {
    Tick,
    Frame,
    /// Snapshots and saves.
    Storing,
    /// Loading, restoring and the tools, each of which starts afresh.
    Other,
}

#[derive(Clone, Copy, Default)]
struct Balance {
    /// Seconds that no allowance has covered yet.
    owed: f64,
    /// What it owed before the present turn.
    carried: f64,
    /// What it has taken in slow turns since it last owed nothing, and in the present one.
    taken: f64,
}

impl Balance {
    fn allow(&mut self, seconds: f64) {
        let last_turn = self.owed - self.carried;
        if last_turn <= seconds {
            self.taken -= last_turn;
        }
        self.owed = (self.owed - seconds).max(0.0);
        self.carried = self.owed;
        if self.owed == 0.0 {
            self.taken = 0.0;
        }
    }
}

pub(super) struct Allowances {
    /// By pack, and then by kind of turn.
    balances: Vec<[Balance; 4]>,
    turn_kind: TurnKind,
    tick_rate: f64,
}

impl Allowances {
    pub(super) fn new(packs: usize, tick_rate: u32) -> Self {
        Self {
            balances: vec![Default::default(); packs],
            turn_kind: TurnKind::Other,
            tick_rate: tick_rate.into(),
        }
    }

    pub(super) fn begin(&mut self, turn_kind: TurnKind) {
        self.turn_kind = turn_kind;
        for (pack, balances) in self.balances.iter_mut().enumerate() {
            let balance = &mut balances[turn_kind as usize];
            match turn_kind {
                _ if !PackIndex::new(pack).is_mod() => *balance = Balance::default(),
                TurnKind::Other => *balance = Balance::default(),
                TurnKind::Frame => balance.allow(MOD_ALLOWANCE),
                TurnKind::Storing => {}
                TurnKind::Tick => {
                    balance.allow(MOD_ALLOWANCE * (USUAL_TICK_RATE / self.tick_rate).min(1.0));
                    balances[TurnKind::Storing as usize].allow(MOD_STORING_ALLOWANCE / self.tick_rate);
                }
            }
        }
    }

    /// Gives the limit in seconds, if the pack has now passed it.
    pub(super) fn charge(&mut self, pack: PackIndex, seconds: f64) -> Option<f64> {
        let balance = &mut self.balances[pack.position()][self.turn_kind as usize];
        balance.owed += seconds;
        balance.taken += seconds;
        if !pack.is_mod() {
            return (balance.owed > MAX_GAME_SECONDS).then_some(MAX_GAME_SECONDS);
        }
        (balance.owed > MAX_MOD_SECONDS || balance.taken > MAX_SECONDS_BEHIND).then_some(MAX_MOD_SECONDS)
    }

    pub(super) fn owed(&self, pack: PackIndex) -> f64 {
        self.balances[pack.position()][self.turn_kind as usize].owed
    }

    /// Whether the pack had fallen behind before the present tick.
    pub(super) fn was_slowing_ticks(&self, pack: PackIndex) -> bool {
        self.balances[pack.position()][TurnKind::Tick as usize].carried > NOTICEABLE_SECONDS
    }

    pub(super) fn clear(&mut self) {
        self.balances.fill(Default::default());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack_index::GAME;

    const MOD: PackIndex = PackIndex::new(2);

    #[test]
    fn one_turn_may_take_its_limit_and_no_more() {
        for (pack, limit) in [(GAME, MAX_GAME_SECONDS), (MOD, MAX_MOD_SECONDS)] {
            let mut allowances = Allowances::new(3, 60);
            allowances.begin(TurnKind::Tick);
            assert_eq!(allowances.charge(pack, limit), None);
            assert_eq!(allowances.charge(pack, 0.001), Some(limit));
        }
    }

    #[test]
    fn snapshots_may_take_their_allowance_each_second_for_ever() {
        let is_stopped = |seconds: f64| {
            let mut allowances = Allowances::new(3, 60);
            (0..100).any(|_| {
                for _ in 0..60 {
                    allowances.begin(TurnKind::Tick);
                }
                allowances.begin(TurnKind::Storing);
                allowances.charge(MOD, seconds).is_some()
            })
        };
        assert!(!is_stopped(MOD_STORING_ALLOWANCE - 0.001));
        assert!(is_stopped(MOD_STORING_ALLOWANCE + 0.001));
    }

    #[test]
    fn a_mod_recovers_from_one_long_tick_although_it_stays_busy() {
        let mut allowances = Allowances::new(3, 60);
        for seconds in [0.9].into_iter().chain([0.015; 400]) {
            allowances.begin(TurnKind::Tick);
            assert_eq!(allowances.charge(MOD, seconds), None);
        }
    }
}
