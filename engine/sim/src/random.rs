//! Streams of random numbers, each named by its pack and its use, so that none disturbs another.

use std::collections::BTreeMap;

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::limits::MAX_STREAMS;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct RandomStreams {
    seed: u64,
    packs: BTreeMap<String, BTreeMap<String, RandomStream>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct RandomStream(Pcg32);

#[derive(Debug, thiserror::Error)]
#[error("a pack has at most {MAX_STREAMS} streams")]
pub(crate) struct TooManyStreams;

impl RandomStreams {
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, packs: BTreeMap::new() }
    }

    pub(crate) fn get(&mut self, pack: &str, name: &str) -> Result<&mut RandomStream, TooManyStreams> {
        if !self.packs.get(pack).is_some_and(|streams| streams.contains_key(name)) {
            let stream = RandomStream::new(xxh3_64_with_seed(format!("{pack}:{name}").as_bytes(), self.seed));
            self.packs.entry(pack.to_owned()).or_default().insert(name.to_owned(), stream);
        }
        let streams = self.packs.get_mut(pack).filter(|streams| streams.len() <= MAX_STREAMS);
        streams.and_then(|streams| streams.get_mut(name)).ok_or(TooManyStreams)
    }
}

impl RandomStream {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// From 0 up to, but not including, 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// From 0 up to, but not including, `count`.
    pub(crate) fn below(&mut self, count: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(count)) >> 64) as u64
    }
}
