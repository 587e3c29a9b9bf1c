//! Hot reload: another thread reads and checks the packs after each change, and the game adopts the result.

use std::{
    io,
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use coinop_host::{Loaded, Packs, Session};
use coinop_packs::{Pack, Problem};
use coinop_sim::Program;

use super::watcher::{Stopper, Watcher};
use crate::commands::{STACK_BYTES, log};

/// A reading counts only if no file changes for this long after it began.
const SETTLED: Duration = Duration::from_millis(15);

pub(super) struct Reloader {
    results: Receiver<(Version, Loaded)>,
    /// What the session was last given.
    current: Version,
    /// The session's count of changes to its mods, when the thread was given them.
    changes: u64,
    /// Lends the thread what the session has read, so that the first reload is as quick as the rest.
    known: Sender<Arc<Program>>,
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
    /// `is_late` when the session has read the packs already, so that a change since would go unseen.
    pub(super) fn start(packs: Packs, mut is_late: bool) -> io::Result<Self> {
        let (mut watcher, stopper) = Watcher::new(&packs.paths());
        let (sender, results) = mpsc::channel();
        let (known, lent) = mpsc::channel::<Arc<Program>>();
        thread::Builder::new().name("reloader".into()).stack_size(STACK_BYTES).spawn(move || {
            let (mut earlier, mut last_good) = (Vec::new(), None);
            while std::mem::take(&mut is_late) || watcher.wait() {
                let began = Instant::now();
                if let Some(program) = lent.try_iter().last() {
                    (earlier, last_good) = (program.content().packs().to_vec(), Some(program));
                }
                let prepared = packs.prepare_again(&earlier, last_good.as_deref());
                (earlier, last_good) = (prepared.packs.clone(), prepared.program.clone().or(last_good));
                let version = Version::new(prepared.program.as_ref(), prepared.problems.clone());
                thread::sleep(SETTLED.saturating_sub(began.elapsed()));
                // Files that changed during the reading may be a mixture of old and new.
                if !watcher.has_changes() && sender.send((version, prepared)).is_err() {
                    return;
                }
            }
        })?;
        Ok(Self { results, current: Version::default(), changes: 0, known, _stopper: stopper })
    }

    /// Notes that the session has read the packs for itself.
    pub(super) fn already_has(&mut self, session: &Session) {
        self.current = Version::new(session.program(), session.problems());
        if let Some(program) = session.program() {
            let _ = self.known.send(program.clone());
        }
    }

    pub(super) fn update(&mut self, session: &mut Session) {
        if session.packs_changes() != self.changes {
            match Self::start(session.packs().clone(), true) {
                Ok(reloader) => *self = reloader,
                Err(error) => log(format_args!("warning: reloading may undo the change of mods: {error}")),
            }
            self.changes = session.packs_changes();
            self.already_has(session);
        }
        let latest = self.results.try_iter().last();
        if let Some((version, prepared)) = latest.filter(|(version, _)| *version != self.current) {
            self.current = version;
            session.adopt(prepared);
        }
    }
}
