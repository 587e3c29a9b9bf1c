//! Reads WAV, Ogg Vorbis, FLAC and MP3 files, never further than a stated length.

mod container;
mod error;
mod wav;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use kira::Frame;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::codecs::audio::well_known::CODEC_ID_MP3;
use symphonia::core::errors::Error as DecoderError;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

use self::error::SoundFileError;
use crate::error::SoundError;
use crate::limits::{MAX_CHANNELS, MAX_FILE_FRAMES, MAX_SAMPLE_RATE, MIN_SAMPLE_RATE};

/// A sound file whose header and first samples have been read.
#[derive(Debug, PartialEq)]
pub(crate) struct SoundFile {
    bytes: Arc<[u8]>,
    rate: u32,
    max_frames: usize,
}

impl SoundFile {
    pub(crate) fn new(bytes: Arc<[u8]>, max_seconds: f32) -> Result<Self, SoundError> {
        // The decoders are not proven free of panics on hostile input.
        catch_unwind(AssertUnwindSafe(|| Self::check(bytes, max_seconds)))
            .unwrap_or(Err(SoundFileError::Damaged))
            .map_err(|error| SoundError::new("file", error))
    }

    fn check(bytes: Arc<[u8]>, max_seconds: f32) -> Result<Self, SoundFileError> {
        let mut reader = SoundFileReader::open(&bytes)?;
        let rate = reader.rate;
        if !(MIN_SAMPLE_RATE..=MAX_SAMPLE_RATE).contains(&rate) {
            return Err(SoundFileError::SampleRate(rate));
        }
        let max_frames = MAX_FILE_FRAMES.min(max_seconds as usize * rate as usize);
        let frames = match reader.frames {
            Some(frames) => frames,
            None => SoundFileReader::open(&bytes)?.count_frames(),
        };
        if frames > max_frames as u64 {
            let seconds = frames.div_ceil(rate.into());
            let limit = max_frames / rate as usize;
            return Err(SoundFileError::TooLong { seconds, limit });
        }
        if reader.read(1).is_empty() {
            return Err(SoundFileError::Damaged);
        }
        Ok(Self { bytes, rate, max_frames })
    }

    /// The sample rate and the samples. A file that is cut short plays as far as it goes.
    pub(crate) fn decode(&self) -> (u32, Vec<Frame>) {
        let frames = SoundFileReader::open(&self.bytes).map(|mut reader| reader.read(self.max_frames));
        (self.rate, frames.unwrap_or_default())
    }
}

struct SoundFileReader {
    format: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    rate: u32,
    /// The length that the header gives, if any. An MP3's may be a guess from its first frames, so it is not used.
    frames: Option<u64>,
}

impl SoundFileReader {
    fn open(bytes: &Arc<[u8]>) -> Result<Self, SoundFileError> {
        let stream = MediaSourceStream::new(container::source(bytes)?, Default::default());
        let format = symphonia::default::get_probe()
            .probe(&Default::default(), stream, Default::default(), Default::default())
            .map_err(|error| refusal(&error, bytes))?;
        let track = format.default_track(TrackType::Audio).ok_or(SoundFileError::UnknownEncoding)?;
        let Some(CodecParameters::Audio(codec)) = &track.codec_params else {
            return Err(SoundFileError::UnknownEncoding);
        };
        if codec.channels.as_ref().is_some_and(|channels| channels.count() > MAX_CHANNELS) {
            return Err(SoundFileError::TooManyChannels);
        }
        let rate = codec.sample_rate.ok_or(SoundFileError::Damaged)?;
        let decoder = symphonia::default::get_codecs()
            .make_audio_decoder(codec, &Default::default())
            .map_err(|_| SoundFileError::UnknownEncoding)?;
        let frames = if codec.codec == CODEC_ID_MP3 { None } else { track.num_frames };
        Ok(Self { track: track.id, frames, format, decoder, rate })
    }

    /// Adds up the packets' lengths, without decoding them.
    fn count_frames(mut self) -> u64 {
        let mut frames = 0u64;
        while let Ok(Some(packet)) = self.format.next_packet() {
            if packet.track_id == self.track {
                frames = frames.saturating_add(packet.dur.get());
            }
        }
        frames
    }

    fn read(&mut self, max_frames: usize) -> Vec<Frame> {
        let sane = |sample: f32| if sample.is_finite() { sample.clamp(-1.0, 1.0) } else { 0.0 };
        let mut frames = Vec::new();
        let mut samples = Vec::<f32>::new();
        while frames.len() < max_frames
            && let Ok(Some(packet)) = self.format.next_packet()
        {
            if packet.track_id == self.track
                && let Ok(buffer) = self.decoder.decode(&packet)
            {
                buffer.copy_to_vec_interleaved(&mut samples);
                let channels = buffer.num_planes().max(1);
                let stereo = |frame: &[f32]| Frame::new(sane(frame[0]), sane(frame[channels - 1]));
                frames.extend(samples.chunks_exact(channels).map(stereo));
            }
        }
        frames.truncate(max_frames);
        frames
    }
}

fn refusal(error: &DecoderError, bytes: &[u8]) -> SoundFileError {
    let is_known = [b"RIFF", b"OggS", b"fLaC"].iter().any(|mark| bytes.starts_with(*mark));
    match error {
        DecoderError::DecodeError(cause) | DecoderError::Unsupported(cause) if is_known => {
            SoundFileError::Header(cause)
        }
        _ if is_known => SoundFileError::Damaged,
        _ => SoundFileError::UnknownFormat,
    }
}
