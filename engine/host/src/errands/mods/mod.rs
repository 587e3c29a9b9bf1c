//! The Mods screen. It only changes the shelf; the session notices that, as it would a change by another program.

mod rows;
mod tree;

use std::{path::PathBuf, sync::Arc, time::Duration};

use coinop_draw::Images;
use coinop_packs::{Manifest, PackKind, Problem};
use coinop_ui::HandlerCall;

use self::rows::Row;
use super::{
    Chosen, Desktop, Errands,
    dialog::{AGREE, CLOSE, Dialog},
};
use crate::{Audience, Installed, Shelf, chrome::Skin, files, task::Task};

const PICK_GAME: u32 = 2;
const ADD: u32 = 3;
const TURN_PAGE: u32 = 4;
const ASK_TO_REMOVE: u32 = 5;
/// A switch reports only its value, so the row's number is added to this.
const SWITCH: u32 = 100;

/// The game that is running, and what is wrong in it.
pub(crate) struct Playing {
    pub(crate) game: Manifest,
    pub(crate) problems: Vec<Problem>,
}

/// What the foot of the screen says.
enum Status {
    Hint,
    Choosing(Task<Chosen>),
    Installing(String, Task<Result<Installed, String>>),
    /// The id of some words, and the name to put in them.
    Done(&'static str, String),
    Failed(&'static str, String),
}

pub(super) struct ModsScreen {
    shelf: Shelf,
    playing: Playing,
    games: Vec<Manifest>,
    /// The id of the game whose mods show.
    chosen: String,
    rows: Vec<Row>,
    page: usize,
    status: Status,
    /// Files that were dropped while another was being installed.
    waiting: Vec<PathBuf>,
    /// The id and the name of what the player is being asked whether to remove.
    doomed: Option<(String, String)>,
}

impl Errands {
    /// Opens the screen unless it is open, and installs the file if there is one.
    pub(crate) fn show_mods(&mut self, playing: Playing, file: Option<PathBuf>) {
        if let Some(shelf) = self.outside.shelf.clone().filter(|_| self.mods_screen().is_none()) {
            self.open(Dialog::Mods(Box::new(ModsScreen::new(shelf, playing))));
        }
        self.mods_screen().into_iter().for_each(|screen| screen.waiting.extend(file.clone()));
    }

    /// The shelf has changed, and the game has followed it.
    pub(crate) fn restock(&mut self, playing: Playing) {
        if let Some(screen) = self.mods_screen() {
            screen.playing = playing;
            screen.read_shelf();
        }
    }

    pub(crate) fn shows_mods(&self) -> bool {
        matches!(self.dialogs.front(), Some(Dialog::Mods(_)))
    }

    /// Makes sure that these images have the pictures that the screen shows.
    pub(crate) fn lend_pictures(&mut self, images: &mut Images) {
        let rows = self.mods_screen().map_or(&[][..], |screen| &screen.rows);
        for (name, picture) in rows.iter().filter_map(|row| row.picture.as_ref()) {
            if images.id(name).is_none() {
                images.insert(name, picture.clone());
            }
        }
    }

    pub(super) fn steer_mods(&mut self, call: &HandlerCall) {
        let (desktop, title) =
            (self.outside.desktop.clone(), Skin::words(self.program.content(), "add_mod", &[]));
        let Some(screen) = self.mods_screen() else { return };
        let was_asking = screen.doomed.is_some();
        match call.handler {
            CLOSE if !was_asking => return drop(self.close()),
            ADD => screen.choose(desktop, title),
            _ => screen.act(call),
        }
        if was_asking != screen.doomed.is_some() {
            self.sheet.clear();
        }
    }

    fn mods_screen(&mut self) -> Option<&mut ModsScreen> {
        self.dialogs
            .iter_mut()
            .find_map(|dialog| if let Dialog::Mods(screen) = dialog { Some(&mut **screen) } else { None })
    }
}

impl ModsScreen {
    fn new(shelf: Shelf, playing: Playing) -> Self {
        let (chosen, status) = (playing.game.id.clone(), Status::Hint);
        let (games, rows, waiting) = Default::default();
        let mut screen = Self { shelf, playing, games, chosen, rows, page: 0, status, waiting, doomed: None };
        screen.read_shelf();
        screen
    }

    pub(super) fn is_installing(&self) -> bool {
        matches!(self.status, Status::Installing(..))
    }

    /// Collects what another thread has done, waiting at most this long for an installation.
    pub(super) fn tend(&mut self, patience: Duration) {
        if let Status::Choosing(task) = &self.status {
            match task.wait(Duration::ZERO, Chosen::Unavailable) {
                None => return,
                Some(Chosen::Unavailable) => self.point_to_the_folder(),
                Some(Chosen::Cancelled) => self.status = Status::Hint,
                Some(Chosen::File(file)) => (self.status, self.waiting) = (Status::Hint, vec![file]),
            }
        }
        loop {
            if let Status::Installing(_, task) = &self.status {
                let Some(outcome) = task.wait(patience, Err("its thread stopped".into())) else { return };
                self.conclude(outcome);
            }
            let (Some(file), shelf) = (self.waiting.pop(), self.shelf.clone()) else { return };
            self.status =
                Status::Installing(files::name_of(&file), Task::start(move || shelf.install(&file)));
        }
    }

    fn conclude(&mut self, outcome: Result<Installed, String>) {
        let Installed { manifest, replaced } = match outcome {
            Ok(installed) => installed,
            Err(reason) => return self.status = Status::Failed("not_installed", reason),
        };
        let stock = self.shelf.stock();
        match stock.find(&manifest.id).map(|item| stock.audience(item, Some(&self.playing.game.id))) {
            _ if manifest.kind == PackKind::Game => self.chosen.clone_from(&manifest.id),
            Some(Audience::Game(game)) => self.chosen = game,
            _ => {}
        }
        self.status = Status::Done(if replaced.is_some() { "updated" } else { "installed" }, manifest.name);
        self.page = 0;
        self.read_shelf();
    }

    fn choose(&mut self, desktop: Option<Arc<dyn Desktop>>, title: String) {
        match desktop {
            Some(desktop) => {
                self.status = Status::Choosing(Task::start(move || desktop.choose_file(&title, "zip", None)))
            }
            None => self.point_to_the_folder(),
        }
    }

    fn point_to_the_folder(&mut self) {
        self.status = match &self.shelf.home {
            Some(home) => {
                // It is made so that the player can find it; a failure shows when they look.
                let _ = std::fs::create_dir_all(home.join(files::MODS));
                Status::Done("put_in_folder", files::shown(&home.join(files::MODS)))
            }
            None => Status::Done("no_home", String::new()),
        };
    }

    fn act(&mut self, call: &HandlerCall) {
        let (doomed, number) = (self.doomed.take(), call.value.as_f64().unwrap_or_default() as usize);
        match call.handler {
            AGREE => {
                let Some((id, name)) = doomed else { return };
                let removed = self.shelf.remove(&id);
                self.status = removed.map_or_else(
                    |why| Status::Failed("not_changed", why),
                    |()| Status::Done("removed", name),
                );
            }
            PICK_GAME => (self.chosen, self.page) = (call.value.as_str().unwrap_or_default().into(), 0),
            TURN_PAGE => return self.page = number,
            ASK_TO_REMOVE => {
                return self.doomed = self.rows.get(number).map(|row| (row.id.clone(), row.name.clone()));
            }
            SWITCH.. => {
                let Some(row) = self.rows.get((call.handler - SWITCH) as usize) else { return };
                // The launcher has no page of its own, so it follows the last choice about a mod that it can use.
                let games = [Some(&self.chosen), Some(&self.playing.game.id).filter(|_| row.is_for_launcher)];
                let switch = |game: &String| self.shelf.switch(&row.id, Some(game), call.value == true);
                if let Err(why) = games.into_iter().flatten().try_for_each(switch) {
                    self.status = Status::Failed("not_changed", why);
                }
            }
            _ => return,
        }
        self.read_shelf();
    }
}
