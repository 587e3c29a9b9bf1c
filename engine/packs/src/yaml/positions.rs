//! Finds where a value is in its file, once somebody asks. Most files are loaded without anyone asking.

use std::{
    collections::HashMap,
    fmt,
    sync::{Mutex, OnceLock, PoisonError},
};

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::{advice, parser::YamlSize, spans::ValueSpans, value::ValueNumber};

/// In a file that has no spans, each position takes another reading of it.
const MAX_READINGS: usize = 16;

#[derive(Debug, Default)]
pub(super) struct ValuePositions {
    /// None if the file is not valid YAML.
    size: Option<YamlSize>,
    spans: OnceLock<Option<ValueSpans>>,
    found_by_reading: Mutex<HashMap<ValueNumber, Option<usize>>>,
}

impl ValuePositions {
    pub(super) fn new(size: Option<YamlSize>) -> Self {
        Self { size, ..Self::default() }
    }

    pub(super) fn spans(&self, text: &str) -> Option<&ValueSpans> {
        self.spans.get_or_init(|| ValueSpans::find(text, self.size?)).as_ref()
    }

    /// The byte that a problem with this value points at.
    pub(super) fn offset(&self, text: &str, number: ValueNumber) -> Option<usize> {
        let values_before = number.index()?;
        if let Some(spans) = self.spans(text) {
            return spans.offset(number);
        }
        let mut found = self.found_by_reading.lock().unwrap_or_else(PoisonError::into_inner);
        if found.len() >= MAX_READINGS && !found.contains_key(&number) {
            return None;
        }
        *found.entry(number).or_insert_with(|| read_up_to(text, values_before))
    }
}

/// `serde_yaml` gives a position only with an error, so this reads the file and fails at the value that is wanted.
pub(super) fn read_up_to(text: &str, mut values_before: usize) -> Option<usize> {
    let mut documents = serde_yaml::Deserializer::from_str(text);
    let error = documents.find_map(|document| Countdown(&mut values_before).deserialize(document).err())?;
    Some(advice::offset_of(text, &error))
}

/// Passes over so many values, and then fails.
struct Countdown<'a>(&'a mut usize);

/// Fails at whatever comes next.
struct FailHere;

impl Visitor<'_> for FailHere {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("nothing")
    }
}

impl<'de> DeserializeSeed<'de> for FailHere {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> DeserializeSeed<'de> for Countdown<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        let Some(left) = self.0.checked_sub(1) else { return FailHere.deserialize(deserializer) };
        *self.0 = left;
        deserializer.deserialize_any(self)
    }
}

/// Accepts each of these sorts of scalar.
macro_rules! pass_over {
    ($($method:ident: $scalar:ty),*) => {$(
        fn $method<E: de::Error>(self, _: $scalar) -> Result<(), E> {
            Ok(())
        }
    )*};
}

impl<'de> Visitor<'de> for Countdown<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("what the first reading found")
    }

    pass_over!(visit_bool: bool, visit_str: &str, visit_f64: f64);
    pass_over!(visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128);

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_none<E: de::Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(Countdown(self.0))?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while *self.0 > 0 {
            if map.next_key::<IgnoredAny>()?.is_none() {
                return Ok(());
            }
            map.next_value_seed(Countdown(self.0))?;
        }
        // The next value is the one, and if it is in this map its position is that of its key.
        map.next_key_seed(FailHere)?;
        Ok(())
    }
}
