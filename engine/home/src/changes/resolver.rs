//! Puts a request to the solver: which versions may be chosen, in what order, and what must go on working.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use coinop_index::{Candidate, PublishedVersion, Unsolvable, solve};
use coinop_packs::{API, Version, VersionReq, fits};

use super::{breakage, holdings::Holdings};
use crate::{
    indexes::{IndexAddress, Indexes, Offer},
    store::ListedPack,
};

pub(super) type Solution = BTreeMap<String, Version>;

pub(super) struct Resolver<'a> {
    holdings: &'a Holdings,
    indexes: &'a Indexes,
    /// The pack that was asked for by its id. An index may replace it even if it came from a file.
    named: Option<&'a str>,
    /// The index of that pack, which is asked first for what it needs.
    first_index: Option<&'a IndexAddress>,
    /// The installed packs whose requirements are met today.
    working: Vec<String>,
    /// The mods that are on for no game.
    off: BTreeSet<&'a str>,
}

/// How much a solution may disturb what is installed.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Leeway {
    Updates,
    Downgrades,
    Breakage,
}

impl<'a> Resolver<'a> {
    pub(super) fn new(holdings: &'a Holdings, indexes: &'a Indexes, named: Option<&'a str>) -> Self {
        let catalog = &holdings.catalog;
        let broken = breakage::unmet_today(holdings);
        let is_off = |pack: &&ListedPack| !pack.is_game() && catalog.games_with(pack).is_empty();
        let off: BTreeSet<&str> = catalog.packs().filter(is_off).map(|pack| pack.id.as_str()).collect();
        let in_use =
            catalog.packs().filter(|pack| !pack.is_shipped || !(pack.is_game() || off.contains(&*pack.id)));
        let working = in_use.filter(|pack| pack.manifest().is_some() && !broken.contains(&pack.id));
        Self {
            first_index: named.and_then(|id| indexes.offer(id)).map(|offer| offer.index),
            working: working.map(|pack| pack.id.clone()).collect(),
            holdings,
            indexes,
            named,
            off,
        }
    }

    pub(super) fn is_working(&self, id: &str) -> bool {
        self.working.iter().any(|working| working == id)
    }

    /// Gives each of `wanted` the newest version that it can. Every other pack keeps its own if it can.
    pub(super) fn solve(
        &self,
        wanted: &[(String, VersionReq)],
        leeway: Leeway,
    ) -> Result<Solution, Unsolvable> {
        let is_wanted = |id: &str| wanted.iter().any(|(wanted, _)| wanted == id);
        let mut all = wanted.to_vec();
        if leeway < Leeway::Breakage {
            let others = self.working.iter().filter(|id| !is_wanted(id));
            all.extend(others.map(|id| (id.clone(), VersionReq::STAR)));
        }
        solve(&all, &|id| {
            let range = wanted.iter().find(|(wanted, _)| wanted == id).map(|(_, range)| range);
            let mut candidates = self.candidates(id, range, leeway);
            for candidate in &mut candidates {
                self.drop_idle_constraints(id, candidate);
            }
            candidates
        })
    }

    /// None for a pack that no index may change.
    pub(super) fn offer(&self, id: &str) -> Option<Offer<'a>> {
        let is_here = self.holdings.manifest(id).is_some();
        let may_change = self.named == Some(id) || self.indexes.bound_to(id).is_some();
        if is_here && (!may_change || self.holdings.record.is_pinned(id)) {
            return None;
        }
        let from_first = self.indexes.offers(id).find(|offer| Some(offer.index) == self.first_index);
        from_first.or_else(|| self.indexes.offer(id))
    }

    /// `range` is what was asked of it, if it was asked for.
    fn candidates(&self, id: &str, range: Option<&VersionReq>, leeway: Leeway) -> Vec<Candidate> {
        let present = self.holdings.manifest(id).as_ref().map(Candidate::from);
        let present_version = present.as_ref().map(|present| present.version.clone());
        let may_go_back = match range {
            Some(range) => *range != VersionReq::STAR,
            None => leeway > Leeway::Updates,
        };
        let is_usable = |published: &&PublishedVersion| {
            let is_other = |present: &Version| {
                published.version > *present || (may_go_back && published.version < *present)
            };
            published.api <= API && present_version.as_ref().is_none_or(is_other)
        };
        let published = self.offer(id).into_iter().flat_map(|offer| &offer.pack.versions);
        let usable: Vec<_> = published.filter(is_usable).collect();
        let mut candidates: Vec<_> = usable.iter().map(|published| published.candidate()).collect();
        candidates.extend(present);
        candidates.sort_by_cached_key(|candidate| {
            let is_present = present_version.as_ref() == Some(&candidate.version);
            let stays = is_present && range.is_none();
            let is_failing = usable.iter().any(|it| it.failing && it.version == candidate.version);
            let is_last_resort = !is_present && (is_failing || !candidate.version.pre.is_empty());
            (!stays, is_last_resort, Reverse(candidate.version.clone()))
        });
        candidates
    }

    /// A conflict is no obstacle while one side is off, or when the player already lives with it. A range for a game
    /// under `optional` only keeps the mod out of that game.
    fn drop_idle_constraints(&self, id: &str, candidate: &mut Candidate) {
        let catalog = &self.holdings.catalog;
        let is_off = |id: &str| self.off.contains(id) && self.named != Some(id);
        let today = catalog.find(id).and_then(|pack| pack.manifest());
        let conflicts_today = |other: &str| {
            let range = today.and_then(|manifest| manifest.conflicts.get(other));
            let other = catalog.find(other).and_then(|pack| pack.manifest());
            range.zip(other).is_some_and(|(range, other)| fits(range, &other.version))
        };
        candidate.conflicts.retain(|other, _| !is_off(id) && !is_off(other) && !conflicts_today(other));
        candidate.optional.retain(|other, _| !catalog.find(other).is_some_and(|pack| pack.is_game()));
    }
}
