//! The world's data: entities in dense columns ordered by age, and access to them by index.

use std::ops::Range;

use coinop_draw::prefetch_after;
use serde::{Deserialize, Serialize};

use crate::{
    Camera, Catalog, DefId, EntityId,
    binding::Binding,
    defs::EntityDef,
    entity::{Body, Cold, Header, NO_COLD, Track, flag},
    limits::MAX_NUMBER,
    math::{Vec2, tame},
    step::Scratch,
    timers::{Clock, Timers},
    tweens::Tweens,
};

/// Everything in one scene that moves by itself. After deserialising one, or loading another [`Catalog`],
/// call [`rebind`](Self::rebind).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct World {
    pub(crate) ids: Vec<EntityId>,
    pub(crate) headers: Vec<Header>,
    pub(crate) bodies: Vec<Body>,
    pub(crate) tracks: Vec<Track>,
    pub(crate) colds: Vec<Option<Box<Cold>>>,
    pub(crate) bindings: Vec<Binding>,
    pub(crate) last_id: u32,
    /// Rows that wait for the next compaction.
    pub(crate) removed: usize,
    pub(crate) any_jumped: bool,
    pub(crate) contacts: Vec<(EntityId, EntityId)>,
    pub(crate) clock: Clock,
    pub(crate) timers: Timers,
    pub(crate) tweens: Tweens,
    pub(crate) camera: Camera,
    pub(crate) screen: Vec2,
    /// At the ends of the last two steps; nothing after a jump.
    #[serde(skip)]
    pub(crate) camera_track: Option<[Camera; 2]>,
    /// By [`DefId::index`].
    #[serde(skip)]
    pub(crate) binding_of: Vec<Option<u32>>,
    #[serde(skip)]
    compactions: u64,
    #[serde(skip)]
    pub(crate) scratch: Scratch,
}

impl World {
    /// An empty world whose camera shows it from (0, 0) to `screen`.
    pub fn new(screen: [f64; 2]) -> Self {
        let screen = Vec2::checked(screen).unwrap_or_default().abs();
        Self {
            ids: Vec::new(),
            headers: Vec::new(),
            bodies: Vec::new(),
            tracks: Vec::new(),
            colds: Vec::new(),
            bindings: Vec::new(),
            last_id: 0,
            removed: 0,
            any_jumped: false,
            contacts: Vec::new(),
            clock: Clock::default(),
            timers: Timers::default(),
            tweens: Tweens::default(),
            camera: Camera::identity(screen.into()),
            screen,
            camera_track: None,
            binding_of: Vec::new(),
            compactions: 0,
            scratch: Scratch::default(),
        }
    }

