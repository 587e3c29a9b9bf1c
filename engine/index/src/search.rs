//! Finds packs by words. The index's web page ranks its results in the same way.

use std::cmp::Reverse;

use crate::pack::IndexedPack;

/// Where a word was found. A pack's score is the sum of each word's best.
#[derive(Clone, Copy)]
enum Match {
    Description = 1,
    Author = 2,
    InsideTag = 3,
    InsideTitle = 4,
    WholeTag = 6,
    StartOfTitleWord = 8,
}

/// The packs whose newest version has every one of the words, best first. With no words it is all of them, by name.
pub fn search<'a>(packs: impl IntoIterator<Item = &'a IndexedPack>, words: &str) -> Vec<&'a IndexedPack> {
    let lowered = words.to_lowercase();
    let words: Vec<&str> = lowered.split_whitespace().collect();
    let phrase = words.join(" ");
    let mut found = Vec::new();
    for pack in packs {
        let text = SearchedText::of(pack);
        let Some(score) = words.iter().map(|word| Some(text.find(word)? as u32)).sum::<Option<u32>>() else {
            continue;
        };
        let is_exact = text.id == phrase || text.name == phrase;
        found.push(((Reverse(is_exact), Reverse(score), text.name, &pack.id), pack));
    }
    found.sort_by(|(a, _), (b, _)| a.cmp(b));
    found.into_iter().map(|(_, pack)| pack).collect()
}

/// A pack's words in lower case.
struct SearchedText {
    id: String,
    name: String,
    tags: Vec<String>,
    authors: String,
    /// With every translation.
    description: String,
}

impl SearchedText {
    fn of(pack: &IndexedPack) -> Self {
        let newest = pack.newest();
        let mut description = newest.description.clone();
        for translation in newest.translations.values() {
            description.extend([" ", &translation.name, " ", &translation.description]);
        }
        Self {
            id: pack.id.to_lowercase(),
            name: newest.name.to_lowercase(),
            tags: newest.tags.iter().map(|tag| tag.to_lowercase()).collect(),
            authors: newest.authors.join(" ").to_lowercase(),
            description: description.to_lowercase(),
        }
    }

    fn find(&self, word: &str) -> Option<Match> {
        if starts_a_word(&self.name, word) || starts_a_word(&self.id, word) {
            Some(Match::StartOfTitleWord)
        } else if self.tags.iter().any(|tag| tag == word) {
            Some(Match::WholeTag)
        } else if self.name.contains(word) || self.id.contains(word) {
            Some(Match::InsideTitle)
        } else if self.tags.iter().any(|tag| tag.contains(word)) {
            Some(Match::InsideTag)
        } else if self.authors.contains(word) {
            Some(Match::Author)
        } else if self.description.contains(word) {
            Some(Match::Description)
        } else {
            None
        }
    }
}

fn starts_a_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(start, _)| !text[..start].ends_with(char::is_alphanumeric))
}
