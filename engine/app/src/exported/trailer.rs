//! Version 1 of the format: the program, the game's zip, that zip's length and a mark. It is read, and not written.

use std::{
    fs::File,
    io::{Read, Seek, SeekFrom},
};

const MARK: &[u8; 16] = b"coinop game\0\0\0\0\x01";
const TRAILER_BYTES: i64 = 24;

pub(super) fn zip(mut program: File) -> Option<Vec<u8>> {
    let mut length = [0; 8];
    let mut mark = [0; 16];
    let end = program.seek(SeekFrom::End(-TRAILER_BYTES)).ok()?;
    program.read_exact(&mut length).ok()?;
    program.read_exact(&mut mark).ok()?;
    if mark != *MARK {
        return None;
    }
    let length = u64::from_le_bytes(length);
    program.seek(SeekFrom::Start(end.checked_sub(length)?)).ok()?;
    let mut zip = Vec::new();
    program.take(length).read_to_end(&mut zip).ok()?;
    Some(zip)
}
