//! Warnings about characters that no font can draw.

use coinop_draw::{BatchContent, DrawList, Fonts};
use coinop_packs::{Pack, Problem};
use serde_json::Value;

use super::Program;
use crate::language::{entries_of, read_manifest_translations};

/// A language that lacks its font would otherwise be reported line by line.
const MAX_CHECKED: usize = 20;
const MAX_IN_PLAY: usize = 3;

/// What has been drawn as boxes so far.
#[derive(Default)]
pub(crate) struct MissingGlyphs {
    characters: Vec<char>,
    problems: Vec<Problem>,
}

impl MissingGlyphs {
    pub(crate) fn look_at(&mut self, list: &DrawList, program: &Program, fonts: &mut Fonts) {
        for (_, batch) in list.every_batch() {
            if let BatchContent::Text(text) = &batch.content
                && self.characters.len() < MAX_IN_PLAY
                && let Some(character) = fonts.missing_character(&text.text, text.style.fonts())
                && !self.characters.contains(&character)
            {
                self.characters.push(character);
                self.problems.push(warning(program, character));
            }
        }
    }

    pub(crate) fn problems(&self) -> &[Problem] {
        &self.problems
    }
}

/// A warning for the packs' words, in any language, that would be drawn as boxes.
pub fn undrawable_words(program: &Program) -> Vec<Problem> {
    let content = program.content();
    let mut texts: Vec<String> = Vec::new();
    for pack in content.packs() {
        let manifest = pack.manifest();
        texts.extend([manifest.name.clone(), manifest.description.clone()]);
        let translations = read_manifest_translations(manifest).unwrap_or_default();
        texts.extend(translations.into_values().flat_map(|words| [words.name, words.description]));
        let entries = entries_of(content, pack.id());
        texts.extend(entries.iter().flat_map(|entry| &entry.fields).map(|(_, text)| (*text).to_owned()));
    }
    for (_, def) in content.engine_defs("base:translations") {
        add_texts(def, &mut texts);
    }
    let mut fonts = program.new_fonts();
    let mut characters = Vec::new();
    for character in
        texts.iter().filter_map(|text| fonts.missing_character(text, program.fonts.bitmap_names()))
    {
        if characters.len() < MAX_CHECKED && !characters.contains(&character) {
            characters.push(character);
        }
    }
    characters.into_iter().map(|character| warning(program, character)).collect()
}

fn add_texts(value: &Value, texts: &mut Vec<String>) {
    texts.extend(value.as_str().map(str::to_owned));
    for inner in value.as_object().into_iter().flat_map(|fields| fields.values()) {
        add_texts(inner, texts);
    }
}

/// At the first line that has the character. Text that a script has built, or a player has typed, has none.
fn warning(program: &Program, character: char) -> Problem {
    let message = format!(
        "no font can draw `{character}` (U+{:04X}), so it shows as a box; add a font that has it under `fonts`",
        u32::from(character)
    );
    let content = program.content();
    let mut packs = content.packs().iter();
    match packs.find_map(|pack| Some((pack, first_line_with(pack, character)?))) {
        Some((pack, (file, line))) => Problem::warning(pack.id(), file, line, message),
        None => Problem::warning(content.game().id(), "", 0, message),
    }
}

fn first_line_with(pack: &Pack, character: char) -> Option<(&str, u32)> {
    let is_source = |path: &&str| [".yaml", ".yml", ".lua"].iter().any(|end| path.ends_with(end));
    pack.paths().filter(is_source).filter(|path| !path.starts_with("tests/")).find_map(|path| {
        let index = pack.text(path)?.ok()?.lines().position(|line| line.contains(character))?;
        Some((path, index as u32 + 1))
    })
}
