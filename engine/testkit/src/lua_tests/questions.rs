//! What a test may ask of a game, besides the commands of `coinop sim`.

use coinop_runtime::NotStarted;
use coinop_sim::{Cursor, Event, Presentation, Reply, Request};
use coinop_timeline::Timeline;
use serde_json::{Value, json};

use super::{TestRunner, failure::TestFailure, pictures, sounds};
use crate::{Command, Driver};

pub(super) fn answer(
    runner: &TestRunner,
    driver: &mut Driver,
    name: &str,
    arguments: &[&str],
) -> Result<Value, TestFailure> {
    let program = driver.runtime().game().program().cloned().ok_or(NotStarted)?;
    let content = program.content();
    Ok(match (name, arguments) {
        ("time", []) => driver.runtime().game().now().seconds().into(),
        ("scene" | "data", []) => driver.look()[name].take(),
        ("state" | "save", [] | [_]) => {
            let own = content.pack(runner.pack.id()).unwrap_or(content.game()).id();
            let pack = arguments.first().unwrap_or(&own);
            match driver.look()[name].get_mut(pack) {
                Some(section) => section.take(),
                None if content.pack(pack).is_some() => json!({}),
                None => return Err(TestFailure::new(format!("the pack `{pack}` is not loaded"))),
            }
        }
        ("widget", [text]) => json!(driver.widget(text)),
        ("widget", _) => return Err(TestFailure::new("write it as `game.widget(text)`")),
        ("listen", [seconds]) => sounds::listen((runner.new_mixer)(content), driver, seconds)?,
        ("compare", [file]) => pictures::compare(&runner.pack, driver, file).map(|()| Value::Null)?,
        ("server", [news]) => {
            let reply = Reply::server_changed(serde_json::from_str(news).unwrap_or_default());
            driver.runtime().with_game(|game| game.send(game.now(), Event::Reply(reply)));
            Value::Null
        }
        ("entities", []) => {
            driver.runtime().with_game(|game| game.with_timeline(entities)).unwrap_or_default()
        }
        ("defs", []) => content.dump(),
        ("requests", []) => driver.requests().map(Request::to_json).collect(),
        ("wishes", []) => describe(driver.runtime().presentation()),
        _ => driver.execute(Command::new(name, arguments)?)?.unwrap_or_default(),
    })
}

/// Every entity that shows, with all its fields.
fn entities(timeline: &mut Timeline) -> Value {
    let sim = timeline.sim_mut();
    let mut entities = Vec::new();
    for info in sim.look_without_widgets().map(|look| look.entities).unwrap_or_default() {
        if let Some(inspection) = sim.inspect_entity(info.entity) {
            let mut entity = Value::from_iter(inspection.fields);
            entity["def"] = inspection.def.into();
            entities.push(entity);
        }
    }
    entities.into()
}

fn describe(presentation: Presentation) -> Value {
    let Presentation {
        soundscape,
        latency,
        master_volume,
        music_volume,
        effects_volume,
        fullscreen,
        shake,
        cursor,
    } = presentation;
    // By way of text, so that a volume of 0.1 is 0.1 again.
    let exact = |volume: f32| volume.to_string().parse::<f64>().ok();
    let cursor = match cursor {
        Cursor::System => Value::Null,
        Cursor::Hidden => false.into(),
        Cursor::Sprite(id) => id.into(),
    };
    json!({
        "music": soundscape.music.map(|music| music.id), "latency": exact(latency),
        "volumes": {"master": exact(master_volume), "music": exact(music_volume), "effects": exact(effects_volume)},
        "fullscreen": fullscreen, "shake": shake, "cursor": cursor,
    })
}
