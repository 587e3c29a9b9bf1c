//! Characters that are typed or pasted by mistake, and the advice for each.

pub(crate) const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '‘', '’'];
pub(crate) const CURLY_ADVICE: &str =
    "curly quotes do not quote in YAML; write straight ones (\"), around them if they are meant";
pub(crate) const ODD_SPACE_ADVICE: &str =
    "this line has a no-break or wide space, as in text copied from a web page; type ordinary spaces";
pub(crate) const COLON_ADVICE: &str = "write a plain `:` with a space after it, as in `speed: 5`";
pub(crate) const BACKSLASH_ADVICE: &str =
    "a backslash between double quotes starts an escape; write a path with `/`, or use single quotes";

pub(crate) fn is_odd_space(letter: char) -> bool {
    letter.is_whitespace() && !letter.is_ascii()
}

/// The ASCII character for a full-width one, which an input method for Chinese or Japanese types, or for a dash.
pub(crate) fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - u32::from('！')) as u8 + b'!'),
        '−' | '–' | '—' => '-',
        _ => letter,
    }
}
