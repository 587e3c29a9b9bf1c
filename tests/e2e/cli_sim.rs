//! `coinop sim`: time, input, looking, reloading and going back.

use std::{fs::File, io::BufReader};

use serde_json::json;

use crate::support::{RULES, Ran, TestDir, blocks, state};

const PLAY: &str = "wait 0.3; tap space; wait 1.21; tap space; move 10 20; wait 1; look";

#[test]
fn the_same_seed_and_input_give_the_same_hash_and_another_seed_does_not() {
    let dir = TestDir::new();
    let [first, second, other] =
        ["--seed 7", "--seed 7", "--seed 8"].map(|seed| dir.sim(seed, PLAY).looks::<1>());
    assert_eq!(first, second);
    assert_eq!(first[0]["hash"].as_str().map(str::len), Some(16));
    assert_ne!(first[0]["hash"], other[0]["hash"]);
    assert_ne!(state(&first[0])["luck"], state(&other[0])["luck"]);
}

#[test]
fn a_second_is_sixty_ticks_however_it_is_split() {
    let dir = TestDir::new();
    let [whole] = dir.sim("", "wait 1; look").looks();
    assert_eq!((&state(&whole)["ticks"], &whole["time"]), (&json!(60), &json!(1.0)));
    for parts in [3, 7, 60, 1000] {
        let waits = format!("wait {};", 1.0 / parts as f64).repeat(parts);
        assert_eq!(dir.sim("", &(waits + "look")).json(), whole, "{parts} parts");
    }
}

#[test]
fn input_keeps_its_exact_time_and_waits_for_its_tick() {
    let [queued, delivered] =
        TestDir::new().sim("", "wait 0.505; press space; look; wait 0.012; look").looks();
    assert_eq!((&state(&queued)["count"], &state(&delivered)["count"]), (&json!(0), &json!(1)));
    assert!((state(&delivered)["last"]["time"].as_f64().unwrap() - 0.505).abs() < 1e-6);
}

#[test]
fn every_kind_of_input_reaches_the_game() {
    let inputs = ["move 12 5", "wheel -2", "axis pad_left_x 0.5", "type \"Zoë \"", "blur"];
    let commands = inputs.map(|input| format!("{input}; wait 0.1; look;")).concat();
    let [moved, wheel, axis, text, blur] =
        TestDir::new().sim("", &commands).looks().map(|it| state(&it)["last"].clone());
    assert_eq!([&moved["x"], &wheel["value"], &axis["value"]], [&json!(12), &json!(-2), &json!(0.5)]);
    assert_eq!([&text["text"], &blur["type"]], ["Zoë ", "blur"]);
}

#[test]
fn a_click_prefers_a_button_to_a_label_and_sounds_are_listed_once() {
    let [clicked, later] =
        TestDir::new().sim("", "click Add; wait 0.1; click add; wait 0.1; look; look").looks();
    assert_eq!(state(&clicked)["count"], 2);
    assert_eq!(clicked["sounds"].as_array().unwrap().iter().filter(|id| *id == "counter:beep").count(), 2);
    assert_eq!(later["sounds"], json!([]));
}

#[test]
fn a_command_that_cannot_be_carried_out_ends_the_run() {
    let dir = TestDir::new();
    dir.sim("", "click Nothing").exits(1).says("visible: \"Add\"");
    let ran = dir.sim("", "# fine;;tap spaec; look").exits(1).says("line 3").says("did you mean `space`");
    assert_eq!(ran.out, "");
}

#[test]
fn input_that_is_left_at_the_end_gets_one_last_tick() {
    let ran = TestDir::new().sim("", "tap space").exits(0);
    assert_eq!((&*ran.out, &*ran.err), ("", "count 1\n"));
}

#[test]
fn a_game_that_quits_ends_the_run() {
    assert_eq!(TestDir::new().sim("", "tap q; wait 0.1; look").exits(0).out, "");
}

#[test]
fn a_start_jumps_into_a_run() {
    let dir = TestDir::new();
    assert_eq!(dir.sim("--start round", "look").looks::<1>()[0]["scene"], "counter:round");
    dir.sim("--start ruond", "").exits(1).says("round");
}

#[test]
fn a_rewind_and_the_same_input_give_the_same_hash() {
    let future = "tap space; wait 0.4; tap space; wait 1.3; look";
    let commands = format!("wait 1.205; tap space; wait 0.002; look; {future}; rewind 1.7; look; {future}");
    let ran = TestDir::new().sim("", &commands);
    assert_eq!(ran.err, "count 1\ncount 2\ncount 3\ncount 1\ncount 2\ncount 3\n");
    let [before, first, back, second] = ran.looks();
    assert_eq!((back, second), (before, first));
}

#[test]
fn a_rewind_reaches_any_time_of_a_long_game_silently() {
    let ran =
        TestDir::new().sim("", "tap space; wait 20.5; look; wait 900; rewind 900; look; rewind 99; look");
    assert_eq!(ran.err, "count 1\n");
    let [early, back, start] = ran.looks();
    assert_eq!((&back["hash"], &back["sounds"]), (&early["hash"], &json!([])));
    assert_eq!((&start["time"], &state(&start)["count"]), (&json!(0.0), &json!(0)));
}

#[test]
fn a_reload_keeps_the_state_a_rewind_finds_the_real_past_and_redo_rewrites_it() {
    let dir = TestDir::new();
    let mut game = dir.pipe("");
    game.look_after("wait 0.2; tap space; wait 0.6");
    dir.edit(RULES, "step: 1,", "step: 10,");
    assert_eq!(state(&game.look_after("reload; tap space; wait 1"))["count"], 11);
    assert_eq!(state(&game.look_after("rewind 1.3"))["count"], 1);
    assert_eq!(state(&game.look_after("tap space; wait 1"))["count"], 11);
    let redone = game.look_after("redo");
    assert_eq!(
        [&state(&redone)["count"], &redone["time"], &redone["sounds"]],
        [&json!(20), &json!(1.5), &json!([])]
    );
    assert_eq!(
        redone["hash"],
        dir.sim("", "wait 0.2; tap space; wait 0.3; tap space; wait 1; look").json()["hash"]
    );
    assert_eq!(game.end().exits(0).err, "count 1\ncount 11\ncount 11\n");
}

#[test]
fn a_screenshot_has_the_logical_size_or_the_one_asked_for() {
    let dir = TestDir::new();
    dir.sim("", "wait 1; screenshot a.png; screenshot small one.png 320 180").exits(0);
    for (name, size) in [("a.png", (1280, 720)), ("small one.png", (320, 180))] {
        let file = BufReader::new(File::open(dir.path(name)).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut pixels).unwrap();
        assert_eq!((info.width, info.height), size);
        assert_eq!(pixels[info.line_size * 90 + 40..][..4], [255, 0, 0, 255]);
    }
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let dir = TestDir::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(Ran::of(dir.command("sim game").stdout(writer), "look\nlook\n").exits(1).err, "");
}

#[test]
fn wrong_usage_has_status_2_and_a_missing_pack_status_1() {
    let dir = TestDir::new();
    for arguments in ["sim", "fly", "sim game --seed many", "explain game rules"] {
        dir.run(arguments).exits(2);
    }
    dir.run("sim nowhere").exits(1).says("`nowhere` is neither");
    dir.run("sim game --mod nowhere").exits(1).says("no mod at nowhere");
}

#[test]
fn the_manuals_commands_run() {
    let script = blocks(include_str!("../../docs/commands.md"), "sim").concat();
    let [look] = Ran::of(&mut TestDir::new().command("sim game"), &script).looks();
    assert_eq!(state(&look)["count"], 2);
}
