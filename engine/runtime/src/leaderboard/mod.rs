//! Keeps a game in touch with its leaderboard server. What is learnt reaches the game as an event, which a recording
//! keeps.

mod boards;
mod client;
mod news;
mod question;
mod sender;

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use coinop_home::{Home, Preferences, ScoreLabel, brief, server_address};
use coinop_platform::Platform;
use coinop_sim::{Board, BoardName, Date, Event, Program, Reply, open_days};
use coinop_timeline::{Micros, Recording, leaderboard::BoardEntry};
use serde_json::{Value, json};

pub use self::client::{ServerClient, ServerError};
use self::{
    boards::BoardReader,
    news::{News, ServerStatus, Submission, WaitingScore, short_name},
    sender::ScoreSender,
};
use crate::{Game, game::GameChange};

/// How many entries of each board the game is told of.
const PLACES: usize = 10;
const MAX_REASON_CHARACTERS: usize = 200;
/// Where time is only simulated, a server is given this long to decide on a score.
const PATIENCE_WITH_A_SCORE: Duration = Duration::from_secs(10);

/// Which server a game speaks to.
#[derive(Clone, Debug, Default)]
pub enum ServerSetting {
    /// The one in the player's preferences.
    #[default]
    Preferred,
    /// This one, or none, whatever they say.
    Given(Option<String>),
}

/// Whether to block for the server's answers.
#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    None,
    /// For a front end whose time is only simulated, and would otherwise outrun any server.
    Seconds,
}

pub(crate) struct Leaderboard {
    platform: Platform,
    address: Option<String>,
    boards: BoardReader,
    sender: ScoreSender,
    /// The latest thing to happen to a score that has gone into the news.
    submission: Option<Submission>,
    /// What the game has last been told. None after it has gone back in time.
    told: Option<Value>,
}

impl Leaderboard {
    pub(crate) fn new(platform: &Platform, home: Option<&Home>, setting: ServerSetting) -> Self {
        let address = match setting {
            ServerSetting::Given(address) => address,
            ServerSetting::Preferred => home.and_then(preferred_address),
        };
        Self {
            platform: platform.clone(),
            address,
            boards: BoardReader::new(),
            sender: ScoreSender::new(platform.clone(), home.cloned()),
            submission: None,
            told: None,
        }
    }

    pub(crate) fn address(&self) -> Option<&str> {
        self.address.as_deref()
    }

    pub(crate) fn set_address(&mut self, address: Option<String>) {
        self.address = address;
        self.boards = BoardReader::new();
        self.sender.try_again_now();
    }

    pub(crate) fn note_change(&mut self, change: GameChange) {
        match change {
            GameChange::Started => self.told = Some(no_news()),
            GameChange::Paused | GameChange::Rewound => self.told = None,
            GameChange::Altered => {}
        }
    }

    pub(crate) fn pass_time(&mut self, time: Micros) {
        self.boards.pass_time(time);
        self.sender.pass_time(time);
    }

    pub(crate) fn refresh(&mut self) {
        self.boards.refresh_soon();
    }

    /// `replay` is of a finished run under this program.
    pub(crate) fn submit(&mut self, program: &Arc<Program>, board: String, name: String, replay: &Recording) {
        let (Some(server), Some(run)) = (self.address.clone(), replay.run()) else { return };
        let content = program.content();
        let field = BoardName::parse(&board).find_in(program.boards()).map(|board| &board.score);
        let score = field.and_then(|field| run.result()?[field].as_number().cloned());
        let game = content.game().id().to_owned();
        let label = ScoreLabel { server: server.clone(), game, board, name, score, seed: run.seed };
        if let Some(pack) = content.mods().iter().find(|pack| !content.is_cosmetic(pack.id())) {
            self.sender.refuse(&label, &format!("the run was played with the mod `{}`", pack.id()));
        } else if replay.header.edited {
            self.sender.refuse(&label, "the run was reloaded, rewound or slowed");
        } else {
            match replay.to_bytes() {
                Ok(bytes) => self.sender.add(label, bytes),
                Err(error) => self.sender.refuse(&label, &error.to_string()),
            }
        }
        self.sender.send_next(&server, program);
    }

    /// Collects the server's answers, asks what is due, and tells the game what has changed.
    pub(crate) fn update(&mut self, game: &mut Game, patience: Patience) {
        if game.is_stopped() || !game.is_live() {
            return;
        }
        self.settle_refusals(game);
        let Some(program) = game.program().cloned() else { return };
        if self.address.is_none() && self.told.is_none() && !has_heard_news(game) {
            self.told = Some(no_news());
        }
        self.exchange(&program, patience);
        self.take_submission();
        loop {
            self.tell(game, &program);
            if !self.take_submission() {
                return;
            }
        }
    }

    /// Gives the score that is on its way until this long after it set out.
    pub(crate) fn finish_sending(&mut self, patience: Duration) {
        if self.sender.collect(patience) {
            self.boards.refresh_now();
        }
    }

