//! Requests that reach outside the game. Each needs the player to have just used a widget, so that no script can
//! fill the disk or the clipboard by itself.

use std::sync::Arc;

use coinop_draw::Rect;
use mlua::Error;

use super::{Access::*, Api, arguments::Given};
use crate::{Request, Result, RunLog, flow::Replaying, game::Game};

/// How long after a widget was used a request is still the player's doing.
const CONSENT_SECONDS: f64 = 2.0;
const LONGEST_TEXT: usize = 100_000;
const LONGEST_URL: usize = 2000;

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("run.watch", Writes, |game, _| ask(game, "watch", Request::Watch(latest_run(game)?)))?;
    api.add("run.share", Writes, |game, _| ask(game, "share", Request::Share(latest_run(game)?)))?;
    api.add("system.copy", Writes, |game, arguments| {
        let given = arguments.next("text");
        let text = Some(given.words(game)?).filter(|text| text.len() <= LONGEST_TEXT);
        let text = text.ok_or_else(|| given.wrong(&format!("at most {LONGEST_TEXT} bytes long")))?;
        ask(game, "copy", Request::Copy { text })
    })?;
    api.add("system.open_link", Writes, |game, arguments| {
        let given = arguments.next("url");
        let url = given.string()?.to_owned();
        if !url.starts_with("https://") || url.len() > LONGEST_URL || !url.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(given.wrong(&format!("an `https://` address of up to {LONGEST_URL} characters, with spaces and the like written as `%20`")));
        }
        ask(game, "open_link", Request::OpenLink { url })
    })?;
    api.add("system.save_picture", Writes, |game, arguments| {
        let [width, height] = game.program.size();
        let (screen, given) = (Rect::new(0.0, 0.0, width, height), arguments.next("area"));
        let Rect { x, y, w, h } = given.maybe(Given::rect)?.unwrap_or(screen).intersection(screen);
        if w < 1.0 || h < 1.0 {
            return Err(given.wrong("a part of the screen"));
        }
        ask(game, "save_picture", Request::SavePicture { area: [x, y, w, h] })
    })?;
    api.add("system.open_mods", Writes, |game, _| ask(game, "open_mods", Request::OpenMods))?;
    api.add("system.quit", Writes, |game, _| {
        if game.is_a_mods_doing() {
            return ask(game, "quit", Request::Quit);
        }
        game.request(Request::Quit);
        Ok(())
    })?;
    api.add("system.export_save", Writes, |game, _| ask(game, "export_save", Request::ExportSave))?;
    api.add("system.import_save", Writes, |game, _| ask(game, "import_save", Request::ImportSave))
}

pub(super) fn latest_run(game: &Game) -> Result<Arc<RunLog>> {
    let log = game.run_log().map(Arc::new).or_else(|| game.journal.borrow().ended.clone());
    log.ok_or_else(|| Error::runtime("there has been no run yet"))
}

/// One use of a widget allows each kind of request once.
pub(super) fn ask(game: &Game, kind: &str, request: Request) -> Result<()> {
    if game.replaying.get() != Replaying::No {
        return Ok(());
    }
    let core = &mut *game.core.borrow_mut();
    match &mut core.consent {
        Some((tick, asked)) if game.program.seconds(core.ticks - *tick) <= CONSENT_SECONDS => {
            if asked.insert(kind.to_owned()) {
                game.request(request);
            }
            Ok(())
        }
        _ => Err(Error::runtime("the player must ask for this: call it from a widget's handler")),
    }
}

impl Game {
    pub(super) fn request(&self, request: Request) {
        let requests = &mut self.output.borrow_mut().requests;
        if !requests.contains(&request) {
            requests.push(request);
        }
    }
}
