//! Mistakes in a file as YAML, before anything is known of what it defines.

use super::value::ValueNumber;

/// Why a file cannot be read at all.
pub(super) struct YamlError {
    /// In bytes.
    pub offset: usize,
    pub message: String,
}

impl YamlError {
    pub(super) fn new(offset: usize, message: String) -> Self {
        Self { offset, message }
    }
}

/// Something wrong with one value, in a file that can be read.
pub(super) struct ValueError {
    pub at: ValueNumber,
    pub message: String,
    /// Where a repeated key was first written.
    pub first: Option<ValueNumber>,
}

/// What is a mistake or not, depending on how it was written.
pub(super) enum PossibleTypo {
    /// This text starts with a curly quote, which is fine within real quotes.
    CurlyQuotes(std::sync::Arc<str>),
    /// Its key starts with an unusual space. Unless the key is quoted that was meant as indentation, and to YAML the
    /// key then belongs to some outer map.
    OddSpace,
    /// Its key is all digits, and it is empty. In `{speed: 1,5}` the comma ends the value, and `5` becomes a key.
    DecimalComma,
}
