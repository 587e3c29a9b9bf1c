//! Browse: the packs in the player's indexes. Reading, searching and pictures all happen in the background.

mod details;
mod index_list;
mod pictures;
mod results;
mod screen;

use coinop_home::{ChangeRequest, IndexAddress, Indexes, PackStore};
use coinop_index::Index;
use coinop_packs::{Manifest, Version, VersionReq};
use coinop_platform::Task;

use self::{
    details::{DetailsAction, DetailsScreen},
    pictures::Pictures,
    results::{Query, Results, Scope},
    screen::{BrowseAction, BrowseScreen},
};
use super::{
    changing::{NotChanged, change},
    status::Status,
};
use crate::{
    context::Context,
    installed::Followed,
    layers::dialogs::{Dialog, Dismissed, First},
};

/// Ends when the player goes back.
pub(super) async fn browse(game: &Manifest, store: &PackStore, context: &Context) -> Result<(), Dismissed> {
    let language = context.game().language();
    let query = Query { words: String::new(), scope: Scope::Game, game: game.id.clone(), page: 0, language };
    let dialog = context.open_in_front(BrowseScreen::new(game.name.clone(), query))?;
    let mut browser = Browser {
        context: context.clone(),
        store: store.clone(),
        dialog,
        indexes: Indexes::default(),
        reading: Vec::new(),
        searching: None,
        is_stale: true,
        pictures: Pictures::default(),
    };
    browser.follow_record();
    loop {
        browser.start_search();
        // Nothing is collected while another dialog is in front, so the work must not be waited for then.
        let working = browser.has_work().then(|| context.start_working());
        let first = browser.dialog.action_or(context.next_round()).await?;
        drop(working);
        match first {
            First::Action(BrowseAction::Close) => return Ok(()),
            First::Action(action) => browser.act(action).await?,
            First::Done(()) => browser.collect(),
        }
    }
}

struct Browser {
    context: Context,
    store: PackStore,
    dialog: Dialog<BrowseScreen>,
    indexes: Indexes,
    reading: Vec<Reading>,
    searching: Option<Task<Results>>,
    /// The query, the indexes or what is installed has changed since the last search began.
    is_stale: bool,
    pictures: Pictures,
}

/// Each index has a task of its own, so a slow one holds no other up.
struct Reading {
    address: IndexAddress,
    task: Task<Result<Index, String>>,
}

impl Browser {
    async fn act(&mut self, action: BrowseAction) -> Result<(), Dismissed> {
        match action {
            BrowseAction::Close | BrowseAction::Submit => {}
            BrowseAction::Type(words) => self.edit_query(|query| query.words = words),
            BrowseAction::PickScope(index) => self.edit_query(|query| query.scope = Scope::ALL[index]),
            BrowseAction::TurnPage(page) => self.edit_query(|query| query.page = page),
            BrowseAction::Install(id) => self.change(ChangeRequest::Install { id, range: None }).await,
            BrowseAction::InstallVersion(id, version) => self.change(exactly(id, &version)).await,
            BrowseAction::UpdateAll => self.change(ChangeRequest::Update(None)).await,
            BrowseAction::Undo => self.change(ChangeRequest::Undo).await,
            BrowseAction::Details(id) => self.show_details(&id).await?,
            BrowseAction::Indexes => {
                index_list::show(&self.store, &self.context).await?;
                self.read_again();
            }
            BrowseAction::Retry => self.read_again(),
        }
        Ok(())
    }

    fn has_work(&self) -> bool {
        !self.reading.is_empty() || self.searching.is_some() || self.pictures.is_fetching()
    }

    fn edit_query(&mut self, edit: impl FnOnce(&mut Query)) {
        let mut screen = self.dialog.content();
        screen.query.page = 0;
        edit(&mut screen.query);
        self.is_stale = true;
    }

    async fn change(&mut self, request: ChangeRequest) {
        match change(request, self.indexes.clone(), &self.store, &self.context).await {
            Ok(changed) => self.dialog.content().status = Status::Done(changed.summary),
            Err(NotChanged::Stopped | NotChanged::BadFile(_)) => {}
        }
        self.follow_record();
    }

