//! Measures what `docs/performance.md` has besides the workloads of `tools/bench`. It needs Linux, an X display and `love`.
//!
//! Usage: `figures GAME START MOD [GROUP...]`. GAME is a folder whose first button starts a run for one of its boards,
//! and MOD keeps a run from START going for an hour. With no GROUP, all are measured.

mod browsing;
#[cfg(target_os = "linux")]
mod desktop;
mod drawing;
mod hitches;
mod playing;
mod process;
mod querying;
mod reloading;
mod scaling;
mod serving;

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::Duration,
};

use coinop_home::{GameSources, PackSource};
use coinop_packs::Pack;
use coinop_platform::{Platform, memory::MemoryPlatform};
use coinop_runtime::{LaunchOptions, Reach, RuntimeOptions};
use coinop_timeline::silent_printer;

/// The program's own, since what new memory costs is part of several figures.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Group = (&'static str, fn(&Subject));

const GROUPS: &[Group] = &[
    ("reloading", reloading::measure),
    #[cfg(target_os = "linux")]
    ("desktop", desktop::measure),
    ("drawing", drawing::measure),
    ("playing", playing::measure),
    ("hitches", hitches::measure),
    ("querying", querying::measure),
    ("scaling", scaling::measure),
    ("serving", serving::measure),
    ("browsing", browsing::measure),
];

struct Subject {
    game: PathBuf,
    start: String,
    lasting_mod: PathBuf,
}

impl Subject {
    fn command(&self, verb: &str, game: &Path) -> Command {
        let mut command = coinop(verb);
        command.arg(game).args(["--start", &self.start, "--mod"]).arg(&self.lasting_mod);
        command
    }

    fn sources(&self, mods: &[&Path]) -> GameSources {
        let open = |path: &Path| PackSource::Memory(Pack::open(path));
        GameSources {
            base: open(env!("CARGO_MANIFEST_DIR").as_ref()),
            game: open(&self.game),
            mods: mods.iter().copied().map(open).collect(),
            installed: Vec::new(),
            check: |_| Vec::new(),
        }
    }
}

fn main() {
    let mut words = std::env::args().skip(1).filter(|word| word != "--bench");
    let mut next = || words.next().expect("give GAME, START and MOD");
    let subject = Subject { game: next().into(), start: next(), lasting_mod: next().into() };
    let wanted: Vec<String> = words.collect();
    println!("{:<62}{:>9}  target", "", "measured");
    let measure = move || {
        let groups =
            GROUPS.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|it| it == name));
        for (_, measure) in groups {
            measure(&subject);
        }
    };
    thread::Builder::new().stack_size(16 << 20).spawn(measure).unwrap().join().unwrap();
}

/// With the real clock, and the real watchdog, whose checks are part of what a tick costs.
fn platform() -> Platform {
    let memory = MemoryPlatform::new();
    coinop_system::platform(memory.desktop, memory.capture)
}

fn runtime_options(launch: LaunchOptions) -> RuntimeOptions {
    RuntimeOptions { platform: platform(), launch, reach: Reach::Nothing, print: silent_printer() }
}

fn coinop(verb: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_coinop"));
    command.arg(verb).env_remove("COINOP_BASE").env_remove("COINOP_HOME");
    command
}

fn report(name: &str, figure: f64, target: &str) {
    println!("{name:<62}{figure:>9.2}  {target}");
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn percentile(figures: &[f64], percent: f64) -> f64 {
    let mut figures = figures.to_vec();
    figures.sort_by(f64::total_cmp);
    figures[((figures.len() as f64 * percent / 100.0).ceil() as usize).max(1) - 1]
}

fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// Writes a pack that has only these files. `more` continues the manifest.
fn write_pack(folder: &Path, kind: &str, more: &str, files: &[(&str, &str)]) {
    let id = folder.file_name().unwrap().display();
    write(&folder.join("pack.yaml"), &format!("id: {id}\nkind: {kind}\nversion: 1.0.0\napi: 1\n{more}"));
    for (name, text) in files.iter() {
        write(&folder.join(name), text);
    }
}
