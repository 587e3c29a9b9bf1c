//! The games that a test has launched.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, HashMap},
};

use coinop_home::{GameSources, LoadedPacks, PackSource};
use coinop_packs::{Pack, Problem};
use coinop_runtime::{Game, Reach, Runtime, RuntimeOptions};
use coinop_sim::Save;
use serde_json::Value;

use super::{
    TestRunner,
    cosmetics::Cosmetics,
    failure::TestFailure,
    launch::{Fixtures, TestLaunch},
    questions,
};
use crate::Driver;

const MAX_OPEN_GAMES: usize = 256;

pub(super) struct TestGames {
    runner: TestRunner,
    loaded: RefCell<HashMap<Fixtures, (GameSources, LoadedPacks)>>,
    /// By the number that Lua knows each by, which is never used again.
    open: RefCell<BTreeMap<usize, Driver>>,
    last_number: Cell<usize>,
    cosmetics: RefCell<Cosmetics>,
}

impl TestGames {
    pub(super) fn new(runner: TestRunner) -> Self {
        Self {
            runner,
            loaded: RefCell::default(),
            open: RefCell::default(),
            last_number: Cell::new(0),
            cosmetics: RefCell::default(),
        }
    }

    pub(super) fn runner(&self) -> &TestRunner {
        &self.runner
    }

    /// Gives the game's number. It starts from `save` unless the options have one.
    pub(super) fn launch(&self, options: Value, save: Save) -> Result<Value, TestFailure> {
        let launch: TestLaunch =
            serde_json::from_value(options).map_err(|error| TestFailure::new(format!("launch: {error}")))?;
        let (sources, loaded) = self.load(launch.fixtures())?;
        let options = RuntimeOptions {
            platform: self.runner.platform.clone(),
            launch: launch.into_options(save, self.runner.games.clone(), self.runner.language.clone()),
            reach: Reach::Nothing,
            print: self.runner.print.clone(),
        };
        let mut driver = Driver::for_test(Runtime::with_loaded(loaded, sources, options));
        fail_for_new_errors(&mut driver)?;
        if self.open.borrow().len() >= MAX_OPEN_GAMES {
            return Err(TestFailure::new(format!("a test can launch at most {MAX_OPEN_GAMES} games")));
        }
        self.last_number.update(|number| number + 1);
        self.open.borrow_mut().insert(self.last_number.get(), driver);
        Ok(self.last_number.get().into())
    }

    /// Quits a game, and launches another from its save.
    pub(super) fn relaunch(&self, game: usize, options: Value) -> Result<Value, TestFailure> {
        let save = self.with_game(game, |driver| self.close(driver))?;
        self.open.borrow_mut().remove(&game);
        self.launch(options, save)
    }

    /// Carries out a command, or answers a question.
    pub(super) fn ask(&self, game: usize, name: &str, arguments: &[&str]) -> Result<Value, TestFailure> {
        self.with_game(game, |driver| questions::answer(&self.runner, driver, name, arguments))
    }

    /// Ends the games of a test that has passed so far.
    pub(super) fn close_all(&self) -> Result<(), TestFailure> {
        for driver in self.open.borrow_mut().values_mut() {
            self.close(driver)?;
        }
        Ok(())
    }

    pub(super) fn clear(&self) {
        self.open.borrow_mut().clear();
    }

    fn with_game<T>(
        &self,
        game: usize,
        work: impl FnOnce(&mut Driver) -> Result<T, TestFailure>,
    ) -> Result<T, TestFailure> {
        let mut open = self.open.borrow_mut();
        let Some(driver) = open.get_mut(&game) else {
            return Err(TestFailure::new("this game has been closed, by `relaunch` or the end of a test"));
        };
        let result = work(driver);
        fail_for_new_errors(driver)?;
        result
    }

    /// Replays every run, and gives the save as it would come back from disk.
    fn close(&self, driver: &mut Driver) -> Result<Save, TestFailure> {
        driver.finish();
        fail_for_new_errors(driver)?;
        let mut runs = std::mem::take(&mut driver.kept().runs);
        let runtime = driver.runtime();
        let hidden =
            runtime.with_game(|game| game.with_timeline(|timeline| timeline.sim_mut().hidden_state()));
        TestFailure::unless_none(hidden.unwrap_or_default())?;
        if let Some(timeline) = runtime.game().timeline() {
            if timeline.stopped().is_none() {
                runs.extend(timeline.sim().current_run());
            }
            for run in &runs {
                self.cosmetics.borrow_mut().check(
                    timeline.sim().program(),
                    run,
                    runtime.game().watchdog(),
                )?;
            }
        }
        let save = runtime.with_game(Game::save_contents).unwrap_or_default();
        save.encode().map_err(|why| TestFailure::new(format!("the save could not be written: {why}")))?;
        Ok(save.data)
    }

    fn load(&self, fixtures: Fixtures) -> Result<(GameSources, LoadedPacks), TestFailure> {
        if let Some(known) = self.loaded.borrow().get(&fixtures) {
            return Ok(known.clone());
        }
        let mut sources = self.runner.sources.clone();
        if let Some(folder) = &fixtures.game {
            sources.game = self.fixture(folder)?;
        }
        for folder in &fixtures.mods {
            sources.mods.push(self.fixture(folder)?);
        }
        let loaded = sources.prepare();
        Ok(self.loaded.borrow_mut().entry(fixtures).or_insert((sources, loaded)).clone())
    }

    fn fixture(&self, folder: &str) -> Result<PackSource, TestFailure> {
        let pack = &self.runner.pack;
        let prefix = format!("{}/", folder.trim_end_matches('/'));
        let read = |path: &str| Some((path.strip_prefix(&prefix)?.to_owned(), pack.file(path)?.to_vec()));
        let files: Vec<_> = pack.paths().filter_map(read).collect();
        if files.is_empty() {
            return Err(TestFailure::new(format!("`{}` has no folder `{folder}`", pack.id())));
        }
        Ok(PackSource::Memory(Pack::from_files(folder, files)))
    }
}

fn fail_for_new_errors(driver: &mut Driver) -> Result<(), TestFailure> {
    TestFailure::unless_none(driver.runtime().take_new_problems().into_iter().filter(Problem::is_error))
}
