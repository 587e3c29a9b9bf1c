//! Requests that reach outside the game. Each needs the player to have just used a widget, so that no script can
//! fill the disk or the clipboard by itself.

use std::sync::Arc;

use coinop_draw::Rect;
use mlua::Error;
use serde::Serialize;

use super::{Access::*, Api, arguments::Given};
use crate::{RequestKind, Result, RunLog, game::GameParts};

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
    api.add("run.watch", Writes, |game, _| {
        game.state.outbox.request_for_player("watch", WatchRun { run: latest_run(game)? })
    })?;
    api.add("run.share", Writes, |game, _| {
        game.state.outbox.request_for_player("share", ShareRun { run: latest_run(game)? })
    })?;
    api.add("system.copy", Writes, |game, arguments| {
        let given = arguments.next("text");
        let text = given.words(game)?;
        if text.len() > MAX_COPIED_BYTES {
            return Err(given.wrong(&format!("at most {MAX_COPIED_BYTES} bytes long")));
        }
        game.state.outbox.request_for_player("copy", CopyText { text })
    })?;
    api.add("system.open_link", Writes, |game, arguments| {
        let given = arguments.next("url");
        let url = given.string()?.to_owned();
        let is_printable = url.bytes().all(|byte| byte.is_ascii_graphic());
        if !url.starts_with("https://") || url.len() > MAX_URL_BYTES || !is_printable {
            return Err(given.wrong(&format!(
                "an `https://` address of up to {MAX_URL_BYTES} characters, with spaces and the like written \
                 as `%20`"
            )));
        }
        game.state.outbox.request_for_player("open_link", OpenLink { url })
    })?;
    api.add("system.save_picture", Writes, |game, arguments| {
        let [width, height] = game.program.size();
        let screen = Rect::new(0.0, 0.0, width, height);
        let given = arguments.next("area");
        let Rect { x, y, w, h } = given.maybe(Given::rect)?.unwrap_or(screen).intersection(screen);
        if w < 1.0 || h < 1.0 {
            return Err(given.wrong("a part of the screen"));
        }
        game.state.outbox.request_for_player("save_picture", SavePicture { area: [x, y, w, h] })
    })?;
    api.add("system.open_mods", Writes, |game, _| {
        game.state.outbox.request_for_player("open_mods", OpenMods)
    })?;
    api.add("system.quit", Writes, |game, _| {
        if game.scripts.calls.calling_mod().is_some() {
            return game.state.outbox.request_for_player("quit", Quit);
        }
        game.state.outbox.request(Quit);
        Ok(())
    })?;
    api.add("system.export_save", Writes, |game, _| {
        game.state.outbox.request_for_player("export_save", ExportSave)
    })?;
    api.add("system.import_save", Writes, |game, _| {
        game.state.outbox.request_for_player("import_save", ImportSave)
    })
}

pub(super) fn latest_run(game: &GameParts) -> Result<Arc<RunLog>> {
    let log = game.state.runs.log_so_far().map(Arc::new).or_else(|| game.state.runs.ended_log());
    log.ok_or_else(|| Error::runtime("there has been no run yet"))
}
