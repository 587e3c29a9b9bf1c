//! Parses YAML into a tree that knows where each value was written.
//!
//! `serde_yaml` reports no positions, but it lends out keys and most strings as slices of the input, and a
//! slice's address gives its offset.

use std::{collections::HashMap, fmt, sync::Arc};

use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, Visitor};

use super::{
    advice::explain,
    error::YamlError,
    value::{SpellingIndex, Yaml, YamlItem},
};
use crate::{
    hints::excerpt,
    limits::{MAX_ALIASED_VALUES, MAX_DEPTH, MAX_OPEN_BRACKETS, MAX_PROBLEMS, MAX_VALUES, text_weight},
    typos::{CURLY_ADVICE, CURLY_QUOTES, ODD_SPACE_ADVICE, is_odd_space},
};

/// How far past the last known position a number is looked for.
const LOOK_AHEAD: usize = 256;

pub(super) struct ParsedYaml {
    /// One for each document in the file; `None` when the file cannot be read as YAML.
    pub roots: Option<Vec<Yaml>>,
    pub faults: Vec<YamlError>,
    /// For each number and boolean, how many values come before it.
    pub word_positions: Vec<u32>,
}

/// Parses `text`, taking each value that it makes out of `budget`.
pub(super) fn parse(text: &str, budget: &mut usize) -> ParsedYaml {
    // Without aliases a file cannot hold more values than bytes.
    let room = (*budget).min(text.len() + MAX_ALIASED_VALUES);
    let mut parser = YamlParser { text, room, is_room_the_packs: room == *budget, ..YamlParser::default() };
    let roots = match too_many_open_brackets(text) {
        Some(at) => {
            let message = format!(
                "more than the limit of {MAX_OPEN_BRACKETS} brackets are open here, counting those in text; \
                 maps and lists nest at most {MAX_DEPTH} deep"
            );
            Err(YamlError::new(at, message))
        }
        None => serde_yaml::Deserializer::from_str(text)
            .map(|document| ValueSeed { parser: &mut parser, at: None }.deserialize(document))
            .collect::<Result<Vec<_>, _>>()
            .map_err(|error| explain(text, &error, parser.refusal.take())),
    };
    *budget -= room - parser.room;
    match roots {
        Ok(roots) => {
            ParsedYaml { roots: Some(roots), faults: parser.faults, word_positions: parser.word_positions }
        }
        Err(fault) => ParsedYaml { roots: None, faults: vec![fault], word_positions: Vec::new() },
    }
}

/// The scanner reads a whole file before any value is seen, and is a thousand times slower within deep
/// brackets. This finds runaway depth first; the slack is for stray brackets in text.
fn too_many_open_brackets(text: &str) -> Option<u32> {
    let mut depth = 0usize;
    let too_deep = |byte| {
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_OPEN_BRACKETS
    };
    text.bytes().position(too_deep).map(|at| at as u32)
}

#[derive(Default)]
struct YamlParser<'t> {
    text: &'t str,
    /// The end of the last thing whose position is known.
    cursor: usize,
    depth: usize,
    room: usize,
    /// The pack has less room left than this file would have by itself.
    is_room_the_packs: bool,
    values_begun: u32,
    word_positions: Vec<u32>,
    faults: Vec<YamlError>,
    /// Why parsing was stopped from this side.
    refusal: Option<String>,
}

