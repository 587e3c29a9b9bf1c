//! The words of all the packs in one language.

use std::{cmp::Reverse, collections::BTreeMap};

use coinop_packs::{Content, Manifest, PackKind, Problem};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{
    FORMS, Language, ManifestTranslations, ManifestWords, STRINGS, TRANSLATIONS,
    entries::{Entry, Translation, is_translatable},
    names::usual_name,
    placeholders::fill_in,
    read_manifest_translations, reasons,
};

const MAX_NAME_CHARACTERS: usize = 40;

/// What the `translations` change for one language. By default they change nothing.
#[derive(Default)]
pub struct Words {
    language: Option<Language>,
    is_right_to_left: bool,
    /// By the kind's full name, and then by id.
    defs: FxHashMap<String, FxHashMap<String, TranslatedDef>>,
    /// By the id of a pack, which need not be loaded.
    manifests: FxHashMap<String, ManifestWords>,
    /// Each language that the packs are translated into, and what it is called.
    names: BTreeMap<Language, String>,
}

struct TranslatedDef {
    /// The whole definition.
    value: Value,
    fields: Vec<String>,
    /// That of the translation, whose plurals it has.
    language: Language,
}

impl Words {
    /// None stands for the packs' own words.
    pub fn new(content: &Content, language: Option<&Language>) -> Self {
        let mut words = Self {
            language: language.cloned(),
            is_right_to_left: language.is_some_and(Language::is_right_to_left),
            ..Self::default()
        };
        let mut suited = Vec::new();
        for translation in Translation::all(content) {
            words.add_name(&translation);
            if let Some(distance) = language.and_then(|language| language.distance_to(&translation.language))
            {
                suited.push((distance, translation));
            }
        }
        // Each takes the place of those before it: a region's that of its language, and a later pack's an earlier one's.
        suited.sort_by_key(|(distance, _)| Reverse(*distance));
        for (_, translation) in &suited {
            words.add(content, translation);
        }
        words
    }

    pub fn language(&self) -> Option<&Language> {
        self.language.as_ref()
    }

