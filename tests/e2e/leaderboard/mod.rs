//! The real leaderboard server, on loopback.

mod durability;
mod outbox;
mod page;
mod playing;
mod refusals;
mod updates;

use std::{
    io::{BufRead, BufReader},
    process::Child,
    rc::Rc,
    thread,
    time::Duration,
};

use coinop_host::{Options, Packs, Place, Recording, Session, micros};
use coinop_sim::Input;
use serde_json::Value;

use crate::support::{Workshop, repository};

const BOARD: &str = "/v1/games/counter/main";

/// With a board for the fixture game's rounds.
fn shop() -> Workshop {
    let shop = Workshop::new();
    shop.edit("game/pack.yaml", "api: 1", "api: 1\nboards: {main: {scene: round, options: {goal: [2]}}}");
    shop
}

/// Dropping it kills the process.
struct Server {
    child: Child,
    url: String,
}

impl Server {
    fn start(shop: &Workshop, flags: &str) -> Self {
        Self::at(shop, "127.0.0.1:0", flags)
    }

    /// It has no display.
    fn at(shop: &Workshop, url: &str, flags: &str) -> Self {
        let mut command =
            shop.command(&format!("serve --listen {} {flags}", url.trim_start_matches("http://")));
        let mut child = command.env_remove("DISPLAY").env("WGPU_BACKEND", "noop").spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        match line.trim().strip_prefix("Listening on ") {
            Some(url) => Self { url: url.into(), child },
            None => panic!("{:?}", child.wait_with_output()),
        }
    }

    fn agent(&self) -> ureq::Agent {
        coinop_scores::agent(&self.url).http_status_as_error(false).build().into()
    }

    fn bytes(&self, route: &str) -> (u16, Vec<u8>) {
        let mut answer = self.agent().get(format!("{}{route}", self.url)).call().unwrap();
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
        let mut answer = self.agent().post(format!("{}{route}?name={name}", self.url)).send(replay).unwrap();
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
fn rounds(shop: &Workshop, seeds: impl Iterator<Item = u64> + Send + 'static) -> Vec<Recording> {
    let (base, game) = (Place::Disk(repository().into()), Place::Disk(shop.path("game")));
    let packs = Packs { base, game, mods: Vec::new(), installed: Vec::new(), check: |_| Vec::new() };
    let play = move || {
        let loaded = packs.prepare();
        let round = |seed| {
            let options = Options { seed, start: Some("round".into()), ..Options::default() };
            let mut session = Session::with_loaded(loaded.clone(), packs.clone(), options, Rc::new(|_| {}));
            for second in 1..=3 {
                session.send(Input::Press { button: "a".into(), at: None });
                session.advance_to(micros(second.into()));
            }
            let log = session.take_output().runs.remove(0);
            Recording::of_run(session.program().unwrap(), log.into())
        };
        seeds.map(round).collect()
    };
    thread::Builder::new().stack_size(16 << 20).spawn(play).unwrap().join().unwrap()
}

fn round(shop: &Workshop, seed: u64) -> Vec<u8> {
    rounds(shop, seed..=seed)[0].to_bytes().unwrap()
}
