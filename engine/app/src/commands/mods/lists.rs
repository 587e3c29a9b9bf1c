//! `coinop mod export` and `coinop mod import`: the exact list of a game's mods, as a file.

use std::path::{Path, PathBuf};

use clap::Args;
use coinop_home::{ChangeRequest, ModList, PackStore};

use super::changing::Changer;
use crate::{
    commands::{announce, check_writable, count},
    context::CommandContext,
    failure::CommandResult,
    terminal::print,
};

#[derive(Args)]
pub(super) struct ExportArgs {
    /// The file to write, such as mine.modlist
    file: PathBuf,
    /// The game whose mods to list
    #[arg(long, value_name = "ID")]
    game: String,
}

pub(super) fn export(
    args: &ExportArgs,
    is_dry_run: bool,
    store: &PackStore,
    context: &CommandContext,
) -> CommandResult {
    let mut protected = context.protected_files();
    protected.add_packs(store.catalog().packs().filter_map(|pack| pack.source.path()));
    check_writable(&protected, &args.file)?;
    let list = ModList::present(store, &args.game)?;
    let contents = format!("{} of `{}`", count(list.mod_ids().count(), "mod"), list.game());
    if is_dry_run {
        return print(format_args!("Would write {}, with {contents}.", args.file.display()));
    }
    context.platform().storage.write_whole(&args.file, &list.encode())?;
    announce(&args.file, format_args!("Wrote {}, with {contents}.", args.file.display()))
}

pub(super) fn import(file: &Path, changer: &Changer, context: &CommandContext) -> CommandResult {
    let failure = format!("{} was not imported", file.display());
    let list =
        ModList::read(&*context.platform().storage, file).map_err(|error| format!("{failure}: {error}"))?;
    changer.change(&ChangeRequest::UseList(list), &failure)
}
