//! Why a sound file was refused.

use crate::limits::{MAX_SAMPLE_RATE, MIN_SAMPLE_RATE};

#[derive(Debug, thiserror::Error)]
pub(super) enum SoundFileError {
    #[error("the file is not a WAV, Ogg Vorbis, FLAC or MP3 file; export it again as one of these")]
    UnknownFormat,
    #[error("the file is {0}, which Coinop does not play; export it as WAV, Ogg Vorbis, FLAC or MP3")]
    OtherFormat(&'static str),
    #[error(
        "the file's sound is in an encoding that Coinop does not play; export it as WAV, Ogg Vorbis, FLAC or MP3"
    )]
    UnknownEncoding,
    #[error("the WAV is in an encoding that Coinop does not play (number {0:#06x}); export it as 16-bit PCM")]
    WavEncoding(u16),
    #[error("the WAV's header has no {0} chunk; export it again")]
    WavHeader(&'static str),
    #[error("the file's header cannot be read ({0}); export it again")]
    Header(&'static str),
    #[error("the file is damaged or holds no sound; export it again")]
    Damaged,
    #[error("the file has more than two channels; export it as mono or stereo")]
    TooManyChannels,
    #[error(
        "the file has a sample rate of {0} Hz, and the limits are {MIN_SAMPLE_RATE} and {MAX_SAMPLE_RATE}; \
         export it at 44100 or 48000 Hz"
    )]
    SampleRate(u32),
    #[error("the file lasts {seconds} seconds, and the limit is {limit}; shorten it")]
    TooLong { seconds: u64, limit: usize },
}
