//! The keys of the on-screen keyboard.

use unicode_segmentation::UnicodeSegmentation;

use crate::limits::{MAX_KEY_ROWS, MAX_KEYS_IN_ROW};
use crate::theme::Theme;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum KeyCap {
    Letter(String),
    Shift,
    Space,
    Erase,
    Done,
}

impl KeyCap {
    /// What `look` calls it; for a letter, also what it types.
    pub(crate) fn text(&self, capitals: bool) -> String {
        match self {
            Self::Letter(letter) if capitals => letter.to_uppercase(),
            Self::Letter(letter) => letter.clone(),
            Self::Shift => "shift".into(),
            Self::Space => "space".into(),
            Self::Erase => "backspace".into(),
            Self::Done => "done".into(),
        }
    }
}

pub(crate) fn key_caps(theme: &Theme) -> Vec<Vec<KeyCap>> {
    let letters = |row: &String| {
        row.graphemes(true).take(MAX_KEYS_IN_ROW).map(|letter| KeyCap::Letter(letter.into())).collect()
    };
    let rows = theme.keyboard.iter().filter(|row| !row.is_empty()).take(MAX_KEY_ROWS).map(letters);
    rows.chain([vec![KeyCap::Shift, KeyCap::Space, KeyCap::Erase, KeyCap::Done]]).collect()
}
