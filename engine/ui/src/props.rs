//! Reads one widget's properties. Each name asked for is noted, so that what is left over can be refused with
//! the nearest valid name.

use coinop_draw::{Cell, Color, ImageId, TextSpan};
use serde::Deserialize;
use serde_json::Value;

use crate::error::WidgetError;
use crate::limits::{MAX_PIXELS, MAX_TEXT};
use crate::skin::Skin;
use crate::widget::{HandlerId, WidgetImage, WidgetLength, WordChoice};

/// About what the kind with the most takes.
const MOST_PROPERTIES: usize = 48;

pub(crate) struct Props<'a> {
    /// Those that have not been asked for. A widget has few, so a list is quicker than a map.
    unread: Vec<(&'a str, &'a Value)>,
    pub asked: Vec<&'static str>,
    pub text_bytes: usize,
    pub number_work: usize,
    error: Option<WidgetError>,
}

impl<'a> Props<'a> {
    pub(crate) fn new(unread: Vec<(&'a str, &'a Value)>) -> Self {
        Self {
            unread,
            asked: Vec::with_capacity(MOST_PROPERTIES),
            text_bytes: 0,
            number_work: 0,
            error: None,
        }
    }

    /// The first problem. An unknown name comes before the rest, as it often causes them.
    pub(crate) fn finish(self) -> Result<(), WidgetError> {
        match self.unread.first() {
            Some((name, _)) => Err(WidgetError::UnknownProperty {
                written: brief(name).to_owned(),
                nearest: nearest(name, &self.asked),
            }),
            None => self.error.map_or(Ok(()), Err),
        }
    }

    pub(crate) fn fail(&mut self, error: WidgetError) {
        self.error.get_or_insert(error);
    }

    pub(crate) fn require<T>(&mut self, name: &'static str, value: Option<T>) -> Option<T> {
        if value.is_none() {
            self.fail(WidgetError::Missing(name));
        }
        value
    }

