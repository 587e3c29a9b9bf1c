//! The parts of a message that quote what was written, and suggest what was meant.

use crate::{limits::MAX_ID_LENGTH, typos};

/// The candidate that `name` is most likely a misspelling of, if any is close.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if name.len() > 4 * MAX_ID_LENGTH {
        return None;
    }
    let name: String = name.to_lowercase().chars().map(typos::narrow).collect();
    let length = name.chars().count();
    // A pack's prefix is the same on both sides and says nothing about how close they are.
    let allowed = name.rsplit([':', '/']).next().map_or(0, |bare| bare.chars().count()).div_ceil(3).max(1);
    candidates
        .into_iter()
        .filter(|candidate| candidate.chars().count().abs_diff(length) <= allowed)
        .map(|candidate| (strsim::osa_distance(&name, &candidate.to_lowercase()), candidate))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}

/// The end of a message about an unknown name: the nearest valid one, or all of them when they are few.
pub fn hint<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    const LISTED: usize = 12;
    let candidates: Vec<&str> = candidates.into_iter().collect();
    if name.split_once(':').is_some_and(|(key, _)| candidates.contains(&key)) {
        return format!("; {}", typos::COLON_ADVICE);
    }
    match nearest(name, candidates.iter().copied()) {
        Some(found) => format!("; did you mean `{found}`?"),
        None if (1..=LISTED).contains(&candidates.len()) => {
            format!("; choose from `{}`", candidates.join("`, `"))
        }
        None => String::new(),
    }
}

/// Text from a pack, cut to a length that suits a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(MAX_ID_LENGTH) {
        Some((end, _)) => format!("{}...", visible(&text[..end])),
        None => visible(text),
    }
}

/// Spells out the characters that cannot be seen, or that a terminal would obey.
fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        let is_unseen =
            matches!(letter, '\u{ad}' | '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}');
        if is_unseen || letter.is_control() || typos::is_odd_space(letter) {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown
}
