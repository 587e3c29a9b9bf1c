//! The games that a test has launched, and what it may ask of them.

use std::{cell::RefCell, collections::HashMap};

use coinop_packs::{Pack, Problem};
use coinop_sim::{Cursor, GameCard, Presentation, Reply, Request, Save, Versions};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{TestRunner, cosmetics::Cosmetics, senses};
use crate::{
    Command, Console, Loaded, Options, Packs, Place, Session, packs::game_id, saves::Contents, seconds,
};

const MAX_OPEN_GAMES: usize = 256;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Launch {
    seed: u64,
    save: Option<Save>,
    versions: Versions,
    mods: List<String>,
    start: Option<String>,
    game: Option<String>,
    games: Option<List<Card>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Card {
    id: String,
    name: Option<String>,
    description: Option<String>,
    color: Option<String>,
}

/// Lua cannot tell an empty list from an empty map, and gives the map.
struct List<T>(Vec<T>);

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Value::deserialize(deserializer)? {
            Value::Object(map) if map.is_empty() => Ok(Self::default()),
            other => Vec::deserialize(other).map(Self).map_err(serde::de::Error::custom),
        }
    }
}

/// The folders of a game and its mods.
type Fixtures = (Option<String>, Vec<String>);

pub(super) struct Bench {
    pub(super) runner: TestRunner,
    loaded: RefCell<HashMap<Fixtures, (Packs, Loaded)>>,
    /// By the number that Lua knows each by, which is never used again.
    games: RefCell<(usize, Vec<(usize, Console)>)>,
    cosmetics: RefCell<Cosmetics>,
}

impl Bench {
    pub(super) fn new(runner: TestRunner) -> Self {
        let cosmetics = Cosmetics::new(runner.other_fonts).into();
        Self { runner, loaded: RefCell::default(), games: RefCell::default(), cosmetics }
    }

    /// `save` stands in for that of the options, and has not been through Lua.
    pub(super) fn launch(&self, options: Value, save: Option<Save>) -> Result<Value, String> {
        let launch: Launch = serde_json::from_value(options).map_err(|error| format!("launch: {error}"))?;
        let (packs, loaded) = self.load((launch.game, launch.mods.0))?;
        let card = |Card { id, name, description, color }| GameCard {
            name: name.unwrap_or_else(|| id.clone()),
            id,
            description: description.unwrap_or_default(),
            color,
            picture: None,
        };
        let cards = launch.games.map(|cards| cards.0.into_iter().map(card).collect());
        let options = Options {
            seed: launch.seed,
            throwaway_save: save.or(launch.save).unwrap_or_default(),
            throwaway_versions: launch.versions,
            start: launch.start,
            watch_locals: true,
            games: cards.or_else(|| self.runner.games.clone()),
            ..Options::default()
        };
        let session = Session::with_loaded(loaded, packs, options, self.runner.print.clone());
        let mut console = Console::new(session, self.runner.camera.clone());
        console.runs = Some(Vec::new());
        new_errors(&mut console)?;
        let (last, games) = &mut *self.games.borrow_mut();
        if games.len() >= MAX_OPEN_GAMES {
            return Err(format!("a test can launch at most {MAX_OPEN_GAMES} games"));
        }
        *last += 1;
        games.push((*last, console));
        Ok((*last).into())
    }

    /// Quits a game and starts it from its save, unless the options have one.
    pub(super) fn relaunch(&self, game: usize, options: Value) -> Result<Value, String> {
        let save = self.with(game, |console| close(console, &mut self.cosmetics.borrow_mut()))?;
        self.games.borrow_mut().1.retain(|(number, _)| *number != game);
        let save = options.get("save").is_none().then_some(save);
        self.launch(options, save)
    }

    /// Carries out a command, or answers a question.
    pub(super) fn ask(&self, game: usize, name: &str, arguments: &[&str]) -> Result<Value, String> {
        self.with(game, |console| {
            let session = &console.session;
            let program = session.program().cloned().ok_or("the game has not started")?;
            let own = self.runner.pack.id();
            let own = if program.content().pack(own).is_some() { own } else { game_id(&program) };
            Ok(match (name, arguments) {
                ("time", []) => seconds(session.game_time()).into(),
                ("scene", []) => console.peek()["scene"].take(),
                ("state" | "save", [] | [_]) => {
                    let pack = arguments.first().unwrap_or(&own);
                    let section = console.peek()[name].get_mut(pack).map(Value::take);
                    let empty = || program.content().pack(pack).map(|_| json!({}));
                    section.or_else(empty).ok_or_else(|| format!("the pack `{pack}` is not loaded"))?
                }
                ("widget", [text]) => json!(console.widget(text)),
                ("widget", _) => return Err("write it as `game.widget(text)`".into()),
                ("listen", [seconds]) => senses::listen(&self.runner, console, seconds)?,
                ("compare", [file]) => senses::compare(&self.runner, console, file)?,
                ("server", [news]) => {
                    console
                        .session
                        .send_reply(Reply::server_changed(serde_json::from_str(news).unwrap_or_default()));
                    Value::Null
                }
                ("data", []) => console.peek()["data"].take(),
                ("entities", []) => console.session.entities(),
                ("defs", []) => program.content().dump(),
                ("requests", []) => console.requests.iter().map(Request::to_json).collect(),
                ("wishes", []) => presentation(session.presentation()),
                _ => console.execute(Command::new(name, arguments)?)?.unwrap_or_default(),
            })
        })
    }

