//! `coinop replay`: watches or exports a recording or a run's replay, or sees that it leads to its result.

use std::{fs, path::PathBuf, rc::Rc};

use clap::Args;
use coinop_host::{Header, Packs, Place, Playback, Recording};
use serde_json::json;

use super::{
    Outcome,
    filming::{FilmArgs, export},
    load, log, on_big_stack, play, say,
};
use crate::{cli::Global, library::Library};

#[derive(Args)]
pub(crate) struct ReplayArgs {
    /// A shared replay, or a file written by `--record`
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
    #[command(flatten)]
    export: FilmArgs,
}

pub(crate) fn replay(args: &ReplayArgs, global: &Global) -> Outcome {
    let name = args.file.display();
    let bytes = fs::read(&args.file).map_err(|error| format!("cannot read {name}: {error}"))?;
    let header = Header::from_bytes(&bytes).map_err(|error| format!("{name}: {error}"))?;
    let open = || -> Outcome<(Recording, Packs)> {
        let recording = Recording::from_bytes(&bytes).map_err(|error| format!("{name}: {error}"))?;
        Ok((recording, find_packs(args, &header, global)?))
    };
    if !args.verify {
        let (recording, packs) = open()?;
        let program = on_big_stack(|| load(&packs))?;
        for difference in header.differences(&program) {
            log(format_args!("warning: it may not play as it was recorded: {difference}"));
        }
        return match args.export.film(&recording, &program) {
            Some(film) => export(&film),
            None => play::watch(recording, program, global),
        };
    }
    let verdict = on_big_stack(|| open().and_then(|(recording, packs)| verify(recording, &packs)));
    let mut result = json!({"time": header.time, "hash": verdict.as_ref().ok().or(header.hash.as_ref())});
    if let Some(outcome) = header.result {
        result["result"] = outcome;
    }
    if header.edited {
        result["edited"] = true.into();
    }
    if verdict.is_err() {
        result["verified"] = false.into();
    }
    say(result)?;
    verdict.map(drop)
}

/// Each pack is looked for where it was recorded, and then on the shelf. One that has gone is left for the
/// comparison of packs to name.
fn find_packs(args: &ReplayArgs, header: &Header, global: &Global) -> Outcome<Packs> {
    let library = Library::new(global);
    let on_shelf = |id: &str| library.stock.find(id).map(|item| item.place.clone());
    let mut mods = library.mods(&args.mods)?;
    if mods.is_empty() {
        mods.extend(
            header.origin.mods.iter().map(PathBuf::from).filter(|path| path.exists()).map(Place::Disk),
        );
        let found: Vec<String> = mods.iter().filter_map(|place| Some(place.manifest()?.id)).collect();
        mods.extend(
            header
                .packs
                .iter()
                .skip(2)
                .filter(|pack| !found.contains(&pack.id))
                .filter_map(|pack| on_shelf(&pack.id)),
        );
    }
    let name = args.game.as_ref().unwrap_or(&header.origin.game);
    let game = match (library.find(name), header.packs.get(1)) {
        (Err(_), Some(game)) if args.game.is_none() => on_shelf(&game.id).ok_or_else(|| {
            format!("the game `{}` is missing from {name}; give it with `--game PATH`", game.id)
        })?,
        (found, _) => found?,
    };
    Ok(library.packs(game, mods))
}

/// Gives the hash at the end.
fn verify(recording: Recording, packs: &Packs) -> Outcome<String> {
    let program = load(packs)?;
    let (differences, edited) = (recording.header.differences(&program), recording.header.edited);
    if !differences.is_empty() {
        return Err(format!("the recording cannot be verified: {}", differences.join("; ")).into());
    }
    Playback::new(recording, program, Rc::new(|_| {})).and_then(Playback::verify).map_err(|error| {
        let cause = if edited { " (it was edited by a reload or a rewind)" } else { "" };
        format!("the recording does not verify: {error}{cause}").into()
    })
}
