//! A search by halves for the fewest mods with which a problem still shows.

use std::collections::{BTreeMap, BTreeSet};

use coinop_packs::Manifest;

/// It takes for granted that the problem shows with all the mods, and never tries one without those that it requires.
#[derive(Clone, Debug)]
pub struct CulpritSearch {
    /// By id: the others here that each mod requires.
    requirements: BTreeMap<String, Vec<String>>,
    /// The mods that are on in every trial.
    kept: BTreeSet<String>,
    /// The other mods, each after those that it requires. So the first few are always fit to try.
    suspects: Vec<String>,
    /// Each set of mods that has been tried, and whether the problem showed.
    answers: Vec<(BTreeSet<String>, bool)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SearchStep {
    /// Try just these mods, and [answer](CulpritSearch::answer).
    Try(BTreeSet<String>),
    /// The problem takes all the `culprits` together, and is gone without any one of them. There are none if it shows
    /// without any suspect. They were tried with the mods that they require.
    Found { culprits: Vec<String>, required: Vec<String> },
}

impl CulpritSearch {
    /// The mods with the `kept` ids are no suspects, and nor are those that they require.
    pub fn new<'a>(mods: impl IntoIterator<Item = &'a Manifest>, kept: &[String]) -> Self {
        let mods: BTreeMap<&String, &Manifest> = mods.into_iter().map(|it| (&it.id, it)).collect();
        let required =
            |it: &Manifest| it.requires.keys().filter(|id| mods.contains_key(id)).cloned().collect();
        let requirements = mods.values().map(|it| (it.id.clone(), required(it))).collect();
        let mut search =
            Self { requirements, kept: BTreeSet::new(), suspects: Vec::new(), answers: Vec::new() };
        search.kept = search.with_requirements(kept.iter().filter(|id| mods.contains_key(id)));
        search.suspects = mods.into_keys().filter(|id| !search.kept.contains(*id)).cloned().collect();
        // A mod needs more mods than any that it requires does.
        let mut suspects = search.suspects.clone();
        suspects.sort_by_cached_key(|id| search.with_requirements([id]).len());
        Self { suspects, ..search }
    }

    pub fn suspects(&self) -> &[String] {
        &self.suspects
    }

    /// How many trials have been answered.
    pub fn trials(&self) -> usize {
        self.answers.len()
    }

    pub fn step(&self) -> SearchStep {
        match self.culprits() {
            Err(untried) => SearchStep::Try(untried),
            Ok(mut culprits) => {
                culprits.sort();
                let needed = self.with_requirements(&culprits);
                let required = needed.into_iter().filter(|id| !culprits.contains(id)).collect();
                SearchStep::Found { culprits, required }
            }
        }
    }

    /// Says whether the problem showed in the trial that [`Self::step`] asks for.
    pub fn answer(&mut self, has_problem: bool) {
        if let SearchStep::Try(mods) = self.step() {
            self.answers.push((mods, has_problem));
        }
    }

    pub fn take_back_answer(&mut self) {
        self.answers.pop();
    }

    /// Finds the shortest run of suspects, from the first, that shows the problem. Its last mod is a culprit, which
    /// stays on while any others are sought among those before it. The error is a trial that has no answer yet.
    fn culprits(&self) -> Result<Vec<String>, BTreeSet<String>> {
        let mut culprits = Vec::new();
        let mut suspects = self.suspects.clone();
        while !suspects.is_empty() && !self.has_problem(&culprits, &[])? {
            let mut sound = 0;
            let mut faulty = suspects.len();
            while faulty - sound > 1 {
                let middle = sound.midpoint(faulty);
                if self.has_problem(&culprits, &suspects[..middle])? {
                    faulty = middle;
                } else {
                    sound = middle;
                }
            }
            suspects.truncate(faulty);
            culprits.extend(suspects.pop());
            let needed = self.with_requirements(&culprits);
            suspects.retain(|id| !needed.contains(id));
        }
        Ok(culprits)
    }

    fn has_problem(&self, culprits: &[String], suspects: &[String]) -> Result<bool, BTreeSet<String>> {
        let mods = self.with_requirements(self.kept.iter().chain(culprits).chain(suspects));
        match self.answers.iter().find(|(tried, _)| *tried == mods) {
            Some((_, has_problem)) => Ok(*has_problem),
            None => Err(mods),
        }
    }

    fn with_requirements<'a>(&'a self, ids: impl IntoIterator<Item = &'a String>) -> BTreeSet<String> {
        let mut all = BTreeSet::new();
        let mut pending = Vec::from_iter(ids);
        while let Some(id) = pending.pop() {
            if all.insert(id.clone()) {
                pending.extend(&self.requirements[id]);
            }
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use coinop_packs::Pack;

    use super::*;

    /// `m00` to `m15`, of which each of the first eight requires the one that is eight later.
    fn mods() -> Vec<Manifest> {
        let manifest = |number: usize| {
            let requires = if number < 8 { format!("m{:02}: '*'", number + 8) } else { String::new() };
            let text =
                format!("{{id: m{number:02}, kind: mod, version: 1, api: 1, requires: {{{requires}}}}}");
            Pack::from_files("mod", [("pack.yaml".into(), text.into())]).unwrap().manifest().clone()
        };
        (0..16).map(manifest).collect()
    }

    /// The culprits that are found for a problem which takes all of `cause`, and the number of trials.
    fn search(cause: &[&Manifest], kept: &[String]) -> (Vec<String>, usize) {
        let mods = mods();
        let mut search = CulpritSearch::new(&mods, kept);
        loop {
            match search.step() {
                SearchStep::Found { culprits, .. } => return (culprits, search.trials()),
                SearchStep::Try(on) => {
                    let mut required =
                        mods.iter().filter(|it| on.contains(&it.id)).flat_map(|it| it.requires.keys());
                    assert!(
                        required.all(|id| on.contains(id)) && kept.iter().all(|id| on.contains(id)),
                        "{on:?}"
                    );
                    search.answer(cause.iter().all(|it| on.contains(&it.id)));
                }
            }
        }
    }

    #[test]
    fn any_one_of_sixteen_mods_is_found_in_six_trials() {
        for culprit in &mods() {
            let (found, trials) = search(&[culprit], &[]);
            assert!(found == [culprit.id.clone()] && trials <= 6, "{found:?} in {trials}");
        }
    }

    #[test]
    fn any_two_mods_that_fail_together_are_found() {
        let mods = mods();
        for (index, first) in mods.iter().enumerate() {
            for second in &mods[index + 1..] {
                let mut wanted = vec![first.id.clone(), second.id.clone()];
                wanted.retain(|id| !first.requires.contains_key(id));
                let (found, trials) = search(&[first, second], &[]);
                assert!(found == wanted && trials <= 11, "{found:?}, not {wanted:?}, in {trials}");
            }
        }
    }

    #[test]
    fn a_problem_that_needs_no_suspect_takes_one_trial() {
        assert_eq!(search(&[], &[]), (vec![], 1));
        assert_eq!(search(&[&mods()[8]], &["m00".into()]), (vec![], 1));
    }
}
