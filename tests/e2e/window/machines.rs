//! What a machine does to a window: resizes it, stalls it, ends it, or has nowhere to put it.

use std::fs;

use tempfile::TempDir;

use super::{BLUE, Desk, RED, desk::without_display, play, score};

#[test]
fn clicks_land_after_a_resize() {
    let desk = Desk::new();
    let mut app = play(&desk, &[]);
    let window = app.focus("Probe");
    let click = |x, y| desk.xdotool(&["mousemove", "--window", &window, x, y, "click", "1"]).unwrap();
    click("200", "100");
    assert_eq!(app.hears("click"), "click 200 100");

    // Half the size, with a bar 120 pixels high above and below.
    desk.xdotool(&["windowsize", "--sync", &window, "640", "600"]).unwrap();
    app.shows("the game between bars", |screen| {
        [screen.at(320, 119), screen.at(320, 120), screen.at(320, 300)] == [[0; 3], BLUE, RED]
    });
    click("100", "420");
    assert_eq!(app.hears("click"), "click 200 600");
}

#[test]
fn a_stall_is_a_loss_of_focus() {
    let desk = Desk::new();
    let mut app = play(&desk, &[]);
    score(&desk, &mut app);
    app.signal("STOP");
    // This is the stall itself, and no wait for anything.
    std::thread::sleep(std::time::Duration::from_millis(400));
    app.signal("CONT");
    app.hears("blurred");
    assert_eq!(score(&desk, &mut app), "score 2");
}

#[test]
fn however_it_is_ended_the_save_and_the_recording_are_written() {
    let desk = Desk::new();
    for (best, ending) in ["INT", "TERM", "window"].into_iter().enumerate() {
        let mut app = desk.start(&["play", "./probe", "--record", "game.replay"]);
        assert_eq!(app.hears("started"), format!("started with best {best}"));
        let window = app.focus("Probe");
        for _ in 0..=best {
            score(&desk, &mut app);
        }
        if ending == "window" {
            // This destroys it without asking, which winit does not always survive, so the status may be any.
            desk.xdotool(&["windowclose", &window]).unwrap();
            app.ends();
        } else {
            app.signal(ending);
            app.ends_well();
        }
        let replayed =
            without_display(&desk.path(""), &["replay", "game.replay", "--verify"]).output().unwrap();
        assert!(replayed.status.success(), "{ending}: {}", String::from_utf8_lossy(&replayed.stderr));
        fs::remove_file(desk.path("game.replay")).unwrap();
    }
    assert_eq!(desk.start(&["play", "./probe"]).hears("started"), "started with best 3");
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
    let desk = Desk::new();
    let mut command = desk.command(&["play", "./probe"]);
    // A backend that Linux does not have.
    let output = command.env("WGPU_BACKEND", "metal").output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(message.contains("mesa-vulkan-drivers"), "{message}");
}

#[test]
fn with_a_system_library_missing_it_names_the_package() {
    let desk = Desk::new();
    // The loader stops at the first file of the right name, even one that it cannot load.
    for name in ["libxkbcommon-x11.so.0", "libxkbcommon-x11.so"] {
        fs::write(desk.path(name), "").unwrap();
    }
    let output = desk.command(&["play", "./probe"]).env("LD_LIBRARY_PATH", desk.path("")).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(message.contains("install libxkbcommon-x11-0"), "{message}");
}
