//! The real window, under Xvfb, played with real keys. The fixture game prints what it hears.
#![cfg(target_os = "linux")]

mod community;
mod developer;
mod dragging;
mod drivers;
mod exported;
mod handing_over;
mod keyboards;
mod languages;
mod machines;
mod message_box;
mod mods;
mod playing;
mod reloading;
mod requests;
mod saves;
mod saving;
mod services;
pub(crate) mod test_display;

use test_display::{App, TestDisplay};

pub(crate) const RED: [u8; 3] = [255, 0, 0];
pub(crate) const BLUE: [u8; 3] = [0, 0, 255];

fn play<'a>(display: &'a TestDisplay, flags: &[&str]) -> App<'a> {
    let mut app = display.start(&[&["play", "./probe"], flags].concat());
    app.wait_for_line("started");
    app.focus("Probe");
    app
}

/// Presses the key that scores, and returns what the game then says.
pub(crate) fn score(display: &TestDisplay, app: &mut App) -> String {
    display.key("space");
    app.wait_for_line("score ")
}

/// Has the game say what the key at W is called from the start, and each key that is pressed with its label.
pub(crate) fn print_labels(display: &TestDisplay) {
    let main = "probe/scripts/main.lua";
    display.edit(main, "local game = {}", "local game, controls = {}, require('base:controls')");
    let follow =
        "if state.w ~= controls.label('w') then state.w = controls.label('w') print('w is ' .. state.w) end";
    display.edit(main, "function game.tick()", &format!("function game.tick() {follow}"));
    let tell = "if event.type == 'press' then print('key ' .. event.button .. ' ' .. controls.label(event.button)) end";
    display.edit(main, "function game.input(event)", &format!("function game.input(event) {tell}"));
}
