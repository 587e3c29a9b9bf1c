//! Sends the scores in the outbox, one at a time, until their server has taken or refused each.

use std::{
    collections::VecDeque,
    path::PathBuf,
    sync::{Arc, OnceLock},
    time::Duration,
};

use coinop_sim::Program;
use serde_json::{Value, json};

use super::{
    Call, Placing, Remote, Trouble,
    outbox::{Label, Score},
    remote::is_same_server,
};
use crate::{Recording, chrome::brief, micros};

/// Seconds of the game's time before each further attempt. The last holds from then on.
const PAUSES: [f64; 5] = [1.0, 2.0, 4.0, 8.0, 15.0];
/// Scores of one game that wait for one server.
const MAX_WAITING: usize = 100;
const MAX_REASON_CHARACTERS: usize = 300;

struct Waiting {
    score: Arc<Score>,
    /// The replay as it is sent, which the first attempt works out.
    public: Arc<OnceLock<Vec<u8>>>,
    number: u64,
    /// The player is told once that it could not be sent.
    has_failed: bool,
}

pub(super) struct Sender {
    remote: Arc<dyn Remote>,
    home: Option<PathBuf>,
    /// The game whose scores have been read from the outbox.
    game: Option<String>,
    waiting: Vec<Waiting>,
    /// With the number of its score.
    call: Option<(u64, Call<Placing>)>,
    /// How many attempts in a row have failed.
    failures: usize,
    /// Microseconds until the next attempt.
    pause: u64,
    numbers: u64,
    /// What the game has not been told yet, each as a `ServerSubmission`.
    notes: VecDeque<Value>,
    /// These stay in the outbox until the game has them in its save.
    refused: Vec<Arc<Score>>,
}

impl Sender {
    pub(super) fn new(remote: Arc<dyn Remote>, home: Option<PathBuf>) -> Self {
        Self {
            remote,
            home,
            game: None,
            waiting: Vec::new(),
            call: None,
            failures: 0,
            pause: 0,
            numbers: 0,
            notes: VecDeque::new(),
            refused: Vec::new(),
        }
    }

    pub(super) fn pass(&mut self, time: u64) {
        self.pause = self.pause.saturating_sub(time);
    }

    pub(super) fn try_again_now(&mut self) {
        self.pause = 0;
    }

    /// Takes up what earlier launches of a game have left.
    pub(super) fn load(&mut self, game: &str) {
        if self.game.as_deref() == Some(game) {
            return;
        }
        self.game = Some(game.to_owned());
        self.waiting.clear();
        for score in self.home.as_ref().map(|home| Score::load_all(home, game)).unwrap_or_default() {
            self.numbers += 1;
            self.waiting.push(Waiting {
                score: score.into(),
                public: Arc::default(),
                number: self.numbers,
                has_failed: true,
            });
        }
    }

    /// `replay` is the run's, or else why it cannot be sent.
    pub(super) fn add(&mut self, label: Label, mut replay: Result<Vec<u8>, String>) {
        self.load(&label.game);
        self.numbers += 1;
        if self.waiting_for(&label.server).count() >= MAX_WAITING {
            replay = Err(format!("{MAX_WAITING} earlier scores are still waiting to be sent"));
        }
        match replay {
            Ok(replay) => {
                self.notes.push_back(note(self.numbers, &label, "sending", None));
                let score = Score::store(self.home.as_deref(), label, replay).into();
                self.waiting.push(Waiting {
                    score,
                    public: Arc::default(),
                    number: self.numbers,
                    has_failed: false,
                });
                self.try_again_now();
            }
            Err(reason) => self.notes.push_back(note(self.numbers, &label, "refused", Some(&reason))),
        }
    }

    pub(super) fn waiting_for(&self, server: &str) -> impl Iterator<Item = &Label> {
        let labels = self.waiting.iter().map(|waiting| &waiting.score.label);
        labels.filter(move |label| is_same_server(&label.server, server))
    }

    /// Starts on the next score that is meant for this server, if one is due.
    pub(super) fn send_next(&mut self, server: &str, program: &Arc<Program>) {
        if self.call.is_some() || self.pause > 0 {
            return;
        }
        let Some(next) = self.waiting.iter().find(|it| is_same_server(&it.score.label.server, server)) else {
            return;
        };
        let remote = self.remote.clone();
        let score = next.score.clone();
        let public = next.public.clone();
        let program = program.clone();
        let call = Call::start(move || {
            let Label { server, game, board, name, .. } = &score.label;
            let replay = public.get_or_init(|| {
                without_unused_text(&score.replay, &program).unwrap_or_else(|| score.replay.clone())
            });
            remote.submit(server, game, board, name, replay)
        });
        self.call = Some((next.number, call));
    }

    /// Gives the score that is on its way until this long after it set out. Says whether the server has decided on it.
    pub(super) fn collect(&mut self, patience: Duration) -> bool {
        let Some((number, call)) = &self.call else { return false };
        let Some(outcome) = call.answer(patience) else { return false };
        let number = *number;
        self.call = None;
        let Some(place) = self.waiting.iter().position(|it| it.number == number) else { return false };
        let Waiting { score, public, has_failed, .. } = self.waiting.remove(place);
        match outcome {
            Ok(placing) => {
                let mut entered = note(number, &score.label, "entered", None);
                entered["id"] = placing.id.into();
                entered["rank"] = placing.rank.into();
                self.notes.push_back(entered);
                score.remove();
            }
            Err(Trouble::Refused(reason)) => {
                self.notes.push_back(note(number, &score.label, "refused", Some(&reason)));
                self.refused.push(score);
            }
            Err(Trouble::Passing(reason)) => {
                if !has_failed {
                    self.notes.push_back(note(number, &score.label, "waiting", Some(&reason)));
                }
                // It goes last, so that one which always fails does not hold up the others.
                self.waiting.push(Waiting { score, public, number, has_failed: true });
                self.pause = micros(PAUSES[self.failures.min(PAUSES.len() - 1)]);
                self.failures += 1;
                return false;
            }
        }
        self.failures = 0;
        true
    }

    pub(super) fn take_note(&mut self) -> Option<Value> {
        self.notes.pop_front()
    }

    /// Whether there are refused scores, all of which the game has been told of.
    pub(super) fn has_told_refusals(&self) -> bool {
        !self.refused.is_empty() && self.notes.is_empty()
    }

    pub(super) fn remove_refused(&mut self) {
        for score in self.refused.drain(..) {
            score.remove();
        }
    }
}

/// Anyone can download an entry's replay. None if this program cannot tell what the run needs.
fn without_unused_text(replay: &[u8], program: &Arc<Program>) -> Option<Vec<u8>> {
    let replay = Recording::from_bytes(replay).ok()?;
    if !replay.header.differences(program).is_empty() {
        return None;
    }
    replay.without_unused_text(program).to_bytes().ok()
}

fn note(number: u64, label: &Label, status: &str, reason: Option<&str>) -> Value {
    json!({
        "number": number, "board": label.board, "name": label.name, "score": label.score, "seed": label.seed,
        "status": status, "reason": reason.map(|reason| brief(reason, MAX_REASON_CHARACTERS)),
    })
}
