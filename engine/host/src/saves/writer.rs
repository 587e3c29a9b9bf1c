//! The thread that writes a save, so that the game never waits for the disk.

use std::{
    fs::File,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use super::{disk::Disk, format::Contents};

const RETRY: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Desk {
    /// Only the newest version is worth writing.
    newest: Option<Contents>,
    trouble: Option<String>,
}

/// Dropping it waits for the last write.
pub(super) struct Writer {
    desk: Arc<Mutex<Desk>>,
    /// Wakes the thread, which drops what it is sent once it has tried to write.
    bell: Sender<Option<Sender<()>>>,
    _lock: File,
}

impl Writer {
    pub(super) fn new(disk: Disk, lock: File) -> Self {
        let (desk, (bell, rings)) = (Arc::<Mutex<Desk>>::default(), mpsc::channel());
        let shared = desk.clone();
        thread::spawn(move || work(&disk, &shared, &rings));
        Self { desk, bell, _lock: lock }
    }

    pub(super) fn write(&self, contents: Contents) {
        if at(&self.desk, |desk| desk.newest.replace(contents)).is_none() {
            let _ = self.bell.send(None);
        }
    }

    pub(super) fn wait(&self) {
        let (done, finished) = mpsc::channel();
        let _ = self.bell.send(Some(done));
        let _ = finished.recv();
    }

    /// Why the last write failed.
    pub(super) fn trouble(&self) -> Option<String> {
        at(&self.desk, |desk| desk.trouble.clone())
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.wait();
    }
}

fn work(disk: &Disk, desk: &Mutex<Desk>, rings: &Receiver<Option<Sender<()>>>) {
    let mut unwritten = None;
    loop {
        let _waiter = match rings.recv_timeout(if unwritten.is_some() { RETRY } else { Duration::MAX }) {
            Err(RecvTimeoutError::Disconnected) => return,
            ring => ring,
        };
        let Some(contents) = at(desk, |desk| desk.newest.take()).or(unwritten.take()) else { continue };
        let trouble = disk.write(&contents).err();
        unwritten = trouble.is_some().then_some(contents);
        at(desk, |desk| desk.trouble = trouble);
    }
}

fn at<T>(desk: &Mutex<Desk>, work: impl FnOnce(&mut Desk) -> T) -> T {
    work(&mut desk.lock().unwrap_or_else(PoisonError::into_inner))
}
