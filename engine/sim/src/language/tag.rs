//! A language, and what CLDR says of it: its plurals, its direction, and the languages that it falls back on.

use std::{fmt, str::FromStr};

use fixed_decimal::Decimal;
use icu_locale::{LanguageIdentifier, Locale, LocaleDirectionality, LocaleFallbacker};
use icu_plurals::{PluralCategory, PluralRules};
use serde::{Deserialize, Serialize};

/// The whole numbers up to this one show every form that a count of things takes in any language.
const MAX_SAMPLE_COUNT: u32 = 200;

/// A tag such as `fr`, `pt-BR` or `zh-Hant`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language(String);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("`{0}` is not a language's code; write one such as `fr`, `pt-BR` or `zh-Hant`")]
pub struct BadLanguage(String);

impl Language {
    /// That of the words of `base` and of the shipped games.
    pub fn english() -> Self {
        Self("en".into())
    }

    pub fn tag(&self) -> &str {
        &self.0
    }

    pub fn is_right_to_left(&self) -> bool {
        LocaleDirectionality::new_common().is_right_to_left(&self.identifier())
    }

    /// The languages whose words suit it, the best first: `pt-BR`, then `pt`. The first is itself as CLDR spells it,
    /// which for `zh-TW` is `zh-Hant-TW`.
    pub fn fallbacks(&self) -> Vec<Self> {
        let fallbacker = LocaleFallbacker::new().for_config(Default::default());
        let mut steps = fallbacker.fallback_for((&self.identifier()).into());
        let mut languages = Vec::new();
        while !steps.get().is_unknown() {
            languages.push(Self(steps.get().to_string()));
            steps.step();
        }
        languages
    }

    /// How many steps of falling back lead to `other`. None if its words do not suit this language.
    pub fn distance_to(&self, other: &Self) -> Option<usize> {
        let other = other.fallbacks().into_iter().next()?;
        self.fallbacks().iter().position(|language| *language == other)
    }

    /// The field of a string that suits this count.
    pub fn plural_form(&self, count: f64) -> &'static str {
        let number = Decimal::try_from_str(&count.abs().to_string());
        match (self.plural_rules(), number) {
            (Some(rules), Ok(number)) => form_of(rules.category_for(&number)),
            _ => "text",
        }
    }

    /// Every form that it has, in CLDR's order. `text` is the last.
    pub fn plural_forms(&self) -> Vec<&'static str> {
        match self.plural_rules() {
            Some(rules) => rules.categories().map(form_of).collect(),
            None => vec!["text"],
        }
    }

    /// The small whole numbers that take a form. Some forms are only for fractions, or for millions.
    pub fn counts_of(&self, form: &str) -> Vec<u32> {
        let Some(rules) = self.plural_rules() else { return Vec::new() };
        (0..=MAX_SAMPLE_COUNT).filter(|count| form_of(rules.category_for(*count)) == form).collect()
    }

    fn plural_rules(&self) -> Option<PluralRules> {
        PluralRules::try_new_cardinal((&self.identifier()).into()).ok()
    }

    fn identifier(&self) -> LanguageIdentifier {
        LanguageIdentifier::try_from_str(&self.0).unwrap_or(LanguageIdentifier::UNKNOWN)
    }
}

fn form_of(category: PluralCategory) -> &'static str {
    match category {
        PluralCategory::Zero => "zero",
        PluralCategory::One => "one",
        PluralCategory::Two => "two",
        PluralCategory::Few => "few",
        PluralCategory::Many => "many",
        PluralCategory::Other => "text",
    }
}

/// It also takes a language as systems write it, such as `pt_BR.UTF-8`.
impl FromStr for Language {
    type Err = BadLanguage;

    fn from_str(written: &str) -> Result<Self, BadLanguage> {
        let tag = written.split(['.', '@']).next().unwrap_or_default().replace('_', "-");
        match Locale::try_from_str(&tag) {
            Ok(Locale { id: mut identifier, .. }) if !identifier.language.is_unknown() => {
                identifier.variants.clear();
                Ok(Self(identifier.to_string()))
            }
            _ => Err(BadLanguage(coinop_packs::excerpt(written))),
        }
    }
}

impl TryFrom<String> for Language {
    type Error = BadLanguage;

    fn try_from(written: String) -> Result<Self, BadLanguage> {
        written.parse()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.0
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn language(tag: &str) -> Language {
        tag.parse().unwrap()
    }

    #[test]
    fn a_tag_is_read_as_people_and_systems_write_it() {
        for written in ["pt-BR", "pt_br", "pt_BR.UTF-8", "PT-br@euro", "pt-BR-u-ca-gregory"] {
            assert_eq!(language(written).tag(), "pt-BR");
        }
        for written in ["", "C", "POSIX", "russian", "und", "../fr", "fr fr"] {
            assert!(written.parse::<Language>().is_err(), "{written}");
        }
    }

    #[test]
    fn a_region_falls_back_on_its_language_but_not_on_another_script() {
        let distance = |from: &str, to: &str| language(from).distance_to(&language(to));
        assert_eq!(distance("pt-BR", "pt-BR"), Some(0));
        assert_eq!(distance("pt-BR", "pt"), Some(1));
        assert_eq!(distance("pt", "pt-BR"), None);
        assert_eq!(distance("es-MX", "es-419"), Some(1));
        assert!(distance("zh-CN", "zh-Hans").is_some());
        assert!(distance("zh-TW", "zh-Hant").is_some());
        assert_eq!(distance("zh-TW", "zh"), None);
    }

    #[test]
    fn plurals_and_directions_are_those_of_cldr() {
        let forms = |tag: &str, counts: &[f64]| -> Vec<_> {
            counts.iter().map(|count| language(tag).plural_form(*count)).collect()
        };
        assert_eq!(
            forms("ru", &[1.0, 2.0, 5.0, 11.0, -21.0, 1.5]),
            ["one", "few", "many", "many", "one", "text"]
        );
        assert_eq!(
            forms("fr", &[0.0, 1.5, 2.0, f64::NAN, f64::INFINITY]),
            ["one", "one", "text", "text", "text"]
        );
        assert_eq!(language("ar").plural_forms(), ["zero", "one", "two", "few", "many", "text"]);
        assert_eq!(language("qq").plural_forms(), ["text"]);
        let directions = ["ar-EG", "he", "fa", "fr", "qq"].map(|tag| language(tag).is_right_to_left());
        assert_eq!(directions, [true, true, true, false, false]);
    }
}
