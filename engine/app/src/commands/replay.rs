//! `coinop replay`: watches a recording, or runs it without a window to see that it leads to its result.

use std::{fs, path::PathBuf, rc::Rc};

use clap::Args;
use coinop_host::{Header, Playback, Recording};
use serde_json::json;

use super::{Outcome, load, on_big_stack, play, say};
use crate::{
    cli::Global,
    library::{Game, Library},
};

#[derive(Args)]
pub(crate) struct ReplayArgs {
    /// A file written by `--record`
    file: PathBuf,
    /// The game, if it is no longer where it was recorded
    #[arg(long, value_name = "PATH")]
    game: Option<String>,
    /// A mod, in place of all the recorded ones; may be repeated
    #[arg(long = "mod", value_name = "PATH")]
    mods: Vec<PathBuf>,
    /// Run it without a window, and print its time and hash; fails if it diverges
    #[arg(long)]
    verify: bool,
}

pub(crate) fn replay(args: &ReplayArgs, global: &Global) -> Outcome {
    let name = args.file.display();
    let bytes = fs::read(&args.file).map_err(|error| format!("cannot read {name}: {error}"))?;
    let header = Header::from_bytes(&bytes).map_err(|error| format!("{name}: {error}"))?;
    let open = || -> Outcome<(Recording, Game)> {
        let recording = Recording::from_bytes(&bytes).map_err(|error| format!("{name}: {error}"))?;
        Ok((recording, find_game(args, &header, global)?))
    };
    if !args.verify {
        let (recording, game) = open()?;
        return play::watch(recording, game, global);
    }
    let verdict = on_big_stack(|| open().and_then(|(recording, game)| verify(recording, &game)));
    let mut result = json!({"time": header.time, "hash": header.hash});
    if header.edited {
        result["edited"] = true.into();
    }
    if verdict.is_err() {
        result["verified"] = false.into();
    }
    say(result)?;
    verdict
}

fn find_game(args: &ReplayArgs, header: &Header, global: &Global) -> Outcome<Game> {
    // A recorded mod that has gone is left for the comparison of packs to name.
    let recorded = header.origin.mods.iter().map(PathBuf::from).filter(|path| path.exists());
    let mods = if args.mods.is_empty() { recorded.collect() } else { args.mods.clone() };
    let library = Library::new(global);
    let name = args.game.as_ref().unwrap_or(&header.origin.game);
    match header.packs.get(1).filter(|_| args.game.is_none() && library.find(name).is_err()) {
        Some(game) if library.shipped(&game.id).is_some() => library.game(&game.id, &mods),
        Some(game) => {
            Err(format!("the game `{}` is missing from {name}; give it with `--game PATH`", game.id).into())
        }
        None => library.game(name, &mods),
    }
}

fn verify(recording: Recording, game: &Game) -> Outcome {
    let program = load(&game.packs)?;
    let (differences, edited) = (recording.header.differences(&program), recording.header.edited);
    if !differences.is_empty() {
        return Err(format!("the recording cannot be verified: {}", differences.join("; ")).into());
    }
    Playback::new(recording, program, Rc::new(|_| {})).and_then(Playback::verify).map_err(|error| {
        let cause = if edited { " (it was edited by a reload or a rewind)" } else { "" };
        format!("the recording does not verify: {error}{cause}").into()
    })
}
