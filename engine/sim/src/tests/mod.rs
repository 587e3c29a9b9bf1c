//! Small games played through the public API, on base's real kinds.

mod budgets;
mod callers;
mod entities;
mod holding;
mod hooks;
mod input;
mod limits;
mod lookups;
mod mods;
mod objects;
mod picture;
mod players;
mod profiling;
mod reference;
mod reload;
mod sandbox;
mod scenes;
mod sequences;
mod shading;
mod snapshots;
mod sound;
mod speed;
mod text;
mod together;
mod tools;
mod tweens;
mod withdrawing;

use std::{cell::RefCell, fmt::Debug, fs, path::Path, rc::Rc, sync::Arc};

use coinop_draw::DrawList;
use coinop_packs::Pack;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::{Event, Fault, Input, Program, Sim, Start, Timed, Watchdog, prepare};

type Files<'a> = &'a [(&'a str, &'a str)];

pub(crate) fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(7), cases: 48, failure_persistence: None, ..Config::default() }
}

fn repository() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

/// `manifest` is what follows the id, the version and the api.
fn pack(id: &str, manifest: &str, files: Files) -> Pack {
    let manifest = format!("id: {id}\nversion: 1.0.0\napi: 1\n{manifest}");
    let files = files.iter().copied().chain([("pack.yaml", manifest.as_str())]);
    Pack::from_files(id, files.map(|(path, text)| (path.to_owned(), text.as_bytes().to_vec()))).unwrap()
}

fn a_mod(id: &str, files: Files) -> Pack {
    pack(id, "kind: mod\nrequires: {game: '*'}", files)
}

fn base() -> Pack {
    let read = |name| {
        (
            format!("content/kinds/{name}.yaml"),
            fs::read_to_string(repository().join(format!("content/kinds/{name}.yaml"))).unwrap(),
        )
    };
    let kinds = ["engine", "sound", "themes", "world"].map(read);
    pack("base", "kind: base", &kinds.each_ref().map(|(path, text)| (path.as_str(), text.as_str())))
}

fn program(files: Files, mods: &[Pack]) -> Arc<Program> {
    let prepared = prepare(&base(), &pack("game", "kind: game", files), mods, &|_| Vec::new());
    assert_eq!(prepared.problems, []);
    prepared.program.unwrap()
}

/// A `main.lua` whose table of handlers is `game`. The body starts on line 1.
fn main(body: &str) -> String {
    format!("local game = {{}} {body}\nreturn game")
}

struct Play {
    sim: Sim,
    printed: Rc<RefCell<Vec<String>>>,
}

impl Play {
    fn try_new(program: Arc<Program>, start: &Start, watchdog: &Watchdog) -> Result<Self, Fault> {
        let printed = Rc::<RefCell<Vec<String>>>::default();
        let lines = printed.clone();
        let sim = Sim::new(
            program,
            start,
            watchdog,
            Rc::new(move |line| lines.borrow_mut().push(line.to_owned())),
        )?;
        Ok(Self { sim, printed })
    }

    fn with_mods(files: Files, mods: &[Pack]) -> Self {
        Self::try_new(program(files, mods), &Start::default(), &Watchdog::default()).unwrap()
    }

    fn new(files: Files) -> Self {
        Self::with_mods(files, &[])
    }

    fn of(content: &str, body: &str) -> Self {
        Self::new(&[("content/all.yaml", content), ("scripts/main.lua", &main(body))])
    }

    fn ticks(&mut self, count: u32) -> &mut Self {
        for _ in 0..count {
            self.sim.step(&[]).unwrap();
        }
        self
    }

    fn send(&mut self, events: impl IntoIterator<Item = impl Into<Event>>) -> &mut Self {
        let events: Vec<Timed> =
            events.into_iter().map(|event| Timed { micros: 0, event: event.into() }).collect();
        self.sim.step(&events).unwrap();
        self
    }

    fn tap(&mut self, button: &str) -> &mut Self {
        self.send([press(button), release(button)])
    }

    fn click(&mut self, text: &str) -> &mut Self {
        let [x, y, w, h] =
            self.sim.widgets().unwrap().iter().find(|widget| widget.text == text).unwrap().rect;
        self.send([
            Input::Move { at: [x + w / 2.0, y + h / 2.0] },
            press("mouse_left"),
            release("mouse_left"),
        ])
    }

    fn state(&mut self) -> Value {
        self.sim.look().unwrap().state["game"].clone()
    }

    fn hash(&mut self) -> u64 {
        self.sim.snapshot().unwrap().hash()
    }

    /// Runs `rest` straight on, again after a rewind to the present, and again after a reload here. Each must end with
    /// the same hash, and give the same.
    #[track_caller]
    fn assert_rewinds_and_reloads<T: PartialEq + Debug>(&mut self, rest: impl Fn(&mut Self) -> T) -> T {
        let middle = self.sim.snapshot().unwrap();
        let straight = (rest(self), self.hash());
        self.sim.restore(&middle).unwrap();
        assert_eq!((rest(self), self.hash()), straight, "after a rewind");
        self.sim.restore(&middle).unwrap();
        self.sim.reload(self.sim.program().clone(), &[]).unwrap();
        assert_eq!((rest(self), self.hash()), straight, "after a reload");
        straight.0
    }

    fn draw(&mut self) -> Result<DrawList, Fault> {
        let mut list = DrawList::default();
        self.sim.draw(&mut list, 0.0, 0.0).map(|()| list)
    }

    fn printed(&self) -> Vec<String> {
        self.printed.take()
    }
}

fn press(button: &str) -> Input {
    Input::Press { button: button.into(), at: None }
}

fn release(button: &str) -> Input {
    Input::Release { button: button.into(), at: None }
}

/// What some code prints when it is a game's `start`.
fn output(code: &str) -> String {
    Play::of("", &format!("function game.start() {code} end")).printed().join("\n")
}

/// The fault of some code that is a game's first tick.
fn fault(content: &str, code: &str) -> Fault {
    Play::of(content, &format!("function game.tick() {code} end")).sim.step(&[]).unwrap_err()
}

#[track_caller]
fn assert_says(fault: &Fault, words: &str) {
    assert!(fault.problem.message.contains(words), "{fault}");
}
