//! `coinop export`: one executable that starts straight into a game.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use clap::Args;
use coinop_packs::PackKind;
use coinop_system::PendingFile;

use super::{announce, pack::checked, target::TargetPack};
use crate::{args::PackArgs, context::CommandContext, exported, failure::CommandResult};

#[derive(Args)]
pub(crate) struct ExportArgs {
    /// The id of a shipped or installed game, or the path of a folder or zip
    game: String,
    /// The executable to write, for this kind of system
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub(crate) fn export(args: &ExportArgs, context: &CommandContext) -> CommandResult {
    let mut file = args.out.clone();
    if file.extension().is_none() {
        file.set_extension(env::consts::EXE_EXTENSION);
    }
    let target =
        TargetPack::find(&PackArgs { pack: args.game.clone(), game: None, mods: Vec::new() }, context)?;
    let game = checked(target, &file, context)?;
    if game.manifest().kind != PackKind::Game {
        return Err(format!(
            "`{}` is a mod, and only a game can be exported; `coinop pack` zips a mod",
            game.id()
        )
        .into());
    }
    let program = exported::executable(&game)?;
    write_executable(&file, &program).map_err(|error| format!("cannot write {}: {error}", file.display()))?;
    announce(&file, format_args!("Wrote {}, which plays {}", file.display(), game.manifest().name))
}

fn write_executable(file: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = file.parent() {
        fs::create_dir_all(folder)?;
    }
    let pending = PendingFile::create(file)?;
    pending.make_executable()?;
    pending.finish_with(bytes)
}
