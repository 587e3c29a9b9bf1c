//! The fonts of an SVG's text. They are the built-in ones whatever it names, so it looks the same on every machine.

use cosmic_text::skrifa::{FontRef, MetadataProvider};
use resvg::usvg::{Font, FontData, FontKey, FontResolver};

use crate::fonts::built_in::{self, DEJAVU, DEJAVU_BOLD, DROID, INTER};

const MIN_BOLD_WEIGHT: u16 = 600;

pub(super) struct SvgFonts;

impl FontResolver for SvgFonts {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(INTER))
    }

    fn select_fallback(&self, letter: char, font: &Font, used: &[FontKey]) -> Option<FontKey> {
        let order = if font.weight() >= MIN_BOLD_WEIGHT {
            [DEJAVU_BOLD, DEJAVU, DROID]
        } else {
            [DEJAVU, DROID, DEJAVU_BOLD]
        };
        let extra = built_in::extra().map(|(number, _)| number);
        order
            .into_iter()
            .chain(extra)
            .map(FontKey)
            .find(|key| !used.contains(key) && has_letter(*key, letter))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(FontData::new(bytes(key)?, 0))
    }
}

fn bytes(key: FontKey) -> Option<&'static [u8]> {
    built_in::main()
        .into_iter()
        .chain(built_in::extra())
        .find(|(number, _)| *number == key.0)
        .map(|(_, bytes)| bytes)
}

fn has_letter(key: FontKey, letter: char) -> bool {
    let font = bytes(key).and_then(|bytes| FontRef::from_index(bytes, 0).ok());
    font.is_some_and(|font| font.charmap().map(letter).is_some())
}