impl YamlParser<'_> {
    fn refuse<E: de::Error>(&mut self, message: String) -> E {
        E::custom(self.refusal.insert(message))
    }

    fn spend<E: de::Error>(&mut self, values: usize) -> Result<(), E> {
        if let Some(room) = self.room.checked_sub(values) {
            self.room = room;
            return Ok(());
        }
        let message = if self.is_room_the_packs {
            format!(
                "this pack's YAML holds more than the limit of {MAX_VALUES} values, counting each alias's copy"
            )
        } else {
            format!(
                "aliases take this file past the limit of {MAX_ALIASED_VALUES} values, and one for each of its \
                 bytes; use fewer"
            )
        };
        Err(self.refuse(message))
    }

    fn fault(&mut self, fault: YamlError) {
        if self.faults.len() < MAX_PROBLEMS {
            self.faults.push(fault);
        }
    }

    /// The offset of a string, which is exact when it is a slice of the input.
    fn place(&mut self, string: &str) -> u32 {
        let at = (string.as_ptr() as usize).wrapping_sub(self.text.as_ptr() as usize);
        let Some(before) = self.text.get(..at) else { return self.next_token() };
        if string.starts_with(CURLY_QUOTES) && !before.ends_with(['"', '\'']) {
            self.fault(YamlError::new(at as u32, CURLY_ADVICE.to_owned()));
        }
        self.cursor = at + string.len();
        at as u32
    }

    /// The offset of the next word after the cursor, for values that the parser does not lend out.
    fn next_token(&mut self) -> u32 {
        let bytes = self.text.as_bytes();
        let end = bytes.len().min(self.cursor + LOOK_AHEAD);
        let separates = |byte: u8| b" \t\n:,[]{}\"'".contains(&byte);
        let mut at = self.cursor;
        while at < end {
            match bytes[at] {
                b'#' => at += bytes[at..end].iter().take_while(|byte| **byte != b'\n').count(),
                b'-' if bytes.get(at + 1).is_none_or(u8::is_ascii_whitespace) => at += 1,
                byte if separates(byte) => at += 1,
                _ => break,
            }
        }
        self.cursor = at + bytes[at..end].iter().take_while(|byte| !separates(**byte)).count();
        at as u32
    }

    /// In `{speed: 1,5}` the comma ends the value, and `5` becomes a key.
    fn is_decimal_comma(&self, key: &str, value: &Yaml) -> bool {
        matches!(value.item, YamlItem::Null)
            && key.bytes().all(|byte| byte.is_ascii_digit())
            && matches!(self.text.as_bytes()[..value.at as usize], [.., b'0'..=b'9', b','])
    }

    /// Reports repeated keys and expands `<<`.
    fn settle(&mut self, written: Vec<(Arc<str>, Yaml)>) -> Vec<(Arc<str>, Yaml)> {
        let is_new = |(index, (key, _)): (usize, &(Arc<str>, Yaml))| {
            &**key != "<<" && written[..index].iter().all(|(other, _)| other != key)
        };
        if written.len() <= 16 && written.iter().enumerate().all(is_new) {
            return written;
        }
        let (merges, own): (Vec<_>, Vec<_>) = written.into_iter().partition(|(key, _)| &**key == "<<");
        let mut seen = HashMap::new();
        let mut entries = Vec::new();
        for (key, value) in own {
            if let Some(first) = seen.get(&key) {
                let message = format!("`{}` is written twice; remove or rename one", excerpt(&key));
                self.fault(YamlError { at: value.at, message, first: Some(*first) });
            } else {
                seen.insert(key.clone(), value.at);
                entries.push((key, value));
            }
        }
        for source in merges.iter().flat_map(|(_, merge)| merge.one_or_many()) {
            let YamlItem::Map(merged) = &source.item else {
                self.fault(YamlError::new(source.at, "`<<` takes a map, as in `<<: *anchor`".to_owned()));
                continue;
            };
            entries.extend(
                merged.iter().filter(|(key, value)| seen.insert(key.clone(), value.at).is_none()).cloned(),
            );
        }
        entries
    }
}

/// Reads one value. `at` is its key's offset, if it has a key.
struct ValueSeed<'p, 't> {
    parser: &'p mut YamlParser<'t>,
    at: Option<u32>,
}

impl ValueSeed<'_, '_> {
    fn word<E: de::Error>(self, item: impl FnOnce(SpellingIndex) -> YamlItem) -> Result<Yaml, E> {
        self.parser.spend(1)?;
        let item = item(SpellingIndex(self.parser.word_positions.len()));
        self.parser.word_positions.push(self.parser.values_begun - 1);
        let own = self.parser.next_token();
        Ok(Yaml { item, at: self.at.unwrap_or(own) })
    }

