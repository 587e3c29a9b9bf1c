//! What a field accepts, and the check of one value against that.

use std::sync::{Arc, LazyLock};

use indexmap::IndexMap;
use serde_json::Value;

use crate::{
    hints::{excerpt, hint},
    node::{DefNode, NodeData},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Null,
    Boolean,
    Integer,
    Number,
    String,
    Color,
    Array,
    Object,
}

impl Type {
    pub(crate) const ALL: [Type; 8] = [
        Type::Null,
        Type::Boolean,
        Type::Integer,
        Type::Number,
        Type::String,
        Type::Color,
        Type::Array,
        Type::Object,
    ];

    /// The word written after `type`.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Type::Null => ("null", "null"),
            Type::Boolean => ("boolean", "true or false"),
            Type::Integer => ("integer", "a whole number"),
            Type::Number => ("number", "a number"),
            Type::String => ("string", "text"),
            Type::Color => ("color", "a colour"),
            Type::Array => ("array", "a list"),
            Type::Object => ("object", "a map"),
        }
    }
}

/// What a string names.
#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// A definition of this kind (named in full), or of one that extends it.
    Ref(String),
    /// A file with one of these extensions, or with any if there are none.
    Asset(Vec<String>),
    /// A module in this folder of `scripts/`.
    Script(String),
}

/// One field of a kind, or a part of one.
#[derive(Clone, Debug, Default)]
pub struct Schema {
    pub description: String,
    /// Empty when anything goes.
    pub types: Vec<Type>,
    pub link: Option<Link>,
    /// The values of `enum`.
    pub choices: Vec<Value>,
    pub minimum: Option<f64>,
    pub maximum: Option<f64>,
    pub exclusive_minimum: Option<f64>,
    pub exclusive_maximum: Option<f64>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
    pub min_items: Option<usize>,
    pub max_items: Option<usize>,
    pub items: Option<Box<Schema>>,
    pub properties: IndexMap<Arc<str>, Schema>,
    /// What keys outside `properties` take.
    pub additional_properties: Option<Box<Schema>>,
    /// Keys outside `properties` are refused.
    pub closed: bool,
    pub required: Vec<String>,
    /// The property that is meant when a value is not a map.
    pub shorthand: Option<String>,
    /// On a field of a kind: its value cannot change how a game plays out.
    pub cosmetic: bool,
    pub(crate) default: Option<DefNode>,
}

