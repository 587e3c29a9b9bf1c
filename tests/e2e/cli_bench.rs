//! What `coinop bench` prints, and the trace that it writes.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{MAIN, Ran, TestDir};

const BUSY: &str = "local game = {}
local function add_up(count)
  local sum = 0
  for i = 1, count do sum += math.sqrt(i) end
  return sum
end
function game.tick() state.sum = add_up(2000000) end
return game";

fn bench(dir: &TestDir, arguments: &str) -> Ran {
    let mut command = dir.command(&format!("bench {arguments}"));
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(variable);
    }
    Ran::of(&mut command, "")
}

/// Each slice of a track, after the names of those that it lies within. Fails if two overlap in part.
fn paths(trace: &Value, track: u64) -> Vec<String> {
    let mut open: Vec<(&str, u64)> = Vec::new();
    let mut paths = Vec::new();
    let mut last_start = 0;
    for event in trace["traceEvents"].as_array().unwrap() {
        if event["ph"] != "X" || event["tid"] != track {
            continue;
        }
        let start = event["ts"].as_u64().unwrap();
        let end = start + event["dur"].as_u64().unwrap();
        open.retain(|(_, outer_end)| *outer_end > start);
        assert!(start >= last_start && open.iter().all(|(_, outer_end)| end <= *outer_end), "{event}");
        last_start = start;
        open.push((event["name"].as_str().unwrap(), end));
        paths.push(open.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(" > "));
    }
    paths
}

#[test]
fn a_trace_nests_each_counted_frames_phases_handlers_and_functions() {
    let dir = TestDir::new();
    dir.write(MAIN, BUSY);
    let figures = bench(&dir, "game --frames 20 --warm-up 2 --trace trace.json").exits(0).json();
    assert_eq!([&figures["frames"], &figures["warm_up"]["frames"]], [20, 2]);
    assert!(figures["cpu_ms"].as_f64().unwrap() <= figures["cpu"]["worst_ms"].as_f64().unwrap());

    let trace: Value = serde_json::from_str(&dir.read("trace.json")).unwrap();
    let phases = paths(&trace, 1);
    assert!(phases.iter().all(|path| path.starts_with("frame")), "{phases:?}");
    for path in ["frame", "frame > tick > counter:main/tick", "frame > draw list", "frame > submitting"] {
        assert_eq!(phases.iter().filter(|found| *found == path).count(), 20, "{path}");
    }
    let functions = BTreeSet::from_iter(paths(&trace, 2));
    let helper = "game.tick (counter:scripts/main.lua:7) > add_up (counter:scripts/main.lua:2)";
    assert!(functions.contains(helper), "{functions:?}");

    let page = include_str!("../../docs/profiling.md");
    for field in figures.as_object().unwrap().keys().chain(figures["cpu"].as_object().unwrap().keys()) {
        assert!(page.contains(&format!("`{field}`")), "{field}");
    }
    for phase in coinop_sim::FramePhase::ALL {
        assert!(page.contains(&format!("| {} | {} |", phase.name(), phase.description())), "{phase:?}");
    }
}

#[test]
fn a_trace_that_cannot_be_written_is_refused_before_the_game_runs() {
    let dir = TestDir::new();
    dir.write(MAIN, "print('running') return {}");
    for file in ["game", MAIN, "game/pack.yaml/trace.json"] {
        let ran = bench(&dir, &format!("game --trace {file}")).exits(1).says("cannot write");
        assert!(!(ran.out + &ran.err).contains("running"));
    }
}
