//! Finds how a file's numbers and booleans were written.
//!
//! `serde_yaml` gives either a value's type or its text, never both. So the file is read a second time, asking
//! for text wherever the first reading found such a value.

use std::{fmt, sync::Arc};

use serde::de::{
    self, Deserialize, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor,
};

/// The text of the values at these ascending positions, which count every value but keys in the order of reading.
pub(crate) fn find(text: &str, positions: &[u32]) -> Vec<Arc<str>> {
    let mut search =
        SpellingSearch { positions, next_position: 0, found: Vec::with_capacity(positions.len()) };
    for document in serde_yaml::Deserializer::from_str(text) {
        if (&mut search).deserialize(document).is_err() {
            break;
        }
    }
    search.found
}

struct SpellingSearch<'a> {
    positions: &'a [u32],
    next_position: u32,
    found: Vec<Arc<str>>,
}

impl<'de> DeserializeSeed<'de> for &mut SpellingSearch<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        let is_wanted = self.positions.get(self.found.len()) == Some(&self.next_position);
        self.next_position += 1;
        if !is_wanted {
            return deserializer.deserialize_any(self);
        }
        self.found.push(String::deserialize(deserializer)?.into());
        Ok(())
    }
}

impl<'de> Visitor<'de> for &mut SpellingSearch<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("what the first reading found")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_none<E: de::Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_str<E: de::Error>(self, _: &str) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(&mut *self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while map.next_key::<IgnoredAny>()?.is_some() {
            map.next_value_seed(&mut *self)?;
        }
        Ok(())
    }
}
