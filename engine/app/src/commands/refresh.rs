//! `coinop refresh`: writes a pack's schemas and Lua stubs again.

use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use clap::Args;
use coinop_packs::{Content, Pack, PackKind};
use coinop_platform::Storage;

use super::target::TargetPack;
use crate::{
    args::PackArgs,
    authoring::{self, Files, GENERATED},
    context::CommandContext,
    failure::CommandResult,
    finder::readable,
    terminal::{log_problems, print},
};

#[derive(Args)]
pub(crate) struct RefreshArgs {
    /// The folder of a game or mod
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// The game that a mod goes with, if that is not a shipped one
    #[arg(long, value_name = "PATH")]
    game: Option<String>,
    /// A mod that this one builds on, as a folder or zip; may be repeated
    #[arg(long = "mod", value_name = "PATH")]
    mods: Vec<PathBuf>,
}

pub(crate) fn refresh(args: &RefreshArgs, context: &CommandContext) -> CommandResult {
    // In full, so that a folder with a shipped game's name means the folder.
    let dir = args.dir.canonicalize().ok().filter(|dir| dir.is_dir());
    let dir = dir.ok_or_else(|| format!("there is no folder at {}", args.dir.display()))?;
    let pack = dir.to_string_lossy().into_owned();
    let TargetPack { pack, sources, .. } =
        TargetPack::find(&PackArgs { pack, game: args.game.clone(), mods: args.mods.clone() }, context)?;
    let pack = readable(pack)?;
    if pack.manifest().kind == PackKind::Base {
        return Err("`base` is neither a game nor a mod".into());
    }
    let mods =
        sources.mods.iter().map(|source| readable(source.open())).collect::<CommandResult<Vec<_>>>()?;
    let content = merge(&readable(sources.base.open())?, &readable(sources.game.open())?, &mods)?;
    let storage = &*context.platform().storage;
    replace_generated(storage, &dir, &authoring::generated(&content, &pack))?;
    let mut settings = authoring::settings();
    settings.retain(|name, _| !storage.is_taken(&dir.join(name)));
    authoring::write(storage, &dir, &settings)?;
    let shown = args.dir.join(GENERATED);
    print(format_args!("Wrote the schemas and stubs of `{}` in {}", pack.id(), shown.display()))
}

/// Writes the whole folder aside first, so that a failure leaves the old one.
fn replace_generated(storage: &dyn Storage, dir: &Path, files: &Files) -> CommandResult {
    let folder = dir.join(GENERATED);
    let failure = |error| format!("cannot replace {}: {error}", folder.display());
    let aside = tempfile::Builder::new().prefix(GENERATED).tempdir_in(dir).map_err(failure)?;
    authoring::write(storage, aside.path(), files)?;
    match fs::rename(&folder, aside.path().join("old")) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(failure(error).into()),
        _ => Ok(fs::rename(aside.path().join(GENERATED), &folder).map_err(failure)?),
    }
}

/// The definitions of all these packs. Scripts are not looked at, so a half-written one is no obstacle.
pub(super) fn merge(base: &Pack, game: &Pack, mods: &[Pack]) -> CommandResult<Content> {
    let loaded = coinop_packs::load(base, game, mods);
    log_problems(&loaded.problems);
    match loaded.content {
        Some(content) if loaded.left_out.is_empty() => Ok(content),
        _ => Err("nothing was written, as the definitions do not load; fix the errors above".into()),
    }
}
