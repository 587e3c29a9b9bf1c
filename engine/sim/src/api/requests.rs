//! Requests that reach outside the game. Each needs the player to have just used a widget, so that no script can
//! fill the disk or the clipboard by itself.

use std::sync::Arc;

use coinop_draw::Rect;
use mlua::Error;
use serde::Serialize;

use super::{Access::*, Api, arguments::Given};
use crate::{Request, RequestId, RequestKind, Result, RunLog, Tick, flow::Replaying, game::Game};

/// How long after a widget was used a request is still the player's doing.
const CONSENT_SECONDS: f64 = 2.0;
const MAX_COPIED_BYTES: usize = 100_000;
const MAX_URL_BYTES: usize = 2000;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WatchRun {
    #[serde(skip)]
    pub run: Arc<RunLog>,
}

impl RequestKind for WatchRun {
    const NAME: &str = "watch";
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ShareRun {
    #[serde(skip)]
    pub run: Arc<RunLog>,
}

impl RequestKind for ShareRun {
    const NAME: &str = "share";
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CopyText {
    pub text: String,
}

impl RequestKind for CopyText {
    const NAME: &str = "copy";
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct OpenLink {
    /// An `https://` address, in printable ASCII. The player must see it before it is opened.
    pub url: String,
}

impl RequestKind for OpenLink {
    const NAME: &str = "open_link";
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SavePicture {
    /// `[x, y, width, height]` in logical pixels, within the screen.
    pub area: [f32; 4],
}

impl RequestKind for SavePicture {
    const NAME: &str = "save_picture";
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct OpenMods;

impl RequestKind for OpenMods {
    const NAME: &str = "open_mods";
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Quit;

impl RequestKind for Quit {
    const NAME: &str = "quit";
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ExportSave;

impl RequestKind for ExportSave {
    const NAME: &str = "export_save";
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ImportSave;

impl RequestKind for ImportSave {
    const NAME: &str = "import_save";
}

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("run.watch", Writes, |game, _| ask(game, "watch", WatchRun { run: latest_run(game)? }))?;
    api.add("run.share", Writes, |game, _| ask(game, "share", ShareRun { run: latest_run(game)? }))?;
    api.add("system.copy", Writes, |game, arguments| {
        let given = arguments.next("text");
        let text = Some(given.words(game)?).filter(|text| text.len() <= MAX_COPIED_BYTES);
        let text = text.ok_or_else(|| given.wrong(&format!("at most {MAX_COPIED_BYTES} bytes long")))?;
        ask(game, "copy", CopyText { text })
    })?;
    api.add("system.open_link", Writes, |game, arguments| {
        let given = arguments.next("url");
        let url = given.string()?.to_owned();
        if !url.starts_with("https://") || url.len() > MAX_URL_BYTES || !url.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(given.wrong(&format!("an `https://` address of up to {MAX_URL_BYTES} characters, with spaces and the like written as `%20`")));
        }
        ask(game, "open_link", OpenLink { url })
    })?;
    api.add("system.save_picture", Writes, |game, arguments| {
        let [width, height] = game.program.size();
        let (screen, given) = (Rect::new(0.0, 0.0, width, height), arguments.next("area"));
        let Rect { x, y, w, h } = given.maybe(Given::rect)?.unwrap_or(screen).intersection(screen);
        if w < 1.0 || h < 1.0 {
            return Err(given.wrong("a part of the screen"));
        }
        ask(game, "save_picture", SavePicture { area: [x, y, w, h] })
    })?;
    api.add("system.open_mods", Writes, |game, _| ask(game, "open_mods", OpenMods))?;
    api.add("system.quit", Writes, |game, _| {
        if game.is_a_mods_doing() {
            return ask(game, "quit", Quit);
        }
        game.request(Quit);
        Ok(())
    })?;
    api.add("system.export_save", Writes, |game, _| ask(game, "export_save", ExportSave))?;
    api.add("system.import_save", Writes, |game, _| ask(game, "import_save", ImportSave))
}

pub(super) fn latest_run(game: &Game) -> Result<Arc<RunLog>> {
    let log = game.run_log().map(Arc::new).or_else(|| game.journal.borrow().ended.clone());
    log.ok_or_else(|| Error::runtime("there has been no run yet"))
}

/// One use of a widget allows each kind of request once.
pub(super) fn ask(game: &Game, kind: &str, request: impl RequestKind) -> Result<()> {
    if game.replaying.get() != Replaying::No {
        return Ok(());
    }
    let is_first = {
        let core = &mut *game.core.borrow_mut();
        match &mut core.consent {
            Some((tick, asked)) if game.program.seconds(core.ticks - *tick) <= CONSENT_SECONDS => {
                asked.insert(kind.to_owned())
            }
            _ => return Err(Error::runtime("the player must ask for this: call it from a widget's handler")),
        }
    };
    if is_first {
        game.request(request);
    }
    Ok(())
}

impl Game {
    /// A request that is just like one which has not been taken yet is dropped.
    pub(super) fn request<K: RequestKind>(&self, arguments: K) {
        let requests = &mut self.output.borrow_mut().requests;
        if requests.iter().any(|earlier| earlier.get() == Some(&arguments)) {
            return;
        }
        let id = RequestId::new(Tick(self.core.borrow().ticks), self.requests_in_step.get());
        self.requests_in_step.update(|count| count.wrapping_add(1));
        requests.push(Request::new(id, arguments));
    }
}
