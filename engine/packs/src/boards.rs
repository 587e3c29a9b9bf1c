//! The online leaderboards that a game's manifest declares, and which runs each takes.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use crate::{ManifestSection, ManifestValue, Problem, excerpt, hint, limits::MAX_BOARDS};

const KEYS: [&str; 5] = ["name", "scene", "score", "options", "local"];
const ANY: &str = "*";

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
}

impl Board {
    /// Says which of a run's options this board does not allow, if there is one.
    pub fn allows(&self, options: &Value) -> Result<(), String> {
        let given = options.as_object().ok_or("the run's options are not a map")?;
        if let Some(name) = given.keys().find(|name| !self.options.contains_key(*name)) {
            return Err(format!("this board does not allow the option `{}`", excerpt(name)));
        }
        for (name, allowed) in self.options.iter().filter_map(|(name, list)| Some((name, list.as_ref()?))) {
            let value = &options[name];
            let is_it =
                |other: &Value| other == value || other.is_number() && other.as_f64() == value.as_f64();
            if !allowed.iter().any(is_it) {
                let allowed = Value::from(allowed.clone());
                let value = excerpt(&value.to_string());
                return Err(format!(
                    "on this board the option `{name}` must be one of {allowed}, not {value}"
                ));
            }
        }
        Ok(())
    }
}

/// The boards by id, or the first mistake in each board that has one.
pub(crate) fn read(section: &ManifestSection) -> Result<BTreeMap<String, Board>, Vec<Problem>> {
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
    Ok(Board {
        name: text_or("name", body.key())?,
        scene,
        score: text_or("score", "score")?,
        options: options.into_iter().map(read_option).collect::<Result<_, _>>()?,
        local: body.get("local").map_or(Ok(true), |local| local.boolean())?,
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
