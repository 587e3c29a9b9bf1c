//! What a machine does to a window: resizes it, stalls it, ends it, or has nowhere to put it.

use std::fs;

use tempfile::TempDir;
use x11rb::protocol::xproto::{ConnectionExt, InputFocus};

use super::{BLUE, RED, TestDisplay, play, score, test_display::without_display};

#[test]
fn clicks_land_after_a_resize() {
    let display = TestDisplay::new();
    let mut app = play(&display, &[]);
    let window = app.focus("Probe");
    let click = |x, y| display.xdotool(&["mousemove", "--window", &window, x, y, "click", "1"]).unwrap();
    click("200", "100");
    assert_eq!(app.wait_for_line("click"), "click 200 100");

    // Half the size, with a bar 120 pixels high above and below.
    display.xdotool(&["windowsize", "--sync", &window, "640", "600"]).unwrap();
    app.shows("the game between bars", |screen| {
        [screen.at(320, 119), screen.at(320, 120), screen.at(320, 300)] == [[0; 3], BLUE, RED]
    });
    click("100", "420");
    assert_eq!(app.wait_for_line("click"), "click 200 600");
}

#[test]
fn a_key_that_is_down_when_the_focus_goes_is_released_and_does_not_fire_again() {
    let display = TestDisplay::new();
    display.edit(
        "probe/scripts/main.lua",
        "elseif event.type ~=",
        "elseif event.type == 'release' then print('released ' .. event.button) elseif event.type ~=",
    );
    let mut app = play(&display, &[]);
    let window = app.focus("Probe");
    let x = display.connect();
    display.xdotool(&["keydown", "space"]).unwrap();
    assert_eq!(app.wait_for_line("score"), "score 1");
    x.set_input_focus(InputFocus::NONE, x11rb::NONE, 0_u32).unwrap().check().unwrap();
    app.wait_for_line("released space");
    display.xdotool(&["windowfocus", "--sync", &window]).unwrap();
    display.xdotool(&["keyup", "space", "mousemove", "9", "9", "click", "1"]).unwrap();
    app.wait_for_line("click");
    assert_eq!(score(&display, &mut app), "score 2");
    assert!(app.log().contains("blurred"));
}

#[test]
fn a_window_that_is_hidden_or_shrunk_to_a_pixel_comes_back() {
    let display = TestDisplay::new();
    let mut app = play(&display, &[]);
    let window = app.focus("Probe");
    let change = |verb, more: &[&str]| display.xdotool(&[&[verb, "--sync", &window], more].concat()).unwrap();
    change("windowsize", &["1", "1"]);
    change("windowunmap", &[]);
    app.wait_for_line("blurred");
    change("windowmap", &[]);
    change("windowsize", &["1280", "720"]);
    change("windowfocus", &[]);
    app.shows("the game", |screen| [screen.at(5, 5), screen.at(640, 360)] == [BLUE, RED]);
    display.xdotool(&["mousemove", "200", "100", "click", "1"]).unwrap();
    assert_eq!(app.wait_for_line("click"), "click 200 100");
}

#[test]
fn a_press_and_its_release_within_a_frame_keep_their_order_and_their_own_times() {
    let display = TestDisplay::new();
    display.edit(
        "probe/scripts/main.lua",
        "if event.type == \"blur\"",
        "if event.button == 'a' then print(event.type .. ' ' .. event.time) elseif event.type == 'blur'",
    );
    let mut app = play(&display, &["--max-fps", "1"]);
    // Until the first frame has been drawn the game's clock stands still.
    score(&display, &mut app);
    display.xdotool(&["key", "--delay", "20", "a", "a"]).unwrap();
    let times = ["press ", "release ", "press ", "release "]
        .map(|kind| app.wait_for_line(kind)[kind.len()..].parse::<f64>().unwrap());
    assert!(times.is_sorted_by(|a, b| a < b), "{times:?}");
}

#[test]
fn with_no_vulkan_it_draws_with_gl() {
    let display = TestDisplay::new();
    let mut command = display.command(&["play", "./probe"]);
    for variable in ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"] {
        command.env(variable, display.path("no such driver.json"));
    }
    assert!(!display.spawn(command.env("WGPU_BACKEND", "vulkan")).ends().success());
    let mut app = display.spawn(command.env_remove("WGPU_BACKEND"));
    app.focus("Probe");
    app.shows("the game", |screen| [screen.at(5, 5), screen.at(640, 360)] == [BLUE, RED]);
    assert_eq!(score(&display, &mut app), "score 1");
}

