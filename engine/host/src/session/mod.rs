//! One game being played: its packs, its timeline, its save and whatever is wrong with any of them.

mod screen;
#[cfg(test)]
mod tests;
mod versions;

use std::{collections::HashSet, mem, path::PathBuf, sync::Arc};

use coinop_draw::{DrawList, Fonts, Images};
use coinop_packs::Problem;
use coinop_sim::{Event, GameCard, Output, Printer, Program, Request, RunLog, Save, Sim, Wishes};

use crate::{
    Loaded, Origin, Packs, Recording,
    overlay::{Choice, Overlay},
    packs::game_id,
    saves::SaveFile,
    timeline::Timeline,
    watchdog::Watchdog,
};

#[derive(Clone, Default)]
pub struct Options {
    pub seed: u64,
    /// The folder of saves. Without one, and with `start`, the save is thrown away at the end.
    pub saves: Option<PathBuf>,
    /// What a throwaway save holds at first.
    pub throwaway_save: Save,
    /// A `starts` definition to jump to.
    pub start: Option<String>,
    /// Only for the shipped launcher.
    pub games: Option<Vec<GameCard>>,
    /// Keeps all that [`Session::recording`] needs, however long the game lasts.
    pub record: bool,
}

/// Make it on the thread that uses it, which needs a 16 MiB stack. Dropping it writes the save.
///
/// Times are microseconds of simulation time. That stands still while the game is [stopped](Self::is_stopped),
/// and jumps at a restart or a rewind, so work each time out from [`Self::now`].
pub struct Session {
    packs: Packs,
    options: Options,
    print: Printer,
    watchdog: Watchdog,
    /// None while the game cannot start.
    timeline: Option<Timeline>,
    save_file: Option<SaveFile>,
    /// What was wrong when the running version was loaded.
    load_problems: Vec<Problem>,
    /// Why the packs as they are now do not run, with the lines of source at fault.
    refusals: Vec<(Problem, Option<String>)>,
    reported: HashSet<Problem>,
    overlay: Overlay,
    /// The last picture of a stopped game.
    still: Option<DrawList>,
    /// For the error screen of a game that has no art of its own yet.
    blank_art: Option<(Images, Fonts)>,
    /// Buttons that the game has seen go down and not yet come up.
    held: Vec<String>,
    quit: bool,
}

impl Session {
    /// Loads the packs and starts the game. A broken game gives a stopped session that shows its problems.
    pub fn new(packs: Packs, options: Options, print: Printer) -> Self {
        Self::with_loaded(packs.prepare(), packs, options, print)
    }

    /// The same, for packs that have been prepared already.
    pub fn with_loaded(loaded: Loaded, packs: Packs, options: Options, print: Printer) -> Self {
        let mut session = Self {
            packs,
            options,
            print,
            watchdog: Watchdog::new(),
            timeline: None,
            save_file: None,
            load_problems: Vec::new(),
            refusals: Vec::new(),
            reported: HashSet::new(),
            overlay: Overlay::default(),
            still: None,
            blank_art: None,
            held: Vec::new(),
            quit: false,
        };
        session.start(loaded);
        session
    }

    /// Where the packs come from. Restart Without Mods changes this.
    pub fn packs(&self) -> &Packs {
        &self.packs
    }

    /// The running version. It is another `Arc` after each reload that takes effect.
    pub fn program(&self) -> Option<&Arc<Program>> {
        Some(self.timeline.as_ref()?.sim.program())
    }

    /// Whether the game has failed or could not start. Time then stands still, and input goes to the error screen.
    pub fn is_stopped(&self) -> bool {
        self.timeline.as_ref().is_none_or(|timeline| timeline.stopped().is_some())
    }

    pub fn now(&self) -> u64 {
        self.timeline.as_ref().map_or(0, Timeline::now)
    }

    pub fn ticks(&self) -> u64 {
        self.timeline.as_ref().map_or(0, |timeline| timeline.sim.ticks())
    }

    /// The time to advance to for exactly one more tick.
    pub fn next_tick_end(&self) -> u64 {
        self.timeline.as_ref().map_or(0, Timeline::next_tick_end)
    }

    /// Queues an event that happens now.
    pub fn send(&mut self, event: Event) {
        self.send_at(self.now(), event);
    }

    /// Queues an event. If its tick has already run, it is delivered at the start of the next.
    pub fn send_at(&mut self, time: u64, event: Event) {
        let stopped = self.is_stopped();
        let lets_go = match &event {
            Event::Release { button, .. } => self.held.extract_if(.., |held| held == button).count() > 0,
            Event::Blur => self.held.drain(..).count() > 0,
            Event::Press { button, .. } if !stopped && !self.held.contains(button) => {
                self.held.push(button.clone());
                false
            }
            _ => false,
        };
        let choice = if stopped { self.steer_overlay(&event) } else { None };
        // A stopped game still hears that a button came up, or it would find it stuck when it resumes.
        if let Some(timeline) = self.timeline.as_mut().filter(|_| !stopped || lets_go) {
            timeline.send(if stopped { timeline.now() } else { time }, event);
        }
        match choice {
            Some(Choice::Restart) => self.restart(),
            Some(Choice::RestartWithoutMods) => self.restart_without_mods(),
            Some(Choice::Quit) => self.quit = true,
            None => {}
        }
    }

    pub fn has_queued_input(&self) -> bool {
        self.timeline.as_ref().is_some_and(Timeline::has_queued_input)
    }

    /// Runs every tick that has ended by `time`.
    pub fn advance_to(&mut self, time: u64) {
        self.with_timeline(|timeline| timeline.advance_to(time));
    }

