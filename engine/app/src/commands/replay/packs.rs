//! Finds the packs that a recording or a replay needs, and with `--fetch` gets those that are missing.

use std::path::PathBuf;

use coinop_home::{LoadedPacks, PackHints, PackStore, RecordedPacks, fetch_versions, recorded_folders};
use coinop_timeline::Header;

use crate::{
    commands::mods::{Words, read_indexes, with_progress},
    context::CommandContext,
    failure::CommandResult,
    finder::PackFinder,
    terminal::{log, print},
};

/// `game` and `mods` are those that the command names. A mod that is not found is left for the comparison of packs to
/// report. Needs a 16 MiB stack.
pub(in crate::commands) fn load_recorded(
    header: &Header,
    game: Option<&str>,
    mods: &[PathBuf],
    context: &CommandContext,
) -> CommandResult<LoadedPacks> {
    let id = &header.game_and_mods().next().ok_or("the file names no game")?.id;
    let (_, found) = find(header, game, mods, context)?;
    found.loaded.ok_or_else(|| {
        format!("the game `{id}` is missing; install it, add `--fetch`, or give its folder or zip with `--game PATH`")
            .into()
    })
}

/// Puts what is missing among the kept versions, where [`load_recorded`] finds it. Needs a 16 MiB stack.
pub(super) fn fetch_missing(
    header: &Header,
    game: Option<&str>,
    mods: &[PathBuf],
    is_dry_run: bool,
    context: &CommandContext,
) -> CommandResult {
    let (store, found) = find(header, game, mods, context)?;
    if found.missing.is_empty() {
        return if is_dry_run { print("There is nothing to fetch.") } else { Ok(()) };
    }
    let indexes = read_indexes(&store, context)?;
    let words = Words::new(&store, context);
    let downloads = found.downloads(&store, &indexes);
    for sentence in found.unavailable(&downloads, &indexes) {
        log(format_args!("warning: {}", words.of(&sentence)));
    }
    for download in &downloads {
        let line = words.of(&download.sentence());
        // Standard output is for the result of `--verify`.
        if is_dry_run { print(line)? } else { log(line) }
    }
    if is_dry_run {
        return Ok(());
    }
    let bytes = downloads.iter().map(|download| download.published.bytes).sum();
    Ok(with_progress(bytes, |progress| fetch_versions(&store, &downloads, progress))?)
}

fn find(
    header: &Header,
    game: Option<&str>,
    mods: &[PathBuf],
    context: &CommandContext,
) -> CommandResult<(PackStore, RecordedPacks)> {
    let finder = PackFinder::with_home(context, context.home());
    let mut homes = context.usual_home().into_iter().chain(context.home());
    let folders = homes.find_map(|home| recorded_folders(&home, header)).unwrap_or_default();
    let hints = PackHints {
        game: game.map(|name| finder.find(name)).transpose()?,
        mods: finder.mods(mods)?,
        noted: folders.into_iter().map(|(id, folder)| (id, context.pack_at(folder))).collect(),
    };
    Ok((finder.store().clone(), RecordedPacks::find(finder.store(), header, &hints)))
}
