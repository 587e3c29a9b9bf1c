//! Helpers for the fixture game that makes every request of the runtime.

use std::{fs, io::Cursor};

use serde_json::Value;

use crate::support::{Ran, TestDir};

pub(crate) const FLIGHT: &str = "game/scripts/scenes/flight.lua";
/// A run of two seconds, with a beep after the first.
pub(crate) const RUN: &str = "click Start; wait 1.01; tap space; wait 1; tap e; wait 0.3";
pub(crate) const REPLAY: &str = "home/replays/comet-1.replay";

pub(crate) fn game_dir() -> TestDir {
    TestDir::with("comet")
}

/// Plays in `home` with no graphics adapter, so that sharing writes only the replay.
pub(crate) fn sim_without_gpu(dir: &TestDir, flags: &str, commands: &str) -> Ran {
    let mut sim = dir.command(&format!("sim game --home home {flags}"));
    // A backend that this build does not have.
    Ran::of(sim.env("WGPU_BACKEND", "noop"), &commands.replace(';', "\n"))
}

/// A folder in which [`RUN`] has been shared as [`REPLAY`].
pub(crate) fn with_replay() -> TestDir {
    let dir = game_dir();
    sim_without_gpu(&dir, "", &format!("{RUN}; click Share")).exits(0);
    dir
}

/// The text of the widget with this id.
#[track_caller]
pub(crate) fn text<'a>(look: &'a Value, id: &str) -> &'a str {
    let found = look["widgets"].as_array().unwrap().iter().find(|widget| widget["id"] == id);
    found
        .and_then(|widget| widget["text"].as_str())
        .unwrap_or_else(|| panic!("no `{id}` in {}", look["widgets"]))
}

/// The names in a folder, if there is one, in order.
pub(crate) fn files(dir: &TestDir, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(dir.path(folder)).into_iter().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

pub(crate) struct Picture {
    pub(crate) size: [usize; 2],
    pub(crate) rgba: Vec<u8>,
}

impl Picture {
    pub(crate) fn png(dir: &TestDir, name: &str) -> Self {
        let mut png = png::Decoder::new(Cursor::new(fs::read(dir.path(name)).unwrap())).read_info().unwrap();
        let mut rgba = vec![0; png.output_buffer_size().unwrap()];
        let frame = png.next_frame(&mut rgba).unwrap();
        Self { size: [frame.width, frame.height].map(|side| side as usize), rgba }
    }

    /// The last frame of a GIF as a viewer shows it, and how many hundredths of a second the whole lasts.
    pub(crate) fn gif(dir: &TestDir, name: &str) -> (Self, u32) {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let decoder = options.read_info(fs::File::open(dir.path(name)).unwrap()).unwrap();
        let size = [decoder.width(), decoder.height()].map(usize::from);
        let mut rgba = vec![0; size[0] * size[1] * 4];
        let mut length = 0;
        for frame in decoder.into_iter().map(Result::unwrap) {
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
                rgba[((top + index / width) * size[0] + left + index % width) * 4..][..4]
                    .copy_from_slice(pixel);
            }
            length += u32::from(frame.delay);
        }
        (Self { size, rgba }, length)
    }

    /// Which of red, green and blue are bright there.
    pub(crate) fn hue(&self, x: usize, y: usize) -> String {
        let pixel = &self.rgba[(y * self.size[0] + x) * 4..];
        "rgb".chars().zip(pixel).filter(|(_, level)| **level > 200).map(|(name, _)| name).collect()
    }
}
