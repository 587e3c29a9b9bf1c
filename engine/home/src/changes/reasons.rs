//! Says in a player's words why no versions fit.

use std::collections::BTreeSet;

use coinop_index::{Fact, Unsolvable};
use coinop_packs::{API, VersionReq, nearest};

use super::holdings::Holdings;
use crate::{
    indexes::Indexes,
    sentence::{Sentence, pack_at_versions, pack_in_range, version_list},
};

/// `named` is the pack that was asked for, if one was.
pub(super) fn explain(
    unsolvable: &Unsolvable,
    named: Option<&str>,
    holdings: &Holdings,
    indexes: &Indexes,
) -> Vec<Sentence> {
    let facts = match unsolvable {
        Unsolvable::Facts(facts) => facts,
        Unsolvable::Cycle(ids) => return vec![Sentence::new("why_cycle").with("packs", ids.join(", "))],
        Unsolvable::TooHard => return vec![Sentence::new("why_too_hard")],
    };
    let mut reasons = Vec::new();
    let mut mentioned = BTreeSet::new();
    for fact in facts {
        let relation = |words, id: &str, versions, other: &str, range: &VersionReq| {
            Sentence::new(words)
                .with("pack", pack_at_versions(id, versions))
                .with("other", pack_in_range(other, range))
        };
        let (id, reason) = match fact {
            Fact::Wanted { id, .. } if named == Some(id) => (id, None),
            Fact::Wanted { id, .. } => (id, Some(Sentence::new("why_installed").with("pack", id))),
            Fact::Unknown { id } => (id, unknown(id, indexes)),
            Fact::Available { id, .. } if is_fixed(id, named, holdings, indexes) => (id, None),
            Fact::Available { id, versions } => {
                let sentence = Sentence::new("why_available").with("pack", id);
                (id, Some(sentence.with("versions", version_list(versions))))
            }
            Fact::Requires { id, versions, other, range } => {
                mentioned.insert(other);
                (id, Some(relation("why_requires", id, versions, other, range)))
            }
            Fact::WorksWith { id, versions, other, range } => {
                mentioned.insert(other);
                (id, Some(relation("why_works_with", id, versions, other, range)))
            }
            Fact::Conflicts { id, versions, other, range } => {
                (id, Some(relation("why_conflicts", id, versions, other, range)))
            }
        };
        mentioned.insert(id);
        reasons.extend(reason);
    }
    for id in mentioned {
        reasons.extend(why_fixed(id, named, holdings, indexes));
        reasons.extend(needs_newer_coinop(id, indexes));
    }
    reasons
}

/// Why an index cannot change the version of a pack that is here.
pub(super) fn why_fixed(
    id: &str,
    named: Option<&str>,
    holdings: &Holdings,
    indexes: &Indexes,
) -> Option<Sentence> {
    let version = holdings.manifest(id)?.version;
    let bound = indexes.bound_to(id);
    let words = match holdings.catalog.find(id) {
        None if id == "base" => "why_shipped",
        None => "why_playing",
        Some(pack) if pack.is_shipped_game() => "why_shipped",
        Some(_) if holdings.record.is_pinned(id) => "why_pinned",
        Some(_) if bound.is_some() && indexes.offer(id).is_none() => "why_bound",
        Some(_) if bound.is_some() || (named == Some(id) && indexes.offer(id).is_some()) => return None,
        Some(pack) if pack.is_shipped => "why_shipped",
        Some(_) => "why_from_file",
    };
    let index = bound.map(ToString::to_string).unwrap_or_default();
    Some(Sentence::new(words).with("pack", id).with("version", version).with("index", index))
}

pub(super) fn needs_newer_coinop(id: &str, indexes: &Indexes) -> Option<Sentence> {
    let newest = indexes.offer(id)?.pack.newest();
    let sentence = Sentence::new("why_newer_coinop").with("pack", id).with("version", &newest.version);
    (newest.api > API).then_some(sentence)
}

fn is_fixed(id: &str, named: Option<&str>, holdings: &Holdings, indexes: &Indexes) -> bool {
    why_fixed(id, named, holdings, indexes).is_some()
}

/// None for a pack that an index has, in no version that can be used.
fn unknown(id: &str, indexes: &Indexes) -> Option<Sentence> {
    if indexes.offer(id).is_some() {
        return None;
    }
    let sentence = match nearest(id, indexes.ids()) {
        _ if indexes.is_empty() => Sentence::new("why_no_index"),
        Some(other) if other != id => Sentence::new("why_misspelt").with("other", other),
        _ => Sentence::new("why_unknown"),
    };
    Some(sentence.with("pack", id))
}
