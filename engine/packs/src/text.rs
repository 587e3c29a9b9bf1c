//! Decodes text files however an editor saved them, and changes them in the same form.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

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

/// Replaces ascending ranges of the text that [`decode_text`] gives. Every other byte stays as it is, and the new text
/// gets the file's encoding and the ending of the line before it.
pub(crate) fn splice_text(bytes: &[u8], splices: &[(Range<usize>, String)]) -> Vec<u8> {
    let encoding = Encoding::for_bom(bytes).map_or(UTF_8, |(encoding, _)| encoding);
    let (saved, _) = encoding.decode_without_bom_handling(bytes);
    let mut result = String::with_capacity(saved.len());
    let mut copied = 0;
    for (range, text) in splices {
        let start = offset_as_saved(&saved, range.start).max(copied);
        result += &saved[copied..start];
        result += &text.replace('\n', line_ending(&saved, start));
        copied = offset_as_saved(&saved, range.end).max(start);
    }
    result += &saved[copied..];
    if encoding == UTF_16LE {
        result.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        result.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        result.into_bytes()
    }
}

/// From an offset in the decoded text to one in the text that still has its byte order marks and carriage returns.
fn offset_as_saved(saved: &str, decoded: usize) -> usize {
    let mut offset = decoded + saved.len() - saved.trim_start_matches('\u{feff}').len();
    for (line_end, _) in saved.match_indices("\r\n") {
        if line_end >= offset {
            break;
        }
        offset += 1;
    }
    offset
}

fn line_ending(saved: &str, offset: usize) -> &'static str {
    let last_break = saved[..offset].rfind(['\r', '\n']).or_else(|| saved.find(['\r', '\n']));
    match last_break.map(|at| saved.split_at(at)) {
        Some((before, rest))
            if rest.starts_with("\r\n") || before.ends_with('\r') && rest.starts_with('\n') =>
        {
            "\r\n"
        }
        Some((_, rest)) if rest.starts_with('\r') => "\r",
        _ => "\n",
    }
}

/// The line that `letter` first appears on.
fn line_of(letter: char, text: &str) -> u32 {
    let before = text.chars().take_while(|other| *other != letter);
    1 + before.filter(|other| *other == '\n').count() as u32
}
