//! `coinop mod culprit`: finds the mods that make a replay, a recording or a test fail.

mod case;
mod recording;
mod test;

use std::{
    fs,
    path::{Path, PathBuf},
};

use clap::Args;
use coinop_home::{CulpritSearch, SearchStep};
use serde_json::json;

use self::case::Case;
use crate::{
    args::PackArgs,
    commands::count,
    context::CommandContext,
    failure::{CommandResult, Failure},
    finder::PackFinder,
    terminal::{log, print},
};

#[derive(Args)]
pub(super) struct CulpritArgs {
    /// A replay, a recording, a Lua test's file, or a game or mod that has tests
    #[arg(value_name = "FILE|PACK")]
    subject: String,
    /// Run only the tests whose name or file has this text in it
    filter: Option<String>,
    /// The game's folder or zip, if Coinop cannot find the game by its id
    #[arg(long, value_name = "PATH")]
    game: Option<String>,
    /// Suspect this mod as well as those that are on; may be repeated
    #[arg(long = "mod", value_name = "PATH")]
    mods: Vec<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn culprit(args: &CulpritArgs, finder: &PackFinder, context: &CommandContext) -> CommandResult {
    let case = open_case(args, finder, context)?;
    log(format_args!("With {}: {}", count(case.mods.len(), "mod"), case.symptom));
    let mut search = CulpritSearch::new(case.mods.manifests(), &case.kept);
    let (culprits, required) = loop {
        match search.step() {
            SearchStep::Found { culprits, required } => break (culprits, required),
            SearchStep::Try(on) => {
                let fails = (case.fails)(case.mods.only(&on));
                let mods = if on.is_empty() { "no mod".into() } else { Vec::from_iter(on).join(", ") };
                log(format_args!("  {} with {mods}", if fails { "fails " } else { "passes" }));
                search.answer(fails);
            }
        }
    };
    if args.json {
        let trials = search.trials();
        print(
            json!({"symptom": case.symptom, "culprits": culprits, "required": required, "trials": trials}),
        )?;
    } else {
        print(verdict(&culprits, &required, &case.kept))?;
    }
    if culprits.is_empty() { Err(Failure::REPORTED) } else { Ok(()) }
}

fn open_case(args: &CulpritArgs, finder: &PackFinder, context: &CommandContext) -> CommandResult<Case> {
    let path = Path::new(&args.subject);
    let has_extension = |wanted: &str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(wanted));
    let pack = |pack: String| PackArgs { pack, game: args.game.clone(), mods: args.mods.clone() };
    let filter = args.filter.as_deref().unwrap_or_default();
    if !path.is_file() || has_extension("zip") {
        return test::open(&pack(args.subject.clone()), None, filter, finder, context);
    }
    if has_extension("lua") {
        let (folder, file) = pack_around(path)?;
        return test::open(&pack(folder), Some(file), filter, finder, context);
    }
    if args.filter.is_some() {
        return Err("a filter picks tests, and a replay or a recording has none".into());
    }
    recording::open(path, args.game.as_deref(), &args.mods, finder, context)
}

/// The folder of the pack that a file is in, and the file's path within it.
fn pack_around(file: &Path) -> CommandResult<(String, String)> {
    let whole = fs::canonicalize(file)?;
    let folder = whole.ancestors().find(|folder| folder.join("pack.yaml").is_file());
    let folder = folder.ok_or_else(|| format!("{} is in no pack's folder", file.display()))?;
    let parts: Vec<_> = whole.strip_prefix(folder)?.iter().map(|part| part.to_string_lossy()).collect();
    Ok((folder.to_string_lossy().into_owned(), parts.join("/")))
}

fn verdict(culprits: &[String], required: &[String], kept: &[String]) -> String {
    let mut verdict = match culprits {
        [] if kept.is_empty() => "No mod is the culprit: it fails with all of them off.".to_owned(),
        [] => format!("No other mod is the culprit: it fails with only {} on.", listed(kept)),
        [_] => format!("The culprit is {}.", listed(culprits)),
        _ => format!("The culprits are {} together: it passes without any one of them.", listed(culprits)),
    };
    if !required.is_empty() {
        verdict += &format!(" That takes {} to be on too.", listed(required));
    }
    verdict
}

fn listed(ids: &[String]) -> String {
    let quoted: Vec<String> = ids.iter().map(|id| format!("`{id}`")).collect();
    match quoted.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => quoted.concat(),
    }
}
