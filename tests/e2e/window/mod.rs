//! The real window, under Xvfb, played with real keys. The fixture game prints what it hears.
#![cfg(target_os = "linux")]

mod developer;
mod handing_over;
mod machines;
mod mods;
mod playing;
mod reloading;
mod requests;
mod saves;
mod saving;
mod test_display;

use test_display::{App, TestDisplay};

const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];

fn play<'a>(display: &'a TestDisplay, flags: &[&str]) -> App<'a> {
    let mut app = display.start(&[&["play", "./probe"], flags].concat());
    app.wait_for_line("started");
    app.focus("Probe");
    app
}

/// Presses the key that scores, and returns what the game then says.
fn score(display: &TestDisplay, app: &mut App) -> String {
    display.key("space");
    app.wait_for_line("score ")
}
