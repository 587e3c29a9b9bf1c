//! Which version of the packs runs: starting, reloading and restarting.

use std::sync::Arc;

use coinop_packs::{Pack, Problem};
use coinop_sim::{Fault, Program, Start, Versions};

use super::{Held, LastSaved, Session, server::NO_NEWS};
use crate::{
    Loaded,
    errands::Errands,
    packs::{game_id, source_of},
    saves::SaveFile,
    timeline::Timeline,
};

impl Session {
    /// Reads the packs again, and [adopts](Self::adopt) them.
    pub fn reload(&mut self) {
        if !self.follow_shelf() {
            self.adopt(self.prepare_again());
        }
    }

    pub(super) fn prepare_again(&self) -> Loaded {
        let running = self.program().map(|program| &**program);
        self.packs.prepare_again(running.map_or(&[], |program| program.content().packs()), running)
    }

    /// Swaps in what [`crate::Packs::prepare`] made, perhaps on another thread, and keeps the game's state.
    /// If it is faulty the last good version goes on, and [`Self::problems`] says why.
    pub fn adopt(&mut self, loaded: Loaded) {
        match self.program().zip(loaded.program.as_ref()) {
            Some((running, next)) if loses_a_mod(running, next, &loaded) => {
                self.refuse(loaded.problems, &loaded.packs)
            }
            _ => drop(self.swap(loaded)),
        }
    }

    /// The same, even if a mod goes missing by it. Returns false if the packs load, and the state does not suit them.
    pub(super) fn swap(&mut self, loaded: Loaded) -> bool {
        let loaded = self.left_out.apply(loaded, self.packs.check);
        let mut suits = true;
        match (self.program(), loaded.program.clone()) {
            (Some(_), None) => self.refuse(loaded.problems, &loaded.packs),
            (Some(running), Some(program)) if game_id(&program) == game_id(running) => {
                self.save_soon();
                self.save_file.iter_mut().for_each(|file| file.prepare_for(program.content().packs()));
                match self.with_timeline(|timeline| timeline.reload(&program)) {
                    Some(Err(fault)) => {
                        suits = false;
                        self.refuse(vec![fault.problem], &loaded.packs);
                    }
                    _ => self.accept(loaded.problems),
                }
                self.dress_errands(self.program().cloned().unwrap_or(program));
                self.save_soon();
            }
            _ => self.start(loaded),
        }
        suits
    }

    /// Starts the game again from its save, with the packs as they now are if they load, else the last good ones.
    pub fn restart(&mut self) {
        let loaded = self.packs.prepare();
        let Some(good) = self.program().cloned().filter(|_| loaded.program.is_none()) else {
            return self.start(loaded);
        };
        let packs = good.content().packs().to_vec();
        self.start(Loaded { program: Some(good), problems: self.load_problems.clone(), packs });
        self.refuse(loaded.problems, &loaded.packs);
    }

    pub(super) fn start(&mut self, loaded: Loaded) {
        let Loaded { program, problems, packs } = self.left_out.apply(loaded, self.packs.check);
        self.launch_fault = None;
        if let Some((save, timeline)) = self.save().zip(self.timeline.take()) {
            self.options.throwaway_save = save;
            self.options.throwaway_versions = Versions::clone(&timeline.sim.versions());
        }
        (self.timeline, self.news) = (None, Some(NO_NEWS.into()));
        self.last_saved = LastSaved::default();
        self.store_save();
        self.held = Held::default();
        self.uncover();
        self.accept(problems.clone());
        let Some(program) = program else { return self.refuse(problems, &packs) };
        self.open_save(game_id(&program));
        self.save_file.iter_mut().for_each(|file| file.prepare_for(program.content().packs()));
        let options = &self.options;
        let start = Start {
            seed: options.seed,
            save: self.save_file.as_ref().map_or(&options.throwaway_save, SaveFile::contents).clone(),
            versions: self.save_file.as_ref().map_or(&options.throwaway_versions, SaveFile::versions).clone(),
            point: options.start.clone(),
            off: Vec::new(),
            games: options.games.clone(),
            watch_locals: options.watch_locals,
            simulation: None,
        };
        match Timeline::new(&program, start, self.watchdog.leash(), self.print.clone(), options.record) {
            Ok(timeline) => self.timeline = Some(timeline),
            Err(fault) => {
                self.refuse(vec![fault.problem.clone()], &packs);
                self.launch_fault = Some((fault, packs));
            }
        }
        self.dress_errands(program);
        self.save_soon();
        self.tend_server(false);
        self.drop_costly_mod();
    }

    /// The fault that holds the game still, and the packs that it is of.
    pub(super) fn stopping_fault(&self) -> Option<(&Fault, &[Pack])> {
        match &self.timeline {
            Some(timeline) => Some((timeline.stopped()?, timeline.sim.program().content().packs())),
            None => self.launch_fault.as_ref().map(|(fault, packs)| (fault, &packs[..])),
        }
    }

    /// A mod that stops the game although its code is off, or although it has none, goes without being asked.
    pub(super) fn drop_costly_mod(&mut self) {
        if self.stopping_fault().is_some_and(|(fault, _)| fault.is_mod) {
            self.go_on_without_suspects();
        }
    }

    pub(super) fn go_on_without_suspects(&mut self) {
        let Some((fault, packs)) =
            self.stopping_fault().map(|(fault, packs)| (fault.clone(), packs.to_vec()))
        else {
            return;
        };
        if self.left_out.add(&fault, &packs) && !self.swap(self.prepare_again()) {
            self.restart();
        }
    }

    /// Dialogs take their theme and words from the running version.
    fn dress_errands(&mut self, program: Arc<Program>) {
        if let Some(outside) = &self.options.outside {
            self.errands.get_or_insert_with(|| Errands::new(outside.clone(), &program)).follow(&program);
        }
    }

    fn open_save(&mut self, game: &str) {
        if self.save_file.as_ref().is_none_or(|file| file.game() != game) {
            let folder = self.options.saves.as_ref().filter(|_| self.options.start.is_none());
            self.save_file = folder.map(|folder| SaveFile::open(folder, game));
        }
    }

    fn accept(&mut self, problems: Vec<Problem>) {
        (self.load_problems, self.still, self.crashed) = (problems, None, false);
        self.refusals.clear();
        self.left_behind = Default::default();
    }

    fn refuse(&mut self, problems: Vec<Problem>, packs: &[Pack]) {
        let errors = problems.into_iter().filter(Problem::is_error).enumerate();
        let quoted = |(index, problem)| quote(problem, if index < MAX_QUOTED { packs } else { &[] });
        self.refusals = errors.map(quoted).collect();
    }
}

/// Quoting decodes a whole file, and no screen has room for more.
const MAX_QUOTED: usize = 20;

/// A problem with its line of source.
pub(super) fn quote(problem: Problem, packs: &[Pack]) -> (Problem, Option<String>) {
    let index = (problem.line as usize).checked_sub(1);
    let line = source_of(packs, &problem).and_then(|text| Some(text.lines().nth(index?)?.to_owned()));
    (problem, line)
}

/// Whether a mod that is in play has been left out as faulty.
fn loses_a_mod(running: &Program, next: &Program, loaded: &Loaded) -> bool {
    let is_gone = |pack: &Pack| next.content().pack(pack.id()).is_none();
    loaded.problems.iter().any(Problem::is_error) && running.content().packs().iter().any(is_gone)
}
