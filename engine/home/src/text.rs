//! Names and messages from outside, made fit to show.

use std::path::Path;

/// Text from outside as one short line.
pub fn brief(text: &str, max_characters: usize) -> String {
    let plain = |character: char| if character.is_control() { ' ' } else { character };
    let mut characters = text.chars();
    let mut line: String = characters.by_ref().take(max_characters).map(plain).collect();
    if characters.next().is_some() {
        line.push('…');
    }
    line
}

/// The last part of a path. Empty if it has none.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use super::brief;

    #[test]
    fn text_is_cut_by_characters_and_kept_to_one_line() {
        assert_eq!(brief("Zoë\n日本", 6), "Zoë 日本");
        assert_eq!(brief("Zoë\n日本", 5), "Zoë 日…");
    }
}
