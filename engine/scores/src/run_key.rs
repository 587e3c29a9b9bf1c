//! What tells one run on a board from another, so that nobody can enter a copy of a replay under another name.

use coinop_sim::{Logged, RunLog, Signal};
use xxhash_rust::xxh3::Xxh3;

/// A board ranks one entry for each. It is stored in the column `seed`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RunKey(String);

impl RunKey {
    pub(crate) fn of_seed(seed: u64) -> Self {
        Self(seed.to_string())
    }

    /// For a board whose runs share their seed. The options are left out, so a copy in another hat is still a copy.
    pub(crate) fn of_input(run: &RunLog) -> Self {
        let mut hash = Xxh3::new();
        hash.update(&run.ticks.to_le_bytes());
        for entry in &run.entries {
            let (micros, name, numbers) = match &entry.what {
                Logged::Input(input) => {
                    let [x, y] = input.pointer;
                    match &input.signal {
                        Signal::Press { button, .. } | Signal::Release { button } => {
                            (input.micros, button.as_str(), [x, y])
                        }
                        Signal::Axis { name, value } => (input.micros, name.as_str(), [*value, 0.0]),
                        Signal::Text(text) => (input.micros, text.as_str(), [x, y]),
                        _ => (input.micros, "", [x, y]),
                    }
                }
                Logged::Widget { key, micros, .. } => (*micros, key.as_str(), [0.0; 2]),
                Logged::Cover | Logged::Resume { .. } | Logged::SwitchOff(_) => continue,
            };
            hash.update(&entry.tick.to_le_bytes());
            hash.update(&micros.to_le_bytes());
            hash.update(name.as_bytes());
            hash.update(numbers.map(f32::to_le_bytes).as_flattened());
        }
        Self(format!("{}-{:016x}", run.seed, hash.digest()))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}
