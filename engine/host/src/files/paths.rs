//! Where a path really leads, however it is spelt.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{self, Component, Path, PathBuf},
};

const MAX_LINKS: usize = 40;
/// A link in one of these stands for a file that is open already, as `/dev/stdout` does.
const DESCRIPTOR_FOLDERS: [&str; 2] = ["/proc", "/dev/fd"];

pub(super) enum Destination {
    /// With no link in it. It need not exist.
    File(PathBuf),
    /// A device, a pipe or an open file, which can be written to and must not be replaced.
    Stream(PathBuf),
}

pub(super) fn destination(file: &Path) -> io::Result<Destination> {
    if file.to_string_lossy().ends_with(path::is_separator) {
        return Err(ErrorKind::IsADirectory.into());
    }
    let mut path = path::absolute(file)?;
    for _ in 0..MAX_LINKS {
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(ErrorKind::IsADirectory)?;
        let folder = resolve(folder);
        path = folder.join(name);
        match path.metadata() {
            Ok(about) if about.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(about) if !about.is_file() || DESCRIPTOR_FOLDERS.iter().any(|it| folder.starts_with(it)) => {
                return Ok(Destination::Stream(path));
            }
            _ => {}
        }
        match fs::read_link(&path) {
            Ok(link) => path = folder.join(link),
            Err(_) => return Ok(Destination::File(path)),
        }
    }
    Err(io::Error::other("its links lead round in a circle"))
}

/// The absolute path with no link, `.` or `..` in it, even if some of its folders are still to be made.
pub(super) fn resolve(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in path::absolute(path).as_deref().unwrap_or(path).components() {
        match part {
            Component::ParentDir => drop(real.pop()),
            Component::Normal(name) => {
                real.push(name);
                real = real.canonicalize().unwrap_or(real);
            }
            root => real.push(root),
        }
    }
    real
}

/// Whether both exist, and are one file or folder.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    identity(first).is_some_and(|first| identity(second) == Some(first))
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|about| (about.dev(), about.ino()))
}

#[cfg(not(unix))]
fn identity(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok()
}
