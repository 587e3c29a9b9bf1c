//! Replays a test's runs under other words and art, and names the rule that makes one go differently.

use std::{collections::HashMap, sync::Arc};

use coinop_packs::{Pack, Problem, Variation, VariationDirection};
use coinop_sim::{Program, RunLog, Sim, Watchdog, replay_run};
use coinop_timeline::check_run;

use super::failure::TestFailure;

#[derive(Default)]
pub(super) struct Cosmetics {
    /// By the digests of the packs. Most tests play the same ones.
    variants: HashMap<Vec<u64>, Vec<Variant>>,
}

/// Some packs, with a mod that changes all their words and art.
struct Variant {
    original: Arc<Program>,
    variation: Variation,
    program: Arc<Program>,
}

impl Cosmetics {
    /// Fails if a run depends on anything but its seed, its options and its input.
    pub(super) fn check(
        &mut self,
        program: &Arc<Program>,
        run: &RunLog,
        watchdog: &Watchdog,
    ) -> Result<(), TestFailure> {
        let digests: Vec<u64> = program.content().packs().iter().map(Pack::digest).collect();
        if !self.variants.contains_key(&digests) {
            let mut variants = Vec::new();
            // The measures of these fonts differ from each other's, and from those of the built-in one.
            let fonts = [dejavu::sans::bold(), dejavu::sans_mono::regular()];
            for (direction, font) in
                [VariationDirection::Larger, VariationDirection::Smaller].into_iter().zip(fonts)
            {
                variants.push(Variant::new(program, Variation::new(program.content(), direction, font))?);
            }
            self.variants.insert(digests.clone(), variants);
        }
        for variant in self.variants.get_mut(&digests).into_iter().flatten() {
            while !goes_as_logged(watchdog, &variant.program, run) {
                // Only now is a plain replay needed: one that goes the same under other art goes the same without.
                check_run(program.clone(), run, watchdog).map_err(|difference| {
                    TestFailure::new(format!(
                        "a run of `{}` goes differently when it is replayed: {difference}\n\
                         A run may depend only on its seed, its options and its input.",
                        run.scene
                    ))
                })?;
                variant.find_cause(watchdog, run)?;
            }
        }
        Ok(())
    }
}

impl Variant {
    fn new(original: &Arc<Program>, variation: Variation) -> Result<Self, TestFailure> {
        let mut variant = Self { original: original.clone(), variation, program: original.clone() };
        variant.load_valid()?;
        Ok(variant)
    }

    /// Loads the packs with the first `count` changes.
    fn load(&self, count: usize) -> Result<Arc<Program>, Vec<Problem>> {
        let content = self.original.content();
        let mut mods = content.mods().to_vec();
        mods.push(self.variation.pack(count)?);
        let prepared = coinop_sim::prepare(&content.packs()[0], content.game(), &mods, &|_| Vec::new());
        prepared
            .program
            .filter(|program| program.content().mods().len() == mods.len())
            .ok_or(prepared.problems)
    }

    /// Loads all the changes but those that the packs refuse, for reasons that no schema gives.
    fn load_valid(&mut self) -> Result<(), TestFailure> {
        loop {
            let problems = match self.load(self.variation.changes().len()) {
                Ok(program) => {
                    self.program = program;
                    return Ok(());
                }
                Err(problems) => problems,
            };
            if self.variation.leave_out_refused(&problems) {
                continue;
            }
            let count = self.fewest_changes(|count| self.load(count).is_err());
            let Some(index) = count.checked_sub(1) else {
                let error = problems.iter().find(|problem| problem.is_error()).map(Problem::to_string);
                return Err(TestFailure::new(format!(
                    "other words and art cannot be loaded: {}",
                    error.unwrap_or_default()
                )));
            };
            self.variation.leave_out_like(index);
        }
    }

    /// How many of the changes it takes for something to happen that does with all of them.
    fn fewest_changes(&self, happens: impl Fn(usize) -> bool) -> usize {
        let mut low = 0;
        let mut high = self.variation.changes().len();
        while low < high {
            let middle = low.midpoint(high);
            if happens(middle) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        high
    }

    /// Fails with the value that a run depends on. If a script only refuses that value, it is left out instead.
    fn find_cause(&mut self, watchdog: &Watchdog, run: &RunLog) -> Result<(), TestFailure> {
        let differs = |count| self.load(count).is_ok_and(|program| !goes_as_logged(watchdog, &program, run));
        let count = self.fewest_changes(differs);
        let after = self.load(count).unwrap_or_else(|_| self.program.clone());
        let index = count.checked_sub(1);
        let difference = match (replay_run(after.clone(), run, watchdog), index) {
            (Ok(replayed), _) => {
                run.check_outcome(&replayed).err().map(|it| it.to_string()).unwrap_or_default()
            }
            (Err(_), Some(index)) if !self.variation.changes()[index].is_checked => {
                self.variation.leave_out_like(index);
                return self.load_valid();
            }
            (Err(fault), _) => format!("its replay stopped with {fault}"),
        };

        let change = index.map(|index| &self.variation.changes()[index]);
        let value = change.map_or("which mods are loaded".into(), ToString::to_string);
        let before = index.and_then(|index| self.load(index).ok()).unwrap_or_else(|| self.original.clone());
        let mut lines = vec![format!("a run of `{}` depends on {value}", run.scene)];
        if let Some(read) = Sim::deciding_read(&before, &after, run, watchdog) {
            let message = format!("this rule gets it from {}", read.message);
            lines.push(Problem { message, ..read }.to_string());
        } else if let Some((kind, (id, field))) = change.and_then(|it| Some((&it.kind, it.target.as_ref()?)))
        {
            let message = "no script reads this by name, so a loop over its fields or the engine does";
            lines.push(self.original.content().locate(kind, id, field, message).to_string());
        }
        lines.push(format!("Under other words and art, {difference}"));
        lines.push(
            "A cosmetic mod leaves a run unmarked, so no result may depend on what it can change.".into(),
        );
        Err(TestFailure::new(lines.join("\n")))
    }
}

fn goes_as_logged(watchdog: &Watchdog, program: &Arc<Program>, run: &RunLog) -> bool {
    replay_run(program.clone(), run, watchdog).is_ok_and(|replayed| run.check_outcome(&replayed).is_ok())
}
