//! The real window, under Xvfb, played with real keys. The fixture game prints what it hears.
#![cfg(target_os = "linux")]

mod desk;
mod developer;
mod handing_over;
mod machines;
mod mods;
mod playing;
mod reloading;
mod requests;
mod saves;
mod saving;

use desk::{App, Desk};

const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];

fn play<'a>(desk: &'a Desk, flags: &[&str]) -> App<'a> {
    let mut app = desk.start(&[&["play", "./probe"], flags].concat());
    app.hears("started");
    app.focus("Probe");
    app
}

/// Presses the key that scores, and returns what the game then says.
fn score(desk: &Desk, app: &mut App) -> String {
    desk.key("space");
    app.hears("score ")
}
