//! The player's language, and the packs' words in it. Only what is cosmetic is translated, so no result depends on it.

mod entries;
mod lints;
mod manifests;
pub(crate) mod markup;
mod names;
pub(crate) mod placeholders;
mod reasons;
mod tag;
mod words;

pub use entries::{Entry, entries_of};
pub use lints::{missing_translations, translated_packs, translation_mistakes};
pub use manifests::{ManifestTranslations, ManifestWords, read_manifest_translations};
pub(crate) use markup::markup_mistakes;
pub use placeholders::fill_in;
pub use tag::{BadLanguage, Language};
pub use words::Words;
pub(crate) use words::unreadable_languages;

const STRINGS: &str = "base:strings";
const TRANSLATIONS: &str = "base:translations";
/// The fields of a string that hold words: CLDR's plural forms, with `text` for "other".
const FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "text"];

/// The pack of a full id.
fn owner(id: &str) -> &str {
    id.split_once(':').map_or(id, |(pack, _)| pack)
}
