//! The replay player, as `coinop sim` and Lua tests see it.

use serde_json::{Value, json};

use crate::{
    comet::{FLIGHT, Picture, REPLAY, RUN, files, game_dir, text},
    support::{Pipe, TestDir, widget},
};

/// A run of 20 s, with a score after each 5, and then its replay.
const WATCH: &str = "click Start; wait 5.01; tap space; wait 5; tap space; wait 5; tap space; wait 5; tap e; \
    wait 0.3; click Watch; wait 0.03";

fn time(look: &Value) -> f64 {
    (look["replay"]["time"].as_f64().unwrap() * 10.0).round() / 10.0
}

#[test]
fn the_run_plays_with_its_sound_and_music_while_the_game_waits() {
    let [before, start, middle, end, after] = game_dir()
        .sim(
            "",
            &format!(
                "{RUN}; look; click Watch; wait 0.5; look; wait 1; look; wait 9; look; click Back; look"
            ),
        )
        .looks();
    assert_eq!(
        (time(&start), &start["replay"]["length"], &start["music"]),
        (0.5, &json!(2.0), &json!("comet:hum"))
    );
    assert_eq!((&start["state"]["comet"]["score"], &start["scene"]), (&json!(0), &json!("comet:flight")));
    assert_eq!(middle["entities"][0]["x"].as_f64().map(|x| (x / 10.0).round()), Some(25.0));
    assert_eq!(middle["sounds"], json!(["comet:beep"]));
    assert_eq!(end["state"]["comet"]["score"], before["state"]["comet"]["score"]);
    assert_eq!((time(&end), &end["replay"]["paused"], text(&end, "play")), (2.0, &json!(true), "Play"));
    assert_eq!(
        [&after["time"], &after["hash"], &after["replay"]],
        [&start["time"], &start["hash"], &json!(null)]
    );
}

#[test]
fn the_mouse_pauses_changes_the_speed_and_seeks() {
    let steps = "click Pause; wait 3; look; click 4×; click Play; wait 1; look; click 0.25×; wait 2; look; \
        click seek; look";
    let [paused, fast, slow, sought] = game_dir().sim("", &format!("{WATCH}; {steps}")).looks();
    assert_eq!([&paused, &fast, &slow, &sought].map(time), [0.0, 4.0, 4.5, 10.0]);
    assert_eq!([&paused["music"], &slow["replay"]["speed"]], [&json!(null), &json!(0.25)]);
    assert!(!sought["sounds"].as_array().unwrap().contains(&json!("comet:beep")), "a seek is silent");
}

#[test]
fn keys_and_pads_do_the_same() {
    for [pause, on, back, faster, leave] in [
        ["tap space", "tap right", "tap left", "tap up", "tap escape"],
        [
            "tap pad_south",
            "axis pad_left_x 1; axis pad_left_x 0",
            "tap pad_left",
            "tap pad_up",
            "tap pad_east",
        ],
    ] {
        let steps = format!(
            "{pause}; {on}; {on}; {back}; wait 1; look; {faster}; {pause}; wait 1; look; {leave}; look"
        );
        let [sought, played, left] = game_dir().sim("", &format!("{WATCH}; {steps}")).looks();
        assert_eq!(([&sought, &played].map(time), &left["scene"]), ([5.0, 7.0], &json!("comet:menu")));
    }
}

#[test]
fn any_seek_arrives_at_the_state_that_playing_does() {
    let steps = "tap space; tap home; tap space; wait 15; look; wait 9; look; \
        tap left; look; tap home; tap end; look; tap space; wait 15; look";
    let [played, ended, back, jumped, again] = game_dir().sim("", &format!("{WATCH}; {steps}")).looks();
    let seen = |look: &Value| (time(look), look["state"].clone(), look["entities"].clone());
    assert_eq!([seen(&back), seen(&jumped), seen(&again)], [seen(&played), seen(&ended), seen(&played)]);
    assert_ne!(played["state"], ended["state"]);
}

#[test]
fn a_run_with_more_seconds_than_snapshots_are_kept_can_be_sought_too() {
    let run = "click Start; wait 701; tap space; wait 699.01; tap e; wait 0.3; click Watch; wait 0.1";
    let [end, middle] = game_dir().sim("", &format!("{run}; tap end; look; click seek; look")).looks();
    assert_eq!(([&end, &middle].map(time), &middle["state"]["comet"]["score"]), ([1400.0, 700.0], &json!(0)));
    assert_ne!(end["state"]["comet"]["score"], 0);
}

#[test]
fn watching_changes_neither_the_game_nor_its_recording_but_lets_go_of_what_is_held() {
    let dir = game_dir();
    let play = |watching: &str| {
        let steps = format!(
            "{RUN}; press x; click Watch; wait 0.02; look; {watching}; wait 1; release x; wait 1; look"
        );
        let [_, end] = dir.sim("--record r", &steps).looks();
        assert_eq!(end["state"]["comet"]["held"], json!({}));
        dir.run("replay r --verify").exits(0);
        std::fs::read(dir.path("r")).unwrap()
    };
    assert!(
        play("tap escape")
            == play("wait 1; tap y; click seek; type z; move 5 5; press escape; release escape")
    );
}