    /// How many entities are alive.
    pub fn len(&self) -> usize {
        self.ids.len() - self.removed
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The id at each index, oldest first. A removed entity keeps its place until the next compaction.
    #[inline]
    pub fn ids(&self) -> &[EntityId] {
        &self.ids
    }

    /// Nothing once the entity is removed.
    #[inline]
    pub fn index_of(&self, id: EntityId) -> Option<usize> {
        self.ids.binary_search(&id).ok().filter(|&index| self.is_alive_at(index))
    }

    pub fn is_alive(&self, id: EntityId) -> bool {
        self.index_of(id).is_some()
    }

    #[inline]
    pub fn is_alive_at(&self, index: usize) -> bool {
        !self.headers[index].has(flag::REMOVED)
    }

    /// Changes whenever entities move to other indices. It is not part of a snapshot.
    pub fn compactions(&self) -> u64 {
        self.compactions
    }

    /// Closes the gaps that removed entities left. Each step begins with this.
    pub fn compact(&mut self) {
        if self.removed == 0 {
            return;
        }
        fn close<T>(column: &mut Vec<T>, headers: &[Header]) {
            let mut headers = headers.iter();
            column.retain(|_| headers.next().is_some_and(|header| !header.has(flag::REMOVED)));
        }
        close(&mut self.ids, &self.headers);
        close(&mut self.bodies, &self.headers);
        close(&mut self.tracks, &self.headers);
        close(&mut self.colds, &self.headers);
        self.headers.retain(|header| !header.has(flag::REMOVED));
        self.removed = 0;
        self.compactions += 1;
    }

    /// The fields named in [`HOT_FIELDS`](crate::HOT_FIELDS).
    #[inline]
    pub fn hot(&self, index: usize) -> [f64; 7] {
        self.bodies[index].to_array()
    }

    /// A value that differs from the present one stops following the definition; one that is not finite is
    /// ignored. A change of position is swept and interpolated. Returns true only if all were taken as given.
    #[inline(always)]
    pub fn set_hot(&mut self, index: usize, hot: [f64; 7]) -> bool {
        // NaN and huge numbers both show in the sum.
        let plain = hot.iter().map(|value| value.abs()).sum::<f64>() <= MAX_NUMBER;
        if plain {
            self.store_hot(index, hot)
        } else {
            self.store_tamed(index, hot)
        }
        plain
    }

    #[cold]
    fn store_tamed(&mut self, index: usize, hot: [f64; 7]) {
        let old = self.hot(index);
        self.store_hot(index, std::array::from_fn(|i| tame(hot[i], old[i])));
    }

    #[inline(always)]
    fn store_hot(&mut self, index: usize, hot: [f64; 7]) {
        let old = self.hot(index);
        let own = |i: usize, flags: u16| u16::from(hot[i] != old[i]) * flags;
        let velocity = flag::OWN_SPEED | flag::OWN_DIRECTION;
        self.headers[index].flags |= own(0, flag::OWN_X)
            | own(1, flag::OWN_Y)
            | own(2, velocity)
            | own(3, velocity)
            | own(4, flag::OWN_ANGLE);
        self.bodies[index] = Body::from_array(hot);
    }

    /// Nothing when the entity is removed or its definition has gone.
    pub fn def_of(&self, id: EntityId) -> Option<DefId> {
        self.def_at(self.index_of(id)?)
    }

    #[inline]
    pub fn def_at(&self, index: usize) -> Option<DefId> {
        self.bindings[self.headers[index].binding as usize].def
    }

    /// "kind/pack:id", even when that definition has gone.
    pub fn key_at(&self, index: usize) -> &str {
        &self.bindings[self.headers[index].binding as usize].key
    }

    /// Seconds that have been stepped.
    pub fn time(&self) -> f64 {
        self.clock.now()
    }

    /// The pairs (a, b) in which a hit a tag of b during the last step, in order of age. Some may have been
    /// removed since.
    pub fn contacts(&self) -> &[(EntityId, EntityId)] {
        &self.contacts
    }

    #[inline]
    pub(crate) fn definition<'a>(&self, catalog: &'a Catalog, index: usize) -> &'a EntityDef {
        catalog.entity(self.def_at(index))
    }

    /// Notes where the definition changes from row to row. No row comes or goes during a step.
    pub(crate) fn find_runs(&mut self) {
        self.scratch.runs.clear();
        let mut end = 0;
        while let Some(first) = self.headers.get(end) {
            let mut flags = 0;
            for header in self.headers[end..].iter().take_while(|header| header.binding == first.binding) {
                prefetch_after(header);
                (end, flags) = (end + 1, flags | header.flags);
            }
            self.scratch.runs.push((end, flags & flag::CHILD != 0));
        }
    }

    /// Whether nothing but its own motion moves any entity of a run, which can then be finished in one pass.
    #[inline]
    pub(crate) fn is_free(&self, run: usize, def: &EntityDef) -> bool {
        !def.collides() && !self.scratch.runs[run].1
    }

    /// The step's `number`th stretch of rows that share a definition, so that a pass reads the definition once.
    #[inline]
    pub(crate) fn run(&self, number: usize) -> Option<Range<usize>> {
        let runs = &self.scratch.runs;
        let (end, _) = *runs.get(number)?;
        Some(number.checked_sub(1).map_or(0, |before| runs[before].0)..end)
    }

    /// The definitions that have been spawned here, by which a pass can tell that it has nothing to do.
    pub(crate) fn definitions<'a>(&self, catalog: &'a Catalog) -> impl Iterator<Item = &'a EntityDef> {
        self.bindings.iter().map(|binding| catalog.entity(binding.def))
    }

    #[inline]
    pub(crate) fn cold(&self, index: usize) -> &Cold {
        self.colds[index].as_deref().unwrap_or(&NO_COLD)
    }

    pub(crate) fn cold_mut(&mut self, index: usize) -> &mut Cold {
        self.headers[index].flags |= flag::COLD;
        self.colds[index].get_or_insert_default()
    }

    pub(crate) fn living(&self, id: EntityId) -> Result<usize, String> {
        self.index_of(id).ok_or_else(|| "the entity has been removed".to_owned())
    }
}
