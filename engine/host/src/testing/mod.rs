//! Runs a pack's Lua tests. They have a sandboxed VM of their own, and play games through a [`crate::Console`].

mod bench;
mod cosmetics;
mod senses;
mod values;
mod vm;

use std::rc::Rc;

use coinop_packs::Pack;
use coinop_sim::{GameCard, Printer};

pub use self::senses::{Ears, Mix};
use self::{bench::Bench, vm::Vm};
use crate::{Camera, Packs};

pub struct TestRunner {
    pub pack: Pack,
    /// The pack's folder of tests.
    pub folder: &'static str,
    /// What `launch` starts, with the pack among them.
    pub packs: Packs,
    pub games: Option<Vec<GameCard>>,
    pub camera: Camera,
    pub ears: Ears,
    /// Two TrueType files whose measures differ from each other's, and from those of the built-in font.
    pub other_fonts: [&'static [u8]; 2],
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
        let bench = Rc::new(Bench::new(self));
        for file in files {
            let mut tell = |name, failure| report(TestOutcome { file: file.clone(), name, failure });
            let loaded = Vm::load(&bench, &file);
            bench.clear();
            let (vm, tests) = match loaded {
                Ok(loaded) => loaded,
                Err(failure) => {
                    tell("loading the file".into(), Some(failure))?;
                    continue;
                }
            };
            for test in tests.into_iter().filter(|test| test.name.contains(filter) || file.contains(filter)) {
                let closed = |()| bench.close_all().map_err(|why| format!("{file}:{}: {why}", test.line));
                let failure = vm.call(&test.body).and_then(closed).err();
                bench.clear();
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
