//! A snapshot, and the layout of its bytes.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use coinop_world::World;
use mlua::Error;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use crate::{
    Language, Presentation, Result, Tick, Versions, WidgetControls,
    data::{Graph, hash_of},
    flow::FirstScene,
    random::RandomStreams,
    state::{
        Journal, Loops, Overrides, PlayersState, RunState, SceneState, ScreenEffectsState, SoundState,
        WidgetUse,
    },
};

/// It begins as a copy of the state, which is quick to take and to restore. One that is to be kept for long goes through
/// a [`SnapshotEncoding`](crate::SnapshotEncoding).
#[derive(Clone)]
pub struct Snapshot {
    /// The bytes of its [`Contents`], which are few.
    contents: Arc<[u8]>,
    form: Form,
    tick: Tick,
    attached: Attached,
    /// It is no part of the hash.
    language: Option<Language>,
}

/// How it holds the scenes' worlds and the Lua data.
#[derive(Clone)]
pub(super) enum Form {
    Copied(Arc<Copied>),
    Encoded(Arc<Encoded>),
}

#[derive(Deserialize)]
pub(super) struct Copied {
    pub(super) worlds: Vec<World>,
    /// Its roots are each pack's `state` and `save`, and then each scene's data and timers' payloads.
    pub(super) graph: Graph,
}

pub(super) struct Encoded {
    /// Those of a [`Copied`].
    pub(super) bytes: Vec<u8>,
    /// That of the whole snapshot.
    pub(super) hash: u64,
}

/// What a snapshot carries beside its bytes, and shares with other snapshots.
#[derive(Clone)]
pub(super) struct Attached {
    pub(super) journal: Journal,
    /// They are only heard, so they are in no hash.
    pub(super) loops: Loops,
    pub(super) versions: Arc<Versions>,
    pub(super) screen_effects: ScreenEffectsState,
}

/// Recordings hold hashes of these bytes, so the fields and their order must stay as they are.
#[derive(Serialize, Deserialize)]
pub(super) struct Contents<S> {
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
}

impl Snapshot {
    pub(super) fn new(
        contents: &Contents<&SceneState>,
        copied: Arc<Copied>,
        attached: Attached,
    ) -> Result<Self> {
        let bytes = postcard::to_stdvec(contents).map_err(Error::external)?;
        Ok(Self {
            contents: bytes.into(),
            form: Form::Copied(copied),
            tick: contents.tick,
            attached,
            language: None,
        })
    }

    pub(crate) fn in_language(self, language: Option<Language>) -> Self {
        Self { language, ..self }
    }

    pub(crate) fn language(&self) -> Option<&Language> {
        self.language.as_ref()
    }

    pub(super) fn form(&self) -> &Form {
        &self.form
    }

    pub(super) fn set_form(&mut self, form: Form) {
        self.form = form;
    }

    pub(super) fn decode(&self) -> Result<(Contents<SceneState>, Arc<Copied>, Attached)> {
        let copied = match &self.form {
            Form::Copied(copied) => copied.clone(),
            Form::Encoded(encoded) => {
                Arc::new(postcard::from_bytes(&encoded.bytes).map_err(Error::external)?)
            }
        };
        Ok((postcard::from_bytes(&self.contents).map_err(Error::external)?, copied, self.attached.clone()))
    }

    /// Equal for equal states, in every process. Until it is encoded, each call works it out.
    pub fn hash(&self) -> u64 {
        match &self.form {
            Form::Copied(copied) => self
                .hash_with(&postcard::to_stdvec(&copied.worlds).unwrap_or_default(), hash_of(&copied.graph)),
            Form::Encoded(encoded) => encoded.hash,
        }
    }

    pub(super) fn hash_with(&self, worlds: &[u8], graph_hash: u64) -> u64 {
        let mut hasher = Xxh3::new();
        for bytes in [&self.contents, worlds, &graph_hash.to_le_bytes()] {
            hasher.update(bytes);
        }
        hasher.digest()
    }

    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// In bytes, once it is encoded.
    pub fn size(&self) -> usize {
        let rest = match &self.form {
            Form::Copied(copied) => length_of(&copied.worlds) + length_of(&copied.graph),
            Form::Encoded(encoded) => encoded.bytes.len(),
        };
        self.contents.len() + rest
    }
}

pub(super) fn length_of(value: &impl Serialize) -> usize {
    postcard::serialize_with_flavor(value, postcard::ser_flavors::Size::default())
        .expect("worlds and graphs hold nothing that postcard refuses")
}
