//! From saving a value, a sprite or a map until the game runs with it, and what many reloads do to memory.

use std::{
    fs,
    path::Path,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use coinop_packs::Pack;

use crate::{
    Subject, coinop, millis, percentile, process::Process, report, scaling::write_entities, write, write_pack,
};

const SAVES: u64 = 60;
/// The example whose map is saved, where it starts, and that map.
const MAP_GAME: &str = "examples/platformer";
const MAP_START: &str = "ridge";
const MAP: &str = "content/maps/ridge.tmx";
const WITNESS: &str = "return {
  start = function() print('started') end,
  reloaded = function() print('value ' .. defs.dials['witness:dial'].value) end,
}";

pub(crate) fn measure(subject: &Subject) {
    report("file saved to change in effect, 95th percentile, ms", saving_a_value(subject, 0), "47");
    report("  with 10,000 more definitions in 500 files", saving_a_value(subject, 10_000), "250");
    report("  the game's largest SVG file", saving_a_sprite(subject), "47");
    report("  a map, in the platformer", saving_a_map(), "47");

    let folder = tempfile::tempdir().unwrap();
    let mut game = start(subject.command("sim", &subject.game), folder.path());
    for value in 1..=2000 {
        save_value(folder.path(), value);
        game.send("reload\nwait 0.1");
        game.hear(&format!("value {value}"));
        if [100, 1000, 2000].contains(&value) {
            report(&format!("memory after {value} reloads, MiB"), game.resident(), "flat");
        }
    }
}

fn save_value(folder: &Path, value: u64) {
    write(&folder.join("witness/content/dial.yaml"), &format!("dials: {{dial: {{value: {value}}}}}"));
}

/// With a mod that reports each reload.
fn start(mut command: Command, folder: &Path) -> Process {
    let kinds = "kinds: {dials: {fields: {value: {type: number}}}}";
    write_pack(
        &folder.join("witness"),
        "mod",
        "",
        &[("scripts/main.lua", WITNESS), ("content/kinds.yaml", kinds)],
    );
    save_value(folder, 0);
    command.arg("--mod").arg(folder.join("witness")).arg("--home").arg(folder.join("home"));
    let mut process = Process::start(command);
    process.hear("started");
    process
}

fn saving_a_value(subject: &Subject, more_definitions: usize) -> f64 {
    let folder = with_copy_of(&subject.game);
    let copy = folder.path().join("game");
    write_entities(&copy, more_definitions);
    let game = start(subject.command("play", &copy), folder.path());
    time_saves(game, |value| {
        save_value(folder.path(), value);
        format!("value {value}")
    })
}

fn saving_a_sprite(subject: &Subject) -> f64 {
    let folder = with_copy_of(&subject.game);
    let copy = folder.path().join("game");
    let pack = Pack::open(&copy).unwrap();
    let is_sprite = |path: &&str| path.ends_with(".svg") && pack.manifest().picture.as_deref() != Some(*path);
    let largest = pack.paths().filter(is_sprite).max_by_key(|path| pack.file(path).unwrap().len()).unwrap();
    let text = fs::read_to_string(copy.join(largest)).unwrap();
    let game = start(subject.command("play", &copy), folder.path());
    time_saves(game, |number| {
        let dot = format!("<circle cx='{number}' cy='9' r='2'/></svg>");
        write(&copy.join(largest), &text.replace("</svg>", &dot));
        "value 0".to_owned()
    })
}

fn saving_a_map() -> f64 {
    let folder = with_copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join(MAP_GAME));
    let copy = folder.path().join("game");
    let text = fs::read_to_string(copy.join(MAP)).unwrap();
    let mut command = coinop("play");
    command.arg(&copy).args(["--start", MAP_START]);
    time_saves(start(command, folder.path()), |number| {
        // Each save fills one more of the empty cells.
        write(&copy.join(MAP), &text.replacen(",0", ",1", number as usize));
        "value 0".to_owned()
    })
}

/// A folder with the copy in `game`.
fn with_copy_of(game: &Path) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        Command::new("cp").arg("-R").args([game, &folder.path().join("game")]).status().unwrap().success()
    );
    folder
}

/// The 95th percentile in milliseconds. `save` gives the line that the game prints once it has reloaded.
fn time_saves(mut game: Process, save: impl Fn(u64) -> String) -> f64 {
    thread::sleep(Duration::from_secs(3));
    let time = |number| {
        // An uneven rest spreads the saves over the frame.
        thread::sleep(Duration::from_millis(200 + number * 7 % 40));
        let began = Instant::now();
        game.hear(&save(number));
        millis(began.elapsed())
    };
    percentile(&Vec::from_iter((1..=SAVES).map(time)), 95.0)
}
