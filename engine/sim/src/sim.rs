//! The simulation as its front ends see it.

use std::{rc::Rc, sync::Arc};

use coinop_draw::{DrawList, Fonts, Images};
use coinop_packs::Problem;
use coinop_ui::WidgetInfo;

use crate::{
    Cause, Fault, Look, Output, Presentation, Program, Result, RunLog, Save, Snapshot, Start, Tick, Timed,
    Versions, Watchdog,
    game::{Game, Outside},
    lua::{Activity, Hook, Kit, Phase, Warden, message, raw::Brake},
    program::GAME,
    tools::Locals,
};

/// Takes each line that a script prints, at once.
pub type Printer = Rc<dyn Fn(&str)>;

/// One running game. It stays on the thread that made it, which should have a stack of 16 MiB.
pub struct Sim {
    pub(crate) game: Rc<Game>,
    /// Owns the VM.
    _brake: Brake,
    /// The save at launch, with the sections of packs that have been unloaded since.
    kept: Save,
    /// The mods that were off when the modules ran, so that theirs did not.
    unloaded: Vec<String>,
    /// What snapshots and saves are charged as.
    keeping: Activity,
    /// What the modules held when they were loaded, once that is known.
    pub(crate) locals: Option<Locals>,
}

impl Sim {
    /// Runs every module and every `start`.
    pub fn new(
        program: Arc<Program>,
        start: &Start,
        watchdog: &Watchdog,
        print: Printer,
    ) -> Result<Self, Fault> {
        let outside = Outside::new(watchdog, start, print);
        let sim = Self::load(program, Rc::new(outside), &start.off, start.save.clone())?;
        sim.turn(|game| game.launch(start))?;
        Ok(sim)
    }

    /// A silent simulation whose modules have run, and that has not started.
    pub(crate) fn for_diagnosis(
        program: Arc<Program>,
        start: &Start,
        watchdog: &Watchdog,
    ) -> Result<Self, Fault> {
        let outside = Outside {
            is_diagnosing: true,
            watch_locals: false,
            ..Outside::new(watchdog, start, Rc::new(|_| {}))
        };
        Self::load(program, Rc::new(outside), &start.off, start.save.clone())
    }

    /// A silent simulation of the same packs, in which to look into a fault. Restore a snapshot into it first.
    pub fn copy_for_diagnosis(&self) -> Result<Self, Fault> {
        let outside = &self.game.outside;
        let start = Start {
            save: self.kept.clone(),
            off: self.unloaded.clone(),
            games: outside.games.clone(),
            simulation: Some(outside.simulation),
            ..Start::default()
        };
        Self::for_diagnosis(self.program().clone(), &start, &outside.watchdog)
    }

    pub(crate) fn load(
        program: Arc<Program>,
        outside: Rc<Outside>,
        off: &[String],
        kept: Save,
    ) -> Result<Self, Fault> {
        let warden = Rc::new(Warden::new(program.content(), &outside.watchdog));
        let make =
            |lua| Ok((Game::new(&lua, program.clone(), outside, warden.clone())?, Brake::fit(&lua, &warden)));
        let (game, _brake) =
            Kit::new_vm().and_then(make).map_err(|error| fault_of(&program, &warden, &error))?;
        let off: Vec<String> = game.with_dependants(off);
        warden.set_off(|id| off.iter().any(|other| other == id));
        let mut sim = Self { game, _brake, kept, unloaded: off, keeping: Activity::Other, locals: None };
        sim.turn(Game::load_modules)?;
        sim.locals = sim.turn(|game| game.outside.watch_locals.then(|| game.locals()).transpose())?;
        Ok(sim)
    }

    /// Runs something that may call scripts, with every pack's whole budget.
    pub(crate) fn turn<T>(&self, work: impl FnOnce(&Rc<Game>) -> Result<T>) -> Result<T, Fault> {
        self.turn_of(Activity::Other, work)
    }

    fn turn_of<T>(&self, activity: Activity, work: impl FnOnce(&Rc<Game>) -> Result<T>) -> Result<T, Fault> {
        let game = &self.game;
        let _awake = game.outside.watchdog.keep_awake();
        game.warden.begin_turn(activity);
        coinop_luau::use_system_pow(game.simulation() < 2);
        let outcome = work(game).and_then(|result| match activity {
            Activity::Tick | Activity::Frame => game.share_out_games_time().map(|()| result),
            Activity::Keeping | Activity::Other => Ok(result),
        });
        outcome.map_err(|error| {
            let mut fault = fault_of(&game.program, &game.warden, &error);
            let in_hand = game.warden.in_hand.take();
            if !fault.is_mod && game.has_mods() && !matches!(fault.cause, Cause::BadData(_)) {
                game.find_suspects(&mut fault, &in_hand);
            }
            fault
        })
    }

