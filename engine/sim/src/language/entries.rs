//! What can be translated, and what each entry of a translation refers to.

use coinop_packs::{Content, DefKind, Pack, Type};
use serde_json::{Map, Value};

use super::{FORMS, Language, STRINGS, TRANSLATIONS, owner, placeholders};

/// A string, or a definition with words in some of its fields.
pub struct Entry<'a> {
    /// The kind's full name.
    pub kind: &'a str,
    pub id: &'a str,
    /// Each field that holds words, and the pack's own.
    pub fields: Vec<(&'a str, &'a str)>,
}

/// One `translations` definition.
pub(super) struct Translation<'a> {
    pub(super) id: &'a str,
    pub(super) pack: &'a Pack,
    pub(super) language: Language,
    pub(super) def: &'a Value,
}

/// One entry of a translation's `strings` or `definitions`.
pub(super) struct TranslatedEntry<'a> {
    /// From the translation to it, as `Content::locate` takes it.
    pub(super) path: String,
    pub(super) written_kind: &'a str,
    /// In full.
    pub(super) id: String,
    /// The full name of the kind that has this id, and the definition. None if there is no such thing.
    pub(super) target: Option<(&'a str, &'a Value)>,
    pub(super) fields: &'a Map<String, Value>,
}

impl Entry<'_> {
    pub fn is_string(&self) -> bool {
        self.kind == STRINGS
    }

    /// Whether its words depend on a `count`.
    pub fn is_plural(&self) -> bool {
        self.is_string() && self.fields.iter().any(|(field, _)| *field == "one")
    }

    /// Punctuation and placeholders alone need no translation, though they may have one.
    pub(super) fn fields_with_letters(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().filter(|(_, text)| placeholders::has_letters(text)).map(|(field, _)| *field)
    }
}

impl<'a> Translation<'a> {
    /// In load order. One whose language cannot be read is left out.
    pub(super) fn all(content: &'a Content) -> impl Iterator<Item = Self> {
        content.engine_defs(TRANSLATIONS).filter_map(|(id, def)| {
            let language = def["language"].as_str()?.parse().ok()?;
            Some(Self { id, pack: content.pack(owner(id))?, language, def })
        })
    }

    pub(super) fn entries(&self, content: &'a Content) -> Vec<TranslatedEntry<'a>> {
        let mut entries = Vec::new();
        for section in ["strings", "definitions"] {
            for (key, fields) in self.def[section].as_object().into_iter().flatten() {
                let Some(fields) = fields.as_object() else { continue };
                let (written_kind, id) = if section == "strings" {
                    (STRINGS, &**key)
                } else {
                    key.split_once('/').unwrap_or(("", key))
                };
                let id = if id.contains(':') { id.to_owned() } else { format!("{}:{id}", self.pack.id()) };
                let id = content.current_id(id).into_owned();
                let target = content
                    .kind_name(self.pack.id(), written_kind)
                    .and_then(|kind| content.follow(kind, &id));
                entries.push(TranslatedEntry {
                    path: format!("{section}.{key}"),
                    written_kind,
                    id,
                    target,
                    fields,
                });
            }
        }
        entries
    }

    /// Whether another pack has patched these words, and this translation was made without knowing of that pack. It
    /// then translates what the words used to say.
    pub(super) fn is_outdated(&self, content: &Content, kind: &str, id: &str, field: &str) -> bool {
        let is_unknown_patcher = |writer: &str| {
            content.position(writer) > content.position(owner(id))
                && writer != self.pack.id()
                && !self.pack.manifest().depends_on(writer)
        };
        let fields = if kind == STRINGS { &FORMS[..] } else { &[field] };
        let def = content.def(kind, id).unwrap_or(&Value::Null);
        let written = fields.iter().filter(|field| def.get(**field).is_some());
        written.filter_map(|field| content.last_writer(kind, id, field)).any(is_unknown_patcher)
    }
}

/// Only plain text that is cosmetic may be translated. That of base's other cosmetic kinds is notes and the like.
pub(super) fn is_translatable(kind: &DefKind, field: &str) -> bool {
    if kind.name() == STRINGS {
        return FORMS.contains(&field);
    }
    let is_all_cosmetic = kind.cosmetic && owner(kind.name()) != "base";
    kind.field(field).is_some_and(|schema| {
        let is_plain_text =
            schema.types == [Type::String] && schema.link.is_none() && schema.choices.is_empty();
        is_plain_text && (schema.cosmetic || is_all_cosmetic)
    })
}

/// Whether a field that can be translated should be. Some cosmetic text is a name for scripts, or an address.
fn is_read_by_players(kind: &DefKind, field: &str, text: &str) -> bool {
    let is_like_an_id =
        text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_');
    let is_marked = kind.field(field).is_some_and(|schema| schema.cosmetic);
    kind.name() == STRINGS
        || ["name", "description", "unit"].contains(&field)
        || (is_marked && !is_like_an_id)
}

/// All of a pack's words, the strings first.
pub fn entries_of<'a>(content: &'a Content, pack: &str) -> Vec<Entry<'a>> {
    let mut entries = Vec::new();
    for kind in content.kinds() {
        let names: Vec<&str> =
            kind.fields().map(|(name, _)| name).filter(|name| is_translatable(kind, name)).collect();
        for (id, def) in content.defs(kind.name()).filter(|(id, _)| owner(id) == pack) {
            let mut fields: Vec<_> =
                names.iter().filter_map(|name| Some((*name, def[name].as_str()?))).collect();
            fields.retain(|(field, text)| is_read_by_players(kind, field, text));
            // A name may be the id of a string, which is translated as that.
            fields.retain(|(_, text)| !text.is_empty() && content.def(STRINGS, text).is_none());
            if !fields.is_empty() {
                entries.push(Entry { kind: kind.name(), id, fields });
            }
        }
    }
    entries.sort_by_key(|entry| !entry.is_string());
    entries
}
