//! A mistake in a file as YAML, before anything is known of what it defines.

/// Something wrong with the YAML itself.
pub(super) struct YamlError {
    pub at: u32,
    pub message: String,
    /// Where a repeated key was first written.
    pub first: Option<u32>,
}

impl YamlError {
    pub(super) fn new(at: u32, message: String) -> Self {
        Self { at, message, first: None }
    }
}
