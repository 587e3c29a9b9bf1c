//! Reads the declaration of one field as a schema.

use crate::{
    Link, Schema, Type,
    hints::{excerpt, hint},
    node::Ownership,
    reader::YamlReader,
    scope::Location,
    values,
    yaml::{Yaml, YamlItem},
};

#[rustfmt::skip]
const FIELD_KEYS: [&str; 21] = [
    "type", "description", "default", "enum", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength",
    "maxLength", "minItems", "maxItems", "items", "properties", "additionalProperties", "required", "ref", "asset", "script",
    "cosmetic", "shorthand",
];

pub(crate) fn read_schema(reader: &mut YamlReader, file: Location, name: &str, body: &Yaml) -> Schema {
    let mut schema = Schema::default();
    if let YamlItem::Text(word) = &body.item {
        reader
            .report
            .error(file.to(body), format!("a field is a map; write `{name}: {{type: {}}}`", excerpt(word)));
        return schema;
    }
    reader.only_keys(file, name, body, &FIELD_KEYS);
    for (key, value) in body.entries().unwrap_or_default() {
        read_keyword(reader, &mut schema, file.to(value), name, key, value);
    }
    if schema.link.is_some() && !schema.lists(Type::String) {
        schema.types.push(Type::String);
    }
    schema.closed = match body.get("additionalProperties") {
        Some(others) => others.boolean() == Some(false),
        None => body.get("properties").is_some(),
    };
    for field in body.get("required").map_or(&[][..], Yaml::one_or_many) {
        if field.boolean().is_some() {
            let message = format!("`required` is a list beside the fields; write `required: [{name}]` there");
            reader.report.error(file.to(field), message);
        } else if let Some(key) = reader.text(file, "required", field) {
            match schema.property(&key) {
                Some(_) => schema.required.push(key.to_string()),
                None => reader.report.error_with(file.to(field), || schema.unknown_property(name, &key)),
            }
        }
    }
    if let Some(written) = body.get("shorthand")
        && let Some(key) = reader.text(file, "shorthand", written)
    {
        match schema.properties.get(&key) {
            Some(_) => schema.shorthand = Some(key.to_string()),
            None => reader.report.error_with(file.to(written), || schema.unknown_property(name, &key)),
        }
    }
    if let Some(choices) = body.get("enum") {
        schema.choices = choices
            .one_or_many()
            .iter()
            .map(|choice| values::read_value(reader, file, "enum", choice, &schema).to_json())
            .collect();
    }
    schema.default = body.get("default").map(|value| values::read_value(reader, file, name, value, &schema));
    if let Some(default) = &mut schema.default {
        default.visit(&mut |node| {
            node.ownership = Ownership::Inherited;
            node.is_default = true;
        });
    }
    schema
}

/// Reads one of the keywords that do not depend on the others.
fn read_keyword(
    reader: &mut YamlReader,
    schema: &mut Schema,
    at: Location,
    name: &str,
    key: &str,
    value: &Yaml,
) {
    match key {
        "description" => {
            schema.description = reader.text(at, key, value).as_deref().unwrap_or("").trim_end().to_owned()
        }
        "type" => {
            schema.types =
                value.one_or_many().iter().filter_map(|word| read_type_name(reader, at, word)).collect()
        }
        "cosmetic" => schema.cosmetic = reader.flag(at, key, value),
        "minimum" => schema.minimum = reader.number(at, key, value),
        "maximum" => schema.maximum = reader.number(at, key, value),
        "exclusiveMinimum" => schema.exclusive_minimum = reader.number(at, key, value),
        "exclusiveMaximum" => schema.exclusive_maximum = reader.number(at, key, value),
        "minLength" => schema.min_length = reader.count(at, key, value),
        "maxLength" => schema.max_length = reader.count(at, key, value),
        "minItems" => schema.min_items = reader.count(at, key, value),
        "maxItems" => schema.max_items = reader.count(at, key, value),
        "items" => schema.items = Some(Box::new(read_schema(reader, at, key, value))),
        "additionalProperties" if value.boolean().is_none() => {
            schema.additional_properties = Some(Box::new(read_schema(reader, at, key, value)));
        }
        "properties" => {
            let entries = reader.entries(at, key, value).iter();
            schema.properties =
                entries.map(|(key, body)| (key.clone(), read_schema(reader, at, key, body))).collect();
        }
        "ref" | "asset" | "script" if schema.link.is_some() => {
            reader.report.error(at, format!("`{name}` can have only one of `ref`, `asset` and `script`"));
        }
        "ref" => {
            let kind = reader.text(at, key, value).and_then(|written| reader.kind(at, &written, None));
            schema.link = kind.map(|kind| Link::Ref(reader.kinds[kind].name().to_owned()));
        }
        "asset" => {
            schema.link = match value.boolean() {
                Some(any) => any.then(|| Link::Asset(Vec::new())),
                None => {
                    let endings =
                        value.one_or_many().iter().filter_map(|ending| reader.text(at, key, ending));
                    Some(Link::Asset(
                        endings.map(|ending| ending.trim_start_matches('.').to_lowercase()).collect(),
                    ))
                }
            }
        }
        "script" => schema.link = reader.text(at, key, value).map(|folder| Link::Script(folder.to_string())),
        _ => {}
    }
}

fn read_type_name(reader: &mut YamlReader, file: Location, word: &Yaml) -> Option<Type> {
    if matches!(word.item, YamlItem::Null) {
        return Some(Type::Null);
    }
    let text = reader.text(file, "type", word)?;
    let found = Type::ALL.into_iter().find(|kind| kind.name() == &*text);
    if found.is_none() {
        let message = format!("unknown type `{}`{}", excerpt(&text), hint(&text, Type::ALL.map(Type::name)));
        reader.report.error(file.to(word), message);
    }
    found
}
