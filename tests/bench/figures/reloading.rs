//! From saving a value until a script sees it, and what many reloads do to memory.

use std::{
    path::Path,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use crate::{
    Subject, millis, percentile, process::Process, report, scaling::write_entities, write, write_pack,
};

const SAVES: u64 = 60;
const WITNESS: &str = "return {
  start = function() print('started') end,
  reloaded = function() print('value ' .. defs.dials['witness:dial'].value) end,
}";

pub(crate) fn measure(subject: &Subject) {
    let few = in_a_window(subject, 0);
    let many = in_a_window(subject, 10_000);
    report("file saved to change in effect, 95th percentile, ms", percentile(&few, 95.0), "100");
    report("  with 10,000 more definitions in 500 files", percentile(&many, 95.0), "250");

    let folder = tempfile::tempdir().unwrap();
    let mut game = start(subject, "sim", &subject.game, folder.path());
    for value in 1..=2000 {
        save(folder.path(), value);
        game.send("reload\nwait 0.1");
        game.hear(&format!("value {value}"));
        if [100, 1000, 2000].contains(&value) {
            report(&format!("memory after {value} reloads, MiB"), game.resident(), "flat");
        }
    }
}

fn save(folder: &Path, value: u64) {
    write(&folder.join("witness/content/dial.yaml"), &format!("dials: {{dial: {{value: {value}}}}}"));
}

fn start(subject: &Subject, verb: &str, game: &Path, folder: &Path) -> Process {
    let kinds = "kinds: {dials: {fields: {value: {type: number}}}}";
    write_pack(
        &folder.join("witness"),
        "mod",
        "",
        &[("scripts/main.lua", WITNESS), ("content/kinds.yaml", kinds)],
    );
    save(folder, 0);
    let mut command = subject.command(verb, game);
    command.arg("--mod").arg(folder.join("witness")).arg("--home").arg(folder.join("home"));
    let mut process = Process::start(command);
    process.hear("started");
    process
}

fn in_a_window(subject: &Subject, more_definitions: usize) -> Vec<f64> {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("game");
    assert!(Command::new("cp").arg("-R").args([&subject.game, &copy]).status().unwrap().success());
    write_entities(&copy, more_definitions);
    let mut game = start(subject, "play", &copy, folder.path());
    thread::sleep(Duration::from_secs(3));
    let time = |value| {
        // An uneven rest spreads the saves over the frame.
        thread::sleep(Duration::from_millis(200 + value * 7 % 40));
        let began = Instant::now();
        save(folder.path(), value);
        game.hear(&format!("value {value}"));
        millis(began.elapsed())
    };
    (1..=SAVES).map(time).collect()
}
