//! Keeps a game in touch with its leaderboard server. All waiting is done on other threads.

mod remote;

use std::{
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use coinop_sim::Program;
use serde_json::{Map, Value, json};

pub use self::remote::{Boards, Entry, Placing, Remote, Trouble, server_address};
use crate::{
    Recording,
    chrome::brief,
    packs::{game_id, rule_mods},
    task::Task,
};

/// Microseconds of the game's time from one answer to the next question, while the server is there and while not.
const INTERVALS: [u64; 2] = [15_000_000, 5_000_000];
/// The least such time, however often a script asks.
const LEAST_INTERVAL: u64 = 250_000;
/// Seconds before each further attempt to send a score.
const RETRIES: [u64; 4] = [1, 2, 4, 8];
const MOST_SENDING: usize = 4;
const PLACES: usize = 10;
/// Where time is only simulated, a server is given this long to answer before the game goes on without it.
const PATIENCE: Duration = Duration::from_secs(1);
const PATIENCE_WITH_A_SCORE: Duration = Duration::from_secs(10);
const LOST: &str = "its thread stopped";

struct Call<T> {
    task: Task<Result<T, Trouble>>,
    began: Instant,
}

impl<T: Send + 'static> Call<T> {
    fn start(work: impl FnOnce() -> Result<T, Trouble> + Send + 'static) -> Self {
        Self { task: Task::start(work), began: Instant::now() }
    }

    /// `patience` counts from its start.
    fn answer(&self, patience: Duration) -> Option<Result<T, Trouble>> {
        self.task.wait(patience.saturating_sub(self.began.elapsed()), Err(Trouble::Passing(LOST.into())))
    }
}

pub(crate) struct Online {
    remote: Arc<dyn Remote>,
    address: Option<String>,
    /// None until the server has answered, or failed to.
    boards: Option<Result<Boards, String>>,
    asking: Option<Call<Boards>>,
    /// Microseconds since the last answer.
    age: u64,
    /// The boards have changed, or someone is looking at them.
    is_stale: bool,
    /// The last answer took longer than [`PATIENCE`].
    is_slow: bool,
    /// Each with what the game has been told of it.
    sending: Vec<(Value, Call<Placing>)>,
    submission: Value,
    submissions: u64,
}

impl Online {
    pub(crate) fn new(remote: Arc<dyn Remote>, address: Option<String>) -> Self {
        Self {
            remote,
            address,
            boards: None,
            asking: None,
            age: u64::MAX,
            is_stale: false,
            is_slow: false,
            sending: Vec::new(),
            submission: Value::Null,
            submissions: 0,
        }
    }

    pub(crate) fn address(&self) -> Option<&str> {
        self.address.as_deref()
    }

    pub(crate) fn move_to(&mut self, address: Option<String>) {
        (self.address, self.boards, self.asking, self.age, self.is_slow) =
            (address, None, None, u64::MAX, false);
    }

    pub(crate) fn pass(&mut self, time: u64) {
        self.age = self.age.saturating_add(time);
    }

    pub(crate) fn refresh(&mut self) {
        self.is_stale = true;
    }

    /// `replay` is of a finished run.
    pub(crate) fn submit(&mut self, program: &Program, board: String, name: String, replay: &Recording) {
        let Some(server) = self.address.clone() else { return };
        self.submissions += 1;
        let note = json!({"number": self.submissions, "board": board, "status": "sending"});
        let bytes = match rule_mods(program).next() {
            Some(pack) => Err(format!("the run was played with the mod `{}`", pack.id())),
            None if replay.header.edited => Err("the run was reloaded, rewound or slowed".into()),
            None if self.sending.len() >= MOST_SENDING => Err("earlier scores are still being sent".into()),
            None => replay.to_bytes().map_err(|error| error.to_string()),
        };
        let bytes = match bytes {
            Ok(bytes) => bytes,
            Err(reason) => return self.submission = concluded(note, Err(Trouble::Refused(reason))),
        };
        let (remote, game) = (self.remote.clone(), game_id(program).to_owned());
        let call = Call::start(move || {
            let mut pauses = RETRIES.into_iter().map(Duration::from_secs);
            loop {
                match (remote.submit(&server, &game, &board, &name, &bytes), pauses.next()) {
                    (Err(Trouble::Passing(_)), Some(pause)) => thread::sleep(pause),
                    (outcome, _) => return outcome,
                }
            }
        });
        self.sending.push((note.clone(), call));
        self.submission = note;
    }

