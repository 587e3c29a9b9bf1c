//! Runs the binary in a folder of its own, which starts with a small game in `game/`.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, Output, Stdio},
    thread,
};

use coinop_home::{GameSources, PackSource};
use coinop_packs::Pack;
use serde_json::Value;
use tempfile::TempDir;

pub(crate) const MAIN: &str = "game/scripts/main.lua";
pub(crate) const RULES: &str = "game/content/counter.yaml";

pub(crate) fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Coinop with a bug: it panics when a script prints `line`.
pub(crate) fn panicking(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_coinop-panicking"));
    command.env("PANIC_AT_LINE", line);
    command
}

/// For a server on loopback. It takes any status.
pub(crate) fn http_client() -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into()
}

/// For a test that loads a game in its own process, on the repository's `base`.
pub(crate) fn game_sources(game: PackSource, mods: Vec<PackSource>) -> GameSources {
    GameSources { base: pack_at(repository()), game, mods, installed: Vec::new(), check: |_| Vec::new() }
}

pub(crate) fn pack_at(path: &Path) -> PackSource {
    PackSource::Memory(Pack::open(path))
}

pub(crate) fn on_big_stack(work: impl FnOnce() + Send + 'static) {
    thread::Builder::new().stack_size(coinop_sim::STACK_BYTES).spawn(work).unwrap().join().unwrap();
}

/// Runs a tool that must succeed, and gives what it printed.
#[track_caller]
pub(crate) fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    Ran::from(output).exits(0).out
}

/// The fenced blocks of a page that are in this language.
pub(crate) fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

pub(crate) struct TestDir(TempDir);

impl TestDir {
    pub(crate) fn new() -> Self {
        Self::with("counter")
    }

    /// Starts with another game from `tests/fixtures`.
    pub(crate) fn with(fixture: &str) -> Self {
        let dir = Self(tempfile::Builder::new().prefix("coinop Влад 日本 ").tempdir().unwrap());
        copy(&repository().join("tests/fixtures").join(fixture), &dir.path("game"));
        dir
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Replaces text in a file, and gives its line.
    pub(crate) fn edit(&self, name: &str, from: &str, to: &str) -> usize {
        let text = self.read(name);
        let (before, after) = text.split_once(from).unwrap_or_else(|| panic!("no `{from}` in {name}"));
        self.write(name, format!("{before}{to}{after}"));
        before.matches('\n').count() + 1
    }

    /// Makes a mod of the game in the folder `id`, with these handlers in the table `mod`.
    pub(crate) fn add_mod(&self, id: &str, handlers: &str) {
        self.add_content_mod(id, "");
        self.write(&format!("{id}/scripts/main.lua"), format!("local mod = {{}}\n{handlers}\nreturn mod\n"));
    }

    /// Makes a mod of the game in the folder `id`, with one content file.
    pub(crate) fn add_content_mod(&self, id: &str, yaml: &str) {
        let manifest = format!("id: {id}\nkind: mod\nversion: 1.0.0\napi: 1\nrequires: {{counter: '*'}}\n");
        self.write(&format!("{id}/pack.yaml"), manifest);
        self.write(&format!("{id}/content/{id}.yaml"), yaml);
    }

    /// `arguments` are split at spaces.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        self.prepare(Command::new(env!("CARGO_BIN_EXE_coinop")), arguments)
    }

    /// The same, with a program that panics when a script prints `line`.
    pub(crate) fn panicking_at(&self, line: &str, arguments: &str) -> Command {
        self.prepare(panicking(line), arguments)
    }

