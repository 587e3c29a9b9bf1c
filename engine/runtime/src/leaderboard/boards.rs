//! Asks the server for a game's boards, again and again.

use std::time::Duration;

use coinop_platform::Platform;
use coinop_timeline::{Micros, leaderboard::Boards};

use super::{
    client::{ServerClient, ServerError},
    question::Question,
};

/// The game's time from one answer to the next question, while the server is there and while it is not.
const INTERVAL_ONLINE: Micros = Micros(15_000_000);
const INTERVAL_OFFLINE: Micros = Micros(5_000_000);
/// The least such time, however often a script asks.
const MIN_INTERVAL: Micros = Micros(250_000);
/// Where time is only simulated, a server is given this long to answer before the game goes on without it.
const PATIENCE: Duration = Duration::from_secs(1);

pub(super) struct BoardReader {
    /// None until the server has answered, or failed to.
    latest: Option<Result<Boards, ServerError>>,
    asking: Option<Question<Boards>>,
    since_answer: Micros,
    /// The boards have changed, or someone is looking at them.
    is_stale: bool,
    /// The last failure took longer than [`PATIENCE`].
    is_slow: bool,
}

impl BoardReader {
    pub(super) fn new() -> Self {
        Self { latest: None, asking: None, since_answer: Micros::MAX, is_stale: false, is_slow: false }
    }

    pub(super) fn latest(&self) -> Option<&Result<Boards, ServerError>> {
        self.latest.as_ref()
    }

    pub(super) fn is_offline(&self) -> bool {
        matches!(self.latest, Some(Err(_)))
    }

    pub(super) fn pass_time(&mut self, time: Micros) {
        self.since_answer += time;
    }

    pub(super) fn refresh_soon(&mut self) {
        self.is_stale = true;
    }

    pub(super) fn refresh_now(&mut self) {
        self.is_stale = true;
        self.since_answer = Micros::MAX;
    }

    /// Asks if that is due, and collects the answer. It blocks only if it `waits`.
    pub(super) fn update(&mut self, platform: &Platform, server: &str, game: &str, waits: bool) {
        if self.asking.is_none() && self.since_answer >= self.interval() {
            let client = ServerClient::new(platform.http.clone(), server);
            let game = game.to_owned();
            self.asking = Some(Question::ask(platform, move || client.boards(&game)));
            self.is_stale = false;
        }
        let Some(question) = &self.asking else { return };
        let patience = if waits && !self.is_slow { PATIENCE } else { Duration::ZERO };
        let Some(answer) = question.answer(patience) else { return };
        self.is_slow = answer.is_err() && question.age() > PATIENCE;
        self.latest = Some(answer);
        self.asking = None;
        self.since_answer = if self.is_stale { Micros::MAX } else { Micros::ZERO };
    }

    fn interval(&self) -> Micros {
        if self.is_stale {
            MIN_INTERVAL
        } else if self.is_offline() {
            INTERVAL_OFFLINE
        } else {
            INTERVAL_ONLINE
        }
    }
}
