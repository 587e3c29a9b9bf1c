//! Finds the packs that a recording or a replay needs. The file may be a stranger's, so no path in it is followed.

use std::path::PathBuf;

use coinop_home::{LoadedPacks, PackSource, recorded_folders};
use coinop_timeline::{Header, PackNote, Release};

use crate::{context::CommandContext, failure::CommandResult, finder::PackFinder};

/// `game` and `mods` are those that the command names. A mod that is not found is left for the comparison of packs to
/// report. Needs a 16 MiB stack.
pub(in crate::commands) fn load_recorded(
    header: &Header,
    game: Option<&str>,
    mods: &[PathBuf],
    context: &CommandContext,
) -> CommandResult<LoadedPacks> {
    let finder = PackFinder::with_home(context, context.home());
    let named_game = match game {
        Some(name) => Some(finder.find(name)?),
        None => None,
    };
    let mut mods = finder.mods(mods)?;
    // Whoever names a folder wants to see the replay under the rules that are in it.
    let named_folders = named_game.iter().chain(&mods).filter(|source| source.path().is_some());
    let fixed: Vec<String> = named_folders.filter_map(|source| Some(source.manifest()?.id)).collect();

    let mut homes = context.usual_home().into_iter().chain(context.home());
    let folders = homes.find_map(|home| recorded_folders(&home, header)).unwrap_or_default();
    let find = |note: &PackNote| {
        let noted = folders.get(&note.id).map(|folder| context.pack_at(folder));
        noted.filter(|source| has_id(source, &note.id)).or_else(|| shipped_or_installed(&finder, note))
    };
    let mut notes = header.game_and_mods();
    let recorded_game = notes.next().ok_or("the file names no game")?;
    let game = named_game.or_else(|| find(recorded_game)).ok_or_else(|| {
        let id = &recorded_game.id;
        format!("the game `{id}` is missing; install it, or give its folder or zip with `--game PATH`")
    })?;
    if mods.is_empty() {
        mods.extend(notes.filter_map(find));
    }
    Ok(finder.store().sources(game, mods).prepare_as_recorded(header, &fixed))
}

/// An installed mod stands in for the shipped one with its id, unless a release's is what was recorded.
fn shipped_or_installed(finder: &PackFinder, note: &PackNote) -> Option<PackSource> {
    let shipped = finder.store().shipped().iter().find(|source| has_id(source, &note.id));
    match shipped {
        Some(source) if Release::all().any(|release| release.shipped(note)) => Some(source.clone()),
        _ => finder.catalog().find(&note.id).map(|pack| pack.source.clone()),
    }
}

fn has_id(source: &PackSource, id: &str) -> bool {
    source.manifest().is_some_and(|manifest| manifest.id == id)
}
