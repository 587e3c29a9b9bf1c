//! The Mods screen, and changes of mods while a game runs.

use serde_json::{Value, json};

use super::{shop, step};
use crate::support::{MAIN, Pipe, Workshop, problems, shows, state, widget};

fn launcher(shop: &Workshop) -> Pipe {
    shop.pipe_of(&mut shop.command("sim launcher --home home"))
}

fn status(look: &Value) -> &str {
    widget(look, "status")["text"].as_str().unwrap()
}

#[test]
fn a_dropped_mod_is_switched_and_removed_while_the_game_keeps_its_state() {
    let shop = shop();
    shop.edit(MAIN, "system.quit()", "require('base:settings').open()");
    shop.edit("fast/pack.yaml", "api: 1", "api: 1\nname: Fast Counting\ndescription: Five at a time.");
    let mut game = shop.pipe("--home home");
    let look = game.look_after("tap space; wait 0.1; drop fast");
    assert!(shows(&look, "Five at a time.") && status(&look) == "Fast Counting is installed.", "{look}");
    assert_eq!(state(&game.look_after("click Done; tap space; wait 0.1"))["count"], 6);

    let open = "tap q; wait 0.3; click Mods; wait 0.1";
    let count = "click Done; click Back; wait 0.1; tap space; wait 0.1";
    assert_eq!(widget(&game.look_after(&format!("{open}; click fast")), "fast")["value"], false);
    assert_eq!((&state(&game.look_after(count))["count"], step(&shop)), (&json!(7), 1));
    assert_eq!(state(&game.look_after(&format!("{open}; click fast; {count}")))["count"], 12);

    let kept = game.look_after(&format!("{open}; click remove fast; tap enter"));
    assert_eq!(widget(&kept, "fast")["value"], true);
    let look = game.look_after(&format!("click remove fast; click Remove; {count}"));
    assert_eq!((&state(&look)["count"], problems(&look), step(&shop)), (&json!(13), vec![], 1));
}

#[test]
fn a_change_by_another_program_reaches_a_running_game() {
    let shop = shop();
    let mut game = shop.pipe("--home home");
    game.look_after("tap space; wait 0.1");
    shop.run("mod install fast.zip --home home").exits(0);
    assert_eq!(state(&game.look_after("reload; tap space; wait 0.1"))["count"], 6);
}

#[test]
fn the_launcher_shows_each_games_mods_with_their_problems() {
    let shop = shop();
    for (id, step) in [("a", 2), ("b", 3)] {
        shop.add_content_mod(
            id,
            &format!("patches: [{{target: 'rules/counter:main', set: {{step: {step}}}}}]"),
        );
        shop.run(&format!("mod install {id} --home home")).exits(0);
    }
    shop.write("home/mods/rubbish.zip", "rubbish");
    let mut game = launcher(&shop);
    let look = game.look_after("click Mods; wait 0.1; click Duck");
    assert!(widget(&look, "a").is_null() && shows(&look, "cannot be read"), "{look}");
    assert!(shows(&game.look_after("click Counter"), "a:content/a.yaml:1"));
    assert!(!shows(&game.look_after("click a"), "a:content/a.yaml:1"));
    assert!(!shows(&game.look_after("click remove rubbish.zip; click Remove"), "cannot be read"));
    assert!(status(&game.look_after("click add_mod")).ends_with("mods"));
}

#[test]
fn a_dropped_game_appears_in_the_launcher_and_rubbish_is_refused() {
    let shop = Workshop::new();
    shop.run("pack game --out game.zip").exits(0);
    shop.write("rubbish.zip", "rubbish");
    let mut game = launcher(&shop);
    assert!(status(&game.look_after("drop rubbish.zip")).starts_with("Not installed"));
    assert!(!shop.path("home/mods").exists());
    assert!(!widget(&game.look_after("drop game.zip; click Done; wait 0.1"), "counter").is_null());
    let remove =
        "click Mods; wait 0.1; click Counter; click remove counter; click Remove; click Done; wait 0.1";
    let look = game.look_after(remove);
    assert!(widget(&look, "counter").is_null() && !widget(&look, "duck").is_null());
}

#[test]
fn no_mod_can_keep_a_player_from_the_launcher_or_close_a_game() {
    let shop = shop();
    shop.write("rude/pack.yaml", "{id: rude, kind: mod, version: 1.0.0, api: 1, optional: {launcher: '*'}}");
    shop.write("rude/scripts/main.lua", "return { tick = function() system.quit() end }");
    shop.run("mod install rude --home home").exits(0);
    assert_eq!(problems(&launcher(&shop).look_after("wait 1")), [""; 0]);
    let [look] = shop.sim("--home home", "wait 1; look").looks();
    assert!(problems(&look)[0].contains("the player must ask for this") && state(&look)["ticks"] == 60);
}
