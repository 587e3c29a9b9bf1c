//! Finds the mods whose data may lie behind a fault of the game: those that changed the definitions it was using.

use std::collections::{BTreeMap, BTreeSet};

use coinop_packs::Problem;

use crate::{
    Program, Suspect,
    data::KnownTables,
    lua::raw::{STEP, StackValues},
    sandbox::Sandbox,
};

const MAX_NAMED_DEFINITIONS: usize = 3;

/// A definition's kind and id, both in full.
type Name = (String, String);

pub(crate) fn find_suspects(
    program: &Program,
    sandbox: &Sandbox,
    problem: &Problem,
    stack_values: &StackValues,
) -> Vec<Suspect> {
    let held = definitions_in(program, &sandbox.vm.known_tables(), stack_values);
    let clues = words_of(program, problem);
    let mut likely: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let mut possible = likely.clone();
    let mut note = |pack: &str, (kind, id): &Name, is_likely: bool| {
        let is_cosmetic = program.content().is_cosmetic(pack);
        if is_likely || !is_cosmetic {
            let suspects = if is_likely { &mut likely } else { &mut possible };
            suspects.entry(pack.to_owned()).or_default().insert(format!("`{}/{id}`", bare(kind)));
        }
    };
    let read: BTreeSet<Name> =
        sandbox.definitions.paths_read().iter().filter_map(|path| split(path)).collect();
    for name @ (kind, id) in read.union(&held) {
        let is_named = held.contains(name) || stack_values.texts.contains(id) || clues.contains(bare(id));
        for (pack, field) in changes_by_mods(program, kind, id) {
            note(&pack, name, is_named || field.split('.').any(|step| clues.contains(step)));
        }
    }
    for (kind, id, pack) in program.content().deletions() {
        if is_mod(program, pack) {
            let is_named =
                stack_values.texts.iter().any(|text| bare(text) == bare(id)) || clues.contains(bare(id));
            note(pack, &(kind.to_owned(), id.to_owned()), is_named);
        }
    }
    let mut suspects = Vec::new();
    for (pack, definitions) in if likely.is_empty() { possible } else { likely } {
        let named: Vec<&str> = definitions.iter().take(MAX_NAMED_DEFINITIONS).map(String::as_str).collect();
        let more = if definitions.len() > named.len() { " and more" } else { "" };
        suspects.push(Suspect { pack, changed: named.join(", ") + more });
    }
    suspects
}

/// The definitions among some locals, and those of the entities among them.
fn definitions_in(
    program: &Program,
    known_tables: &KnownTables,
    stack_values: &StackValues,
) -> BTreeSet<Name> {
    let name = |&address: &usize| match known_tables.entity_type(address) {
        Some((key, _)) => entity_definition(program, key),
        None => split(known_tables.definition(address)?),
    };
    stack_values.addresses.iter().filter_map(name).collect()
}

fn entity_definition(program: &Program, key: &str) -> Option<Name> {
    let (kind, id) = key.split_once('/')?;
    Some((program.entity_kind(kind, id)?.to_owned(), id.to_owned()))
}

/// Each mod that has written a field of a definition, and that field.
fn changes_by_mods(program: &Program, kind: &str, id: &str) -> Vec<(String, String)> {
    let mut changes = Vec::new();
    for field in program.content().explain(kind, id).unwrap_or_default() {
        let steps = field.steps.into_iter().filter(|step| is_mod(program, &step.pack));
        changes.extend(steps.map(|step| (step.pack, field.path.clone())));
    }
    changes
}

/// The words in the line that failed, and those that its message quotes.
fn words_of(program: &Program, problem: &Problem) -> BTreeSet<String> {
    let source = program.content().pack(&problem.pack).and_then(|pack| pack.text(&problem.file)?.ok());
    let index = (problem.line as usize).checked_sub(1);
    let line = source.as_deref().zip(index).and_then(|(source, index)| source.lines().nth(index));
    let quoted = problem.message.split(['`', '\'']).skip(1).step_by(2);
    let words = quoted.chain(line).flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.map(str::to_owned).collect()
}

fn is_mod(program: &Program, id: &str) -> bool {
    program.content().mods().iter().any(|pack| pack.id() == id)
}

fn split(path: &str) -> Option<Name> {
    let mut steps = path.split(STEP);
    Some((steps.next()?.to_owned(), steps.next()?.to_owned()))
}

fn bare(name: &str) -> &str {
    name.rsplit(':').next().unwrap_or(name)
}
