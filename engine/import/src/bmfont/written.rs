//! The text and XML forms, which have the same entries with the same attributes.

use super::{BmFont, FontLetter, FontPage, Mistake, PACKED};
use crate::{error::quoted, limits::MAX_SIDE};

struct Entry<'a> {
    name: &'a str,
    attributes: Vec<(&'a str, &'a str)>,
    line: u32,
}

/// Exporters write XML that parsers refuse, such as `letter="<"`. So it is read as the text form is, with a `<` before
/// each entry in place of a line break.
pub(super) fn read(text: &str) -> Result<BmFont, Mistake> {
    let mut font = BmFont::default();
    let is_xml = text.trim_start().starts_with('<');
    let mut line = 1;
    let mut rest = text;
    while !rest.is_empty() {
        let (entry, after) = Entry::read(rest, line, if is_xml { '<' } else { '\n' });
        entry.add_to(&mut font)?;
        line += rest[..rest.len() - after.len()].matches('\n').count() as u32;
        rest = after;
    }
    Ok(font)
}

impl<'a> Entry<'a> {
    /// Also gives what follows the `separator` that ends it.
    fn read(text: &'a str, line: u32, separator: char) -> (Self, &'a str) {
        let is_gap = |character: char| character != separator && character.is_whitespace();
        let word = |text: &'a str| {
            let text = text.trim_start_matches(is_gap);
            text.split_at(
                text.find(|it: char| it == separator || it == '=' || is_gap(it)).unwrap_or(text.len()),
            )
        };
        let (name, mut rest) = word(text);
        let mut attributes = Vec::new();
        while !rest.is_empty() && !rest.starts_with(separator) {
            let key;
            (key, rest) = word(rest);
            if let Some(written) = rest.strip_prefix('=') {
                let value;
                (value, rest) = in_quotes(written).unwrap_or_else(|| word(written));
                attributes.push((key, value));
            }
        }
        (Self { name, attributes, line }, rest.strip_prefix(separator).unwrap_or(rest))
    }

    fn add_to(&self, font: &mut BmFont) -> Result<(), Mistake> {
        match self.name {
            "info" if self.text("size").is_ok() => font.size = self.length("size")?,
            "common" if self.text("packed") == Ok("1") => return Err((self.line, PACKED.into())),
            "common" => {
                font.line_height = self.length("lineHeight")?;
                font.base = self.length("base")?;
            }
            "page" => {
                let file = self.text("file")?.replace("&apos;", "'").replace("&amp;", "&");
                font.pages.push(FontPage { id: self.number("id")? as u32, file, line: self.line });
            }
            "char" => font.letters.extend(self.letter()?),
            "kerning" => {
                let pair = self.character("first")?.zip(self.character("second")?);
                let amount = self.length("amount")?;
                font.kerning.extend(pair.map(|pair| (pair, amount)));
            }
            _ => {}
        }
        Ok(())
    }

    fn letter(&self) -> Result<Option<FontLetter>, Mistake> {
        let Some(character) = self.character("id")? else { return Ok(None) };
        Ok(Some(FontLetter {
            character,
            page: if self.text("page").is_ok() { self.number("page")? as u32 } else { 0 },
            origin: [self.length("x")? as u16, self.length("y")? as u16],
            size: [self.length("width")? as u16, self.length("height")? as u16],
            offset: [self.length("xoffset")?, self.length("yoffset")?],
            advance: self.length("xadvance")?,
            line: self.line,
        }))
    }

    fn text(&self, key: &str) -> Result<&'a str, Mistake> {
        let found = self.attributes.iter().find(|(name, _)| *name == key);
        found
            .map(|(_, value)| *value)
            .ok_or_else(|| (self.line, format!("this `{}` has no `{key}`", self.name)))
    }

    fn number(&self, key: &str) -> Result<f64, Mistake> {
        let text = self.text(key)?;
        let number = text.parse::<f64>().ok().filter(|number| number.is_finite());
        number.ok_or_else(|| (self.line, format!("`{key}` must be a number, not {}", quoted(text))))
    }

    fn length(&self, key: &str) -> Result<f32, Mistake> {
        let number = self.number(key)?;
        if number.abs() > f64::from(MAX_SIDE) {
            return Err((self.line, format!("`{key}` is over the limit of {MAX_SIDE} pixels")));
        }
        Ok(number as f32)
    }

    /// None for what is no character, such as the -1 of the picture for missing ones.
    fn character(&self, key: &str) -> Result<Option<char>, Mistake> {
        Ok(u32::try_from(self.number(key)? as i64).ok().and_then(char::from_u32))
    }
}

/// A quoted value at the start of a text, and the rest. Some exporters write `letter="""`.
fn in_quotes(text: &str) -> Option<(&str, &str)> {
    let quote = text.chars().next().filter(|first| matches!(first, '"' | '\''))?;
    let inside = &text[1..];
    let end = inside.find([quote, '\n']).unwrap_or(inside.len());
    Some((&inside[..end], inside[end..].trim_start_matches(quote)))
}
