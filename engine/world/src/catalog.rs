//! All the definitions of one load, behind small handles. A handle means nothing to another catalog.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use coinop_draw::{Cell, ImageId, NineSlice, shaders::Shading};
use coinop_import::{Aseprite, ImportError, Level, MapFile};
use rustc_hash::FxHashMap;
use serde_json::Value;

use crate::{
    defs::{
        ChildrenError, DefError, EntityDef, EntityDraft, MapArt, ObjectSpawn, ParticlesDef, SpriteDef,
        SpriteShape, Sprites,
    },
    ids::{DefId, ParticlesId, SpriteId},
    limits::{MAX_COLLISION_TAGS, MAX_FAMILY, MAX_NESTING},
};

/// Add sprites and maps, then particles and shaders, then entities, and then [`check`](Self::check) it.
#[derive(Clone, Debug, Default)]
pub struct Catalog {
    sprites: Sprites,
    /// By the full name of the file.
    maps: FxHashMap<String, Arc<MapArt>>,
    particles: Vec<ParticlesDef>,
    shaders: FxHashMap<String, Shading>,
    entities: Vec<EntityDef>,
    particles_ids: FxHashMap<String, ParticlesId>,
    /// By key, and by the "pack:id" part alone.
    entity_ids: FxHashMap<String, DefId>,
    /// The tags that colliders look for, each with its bit. Those past the limit have none.
    collision_tags: FxHashMap<String, u128>,
    /// The tags that block some definition.
    blocking_tags: BTreeSet<String>,
    /// What an entity reads once its own definition has gone.
    blank: EntityDef,
}

impl Catalog {
    pub fn new() -> Self {
        Self::default()
    }

    /// `natural_size` is that of the whole picture, before it is cut into frames.
    pub fn add_sprite(
        &mut self,
        id: &str,
        value: &Value,
        image: ImageId,
        natural_size: [f32; 2],
        aseprite: Option<&Aseprite>,
    ) -> Result<SpriteId, DefError> {
        Ok(self.sprites.add(SpriteDef::read(id, value, image, natural_size, aseprite)?))
    }

    /// `pictures` are the file's, each with its size.
    pub fn add_map(
        &mut self,
        name: &str,
        file: Arc<MapFile>,
        pictures: Vec<(ImageId, [f32; 2])>,
    ) -> Result<(), ImportError> {
        self.maps.insert(name.to_owned(), Arc::new(MapArt::new(file, pictures)?));
        Ok(())
    }

    pub fn add_particles(&mut self, id: &str, value: &Value) -> Result<ParticlesId, DefError> {
        let handle = ParticlesId(self.particles.len() as u32);
        self.particles.push(ParticlesDef::read(value, &self.sprites)?);
        self.particles_ids.insert(id.to_owned(), handle);
        Ok(handle)
    }

    pub fn add_shader(&mut self, id: &str, shading: Shading) {
        self.shaders.insert(id.to_owned(), shading);
    }

    /// `key` is "kind/pack:id". Children may be added later than their parents.
    pub fn add_entity(&mut self, key: &str, draft: impl Into<EntityDraft>) -> Result<DefId, DefError> {
        let mut def =
            EntityDef::complete(key, draft.into(), &self.sprites, &self.maps, &self.shaders, |name| {
                self.particles(name)
            })?;
        if let Some(collider) = &def.collider {
            def.hits = self.claim_bits(&collider.hits);
            def.blocked_by = self.claim_bits(&collider.blocked_by);
            self.blocking_tags.extend(collider.blocked_by.iter().cloned());
        }
        def.tag_bits = def.tags.iter().fold(0, |bits, tag| bits | self.collision_bit(tag));
        def.base_work = def.find_base_work();
        let handle = DefId(self.entities.len() as u32);
        if key.starts_with("entities/") || !self.entity_ids.contains_key(def.name()) {
            self.entity_ids.insert(def.name().to_owned(), handle);
        }
        self.entity_ids.insert(key.to_owned(), handle);
        self.entities.push(def);
        Ok(handle)
    }

    /// Makes room for so many more definitions of entities, which are too large to be moved as the list grows.
    pub fn reserve_entities(&mut self, count: usize) {
        self.entities.reserve_exact(count);
        self.entity_ids.reserve(2 * count);
    }

