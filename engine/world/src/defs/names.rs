//! The message for a name that a map or a sprite does not have.

/// More names than this are not listed.
const MAX_LISTED: usize = 20;

pub fn no_such<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str>) -> String {
    let mut known = known.filter(|name| !name.is_empty()).map(|name| format!("`{name}`"));
    let mut listed: Vec<String> = known.by_ref().take(MAX_LISTED).collect();
    listed.extend(known.next().map(|_| "and more".to_owned()));
    let listed = if listed.is_empty() { "none".to_owned() } else { listed.join(", ") };
    format!("there is no {what} `{name}`; it has {listed}")
}
