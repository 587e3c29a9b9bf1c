//! Makes a value that differs from a given one, and that its schema still takes.

use serde_json::Value;

use super::VariationDirection;
use crate::{Content, Link, Schema, Type, names};

pub(super) struct Changer<'a> {
    pub content: &'a Content,
    pub direction: VariationDirection,
}

impl Changer<'_> {
    /// None when it has to stay as it is.
    pub(super) fn change(&self, value: &Value, schema: &Schema) -> Option<Value> {
        if !schema.choices.is_empty() {
            return self.neighbour(&schema.choices, value).cloned();
        }
        match value {
            Value::Null => None,
            Value::Bool(flag) => Some((!flag).into()),
            Value::Number(number) => self.number(number.as_f64()?, schema),
            Value::String(text) => self.text(text, schema).map(Value::from),
            Value::Array(items) => Some(self.list(items, schema).into()),
            Value::Object(fields) => {
                let field = |(key, item): (&String, &Value)| {
                    let changed = schema.property(key).and_then(|property| self.change(item, property));
                    (key.clone(), changed.unwrap_or_else(|| item.clone()))
                };
                Some(Value::Object(fields.iter().map(field).collect()))
            }
        }
    }

    /// A value for a field that has none, if it takes a simple one.
    pub(super) fn invent(&self, schema: &Schema) -> Option<Value> {
        let start = match schema.types.first()? {
            Type::Boolean => false.into(),
            Type::Integer | Type::Number => 16.into(),
            Type::String => "".into(),
            Type::Color => "#808080".into(),
            Type::Null | Type::Array | Type::Object => return None,
        };
        self.change(&start, schema)
    }

    /// The option after this one, or the one before it.
    fn neighbour<'o, T: PartialEq>(&self, options: &'o [T], present: &T) -> Option<&'o T> {
        let index = options.iter().position(|option| option == present).unwrap_or(0);
        let step =
            if self.direction == VariationDirection::Larger { 1 } else { options.len().saturating_sub(1) };
        options.get((index + step).checked_rem(options.len())?)
    }

    fn number(&self, number: f64, schema: &Schema) -> Option<Value> {
        let is_whole = number.fract() == 0.0 && (schema.lists(Type::Integer) || schema.types.is_empty());
        let highest = schema.maximum.or(schema.exclusive_maximum).unwrap_or(f64::INFINITY);
        let lowest = schema.minimum.or(schema.exclusive_minimum).unwrap_or(f64::NEG_INFINITY);
        // A number keeps its sign where it can, since a schema often leaves that bound unsaid.
        let larger = if number < 0.0 { number / 2.0 } else { number * 2.0 + 1.0 };
        let smaller = if number < 0.0 { number * 2.0 - 1.0 } else { number / 2.0 };
        let mut options =
            [[larger, number.midpoint(highest), highest], [smaller, number.midpoint(lowest), lowest]];
        if self.direction == VariationDirection::Smaller {
            options.reverse();
        }
        let fits = |other: &f64| {
            other.is_finite()
                && *other != number
                && (lowest..=highest).contains(other)
                && ![schema.exclusive_minimum, schema.exclusive_maximum].contains(&Some(*other))
        };
        let rounded = |other: f64| if is_whole { other.ceil() } else { other };
        options.into_iter().flatten().map(rounded).find(fits).map(Value::from)
    }

    fn text(&self, text: &str, schema: &Schema) -> Option<String> {
        match &schema.link {
            _ if schema.lists(Type::Color) && text.starts_with('#') => self.color(text),
            Some(Link::Ref(kind)) => {
                let ids: Vec<&str> = self.content.defs(kind).map(|(id, _)| id).collect();
                self.neighbour(&ids, &text).map(|id| (*id).to_owned())
            }
            Some(Link::Asset(_) | Link::Script(_)) => None,
            None => Some(self.words(text, schema)),
        }
    }

    fn color(&self, text: &str) -> Option<String> {
        let hex = names::hex_color(text)?;
        let mask = if self.direction == VariationDirection::Larger { 0xff_ff_ff } else { 0x55_aa_55 };
        let rgb = u32::from_str_radix(hex.get(1..7)?, 16).ok()?;
        Some(format!("#{:06x}{}", rgb ^ mask, hex.get(7..)?))
    }

    /// Far longer or far shorter, with another first letter and the same placeholders.
    fn words(&self, text: &str, schema: &Schema) -> String {
        let mut words = String::from(if text.starts_with('Z') { "Y" } else { "Z" });
        if self.direction == VariationDirection::Larger {
            words += &format!(" {text} and");
            words += &" more words".repeat(text.len() / 10 + 2);
        } else {
            for (name, _) in text.split('{').skip(1).filter_map(|rest| rest.split_once('}')) {
                words += &format!("{{{name}}}");
            }
        }
        let length = words.chars().count().max(schema.min_length.unwrap_or(0));
        let length = length.min(schema.max_length.unwrap_or(usize::MAX));
        words.chars().chain(std::iter::repeat('z')).take(length).collect()
    }

    fn list(&self, items: &[Value], schema: &Schema) -> Vec<Value> {
        let change = |item: &Value| self.change(item, schema.item()).unwrap_or_else(|| item.clone());
        let mut list: Vec<Value> = items.iter().map(change).collect();
        if self.direction == VariationDirection::Larger {
            if list.len() < schema.max_items.unwrap_or(usize::MAX) {
                list.extend(list.last().cloned());
            }
        } else if list.len() > schema.min_items.unwrap_or(0).max(1) {
            list.pop();
        }
        list
    }
}
