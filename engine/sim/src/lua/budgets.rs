//! Each pack's account of time.

use crate::{
    limits::{MAX_GAME_SECONDS, MAX_MOD_SECONDS, MAX_SECONDS_BEHIND, MOD_ALLOWANCE, MOD_KEEPING_ALLOWANCE},
    program::GAME,
};

const USUAL_TICK_RATE: f64 = 60.0;
/// A mod that is this many seconds behind has been slowing the game noticeably.
const NOTICEABLE_SECONDS: f64 = 0.1;

/// What time is spent on. Each has its own account, so that an idle frame does not pay for a slow tick.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Activity {
    Tick,
    Frame,
    /// Snapshots and saves.
    Keeping,
    /// Loading, restoring and the tools, each of which starts afresh.
    Other,
}

#[derive(Clone, Copy, Default)]
struct Account {
    /// Seconds that no allowance has covered yet.
    owed: f64,
    /// What it owed before the present turn.
    carried: f64,
    /// What it has taken in slow turns since it last owed nothing, and in the present one.
    taken: f64,
}

impl Account {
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

pub(super) struct Budgets {
    /// By pack, and then by activity.
    accounts: Vec<[Account; 4]>,
    activity: Activity,
    tick_rate: f64,
}

impl Budgets {
    pub(super) fn new(packs: usize, tick_rate: u32) -> Self {
        Self {
            accounts: vec![Default::default(); packs],
            activity: Activity::Other,
            tick_rate: tick_rate.into(),
        }
    }

    pub(super) fn begin(&mut self, activity: Activity) {
        self.activity = activity;
        for (pack, accounts) in self.accounts.iter_mut().enumerate() {
            let account = &mut accounts[activity as usize];
            match activity {
                _ if pack <= GAME => *account = Account::default(),
                Activity::Other => *account = Account::default(),
                Activity::Frame => account.allow(MOD_ALLOWANCE),
                Activity::Keeping => {}
                Activity::Tick => {
                    account.allow(MOD_ALLOWANCE * (USUAL_TICK_RATE / self.tick_rate).min(1.0));
                    accounts[Activity::Keeping as usize].allow(MOD_KEEPING_ALLOWANCE / self.tick_rate);
                }
            }
        }
    }

    /// Gives the limit in seconds, if the pack has now passed it.
    pub(super) fn charge(&mut self, pack: usize, seconds: f64) -> Option<f64> {
        let account = &mut self.accounts[pack][self.activity as usize];
        account.owed += seconds;
        account.taken += seconds;
        if pack <= GAME {
            return (account.owed > MAX_GAME_SECONDS).then_some(MAX_GAME_SECONDS);
        }
        (account.owed > MAX_MOD_SECONDS || account.taken > MAX_SECONDS_BEHIND).then_some(MAX_MOD_SECONDS)
    }

    pub(super) fn owed(&self, pack: usize) -> f64 {
        self.accounts[pack][self.activity as usize].owed
    }

    /// Whether the pack had fallen behind before the present tick.
    pub(super) fn was_slowing_ticks(&self, pack: usize) -> bool {
        self.accounts[pack][Activity::Tick as usize].carried > NOTICEABLE_SECONDS
    }

    pub(super) fn clear(&mut self) {
        self.accounts.fill(Default::default());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_turn_may_take_its_limit_and_no_more() {
        for (pack, limit) in [(GAME, MAX_GAME_SECONDS), (GAME + 1, MAX_MOD_SECONDS)] {
            let mut budgets = Budgets::new(3, 60);
            budgets.begin(Activity::Tick);
            assert_eq!(budgets.charge(pack, limit), None);
            assert_eq!(budgets.charge(pack, 0.001), Some(limit));
        }
    }

    #[test]
    fn snapshots_may_take_their_allowance_each_second_for_ever() {
        let is_stopped = |seconds: f64| {
            let mut budgets = Budgets::new(3, 60);
            (0..100).any(|_| {
                (0..60).for_each(|_| budgets.begin(Activity::Tick));
                budgets.begin(Activity::Keeping);
                budgets.charge(2, seconds).is_some()
            })
        };
        assert!(!is_stopped(MOD_KEEPING_ALLOWANCE - 0.001));
        assert!(is_stopped(MOD_KEEPING_ALLOWANCE + 0.001));
    }

    #[test]
    fn a_mod_recovers_from_one_long_tick_although_it_stays_busy() {
        let mut budgets = Budgets::new(3, 60);
        for seconds in [0.9].into_iter().chain([0.015; 400]) {
            budgets.begin(Activity::Tick);
            assert_eq!(budgets.charge(2, seconds), None);
        }
    }
}
