//! A mod makes random calls on the whole Lua API and on `base`, with extreme sizes and values, beside each game.
//! The game must play on, no other pack may be blamed, and without the mod all must be well again.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    ops::Range,
    path::PathBuf,
};

use serde_json::Value;

use crate::{
    monkey::Monkey,
    support::{Pipe, Ran, TestDir, problems, repository},
};

const SECONDS: usize = 8;
/// How many clicks from the first screen are followed.
const DEPTH: usize = 3;

/// `COINOP_CHAOS_SEEDS=FIRST..END` tries others.
fn seeds() -> Range<u64> {
    let Ok(range) = std::env::var("COINOP_CHAOS_SEEDS") else { return 0..6 };
    let (first, end) = range.split_once("..").unwrap();
    first.parse().unwrap()..end.parse().unwrap()
}

fn scripts_in(folder: &str) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        fs::read_dir(repository().join(folder)).unwrap().map(|it| it.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|end| end == "lua"));
    files.sort();
    files
}

/// Every function and class that the API and base's public modules describe, and the scenes, as Lua.
fn surface(game: &str) -> String {
    let mut functions = String::new();
    let mut classes: BTreeMap<String, String> = BTreeMap::new();
    let modules = scripts_in("scripts").into_iter().filter(|file| !file.ends_with("main.lua"));
    for file in scripts_in("engine/sim/api").into_iter().chain(modules) {
        let is_module = file.parent().unwrap().ends_with("scripts");
        let module = if is_module { format!("{:?}", file.file_stem().unwrap()) } else { "nil".into() };
        let mut parameters = String::new();
        let mut class = String::new();
        for line in fs::read_to_string(&file).unwrap().lines() {
            let words: Vec<&str> = line.split_whitespace().collect();
            let pair = |name: &str, kind: &str| format!("{{ {:?}, {kind:?} }},", name.trim_end_matches('?'));
            match words[..] {
                ["---@class", name, ..] => class = name.trim_end_matches(':').into(),
                ["---@field", name, kind, ..] => {
                    *classes.entry(class.clone()).or_default() += &pair(name, kind)
                }
                ["---@param", name, kind, ..] => parameters += &pair(name, kind),
                // A mod may close the game just after the player has used a widget, and the test would end there.
                ["function", "system.quit()", ..] => {}
                ["function", name, ..] if line.starts_with("function") => {
                    let name = name.split('(').next().unwrap();
                    functions += &format!(
                        "{{ name = {name:?}, module = {module}, parameters = {{ {parameters} }} }},\n"
                    );
                }
                _ => {}
            }
            if !line.starts_with("---") {
                parameters.clear();
            }
        }
    }
    let classes: String =
        classes.iter().map(|(name, fields)| format!("[{name:?}] = {{ {fields} }},\n")).collect();
    let mut scenes = String::from("'room',");
    for (pack, folder) in [("base", "scripts/scenes".into()), (game, format!("games/{game}/scripts/scenes"))]
    {
        for file in scripts_in(&folder) {
            scenes += &format!("'{pack}:{}',", file.file_stem().unwrap().display());
        }
    }
    format!("functions = {{ {functions} }}, classes = {{ {classes} }}, scenes = {{ {scenes} }}")
}

fn copy_mod(dir: &TestDir, id: &str, files: &[&str]) {
    for file in files.iter().chain(&["pack.yaml", "scripts/main.lua"]) {
        dir.write(
            &format!("{id}/{file}"),
            fs::read(repository().join("tests/fixtures").join(id).join(file)).unwrap(),
        );
    }
}

/// Clicks each button and tab that has not been clicked on this screen, goes on from there, and comes back.
fn open_every_screen(game: &mut Pipe, look: &Value, depth: usize, clicked: &mut BTreeSet<(String, String)>) {
    let errors: Vec<_> = problems(look).into_iter().filter(|problem| problem.starts_with("error")).collect();
    assert_eq!(errors, [] as [String; 0], "after {clicked:?}");
    if depth == 0 {
        return;
    }
    for widget in look["widgets"].as_array().unwrap() {
        let name = widget["id"].as_str().or(widget["text"].as_str()).unwrap();
        let is_control =
            matches!(widget["type"].as_str(), Some("button" | "tab")) && widget["enabled"] == true;
        // An id with a colon is an item of a list, and opens no screen.
        let leads_on =
            is_control && !name.is_empty() && !name.contains([':', ';']) && !name.starts_with("quit");
        if leads_on && clicked.insert((look["scene"].to_string(), name.into())) {
            let next = game.look_after(&format!("click {name:?}; wait 0.5"));
            open_every_screen(game, &next, depth - 1, clicked);
            game.look_after(&format!(
                "rewind {}",
                next["time"].as_f64().unwrap() - look["time"].as_f64().unwrap()
            ));
        }
    }
}