    /// Delivers the events, and then runs one tick. After a fault the state is half written: restore it.
    pub fn step(&mut self, events: &[Timed]) -> Result<(), Fault> {
        self.turn_of(Activity::Tick, |game| game.make_one_native().and_then(|()| game.step(events)))
    }

    pub fn tick(&self) -> Tick {
        Tick(self.ticks())
    }

    pub fn ticks(&self) -> u64 {
        self.game.core.borrow().ticks
    }

    /// The top scene, as "pack:name".
    pub fn scene(&self) -> Option<String> {
        self.game.stage(self.game.top()).scene.name.clone()
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.game.program
    }

    /// Fills the list. `ahead` is the seconds from the end of the last tick to the present, and `dt` those since
    /// the last frame. After a fault the state is intact, and the list holds what was drawn until then.
    pub fn draw(&mut self, list: &mut DrawList, ahead: f64, dt: f32) -> Result<(), Fault> {
        std::mem::swap(list, &mut self.game.canvas.borrow_mut().list);
        let outcome = self.turn_of(Activity::Frame, |game| {
            game.read_only(Phase::Painting, || game.draw_frame(ahead.max(0.0), dt))
        });
        std::mem::swap(list, &mut self.game.canvas.borrow_mut().list);
        outcome
    }

    /// Lends what a renderer needs beside the draw list.
    pub fn with_art<T>(&mut self, work: impl FnOnce(&Images, &mut Fonts) -> T) -> T {
        self.with_art_mut(|images, fonts| work(images, fonts))
    }

    /// The same, for a front end that draws pictures of its own over the game. They last until the next reload.
    pub fn with_art_mut<T>(&mut self, work: impl FnOnce(&mut Images, &mut Fonts) -> T) -> T {
        let art = &mut *self.game.art.borrow_mut();
        work(&mut art.images, &mut art.fonts)
    }

