//! A seeded monkey plays each shipped game for ten simulated minutes. It must meet no error, and no screen that it
//! cannot leave.

use std::{collections::BTreeSet, path::Path};

use serde_json::Value;

use crate::{
    packs::packs_under,
    support::{TestDir, problems, repository},
};

const SEEDS: u64 = 3;
const SECONDS: f64 = 600.0;
/// Staying on one screen for longer than this counts as being stuck.
const PATIENCE: f64 = 120.0;
#[rustfmt::skip]
const BUTTONS: [&str; 24] = [
    "space", "enter", "escape", "tab", "backspace", "up", "down", "left", "right", "w", "a", "s", "d", "q", "e", "1", "2",
    "left_shift", "pad_south", "pad_east", "pad_west", "pad_start", "pad_down", "pad_right",
];

pub(crate) struct Monkey(pub(crate) u64);

impl Monkey {
    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % count
    }

    pub(crate) fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    pub(crate) fn command(&mut self, widgets: &[&Value]) -> String {
        let place = format!("{} {}", self.below(1280), self.below(720));
        match self.below(40) {
            0..6 if !widgets.is_empty() => {
                let [x, y, w, h] = [0, 1, 2, 3].map({
                    let widget = self.pick(widgets);
                    |side| widget["rect"][side].as_f64().unwrap()
                });
                format!("tap mouse_left {} {}", x + w / 2.0, y + h / 2.0)
            }
            0..14 => format!(
                "{} {} {place}",
                self.pick(&["tap", "tap", "press", "release"]),
                self.pick(&["mouse_left", "mouse_right", "touch"])
            ),
            14..33 => format!("{} {}", self.pick(&["tap", "tap", "press", "release"]), self.pick(&BUTTONS)),
            33..35 => format!("move {place}"),
            35 => format!("wheel {}", self.pick(&[-3, 3])),
            36..38 => format!(
                "axis {} {}",
                self.pick(&["pad_left_x", "pad_left_y"]),
                self.pick(&[-1.0, 0.0, 0.4, 1.0])
            ),
            38 => {
                format!("type {}", self.pick(&["a", "Zoë 日本", "<b>{name}%s", "WWWWWWWWWWWWWWWWWWWWWWWW"]))
            }
            _ => "blur".into(),
        }
    }
}

/// The scenes that it saw.
fn play(game: &Path, seed: u64) -> BTreeSet<String> {
    let dir = TestDir::new();
    let mut monkey = Monkey(seed);
    let start = || dir.pipe_of(dir.command(&format!("sim --seed {seed}")).arg(game));
    let mut pipe = start();
    let mut look = Value::Null;
    let mut time = 0.0;
    let mut arrived = 0.0;
    let mut seen = BTreeSet::new();
    while time < SECONDS {
        let widgets: Vec<_> =
            look["widgets"].as_array().into_iter().flatten().filter(|it| it["type"] != "label").collect();
        let wait = monkey.pick(&[0.0, 0.004, 0.05, 0.2, 0.4, 1.5]);
        let commands = format!("{};{};wait {wait}", monkey.command(&widgets), monkey.command(&widgets));
        time += wait;
        let Some(next) = pipe.try_look_after(&commands) else {
            // It has found a Quit button.
            pipe.end().exits(0);
            pipe = start();
            look = Value::Null;
            arrived = time;
            continue;
        };
        let place = format!("{} with seed {seed}, in {} at {time:.0} s", game.display(), next["scene"]);
        assert_eq!(problems(&next), [""; 0], "{place}");
        if (&next["scene"], next["replay"].is_null()) != (&look["scene"], look["replay"].is_null()) {
            arrived = time;
        }
        assert!(time - arrived < PATIENCE, "stuck: {place}");
        seen.insert(next["scene"].to_string());
        look = next;
    }
    seen
}

#[test]
fn a_monkey_breaks_no_game_and_leaves_every_screen() {
    for game in packs_under(&repository().join("games"))
        .into_iter()
        .filter(|it| !it.starts_with(repository().join("games/mods")))
    {
        let seen: BTreeSet<_> = (0..SEEDS).flat_map(|seed| play(&game, seed)).collect();
        println!("{}: {seen:?}", game.display());
        assert!(seen.len() > 1, "{}", game.display());
    }
}
