//! When the samples that are being made will be heard, on the system's clock.
//!
//! A device says that with each buffer, but only to within some milliseconds, and its own clock runs a little fast or
//! slow. So this counts samples, and adds the median of how far the latest reports were from that count.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::limiter::DELAY_FRAMES;

/// About a third of a second, with the usual buffers.
const REPORTS: usize = 32;

/// A number that the device's thread and the game's both use.
#[derive(Default)]
pub(super) struct SharedSeconds(AtomicU64);

impl SharedSeconds {
    pub(super) fn get(&self) -> f64 {
        f64::from_bits(self.0.load(Relaxed))
    }

    pub(super) fn set(&self, seconds: f64) {
        self.0.store(seconds.to_bits(), Relaxed);
    }
}

/// Of the block of samples that is being made.
#[derive(Default)]
pub(super) struct BlockTime {
    pub(super) heard_at: SharedSeconds,
    /// How far the device's reports scatter.
    pub(super) doubt: SharedSeconds,
}

pub(super) struct DeviceClock {
    block: Arc<BlockTime>,
    sample_rate: f64,
    /// The seconds of samples that have been made.
    made: f64,
    offsets: VecDeque<f64>,
    offset: f64,
}

impl DeviceClock {
    pub(super) fn new(sample_rate: u32, block: Arc<BlockTime>) -> Self {
        let offsets = VecDeque::with_capacity(REPORTS);
        Self { block, sample_rate: f64::from(sample_rate), made: 0.0, offsets, offset: 0.0 }
    }

    /// This is another device, of which the reports so far say nothing.
    pub(super) fn set_rate(&mut self, sample_rate: u32) {
        self.sample_rate = f64::from(sample_rate);
        self.offsets.clear();
    }

    /// The device says when the next sample will be heard.
    pub(super) fn report(&mut self, heard_at: f64) {
        if self.offsets.len() == REPORTS {
            self.offsets.pop_front();
        }
        self.offsets.push_back(heard_at - self.made);
        let mut room = [0.0; REPORTS];
        let sorted = &mut room[..self.offsets.len()];
        sorted.copy_from_slice(self.offsets.make_contiguous());
        sorted.sort_unstable_by(f64::total_cmp);
        self.offset = sorted[sorted.len() / 2];
        self.block.doubt.set(sorted[sorted.len() * 3 / 4] - sorted[sorted.len() / 4]);
    }

    /// When the next sample will be heard.
    pub(super) fn next_heard_at(&self) -> f64 {
        self.made + self.offset
    }

    pub(super) fn begin_block(&mut self, frames: usize) {
        self.block.heard_at.set(self.next_heard_at() + DELAY_FRAMES as f64 / self.sample_rate);
        self.made += frames as f64 / self.sample_rate;
    }
}
