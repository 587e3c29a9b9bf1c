//! A snapshot, and the layout of its bytes.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use mlua::Error;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    Language, Presentation, Result, Tick, Versions, WidgetControls,
    data::{Graph, LargeRoot},
    flow::FirstScene,
    random::RandomStreams,
    state::{
        Journal, Loops, Overrides, PlayersState, RunState, SceneState, ScreenEffectsState, SoundState,
        WidgetUse,
    },
};

#[derive(Clone)]
pub struct Snapshot {
    bytes: Arc<[u8]>,
    tick: Tick,
    attached: Attached,
    /// It is no part of the hash.
    language: Option<Language>,
}

/// What a snapshot carries beside its bytes, and shares with other snapshots.
#[derive(Clone)]
pub(super) struct Attached {
    /// Their hashes are among the bytes.
    pub(super) large_roots: Vec<Arc<LargeRoot>>,
    pub(super) journal: Journal,
    /// They are only heard, so they are in no hash.
    pub(super) loops: Loops,
    pub(super) versions: Arc<Versions>,
    pub(super) screen_effects: ScreenEffectsState,
}

/// Recordings hold hashes of these bytes, so the fields and their order must stay as they are.
#[derive(Serialize, Deserialize)]
pub(super) struct Contents<S, G> {
    pub(super) tick: Tick,
    pub(super) newest_serial: u32,
    pub(super) ticks_at_speed: f64,
    pub(super) streams: RandomStreams,
    pub(super) run: Option<RunState>,
    pub(super) controls: WidgetControls,
    pub(super) players: PlayersState,
    pub(super) bindings: BTreeMap<String, Vec<String>>,
    pub(super) presentation: Presentation,
    pub(super) sounds: SoundState,
    pub(super) widget_use: Option<WidgetUse>,
    pub(super) off: BTreeSet<String>,
    pub(super) started: BTreeSet<String>,
    pub(super) overrides: Overrides,
    pub(super) withdrawn: BTreeSet<String>,
    pub(super) first_scene: FirstScene,
    pub(super) scenes: Vec<S>,
    pub(super) packs: Vec<String>,
    /// Its roots are each pack's `state` and `save`, each scene's data and timers' payloads, and then each scene's
    /// entities.
    pub(super) graph: G,
    /// The index and the hash of each root that is kept apart.
    pub(super) apart: Vec<(usize, u64)>,
}

impl Snapshot {
    pub(super) fn new(contents: &Contents<&SceneState, &Graph>, attached: Attached) -> Result<Self> {
        let bytes = postcard::to_stdvec(contents).map_err(Error::external)?.into();
        Ok(Self { bytes, tick: contents.tick, attached, language: None })
    }

    pub(crate) fn in_language(self, language: Option<Language>) -> Self {
        Self { language, ..self }
    }

    pub(crate) fn language(&self) -> Option<&Language> {
        self.language.as_ref()
    }

    pub(super) fn decode(&self) -> Result<(Contents<SceneState, Graph>, Attached)> {
        Ok((postcard::from_bytes(&self.bytes).map_err(Error::external)?, self.attached.clone()))
    }

    /// Equal for equal states, in every process.
    pub fn hash(&self) -> u64 {
        xxh3_64(&self.bytes)
    }

    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.bytes.len() + self.attached.large_roots.iter().map(|root| root.size()).sum::<usize>()
    }
}
