//! Keeps a game in touch with its leaderboard server. All waiting is done on other threads.

mod outbox;
mod remote;
mod rerun;
mod sender;

use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use coinop_sim::Program;
use serde_json::{Map, Value, json};

use self::{outbox::Label, sender::Sender};
pub use self::{
    remote::{Boards, Entry, Placing, Remote, Trouble, server_address},
    rerun::result_under,
};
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
    sender: Sender,
    /// The latest of the sender's notes that has gone into the news.
    submission: Value,
}

impl Online {
    pub(crate) fn new(remote: Arc<dyn Remote>, address: Option<String>, home: Option<PathBuf>) -> Self {
        Self {
            sender: Sender::new(remote.clone(), home),
            remote,
            address,
            boards: None,
            asking: None,
            age: u64::MAX,
            is_stale: false,
            is_slow: false,
            submission: Value::Null,
        }
    }

    pub(crate) fn address(&self) -> Option<&str> {
        self.address.as_deref()
    }

    pub(crate) fn move_to(&mut self, address: Option<String>) {
        self.address = address;
        self.boards = None;
        self.asking = None;
        self.age = u64::MAX;
        self.is_slow = false;
        self.sender.try_again_now();
    }

    pub(crate) fn pass(&mut self, time: u64) {
        self.age = self.age.saturating_add(time);
        self.sender.pass(time);
    }

    pub(crate) fn refresh(&mut self) {
        self.is_stale = true;
    }

    /// `replay` is of a finished run.
    pub(crate) fn submit(&mut self, program: &Arc<Program>, board: String, name: String, replay: &Recording) {
        let (Some(server), Some(run)) = (self.address.clone(), replay.run()) else { return };
        let field = program.content().game().manifest().boards.get(&board).map(|board| &board.score);
        let score = field.and_then(|field| run.result()?[field].as_number().cloned());
        let bytes = match rule_mods(program).next() {
            Some(pack) => Err(format!("the run was played with the mod `{}`", pack.id())),
            None if replay.header.edited => Err("the run was reloaded, rewound or slowed".into()),
            None => replay.to_bytes().map_err(|error| error.to_string()),
        };
        let game = game_id(program).to_owned();
        self.sender.add(Label { server: server.clone(), game, board, name, score, seed: run.seed }, bytes);
        self.sender.send_next(&server, program);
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
    pub(crate) fn tend(&mut self, program: &Arc<Program>, patient: bool) {
        let has_boards = !program.content().game().manifest().boards.is_empty();
        let patience = if patient { PATIENCE_WITH_A_SCORE } else { Duration::ZERO };
        let (Some(server), true) = (self.address.clone(), has_boards) else {
            return self.finish_sending(patience);
        };
        self.sender.load(game_id(program));
        self.sender.send_next(&server, program);
        self.finish_sending(patience);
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
        if answer.is_ok() && matches!(self.boards, Some(Err(_))) {
            self.sender.try_again_now();
        }
        self.boards = Some(answer.map_err(|trouble| trouble.to_string()));
        (self.asking, self.age) = (None, if self.is_stale { u64::MAX } else { 0 });
    }

    /// Gives the score that is on its way until this long after it set out.
    pub(crate) fn finish_sending(&mut self, patience: Duration) {
        if self.sender.collect(patience) {
            self.is_stale = true;
            self.age = u64::MAX;
        }
    }

    /// Puts the next thing that has happened to a score into the news, and says whether there was any.
    pub(crate) fn next_submission(&mut self) -> bool {
        // Without a server there is no news, so these must wait.
        if self.address.is_none() {
            return false;
        }
        let Some(note) = self.sender.take_note() else { return false };
        self.submission = note;
        true
    }

    pub(crate) fn has_told_refusals(&self) -> bool {
        self.sender.has_told_refusals()
    }

    /// Takes the refused scores out of the outbox.
    pub(crate) fn remove_refused(&mut self) {
        self.sender.remove_refused();
    }

    /// The data of `base:server_changed`. `is_edited` is about the latest run.
    pub(crate) fn news(&self, program: &Program, is_edited: bool) -> Value {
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
        let waiting = self.sender.waiting_for(address).filter(|label| label.score.is_some()).take(PLACES);
        let waiting: Vec<_> = waiting
            .map(|label| json!({"board": label.board, "name": brief(&label.name, 32), "score": label.score}))
            .collect();
        json!({
            "address": address, "status": status, "reason": reason, "boards": boards, "replaces": replaces,
            "submission": self.submission, "waiting": (!waiting.is_empty()).then_some(waiting),
            "edited": is_edited.then_some(true),
        })
    }
}
