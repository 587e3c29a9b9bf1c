//! Which version of the packs runs: starting, reloading and restarting.

use coinop_packs::{Pack, Problem};
use coinop_sim::{Program, Start};

use super::{Held, Session};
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
        let running = self.program().map(|program| &**program);
        let packs = running.map_or(&[][..], |program| program.content().packs());
        self.adopt(self.packs.prepare_again(packs, running));
    }

    /// Swaps in what [`crate::Packs::prepare`] made, perhaps on another thread, and keeps the game's state.
    /// If it is faulty the last good version goes on, and [`Self::problems`] says why.
    pub fn adopt(&mut self, loaded: Loaded) {
        let Some(running) = self.program().cloned() else { return self.start(loaded) };
        let Some(program) = loaded.program.clone().filter(|next| !loses_a_mod(&running, next, &loaded))
        else {
            return self.refuse(loaded.problems, &loaded.packs);
        };
        if game_id(&program) != game_id(&running) {
            return self.start(loaded);
        }
        match self.with_timeline(|timeline| timeline.reload(&program)) {
            Some(Err(fault)) => self.refuse(vec![fault.problem], &loaded.packs),
            _ => self.accept(loaded.problems),
        }
        self.dress_errands();
        self.save_soon();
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

    pub(super) fn restart_without_mods(&mut self) {
        self.packs.mods.clear();
        self.start(self.packs.prepare());
    }

    pub(super) fn start(&mut self, Loaded { program, problems, packs }: Loaded) {
        if let Some(save) = self.save() {
            self.options.throwaway_save = save;
        }
        self.timeline = None;
        self.held = Held::default();
        self.uncover();
        self.accept(problems.clone());
        let Some(program) = program else { return self.refuse(problems, &packs) };
        self.open_save(game_id(&program));
        let options = &self.options;
        let start = Start {
            seed: options.seed,
            save: self.save_file.as_ref().map_or(&options.throwaway_save, SaveFile::contents).clone(),
            point: options.start.clone(),
            off: Vec::new(),
            games: options.games.clone(),
            watch_locals: options.watch_locals,
        };
        let _watch = self.watchdog.watch();
        match Timeline::new(&program, start, self.watchdog.leash(), self.print.clone(), options.record) {
            Ok(timeline) => self.timeline = Some(timeline),
            Err(fault) => self.refuse(vec![fault.problem], &packs),
        }
        self.dress_errands();
        self.save_soon();
    }

    /// Dialogs take their theme and words from the running version.
    fn dress_errands(&mut self) {
        if let Some((program, outside)) = self.program().cloned().zip(self.options.outside.as_ref()) {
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
        (self.load_problems, self.still) = (problems, None);
        self.refusals.clear();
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
