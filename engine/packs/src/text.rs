//! Decodes text files however an editor saved them.

/// Why a file is not text, and the line where that shows.
pub(crate) struct Undecodable {
    pub line: u32,
    pub message: &'static str,
}

/// UTF-8 or UTF-16, with or without a byte order mark, as a string whose lines end in `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Undecodable> {
    let mut text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        [1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => utf8(bytes)?,
    };
    // A tool that adds a byte order mark does not always look for one.
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    // Luau would take it for the end of the file, and drop the rest in silence.
    match text.find('\0') {
        Some(at) => Err(Undecodable {
            line: line_after(&text.as_bytes()[..at]),
            message: "this line has a NUL character, which most editors do not show; type the line again",
        }),
        None => Ok(text),
    }
}

fn utf8(bytes: &[u8]) -> Result<String, Undecodable> {
    str::from_utf8(bytes).map(str::to_owned).map_err(|error| Undecodable {
        line: line_after(&bytes[..error.valid_up_to()]),
        message: "this file uses a legacy code page (such as Windows-1252 or ANSI); save it with the UTF-8 encoding",
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Undecodable> {
    let broken = |text: &str| Undecodable {
        line: line_after(text.as_bytes()),
        message: "this UTF-16 file is cut short or damaged; save it again with the UTF-8 encoding",
    };
    let (pairs, odd) = bytes.as_chunks::<2>();
    let mut text = String::with_capacity(pairs.len());
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(decoded.map_err(|_| broken(&text))?);
    }
    if odd.is_empty() { Ok(text) } else { Err(broken(&text)) }
}

fn line_after(bytes: &[u8]) -> u32 {
    1 + bytes.iter().filter(|byte| **byte == b'\n').count() as u32
}
