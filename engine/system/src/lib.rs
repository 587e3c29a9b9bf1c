//! The real disk, clock, threads and network.
