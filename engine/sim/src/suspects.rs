//! Finds the mods whose data may lie behind a fault of the game: those that changed the definitions it was using.

use std::collections::{BTreeMap, BTreeSet};

use mlua::Value;

use crate::{
    Fault, Suspect,
    game::Game,
    lua::raw::{InHand, STEP},
};

const MAX_NAMED_DEFINITIONS: usize = 3;

/// A definition's kind and id, both in full.
type Name = (String, String);

impl Game {
    pub(crate) fn find_suspects(&self, fault: &mut Fault, in_hand: &InHand) {
        let held = self.definitions_in(in_hand);
        let clues = self.words_of(fault);
        let mut likely: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        let mut possible = likely.clone();
        let mut note = |pack: &str, (kind, id): &Name, is_likely: bool| {
            let is_cosmetic = self.program.content().is_cosmetic(pack);
            if is_likely || !is_cosmetic {
                let suspects = if is_likely { &mut likely } else { &mut possible };
                suspects.entry(pack.to_owned()).or_default().insert(format!("`{}/{id}`", bare(kind)));
            }
        };
        for name @ (kind, id) in self.definitions_read().union(&held) {
            let is_named = held.contains(name) || in_hand.texts.contains(id) || clues.contains(bare(id));
            for (pack, field) in self.changes_by_mods(kind, id) {
                note(&pack, name, is_named || field.split('.').any(|step| clues.contains(step)));
            }
        }
        for (kind, id, pack) in self.program.content().deletions() {
            if self.is_mod(pack) {
                let is_named =
                    in_hand.texts.iter().any(|text| bare(text) == bare(id)) || clues.contains(bare(id));
                note(pack, &(kind.to_owned(), id.to_owned()), is_named);
            }
        }
        for (pack, definitions) in if likely.is_empty() { possible } else { likely } {
            let named: Vec<&str> =
                definitions.iter().take(MAX_NAMED_DEFINITIONS).map(String::as_str).collect();
            let more = if definitions.len() > named.len() { " and more" } else { "" };
            fault.suspects.push(Suspect { pack, changed: named.join(", ") + more });
        }
    }

    /// The definitions among some locals, and those of the entities among them.
    fn definitions_in(&self, in_hand: &InHand) -> BTreeSet<Name> {
        let landmarks = self.landmarks.borrow();
        let name = |address: &usize| match landmarks.entity_types.get(address) {
            Some((key, _)) => self.entity_definition(key),
            None => split(landmarks.definitions.get(address)?),
        };
        in_hand.addresses.iter().filter_map(name).collect()
    }

    /// Every definition that a script has read, itself or through an entity.
    fn definitions_read(&self) -> BTreeSet<Name> {
        self.definitions.pairs::<String, Value>().flatten().filter_map(|(path, _)| split(&path)).collect()
    }

    fn entity_definition(&self, key: &str) -> Option<Name> {
        let (kind, id) = key.split_once('/')?;
        Some((self.program.entity_kind(kind, id)?.to_owned(), id.to_owned()))
    }

    /// Each mod that has written a field of a definition, and that field.
    fn changes_by_mods(&self, kind: &str, id: &str) -> Vec<(String, String)> {
        let mut changes = Vec::new();
        for field in self.program.content().explain(kind, id).unwrap_or_default() {
            let steps = field.steps.into_iter().filter(|step| self.is_mod(&step.pack));
            changes.extend(steps.map(|step| (step.pack, field.path.clone())));
        }
        changes
    }

    /// The words in the line that failed, and those that its message quotes.
    fn words_of(&self, fault: &Fault) -> BTreeSet<String> {
        let problem = &fault.problem;
        let source =
            self.program.content().pack(&problem.pack).and_then(|pack| pack.text(&problem.file)?.ok());
        let index = (problem.line as usize).checked_sub(1);
        let line = source.as_deref().zip(index).and_then(|(source, index)| source.lines().nth(index));
        let quoted = problem.message.split(['`', '\'']).skip(1).step_by(2);
        let words =
            quoted.chain(line).flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'));
        words.map(str::to_owned).collect()
    }

    fn is_mod(&self, id: &str) -> bool {
        self.program.content().mods().iter().any(|pack| pack.id() == id)
    }
}

fn split(path: &str) -> Option<Name> {
    let mut steps = path.split(STEP);
    Some((steps.next()?.to_owned(), steps.next()?.to_owned()))
}

fn bare(name: &str) -> &str {
    name.rsplit(':').next().unwrap_or(name)
}