    /// The same as `command`, after a line of `sh` that sets the process up.
    #[cfg(unix)]
    pub(crate) fn shell(&self, setup: &str, arguments: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{setup}; exec \"$0\" \"$@\""), env!("CARGO_BIN_EXE_coinop")]);
        self.prepare(shell, arguments)
    }

    /// The same, with another program, or this one under an emulator.
    pub(crate) fn prepare(&self, mut command: Command, arguments: &str) -> Command {
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env_remove("COINOP_HOME").env_remove("COINOP_BASE").env("XDG_DATA_HOME", self.path("usual"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments), "")
    }

    /// Plays the game from commands that are separated by `;`.
    pub(crate) fn sim(&self, flags: &str, commands: &str) -> Ran {
        Ran::of(&mut self.command(&format!("sim game {flags}")), &commands.replace(';', "\n"))
    }

    pub(crate) fn pipe(&self, flags: &str) -> Pipe {
        self.pipe_of(&mut self.command(&format!("sim game {flags}")))
    }

    pub(crate) fn pipe_of(&self, command: &mut Command) -> Pipe {
        let mut child = command.spawn().unwrap();
        Pipe { answers: BufReader::new(child.stdout.take().unwrap()), child: Some(child) }
    }
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) status: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Ran {
    pub(crate) fn of(command: &mut Command, input: &str) -> Self {
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let input = input.to_owned();
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        Self::from(child.wait_with_output().unwrap())
    }

    #[track_caller]
    pub(crate) fn exits(self, status: i32) -> Self {
        assert!(self.status == Some(status), "{:?}, not {status}:\n{}\n{}", self.status, self.out, self.err);
        self
    }

    /// On either stream.
    #[track_caller]
    pub(crate) fn says(self, text: &str) -> Self {
        assert!(
            self.out.contains(text) || self.err.contains(text),
            "no `{text}` in:\n{}\n{}",
            self.out,
            self.err
        );
        self
    }

    /// The lines of JSON of a run that went well.
    #[track_caller]
    pub(crate) fn looks<const N: usize>(self) -> [Value; N] {
        let lines: Vec<Value> = self.exits(0).out.lines().map(|line| line.parse().unwrap()).collect();
        lines.try_into().unwrap()
    }

    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        self.out.parse().unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

/// A game that is played through a pipe. Dropping it kills the process.
pub(crate) struct Pipe {
    child: Option<Child>,
    answers: BufReader<ChildStdout>,
}

impl Pipe {
    pub(crate) fn send(&mut self, commands: &str) {
        let stdin = self.child.as_mut().and_then(|child| child.stdin.as_mut()).unwrap();
        let _ = writeln!(stdin, "{}", commands.replace(';', "\n"));
    }

    /// Sends the commands, then `look`.
    #[track_caller]
    pub(crate) fn look_after(&mut self, commands: &str) -> Value {
        match self.try_look_after(commands) {
            Some(look) => look,
            None => panic!("no answer: {:?}", self.end()),
        }
    }

    /// Nothing once the process has ended.
    pub(crate) fn try_look_after(&mut self, commands: &str) -> Option<Value> {
        self.send(&format!("{commands};look"));
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        line.parse().ok()
    }

    pub(crate) fn end(&mut self) -> Ran {
        self.child.take().unwrap().wait_with_output().unwrap().into()
    }
}

impl Drop for Pipe {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

/// The visible widget with this id, or null.
pub(crate) fn widget<'a>(look: &'a Value, id: &str) -> &'a Value {
    look["widgets"].as_array().unwrap().iter().find(|widget| widget["id"] == id).unwrap_or(&Value::Null)
}

/// Whether a visible widget has these words in its text.
pub(crate) fn shows(look: &Value, words: &str) -> bool {
    look["widgets"].as_array().unwrap().iter().any(|widget| widget["text"].as_str().unwrap().contains(words))
}

/// The game's `state` in a look.
pub(crate) fn state(look: &Value) -> &Value {
    &look["state"]["counter"]
}

/// The problems of a look or a check, each as `severity pack file:line message`.
pub(crate) fn problems(look: &Value) -> Vec<String> {
    let line = |problem: &Value| {
        let [severity, pack, file, message] =
            ["severity", "pack", "file", "message"].map(|key| problem[key].as_str().unwrap());
        format!("{severity} {pack} {file}:{} {message}", problem["line"])
    };
    look["problems"].as_array().unwrap().iter().map(line).collect()
}

#[track_caller]
pub(crate) fn assert_one_problem(look: &Value, start: &str, text: &str) {
    let problems = problems(look);
    assert!(matches!(&*problems, [one] if one.starts_with(start) && one.contains(text)), "{problems:#?}");
}
