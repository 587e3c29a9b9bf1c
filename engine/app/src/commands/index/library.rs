//! The packs that a zip may be loaded with: those that ship, and the other zips. The player's own take no part.

use std::{cmp::Reverse, collections::BTreeMap};

use coinop_home::{GameSources, LAUNCHER, PackSource, PackStore};
use coinop_index::{Candidate, Unsolvable, solve};
use coinop_packs::{Manifest, PackKind, Version, VersionReq};

use crate::{
    context::CommandContext,
    failure::CommandResult,
    finder::{FoundGame, readable},
};

pub(super) struct LibraryPack {
    pub(super) manifest: Manifest,
    pub(super) source: PackSource,
    standing: Standing,
}

/// In order of preference.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Listed,
    Shipped,
    Failing,
}

/// A pack's place among the others, once its requirements are met.
pub(super) struct Solution<'a> {
    /// More than one cannot load.
    pub(super) games: Vec<&'a LibraryPack>,
    /// With the pack itself, if it is a mod.
    pub(super) mods: Vec<&'a LibraryPack>,
}

pub(super) struct Library {
    store: PackStore,
    base: PackSource,
    /// Each id's versions, the most preferred first.
    packs: BTreeMap<String, Vec<LibraryPack>>,
}

impl Library {
    /// Each is read once here, so that every load shares its parsed files.
    pub(super) fn of_shipped_packs(context: &CommandContext) -> CommandResult<Self> {
        let store = context.pack_store(None);
        let base = PackSource::Memory(context.base_pack().open());
        let mut packs = BTreeMap::new();
        for source in store.shipped().iter().chain([&base]) {
            let pack = readable(source.open())?;
            let manifest = pack.manifest().clone();
            let source = PackSource::Memory(Ok(pack));
            packs.insert(
                manifest.id.clone(),
                vec![LibraryPack { manifest, source, standing: Standing::Shipped }],
            );
        }
        Ok(Self { store, base, packs })
    }

    pub(super) fn add(&mut self, manifest: Manifest, source: PackSource) {
        let versions = self.packs.entry(manifest.id.clone()).or_default();
        versions.push(LibraryPack { manifest, source, standing: Standing::Listed });
        sort(versions);
    }

    /// From now on it is chosen only when nothing else fits.
    pub(super) fn mark_failing(&mut self, manifest: &Manifest) {
        let Some(versions) = self.packs.get_mut(&manifest.id) else { return };
        if let Some(pack) = versions.iter_mut().find(|pack| pack.is_zip_of(&manifest.version)) {
            pack.standing = Standing::Failing;
        }
        sort(versions);
    }

    pub(super) fn remove(&mut self, manifest: &Manifest) {
        if let Some(versions) = self.packs.get_mut(&manifest.id) {
            versions.retain(|pack| !pack.is_zip_of(&manifest.version));
        }
    }

    pub(super) fn has(&self, id: &str) -> bool {
        self.preferred(id).is_some()
    }

    pub(super) fn preferred(&self, id: &str) -> Option<&LibraryPack> {
        self.versions(id).first()
    }

    /// The preferred version of each id.
    pub(super) fn packs(&self) -> impl Iterator<Item = &LibraryPack> {
        self.packs.values().filter_map(|versions| versions.first())
    }

    pub(super) fn manifests(&self) -> impl Iterator<Item = &Manifest> {
        self.packs().map(|pack| &pack.manifest)
    }

    /// The zip that was added with this manifest.
    pub(super) fn zip(&self, manifest: &Manifest) -> Option<&LibraryPack> {
        self.versions(&manifest.id).iter().find(|pack| pack.is_zip_of(&manifest.version))
    }

    /// `pack`, the `others`, and all that they require.
    pub(super) fn solve<'a>(
        &'a self,
        pack: &'a LibraryPack,
        others: &[&str],
    ) -> Result<Solution<'a>, Unsolvable> {
        let own_id = pack.manifest.id.as_str();
        let versions = |id: &str| if id == own_id { std::slice::from_ref(pack) } else { self.versions(id) };
        let candidates = |id: &str| versions(id).iter().map(|pack| Candidate::from(&pack.manifest)).collect();
        let ids = [own_id, "base"].into_iter().chain(others.iter().copied());
        let wanted: Vec<_> = ids.map(|id| (id.to_owned(), VersionReq::STAR)).collect();
        let mut solution = Solution { games: Vec::new(), mods: Vec::new() };
        for (id, version) in solve(&wanted, &candidates)? {
            let Some(chosen) = versions(&id).iter().find(|pack| pack.manifest.version == version) else {
                continue;
            };
            match chosen.manifest.kind {
                PackKind::Base => {}
                PackKind::Game => solution.games.push(chosen),
                PackKind::Mod => solution.mods.push(chosen),
            }
        }
        Ok(solution)
    }

    pub(super) fn base(&self) -> &PackSource {
        &self.base
    }

    /// A game with these mods, as `coinop check` and `coinop test` take it.
    pub(super) fn found_game(&self, game: &PackSource, mods: &[&LibraryPack]) -> FoundGame {
        let mods = mods.iter().map(|pack| pack.source.clone()).collect();
        let sources = GameSources { base: self.base.clone(), ..self.store.sources(game.clone(), mods) };
        let is_launcher = game.manifest().is_some_and(|manifest| manifest.id == LAUNCHER);
        FoundGame { sources, cards: is_launcher.then(|| self.store.catalog().cards()) }
    }

    fn versions(&self, id: &str) -> &[LibraryPack] {
        self.packs.get(id).map(Vec::as_slice).unwrap_or_default()
    }
}

impl LibraryPack {
    pub(super) fn is_game(&self) -> bool {
        self.manifest.kind == PackKind::Game
    }

    pub(super) fn is_shipped(&self) -> bool {
        self.standing == Standing::Shipped
    }

    fn is_zip_of(&self, version: &Version) -> bool {
        !self.is_shipped() && self.manifest.version == *version
    }
}

/// Releases before pre-releases, and the newest of each first.
fn sort(versions: &mut [LibraryPack]) {
    versions.sort_by_key(|pack| {
        let version = &pack.manifest.version;
        (pack.standing, !version.pre.is_empty(), Reverse(version.clone()))
    });
}
