//! The replay player, as `coinop sim` and Lua tests see it.

use serde_json::{Value, json};

use crate::comet::{FLIGHT, Picture, RUN, files, shop, text};

/// A run of 20 s, with a score after each 5, and then its replay.
const WATCH: &str = "click Start; wait 5.01; tap space; wait 5; tap space; wait 5; tap space; wait 5; tap e; \
    wait 0.3; click Watch; wait 0.03";

fn time(look: &Value) -> f64 {
    (look["replay"]["time"].as_f64().unwrap() * 10.0).round() / 10.0
}

#[test]
fn the_run_plays_with_its_sound_and_music_while_the_game_waits() {
    let [before, start, middle, end, after] = shop()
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
    let [paused, fast, slow, sought] = shop().sim("", &format!("{WATCH}; {steps}")).looks();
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
        let [sought, played, left] = shop().sim("", &format!("{WATCH}; {steps}")).looks();
        assert_eq!(([&sought, &played].map(time), &left["scene"]), ([5.0, 7.0], &json!("comet:menu")));
    }
}

#[test]
fn any_seek_arrives_at_the_state_that_playing_does() {
    let steps = "tap space; tap home; tap space; wait 15; look; wait 9; look; \
        tap left; look; tap home; tap end; look; tap space; wait 15; look";
    let [played, ended, back, jumped, again] = shop().sim("", &format!("{WATCH}; {steps}")).looks();
    let seen = |look: &Value| (time(look), look["state"].clone(), look["entities"].clone());
    assert_eq!([seen(&back), seen(&jumped), seen(&again)], [seen(&played), seen(&ended), seen(&played)]);
    assert_ne!(played["state"], ended["state"]);
}

#[test]
fn a_run_with_more_seconds_than_snapshots_are_kept_can_be_sought_too() {
    let run = "click Start; wait 701; tap space; wait 699.01; tap e; wait 0.3; click Watch; wait 0.1";
    let [end, middle] = shop().sim("", &format!("{run}; tap end; look; click seek; look")).looks();
    assert_eq!(([&end, &middle].map(time), &middle["state"]["comet"]["score"]), ([1400.0, 700.0], &json!(0)));
    assert_ne!(end["state"]["comet"]["score"], 0);
}

#[test]
fn watching_changes_neither_the_game_nor_its_recording_but_lets_go_of_what_is_held() {
    let shop = shop();
    let play = |watching: &str| {
        let steps = format!(
            "{RUN}; press x; click Watch; wait 0.02; look; {watching}; wait 1; release x; wait 1; look"
        );
        let [_, end] = shop.sim("--record r", &steps).looks();
        assert_eq!(end["state"]["comet"]["held"], json!({}));
        shop.run("replay r --verify").exits(0);
        std::fs::read(shop.path("r")).unwrap()
    };
    assert!(
        play("tap escape")
            == play("wait 1; tap y; click seek; type z; move 5 5; press escape; release escape")
    );
}

#[test]
fn the_picture_shrinks_to_make_room_for_the_bar() {
    let shop = shop();
    shop.sim("", &format!("{WATCH}; tap space; tap right; screenshot s.png")).exits(0);
    let picture = Picture::png(&shop, "s.png");
    assert_eq!(
        [(608, 300), (1000, 580), (1000, 606), (60, 300)].map(|(x, y)| picture.hue(x, y)),
        ["r", "b", "", ""]
    );
}

#[test]
fn a_replay_that_fails_says_so_and_can_still_be_sought_and_left() {
    let shop = shop();
    shop.edit(FLIGHT, "sound.play(\"beep\")", "assert(not run.replaying(), 'boom')");
    let [failed, back, left] =
        shop.sim("", &format!("{WATCH}; wait 9; look; tap home; wait 1; look; click Back; look")).looks();
    assert!(text(&failed, "warning").contains("boom"));
    assert_eq!((time(&back), &left["problems"]), (1.0, &json!([])));
}

#[test]
fn lua_tests_can_watch_and_write_nothing() {
    let shop = shop();
    shop.run("test game --home home").exits(0).says("2 passed");
    assert_eq!(files(&shop, ""), ["game"]);
}