    /// Gives the tags that no collider names a bit too, while there are bits left, for `world.set` to name them.
    /// Call it last.
    pub fn claim_spare_tags(&mut self) {
        let (solid, others): (Vec<_>, Vec<_>) = self.entities.iter().partition(|def| def.collides());
        let mut spare = Vec::new();
        for tag in solid.into_iter().chain(others).flat_map(|def| &def.tags) {
            let has_room = self.collision_tags.len() + spare.len() < MAX_COLLISION_TAGS;
            if has_room && !self.collision_tags.contains_key(tag) && !spare.contains(tag) {
                spare.push(tag.clone());
            }
        }
        self.claim_bits(&spare);
    }

    /// One entity's own version of a definition, read from `source`.
    pub(crate) fn vary(&self, plain: &EntityDef, source: Value) -> Result<EntityDef, DefError> {
        let mut def = EntityDef::complete(
            &plain.key,
            source.into(),
            &self.sprites,
            &self.maps,
            &self.shaders,
            |name| self.particles(name),
        )?;
        let bits = |path: &str, tags: &[String]| {
            tags.iter().try_fold(0, |bits, tag| match self.collision_bit(tag) {
                0 => Err(DefError::new(
                    path,
                    format!("no definition has the tag `{tag}`, and no collider names it"),
                )),
                bit => Ok(bits | bit),
            })
        };
        if let Some(collider) = &def.collider {
            def.hits = bits("collider.hits", &collider.hits)?;
            def.blocked_by = bits("collider.blocked_by", &collider.blocked_by)?;
        }
        def.tag_bits = def.tags.iter().fold(0, |bits, tag| bits | self.collision_bit(tag));
        def.base_work = def.find_base_work();
        Ok(def)
    }

    /// What each definition that names a map has to look through.
    pub fn map_parts(&self, name: &str) -> usize {
        let Some(MapArt { file, .. }) = self.maps.get(name).map(Arc::as_ref) else { return 0 };
        let of_level = |level: &Level| level.objects.len() + level.layers.len();
        let tiles: usize = file.tilesets.iter().map(|tileset| tileset.tiles.len()).sum();
        tiles + file.levels.len() + file.levels.iter().map(of_level).max().unwrap_or(0)
    }

    pub fn has_maps(&self) -> bool {
        !self.maps.is_empty()
    }

    /// The name of a definition's map, its level of that, and what the objects there become.
    pub fn map_of(&self, def: DefId) -> Option<(&str, &Level, &BTreeMap<String, ObjectSpawn>)> {
        let map = self.entity(Some(def)).map.as_ref()?;
        Some((&map.file, map.layout.as_ref()?.level(), &map.spawn))
    }

    /// Whether a definition has a sprite whose frames the rules cannot see.
    pub fn has_cosmetic_sprite(&self, def: DefId) -> bool {
        self.sprite_def(self.entity(Some(def)).sprite).is_some_and(|sprite| sprite.is_cosmetic)
    }

    /// The faults that show only once all entities are added: children that are missing, endless or too many, and
    /// too many collision tags.
    pub fn check(&self) -> Vec<(DefId, DefError)> {
        let fault = |def| Some((def, DefError::new("children", self.family_size(def, 0).err()?)));
        self.defs().filter_map(fault).chain(self.check_collision_tags()).collect()
    }

    /// The fault lies with the pack that names most tags, and is shown at the longest of its lists.
    fn check_collision_tags(&self) -> Option<(DefId, DefError)> {
        if self.collision_tags.len() <= MAX_COLLISION_TAGS {
            return None;
        }
        let mut lists = Vec::new();
        let mut named: BTreeMap<&str, BTreeSet<&String>> = BTreeMap::new();
        for (def, entity) in self.defs().zip(&self.entities) {
            let Some(collider) = &entity.collider else { continue };
            let pack = entity.name().split(':').next().unwrap_or_default();
            for (path, tags) in
                [("collider.hits", &collider.hits), ("collider.blocked_by", &collider.blocked_by)]
            {
                named.entry(pack).or_default().extend(tags);
                lists.push((pack, tags.len(), def, path));
            }
        }
        let (.., def, path) =
            lists.into_iter().max_by_key(|&(pack, length, ..)| (named[pack].len(), length))?;
        let message = format!("all colliders together may name at most {MAX_COLLISION_TAGS} tags");
        Some((def, DefError::new(path, message)))
    }

