//! Something to tell the player, in words that are chosen later, in their language.

use coinop_packs::{Version, VersionReq};

use crate::text::brief;

const MAX_VALUE_CHARACTERS: usize = 300;
const MAX_VERSIONS_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    /// One of base's strings, without its `runtime_`.
    pub id: &'static str,
    values: Vec<(&'static str, String)>,
}

impl Sentence {
    pub fn new(id: &'static str) -> Self {
        Self { id, values: Vec::new() }
    }

    /// The value may be a stranger's text, so it is kept to one short line.
    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.values.push((name, brief(&value.to_string(), MAX_VALUE_CHARACTERS)));
        self
    }

    pub fn values(&self) -> Vec<(&str, &str)> {
        self.values.iter().map(|(name, value)| (*name, value.as_str())).collect()
    }
}

/// A pack's id and the range of it that will do, as `lib 1.x`, with the commonest ranges written for a player.
pub fn pack_in_range(id: &str, range: &VersionReq) -> String {
    let [only] = range.comparators.as_slice() else {
        return if *range == VersionReq::STAR { id.into() } else { format!("{id} {range}") };
    };
    let written = only.to_string();
    let Some(least) = written.strip_prefix('^').filter(|least| !least.starts_with("0.0")) else {
        return format!("{id} {}", written.trim_start_matches('='));
    };
    let (series, first) = match (only.major, only.minor) {
        (0, Some(minor)) => (format!("0.{minor}.x"), Version::new(0, minor, 0)),
        (major, _) => (format!("{major}.x"), Version::new(major, 0, 0)),
    };
    if range.matches(&first) { format!("{id} {series}") } else { format!("{id} {least}–{series}") }
}

/// A pack's id and some of its versions.
pub(crate) fn pack_at_versions(id: &str, versions: &[Version]) -> String {
    format!("{id} {}", version_list(versions))
}

pub(crate) fn version_list(versions: &[Version]) -> String {
    let mut sorted: Vec<&Version> = versions.iter().collect();
    sorted.sort();
    match sorted[..] {
        [first, .., last] if sorted.len() > MAX_VERSIONS_NAMED => format!("{first}–{last}"),
        _ => sorted.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "),
    }
}

#[cfg(test)]
mod tests {
    use super::pack_in_range;

    #[test]
    fn a_range_is_written_for_a_player() {
        for (range, words) in [
            ("*", "lib"),
            ("^1", "lib 1.x"),
            ("^1.0.0", "lib 1.x"),
            ("^1.2", "lib 1.2–1.x"),
            ("^0.3", "lib 0.3.x"),
            ("^0.0.3", "lib ^0.0.3"),
            ("=2.0.1", "lib 2.0.1"),
            (">=1, <3", "lib >=1, <3"),
        ] {
            assert_eq!(pack_in_range("lib", &range.parse().unwrap()), words);
        }
    }
}
