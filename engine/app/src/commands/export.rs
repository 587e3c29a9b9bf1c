//! `coinop export`: one executable that starts straight into a game.

use std::{env, fs, path::PathBuf};

use clap::Args;
use coinop_host::write_whole;
use coinop_packs::PackKind;

use super::{Outcome, pack::checked, say};
use crate::{
    cli::{Global, PackArgs},
    exported,
};

#[derive(Args)]
pub(crate) struct ExportArgs {
    /// The id of a shipped or installed game, or the path of a folder or zip
    game: String,
    /// The executable to write, for this kind of system
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub(crate) fn export(args: &ExportArgs, global: &Global) -> Outcome {
    let game = checked(&PackArgs { pack: args.game.clone(), game: None, mods: Vec::new() }, global)?;
    if game.manifest().kind != PackKind::Game {
        return Err(format!(
            "`{}` is a mod, and only a game can be exported; `coinop pack` zips a mod",
            game.id()
        )
        .into());
    }
    let mut file = args.out.clone();
    if file.extension().is_none() {
        file.set_extension(env::consts::EXE_EXTENSION);
    }
    write_whole(&file, &exported::executable(&game)?)?;
    fs::set_permissions(&file, fs::metadata(env::current_exe()?)?.permissions())?;
    say(format_args!("Wrote {}, which plays {}", file.display(), game.manifest().name))
}