    pub(crate) fn any(&mut self, name: &'static str) -> Option<&'a Value> {
        self.asked.push(name);
        let index = self.unread.iter().position(|(other, _)| *other == name)?;
        Some(self.unread.remove(index).1).filter(|value| !value.is_null())
    }

    fn read<T>(
        &mut self,
        name: &'static str,
        convert: impl FnOnce(&'a Value) -> Option<T>,
        wanted: impl FnOnce() -> String,
    ) -> Option<T> {
        let value = self.any(name)?;
        let converted = convert(value);
        if converted.is_none() {
            self.fail(WidgetError::WrongValue { name, wanted: wanted(), found: describe(value) });
        }
        converted
    }

    pub(crate) fn flag(&mut self, name: &'static str) -> Option<bool> {
        self.read(name, Value::as_bool, || "true or false".into())
    }

    pub(crate) fn real(&mut self, name: &'static str, min: f64, max: f64) -> Option<f64> {
        let convert = |value: &Value| value.as_f64().filter(|number| (min..=max).contains(number));
        self.read(name, convert, || format!("a number from {min} to {max}"))
    }

    pub(crate) fn number(&mut self, name: &'static str, min: f32, max: f32) -> Option<f32> {
        self.real(name, min.into(), max.into()).map(|number| number as f32)
    }

    pub(crate) fn whole(&mut self, name: &'static str, min: u16, max: u16) -> Option<u16> {
        let fits = |number: &f64| number.fract() == 0.0 && (min.into()..=max.into()).contains(number);
        let convert = |value: &Value| value.as_f64().filter(fits).map(|number| number as u16);
        self.read(name, convert, || format!("a whole number from {min} to {max}"))
    }

    pub(crate) fn text(&mut self, name: &'static str) -> Option<String> {
        let convert = |value: &Value| match value {
            Value::String(text) => Some(text.clone()),
            Value::Number(number) => number.as_f64().map(|number| number.to_string()),
            _ => None,
        };
        let text = self.read(name, convert, || "a string or a number".into())?;
        if text.len() > MAX_TEXT {
            self.fail(WidgetError::TextTooLong(name));
        }
        self.text_bytes += text.len();
        self.number_work = self.number_work.saturating_add(number_work(&text));
        Some(text)
    }

    /// Plain text has no spans.
    pub(crate) fn rich_text(&mut self, name: &'static str) -> (String, Vec<TextSpan>) {
        let mut spans = Vec::new();
        if let Some((_, value)) = self.unread.iter_mut().find(|(other, _)| *other == name)
            && let Some(Ok(found)) = value.get("spans").map(Vec::deserialize)
        {
            spans = found;
            *value = &(*value)["text"];
        }
        (self.text(name).unwrap_or_default(), spans)
    }

    pub(crate) fn skin(&mut self, name: &'static str) -> Option<Skin> {
        self.read(name, |value| Skin::deserialize(value).ok(), || "a sprite".into())
    }

    pub(crate) fn color(&mut self, name: &'static str) -> Option<Color> {
        self.read(name, |value| value.as_str()?.parse().ok(), || "a colour such as \"#ff8800\"".into())
    }

    pub(crate) fn handler(&mut self, name: &'static str) -> HandlerId {
        self.read(name, |value| value.get("handler")?.as_u64()?.try_into().ok(), || "a function".into())
    }

    pub(crate) fn list(&mut self, name: &'static str) -> Option<&'a [Value]> {
        self.read(name, |value| value.as_array().map(Vec::as_slice), || "a list".into())
    }

    pub(crate) fn choice<T: WordChoice>(&mut self, name: &'static str) -> Option<T> {
        let value = self.any(name)?;
        let found = T::ALL.iter().find(|(word, _)| *value == *word).map(|(_, choice)| *choice);
        if found.is_none() {
            let words: Vec<_> = T::ALL.iter().map(|(word, _)| *word).collect();
            let hint = value.as_str().map(|word| format!("; did you mean \"{}\"?", nearest(word, &words)));
            let words = words.join("\", \"");
            let hint = hint.unwrap_or_default();
            self.fail(WidgetError::NotAChoice { name, words, found: describe(value), hint });
        }
        found
    }

    pub(crate) fn length(&mut self, name: &'static str, min: f32) -> Option<WidgetLength> {
        let convert = |value: &Value| match value.as_str() {
            Some(text) => {
                let percent: f32 = text.strip_suffix('%')?.trim().parse().ok()?;
                (min..=MAX_PIXELS).contains(&percent).then_some(WidgetLength::Share(percent / 100.0))
            }
            None => pixels(value, min).map(WidgetLength::Pixels),
        };
        self.read(name, convert, || format!("pixels from {min} to {MAX_PIXELS} or a share such as \"50%\""))
    }

    pub(crate) fn sides(&mut self, name: &'static str, min: f32) -> Option<[f32; 4]> {
        let convert = |value: &Value| {
            let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            match items.iter().map(|item| pixels(item, min)).collect::<Option<Vec<_>>>()?[..] {
                [all] => Some([all; 4]),
                [vertical, horizontal] => Some([vertical, horizontal, vertical, horizontal]),
                [top, right, bottom, left] => Some([top, right, bottom, left]),
                _ => None,
            }
        };
        self.read(name, convert, || format!("pixels from {min} to {MAX_PIXELS}, or a list of two or four"))
    }

    pub(crate) fn picture(&mut self, name: &'static str) -> Option<WidgetImage> {
        #[derive(Deserialize)]
        struct Resolved {
            image: u32,
            cell: Cell,
            size: [f32; 2],
        }
        let convert = |value: &Value| {
            let Resolved { image, cell, size } = Resolved::deserialize(value).ok()?;
            let size = size.map(|side| side.abs().clamp(1.0, MAX_PIXELS));
            Some(WidgetImage { image: ImageId(image), cell, size })
        };
        self.read(name, convert, || "a sprite".into())
    }
}

/// The shaper compares each word of a line with each number in it. Any mark may end a word.
fn number_work(text: &str) -> usize {
    let of_line = |line: &str| {
        let numbers = line.split(' ').filter(|word| word.bytes().any(|byte| byte.is_ascii_digit())).count();
        numbers.saturating_mul(line.chars().filter(|letter| !letter.is_ascii_alphanumeric()).count())
    };
    text.split('\n').map(of_line).fold(0, usize::saturating_add)
}

fn pixels(value: &Value, min: f32) -> Option<f32> {
    value.as_f64().map(|number| number as f32).filter(|number| (min..=MAX_PIXELS).contains(number))
}

/// The start of a text, short enough for a message.
pub(crate) fn brief(text: &str) -> &str {
    text.char_indices().nth(40).map_or(text, |(end, _)| &text[..end])
}

pub(crate) fn nearest<'a>(word: &str, words: &[&'a str]) -> &'a str {
    let likeness = |other: &str| strsim::jaro_winkler(brief(word), other);
    words.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default()
}

/// A value as its author would call it.
pub(crate) fn describe(value: &Value) -> String {
    match value {
        Value::Null => "nil".into(),
        Value::String(text) => format!("\"{}\"", brief(text)),
        Value::Object(map) if map.contains_key("handler") => "a function".into(),
        Value::Array(_) | Value::Object(_) => "a table".into(),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    }
}
