//! Says when the files of packs that are folders have changed, and have come to rest.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    time::{Duration, Instant},
};

use coinop_packs::is_pack_file;
use notify::{
    Config, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _,
    event::{AccessKind, AccessMode, CreateKind, ModifyKind, RenameMode},
};

/// A change is worth reading once nothing has happened for this long.
const QUIET_TIME: Duration = Duration::from_millis(2);
/// How long a file that has gone may take to come back, as it does when some editors save.
const MAX_TIME_GONE: Duration = Duration::from_millis(200);
/// How long a file may stay open for writing before it is read as it is. Only Linux says when one is closed.
const MAX_TIME_OPEN: Duration =
    if cfg!(target_os = "linux") { Duration::from_secs(2) } else { Duration::from_millis(40) };
/// How often the packs are read when they cannot be watched.
const POLL_INTERVAL: Duration = Duration::from_millis(500);
const FOLDERS: [&str; 2] = ["content", "scripts"];

enum WatchMessage {
    Event(Event),
    /// Events may have been missed.
    Lost,
    Stop,
}

/// Dropping it ends [`PackWatcher::wait`].
pub(super) struct WatchGuard(Sender<WatchMessage>);

impl Drop for WatchGuard {
    fn drop(&mut self) {
        let _ = self.0.send(WatchMessage::Stop);
    }
}

pub(super) struct PackWatcher {
    sender: Sender<WatchMessage>,
    messages: Receiver<WatchMessage>,
    /// None while a pack's folder is missing, or the system is out of watches.
    system: Option<RecommendedWatcher>,
    changes: PendingChanges,
}

impl PackWatcher {
    pub(super) fn new(packs: &[&Path]) -> (Self, WatchGuard) {
        let folders = packs.iter().filter(|path| !path.is_file());
        let roots = folders.map(|path| path.canonicalize().unwrap_or_else(|_| path.to_path_buf())).collect();
        let (sender, messages) = mpsc::channel();
        let changes = PendingChanges { roots, ..PendingChanges::default() };
        let mut watcher = Self { sender: sender.clone(), messages, system: None, changes };
        watcher.system = watcher.watch().ok();
        (watcher, WatchGuard(sender))
    }

    /// Returns true when the packs should be read, and false when nobody wants to know any more.
    pub(super) fn wait(&mut self) -> bool {
        if self.system.is_none() {
            self.changes.lose_track(Instant::now() + POLL_INTERVAL);
        }
        while !self.changes.stopped {
            let message = match self.changes.ready_at() {
                Some(time) => self.messages.recv_timeout(time.saturating_duration_since(Instant::now())),
                None => self.messages.recv().map_err(RecvTimeoutError::from),
            };
            let Ok(message) = message else {
                if self.changes.settle() {
                    // The old watches stay until the new ones are set, so nothing is missed.
                    self.system = self.watch().ok();
                }
                return true;
            };
            self.changes.note(message, Instant::now());
        }
        false
    }

    /// Whether anything has changed since [`Self::wait`] returned.
    pub(super) fn has_changes(&mut self) -> bool {
        for message in self.messages.try_iter() {
            self.changes.note(message, Instant::now());
        }
        self.changes.ready_at().is_some()
    }

    fn watch(&self) -> notify::Result<RecommendedWatcher> {
        let sender = self.sender.clone();
        let forward = move |event: notify::Result<Event>| {
            let _ = sender.send(
                event
                    .ok()
                    .filter(|event| !event.need_rescan())
                    .map_or(WatchMessage::Lost, WatchMessage::Event),
            );
        };
        // Opening a file must not count, or each reload would cause the next.
        let kinds = EventKindMask::CORE | EventKindMask::ACCESS_CLOSE;
        let config = Config::default().with_event_kinds(kinds).with_follow_symlinks(false);
        let mut system = RecommendedWatcher::new(forward, config)?;
        for root in &self.changes.roots {
            if cfg!(target_os = "linux") {
                watch_by_folders(&mut system, root)?;
            } else {
                watch_as_a_whole(&mut system, root)?;
            }
        }
        Ok(system)
    }
}

/// Linux needs a watch for each folder, so those that are no part of the pack are left out.
fn watch_by_folders(system: &mut RecommendedWatcher, root: &Path) -> notify::Result<()> {
    system.watch(root, RecursiveMode::NonRecursive)?;
    for folder in FOLDERS.iter().map(|name| root.join(name)).filter(|folder| folder.is_dir()) {
        system.watch(&folder, RecursiveMode::Recursive)?;
    }
    Ok(())
}

/// Windows cannot rename a folder while one inside it is watched, which would keep a mod from being removed.
fn watch_as_a_whole(system: &mut RecommendedWatcher, root: &Path) -> notify::Result<()> {
    // Only its parent hears of a folder that is renamed. That may be unreadable, or watched already as another pack.
    let is_watched = |system: &RecommendedWatcher, folder: &Path| {
        system.watched_paths().is_ok_and(|watched| watched.iter().any(|watch| watch.path == folder))
    };
    if let Some(parent) = root.parent()
        && !is_watched(system, parent)
    {
        let _ = system.watch(parent, RecursiveMode::NonRecursive);
    }
    system.watch(root, RecursiveMode::Recursive)
}

/// What has happened since the packs were last read.
#[derive(Default)]
struct PendingChanges {
    roots: Vec<PathBuf>,
    quiet_at: Option<Instant>,
    /// Files that are in the middle of being saved, and how long each is waited for.
    unfinished: HashMap<PathBuf, Instant>,
    /// A watched folder has come or gone.
    watch_again: bool,
    stopped: bool,
}

