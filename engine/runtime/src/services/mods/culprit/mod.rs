//! Find a Problem, a page of the Mods screen: all mods off, what each one changes, and a search by halves.

mod page;
mod search_cards;

use std::{cell::RefCell, collections::BTreeSet, future::Future, rc::Rc};

use coinop_home::{CulpritSearch, GameSources, ModChanges, PackSource, PackStore, SearchStep};
use coinop_packs::Manifest;

use self::{
    page::{ProblemAction, ProblemPage},
    search_cards::{SearchAction, SearchCard},
};
use crate::{
    context::Context,
    game::ModTrial,
    layers::dialogs::First,
    services::{
        answer::{Answer, Unanswered, failed},
        jobs::Services,
    },
};

/// A handle. Each trial restarts the game, which closes every dialog, so this is what lasts from one to the next.
#[derive(Clone, Default)]
pub(super) struct ProblemFinder(Rc<RefCell<FinderState>>);

#[derive(Default)]
struct FinderState {
    /// The id of the game whose page is to open.
    wanted: Option<String>,
    /// Has one more owner while the page is open.
    open: Rc<()>,
    /// The mods that were on when the trials began.
    mods: Vec<Manifest>,
    /// None while all of them are off.
    search: Option<CulpritSearch>,
}

/// Where the player goes from the page.
#[derive(PartialEq)]
enum Exit {
    ToGame,
    ToMods,
}

impl ProblemFinder {
    /// `show_mods` is the way back to the Mods screen.
    pub(super) fn add_to<F>(
        &self,
        services: &mut Services,
        show_mods: impl Fn(Context) -> F + Clone + 'static,
    ) where
        F: Future<Output = Answer> + 'static,
    {
        let finder = self.clone();
        services.add_unasked(move |context| {
            let (game, open) = finder.take_wanted(context)?;
            let finder = finder.clone();
            let context = context.clone();
            let show_mods = show_mods.clone();
            Some(async move {
                let exit = finder.show(&game, &context).await?;
                drop(open);
                if exit == Exit::ToMods { show_mods(context).await } else { Ok(()) }
            })
        });
    }

    /// Has the page open for a game, once the Mods screen has closed.
    pub(super) fn open(&self, game: String) -> Answer {
        self.0.borrow_mut().wanted = Some(game);
        Ok(())
    }

    fn take_wanted(&self, context: &Context) -> Option<(String, Rc<()>)> {
        let mut state = self.0.borrow_mut();
        if context.game().trial().is_some_and(ModTrial::take_wish_for_page) {
            state.wanted = Some(context.game_id());
        }
        let game = state.wanted.take()?;
        (Rc::strong_count(&state.open) == 1).then(|| (game, state.open.clone()))
    }

    async fn show(&self, game: &str, context: &Context) -> Answer<Exit> {
        let store = context.with_installed(|installed, _| installed.store().clone());
        let store = store.ok_or(Unanswered::Cancelled)?;
        if context.game().trial().is_some() {
            self.ask(&store, context).await?;
            return Ok(Exit::ToGame);
        }
        self.show_changes(game, &store, context).await
    }

    async fn show_changes(&self, game: &str, store: &PackStore, context: &Context) -> Answer<Exit> {
        let is_playing = game == context.game_id();
        let sources = sources_of(game, store, context).ok_or(Unanswered::Cancelled)?;
        let mods: Vec<Manifest> = manifests(&sources).into_iter().map(|it| translated(it, context)).collect();
        let name =
            sources.game.manifest().map_or_else(|| game.to_owned(), |game| translated(game, context).name);
        let dialog = context.open(ProblemPage::new(name, is_playing, mods.len()))?;
        let tasks = context.platform().tasks.clone();
        let reading =
            context.platform().spawn(move || ModChanges::of_each(&sources.prepare(), &tasks.watchdog()));
        loop {
            let is_read = dialog.content().changes.is_some();
            let action = if is_read {
                dialog.action().await?
            } else {
                match dialog.action_or(context.finish_work(&reading)).await? {
                    First::Action(action) => action,
                    First::Done(changes) => {
                        dialog.content().changes =
                            Some(named(changes.ok().flatten().unwrap_or_default(), &mods));
                        continue;
                    }
                }
            };
            match action {
                ProblemAction::Back => return Ok(Exit::ToMods),
                ProblemAction::ShowDetails(index) => {
                    dialog.content().show_details(index);
                    dialog.reset_focus();
                }
                ProblemAction::TurnPage(page) => dialog.content().page = page,
                ProblemAction::AllOff | ProblemAction::Search => {
                    let search = (action == ProblemAction::Search).then(|| CulpritSearch::new(&mods, &[]));
                    self.0.borrow_mut().search = search;
                    self.0.borrow_mut().mods = mods;
                    // A search begins with all mods off too.
                    self.try_with(BTreeSet::new(), context);
                    return Ok(Exit::ToGame);
                }
            }
        }
    }

