//! Makes samples from recipes on a background thread, and keeps the most recently used within a budget.

use std::collections::{HashMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use kira::sound::static_sound::StaticSoundData;

use crate::bank::{SoundRecipe, SoundRecipes, samples};

/// Samples kept by one cache. The most recently used are kept even if they alone exceed it.
const MAX_CACHE_BYTES: usize = 64 << 20;

/// A form in which a cache keeps samples. A clone shares them.
pub(super) trait Samples: From<StaticSoundData> + Clone + Send + 'static {
    fn bytes(&self) -> usize;
}

impl Samples for StaticSoundData {
    fn bytes(&self) -> usize {
        size_of_val(&*self.frames)
    }
}

#[derive(Clone)]
pub(super) struct MadeSound<S = StaticSoundData> {
    pub(super) recipe: Arc<SoundRecipe>,
    pub(super) samples: S,
}

type Make = fn(&SoundRecipe) -> StaticSoundData;

struct CacheState<S> {
    recipes: SoundRecipes,
    /// Each with the time of its last use on `clock`.
    sounds: HashMap<String, (MadeSound<S>, u64)>,
    clock: u64,
    /// Ids that someone waits for, most urgent first.
    wanted: VecDeque<String>,
    /// Ids to make ahead of need, while there is room.
    ahead: Vec<String>,
    working: bool,
}

impl<S: Samples> CacheState<S> {
    fn new(recipes: SoundRecipes) -> Self {
        Self {
            recipes,
            sounds: HashMap::new(),
            clock: 0,
            wanted: VecDeque::new(),
            ahead: Vec::new(),
            working: false,
        }
    }

    fn bytes(&self) -> usize {
        self.sounds.values().map(|(made, _)| made.samples.bytes()).sum()
    }

    fn next_job(&mut self) -> Option<(String, Arc<SoundRecipe>)> {
        if self.bytes() > MAX_CACHE_BYTES / 2 {
            self.ahead.clear();
        }
        while let Some(id) = self.wanted.pop_front().or_else(|| self.ahead.pop()) {
            if let Some(recipe) = self.recipes.get(&id)
                && !self.sounds.contains_key(&id)
            {
                return Some((id, recipe.clone()));
            }
        }
        self.working = false;
        None
    }

    fn store(&mut self, id: String, made: MadeSound<S>) {
        if !self.recipes.get(&id).is_some_and(|recipe| Arc::ptr_eq(recipe, &made.recipe)) {
            return;
        }
        self.clock += 1;
        self.sounds.insert(id, (made, self.clock));
        while self.sounds.len() > 1 && self.bytes() > MAX_CACHE_BYTES {
            let oldest = self.sounds.values().map(|(_, used)| *used).min();
            self.sounds.retain(|_, (_, used)| Some(*used) != oldest);
        }
    }
}

pub(super) struct SampleCache<S: Samples = StaticSoundData> {
    state: Arc<Mutex<CacheState<S>>>,
    /// Runs only while there is work.
    worker: Option<JoinHandle<()>>,
    /// Whether `get` waits for samples that are not made yet.
    waits: bool,
    make: Make,
}

impl<S: Samples> SampleCache<S> {
    pub(super) fn new(waits: bool, make: Make) -> Self {
        let state = CacheState::new(SoundRecipes::new());
        Self { state: Arc::new(Mutex::new(state)), worker: None, waits, make }
    }

    /// Replaces the recipes, keeping the samples of those that are the same as before.
    pub(super) fn set_recipes(&mut self, mut recipes: SoundRecipes) {
        let mut state = lock(&self.state);
        for (id, recipe) in &mut recipes {
            match state.recipes.get(id) {
                Some(old) if old == recipe => *recipe = old.clone(),
                _ => {
                    state.sounds.remove(id);
                }
            }
        }
        state.sounds.retain(|id, _| recipes.contains_key(id));
        state.recipes = recipes;
    }

    /// Makes everything ahead of need, so that it starts on time when first played.
    pub(super) fn prepare(&mut self) {
        if !self.waits {
            let mut state = lock(&self.state);
            state.ahead = state.recipes.keys().cloned().collect();
            drop(state);
            self.work();
        }
    }

    pub(super) fn knows(&self, id: &str) -> bool {
        lock(&self.state).recipes.contains_key(id)
    }

