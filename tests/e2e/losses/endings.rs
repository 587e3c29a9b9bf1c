//! However `sim` is ended, it writes the save and the recording.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command},
};

use serde_json::Value;

use crate::support::{MAIN, Ran, TestDir};

const SIM: &str = "sim game --home home --record r";

/// Gives a game that has scored a point, and goes on with these commands.
fn start(command: &mut Command, commands: &str) -> Child {
    let mut child = command.spawn().unwrap();
    let commands = format!("tap space; wait 0.02; look; {commands}\n").replace(';', "\n");
    child.stdin.as_mut().unwrap().write_all(commands.as_bytes()).unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    child
}

fn signal(child: &Child, name: &str) {
    assert!(
        Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).status().unwrap().success()
    );
}

/// Its input stays open, and nobody reads its output.
fn status(mut child: Child) -> Option<i32> {
    let _input = child.stdin.take();
    child.wait().unwrap().code()
}

#[track_caller]
fn assert_written(dir: &TestDir, total: u32) {
    let save: Value = dir.read("home/saves/counter.json").parse().unwrap();
    assert_eq!(save["data"]["counter"]["total"], total);
    dir.run("replay r --verify").exits(0);
}

#[test]
fn at_any_signal_while_it_waits_for_a_command() {
    for name in ["HUP", "INT", "TERM", "QUIT"] {
        let dir = TestDir::new();
        let child = start(&mut dir.command(SIM), "");
        signal(&child, name);
        assert_eq!(status(child), Some(1), "{name}");
        assert_written(&dir, 1);
    }
}

#[test]
fn at_two_signals_during_a_long_wait() {
    let dir = TestDir::new();
    let child = start(&mut dir.command(SIM), &"wait 86400;".repeat(100));
    signal(&child, "HUP");
    signal(&child, "TERM");
    assert_eq!(status(child), Some(1));
    assert_written(&dir, 1);
}

#[test]
fn at_a_signal_while_nobody_reads_what_it_prints() {
    let dir = TestDir::new();
    dir.edit(MAIN, "system.quit()", "for _ = 1, 200 do print(('x'):rep(1000)) end");
    let mut child = start(&mut dir.command(SIM), "tap q; wait 0.1; look");
    // The rest cannot fit in the pipe.
    let mut errors = BufReader::new(child.stderr.take().unwrap()).lines();
    errors.find(|line| line.as_ref().unwrap().starts_with('x')).unwrap().unwrap();
    signal(&child, "TERM");
    assert_eq!(status(child), Some(1));
    assert_written(&dir, 1);
}

#[test]
fn when_its_output_is_closed_a_command_is_wrong_or_the_engine_fails() {
    let dir = TestDir::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    Ran::of(dir.command(SIM).stdout(writer.try_clone().unwrap()).stderr(writer), "tap space\nlook\n")
        .exits(1);
    assert_written(&dir, 1);
    std::fs::remove_file(dir.path("r")).unwrap();
    Ran::of(&mut dir.command(SIM), "tap space\nclick Nothing\n").exits(1);
    assert_written(&dir, 2);
    std::fs::remove_file(dir.path("r")).unwrap();
    Ran::of(&mut dir.panicking_at("count 1", SIM), "tap space\n").exits(1).says("a bug of its own");
    assert!(dir.path("r").is_file());
}

#[test]
fn under_nohup_it_outlasts_its_terminal() {
    let dir = TestDir::new();
    let mut child = start(&mut dir.shell("trap '' HUP", SIM), "");
    signal(&child, "HUP");
    child.stdin.as_mut().unwrap().write_all(b"tap space\n").unwrap();
    Ran::from(child.wait_with_output().unwrap()).exits(0);
    assert_written(&dir, 2);
}
