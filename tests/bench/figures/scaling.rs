//! What ten times the entities, definitions or mods cost, from launch to the end of a second of play.

use std::{path::Path, time::Instant};

use crate::{Subject, coinop, millis, percentile, process::Process, report, write, write_pack};

const REPEATS: usize = 5;
const DEFINITIONS_IN_A_FILE: usize = 20;
const THINGS: &str =
    "entities: {ball: {size: 4, shape: {}, motion: {bounce: true, speed: 50}}, thing0: {motion: {speed: 1}}}";

pub(crate) fn measure(_: &Subject) {
    let nothing = cost(|_| {}, 0);
    let compare = |what: &str, count: usize, fill: fn(&Path, usize)| {
        let spawned = |count| if what == "entities" { count } else { 0 };
        let [few, many] = [count, count * 10].map(|count| cost(|folder| fill(folder, count), spawned(count)));
        for (index, name) in ["time", "memory"].into_iter().enumerate() {
            let ratio = (many[index] - nothing[index]) / (few[index] - nothing[index]);
            report(&format!("{} {what} over {count}, {name}", count * 10), ratio, "12");
        }
        few[0]
    };
    compare("entities", 20_000, |_, _| {});
    compare("definitions", 10_000, |folder, count| write_entities(&folder.join("game"), count));
    let with_mods = compare("mods", 200, write_mods);
    report("200 mods with dependencies and patches, that whole time, ms", with_mods, "1000");
    compare("mods that patch one ancestor", 200, write_heirs);
}

pub(crate) fn write_entities(pack: &Path, count: usize) {
    for file in 0..count / DEFINITIONS_IN_A_FILE {
        let entity =
            |n| format!("  extra_{file}_{n}: {{size: {}, tags: [extra], motion: {{speed: {n}}}}}\n", n + 1);
        let entities: String = (0..DEFINITIONS_IN_A_FILE).map(entity).collect();
        write(&pack.join(format!("content/extra/{file}.yaml")), &format!("entities:\n{entities}"));
    }
}

/// Each is installed, requires two earlier ones, extends and patches their things and the game's, and has a script.
fn write_mods(folder: &Path, count: usize) {
    for number in 0..count {
        let parents = [number / 2, number * 2 / 3].map(|parent| format!("mod{parent}"));
        let [first, second] = if number < 4 { ["game".into(), "base".into()] } else { parents };
        let also = if number < 4 || first == second { String::new() } else { format!(", {second}: '^1.0'") };
        let requires = if number < 4 { String::new() } else { format!(", {first}: '^1.0'{also}") };
        let things: String =
            (0..10).map(|n| format!("  thing{n}: {{extends: ball, size: {}}}\n", n + 1)).collect();
        let content = format!(
            "entities:\n  ball: {{extends: '{first}:ball'}}\n{things}patches:
  - {{target: 'entities/game:thing0', add: {{motion.speed: 1}}}}
  - {{target: 'entities/{first}:thing0', append: {{tags: [mod{number}]}}}}"
        );
        let script = "return { tick = function() state.ticks = (state.ticks or 0) + 1 end }";
        write_pack(
            &folder.join(format!("home/mods/mod{number}")),
            "mod",
            &format!("requires: {{game: '*'{requires}}}"),
            &[("content/things.yaml", &content), ("scripts/main.lua", script)],
        );
    }
}

/// Each is installed, extends the game's ball five times, and patches two of its values, one of which its heirs inherit.
fn write_heirs(folder: &Path, count: usize) {
    let heirs: String =
        (1..=5).map(|n| format!("  heir{n}: {{extends: 'game:ball', size: {n}}}\n")).collect();
    let content = format!(
        "entities:\n{heirs}patches: [{{target: 'entities/game:ball', add: {{motion.speed: 1, size: 1}}}}]"
    );
    for number in 0..count {
        let pack = folder.join(format!("home/mods/mod{number}"));
        write_pack(&pack, "mod", "requires: {game: '*'}", &[("content/things.yaml", &content)]);
    }
}

/// The median milliseconds and peak MiB.
fn cost(fill: impl Fn(&Path), entities: usize) -> [f64; 2] {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        "return {{
          start = function() for i = 1, {entities} do world.spawn('ball', {{ x = i % 1280, y = i % 720 }}) end end,
          input = function() print('done') end,
        }}"
    );
    write_pack(
        &folder.path().join("game"),
        "game",
        "",
        &[("content/things.yaml", THINGS), ("scripts/main.lua", &script)],
    );
    fill(folder.path());
    let run = |_| {
        let mut command = coinop("sim");
        command.args(["./game", "--home", "home"]).current_dir(folder.path());
        let began = Instant::now();
        let mut game = Process::start(command);
        game.send("wait 1\npress a\nwait 0.02");
        game.hear("done");
        [millis(began.elapsed()), game.peak()]
    };
    let runs: Vec<_> = (0..REPEATS).map(run).collect();
    [0, 1].map(|index| percentile(&Vec::from_iter(runs.iter().map(|run| run[index])), 50.0))
}
