//! What can be wrong with a screen's tree.

use crate::limits::{MAX_DEPTH, MAX_NUMBER_WORK, MAX_OPTIONS, MAX_SCREEN_TEXT, MAX_TEXT, MAX_WIDGETS};

/// Each `found` is a value as its author would call it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ScreenError {
    #[error("a screen must be a widget, such as ui.column{{}}, not {found}")]
    NotAWidget { found: String },
    #[error("a table among the widgets was not made by a function of `ui`")]
    NoType,
    #[error("unknown widget `{written}`; did you mean `{nearest}`?")]
    UnknownType { written: String, nearest: &'static str },
    /// `title` is the widget's type, with its id or text.
    #[error("{title}: {error}")]
    InWidget { title: String, error: Box<WidgetError> },
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum WidgetError {
    #[error("unknown property `{written}`; did you mean `{nearest}`?")]
    UnknownProperty { written: String, nearest: &'static str },
    #[error("`{0}` is missing")]
    Missing(&'static str),
    #[error("`{name}` must be {wanted}, not {found}")]
    WrongValue { name: &'static str, wanted: String, found: String },
    #[error("`{name}` must be one of \"{words}\", not {found}{hint}")]
    NotAChoice { name: &'static str, words: String, found: String, hint: String },
    #[error("`{0}` is longer than {MAX_TEXT} bytes")]
    TextTooLong(&'static str),
    #[error("`max` ({max}) must not be less than `min` ({min})")]
    EmptyRange { min: f64, max: f64 },
    #[error("`options` holds at most {MAX_OPTIONS} entries")]
    TooManyOptions,
    /// Counted from 1.
    #[error("option {0}: {1}")]
    InOption(usize, Box<WidgetError>),
    #[error("a screen holds at most {MAX_WIDGETS} widgets")]
    TooManyWidgets,
    #[error("a screen holds at most {MAX_SCREEN_TEXT} bytes of text")]
    TooMuchText,
    #[error(
        "a screen's lines pass the limit of {MAX_NUMBER_WORK} for their numbers times their spaces and marks; break \
         long lines of numbers"
    )]
    TooManyNumbers,
    #[error("cannot have children")]
    HasChildren,
    #[error("children must be a list")]
    ChildrenNotAList,
    #[error("widgets nest at most {MAX_DEPTH} deep")]
    NestedTooDeep,
    #[error("a child must be a widget, not {found}")]
    ChildNotAWidget { found: String },
}

impl WidgetError {
    pub(crate) fn in_widget(self, title: &str) -> ScreenError {
        ScreenError::InWidget { title: title.to_owned(), error: Box::new(self) }
    }
}
