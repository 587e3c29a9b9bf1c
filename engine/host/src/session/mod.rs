//! One game being played: its packs, its timeline, its save and whatever is wrong with any of them.

mod crash;
mod deck;
mod held;
mod left_out;
mod mods;
mod probe;
mod problems;
mod recording;
mod requests;
mod saving;
mod screen;
mod server;
#[cfg(test)]
mod tests;
mod transfer;
mod versions;

use std::{collections::HashSet, mem, path::PathBuf, sync::Arc, time::Duration};

use coinop_draw::{DrawList, Fonts, Images};
use coinop_packs::{Pack, Problem};
use coinop_sim::{
    Cursor, Fault, GameCard, Input, Output, Presentation, Printer, Program, Request, RunLog, Save, Versions,
};

use self::{held::Held, left_out::LeftOut, mods::Following, saving::LastSaved};
use crate::{
    Inputs, Loaded, Outside, Packs, Player,
    errands::Errands,
    online::Online,
    overlay::{Choice, Overlay},
    saves::SaveFile,
    timeline::Timeline,
    watchdog::Watchdog,
};

/// How long after a score set out for the server a game that is closing still waits for it.
const LAST_CHANCE: Duration = Duration::from_secs(3);
const NOT_STARTED: &str = "the game has not started";

#[derive(Clone, Default)]
pub struct Options {
    pub seed: u64,
    /// The folder of saves. Without one, and with `start`, the save is thrown away at the end.
    pub saves: Option<PathBuf>,
    /// What a throwaway save holds at first.
    pub throwaway_save: Save,
    /// The versions of the packs that wrote it.
    pub throwaway_versions: Versions,
    /// A `starts` definition to jump to.
    pub start: Option<String>,
    /// Only for the shipped launcher.
    pub games: Option<Vec<GameCard>>,
    /// Keeps all that [`Session::recording`] needs, however long the game lasts.
    pub record: bool,
    /// Notes what scripts keep in locals, so that a test can tell when that changes.
    pub watch_locals: bool,
    /// Without it, the only request that is answered is to watch a run.
    pub outside: Option<Outside>,
}

/// Make it on the thread that uses it, which needs a 16 MiB stack. Dropping it writes the save.
///
/// Times are microseconds of simulation time. That stands still while the game is [stopped](Self::is_stopped),
/// and jumps at a restart, a rewind or the end of a dialog or replay, so work each time out from [`Self::now`].
pub struct Session {
    packs: Packs,
    options: Options,
    print: Printer,
    watchdog: Watchdog,
    /// None while the game cannot start.
    timeline: Option<Timeline>,
    save_file: Option<SaveFile>,
    last_saved: LastSaved,
    /// What was wrong when the running version was loaded.
    load_problems: Vec<Problem>,
    /// Why the packs as they are now do not run, with the lines of source at fault.
    refusals: Vec<(Problem, Option<String>)>,
    /// Why the game did not start, if its packs did load, and those packs.
    launch_fault: Option<(Fault, Vec<Pack>)>,
    left_out: LeftOut,
    /// The engine has panicked, and the game is gone.
    crashed: bool,
    reported: HashSet<Problem>,
    left_behind: probe::LeftBehind,
    overlay: Overlay,
    /// The last picture of a stopped game.
    still: Option<DrawList>,
    /// For the error screen of a game that has no art of its own yet.
    blank_art: Option<(Images, Fonts)>,
    held: Held,
    /// From when the game first starts, if there is an outside.
    errands: Option<Errands>,
    following: Following,
    /// If there is an outside.
    online: Option<Online>,
    /// What the game has last been told of the server. None after it has gone back in time.
    news: Option<String>,
    player: Option<Player>,
    /// How long the player or a dialog has covered the game.
    waited: u64,
    speed: f64,
    output: Output,
}

impl Session {
    /// Loads the packs and starts the game. A broken game gives a stopped session that shows its problems.
    pub fn new(packs: Packs, options: Options, print: Printer) -> Self {
        Self::with_loaded(packs.prepare(), packs, options, print)
    }

