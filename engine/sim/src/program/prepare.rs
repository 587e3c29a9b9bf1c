//! Loads packs into a program, and leaves out the mods that have errors.

use std::sync::Arc;

use coinop_packs::{Content, Pack, Problem};

use super::Program;

pub struct Prepared {
    /// Nothing when `base` or the game has an error.
    pub program: Option<Arc<Program>>,
    pub problems: Vec<Problem>,
}

/// Loads packs and checks all that can be checked without running them. `check` adds the caller's own checks.
/// A mod with an error is left out, as are those that require it.
pub fn prepare(
    base: &Pack,
    game: &Pack,
    mods: &[Pack],
    check: &dyn Fn(&Content) -> Vec<Problem>,
) -> Prepared {
    prepare_again(base, game, mods, check, None)
}

/// The same, but quicker, as it shares with `earlier` the definitions that have not changed.
pub fn prepare_again(
    base: &Pack,
    game: &Pack,
    mods: &[Pack],
    check: &dyn Fn(&Content) -> Vec<Problem>,
    earlier: Option<&Program>,
) -> Prepared {
    let with = |mods: &[Pack]| prepare_without_faulty_mods(base, game, mods, check, earlier);
    let mut prepared = with(mods);
    if prepared.program.is_some() || mods.is_empty() || with(&[]).program.is_none() {
        return prepared;
    }
    // The game is sound by itself, so a mod's patch has left an error on one of the game's lines.
    let mut mods = mods.to_vec();
    let mut blamed = Vec::new();
    while prepared.program.is_none() && !mods.is_empty() {
        let counts: Vec<usize> = (1..mods.len()).collect();
        let culprit = mods.remove(counts.partition_point(|count| with(&mods[..*count]).program.is_some()));
        blamed.extend(first_error_as(&culprit, &prepared.problems, [base, game]));
        prepared = with(&mods);
    }
    blamed.append(&mut prepared.problems);
    Prepared { problems: blamed, ..prepared }
}

/// The first error in `base` or the game, as that of the mod which has caused it.
fn first_error_as(culprit: &Pack, problems: &[Problem], sound: [&Pack; 2]) -> Option<Problem> {
    let is_theirs =
        |problem: &&Problem| problem.is_error() && sound.iter().any(|pack| pack.id() == problem.pack);
    let Problem { pack, file, line, message, .. } = problems.iter().find(is_theirs)?;
    let message =
        format!("the game does not load with this mod's changes: {message} (in {pack}'s {file}:{line})");
    Some(Problem::error(culprit.id(), "", 0, message))
}

fn prepare_without_faulty_mods(
    base: &Pack,
    game: &Pack,
    mods: &[Pack],
    check: &dyn Fn(&Content) -> Vec<Problem>,
    earlier: Option<&Program>,
) -> Prepared {
    let mut mods = mods.to_vec();
    let mut problems = Vec::new();
    loop {
        let loaded = coinop_packs::load_again(base, game, &mods, earlier.map(Program::content));
        let mut found = loaded.problems;
        let built = loaded.content.map(|content| {
            let mut problems = check(&content);
            (Program::build(content, &mut problems), problems)
        });
        let (program, errors) = built.unzip();
        let errors = errors.unwrap_or_default();
        let is_faulty =
            |pack: &Pack| errors.iter().any(|problem| problem.is_error() && problem.pack == pack.id());
        let before = mods.len();
        mods.retain(|pack| !is_faulty(pack));
        let is_sound = !errors.iter().any(Problem::is_error);
        found.extend(errors);
        for problem in found {
            if !problems.contains(&problem) {
                problems.push(problem);
            }
        }
        if mods.len() == before {
            let program = if is_sound { program.map(Arc::new) } else { None };
            return Prepared { program, problems };
        }
    }
}
