//! Times what an author waits for: a reload, and a seek in a replay. It needs a display.
//!
//! Usage: `authoring GAME START MOD`. GAME is a folder, and MOD keeps a run from START going for ten minutes.

mod reloading;
mod seeking;

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

struct Subject {
    game: PathBuf,
    start: String,
    lasting_mod: PathBuf,
}

impl Subject {
    fn command(&self, verb: &str, game: &Path) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_coinop"));
        command.arg(verb).arg(game).args(["--start", &self.start, "--mod"]).arg(&self.lasting_mod);
        command.env_remove("COINOP_BASE");
        command
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let [game, start, lasting_mod] = arguments.try_into().expect("give GAME, START and MOD");
    let subject = Subject { game: game.into(), start, lasting_mod: lasting_mod.into() };
    println!("{:<52}{:>9}{:>9}", "milliseconds", "median", "95th");
    report("file saved to change in effect", reloading::measure(&subject, 0));
    report("the same with 10,000 more definitions in 500 files", reloading::measure(&subject, 500));
    report("seek in a ten-minute run", seeking::measure(&subject));
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0;
    println!("{name:<52}{:>9.1}{:>9.1}", at(50), at(95));
}

fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}
