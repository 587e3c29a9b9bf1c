//! A window on Wayland. An X server is there too, as on most desktops, and must go unused.

use std::{fs, process::Command};

use super::{
    compositor::Compositor,
    sound_server::{SoundServer, connect, onset},
};
use crate::window::{
    BLUE, print_labels,
    test_display::{App, TestDisplay},
};

const MAIN: &str = "probe/scripts/main.lua";
/// The kernel's codes for keys.
const KEY_Q: u32 = 16;
const KEY_ENTER: u32 = 28;
const KEY_SEMICOLON: u32 = 39;
const KEY_SPACE: u32 = 57;
const KEY_BESIDE_SHIFT: u32 = 86;

fn play<'a>(display: &'a TestDisplay, compositor: &Compositor, command: &mut Command) -> App<'a> {
    let app = display.spawn(compositor.show_here(command));
    app.until("the game", || compositor.pixels().contains(&BLUE).then_some(()));
    assert_eq!(display.windows("Probe"), [""; 0]);
    app
}

fn play_probe<'a>(display: &'a TestDisplay, compositor: &Compositor) -> App<'a> {
    play(display, compositor, &mut display.command(&["play", "./probe"]))
}

/// Opens a menu over the game, whose one widget has the focus.
fn add_screen(display: &TestDisplay, widget: &str) {
    let menu = format!(
        "return {{ draw = function() draw.background('#0000ff') end,
           screen = function() return ui.column({{ width = 400, {widget} }}) end }}"
    );
    fs::create_dir(display.path("probe/scripts/scenes")).unwrap();
    fs::write(display.path("probe/scripts/scenes/menu.lua"), menu).unwrap();
    display.edit(MAIN, "function game.start()", "function game.start() scene.push('menu')");
}

#[test]
#[ignore = "run by `make test-systems`"]
fn keys_are_played_and_labelled_and_the_screen_stays_on() {
    let display = TestDisplay::new();
    print_labels(&display);
    let mut compositor = Compositor::start("fr");
    let mut app = play_probe(&display, &compositor);
    app.wait_for_line("w is Z");
    for (key, line) in [
        (KEY_SEMICOLON, "key semicolon M"),
        (KEY_BESIDE_SHIFT, "key intl_backslash <"),
        (KEY_SPACE, "score 1"),
    ] {
        compositor.key(key);
        app.wait_for_line(line);
    }
    app.until("idling to be inhibited", || {
        compositor.message(&["-t", "get_tree"]).find("\"inhibit_idle\": true")
    });
    compositor.key(KEY_Q);
    app.ends_well();
}

#[test]
#[ignore = "run by `make test-systems`"]
fn a_hidden_window_falls_silent_follows_its_files_and_comes_back() {
    for backend in ["vulkan", "gl"] {
        let display = TestDisplay::new();
        let music = "music: {hum: {tempo: 120, instruments: {low: {layers: [{wave: triangle}]}}, \
            sections: {all: {low: C3 E3 G3 E3}}, order: [all]}}";
        fs::write(display.path("probe/content/music.yaml"), music).unwrap();
        display.edit(MAIN, "function game.start()", "function game.start() sound.set_music('hum')");
        let server = SoundServer::start(&display);
        let is_heard = || onset(&server.record(0.5, || {})).is_some();
        let mut compositor = Compositor::start("us");
        let mut command = display.command(&["play", "./probe"]);
        let mut app =
            play(&display, &compositor, connect(&mut command, &display).env("WGPU_BACKEND", backend));
        app.until("the music", || is_heard().then_some(()));

        compositor.message(&["workspace", "2"]);
        app.until("silence", || (!is_heard() && !is_heard()).then_some(()));
        display.edit("probe/content/rules.yaml", "points: 1", "points: 5");
        app.wait_for_line("reloaded with points 5");

        compositor.message(&["workspace", "1"]);
        app.until("the music again", || is_heard().then_some(()));
        compositor.key(KEY_SPACE);
        assert_eq!(app.wait_for_line("score"), "score 5");

        compositor.message(&["workspace", "2"]);
        app.until("silence again", || (!is_heard()).then_some(()));
        app.signal("TERM");
        app.ends_well();
    }
}

#[test]
#[ignore = "run by `make test-systems`"]
fn what_is_copied_can_be_pasted() {
    let display = TestDisplay::new();
    add_screen(&display, "ui.button({ text = 'Copy', on_click = function() system.copy('Zoë scored') end })");
    let mut compositor = Compositor::start("us");
    let app = play_probe(&display, &compositor);
    app.until("the clipboard", || {
        compositor.key(KEY_ENTER);
        (compositor.clipboard() == "Zoë scored").then_some(())
    });
}

#[test]
#[ignore = "run by `make test-systems`"]
fn what_an_input_method_composes_shows_in_the_field_until_it_is_entered() {
    let display = TestDisplay::new();
    add_screen(
        &display,
        "ui.text_field({ value = '', on_change = function(text) print('typed ' .. text) end })",
    );
    let mut compositor = Compositor::start("us");
    let mut app = play_probe(&display, &compositor);
    let is_ink = |pixel: &&[u8; 3]| pixel.iter().all(|channel| *channel > 200);
    let ink = |compositor: &Compositor| compositor.pixels().iter().filter(is_ink).count();
    app.until("the field to ask for text", || compositor.wants_text().then_some(()));
    let before = ink(&compositor);
    app.until("the composition", || {
        compositor.compose("にほん■");
        (ink(&compositor).abs_diff(before) > 200).then_some(())
    });
    compositor.enter("日本");
    assert_eq!(app.wait_for_line("typed"), "typed 日本");
}

#[test]
#[ignore = "run by `make test-systems`"]
fn a_fatal_error_is_shown_in_a_box() {
    let display = TestDisplay::new();
    let mut compositor = Compositor::start("us");
    let mut app = display.spawn(compositor.show_here(&mut display.command(&["play", "./nothing"])));
    assert_eq!(app.ends().code(), Some(1));
    let is_open =
        |compositor: &Compositor| compositor.message(&["-t", "get_tree"]).contains("Coinop cannot go on");
    app.until("the box", || is_open(&compositor).then_some(()));
    app.until("the box to close", || {
        compositor.key(KEY_ENTER);
        (!is_open(&compositor)).then_some(())
    });
}
