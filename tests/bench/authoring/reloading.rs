//! From saving a value in a game that is playing in a window, until a script sees it.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use crate::{Subject, write};

const SAVES: u64 = 60;
const DEFINITIONS_IN_A_FILE: usize = 20;
const WITNESS: &str = "return {
  start = function() print('started') end,
  reloaded = function() print('value ' .. defs.dials['witness:dial'].value) end,
}";

pub(crate) fn measure(subject: &Subject, extra_files: usize) -> Vec<Duration> {
    let folder = tempfile::tempdir().unwrap();
    let (game, witness) = (folder.path().join("game"), folder.path().join("witness"));
    assert!(Command::new("cp").arg("-R").args([&subject.game, &game]).status().unwrap().success());
    for file in 0..extra_files {
        let entity =
            |n| format!("  extra_{file}_{n}: {{size: {}, tags: [extra], motion: {{speed: {n}}}}}\n", n + 1);
        let entities: String = (0..DEFINITIONS_IN_A_FILE).map(entity).collect();
        write(&game.join(format!("content/extra/{file}.yaml")), &format!("entities:\n{entities}"));
    }
    write(&witness.join("pack.yaml"), "{id: witness, kind: mod, version: 1.0.0, api: 1}");
    write(&witness.join("scripts/main.lua"), WITNESS);
    write(&witness.join("content/kinds.yaml"), "kinds: {dials: {fields: {value: {type: number}}}}");
    let save =
        |value| write(&witness.join("content/dial.yaml"), &format!("dials: {{dial: {{value: {value}}}}}"));
    save(0);

    let mut command = subject.command("play", &game);
    command.arg("--mod").arg(&witness).arg("--home").arg(folder.path().join("home"));
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut hear = |text: &str| {
        let line =
            lines.find(|line| line.ends_with(text) || line.starts_with("error")).expect("the game ended");
        assert!(line.ends_with(text), "{line}");
    };
    hear("started");
    thread::sleep(Duration::from_secs(3));
    let time = |value| {
        // An uneven rest spreads the saves over the frame.
        thread::sleep(Duration::from_millis(200 + value * 7 % 40));
        let began = Instant::now();
        save(value);
        hear(&format!("value {value}"));
        began.elapsed()
    };
    let times = (1..=SAVES).map(time).collect();
    child.kill().and_then(|()| child.wait()).unwrap();
    times
}
