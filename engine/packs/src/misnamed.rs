//! Files that a mistake in their name keeps from being read, which would otherwise pass in silence.

use std::collections::BTreeSet;

use crate::{Problem, limits::MAX_PROBLEMS, manifest::PackFiles, names::MANIFESTS};

const MAIN: &str = "scripts/main.lua";

/// Notepad adds this to a name, and Explorer then hides it.
fn without_txt(path: &str) -> &str {
    path.strip_suffix(".txt").unwrap_or(path)
}

/// What a file or folder at the top of a pack, which is no part of it, was probably meant to be.
pub(crate) fn meant(name: &str) -> Option<&'static str> {
    match without_txt(&name.to_lowercase()) {
        "pack.yaml" | "pack.yml" => Some(MANIFESTS[0]),
        "content" | "contents" => Some("content/"),
        "scripts" | "script" => Some("scripts/"),
        "main.lua" => Some(MAIN),
        _ => None,
    }
    .filter(|meant| meant.trim_end_matches('/') != name && !MANIFESTS.contains(&name))
}

/// The same for a file within the pack.
fn meant_within(path: &str) -> Option<String> {
    let (stem, ending) = without_txt(path).rsplit_once('.')?;
    let meant = match (path.split('/').next()?, &*ending.to_lowercase()) {
        ("content", "yaml" | "yml") => without_txt(path).to_owned(),
        ("scripts", "lua") if stem.eq_ignore_ascii_case("scripts/main") => MAIN.to_owned(),
        ("scripts", "lua") => format!("{stem}.lua"),
        _ => return None,
    };
    (meant != path).then_some(meant)
}

/// A warning for each, unless the pack also has what it was meant to be. `strays` are the unread names at its top.
pub(crate) fn warnings(pack: &str, files: &PackFiles, strays: &BTreeSet<String>) -> Vec<Problem> {
    let is_missing =
        |meant: &&str| *meant != MANIFESTS[0] && !files.keys().any(|path| path.starts_with(meant));
    let beside = strays.iter().filter_map(|name| Some((name, meant(name).filter(is_missing)?.to_owned())));
    let within = files
        .keys()
        .filter_map(|path| Some((path, meant_within(path).filter(|it| !files.contains_key(it))?)));
    let warn = |(path, meant): (&String, String)| {
        Problem::warning(
            pack,
            path,
            1,
            format!("`{path}` is not used under this name; rename it to `{meant}`"),
        )
    };
    beside.chain(within).take(MAX_PROBLEMS).map(warn).collect()
}
