//! `coinop new`: a game or mod to start from, with a test and editor support.

use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use clap::Args;
use coinop_packs::{Pack, PackKind};

use super::refresh::merge;
use crate::{
    authoring::{self, Files, starter},
    context::CommandContext,
    failure::CommandResult,
    finder::{PackFinder, readable},
    terminal::print,
};

#[derive(Args)]
pub(crate) struct NewArgs {
    /// A folder that is empty or does not exist yet; its name gives the pack's id
    dir: PathBuf,
    /// Make a mod of this game: the id of a shipped one, or a path
    #[arg(long, value_name = "GAME")]
    mod_for: Option<String>,
    /// Copy this game, with its tests and its id: the id of a shipped one, or a path
    #[arg(long, value_name = "GAME", conflicts_with = "mod_for")]
    from: Option<String>,
}

pub(crate) fn new(args: &NewArgs, context: &CommandContext) -> CommandResult {
    let finder = PackFinder::new(context);
    refuse_if_used(&args.dir)?;
    let modded_game = match &args.mod_for {
        Some(name) => Some(game(&finder, name)?),
        None => None,
    };
    let pack = match &args.from {
        Some(name) => game(&finder, name)?,
        None => {
            let is_taken =
                |id: &str| finder.is_shipped_game(id) || modded_game.as_ref().is_some_and(|it| it.id() == id);
            let id = starter::id(&folder_name(&args.dir), is_taken);
            readable(Pack::from_files(&id, starter::files(&id, modded_game.as_ref().map(Pack::manifest))))?
        }
    };
    let base = readable(context.base_pack().open())?;
    let content = match &modded_game {
        Some(game) => merge(&base, game, std::slice::from_ref(&pack))?,
        None => merge(&base, &pack, &[])?,
    };
    let mut files: Files =
        pack.paths().filter_map(|path| Some((path.into(), pack.file(path)?.to_vec()))).collect();
    authoring::name_schemas(&pack, &mut files);
    files.extend(pack.extras().map(|(path, bytes)| (path.into(), bytes.into())));
    files.extend(authoring::generated(&content, &pack));
    files.extend(authoring::settings());
    authoring::write(&*context.platform().storage, &args.dir, &files)?;
    print(next_steps(args, &pack, &finder))
}

fn refuse_if_used(dir: &Path) -> CommandResult {
    match fs::read_dir(dir).map(|mut entries| entries.next().is_some()) {
        Ok(true) => Err(format!("{} is not empty; name a new folder or an empty one", dir.display()).into()),
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(format!("{} cannot be used as a folder: {error}", dir.display()).into())
        }
        _ => Ok(()),
    }
}

fn game(finder: &PackFinder, name: &str) -> CommandResult<Pack> {
    let pack = readable(finder.find(name)?.open())?;
    if pack.manifest().kind == PackKind::Game {
        Ok(pack)
    } else {
        Err(format!("`{name}` is not a game").into())
    }
}

/// Also of `.`.
fn folder_name(dir: &Path) -> String {
    let real = dir.canonicalize().unwrap_or(dir.into());
    real.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn next_steps(args: &NewArgs, pack: &Pack, finder: &PackFinder) -> String {
    let path = args.dir.to_string_lossy();
    let is_reserved = path == "base" || finder.is_shipped_game(&path);
    let dir = quoted(&format!("{}{path}", if is_reserved { "./" } else { "" }));
    let (what, play, game) = match &args.mod_for {
        Some(game) if finder.is_shipped_game(game) => ("mod", format!("{game} --mod {dir}"), String::new()),
        Some(game) => ("mod", format!("{} --mod {dir}", quoted(game)), format!(" --game {}", quoted(game))),
        None => ("game", dir.clone(), String::new()),
    };
    format!(
        "Made the {what} `{}` in {dir}. Play it, and change its files while it runs:\n\n  \
         coinop play {play}\n  coinop test {dir}{game}",
        pack.id()
    )
}

/// A path as it can be pasted into a shell.
fn quoted(path: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_./:".contains(letter);
    if path.chars().all(is_plain) { path.into() } else { format!("\"{path}\"") }
}
