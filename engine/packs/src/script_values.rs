//! Checks the values that a script gives to a definition's fields, as those in YAML are checked.

use serde_json::{Map, Value};

use crate::{
    Link, Pack, Schema, Type,
    hints::{excerpt, hint},
    links::COLORS,
    merged::MergedPacks,
    names,
    node::{DefNode, NodeData},
    pack_index::{BASE, PackIndex},
    scope::Location,
};

/// One field of a kind, as one pack sees it.
pub struct ScriptField<'a> {
    merged: &'a MergedPacks,
    pack: PackIndex,
    /// Any place will do for a value that is in no file.
    at: Location,
    name: &'a str,
    pub schema: &'a Schema,
    /// It is one that `base` gives all entities, and that no pack's own field hides.
    pub is_of_engine: bool,
}

impl<'a> ScriptField<'a> {
    pub(crate) fn find(
        merged: &'a MergedPacks,
        pack: &str,
        full_kind: &str,
        name: &str,
    ) -> Result<Self, String> {
        let kind_named = |name| merged.kinds.find(name).map(|kind| &merged.kinds[kind]);
        let (pack, kind) =
            merged.scope.index(pack).zip(kind_named(full_kind)).ok_or("its definition has gone")?;
        let found = kind.fields.get_key_value(name).zip(kind.field_for(&merged.scope, name, pack));
        let ((name, _), schema) = found.ok_or_else(|| kind.unknown_field(name))?;
        let is_of_entities =
            kind_named("base:entities").is_some_and(|kind| kind.declared_by(name, BASE).is_some());
        let is_shown = kind.declared_by(name, BASE).is_some_and(|original| std::ptr::eq(original, schema));
        Ok(Self { merged, pack, at: kind.at, name, schema, is_of_engine: is_of_entities && is_shown })
    }

    /// The value as a finished definition would have it, but without defaults. `false` where the schema takes no such
    /// thing becomes null, which stands for taking the field away.
    pub fn check(&self, value: &Value) -> Result<Value, String> {
        self.read_or_unset(self.name, value, self.schema)
    }

    fn read_or_unset(&self, name: &str, value: &Value, schema: &Schema) -> Result<Value, String> {
        if *value == false && !schema.allows(Type::Boolean) {
            return Ok(schema.default_value().unwrap_or(Value::Null));
        }
        self.read(name, value, schema)
    }

    fn read(&self, name: &str, value: &Value, schema: &Schema) -> Result<Value, String> {
        if let Some(key) = &schema.shorthand
            && !value.is_object()
        {
            let inner = self.read(name, value, schema.of_key(name, key)?)?;
            return Ok(Map::from_iter([(key.clone(), inner)]).into());
        }
        // Lua writes an empty list and an empty map alike.
        if value.as_object().is_some_and(Map::is_empty) && !schema.allows(Type::Object) {
            return self.read(name, &Value::Array(Vec::new()), schema);
        }
        schema.check(name, &self.node(value)).map_err(|error| error.to_string())?;
        match value {
            Value::String(text) => self.text(text, schema).map(Value::from),
            Value::Array(items) => items.iter().map(|item| self.entry(name, item, schema.item())).collect(),
            Value::Object(fields) => {
                let field = |(key, value): (&String, &Value)| {
                    Ok((key.clone(), self.read_or_unset(key, value, schema.of_key(name, key)?)?))
                };
                fields.iter().map(field).collect()
            }
            // This makes a whole number an integer.
            _ => Ok(self.node(value).to_json()),
        }
    }

    /// A list's entry is merged with nothing, so it must be whole.
    fn entry(&self, name: &str, value: &Value, schema: &Schema) -> Result<Value, String> {
        let mut entry = self.read(name, value, schema)?;
        schema.fill_defaults(&mut entry);
        match schema.required.iter().find(|key| entry.is_object() && entry[key].is_null()) {
            Some(key) => Err(format!("`{name}` needs a value for `{key}`")),
            None => Ok(entry),
        }
    }

    fn node(&self, value: &Value) -> DefNode {
        let data = match value {
            Value::Null => NodeData::Null,
            Value::Bool(value) => NodeData::Bool(*value),
            Value::Number(number) => NodeData::Number(number.as_f64().unwrap_or_default()),
            Value::String(text) => NodeData::Text(text.as_str().into()),
            Value::Array(items) => NodeData::List(items.iter().map(|item| self.node(item)).collect()),
            Value::Object(fields) => NodeData::Map(Box::new(
                fields.iter().map(|(key, value)| (key.as_str().into(), self.node(value))).collect(),
            )),
        };
        DefNode::new(data, self.at)
    }

    fn text(&self, text: &str, schema: &Schema) -> Result<String, String> {
        let is_color = schema.lists(Type::Color) && (text.starts_with('#') || !schema.lists(Type::String));
        match &schema.link {
            _ if is_color && text.starts_with('#') => names::hex_color(text).ok_or_else(|| {
                format!("`{}` is not a colour; write \"#rrggbb\" or \"#rrggbbaa\"", excerpt(text))
            }),
            _ if is_color => {
                Ok(self.definition(COLORS, text)?.1["value"].as_str().unwrap_or_default().to_owned())
            }
            Some(Link::Ref(kind)) => Ok(self.definition(kind, text)?.0),
            Some(Link::Asset(_)) => {
                let (pack, path) = self.owner(text)?;
                let within = path.strip_prefix("content/").unwrap_or(path);
                let real = names::join("content", within).and_then(|path| pack.real_path(&path));
                let real = real.ok_or_else(|| {
                    format!("there is no file `content/{}` in `{}`", excerpt(within), pack.id())
                })?;
                Ok(format!("{}:{real}", pack.id()))
            }
            Some(Link::Script(folder)) => {
                let (pack, module) = self.owner(text)?;
                let path = format!("scripts/{folder}/{}.lua", module.replace('.', "/"));
                pack.file(&path)
                    .ok_or_else(|| format!("there is no script `{}` in `{}`", excerpt(&path), pack.id()))?;
                Ok(format!("{}:{}", pack.id(), module.replace('/', ".")))
            }
            None => Ok(text.to_owned()),
        }
    }

    /// The pack that a name belongs to, and the rest of it.
    fn owner<'t>(&self, text: &'t str) -> Result<(&'a Pack, &'t str), String> {
        let scope = &self.merged.scope;
        let (pack, rest) = names::split(text, "");
        let index = if pack.is_empty() { Some(self.pack) } else { scope.index(pack) };
        Ok((scope.pack(index.ok_or_else(|| format!("no pack `{}` is loaded", excerpt(pack)))?), rest))
    }

    /// The full id of a definition of a kind, or of one that extends it, and the definition.
    fn definition(&self, kind: &str, text: &str) -> Result<(String, &'a Value), String> {
        let MergedPacks { scope, kinds, defs } = self.merged;
        let (pack, name) = self.owner(text)?;
        let id = scope.current_id(format!("{}:{name}", pack.id())).into_owned();
        let family = || {
            kinds.find(kind).into_iter().flat_map(|kind| &kinds[kind].family).map(|kind| &kinds[*kind].ids)
        };
        match family().find_map(|ids| defs[*ids.get(id.as_str())?].finished.as_ref()) {
            Some(finished) => Ok((id, &*finished.value)),
            None => {
                let hint = hint(&id, family().flat_map(|ids| ids.keys()).map(|id| &**id));
                Err(format!("there is no `{}` in `{}`{hint}", excerpt(&id), names::bare(kind)))
            }
        }
    }
}
