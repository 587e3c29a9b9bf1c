//! Version 3 of the binary form: blocks that each have a type and a length, in little-endian.

use super::{BmFont, FontLetter, FontPage, PACKED};

const CUT_SHORT: &str = "this binary BMFont file is cut short; export it again";
const LETTER_BYTES: usize = 20;
const PAIR_BYTES: usize = 10;

/// `bytes` are those after the mark `BMF`.
pub(super) fn read(bytes: &[u8]) -> Result<BmFont, &'static str> {
    let Some((3, mut rest)) = bytes.split_first() else {
        return Err("only version 3 of BMFont's binary files is read; export the font as text");
    };
    let mut font = BmFont::default();
    while let Some((kind, after)) = rest.split_first() {
        let (length, after) = after.split_first_chunk().ok_or(CUT_SHORT)?;
        let block;
        (block, rest) = after.split_at_checked(u32::from_le_bytes(*length) as usize).ok_or(CUT_SHORT)?;
        match kind {
            1 => font.size = signed(block.get(..2).ok_or(CUT_SHORT)?, 0),
            2 => {
                let common = block.get(..11).ok_or(CUT_SHORT)?;
                // The format counts bits from the highest, and some exporters from the lowest.
                if common[10] & 0x81 != 0 {
                    return Err(PACKED);
                }
                font.line_height = unsigned(common, 0).into();
                font.base = unsigned(common, 2).into();
            }
            3 => {
                let names = block.split(|byte| *byte == 0).filter(|name| !name.is_empty());
                let page = |(id, name)| FontPage { id, file: String::from_utf8_lossy(name).into(), line: 1 };
                font.pages = (0..).zip(names).map(page).collect();
            }
            4 => font.letters = block.chunks_exact(LETTER_BYTES).filter_map(letter).collect(),
            5 => {
                let pair = |bytes| Some(((character(bytes, 0)?, character(bytes, 4)?), signed(bytes, 8)));
                font.kerning = block.chunks_exact(PAIR_BYTES).filter_map(pair).collect();
            }
            _ => {}
        }
    }
    Ok(font)
}

fn letter(bytes: &[u8]) -> Option<FontLetter> {
    Some(FontLetter {
        character: character(bytes, 0)?,
        origin: [unsigned(bytes, 4), unsigned(bytes, 6)],
        size: [unsigned(bytes, 8), unsigned(bytes, 10)],
        offset: [signed(bytes, 12), signed(bytes, 14)],
        advance: signed(bytes, 16),
        page: bytes[18].into(),
        line: 1,
    })
}

fn character(bytes: &[u8], at: usize) -> Option<char> {
    char::from_u32(u32::from_le_bytes(*bytes[at..].first_chunk()?))
}

fn unsigned(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

fn signed(bytes: &[u8], at: usize) -> f32 {
    unsigned(bytes, at).cast_signed().into()
}
