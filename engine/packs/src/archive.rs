//! A pack as the bytes of a zip.

use std::io::{self, Cursor, Write};

use zip::{CompressionMethod, DateTime, System, ZipWriter, write::SimpleFileOptions};

use crate::{Pack, Problem, disk};

impl Pack {
    /// `origin` says where the bytes came from, for messages.
    pub fn from_zip(origin: &str, bytes: &[u8]) -> Result<Self, Vec<Problem>> {
        Self::assemble(origin, None, disk::unzip(bytes), &[])
    }

    /// With its licences and READMEs. The same files give the same bytes, whatever their dates and permissions, and on every system.
    pub fn to_zip(&self) -> io::Result<Vec<u8>> {
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Deflated)
            .last_modified_time(DateTime::default())
            .system(System::Unix)
            .unix_permissions(0o644);
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let files = self.paths().filter_map(|path| Some((path, &**self.file(path)?)));
        for (path, bytes) in files.chain(self.extras()) {
            zip.start_file(path, options)?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}
