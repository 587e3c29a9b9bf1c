//! The whole runtime on the platform in memory. Only the packs are read from the repository.

mod browsing;
mod calendar;
mod dialogs;
mod editing;
mod input;
mod keyboard;
mod leaderboard;
mod mods;
mod reloading;
mod replies;
mod saving;
mod sharing;

use std::{path::Path, rc::Rc, thread};

use coinop_home::{GameSources, Home, LoadedPacks, PackSource, PackStore};
use coinop_packs::{Pack, Problem};
use coinop_platform::memory::MemoryPlatform;
use coinop_sim::{Input, Look, Tick};
use coinop_timeline::Micros;
use serde_json::Value;

use crate::{Frame, Game, LaunchOptions, Reach, Runtime, RuntimeOptions, ServerSetting};

/// `right` moves the state and the save along for as long as it is held.
const WALKER: &str = "return {
  start = function() state.x, state.log = 0, {} end,
  tick = function() state.x = state.x + (state.down and 1 or 0); save.x = state.x end,
  input = function(event)
    table.insert(state.log, event.type .. ' ' .. (event.button or ''))
    if event.button == 'right' then state.down = event.type == 'press' end
  end,
}";

struct Playing {
    runtime: Runtime,
    outside: MemoryPlatform,
}

impl Playing {
    fn new(game: PackSource) -> Self {
        Self::on(MemoryPlatform::new(), game, ServerSetting::Preferred)
    }

    fn on(outside: MemoryPlatform, game: PackSource, server: ServerSetting) -> Self {
        let store = PackStore::new(
            repository_pack(""),
            Vec::new(),
            Some(Home::new("/home", outside.platform())),
            |_| Vec::new(),
        );
        let sources = store.sources(game, Vec::new());
        let options = RuntimeOptions {
            platform: outside.platform(),
            launch: LaunchOptions::default(),
            reach: Reach::Everything { store, server },
            print: Rc::new(|_| {}),
        };
        Self { runtime: Runtime::new(sources, options), outside }
    }

    /// A game with a button for each request.
    fn comet() -> Self {
        Self::new(repository_pack("tests/fixtures/comet"))
    }

    fn wait(&mut self, seconds: f64) -> &mut Self {
        self.runtime.advance_to(self.runtime.now() + Micros::from_seconds(seconds));
        self.runtime.update();
        self
    }

    /// Lets background work that has several steps end.
    fn settle(&mut self) -> &mut Self {
        self.runtime.update();
        while self.runtime.is_working() {
            self.runtime.update();
        }
        self
    }

    fn tap(&mut self, button: &str) -> &mut Self {
        self.runtime.send(press(button));
        self.runtime.send(release(button));
        self.wait(0.1)
    }

    /// `name` is a widget's text or id.
    #[track_caller]
    fn click(&mut self, name: &str) -> &mut Self {
        let widgets = self.runtime.widgets();
        let widget = widgets.iter().rfind(|widget| widget.text == name || widget.id.as_deref() == Some(name));
        let [x, y, width, height] = widget.unwrap_or_else(|| panic!("no `{name}` in {widgets:?}")).rect;
        self.runtime.send(Input::Move { at: [x + width / 2.0, y + height / 2.0] });
        self.tap("mouse_left")
    }

    fn texts(&mut self) -> Vec<String> {
        self.runtime.widgets().into_iter().map(|widget| widget.text).collect()
    }

    #[track_caller]
    fn assert_shows(&mut self, words: &str) {
        let texts = self.texts();
        assert!(texts.iter().any(|text| text.contains(words)), "no `{words}` in {texts:?}");
    }

    fn draw(&mut self) {
        self.runtime.draw(&mut Frame::default(), 0.01);
    }

    fn look(&mut self) -> Look {
        let look =
            self.runtime.with_game(|game| game.with_timeline(|it| it.sim_mut().look_without_widgets()));
        look.unwrap().unwrap()
    }

    /// That of the pack `game`.
    fn state(&mut self) -> Value {
        self.look().state["game"].clone()
    }

    fn problems(&self) -> Vec<Problem> {
        self.runtime.game().report().all()
    }

    fn adopt(&mut self, game: PackSource) {
        let loaded: LoadedPacks = GameSources { game, ..self.runtime.game().sources().clone() }.prepare();
        self.runtime.with_game(|game| game.adopt(loaded));
    }

    fn scrub_to(&mut self, tick: u64) {
        self.runtime
            .with_game(|game| game.travel(|timeline| timeline.controls().scrub_to(Tick(tick))))
            .unwrap();
        self.runtime.finish_seeking();
    }

    fn save_now(&mut self) {
        self.runtime.with_game(Game::save_now);
    }

    /// Holds `right` from tick 60 to 120, and goes on to tick 180.
    fn walk(&mut self) {
        for input in [press("right"), release("right")] {
            self.wait(1.0).runtime.send(input);
        }
        self.wait(1.0);
    }
}

fn repository_pack(path: &str) -> PackSource {
    PackSource::Memory(Pack::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)))
}

/// `extra` goes in its manifest.
fn game_with(extra: &str, files: &[(&str, &str)]) -> PackSource {
    let manifest = format!("{{id: game, kind: game, version: 1.0.0, api: 1, {extra}}}");
    let files = files.iter().copied().chain([("pack.yaml", &*manifest)]);
    PackSource::Memory(Pack::from_files("game", files.map(|(name, text)| (name.into(), text.into()))))
}

fn game(main: &str) -> PackSource {
    game_with("", &[("scripts/main.lua", main)])
}

fn press(button: &str) -> Input {
    Input::Press { button: button.into(), at: None }
}

fn release(button: &str) -> Input {
    Input::Release { button: button.into(), at: None }
}

fn with_stack(test: impl FnOnce() + Send + 'static) {
    thread::Builder::new().stack_size(16 << 20).spawn(test).unwrap().join().unwrap();
}
