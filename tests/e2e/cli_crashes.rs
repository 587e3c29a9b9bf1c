//! A panic in the engine.

use crate::{
    comet::files,
    support::{Ran, TestDir},
};

#[test]
fn a_panic_leaves_a_report_and_a_replay_that_leads_to_it_and_saves_nothing_of_its_tick() {
    let dir = TestDir::new();
    let doomed = |arguments, input| Ran::of(&mut dir.panicking_at("count 2", arguments), input);
    let ran = doomed("sim game --home home", "tap space\nwait 2.5\ntap space\nwait 1").exits(1);
    assert!(ran.err.trim_end().ends_with("crashes/crash-1.txt"), "{}", ran.err);
    assert_eq!(files(&dir, "home/crashes"), ["crash-1.replay", "crash-1.txt"]);
    let report = dir.read("home/crashes/crash-1.txt");
    assert!(
        ["panicked at tests/e2e/panicking", "crash-1.replay", "Timeline"]
            .iter()
            .all(|it| report.contains(it)),
        "{report}"
    );
    assert!(dir.read("home/saves/counter.json").contains("\"total\":1"));

    let shown = dir.run("replay home/crashes/crash-1.replay --verify --game game").exits(0).json();
    assert_eq!(shown["time"], 2.516667, "it ends with the tick that never did");
    doomed("check game --home home", "").exits(0);
    dir.write("game/scripts/early.lua", "print('count 2')");
    doomed("check game --home home", "").exits(1).says("crash-2.txt");
}

#[test]
fn after_a_panic_the_recording_that_was_asked_for_is_whole() {
    let dir = TestDir::new();
    dir.sim("--home home", "tap space").exits(0);
    let mut sim = dir.panicking_at("count 1", "sim game --home home --record r");
    Ran::of(&mut sim, "type é\nwait 2.5\ntap space\nwait 1").exits(1);
    // All agrees up to the last whole second, and the tick that never ended has no hash.
    dir.run("replay r --verify").exits(1).says("diverges between 2 s and 2.5");
}