    pub fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }

    /// Those that the packs are translated into.
    pub fn languages(&self) -> impl Iterator<Item = &Language> {
        self.names.keys()
    }

    /// What a language calls itself.
    pub fn name_of(&self, language: &Language) -> String {
        self.names.get(language).cloned().unwrap_or_else(|| usual_name(language))
    }

    /// A definition with its words in this language.
    pub fn def<'a>(&'a self, content: &'a Content, kind: &str, id: &str) -> Option<&'a Value> {
        self.translated(kind, id).map(|def| &def.value).or_else(|| content.def(kind, id))
    }

    /// The form of a string that suits its `count`.
    pub fn template<'a>(&'a self, content: &'a Content, id: &str, count: Option<f64>) -> Option<&'a str> {
        let def = self.def(content, STRINGS, id)?;
        let form = match (count, self.translated(STRINGS, id)) {
            (Some(0.0), _) if def["zero"].is_string() => "zero",
            (Some(count), Some(translated)) => translated.language.plural_form(count),
            (Some(1.0), None) => "one",
            _ => "text",
        };
        def[form].as_str().or(def["text"].as_str())
    }

    /// One of the `strings` by its full id, filled in as `tr` does it. A value named `count` picks the plural form.
    pub fn text(&self, content: &Content, id: &str, values: &[(&str, &str)]) -> Option<String> {
        let count = values.iter().find(|(key, _)| *key == "count").and_then(|(_, count)| count.parse().ok());
        Some(fill_in(self.template(content, id, count)?, values))
    }

    /// A message of the engine's in this language, if it is one that base has a string for.
    pub fn reason(&self, content: &Content, message: &str) -> String {
        reasons::translate(content, message, &|id| self.translated(STRINGS, id)?.value["text"].as_str(), 0)
    }

    /// The name and the description of any pack, loaded or not.
    pub fn manifest(&self, manifest: &Manifest) -> ManifestWords {
        self.with_packs_translation(&manifest.id, ManifestWords::of(manifest, self.language()))
    }

    /// The same, from the parts of a manifest.
    pub(crate) fn card(
        &self,
        id: &str,
        own: ManifestWords,
        translations: &ManifestTranslations,
    ) -> ManifestWords {
        self.with_packs_translation(id, own.translated(translations, self.language()))
    }

    /// False if a player would be shown a pack's description in its own words.
    pub fn has_description_of(&self, manifest: &Manifest) -> bool {
        let is_shown =
            manifest.kind != PackKind::Base && !manifest.hidden && !manifest.description.is_empty();
        let translations = read_manifest_translations(manifest).unwrap_or_default();
        !is_shown || !self.card(&manifest.id, ManifestWords::default(), &translations).description.is_empty()
    }

    /// The fields of an entry that have no translation.
    pub fn untranslated<'a>(&self, entry: &Entry<'a>) -> Vec<&'a str> {
        let fields = entry.fields.iter().map(|(field, _)| *field);
        match self.translated(entry.kind, entry.id) {
            Some(_) if entry.is_string() => Vec::new(),
            Some(def) => fields.filter(|field| def.fields.iter().all(|other| other != field)).collect(),
            None => fields.collect(),
        }
    }

    fn with_packs_translation(&self, id: &str, mut words: ManifestWords) -> ManifestWords {
        if let Some(translated) = self.manifests.get(id) {
            words.replace_with(translated);
        }
        words
    }

    fn translated(&self, kind: &str, id: &str) -> Option<&TranslatedDef> {
        self.defs.get(kind)?.get(id)
    }

    /// The first name stays, so that no mod can disguise a language that the player knows.
    fn add_name(&mut self, Translation { language, def, .. }: &Translation) {
        let name = || match def["name"].as_str() {
            Some(name) => name.chars().take(MAX_NAME_CHARACTERS).collect(),
            None => usual_name(language),
        };
        self.names.entry(language.clone()).or_insert_with(name);
    }

    fn add(&mut self, content: &Content, translation: &Translation) {
        for entry in translation.entries(content) {
            let Some((kind, own)) = entry.target else { continue };
            let Some(declared) = content.kind(kind) else { continue };
            let mut fields: Map<String, Value> = entry.fields.clone();
            fields.retain(|field, _| {
                is_translatable(declared, field) && !translation.is_outdated(content, kind, &entry.id, field)
            });
            if fields.is_empty() || (kind == STRINGS && !fields.contains_key("text")) {
                continue;
            }
            let of_kind = self.defs.entry(kind.to_owned()).or_default();
            let def = of_kind.entry(entry.id).or_insert_with(|| TranslatedDef {
                value: own.clone(),
                fields: Vec::new(),
                language: translation.language.clone(),
            });
            def.language.clone_from(&translation.language);
            def.fields.extend(fields.keys().cloned());
            let Some(value) = def.value.as_object_mut() else { continue };
            if kind == STRINGS {
                // The forms of two languages never mix.
                value.retain(|field, _| !FORMS.contains(&field.as_str()));
            }
            value.extend(fields);
        }
        for (pack, words) in translation.def["packs"].as_object().into_iter().flatten() {
            let words = ManifestWords::deserialize(words).unwrap_or_default();
            self.manifests.entry(pack.clone()).or_default().replace_with(&words);
        }
    }
}

/// An error for each translation whose `language` is no language's code.
pub(crate) fn unreadable_languages(content: &Content) -> Vec<Problem> {
    let problem = |(id, def): (&str, &Value)| {
        let error = def["language"].as_str()?.parse::<Language>().err()?;
        Some(content.locate(TRANSLATIONS, id, "language", error))
    };
    content.engine_defs(TRANSLATIONS).filter_map(problem).collect()
}
