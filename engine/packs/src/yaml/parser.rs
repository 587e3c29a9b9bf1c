//! Parses YAML into a tree of numbered values.

use std::{
    collections::{HashMap, HashSet},
    fmt,
    sync::Arc,
};

use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, Visitor};

use super::{
    advice::explain,
    error::{PossibleTypo, ValueError, YamlError},
    value::{SpellingIndex, ValueNumber, Yaml, YamlItem},
};
use crate::{
    hints::excerpt,
    limits::{MAX_ALIASED_VALUES, MAX_DEPTH, MAX_OPEN_BRACKETS, MAX_PROBLEMS, MAX_VALUES, text_weight},
    typos::{CURLY_QUOTES, is_odd_space},
};

#[derive(Clone, Copy, Debug)]
pub(super) struct YamlSize {
    pub values: usize,
    /// The bytes in the longest text or key.
    pub longest_text: usize,
}

pub(super) struct ParsedYaml {
    /// One for each document in the file.
    pub roots: Result<Vec<Yaml>, YamlError>,
    pub size: YamlSize,
    pub faults: Vec<ValueError>,
    pub possible_typos: Vec<(ValueNumber, PossibleTypo)>,
    /// For each number and boolean, how many values come before it.
    pub word_positions: Vec<u32>,
}

/// Parses `text`, taking each value that it makes out of `budget`. The entries that are `skipped` are left out of
/// their maps.
pub(super) fn parse(text: &str, budget: &mut usize, skipped: HashSet<ValueNumber>) -> ParsedYaml {
    // Without aliases a file cannot hold more values than bytes.
    let room = (*budget).min(text.len() + MAX_ALIASED_VALUES);
    let mut parser =
        YamlParser { room, is_room_the_packs: room == *budget, skipped, ..YamlParser::default() };
    let roots = match too_many_open_brackets(text) {
        Some(at) => {
            let message = format!(
                "more than the limit of {MAX_OPEN_BRACKETS} brackets are open here, counting those in text; \
                 maps and lists nest at most {MAX_DEPTH} deep"
            );
            Err(YamlError::new(at, message))
        }
        None => serde_yaml::Deserializer::from_str(text)
            .map(|document| parser.next_value().deserialize(document))
            .collect::<Result<Vec<_>, _>>()
            .map_err(|error| explain(text, &error, parser.refusal.take())),
    };
    *budget -= room - parser.room;
    let YamlParser { values_begun, longest_text, faults, possible_typos, word_positions, .. } = parser;
    ParsedYaml {
        roots,
        size: YamlSize { values: values_begun, longest_text },
        faults,
        possible_typos,
        word_positions,
    }
}

/// The scanner reads a whole file before any value is seen, and is a thousand times slower within deep
/// brackets. This finds runaway depth first; the slack is for stray brackets in text.
fn too_many_open_brackets(text: &str) -> Option<usize> {
    let mut depth = 0usize;
    let too_deep = |byte| {
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_OPEN_BRACKETS
    };
    text.bytes().position(too_deep)
}

#[derive(Default)]
struct YamlParser {
    depth: usize,
    room: usize,
    /// The pack has less room left than this file would have by itself.
    is_room_the_packs: bool,
    values_begun: usize,
    longest_text: usize,
    word_positions: Vec<u32>,
    faults: Vec<ValueError>,
    possible_typos: Vec<(ValueNumber, PossibleTypo)>,
    skipped: HashSet<ValueNumber>,
    /// Why parsing was stopped from this side.
    refusal: Option<String>,
}

impl YamlParser {
    fn next_value(&mut self) -> ValueSeed<'_> {
        ValueSeed { at: ValueNumber::of_index(self.values_begun), parser: self }
    }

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

    fn fault(&mut self, fault: ValueError) {
        if self.faults.len() < MAX_PROBLEMS {
            self.faults.push(fault);
        }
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
                self.fault(ValueError { at: value.at, message, first: Some(*first) });
            } else {
                seen.insert(key.clone(), value.at);
                entries.push((key, value));
            }
        }
        for source in merges.iter().flat_map(|(_, merge)| merge.one_or_many()) {
            let YamlItem::Map(merged) = &source.item else {
                let message = "`<<` takes a map, as in `<<: *anchor`".to_owned();
                self.fault(ValueError { at: source.at, message, first: None });
                continue;
            };
            entries.extend(
                merged.iter().filter(|(key, value)| seen.insert(key.clone(), value.at).is_none()).cloned(),
            );
        }
        entries
    }
}

