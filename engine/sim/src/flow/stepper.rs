//! One step: the events that came before a tick, and then the tick. They come from outside, or from a run's log.

use std::rc::Rc;

use serde_json::Value as Json;

use super::{
    catch_up::CatchUp,
    navigation::Navigation,
    router::{InputRouter, finite_or_zero},
    ticker::Ticker,
    withdrawal::Withdrawal,
};
use crate::{
    Event, FramePhase, InputEvent, Logged, Result, RunLog, Timed,
    budget::Budget,
    entities::{EntityParts, EntityTables},
    interface::{InterfaceParts, Widgets},
    profile::Profiler,
    sandbox::{Sandbox, Vm},
    scripts::{Calls, Dispatch, Scripts},
    state::{GameClock, GameState, Outbox, Players, Replaying, Runs},
};

/// The most that a scene is told of the players at one go. Handlers that answer each join with a leave, and each leave
/// with a join, would otherwise never end.
const MAX_CAUGHT_UP: usize = 64;

pub(crate) struct Stepper {
    profiler: Rc<Profiler>,
    vm: Rc<Vm>,
    clock: Rc<GameClock>,
    players: Rc<Players>,
    runs: Rc<Runs>,
    outbox: Rc<Outbox>,
    calls: Rc<Calls>,
    dispatch: Rc<Dispatch>,
    tables: Rc<EntityTables>,
    widgets: Rc<Widgets>,
    router: Rc<InputRouter>,
    catch_up: Rc<CatchUp>,
    navigation: Rc<Navigation>,
    withdrawal: Rc<Withdrawal>,
    ticker: Rc<Ticker>,
}

impl Stepper {
    #[expect(clippy::too_many_arguments, reason = "these are the parts that it works with")]
    pub(super) fn new(
        budget: &Budget,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
        entities: &EntityParts,
        interface: &InterfaceParts,
        router: &Rc<InputRouter>,
        catch_up: &Rc<CatchUp>,
        navigation: &Rc<Navigation>,
        withdrawal: &Rc<Withdrawal>,
        ticker: &Rc<Ticker>,
    ) -> Self {
        Self {
            profiler: budget.profiler.clone(),
            vm: sandbox.vm.clone(),
            clock: state.clock.clone(),
            players: state.players.clone(),
            runs: state.runs.clone(),
            outbox: state.outbox.clone(),
            calls: scripts.calls.clone(),
            dispatch: scripts.dispatch.clone(),
            tables: entities.tables.clone(),
            widgets: interface.widgets.clone(),
            router: router.clone(),
            catch_up: catch_up.clone(),
            navigation: navigation.clone(),
            withdrawal: withdrawal.clone(),
            ticker: ticker.clone(),
        }
    }

    pub(crate) fn step(&self, events: &[Timed]) -> Result<()> {
        self.calls.make_one_native()?;
        self.begin()?;
        self.catch_up(0)?;
        for timed in events {
            match &timed.event {
                Event::Input(event) => self.input(event, timed.micros)?,
                Event::SwitchOff { pack } => self.withdrawal.switch_off(pack)?,
                Event::Reply(reply) => self.dispatch.announce(&reply.event, &reply.data)?,
                // It takes another VM, which `Sim::step` has seen to.
                Event::Language(_) => {}
            }
            self.navigation.apply_changes()?;
            self.players.end_event();
            self.catch_up(timed.micros)?;
        }
        self.ticker.tick()?;
        self.navigation.apply_changes()
    }

    /// Repeats what the log holds before the run's next tick, and then that tick, or else ends the run.
    pub(crate) fn step_replay(&self, log: &RunLog) -> Result<()> {
        self.calls.make_one_native()?;
        let Some(tick) = self.runs.ticks() else { return Ok(()) };
        self.begin()?;
        self.runs.set_replaying(Replaying::Playing);
        let first = log.entries.partition_point(|entry| entry.tick < tick);
        for entry in log.entries[first..].iter().take_while(|entry| entry.tick == tick) {
            self.repeat(&entry.what)?;
            self.navigation.apply_changes()?;
            if self.runs.scene().is_none() {
                return Ok(());
            }
        }
        if tick < log.ticks {
            self.ticker.tick()?;
        } else {
            self.outbox.end_run(None);
        }
        self.navigation.apply_changes()
    }

    fn input(&self, event: &InputEvent, micros: u32) -> Result<()> {
        let _timing = self.profiler.begin(FramePhase::Input);
        let Some(delivery) = self.router.route(event, micros)? else { return Ok(()) };
        // A scene hears that a player has joined before it hears the press with which they did.
        if self.catch_up.has_new_status() {
            self.catch_up(micros)?;
        }
        self.router.deliver_unless_stale(&delivery)
    }

    /// Never call it after the tick: a replay would repeat it only once the next step has begun.
    fn catch_up(&self, micros: u32) -> Result<()> {
        for _ in 0..MAX_CAUGHT_UP {
            let Some(delivery) = self.catch_up.next(self.clock.within_tick(micros)) else { break };
            self.router.deliver(&delivery)?;
            self.navigation.apply_changes()?;
        }
        Ok(())
    }

    fn begin(&self) -> Result<()> {
        self.players.begin_step();
        self.outbox.begin_step();
        self.tables.begin_step()?;
        self.vm.prelude().forget_orders()
    }

    fn repeat(&self, what: &Logged) -> Result<()> {
        let parse = |json: &str| serde_json::from_str::<Json>(json).unwrap_or_default();
        match what {
            Logged::Input(delivery) => self.router.deliver_logged(delivery),
            Logged::Widget { key, value, micros } => {
                self.widgets.activate_by_key(key, &parse(value), self.clock.within_tick(*micros))
            }
            Logged::Cover => {
                self.runs.set_replaying(Replaying::Covered);
                self.navigation.cover()
            }
            Logged::Resume { result, pointer, missed } => {
                self.runs.set_replaying(Replaying::Playing);
                let missed: Vec<_> =
                    missed.iter().filter_map(|delivery| self.router.checked(delivery)).collect();
                self.navigation.resume(&parse(result), pointer.map(finite_or_zero), &missed)
            }
            Logged::SwitchOff(pack) => self.withdrawal.switch_off(pack),
        }
    }
}