    fn exchange(&mut self, program: &Arc<Program>, patience: Patience) {
        let waits = patience == Patience::Seconds;
        let for_a_score = if waits { PATIENCE_WITH_A_SCORE } else { Duration::ZERO };
        let server = if program.boards().is_empty() { None } else { self.address.clone() };
        let Some(server) = server else {
            self.finish_sending(for_a_score);
            return;
        };
        let game = program.content().game().id();
        self.sender.load(game);
        self.sender.send_next(&server, program);
        self.finish_sending(for_a_score);
        let was_offline = self.boards.is_offline();
        self.boards.update(&self.platform, &server, game, waits);
        if was_offline && !self.boards.is_offline() {
            self.sender.try_again_now();
        }
    }

    /// A refused score leaves the outbox once the game has heard of it and has saved. A game that may be playing on a
    /// copy of its save leaves it for the next launch.
    fn settle_refusals(&mut self, game: &mut Game) {
        let has_queued_input = game.timeline().is_some_and(|timeline| timeline.has_queued_input());
        if !self.sender.has_told_refusals() || has_queued_input || !writes_its_save(game) {
            return;
        }
        game.save_now();
        if writes_its_save(game) {
            self.sender.remove_refused();
        }
    }

    /// Puts the next thing that has happened to a score into the news, and says whether there was any.
    fn take_submission(&mut self) -> bool {
        // Without a server there is no news, so these must wait.
        if self.address.is_none() {
            return false;
        }
        let Some(submission) = self.sender.take_untold() else { return false };
        self.submission = Some(submission);
        true
    }

    fn tell(&mut self, game: &mut Game, program: &Program) {
        let is_edited = game.is_slowed() || game.timeline().is_some_and(|timeline| timeline.edited().in_run);
        let news = match &self.address {
            Some(address) => json!(self.news(address, program, game.today(), is_edited)),
            None => no_news(),
        };
        if self.told.as_ref() != Some(&news) {
            game.send(game.now(), Event::Reply(Reply::server_changed(news.clone())));
            self.told = Some(news);
        }
    }

    fn news<'a>(
        &'a self,
        address: &'a str,
        program: &Program,
        today: Option<Date>,
        is_edited: bool,
    ) -> News<'a> {
        let declared = program.boards();
        let open = open_boards(declared, today);
        let (status, reason) = match self.boards.latest() {
            None => (ServerStatus::Connecting, None),
            Some(Ok(boards))
                if declared.keys().all(|id| boards.keys().any(|it| BoardName::parse(it).id == id)) =>
            {
                (ServerStatus::Online, None)
            }
            Some(Ok(_)) => {
                (ServerStatus::Offline, Some("the server does not keep this game's boards".into()))
            }
            Some(Err(error)) => {
                (ServerStatus::Offline, Some(brief(&error.to_string(), MAX_REASON_CHARACTERS)))
            }
        };
        let waiting = self.sender.waiting_for(address).filter(|label| label.score.is_some());
        let waiting: Vec<_> = waiting.take(PLACES).map(WaitingScore::new).collect();
        News {
            address,
            status,
            reason,
            boards: open.keys().map(|name| (name.clone(), self.best_entries(name))).collect(),
            replaces: open
                .iter()
                .filter(|(_, board)| !board.local)
                .map(|(name, _)| (name.clone(), true))
                .collect(),
            submission: self.submission.as_ref(),
            waiting: (!waiting.is_empty()).then_some(waiting),
            edited: is_edited.then_some(true),
        }
    }

    fn best_entries(&self, board: &str) -> Vec<BoardEntry> {
        let Some(Ok(boards)) = self.boards.latest() else { return Vec::new() };
        let best = boards.get(board).into_iter().flatten().take(PLACES);
        best.map(|entry| BoardEntry { name: short_name(&entry.name), ..entry.clone() }).collect()
    }
}

/// The boards that take runs today, by name. A daily one is there for each of its open days.
fn open_boards(declared: &BTreeMap<String, Board>, today: Option<Date>) -> BTreeMap<String, &Board> {
    let mut open = BTreeMap::new();
    for (id, board) in declared {
        if board.daily {
            let days = today.into_iter().flat_map(open_days);
            open.extend(days.map(|day| (BoardName { id, day: Some(day) }.to_string(), board)));
        } else {
            open.insert(id.clone(), board);
        }
    }
    open
}

/// What a game knows at its start, and while no server is set.
fn no_news() -> Value {
    json!({})
}

fn preferred_address(home: &Home) -> Option<String> {
    server_address(Preferences::read(home).ok()?.server()?).ok()?
}

fn has_heard_news(game: &Game) -> bool {
    let is_news =
        |event: &Event| matches!(event, Event::Reply(reply) if reply.event == Reply::SERVER_CHANGED);
    game.timeline().is_some_and(|timeline| timeline.events().any(is_news))
}

fn writes_its_save(game: &Game) -> bool {
    let is_edited =
        game.is_slowed() || game.timeline().is_some_and(|timeline| timeline.edited().since_launch);
    !is_edited && game.save_file().is_some_and(|file| file.is_written() && file.failure().is_none())
}
