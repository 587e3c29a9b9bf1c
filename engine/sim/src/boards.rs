//! The online leaderboards that a game's manifest declares, and which runs each takes.

use std::{collections::BTreeMap, fmt, iter};

use coinop_packs::{Manifest, ManifestSection, ManifestValue, Problem, excerpt, hint};
use serde::Serialize;
use serde_json::Value;

use crate::{Date, RunLog, limits::MAX_BOARDS};

const KEYS: [&str; 6] = ["name", "scene", "score", "options", "local", "daily"];
const ANY: &str = "*";
/// The option that holds a daily run's date.
const DATE: &str = "date";
/// Today and the days before it, which leaves time for a run that crosses midnight or waits in an outbox.
const OPEN_DAYS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Board {
    /// The id, when none is given.
    pub name: String,
    /// The scene that a run must start in, without its pack.
    pub scene: String,
    /// The field of a run's result that holds its score.
    pub score: String,
    /// The values that each option may have, where null is its absence. None allows any.
    pub options: BTreeMap<String, Option<Vec<Value>>>,
    /// Whether the game keeps its own board too, while a server is set.
    pub local: bool,
    /// Whether it stands for one board a day.
    pub daily: bool,
}

/// One list of scores: a board's id, and the day if that board is daily. It is written as `main` or `daily@2027-01-02`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardName<'a> {
    pub id: &'a str,
    pub day: Option<Date>,
}

/// Why a board does not take a run's options or its seed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RunRefused {
    #[error("the run's options are not a map")]
    NotAMap,
    #[error("this board does not allow the option `{0}`")]
    Unlisted(String),
    #[error("on this board the option `{name}` must be one of {allowed}, not {given}")]
    WrongValue { name: String, allowed: Value, given: String },
    #[error("this board takes only runs whose option `{DATE}` is {0}")]
    OtherDay(Date),
    #[error("this board takes only runs with the seed of {0}")]
    OtherSeed(Date),
}

impl<'a> BoardName<'a> {
    pub fn parse(name: &'a str) -> Self {
        let with_day = name.rsplit_once('@').and_then(|(id, day)| Some((id, day.parse().ok()?)));
        with_day.map_or(Self { id: name, day: None }, |(id, day)| Self { id, day: Some(day) })
    }

    /// Its declaration. A daily board must be named with a day, and any other without.
    pub fn find_in(self, boards: &BTreeMap<String, Board>) -> Option<&Board> {
        boards.get(self.id).filter(|board| board.daily == self.day.is_some())
    }
}

impl fmt::Display for BoardName<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.day {
            Some(day) => write!(formatter, "{}@{day}", self.id),
            None => formatter.write_str(self.id),
        }
    }
}

/// The days whose boards still take runs, from today back.
pub fn open_days(today: Date) -> impl Iterator<Item = Date> {
    iter::successors(Some(today), |day| day.previous()).take(OPEN_DAYS)
}

impl Board {
    /// `day` is that of a daily board's [`BoardName`].
    pub fn allows(&self, run: &RunLog, day: Option<Date>) -> Result<(), RunRefused> {
        let options = run.options();
        self.allows_options(&options)?;
        match day {
            Some(day) if options[DATE] != day.to_string() => Err(RunRefused::OtherDay(day)),
            Some(day) if run.seed != day.seed() => Err(RunRefused::OtherSeed(day)),
            _ => Ok(()),
        }
    }

    fn allows_options(&self, options: &Value) -> Result<(), RunRefused> {
        let given = options.as_object().ok_or(RunRefused::NotAMap)?;
        if let Some(name) = given.keys().find(|name| !self.options.contains_key(*name)) {
            return Err(RunRefused::Unlisted(excerpt(name).to_string()));
        }
        for (name, allowed) in self.options.iter().filter_map(|(name, list)| Some((name, list.as_ref()?))) {
            let value = &options[name];
            let is_it =
                |other: &Value| other == value || other.is_number() && other.as_f64() == value.as_f64();
            if !allowed.iter().any(is_it) {
                let given = excerpt(&value.to_string()).to_string();
                return Err(RunRefused::WrongValue {
                    name: name.clone(),
                    allowed: allowed.clone().into(),
                    given,
                });
            }
        }
        Ok(())
    }

    /// The same input, without the options that this board does not list.
    pub fn without_unlisted_options(&self, log: &RunLog) -> RunLog {
        let mut options = log.options();
        if let Some(options) = options.as_object_mut() {
            options.retain(|name, _| self.options.contains_key(name));
        }
        RunLog { options: options.to_string(), ..log.clone() }
    }
}

/// The boards by id, or the first mistake in each board that has one.
pub fn read_boards(manifest: &Manifest) -> Result<BTreeMap<String, Board>, Vec<Problem>> {
    let Some(section) = manifest.sections.get("boards") else { return Ok(BTreeMap::new()) };
    let entries = section.value().entries().map_err(|problem| vec![problem])?;
    let mut problems = Vec::new();
    if entries.len() > MAX_BOARDS {
        problems.push(section.value().error(format!("a game has at most {MAX_BOARDS} boards")));
    }
    let mut boards = BTreeMap::new();
    for entry in entries {
        match read_board(section, entry) {
            Ok(board) => {
                boards.insert(entry.key().to_owned(), board);
            }
            Err(problem) => problems.push(problem),
        }
    }
    if problems.is_empty() { Ok(boards) } else { Err(problems) }
}

