//! Which files of a storage in memory are locked.

use std::{
    collections::BTreeSet,
    io::{self, ErrorKind},
    path::PathBuf,
    sync::{Arc, Condvar, Mutex, PoisonError},
};

use super::lock;
use crate::{FileLock, IfLocked};

#[derive(Default)]
pub(super) struct Locks {
    held: Mutex<BTreeSet<PathBuf>>,
    released: Condvar,
}

impl Locks {
    pub(super) fn acquire(self: &Arc<Self>, file: PathBuf, if_locked: IfLocked) -> io::Result<FileLock> {
        let mut held = lock(&self.held);
        while !held.insert(file.clone()) {
            if if_locked == IfLocked::Fail {
                return Err(ErrorKind::WouldBlock.into());
            }
            held = self.released.wait(held).unwrap_or_else(PoisonError::into_inner);
        }
        Ok(Box::new(HeldLock { locks: self.clone(), file }))
    }
}

struct HeldLock {
    locks: Arc<Locks>,
    file: PathBuf,
}

impl Drop for HeldLock {
    fn drop(&mut self) {
        lock(&self.locks.held).remove(&self.file);
        self.locks.released.notify_all();
    }
}
