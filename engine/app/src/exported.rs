//! An exported game is this program with the game's zip after it, then that zip's length and a mark.

use std::{
    env,
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom},
};

use coinop_packs::Pack;

use crate::{failure::CommandResult, finder::readable};

/// It ends with the version of this layout.
const MARK: &[u8; 16] = b"coinop game\0\0\0\0\x01";
const TRAILER_BYTES: u64 = 24;

/// The game that this executable carries, if it carries one.
pub(crate) fn game() -> CommandResult<Option<Pack>> {
    // A program that cannot read itself can still do all else.
    let Ok(mut file) = env::current_exe().and_then(File::open) else { return Ok(None) };
    let Ok(Some((start, length))) = find(&mut file) else { return Ok(None) };
    let mut zip = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(length).read_to_end(&mut zip)?;
    readable(Pack::from_zip("this executable", &zip)).map(Some)
}

/// This program, with that game in place of any that it carries.
pub(crate) fn executable(game: &Pack) -> io::Result<Vec<u8>> {
    let mut bytes = fs::read(env::current_exe()?)?;
    if let Some((start, _)) = find(&mut io::Cursor::new(&bytes))? {
        bytes.truncate(start as usize);
    }
    let zip = game.to_zip()?;
    bytes.extend([&zip[..], &(zip.len() as u64).to_le_bytes(), MARK].concat());
    Ok(bytes)
}

/// Where the zip starts, and its length.
fn find(file: &mut (impl Read + Seek)) -> io::Result<Option<(u64, u64)>> {
    let mut length = [0; 8];
    let mut mark = [0; 16];
    let end = file.seek(SeekFrom::End(-(TRAILER_BYTES as i64)))?;
    file.read_exact(&mut length)?;
    file.read_exact(&mut mark)?;
    if mark != *MARK {
        return Ok(None);
    }
    let length = u64::from_le_bytes(length);
    Ok(end.checked_sub(length).map(|start| (start, length)))
}
