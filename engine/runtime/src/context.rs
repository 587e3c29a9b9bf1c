//! The runtime's parts, as its services reach them.

use std::{
    cell::{Cell, Ref, RefCell},
    future,
    path::Path,
    rc::Rc,
    task::Poll,
};

use coinop_home::Home;
use coinop_platform::{Platform, Task, TaskLost};

use crate::{
    Game, Patience,
    game::GameChange,
    installed::{Followed, InstalledPacks},
    layers::{
        LayerStack,
        dialogs::{Buttons, Dialog, DialogContent, Dismissed, Line, Prompt},
    },
    leaderboard::Leaderboard,
};

/// A handle, which each service that is under way has a copy of. A service runs only between the runtime's other
/// calls, and a part is lent only to a closure, so no two of them ever borrow one part.
#[derive(Clone)]
pub(crate) struct Context(Rc<Parts>);

struct Parts {
    platform: Platform,
    home: Option<Home>,
    game: RefCell<Game>,
    layers: RefCell<LayerStack>,
    leaderboard: RefCell<Option<Leaderboard>>,
    installed: RefCell<Option<InstalledPacks>>,
    /// How often the game has been restarted, paused or rewound.
    jumps: Cell<u64>,
    /// How often the front end has come to collect background work.
    rounds: Cell<u64>,
    /// Has one more owner for each piece of background work that a service is waiting for.
    work: Rc<()>,
    /// The same, for the steps of a change to the mods.
    mod_work: Rc<()>,
}

/// The runtime counts as [working](Context::is_working) for as long as one of these lives.
pub(crate) struct Working {
    _owner: Rc<()>,
}

impl Context {
    pub(crate) fn new(
        platform: Platform,
        home: Option<Home>,
        game: Game,
        leaderboard: Option<Leaderboard>,
        installed: Option<InstalledPacks>,
    ) -> Self {
        let context = Self(Rc::new(Parts {
            layers: LayerStack::new(platform.clock.clone()).into(),
            platform,
            home,
            game: game.into(),
            leaderboard: leaderboard.into(),
            installed: installed.into(),
            jumps: Cell::new(0),
            rounds: Cell::new(0),
            work: Rc::new(()),
            mod_work: Rc::new(()),
        }));
        context.settle();
        context
    }

    pub(crate) fn platform(&self) -> &Platform {
        &self.0.platform
    }

    /// The player's folder. Without one nothing is written.
    pub(crate) fn home(&self) -> Option<&Home> {
        self.0.home.as_ref()
    }

