//! Each `{name}` in some words: finding them, and filling them in.

use std::convert::Infallible;

/// The pieces of a template, which is filled in as they are taken. A placeholder without a value stays as it is
/// written, so that a mistake in a translation stops no game.
pub(crate) fn pieces<E>(
    template: &str,
    mut value_of: impl FnMut(&str) -> Result<Option<String>, E>,
) -> impl Iterator<Item = Result<String, E>> {
    let mut rest = Some(template);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let placeholder =
            text.split_once('{').and_then(|(before, inside)| Some((before, inside.split_once('}')?)));
        let Some((before, (name, after))) = placeholder else { return Some(Ok(text.to_owned())) };
        rest = Some(after);
        Some(value_of(name).map(|value| match value {
            Some(value) => format!("{before}{value}"),
            None => format!("{before}{{{name}}}"),
        }))
    })
}

/// A template with these values in it.
pub fn fill_in(template: &str, values: &[(&str, &str)]) -> String {
    let value =
        |name: &str| values.iter().find(|(key, _)| *key == name).map(|(_, value)| (*value).to_owned());
    pieces(template, |name| Ok::<_, Infallible>(value(name))).flatten().collect()
}

/// The name of each placeholder, as [`pieces`] finds them.
pub(super) fn names(template: &str) -> Vec<String> {
    let mut names = Vec::new();
    let note = |name: &str| {
        names.push(name.to_owned());
        Ok::<_, Infallible>(None)
    };
    pieces(template, note).for_each(drop);
    names
}

/// Whether it has a letter outside its placeholders.
pub(super) fn has_letters(template: &str) -> bool {
    let mut rest = pieces(template, |_| Ok::<_, Infallible>(Some(String::new()))).flatten();
    rest.any(|piece| piece.chars().any(char::is_alphabetic))
}
