//! Turns patched definitions into their final JSON: drops what refers to deleted ones, fills in defaults,
//! looks up colours, and checks what could not be checked where it was written.

use std::sync::Arc;

use serde_json::{Map, Value};

use crate::{
    Link, Schema,
    def::{Def, FinishedDef},
    kinds::Kinds,
    limits::{MAX_CHAIN, text_weight},
    links::COLORS,
    memo::Derived,
    merged::MergedPacks,
    names,
    node::{DefNode, NodeChange, NodeData, PatchAction},
    pack_index::BASE,
    report::Report,
    reuse,
    schema::{ANYTHING, or_default},
    scope::{Location, Scope},
    size_budget::{DefSize, SizeBudget},
};

type NamedFiles = Vec<(usize, DefNode)>;

/// Where a finished definition's files are now named; nothing if one comes from a default.
fn files_in(finished: &FinishedDef, body: &DefNode) -> Option<NamedFiles> {
    finished.files.iter().map(|(kind, name)| Some((*kind, body.find_text(name)?.clone()))).collect()
}

pub(crate) fn finish<'s>(
    scope: &'s Scope,
    kinds: &mut Kinds,
    defs: &mut Vec<Def>,
    earlier: Option<&MergedPacks>,
    report: &mut Report<'s>,
) {
    let deleted: Vec<Option<Location>> = defs.iter().map(|def| def.deleted).collect();
    if deleted.iter().any(Option::is_some) {
        for def in defs.iter_mut() {
            drop_deleted(&mut def.body, &deleted);
        }
    }
    let mut unchanged =
        earlier.map(|earlier| reuse::unchanged(scope, kinds, defs, earlier)).unwrap_or_default().into_iter();
    let size_budget = &mut SizeBudget::new(scope);
    for index in 0.. {
        let Some(def) = defs.get(index) else { break };
        let before = unchanged.next().flatten();
        if def.is_abstract || def.deleted.is_some() {
            continue;
        }
        let kept = before.and_then(|before| Some((files_in(&before, &def.body)?, before)));
        let (files, finished) = match kept {
            Some((files, finished)) if size_budget.spend(def.at, finished.cost, report) => (files, finished),
            _ => {
                let finisher = Finisher {
                    scope,
                    kinds,
                    defs,
                    deleted: &deleted,
                    def,
                    report,
                    size_budget,
                    cost: DefSize::default(),
                    hidden: Vec::new(),
                    files: Vec::new(),
                };
                finisher.finish()
            }
        };
        defs[index].finished = Some(finished);
        for (kind, file) in files {
            define_file(kinds, defs, kind, file);
        }
    }
}

/// A file that was named in place of a reference becomes a definition, whose id is the file's full name.
fn define_file(kinds: &mut Kinds, defs: &mut Vec<Def>, kind: usize, file: DefNode) {
    let NodeData::Text(id) = file.data.clone() else { return };
    let Some(field) = kinds[kind].shorthand.as_deref().map(Arc::from) else { return };
    if !kinds[kind].ids.contains_key(&id) {
        kinds[kind].ids.insert(id.clone(), defs.len());
        defs.push(Def::new(id, kind, file.at, [(field, file)].into()));
    }
}

/// The deleted definition that a list's entry refers to, leaving aside lists within it.
fn deleted_target<'n>(node: &'n DefNode, deleted: &[Option<Location>]) -> Option<(&'n str, Location)> {
    match &node.data {
        NodeData::Ref(id, def) | NodeData::Color(id, def) => Some((id, deleted[*def]?)),
        NodeData::Map(fields) => fields.values().find_map(|field| deleted_target(field, deleted)),
        _ => None,
    }
}

fn drop_deleted(body: &mut DefNode, deleted: &[Option<Location>]) {
    body.visit(&mut |node| {
        let NodeData::List(items) = &node.data else { return };
        let targets = items.iter().filter_map(|item| deleted_target(item, deleted));
        let changes: Vec<_> = targets
            .map(|(id, at)| NodeChange { action: PatchAction::Delete, at, operand: Arc::new(id.into()) })
            .collect();
        for change in changes {
            node.record(change);
        }
        if let NodeData::List(items) = &mut node.data {
            items.retain(|item| deleted_target(item, deleted).is_none());
        }
    });
}

