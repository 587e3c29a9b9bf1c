//! The real disk, clock, threads and network.
//!
//! These are the parts of a [`Platform`] that need no window, GPU or sound card. The front end adds the other two.

mod clock;
mod disk;
mod network;
mod threads;

use std::sync::Arc;

pub use clock::SystemClock;
use coinop_platform::{Capture, Desktop, Platform};
pub use disk::{Disk, PendingFile};
pub use network::Network;
pub use threads::Threads;

pub fn platform(desktop: Arc<dyn Desktop>, capture: Arc<dyn Capture>) -> Platform {
    Platform {
        storage: Arc::new(Disk),
        clock: Arc::new(SystemClock::default()),
        tasks: Arc::new(Threads),
        http: Arc::new(Network),
        desktop,
        capture,
    }
}
