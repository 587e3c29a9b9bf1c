//! Makes samples from recipes on a background thread, and keeps the most recently used within a budget.

use std::collections::{HashMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use kira::sound::static_sound::StaticSoundData;

use crate::bank::{Recipe, Recipes, samples};

/// Samples kept by one studio. The most recently used are kept even if they alone exceed it.
const BUDGET_BYTES: usize = 64 << 20;

#[derive(Clone)]
pub(super) struct Take {
    pub(super) recipe: Arc<Recipe>,
    pub(super) samples: StaticSoundData,
}

#[derive(Default)]
struct Shelf {
    recipes: Recipes,
    /// Each with the time of its last use on `clock`.
    takes: HashMap<String, (Take, u64)>,
    clock: u64,
    /// Ids that someone waits for, most urgent first.
    wanted: VecDeque<String>,
    /// Ids to make ahead of need, while there is room.
    ahead: Vec<String>,
    working: bool,
}

impl Shelf {
    fn bytes(&self) -> usize {
        self.takes.values().map(|(take, _)| size_of_val(&*take.samples.frames)).sum()
    }

    fn next_job(&mut self) -> Option<(String, Arc<Recipe>)> {
        if self.bytes() > BUDGET_BYTES / 2 {
            self.ahead.clear();
        }
        while let Some(id) = self.wanted.pop_front().or_else(|| self.ahead.pop()) {
            if let Some(recipe) = self.recipes.get(&id).filter(|_| !self.takes.contains_key(&id)) {
                return Some((id, recipe.clone()));
            }
        }
        self.working = false;
        None
    }

    fn store(&mut self, id: String, take: Take) {
        if !self.recipes.get(&id).is_some_and(|recipe| Arc::ptr_eq(recipe, &take.recipe)) {
            return;
        }
        self.clock += 1;
        self.takes.insert(id, (take, self.clock));
        while self.takes.len() > 1 && self.bytes() > BUDGET_BYTES {
            let oldest = self.takes.values().map(|(_, used)| *used).min();
            self.takes.retain(|_, (_, used)| Some(*used) != oldest);
        }
    }
}

pub(super) struct Studio {
    shelf: Arc<Mutex<Shelf>>,
    /// Runs only while there is work.
    worker: Option<JoinHandle<()>>,
    /// Whether `get` waits for samples that are not made yet.
    patient: bool,
}

impl Studio {
    pub(super) fn new(patient: bool) -> Self {
        Self { shelf: Arc::default(), worker: None, patient }
    }

    /// Replaces the recipes, keeping the samples of those that are the same as before.
    pub(super) fn set_recipes(&mut self, mut recipes: Recipes) {
        let mut shelf = lock(&self.shelf);
        for (id, recipe) in &mut recipes {
            match shelf.recipes.get(id) {
                Some(old) if old == recipe => *recipe = old.clone(),
                _ => drop(shelf.takes.remove(id)),
            }
        }
        shelf.takes.retain(|id, _| recipes.contains_key(id));
        shelf.recipes = recipes;
    }

    /// Makes everything ahead of need, so that it starts on time when first played.
    pub(super) fn prepare(&mut self) {
        if !self.patient {
            let mut shelf = lock(&self.shelf);
            shelf.ahead = shelf.recipes.keys().cloned().collect();
            drop(shelf);
            self.work();
        }
    }

    pub(super) fn knows(&self, id: &str) -> bool {
        lock(&self.shelf).recipes.contains_key(id)
    }

    /// The samples, if they are made. If not, they are made next.
    pub(super) fn get(&mut self, id: &str) -> Option<Take> {
        self.take_or_order(id).or_else(|| {
            self.work();
            self.worker.take_if(|_| self.patient)?.join().ok()?;
            self.take_or_order(id)
        })
    }

    fn take_or_order(&self, id: &str) -> Option<Take> {
        let shelf = &mut *lock(&self.shelf);
        if let Some((take, used)) = shelf.takes.get_mut(id) {
            shelf.clock += 1;
            *used = shelf.clock;
            return Some(take.clone());
        }
        if shelf.recipes.contains_key(id) && !shelf.wanted.iter().any(|wanted| wanted == id) {
            shelf.wanted.push_front(id.to_owned());
        }
        None
    }

    fn work(&mut self) {
        let mut shelf = lock(&self.shelf);
        if !shelf.working && shelf.wanted.len() + shelf.ahead.len() > 0 {
            let shared = self.shelf.clone();
            self.worker =
                std::thread::Builder::new().name("synthesiser".into()).spawn(move || run(&shared)).ok();
            shelf.working = self.worker.is_some();
        }
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        self.set_recipes(Recipes::new());
    }
}

fn run(shelf: &Mutex<Shelf>) {
    loop {
        let Some((id, recipe)) = lock(shelf).next_job() else { return };
        // A file that breaks its decoder is silent, and must not take the other sounds with it.
        let made = catch_unwind(AssertUnwindSafe(|| recipe.make()));
        let samples = made.unwrap_or_else(|_| samples(crate::synth::RATE as u32, Vec::new()));
        lock(shelf).store(id, Take { recipe, samples });
    }
}

fn lock(shelf: &Mutex<Shelf>) -> MutexGuard<'_, Shelf> {
    shelf.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use kira::Frame;
    use serde_json::json;

    use super::*;
    use crate::Bank;

    fn recipes(notes: &[(&str, &str)]) -> Recipes {
        let mut bank = Bank::default();
        for (id, note) in notes {
            bank.add_sound(id, &json!({"layers": [{"note": note}]}), None).unwrap();
        }
        bank.sounds
    }

    #[test]
    fn a_reload_makes_only_what_changed() {
        let mut studio = Studio::new(true);
        studio.set_recipes(recipes(&[("same", "C4"), ("changed", "C4"), ("gone", "C4")]));
        let [same, changed, _] = ["same", "changed", "gone"].map(|id| studio.get(id).unwrap().samples.frames);
        studio.set_recipes(recipes(&[("same", "C4"), ("changed", "D4")]));
        assert!(Arc::ptr_eq(&same, &studio.get("same").unwrap().samples.frames));
        assert!(changed != studio.get("changed").unwrap().samples.frames);
        assert!(studio.get("gone").is_none());
    }

    #[test]
    fn an_impatient_caller_gets_the_samples_later() {
        let mut studio = Studio::new(false);
        studio.set_recipes(recipes(&[("beep", "C4")]));
        assert!(studio.get("beep").is_none());
        studio.worker.take().unwrap().join().unwrap();
        assert!(studio.get("beep").is_some());
    }

    #[test]
    fn the_oldest_samples_go_when_the_budget_is_spent() {
        let mut shelf =
            Shelf { recipes: recipes(&[("a", "C4"), ("b", "C4"), ("c", "C4")]), ..Shelf::default() };
        let half = samples(48_000, vec![Frame::ZERO; BUDGET_BYTES / 2 / size_of::<Frame>()]);
        for (id, recipe) in shelf.recipes.clone() {
            shelf.store(id, Take { recipe, samples: half.clone() });
        }
        assert_eq!(["a", "b", "c"].map(|id| shelf.takes.contains_key(id)), [false, true, true]);
    }
}
