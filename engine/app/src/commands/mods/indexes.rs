//! `coinop mod index` and `coinop mod search`.

use clap::{Args, Subcommand};
use coinop_home::{IndexAddress, Indexes, Offer, PackStore, brief};
use serde_json::{Value, json};

use super::words::Words;
use crate::{
    commands::count,
    context::CommandContext,
    failure::CommandResult,
    finder::PackFinder,
    terminal::{log, print},
};

const NO_INDEX: &str = "You have no index. Add one with `coinop mod index add ADDRESS`.";

#[derive(Subcommand)]
pub(super) enum IndexAction {
    /// Add an index, after those that you have
    Add {
        /// A folder, or an http or https address
        address: String,
    },
    /// Stop using an index; what came from it stays installed
    Remove {
        /// As `list` prints it
        address: String,
    },
    /// List your indexes, in the order in which they are asked
    List,
}

#[derive(Args)]
pub(super) struct SearchArgs {
    /// Each must be in a pack's id, name, tags, authors or description [default: list every pack]
    words: Vec<String>,
    /// Print what is found as JSON
    #[arg(long)]
    json: bool,
}

/// Waits for them all. With none set, nothing touches the network.
pub(crate) fn read_indexes(store: &PackStore, context: &CommandContext) -> CommandResult<Indexes> {
    Ok(store.indexes()?.read_all(context.platform()))
}

pub(super) fn manage(
    action: &IndexAction,
    is_dry_run: bool,
    store: &PackStore,
    context: &CommandContext,
) -> CommandResult {
    let typed = |text: &str| IndexAddress::typed(text, &*context.platform().storage);
    let record = store.record()?;
    match action {
        IndexAction::List if record.indexes().is_empty() => log(NO_INDEX),
        IndexAction::List => record.indexes().iter().try_for_each(print)?,
        IndexAction::Add { address } if is_dry_run => print(format_args!("Would add {}.", typed(address)?))?,
        IndexAction::Add { address } => {
            let address = typed(address)?;
            store.add_index(address.clone())?;
            match address.read_index(context.platform()) {
                Ok(index) => {
                    print(format_args!("Added {address}, which has {}.", count(index.packs.len(), "pack")))?
                }
                Err(error) => {
                    print(format_args!("Added {address}."))?;
                    log(format_args!("warning: it cannot be read now: {error}"));
                }
            }
        }
        IndexAction::Remove { address } => {
            // A folder that is gone can still be named as it was.
            let folder = IndexAddress::Folder(context.platform().storage.real_path(address.as_ref()));
            let address = if record.indexes().contains(&folder) { folder } else { typed(address)? };
            if is_dry_run {
                return print(format_args!("Would remove {address}."));
            }
            store.remove_index(&address)?;
            print(format_args!("Removed {address}. What came from it stays installed."))?;
        }
    }
    Ok(())
}

pub(super) fn search(args: &SearchArgs, finder: &PackFinder, context: &CommandContext) -> CommandResult {
    let indexes = read_indexes(finder.store(), context)?;
    let failures = indexes.failures();
    if !failures.is_empty() {
        let words = Words::new(finder.store(), context);
        for failure in &failures {
            log(format_args!("warning: {}", words.of(failure)));
        }
        if failures.len() == indexes.addresses().count() {
            return Err("no index could be read".into());
        }
    }
    let found = indexes.search(&args.words.join(" "));
    let installed = |offer: &Offer| {
        let manifest = finder.catalog().find_installed(&offer.pack.id)?.manifest()?;
        Some(manifest.version.clone())
    };
    if indexes.is_empty() {
        log(NO_INDEX);
    } else if found.is_empty() {
        log("Nothing was found.");
    }
    if args.json {
        let packs: Value = found.iter().map(|offer| json_of(offer, installed(offer))).collect();
        return print(json!({"packs": packs}));
    }
    let width = found.iter().map(|offer| offer.pack.id.chars().count()).max().unwrap_or(0);
    for offer in &found {
        let newest = offer.pack.newest();
        let mut line =
            format!("{:<width$}  {:<8}  {}", offer.pack.id, newest.version.to_string(), newest.name);
        if let Some(version) = installed(offer) {
            line += &format!(" ({version} is installed)");
        }
        if !newest.description.is_empty() {
            line += &format!(": {}", newest.description);
        }
        print(brief(&line, 200))?;
    }
    Ok(())
}

fn json_of(offer: &Offer, installed: Option<coinop_packs::Version>) -> Value {
    let newest = offer.pack.newest();
    json!({
        "id": offer.pack.id,
        "kind": offer.pack.kind,
        "version": newest.version,
        "name": newest.name,
        "description": newest.description,
        "tags": newest.tags,
        "index": offer.index,
        "installed": installed,
        "versions": offer.pack.versions,
    })
}
