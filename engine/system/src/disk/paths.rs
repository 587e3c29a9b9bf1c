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
        let folder = real_path(folder);
        path = folder.join(name);
        let is_descriptor = DESCRIPTOR_FOLDERS.iter().any(|descriptors| folder.starts_with(descriptors));
        match path.metadata() {
            Ok(metadata) if metadata.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(metadata) if !metadata.is_file() || is_descriptor => {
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
pub(super) fn real_path(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in path::absolute(path).as_deref().unwrap_or(path).components() {
        match part {
            Component::ParentDir => {
                real.pop();
            }
            Component::Normal(name) => {
                real.push(name);
                real = real.canonicalize().unwrap_or(real);
            }
            root => real.push(root),
        }
    }
    real
}

/// The same for every path to one file, and None if there is no such file.
#[cfg(unix)]
pub(super) fn identity(path: &Path) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|metadata| (metadata.dev(), metadata.ino()))
}

#[cfg(not(unix))]
pub(super) fn identity(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok()
}
