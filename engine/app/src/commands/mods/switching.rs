//! `coinop mod enable`, `disable`, `pin` and `unpin`.

use clap::Args;

use super::{changing::warn_of_problems, list::game_named};
use crate::{failure::CommandResult, finder::PackFinder, terminal::print};

#[derive(Args)]
pub(super) struct EnableArgs {
    /// Their ids
    #[arg(required = true, value_name = "ID")]
    ids: Vec<String>,
    /// Only for this game [default: for every game]
    #[arg(long, value_name = "ID")]
    game: Option<String>,
}

#[derive(Args)]
pub(super) struct DisableArgs {
    /// Their ids
    #[arg(required_unless_present = "all", value_name = "ID")]
    ids: Vec<String>,
    /// Every mod
    #[arg(long, conflicts_with = "ids")]
    all: bool,
    /// Only for this game [default: for every game]
    #[arg(long, value_name = "ID")]
    game: Option<String>,
}

pub(super) fn enable(args: &EnableArgs, is_dry_run: bool, finder: &PackFinder) -> CommandResult {
    let game = game_named(finder, args.game.as_deref())?;
    for id in &args.ids {
        let pack = finder.catalog().find_mod(id)?;
        if let Some(game) = &game
            && !finder.catalog().is_offered(pack, game)
        {
            let missing = finder.catalog().missing_requirement(pack, Some(&game.id));
            let reason =
                missing.map_or_else(|| format!("it is not for `{}`", game.id), |missing| missing.message);
            return Err(format!("`{id}` cannot be switched on: {reason}").into());
        }
    }
    let game = game.map(|game| game.id);
    for id in &args.ids {
        if !is_dry_run {
            finder.store().switch(id, game.as_deref(), true)?;
        }
        report(&format!("`{id}` on"), game.as_deref(), is_dry_run)?;
    }
    warn_of_problems(finder, &args.ids.iter().map(String::as_str).collect::<Vec<_>>());
    Ok(())
}

pub(super) fn disable(args: &DisableArgs, is_dry_run: bool, finder: &PackFinder) -> CommandResult {
    let game = game_named(finder, args.game.as_deref())?.map(|game| game.id);
    if args.all {
        if !is_dry_run {
            finder.store().switch_all_off(game.as_deref())?;
        }
        return report("every mod off", game.as_deref(), is_dry_run);
    }
    for id in &args.ids {
        finder.catalog().find_mod(id)?;
    }
    for id in &args.ids {
        if !is_dry_run {
            finder.store().switch(id, game.as_deref(), false)?;
        }
        report(&format!("`{id}` off"), game.as_deref(), is_dry_run)?;
    }
    Ok(())
}

pub(super) fn pin(id: &str, pinned: bool, is_dry_run: bool, finder: &PackFinder) -> CommandResult {
    if is_dry_run {
        return print(format_args!("Would {} `{id}`.", if pinned { "pin" } else { "unpin" }));
    }
    finder.store().pin(id, pinned)?;
    match finder.catalog().find(id).and_then(|pack| pack.manifest()) {
        Some(manifest) if pinned => print(format_args!("Pinned `{id}` at {}.", manifest.version)),
        _ => print(format_args!("{} `{id}`.", if pinned { "Pinned" } else { "Unpinned" })),
    }
}

fn report(what: &str, game: Option<&str>, is_dry_run: bool) -> CommandResult {
    let scope = game.map(|game| format!(" for `{game}`")).unwrap_or_default();
    print(format_args!("{} {what}{scope}.", if is_dry_run { "Would switch" } else { "Switched" }))
}
