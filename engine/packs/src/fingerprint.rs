//! Hashes the part of a pack that decides how a game plays out. Recordings store the result, so what goes
//! into it is a stored format.

use xxhash_rust::xxh3::Xxh3;

use crate::{
    DefKind,
    merged::MergedPacks,
    names,
    pack_index::PackIndex,
    seen_files,
    yaml::{Yaml, YamlItem},
};

pub(crate) fn of(merged: &MergedPacks, index: PackIndex) -> u64 {
    let mut hash = RulesHasher(Xxh3::new());
    let manifest = merged.scope.pack(index).manifest();
    for number in [manifest.api, manifest.tick_rate, manifest.size[0], manifest.size[1]] {
        hash.part(b'm', &number.to_le_bytes());
    }
    // A game for one keeps the fingerprint that it had before there were players.
    if manifest.players > 1 {
        hash.part(b'p', &manifest.players.to_le_bytes());
    }
    add_rules(&mut hash, merged, index);
    hash.0.digest()
}

/// Whether a pack adds nothing to its fingerprint but what every manifest has.
pub(crate) fn is_blank(merged: &MergedPacks, index: PackIndex) -> bool {
    let mut hash = RulesHasher(Xxh3::new());
    add_rules(&mut hash, merged, index);
    hash.0.digest() == Xxh3::new().digest()
}

fn add_rules(hash: &mut RulesHasher, merged: &MergedPacks, index: PackIndex) {
    let scope = &merged.scope;
    let pack = merged.scope.pack(index);
    let kind_of =
        |name: &str| merged.kinds.meanings(scope, index, name).next().map(|kind| &merged.kinds[kind]);
    for (old, new) in &pack.manifest().renamed {
        hash.part(b'r', format!("{old}:{new}").as_bytes());
    }
    for path in pack.paths().filter(|path| path.starts_with("scripts/") && names::extension(path) == "lua") {
        hash.part(b'f', path.as_bytes());
        hash.part(b'c', pack.text(path).and_then(Result::ok).unwrap_or_default().as_bytes());
    }
    for digest in seen_files::digests(merged, index) {
        hash.part(b'e', &digest.to_le_bytes());
    }
    for section in scope.sections_of(index) {
        if section.key == "patches" {
            for patch in section.body.one_or_many() {
                let target = patch.get("target").and_then(|target| scope.document(section.at).text(target));
                let kind = target.as_deref().and_then(|target| kind_of(target.split_once('/')?.0));
                // One for a kind that no loaded pack has is optional, and does nothing.
                if !kind.is_none_or(|kind| kind.cosmetic || patches_only_cosmetic(kind, patch)) {
                    hash.value(patch, false);
                }
            }
            continue;
        }
        let declares = section.key == "kinds";
        for (name, body) in section.body.entries().unwrap_or_default() {
            let kind = kind_of(if declares { name } else { section.key });
            if kind.is_some_and(|kind| kind.cosmetic) {
                continue;
            }
            hash.part(b'k', section.key.as_bytes());
            hash.part(b'k', name.as_bytes());
            match (kind, &body.item) {
                (Some(kind), YamlItem::Map(fields)) if !declares => {
                    hash.part(b'{', &[]);
                    for (field, value) in fields.iter().filter(|(field, _)| !is_cosmetic_field(kind, field)) {
                        hash.part(b'k', field.as_bytes());
                        hash.value(value, false);
                    }
                    hash.part(b'}', &[]);
                }
                _ => hash.value(body, declares),
            }
        }
    }
}

fn is_cosmetic_field(kind: &DefKind, field: &str) -> bool {
    kind.field(field).is_some_and(|field| field.cosmetic)
}

fn patches_only_cosmetic(kind: &DefKind, patch: &Yaml) -> bool {
    patch.entries().unwrap_or_default().iter().all(|(key, body)| match (&**key, &body.item) {
        ("target" | "optional", _) => true,
        ("set", YamlItem::Map(fields)) => fields.iter().all(|(field, _)| is_cosmetic_field(kind, field)),
        _ => false,
    })
}

struct RulesHasher(Xxh3);

impl RulesHasher {
    fn part(&mut self, tag: u8, bytes: &[u8]) {
        self.0.update(&[tag]);
        self.0.update(&(bytes.len() as u64).to_le_bytes());
        self.0.update(bytes);
    }

    /// In a schema, descriptions are only documentation.
    fn value(&mut self, value: &Yaml, is_schema: bool) {
        match &value.item {
            YamlItem::Null => self.part(b'0', &[]),
            YamlItem::Bool(value, _) => self.part(b'b', &[u8::from(*value)]),
            YamlItem::Number(number, _) => self.part(b'n', &number.to_le_bytes()),
            YamlItem::Text(text) => self.part(b't', text.as_bytes()),
            YamlItem::List(items) => {
                self.part(b'[', &[]);
                for item in items.iter() {
                    self.value(item, is_schema);
                }
                self.part(b']', &[]);
            }
            YamlItem::Map(entries) => {
                self.part(b'{', &[]);
                for (key, entry) in entries {
                    if !(is_schema && &**key == "description" && matches!(entry.item, YamlItem::Text(_))) {
                        self.part(b'k', key.as_bytes());
                        self.value(entry, is_schema && &**key != "default");
                    }
                }
                self.part(b'}', &[]);
            }
        }
    }
}
