//! Saves that a kill at any instant cannot lose.
//!
//! A [`SaveFile`] decides what is written and when a backup is due. Its `writer` does the writing in the background,
//! `files` knows the names on disk and how to recover from damage, and `format` the bytes.

mod conversions;
mod downgrade;
mod files;
mod format;
mod import;
mod save_file;
#[cfg(test)]
mod tests;
mod writer;

pub use self::{
    conversions::Conversions,
    downgrade::{ConvertedPart, FittingBackup},
    files::SaveError,
    format::{SaveContents, SaveTooDeep},
    import::{ImportError, import_save, importable_saves},
    save_file::SaveFile,
};