fn read_board(section: &ManifestSection, body: ManifestValue) -> Result<Board, Problem> {
    body.check_key_is_id()?;
    body.check_keys(&KEYS)?;
    let scene = read_scene(section, body)?;
    let options = body.get("options").map_or(Ok(Vec::new()), |options| options.entries())?;
    let text_or = |key, default: &str| body.get(key).map_or(Ok(default.to_owned()), |value| value.text());
    let mut options = options.into_iter().map(read_option).collect::<Result<BTreeMap<_, _>, _>>()?;
    let daily = body.get("daily").map_or(Ok(false), |daily| daily.boolean())?;
    if daily {
        options.insert(DATE.into(), None);
    }
    Ok(Board {
        name: text_or("name", body.key())?,
        scene,
        score: text_or("score", "score")?,
        options,
        local: body.get("local").map_or(Ok(true), |local| local.boolean())?,
        daily,
    })
}

fn read_scene(section: &ManifestSection, body: ManifestValue) -> Result<String, Problem> {
    let Some(value) = body.get("scene") else {
        return Err(body.error(format!("`{}` needs the `scene` that its runs start in", body.key())));
    };
    let scene = value.text()?;
    let file = format!("scripts/scenes/{}.lua", scene.replace('.', "/"));
    if !section.paths().any(|path| path == file) {
        let scenes =
            section.paths().filter_map(|path| path.strip_prefix("scripts/scenes/")?.strip_suffix(".lua"));
        return Err(value.error(format!("there is no `{}`{}", excerpt(&file), hint(&scene, scenes))));
    }
    Ok(scene.replace('/', "."))
}

/// An option's name and the values that it may have.
fn read_option(option: ManifestValue) -> Result<(String, Option<Vec<Value>>), Problem> {
    const WANTED: &str = "\"*\", or a list of numbers, text or booleans";
    let allowed = match option.scalar() {
        Some(Value::String(text)) if text == ANY => None,
        Some(Value::Null) => return Err(option.mismatch(WANTED)),
        _ => {
            let values =
                option.one_or_many().map(|value| value.scalar().ok_or_else(|| value.mismatch(WANTED)));
            Some(values.collect::<Result<_, _>>()?)
        }
    };
    Ok((option.key().to_owned(), allowed))
}

#[cfg(test)]
mod tests {
    use coinop_packs::Pack;
    use serde_json::json;

    use super::*;

    fn read(boards: &str) -> Result<BTreeMap<String, Board>, Vec<Problem>> {
        let manifest = format!("id: g\nkind: game\nversion: 1.0.0\napi: 1\nboards:\n  {boards}");
        let files = [("pack.yaml", manifest.as_str()), ("scripts/scenes/play.lua", "")];
        let pack =
            Pack::from_files("g", files.map(|(path, text)| (path.to_owned(), text.as_bytes().to_vec())))?;
        read_boards(pack.manifest())
    }

    #[test]
    fn a_board_allows_only_the_options_that_it_lists() {
        let boards = read("main: {scene: play, options: {mode: hard, lives: [3, null], hat: '*'}}").unwrap();
        for options in [json!({"mode": "hard"}), json!({"mode": "hard", "lives": 3.0, "hat": [1]})] {
            assert_eq!(boards["main"].allows_options(&options), Ok(()));
        }
        for (options, reason) in [
            (json!({}), "`mode` must be one of"),
            (json!({"mode": "hard", "lives": 4}), "`lives` must be one of [3,null], not 4"),
            (json!({"mode": "hard", "speed": 2}), "does not allow the option `speed`"),
            (json!([]), "not a map"),
        ] {
            assert!(
                boards["main"].allows_options(&options).unwrap_err().to_string().contains(reason),
                "{options}"
            );
        }
    }

    #[test]
    fn a_board_can_list_the_ids_and_the_players_that_a_run_may_have() {
        let boards =
            read("main: {scene: play, options: {weapon: [null, 'g:spread'], players: [null, 1]}}").unwrap();
        for (options, is_allowed) in [
            (json!({}), true),
            (json!({"weapon": "g:spread", "players": 1}), true),
            (json!({"weapon": "cheat:spread"}), false),
            (json!({"weapon": ["g:spread"]}), false),
            (json!({"players": 2}), false),
        ] {
            assert_eq!(boards["main"].allows_options(&options).is_ok(), is_allowed, "{options}");
        }
    }

    #[test]
    fn only_a_daily_board_is_named_with_a_day() {
        let boards = read("main: {scene: play}\n  day: {scene: play, daily: true}").unwrap();
        for (name, is_found) in [
            ("main", true),
            ("day@2027-01-02", true),
            ("day", false),
            ("day@2027-1-2", false),
            ("main@2027-01-02", false),
        ] {
            assert_eq!(BoardName::parse(name).find_in(&boards).is_some(), is_found, "{name}");
            assert_eq!(BoardName::parse(name).to_string(), name);
        }
    }

    #[test]
    fn a_mistake_in_a_board_has_its_line() {
        for (boards, reason) in [
            ("main: {}", "needs the `scene`"),
            ("main: {scene: paly}", "did you mean `play`"),
            ("main: {scene: play, scor: x}", "did you mean `score`"),
            ("main: {scene: play, options: {mode: {a: 1}}}", "a list of numbers"),
        ] {
            let problems = read(boards).unwrap_err();
            assert_eq!(problems.len(), 1);
            assert_eq!((problems[0].file.as_str(), problems[0].line), ("pack.yaml", 6));
            assert!(problems[0].message.contains(reason), "{}", problems[0]);
        }
    }

    #[test]
    fn the_number_of_boards_has_a_limit() {
        let many =
            |count| read(&(0..count).map(|n| format!("b{n}: {{scene: play}}\n  ")).collect::<String>());
        assert_eq!(many(MAX_BOARDS).unwrap().len(), MAX_BOARDS);
        assert!(many(MAX_BOARDS + 1).unwrap_err()[0].message.contains("at most 32 boards"));
    }
}
