//! An exported game is Coinop's program with a *payload* in it: a mark, and then the game's zip.
//!
//! The payload is a part of the executable like any other, so a signature covers it and cannot hide it.

mod linux;
mod runtime;
mod trailer;
mod windows;

use std::{
    env,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use coinop_packs::Pack;
use object::{FileKind, ReadCache};

pub(crate) use self::runtime::{RuntimeProgram, System};
use crate::{failure::CommandResult, finder::readable};

/// It ends with the version of the format.
const MARK: &[u8; 16] = b"coinop game\0\0\0\0\x02";

/// What `coinop export` writes.
pub(crate) struct ExportedGame {
    pub(crate) program: Vec<u8>,
    /// Goes in the file at [`path_beside`] the program. macOS runs no program that has been changed.
    pub(crate) beside: Option<Vec<u8>>,
}

/// The game that this executable carries, if it carries one.
pub(crate) fn game() -> CommandResult<Option<Pack>> {
    // A program that cannot read itself can still do all else.
    let Some(zip) = env::current_exe().ok().and_then(|program| zip_in(&program)) else { return Ok(None) };
    readable(Pack::from_zip("this executable", &zip)).map(Some)
}

/// The runtime without its debugging symbols or its signature, and with that game in place of any that it carries.
pub(crate) fn export(game: &Pack, runtime: RuntimeProgram) -> CommandResult<ExportedGame> {
    let payload = [MARK, &game.to_zip()?[..]].concat();
    let unusable = |error| format!("cannot put a game in {}: {error}", runtime.file.display());
    let (program, beside) = match runtime.system {
        System::Linux => (linux::with_payload(&runtime.bytes, payload).map_err(unusable)?, None),
        System::Windows => (windows::with_payload(&runtime.bytes, payload, game).map_err(unusable)?, None),
        System::MacOs => (runtime.bytes, Some(payload)),
    };
    Ok(ExportedGame { program, beside })
}

pub(crate) fn path_beside(program: &Path) -> PathBuf {
    program.with_added_extension("game")
}

/// It reads only the parts that it needs, since every launch asks.
fn zip_in(program: &Path) -> Option<Vec<u8>> {
    let parts = ReadCache::new(File::open(program).ok()?);
    let payload = match FileKind::parse(&parts) {
        Ok(FileKind::Elf64) => linux::payload(&parts).map(Vec::from),
        Ok(FileKind::Pe64) => windows::payload(&parts).map(Vec::from),
        _ => fs::read(path_beside(program)).ok(),
    };
    match payload {
        Some(payload) => payload.strip_prefix(MARK).map(Vec::from),
        None => trailer::zip(parts.into_inner()),
    }
}

fn invalid(error: impl ToString) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, error.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_for_macos_is_left_as_it_is_and_finds_its_game_beside_it() {
        let manifest = b"id: tiny\nkind: game\nversion: 1.0.0\napi: 1\n";
        let game = Pack::from_files("tiny", [("pack.yaml".into(), manifest.into())]).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("tiny");
        let bytes = b"\xcf\xfa\xed\xfe and the rest of a program".to_vec();
        let runtime = RuntimeProgram { file: file.clone(), system: System::MacOs, bytes: bytes.clone() };
        let exported = export(&game, runtime).unwrap();
        assert_eq!(exported.program, bytes);

        fs::write(&file, exported.program).unwrap();
        assert_eq!(zip_in(&file), None);
        fs::write(folder.path().join("tiny.game"), exported.beside.unwrap()).unwrap();
        assert_eq!(zip_in(&file), Some(game.to_zip().unwrap()));
    }
}