    /// The same, for packs that have been prepared already.
    pub fn with_loaded(loaded: Loaded, packs: Packs, options: Options, print: Printer) -> Self {
        let mut session = Self {
            following: Following::new(&packs),
            online: options.outside.as_ref().map(server::connect),
            news: None,
            packs,
            options,
            print,
            watchdog: Watchdog::new(),
            timeline: None,
            save_file: None,
            last_saved: LastSaved::default(),
            load_problems: Vec::new(),
            refusals: Vec::new(),
            launch_fault: None,
            left_out: LeftOut::default(),
            crashed: false,
            reported: HashSet::new(),
            left_behind: Default::default(),
            overlay: Overlay::default(),
            still: None,
            blank_art: None,
            held: Held::default(),
            errands: None,
            player: None,
            waited: 0,
            speed: 1.0,
            output: Output::default(),
        };
        session.start(loaded);
        session
    }

    /// Where the packs come from. Restart Without Mods and the Mods screen change this.
    pub fn packs(&self) -> &Packs {
        &self.packs
    }

    /// What this game reads, and so what must not be written over.
    pub fn inputs(&self) -> Inputs {
        let mut inputs =
            Inputs::new(self.options.outside.as_ref().and_then(|outside| outside.home.as_deref()));
        inputs.add_packs(self.packs.paths());
        inputs
    }

    /// The running version. It is another `Arc` after each reload that takes effect.
    pub fn program(&self) -> Option<&Arc<Program>> {
        Some(self.timeline.as_ref()?.sim.program())
    }

    /// Whether the game has failed or could not start. Time then stands still, and input goes to the error screen.
    pub fn is_stopped(&self) -> bool {
        self.timeline.as_ref().is_none_or(|timeline| timeline.stopped().is_some())
    }

    /// It runs on while a dialog or a replay covers the game.
    pub fn now(&self) -> u64 {
        self.game_time() + self.waited
    }

