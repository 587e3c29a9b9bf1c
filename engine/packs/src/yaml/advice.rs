//! Names the likely cause of YAML that was mistyped, or pasted from somewhere else.

use super::error::YamlError;
use crate::{
    hints::excerpt,
    limits::MAX_ALIAS_REPEATS,
    typos::{
        BACKSLASH_ADVICE, COLON_ADVICE, CURLY_ADVICE, CURLY_QUOTES, ODD_SPACE_ADVICE, is_odd_space, narrow,
    },
};

/// Turns the parser's complaint into one that names the likely cause. `refusal` is our own reason for stopping it.
pub(super) fn explain(text: &str, error: &serde_yaml::Error, refusal: Option<String>) -> YamlError {
    let said = error.to_string();
    let lines = lines(text);
    let line = error.location().map_or(1, |place| place.line());
    let (start, source) = lines.get(line - 1).copied().unwrap_or((text.len(), ""));
    let at = offset_of(text, error);
    if let Some(message) = refusal {
        return YamlError::new(at, message);
    }
    // The parser notices a key that it took for text only on the next line, and an open quote at the end.
    let is_code = |(_, line): &&(usize, &str)| !line.trim().is_empty() && !line.trim().starts_with('#');
    let previous = lines.iter().take(line - 1).rfind(is_code).copied();
    let mistyped = [Some((start, source)), previous]
        .into_iter()
        .flatten()
        .find_map(|(at, line)| Some((at, in_key(line)?)));
    let opening = said.split_once("a quoted scalar at line ").and_then(|(_, place)| {
        lines.get(place.split(' ').next()?.parse::<usize>().ok()?.checked_sub(1)?).map(|(at, _)| *at)
    });
    let control = text.find(|letter: char| letter.is_control() && !matches!(letter, '\t' | '\n' | '\u{85}'));
    let indent = &source[..source.len() - source.trim_start().len()];
    let (at, advice) = if text.starts_with("{\\rtf") {
        (0, "this file was saved as rich text; save it as plain text")
    } else if let Some(at) = control
        && said.contains("control characters")
    {
        (at, "there is an invisible control character here; delete it")
    } else if source.trim_start().starts_with("```") {
        (at, "this line is a Markdown code fence; delete it, and the other of the pair")
    } else if indent.contains('\t') {
        (at, "this line is indented with a tab; YAML needs spaces")
    } else if source.contains(CURLY_QUOTES) {
        (at, CURLY_ADVICE)
    } else if said.contains("escape") || said.contains("hexadecimal") {
        (at, BACKSLASH_ADVICE)
    } else if let Some(at) = opening {
        (at, "a quote on this line is never closed")
    } else if said.contains("repetition limit") {
        let message = format!(
            "aliases are followed more than the limit of {MAX_ALIAS_REPEATS} times for each key and value that is \
             written in this file; use fewer within each other"
        );
        return YamlError::new(at, message);
    } else if said.contains("unknown anchor") {
        (
            at,
            "`*` starts an alias, and no anchor above has this name; put text that starts with `*` in quotes",
        )
    } else if let Some(found) = mistyped {
        found
    } else if said.contains("mapping values are not allowed") {
        (at, "this is not valid YAML: check this line's indentation, and quote any text that holds `: `")
    } else if said.contains("did not find expected key") {
        (at, "this is not valid YAML: check this line's indentation, and put the whole of any text in quotes")
    } else {
        return YamlError::new(at, format!("this is not valid YAML: {said}"));
    };
    YamlError::new(at, advice.to_owned())
}

/// The byte that an error points at.
pub(super) fn offset_of(text: &str, error: &serde_yaml::Error) -> usize {
    let (line, column) = error.location().map_or((1, 1), |place| (place.line(), place.column()));
    let (start, source) = lines(text).get(line - 1).copied().unwrap_or((text.len(), ""));
    start + source.char_indices().nth(column - 1).map_or(source.len(), |(offset, _)| offset)
}

/// Each line with its offset. YAML's parser also ends a line at three characters outside ASCII.
fn lines(text: &str) -> Vec<(usize, &str)> {
    let mut lines = Vec::new();
    let mut start = 0;
    for (end, ending) in text.match_indices(['\n', '\u{85}', '\u{2028}', '\u{2029}']) {
        lines.push((start, &text[start..end]));
        start = end + ending.len();
    }
    lines.push((start, &text[start..]));
    lines
}

/// What is wrong with a line that was meant as `key: value`.
fn in_key(line: &str) -> Option<&'static str> {
    let entry = line.trim_start_matches([' ', '-']);
    let mut rest =
        entry.trim_start_matches(|letter: char| letter.is_alphanumeric() || "_-.".contains(letter)).chars();
    match (rest.next()?, rest.next()) {
        (space, _) | (':', Some(space)) if is_odd_space(space) => Some(ODD_SPACE_ADVICE),
        ('：', _) => Some(COLON_ADVICE),
        (':', Some(next)) if !next.is_whitespace() && !entry.contains(": ") && !entry.ends_with(':') => {
            Some(COLON_ADVICE)
        }
        _ => None,
    }
}

/// What to do about text in the place of what is `wanted`, when it looks meant as that.
pub(super) fn in_text(text: &str, wanted: &str) -> Option<String> {
    if wanted.contains("number") {
        in_number(text)
    } else if wanted.contains("a map") {
        in_key(text).map(str::to_owned)
    } else {
        None
    }
}

fn in_number(text: &str) -> Option<String> {
    let number = |text: String| text.parse::<f64>().is_ok_and(f64::is_finite).then(|| excerpt(&text));
    if number(text.into()).is_some() {
        return Some("write it with no quotes or leading zeros".into());
    }
    let is_separator = |letter: char| letter.is_whitespace() || matches!(letter, '_' | '\'');
    let plain: String = text.chars().map(narrow).filter(|letter| !is_separator(*letter)).collect();
    let has_thousands =
        plain.split(',').skip(1).all(|group| group.split('.').next().is_some_and(|it| it.len() == 3));
    let whole = if has_thousands { number(plain.replace(',', "")) } else { None };
    let decimal = if plain.contains(',') { number(plain.replace(',', ".")) } else { None };
    match (whole, decimal) {
        (Some(whole), Some(decimal)) => {
            Some(format!("a number has no comma; write `{whole}` or `{decimal}`"))
        }
        (None, Some(decimal)) => Some(format!("write decimals with a point, not a comma: `{decimal}`")),
        (whole, None) => whole.map(|whole| format!("write it with plain digits and signs only: `{whole}`")),
    }
}
