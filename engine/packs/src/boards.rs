//! The online leaderboards that a game's manifest declares, and which runs each takes.

use std::{collections::BTreeMap, sync::Arc};

use serde::Serialize;
use serde_json::Value;

use crate::{
    Problem,
    document::{Document, Item, Yaml},
    limits::MAX_BOARDS,
    manifest::Files,
    names,
    problem::{excerpt, hint},
};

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
                let (allowed, value) = (Value::from(allowed.clone()), excerpt(&value.to_string()));
                return Err(format!(
                    "on this board the option `{name}` must be one of {allowed}, not {value}"
                ));
            }
        }
        Ok(())
    }
}

/// Where in the manifest, and what is wrong there.
type Mistake = (u32, String);

pub(crate) fn read(
    source: &Document,
    files: &Files,
    boards: &Yaml,
    problems: &mut Vec<Problem>,
) -> BTreeMap<String, Board> {
    let mut report = |(at, message)| problems.push(source.error("", at, message));
    let entries = map("boards", boards).map_err(&mut report).unwrap_or_default();
    if entries.len() > MAX_BOARDS {
        report((boards.at, format!("a game has at most {MAX_BOARDS} boards")));
    }
    let boards = entries.iter().map(|(id, body)| Ok((id.to_string(), board(source, files, id, body)?)));
    boards.filter_map(|board: Result<_, Mistake>| board.map_err(&mut report).ok()).collect()
}

fn board(source: &Document, files: &Files, id: &str, body: &Yaml) -> Result<Board, Mistake> {
    names::check_id(id).map_err(|message| (body.at, message))?;
    if let Some((key, value)) = map(id, body)?.iter().find(|(key, _)| !KEYS.contains(&&**key)) {
        return Err((value.at, format!("unknown key `{}`{}", excerpt(key), hint(key, KEYS))));
    }
    let text = |key: &str| {
        let read = |value: &Yaml| source.text(value).ok_or_else(|| (value.at, value.mismatch(key, "text")));
        body.get(key).map(|value| read(value).map(|text| text.to_string())).transpose()
    };
    let scene =
        text("scene")?.ok_or((body.at, format!("`{id}` needs the `scene` that its runs start in")))?;
    let file = format!("scripts/scenes/{}.lua", scene.replace('.', "/"));
    if !files.contains_key(&file) {
        let scenes =
            files.keys().filter_map(|path| path.strip_prefix("scripts/scenes/")?.strip_suffix(".lua"));
        let at = body.get("scene").map_or(body.at, |scene| scene.at);
        return Err((at, format!("there is no `{}`{}", excerpt(&file), hint(&scene, scenes))));
    }
    let options = body.get("options").map(|options| map("options", options)).transpose()?.unwrap_or_default();
    let option = |(name, values): &(Arc<str>, Yaml)| Ok((name.to_string(), allowed(name, values)?));
    let flag =
        |value: &Yaml| value.boolean().ok_or_else(|| (value.at, value.mismatch("local", "true or false")));
    Ok(Board {
        name: text("name")?.unwrap_or_else(|| id.to_owned()),
        scene: scene.replace('/', "."),
        score: text("score")?.unwrap_or_else(|| "score".to_owned()),
        options: options.iter().map(option).collect::<Result<_, Mistake>>()?,
        local: body.get("local").map_or(Ok(true), flag)?,
    })
}

fn allowed(name: &str, values: &Yaml) -> Result<Option<Vec<Value>>, Mistake> {
    let wrong =
        |value: &Yaml| (value.at, value.mismatch(name, "\"*\", or a list of numbers, text or booleans"));
    let plain = |value: &Yaml| match &value.item {
        Item::Null => Ok(Value::Null),
        Item::Bool(flag, _) => Ok((*flag).into()),
        Item::Number(number, _) if *number == *number as i64 as f64 => Ok((*number as i64).into()),
        Item::Number(number, _) if number.is_finite() => Ok((*number).into()),
        Item::Text(text) => Ok((**text).into()),
        _ => Err(wrong(value)),
    };
    match &values.item {
        Item::Text(text) if &**text == ANY => Ok(None),
        Item::Null => Err(wrong(values)),
        _ => values.one_or_many().iter().map(plain).collect::<Result<_, _>>().map(Some),
    }
}

fn map<'a>(name: &str, value: &'a Yaml) -> Result<&'a [(Arc<str>, Yaml)], Mistake> {
    value.entries().ok_or_else(|| (value.at, value.mismatch(name, "a map")))
}
