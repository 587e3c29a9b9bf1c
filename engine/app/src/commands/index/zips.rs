//! Reads the zips of a folder, and refuses those that cannot be listed whatever their rules are.

use std::{collections::BTreeMap, path::Path};

use coinop_home::PackSource;
use coinop_index::{Checksum, EntryError, MAX_ZIP_BYTES, PublishedVersion, Translation};
use coinop_packs::{API, Manifest, Pack, PackKind};
use coinop_platform::{FileKind, Storage};
use coinop_sim::language::read_manifest_translations;

use super::{library::Library, picture::CardPicture, site::Site};
use crate::{context::CommandContext, failure::CommandResult, terminal::log};

pub(super) struct Zip {
    pub(super) manifest: Manifest,
    pub(super) entry: PublishedVersion,
    pub(super) picture: Option<CardPicture>,
    /// An earlier run listed these very bytes.
    pub(super) is_published: bool,
}

pub(super) struct FoundZips {
    /// By id, and then oldest first.
    pub(super) zips: Vec<Zip>,
    /// The names of the rest. The reasons have been printed.
    pub(super) refused: Vec<String>,
}

/// Fails if going on would change a published version, or lose one whose file is still there.
pub(super) fn read(site: &Site, shipped: &Library, context: &CommandContext) -> CommandResult<FoundZips> {
    let mut found = FoundZips { zips: Vec::new(), refused: Vec::new() };
    for path in site.zips() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match read_zip(&*context.platform().storage, &path) {
            Ok(mut zip) => {
                let published = site.ledger().find(&zip.manifest.id, &zip.manifest.version);
                zip.is_published = published == Some(zip.entry.sha256);
                found.zips.push(zip);
            }
            Err(reason) => refuse(&mut found.refused, &name, &reason),
        }
    }
    found
        .zips
        .sort_by(|a, b| (&a.manifest.id, &a.manifest.version).cmp(&(&b.manifest.id, &b.manifest.version)));
    let mut changes = changed_versions(site, &found.zips);
    changes.extend(repeated_versions(&found.zips));
    refuse_taken_ids(&mut found, shipped);
    changes.extend(lost_versions(site, &found.refused));
    for change in &changes {
        log(format_args!("error: {change}"));
    }
    if changes.is_empty() { Ok(found) } else { Err("nothing was written, and the index is as it was".into()) }
}

fn refuse(refused: &mut Vec<String>, name: &str, reason: &str) {
    log(format_args!("error: {name}: {reason}"));
    refused.push(name.to_owned());
}

fn read_zip(storage: &dyn Storage, path: &Path) -> Result<Zip, String> {
    let name = path.file_name().and_then(|name| name.to_str()).ok_or("its name is not valid Unicode")?;
    let info = storage.info(path).map_err(|error| error.to_string())?;
    if info.kind != FileKind::File {
        return Err("this is not a file".into());
    }
    if info.bytes > MAX_ZIP_BYTES {
        return Err(EntryError::ZipTooLarge.to_string());
    }
    let bytes = storage.read(path).map_err(|error| error.to_string())?;
    let pack = PackSource::Memory(Pack::from_zip(name, &bytes)).open().map_err(|problems| {
        let lines: String = problems.iter().map(|problem| format!("\n  {problem}")).collect();
        format!("it cannot be read as a pack{lines}")
    })?;
    let manifest = pack.manifest().clone();
    if manifest.api > API {
        return Err(format!("it needs api {}, and this Coinop has api {API}; update Coinop", manifest.api));
    }
    let picture = CardPicture::of(&pack);
    let mut entry = PublishedVersion::new(&manifest, name, &bytes);
    entry.picture = picture.as_ref().map(|picture| picture.path.clone());
    for (language, words) in read_manifest_translations(&manifest).unwrap_or_default() {
        entry
            .translations
            .insert(language.into(), Translation { name: words.name, description: words.description });
    }
    entry.check().map_err(|error| error.to_string())?;
    Ok(Zip { manifest, entry, picture, is_published: false })
}

fn changed_versions(site: &Site, zips: &[Zip]) -> Vec<String> {
    let message = |Zip { manifest, entry, .. }: &Zip| {
        let published: Checksum = site.ledger().find(&manifest.id, &manifest.version)?;
        Some(format!(
            "{}: `{}` {} was published with other contents (SHA-256 {published}), and a published version never changes; raise the `version` in pack.yaml, and put the old zip back",
            entry.file, manifest.id, manifest.version
        ))
    };
    zips.iter().filter(|zip| !zip.is_published).filter_map(message).collect()
}

fn repeated_versions(zips: &[Zip]) -> Vec<String> {
    let mut messages = Vec::new();
    for [first, second] in zips.array_windows() {
        let Manifest { id, version, .. } = &first.manifest;
        if *id == second.manifest.id && version.cmp_precedence(&second.manifest.version).is_eq() {
            messages.push(format!(
                "{} and {} are both `{id}` {version}; remove one, or raise its `version` in pack.yaml",
                first.entry.file, second.entry.file
            ));
        }
    }
    messages
}

fn lost_versions(site: &Site, refused: &[String]) -> Vec<String> {
    let mut messages = Vec::new();
    for pack in &site.previous().packs {
        for old in pack.versions.iter().filter(|old| refused.contains(&old.file)) {
            messages.push(format!(
                "{} was published as `{}` {}; put the old zip back, or remove the file to withdraw that version",
                old.file, pack.id, old.version
            ));
        }
    }
    messages
}

/// An id belongs to what ships, then to what is published, and then to the first zip that has it.
fn refuse_taken_ids(found: &mut FoundZips, shipped: &Library) {
    let mut owners: BTreeMap<String, (String, PackKind)> = BTreeMap::new();
    let published = found.zips.iter().filter(|zip| zip.is_published);
    for manifest in shipped.manifests().chain(published.chain(&found.zips).map(|zip| &zip.manifest)) {
        owners.entry(manifest.id.to_lowercase()).or_insert_with(|| (manifest.id.clone(), manifest.kind));
    }
    found.zips.retain(|Zip { manifest, entry, .. }| {
        let id = &manifest.id;
        let (owner, kind) = &owners[&id.to_lowercase()];
        let reason = if *kind != PackKind::Mod && shipped.has(owner) {
            format!("the id `{id}` belongs to `{owner}`, which ships with Coinop")
        } else if owner != id {
            format!(
                "`{id}` differs from `{owner}` only in case, which some systems ignore in the names of files"
            )
        } else if *kind != manifest.kind {
            format!("`{id}` is already the id of a {}", if *kind == PackKind::Game { "game" } else { "mod" })
        } else {
            return true;
        };
        refuse(&mut found.refused, &entry.file, &format!("{reason}; give the pack an id of its own"));
        false
    });
}
