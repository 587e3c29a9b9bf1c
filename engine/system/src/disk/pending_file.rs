//! The one way to write a file: under a temporary name, synced, and then renamed. A failure or a kill leaves what was there.

use std::{
    ffi::OsStr,
    fs::File,
    io::{self, ErrorKind, Read, Write},
    path::{self, Path},
};

use tempfile::{Builder, NamedTempFile};

use super::paths::{Destination, destination};

/// A file that is being written under a temporary name. Dropping it before [`Self::finish`] leaves nothing behind.
pub struct PendingFile {
    temporary: NamedTempFile,
    destination: Destination,
    may_replace: bool,
}

impl PendingFile {
    /// A link is followed, and a file that is replaced passes on its permissions. The folder must exist.
    pub fn create(file: &Path) -> io::Result<Self> {
        Self::replacing(file, create_beside)
    }

    /// The same, but it fails rather than replace anything, even a link.
    pub fn create_new(file: &Path) -> io::Result<Self> {
        if file.symlink_metadata().is_ok() {
            return Err(io::Error::new(ErrorKind::AlreadyExists, "it already exists"));
        }
        let file = path::absolute(file)?;
        Ok(Self {
            temporary: create_beside(&file)?,
            destination: Destination::File(file),
            may_replace: false,
        })
    }

    /// For a writer that holds a lock. It always uses one temporary name, so that kills do not pile files up.
    pub(super) fn create_as(file: &Path, temporary_name: &str) -> io::Result<Self> {
        Self::replacing(file, |file| {
            let mut builder = Builder::new();
            builder.prefix(temporary_name).rand_bytes(0).make_in(folder_of(file), |path| File::create(path))
        })
    }

    fn replacing(file: &Path, open: impl FnOnce(&Path) -> io::Result<NamedTempFile>) -> io::Result<Self> {
        let destination = destination(file)?;
        let temporary = match &destination {
            Destination::File(file) => {
                let temporary = open(file)?;
                if let Ok(old) = file.metadata() {
                    // A file system that has no permissions still has files.
                    let _ = temporary.as_file().set_permissions(old.permissions());
                }
                temporary
            }
            Destination::Stream(_) => NamedTempFile::new()?,
        };
        Ok(Self { temporary, destination, may_replace: true })
    }

    /// Where it is meanwhile, for another program to write to.
    pub fn path(&self) -> &Path {
        self.temporary.path()
    }

    /// Lets whoever may read it run it.
    pub fn make_executable(&self) -> io::Result<()> {
        #[cfg(unix)]
        {
            use std::{fs::Permissions, os::unix::fs::PermissionsExt};
            let mode = self.temporary.as_file().metadata()?.permissions().mode();
            self.temporary.as_file().set_permissions(Permissions::from_mode(mode | ((mode & 0o444) >> 2)))?;
        }
        Ok(())
    }

    /// Puts it in its place.
    pub fn finish(self) -> io::Result<()> {
        let file = match self.destination {
            Destination::File(file) => file,
            Destination::Stream(stream) => {
                let mut stream = File::options().append(true).open(stream)?;
                io::copy(&mut self.temporary.reopen()?, &mut stream)?;
                return Ok(());
            }
        };
        self.temporary.as_file().sync_all()?;
        let temporary = self.temporary.into_temp_path();
        if self.may_replace {
            temporary.persist(&file)?;
        } else {
            temporary.persist_noclobber(&file)?;
        }
        // This makes the rename outlast a power cut, on the systems that can open a folder.
        let _ = File::open(folder_of(&file)).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// Writes all that `source` holds, and finishes.
    pub fn finish_with(mut self, mut source: impl Read) -> io::Result<()> {
        io::copy(&mut source, self.temporary.as_file_mut())?;
        self.finish()
    }
}

impl Write for PendingFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.temporary.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.temporary.as_file_mut().flush()
    }
}

/// `FILE.part` shows what it is for, but it may be someone else's, or too long a name.
fn create_beside(file: &Path) -> io::Result<NamedTempFile> {
    let open = |prefix: &OsStr, random_letters| {
        let mut builder = Builder::new();
        builder.prefix(prefix).rand_bytes(random_letters).suffix(".part");
        // Left to itself, `tempfile` makes a file that only its owner can read.
        builder.make_in(folder_of(file), |path| File::create_new(path))
    };
    open(file.file_name().unwrap_or_default(), 0).or_else(|_| open("coinop-".as_ref(), 8))
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}
