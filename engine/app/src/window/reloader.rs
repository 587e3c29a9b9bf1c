//! Hot reload: another thread reads and checks the packs after each change, and the game adopts the result.

use std::{
    io,
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use coinop_host::{Loaded, Packs, Session};
use coinop_packs::{Pack, Problem};
use coinop_sim::Program;

use super::watcher::{Stopper, Watcher};
use crate::commands::{STACK_BYTES, log};

pub(super) struct Reloader {
    results: Receiver<(Version, Loaded)>,
    /// What the session was last given.
    current: Version,
    /// How many mods are being read.
    mods: usize,
    /// Lends the thread the packs that the session has read, so that the first reload is as quick as the rest.
    known: Sender<Vec<Pack>>,
    _stopper: Stopper,
}

/// Tells one reading of the packs from another, since saving a file need not change it.
#[derive(Default, PartialEq)]
struct Version {
    digests: Vec<u64>,
    problems: Vec<Problem>,
}

impl Version {
    fn new(program: Option<&Arc<Program>>, problems: Vec<Problem>) -> Self {
        let packs = program.iter().flat_map(|program| program.content().packs());
        Self { digests: packs.map(Pack::digest).collect(), problems }
    }
}

impl Reloader {
    pub(super) fn start(packs: Packs) -> io::Result<Self> {
        let (mut watcher, stopper) = Watcher::new(&packs.paths());
        let (sender, results) = mpsc::channel();
        let (known, lent) = mpsc::channel();
        let mods = packs.mods.len();
        thread::Builder::new().name("reloader".into()).stack_size(STACK_BYTES).spawn(move || {
            let mut earlier = Vec::new();
            while watcher.wait() {
                let prepared = packs.prepare_again(&lent.try_iter().last().unwrap_or(earlier));
                earlier = prepared.packs.clone();
                let version = Version::new(prepared.program.as_ref(), prepared.problems.clone());
                // Files that changed during the reading may be a mixture of old and new.
                if !watcher.has_changes() && sender.send((version, prepared)).is_err() {
                    return;
                }
            }
        })?;
        Ok(Self { results, current: Version::default(), mods, known, _stopper: stopper })
    }

    /// Notes that the session has read the packs for itself.
    pub(super) fn already_has(&mut self, session: &Session) {
        self.current = Version::new(session.program(), session.problems());
        if let Some(program) = session.program() {
            let _ = self.known.send(program.content().packs().to_vec());
        }
    }

    pub(super) fn update(&mut self, session: &mut Session) {
        // The player has restarted without mods.
        if session.packs().mods.len() != self.mods {
            self.mods = session.packs().mods.len();
            match Self::start(session.packs().clone()) {
                Ok(reloader) => *self = reloader,
                Err(error) => log(format_args!("warning: reloading may bring the mods back: {error}")),
            }
            self.already_has(session);
        }
        let latest = self.results.try_iter().last();
        if let Some((version, prepared)) = latest.filter(|(version, _)| *version != self.current) {
            self.current = version;
            session.adopt(prepared);
        }
    }
}
