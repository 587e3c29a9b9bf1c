//! A session with a make-believe desktop.

use std::{
    fs,
    path::{Path, PathBuf},
    rc::Rc,
    sync::{Arc, Mutex},
    thread,
};

use coinop_draw::DrawList;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    Boards, Camera, Chosen, Command, Console, Desktop, FilmError, Options, Outside, Packs, Place, Placing,
    Remote, Session, Trouble,
};

#[derive(Default)]
struct Pretence {
    /// What the dialog for files gives; without one it is cancelled.
    file: Mutex<Option<PathBuf>>,
    opened: Mutex<Vec<String>>,
}

impl Desktop for Pretence {
    fn copy(&self, _: &str) -> Result<(), String> {
        Err("it is locked".into())
    }

    fn open_link(&self, url: &str) -> Result<(), String> {
        self.opened.lock().unwrap().push(url.into());
        Ok(())
    }

    fn choose_file(&self, _: &str, _: &str, _: Option<&str>) -> Chosen {
        self.file.lock().unwrap().clone().map_or(Chosen::Cancelled, Chosen::File)
    }
}

/// With no server set, nothing may be asked of one.
struct Nowhere;

impl Remote for Nowhere {
    fn boards(&self, _: &str, _: &str) -> Result<Boards, Trouble> {
        unreachable!()
    }

    fn submit(&self, _: &str, _: &str, _: &str, _: &str, _: &[u8]) -> Result<Placing, Trouble> {
        unreachable!()
    }

    fn replay(&self, _: &str, _: u64) -> Result<Vec<u8>, Trouble> {
        unreachable!()
    }
}

struct Game {
    console: Console,
    desktop: Arc<Pretence>,
    home: TempDir,
}

impl Game {
    fn new() -> Self {
        let (home, desktop) = (TempDir::new().unwrap(), Arc::<Pretence>::default());
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let game = Place::Disk(root.join("tests/fixtures/comet"));
        let packs = Packs {
            base: Place::Disk(root),
            game,
            mods: Vec::new(),
            installed: Vec::new(),
            check: |_| Vec::new(),
        };
        let camera: Camera = Rc::new(|_, _, _, _| Err("there is no renderer".into()));
        let outside = Outside {
            home: Some(home.path().into()),
            shelf: None,
            remote: Arc::new(Nowhere),
            server: None,
            camera: camera.clone(),
            film: |_, _| Err(FilmError::NoFfmpeg),
            desktop: Some(desktop.clone()),
        };
        let options =
            Options { saves: Some(home.path().join("saves")), outside: Some(outside), ..Options::default() };
        Self { console: Console::new(Session::new(packs, options, Rc::new(|_| {})), camera), desktop, home }
    }

    fn play(&mut self, commands: &str) {
        for line in commands.split(';') {
            self.console.execute(Command::parse(line.trim()).unwrap().unwrap()).unwrap();
        }
    }

    /// Waits for other threads until the look has this text in it.
    fn shows(&mut self, text: &str) -> Value {
        loop {
            self.console.session.tend();
            let look = self.console.peek();
            if look.to_string().contains(text) {
                return look;
            }
            thread::yield_now();
        }
    }

    /// Exports a total of 1 to the file that the desktop chooses, and leaves 2 in the save.
    fn export(&mut self) -> PathBuf {
        let file = self.home.path().join("elsewhere/mine.json");
        *self.desktop.file.lock().unwrap() = Some(file.clone());
        self.play("click Add; wait 0.1; click Export; wait 0.1");
        self.shows("mine.json");
        self.play("click OK; click Add; wait 0.1");
        file
    }
}

fn with_game(test: impl FnOnce(&mut Game) + Send + 'static) {
    thread::Builder::new().stack_size(16 << 20).spawn(|| test(&mut Game::new())).unwrap().join().unwrap();
}

#[test]
fn a_save_goes_to_and_comes_from_the_file_that_the_player_chooses() {
    with_game(|game| {
        game.export();
        game.play("click Import; wait 0.1");
        assert_eq!(game.shows("The save is imported")["save"]["comet"]["total"], 1);
    });
}

#[test]
fn cancelling_the_systems_dialog_returns_to_the_game() {
    with_game(|game| {
        game.play("click Export; wait 0.1");
        game.shows("Boast");
        assert!(!game.home.path().join("exports").exists());
    });
}

#[test]
fn a_dropped_save_is_imported_only_if_the_player_agrees_and_rubbish_is_refused() {
    with_game(|game| {
        let file = game.export();
        for (answer, total) in [("tap enter", 2), ("click Import; click OK", 1)] {
            game.console.session.offer_file(file.clone());
            game.play(answer);
            assert_eq!(game.console.peek()["save"]["comet"]["total"], total);
        }
        fs::write(&file, "rubbish").unwrap();
        game.console.session.offer_file(file);
        assert!(game.console.widget("The save was not imported").is_some());
    });
}

#[test]
fn an_agreed_link_reaches_the_browser_and_what_fails_is_told() {
    with_game(|game| {
        game.play("click Boast; wait 0.1; click Cancel; click Boast; wait 0.1; click Open");
        let look = game.shows("Nothing was copied: it is locked.");
        assert!(look["notices"].to_string().contains("The picture was not saved: there is no renderer."));
        while game.desktop.opened.lock().unwrap().is_empty() {
            thread::yield_now();
        }
        assert_eq!(*game.desktop.opened.lock().unwrap(), ["https://social.example/post?text=Zo%C3%AB"]);
    });
}

fn command() -> impl Strategy<Value = String> {
    let keys = vec![
        "up",
        "down",
        "left",
        "right",
        "enter",
        "space",
        "escape",
        "e",
        "end",
        "pad_south",
        "mouse_left",
    ];
    let verbs = prop::sample::select(vec!["tap", "press", "release"]);
    prop_oneof![
        6 => (verbs, prop::sample::select(keys)).prop_map(|(verb, key)| format!("{verb} {key}")),
        3 => (0..400).prop_map(|y| format!("tap mouse_left 100 {y}; wait 0.05")),
        2 => (0..1280, 400..720).prop_map(|(x, y)| format!("press mouse_left {x} {y}")),
        3 => (0.0..2.0).prop_map(|seconds: f64| format!("wait {seconds}")),
        1 => prop::sample::select(vec!["blur", "reload"]).prop_map(String::from),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 8, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn after_any_input_escape_leads_back_to_the_game(commands in prop::collection::vec(command(), 80)) {
        with_game(move |game| {
            game.play("click Start; wait 3; tap e; wait 0.3");
            for command in commands {
                game.play(&command);
                game.console.session.draw(&mut DrawList::default(), 0.01);
            }
            for _ in 0..super::MAX_DIALOGS {
                game.play("tap escape; wait 1");
            }
            assert!(!game.console.session.is_covered());
            assert_eq!(game.console.session.problems(), []);
        });
    }
}
