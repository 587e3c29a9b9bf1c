//! A stream to the system's default sound device.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Once};
use std::time::{Duration, Instant};

use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{
    self, BufferSize, DeviceId, ErrorKind, FromSample, OutputCallbackInfo, SampleFormat, SizedSample,
    StreamConfig,
};

use super::backend::GraphOutput;
use super::supervisor::SoundOutput;

/// About 10 ms. Some systems default to far more, which is felt in a timing game.
const BUFFER_FRAMES: u32 = 512;
/// A driver that says its samples will wait longer than this is wrong.
const MAX_REPORTED_DELAY: Duration = Duration::from_secs(1);

#[derive(Default)]
struct StreamStatus {
    asked_for_samples: AtomicBool,
    lost: AtomicBool,
}

pub(super) struct Device {
    _stream: cpal::Stream,
    id: Option<DeviceId>,
    signs: Arc<StreamStatus>,
}

impl Device {
    pub(super) fn open(output: &GraphOutput) -> Option<Self> {
        quieten();
        let device = cpal::default_host().default_output_device()?;
        let supported = device.default_output_config().ok()?;
        if supported.channels() == 0 || supported.sample_rate() == 0 {
            return None;
        }
        output.set_rate(supported.sample_rate());
        [BufferSize::Fixed(BUFFER_FRAMES), BufferSize::Default].into_iter().find_map(|buffer_size| {
            let config = StreamConfig { buffer_size, ..supported.config() };
            match supported.sample_format() {
                SampleFormat::I16 => Self::start::<i16>(&device, config, output),
                SampleFormat::U16 => Self::start::<u16>(&device, config, output),
                SampleFormat::I24 => Self::start::<cpal::I24>(&device, config, output),
                SampleFormat::I32 => Self::start::<i32>(&device, config, output),
                _ => Self::start::<f32>(&device, config, output),
            }
        })
    }

    fn start<T>(device: &cpal::Device, config: StreamConfig, output: &GraphOutput) -> Option<Self>
    where
        T: SizedSample + FromSample<f32>,
    {
        let signs = Arc::new(StreamStatus::default());
        let output = output.clone();
        let channels = config.channels;
        let samples_a_second = f64::from(config.sample_rate) * f64::from(channels);
        let for_fill = signs.clone();
        let for_error = signs.clone();
        let mut mixed = vec![0.0; BUFFER_FRAMES as usize * usize::from(channels)];
        let first_call = Once::new();
        let fill = move |out: &mut [T], info: &OutputCallbackInfo| {
            first_call.call_once(quieten);
            for_fill.asked_for_samples.store(true, Relaxed);
            let stamps = info.timestamp();
            let delay = stamps.playback.saturating_duration_since(stamps.callback).min(MAX_REPORTED_DELAY);
            output.clock().report(output.seconds_at(Instant::now() + delay));
            output.note_heard(Duration::from_secs_f64(out.len() as f64 / samples_a_second));
            for chunk in out.chunks_mut(mixed.len()) {
                output.fill(&mut mixed[..chunk.len()], channels);
                for (out, &sample) in chunk.iter_mut().zip(&mixed) {
                    *out = T::from_sample(sample);
                }
            }
        };
        let error = move |error: cpal::Error| {
            if matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated) {
                for_error.lost.store(true, Relaxed);
            }
        };
        let stream = device.build_output_stream(config, fill, error, None).ok()?;
        stream.play().ok()?;
        Some(Self { _stream: stream, id: device.id().ok(), signs })
    }
}

impl SoundOutput for Device {
    fn has_played(&mut self) -> bool {
        self.signs.asked_for_samples.swap(false, Relaxed)
    }

    fn is_lost(&self) -> bool {
        self.signs.lost.load(Relaxed)
    }

    /// macOS crackles when it is asked during play.
    fn is_default(&self) -> bool {
        cfg!(target_os = "macos")
            || cpal::default_host().default_output_device().and_then(|device| device.id().ok()) == self.id
    }
}

/// ALSA prints a page to standard error each time it fails to find a card. This sends the calling thread's
/// messages to a fresh buffer instead.
fn quieten() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}
