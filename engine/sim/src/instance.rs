//! One VM with a game in it. A reload, a replay and a search for a fault's cause each make another.

use std::{rc::Rc, sync::Arc};

use coinop_packs::Problem;
use mlua::Error;

use crate::{
    Activity, Cause, Fault, FramePhase, Program, Result, RunLog, Save, Snapshot, Timed,
    api::globals_of,
    budget::TurnKind,
    game::GameParts,
    lua::{message, new_vm, raw::Interrupt},
    pack_index::GAME,
    setup::Setup,
    suspects::find_suspects,
};

pub(crate) struct Instance {
    game: Rc<GameParts>,
    /// Owns the VM.
    _interrupt: Interrupt,
}

impl Instance {
    /// Runs the modules of all packs but the mods that are `off`. No `start` has run yet.
    pub(crate) fn load(program: Arc<Program>, setup: Rc<Setup>, off: &[String]) -> Result<Self, Fault> {
        let instance = Self::new(program.clone(), setup).map_err(|error| {
            let id = program.id(GAME);
            Fault::new(id, false, Problem::error(id, "", 0, message(&error)))
        })?;
        instance.game.pack_status.set_off(off);
        instance.turn(|game| game.scripts.modules.load(|pack| globals_of(game, pack)))?;
        Ok(instance)
    }

    /// At the start of a logged run, with an empty save.
    pub(crate) fn for_run(program: Arc<Program>, setup: Setup, log: &RunLog) -> Result<Self, Fault> {
        let instance = Self::load(program, Rc::new(setup), &log.off)?;
        instance.turn(|game| game.flow.startup.begin_replay(log))?;
        Ok(instance)
    }

    pub(crate) fn game(&self) -> &Rc<GameParts> {
        &self.game
    }

    pub(crate) fn step(&self, events: &[Timed]) -> Result<(), Fault> {
        self.turn_of(TurnKind::Tick, |game| game.flow.stepper.step(events))
    }

    /// Gives what the run came to once it is over.
    pub(crate) fn step_run(&self, log: &RunLog) -> Result<Option<Arc<RunLog>>, Fault> {
        self.turn_of(TurnKind::Tick, |game| game.flow.stepper.step_replay(log))?;
        Ok(self.game.state.runs.ended_log())
    }

    /// A pack that the snapshot does not know starts with its section of `save`.
    pub(crate) fn restore(&self, snapshot: &Snapshot, save: &Save) -> Result<(), Fault> {
        self.turn(|game| {
            game.snapshots.codec.restore(snapshot)?;
            game.flow.startup.after_restore(save)
        })
    }

    /// Runs something that may call scripts, with every pack's whole budget.
    pub(crate) fn turn<T>(&self, work: impl FnOnce(&Rc<GameParts>) -> Result<T>) -> Result<T, Fault> {
        self.turn_of(TurnKind::Other, work)
    }

    pub(crate) fn turn_of<T>(
        &self,
        turn_kind: TurnKind,
        work: impl FnOnce(&Rc<GameParts>) -> Result<T>,
    ) -> Result<T, Fault> {
        let game = &self.game;
        let _timing = game.budget.profiler.begin_activity(|| Some(activity_of(turn_kind)));
        let _awake = game.setup.watchdog().keep_awake();
        game.budget.accounts.begin_turn(turn_kind);
        game.budget.faults.clear();
        coinop_luau::use_system_pow(game.setup.simulation() < 2);
        let result = work(game).map_err(|error| self.take_fault(&error))?;
        if matches!(turn_kind, TurnKind::Tick | TurnKind::Frame) {
            // The game's scripts spend their time on entities, so a mod pays for that by its share of them.
            let shares = || game.state.attribution.entity_shares(game.state.scenes.top_index());
            game.budget.accounts.share_out_games_time(shares).map_err(|error| self.take_fault(&error))?;
        }
        Ok(result)
    }

    fn new(program: Arc<Program>, setup: Rc<Setup>) -> Result<Self> {
        let lua = new_vm()?;
        let game = Rc::new(GameParts::new(&lua, program, setup)?);
        let _interrupt =
            Interrupt::install(&lua, game.budget.monitor.clone(), game.setup.watchdog().triggers());
        Ok(Self { game, _interrupt })
    }

    fn take_fault(&self, error: &Error) -> Fault {
        let game = &self.game;
        let (mut fault, stack_values) = game.budget.faults.take(error);
        game.budget.accounts.end_failed_turn(&mut fault);
        if !fault.is_mod && game.program.has_mods() && !matches!(fault.cause, Cause::BadData(_)) {
            fault.suspects = find_suspects(&game.program, &game.sandbox, &fault.problem, &stack_values);
        }
        fault
    }
}

fn activity_of(turn_kind: TurnKind) -> Activity {
    match turn_kind {
        TurnKind::Tick => Activity::Tick,
        TurnKind::Frame => Activity::Phase(FramePhase::Listing),
        TurnKind::Storing => Activity::Phase(FramePhase::Storing),
        TurnKind::Other => Activity::Phase(FramePhase::Other),
    }
}
