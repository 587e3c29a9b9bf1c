//! Reads YAML as the values that a schema asks for, reporting what does not fit.

use crate::{
    Schema, Type,
    hints::excerpt,
    links,
    node::{DefNode, Fields, NodeData},
    reader::YamlReader,
    scope::Location,
    yaml::{Yaml, YamlItem},
};

/// Reads a value. One that is wrong is reported and comes back as `NodeData::Bad`.
pub(crate) fn read_value(
    reader: &mut YamlReader,
    file: Location,
    name: &str,
    value: &Yaml,
    schema: &Schema,
) -> DefNode {
    let mut node = DefNode::new(read_data(reader, file.to(value), name, value, schema), file.to(value));
    if let Err(error) = schema.check(name, &node) {
        reader.report.error(node.at, error);
        node.data = NodeData::Bad;
    }
    node
}

fn read_data(reader: &mut YamlReader, at: Location, name: &str, value: &Yaml, schema: &Schema) -> NodeData {
    if let Some((key, property)) =
        schema.shorthand.as_deref().and_then(|key| schema.properties.get_key_value(key))
        && value.entries().is_none()
    {
        let field = read_value(reader, at, name, value, property);
        return NodeData::Map(Box::new(Fields::from([(key.clone(), field)])));
    }
    let document = reader.scope.document(at);
    let takes_text = schema.allows(Type::String) || schema.lists(Type::Color);
    let data = match &value.item {
        YamlItem::Null if schema.allows(Type::Null) => Some(NodeData::Null),
        YamlItem::Null if schema.lists(Type::Color) => None,
        YamlItem::Bool(value, _) if schema.allows(Type::Boolean) => Some(NodeData::Bool(*value)),
        YamlItem::Number(..) if schema.allows_numbers() => value.number().map(NodeData::Number),
        YamlItem::Text(_)
            if schema.lists(Type::Boolean) && value.boolean().is_some() && !schema.lists(Type::String) =>
        {
            value.boolean().map(NodeData::Bool)
        }
        YamlItem::Bool(..) | YamlItem::Number(..) | YamlItem::Text(_) if takes_text => {
            document.text(value).map(|text| links::link(reader, at, text, schema).unwrap_or(NodeData::Bad))
        }
        YamlItem::Text(text)
            if text.contains('\n') && schema.lists(Type::Array) && schema.item().lists(Type::String) =>
        {
            let line = |line: &str| Yaml { item: YamlItem::Text(line.into()), at: value.at };
            Some(NodeData::List(
                text.lines().map(|text| read_value(reader, at, name, &line(text), schema.item())).collect(),
            ))
        }
        YamlItem::Map(_) | YamlItem::Null if schema.allows(Type::Object) => {
            Some(read_map(reader, at, name, value, schema))
        }
        YamlItem::List(_) | YamlItem::Null if schema.allows(Type::Array) => Some(NodeData::List(
            value
                .one_or_many()
                .iter()
                .map(|item| read_value(reader, at, name, item, schema.item()))
                .collect(),
        )),
        _ => None,
    };
    data.filter(|data| schema.accepts_type(data)).unwrap_or_else(|| {
        let advice = if schema.lists(Type::Color) { document.unquoted_color(value) } else { None };
        let advice = advice.or_else(|| schema.needs_a_key(name, &document.text(value)?));
        reader.report.error(at, advice.unwrap_or_else(|| value.mismatch(&excerpt(name), &schema.wanted())));
        NodeData::Bad
    })
}

fn read_map(reader: &mut YamlReader, at: Location, name: &str, value: &Yaml, schema: &Schema) -> NodeData {
    let entries = value.entries().unwrap_or_default();
    let mut fields = Fields::with_capacity(entries.len());
    for (key, entry) in entries {
        match schema.property(key) {
            Some(property) => {
                fields.insert(key.clone(), read_value(reader, at, key, entry, property));
            }
            None => reader.report.error_with(at.to(entry), || schema.unknown_property(name, key)),
        }
    }
    NodeData::Map(Box::new(fields))
}
