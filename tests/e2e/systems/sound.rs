//! The whole path of a sound: a key, the rules, the mixer, cpal, ALSA and a sound server.

use std::{fs, thread, time::Duration};

use coinop_desktop::GameAudio;
use coinop_sim::{Presentation, Sound};

use super::sound_server::{MIN_AUDIBLE, SoundServer, connect, onset};
use crate::{
    support::{game_sources, pack_at},
    window::{
        score,
        test_display::{App, TestDisplay},
    },
};

const SOUNDS: &str = "sounds: {beep: {layers: [{note: A4, envelope: {decay: 0.2}}]}}";
const PAN: f32 = 0.5;

/// Each point that the game scores beeps.
fn play(display: &TestDisplay) -> App<'_> {
    fs::write(display.path("probe/content/sounds.yaml"), SOUNDS).unwrap();
    let beep = format!("sound.play('beep', {{ pan = {PAN} }}) print(\"score");
    display.edit("probe/scripts/main.lua", "print(\"score", &beep);
    let full_volume = "function game.start() sound.set_volumes({ master = 1, effects = 1 })";
    display.edit("probe/scripts/main.lua", "function game.start()", full_volume);
    // Drawing in software would take the time that the sound server needs.
    let mut command = display.command(&["play", "./probe", "--max-fps", "10"]);
    let app = display.spawn(connect(&mut command, display));
    app.focus("Probe");
    app
}

/// The same beep, from a mixer with no device.
fn mixed(display: &TestDisplay) -> Vec<[f32; 2]> {
    let sources = game_sources(pack_at(&display.path("probe")), Vec::new());
    let mut audio = GameAudio::to_buffer(sources.prepare().program.unwrap().content());
    audio.play(&[Sound { pan: PAN, ..Sound::plain("probe:beep".into()) }], &Presentation::default());
    let frames = audio.render(0.3);
    frames[onset(&frames).unwrap()..].to_vec()
}

/// A busy machine can starve the device and leave a gap in a beep, so it may take several.
fn assert_a_beep_is_as_mixed(display: &TestDisplay, app: &mut App, server: &SoundServer) {
    let expected = mixed(display);
    server.wait_for_a_player();
    let mut differences = Vec::new();
    for _ in 0..10 {
        let recorded = server.record(1.0, || _ = score(display, app));
        let Some(heard) = onset(&recorded).and_then(|start| recorded[start..].get(..expected.len())) else {
            continue;
        };
        let pairs = heard.as_flattened().iter().zip(expected.as_flattened());
        let difference = pairs.map(|(heard, expected)| (heard - expected).abs()).fold(0.0, f32::max);
        if difference < MIN_AUDIBLE {
            return;
        }
        differences.push(difference);
    }
    panic!("no beep was as the mixer makes it; they differed by {differences:?}\n{}", app.log());
}

fn miss_some_beeps(display: &TestDisplay, app: &mut App) {
    // A sound that starts as the device goes may still be heard, so this lets it be gone.
    thread::sleep(Duration::from_millis(400));
    for _ in 0..3 {
        score(display, app);
    }
}

#[test]
#[ignore = "run by `make test-systems`"]
fn what_is_heard_is_what_was_mixed_also_after_the_device_was_taken_away() {
    let display = TestDisplay::new();
    let server = SoundServer::start(&display);
    let mut app = play(&display);
    assert_a_beep_is_as_mixed(&display, &mut app, &server);

    drop(server);
    miss_some_beeps(&display, &mut app);
    let server = SoundServer::start(&display);
    server.record(1.0, || server.wait_for_a_player());
    assert_eq!(onset(&server.recorded()), None);
    assert_a_beep_is_as_mixed(&display, &mut app, &server);
}

#[test]
#[ignore = "run by `make test-systems`"]
fn a_device_that_hangs_does_not_play_what_it_missed_all_at_once() {
    let display = TestDisplay::new();
    let server = SoundServer::start(&display);
    let mut app = play(&display);
    assert_a_beep_is_as_mixed(&display, &mut app, &server);

    let recorded = server.record(2.0, || {
        server.signal("STOP");
        miss_some_beeps(&display, &mut app);
        server.signal("CONT");
    });
    assert_eq!(onset(&recorded), None);
    assert_a_beep_is_as_mixed(&display, &mut app, &server);
}