/// Whether all that `before` holds is still there, although its values may have changed.
fn keeps_the_shape(before: &Value, after: &Value) -> bool {
    match (before, after) {
        (Value::Object(before), Value::Object(after)) => {
            before.iter().all(|(key, value)| after.get(key).is_some_and(|kept| keeps_the_shape(value, kept)))
        }
        (Value::Array(before), Value::Array(after)) => before.len() <= after.len(),
        _ => std::mem::discriminant(before) == std::mem::discriminant(after),
    }
}

/// `play` starts a run from the first screen.
fn survives_chaos(game: &str, play: &str) {
    let mut called = BTreeSet::new();
    for seed in seeds() {
        println!("seed {seed}");
        let dir = TestDir::new();
        copy_mod(&dir, "bystander", &["content/spark.yaml"]);
        copy_mod(&dir, "chaos", &["content/things.yaml", "scripts/values.lua", "scripts/scenes/room.lua"]);
        let settings = format!(
            "quiet_seconds = {}, careful_seconds = {}, has_widgets = {}",
            seed % 2,
            seed % 3 * 3,
            seed % 6 == 5
        );
        dir.write("chaos/scripts/surface.lua", format!("return {{ {}, {settings} }}", surface(game)));
        let launch = |flags: &str| {
            dir.pipe_of(&mut dir.command(&format!("sim {game} --home home --seed {seed} {flags}")))
        };

        let mut first = launch("");
        first.send(&format!("wait 0.5; {play}; wait 1; tap space; wait 12"));
        first.end().exits(0);
        // A run that was left unfinished is entered at the next launch.
        let mut second = launch("");
        let before = second.look_after("wait 0.5")["save"].take();
        second.end().exits(0);

        let mut monkey = Monkey(seed);
        let mut commands = format!("wait 0.5; {}", if seed % 2 == 1 { play } else { "" });
        for _ in 0..4 * SECONDS {
            commands += &format!(
                ";tap {};wait 0.25",
                monkey.pick(&["space", "w", "escape", "a", "mouse_left 640 100"])
            );
        }
        let flags = format!("sim {game} --home home --seed {seed} --mod chaos --mod bystander");
        let input = format!("{commands};screenshot end.png;look").replace(';', "\n");
        let ran = Ran::of(&mut dir.command(&flags), &input);
        called.extend(ran.err.lines().filter_map(|line| line.strip_prefix("took ")).map(String::from));
        let [end] = ran.looks();
        let blamed = problems(&end).into_iter().filter(|problem| problem.starts_with("error"));
        for problem in blamed {
            println!("{problem:.300}");
            assert!(
                problem.starts_with("error chaos ") && problem.ends_with("`chaos` is switched off)"),
                "{problem}"
            );
        }
        assert!(end["time"].as_f64().unwrap() > 1.0, "{}", end["time"]);

        let mut after = launch("");
        let look = after.look_after("wait 0.5");
        assert!(keeps_the_shape(&before, &look["save"]), "{before}\n{}", look["save"]);
        let told = problems(&look);
        assert!(told.iter().all(|problem| problem.contains("is kept for when it comes back")), "{told:?}");
        let mut clicked = BTreeSet::new();
        open_every_screen(&mut after, &look, DEPTH, &mut clicked);
        let screens: BTreeSet<_> = clicked.iter().map(|(scene, _)| scene).collect();
        assert!(screens.len() >= 3, "{screens:?}");
        after.end().exits(0);
    }
    println!("{} functions took a call", called.len());
    assert!(called.len() >= 100, "{called:?}");
}

#[test]
fn tap_the_dot_survives() {
    survives_chaos("tap-the-dot", "click Play");
}

#[test]
fn cube_catcher_survives() {
    survives_chaos("cube-catcher", "tap enter");
}

#[test]
fn duck_survives() {
    survives_chaos("duck", "click Start Game");
}
