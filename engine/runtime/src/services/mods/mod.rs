//! `system.open_mods`, and a pack that is dropped on the window: the Mods screen.

mod culprit;
mod listing;
mod screen;

use std::{
    cell::RefCell,
    path::PathBuf,
    rc::{Rc, Weak},
};

use coinop_home::{Installation, ModTarget, PackStore, StoreError, Subfolder, file_name};
use coinop_packs::{Manifest, PackKind};
use coinop_platform::{FileChoice, FileDialog, Task};
use coinop_sim::{RequestKind, requests::OpenMods};
use serde::Serialize;

use self::{
    culprit::ProblemFinder,
    listing::Listing,
    screen::{ModsAction, ModsScreen, Status},
};
use super::{
    answer::{Answer, Unanswered},
    jobs::Services,
};
use crate::{
    context::{Context, Working},
    installed::Followed,
    layers::dialogs::{Dialog, First},
};

/// The player has dropped this zip or folder on the window.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct InstallPack {
    pub(crate) file: PathBuf,
}

impl RequestKind for InstallPack {
    const NAME: &str = "install_pack";
}

/// The files that wait to be installed. Only the screen that is open keeps the list alive, so there is never a second.
type OpenScreen = Rc<RefCell<Weak<RefCell<Vec<PathBuf>>>>>;

pub(super) fn add_to(services: &mut Services) {
    let open = OpenScreen::default();
    let finder = ProblemFinder::default();
    let its_finder = finder.clone();
    let show_with = move |file, context| show(file, open.clone(), its_finder.clone(), context);
    let show_file = show_with.clone();
    let show_list = move |context| show_with(None, context);
    finder.add_to(services, show_list.clone());
    services.add(move |_: OpenMods, context| show_list(context));
    services.add(move |InstallPack { file }, context| show_file(Some(file), context));
}

/// Opens the screen unless it is open, and installs the file if there is one.
async fn show(file: Option<PathBuf>, open: OpenScreen, finder: ProblemFinder, context: Context) -> Answer {
    if file.is_none() && context.game().trial().is_some() {
        return finder.open(context.game_id());
    }
    if let Some(waiting) = open.borrow().upgrade() {
        waiting.borrow_mut().extend(file);
        return Ok(());
    }
    let store =
        context.with_installed(|installed, _| installed.store().clone()).ok_or(Unanswered::Cancelled)?;
    let playing = context.game().sources().game.manifest().ok_or(Unanswered::Cancelled)?;
    let waiting = Rc::new(RefCell::new(Vec::from_iter(file)));
    open.replace(Rc::downgrade(&waiting));
    let dialog = context.open(ModsScreen::default())?;
    let mut manager = ModManager { context, store, dialog, playing, waiting, activity: Activity::Idle };
    manager.list(&manager.playing.id);
    loop {
        match manager.dialog.action_or(manager.context.next_round()).await? {
            First::Action(ModsAction::Close) => return Ok(()),
            First::Action(ModsAction::FindProblem) => return finder.open(manager.shown_game()),
            First::Action(action) => manager.act(action),
            First::Done(()) => manager.collect(),
        }
    }
}

/// Does what the player asks for on the screen.
struct ModManager {
    context: Context,
    store: PackStore,
    dialog: Dialog<ModsScreen>,
    /// The game that is running.
    playing: Manifest,
    waiting: Rc<RefCell<Vec<PathBuf>>>,
    activity: Activity,
}

enum Activity {
    Idle,
    Choosing(Task<FileChoice>),
    Installing { task: Task<Result<Installation, StoreError>>, _working: Working },
}

impl ModManager {
    fn act(&mut self, action: ModsAction) {
        match action {
            ModsAction::Close | ModsAction::FindProblem => {}
            ModsAction::PickGame(index) => {
                let id = self.dialog.content().listing.games[index].id.clone();
                self.dialog.content().page = 0;
                self.list(&id);
            }
            ModsAction::TurnPage(page) => self.dialog.content().page = page,
            ModsAction::Add => self.choose_file(),
            ModsAction::Switch(index, on) => self.switch(index, on),
            ModsAction::AskToRemove(index) => {
                let row = self
                    .dialog
                    .content()
                    .listing
                    .rows
                    .get(index)
                    .map(|row| (row.id.clone(), row.name.clone()));
                self.ask_to_remove(row);
            }
            ModsAction::Remove => self.remove(),
            ModsAction::Keep => _ = self.ask_to_remove(None),
        }
    }

