//! In every shipped game, going back by any amount and repeating the same input leads to the same state.

use std::{fs, path::Path};

use serde_json::Value;

use crate::{
    monkey::Monkey,
    packs::packs_under,
    support::{Pipe, Ran, TestDir, problems, repository},
};

const SEEDS: u64 = 4;
const TURNS: usize = 60;
const REWINDS: usize = 5;

/// Some input and a wait, in milliseconds, and the hash after them.
struct Turn {
    commands: String,
    millis: usize,
    hash: Value,
}

/// Stops short of whatever leaves the simulation: quitting, a dialog or the replay player.
fn play(start: &dyn Fn() -> Pipe, seed: u64) -> Vec<Turn> {
    let mut pipe = start();
    let mut monkey = Monkey(seed);
    let mut turns = Vec::new();
    let mut look = Value::Null;
    let mut time = 0;
    while turns.len() < TURNS {
        let widgets: Vec<_> =
            look["widgets"].as_array().into_iter().flatten().filter(|it| it["type"] == "button").collect();
        let millis = 1 + monkey.below(700);
        let commands = format!("{};wait {millis}e-3", monkey.command(&widgets));
        time += millis;
        let next = pipe.try_look_after(&commands);
        let Some(next) = next.filter(|next| next["time"] == time as f64 / 1000.0) else { break };
        assert_eq!(problems(&next), [""; 0]);
        turns.push(Turn { commands, millis, hash: next["hash"].clone() });
        look = next;
    }
    turns.pop();
    turns
}

/// Returns how many turns it compared.
fn check(game: &Path, seed: u64, point: Option<&str>) -> usize {
    let dir = TestDir::new();
    let mut monkey = Monkey(!seed);
    let flags = format!("sim --seed {seed} {}", point.map(|it| format!("--start {it}")).unwrap_or_default());
    let start = || dir.pipe_of(dir.command(&flags).arg(game));
    let turns = play(&start, seed);
    let Some(last) = turns.last() else { return 0 };
    let mut pipe = start();
    let mut compared = 0;
    for turn in turns.iter() {
        pipe.look_after(&turn.commands);
    }
    let place = format!("{} with `{flags}`", game.display());
    for _ in 0..REWINDS {
        let again = &turns[monkey.below(turns.len())..];
        let millis: usize = again.iter().map(|turn| turn.millis).sum();
        pipe.look_after(&format!("rewind {millis}e-3"));
        for turn in again {
            assert_eq!(pipe.look_after(&turn.commands)["hash"], turn.hash, "{place}, from {millis} ms back");
            compared += 1;
        }
    }
    // The wait makes the recorded input run again, where a scrub alone would return to a snapshot.
    let millis = 40 + monkey.below(20_000);
    let replayed = pipe.look_after(&format!("scrub -{millis}e-3;wait 1e-6;scrub 1e6"));
    assert_eq!(replayed["hash"], last.hash, "{place}, scrubbed {millis} ms back");
    compared
}

#[test]
fn rewinding_and_repeating_the_input_gives_the_same_hash_in_every_game() {
    let is_game = |pack: &Path| fs::read_to_string(pack.join("pack.yaml")).unwrap().contains("kind: game");
    let games: Vec<_> =
        packs_under(&repository().join("games")).into_iter().filter(|it| is_game(it)).collect();
    assert!(!games.is_empty());
    for game in games {
        let dir = TestDir::new();
        let dump = Ran::of(dir.command("dump").arg(&game), "").json();
        let points: Vec<_> = dump["starts"].as_object().into_iter().flat_map(|all| all.keys()).collect();
        let point = |seed| (seed % 2 == 1 && !points.is_empty()).then(|| &**Monkey(seed).pick(&points));
        let compared: usize = (0..SEEDS).map(|seed| check(&game, seed, point(seed))).sum();
        println!("{}: {compared} turns", game.display());
        assert!(compared > REWINDS, "{}", game.display());
    }
}
