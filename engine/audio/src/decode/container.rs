//! Finds the sound in a file's bytes, and leaves out what the decoders need not see.

use std::io::{Cursor, Read};
use std::ops::Range;
use std::sync::Arc;

use symphonia::core::io::{MediaSource, ReadOnlySource};

use super::{error::SoundFileError, wav};

const ID3_HEADER_BYTES: usize = 10;

/// Formats that are not read, each with the bytes that it has at an offset.
const OTHER_FORMATS: [(&str, usize, &[u8]); 11] = [
    ("Ogg Opus", 28, b"OpusHead"),
    ("Ogg Speex", 28, b"Speex   "),
    ("MP4 or M4A", 4, b"ftyp"),
    ("AAC", 0, b"\xff\xf1"),
    ("AIFF", 8, b"AIF"),
    ("WebM or Matroska", 0, b"\x1a\x45\xdf\xa3"),
    ("WMA", 0, b"\x30\x26\xb2\x75"),
    ("MIDI", 0, b"MThd"),
    ("a tracker's module", 0, b"Extended Module"),
    ("a tracker's module", 0, b"IMPM"),
    ("a Git LFS pointer", 0, b"version https://git-lfs"),
];

pub(super) fn source(bytes: &Arc<[u8]>) -> Result<Box<dyn MediaSource>, SoundFileError> {
    let start = end_of_tags(bytes);
    let sound = &bytes[start..];
    let has = |offset: usize, mark: &[u8]| sound.get(offset..).is_some_and(|rest| rest.starts_with(mark));
    if has(8, b"WAVE") && (has(0, b"RIFF") || has(0, b"RF64")) {
        let (header, samples) = wav::tidied(sound)?;
        return Ok(joined(header, bytes, start + samples.start..start + samples.end));
    }
    match OTHER_FORMATS.iter().find(|(_, offset, mark)| has(*offset, mark)) {
        Some((name, ..)) => Err(SoundFileError::OtherFormat(name)),
        None if start > 0 => Ok(joined(Vec::new(), bytes, start..bytes.len())),
        None => Ok(Box::new(Cursor::new(bytes.clone()))),
    }
}

/// ID3 tags are passed over unread, so neither their size nor their faults matter.
fn end_of_tags(bytes: &[u8]) -> usize {
    let mut end = 0;
    while let [b'I', b'D', b'3', _, _, _, a, b, c, d, ..] = bytes[end..] {
        let length = [a, b, c, d].iter().fold(0, |length, byte| length << 7 | usize::from(byte & 0x7f));
        end = bytes.len().min(end + ID3_HEADER_BYTES + length);
    }
    end
}

fn joined(header: Vec<u8>, bytes: &Arc<[u8]>, part: Range<usize>) -> Box<dyn MediaSource> {
    let mut rest = Cursor::new(bytes.clone());
    rest.set_position(part.start as u64);
    Box::new(ReadOnlySource::new(Cursor::new(header).chain(rest.take(part.len() as u64))))
}