    /// Whether this is still how `id` is made. What is playing has its samples, even if the cache has let them go.
    pub(super) fn is_current(&self, id: &str, recipe: &Arc<SoundRecipe>) -> bool {
        lock(&self.state).recipes.get(id).is_some_and(|current| Arc::ptr_eq(current, recipe))
    }

    /// The samples, if they are made. If not, they are made next.
    pub(super) fn get(&mut self, id: &str) -> Option<MadeSound<S>> {
        self.get_or_request(id).or_else(|| {
            self.work();
            self.worker.take_if(|_| self.waits)?.join().ok()?;
            self.get_or_request(id)
        })
    }

    fn get_or_request(&self, id: &str) -> Option<MadeSound<S>> {
        let state = &mut *lock(&self.state);
        if let Some((made, used)) = state.sounds.get_mut(id) {
            state.clock += 1;
            *used = state.clock;
            return Some(made.clone());
        }
        if state.recipes.contains_key(id) && !state.wanted.iter().any(|wanted| wanted == id) {
            state.wanted.push_front(id.to_owned());
        }
        None
    }

    fn work(&mut self) {
        let mut state = lock(&self.state);
        if !state.working && state.wanted.len() + state.ahead.len() > 0 {
            let shared = self.state.clone();
            let make = self.make;
            self.worker =
                std::thread::Builder::new().name("synthesiser".into()).spawn(move || run(&shared, make)).ok();
            state.working = self.worker.is_some();
        }
    }
}

impl<S: Samples> Drop for SampleCache<S> {
    fn drop(&mut self) {
        self.set_recipes(SoundRecipes::new());
    }
}

fn run<S: Samples>(state: &Mutex<CacheState<S>>, make: Make) {
    loop {
        let Some((id, recipe)) = lock(state).next_job() else { return };
        // A file that breaks its decoder is silent, and must not take the other sounds with it.
        let made = catch_unwind(AssertUnwindSafe(|| make(&recipe)));
        let samples = made.unwrap_or_else(|_| samples(crate::synth::RATE as u32, Vec::new())).into();
        lock(state).store(id, MadeSound { recipe, samples });
    }
}

fn lock<S>(state: &Mutex<CacheState<S>>) -> MutexGuard<'_, CacheState<S>> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use kira::Frame;
    use serde_json::json;

    use super::*;
    use crate::Bank;

    fn recipes(notes: &[(&str, &str)]) -> SoundRecipes {
        let mut bank = Bank::default();
        for (id, note) in notes {
            bank.add_sound(id, &json!({"layers": [{"note": note}]}), None).unwrap();
        }
        bank.sounds
    }

    #[test]
    fn a_reload_makes_only_what_changed() {
        let mut cache: SampleCache = SampleCache::new(true, SoundRecipe::make);
        cache.set_recipes(recipes(&[("same", "C4"), ("changed", "C4"), ("gone", "C4")]));
        let [same, changed, _] = ["same", "changed", "gone"].map(|id| cache.get(id).unwrap().samples.frames);
        cache.set_recipes(recipes(&[("same", "C4"), ("changed", "D4")]));
        assert!(Arc::ptr_eq(&same, &cache.get("same").unwrap().samples.frames));
        assert!(changed != cache.get("changed").unwrap().samples.frames);
        assert!(cache.get("gone").is_none());
    }

    #[test]
    fn a_caller_that_does_not_wait_gets_the_samples_later() {
        let mut cache: SampleCache = SampleCache::new(false, SoundRecipe::make);
        cache.set_recipes(recipes(&[("beep", "C4")]));
        assert!(cache.get("beep").is_none());
        cache.worker.take().unwrap().join().unwrap();
        assert!(cache.get("beep").is_some());
    }

    #[test]
    fn the_oldest_samples_go_when_the_budget_is_spent() {
        let mut state = CacheState::new(recipes(&[("a", "C4"), ("b", "C4"), ("c", "C4")]));
        let half = samples(48_000, vec![Frame::ZERO; MAX_CACHE_BYTES / 2 / size_of::<Frame>()]);
        for (id, recipe) in state.recipes.clone() {
            state.store(id, MadeSound { recipe, samples: half.clone() });
        }
        assert_eq!(["a", "b", "c"].map(|id| state.sounds.contains_key(id)), [false, true, true]);
    }
}