    /// None while no server is set.
    pub(crate) fn fetch(&self, entry: u64) -> Option<Task<Result<Recording, String>>> {
        let (remote, server) = (self.remote.clone(), self.address.clone()?);
        Some(Task::start(move || {
            let bytes = remote.replay(&server, entry).map_err(|trouble| trouble.to_string())?;
            let recording = Recording::from_bytes(&bytes).map_err(|error| error.to_string())?;
            Some(recording).filter(|it| it.run().is_some()).ok_or("it is not the replay of a run".into())
        }))
    }

    /// Collects the answers that have come, and asks what is due. It blocks only if it is `patient`.
    pub(crate) fn tend(&mut self, program: &Program, patient: bool) {
        self.finish_sending(if patient { PATIENCE_WITH_A_SCORE } else { Duration::ZERO });
        let Some(server) =
            self.address.clone().filter(|_| !program.content().game().manifest().boards.is_empty())
        else {
            return;
        };
        let interval = if self.is_stale {
            LEAST_INTERVAL
        } else {
            INTERVALS[usize::from(matches!(self.boards, Some(Err(_))))]
        };
        if self.asking.is_none() && self.age >= interval {
            let (remote, game) = (self.remote.clone(), game_id(program).to_owned());
            (self.asking, self.is_stale) = (Some(Call::start(move || remote.boards(&server, &game))), false);
        }
        let Some(call) = &self.asking else { return };
        let Some(answer) = call.answer(if patient && !self.is_slow { PATIENCE } else { Duration::ZERO })
        else {
            return;
        };
        self.is_slow = answer.is_err() && call.began.elapsed() > PATIENCE;
        self.boards = Some(answer.map_err(|trouble| trouble.to_string()));
        (self.asking, self.age) = (None, if self.is_stale { u64::MAX } else { 0 });
    }

    /// Gives each score that is on its way until this long after it set out.
    pub(crate) fn finish_sending(&mut self, patience: Duration) {
        self.sending.retain(|(note, call)| {
            let Some(outcome) = call.answer(patience) else { return true };
            (self.submission, self.is_stale, self.age) = (concluded(note.clone(), outcome), true, u64::MAX);
            false
        });
    }

    /// The data of `base:server_changed`.
    pub(crate) fn news(&self, program: &Program) -> Value {
        let Some(address) = &self.address else { return json!({}) };
        let declared = &program.content().game().manifest().boards;
        let known = self.boards.as_ref().and_then(|boards| boards.as_ref().ok());
        let (status, reason) = match &self.boards {
            None => ("connecting", None),
            Some(Ok(boards)) if declared.keys().all(|id| boards.contains_key(id)) => ("online", None),
            Some(Ok(_)) => ("offline", Some("the server does not keep this game's boards".into())),
            Some(Err(reason)) => ("offline", Some(brief(reason, 200))),
        };
        let entries = |id: &String| {
            let best = known.and_then(|boards| boards.get(id)).into_iter().flatten().take(PLACES);
            best.map(|entry| json!(Entry { name: brief(&entry.name, 32), ..entry.clone() }))
                .collect::<Value>()
        };
        let boards: Map<_, _> = declared.keys().map(|id| (id.clone(), entries(id))).collect();
        let replaces: Map<_, _> = declared
            .iter()
            .filter(|(_, board)| !board.local)
            .map(|(id, _)| (id.clone(), true.into()))
            .collect();
        json!({
            "address": address, "status": status, "reason": reason, "boards": boards, "replaces": replaces,
            "submission": self.submission,
        })
    }
}

fn concluded(mut note: Value, outcome: Result<Placing, Trouble>) -> Value {
    match outcome {
        Ok(Placing { id, rank }) => {
            (note["status"], note["id"], note["rank"]) = ("entered".into(), id.into(), rank.into())
        }
        Err(trouble) => {
            (note["status"], note["reason"]) = ("refused".into(), brief(&trouble.to_string(), 300).into())
        }
    }
    note
}
