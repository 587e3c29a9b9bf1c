//! A pack's name and description in other languages. They are in its manifest, so they can be shown without loading it.

use std::collections::BTreeMap;

use coinop_packs::{Manifest, ManifestValue, Problem};
use serde::{Deserialize, Serialize};

use super::Language;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ManifestWords {
    /// Empty where it is not translated.
    pub name: String,
    pub description: String,
}

pub type ManifestTranslations = BTreeMap<Language, ManifestWords>;

impl ManifestWords {
    /// A manifest's words in a language, or its own for None. `Words::manifest` also asks the packs that are loaded.
    pub fn of(manifest: &Manifest, language: Option<&Language>) -> Self {
        let own = Self { name: manifest.name.clone(), description: manifest.description.clone() };
        own.translated(&read_manifest_translations(manifest).unwrap_or_default(), language)
    }

    /// These words, as far as `translations` have them in a language.
    pub fn translated(mut self, translations: &ManifestTranslations, language: Option<&Language>) -> Self {
        let with_distance = |(other, words)| Some((language?.distance_to(other)?, words));
        let mut suited: Vec<(usize, &Self)> = translations.iter().filter_map(with_distance).collect();
        suited.sort_by_key(|(distance, _)| *distance);
        for (_, words) in suited.into_iter().rev() {
            self.replace_with(words);
        }
        self
    }

    pub(super) fn replace_with(&mut self, other: &Self) {
        if !other.name.is_empty() {
            self.name.clone_from(&other.name);
        }
        if !other.description.is_empty() {
            self.description.clone_from(&other.description);
        }
    }
}

/// The `translations` of a manifest.
pub fn read_manifest_translations(manifest: &Manifest) -> Result<ManifestTranslations, Problem> {
    let Some(section) = manifest.sections.get("translations") else { return Ok(BTreeMap::new()) };
    section.value().entries()?.into_iter().map(read_entry).collect()
}

fn read_entry(entry: ManifestValue) -> Result<(Language, ManifestWords), Problem> {
    let language = entry.key().parse::<Language>().map_err(|error| entry.error(error.to_string()))?;
    entry.check_keys(&["name", "description"])?;
    let text = |key| match entry.get(key) {
        Some(value) => value.text().map(|text| text.trim_end().to_owned()),
        None => Ok(String::new()),
    };
    Ok((language, ManifestWords { name: text("name")?, description: text("description")? }))
}