#[test]
fn the_picture_shrinks_to_make_room_for_the_bar() {
    let dir = game_dir();
    dir.sim("", &format!("{WATCH}; tap space; tap right; screenshot s.png")).exits(0);
    let picture = Picture::png(&dir, "s.png");
    assert_eq!(
        [(608, 300), (1000, 580), (1000, 606), (60, 300)].map(|(x, y)| picture.hue(x, y)),
        ["r", "b", "", ""]
    );
}

#[test]
fn a_replay_that_fails_says_so_and_can_still_be_sought_and_left() {
    let dir = game_dir();
    dir.edit(FLIGHT, "sound.play(\"beep\")", "assert(not run.replaying(), 'boom')");
    let [failed, back, left] =
        dir.sim("", &format!("{WATCH}; wait 9; look; tap home; wait 1; look; click Back; look")).looks();
    assert!(text(&failed, "warning").contains("boom"));
    assert_eq!((time(&back), &left["problems"]), (1.0, &json!([])));
}

#[test]
fn lua_tests_can_watch_and_write_nothing() {
    let dir = game_dir();
    dir.run("test game --home home").exits(0).says("2 passed");
    assert_eq!(files(&dir, ""), ["game"]);
}

/// A game with an installed mod that adds to the score in every tick of a run.
fn with_bonus() -> (TestDir, Pipe) {
    let dir = game_dir();
    dir.write("bonus/pack.yaml", "{id: bonus, kind: mod, version: 1.0.0, api: 1}");
    dir.write("bonus/scripts/main.lua", "return {}");
    dir.edit(
        FLIGHT,
        "function flight.tick()",
        "function flight.tick()\n  state.score = state.score + #system.mods()",
    );
    dir.run("mod install bonus --home home").exits(0);
    let game = dir.pipe_of(dir.command("sim game --home home").env("WGPU_BACKEND", "noop"));
    (dir, game)
}

#[test]
fn after_the_mods_and_the_rules_change_the_run_is_watched_and_shared_as_it_was() {
    let (dir, mut game) = with_bonus();
    let score = game.look_after(RUN)["state"]["comet"]["score"].take();
    let script = dir.read(FLIGHT);
    dir.run("mod disable bonus --home home").exits(0);
    // More reloads than the history keeps programs for.
    for most in 1..=8 {
        dir.write(FLIGHT, script.replace("random(1000)", &format!("random({most})")));
        game.look_after("reload; wait 1");
    }
    let end = game.look_after("click Watch; wait 9");
    assert_eq!((&end["state"]["comet"]["score"], widget(&end, "warning")), (&score, &Value::Null));
    assert_eq!(time(&end), 2.0);

    game.look_after("click Back; click Share; wait 9");
    dir.write(FLIGHT, script);
    let shared = dir.run(&format!("replay {REPLAY} --verify --game game --home home")).exits(0).json();
    assert_eq!(shared["result"]["score"], score);
}

#[test]
fn a_run_during_which_the_mods_changed_is_refused_with_the_reason_even_if_they_changed_back() {
    let (dir, mut game) = with_bonus();
    game.look_after("click Start; wait 1");
    for switch in ["disable", "enable"] {
        dir.run(&format!("mod {switch} bonus --home home")).exits(0);
        game.look_after("reload; wait 1");
    }
    game.look_after("tap e; wait 0.3");
    for button in ["Watch", "Share"] {
        let look = game.look_after(&format!("click {button}; wait 1"));
        assert_eq!(text(&look, "because"), "Reason: the mods or the rules were changed during the run.");
        game.look_after("click OK");
    }
    assert!(files(&dir, "home/replays").is_empty());
    assert_eq!(time(&game.look_after(&format!("{RUN}; click Watch; wait 9"))), 2.0, "the next run is shown");
}

#[test]
fn a_reload_during_a_run_refuses_it_only_if_it_changed_the_run() {
    let dir = game_dir();
    let steps = "click Start; wait 1; reload; wait 1; tap e; wait 0.3; click Watch; wait 9; look";
    let [shown] = dir.sim("", steps).looks();
    assert_eq!((time(&shown), widget(&shown, "warning")), (2.0, &Value::Null));
    dir.edit(
        "game/scripts/main.lua",
        "return game",
        "function game.reloaded() state.score = 7 end\nreturn game",
    );
    let [refused] = dir.sim("", steps).looks();
    assert_eq!(text(&refused, "because"), "Reason: the game was changed during the run.");
}

#[test]
fn a_run_that_goes_differently_says_so_in_words() {
    let dir = game_dir();
    dir.edit(FLIGHT, "{ score = state.score }", "{ score = save.total, level = 1, bonus = { save.total } }");
    let [end] = dir.sim("", &format!("click Add; wait 0.1; {RUN}; click Watch; wait 9; look")).looks();
    let warning = text(&end, "warning");
    assert!(
        warning.contains("with bonus (1), score 1, but") && warning.ends_with("with bonus (0), score 0."),
        "{warning}"
    );
}
