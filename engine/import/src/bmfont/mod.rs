//! BMFont's `.fnt` files, as text, as XML and as binary.

mod binary;
mod written;

use crate::{
    error::ImportError,
    limits::{MAX_FONT_FILE_BYTES, MAX_FONT_PAGES, MAX_SIDE},
};

/// Its lengths are pixels of its pages.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BmFont {
    pub size: f32,
    pub line_height: f32,
    /// From the top of a line to the baseline.
    pub base: f32,
    pub pages: Vec<FontPage>,
    pub letters: Vec<FontLetter>,
    pub kerning: Vec<((char, char), f32)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FontPage {
    pub id: u32,
    /// As it is written.
    pub file: String,
    pub line: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FontLetter {
    pub character: char,
    /// The id of one of the pages.
    pub page: u32,
    pub origin: [u16; 2],
    pub size: [u16; 2],
    pub offset: [f32; 2],
    pub advance: f32,
    pub line: u32,
}

/// A line, and what is wrong there.
type Mistake = (u32, String);

const PACKED: &str = "this font has its letters packed into the colour channels; export it without packing";

impl BmFont {
    /// `text` decodes the file, unless that is binary.
    pub fn read(
        path: &str,
        bytes: &[u8],
        text: impl FnOnce() -> Result<String, ImportError>,
    ) -> Result<Self, ImportError> {
        let font = if bytes.len() > MAX_FONT_FILE_BYTES {
            Err((1, format!("the file is over the limit of {} MiB for a BMFont", MAX_FONT_FILE_BYTES >> 20)))
        } else if let Some(blocks) = bytes.strip_prefix(b"BMF") {
            binary::read(blocks).map_err(|message| (1, message.to_owned()))
        } else {
            written::read(&text()?)
        };
        font.and_then(Self::checked).map_err(|(line, message)| ImportError::new(path, line, message))
    }

    fn checked(mut self) -> Result<Self, Mistake> {
        if self.letters.is_empty() || self.line_height < 1.0 {
            let message = "this is not a BMFont file, which has a `common` with its `lineHeight`, and a `char` for \
                           each letter";
            return Err((1, message.into()));
        }
        if let Some(page) = self.pages.get(MAX_FONT_PAGES) {
            return Err((page.line, format!("a font has at most {MAX_FONT_PAGES} pages")));
        }
        for letter in &self.letters {
            if self.pages.iter().all(|page| page.id != letter.page) {
                return Err((letter.line, format!("there is no `page` with the id {}", letter.page)));
            }
        }
        // A negative size says how the exporter measured it, and some exporters give none.
        self.size =
            if self.size.abs() < 1.0 { self.line_height } else { self.size.abs().min(MAX_SIDE as f32) };
        Ok(self)
    }
}

#[cfg(test)]
mod tests;