    /// Asks about the trial that is under way, until the player goes back to the game.
    async fn ask(&self, store: &PackStore, context: &Context) -> Answer {
        let dialog = context.open(self.card(store))?;
        loop {
            match dialog.action().await? {
                SearchAction::KeepPlaying => return Ok(()),
                SearchAction::Stop => break,
                SearchAction::SwitchOff(id) => {
                    store.switch(&id, Some(&context.game_id()), false).map_err(failed("not_switched_off"))?;
                    break;
                }
                SearchAction::Answer(has_problem) => self.change_search(|search| search.answer(has_problem)),
                SearchAction::TakeBack => self.change_search(CulpritSearch::take_back_answer),
            }
            let step = self.0.borrow().search.as_ref().map(CulpritSearch::step);
            if let Some(SearchStep::Try(on)) = step {
                self.try_with(on, context);
                return Ok(());
            }
            *dialog.content() = self.card(store);
            dialog.reset_focus();
        }
        restart_with(None, context);
        Ok(())
    }

    fn change_search(&self, change: impl FnOnce(&mut CulpritSearch)) {
        if let Some(search) = &mut self.0.borrow_mut().search {
            change(search);
        }
    }

    fn card(&self, store: &PackStore) -> SearchCard {
        let state = self.0.borrow();
        SearchCard::new(state.search.as_ref(), &state.mods, &store.catalog())
    }

    fn try_with(&self, on: BTreeSet<String>, context: &Context) {
        let total = self.0.borrow().mods.len();
        restart_with(Some(ModTrial::new(on, total)), context);
    }
}

/// What a mod has done to the game's state outlasts the mod, so only a restart is a fair trial.
fn restart_with(trial: Option<ModTrial>, context: &Context) {
    context.with_installed(|installed, game| {
        game.set_trial(trial);
        // After Restart Without Mods, this brings the player's mods back to be tried.
        installed.apply(game);
        game.restart();
    });
}

/// A game with the mods that the player has switched on for it.
fn sources_of(game: &str, store: &PackStore, context: &Context) -> Option<GameSources> {
    let catalog = store.catalog();
    if game != context.game_id() {
        return Some(store.sources_as_chosen(&catalog, catalog.find(game)?.source.clone(), Vec::new()));
    }
    let running = context.game().sources().clone();
    let installed = catalog.switched_on(&running.game.manifest()?);
    Some(GameSources { installed, ..running })
}

/// One for each id.
fn manifests(sources: &GameSources) -> Vec<Manifest> {
    let mut seen = BTreeSet::new();
    let all = sources.mods.iter().chain(&sources.installed).filter_map(PackSource::manifest);
    all.filter(|manifest| seen.insert(manifest.id.clone())).collect()
}

/// With its name in the player's language.
fn translated(manifest: Manifest, context: &Context) -> Manifest {
    let name = context.with_layers(|layers, _| layers.interface().words().manifest(&manifest).name);
    Manifest { name, ..manifest }
}

/// With the names that these manifests have.
fn named(mut all: Vec<ModChanges>, mods: &[Manifest]) -> Vec<ModChanges> {
    for changes in &mut all {
        if let Some(manifest) = mods.iter().find(|manifest| manifest.id == changes.id) {
            changes.name.clone_from(&manifest.name);
        }
    }
    all
}
