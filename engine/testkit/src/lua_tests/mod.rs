//! Runs a pack's Lua tests. They have a sandboxed VM of their own, and play games through a [`crate::Driver`].

mod cosmetics;
mod failure;
mod games;
mod launch;
mod pictures;
mod questions;
mod sounds;
mod vm;

use std::rc::Rc;

use coinop_home::GameSources;
use coinop_packs::{Content, Pack};
use coinop_platform::Platform;
use coinop_sim::{GameCard, Language, Printer};

pub use self::sounds::OfflineMixer;
use self::{games::TestGames, vm::TestVm};

pub struct TestRunner {
    pub pack: Pack,
    /// The pack's folder of tests.
    pub folder: &'static str,
    /// What `launch` starts, with the pack among them.
    pub sources: GameSources,
    pub games: Option<Vec<GameCard>>,
    /// For a launch that names none.
    pub language: Option<Language>,
    /// For its watchdog and its pictures. No test's game reaches anything else.
    pub platform: Platform,
    /// Makes a silent mixer with the sounds of some packs.
    pub new_mixer: fn(&Content) -> Box<dyn OfflineMixer>,
    pub print: Printer,
}

pub struct TestOutcome {
    pub file: String,
    pub name: String,
    /// Starts with the file and line.
    pub failure: Option<String>,
}

impl TestRunner {
    /// Runs each test whose name or file contains `filter`, and reports it at once. A file that cannot be
    /// loaded is one failed test, whatever the filter. Needs a 16 MiB stack.
    pub fn run<E>(self, filter: &str, mut report: impl FnMut(TestOutcome) -> Result<(), E>) -> Result<(), E> {
        let folder = format!("{}/", self.folder);
        let paths = self.pack.paths().filter(|path| path.starts_with(&folder) && path.ends_with("_test.lua"));
        let files: Vec<String> = paths.filter(|path| !self.is_in_a_fixture(path)).map(String::from).collect();
        let games = Rc::new(TestGames::new(self));
        for file in files {
            let mut tell = |name, failure| report(TestOutcome { file: file.clone(), name, failure });
            let loaded = TestVm::load(&games, &file);
            games.clear();
            let (vm, tests) = match loaded {
                Ok(loaded) => loaded,
                Err(failure) => {
                    tell("loading the file".into(), Some(failure.to_string()))?;
                    continue;
                }
            };
            for test in tests.into_iter().filter(|test| test.name.contains(filter) || file.contains(filter)) {
                let failure = match vm.call(&test.body) {
                    Ok(()) => games.close_all().err().map(|why| format!("{file}:{}: {why}", test.line)),
                    Err(failure) => Some(failure.to_string()),
                };
                games.clear();
                tell(test.name, failure)?;
            }
        }
        Ok(())
    }

    /// A game or mod among the tests may have tests of its own.
    fn is_in_a_fixture(&self, path: &str) -> bool {
        path.match_indices('/')
            .any(|(end, _)| self.pack.file(&format!("{}/pack.yaml", &path[..end])).is_some())
    }
}
