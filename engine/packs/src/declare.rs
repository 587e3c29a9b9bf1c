//! Reads the `kinds` sections. Names come first and fields later, because a field's default may refer to a
//! definition, and definitions cannot be listed until their kinds have names.

use std::sync::Arc;

use crate::{
    Link, Schema, Type,
    defs::Def,
    document::{Item, Yaml},
    kinds::{Field, Kinds},
    limits::{MAX_CHAIN, MAX_KINDS},
    names,
    node::Hold,
    problem::{excerpt, hint},
    reader::Reader,
    report::Report,
    scope::{Scope, Spot},
};

const KIND_KEYS: [&str; 6] = ["description", "extends", "shorthand", "cosmetic", "fields", "required"];
#[rustfmt::skip]
const FIELD_KEYS: [&str; 20] = [
    "type", "description", "default", "enum", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength",
    "maxLength", "minItems", "maxItems", "items", "properties", "additionalProperties", "required", "ref", "asset", "script",
    "cosmetic",
];

/// An entry under `kinds`: a new kind, or fields to add to one.
pub(crate) struct Declaration<'s> {
    kind: usize,
    body: &'s Yaml,
    at: Spot,
}

/// Names every kind and links it to the one that it extends.
pub(crate) fn names<'s>(scope: &'s Scope, report: &mut Report<'s>) -> (Kinds, Vec<Declaration<'s>>) {
    let mut kinds = Kinds::default();
    let (mut declarations, mut additions) = (Vec::new(), Vec::new());
    let mut counts = vec![0; scope.packs.len()];
    for section in scope.sections().filter(|section| section.key == "kinds") {
        for (name, body) in
            (Reader { scope, kinds: &kinds, defs: &[], report }).entries(section.at, "kinds", section.body)
        {
            let at = section.at.to(body);
            let full = format!("{}:{name}", scope.id(at.pack()));
            counts[at.pack()] += 1;
            if counts[at.pack()] > MAX_KINDS {
                report.error(
                    section.at,
                    format!("this pack declares more than the limit of {MAX_KINDS} kinds"),
                );
            } else if name.contains(':') {
                additions.push((name, body, at));
            } else if let Err(message) = names::check_id(name) {
                report.error(at, message);
            } else if matches!(&**name, "kinds" | "patches") {
                report.error(at, format!("`{name}` is reserved; give the kind another name"));
            } else if let Some(first) = kinds.find(&full) {
                let places = format!("{} and {}", scope.place(kinds[first].at), scope.place(at));
                report.error(
                    at,
                    format!("the kind `{name}` is declared twice ({places}); remove or rename one"),
                );
            } else {
                declarations.push(Declaration { kind: kinds.add(full, at), body, at });
            }
        }
    }
    let mut parents = Vec::new();
    for &Declaration { kind, body, at } in &declarations {
        let mut reader = Reader { scope, kinds: &kinds, defs: &[], report };
        reader.only_keys(at, names::bare(kinds[kind].name()), body, &KIND_KEYS);
        parents.push(body.get("extends").and_then(|parent| {
            let written = reader.text(at, "extends", parent)?;
            reader.kind(at.to(parent), &written, Some(kind))
        }));
        let description = body.get("description").and_then(|text| reader.text(at, "description", text));
        let shorthand = body.get("shorthand").and_then(|field| reader.text(at, "shorthand", field));
        kinds[kind].cosmetic = body.get("cosmetic").is_some_and(|flag| reader.flag(at, "cosmetic", flag));
        kinds[kind].description = description.as_deref().unwrap_or("").trim_end().to_owned();
        kinds[kind].shorthand = shorthand.as_deref().map(str::to_owned);
    }
    link_parents(&mut kinds, &parents, report);
    for (name, body, at) in
        additions.into_iter().filter(|(name, _, at)| !scope.is_absent(at.pack(), names::split(name, "").0))
    {
        let mut reader = Reader { scope, kinds: &kinds, defs: &[], report };
        reader.only_keys(at, name, body, &["fields", "required", "description"]);
        declarations.extend(reader.kind(at, name, None).map(|kind| Declaration { kind, body, at }));
    }
    (kinds, declarations)
}

