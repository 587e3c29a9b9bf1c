//! `coinop export`: one executable that starts straight into a game.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use clap::Args;
use coinop_packs::PackKind;
use coinop_system::PendingFile;

use super::{announce, pack::checked, target::TargetPack};
use crate::{
    args::PackArgs,
    context::CommandContext,
    exported::{self, RuntimeProgram, System},
    failure::CommandResult,
    terminal::log,
};

#[derive(Args)]
pub(crate) struct ExportArgs {
    /// The id of a shipped or installed game, or the path of a folder or zip
    game: String,
    /// The executable to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The system that it is for [default: windows if FILE ends in .exe, or else that of --runtime, or else this one]
    #[arg(long, value_name = "SYSTEM")]
    target: Option<System>,
    /// That system's `coinop`, if this installation does not have it
    #[arg(long, value_name = "FILE")]
    runtime: Option<PathBuf>,
}

pub(crate) fn export(args: &ExportArgs, context: &CommandContext) -> CommandResult {
    let runtime = find_runtime(args)?;
    let system = runtime.system();
    let mut file = args.out.clone();
    if system == System::Windows && !is_exe(&file) {
        file.add_extension("exe");
    }
    let mut protected = context.protected_files();
    protected.add(runtime.file(), "the runtime");
    protected.check(&file)?;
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
    let exported = exported::export(&game, runtime)?;
    write_executable(&file, &exported.program)
        .map_err(|error| format!("cannot write {}: {error}", file.display()))?;
    if let Some(payload) = exported.beside {
        let beside = exported::path_beside(&file);
        context.platform().storage.write_whole(&beside, &payload)?;
        log(format_args!("The game is in {}, which must stay beside it", beside.display()));
    }
    if system == System::Linux && System::THIS == System::Windows {
        log("Windows cannot mark a file as a Linux program, so its players must first run `chmod +x` on it");
    }
    announce(
        &file,
        format_args!("Wrote {}, which plays {} on {system}", file.display(), game.manifest().name),
    )
}

fn find_runtime(args: &ExportArgs) -> CommandResult<RuntimeProgram> {
    let by_name = is_exe(&args.out).then_some(System::Windows);
    if by_name.is_some() && args.target == Some(System::Linux) {
        return Err(
            format!("{} is a name for Windows; for Linux, leave out the `.exe`", args.out.display()).into()
        );
    }
    let wanted = args.target.or(by_name);
    let runtime = match &args.runtime {
        Some(file) => RuntimeProgram::read(file)?,
        None => RuntimeProgram::installed(wanted.unwrap_or(System::THIS))?,
    };
    match wanted {
        Some(wanted) if wanted != runtime.system() => {
            Err(format!("{} is for {}, not for {wanted}", runtime.file().display(), runtime.system()).into())
        }
        _ => Ok(runtime),
    }
}

fn is_exe(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
}

fn write_executable(file: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = file.parent() {
        fs::create_dir_all(folder)?;
    }
    let pending = PendingFile::create(file)?;
    pending.make_executable()?;
    pending.finish_with(bytes)
}
