//! One game in play: which version of its packs runs, its timeline and its save.

mod calendar;
mod language;
mod launch;
mod left_out;
mod load_problems;
mod loader;
mod report;
mod saving;
mod trial;

use std::{mem, sync::Arc};

use coinop_draw::DrawList;
use coinop_home::{
    EditBasis, FittingBackup, GameSources, Home, LoadedPacks, PackSource, SaveContents, SaveError, SaveFile,
};
use coinop_packs::{Manifest, Pack, Problem};
use coinop_platform::Storage;
use coinop_sim::{Date, Event, Fault, GameCard, Language, Printer, Program, Sim, Versions, Watchdog};
use coinop_timeline::{Micros, Recordings, RewindError, Timeline};

use self::{
    calendar::Calendar, launch::Starter, load_problems::LoadProblems, loader::PackLoader, saving::Saving,
};
pub use self::{language::LanguageSetting, launch::LaunchOptions, report::ProblemReport};
pub(crate) use self::{load_problems::QuotedProblem, report::GameStatus, trial::ModTrial};

const MIN_SPEED: f64 = 1.0 / 64.0;

#[derive(Debug, thiserror::Error)]
#[error("the game has not started")]
pub struct NotStarted;

#[derive(Debug, thiserror::Error)]
pub enum TravelError {
    #[error(transparent)]
    NotStarted(#[from] NotStarted),
    #[error(transparent)]
    Fault(#[from] Fault),
    #[error(transparent)]
    Rewind(#[from] RewindError),
}

/// Something that has happened to a game other than the passing of time, which the rest of the runtime follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GameChange {
    /// It has started again from its save, or failed to.
    Started,
    /// It was live, and is no more.
    Paused,
    Rewound,
    /// Its packs, its state or the moment that it shows are others.
    Altered,
}

/// The packs, the timeline and the save of one game. It outlasts restarts, and a game that cannot start.
pub struct Game {
    loader: PackLoader,
    home: Option<Home>,
    starter: Starter,
    calendar: Calendar,
    /// None while the game cannot start.
    timeline: Option<Timeline>,
    saving: Saving,
    load_problems: LoadProblems,
    /// The newest version that has run, or been tried at a start.
    latest_loaded: Option<Arc<Program>>,
    /// Has the words of the error screen until there is one.
    without_game: Option<Arc<Program>>,
    speed: f64,
    changes: Vec<GameChange>,
}

impl Game {
    /// A game that cannot start is [stopped](Self::is_stopped), and its [report](Self::report) says why.
    pub(crate) fn new(
        sources: GameSources,
        loaded: LoadedPacks,
        mut options: LaunchOptions,
        home: Option<Home>,
        print: Printer,
        watchdog: Watchdog,
    ) -> Self {
        let saving = Saving::new(
            if options.start.is_some() { None } else { home.clone() },
            mem::take(&mut options.throwaway_save),
            mem::take(&mut options.throwaway_versions),
        );
        let mut game = Self {
            loader: PackLoader::new(sources),
            home,
            calendar: Calendar::new(options.date),
            starter: Starter::new(options, print, watchdog),
            timeline: None,
            saving,
            load_problems: LoadProblems::default(),
            latest_loaded: None,
            without_game: None,
            speed: 1.0,
            changes: Vec::new(),
        };
        game.start(loaded);
        game
    }

    /// Where the packs come from. Restart Without Mods and the Mods screen change this.
    pub fn sources(&self) -> &GameSources {
        self.loader.sources()
    }

    /// Differs after each change to [`Self::sources`].
    pub fn sources_revision(&self) -> u64 {
        self.loader.revision()
    }

    /// The running version. It is another `Arc` after each reload that takes effect.
    pub fn program(&self) -> Option<&Arc<Program>> {
        Some(self.timeline.as_ref()?.sim().program())
    }

    pub(crate) fn latest_loaded(&self) -> Option<&Arc<Program>> {
        self.latest_loaded.as_ref()
    }

    /// The packs that the runtime's own widgets take their look and their words from.
    pub(crate) fn interface_program(&self) -> Option<&Arc<Program>> {
        self.latest_loaded.as_ref().or(self.without_game.as_ref())
    }

    pub(crate) fn language_setting(&self) -> &LanguageSetting {
        self.starter.language()
    }

    /// None for the packs' own words. The game itself may take a tick to follow.
    pub fn language(&self) -> Option<Language> {
        self.language_setting().for_program(self.interface_program()?)
    }

    /// None stands for the system's.
    pub(crate) fn choose_language(&mut self, language: Option<Language>) {
        self.starter.choose_language(language);
    }

    /// Call it after anything that may have changed the language, the packs or the time.
    pub(crate) fn follow_language(&mut self) {
        let wanted = self.language();
        if let Some(timeline) = &mut self.timeline {
            language::tell_timeline(timeline, wanted.as_ref());
        }
    }

    /// None if the front end has given no date.
    pub(crate) fn today(&self) -> Option<Date> {
        self.calendar.today()
    }

    /// The game hears of it with its next tick.
    pub fn set_today(&mut self, today: Date) {
        self.calendar.set_today(today);
    }

    /// Call it after anything that may have changed the date, and before [`Self::take_changes`].
    pub(crate) fn follow_date(&mut self) {
        if !self.changes.is_empty() {
            self.calendar.note_change();
        }
        if let Some(timeline) = &mut self.timeline {
            self.calendar.tell(timeline);
        }
    }

    /// The size of the logical screen.
    pub fn size(&self) -> [f32; 2] {
        self.program().map_or_else(|| DrawList::default().size, |program| program.size())
    }

    pub fn report(&self) -> ProblemReport<'_> {
        let Self { loader, load_problems, saving, .. } = self;
        ProblemReport { timeline: self.timeline.as_ref(), loader, load_problems, saving }
    }

    /// For other simulations on this thread.
    pub fn watchdog(&self) -> &Watchdog {
        self.starter.watchdog()
    }

    pub fn timeline(&self) -> Option<&Timeline> {
        self.timeline.as_ref()
    }

    /// For its art. Scripts run only [with the timeline](Self::with_timeline).
    pub(crate) fn sim_mut(&mut self) -> Option<&mut Sim> {
        self.timeline.as_mut().map(Timeline::sim_mut)
    }

    /// The one way to run the game's scripts, since any change to the save has to follow. To leave the present
    /// moment, use [`Self::travel`].
    pub fn with_timeline<T>(&mut self, work: impl FnOnce(&mut Timeline) -> T) -> Option<T> {
        let timeline = self.timeline.as_mut()?;
        let result = work(timeline);
        self.saving.store(timeline);
        Some(result)
    }

    /// Whether the game has failed or could not start. Its time then stands still.
    pub fn is_stopped(&self) -> bool {
        self.timeline.as_ref().is_none_or(|timeline| timeline.stopped().is_some())
    }

    /// False while it is paused or plays recorded input. It then does not hear the player, and asks for nothing.
    pub fn is_live(&self) -> bool {
        self.timeline.as_ref().is_none_or(Timeline::is_live)
    }

    pub fn now(&self) -> Micros {
        self.timeline.as_ref().map_or(Micros::ZERO, Timeline::now)
    }

    /// Queues an event past all the layers.
    pub fn send(&mut self, time: Micros, event: Event) {
        if let Some(timeline) = &mut self.timeline {
            timeline.send(time, event);
        }
    }

    /// Pauses, scrubs, steps, resumes or runs a line of Lua. The save of the real present is written first.
    pub fn travel<T>(
        &mut self,
        work: impl FnOnce(&mut Timeline) -> Result<T, Fault>,
    ) -> Result<T, TravelError> {
        let was_live = self.is_live();
        self.save_before_leaving_the_present();
        let result = self.with_timeline(work).ok_or(NotStarted)?;
        self.changes.push(if was_live && !self.is_live() { GameChange::Paused } else { GameChange::Altered });
        if self.is_live() && !was_live {
            self.save_soon();
        }
        Ok(result?)
    }

    /// The same for `Timeline::rewind_to` and `Timeline::redo`, after which the future is a new one.
    pub fn rewind(
        &mut self,
        work: impl FnOnce(&mut Timeline) -> Result<(), RewindError>,
    ) -> Result<(), TravelError> {
        self.save_before_leaving_the_present();
        self.changes.push(GameChange::Rewound);
        self.with_timeline(work).ok_or(NotStarted)??;
        self.save_soon();
        Ok(())
    }

    /// The share of real time that the front end should advance the game by.
    pub fn speed(&self) -> f64 {
        self.speed
    }

    pub fn set_speed(&mut self, speed: f64) {
        // Also on the way back to full speed, since the game may have restarted meanwhile.
        let was_slowed = self.is_slowed();
        self.speed = if speed < 1.0 { speed.max(MIN_SPEED) } else { 1.0 };
        if was_slowed || self.is_slowed() {
            self.with_timeline(Timeline::mark_edited);
        }
    }

    pub(crate) fn is_slowed(&self) -> bool {
        self.speed < 1.0
    }

    /// Makes a recording or a replay of what has been played.
    pub fn record<T>(&mut self, make: impl FnOnce(&mut Recordings) -> T) -> Result<T, NotStarted> {
        let is_slowed = self.is_slowed();
        self.with_timeline(|timeline| make(&mut timeline.recordings(is_slowed))).ok_or(NotStarted)
    }

    /// Ticks have the save written several times a second; call this when they may not come for a while.
    pub fn save_soon(&mut self) {
        self.with_timeline(Timeline::refresh_save);
    }

    /// Returns once the save is on disk, or known not to be.
    pub fn save_now(&mut self) {
        self.save_soon();
        self.saving.wait();
    }

    /// Tries a write that has failed again, once it is time to.
    pub fn retry_saving(&mut self) {
        self.saving.update();
    }

    /// None if the save is thrown away at the end.
    pub fn save_file(&self) -> Option<&SaveFile> {
        self.saving.file()
    }

    /// The save as the game sees it now, which may be a copy.
    pub fn save_contents(&mut self) -> Result<SaveContents, NotStarted> {
        self.save_soon();
        let timeline = self.timeline.as_ref().ok_or(NotStarted)?;
        let versions = Versions::clone(&timeline.sim().versions());
        Ok(SaveContents {
            game: timeline.sim().program().content().game().id().into(),
            conversions: self.save_file().map(|file| file.conversions_at(&versions)).unwrap_or_default(),
            versions,
            data: timeline.save().clone(),
        })
    }

    /// Finds out whether a game that has started could also start from another save. Nothing changes.
    pub(crate) fn try_save(&self, contents: &SaveContents) -> Result<(), Fault> {
        let Some(timeline) = &self.timeline else { return Ok(()) };
        self.starter.try_save(timeline.sim(), contents.data.clone(), contents.versions.clone())
    }

    /// Writes another save in place of the file's, and starts from it.
    pub(crate) fn restart_from(&mut self, contents: SaveContents) -> Result<(), NotStarted> {
        let running = self.running_version().ok_or(NotStarted)?;
        // The old game goes first, or its save would be written over the new one.
        self.timeline = None;
        self.saving.replace(contents);
        self.start(running);
        Ok(())
    }

    /// Starts again with a backup in place of what `pack` cannot read. After an error nothing has changed.
    pub(crate) fn restore_backup(&mut self, pack: &Manifest, backup: FittingBackup) -> Result<(), SaveError> {
        self.save_soon();
        let Some(file) = self.save_file() else { return Ok(()) };
        let contents = file.with_backup(pack, backup)?;
        // The old game goes first, or its save would be written over the new one.
        self.timeline = None;
        self.saving.replace(contents);
        self.restart();
        Ok(())
    }

    /// Some while the player tries the game with fewer mods.
    pub(crate) fn trial(&self) -> Option<&ModTrial> {
        self.loader.trial()
    }

    /// It takes effect when the packs are next loaded.
    pub(crate) fn set_trial(&mut self, trial: Option<ModTrial>) {
        self.loader.set_trial(trial);
    }

    /// Starts the game again from its save, with the packs as they now are if they load, else the last good ones.
    pub fn restart(&mut self) {
        let loaded = self.loader.load(None);
        match self.running_version() {
            Some(running) if loaded.program.is_none() => {
                self.start(running);
                self.load_problems.refuse(loaded.problems, &loaded.packs);
            }
            _ => self.start(loaded),
        }
    }

    pub(crate) fn restart_without_mods(&mut self) {
        self.loader.drop_mods();
        self.start(self.loader.load(None));
    }

    /// Reads the packs again, and [adopts](Self::adopt) them.
    pub(crate) fn reload(&mut self) {
        self.load_problems.forget_own_write();
        self.adopt(self.loader.load(self.program()));
    }

    /// Swaps in packs that were loaded from [`Self::sources`], perhaps on another thread, and keeps the game's state.
    /// If they are faulty the last good version goes on, and the [report](Self::report) says why.
    pub fn adopt(&mut self, loaded: LoadedPacks) {
        if self.load_problems.is_own_write(&loaded) {
            return;
        }
        if self.program().is_some_and(|running| loses_a_mod(running, &loaded)) {
            self.load_problems.refuse(loaded.problems, &loaded.packs);
        } else {
            self.swap(loaded);
        }
    }

    /// None while the files have errors, since `running` is then not what they hold.
    pub(crate) fn edit_basis(&self, running: &Arc<Program>, storage: Arc<dyn Storage>) -> Option<EditBasis> {
        if !self.load_problems.refusals().is_empty() {
            return None;
        }
        let problems = self.load_problems.of_running().to_vec();
        Some(EditBasis::new(running.clone(), problems, self.sources(), storage, self.home.clone()))
    }

    /// Swaps in a version that is only in memory. If it `amends`, it takes the place of the last in the history.
    pub(crate) fn show_edit(
        &mut self,
        program: &Arc<Program>,
        problems: Vec<Problem>,
        amends: bool,
    ) -> Result<(), Fault> {
        self.save_soon();
        self.saving.prepare_for(program);
        let reload = if amends { Timeline::amend_reload } else { Timeline::reload };
        self.with_timeline(|timeline| reload(timeline, program)).transpose()?;
        self.load_problems.accept_edit(problems);
        self.latest_loaded = Some(program.clone());
        self.changes.push(GameChange::Altered);
        Ok(())
    }

    /// The running version has just been written to the files, perhaps with a mod that is new to the game.
    pub(crate) fn note_own_write(&mut self, added_mod: Option<PackSource>) {
        if let Some(source) = added_mod {
            let mut installed = self.sources().installed.clone();
            installed.retain(|other| other.path() != source.path());
            installed.push(source);
            self.loader.set_installed(installed);
        }
        if let Some(timeline) = &self.timeline {
            self.load_problems.note_own_write(timeline.latest_program());
        }
    }

    /// Reloads with these installed mods. Returns false if the game's state does not suit them, so that it must restart.
    pub(crate) fn set_installed(&mut self, installed: Vec<PackSource>) -> bool {
        self.loader.set_installed(installed);
        self.swap(self.loader.load(self.program()))
    }

    /// Gives the launcher another list of games for its next start, and says whether that differs.
    pub(crate) fn set_games(&mut self, games: impl FnOnce() -> Vec<GameCard>) -> bool {
        self.starter.set_games(games)
    }

    /// A mod that stops the game although its code is off, or although it has none, goes without the player being
    /// asked. Says whether there was one.
    pub(crate) fn leave_out_failing_mod(&mut self) -> bool {
        let is_a_mods_fault = self.report().stopping_fault().is_some_and(|(fault, _)| fault.is_mod);
        if is_a_mods_fault {
            self.go_on_without_suspects();
        }
        is_a_mods_fault
    }

    pub(crate) fn go_on_without_suspects(&mut self) {
        let Some((fault, packs)) = self.report().stopping_fault() else { return };
        let fault = fault.clone();
        let packs = packs.to_vec();
        if self.loader.leave_out(&fault, &packs) && !self.swap(self.loader.load(self.program())) {
            self.restart();
        }
    }

    /// Takes the timeline away after a panic. Its state may be half written, so none of it is saved.
    pub(crate) fn abandon(&mut self) -> Option<Timeline> {
        self.changes.push(GameChange::Started);
        self.timeline.take()
    }

    /// Shows the error screen with this message, from which the game can be started again.
    pub fn show_crash(&mut self, message: String) {
        self.load_problems.note_crash(message);
        self.changes.push(GameChange::Altered);
    }

    pub(crate) fn take_changes(&mut self) -> Vec<GameChange> {
        mem::take(&mut self.changes)
    }

    fn running_version(&self) -> Option<LoadedPacks> {
        let program = self.program()?.clone();
        let packs = program.content().packs().to_vec();
        Some(LoadedPacks {
            program: Some(program),
            problems: self.load_problems.of_running().to_vec(),
            packs,
        })
    }

    fn start(&mut self, loaded: LoadedPacks) {
        let LoadedPacks { program, problems, packs } = self.loader.without_left_out(loaded);
        self.save_soon();
        if let Some(timeline) = self.timeline.take() {
            self.saving.carry_over(&timeline);
        }
        self.changes.push(GameChange::Started);
        self.load_problems.accept(problems.clone());
        let Some(program) = program else {
            if self.latest_loaded.is_none() && *self.language_setting() != LanguageSetting::default() {
                self.without_game = language::program_without_game(&packs);
            }
            self.load_problems.refuse(problems, &packs);
            return;
        };
        match self.starter.start(&program, self.saving.open(&program)) {
            Ok(timeline) => self.timeline = Some(timeline),
            Err(fault) => self.load_problems.refuse_launch(fault, packs),
        }
        self.latest_loaded = Some(program);
        self.save_soon();
        self.leave_out_failing_mod();
    }

    /// Returns false if the packs load, and the game's state does not suit them.
    fn swap(&mut self, loaded: LoadedPacks) -> bool {
        let loaded = self.loader.without_left_out(loaded);
        let game_id = |program: &Arc<Program>| program.content().game().id().to_owned();
        match (self.program().map(game_id), loaded.program.clone()) {
            (Some(_), None) => self.load_problems.refuse(loaded.problems, &loaded.packs),
            (Some(running), Some(program)) if game_id(&program) == running => {
                return self.swap_same_game(&program, loaded);
            }
            _ => self.start(loaded),
        }
        true
    }

    fn swap_same_game(&mut self, program: &Arc<Program>, loaded: LoadedPacks) -> bool {
        self.save_soon();
        self.saving.prepare_for(program);
        let fault = self.with_timeline(|timeline| timeline.reload(program)).and_then(Result::err);
        match &fault {
            Some(fault) => self.load_problems.refuse(vec![fault.problem.clone()], &loaded.packs),
            None => {
                self.load_problems.accept(loaded.problems);
                self.changes.push(GameChange::Altered);
            }
        }
        self.latest_loaded = self.program().cloned();
        self.save_soon();
        fault.is_none()
    }

    fn save_before_leaving_the_present(&mut self) {
        if self.save_file().is_some() && self.timeline.as_ref().is_some_and(Timeline::is_at_real_present) {
            self.save_now();
        }
    }
}

/// Whether a mod that is in play has been left out as faulty.
fn loses_a_mod(running: &Program, loaded: &LoadedPacks) -> bool {
    let Some(next) = &loaded.program else { return false };
    let is_gone = |pack: &Pack| next.content().pack(pack.id()).is_none();
    loaded.problems.iter().any(Problem::is_error) && running.content().packs().iter().any(is_gone)
}
