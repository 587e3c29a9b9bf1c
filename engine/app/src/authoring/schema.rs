//! The JSON Schema of one pack's content files. `templates/editor/content.schema.json` has the part that is the
//! same for every pack, and this adds the kinds in reach.
//!
//! Ids are only suggested, never demanded, so that a new definition needs no `coinop refresh`.

use coinop_packs::{Content, DefKind, Link, Pack};
use serde_json::{Map, Value, json};

use super::{
    editor::dependencies,
    fields::{field, without_blanks},
};

const OUTLINE: &str = include_str!("../../templates/editor/content.schema.json");

pub(super) fn of_content(content: &Content, pack: &Pack) -> Value {
    let view = PackView { content, pack, reach: dependencies(content, pack).chain([pack]).collect() };
    let mut schema: Value = OUTLINE.parse().expect("the outline is JSON");
    let mut names = Vec::new();
    let mut targets = Vec::new();
    let mut patches = Vec::new();
    for (index, kind) in content.kinds().enumerate() {
        let name = view.name(kind);
        let [definition, paths, section] =
            ["definition", "paths", "section"].map(|part| format!("{part}-{index}"));
        let family = || content.kinds_extending(kind.name());
        let real = family().flat_map(|kind| content.defs(kind).map(|(id, _)| id));
        let definitions = &mut schema["definitions"];
        definitions[format!("ids-{index}")] = json!({"examples": view.written(real)});
        definitions[&definition] = view.definition(kind);
        definitions[&paths] = view.paths(kind);
        definitions[&section] = without_blanks(json!({
            "description": kind.description,
            "type": ["object", "null"],
            "additionalProperties": to(&definition),
        }));
        schema["properties"][name] = to(&section);
        if name != kind.name() {
            // As a pattern, the full name is accepted without being suggested.
            schema["patternProperties"][format!("^{}$", escape(kind.name()))] = to(&section);
        }
        let ids = view.written(family().flat_map(|kind| content.ids(kind)));
        targets.extend(ids.into_iter().chain(["*"]).map(|id| format!("{name}/{id}")));
        patches.push(view.patch(kind, &paths));
        names.push(name);
    }
    for absent in pack.manifest().optional.keys().filter(|id| content.pack(id).is_none()) {
        schema["patternProperties"][format!("^{}:", escape(absent))] = json!({});
    }
    schema["definitions"]["kind-name"]["examples"] = json!(names);
    schema["definitions"]["patch"]["properties"]["target"]["examples"] = json!(targets);
    schema["definitions"]["patch"]["allOf"] = json!(patches);
    schema
}

fn to(definition: &str) -> Value {
    json!({"$ref": format!("#/definitions/{definition}")})
}

/// The only mark in an id that means something in a pattern is `.`.
fn escape(name: &str) -> String {
    name.replace('.', "\\.")
}

/// What has loaded, as one pack sees it.
struct PackView<'a> {
    content: &'a Content,
    pack: &'a Pack,
    /// The pack itself and those whose things it may name.
    reach: Vec<&'a Pack>,
}

impl<'a> PackView<'a> {
    /// The shortest way to write a kind.
    fn name(&self, kind: &'a DefKind) -> &'a str {
        let bare = kind.name().split_once(':').map(|(_, bare)| bare);
        bare.filter(|bare| self.content.kind_name(self.pack.id(), bare) == Some(kind.name()))
            .unwrap_or(kind.name())
    }

    /// Of full ids, those in reach, with the pack's own bare.
    fn written<'i>(&self, ids: impl Iterator<Item = &'i str>) -> Vec<&'i str> {
        let shortest = |id: &'i str| {
            let (owner, bare) = id.split_once(':')?;
            self.reach.iter().any(|pack| pack.id() == owner).then_some(if owner == self.pack.id() {
                bare
            } else {
                id
            })
        };
        ids.filter_map(shortest).collect()
    }

    fn suggest(&self, link: &Link) -> Option<Value> {
        match link {
            Link::Ref(name) => {
                let index = self.content.kinds().position(|kind| kind.name() == name)?;
                Some(to(&format!("ids-{index}")))
            }
            Link::Script(folder) => {
                let prefix = format!("scripts/{folder}/");
                let module = |pack: &Pack, path: &str| {
                    let name = path.strip_prefix(&prefix)?.strip_suffix(".lua")?;
                    Some(format!("{}:{}", pack.id(), name.replace('/', ".")))
                };
                let all =
                    self.reach.iter().flat_map(|pack| pack.paths().filter_map(|path| module(pack, path)));
                Some(json!({"examples": self.written(Vec::from_iter(all).iter().map(String::as_str))}))
            }
            Link::Asset(_) => None,
        }
    }

    fn fields(&self, kind: &DefKind) -> Map<String, Value> {
        let fields = self.content.fields_for(self.pack.id(), kind.name());
        fields.map(|(name, schema)| (name.into(), field(schema, false, &|link| self.suggest(link)))).collect()
    }

    fn definition(&self, kind: &DefKind) -> Value {
        let mut fields = self.fields(kind);
        let is_needed = |name: &&String| kind.is_required(name) && fields[*name].get("default").is_none();
        let required: Vec<String> = fields.keys().filter(is_needed).cloned().collect();
        let shorthand = kind.shorthand.as_ref().and_then(|name| fields.get(name)).cloned();
        let lineage = std::iter::successors(Some(kind), |kind| self.content.kind(kind.extends.as_deref()?));
        let parents = self.written(lineage.flat_map(|kind| self.content.ids(kind.name())));
        let about = "A definition to inherit from. Maps merge, and all else replaces.";
        fields.insert(
            "extends".into(),
            json!({"description": about, "type": ["string", "number"], "examples": parents}),
        );
        let about = "Makes it a template, which only `extends` and patches see.";
        fields.insert("abstract".into(), json!({"description": about, "type": "boolean"}));
        let mut map =
            json!({"type": ["object", "null"], "properties": fields, "additionalProperties": false});
        if !required.is_empty() {
            map["if"] = json!({"anyOf": [{"required": ["extends"]}, {"required": ["abstract"]}]});
            map["else"] = json!({"required": required});
        }
        let Some(mut shorthand) = shorthand else { return map };
        shorthand["not"] = json!({"type": "object"});
        json!({"anyOf": [map, shorthand]})
    }

    /// The keys of a patch's operation: a field of the kind or of one that extends it, or a path into one.
    fn paths(&self, kind: &DefKind) -> Value {
        let family = self.content.kinds_extending(kind.name());
        let fields = family.flat_map(|kind| self.content.fields_for(self.pack.id(), kind));
        let names = fields.map(|(name, schema)| {
            (name.to_owned(), without_blanks(json!({"description": schema.description})))
        });
        json!({"properties": Map::from_iter(names), "patternProperties": {"\\.": {}}, "additionalProperties": false})
    }

    /// An optional patch may set fields that an absent pack adds, so its keys are not checked.
    fn patch(&self, kind: &'a DefKind, paths: &str) -> Value {
        let target = format!("^({}|{})/", escape(self.name(kind)), escape(kind.name()));
        let operations = ["set", "add", "multiply", "prepend", "append", "before", "after", "remove"]
            .map(|name| (name.to_owned(), to(paths)));
        json!({
            "if": {"properties": {"target": {"pattern": target}, "optional": {"const": false}}, "required": ["target"]},
            "then": {"properties": Map::from_iter(operations)},
        })
    }
}