impl PendingChanges {
    fn ready_at(&self) -> Option<Instant> {
        self.unfinished.values().copied().chain(self.quiet_at).max()
    }

    /// Starts afresh, and returns whether the watches need setting again.
    fn settle(&mut self) -> bool {
        self.quiet_at = None;
        self.unfinished.clear();
        std::mem::take(&mut self.watch_again)
    }

    fn lose_track(&mut self, read_at: Instant) {
        self.watch_again = true;
        self.quiet_at = Some(read_at);
    }

    fn note(&mut self, message: WatchMessage, now: Instant) {
        match message {
            WatchMessage::Event(event) => {
                for path in &event.paths {
                    self.note_path(path, event.kind, now);
                }
            }
            WatchMessage::Lost => self.lose_track(now + QUIET_TIME),
            WatchMessage::Stop => self.stopped = true,
        }
    }

    fn note_path(&mut self, path: &Path, kind: EventKind, now: Instant) {
        let inner = || self.roots.iter().filter_map(|root| path.strip_prefix(root).ok());
        if inner().any(|inner| inner.as_os_str().is_empty() || FOLDERS.iter().any(|name| inner == *name)) {
            // Windows reports a change within a folder as a change of that folder too.
            if kind != EventKind::Modify(ModifyKind::Any) {
                self.lose_track(now + QUIET_TIME);
            }
            return;
        }
        if !inner().any(is_pack_file) {
            return;
        }
        self.quiet_at = Some(now + QUIET_TIME);
        // The file that an editor writes and then renames is not expected back.
        let is_source =
            path.extension().is_some_and(|end| ["lua", "yaml", "yml", "wgsl"].iter().any(|own| end == *own));
        let max_wait = match kind {
            // Windows says no more than `Any`, of a new file and of a write.
            EventKind::Create(CreateKind::File | CreateKind::Any)
            | EventKind::Modify(ModifyKind::Data(_) | ModifyKind::Any) => MAX_TIME_OPEN,
            // macOS does not say which end of a rename a path is.
            EventKind::Modify(ModifyKind::Name(RenameMode::Any)) if is_source && !path.exists() => {
                MAX_TIME_GONE
            }
            EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(RenameMode::From)) if is_source => {
                MAX_TIME_GONE
            }
            EventKind::Remove(_)
            | EventKind::Modify(ModifyKind::Name(RenameMode::From | RenameMode::To | RenameMode::Any))
            | EventKind::Access(AccessKind::Close(AccessMode::Write)) => Duration::ZERO,
            _ => return,
        };
        self.unfinished.insert(path.to_owned(), now + max_wait);
    }
}

#[cfg(test)]
mod tests {
    use notify::event::{DataChange, RemoveKind};

    use super::*;

    const WRITE: EventKind = EventKind::Modify(ModifyKind::Data(DataChange::Any));
    const CLOSE: EventKind = EventKind::Access(AccessKind::Close(AccessMode::Write));

    fn wait_after(events: &[(EventKind, &str)]) -> Option<Duration> {
        let now = Instant::now();
        let mut changes = PendingChanges { roots: vec!["/pack".into()], ..PendingChanges::default() };
        for (kind, path) in events {
            changes.note_path(&Path::new("/pack").join(path), *kind, now);
        }
        changes.ready_at().map(|time| time - now)
    }

    #[test]
    fn a_half_written_file_is_waited_for() {
        assert_eq!(wait_after(&[(WRITE, "content/a.yaml")]), Some(MAX_TIME_OPEN));
        assert_eq!(wait_after(&[(WRITE, "content/a.yaml"), (CLOSE, "content/a.yaml")]), Some(QUIET_TIME));
    }

    #[test]
    fn the_vaguer_events_of_windows_and_macos_are_waited_on_too() {
        let any_change = EventKind::Modify(ModifyKind::Any);
        assert_eq!(wait_after(&[(any_change, "content/a.yaml")]), Some(MAX_TIME_OPEN));
        assert_eq!(
            wait_after(&[(EventKind::Create(CreateKind::Any), "content/a.yaml")]),
            Some(MAX_TIME_OPEN)
        );
        assert_eq!(wait_after(&[(any_change, "content"), (any_change, "")]), None);
        let either_end = EventKind::Modify(ModifyKind::Name(RenameMode::Any));
        assert_eq!(wait_after(&[(either_end, "scripts/main.lua")]), Some(MAX_TIME_GONE));
    }

    #[test]
    fn a_deleted_file_is_given_time_to_come_back() {
        let removal = (EventKind::Remove(RemoveKind::File), "scripts/main.lua");
        assert_eq!(wait_after(&[removal]), Some(MAX_TIME_GONE));
        assert_eq!(
            wait_after(&[removal, (WRITE, "scripts/main.lua"), (CLOSE, "scripts/main.lua")]),
            Some(QUIET_TIME)
        );
    }

    #[test]
    fn a_save_by_rename_is_read_at_once() {
        let rename = |mode| EventKind::Modify(ModifyKind::Name(mode));
        let aside = "scripts/sed8Xq2";
        let file = "scripts/main.lua";
        let save = [
            (WRITE, aside),
            (CLOSE, aside),
            (rename(RenameMode::From), aside),
            (rename(RenameMode::To), file),
        ];
        assert_eq!(wait_after(&save), Some(QUIET_TIME));
    }

    #[test]
    fn swap_files_and_what_is_outside_the_pack_count_for_nothing() {
        assert_eq!(wait_after(&[(WRITE, "scripts/.main.lua.swp"), (WRITE, "notes.txt")]), None);
    }
}
