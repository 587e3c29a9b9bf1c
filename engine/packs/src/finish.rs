//! Turns patched definitions into their final JSON: drops what refers to deleted ones, fills in defaults,
//! looks up colours, and checks what could not be checked where it was written.

use std::sync::Arc;

use serde_json::{Map, Value};

use crate::{
    Content, Link, Schema,
    defs::Def,
    kinds::Kinds,
    limits::{MAX_CHAIN, text_weight},
    links::COLORS,
    memo::Made,
    names,
    node::{Action, Change, Data, Node},
    report::Report,
    reuse,
    schema::{ANYTHING, or_default},
    scope::{BASE, Scope, Spot},
    tally::{Cost, Tally},
};

/// All that follows from a definition's fields. It holds no place in a file, so a reload can keep it.
pub(crate) struct Finished {
    pub value: Value,
    /// What the engine sees, where that is not all of `value`.
    engine_view: Option<Value>,
    /// The files that it names in place of references, each with the kind referred to.
    files: Vec<(usize, Arc<str>)>,
    cost: Cost,
    pub made: Made,
}

type Files = Vec<(usize, Node)>;

impl Finished {
    pub(crate) fn engine_view(&self) -> &Value {
        self.engine_view.as_ref().unwrap_or(&self.value)
    }

    /// Where its files are now named; nothing if one comes from a default.
    fn files_in(&self, body: &Node) -> Option<Files> {
        self.files.iter().map(|(kind, name)| Some((*kind, body.find_text(name)?.clone()))).collect()
    }
}

pub(crate) fn finish<'s>(
    scope: &'s Scope,
    kinds: &mut Kinds,
    defs: &mut Vec<Def>,
    earlier: Option<&Content>,
    report: &mut Report<'s>,
) {
    let deleted: Vec<Option<Spot>> = defs.iter().map(|def| def.deleted).collect();
    if deleted.iter().any(Option::is_some) {
        defs.iter_mut().for_each(|def| drop_deleted(&mut def.body, &deleted));
    }
    let mut unchanged =
        earlier.map(|earlier| reuse::unchanged(scope, kinds, defs, earlier)).unwrap_or_default().into_iter();
    let tally = &mut Tally::new(scope);
    for index in 0.. {
        let (Some(def), before) = (defs.get(index), unchanged.next().flatten()) else { break };
        if def.is_abstract || def.deleted.is_some() {
            continue;
        }
        let kept = before.and_then(|before| Some((before.files_in(&def.body)?, before)));
        let (files, finished) = match kept {
            Some((files, finished)) if tally.spend(def.at, finished.cost, report) => (files, finished),
            _ => {
                let finisher = Finisher {
                    scope,
                    kinds,
                    defs,
                    deleted: &deleted,
                    def,
                    report,
                    tally,
                    cost: Cost::default(),
                    hidden: Vec::new(),
                    files: Vec::new(),
                };
                finisher.finish()
            }
        };
        defs[index].finished = Some(finished);
        files.into_iter().for_each(|(kind, file)| define_file(kinds, defs, kind, file));
    }
}

/// A file that was named in place of a reference becomes a definition, whose id is the file's full name.
fn define_file(kinds: &mut Kinds, defs: &mut Vec<Def>, kind: usize, file: Node) {
    let (Data::Text(id), Some(field)) = (file.data.clone(), kinds[kind].shorthand.as_deref().map(Arc::from))
    else {
        return;
    };
    if !kinds[kind].ids.contains_key(&id) {
        kinds[kind].ids.insert(id.clone(), defs.len());
        defs.push(Def::new(id, kind, file.at, [(field, file)].into()));
    }
}

/// The deleted definition that a list's entry refers to, leaving aside lists within it.
fn deleted_target<'n>(node: &'n Node, deleted: &[Option<Spot>]) -> Option<(&'n str, Spot)> {
    match &node.data {
        Data::Ref(id, def) | Data::Color(id, def) => Some((id, deleted[*def]?)),
        Data::Map(fields) => fields.values().find_map(|field| deleted_target(field, deleted)),
        _ => None,
    }
}

fn drop_deleted(body: &mut Node, deleted: &[Option<Spot>]) {
    body.visit(&mut |node| {
        let Data::List(items) = &node.data else { return };
        let targets = items.iter().filter_map(|item| deleted_target(item, deleted));
        let changes: Vec<_> = targets
            .map(|(id, at)| Change { action: Action::Delete, at, operand: Arc::new(id.into()) })
            .collect();
        changes.into_iter().for_each(|change| node.record(change));
        if let Data::List(items) = &mut node.data {
            items.retain(|item| deleted_target(item, deleted).is_none());
        }
    });
}

/// Of two places that together make a fault, the one whose pack came later and so should have known.
fn later(a: Spot, b: Spot) -> Spot {
    if b.pack() > a.pack() { b } else { a }
}

