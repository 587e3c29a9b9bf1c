//! `server`: requests to the leaderboard server. Its answers come back as events.

use mlua::Error;

use super::{
    Access::*,
    Api,
    requests::{ask, latest_run},
};
use crate::{Request, Result, ServerRequest, flow::Replaying, game::Game, program::GAME};

const LONGEST_NAME: usize = 1000;

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("server.boards", Always, |game, _| {
        Ok(Vec::from_iter(game.program.pack(GAME).manifest().boards.keys().cloned()))
    })?;
    api.add("server.choose", Writes, |game, _| ask(game, "choose", Request::Server(ServerRequest::Choose)))?;
    api.add("server.watch", Writes, |game, arguments| {
        let entry = arguments.next("entry").integer()?.unsigned_abs();
        ask(game, "watch", Request::Server(ServerRequest::Watch { entry }))
    })?;
    api.add("server.refresh", Writes, |game, _| {
        send(game, ServerRequest::Refresh);
        Ok(())
    })?;
    api.add("server.submit", Writes, |game, arguments| {
        let (board, name) = (arguments.next("board"), arguments.next("name"));
        let id = board.string()?.to_owned();
        if !game.program.pack(GAME).manifest().boards.contains_key(&id) {
            return Err(board.wrong("one of the `boards` in the game's pack.yaml"));
        }
        let text = Some(name.string()?.to_owned()).filter(|text| text.len() <= LONGEST_NAME);
        let name = text.ok_or_else(|| name.wrong(&format!("at most {LONGEST_NAME} bytes long")))?;
        if game.replaying.get() != Replaying::No {
            return Ok(());
        }
        let run = Some(latest_run(game)?).filter(|run| run.finished());
        let run = run.ok_or_else(|| Error::runtime("the latest run has not been finished"))?;
        send(game, ServerRequest::Submit { board: id, name, run });
        Ok(())
    })
}

fn send(game: &Game, request: ServerRequest) {
    if game.replaying.get() == Replaying::No {
        game.request(Request::Server(request));
    }
}