    /// By "kind/pack:id", or by "pack:id": then the one of kind `entities`, or else the first added.
    pub fn def(&self, name: &str) -> Option<DefId> {
        self.entity_ids.get(name).copied()
    }

    pub fn defs(&self) -> impl Iterator<Item = DefId> + use<> {
        (0..self.entities.len() as u32).map(DefId)
    }

    pub fn sprite(&self, id: &str) -> Option<SpriteId> {
        self.sprites.find(id)
    }

    pub fn sprite_shape(&self, id: &str) -> Option<SpriteShape> {
        self.sprite_def(self.sprite(id)).map(SpriteDef::shape)
    }

    pub fn particles(&self, id: &str) -> Option<ParticlesId> {
        self.particles_ids.get(id).copied()
    }

    /// With the values of its definition.
    pub fn shader(&self, id: &str) -> Option<&Shading> {
        self.shaders.get(id)
    }

    /// "pack:id".
    pub fn def_name(&self, def: DefId) -> &str {
        self.entity(Some(def)).name()
    }

    /// "kind/pack:id".
    pub fn def_key(&self, def: DefId) -> &str {
        &self.entity(Some(def)).key
    }

    /// The picture, cell and drawn size of a frame. Frames count from 0; one out of range gives the last.
    pub fn sprite_look(&self, sprite: SpriteId, frame: u32) -> (ImageId, Cell, [f32; 2]) {
        let def = &self.sprites.defs()[sprite.0 as usize];
        (def.image, def.cell(frame), def.size)
    }

    /// One frame of a sprite, as a panel.
    pub fn sprite_panel(&self, sprite: SpriteId, frame: u32) -> NineSlice {
        self.sprites.defs()[sprite.0 as usize].panel(frame)
    }

    /// The point that a sprite is placed by, from (0, 0) at its top left to (1, 1).
    pub fn sprite_origin(&self, sprite: SpriteId) -> [f32; 2] {
        self.sprites.defs()[sprite.0 as usize].origin
    }

    #[inline]
    pub(crate) fn entity(&self, def: Option<DefId>) -> &EntityDef {
        def.and_then(|def| self.entities.get(def.index())).unwrap_or(&self.blank)
    }

    #[inline]
    pub(crate) fn sprite_def(&self, sprite: Option<SpriteId>) -> Option<&SpriteDef> {
        self.sprites.defs().get(sprite?.0 as usize)
    }

    #[inline]
    pub(crate) fn particles_def(&self, particles: ParticlesId) -> Option<&ParticlesDef> {
        self.particles.get(particles.0 as usize)
    }

    pub(crate) fn blocking_tags(&self) -> &BTreeSet<String> {
        &self.blocking_tags
    }

    /// The bit of a tag that some collider looks for; 0 for any other tag.
    pub(crate) fn collision_bit(&self, tag: &str) -> u128 {
        self.collision_tags.get(tag).copied().unwrap_or(0)
    }

    fn claim_bits(&mut self, tags: &[String]) -> u128 {
        for tag in tags {
            if self.collision_tags.contains_key(tag) || self.collision_tags.len() > MAX_COLLISION_TAGS {
                continue;
            }
            let bit = 1_u128.checked_shl(self.collision_tags.len() as u32).unwrap_or(0);
            for def in self.entities.iter_mut().filter(|def| def.has_tag(tag)) {
                def.tag_bits |= bit;
            }
            self.collision_tags.insert(tag.clone(), bit);
        }
        tags.iter().fold(0, |bits, tag| bits | self.collision_bit(tag))
    }

    /// How many entities a definition spawns when it is placed `depth` generations down.
    pub(crate) fn family_size(&self, def: DefId, depth: usize) -> Result<usize, ChildrenError> {
        let parent = self.entity(Some(def));
        if depth > MAX_NESTING {
            return Err(ChildrenError::TooDeep(parent.name().to_owned()));
        }
        parent.children.iter().try_fold(1, |size, child| {
            let name = &child.entity;
            let child = self.def(name).ok_or_else(|| ChildrenError::Unknown(name.clone()))?;
            match size + self.family_size(child, depth + 1)? {
                size @ ..=MAX_FAMILY => Ok(size),
                _ => Err(ChildrenError::TooMany(parent.name().to_owned())),
            }
        })
    }
}
