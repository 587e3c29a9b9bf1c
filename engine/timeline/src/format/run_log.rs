//! The log of one run. Its `options`, `result` and `value` fields are JSON.

use coinop_sim::{Delivery, Device, LogEntry, Logged, Player, PlayerStatus, RunLog, Signal};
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
    // Version 2 begins here.
    PlayersInput(StoredDelivery),
    ResumeAfter { result: String, pointer: [f32; 2], missed: Vec<StoredDelivery> },
    // Who was in as the run began. It is the first entry.
    FirstPlayers(Vec<StoredStatus>),
}

#[derive(Serialize, Deserialize)]
struct StoredDelivery {
    micros: u32,
    pointer: [f32; 2],
    /// Counted from 0.
    player: u8,
    signal: StoredSignal,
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
    // Version 2 begins here.
    Hold { button: String, actions: Vec<String> },
    Status(StoredStatus),
}

/// A player's device, and whether it is connected. None is a player who is not in.
type StoredStatus = Option<(StoredDevice, bool)>;

#[derive(Serialize, Deserialize)]
enum StoredDevice {
    Keys(u8),
    Pad(u8),
}

pub(super) fn fits_version_1(log: &RunLog) -> bool {
    let fits = |entry: &LogEntry| match &entry.what {
        Logged::Input(delivery) => delivery_fits_version_1(delivery),
        Logged::Resume { missed, .. } => missed.is_empty(),
        Logged::Widget { .. } | Logged::Cover | Logged::SwitchOff(_) => true,
    };
    log.players.is_empty() && log.entries.iter().all(fits)
}

fn delivery_fits_version_1(delivery: &Delivery) -> bool {
    delivery.player == Player::FIRST && !matches!(delivery.signal, Signal::Hold { .. } | Signal::Status(_))
}

impl From<RunLog> for StoredRunLog {
    fn from(RunLog { scene, seed, ticks, options, pointer, off, players, entries, result }: RunLog) -> Self {
        let mut stored = Vec::new();
        if !players.is_empty() {
            stored.push((0, StoredLogged::FirstPlayers(players.into_iter().map(store_status).collect())));
        }
        stored.extend(entries.into_iter().map(|entry| (entry.tick, entry.what.into())));
        Self { scene, seed, ticks, options, pointer, off, entries: stored, result }
    }
}

impl From<StoredRunLog> for RunLog {
    fn from(stored: StoredRunLog) -> Self {
        let StoredRunLog { scene, seed, ticks, options, pointer, off, entries: stored, result } = stored;
        let mut players = Vec::new();
        let mut entries = Vec::new();
        for (tick, what) in stored {
            let what = match what {
                StoredLogged::Input { micros, pointer, signal } => {
                    Logged::Input(Delivery { micros, pointer, player: Player::FIRST, signal: signal.into() })
                }
                StoredLogged::Widget { key, value, micros } => Logged::Widget { key, value, micros },
                StoredLogged::Cover => Logged::Cover,
                StoredLogged::Resume { result, pointer } => {
                    Logged::Resume { result, pointer, missed: Vec::new() }
                }
                StoredLogged::SwitchOff(pack) => Logged::SwitchOff(pack),
                StoredLogged::PlayersInput(delivery) => Logged::Input(delivery.into()),
                StoredLogged::ResumeAfter { result, pointer, missed } => {
                    Logged::Resume { result, pointer, missed: missed.into_iter().map(Into::into).collect() }
                }
                StoredLogged::FirstPlayers(statuses) => {
                    players = statuses.into_iter().map(read_status).collect();
                    continue;
                }
            };
            entries.push(LogEntry { tick, what });
        }
        Self { scene, seed, ticks, options, pointer, off, players, entries, result }
    }
}

impl From<Logged> for StoredLogged {
    fn from(logged: Logged) -> Self {
        match logged {
            Logged::Input(delivery) if !delivery_fits_version_1(&delivery) => {
                Self::PlayersInput(delivery.into())
            }
            Logged::Input(Delivery { micros, pointer, signal, .. }) => {
                Self::Input { micros, pointer, signal: signal.into() }
            }
            Logged::Widget { key, value, micros } => Self::Widget { key, value, micros },
            Logged::Cover => Self::Cover,
            Logged::Resume { result, pointer, missed } if missed.is_empty() => {
                Self::Resume { result, pointer }
            }
            Logged::Resume { result, pointer, missed } => {
                Self::ResumeAfter { result, pointer, missed: missed.into_iter().map(Into::into).collect() }
            }
            Logged::SwitchOff(pack) => Self::SwitchOff(pack),
        }
    }
}

impl From<Delivery> for StoredDelivery {
    fn from(Delivery { micros, pointer, player, signal }: Delivery) -> Self {
        Self { micros, pointer, player: player.0, signal: signal.into() }
    }
}

impl From<StoredDelivery> for Delivery {
    fn from(StoredDelivery { micros, pointer, player, signal }: StoredDelivery) -> Self {
        Self { micros, pointer, player: Player(player), signal: signal.into() }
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
            Signal::Hold { button, actions } => Self::Hold { button, actions },
            Signal::Status(status) => Self::Status(store_status(status)),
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
            StoredSignal::Hold { button, actions } => Self::Hold { button, actions },
            StoredSignal::Status(status) => Self::Status(read_status(status)),
        }
    }
}

fn store_status(status: Option<PlayerStatus>) -> StoredStatus {
    let PlayerStatus { device, is_connected } = status?;
    let device = match device {
        Device::Keys(player) => StoredDevice::Keys(player.0),
        Device::Pad(pad) => StoredDevice::Pad(pad),
    };
    Some((device, is_connected))
}

fn read_status(stored: StoredStatus) -> Option<PlayerStatus> {
    let (device, is_connected) = stored?;
    let device = match device {
        StoredDevice::Keys(player) => Device::Keys(Player(player)),
        StoredDevice::Pad(pad) => Device::Pad(pad),
    };
    Some(PlayerStatus { device, is_connected })
}