fn link_parents(kinds: &mut Kinds, parents: &[Option<usize>], report: &mut Report) {
    for kind in 0..parents.len() {
        let ancestors: Vec<usize> =
            std::iter::successors(parents[kind], |kind| parents[*kind]).take(MAX_CHAIN + 1).collect();
        if ancestors.len() > MAX_CHAIN {
            let message =
                format!("`extends` goes round in a cycle here, or through more than {MAX_CHAIN} kinds");
            report.error(kinds[kind].at, message);
            continue;
        }
        kinds[kind].extends = parents[kind].map(|parent| kinds[parent].name().to_owned());
        for ancestor in ancestors {
            kinds[kind].lineage.push(ancestor);
            kinds[ancestor].family.push(kind);
            kinds[kind].cosmetic |= kinds[ancestor].cosmetic;
            if kinds[kind].shorthand.is_none() {
                kinds[kind].shorthand = kinds[ancestor].shorthand.clone();
            }
        }
    }
}

/// Gives every kind its fields: declared, inherited and added.
pub(crate) fn fields<'s>(
    scope: &'s Scope,
    kinds: &mut Kinds,
    defs: &[Def],
    all: &[Declaration],
    report: &mut Report<'s>,
) {
    let mut own: Vec<Vec<(Arc<str>, Field)>> = vec![Vec::new(); kinds.iter().len()];
    let mut reader = Reader { scope, kinds, defs, report };
    for &Declaration { kind, body, at } in all {
        for (name, field) in body.get("fields").map_or(&[][..], |fields| reader.entries(at, "fields", fields))
        {
            let at = at.to(field);
            if matches!(&**name, "extends" | "abstract") {
                reader.report.error(at, format!("`{name}` is reserved; give the field another name"));
            } else {
                own[kind]
                    .push((name.clone(), Field { at, schema: Arc::new(reader.schema(at, name, field)) }));
            }
        }
    }
    for index in 0..own.len() {
        let kind = &mut kinds[index];
        for ancestor in kind.lineage.iter().rev() {
            let mut seen = std::collections::HashMap::new();
            for (name, field) in own[*ancestor].iter().take(if report.spend(kind.at, own[*ancestor].len()) {
                usize::MAX
            } else {
                0
            }) {
                if let Some(first) = seen.insert((name, field.at.pack()), field.at) {
                    let places = format!("{} and {}", scope.place(first), scope.place(field.at));
                    report.error(
                        field.at,
                        format!("the field `{name}` is declared twice ({places}); remove one"),
                    );
                }
                let declarations = kind.fields.entry(name.clone()).or_default();
                declarations.insert(
                    declarations.partition_point(|other| other.at.pack() <= field.at.pack()),
                    field.clone(),
                );
            }
        }
    }
    for &Declaration { kind, body, at } in all {
        let required = body.get("required").map_or(&[][..], Yaml::one_or_many);
        let named = required
            .iter()
            .map(|field| (true, field))
            .chain(body.get("shorthand").map(|field| (false, field)));
        for (is_required, field) in named {
            let key = if is_required { "required" } else { "shorthand" };
            let Some(name) = (Reader { scope, kinds, defs, report }).text(at, key, field) else { continue };
            if !kinds[kind].fields.contains_key(&name) {
                report.error_with(at.to(field), || kinds[kind].unknown_field(&name));
            } else if is_required && report.spend(at, kinds[kind].family.len()) {
                for member in kinds[kind].family.clone() {
                    kinds[member].required.push((name.clone(), at));
                }
            }
        }
    }
}

