//! One field of a kind as JSON Schema.

use coinop_packs::{Link, Schema, Type};
use serde_json::{Map, Value, json};

const COLORS: &str = "base:colors";
/// Hex, or anything else that could be an id.
const COLOR_PATTERN: &str = "^(#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$|[^#])";

/// What an editor should suggest for a link, as a schema.
pub(super) type Suggest<'a> = &'a dyn Fn(&Link) -> Option<Value>;

/// A map can get its required keys from `extends` or a patch, unless it `is_whole`, as within a list.
pub(super) fn field(schema: &Schema, is_whole: bool, suggest: Suggest) -> Value {
    let is_color = schema.types.contains(&Type::Color);
    let link = schema.link.clone().or_else(|| is_color.then(|| Link::Ref(COLORS.into())));
    let is_only_color = is_color && !schema.types.contains(&Type::String);
    // Choices that name something are held in full, which is not how they need be written.
    let choices = if link.is_some() { "examples" } else { "enum" };
    let properties =
        schema.properties.iter().map(|(name, inner)| (name.to_string(), field(inner, is_whole, suggest)));
    let others = schema.additional_properties.as_ref().map(|inner| field(inner, is_whole, suggest));
    let has_default = |name: &str| schema.properties.get(name).is_some_and(|it| it.default_value().is_some());
    let required = schema.required.iter().filter(|name| is_whole && !has_default(name));
    let mut keywords = without_blanks(json!({
        "description": describe(schema),
        "type": types(schema),
        choices: schema.choices,
        "pattern": is_only_color.then_some(COLOR_PATTERN),
        "allOf": Vec::from_iter(link.as_ref().and_then(suggest)),
        "minimum": schema.minimum,
        "maximum": schema.maximum,
        "exclusiveMinimum": schema.exclusive_minimum,
        "exclusiveMaximum": schema.exclusive_maximum,
        "minLength": schema.min_length,
        "maxLength": schema.max_length,
        "minItems": schema.min_items,
        "maxItems": schema.max_items,
        "items": schema.items.as_ref().map(|inner| field(inner, true, suggest)),
        "properties": Map::from_iter(properties),
        "additionalProperties": if schema.closed { Some(json!(false)) } else { others },
        "required": Vec::from_iter(required),
    }));
    if let Some(default) = schema.default_value() {
        keywords["default"] = default;
    }
    match schema.shorthand.as_deref().and_then(|key| schema.properties.get(key)) {
        Some(short) => {
            json!({"description": describe(schema), "anyOf": [keywords, field(short, is_whole, suggest)]})
        }
        None => keywords,
    }
}

/// Leaves out the keywords that have nothing to say.
pub(super) fn without_blanks(mut keywords: Value) -> Value {
    if let Some(map) = keywords.as_object_mut() {
        map.retain(|_, value| ![json!(null), json!(""), json!([]), json!({})].contains(value));
    }
    keywords
}

/// The engine reads a number as text where it wants text, and nothing as an empty list or map.
fn types(schema: &Schema) -> Vec<&'static str> {
    let mut names = Vec::new();
    for name in schema.types.iter().flat_map(|kind| match kind {
        Type::String => vec!["string", "number"],
        Type::Color => vec!["string"],
        Type::Array | Type::Object => vec![kind.name(), "null"],
        _ => vec![kind.name()],
    }) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

fn describe(schema: &Schema) -> String {
    let takes = match &schema.link {
        Some(Link::Ref(kind)) => format!("One of the `{}`.", kind.trim_start_matches("base:")),
        Some(Link::Asset(extensions)) if extensions.is_empty() => "A file, by its path from this one.".into(),
        Some(Link::Asset(extensions)) => {
            format!("A .{} file, by its path from this one.", extensions.join(" or ."))
        }
        Some(Link::Script(folder)) => format!("A module in `scripts/{folder}/`."),
        None if schema.types.contains(&Type::Color) => "Hex in quotes, or one of the `colors`.".into(),
        None => String::new(),
    };
    let default = schema.default_value().map(|value| format!("Default: `{value}`.")).unwrap_or_default();
    let parts = [schema.description.as_str(), &takes, &default];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}
