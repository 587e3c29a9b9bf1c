//! Which graphics adapter is chosen, and what happens when its driver fails.

use std::{fs, process::Command};

use super::{App, BLUE, RED, TestDisplay, score, test_display::ROOT};
use crate::support::output_of;

const OPENED: &str = "a Vulkan device opens";

/// Plays on a Vulkan library whose calls [`fail`] on demand.
fn command(display: &TestDisplay) -> Command {
    let real = output_of(Command::new("cc").arg("-print-file-name=libvulkan.so.1"));
    let mut compiler = Command::new("cc");
    compiler.args([
        "-shared",
        "-fPIC",
        "-Wall",
        "-Werror",
        "-Wl,-z,nodelete,-soname,libvulkan.so.1",
        &format!("-DREAL_LIBRARY={:?}", real.trim()),
    ]);
    output_of(
        compiler
            .arg(format!("{ROOT}/tests/windowed/failing_vulkan.c"))
            .arg("-o")
            .arg(display.path("libvulkan.so.1")),
    );
    let mut command = display.command(&["play", "./probe"]);
    command.env("LD_LIBRARY_PATH", display.path(""));
    command
}

fn fail(display: &TestDisplay, call: &str) {
    fs::write(display.path(&format!("fail-{call}")), "").unwrap();
}

fn shows_the_game(app: &App) {
    app.focus("Probe");
    app.shows("the game", |screen| [screen.at(5, 5), screen.at(640, 360)] == [BLUE, RED]);
}

#[test]
fn a_card_that_only_gl_drives_comes_before_vulkan_in_software() {
    let display = TestDisplay::new();
    // Mesa's software rasteriser then passes for a card, and one that needs no device's file.
    let card = [("force_gl_renderer", "Graphics Card 9000"), ("GALLIUM_DRIVER", "llvmpipe")];
    let app = display.spawn(command(&display).envs(card));
    shows_the_game(&app);
    assert!(!app.log().contains(OPENED), "{}", app.log());
}

#[test]
fn an_adapter_that_will_not_open_or_compile_gives_way_to_the_next() {
    for call in ["device", "shader"] {
        let display = TestDisplay::new();
        fail(&display, call);
        let mut app = display.spawn(command(&display).env("LIBGL_ALWAYS_SOFTWARE", "1"));
        app.wait_for_line(&format!("{call} has failed"));
        shows_the_game(&app);
    }
}

#[test]
fn the_game_and_the_overlay_go_on_after_a_failed_resize_and_a_lost_device() {
    let display = TestDisplay::new();
    fail(&display, "swapchain-once");
    let mut app = display.spawn(command(&display).env("WGPU_BACKEND", "vulkan"));
    app.wait_for_line("swapchain has failed");
    shows_the_game(&app);
    assert_eq!(score(&display, &mut app), "score 1");
    display.key("F1");
    app.shows("the panels", |screen| screen.at(1270, 710) != BLUE && screen.at(100, 300) == BLUE);

    fail(&display, "submit-once");
    app.wait_for_line("submit has failed");
    app.wait_for_line(OPENED);
    display.edit("probe/scripts/main.lua", "#0000ff", "#00ff00");
    app.shows("a new frame, with the art and the panels' text", |screen| {
        let is_text = |pixel: [u8; 3]| pixel.iter().all(|channel| *channel > 150);
        screen.at(100, 300) == [0, 255, 0]
            && screen.count(|it| it == RED) > 100
            && screen.count(is_text) > 500
    });
    assert_eq!(score(&display, &mut app), "score 2");
}

#[test]
fn a_driver_that_stays_broken_ends_the_game_with_its_reason_and_the_save() {
    let display = TestDisplay::new();
    let mut app = display.spawn(command(&display).env("WGPU_BACKEND", "vulkan"));
    shows_the_game(&app);
    score(&display, &mut app);
    fail(&display, "device");
    fail(&display, "submit");
    assert_eq!(app.ends().code(), Some(1));
    assert!(app.log().contains("error: the graphics driver failed"), "{}", app.log());
    assert!(fs::read_to_string(display.path("home/saves/probe.json")).unwrap().contains("\"best\":1"));
}
