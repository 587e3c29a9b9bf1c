//! Mods that the game goes on without, because their definitions stop it. Switching a mod off stops only its code.

use coinop_home::{ContentCheck, LoadedPacks};
use coinop_packs::{Pack, Problem};
use coinop_sim::{Fault, Prepared};

/// Each stays out until its files change.
#[derive(Default)]
pub(super) struct LeftOut(Vec<LeftOutMod>);

struct LeftOutMod {
    id: String,
    digest: u64,
    /// What the player is told.
    notice: Problem,
}

impl LeftOut {
    /// Leaves out the mod that a fault is blamed on, or else those that it suspects. Says whether there were any.
    pub(super) fn add(&mut self, fault: &Fault, packs: &[Pack]) -> bool {
        let is_named =
            |id: &str| fault.is_mod && fault.pack == id || fault.suspects.iter().any(|it| it.pack == id);
        let before = self.0.len();
        for pack in packs {
            if is_named(pack.id()) && !self.holds(pack) {
                let notice = if fault.is_mod { switched_off(fault) } else { left_out(pack.id()) };
                self.0.push(LeftOutMod { id: pack.id().to_owned(), digest: pack.digest(), notice });
            }
        }
        self.0.len() > before
    }

    /// The same packs, loaded without those mods and any that require them.
    pub(super) fn apply(&mut self, loaded: LoadedPacks, check: ContentCheck) -> LoadedPacks {
        let Some(program) = &loaded.program else { return loaded };
        self.0.retain(|left_out| loaded.packs.iter().any(|pack| left_out.is(pack)));
        if self.0.is_empty() {
            return loaded;
        }
        let content = program.content();
        let mut absent: Vec<&str> = Vec::new();
        let mut mods = Vec::new();
        for pack in content.mods() {
            if self.holds(pack) || absent.iter().any(|id| pack.manifest().requires.contains_key(*id)) {
                absent.push(pack.id());
            } else {
                mods.push(pack.clone());
            }
        }
        if absent.is_empty() {
            return loaded;
        }
        let Prepared { program: rest, mut problems } =
            coinop_sim::prepare_again(&content.packs()[0], content.game(), &mods, &check, Some(program));
        // Those of the mods that could not be loaded at all still hold.
        problems
            .extend(loaded.problems.iter().filter(|problem| content.pack(&problem.pack).is_none()).cloned());
        LoadedPacks { program: rest, problems, packs: loaded.packs.clone() }
    }

    pub(super) fn notices(&self) -> impl Iterator<Item = Problem> {
        self.0.iter().map(|left_out| left_out.notice.clone())
    }

    fn holds(&self, pack: &Pack) -> bool {
        self.0.iter().any(|left_out| left_out.is(pack))
    }
}

impl LeftOutMod {
    fn is(&self, pack: &Pack) -> bool {
        self.id == pack.id() && self.digest == pack.digest()
    }
}

/// What the player is told of a mod that has failed.
pub(super) fn switched_off(fault: &Fault) -> Problem {
    let message = format!("{} (the mod `{}` is switched off)", fault.problem.message, fault.pack);
    Problem { message, ..fault.problem.clone() }
}

fn left_out(id: &str) -> Problem {
    let message =
        format!("the game goes on without the mod `{id}`; to keep it out, switch it off under Mods (F6)");
    Problem::warning(id, "", 0, message)
}