    /// Ends the games of a test that has passed so far.
    pub(super) fn close_all(&self) -> Result<(), String> {
        for (_, console) in &mut self.games.borrow_mut().1 {
            close(console, &mut self.cosmetics.borrow_mut())?;
        }
        Ok(())
    }

    pub(super) fn clear(&self) {
        self.games.borrow_mut().1.clear();
    }

    fn with<T>(
        &self,
        game: usize,
        work: impl FnOnce(&mut Console) -> Result<T, String>,
    ) -> Result<T, String> {
        let games = &mut self.games.borrow_mut().1;
        let found = games.iter_mut().find(|(number, _)| *number == game);
        let (_, console) = found.ok_or("this game has been closed, by `relaunch` or the end of a test")?;
        let result = work(console);
        new_errors(console).and(result)
    }

    fn load(&self, fixtures: Fixtures) -> Result<(Packs, Loaded), String> {
        if let Some(known) = self.loaded.borrow().get(&fixtures) {
            return Ok(known.clone());
        }
        let mut packs = self.runner.packs.clone();
        if let Some(folder) = &fixtures.0 {
            packs.game = self.fixture(folder)?;
        }
        for folder in &fixtures.1 {
            packs.mods.push(self.fixture(folder)?);
        }
        let loaded = packs.prepare();
        Ok(self.loaded.borrow_mut().entry(fixtures).or_insert((packs, loaded)).clone())
    }

    fn fixture(&self, folder: &str) -> Result<Place, String> {
        let (pack, prefix) = (&self.runner.pack, format!("{}/", folder.trim_end_matches('/')));
        let read = |path: &str| Some((path.strip_prefix(&prefix)?.to_owned(), pack.file(path)?.to_vec()));
        let files: Vec<_> = pack.paths().filter_map(read).collect();
        if files.is_empty() {
            return Err(format!("`{}` has no folder `{folder}`", pack.id()));
        }
        Ok(Place::Memory(Pack::from_files(folder, files)))
    }
}

fn new_errors(console: &mut Console) -> Result<(), String> {
    let errors = console.session.take_new_problems().into_iter().filter(Problem::is_error);
    let errors: Vec<String> = errors.map(|problem| problem.to_string()).collect();
    if errors.is_empty() { Ok(()) } else { Err(errors.join("\n")) }
}

/// Replays every run, and gives the save as it would come back from disk.
fn close(console: &mut Console, cosmetics: &mut Cosmetics) -> Result<Save, String> {
    console.finish();
    new_errors(console)?;
    let hidden: Vec<String> = console.session.hidden_state().iter().map(Problem::to_string).collect();
    if !hidden.is_empty() {
        return Err(hidden.join("\n"));
    }
    let unfinished = console.session.current_run().filter(|_| !console.session.is_stopped());
    for run in console.runs.take().into_iter().flatten().chain(unfinished) {
        cosmetics.check(&console.session, &run)?;
    }
    let contents = Contents { data: console.session.save().unwrap_or_default(), ..Contents::default() };
    contents.encode().map_err(|why| format!("the save could not be written: {why}"))?;
    Ok(contents.data)
}

fn presentation(presentation: Presentation) -> Value {
    // By way of text, so that a volume of 0.1 is 0.1 again.
    let [master, music, effects] =
        [presentation.master_volume, presentation.music_volume, presentation.effects_volume]
            .map(|volume| volume.to_string().parse::<f64>().ok());
    let cursor = match presentation.cursor {
        Cursor::System => Value::Null,
        Cursor::Hidden => false.into(),
        Cursor::Sprite(id) => id.into(),
    };
    json!({
        "music": presentation.music, "volumes": {"master": master, "music": music, "effects": effects},
        "fullscreen": presentation.fullscreen, "shake": presentation.shake, "cursor": cursor,
    })
}
