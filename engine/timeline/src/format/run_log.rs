//! The log of one run. Its `options`, `result` and `value` fields are JSON.

use coinop_sim::{Delivery, LogEntry, Logged, RunLog, Signal};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredRunLog {
    scene: String,
    seed: u64,
    ticks: u64,
    options: String,
    pointer: [f32; 2],
    off: Vec<String>,
    /// Each after how many of the run's ticks came before it.
    entries: Vec<(u64, StoredLogged)>,
    result: Option<String>,
}

#[derive(Serialize, Deserialize)]
enum StoredLogged {
    Input { micros: u32, pointer: [f32; 2], signal: StoredSignal },
    Widget { key: String, value: String, micros: u32 },
    Cover,
    Resume { result: String, pointer: [f32; 2] },
    SwitchOff(String),
}

#[derive(Serialize, Deserialize)]
enum StoredSignal {
    Press { button: String, actions: Vec<String> },
    Release { button: String },
    Move,
    Wheel(f32),
    Axis { name: String, value: f32 },
    Text(String),
    Blur,
}

impl From<RunLog> for StoredRunLog {
    fn from(RunLog { scene, seed, ticks, options, pointer, off, entries, result }: RunLog) -> Self {
        let entries = entries.into_iter().map(|entry| (entry.tick, entry.what.into())).collect();
        Self { scene, seed, ticks, options, pointer, off, entries, result }
    }
}

impl From<StoredRunLog> for RunLog {
    fn from(stored: StoredRunLog) -> Self {
        let StoredRunLog { scene, seed, ticks, options, pointer, off, entries, result } = stored;
        let entries = entries.into_iter().map(|(tick, what)| LogEntry { tick, what: what.into() }).collect();
        Self { scene, seed, ticks, options, pointer, off, entries, result }
    }
}

impl From<Logged> for StoredLogged {
    fn from(logged: Logged) -> Self {
        match logged {
            Logged::Input(Delivery { micros, pointer, signal }) => {
                Self::Input { micros, pointer, signal: signal.into() }
            }
            Logged::Widget { key, value, micros } => Self::Widget { key, value, micros },
            Logged::Cover => Self::Cover,
            Logged::Resume { result, pointer } => Self::Resume { result, pointer },
            Logged::SwitchOff(pack) => Self::SwitchOff(pack),
        }
    }
}

impl From<StoredLogged> for Logged {
    fn from(stored: StoredLogged) -> Self {
        match stored {
            StoredLogged::Input { micros, pointer, signal } => {
                Self::Input(Delivery { micros, pointer, signal: signal.into() })
            }
            StoredLogged::Widget { key, value, micros } => Self::Widget { key, value, micros },
            StoredLogged::Cover => Self::Cover,
            StoredLogged::Resume { result, pointer } => Self::Resume { result, pointer },
            StoredLogged::SwitchOff(pack) => Self::SwitchOff(pack),
        }
    }
}

impl From<Signal> for StoredSignal {
    fn from(signal: Signal) -> Self {
        match signal {
            Signal::Press { button, actions } => Self::Press { button, actions },
            Signal::Release { button } => Self::Release { button },
            Signal::Move => Self::Move,
            Signal::Wheel(dy) => Self::Wheel(dy),
            Signal::Axis { name, value } => Self::Axis { name, value },
            Signal::Text(text) => Self::Text(text),
            Signal::Blur => Self::Blur,
        }
    }
}

impl From<StoredSignal> for Signal {
    fn from(stored: StoredSignal) -> Self {
        match stored {
            StoredSignal::Press { button, actions } => Self::Press { button, actions },
            StoredSignal::Release { button } => Self::Release { button },
            StoredSignal::Move => Self::Move,
            StoredSignal::Wheel(dy) => Self::Wheel(dy),
            StoredSignal::Axis { name, value } => Self::Axis { name, value },
            StoredSignal::Text(text) => Self::Text(text),
            StoredSignal::Blur => Self::Blur,
        }
    }
}