    /// Goes back to `time`; what follows is a new future.
    pub fn rewind_to(&mut self, time: u64) -> Result<(), String> {
        self.travel(|timeline| timeline.rewind_to(time))
    }

    /// Plays all the input again from the start, under the packs as now loaded, up to the present.
    pub fn redo(&mut self) -> Result<(), String> {
        self.travel(Timeline::redo)
    }

    /// The sounds, requests and ended runs since the last call. The error screen's Quit is a request too.
    pub fn take_output(&mut self) -> Output {
        let mut output = self.timeline.as_mut().map(Timeline::take_output).unwrap_or_default();
        output.requests.extend(mem::take(&mut self.quit).then_some(Request::Quit));
        output
    }

    /// A stopped game has no music, and shows the system's pointer.
    pub fn wishes(&self) -> Wishes {
        let wishes = self.timeline.as_ref().map(|timeline| timeline.sim.wishes()).unwrap_or_default();
        if self.is_stopped() { Wishes { fullscreen: wishes.fullscreen, ..Wishes::default() } } else { wishes }
    }

    /// Whether a text field has the keyboard.
    pub fn editing(&self) -> bool {
        !self.is_stopped() && self.timeline.as_ref().is_some_and(|timeline| timeline.sim.editing())
    }

    /// Ticks have the save written several times a second; call this when they may not come for a while.
    pub fn save_soon(&mut self) {
        self.with_timeline(Timeline::refresh_save);
    }

    /// Returns once the save is on disk, or known not to be.
    pub fn save_now(&mut self) {
        self.save_soon();
        if let Some(file) = &self.save_file {
            file.wait();
        }
    }

    /// The problems that still hold, the gravest first.
    pub fn problems(&self) -> Vec<Problem> {
        let stop = self.timeline.as_ref().and_then(Timeline::stopped).map(|fault| &fault.problem);
        self.refusals.iter().map(|(problem, _)| problem).chain(stop).cloned().chain(self.notices()).collect()
    }

    /// The problems that have arisen since the last call, for a log.
    pub fn take_new_problems(&mut self) -> Vec<Problem> {
        let mut problems = self.problems();
        let before = mem::replace(&mut self.reported, problems.iter().cloned().collect());
        problems.retain(|problem| !before.contains(problem));
        problems
    }

    /// Everything since the game last started. None unless [`Options::record`] is set and the game has started.
    pub fn recording(&mut self, origin: Origin) -> Option<Recording> {
        self.with_timeline(|timeline| {
            let snapshot = timeline.inspect(Sim::snapshot).or_else(|_| timeline.sim.snapshot()).ok()?;
            let (program, edited) = (timeline.sim.program(), timeline.is_edited());
            Some(Recording::new(program, origin, &snapshot, timeline.now(), edited, timeline.body()?))
        })?
    }

    /// The save as it is now.
    pub(crate) fn save(&mut self) -> Option<Save> {
        self.save_soon();
        Some(self.timeline.as_ref()?.save().clone())
    }

    pub(crate) fn current_run(&self) -> Option<RunLog> {
        self.timeline.as_ref()?.sim.current_run()
    }

    /// Plays a run again in a second simulation, and says how it differs.
    pub(crate) fn check_run(&self, log: &RunLog) -> Result<(), String> {
        let Some(program) = self.program() else { return Ok(()) };
        let _watch = self.watchdog.watch();
        let replayed = coinop_sim::replay_run(program.clone(), log, self.watchdog.leash());
        log.same_outcome(&replayed.map_err(|fault| fault.to_string())?)
    }

    /// What the player should know, although the game goes on.
    fn notices(&self) -> Vec<Problem> {
        let switched_off = self.timeline.iter().flat_map(Timeline::mod_faults).map(|fault| Problem {
            message: format!("{} (the mod `{}` is switched off)", fault.problem.message, fault.pack),
            ..fault.problem.clone()
        });
        let saving = self.save_file.iter().zip(self.program());
        let saving = saving.flat_map(|(file, program)| {
            let notices = file.notices(|id| program.content().pack(id).is_some());
            notices.into_iter().map(|notice| Problem::warning(game_id(program), "", 1, notice))
        });
        let refused: HashSet<&Problem> = self.refusals.iter().map(|(problem, _)| problem).collect();
        let loading = self.load_problems.iter().filter(|problem| !refused.contains(problem));
        switched_off.chain(saving).chain(loading.cloned()).collect()
    }

    fn travel(&mut self, go: impl FnOnce(&mut Timeline) -> Result<(), String>) -> Result<(), String> {
        self.with_timeline(go).unwrap_or_else(|| Err("the game has not started".into()))?;
        self.still = None;
        self.save_soon();
        Ok(())
    }

    /// The one way to run scripts: under the watchdog, and followed by any change to the save.
    fn with_timeline<T>(&mut self, work: impl FnOnce(&mut Timeline) -> T) -> Option<T> {
        let timeline = self.timeline.as_mut()?;
        let _watch = self.watchdog.watch();
        let was_running = timeline.stopped().is_none();
        let result = work(timeline);
        if was_running && timeline.stopped().is_some() {
            timeline.refresh_save();
        }
        let program = timeline.sim.program().clone();
        if let (Some(file), Some(save)) = (&mut self.save_file, timeline.take_new_save()) {
            let packs = program.content().packs().iter();
            file.store(save, packs.map(|pack| (pack.id().into(), pack.manifest().version.to_string())));
        }
        Some(result)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.save_soon();
        }
    }
}