/// How the value of the field `name` fails its schema.
#[derive(Debug, thiserror::Error)]
pub(crate) enum SchemaError {
    #[error("`{name}` must be {wanted}, not `{found}`")]
    WrongType { name: String, wanted: String, found: String },
    #[error("`{found}` is not a choice for `{name}`{hint}")]
    NotAChoice { name: String, found: String, hint: String },
    #[error("`{name}` must be {relation} {bound}, not {number}")]
    OutOfRange { name: String, relation: &'static str, bound: f64, number: f64 },
    #[error("`{name}` must have {wanted} {of}, not {count}")]
    WrongCount { name: String, wanted: String, of: &'static str, count: usize },
}

pub(crate) static ANYTHING: LazyLock<Schema> = LazyLock::new(Schema::default);

impl Schema {
    /// The default, with references and paths in full.
    pub fn default_value(&self) -> Option<Value> {
        self.default.as_ref().map(DefNode::to_json)
    }

    /// Gives the maps within a value the defaults that they lack.
    pub fn fill_defaults(&self, value: &mut Value) {
        let Some(fields) = value.as_object_mut() else { return };
        for (name, property) in &self.properties {
            match fields.get_mut(&**name) {
                Some(inner) => property.fill_defaults(inner),
                None => fields.extend(property.default_value().map(|default| (name.to_string(), default))),
            }
        }
    }

    /// The schema of a map's key, or else the message that says it has none.
    pub fn of_key(&self, name: &str, key: &str) -> Result<&Schema, String> {
        self.property(key).ok_or_else(|| self.unknown_property(name, key))
    }

    pub(crate) fn lists(&self, wanted: Type) -> bool {
        self.types.contains(&wanted)
    }

    pub(crate) fn allows(&self, wanted: Type) -> bool {
        self.types.is_empty() || self.lists(wanted)
    }

    pub(crate) fn allows_numbers(&self) -> bool {
        self.allows(Type::Number) || self.lists(Type::Integer)
    }

    /// Whether it can be or hold a number, a colour or a flag.
    pub(crate) fn is_tunable(&self) -> bool {
        self.allows_numbers()
            || self.lists(Type::Boolean)
            || self.lists(Type::Color)
            || self.lists(Type::Array) && self.item().is_tunable()
            || self.properties.values().any(Schema::is_tunable)
            || self.lists(Type::Object)
                && !self.closed
                && self.additional_properties.as_deref().is_none_or(Schema::is_tunable)
    }

    pub(crate) fn item(&self) -> &Schema {
        self.items.as_deref().unwrap_or(&ANYTHING)
    }

    pub(crate) fn property(&self, key: &str) -> Option<&Schema> {
        let other = || (!self.closed).then(|| self.additional_properties.as_deref().unwrap_or(&ANYTHING));
        self.properties.get(key).or_else(other)
    }

    pub(crate) fn unknown_property(&self, name: &str, key: &str) -> String {
        format!(
            "`{name}` has no field `{}`{}",
            excerpt(key),
            hint(key, self.properties.keys().map(|key| &**key))
        )
    }

    /// Advice for `shape: circle`, where a map is wanted and one of its keys has that choice.
    pub(crate) fn needs_a_key(&self, name: &str, text: &str) -> Option<String> {
        let (key, _) = self
            .properties
            .iter()
            .find(|(_, property)| property.choices.iter().any(|choice| choice == text))?;
        Some(format!("`{name}` must be a map; write `{name}: {{{key}: {text}}}`"))
    }

    /// What the field takes, in words.
    pub(crate) fn wanted(&self) -> String {
        let describe = |kind: &Type| match (kind, &self.link) {
            (Type::String, Some(Link::Ref(kind))) => format!("an id from `{kind}`"),
            (Type::String, Some(Link::Asset(_))) => "a file's path".to_owned(),
            (Type::String, Some(Link::Script(_))) => "a module's name".to_owned(),
            _ => kind.words().1.to_owned(),
        };
        if self.types.is_empty() {
            return "an ordinary value".to_owned();
        }
        self.types.iter().map(describe).collect::<Vec<_>>().join(" or ")
    }

    pub(crate) fn accepts_type(&self, data: &NodeData) -> bool {
        match data {
            NodeData::Null => self.allows(Type::Null),
            NodeData::Bool(_) => self.allows(Type::Boolean),
            NodeData::Number(number) => {
                self.allows(Type::Number) || self.lists(Type::Integer) && number.fract() == 0.0
            }
            NodeData::Text(_) | NodeData::Ref(..) | NodeData::Color(..) => {
                self.allows(Type::String) || self.lists(Type::Color)
            }
            NodeData::List(_) => self.allows(Type::Array),
            NodeData::Map(_) => self.allows(Type::Object),
            NodeData::Unset | NodeData::Bad => true,
        }
    }

    /// Checks a value's type, bounds and choices, but not the values within it.
    pub(crate) fn check(&self, name: &str, node: &DefNode) -> Result<(), SchemaError> {
        if !self.accepts_type(&node.data) {
            return Err(SchemaError::WrongType {
                name: name.to_owned(),
                wanted: self.wanted(),
                found: excerpt(&node.to_json().to_string()),
            });
        }
        match &node.data {
            NodeData::Unset | NodeData::Bad => return Ok(()),
            NodeData::Number(number) => self.check_number(name, *number)?,
            NodeData::Text(text) if self.min_length.or(self.max_length).is_some() => {
                check_count(name, text.chars().count(), self.min_length, self.max_length, "characters")?;
            }
            NodeData::List(items) => {
                let count = items.iter().filter(|item| !item.is_unset()).count();
                check_count(name, count, self.min_items, self.max_items, "entries")?;
            }
            _ => {}
        }
        if self.choices.is_empty() {
            return Ok(());
        }
        let value = node.to_json();
        if self.choices.contains(&value) {
            return Ok(());
        }
        let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let choices: Vec<String> = self.choices.iter().map(word).collect();
        let written = word(&value);
        Err(SchemaError::NotAChoice {
            name: name.to_owned(),
            found: excerpt(&written),
            hint: hint(&written, choices.iter().map(String::as_str)),
        })
    }

    fn check_number(&self, name: &str, number: f64) -> Result<(), SchemaError> {
        let broken = [
            (self.minimum.filter(|bound| number < *bound), "at least"),
            (self.maximum.filter(|bound| number > *bound), "at most"),
            (self.exclusive_minimum.filter(|bound| number <= *bound), "more than"),
            (self.exclusive_maximum.filter(|bound| number >= *bound), "less than"),
        ];
        match broken.into_iter().find_map(|(bound, words)| Some((bound?, words))) {
            Some((bound, relation)) => {
                Err(SchemaError::OutOfRange { name: name.to_owned(), relation, bound, number })
            }
            None => Ok(()),
        }
    }
}

fn check_count(
    name: &str,
    count: usize,
    least: Option<usize>,
    most: Option<usize>,
    of: &'static str,
) -> Result<(), SchemaError> {
    let wanted = match (least, most) {
        (Some(least), Some(most)) if least == most && count != least => least.to_string(),
        (Some(least), _) if count < least => format!("at least {least}"),
        (_, Some(most)) if count > most => format!("at most {most}"),
        _ => return Ok(()),
    };
    Err(SchemaError::WrongCount { name: name.to_owned(), wanted, of, count })
}

/// The value written for a field, or else its default.
pub(crate) fn or_default<'a>(written: Option<&'a DefNode>, schema: &'a Schema) -> Option<&'a DefNode> {
    written.filter(|node| !node.is_unset()).or(schema.default.as_ref())
}