    fn descend<E: de::Error>(&mut self) -> Result<(), E> {
        self.parser.depth += 1;
        if self.parser.depth > MAX_DEPTH {
            let message = format!("maps and lists nest more than {MAX_DEPTH} deep here; flatten them");
            return Err(self.parser.refuse(message));
        }
        self.parser.spend(1)
    }

    fn ascend(self, item: YamlItem, first: Option<u32>) -> Yaml {
        self.parser.depth -= 1;
        Yaml { item, at: self.at.or(first).unwrap_or(self.parser.cursor as u32) }
    }
}

impl<'de> DeserializeSeed<'de> for ValueSeed<'_, '_> {
    type Value = Yaml;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Yaml, D::Error> {
        self.parser.values_begun += 1;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for ValueSeed<'_, '_> {
    type Value = Yaml;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Yaml, E> {
        self.parser.spend(1)?;
        Ok(Yaml { item: YamlItem::Null, at: self.at.unwrap_or(self.parser.cursor as u32) })
    }

    fn visit_none<E: de::Error>(self) -> Result<Yaml, E> {
        self.visit_unit()
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Yaml, E> {
        self.word(|word| YamlItem::Bool(value, word))
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Yaml, E> {
        self.visit_f64(value as f64)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Yaml, E> {
        self.visit_f64(value as f64)
    }

    fn visit_i128<E: de::Error>(self, value: i128) -> Result<Yaml, E> {
        self.visit_f64(value as f64)
    }

    fn visit_u128<E: de::Error>(self, value: u128) -> Result<Yaml, E> {
        self.visit_f64(value as f64)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Yaml, E> {
        self.word(|word| YamlItem::Number(value, word))
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Yaml, E> {
        self.parser.spend(text_weight(value))?;
        let own = self.parser.place(value);
        Ok(Yaml { item: YamlItem::Text(value.into()), at: self.at.unwrap_or(own) })
    }

    fn visit_enum<A: EnumAccess<'de>>(self, _: A) -> Result<Yaml, A::Error> {
        Err(self
            .parser
            .refuse("`!` starts a YAML tag, which packs do not use; put the text in quotes".to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Yaml, A::Error> {
        self.descend()?;
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(ValueSeed { parser: self.parser, at: None })? {
            items.push(item);
        }
        let first = items.first().map(|item| item.at);
        Ok(self.ascend(YamlItem::List(items), first))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Yaml, A::Error> {
        self.descend()?;
        let mut entries = Vec::new();
        while let Some((key, at)) = map.next_key_seed(KeySeed(self.parser))? {
            let value = map.next_value_seed(ValueSeed { parser: self.parser, at: Some(at) })?;
            if self.parser.is_decimal_comma(&key, &value) {
                self.parser
                    .fault(YamlError::new(at, "write decimals with a point, not a comma: `1.5`".to_owned()));
            } else {
                entries.push((key, value));
            }
        }
        let first = entries.first().map(|(_, value)| value.at);
        let entries = self.parser.settle(entries);
        Ok(self.ascend(YamlItem::Map(entries), first))
    }
}

/// Reads a key as the text that was written, even when that looks like a number.
struct KeySeed<'p, 't>(&'p mut YamlParser<'t>);

impl<'de> DeserializeSeed<'de> for KeySeed<'_, '_> {
    type Value = (Arc<str>, u32);

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for KeySeed<'_, '_> {
    type Value = (Arc<str>, u32);

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name; put text that starts with `{` or `[` in quotes")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<Self::Value, E> {
        self.0.spend(text_weight(key) - 1)?;
        let at = self.0.place(key);
        // To YAML such an indent is part of the key, which then belongs to some outer map.
        let is_quoted =
            self.0.text.as_bytes()[..at as usize].last().is_some_and(|mark| b"\"'".contains(mark));
        if key.starts_with(is_odd_space) && !is_quoted {
            return Err(self.0.refuse(ODD_SPACE_ADVICE.to_owned()));
        }
        Ok((key.into(), at))
    }
}
