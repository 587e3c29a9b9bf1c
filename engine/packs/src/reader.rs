//! Reads YAML as the values that a schema asks for, reporting what does not fit.

use std::sync::Arc;

use crate::{
    Schema, Type,
    defs::Def,
    document::{Item, Yaml},
    kinds::Kinds,
    names,
    node::{Data, Fields, Node},
    problem::{excerpt, hint},
    report::Report,
    scope::{GAME, Scope, Spot},
};

/// In every method, `file` is any place in the file that holds the value.
pub(crate) struct Reader<'a, 's> {
    pub scope: &'s Scope,
    pub kinds: &'a Kinds,
    pub defs: &'a [Def],
    pub report: &'a mut Report<'s>,
}

impl Reader<'_, '_> {
    fn expect<T>(
        &mut self,
        found: Option<T>,
        file: Spot,
        name: &str,
        value: &Yaml,
        wanted: &str,
    ) -> Option<T> {
        if found.is_none() {
            self.report.error(file.to(value), value.mismatch(&excerpt(name), wanted));
        }
        found
    }

    pub(crate) fn text(&mut self, file: Spot, name: &str, value: &Yaml) -> Option<Arc<str>> {
        self.expect(self.scope.document(file).text(value), file, name, value, "text")
    }

    pub(crate) fn flag(&mut self, file: Spot, name: &str, value: &Yaml) -> bool {
        self.expect(value.boolean(), file, name, value, "true or false").unwrap_or(false)
    }

    pub(crate) fn number(&mut self, file: Spot, name: &str, value: &Yaml) -> Option<f64> {
        self.expect(value.number(), file, name, value, "a number")
    }

    pub(crate) fn count(&mut self, file: Spot, name: &str, value: &Yaml) -> Option<usize> {
        let count = value.number().filter(|number| *number >= 0.0 && number.fract() == 0.0);
        self.expect(count.map(|count| count as usize), file, name, value, "a whole number")
    }

    pub(crate) fn entries<'y>(&mut self, file: Spot, name: &str, value: &'y Yaml) -> &'y [(Arc<str>, Yaml)] {
        self.expect(value.entries(), file, name, value, "a map").unwrap_or_default()
    }

    /// Reports each key of a map that is not one of `known`.
    pub(crate) fn only_keys(&mut self, file: Spot, what: &str, value: &Yaml, known: &[&str]) {
        for (key, entry) in self.entries(file, what, value).iter().filter(|(key, _)| !known.contains(&&**key))
        {
            let message =
                || format!("unknown key `{}` in `{what}`{}", excerpt(key), hint(key, known.iter().copied()));
            self.report.error_with(file.to(entry), message);
        }
    }

    /// The kind that is meant by `written` at `at`, other than `except`.
    pub(crate) fn kind(&mut self, at: Spot, written: &str, except: Option<usize>) -> Option<usize> {
        let (scope, kinds, pack) = (self.scope, self.kinds, at.pack());
        let Some(kind) = kinds.meanings(scope, pack, written).find(|kind| Some(*kind) != except) else {
            let is_unread =
                |owner| scope.builds_on(pack, owner) && scope.may_be_unread(owner, names::bare(written));
            if !self.report.failed().into_iter().any(is_unread) {
                self.report.error_with(at, || kinds.unknown(scope, pack, written));
            }
            return None;
        };
        let owner = kinds[kind].at.pack();
        if owner > GAME
            && let Err(message) = scope.dependency(pack, scope.id(owner))
        {
            self.report.error(at, message);
            return None;
        }
        Some(kind)
    }

    /// Reads a value. One that is wrong is reported and comes back as `Data::Bad`.
    pub(crate) fn value(&mut self, file: Spot, name: &str, value: &Yaml, schema: &Schema) -> Node {
        let mut node = Node::new(self.data(file.to(value), name, value, schema), file.to(value));
        if let Err(message) = schema.check(name, &node) {
            self.report.error(node.at, message);
            node.data = Data::Bad;
        }
        node
    }

    fn data(&mut self, at: Spot, name: &str, value: &Yaml, schema: &Schema) -> Data {
        let document = self.scope.document(at);
        let takes_text = schema.allows(Type::String) || schema.lists(Type::Color);
        let data = match &value.item {
            Item::Null if schema.allows(Type::Null) => Some(Data::Null),
            Item::Null if schema.lists(Type::Color) => None,
            Item::Bool(value, _) if schema.allows(Type::Boolean) => Some(Data::Bool(*value)),
            Item::Number(..) if schema.allows_numbers() => value.number().map(Data::Number),
            Item::Text(_)
                if schema.lists(Type::Boolean)
                    && value.boolean().is_some()
                    && !schema.lists(Type::String) =>
            {
                value.boolean().map(Data::Bool)
            }
            Item::Bool(..) | Item::Number(..) | Item::Text(_) if takes_text => {
                document.text(value).map(|text| self.link(at, text, schema).unwrap_or(Data::Bad))
            }
            Item::Text(text)
                if text.contains('\n') && schema.lists(Type::Array) && schema.item().lists(Type::String) =>
            {
                let line = |line: &str| Yaml { item: Item::Text(line.into()), at: value.at };
                Some(Data::List(
                    text.lines().map(|text| self.value(at, name, &line(text), schema.item())).collect(),
                ))
            }
            Item::Map(_) | Item::Null if schema.allows(Type::Object) => {
                Some(self.map(at, name, value, schema))
            }
            Item::List(_) | Item::Null if schema.allows(Type::Array) => Some(Data::List(
                value.one_or_many().iter().map(|item| self.value(at, name, item, schema.item())).collect(),
            )),
            _ => None,
        };
        data.filter(|data| schema.accepts_type(data)).unwrap_or_else(|| {
            let advice = document.unquoted_color(value).filter(|_| schema.lists(Type::Color));
            let advice = advice.or_else(|| schema.needs_a_key(name, &document.text(value)?));
            self.report.error(at, advice.unwrap_or_else(|| value.mismatch(&excerpt(name), &schema.wanted())));
            Data::Bad
        })
    }

    fn map(&mut self, at: Spot, name: &str, value: &Yaml, schema: &Schema) -> Data {
        let entries = value.entries().unwrap_or_default();
        let mut fields = Fields::with_capacity(entries.len());
        for (key, entry) in entries {
            match schema.property(key) {
                Some(property) => drop(fields.insert(key.clone(), self.value(at, key, entry, property))),
                None => self.report.error_with(at.to(entry), || schema.unknown_property(name, key)),
            }
        }
        Data::Map(Box::new(fields))
    }
}
