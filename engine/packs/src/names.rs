//! The rules for ids, hex colours and paths.

use std::path::{Component, Path};

use crate::{hints::excerpt, limits::MAX_ID_LENGTH};

pub(crate) const MANIFESTS: [&str; 2] = ["pack.yaml", "pack.yml"];
const FOLDERS: [&str; 3] = ["content", "scripts", "tests"];

#[derive(Debug, thiserror::Error)]
#[error("`{0}` cannot be an id; use up to {MAX_ID_LENGTH} letters, digits, `_`, `-` and `.`")]
pub(crate) struct BadId(String);

/// Says what is wrong with `id` as the name of a pack, kind or definition.
pub(crate) fn check_id(id: &str) -> Result<(), BadId> {
    let allowed = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '-' | '.');
    if (1..=MAX_ID_LENGTH).contains(&id.chars().count()) && id.chars().all(allowed) {
        return Ok(());
    }
    Err(BadId(excerpt(id)))
}

/// `pack:name` as its two parts; a bare name belongs to `own`.
pub(crate) fn split<'a>(name: &'a str, own: &'a str) -> (&'a str, &'a str) {
    name.split_once(':').unwrap_or((own, name))
}

/// A name without its pack.
pub(crate) fn bare(name: &str) -> &str {
    split(name, "").1
}

/// Each way to cut a key off the front of a dotted path, shortest first. Keys and ids may hold dots.
pub(crate) fn cuts(path: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    path.match_indices('.').map(|(dot, _)| (&path[..dot], Some(&path[dot + 1..]))).chain([(path, None)])
}

pub(crate) fn first_cut(path: &str) -> (&str, Option<&str>) {
    path.split_once('.').map_or((path, None), |(key, rest)| (key, Some(rest)))
}

/// `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa` in the long form and lower case.
pub(crate) fn hex_color(text: &str) -> Option<String> {
    let digits =
        text.strip_prefix('#').filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()))?;
    let repeat = match digits.len() {
        3 | 4 => 2,
        6 | 8 => 1,
        _ => return None,
    };
    let digits = digits.chars().flat_map(|digit| std::iter::repeat_n(digit.to_ascii_lowercase(), repeat));
    Some(std::iter::once('#').chain(digits).collect())
}

/// Whether `text` fits `pattern`, in which `*` stands for any run of characters.
pub(crate) fn matches(pattern: &str, text: &str) -> bool {
    let Some((head, tail)) = pattern.split_once('*') else { return pattern == text };
    let (middle, end) = tail.rsplit_once('*').unwrap_or(("", tail));
    let rest = text.strip_prefix(head).and_then(|rest| rest.strip_suffix(end));
    rest.and_then(|rest| middle.split('*').try_fold(rest, |rest, part| Some(rest.split_once(part)?.1)))
        .is_some()
}

/// `path` seen from `folder`, with forward slashes and no `.` or `..`; `None` if it leaves the pack.
pub(crate) fn join(folder: &str, path: &str) -> Option<String> {
    if path.starts_with(['/', '\\']) || matches!(path.as_bytes(), [_, b':', b'/' | b'\\', ..]) {
        return None;
    }
    let mut parts = Vec::new();
    for part in folder.split('/').chain(path.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => {
                parts.pop()?;
            }
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

pub(crate) fn extension(path: &str) -> String {
    Path::new(path).extension().map(|end| end.to_string_lossy().to_lowercase()).unwrap_or_default()
}

/// Whether a file or folder was left by an editor or an operating system.
pub(crate) fn is_junk(name: &str) -> bool {
    const NAMES: [&str; 4] = ["__macosx", "thumbs.db", "desktop.ini", "4913"];
    const ENDINGS: [&str; 9] = ["~", ".swp", ".swo", ".swx", ".bak", ".tmp", ".orig", ".rej", "___"];
    let name = name.to_lowercase();
    name.starts_with(['.', '#', '~'])
        || NAMES.contains(&name.as_str())
        || ENDINGS.iter().any(|end| name.ends_with(end))
}

/// Whether a path, relative to a pack's folder, is part of the pack: the manifest, or one of the three
/// folders or anything in them but junk.
pub fn is_pack_file(relative: &Path) -> bool {
    let mut names = Vec::new();
    for component in relative.components() {
        match component {
            Component::Normal(name) => names.push(name.to_string_lossy()),
            Component::CurDir => {}
            _ => return false,
        }
    }
    match names.as_slice() {
        [name] if MANIFESTS.contains(&&**name) => true,
        [folder, rest @ ..] => FOLDERS.contains(&&**folder) && !rest.iter().any(|name| is_junk(name)),
        [] => false,
    }
}
