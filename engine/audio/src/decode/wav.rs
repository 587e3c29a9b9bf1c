//! Gives a WAV file a header that the decoder accepts. Many programs get its lengths wrong, and players forgive that.

use std::ops::Range;

use super::error::SoundFileError;

const RIFF_HEADER_BYTES: usize = 12;
const CHUNK_HEADER_BYTES: usize = 8;
/// What a format chunk needs for plain samples.
const PLAIN_FORMAT_BYTES: usize = 16;

// The codes by which a format chunk names its encoding.
const INTEGERS: u16 = 1;
const MICROSOFT_ADPCM: u16 = 2;
const FLOATS: u16 = 3;
const A_LAW: u16 = 6;
const MU_LAW: u16 = 7;
const IMA_ADPCM: u16 = 0x11;
const MP3: u16 = 0x55;
const EXTENSIBLE: u16 = 0xfffe;

/// A new header, and the part of the file that follows it.
pub(super) fn tidied(file: &[u8]) -> Result<(Vec<u8>, Range<usize>), SoundFileError> {
    let format =
        chunk(file, b"fmt ").map(|place| &file[place]).filter(|body| body.len() >= PLAIN_FORMAT_BYTES);
    let format = format.ok_or(SoundFileError::WavHeader("format"))?;
    let mut samples = chunk(file, b"data").ok_or(SoundFileError::WavHeader("data"))?;
    // A recorder that was stopped short never went back to fill in the lengths.
    if samples.is_empty() && length_at(file, 0) != Some(file.len() - CHUNK_HEADER_BYTES) {
        samples.end = file.len();
    }
    let plain = &format[..PLAIN_FORMAT_BYTES];
    let format = match u16::from_le_bytes([format[0], format[1]]) {
        INTEGERS | FLOATS => plain.to_vec(),
        A_LAW | MU_LAW => [plain, &[0, 0]].concat(),
        MICROSOFT_ADPCM | IMA_ADPCM | EXTENSIBLE => format[..format.len() / 2 * 2].to_vec(),
        MP3 => return Ok((Vec::new(), samples)),
        code => return Err(SoundFileError::WavEncoding(code)),
    };
    let length = |bytes: usize| (bytes as u32).to_le_bytes();
    let rest = [b"WAVEfmt ", &length(format.len())[..], &format, b"data", &length(samples.len())].concat();
    let header = [b"RIFF", &length(rest.len() + samples.len().next_multiple_of(2))[..], &rest].concat();
    Ok((header, samples))
}

/// The body of the first chunk of that name, as far as the file has it.
fn chunk(file: &[u8], name: &[u8; 4]) -> Option<Range<usize>> {
    let mut at = RIFF_HEADER_BYTES;
    loop {
        let length = length_at(file, at)?;
        let start = at + CHUNK_HEADER_BYTES;
        let end = file.len().min(start.saturating_add(length));
        if file[at..].starts_with(name) {
            return Some(start..end);
        }
        // A byte should follow a chunk of odd length, but some programs leave it out.
        let is_padded = length % 2 == 1 && !file.get(end).is_some_and(u8::is_ascii_alphabetic);
        at = end + usize::from(is_padded);
    }
}

/// The length that the chunk which starts there claims.
fn length_at(file: &[u8], chunk: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*file.get(chunk + 4..)?.first_chunk()?) as usize)
}
