//! Mods that the game goes on without, because their definitions stop it. Switching a mod off stops only its code.

use coinop_packs::{Content, Pack, Problem};
use coinop_sim::{Fault, Prepared};

use crate::Loaded;

/// Each stays out until its files change.
#[derive(Default)]
pub(super) struct LeftOut(Vec<Entry>);

struct Entry {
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
        for pack in packs.iter().filter(|pack| is_named(pack.id())) {
            let id = pack.id();
            let notice = if fault.is_mod {
                let message = format!("{} (the mod `{id}` is switched off)", fault.problem.message);
                Problem { message, ..fault.problem.clone() }
            } else {
                Problem::warning(
                    id,
                    "",
                    0,
                    format!(
                        "the game goes on without the mod `{id}`; to keep it out, switch it off under Mods (F6)"
                    ),
                )
            };
            if !self.holds(pack) {
                self.0.push(Entry { id: id.to_owned(), digest: pack.digest(), notice });
            }
        }
        self.0.len() > before
    }

    /// The same packs, loaded without those mods and any that require them.
    pub(super) fn apply(&mut self, loaded: Loaded, check: fn(&Content) -> Vec<Problem>) -> Loaded {
        let Some(program) = &loaded.program else { return loaded };
        self.0.retain(|entry| loaded.packs.iter().any(|pack| entry.is(pack)));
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
        Loaded { program: rest, problems, packs: loaded.packs.clone() }
    }

    pub(super) fn notices(&self) -> impl Iterator<Item = Problem> {
        self.0.iter().map(|entry| entry.notice.clone())
    }

    fn holds(&self, pack: &Pack) -> bool {
        self.0.iter().any(|entry| entry.is(pack))
    }
}

impl Entry {
    fn is(&self, pack: &Pack) -> bool {
        self.id == pack.id() && self.digest == pack.digest()
    }
}
