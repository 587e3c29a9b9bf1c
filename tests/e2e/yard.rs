//! The fixture `yard`, with rules that a test writes as steps.

use std::{fs::File, io::BufReader};

use serde_json::Value;

use crate::support::{MAIN, TestDir, problems};

pub(crate) const YAML: &str = "game/content/yard.yaml";
pub(crate) const MAP: &str = "game/content/yard.tmx";
pub(crate) const TILESET: &str = "game/content/tiles.tsx";
pub(crate) const PROJECT: &str = "game/content/world.ldtk";

/// The first step runs at the start, and each press of Space runs the next. They can call `check`.
pub(crate) fn with_steps(steps: &[&str]) -> TestDir {
    let dir = TestDir::with("yard");
    let steps: String = steps.iter().map(|step| format!("function() {step}\nend, ")).collect();
    let script = format!(
        "local check, game = require('check'), {{}} local steps = {{ {steps} }}
        local function step() state.step += 1 steps[state.step]() state.left = #steps - state.step end
        function game.start() state.step = 0 step() end
        function game.input(event) if event.type == 'press' and event.button == 'space' then step() end end
        function game.draw() draw.background('#000000') end
        return game"
    );
    dir.write(MAIN, script);
    dir
}

/// Runs the steps a second apart.
#[track_caller]
pub(crate) fn play(dir: &TestDir, flags: &str) -> Value {
    let mut pipe = dir.pipe(flags);
    let mut look = pipe.look_after("wait 1");
    while problems(&look).is_empty() && look["state"]["yard"]["left"] != 0 {
        look = pipe.look_after("tap space; wait 1");
    }
    assert_done(&look);
    look
}

#[track_caller]
pub(crate) fn assert_done(look: &Value) {
    assert_eq!(problems(look), [""; 0]);
    assert_eq!(look["state"]["yard"]["left"], 0);
}

/// Makes the mod `extra`.
pub(crate) fn add_mod(dir: &TestDir, yaml: &str) {
    dir.write("extra/pack.yaml", "{id: extra, kind: mod, version: 1.0.0, api: 1, requires: {yard: '*'}}");
    dir.write("extra/content/extra.yaml", yaml);
}

/// Of each pack that has rules but `base`, as a recording stores them.
#[track_caller]
pub(crate) fn fingerprints(dir: &TestDir, flags: &str) -> Vec<String> {
    let [look] = dir.sim(&format!("{flags} --record played.coinop"), "look").looks();
    assert_eq!(problems(&look), [""; 0]);
    let bytes = std::fs::read(dir.path("played.coinop")).unwrap();
    let recording: Value =
        serde_json::from_slice(bytes.split(|byte| *byte == b'\n').next().unwrap()).unwrap();
    let packs = recording["packs"].as_array().unwrap().iter().skip(1).filter(|pack| pack["cosmetic"] != true);
    packs.map(|pack| pack["fingerprint"].as_str().unwrap().to_owned()).collect()
}

pub(crate) struct Screenshot {
    width: usize,
    channels: usize,
    pub bytes: Vec<u8>,
}

impl Screenshot {
    /// After these commands.
    #[track_caller]
    pub(crate) fn take(dir: &TestDir, flags: &str, commands: &str) -> Self {
        let [look] = dir.sim(flags, &format!("{commands}; screenshot shot.png; look")).looks();
        assert_eq!(problems(&look), [""; 0]);
        Self::open(dir, "shot.png")
    }

    pub(crate) fn open(dir: &TestDir, file: &str) -> Self {
        let decoder = png::Decoder::new(BufReader::new(File::open(dir.path(file)).unwrap()));
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        Self { width: frame.width as usize, channels: frame.color_type.samples(), bytes }
    }

    pub(crate) fn size(&self) -> [usize; 2] {
        [self.width, self.bytes.len() / self.channels / self.width]
    }

    pub(crate) fn at(&self, x: usize, y: usize) -> [u8; 3] {
        *self.bytes[(y * self.width + x) * self.channels..].first_chunk().unwrap()
    }
}
