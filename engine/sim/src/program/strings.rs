//! The `strings` that packs define: choosing a plural form, and filling in each `{name}`.

use coinop_packs::Content;

/// The form of a string that suits its `count`, if it has one.
pub(crate) fn template<'a>(content: &'a Content, id: &str, count: Option<f64>) -> Option<&'a str> {
    let def = content.def("base:strings", id)?;
    let plural = match count {
        Some(0.0) => def["zero"].as_str(),
        Some(1.0) => def["one"].as_str(),
        _ => None,
    };
    plural.or(def["text"].as_str())
}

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
