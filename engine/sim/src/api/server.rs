//! `server`: requests to the leaderboard server. Its answers come back as events.

use std::sync::Arc;

use mlua::Error;
use serde::Serialize;

use super::{Access::*, Api, requests::latest_run};
use crate::{
    BoardName, RequestKind, Result, RunLog, RunRefused, game::GameParts, limits::MAX_RUN_ON_A_BOARD,
    pack_index::GAME,
};

const MAX_PLAYER_NAME_BYTES: usize = 1000;

/// Why a board would not take a run.
#[derive(Debug, thiserror::Error)]
enum Obstacle {
    #[error("the game's pack.yaml has no board `{0}`")]
    NoBoard(String),
    #[error("the run was not finished")]
    Unfinished,
    #[error("this board takes only runs that start in `{0}`")]
    OtherScene(String),
    #[error(transparent)]
    Refused(#[from] RunRefused),
    #[error("the run's result has no `{0}`")]
    NoScore(String),
    #[error("the run is over the limit of {} minutes", MAX_RUN_ON_A_BOARD.as_secs() / 60)]
    TooLong,
}

impl Obstacle {
    /// As scripts see it.
    fn kind(&self) -> &'static str {
        match self {
            Self::Unfinished => "unfinished",
            Self::TooLong => "too_long",
            Self::NoBoard(_) | Self::OtherScene(_) | Self::Refused(_) | Self::NoScore(_) => "not_allowed",
        }
    }
}

/// Lets the player set the server's address.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ChooseServer;

impl RequestKind for ChooseServer {
    const NAME: &str = "choose_server";
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RefreshBoards;

impl RequestKind for RefreshBoards {
    const NAME: &str = "refresh";
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SubmitScore {
    pub board: String,
    pub name: String,
    #[serde(skip)]
    pub run: Arc<RunLog>,
}

impl RequestKind for SubmitScore {
    const NAME: &str = "submit";
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WatchEntry {
    pub entry: u64,
}

impl RequestKind for WatchEntry {
    const NAME: &str = "watch_entry";
}

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("server.boards", Always, |game, _| Ok(Vec::from_iter(game.program.boards().keys().cloned())))?;
    api.add("server.choose", Writes, |game, _| game.state.outbox.request_for_player("choose", ChooseServer))?;
    api.add("server.watch", Writes, |game, arguments| {
        let entry = arguments.next("entry").integer()?.unsigned_abs();
        game.state.outbox.request_for_player("watch", WatchEntry { entry })
    })?;
    api.add("server.refresh", Writes, |game, _| {
        send(game, RefreshBoards);
        Ok(())
    })?;
    api.add("server.check", Reads, |game, arguments| {
        let board = arguments.next("board").string()?.to_owned();
        Ok(check(game, &board).err().map(|obstacle| (obstacle.to_string(), obstacle.kind())).unzip())
    })?;
    api.add("server.submit", Writes, |game, arguments| {
        let board = arguments.next("board");
        let name = arguments.next("name");
        let id = board.string()?.to_owned();
        if BoardName::parse(&id).find_in(game.program.boards()).is_none() {
            return Err(board.wrong("one of the `boards` in the game's pack.yaml"));
        }
        let text = name.string()?.to_owned();
        if text.len() > MAX_PLAYER_NAME_BYTES {
            return Err(name.wrong(&format!("at most {MAX_PLAYER_NAME_BYTES} bytes long")));
        }
        // No server takes a run that a mod has had a hand in.
        if game.state.runs.is_replaying() || game.scripts.calls.calling_mod().is_some() {
            return Ok(());
        }
        let run = latest_run(game)?;
        if !run.finished() {
            return Err(Error::runtime("the latest run has not been finished"));
        }
        send(game, SubmitScore { board: id, name: text, run });
        Ok(())
    })
}

/// A run counts as finished from the call of `run.finish` on, though that takes effect a little later.
fn check(game: &GameParts, id: &str) -> Result<(), Obstacle> {
    let name = BoardName::parse(id);
    let board = name.find_in(game.program.boards()).ok_or_else(|| Obstacle::NoBoard(id.into()))?;
    let run = latest_run(game).map_err(|_| Obstacle::Unfinished)?;
    let result =
        if game.state.runs.scene().is_some() { game.flow.changes.pending_result() } else { run.result() };
    let result = result.ok_or(Obstacle::Unfinished)?;
    let scene = game.program.full_id(GAME, &board.scene);
    if run.scene != scene {
        return Err(Obstacle::OtherScene(scene));
    }
    board.allows(&run, name.day)?;
    if !result[&board.score].is_number() {
        return Err(Obstacle::NoScore(board.score.clone()));
    }
    if run.ticks > MAX_RUN_ON_A_BOARD.as_secs() * u64::from(game.program.tick_rate()) {
        return Err(Obstacle::TooLong);
    }
    Ok(())
}

fn send(game: &GameParts, request: impl RequestKind) {
    if !game.state.runs.is_replaying() {
        game.state.outbox.request(request);
    }
}