/// Reads one value.
struct ValueSeed<'p> {
    parser: &'p mut YamlParser,
    at: ValueNumber,
}

impl ValueSeed<'_> {
    fn word<E: de::Error>(self, item: impl FnOnce(SpellingIndex) -> YamlItem) -> Result<Yaml, E> {
        self.parser.spend(1)?;
        let item = item(SpellingIndex(self.parser.word_positions.len()));
        self.parser.word_positions.push(self.parser.values_begun as u32 - 1);
        Ok(Yaml { item, at: self.at })
    }

    fn descend<E: de::Error>(&mut self) -> Result<(), E> {
        self.parser.depth += 1;
        if self.parser.depth > MAX_DEPTH {
            let message = format!("maps and lists nest more than {MAX_DEPTH} deep here; flatten them");
            return Err(self.parser.refuse(message));
        }
        self.parser.spend(1)
    }

    fn ascend(self, item: YamlItem) -> Yaml {
        self.parser.depth -= 1;
        Yaml { item, at: self.at }
    }
}

impl<'de> DeserializeSeed<'de> for ValueSeed<'_> {
    type Value = Yaml;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Yaml, D::Error> {
        self.parser.values_begun += 1;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for ValueSeed<'_> {
    type Value = Yaml;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Yaml, E> {
        self.parser.spend(1)?;
        Ok(Yaml { item: YamlItem::Null, at: self.at })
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
        self.parser.longest_text = self.parser.longest_text.max(value.len());
        let text: Arc<str> = value.into();
        if text.starts_with(CURLY_QUOTES) {
            self.parser.possible_typos.push((self.at, PossibleTypo::CurlyQuotes(text.clone())));
        }
        Ok(Yaml { item: YamlItem::Text(text), at: self.at })
    }

    fn visit_enum<A: EnumAccess<'de>>(self, _: A) -> Result<Yaml, A::Error> {
        Err(self
            .parser
            .refuse("`!` starts a YAML tag, which packs do not use; put the text in quotes".to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Yaml, A::Error> {
        self.descend()?;
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self.parser.next_value())? {
            items.push(item);
        }
        Ok(self.ascend(YamlItem::List(items)))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Yaml, A::Error> {
        self.descend()?;
        let mut entries = Vec::new();
        while let Some(key) = map.next_key_seed(KeySeed(self.parser))? {
            let value = map.next_value_seed(self.parser.next_value())?;
            if matches!(value.item, YamlItem::Null) && key.bytes().all(|byte| byte.is_ascii_digit()) {
                if self.parser.skipped.contains(&value.at) {
                    continue;
                }
                self.parser.possible_typos.push((value.at, PossibleTypo::DecimalComma));
            }
            entries.push((key, value));
        }
        let entries = self.parser.settle(entries);
        Ok(self.ascend(YamlItem::Map(entries)))
    }
}

/// Reads a key as the text that was written, even when that looks like a number.
struct KeySeed<'p>(&'p mut YamlParser);

impl<'de> DeserializeSeed<'de> for KeySeed<'_> {
    type Value = Arc<str>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for KeySeed<'_> {
    type Value = Arc<str>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name; put text that starts with `{` or `[` in quotes")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<Self::Value, E> {
        self.0.spend(text_weight(key) - 1)?;
        self.0.longest_text = self.0.longest_text.max(key.len());
        if key.starts_with(is_odd_space) {
            self.0.possible_typos.push((ValueNumber::of_index(self.0.values_begun), PossibleTypo::OddSpace));
        }
        Ok(key.into())
    }
}