struct Finisher<'a, 's> {
    scope: &'s Scope,
    kinds: &'a Kinds,
    defs: &'a [Def],
    deleted: &'a [Option<Spot>],
    def: &'a Def,
    report: &'a mut Report<'s>,
    tally: &'a mut Tally,
    /// Of this definition so far.
    cost: Cost,
    /// The fields of `base` that another pack's hide here, each with the default that `base` gives it.
    hidden: Vec<(Arc<str>, Option<Value>)>,
    files: Files,
}

impl Finisher<'_, '_> {
    fn finish(mut self) -> (Files, Arc<Finished>) {
        let value = self.definition();
        let name = |(kind, file): &(usize, Node)| match &file.data {
            Data::Text(name) => Some((*kind, name.clone())),
            _ => None,
        };
        let finished = Finished {
            engine_view: value.as_object().and_then(|fields| self.engine_view(fields)),
            value,
            files: self.files.iter().filter_map(name).collect(),
            cost: self.cost,
            made: Made::default(),
        };
        (self.files, Arc::new(finished))
    }

    fn spend(&mut self, cost: Cost) -> bool {
        self.cost.add(cost);
        self.tally.spend(self.def.at, cost, self.report)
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
        let (scope, def) = (self.scope, self.def);
        let kind = &self.kinds[def.kind];
        let mut object = Map::with_capacity(def.body.children().count());
        if !self.spend(Cost { values: 0, lookups: kind.fields.len() }) {
            return Value::Null;
        }
        for (name, declarations) in &kind.fields {
            let schema = match declarations.as_slice() {
                [only] => &only.schema,
                _ => self.rival_field(name),
            };
            if let Some(node) = or_default(def.body.field(name), schema) {
                object.insert(name.to_string(), self.value(name, node, schema));
            }
        }
        for (name, said) in &kind.required {
            if !object.contains_key(&**name) && scope.builds_on(def.at.pack(), said.pack()) {
                self.missing(&def.body, &def.id, name);
            }
        }
        Value::Object(object)
    }

    fn missing(&mut self, map: &Node, name: &str, key: &str) {
        if !self.def.is_partial {
            let at = later(map.field(key).unwrap_or(map).at, self.def.at);
            self.report.error(at, format!("`{name}` needs a value for `{key}`"));
        }
    }

    fn value(&mut self, name: &str, node: &Node, schema: &Schema) -> Value {
        let weight =
            text_weight(name) - 1 + if let Data::Text(text) = &node.data { text_weight(text) } else { 1 };
        if !self.spend(Cost { values: weight, lookups: 0 }) {
            return Value::Null;
        }
        if let Err(message) = schema.check(name, node) {
            let verb = if node.history.is_empty() { "in" } else { "once changed, in" };
            self.report.error(node.at, format!("{message} ({verb} `{}`)", self.def.id));
        }
        if let (Data::Text(_), Some(Link::Ref(kind))) = (&node.data, &schema.link) {
            self.files.extend(self.kinds.find(kind).map(|kind| (kind, node.clone())));
        }
        match &node.data {
            Data::Ref(..) | Data::Color(..) => self.follow(name, node),
            Data::List(items) => {
                let deleted = self.deleted;
                let kept =
                    items.iter().filter(|item| !item.is_unset() && deleted_target(item, deleted).is_none());
                kept.map(|item| self.value(name, item, schema.item())).collect()
            }
            Data::Map(fields) => {
                let mut object = Map::with_capacity(fields.len());
                let unwritten = schema.properties.keys().filter(|key| !fields.contains_key(*key));
                self.spend(Cost { values: 0, lookups: schema.properties.len() });
                for key in fields.keys().chain(unwritten) {
                    let property = schema.property(key).unwrap_or(&ANYTHING);
                    if let Some(field) = or_default(fields.get(key), property) {
                        object.insert(key.to_string(), self.value(key, field, property));
                    }
                }
                for key in schema.required.iter().filter(|key| !object.contains_key(*key)) {
                    self.missing(node, name, key);
                }
                Value::Object(object)
            }
            _ => node.to_json(),
        }
    }

    /// A reference's id, or the hex that a chain of colours ends in.
    fn follow(&mut self, name: &str, start: &Node) -> Value {
        let (mut node, mut blamed) = (start, start.at);
        let mut chain = Vec::new();
        loop {
            if let Some((id, deleter)) = deleted_target(node, self.deleted) {
                let (deleted, used) = (self.scope.place(deleter), self.scope.place(node.at));
                let message = format!(
                    "`{id}` is deleted at {deleted}, but {used} still uses it; set or unset that field too"
                );
                self.report.error(later(deleter, node.at), message);
                return Value::Null;
            }
            let Data::Color(id, color) = &node.data else { return node.to_json() };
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
            (node, blamed) = (next, later(blamed, next.at));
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
    fn rival_field(&mut self, name: &Arc<str>) -> &'a Schema {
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