    async fn show_details(&mut self, id: &str) -> Result<(), Dismissed> {
        let row = self.dialog.content().results.rows.iter().find(|row| row.pack.id == id).cloned();
        let Some(row) = row else { return Ok(()) };
        let details = self.context.open_in_front(DetailsScreen::new(row))?;
        loop {
            match details.action().await? {
                DetailsAction::Close => break,
                DetailsAction::PickVersion(index) => details.content().shown = index,
                DetailsAction::Pin(pinned) => match self.store.pin(id, pinned) {
                    Ok(()) => details.content().row.is_pinned = pinned,
                    Err(error) => details.content().status = Status::failed("not_changed", error),
                },
                DetailsAction::OpenHomepage(address) => {
                    let opening = self.context.platform().desktop.open_link(&address);
                    if let Ok(Err(error)) = self.context.finish(&opening).await {
                        details.content().status = Status::failed("not_opened", error);
                    }
                }
                DetailsAction::Install(version) => {
                    drop(details);
                    self.change(exactly(id.into(), &version)).await;
                    break;
                }
            }
        }
        self.is_stale = true;
        Ok(())
    }

    fn read_again(&mut self) {
        self.indexes = Indexes::default();
        self.reading.clear();
        self.follow_record();
    }

    /// Takes up any change to the player's indexes and to what is bound to them, and reads those that are new.
    fn follow_record(&mut self) {
        match self.store.indexes() {
            Ok(mut indexes) => {
                indexes.keep_from(&self.indexes);
                self.indexes = indexes;
            }
            Err(error) => self.dialog.content().status = Status::failed("because", error),
        }
        for address in self.indexes.unread_addresses() {
            if self.reading.iter().all(|reading| reading.address != *address) {
                self.reading.push(Reading::start(address, &self.context));
            }
        }
        self.show_indexes();
    }

    fn collect(&mut self) {
        let waiting = self.reading.len();
        self.reading.retain(|reading| {
            let Some(outcome) = reading.task.poll() else { return true };
            match outcome.unwrap_or_else(|lost| Err(lost.to_string())) {
                Ok(index) => self.indexes.set_read(&reading.address, index),
                Err(reason) => self.indexes.set_failed(&reading.address, reason),
            }
            false
        });
        if self.reading.len() < waiting {
            self.show_indexes();
        }
        if self.context.check_installed() != Followed::NoChange {
            self.follow_record();
        }
        if let Some(outcome) = self.searching.as_ref().and_then(Task::poll) {
            self.searching = None;
            let mut screen = self.dialog.content();
            screen.results = outcome.unwrap_or_default();
            screen.is_waiting = !self.reading.is_empty();
        }
        self.pictures.fill(&mut self.dialog.content().results.rows, &self.context);
    }

    fn show_indexes(&mut self) {
        let mut screen = self.dialog.content();
        screen.has_index = !self.indexes.is_empty();
        screen.failures = self.indexes.failures();
        screen.is_waiting |= !self.reading.is_empty();
        self.is_stale = true;
    }

    /// One search runs at a time, so typing fast starts no pile of them.
    fn start_search(&mut self) {
        if !self.is_stale || self.searching.is_some() {
            return;
        }
        self.is_stale = false;
        let query = self.dialog.content().query.clone();
        let indexes = self.indexes.clone();
        let store = self.store.clone();
        let task = self.context.platform().spawn(move || Results::find(&query, &indexes, &store));
        self.searching = Some(task);
    }
}

impl Reading {
    fn start(address: &IndexAddress, context: &Context) -> Self {
        let platform = context.platform().clone();
        let own_address = address.clone();
        let read = move || own_address.read_index(&platform).map_err(|error| error.to_string());
        Self { address: address.clone(), task: context.platform().spawn(read) }
    }
}

/// The player has picked this version, so it is offered even if it breaks other mods. The plan says so.
fn exactly(id: String, version: &Version) -> ChangeRequest {
    ChangeRequest::Install { id, range: VersionReq::parse(&format!("={version}")).ok() }
}