impl Reader<'_, '_> {
    fn schema(&mut self, file: Spot, name: &str, body: &Yaml) -> Schema {
        let mut schema = Schema::default();
        if let Item::Text(word) = &body.item {
            self.report.error(
                file.to(body),
                format!("a field is a map; write `{name}: {{type: {}}}`", excerpt(word)),
            );
            return schema;
        }
        self.only_keys(file, name, body, &FIELD_KEYS);
        for (key, value) in body.entries().unwrap_or_default() {
            self.keyword(&mut schema, file.to(value), name, key, value);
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
                let message =
                    format!("`required` is a list beside the fields; write `required: [{name}]` there");
                self.report.error(file.to(field), message);
            } else if let Some(key) = self.text(file, "required", field) {
                match schema.property(&key) {
                    Some(_) => schema.required.push(key.to_string()),
                    None => self.report.error_with(file.to(field), || schema.unknown_property(name, &key)),
                }
            }
        }
        if let Some(choices) = body.get("enum") {
            schema.choices = choices
                .one_or_many()
                .iter()
                .map(|choice| self.value(file, "enum", choice, &schema).to_json())
                .collect();
        }
        schema.default = body.get("default").map(|value| self.value(file, name, value, &schema));
        if let Some(default) = &mut schema.default {
            default.visit(&mut |node| (node.hold, node.is_default) = (Hold::Inherited, true));
        }
        schema
    }

    /// Reads one of the keywords that do not depend on the others.
    fn keyword(&mut self, schema: &mut Schema, at: Spot, name: &str, key: &str, value: &Yaml) {
        match key {
            "description" => {
                schema.description = self.text(at, key, value).as_deref().unwrap_or("").trim_end().to_owned()
            }
            "type" => {
                schema.types =
                    value.one_or_many().iter().filter_map(|word| self.type_name(at, word)).collect()
            }
            "cosmetic" => schema.cosmetic = self.flag(at, key, value),
            "minimum" => schema.minimum = self.number(at, key, value),
            "maximum" => schema.maximum = self.number(at, key, value),
            "exclusiveMinimum" => schema.exclusive_minimum = self.number(at, key, value),
            "exclusiveMaximum" => schema.exclusive_maximum = self.number(at, key, value),
            "minLength" => schema.min_length = self.count(at, key, value),
            "maxLength" => schema.max_length = self.count(at, key, value),
            "minItems" => schema.min_items = self.count(at, key, value),
            "maxItems" => schema.max_items = self.count(at, key, value),
            "items" => schema.items = Some(Box::new(self.schema(at, key, value))),
            "additionalProperties" if value.boolean().is_none() => {
                schema.additional_properties = Some(Box::new(self.schema(at, key, value)));
            }
            "properties" => {
                let entries = self.entries(at, key, value).iter();
                schema.properties =
                    entries.map(|(key, body)| (key.clone(), self.schema(at, key, body))).collect();
            }
            "ref" | "asset" | "script" if schema.link.is_some() => {
                self.report.error(at, format!("`{name}` can have only one of `ref`, `asset` and `script`"));
            }
            "ref" => {
                let kind = self.text(at, key, value).and_then(|written| self.kind(at, &written, None));
                schema.link = kind.map(|kind| Link::Ref(self.kinds[kind].name().to_owned()));
            }
            "asset" => {
                schema.link = match value.boolean() {
                    Some(any) => any.then(|| Link::Asset(Vec::new())),
                    None => {
                        let endings =
                            value.one_or_many().iter().filter_map(|ending| self.text(at, key, ending));
                        Some(Link::Asset(
                            endings.map(|ending| ending.trim_start_matches('.').to_lowercase()).collect(),
                        ))
                    }
                }
            }
            "script" => {
                schema.link = self.text(at, key, value).map(|folder| Link::Script(folder.to_string()))
            }
            _ => {}
        }
    }

    fn type_name(&mut self, file: Spot, word: &Yaml) -> Option<Type> {
        if matches!(word.item, Item::Null) {
            return Some(Type::Null);
        }
        let text = self.text(file, "type", word)?;
        let found = Type::ALL.into_iter().find(|kind| kind.name() == &*text);
        if found.is_none() {
            let message =
                format!("unknown type `{}`{}", excerpt(&text), hint(&text, Type::ALL.map(Type::name)));
            self.report.error(file.to(word), message);
        }
        found
    }
}
