//! The Mods screen, and changes of mods while a game runs.

use serde_json::{Value, json};

use super::{game_dir, step};
use crate::support::{MAIN, Pipe, TestDir, problems, shows, state, widget};

fn launcher(dir: &TestDir) -> Pipe {
    dir.pipe_of(&mut dir.command("sim launcher --home home"))
}

fn status(look: &Value) -> &str {
    widget(look, "status")["text"].as_str().unwrap()
}

#[test]
fn a_dropped_mod_is_switched_and_removed_while_the_game_keeps_its_state() {
    let dir = game_dir();
    dir.edit(MAIN, "system.quit()", "require('base:settings').open()");
    dir.edit("fast/pack.yaml", "api: 1", "api: 1\nname: Fast Counting\ndescription: Five at a time.");
    let mut game = dir.pipe("--home home");
    let look = game.look_after("tap space; wait 0.1; drop fast");
    assert!(shows(&look, "Five at a time.") && status(&look) == "Fast Counting is installed.", "{look}");
    assert_eq!(state(&game.look_after("click Done; tap space; wait 0.1"))["count"], 6);

    let open = "tap q; wait 0.3; click Mods; wait 0.1";
    let count = "click Done; click Back; wait 0.1; tap space; wait 0.1";
    assert_eq!(widget(&game.look_after(&format!("{open}; click fast")), "fast")["value"], false);
    assert_eq!((&state(&game.look_after(count))["count"], step(&dir)), (&json!(7), 1));
    assert_eq!(state(&game.look_after(&format!("{open}; click fast; {count}")))["count"], 12);

    let kept = game.look_after(&format!("{open}; click remove fast; tap enter"));
    assert_eq!(widget(&kept, "fast")["value"], true);
    let look = game.look_after(&format!("click remove fast; click Remove; {count}"));
    assert_eq!((&state(&look)["count"], problems(&look), step(&dir)), (&json!(13), vec![], 1));
}

#[test]
fn a_change_by_another_program_reaches_a_running_game() {
    let dir = game_dir();
    let mut game = dir.pipe("--home home");
    game.look_after("tap space; wait 0.1");
    dir.run("mod install fast.zip --home home").exits(0);
    assert_eq!(state(&game.look_after("reload; tap space; wait 0.1"))["count"], 6);
}

#[test]
fn the_launcher_shows_each_games_mods_with_their_problems() {
    let dir = game_dir();
    for (id, step) in [("a", 2), ("b", 3)] {
        dir.add_content_mod(
            id,
            &format!("patches: [{{target: 'rules/counter:main', set: {{step: {step}}}}}]"),
        );
        dir.run(&format!("mod install {id} --home home")).exits(0);
    }
    dir.write("home/mods/rubbish.zip", "rubbish");
    let mut game = launcher(&dir);
    let look = game.look_after("click Mods; wait 0.1; click Duck");
    assert!(widget(&look, "a").is_null() && shows(&look, "cannot be read"), "{look}");
    assert!(shows(&game.look_after("click Counter"), "a:content/a.yaml:1"));
    assert!(!shows(&game.look_after("click a"), "a:content/a.yaml:1"));
    assert!(!shows(&game.look_after("click remove rubbish.zip; click Remove"), "cannot be read"));
    assert!(status(&game.look_after("click add_mod")).ends_with("mods"));
}

#[test]
fn a_dropped_game_appears_in_the_launcher_and_rubbish_is_refused() {
    let dir = TestDir::new();
    dir.run("pack game --out game.zip").exits(0);
    dir.write("rubbish.zip", "rubbish");
    let mut game = launcher(&dir);
    assert!(status(&game.look_after("drop rubbish.zip")).starts_with("Not installed"));
    assert!(!dir.path("home/mods").exists());
    assert!(!widget(&game.look_after("drop game.zip; click Done; wait 0.1"), "counter").is_null());
    let remove =
        "click Mods; wait 0.1; click Counter; click remove counter; click Remove; click Done; wait 0.1";
    let look = game.look_after(remove);
    assert!(widget(&look, "counter").is_null() && !widget(&look, "duck").is_null());
}

#[test]
fn no_mod_can_keep_a_player_from_the_launcher_or_close_a_game() {
    let dir = game_dir();
    dir.write("rude/pack.yaml", "{id: rude, kind: mod, version: 1.0.0, api: 1, optional: {launcher: '*'}}");
    dir.write("rude/scripts/main.lua", "return { tick = function() system.quit() end }");
    dir.run("mod install rude --home home").exits(0);
    assert_eq!(problems(&launcher(&dir).look_after("wait 1")), [""; 0]);
    let [look] = dir.sim("--home home", "wait 1; look").looks();
    assert!(problems(&look)[0].contains("the player must ask for this") && state(&look)["ticks"] == 60);
}
