//! How recordings are stored: a [`Header`] as a line of JSON, then the input as postcard, compressed with zlib.
//!
//! Every stored byte is decided by a type of this module, so a change to the simulation's types cannot change a file.
//! Postcard stores no names. So never reorder or remove a field or a variant here, and add a variant only at the end.
//!
//! Version 2 only adds variants, for several players and for what is held again. A file that needs none is of version 1.

mod events;
mod header;
mod launch_log;
pub(crate) mod outcome;
mod run_log;
mod start;

use std::{
    io::{self, Read, Write},
    sync::Arc,
};

use coinop_sim::RunLog;
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};

pub use self::header::{Header, PackNote};
pub(crate) use self::launch_log::{Checkpoint, LaunchLog};
use self::{launch_log::StoredLaunchLog, run_log::StoredRunLog};

const VERSION: u32 = 2;
/// The id of the pack that is part of the engine.
const BASE: &str = "base";

#[derive(Debug, thiserror::Error)]
pub enum RecordingError {
    #[error("this is not a Coinop recording or replay")]
    Foreign,
    #[error("it is in format {0}, and this Coinop reads up to {VERSION}; update Coinop")]
    Newer(u32),
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it unpacks to more than the limit of {0} MiB")]
    TooLarge(u64),
}

/// What follows the header.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RecordedInput {
    Launch(Arc<LaunchLog>),
    Run(Arc<RunLog>),
}

impl RecordedInput {
    /// The earliest version of the format that can hold it.
    pub(crate) fn version(&self) -> u32 {
        let fits_the_first = match self {
            Self::Launch(log) => log.events.iter().all(|(_, timed)| events::fits_version_1(&timed.event)),
            Self::Run(log) => run_log::fits_version_1(log),
        };
        if fits_the_first { 1 } else { VERSION }
    }
}

pub(crate) fn write(header: &Header, input: &RecordedInput) -> io::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(header)?;
    bytes.push(b'\n');
    let (encoded, compression) = match input {
        RecordedInput::Launch(log) => {
            (postcard::to_stdvec(&StoredLaunchLog::from(LaunchLog::clone(log))), Compression::default())
        }
        RecordedInput::Run(log) => {
            (postcard::to_stdvec(&StoredRunLog::from(RunLog::clone(log))), Compression::best())
        }
    };
    let mut encoder = ZlibEncoder::new(bytes, compression);
    encoder.write_all(&encoded.map_err(io::Error::other)?)?;
    encoder.finish()
}

pub(crate) fn read(bytes: &[u8], max_unpacked_bytes: u64) -> Result<(Header, RecordedInput), RecordingError> {
    let header = Header::from_bytes(bytes)?;
    if header.version() > VERSION {
        return Err(RecordingError::Newer(header.version()));
    }
    let mut unpacked = Vec::new();
    let mut decoder = ZlibDecoder::new(split_first_line(bytes).1).take(max_unpacked_bytes + 1);
    decoder.read_to_end(&mut unpacked).map_err(damaged)?;
    if unpacked.len() as u64 > max_unpacked_bytes {
        return Err(RecordingError::TooLarge(max_unpacked_bytes >> 20));
    }
    let input = if header.is_of_run() {
        let stored: StoredRunLog = postcard::from_bytes(&unpacked).map_err(damaged)?;
        RecordedInput::Run(Arc::new(stored.into()))
    } else {
        let stored: StoredLaunchLog = postcard::from_bytes(&unpacked).map_err(damaged)?;
        RecordedInput::Launch(Arc::new(stored.into()))
    };
    Ok((header, input))
}

/// A hash or a fingerprint as a header has it.
pub fn hex(hash: u64) -> String {
    format!("{hash:016x}")
}

fn damaged(error: impl ToString) -> RecordingError {
    RecordingError::Damaged(error.to_string())
}

fn split_first_line(bytes: &[u8]) -> (&[u8], &[u8]) {
    bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').map_or(bytes.len(), |end| end + 1))
}
