//! What is wrong with an id, a colour or a button that a pack has written.

use coinop_draw::ColorError;

/// A `hint` is the end of the message, and may be empty.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LookupError {
    #[error("`{id}` is not among the `{kind}`{hint}")]
    NoDefinition { id: String, kind: String, hint: String },
    #[error("`{text}` is neither `#rrggbb` nor one of the `colors`{hint}")]
    NoColor { text: String, hint: String },
    #[error("{0}")]
    BadColor(ColorError),
    #[error("there is no button `{button}`{hint}")]
    NoButton { button: String, hint: String },
    #[error(
        "`{key}` never reaches a game, because Coinop {job} with it; bind another key, such as `f4` or `f10`"
    )]
    ReservedKey { key: &'static str, job: &'static str },
}

impl From<LookupError> for mlua::Error {
    fn from(error: LookupError) -> Self {
        Self::runtime(error)
    }
}

pub(crate) fn did_you_mean(name: Option<&str>) -> String {
    name.map_or(String::new(), |name| format!("; did you mean `{name}`?"))
}
