//! The files that a map may refer to.

use crate::error::ImportError;

pub trait Files {
    /// The path of the file that `written` names from within the file `from`, or else why there is none.
    fn find(&self, from: &str, written: &str) -> Result<String, String>;

    fn text(&self, path: &str) -> Result<String, ImportError>;
}