    pub(crate) fn game_time(&self) -> u64 {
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
    pub fn send(&mut self, event: Input) {
        self.send_at(self.now(), event);
    }

    /// Queues an event. If its tick has already run, it is delivered at the start of the next.
    pub fn send_at(&mut self, time: u64, event: Input) {
        if self.is_covered() {
            self.held.divert(&event);
            return self.steer_cover(&event);
        }
        let withheld = self.withholds(&event);
        let stopped = self.is_stopped();
        let choice = if stopped { self.steer_overlay(&event) } else { None };
        // A stopped game still hears that a button came up, or it would find it stuck when it resumes.
        let is_heard = !withheld && (!stopped || self.held.lets_go(&event)) && self.held.admit(&event);
        if let Some(timeline) = self.timeline.as_mut().filter(|_| is_heard) {
            timeline.send(if stopped { timeline.now() } else { time }, event);
        }
        match choice {
            Some(Choice::Restart) => self.restart(),
            Some(Choice::RestartWithoutMods) => self.restart_without_mods(),
            Some(Choice::GoOnWithoutSuspects) => self.go_on_without_suspects(),
            Some(Choice::Quit) => {
                self.output.requests.push(Request::new(coinop_sim::RequestId(0), coinop_sim::requests::Quit))
            }
            None => {}
        }
    }

    /// Whether an export, an installation or a fetch is under way.
    pub(crate) fn has_errands(&self) -> bool {
        self.errands.as_ref().is_some_and(Errands::is_busy)
    }

    pub fn has_queued_input(&self) -> bool {
        self.timeline.as_ref().is_some_and(Timeline::has_queued_input)
    }

    /// Runs every tick that has ended by `time`. Once a dialog or a replay covers the game, the time goes to that.
    pub fn advance_to(&mut self, time: u64) {
        let passed = time.saturating_sub(self.now());
        self.errands.iter_mut().for_each(|errands| errands.pass(passed));
        self.online.iter_mut().for_each(|online| online.pass(passed));
        if self.is_away() && !self.is_covered() {
            self.with_timeline(|timeline| timeline.replay_to(time));
            return self.answer();
        }
        while !self.is_covered() {
            self.with_timeline(|timeline| timeline.advance_until_asked(time));
            self.answer();
            self.drop_costly_mod();
            if self.is_stopped() || self.now() >= time {
                return;
            }
        }
        let (left, has_dialog) = (time.saturating_sub(self.now()), self.has_dialog());
        self.waited += left;
        self.player.iter_mut().filter(|_| !has_dialog).for_each(|player| player.pass(left));
    }

    /// Goes back to `time`; what follows is a new future.
    pub fn rewind_to(&mut self, time: u64) -> Result<(), String> {
        self.note_left_behind(self.tick_at(time));
        self.travel(|timeline| timeline.rewind_to(time))
    }

    /// Plays all the input again from the start, under the packs as now loaded, up to the present.
    pub fn redo(&mut self) -> Result<(), String> {
        self.travel(Timeline::redo)
    }

    /// The sounds, requests and ended runs since the last call. The error screen's Quit is a request too.
    /// Only quitting and launching are left for the caller to do.
    pub fn take_output(&mut self) -> Output {
        self.answer();
        self.output.sounds.extend(self.player.iter_mut().flat_map(Player::take_sounds));
        self.output.sounds.extend(self.errands.iter_mut().flat_map(Errands::take_sounds));
        mem::take(&mut self.output)
    }

    /// A stopped game has no music. It shows the system's pointer, as a covered one does.
    pub fn presentation(&self) -> Presentation {
        let presentation =
            self.timeline.as_ref().map(|timeline| timeline.sim.presentation()).unwrap_or_default();
        match &self.player {
            Some(player) => {
                Presentation { music: player.presentation().music, cursor: Cursor::System, ..presentation }
            }
            None if self.is_stopped() => {
                Presentation { fullscreen: presentation.fullscreen, ..Presentation::default() }
            }
            None if self.has_dialog() => Presentation { cursor: Cursor::System, ..presentation },
            None => presentation,
        }
    }

    /// Whether a text field has the keyboard.
    pub fn editing(&self) -> bool {
        let has_input = !self.is_stopped() && !self.is_covered();
        has_input && self.timeline.as_ref().is_some_and(|timeline| timeline.sim.editing())
            || self.errands.as_ref().is_some_and(Errands::editing)
    }

    /// Every entity that shows, with all its fields.
    pub(crate) fn entities(&mut self) -> serde_json::Value {
        let Some(sim) = self.timeline.as_mut().map(|timeline| &mut timeline.sim) else {
            return Default::default();
        };
        let entities = sim.look_without_widgets().map(|look| look.entities).unwrap_or_default();
        let inspections = entities.iter().filter_map(|info| sim.inspect_entity(info.entity));
        inspections
            .map(|it| {
                serde_json::Value::from_iter(it.fields.into_iter().chain([("def".into(), it.def.into())]))
            })
            .collect()
    }

    pub(crate) fn hidden_state(&mut self) -> Vec<Problem> {
        self.timeline.as_mut().map(|timeline| timeline.sim.hidden_state()).unwrap_or_default()
    }

    pub(crate) fn current_run(&self) -> Option<RunLog> {
        self.timeline.as_ref()?.sim.current_run()
    }

    /// Plays a run again in a second simulation, and says how it differs.
    pub(crate) fn check_run(&self, log: &RunLog) -> Result<(), String> {
        let Some(program) = self.program() else { return Ok(()) };
        let replayed = coinop_sim::replay_run(program.clone(), log, self.watchdog.leash());
        log.same_outcome(&replayed.map_err(|fault| fault.to_string())?)
    }

    fn travel(&mut self, go: impl FnOnce(&mut Timeline) -> Result<(), String>) -> Result<(), String> {
        self.uncover();
        self.take_over()?;
        self.save_before_leaving_the_present();
        self.with_timeline(go).unwrap_or_else(|| Err(NOT_STARTED.into()))?;
        (self.still, self.news) = (None, None);
        self.save_soon();
        Ok(())
    }

    /// The one way to run scripts: under the watchdog, and followed by any change to the save.
    fn with_timeline<T>(&mut self, work: impl FnOnce(&mut Timeline) -> T) -> Option<T> {
        let timeline = self.timeline.as_mut()?;
        let was_running = timeline.stopped().is_none();
        let result = work(timeline);
        if was_running && timeline.stopped().is_some() {
            timeline.refresh_save();
        }
        self.store_save();
        Some(result)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.save_soon();
            self.finish_sending(LAST_CHANCE);
        }
    }
}
