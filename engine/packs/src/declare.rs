//! Reads the `kinds` sections. Names come first and fields later, because a field's default may refer to a
//! definition, and definitions cannot be listed until their kinds have names.

use std::{collections::HashMap, sync::Arc};

use crate::{
    declare_field,
    def::Def,
    kinds::{FieldDeclaration, Kinds},
    limits::{MAX_CHAIN, MAX_KINDS},
    names,
    reader::YamlReader,
    report::Report,
    scope::{Location, Scope},
    yaml::Yaml,
};

const KIND_KEYS: [&str; 6] = ["description", "extends", "shorthand", "cosmetic", "fields", "required"];

/// An entry under `kinds`: a new kind, or fields to add to one.
pub(crate) struct Declaration<'s> {
    kind: usize,
    body: &'s Yaml,
    at: Location,
}

/// Names every kind and links it to the one that it extends.
pub(crate) fn names<'s>(scope: &'s Scope, report: &mut Report<'s>) -> (Kinds, Vec<Declaration<'s>>) {
    let mut kinds = Kinds::default();
    let mut declarations = Vec::new();
    let mut additions = Vec::new();
    let mut counts = vec![0; scope.packs().len()];
    for section in scope.sections().filter(|section| section.key == "kinds") {
        for (name, body) in (YamlReader { scope, kinds: &kinds, defs: &[], report }).entries(
            section.at,
            "kinds",
            section.body,
        ) {
            let at = section.at.to(body);
            let full = format!("{}:{name}", scope.id(at.pack()));
            counts[at.pack().position()] += 1;
            if counts[at.pack().position()] > MAX_KINDS {
                report.error(
                    section.at,
                    format!("this pack declares more than the limit of {MAX_KINDS} kinds"),
                );
            } else if name.contains(':') {
                additions.push((name, body, at));
            } else if let Err(error) = names::check_id(name) {
                report.error(at, error);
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
        let mut reader = YamlReader { scope, kinds: &kinds, defs: &[], report };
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
        let mut reader = YamlReader { scope, kinds: &kinds, defs: &[], report };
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
    let mut own: Vec<Vec<(Arc<str>, FieldDeclaration)>> = vec![Vec::new(); kinds.iter().len()];
    let mut reader = YamlReader { scope, kinds, defs, report };
    for &Declaration { kind, body, at } in all {
        for (name, field) in body.get("fields").map_or(&[][..], |fields| reader.entries(at, "fields", fields))
        {
            let at = at.to(field);
            if matches!(&**name, "extends" | "abstract") {
                reader.report.error(at, format!("`{name}` is reserved; give the field another name"));
            } else {
                own[kind].push((
                    name.clone(),
                    FieldDeclaration {
                        at,
                        schema: Arc::new(declare_field::read_schema(&mut reader, at, name, field)),
                    },
                ));
            }
        }
    }
    for index in 0..own.len() {
        let kind = &mut kinds[index];
        for ancestor in kind.lineage.iter().rev() {
            if !report.spend(kind.at, own[*ancestor].len()) {
                continue;
            }
            let mut seen = HashMap::new();
            for (name, field) in &own[*ancestor] {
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
            let Some(name) = (YamlReader { scope, kinds, defs, report }).text(at, key, field) else {
                continue;
            };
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
