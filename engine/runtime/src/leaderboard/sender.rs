//! Sends the scores in the outbox, one at a time, until their server has taken or refused each.

use std::{
    collections::VecDeque,
    sync::{Arc, OnceLock},
    time::Duration,
};

use coinop_home::{Home, OutboxScore, ScoreLabel, is_same_server};
use coinop_platform::Platform;
use coinop_sim::{Program, Watchdog};
use coinop_timeline::{Micros, Recording, leaderboard::Placing, redaction};

use super::{
    client::{ServerClient, ServerError},
    news::{ScoreStatus, Submission},
    question::Question,
};

/// Seconds of the game's time before each further attempt. The last holds from then on.
const PAUSES: [f64; 5] = [1.0, 2.0, 4.0, 8.0, 15.0];
/// Scores of one game that wait for one server.
const MAX_WAITING: usize = 100;

struct Queued {
    score: Arc<OutboxScore>,
    /// The replay as it is sent, which the first attempt works out.
    public: Arc<OnceLock<Vec<u8>>>,
    number: u64,
    /// The player is told once that it could not be sent.
    has_failed: bool,
}

pub(super) struct ScoreSender {
    platform: Platform,
    home: Option<Home>,
    /// The game whose scores have been read from the outbox.
    game: Option<String>,
    queue: Vec<Queued>,
    /// With the number of its score.
    sending: Option<(u64, Question<Placing>)>,
    /// How many attempts in a row have failed.
    failures: usize,
    until_next_attempt: Micros,
    last_number: u64,
    /// What the game has not been told yet.
    untold: VecDeque<Submission>,
    /// These stay in the outbox until the game has them in its save.
    refused: Vec<Arc<OutboxScore>>,
}

impl ScoreSender {
    pub(super) fn new(platform: Platform, home: Option<Home>) -> Self {
        Self {
            platform,
            home,
            game: None,
            queue: Vec::new(),
            sending: None,
            failures: 0,
            until_next_attempt: Micros::ZERO,
            last_number: 0,
            untold: VecDeque::new(),
            refused: Vec::new(),
        }
    }

    pub(super) fn pass_time(&mut self, time: Micros) {
        self.until_next_attempt = self.until_next_attempt - time;
    }

    pub(super) fn try_again_now(&mut self) {
        self.until_next_attempt = Micros::ZERO;
    }

    /// Takes up what earlier launches of a game have left.
    pub(super) fn load(&mut self, game: &str) {
        if self.game.as_deref() == Some(game) {
            return;
        }
        self.game = Some(game.to_owned());
        self.queue.clear();
        for score in self.home.as_ref().map(|home| OutboxScore::load_all(home, game)).unwrap_or_default() {
            self.enqueue(score, true);
        }
    }

    pub(super) fn add(&mut self, label: ScoreLabel, replay: Vec<u8>) {
        self.load(&label.game);
        if self.waiting_for(&label.server).count() >= MAX_WAITING {
            self.refuse(&label, &format!("{MAX_WAITING} earlier scores are still waiting to be sent"));
            return;
        }
        let score = OutboxScore::store(self.home.as_ref(), label.clone(), replay);
        let number = self.enqueue(score, false);
        self.untold.push_back(Submission::new(number, &label, ScoreStatus::Sending));
        self.try_again_now();
    }

    /// For a score that no server would take.
    pub(super) fn refuse(&mut self, label: &ScoreLabel, reason: &str) {
        self.load(&label.game);
        self.last_number += 1;
        self.untold.push_back(Submission::new(self.last_number, label, ScoreStatus::Refused(reason)));
    }

    pub(super) fn waiting_for(&self, server: &str) -> impl Iterator<Item = &ScoreLabel> {
        let labels = self.queue.iter().map(|queued| queued.score.label());
        labels.filter(move |label| is_same_server(&label.server, server))
    }

    /// Starts on the next score that is meant for this server, if one is due.
    pub(super) fn send_next(&mut self, server: &str, program: &Arc<Program>) {
        if self.sending.is_some() || self.until_next_attempt > Micros::ZERO {
            return;
        }
        let Some(next) = self.queue.iter().find(|it| is_same_server(&it.score.label().server, server)) else {
            return;
        };
        let platform = self.platform.clone();
        let score = next.score.clone();
        let public = next.public.clone();
        let program = program.clone();
        let question = Question::ask(&self.platform, move || {
            let ScoreLabel { server, game, board, name, .. } = score.label();
            let replay = public.get_or_init(|| {
                let redacted = without_unused_text(score.replay(), &program, &platform.tasks.watchdog());
                redacted.unwrap_or_else(|| score.replay().to_vec())
            });
            ServerClient::new(platform.http, server).submit(game, board, name, replay)
        });
        self.sending = Some((next.number, question));
    }

    /// Gives the score that is on its way until this long after it set out. Says whether the server has decided on it.
    pub(super) fn collect(&mut self, patience: Duration) -> bool {
        let Some((number, question)) = &self.sending else { return false };
        let Some(answer) = question.answer(patience) else { return false };
        let number = *number;
        self.sending = None;
        let Some(index) = self.queue.iter().position(|it| it.number == number) else { return false };
        let queued = self.queue.remove(index);
        let mut tell = |status| self.untold.push_back(Submission::new(number, queued.score.label(), status));
        match &answer {
            Ok(placing) => {
                tell(ScoreStatus::Entered(placing.clone()));
                queued.score.remove();
            }
            Err(ServerError::Refused(reason)) => {
                tell(ScoreStatus::Refused(reason));
                self.refused.push(queued.score);
            }
            Err(ServerError::Passing(reason)) => {
                if !queued.has_failed {
                    tell(ScoreStatus::Waiting(reason));
                }
                // It goes last, so that one which always fails does not hold up the others.
                self.queue.push(Queued { has_failed: true, ..queued });
                self.until_next_attempt = Micros::from_seconds(PAUSES[self.failures.min(PAUSES.len() - 1)]);
                self.failures += 1;
                return false;
            }
        }
        self.failures = 0;
        true
    }

    pub(super) fn take_untold(&mut self) -> Option<Submission> {
        self.untold.pop_front()
    }

    /// Whether there are refused scores, all of which the game has been told of.
    pub(super) fn has_told_refusals(&self) -> bool {
        !self.refused.is_empty() && self.untold.is_empty()
    }

    pub(super) fn remove_refused(&mut self) {
        for score in self.refused.drain(..) {
            score.remove();
        }
    }

    /// Gives the score's number.
    fn enqueue(&mut self, score: OutboxScore, has_failed: bool) -> u64 {
        self.last_number += 1;
        self.queue.push(Queued {
            score: score.into(),
            public: Arc::default(),
            number: self.last_number,
            has_failed,
        });
        self.last_number
    }
}

/// Anyone can download an entry's replay. None if this program cannot tell what the run needs.
fn without_unused_text(replay: &[u8], program: &Arc<Program>, watchdog: &Watchdog) -> Option<Vec<u8>> {
    let replay = Recording::from_bytes(replay).ok()?;
    if !replay.header.differences(program).is_empty() {
        return None;
    }
    redaction::without_unused_text(&replay, program, watchdog).to_bytes().ok()
}
