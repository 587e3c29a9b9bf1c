//! The engine words its failures in English, for logs and for authors. Those that a player meets are also among base's
//! strings, where a message is looked up by its words, as gettext does it.

use coinop_packs::Content;

use super::{STRINGS, placeholders::fill_in};

const PREFIX: &str = "base:reason_";
/// A reason may hold another, as in "{reason}, so the game runs without saving".
const MAX_DEPTH: usize = 3;
const MAX_BYTES: usize = 4000;

/// `translated` gives the words of a string in the player's language, by its id.
pub(super) fn translate<'a>(
    content: &Content,
    message: &str,
    translated: &dyn Fn(&str) -> Option<&'a str>,
    depth: usize,
) -> String {
    if depth >= MAX_DEPTH || message.len() > MAX_BYTES {
        return message.to_owned();
    }
    let reasons = content.defs(STRINGS).filter(|(id, _)| id.starts_with(PREFIX));
    let matches =
        reasons.filter_map(|(id, def)| Some((translated(id)?, values_in(message, def["text"].as_str()?)?)));
    // The closest match leaves the least to its placeholders.
    let closest =
        matches.min_by_key(|(_, values)| values.iter().map(|(_, value)| value.len()).sum::<usize>());
    let Some((template, mut values)) = closest else { return message.to_owned() };
    let inner;
    if let Some((_, reason)) = values.iter_mut().find(|(name, _)| *name == "reason") {
        inner = translate(content, reason, translated, depth + 1);
        *reason = &inner;
    }
    fill_in(template, &values)
}

/// The value of each placeholder, if the message is this template filled in.
fn values_in<'a>(message: &'a str, template: &'a str) -> Option<Vec<(&'a str, &'a str)>> {
    let mut parts = template.split('{');
    let mut rest = message.strip_prefix(parts.next()?)?;
    let mut values = Vec::new();
    let mut parts = parts.peekable();
    while let Some(part) = parts.next() {
        let (name, words) = part.split_once('}')?;
        let (value, after) = match parts.peek() {
            Some(_) => rest.split_once(words)?,
            None => (rest.strip_suffix(words)?, ""),
        };
        values.push((name, value));
        rest = after;
    }
    rest.is_empty().then_some(values)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_matches_only_the_whole_of_a_template() {
        let template = "cannot write {file}: {detail}";
        assert_eq!(
            values_in("cannot write a: b: c", template),
            Some(vec![("file", "a"), ("detail", "b: c")])
        );
        assert_eq!(values_in("I cannot write a: b", template), None);
        assert_eq!(values_in("it is out", "it is out"), Some(Vec::new()));
        assert_eq!(values_in("it is out (of reach)", "it is out"), None);
    }
}
