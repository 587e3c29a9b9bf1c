//! A panic in the engine.

use crate::{
    comet::files,
    support::{Ran, Workshop},
};

#[test]
fn a_panic_leaves_a_report_and_a_replay_that_leads_to_it_and_saves_nothing_of_its_tick() {
    let shop = Workshop::new();
    let doomed = |arguments, input| Ran::of(shop.command(arguments).env("COINOP_PANIC", "count 2"), input);
    let ran = doomed("sim game --home home", "tap space\nwait 2.5\ntap space\nwait 1").exits(1);
    assert!(ran.err.trim_end().ends_with("crashes/crash-1.txt"), "{}", ran.err);
    assert_eq!(files(&shop, "home/crashes"), ["crash-1.replay", "crash-1.txt"]);
    let report = shop.read("home/crashes/crash-1.txt");
    assert!(
        ["panicked at engine/app", "crash-1.replay", "Timeline"].iter().all(|it| report.contains(it)),
        "{report}"
    );
    assert!(shop.read("home/saves/counter.json").contains("\"total\":1"));

    let shown = shop.run("replay home/crashes/crash-1.replay --verify --game game").exits(0).json();
    assert_eq!(shown["time"], 2.516667, "it ends with the tick that never did");
    doomed("check game --home home", "").exits(0);
    shop.write("game/scripts/early.lua", "print('count 2')");
    doomed("check game --home home", "").exits(1).says("crash-2.txt");
}

#[test]
fn after_a_panic_the_recording_that_was_asked_for_is_whole() {
    let shop = Workshop::new();
    shop.sim("--home home", "tap space").exits(0);
    let mut sim = shop.command("sim game --home home --record r");
    Ran::of(sim.env("COINOP_PANIC", "count 1"), "type é\nwait 2.5\ntap space\nwait 1").exits(1);
    // All agrees up to the last whole second, and the tick that never ended has no hash.
    shop.run("replay r --verify").exits(1).says("diverges between 2 s and 2.5");
}
