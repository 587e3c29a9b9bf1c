//! The world's data: entities in dense columns ordered by age, and access to them by index.

use serde::{Deserialize, Serialize};

use crate::{
    Camera, Catalog, DefId, EntityId,
    binding::Binding,
    defs::EntityDef,
    entity::{Body, Cold, Header, NO_COLD, flag},
    limits::MAX_NUMBER,
    math::{Vec2, tame},
    picture::Poses,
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
    /// Where each stood in world space at the end of the last step, from which the next is swept.
    pub(crate) origins: Vec<Vec2>,
    #[serde(skip)]
    pub(crate) poses: Poses,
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
    /// The sizes of all entities' `tags`, and of their `tiles`.
    #[serde(skip)]
    pub(crate) changed_tags: usize,
    #[serde(skip)]
    pub(crate) changed_tiles: usize,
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
            origins: Vec::new(),
            poses: Poses::default(),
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
            changed_tags: 0,
            changed_tiles: 0,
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
        // Ids rise by at least one a row, so only the gaps among them leave anything to search.
        let rows = self.ids.len();
        let start = rows.checked_sub(1)?.saturating_sub(self.ids[rows - 1].0.checked_sub(id.0)? as usize);
        let end = rows.min(id.0.checked_sub(self.ids[0].0)? as usize + 1);
        let index = start + self.ids[start..end].binary_search(&id).ok()?;
        self.is_alive_at(index).then_some(index)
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
        close(&mut self.ids, &self.headers);
        close(&mut self.bodies, &self.headers);
        close(&mut self.origins, &self.headers);
        self.poses.compact(&self.headers);
        close(&mut self.colds, &self.headers);
        self.headers.retain(|header| !header.has(flag::REMOVED));
        self.removed = 0;
        self.compactions += 1;
        self.memory().forget();
        self.scratch.runs.forget();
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
        if !self.memory().is_empty() {
            self.note_if_moved(index, Body::from_array(hot));
        }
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

    #[cold]
    fn note_if_moved(&mut self, index: usize, new: Body) {
        let old = &self.bodies[index];
        if new.position != old.position || new.angle != old.angle || new.scale != old.scale {
            self.note_move(index);
        }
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

    /// The definitions that have been spawned here, by which a pass can tell that it has nothing to do.
    pub(crate) fn definitions<'a>(&self, catalog: &'a Catalog) -> impl Iterator<Item = &'a EntityDef> {
        self.bindings.iter().map(|binding| catalog.entity(binding.def))
    }

    #[inline]
    pub(crate) fn cold(&self, index: usize) -> &Cold {
        self.colds[index].as_deref().unwrap_or(&NO_COLD)
    }

    pub(crate) fn cold_mut(&mut self, index: usize) -> &mut Cold {
        if !self.headers[index].has(flag::COLD) {
            self.headers[index].flags |= flag::COLD;
            self.scratch.runs.forget();
        }
        self.colds[index].get_or_insert_default()
    }

    pub(crate) fn living(&self, id: EntityId) -> Result<usize, String> {
        self.index_of(id).ok_or_else(|| "the entity has been removed".to_owned())
    }
}

/// Drops the entries of removed entities from a column.
pub(crate) fn close<T>(column: &mut Vec<T>, headers: &[Header]) {
    let mut headers = headers.iter();
    column.retain(|_| headers.next().is_some_and(|header| !header.has(flag::REMOVED)));
}
