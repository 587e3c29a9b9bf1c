//! Lists every definition, reads its fields, and gives it what it inherits.

use std::sync::Arc;

use crate::{
    Type,
    def::Def,
    hints::excerpt,
    kinds::Kinds,
    limits::{MAX_CHAIN, MAX_VALUES},
    links, names,
    node::{DefNode, Fields},
    reader::YamlReader,
    report::Report,
    scope::Scope,
    values,
    yaml::{Yaml, YamlItem},
};

/// Gives each definition its id, and returns them with their unread bodies.
pub(crate) fn list<'s>(
    scope: &'s Scope,
    kinds: &mut Kinds,
    report: &mut Report<'s>,
) -> (Vec<Def>, Vec<&'s Yaml>) {
    for (at, _) in
        scope.indexes().flat_map(|pack| scope.roots(pack)).filter(|(_, root)| root.entries().is_none())
    {
        report.error(at, "a content file must be a map from kinds to ids to definitions");
    }
    let mut defs = Vec::<Def>::new();
    let mut bodies = Vec::new();
    for section in scope.sections().filter(|section| !matches!(section.key, "kinds" | "patches")) {
        let pack = section.at.pack();
        if scope.is_absent(pack, names::split(section.key, "").0) {
            continue;
        }
        let mut reader = YamlReader { scope, kinds, defs: &[], report };
        let Some(kind) = reader.kind(section.at, section.key, None) else { continue };
        for (name, body) in reader.entries(section.at, section.key, section.body) {
            let at = section.at.to(body);
            let id: Arc<str> = format!("{}:{name}", scope.id(pack)).into();
            if name.contains(':') {
                let name = excerpt(name);
                report.error(at, format!("`{name}` cannot be defined here: write a bare id, or change another pack's with a patch"));
            } else if let Err(error) = names::check_id(name) {
                report.error(at, error);
            } else if let Some(first) = kinds[kind].ids.get(&id) {
                let places = format!("{} and {}", scope.place(defs[*first].at), scope.place(at));
                report.error(at, format!("`{name}` is defined twice ({places}); remove or rename one"));
            } else {
                let mut reader = YamlReader { scope, kinds, defs: &[], report };
                let is_abstract = body.get("abstract").is_some_and(|flag| reader.flag(at, "abstract", flag));
                kinds[kind].ids.insert(id.clone(), defs.len());
                bodies.push(body);
                defs.push(Def { is_abstract, ..Def::new(id, kind, at, Fields::new()) });
            }
        }
    }
    (defs, bodies)
}

/// Reads each definition's own fields and finds its parent.
pub(crate) fn read<'s>(
    scope: &'s Scope,
    kinds: &Kinds,
    defs: &mut [Def],
    bodies: &[&Yaml],
    report: &mut Report<'s>,
) {
    for (index, body) in bodies.iter().enumerate() {
        let mut reader = YamlReader { scope, kinds, defs, report };
        let at = defs[index].at;
        let lineage = &kinds[defs[index].kind].lineage;
        let fields = read_body(&mut reader, &defs[index], body);
        let parent = body.get("extends").map(|parent| {
            let written = reader.text(at, "extends", parent)?;
            let found = links::definitions(&mut reader, at.to(parent), lineage, &written)?;
            found.iter().copied().find(|other| *other != index).or(Some(index))
        });
        let def = &mut defs[index];
        def.is_partial = fields.is_none() || parent == Some(None);
        def.parent = parent.flatten();
        def.body = DefNode::map(fields.unwrap_or_default(), at);
    }
}

fn read_body(reader: &mut YamlReader, def: &Def, body: &Yaml) -> Option<Fields> {
    let scope = reader.scope;
    let kind = &reader.kinds[def.kind];
    let at = def.at;
    let schema = |name: &str| kind.field_for(scope, name, at.pack());
    let shorthand = kind.shorthand.as_deref().and_then(|name| Some((name, schema(name)?)));
    if let Some((name, schema)) = shorthand {
        let is_color = || schema.lists(Type::Color) && scope.document(at).unquoted_color(body).is_some();
        if body.entries().is_none() || matches!(body.item, YamlItem::Null) && is_color() {
            return Some(Fields::from([(name.into(), values::read_value(reader, at, name, body, schema))]));
        }
    }
    let Some(entries) = body.entries() else {
        reader.report.error(at, body.mismatch(names::bare(&def.id), "a map of fields"));
        return None;
    };
    let mut fields = Fields::with_capacity(entries.len());
    for (key, value) in entries.iter().filter(|(key, _)| !matches!(&**key, "extends" | "abstract")) {
        match schema(key) {
            Some(schema) => {
                fields.insert(key.clone(), values::read_value(reader, at, key, value, schema));
            }
            None => reader.report.error_with(at.to(value), || kind.unknown_field(key)),
        }
    }
    Some(fields)
}

/// Lays each definition over its parent, parents first.
pub(crate) fn inherit(defs: &mut [Def], bodies: &[&Yaml], report: &mut Report) {
    let mut heirs = Vec::new();
    let mut cut = Vec::new();
    for (index, def) in defs.iter().enumerate().filter(|(_, def)| def.parent.is_some()) {
        let chain: Vec<usize> =
            std::iter::successors(def.parent, |def| defs[*def].parent).take(MAX_CHAIN + 1).collect();
        if chain.len() <= MAX_CHAIN {
            heirs.push((chain.len(), index));
            continue;
        }
        cut.push(index);
        let at = bodies[index].get("extends").map_or(def.at, |parent| def.at.to(parent));
        if let Some(end) = chain.iter().position(|other| *other == index) {
            let ids: Vec<&str> = chain[..=end].iter().map(|other| &*defs[*other].id).collect();
            report.error(at, format!("`extends` goes round in a cycle: {} -> {}", def.id, ids.join(" -> ")));
        } else if !chain[..MAX_CHAIN].contains(&chain[MAX_CHAIN]) {
            report
                .error(at, format!("`extends` goes through more than the limit of {MAX_CHAIN} definitions"));
        }
    }
    for index in cut {
        defs[index].parent = None;
        defs[index].is_partial = true;
    }
    heirs.sort_unstable();
    for (depth, index) in heirs {
        let Some(parent) = defs[index].parent else { continue };
        let at = defs[index].at;
        // Weighing takes time too. The map that holds the parent's fields is not one of the values copied.
        if report.spent(at) > MAX_VALUES || !report.spend(at, defs[parent].body.weight() - 1) {
            defs[index].parent = None;
            defs[index].is_partial = true;
            continue;
        }
        defs[index].body = defs[index].body.take().over(defs[parent].body.inherited());
        defs[index].is_partial |= defs[parent].is_partial;
        defs[index].depth = depth;
        defs[parent].children.push(index);
    }
}
