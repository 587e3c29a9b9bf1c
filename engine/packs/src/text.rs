//! Decodes text files however an editor saved them.

use encoding_rs::UTF_8;

/// Why a file is not text, and the line where that shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct TextError {
    pub line: u32,
    pub message: &'static str,
}

const NOT_UTF_8: &str =
    "this file uses a legacy code page (such as Windows-1252 or ANSI); save it with the UTF-8 encoding";
const NOT_UTF_16: &str = "this UTF-16 file is cut short or damaged; save it again with the UTF-8 encoding";
const HAS_NUL: &str = "this line has a NUL character, which most editors do not show; type the line again, or if \
    the file is UTF-16 with no byte order mark, save it with the UTF-8 encoding";

/// UTF-8, or UTF-16 with its byte order mark, as a string whose lines end in `\n`.
pub fn decode_text(bytes: &[u8]) -> Result<String, TextError> {
    let (text, encoding, is_malformed) = UTF_8.decode(bytes);
    // A tool that adds a byte order mark does not always look for one.
    let mut text = text.trim_start_matches('\u{feff}').to_owned();
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    // Luau would take it for the end of the file, and drop the rest in silence.
    if text.contains('\0') {
        return Err(TextError { line: line_of('\0', &text), message: HAS_NUL });
    }
    if is_malformed {
        let message = if encoding == UTF_8 { NOT_UTF_8 } else { NOT_UTF_16 };
        return Err(TextError { line: line_of(char::REPLACEMENT_CHARACTER, &text), message });
    }
    Ok(text)
}

/// The line that `letter` first appears on.
fn line_of(letter: char, text: &str) -> u32 {
    let before = text.chars().take_while(|other| *other != letter);
    1 + before.filter(|other| *other == '\n').count() as u32
}
