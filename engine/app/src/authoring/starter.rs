//! The game and the mod that a new author starts from, and the id that a folder's name gives them.

use coinop_packs::Manifest;

use super::{Files, Templates};
use crate::shipped::files_under;

/// Well short of the limit on an id, which leaves room for a prefix.
const MAX_ID_LETTERS: usize = 64;

/// A valid id that is like `folder`, and that is not taken. Saves are kept by id, so a shipped game's is taken.
pub(crate) fn id(folder: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let lower: String = folder.to_lowercase().chars().take(MAX_ID_LETTERS).collect();
    let words = lower.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let mut id = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    if id.is_empty() {
        id = "untitled".into();
    }
    while id == "base" || is_taken(&id) {
        id.insert_str(0, "my-");
    }
    id
}

/// A small game, or with `game` a mod of that one.
pub(crate) fn files(id: &str, game: Option<&Manifest>) -> Files {
    let mut files: Files = files_under::<Templates>(if game.is_some() { "mod/" } else { "game/" }).collect();
    let manifest = files.entry("pack.yaml".into()).or_default();
    let mut text = String::from_utf8_lossy(manifest).replace("$id", id).replace("$name", &name(id));
    if let Some(game) = game {
        text = text.replace("$game", &game.id).replace("$version", &game.version.to_string());
    }
    *manifest = text.into();
    files
}

fn name(id: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect::<String>())
    };
    id.split(['-', '_']).filter_map(capitalised).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use coinop_packs::Pack;

    use super::*;

    #[test]
    fn any_folder_name_gives_a_valid_id() {
        let long = "İ".repeat(255);
        for (folder, wanted, title) in [
            ("Space Rocks (copy 2)", Some("space-rocks-copy-2"), Some("Space Rocks Copy 2")),
            (".hidden", Some("hidden"), Some("Hidden")),
            ("Влад 日本", Some("влад-日本"), Some("Влад 日本")),
            ("null", Some("null"), Some("Null")),
            ("007", Some("007"), Some("007")),
            ("\"$name\": #", Some("name"), Some("Name")),
            ("?!", Some("untitled"), Some("Untitled")),
            ("Base", Some("my-base"), Some("My Base")),
            ("taken", Some("my-taken"), Some("My Taken")),
            (&long, None, None),
        ] {
            let pack = Pack::from_files(folder, files(&id(folder, |id| id == "taken"), None)).unwrap();
            assert!(wanted.is_none_or(|id| id == pack.id()), "{folder}: {}", pack.id());
            assert!(title.is_none_or(|name| name == pack.manifest().name), "{folder}");
        }
    }
}