#[test]
fn a_stall_is_a_loss_of_focus() {
    let display = TestDisplay::new();
    let mut app = play(&display, &[]);
    score(&display, &mut app);
    app.signal("STOP");
    // This is the stall itself, and no wait for anything.
    std::thread::sleep(std::time::Duration::from_millis(400));
    app.signal("CONT");
    app.wait_for_line("blurred");
    assert_eq!(score(&display, &mut app), "score 2");
}

#[test]
fn however_it_is_ended_the_save_and_the_recording_are_written() {
    let display = TestDisplay::new();
    for (best, ending) in ["INT", "TERM", "window"].into_iter().enumerate() {
        let mut app = display.start(&["play", "./probe", "--record", "game.replay"]);
        assert_eq!(app.wait_for_line("started"), format!("started with best {best}"));
        let window = app.focus("Probe");
        for _ in 0..=best {
            score(&display, &mut app);
        }
        if ending == "window" {
            // This destroys it without asking, which winit does not always survive, so the status may be any.
            display.xdotool(&["windowclose", &window]).unwrap();
            app.ends();
        } else {
            app.signal(ending);
            app.ends_well();
        }
        let replayed =
            without_display(&display.path(""), &["replay", "game.replay", "--verify"]).output().unwrap();
        assert!(replayed.status.success(), "{ending}: {}", String::from_utf8_lossy(&replayed.stderr));
        fs::remove_file(display.path("game.replay")).unwrap();
    }
    assert_eq!(display.start(&["play", "./probe"]).wait_for_line("started"), "started with best 3");
}

#[test]
fn with_no_display_it_says_so_and_what_works_without_one() {
    let folder = TempDir::new().unwrap();
    let output = without_display(folder.path(), &[]).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(message.contains("no display") && message.contains("coinop sim"), "{message}");
    assert_eq!(message.lines().count(), 1, "{message}");
}

#[test]
fn with_no_graphics_adapter_it_says_what_to_install() {
    let display = TestDisplay::new();
    let mut command = display.command(&["play", "./probe"]);
    // A backend that Linux does not have.
    let output = command.env("WGPU_BACKEND", "metal").output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(message.contains("mesa-vulkan-drivers"), "{message}");
}

#[test]
fn with_a_system_library_missing_it_names_the_package() {
    let display = TestDisplay::new();
    // The loader stops at the first file of the right name, even one that it cannot load.
    for name in ["libxkbcommon-x11.so.0", "libxkbcommon-x11.so"] {
        fs::write(display.path(name), "").unwrap();
    }
    let output =
        display.command(&["play", "./probe"]).env("LD_LIBRARY_PATH", display.path("")).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(message.contains("install libxkbcommon-x11-0"), "{message}");
}

#[test]
fn at_1080p_and_150_percent_the_window_leaves_room_for_its_title_and_a_panel() {
    let display = TestDisplay::of_size("1920x1080");
    let app = display.spawn(display.command(&["play", "./probe"]).env("WINIT_X11_SCALE_FACTOR", "1.5"));
    let geometry = display.xdotool(&["getwindowgeometry", &app.focus("Probe")]).unwrap();
    assert!(geometry.ends_with("1632x918"), "{geometry}");
}

#[test]
fn the_screen_does_not_blank_while_the_game_has_the_focus() {
    use x11rb::protocol::{
        screensaver::ConnectionExt,
        xproto::{Blanking, Exposures},
    };

    let display = TestDisplay::new();
    let mut app = play(&display, &[]);
    score(&display, &mut app);
    let x = display.connect();
    let root = x11rb::connection::Connection::setup(&x).roots[0].root;
    let is_blank = || x.screensaver_query_info(root).unwrap().reply().unwrap().state == 1;
    x.set_screen_saver(1, 0, Blanking::PREFERRED, Exposures::ALLOWED).unwrap().check().unwrap();
    // This is the time without input, and no wait for anything.
    std::thread::sleep(std::time::Duration::from_millis(2500));
    assert!(!is_blank());
    x.set_input_focus(InputFocus::NONE, x11rb::NONE, 0_u32).unwrap().check().unwrap();
    app.until("a blank screen", || is_blank().then_some(()));
}
