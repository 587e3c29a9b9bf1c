//! Hot reload: another thread reads and checks the packs after each change, and the game adopts the result.

mod watcher;

use std::{
    io,
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use coinop_home::{GameSources, LoadedPacks};
use coinop_packs::{Pack, Problem};
use coinop_runtime::Game;
use coinop_sim::Program;

use self::watcher::{PackWatcher, WatchGuard};
use crate::Log;

/// A reading counts only if no file changes for this long after it began.
const SETTLING_TIME: Duration = Duration::from_millis(15);

pub(crate) struct Reloader {
    results: Receiver<(PacksVersion, LoadedPacks)>,
    /// What the game was last given.
    current: PacksVersion,
    /// Of the game's sources, when the thread was given them.
    sources_revision: u64,
    /// Lends the thread what the game has read, so that the first reload is as quick as the rest.
    known: Sender<Arc<Program>>,
    _watching: WatchGuard,
}

/// Tells one reading of the packs from another, since saving a file need not change it.
#[derive(Default, PartialEq)]
struct PacksVersion {
    digests: Vec<u64>,
    problems: Vec<Problem>,
}

impl PacksVersion {
    fn new(program: Option<&Arc<Program>>, problems: Vec<Problem>) -> Self {
        let packs = program.iter().flat_map(|program| program.content().packs());
        Self { digests: packs.map(Pack::digest).collect(), problems }
    }
}

impl Reloader {
    /// Call it before the game reads the packs, so that no change falls between the two.
    pub(crate) fn start(sources: GameSources) -> io::Result<Self> {
        Self::spawn(sources, false)
    }

    /// Notes that the game has read the packs for itself.
    pub(crate) fn note_loaded(&mut self, game: &Game) {
        self.current = PacksVersion::new(game.program(), game.report().all());
        if let Some(program) = game.program() {
            let _ = self.known.send(program.clone());
        }
    }

    /// The packs that the game should adopt, if they have changed.
    pub(crate) fn take_change(&mut self, game: &Game, log: &dyn Log) -> Option<LoadedPacks> {
        if game.sources_revision() != self.sources_revision {
            // The game has read these packs already, so a change since then would go unseen without a first reading.
            match Self::spawn(game.sources().clone(), true) {
                Ok(reloader) => *self = reloader,
                Err(error) => {
                    log.line(&format_args!("warning: reloading may undo the change of mods: {error}"))
                }
            }
            self.sources_revision = game.sources_revision();
            self.note_loaded(game);
        }
        let (version, loaded) = self.results.try_iter().last()?;
        if version == self.current {
            return None;
        }
        self.current = version;
        Some(loaded)
    }

    fn spawn(sources: GameSources, reads_at_once: bool) -> io::Result<Self> {
        let (watcher, watching) = PackWatcher::new(&sources.paths());
        let (sender, results) = mpsc::channel();
        let (known, lent) = mpsc::channel();
        let reader = PackReader { sources, watcher, lent, results: sender };
        thread::Builder::new()
            .name("reloader".into())
            .stack_size(coinop_sim::STACK_BYTES)
            .spawn(move || reader.run(reads_at_once))?;
        Ok(Self {
            results,
            current: PacksVersion::default(),
            sources_revision: 0,
            known,
            _watching: watching,
        })
    }
}

/// The reloader's thread.
struct PackReader {
    sources: GameSources,
    watcher: PackWatcher,
    lent: Receiver<Arc<Program>>,
    results: Sender<(PacksVersion, LoadedPacks)>,
}

impl PackReader {
    fn run(mut self, mut reads_at_once: bool) {
        let mut earlier = Vec::new();
        let mut last_good = None;
        while reads_at_once || self.watcher.wait() {
            reads_at_once = false;
            let began = Instant::now();
            if let Some(program) = self.lent.try_iter().last() {
                earlier = program.content().packs().to_vec();
                last_good = Some(program);
            }
            let loaded = self.sources.prepare_again(&earlier, last_good.as_deref());
            earlier = loaded.packs.clone();
            last_good = loaded.program.clone().or(last_good);
            let version = PacksVersion::new(loaded.program.as_ref(), loaded.problems.clone());
            thread::sleep(SETTLING_TIME.saturating_sub(began.elapsed()));
            // Files that changed during the reading may be a mixture of old and new.
            if !self.watcher.has_changes() && self.results.send((version, loaded)).is_err() {
                return;
            }
        }
    }
}
