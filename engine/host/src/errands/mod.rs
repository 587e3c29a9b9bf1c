//! What a game asks of the world outside it, and the dialogs and notices that keep the player informed.

mod address;
mod dialog;
mod mods;
mod notices;
mod outside;
mod share;
#[cfg(test)]
mod tests;
mod transfer;

use std::{
    collections::VecDeque,
    mem,
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use coinop_draw::{DrawList, Fonts, Images};
use coinop_sim::{Input, Program, Sound};
use coinop_ui::WidgetInfo;
use serde_json::{Value, json};

pub(crate) use self::mods::Playing;
pub use self::outside::{Chosen, Desktop, Film, FilmError, FilmFormat, Outside, Progress};
use self::{
    dialog::{AGREE, Dialog, Line},
    notices::Notices,
};
use crate::{
    Recording,
    chrome::{self, Controls, Sheet, Skin},
    files,
    packs::game_id,
    task::Task,
};

/// Further dialogs are dropped, as when a whole folder's files are dropped on the window.
const MAX_DIALOGS: usize = 8;
/// Pixels of a saved picture to each logical one.
const PICTURE_SCALE: f32 = 2.0;

/// What a dialog has come to, for the session to act on.
pub(crate) enum Choice {
    Import(PathBuf),
    Server(Option<String>),
    Watch(Box<Recording>),
}

/// A call to the desktop, with the words that tell the player how it went.
struct Call {
    task: Task<Result<(), String>>,
    success: Option<&'static str>,
    failure: &'static str,
}

pub(crate) struct Errands {
    outside: Outside,
    /// The version whose theme and words are used.
    program: Arc<Program>,
    /// The first shows, and the others wait their turn.
    dialogs: VecDeque<Dialog>,
    sheet: Sheet,
    controls: Controls,
    notices: Notices,
    notice_sheet: Sheet,
    calls: Vec<Call>,
    clipboard: Option<String>,
    links: Vec<String>,
    chosen: Option<Choice>,
}

impl Errands {
    pub(crate) fn new(outside: Outside, program: &Arc<Program>) -> Self {
        Self {
            outside,
            program: program.clone(),
            dialogs: VecDeque::new(),
            sheet: Sheet::new(Skin::theme(program)),
            controls: Controls::default(),
            notices: Notices::default(),
            notice_sheet: Sheet::new(Skin::theme(program)),
            calls: Vec::new(),
            clipboard: None,
            links: Vec::new(),
            chosen: None,
        }
    }

    pub(crate) fn follow(&mut self, program: &Arc<Program>) {
        if !Arc::ptr_eq(&self.program, program) {
            self.program = program.clone();
            [&mut self.sheet, &mut self.notice_sheet]
                .into_iter()
                .for_each(|it| it.set_theme(Skin::theme(program)));
        }
    }

    pub(crate) fn has_dialog(&self) -> bool {
        !self.dialogs.is_empty()
    }

    /// Whether [`Self::tend`] has anything to wait for.
    pub(crate) fn is_busy(&self) -> bool {
        let is_working = |dialog: &Dialog| match dialog {
            Dialog::Sharing(_) => true,
            Dialog::Mods(screen) => screen.is_installing(),
            _ => false,
        };
        self.dialogs.iter().any(is_working) || matches!(self.dialogs.front(), Some(Dialog::Fetching(_)))
    }

    pub(crate) fn editing(&self) -> bool {
        self.has_dialog() && self.sheet.editing()
    }

    pub(crate) fn take_choice(&mut self) -> Option<Choice> {
        self.chosen.take()
    }

    pub(crate) fn fetch(&mut self, run: Task<Result<Recording, String>>) {
        self.open(Dialog::Fetching(run));
    }

    pub(crate) fn copy(&mut self, text: String) {
        self.clipboard = Some(text.clone());
        match self.outside.desktop.clone() {
            Some(desktop) => {
                let task = Task::start(move || desktop.copy(&text));
                self.calls.push(Call { task, success: Some("copied"), failure: "not_copied" });
            }
            None => self.notices.add(self.program.content(), "copied", &[]),
        }
    }

    pub(crate) fn offer_link(&mut self, url: String) {
        self.open(Dialog::Link(url));
    }

    pub(crate) fn save_picture(
        &mut self,
        mut list: DrawList,
        area: [f32; 4],
        images: &Images,
        fonts: &mut Fonts,
    ) {
        let content = self.program.content();
        let Some(home) = &self.outside.home else { return self.notices.add(content, "no_home", &[]) };
        let name = files::next_name(home, &[files::CAPTURES], &format!("{}-picture", game_id(&self.program)));
        let file = home.join(files::CAPTURES).join(format!("{name}.png"));
        chrome::crop(&mut list, area.map(f32::round));
        let png =
            (self.outside.camera)(list.size.map(|side| (side * PICTURE_SCALE) as u32), &list, images, fonts);
        match png.and_then(|png| files::write_new(&file, &png)) {
            Ok(()) => self.notices.add(content, "picture_saved", &[("file", &files::shown(&file))]),
            Err(reason) => self.notices.add_failure(content, "no_picture", &reason),
        }
    }

    pub(crate) fn cannot_watch(&mut self, reason: String) {
        self.open(Dialog::trouble("not_watched", reason));
    }

    pub(crate) fn steer(&mut self, event: &Input, images: &Images, fonts: &mut Fonts) {
        self.lay_out(images, fonts);
        let input = if self.editing() { self.controls.typing(event) } else { self.controls.input(event) };
        let Some(call) = input.and_then(|input| self.sheet.steer(input, fonts)) else { return };
        match self.dialogs.front() {
            Some(Dialog::Sharing(share)) => return share.progress.cancel(),
            Some(Dialog::Mods(_)) => return self.steer_mods(&call),
            Some(Dialog::Address(_)) => return self.steer_address(&call),
            _ => {}
        }
        match self.close().filter(|_| call.handler == AGREE) {
            Some(Dialog::Link(url)) => self.open_link(url),
            Some(Dialog::Offer(file)) => self.chosen = Some(Choice::Import(file)),
            Some(Dialog::Listing(_, found)) => {
                self.chosen = call
                    .value
                    .as_f64()
                    .and_then(|index| found.into_iter().nth(index as usize))
                    .map(Choice::Import);
            }
            _ => {}
        }
    }

    /// Lets microseconds go by.
    pub(crate) fn pass(&mut self, time: u64) {
        self.notices.pass(time);
    }

    /// Collects what other threads have finished. Each gets until the deadline, or without one all that it needs.
    pub(crate) fn tend(&mut self, deadline: Option<Instant>) {
        let patience = || deadline.map_or(Duration::MAX, |it| it.saturating_duration_since(Instant::now()));
        for dialog in &mut self.dialogs {
            if let Dialog::Mods(screen) = dialog {
                screen.tend(patience());
            }
            let Dialog::Sharing(share) = dialog else { continue };
            share.wait(patience());
            while share.making().is_some() && !patience().is_zero() {
                share.wait(patience());
            }
            if share.making().is_none() {
                *dialog = Dialog::Message("shared", mem::take(&mut share.lines));
            }
        }
        self.collect_choice();
        if let Some(Dialog::Fetching(task)) = self.dialogs.front()
            && let Some(outcome) = task.wait(patience(), Err("its thread stopped".into()))
        {
            self.close();
            match outcome {
                Ok(recording) => self.chosen = Some(Choice::Watch(Box::new(recording))),
                Err(reason) => self.cannot_watch(reason),
            }
        }
        let (notices, content) = (&mut self.notices, self.program.content());
        self.calls.retain(|Call { task, success, failure }| {
            let result = task.wait(Duration::ZERO, Err("its thread stopped".into()));
            match (&result, success) {
                (Some(Ok(())), Some(success)) => notices.add(content, success, &[]),
                (Some(Err(reason)), _) => notices.add_failure(content, failure, reason),
                _ => {}
            }
            result.is_none()
        });
    }

    /// Cancels whatever the dialogs are doing.
    pub(crate) fn dismiss(&mut self) {
        while self.close().is_some() {}
    }

    pub(crate) fn take_sounds(&mut self) -> Vec<Sound> {
        self.sheet.take_sounds()
    }

    pub(crate) fn draw(&mut self, list: &mut DrawList, images: &Images, fonts: &mut Fonts, dt: f32) {
        self.lay_out(images, fonts);
        self.sheet.draw(list, fonts, dt);
        if let Some(tree) = self.notices.tree() {
            self.notice_sheet.show(tree, self.program.size(), false, fonts);
            self.notice_sheet.draw(list, fonts, dt);
        }
    }

    pub(crate) fn widgets(&mut self, images: &Images, fonts: &mut Fonts) -> Vec<WidgetInfo> {
        self.lay_out(images, fonts);
        self.sheet.widgets()
    }

    /// Adds its fields to a `look`.
    pub(crate) fn describe(&self, look: &mut Value) {
        look["notices"] = json!(self.notices.texts());
        look["clipboard"] = json!(self.clipboard);
        look["links"] = json!(self.links);
    }

    fn open_link(&mut self, url: String) {
        match self.outside.desktop.clone() {
            Some(desktop) => {
                let task = Task::start(move || desktop.open_link(&url));
                self.calls.push(Call { task, success: None, failure: "not_opened" });
            }
            None => self.links.push(url),
        }
    }

    /// The player's folder, or else a dialog with this title that says there is none.
    fn home_or_say(&mut self, title: &'static str) -> Option<PathBuf> {
        if self.outside.home.is_none() {
            self.open(Dialog::Message(title, vec![Line::Text("no_home")]));
        }
        self.outside.home.clone()
    }

    fn open(&mut self, dialog: Dialog) {
        if self.dialogs.len() < MAX_DIALOGS {
            self.dialogs.push_back(dialog);
        }
    }

    fn close(&mut self) -> Option<Dialog> {
        self.sheet.clear();
        self.dialogs.pop_front()
    }

    fn lay_out(&mut self, images: &Images, fonts: &mut Fonts) {
        if let Some(dialog) = self.dialogs.front() {
            let tree = dialog.tree(Skin { content: self.program.content(), images });
            self.sheet.show(tree, self.program.size(), true, fonts);
        }
    }
}
