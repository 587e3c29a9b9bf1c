mod formats;
mod playing;
mod recovery;
mod seeking;
mod travel;

use std::{
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
    thread,
};

use coinop_packs::Pack;
use coinop_sim::{Input, Program, Sim, Start, Tick, Watchdog};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::*;

/// Every event, its time and the random stream leave their mark on the state.
const GAME: &str = "return {
  start = function() state.sum, state.log = 0, {} end,
  tick = function() state.sum = (state.sum * 3 + math.random(100)) % 1000003 end,
  input = function(event)
    state.sum = state.sum + math.floor(event.time * 1e6 + 0.5)
    if event.button then table.insert(state.log, event.type .. ' ' .. event.button) end
    if event.type == 'press' then state.pressed = event.time; print(event.button) end
  end,
}";

static BASE: LazyLock<Pack> = LazyLock::new(|| Pack::open(&repository()).unwrap());

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// `manifest` has its id, its kind and anything else that is not the same for all.
fn pack(manifest: &str, files: &[(&str, &str)]) -> Pack {
    let manifest = format!("{{version: 1.0.0, api: 1, {manifest}}}");
    let files = files.iter().copied().chain([("pack.yaml", manifest.as_str())]);
    Pack::from_files("test", files.map(|(name, text)| (name.into(), text.into()))).unwrap()
}

fn game(files: &[(&str, &str)]) -> Pack {
    pack("id: game, kind: game", files)
}

fn prepare(game: Pack, mods: &[Pack]) -> Arc<Program> {
    let prepared = coinop_sim::prepare(&BASE, &game, mods, &|_| Vec::new());
    assert_eq!(prepared.problems, []);
    prepared.program.unwrap()
}

fn program(main: &str) -> Arc<Program> {
    prepare(game(&[("scripts/main.lua", main)]), &[])
}

fn start(program: &Arc<Program>) -> Timeline {
    Timeline::new(program, Start::default(), &Watchdog::default(), silent_printer(), false).unwrap()
}

fn state(timeline: &mut Timeline) -> Value {
    timeline.inspect(Sim::look).unwrap().state["game"].clone()
}

fn hash(timeline: &mut Timeline) -> u64 {
    timeline.sim_mut().snapshot().unwrap().hash()
}

fn seconds(seconds: f64) -> Micros {
    Micros::from_seconds(seconds)
}

fn wait(timeline: &mut Timeline, time: f64) {
    timeline.advance_to(timeline.now() + seconds(time));
}

fn send(timeline: &mut Timeline, input: Input) {
    timeline.send(timeline.now(), input);
}

fn tap(timeline: &mut Timeline, button: &str) {
    send(timeline, press(button));
    send(timeline, release(button));
}

fn press(button: &str) -> Input {
    Input::Press { button: button.into(), at: None }
}

fn release(button: &str) -> Input {
    Input::Release { button: button.into(), at: None }
}

fn fixed_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn with_stack(test: impl FnOnce() + Send + 'static) {
    thread::Builder::new().stack_size(16 << 20).spawn(test).unwrap().join().unwrap();
}