    /// Let go of it before the next `await`.
    pub(crate) fn game(&self) -> Ref<'_, Game> {
        self.0.game.borrow()
    }

    /// Of the game whose packs were last loaded.
    pub(crate) fn game_id(&self) -> String {
        self.game()
            .latest_loaded()
            .map(|program| program.content().game().id().to_owned())
            .unwrap_or_default()
    }

    /// Differs after each restart, pause or rewind of the game.
    pub(crate) fn jumps(&self) -> u64 {
        self.0.jumps.get()
    }

    pub(crate) fn layers(&self) -> Ref<'_, LayerStack> {
        self.0.layers.borrow()
    }

    pub(crate) fn with_game<T>(&self, work: impl FnOnce(&mut Game) -> T) -> T {
        self.with_layers(|_, game| work(game))
    }

    pub(crate) fn with_layers<T>(&self, work: impl FnOnce(&mut LayerStack, &mut Game) -> T) -> T {
        let result = work(&mut self.0.layers.borrow_mut(), &mut self.0.game.borrow_mut());
        self.settle();
        result
    }

    /// None in a runtime that has no services for the server.
    pub(crate) fn with_leaderboard<T>(
        &self,
        work: impl FnOnce(&mut Leaderboard, &mut Game) -> T,
    ) -> Option<T> {
        self.with_game(|game| Some(work(self.0.leaderboard.borrow_mut().as_mut()?, game)))
    }

    /// None in a runtime that has no store of packs.
    pub(crate) fn with_installed<T>(
        &self,
        work: impl FnOnce(&mut InstalledPacks, &mut Game) -> T,
    ) -> Option<T> {
        self.with_game(|game| Some(work(self.0.installed.borrow_mut().as_mut()?, game)))
    }

    /// Has the game follow any change that has been made to the installed packs.
    pub(crate) fn check_installed(&self) -> Followed {
        let now = self.platform().clock.now();
        self.with_installed(|installed, game| installed.check(game, now)).unwrap_or(Followed::NoChange)
    }

    /// Some of the runtime's words, by their id.
    pub(crate) fn text(&self, id: &str) -> String {
        self.with_layers(|layers, _| layers.interface().text(id))
    }

    /// Shows some words over the game for a few seconds.
    pub(crate) fn notify(&self, id: &str, values: &[(&str, &str)]) {
        self.with_layers(|layers, _| {
            let text = layers.interface().text_with(id, values);
            layers.notify(text);
        });
    }

    /// The game waits for as long as the dialog is kept.
    pub(crate) fn open<C: DialogContent>(&self, content: C) -> Result<Dialog<C>, Dismissed> {
        self.with_layers(|layers, _| layers.dialogs().open(content))
    }

    /// The same, in front of the dialog that leads to it.
    pub(crate) fn open_in_front<C: DialogContent>(&self, content: C) -> Result<Dialog<C>, Dismissed> {
        self.with_layers(|layers, _| layers.dialogs().open_in_front(content))
    }

    /// Shows a message, and waits until the player has closed it.
    pub(crate) async fn tell(&self, title: &'static str, lines: Vec<Line>) -> Result<(), Dismissed> {
        self.open(Prompt { title, lines, buttons: Buttons::Ok })?.action().await?;
        Ok(())
    }

    /// The whole path of a file, as the player would look for it.
    pub(crate) fn shown_path(&self, file: &Path) -> String {
        self.platform().storage.absolute(file).display().to_string()
    }

    /// Waits for a call to the desktop, which may be over at once or take as long as the player does.
    pub(crate) async fn finish<T>(&self, task: &Task<T>) -> Result<T, TaskLost> {
        future::poll_fn(|_| task.poll().map_or(Poll::Pending, Poll::Ready)).await
    }

    /// Waits for background work. It is collected only in the front end's rounds, so that how long it takes changes
    /// nothing in between.
    pub(crate) async fn finish_work<T>(&self, task: &Task<T>) -> Result<T, TaskLost> {
        let _working = self.start_working();
        loop {
            self.next_round().await;
            if let Some(result) = task.poll() {
                return result;
            }
        }
    }

    /// The same, for a step of a change to the mods, which `coinop sim` lets end before its next command.
    pub(crate) async fn finish_mod_work<T>(&self, task: &Task<T>) -> Result<T, TaskLost> {
        let _working = Working { _owner: self.0.mod_work.clone() };
        self.finish_work(task).await
    }

    pub(crate) fn is_changing_mods(&self) -> bool {
        Rc::strong_count(&self.0.mod_work) > 1
    }

    /// Waits until the front end next comes to collect background work, as a window does once a frame.
    pub(crate) async fn next_round(&self) {
        let round = self.0.rounds.get();
        future::poll_fn(|_| if self.0.rounds.get() == round { Poll::Pending } else { Poll::Ready(()) }).await;
    }

    pub(crate) fn begin_round(&self) {
        self.0.rounds.update(|rounds| rounds + 1);
    }

    pub(crate) fn start_working(&self) -> Working {
        Working { _owner: self.0.work.clone() }
    }

    /// Whether a film, an installation or a download is under way.
    pub(crate) fn is_working(&self) -> bool {
        Rc::strong_count(&self.0.work) > 1
    }

    /// Has the other parts follow what has happened to the game, and the game follow what covers it.
    pub(crate) fn settle(&self) {
        let game = &mut *self.0.game.borrow_mut();
        let mut layers = self.0.layers.borrow_mut();
        let mut leaderboard = self.0.leaderboard.borrow_mut();
        game.follow_date();
        let changes = game.take_changes();
        for change in &changes {
            layers.note_change(*change);
            if *change != GameChange::Altered {
                self.0.jumps.update(|jumps| jumps + 1);
            }
        }
        if let Some(leaderboard) = &mut *leaderboard {
            for change in &changes {
                leaderboard.note_change(*change);
            }
            if changes.contains(&GameChange::Started) {
                leaderboard.update(game, Patience::None);
            }
        }
        if let Some(installed) = &mut *self.0.installed.borrow_mut() {
            installed.note_sources(game);
        }
        layers.settle(game);
    }
}
