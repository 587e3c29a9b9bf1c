//! `system.open_mods`, and a pack or a list of mods that is dropped on the window: the Mods screen.

mod browse;
mod card_picture;
mod changing;
mod culprit;
mod listing;
mod lists;
mod screen;
mod status;

use std::{
    cell::RefCell,
    path::PathBuf,
    rc::{Rc, Weak},
};

use coinop_home::{ChangeRequest, Indexes, ModTarget, PackStore, Sentence, Subfolder, file_name};
use coinop_packs::Manifest;
use coinop_platform::{FileChoice, FileDialog, Task};
use coinop_sim::{RequestKind, requests::OpenMods};
use serde::Serialize;

use self::{
    changing::{Changed, NotChanged, change},
    culprit::ProblemFinder,
    listing::Listing,
    screen::{ModsAction, ModsScreen},
    status::Status,
};
use super::{
    answer::{Answer, Unanswered},
    jobs::Services,
};
use crate::{
    context::Context,
    dropped_file::DroppedFile,
    installed::Followed,
    layers::dialogs::{Dialog, Dismissed, First},
};

const HINT: Status = Status::Hint("drop_hint");

/// The player has dropped this zip, folder or list on the window.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct OfferMods {
    pub(crate) file: PathBuf,
}

impl RequestKind for OfferMods {
    const NAME: &str = "offer_mods";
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
    services.add(move |OfferMods { file }, context| show_file(Some(file), context));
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
    let store = store.while_playing(&playing);
    let waiting = Rc::new(RefCell::new(Vec::from_iter(file)));
    open.replace(Rc::downgrade(&waiting));
    let dialog = context.open(ModsScreen {
        listing: Listing::default(),
        page: 0,
        status: HINT,
        is_choosing: false,
    })?;
    let mut manager = ModManager { context, store, dialog, playing, waiting, choosing: None };
    manager.list(&manager.playing.id);
    loop {
        match manager.dialog.action_or(manager.context.next_round()).await? {
            First::Action(ModsAction::Close) => return Ok(()),
            First::Action(ModsAction::FindProblem) => return finder.open(manager.shown_game()),
            First::Action(action) => manager.act(action).await?,
            First::Done(()) => manager.collect().await,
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
    choosing: Option<Task<FileChoice>>,
}

impl ModManager {
    async fn act(&mut self, action: ModsAction) -> Result<(), Dismissed> {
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
            ModsAction::Remove(index) => {
                let id = self.dialog.content().listing.rows.get(index).map(|row| row.id.clone());
                self.change(ChangeRequest::Remove(Vec::from_iter(id))).await;
            }
            ModsAction::Undo => self.change(ChangeRequest::Undo).await,
            ModsAction::Lists => {
                if let Some(changed) = lists::show(&self.shown_game(), &self.store, &self.context).await? {
                    self.show_outcome(Ok(changed));
                }
            }
            ModsAction::Browse => {
                let game = self.dialog.content().listing.shown_game().cloned();
                browse::browse(&game.unwrap_or_else(|| self.playing.clone()), &self.store, &self.context)
                    .await?;
                self.set_status(HINT);
                self.list_again();
            }
        }
        Ok(())
    }

    /// Collects what has been done in the background or by other programs, and takes the files that wait.
    async fn collect(&mut self) {
        self.collect_choice();
        while let Some(file) = self.next_file() {
            if DroppedFile::kind_of(&file, &*self.context.platform().storage) == DroppedFile::ModList {
                self.show_outcome(lists::use_list(&file, &self.store, &self.context).await);
            } else {
                self.set_status(Status::Done(Sentence::new("installing").with("name", file_name(&file))));
                self.change(ChangeRequest::File(file)).await;
            }
        }
        if self.context.check_installed() != Followed::NoChange {
            self.list_again();
        }
    }

    fn next_file(&self) -> Option<PathBuf> {
        self.waiting.borrow_mut().pop()
    }

    fn choose_file(&mut self) {
        let request = FileDialog { title: self.context.text("add_mod"), extension: "zip", new_name: None };
        self.choosing = Some(self.context.platform().desktop.choose_file(request));
        self.dialog.content().is_choosing = true;
        self.set_status(Status::Hint("choosing"));
        self.collect_choice();
    }

    fn collect_choice(&mut self) {
        let Some(choice) = self.choosing.as_ref().and_then(Task::poll) else { return };
        self.choosing = None;
        self.dialog.content().is_choosing = false;
        self.set_status(HINT);
        match choice.unwrap_or(FileChoice::Unavailable) {
            FileChoice::File(file) => self.waiting.borrow_mut().push(file),
            FileChoice::Cancelled => {}
            FileChoice::Unavailable => self.point_to_the_folder(),
        }
    }

    fn point_to_the_folder(&self) {
        let Some(home) = self.store.home() else {
            self.set_status(Status::Hint("no_home"));
            return;
        };
        let folder = home.subfolder(Subfolder::Mods);
        // It is made so that the player can find it; a failure shows when they look.
        let _ = home.storage().make_folder(&folder);
        self.set_status(Status::Done(
            Sentence::new("put_in_folder").with("name", self.context.shown_path(&folder)),
        ));
    }

    async fn change(&self, request: ChangeRequest) {
        self.show_outcome(change(request, Indexes::default(), &self.store, &self.context).await);
    }

    /// Turns to the game that a new pack is, or is for.
    fn show_outcome(&self, outcome: Result<Changed, NotChanged>) {
        let Changed { summary, brought } = match outcome {
            Ok(changed) => changed,
            Err(NotChanged::Stopped) => return self.set_status(HINT),
            Err(NotChanged::BadFile(error)) => {
                return self.set_status(Status::failed("not_installed", error));
            }
        };
        let catalog = self.store.catalog();
        let pack = brought.and_then(|id| catalog.find(&id));
        let game = match pack.map(|pack| (pack, catalog.target(pack, Some(&self.playing.id)))) {
            Some((pack, _)) if pack.is_game() => pack.id.clone(),
            Some((_, ModTarget::Game(game))) => game,
            _ => self.shown_game(),
        };
        self.set_status(Status::Done(summary));
        if pack.is_some() {
            self.dialog.content().page = 0;
        }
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
            self.set_status(Status::failed("not_changed", error));
        }
        self.context.with_installed(|installed, game| installed.apply(game));
        self.list_again();
    }

    fn list_again(&self) {
        self.list(&self.shown_game());
    }

    fn list(&self, game: &str) {
        let problems = self.context.game().report().all();
        let mut listing = Listing::read(&self.store, game, &self.playing, problems);
        self.context.with_layers(|layers, _| listing.translate(layers.interface().words()));
        let mut screen = self.dialog.content();
        if let (Status::Hint(_), Some(error)) = (&screen.status, &listing.error) {
            screen.status = Status::failed("because", error);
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