/// One that grows entry by entry is left with up to twice the room, and finished maps are most of a game's memory.
fn exact_map(entries: Vec<(String, Value)>) -> Map<String, Value> {
    entries.into_iter().collect()
}

/// Of two places that together make a fault, the one whose pack came later and so should have known.
fn later(a: Location, b: Location) -> Location {
    if b.pack() > a.pack() { b } else { a }
}

struct Finisher<'a, 's> {
    scope: &'s Scope,
    kinds: &'a Kinds,
    defs: &'a [Def],
    deleted: &'a [Option<Location>],
    def: &'a Def,
    report: &'a mut Report<'s>,
    size_budget: &'a mut SizeBudget,
    /// Of this definition so far.
    cost: DefSize,
    /// The fields of `base` that another pack's hide here, each with the default that `base` gives it.
    hidden: Vec<(Arc<str>, Option<Value>)>,
    files: NamedFiles,
}

impl Finisher<'_, '_> {
    fn finish(mut self) -> (NamedFiles, Arc<FinishedDef>) {
        let value = self.definition();
        let name = |(kind, file): &(usize, DefNode)| match &file.data {
            NodeData::Text(name) => Some((*kind, name.clone())),
            _ => None,
        };
        let finished = FinishedDef {
            engine_view: value.as_object().and_then(|fields| self.engine_view(fields)).map(Arc::new),
            value: Arc::new(value),
            files: self.files.iter().filter_map(name).collect(),
            cost: self.cost,
            made: Derived::default(),
        };
        (self.files, Arc::new(finished))
    }

    fn spend(&mut self, cost: DefSize) -> bool {
        self.cost.add(cost);
        self.size_budget.spend(self.def.at, cost, self.report)
    }

    fn engine_view(&mut self, fields: &Map<String, Value>) -> Option<Value> {
        let kind = &self.kinds[self.def.kind];
        let is_of_base = |name: &String| kind.declared_by(name, BASE).is_some();
        if self.hidden.is_empty() && fields.keys().all(is_of_base) {
            return None;
        }
        let of_base = fields.iter().filter(|(name, _)| is_of_base(name));
        let mut view: Map<String, Value> =
            of_base.map(|(name, value)| (name.clone(), value.clone())).collect();
        for (name, default) in self.hidden.drain(..) {
            match default {
                Some(value) => view.insert(name.to_string(), value),
                None => view.shift_remove(&*name),
            };
        }
        Some(Value::Object(view))
    }

    fn definition(&mut self) -> Value {
        let scope = self.scope;
        let def = self.def;
        let kind = &self.kinds[def.kind];
        let mut entries = Vec::with_capacity(kind.fields.len());
        if !self.spend(DefSize { values: 0, lookups: kind.fields.len() }) {
            return Value::Null;
        }
        for (name, declarations) in &kind.fields {
            let schema = match declarations.as_slice() {
                [only] => &only.schema,
                _ => self.field_in_force(name),
            };
            if let Some(node) = or_default(def.body.field(name), schema) {
                entries.push((name.to_string(), self.value(name, node, schema)));
            }
        }
        let object = exact_map(entries);
        for (name, said) in &kind.required {
            if !object.contains_key(&**name) && scope.builds_on(def.at.pack(), said.pack()) {
                self.missing(&def.body, &def.id, name);
            }
        }
        Value::Object(object)
    }

    fn missing(&mut self, map: &DefNode, name: &str, key: &str) {
        if !self.def.is_partial {
            let at = later(map.field(key).unwrap_or(map).at, self.def.at);
            self.report.error(at, format!("`{name}` needs a value for `{key}`"));
        }
    }

