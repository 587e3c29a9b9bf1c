//! Recording, the launcher, and the keys that the window keeps for itself.

use std::{fs::File, io::BufReader, path::Path};

use super::{
    RED, TestDisplay, play, score,
    test_display::{ROOT, copy, without_display},
};

#[test]
fn a_recording_made_at_30_frames_a_second_verifies_without_a_window_and_plays_in_one() {
    let display = TestDisplay::new();
    let mut app = play(&display, &["--max-fps", "30", "--record", "game.replay"]);
    for total in 1..=3 {
        assert_eq!(score(&display, &mut app), format!("score {total}"));
    }
    display.key("q");
    app.ends_well();

    let verified =
        without_display(&display.path(""), &["replay", "game.replay", "--verify"]).output().unwrap();
    assert!(verified.status.success(), "{}", String::from_utf8_lossy(&verified.stderr));
    let result: serde_json::Value = serde_json::from_slice(&verified.stdout).unwrap();
    assert!(result["time"].as_f64().unwrap() > 0.0, "{result}");

    let mut watcher = display.start(&["replay", "game.replay"]);
    watcher.wait_for_line("score 3");
    watcher.focus("Probe");
    watcher.shows("the game above the bar", |screen| screen.at(640, 302) == RED);
    display.key("Escape");
    watcher.ends_well();
}

#[test]
fn the_launcher_starts_a_game_in_its_own_window_and_comes_back() {
    let display = TestDisplay::new();
    for part in ["pack.yaml", "content", "scripts", "games/launcher"] {
        copy(&Path::new(ROOT).join(part), &display.path("shipped").join(part));
    }
    copy(&display.path("probe"), &display.path("shipped/games/probe"));
    let mut app = display.start(&["--base", "shipped"]);
    let window = app.focus("Coinop");
    for best in 0..2 {
        app.presses_until("Return", "Probe");
        app.wait_for_line(&format!("started with best {best}"));
        assert_eq!(app.focus("Probe"), window);
        assert_eq!(score(&display, &mut app), "score 1");
        display.key("q");
        assert_eq!(app.focus("Coinop"), window);
    }
    app.signal("TERM");
    app.ends_well();
}

#[test]
fn f5_restarts_from_the_save_and_f12_takes_a_picture() {
    let display = TestDisplay::new();
    let mut app = play(&display, &[]);
    assert_eq!(score(&display, &mut app), "score 1");
    display.key("F5");
    app.wait_for_line("started with best 1");
    assert_eq!(score(&display, &mut app), "score 1");

    display.key("F12");
    let said = app.wait_for_line("saved ");
    let path = Path::new(said.strip_prefix("saved ").unwrap());
    assert!(path.starts_with(display.path("home/captures")), "{said}");
    let mut png = png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap();
    let mut bytes = vec![0; png.output_buffer_size().unwrap()];
    let frame = png.next_frame(&mut bytes).unwrap();
    assert_eq!((frame.width, frame.height), (1280, 720));
    assert_eq!(bytes[360 * frame.line_size + frame.line_size / 2..][..3], RED);
}

#[test]
fn each_benchmark_draws_its_sprites_with_a_window_or_without() {
    let display = TestDisplay::new();
    for (name, sprites, windowed) in
        [("sprites", 20_000, false), ("scripted", 10_000, false), ("collisions", 5500, true)]
    {
        let pack = format!("{ROOT}/tests/bench/{name}");
        let args = ["bench", &pack, "--frames", "3"];
        let printed = if windowed {
            display.start(&args).wait_for_line("cpu_ms")
        } else {
            String::from_utf8(without_display(&display.path(""), &args).output().unwrap().stdout).unwrap()
        };
        let figures: serde_json::Value = serde_json::from_str(&printed).expect(name);
        // Those that have strayed off the screen are not drawn.
        assert!((sprites * 9 / 10..=sprites).contains(&figures["sprites"].as_u64().unwrap()), "{figures}");
        assert!(figures["cpu_ms"].as_f64().unwrap() <= figures["frame_ms"].as_f64().unwrap(), "{figures}");
        assert!(figures["adapter"].as_str().unwrap().ends_with(" (vulkan)"), "{figures}");
        assert!((1..=3).contains(&figures["draw_calls"].as_u64().unwrap()), "{figures}");
    }
}