    /// The snapshots and saves that `work` takes are those that play needs again and again, so their time adds up
    /// against mods. Others, such as those of a pause, are the front end's own choice.
    pub fn routinely<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.keeping = Activity::Keeping;
        let result = work(self);
        self.keeping = Activity::Other;
        result
    }

    /// Fails when a pack has kept something other than plain data.
    pub fn snapshot(&mut self) -> Result<Snapshot, Fault> {
        self.turn_of(self.keeping, |game| game.snapshot())
    }

    /// Brings back old data under today's code.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), Fault> {
        self.turn(|game| {
            game.restore(snapshot)?;
            game.start_new_packs(&self.kept)?;
            game.settle()
        })
    }

    /// Runs the new modules aside, moves the state over and calls `reloaded`. After a fault nothing has changed.
    /// A mod that was off is switched on again if its files have changed, unless `off` lists it.
    pub fn reload(&mut self, program: Arc<Program>, off: &[String]) -> Result<(), Fault> {
        let digest = |program: &Program, id: &str| program.content().pack(id).map(|pack| pack.digest());
        let mut still_off = self.switched_off();
        still_off.retain(|id| digest(&program, id) == digest(self.program(), id));
        still_off.extend_from_slice(off);

        let (snapshot, save) = (self.snapshot()?, self.save()?);
        let next = Self::load(program, self.game.outside.clone(), &still_off, save)?;
        next.turn(|game| {
            game.restore(&snapshot)?;
            game.note_reload(self.program());
            game.core.borrow_mut().off = game.with_dependants(&still_off);
            game.apply_off();
            let mut gone = self.game.core.borrow().started.clone();
            gone.retain(|id| game.program.index(id).is_none_or(|pack| game.warden.is_off(pack)));
            gone.retain(|id| !self.game.core.borrow().off.contains(id));
            game.withdraw_mods(&Vec::from_iter(gone))?;
            game.start_new_packs(&next.kept)?;
            game.call_mains(Hook::Reloaded, |_| Ok(()))?;
            game.settle()
        })?;
        let mut output = self.take_output();
        output.extend(next.game.output.take());
        next.game.output.replace(output);
        *self = next;
        Ok(())
    }

    pub fn switched_off(&self) -> Vec<String> {
        self.game.core.borrow().off.iter().cloned().collect()
    }

    pub fn take_output(&mut self) -> Output {
        self.game.output.take()
    }

    /// For a replay, whose throwaway save does not know that the player has turned shaking off.
    pub fn hold_steady(&mut self) {
        self.game.outside.steady.set(true);
    }

    pub fn presentation(&self) -> Presentation {
        self.game.core.borrow().presentation.clone()
    }

    /// Whether a text field had the keyboard when the screen was last drawn or used.
    pub fn editing(&self) -> bool {
        let top = self.game.top();
        let screen = self.game.stage(top).screen.clone();
        let layout = screen.as_ref().and_then(|screen| screen.layout());
        layout.is_some_and(|layout| self.game.widget_state(top, layout).editing())
    }

    /// Every pack's section, with those of packs that are not running as they were found.
    pub fn save(&mut self) -> Result<Save, Fault> {
        let mut save = self.kept.clone();
        save.extend(self.turn_of(self.keeping, |game| game.save())?);
        Ok(save)
    }

    /// Whether [`Self::save`] takes long enough to be asked for less often.
    pub fn has_large_save(&self) -> bool {
        self.game.has_large_save()
    }

    /// The version of each pack that its section of [`Self::save`] is fit for.
    pub fn versions(&self) -> Arc<Versions> {
        self.game.versions.borrow().clone()
    }

    pub fn look(&mut self) -> Result<Look, Fault> {
        let widgets = self.widgets()?;
        self.turn(|game| game.look(widgets))
    }

    /// It runs no script, so it works when a `screen` fails.
    pub fn look_without_widgets(&mut self) -> Result<Look, Fault> {
        self.turn(|game| game.look(Vec::new()))
    }

    /// The top scene's widgets that show.
    pub fn widgets(&mut self) -> Result<Vec<WidgetInfo>, Fault> {
        self.turn_of(Activity::Frame, |game| game.visible_widgets())
    }

    /// How many ticks the unfinished run has had.
    pub fn run_ticks(&self) -> Option<u64> {
        self.game.core.borrow().active_run().map(|run| run.ticks)
    }

    /// The unfinished run so far.
    pub fn current_run(&self) -> Option<RunLog> {
        self.game.run_log()
    }

    /// A second simulation with a throwaway save, at the start of a logged run. [`Self::step_run`] plays it.
    pub fn for_run(program: Arc<Program>, log: &RunLog, watchdog: &Watchdog) -> Result<Self, Fault> {
        Self::for_run_of_version(program, log, watchdog, crate::VERSION)
    }

    /// The same, by the rules of the version of the simulation that logged it.
    pub fn for_run_of_version(
        program: Arc<Program>,
        log: &RunLog,
        watchdog: &Watchdog,
        simulation: u32,
    ) -> Result<Self, Fault> {
        Self::for_run_with(
            program,
            log,
            Outside { simulation, is_playback: true, ..Outside::silent(watchdog) },
        )
    }

    pub(crate) fn for_run_with(program: Arc<Program>, log: &RunLog, outside: Outside) -> Result<Self, Fault> {
        let sim = Self::load(program, Rc::new(outside), &log.off, Save::new())?;
        sim.turn(|game| game.begin_replay(log))?;
        Ok(sim)
    }

    /// Plays one more tick of the log, and gives what the run came to once it is over. Snapshots work as ever.
    pub fn step_run(&mut self, log: &RunLog) -> Result<Option<Arc<RunLog>>, Fault> {
        self.turn_of(Activity::Tick, |game| game.make_one_native().and_then(|()| game.step_replay(log)))?;
        Ok(self.game.journal.borrow().ended.clone())
    }
}

/// Plays a run's log to its end, and gives what that run came to.
pub fn replay_run(program: Arc<Program>, log: &RunLog, watchdog: &Watchdog) -> Result<RunLog, Fault> {
    let mut sim = Sim::for_run(program, log, watchdog)?;
    loop {
        if let Some(outcome) = sim.step_run(log)? {
            return Ok(RunLog::clone(&outcome));
        }
    }
}

/// The fault that was noted on the way, or else the error as the game's.
fn fault_of(program: &Program, warden: &Warden, error: &mlua::Error) -> Fault {
    let unplaced = || warden.fault_of(GAME, Problem::error(program.id(GAME), "", 0, message(error)));
    warden.take_fault().unwrap_or_else(unplaced)
}