    fn value(&mut self, name: &str, node: &DefNode, schema: &Schema) -> Value {
        let weight =
            text_weight(name) - 1 + if let NodeData::Text(text) = &node.data { text_weight(text) } else { 1 };
        if !self.spend(DefSize { values: weight, lookups: 0 }) {
            return Value::Null;
        }
        if let Err(error) = schema.check(name, node) {
            let verb = if node.history.is_empty() { "in" } else { "once changed, in" };
            self.report.error(node.at, format!("{error} ({verb} `{}`)", self.def.id));
        }
        if let (NodeData::Text(_), Some(Link::Ref(kind))) = (&node.data, &schema.link) {
            self.files.extend(self.kinds.find(kind).map(|kind| (kind, node.clone())));
        }
        match &node.data {
            NodeData::Ref(..) | NodeData::Color(..) => self.follow(name, node),
            NodeData::List(items) => {
                let deleted = self.deleted;
                let kept =
                    items.iter().filter(|item| !item.is_unset() && deleted_target(item, deleted).is_none());
                kept.map(|item| self.value(name, item, schema.item())).collect()
            }
            NodeData::Map(fields) => {
                let mut entries = Vec::with_capacity(fields.len().max(schema.properties.len()));
                let unwritten = schema.properties.keys().filter(|key| !fields.contains_key(*key));
                self.spend(DefSize { values: 0, lookups: schema.properties.len() });
                for key in fields.keys().chain(unwritten) {
                    let property = schema.property(key).unwrap_or(&ANYTHING);
                    if let Some(field) = or_default(fields.get(key), property) {
                        entries.push((key.to_string(), self.value(key, field, property)));
                    }
                }
                let object = exact_map(entries);
                for key in schema.required.iter().filter(|key| !object.contains_key(*key)) {
                    self.missing(node, name, key);
                }
                Value::Object(object)
            }
            _ => node.to_json(),
        }
    }

    /// A reference's id, or the hex that a chain of colours ends in.
    fn follow(&mut self, name: &str, start: &DefNode) -> Value {
        let mut node = start;
        let mut blamed = start.at;
        let mut chain = Vec::new();
        loop {
            if let Some((id, deleter)) = deleted_target(node, self.deleted) {
                let deleted = self.scope.place(deleter);
                let used = self.scope.place(node.at);
                let message = format!(
                    "`{id}` is deleted at {deleted}, but {used} still uses it; set or unset that field too"
                );
                self.report.error(later(deleter, node.at), message);
                return Value::Null;
            }
            let NodeData::Color(id, color) = &node.data else { return node.to_json() };
            if chain.len() >= MAX_CHAIN && self.is_past_the_limit(chain.len()) {
                let message = if chain.contains(color) {
                    format!(
                        "the colours that `{name}` leads through go round in a cycle; make one of them hex"
                    )
                } else {
                    format!(
                        "`{name}` leads through more than the limit of {MAX_CHAIN} colours; make one of them hex"
                    )
                };
                self.report.error(blamed, message);
                return Value::Null;
            }
            chain.push(*color);
            let color = &self.defs[*color];
            let schema = self.kinds[color.kind].declared_by("value", BASE).unwrap_or(&ANYTHING);
            let Some(next) = or_default(color.body.field("value"), schema) else {
                self.report.error(
                    later(color.at, node.at),
                    format!("the colour `{}` has no `value`", names::bare(id)),
                );
                return Value::Null;
            };
            node = next;
            blamed = later(blamed, next.at);
        }
    }

    /// Whether one more link is too many. Any colour that is sound can be used, so the link from a field of
    /// another kind is free.
    fn is_past_the_limit(&self, links: usize) -> bool {
        let lineage = &self.kinds[self.def.kind].lineage;
        links > MAX_CHAIN || self.kinds.find(COLORS).is_some_and(|colors| lineage.contains(&colors))
    }
}

impl<'a> Finisher<'a, '_> {
    /// The declaration in force for a field that has several, noting when it hides that of `base`.
    fn field_in_force(&mut self, name: &Arc<str>) -> &'a Schema {
        let kind = &self.kinds[self.def.kind];
        let schema = kind.field_in(self.scope, name, &self.def.body).unwrap_or(&ANYTHING);
        if let Some(original) =
            kind.declared_by(name, BASE).filter(|original| !std::ptr::eq(*original, schema))
        {
            let default = original.default.as_ref().map(|default| self.value(name, default, original));
            self.hidden.push((name.clone(), default));
        }
        schema
    }
}
