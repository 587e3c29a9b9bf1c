//! The player's indexes as they were when they were read, and which of them each id is taken from.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use coinop_index::{Index, IndexedPack, PublishedVersion};
use coinop_platform::Platform;

use super::{address::IndexAddress, download::Download};
use crate::sentence::Sentence;

/// Cheap to clone.
#[derive(Clone, Default)]
pub struct Indexes {
    /// In the player's order.
    entries: Vec<(IndexAddress, IndexState)>,
    /// The index that each installed pack came from. No other may offer that id.
    bound: Arc<BTreeMap<String, IndexAddress>>,
    /// The ids that no index may offer.
    reserved: Arc<BTreeSet<String>>,
}

#[derive(Clone)]
enum IndexState {
    Unread,
    Read(Arc<Index>),
    /// With the reason.
    Failed(String),
}

#[derive(Clone, Copy)]
pub struct Offer<'a> {
    pub index: &'a IndexAddress,
    pub pack: &'a IndexedPack,
}

impl Indexes {
    pub(crate) fn unread(
        addresses: Vec<IndexAddress>,
        bound: BTreeMap<String, IndexAddress>,
        reserved: BTreeSet<String>,
    ) -> Self {
        let entries = addresses.into_iter().map(|address| (address, IndexState::Unread)).collect();
        Self { entries, bound: bound.into(), reserved: reserved.into() }
    }

    pub fn addresses(&self) -> impl Iterator<Item = &IndexAddress> {
        self.entries.iter().map(|(address, _)| address)
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Puts one more last, for a list of mods that names it.
    pub fn add(&mut self, address: IndexAddress) {
        self.entries.push((address, IndexState::Unread));
    }

    /// Reads all that are unread at once, and waits for the slowest.
    pub fn read_all(mut self, platform: &Platform) -> Self {
        let start = |address: &IndexAddress| {
            let address = address.clone();
            let own_platform = platform.clone();
            platform.spawn(move || address.read_index(&own_platform).map_err(|error| error.to_string()))
        };
        let tasks: Vec<_> =
            self.unread_addresses().map(|address| (address.clone(), start(address))).collect();
        for (address, task) in tasks {
            match task.finish().unwrap_or_else(|lost| Err(lost.to_string())) {
                Ok(index) => self.set_read(&address, index),
                Err(reason) => self.set_failed(&address, reason),
            }
        }
        self
    }

    pub fn set_read(&mut self, address: &IndexAddress, index: Index) {
        self.set_state(address, IndexState::Read(index.into()));
    }

    pub fn set_failed(&mut self, address: &IndexAddress, reason: String) {
        self.set_state(address, IndexState::Failed(reason));
    }

    /// Takes over what has been read of the indexes that both have.
    pub fn keep_from(&mut self, earlier: &Self) {
        for (address, state) in &earlier.entries {
            self.set_state(address, state.clone());
        }
    }

    pub fn unread_addresses(&self) -> impl Iterator<Item = &IndexAddress> {
        let unread = self.entries.iter().filter(|(_, state)| matches!(state, IndexState::Unread));
        unread.map(|(address, _)| address)
    }

    /// Why each that could not be read was not.
    pub fn failures(&self) -> Vec<Sentence> {
        let failure = |(address, state): &(IndexAddress, IndexState)| match state {
            IndexState::Failed(reason) => {
                Some(Sentence::new("index_failed").with("index", address).with("reason", reason))
            }
            _ => None,
        };
        self.entries.iter().filter_map(failure).collect()
    }

    pub fn bound_to(&self, id: &str) -> Option<&IndexAddress> {
        self.bound.get(id)
    }

    /// From the index that the id is bound to, or else the first that has it.
    pub fn offer(&self, id: &str) -> Option<Offer<'_>> {
        self.offers(id).next()
    }

    /// From every index that may offer the id, in the player's order.
    pub(crate) fn offers(&self, id: &str) -> impl Iterator<Item = Offer<'_>> {
        let bound = self.bound_to(id);
        let is_free = !self.reserved.contains(id);
        let allowed =
            self.read().filter(move |(address, _)| is_free && bound.is_none_or(|to| to == *address));
        allowed.filter_map(move |(address, index)| Some(Offer { index: address, pack: index.find(id)? }))
    }

    /// The first published version of a pack that `is_wanted`.
    pub(crate) fn find(&self, id: &str, is_wanted: impl Fn(&PublishedVersion) -> bool) -> Option<Download> {
        self.offers(id)
            .find_map(|offer| Some(offer.download(offer.pack.versions.iter().find(|it| is_wanted(it))?)))
    }

    /// One for each id that matches, the best first.
    pub fn search(&self, words: &str) -> Vec<Offer<'_>> {
        let is_the_offer =
            |pack: &&IndexedPack| self.offer(&pack.id).is_some_and(|offer| std::ptr::eq(offer.pack, *pack));
        let packs = self.read().flat_map(|(_, index)| &index.packs).filter(is_the_offer);
        coinop_index::search(packs, words).into_iter().filter_map(|pack| self.offer(&pack.id)).collect()
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = &str> {
        self.read().flat_map(|(_, index)| &index.packs).map(|pack| pack.id.as_str())
    }

    fn read(&self) -> impl Iterator<Item = (&IndexAddress, &Index)> {
        self.entries.iter().filter_map(|(address, state)| match state {
            IndexState::Read(index) => Some((address, &**index)),
            _ => None,
        })
    }

    fn set_state(&mut self, address: &IndexAddress, state: IndexState) {
        if let Some(entry) = self.entries.iter_mut().find(|(known, _)| known == address) {
            entry.1 = state;
        }
    }
}

impl Offer<'_> {
    pub(crate) fn download(&self, published: &PublishedVersion) -> Download {
        Download { id: self.pack.id.clone(), index: self.index.clone(), published: published.clone() }
    }
}
