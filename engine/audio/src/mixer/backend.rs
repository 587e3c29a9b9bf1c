//! A kira backend that only holds the renderer, so that one graph outlives any device and also runs without one.

use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use kira::backend::{Backend, Renderer};

use super::clock::{BlockTime, DeviceClock};

const BLOCK_FRAMES: usize = 128;
/// A device that is this late in asking for more samples has stopped.
const MAX_DEVICE_DELAY: Duration = Duration::from_millis(150);

/// The end of the graph. Only one party draws from it at a time, so its lock is not contended.
#[derive(Clone)]
pub(super) struct GraphOutput {
    renderer: Arc<Mutex<Option<Renderer>>>,
    /// When the samples that a device last took run out.
    heard_until: Arc<Mutex<Option<Instant>>>,
    clock: Arc<Mutex<DeviceClock>>,
    pub(super) block: Arc<BlockTime>,
    /// From when the mixer counts its seconds.
    epoch: Instant,
}

impl GraphOutput {
    /// Renders the next interleaved samples.
    pub(super) fn fill(&self, out: &mut [f32], channels: u16) {
        self.with(|renderer| {
            // In short blocks, because sounds take their commands and look at the clock only at the start of each.
            for block in out.chunks_mut(BLOCK_FRAMES * usize::from(channels)) {
                self.clock().begin_block(block.len() / usize::from(channels));
                renderer.on_start_processing();
                renderer.process(block, channels);
            }
        });
    }

    /// A device is taking samples that last this long.
    pub(super) fn note_heard(&self, length: Duration) {
        *self.heard_until.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now() + length);
    }

    pub(super) fn seconds_at(&self, instant: Instant) -> f64 {
        instant.saturating_duration_since(self.epoch).as_secs_f64()
    }

    pub(super) fn clock(&self) -> MutexGuard<'_, DeviceClock> {
        self.clock.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether a sound that starts now would be heard now.
    pub(super) fn is_heard(&self) -> bool {
        let heard_until = *self.heard_until.lock().unwrap_or_else(PoisonError::into_inner);
        heard_until.is_some_and(|end| end.elapsed() < MAX_DEVICE_DELAY)
    }

    pub(super) fn set_rate(&self, sample_rate: u32) {
        self.clock().set_rate(sample_rate);
        self.with(|renderer| renderer.on_change_sample_rate(sample_rate));
    }

    fn with(&self, action: impl FnOnce(&mut Renderer)) {
        if let Some(renderer) = &mut *self.renderer.lock().unwrap_or_else(PoisonError::into_inner) {
            action(renderer);
        }
    }
}

impl Backend for GraphOutput {
    /// The sample rate.
    type Settings = u32;
    type Error = Infallible;

    fn setup(sample_rate: u32, _block: usize) -> Result<(Self, u32), Infallible> {
        let block = Arc::<BlockTime>::default();
        let clock = Arc::new(Mutex::new(DeviceClock::new(sample_rate, block.clone())));
        let output = Self {
            renderer: Arc::default(),
            heard_until: Arc::default(),
            clock,
            block,
            epoch: Instant::now(),
        };
        Ok((output, sample_rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        *self.renderer.lock().unwrap_or_else(PoisonError::into_inner) = Some(renderer);
        Ok(())
    }
}
