//! `coinop export`.

use std::{
    fs,
    process::{Command, Stdio},
};

use crate::{
    comet::files,
    support::{Ran, TestDir, output_of},
};

fn run(dir: &TestDir, program: &str, arguments: &str) -> Ran {
    let mut command = Command::new(dir.path(program));
    command
        .args(arguments.split_whitespace())
        .current_dir(dir.path(""))
        .env_clear()
        .env("XDG_DATA_HOME", dir.path("usual"));
    Ran::of(
        command.env("HOME", dir.path("")).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()),
        "",
    )
}

#[test]
fn an_exported_game_has_its_own_folder_and_takes_mods() {
    let dir = TestDir::new();
    dir.add_content_mod("fast", "patches: [{target: 'rules/counter:main', multiply: {step: 5}}]");
    dir.run("export fast --out out").exits(1).says("only a game");
    dir.run("export game --out out").exits(0);
    fs::remove_dir_all(dir.path("game")).unwrap();
    run(&dir, "out", "mod install fast").exits(0);
    assert_eq!(files(&dir, "usual"), ["coinop-counter"]);
    let dump = run(&dir, "out", "dump counter --home usual/coinop-counter").json();
    assert_eq!(dump["rules"]["counter:main"]["step"], 5);
    run(&dir, "out", "dump duck").exits(1).says("the games are counter");
    run(&dir, "out", "--seed 3 --mod nothing").exits(1).says("there is no mod at nothing");

    run(&dir, "out", "export counter --out again").exits(0);
    assert!(fs::read(dir.path("again")).unwrap() == fs::read(dir.path("out")).unwrap());
}

#[test]
fn a_game_with_an_error_is_not_exported() {
    let dir = TestDir::new();
    dir.edit("game/content/counter.yaml", "step: 1,", "stpe: 1,");
    dir.run("export game --out out").exits(1).says("content/counter.yaml:8");
    assert_eq!(files(&dir, ""), ["game"]);
}

#[test]
#[cfg(target_os = "linux")]
fn an_exported_game_is_stripped_and_outlasts_what_signing_and_packaging_do_to_it() {
    let dir = TestDir::new();
    dir.run("export game --target linux --out out").exits(0).says("on Linux");
    let sections = |file: &str| output_of(Command::new("readelf").arg("-SW").arg(dir.path("").join(file)));
    assert!(sections(env!("CARGO_BIN_EXE_coinop")).contains(".symtab"));
    assert!(!sections("out").contains(".symtab"));

    output_of(Command::new("strip").arg(dir.path("out")));
    dir.write("out", [fs::read(dir.path("out")).unwrap(), b"a signature".repeat(40)].concat());
    run(&dir, "out", "dump duck").exits(1).says("the games are counter");
}

#[test]
#[cfg(target_os = "linux")]
fn a_game_for_windows_is_never_a_linux_program_and_the_message_says_what_to_get() {
    let dir = TestDir::new();
    let archive = format!("coinop-{}-windows-x86_64.zip", env!("CARGO_PKG_VERSION"));
    for flags in ["--out game.exe", "--out GAME.EXE", "--target windows --out game"] {
        dir.run(&format!("export game {flags}")).exits(1).says(&archive).says("--runtime");
    }
    dir.run("export game --target linux --out game.exe").exits(1).says("is a name for Windows");
    let mut mismatched = dir.command("export game --target windows --out out --runtime");
    Ran::of(mismatched.arg(env!("CARGO_BIN_EXE_coinop")), "").exits(1).says("is for Linux, not for Windows");
    assert_eq!(files(&dir, ""), ["game"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_runtime_must_be_a_whole_program_of_this_version_and_is_never_overwritten() {
    let dir = TestDir::new();
    let program = fs::read(env!("CARGO_BIN_EXE_coinop")).unwrap();
    let export = |runtime: &str| dir.run(&format!("export game --runtime {runtime} --out out")).exits(1);
    export("nothing").says("cannot read nothing");
    export("game/pack.yaml").says("is no program for Windows or Linux");
    export("/bin/sh").says("is not Coinop");
    dir.write("cut", &program[..program.len() - 1000]);
    export("cut").says("cannot put a game in cut");
    dir.write("out", &program);
    export("out").says("the runtime");
    assert!(fs::read(dir.path("out")).unwrap() == program);
}
