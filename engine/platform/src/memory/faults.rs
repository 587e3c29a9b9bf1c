//! Makes the storage in memory fail at a chosen write.

use std::io::{self, ErrorKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageFault {
    /// One write, rename or removal fails.
    Once,
    /// Every write fails from then on. Renames and removals need no room.
    DiskFull,
    /// Nothing more changes, as if the program had been killed.
    Killed,
}

#[derive(Default)]
pub(super) struct Faults {
    /// How many more changes succeed, and what happens then.
    planned: Option<(usize, StorageFault)>,
    pub(super) has_failed: bool,
}

impl Faults {
    pub(super) fn after(changes: usize, fault: StorageFault) -> Self {
        Self { planned: Some((changes, fault)), has_failed: false }
    }

    /// Call it before each change.
    pub(super) fn check(&mut self, needs_room: bool) -> io::Result<()> {
        let Some((left, fault)) = &mut self.planned else { return Ok(()) };
        if *fault == StorageFault::DiskFull && !needs_room {
            return Ok(());
        }
        if *left > 0 {
            *left -= 1;
            return Ok(());
        }
        let kind = if *fault == StorageFault::DiskFull { ErrorKind::StorageFull } else { ErrorKind::Other };
        if *fault == StorageFault::Once {
            self.planned = None;
        }
        self.has_failed = true;
        Err(kind.into())
    }
}