    /// Collects what has been done in the background or by other programs, and starts on the next file.
    fn collect(&mut self) {
        self.collect_choice();
        if let Activity::Installing { task, .. } = &self.activity
            && let Some(outcome) = task.poll()
        {
            self.activity = Activity::Idle;
            match outcome {
                Ok(Ok(installation)) => self.show_installed(installation),
                Ok(Err(error)) => self.set_status(Status::Failed("not_installed", error.to_string())),
                Err(lost) => self.set_status(Status::Failed("not_installed", lost.to_string())),
            }
        }
        if matches!(self.activity, Activity::Idle) {
            self.install_next();
        }
        if self.context.check_installed() != Followed::NoChange {
            self.list_again();
        }
    }

    fn choose_file(&mut self) {
        let request = FileDialog { title: self.context.text("add_mod"), extension: "zip", new_name: None };
        self.activity = Activity::Choosing(self.context.platform().desktop.choose_file(request));
        self.set_status(Status::Choosing);
        self.collect_choice();
    }

    fn collect_choice(&mut self) {
        let Activity::Choosing(task) = &self.activity else { return };
        let Some(choice) = task.poll() else { return };
        self.activity = Activity::Idle;
        self.set_status(Status::Hint);
        match choice.unwrap_or(FileChoice::Unavailable) {
            FileChoice::File(file) => self.waiting.borrow_mut().push(file),
            FileChoice::Cancelled => {}
            FileChoice::Unavailable => self.point_to_the_folder(),
        }
    }

    fn point_to_the_folder(&self) {
        let Some(home) = self.store.home() else {
            self.set_status(Status::Done("no_home", String::new()));
            return;
        };
        let folder = home.subfolder(Subfolder::Mods);
        // It is made so that the player can find it; a failure shows when they look.
        let _ = home.storage().make_folder(&folder);
        self.set_status(Status::Done("put_in_folder", self.context.shown_path(&folder)));
    }

    fn install_next(&mut self) {
        let Some(file) = self.waiting.borrow_mut().pop() else { return };
        self.set_status(Status::Installing(file_name(&file)));
        let store = self.store.clone();
        let task = self.context.platform().spawn(move || store.install(&file));
        self.activity = Activity::Installing { task, _working: self.context.start_working() };
    }

    /// Turns to the game that the new pack is, or is for.
    fn show_installed(&self, Installation { manifest, replaced }: Installation) {
        let catalog = self.store.catalog();
        let game = match catalog.find(&manifest.id).map(|pack| catalog.target(pack, Some(&self.playing.id))) {
            _ if manifest.kind == PackKind::Game => manifest.id,
            Some(ModTarget::Game(game)) => game,
            _ => self.shown_game(),
        };
        self.set_status(Status::Done(
            if replaced.is_some() { "updated" } else { "installed" },
            manifest.name,
        ));
        self.dialog.content().page = 0;
        self.apply();
        self.list(&game);
    }

    fn switch(&self, index: usize, on: bool) {
        let row =
            self.dialog.content().listing.rows.get(index).map(|row| (row.id.clone(), row.is_for_launcher));
        let Some((id, is_for_launcher)) = row else { return };
        let mut games = vec![self.shown_game()];
        // The launcher has no page of its own, so it follows the last choice about a mod that it can use.
        if is_for_launcher {
            games.push(self.playing.id.clone());
        }
        if let Err(error) = games.iter().try_for_each(|game| self.store.switch(&id, Some(game), on)) {
            self.set_status(Status::Failed("not_changed", error.to_string()));
        }
        self.apply();
        self.list_again();
    }

    /// Takes the id and the name of a pack, or None to go back to the list. Gives those that it asked about before.
    fn ask_to_remove(&self, pack: Option<(String, String)>) -> Option<(String, String)> {
        self.dialog.reset_focus();
        std::mem::replace(&mut self.dialog.content().removing, pack)
    }

    fn remove(&self) {
        let Some((id, name)) = self.ask_to_remove(None) else { return };
        self.set_status(match self.store.remove(&id) {
            Ok(()) => Status::Done("removed", name),
            Err(error) => Status::Failed("not_changed", error.to_string()),
        });
        self.apply();
        self.list_again();
    }

    /// Has the running game take up a change that was made here.
    fn apply(&self) {
        self.context.with_installed(|installed, game| installed.apply(game));
    }

    fn list_again(&self) {
        self.list(&self.shown_game());
    }

    fn list(&self, game: &str) {
        let problems = self.context.game().report().all();
        let listing = Listing::read(&self.store, game, &self.playing, problems);
        let mut screen = self.dialog.content();
        if let (Status::Hint, Some(error)) = (&screen.status, &listing.preferences_error) {
            screen.status = Status::Failed("because", error.clone());
        }
        screen.listing = listing;
    }

    fn shown_game(&self) -> String {
        self.dialog.content().listing.game.clone()
    }

    fn set_status(&self, status: Status) {
        self.dialog.content().status = status;
    }
}
