//! `coinop mod install`: from an index, a file or an address.

use std::{fs, path::Path};

use clap::{Args, value_parser};
use coinop_home::ChangeRequest;
use coinop_index::Checksum;
use coinop_packs::VersionReq;

use super::{
    changing::Changer,
    download::{download, web_address},
};
use crate::{context::CommandContext, failure::CommandResult};

#[derive(Args)]
pub(super) struct InstallArgs {
    /// An id in your indexes, as ID or ID@VERSION; or a zip, a folder, or the http or https address of a zip
    source: String,
    /// Refuse a zip unless this is its SHA-256
    #[arg(long, value_name = "HEX", value_parser = checksum)]
    sha256: Option<Checksum>,
    /// The most to download from an address, in MiB
    #[arg(long, value_name = "N", default_value_t = 128, value_parser = value_parser!(u64).range(1..=4096))]
    max_size: u64,
}

pub(super) fn install(args: &InstallArgs, changer: &Changer, context: &CommandContext) -> CommandResult {
    let source = &args.source;
    let failure = format!("{source} was not installed");
    let zip = if let Some(url) = web_address(source)? {
        download(&*context.platform().http, url, source, args.max_size << 20)?
    } else if args.sha256.is_none() && !is_path(source) {
        let request = request_by_id(source)?;
        return changer.change(&request, &failure);
    } else if args.sha256.is_none() {
        return changer.change(&ChangeRequest::File(source.into()), &failure);
    } else if Path::new(source).is_dir() {
        return Err("only a zip has a SHA-256, and this is a folder".into());
    } else {
        fs::read(source).map_err(|error| format!("cannot read {source}: {error}"))?
    };
    let found = Checksum::of(&zip);
    if let Some(wanted) = args.sha256.filter(|wanted| *wanted != found) {
        return Err(format!("{failure}: its SHA-256 is {found}, not {wanted}").into());
    }
    changer.change(&ChangeRequest::Zip { origin: source.clone(), bytes: zip }, &failure)
}

fn is_path(source: &str) -> bool {
    Path::new(source).exists() || source.contains(['/', '\\']) || source.to_lowercase().ends_with(".zip")
}

fn request_by_id(source: &str) -> CommandResult<ChangeRequest> {
    let Some((id, version)) = source.split_once('@') else {
        return Ok(ChangeRequest::Install { id: source.into(), range: None });
    };
    // In a manifest a bare version also takes later ones. Here it means that very version.
    let bare = version.strip_prefix('v').unwrap_or(version);
    let range =
        if bare.starts_with(|first: char| first.is_ascii_digit()) { format!("={bare}") } else { bare.into() };
    let range =
        VersionReq::parse(&range).map_err(|_| format!("`{version}` is no version; write {id}@1.2.0"))?;
    Ok(ChangeRequest::Install { id: id.into(), range: Some(range) })
}

fn checksum(text: &str) -> Result<Checksum, &'static str> {
    text.to_ascii_lowercase().parse().map_err(|_| "a SHA-256 is 64 hex digits")
}
