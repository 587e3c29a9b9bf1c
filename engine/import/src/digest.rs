//! A hash of plain data, which is the same on every machine.

use std::io;

use serde::Serialize;
use xxhash_rust::xxh3::Xxh3;

struct HashWriter(Xxh3);

impl io::Write for HashWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// # Panics
/// If a map within `value` has keys that are neither text nor numbers.
pub fn digest(value: &impl Serialize) -> u64 {
    let mut writer = HashWriter(Xxh3::new());
    serde_json::to_writer(&mut writer, value).expect("it is plain data");
    writer.0.digest()
}
