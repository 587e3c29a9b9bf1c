//! Makes the parts of a program from merged definitions, noting every problem on the way.

use std::sync::Arc;

use coinop_packs::{Content, Link, Pack, Problem, Schema};
use coinop_ui::Theme;
use coinop_world::{Catalog, DefError, EntityDraft};
use rustc_hash::FxHashSet;
use serde::Deserialize;
use serde_json::Value;

use super::{Script, given_fields::check_objects, skin_of};
use crate::lua::{compile, handler_lints};

pub(super) fn scripts(pack: &Pack, problems: &mut Vec<Problem>) -> Vec<Script> {
    let mut scripts = Vec::new();
    for file in pack.paths() {
        let Some(name) = file.strip_prefix("scripts/").and_then(|name| name.strip_suffix(".lua")) else {
            continue;
        };
        let (bytecode, found) = pack.made_from(file, |_| compiled(pack, file, name)).unwrap_or_default();
        problems.extend(found);
        scripts.extend(bytecode.map(|bytecode| Script {
            name: name.replace('/', "."),
            file: file.into(),
            bytecode,
        }));
    }
    scripts.sort_by_key(|script| script.name != "main");
    scripts
}

fn compiled(pack: &Pack, file: &str, name: &str) -> (Option<Vec<u8>>, Vec<Problem>) {
    let text = match pack.text(file).unwrap_or(Ok(String::new())) {
        Ok(text) => text,
        Err(problem) => return (None, vec![problem]),
    };
    let lints = handler_lints(name, &text).into_iter();
    let mut problems: Vec<_> =
        lints.map(|(line, message)| Problem::warning(pack.id(), file, line, message)).collect();
    let bytecode = compile(&text)
        .map_err(|error| problems.push(Problem::error(pack.id(), file, error.line, error.message)));
    (bytecode.ok(), problems)
}

pub(super) fn named_modules(content: &Content) -> FxHashSet<String> {
    fn find(schema: &Schema, value: &Value, found: &mut FxHashSet<String>) {
        if let (Some(Link::Script(folder)), Some((pack, name))) =
            (&schema.link, value.as_str().and_then(|id| id.split_once(':')))
        {
            found.insert(format!("{pack}:{}.{name}", folder.replace('/', ".")));
        }
        for item in value.as_array().into_iter().flatten() {
            if let Some(items) = &schema.items {
                find(items, item, found);
            }
        }
        for (key, item) in value.as_object().into_iter().flatten() {
            let property = schema.properties.get(key.as_str()).or(schema.additional_properties.as_deref());
            if let Some(property) = property {
                find(property, item, found);
            }
        }
    }
    fn can_name_one(schema: &Schema) -> bool {
        let boxed = schema.items.iter().chain(&schema.additional_properties).map(|inner| &**inner);
        matches!(schema.link, Some(Link::Script(_)))
            || boxed.chain(schema.properties.values()).any(can_name_one)
    }
    let mut found = FxHashSet::default();
    for kind in content.kinds() {
        for (name, schema) in kind.fields().filter(|(_, schema)| can_name_one(schema)) {
            for (_, def) in content.defs(kind.name()) {
                find(schema, &def[name], &mut found);
            }
        }
    }
    found
}

fn located(content: &Content, kind: &str, id: &str, error: DefError) -> Problem {
    content.locate(kind, id, &error.path, error.message)
}

/// Gives the names of each entity definition's behaviours, and of its kind, by its index.
pub(super) fn add_entities(
    content: &Content,
    catalog: &mut Catalog,
    problems: &mut Vec<Problem>,
) -> (Vec<Vec<String>>, Vec<Arc<str>>) {
    for (id, def) in content.engine_defs("base:particles") {
        problems
            .extend(catalog.add_particles(id, def).err().map(|e| located(content, "base:particles", id, e)));
    }
    let counts = content.kinds_extending("base:entities").map(|kind| content.ids(kind).count());
    catalog.reserve_entities(counts.sum());
    let mut behaviours = Vec::new();
    let mut kinds = Vec::new();
    let mut sources = Vec::new();
    for kind in content.kinds_extending("base:entities") {
        let name = kind.split_once(':').map_or(kind, |(_, name)| name);
        let full_name = Arc::<str>::from(kind);
        for (id, (draft, modules)) in content.made_from_each(kind, read_entity) {
            if let Err(error) = catalog.add_entity(&format!("{name}/{id}"), draft) {
                problems.push(located(content, kind, id, error));
                continue;
            }
            behaviours.push(modules);
            kinds.push(full_name.clone());
            sources.push((kind, id));
        }
    }
    for (def, error) in catalog.check() {
        let (kind, id) = sources[def.index()];
        problems.push(located(content, kind, id, error));
    }
    problems.extend(
        catalog.defs().filter_map(|map| check_objects(content, catalog, map, |def| sources[def.index()].0)),
    );
    catalog.claim_spare_tags();
    (behaviours, kinds)
}

/// With the names of its behaviours.
fn read_entity(def: &Arc<Value>) -> (EntityDraft, Vec<String>) {
    let names = def["behaviours"].as_array().into_iter().flatten().filter_map(Value::as_str);
    (def.clone().into(), names.map(|name| name.replace('/', ".")).collect())
}

/// The game's theme is its `themes` definition with the id `default`, or else its first, or else base's.
pub(super) fn default_theme(content: &Content) -> Option<(String, &Value)> {
    let own = format!("{}:", content.game().id());
    let first = content.defs("base:themes").map(|(id, _)| id).find(|id| id.starts_with(&own));
    let ids = [&format!("{own}default"), first.unwrap_or_default(), "base:default"];
    ids.iter().find_map(|id| Some((id.to_string(), content.engine_view("base:themes", id)?)))
}

pub(super) fn theme(
    content: &Content,
    catalog: &Catalog,
    problems: &mut Vec<Problem>,
) -> (Theme, Option<Arc<str>>) {
    let with_art = |theme: Theme| {
        theme.with_art(1.0 / widget_scale(content), content.game().manifest().pixel_art, |id| {
            skin_of(catalog, id)
        })
    };
    let Some((id, def)) = default_theme(content) else { return (with_art(Theme::default()), None) };
    let theme = Theme::deserialize(def).unwrap_or_else(|error| {
        problems.push(content.locate("base:themes", &id, "", error.to_string()));
        Theme::default()
    });
    (with_art(theme), def["font"].as_str().map(Arc::from))
}

/// Widgets are laid out on a screen of at least 1280 by 720, which is shrunk by this to fit a smaller one.
pub(super) fn widget_scale(content: &Content) -> f32 {
    let [width, height] = content.game().manifest().size.map(|side| side as f32);
    (width.max(height) / 1280.0).min(width.min(height) / 720.0).min(1.0)
}
