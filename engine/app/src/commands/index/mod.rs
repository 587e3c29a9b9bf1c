//! `coinop index`: turns a folder of zips into an index.
//!
//! What would make a published version differ stops the command before it writes anything. A new zip with a fault is
//! only left out, so that one author's mistake does not hold up the others.

mod clashes;
mod ledger;
mod library;
mod page;
mod picture;
mod site;
mod unmet;
mod verdicts;
mod zips;

use std::{collections::BTreeMap, path::PathBuf};

use clap::Args;
use coinop_index::{Clash, INDEX_FILE, Index, IndexedPack};

use self::{library::Library, site::Site, verdicts::Verdict, zips::Zip};
use super::count;
use crate::{
    context::CommandContext,
    failure::CommandResult,
    terminal::{log, print},
};

const MAX_CLASHES_PRINTED: usize = 50;

#[derive(Args)]
pub(crate) struct IndexArgs {
    /// The folder that holds the zips
    dir: PathBuf,
    /// Check and test the zips, and publish nothing
    #[arg(long)]
    dry_run: bool,
}

pub(crate) fn index(args: &IndexArgs, context: &CommandContext) -> CommandResult {
    let site = Site::open(&*context.platform().storage, &args.dir)?;
    let mut library = Library::of_shipped_packs(context)?;
    let found = zips::read(&site, &library, context)?;
    for zip in &found.zips {
        library.add(zip.manifest.clone(), context.pack_at(site.path(&zip.entry.file)));
    }
    let verdicts = verdicts::of_each(&found.zips, &mut library, context)?;
    let mut left_out = found.refused;
    let mut listed = Vec::new();
    for (mut zip, verdict) in found.zips.into_iter().zip(verdicts) {
        let Verdict { is_sound, games, tests_passed } = verdict;
        if !is_sound && !zip.is_published {
            left_out.push(zip.entry.file);
            continue;
        }
        zip.entry.games = games;
        zip.entry.tests_passed = tests_passed;
        zip.entry.failing = !is_sound;
        listed.push(zip);
    }
    clashes::add_to(&mut listed, &library);
    let index = index_of(&listed)?;
    if !args.dry_run {
        site.write(&index, listed.iter().filter_map(|zip| zip.picture.as_ref()))?;
    }
    report(&site, &index, args.dry_run)?;
    let failing = listed.iter().filter(|zip| zip.entry.failing).map(|zip| zip.entry.file.clone());
    outcome(left_out, failing.collect())
}

fn index_of(zips: &[Zip]) -> CommandResult<Index> {
    let mut packs = BTreeMap::new();
    for Zip { manifest, entry, .. } in zips {
        let new_pack = || IndexedPack { id: manifest.id.clone(), kind: manifest.kind, versions: Vec::new() };
        packs.entry(&manifest.id).or_insert_with(new_pack).versions.push(entry.clone());
    }
    Ok(Index::new(packs.into_values().collect())?)
}

fn report(site: &Site, index: &Index, is_dry_run: bool) -> CommandResult {
    for pack in &site.previous().packs {
        for old in &pack.versions {
            if index.find(&pack.id).is_none_or(|now| now.find(&old.version).is_none()) {
                log(format_args!(
                    "warning: `{}` {} is no longer listed, as no zip holds it; replays and lists of mods that use it cannot fetch it",
                    pack.id, old.version
                ));
            }
        }
    }
    print_clashes(index)?;
    let versions = index.packs.iter().map(|pack| pack.versions.len()).sum();
    print(format_args!(
        "{} {}, with {} in {}",
        if is_dry_run { "Would write" } else { "Wrote" },
        site.path(INDEX_FILE).display(),
        count(index.packs.len(), "pack"),
        count(versions, "version")
    ))
}

/// Each pair once.
fn print_clashes(index: &Index) -> CommandResult {
    let mut lines = Vec::new();
    for pack in &index.packs {
        for Clash { with, fields } in &pack.newest().clashes {
            if *with > pack.id || index.find(with).is_none() {
                lines.push(format!("`{}` and `{with}` conflict over {}", pack.id, fields.join(", ")));
            }
        }
    }
    for line in lines.iter().take(MAX_CLASHES_PRINTED) {
        print(line)?;
    }
    if lines.len() > MAX_CLASHES_PRINTED {
        print(format_args!("The index lists {} more.", lines.len() - MAX_CLASHES_PRINTED))?;
    }
    Ok(())
}

fn outcome(mut left_out: Vec<String>, failing: Vec<String>) -> CommandResult {
    let mut faults = Vec::new();
    if !left_out.is_empty() {
        left_out.sort();
        faults.push(format!("left out of the index: {}", left_out.join(", ")));
    }
    if !failing.is_empty() {
        faults.push(format!("published before, and now listed as failing: {}", failing.join(", ")));
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("; ").into()) }
}
