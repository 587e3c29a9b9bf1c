//! The real leaderboard server, on loopback.

mod daily;
mod durability;
mod languages;
mod outbox;
mod page;
mod players;
mod playing;
mod refusals;
mod updates;

use std::{
    io::{BufRead, BufReader},
    process::Child,
    thread,
    time::Duration,
};

use coinop_platform::memory::MemoryPlatform;
use coinop_runtime::{LaunchOptions, Reach, Runtime, RuntimeOptions};
use coinop_sim::Input;
use coinop_timeline::{Micros, Recording, silent_printer};
use serde_json::Value;

use crate::support::{TestDir, game_sources, http_client, pack_at};

const BOARD: &str = "/v1/games/counter/main";

/// With a board for the fixture game's rounds.
fn game_dir() -> TestDir {
    let dir = TestDir::new();
    dir.edit("game/pack.yaml", "api: 1", "api: 1\nboards: {main: {scene: round, options: {goal: [2]}}}");
    dir
}

/// Dropping it kills the process.
struct Server {
    child: Child,
    url: String,
}

impl Server {
    fn start(dir: &TestDir, flags: &str) -> Self {
        Self::at(dir, "127.0.0.1:0", flags)
    }

    /// It has no display.
    fn at(dir: &TestDir, url: &str, flags: &str) -> Self {
        let mut command =
            dir.command(&format!("serve --listen {} {flags}", url.trim_start_matches("http://")));
        let mut child = command.env_remove("DISPLAY").env("WGPU_BACKEND", "noop").spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        match line.trim().strip_prefix("Listening on ") {
            Some(url) => Self { url: url.into(), child },
            None => panic!("{:?}", child.wait_with_output()),
        }
    }

    fn bytes(&self, route: &str) -> (u16, Vec<u8>) {
        let mut answer = http_client().get(format!("{}{route}", self.url)).call().unwrap();
        (answer.status().as_u16(), answer.body_mut().read_to_vec().unwrap())
    }

    /// A board, once every entry has been checked under the server's rules.
    fn checked(&self, route: &str) -> Value {
        let mut answers = (0..3000).map(|_| {
            thread::sleep(Duration::from_millis(100));
            self.get(route)
        });
        answers.find(|answer| answer["unchecked"].is_null()).unwrap()
    }

    fn get(&self, route: &str) -> Value {
        serde_json::from_slice(&self.bytes(route).1).unwrap()
    }

    /// The answer, with its `status`. `name` is as in a URL.
    fn post(&self, route: &str, name: &str, replay: &[u8]) -> Value {
        let mut answer = http_client().post(format!("{}{route}?name={name}", self.url)).send(replay).unwrap();
        let mut json: Value = answer.body_mut().read_to_string().unwrap().parse().unwrap();
        json["status"] = answer.status().as_u16().into();
        json
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// A finished round of the game as it now is, for each seed.
fn rounds(dir: &TestDir, seeds: impl Iterator<Item = u64> + Send + 'static) -> Vec<Recording> {
    let sources = game_sources(pack_at(&dir.path("game")), Vec::new());
    let play = move || {
        let loaded = sources.prepare();
        let program = loaded.program.clone().unwrap();
        let round = |seed| {
            let options = RuntimeOptions {
                platform: MemoryPlatform::new().platform(),
                launch: LaunchOptions { seed, start: Some("round".into()), ..LaunchOptions::default() },
                reach: Reach::Nothing,
                print: silent_printer(),
            };
            let mut runtime = Runtime::with_loaded(loaded.clone(), sources.clone(), options);
            for second in 1..=3 {
                runtime.send(Input::Press { button: "a".into(), at: None });
                runtime.advance_to(Micros::from_seconds(second.into()));
            }
            Recording::of_run(&program, runtime.take_output().runs.remove(0).into())
        };
        seeds.map(round).collect()
    };
    thread::Builder::new().stack_size(16 << 20).spawn(play).unwrap().join().unwrap()
}

fn round(dir: &TestDir, seed: u64) -> Vec<u8> {
    rounds(dir, seed..=seed)[0].to_bytes().unwrap()
}
