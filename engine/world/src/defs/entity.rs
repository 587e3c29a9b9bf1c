//! The `entities` kind, and every kind that extends it.

use std::{collections::BTreeMap, sync::Arc};

use coinop_draw::{
    Blend, Color,
    shaders::{Param, Shading},
};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::Value;

use super::{
    DefError, LightDef, MapArt, MapDef, MotionDef, Pair, SpriteDef, Sprites, Switch, TilesDef, convex,
    entity_parts::{ColliderDef, EmitterDef, FigureKind, ShapeDef, Tiling, TrailDef},
    read,
};
use crate::{
    ids::{ParticlesId, SpriteId},
    limits::{MAX_FAMILY, MAX_NESTING, MAX_USUAL_STEP},
    math::Vec2,
    spatial::{Form, Solid},
    transform::Transform,
    work::units,
};

const NUMERIC: &[&str] = &[
    "shape",
    "size",
    "stretch",
    "animation_speed",
    "x",
    "y",
    "angle",
    "scale",
    "alpha",
    "motion",
    "lifetime",
    "remove_off_screen",
    "collider",
    "tiles",
    "parallax",
    "trail",
    "emitter",
    "children",
    "light",
];

/// Pixels beyond the screen that `remove_off_screen: true` allows for a sprite's overhang.
const OFF_SCREEN_MARGIN: f64 = 64.0;
/// Pixels. `separate` takes an entity that has no area for a circle of this radius, since rules cannot see a sprite.
const USUAL_CROWDING_RADIUS: f64 = 8.0;

/// Which entities cover which, within a layer.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DrawOrder {
    Age,
    Y,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub(crate) struct EntityDef {
    #[serde(skip)]
    pub key: String,
    /// What it was read from.
    #[serde(skip)]
    pub source: Arc<Value>,
    #[serde(rename = "sprite")]
    sprite_name: Option<String>,
    #[serde(skip)]
    pub sprite: Option<SpriteId>,
    pub animation: Option<String>,
    pub animation_speed: f64,
    pub frame: Option<u32>,
    pub shape: Option<ShapeDef>,
    pub color: Color,
    pub size: Option<Pair>,
    pub stretch: [f32; 2],
    pub layer: i32,
    pub sort: DrawOrder,
    pub blend: Blend,
    pub visible: bool,
    pub x: f64,
    pub y: f64,
    pub angle: f64,
    pub scale: f64,
    pub alpha: f64,
    /// Sorted.
    pub tags: Vec<String>,
    pub motion: MotionDef,
    pub lifetime: Option<f64>,
    remove_off_screen: Switch<f64>,
    pub collider: Option<ColliderDef>,
    pub tiles: Option<TilesDef>,
    pub map: Option<Box<MapDef>>,
    pub parallax: f64,
    pub repeat: Tiling,
    pub trail: Option<TrailDef>,
    pub emitter: Option<EmitterDef>,
    pub light: Option<Box<LightDef>>,
    shader: Option<String>,
    shader_params: BTreeMap<String, Param>,
    #[serde(skip)]
    pub shading: Option<Box<Shading>>,
    pub children: Vec<ChildDef>,
    /// The area that the rules see, about the entity's position at scale 1. It owes nothing to the sprite.
    #[serde(skip)]
    pub solid: Solid,
    #[serde(skip)]
    pub solid_turns: bool,
    /// That of the circle which `separate` takes it for, at scale 1.
    #[serde(skip)]
    pub crowding_radius: f64,
    /// Those of a polygon within that area.
    #[serde(skip)]
    corners: Vec<Vec2>,
    /// Sets of [`crate::Catalog::collision_bit`]: its own tags, those that it hits, and those that block it.
    #[serde(skip)]
    pub tag_bits: u128,
    #[serde(skip)]
    pub hits: u128,
    #[serde(skip)]
    pub blocked_by: u128,
    /// Its [`find_base_work`](Self::find_base_work).
    #[serde(skip)]
    pub base_work: u32,
}

impl Default for EntityDef {
    fn default() -> Self {
        Self {
            key: String::new(),
            source: Arc::default(),
            sprite_name: None,
            sprite: None,
            animation: None,
            animation_speed: 1.0,
            frame: None,
            shape: None,
            color: Color::WHITE,
            size: None,
            stretch: [1.0; 2],
            layer: 0,
            sort: DrawOrder::Age,
            blend: Blend::Normal,
            visible: true,
            x: 0.0,
            y: 0.0,
            angle: 0.0,
            scale: 1.0,
            alpha: 1.0,
            tags: Vec::new(),
            motion: MotionDef::default(),
            lifetime: None,
            remove_off_screen: Switch::Flag(false),
            collider: None,
            tiles: None,
            map: None,
            parallax: 1.0,
            repeat: Tiling::None,
            trail: None,
            emitter: None,
            light: None,
            shader: None,
            shader_params: BTreeMap::new(),
            shading: None,
            children: Vec::new(),
            solid: Solid::default(),
            solid_turns: false,
            crowding_radius: 0.0,
            corners: Vec::new(),
            tag_bits: 0,
            hits: 0,
            blocked_by: 0,
            base_work: 0,
        }
    }
}

/// An entity's definition as far as it can be read without a catalog, which is most of the work.
#[derive(Clone)]
pub struct EntityDraft(Result<EntityDef, DefError>);

impl From<&Value> for EntityDraft {
    fn from(value: &Value) -> Self {
        value.clone().into()
    }
}

impl From<Value> for EntityDraft {
    fn from(value: Value) -> Self {
        Arc::new(value).into()
    }
}

impl From<Arc<Value>> for EntityDraft {
    fn from(source: Arc<Value>) -> Self {
        Self(read(&source, NUMERIC).map(|def| EntityDef { source, ..def }))
    }
}

impl EntityDef {
    pub(crate) fn complete(
        key: &str,
        draft: EntityDraft,
        sprites: &Sprites,
        maps: &FxHashMap<String, Arc<MapArt>>,
        shaders: &FxHashMap<String, Shading>,
        find_particles: impl Fn(&str) -> Option<ParticlesId>,
    ) -> Result<Self, DefError> {
        let mut def = draft.0?;
        def.key = key.to_owned();
        def.tags.sort_unstable();
        def.sprite = sprites.resolve("", &def.sprite_name, &def.animation, def.frame)?;
        if def.shape.is_some() && def.size.is_none() {
            return Err(DefError::new("shape", "a shape needs the entity to have a `size`"));
        }
        def.motion.prepare()?;
        if let Some(tiles) = &mut def.tiles {
            tiles.prepare(sprites)?;
        }
        if let Some(map) = &mut def.map {
            map.prepare(maps.get(&map.file))?;
        }
        if let Some(emitter) = &mut def.emitter {
            let name = &emitter.particles_name;
            let missing = || DefError::new("emitter.particles", format!("there are no particles `{name}`"));
            emitter.particles = Some(find_particles(name).ok_or_else(missing)?);
        }
        def.shading = def.find_shading(shaders)?;
        (def.solid, def.solid_turns) = def.find_solid()?;
        if let Some(ColliderDef { polygon: Some(corners), offset, .. }) = &def.collider {
            let shape = convex("collider.polygon", corners)?;
            def.solid = Solid::upright(shape.center + *offset, shape.half);
            def.corners = shape.corners;
        }
        def.crowding_radius = def.find_crowding_radius();
        Ok(def)
    }

    fn find_crowding_radius(&self) -> f64 {
        let given = self.motion.separate.as_ref().and_then(|separate| separate.radius);
        let Solid { half, radius, .. } = self.solid;
        given.unwrap_or(if self.solid.is_point() {
            USUAL_CROWDING_RADIUS
        } else {
            radius + half.x.midpoint(half.y)
        })
    }

    fn find_shading(&self, shaders: &FxHashMap<String, Shading>) -> Result<Option<Box<Shading>>, DefError> {
        let Some(mut shading) = self.shader.as_ref().and_then(|id| shaders.get(id)).cloned() else {
            return Ok(None);
        };
        for (name, value) in &self.shader_params {
            shading
                .set(name, *value)
                .map_err(|error| DefError::new(format!("shader_params.{name}"), error))?;
        }
        Ok(Some(Box::new(shading)))
    }

    fn find_solid(&self) -> Result<(Solid, bool), DefError> {
        if self.is_map() && self.collider.is_some() {
            return Err(DefError::new("collider", "a map collides by its solid tiles; remove the collider"));
        }
        match (&self.tiles, self.map.as_ref().and_then(|map| map.layout.as_ref())) {
            (Some(_), Some(_)) => return Err(DefError::new("map", "give it `tiles` or a `map`, not both")),
            (Some(tiles), _) => {
                return Ok((Solid::upright(tiles.whole_size() * 0.5, tiles.whole_size() * 0.5), false));
            }
            (_, Some(map)) => {
                return Ok((Solid::upright(map.bounds.center(), map.bounds.size() * 0.5), false));
            }
            _ => {}
        }
        let round = self.shape.as_ref().is_some_and(|shape| shape.figure != FigureKind::Rect);
        let own = self.size.map(|size| match size.both().abs() * 0.5 {
            half if round && half.x == half.y => Solid::circle(Vec2::ZERO, half.x),
            half => Solid::upright(Vec2::ZERO, half),
        });
        let Some(collider) = &self.collider else {
            return Ok((own.unwrap_or_default(), own.is_some_and(|solid| solid.half != Vec2::ZERO)));
        };
        let error = |message| Err(DefError::new("collider", message));
        let solid = match (collider.radius, collider.size, own) {
            (None, None, _) if collider.polygon.is_some() => Solid::default(),
            _ if collider.polygon.is_some() => return error("give a `polygon` no `radius` or `size`"),
            (Some(_), Some(_), _) => {
                return error("give a `radius` for a circle or a `size` for a box, not both");
            }
            (Some(radius), None, _) => Solid::circle(Vec2::ZERO, radius.abs()),
            (None, Some(size), _) => Solid::upright(Vec2::ZERO, size.both().abs() * 0.5),
            (None, None, Some(own)) => own,
            (None, None, None) => {
                return error("give it a `radius` or a `size`, or give the entity a `size`");
            }
        };
        Ok((Solid { center: collider.offset, ..solid }, collider.turns))
    }

    /// The area of an entity that stands at `transform`.
    #[inline(always)]
    pub(crate) fn solid_at(&self, transform: Transform) -> Solid {
        let own = &self.solid;
        let scale = transform.scale.abs();
        let (axis, offset) = if self.solid_turns {
            let axis = Vec2::towards(transform.angle);
            (axis, own.center.turned(axis))
        } else {
            (Vec2::RIGHT, own.center)
        };
        Solid {
            center: transform.position + offset * scale,
            half: own.half * scale,
            radius: own.radius * scale,
            axis,
        }
    }

    /// Its exact area, given what [`solid_at`](Self::solid_at) gave.
    #[inline(always)]
    pub(crate) fn form(&self, solid: Solid) -> Form<'_> {
        Form::of(solid, &self.corners)
    }

    #[inline]
    pub(crate) fn is_polygon(&self) -> bool {
        !self.corners.is_empty()
    }

    /// The highest step that it takes, if it walks. One that falls does, unless it bounces or is told to slide.
    pub(crate) fn step(&self, solid: &Solid) -> Option<f64> {
        let collider =
            self.collider.as_ref().filter(|collider| !collider.slides && collider.bounciness <= 0.0)?;
        let usual = || (solid.bounds().size().y / 4.0).min(MAX_USUAL_STEP);
        collider.step.or_else(|| (self.motion.pull.y > 0.0).then(usual))
    }

    /// How large it draws a sprite, before `scale` and `stretch`.
    pub(crate) fn size_with(&self, sprite: &SpriteDef) -> [f32; 2] {
        self.size.map_or(sprite.size, |size| size.fit(sprite.size))
    }

    /// What one of these adds to each step before it comes near anything.
    pub(crate) fn find_base_work(&self) -> u32 {
        let motion = &self.motion;
        let parts = [
            (motion.guided, units::TURN),
            (motion.face, units::TURN),
            (motion.wave.is_some(), 2 * units::TURN),
            (motion.path.is_some(), 3 * units::TURN),
            (motion.orbit.is_some(), 3 * units::TURN),
            (motion.seek.is_some(), 2 * units::TURN + units::SEARCH),
            (motion.separate.is_some(), units::TURN + units::SEARCH),
            (self.solid_turns && self.collides(), 2 * units::TURN),
            (self.blocked_by != 0, 2 * units::TURN),
            (self.off_screen_margin().is_some(), units::TURN),
            (self.emitter.is_some() || self.trail.is_some(), units::EFFECT),
        ];
        let searches = self.hits.count_ones() + self.blocked_by.count_ones();
        let extras: u32 = parts.into_iter().map(|(applies, units)| u32::from(applies) * units).sum();
        units::ENTITY + searches * units::SEARCH + extras
    }

    /// The "pack:id" part of the key.
    pub(crate) fn name(&self) -> &str {
        self.key.split_once('/').map_or(&self.key, |(_, name)| name)
    }

    pub(crate) fn has_tag(&self, tag: &str) -> bool {
        self.tags.binary_search_by(|own| own.as_str().cmp(tag)).is_ok()
    }

    pub(crate) fn collides(&self) -> bool {
        self.collider.is_some() || self.is_map()
    }

    pub(crate) fn is_map(&self) -> bool {
        self.tiles.is_some() || self.map.is_some()
    }

    pub(crate) fn off_screen_margin(&self) -> Option<f64> {
        match self.remove_off_screen {
            Switch::Flag(on) => on.then_some(OFF_SCREEN_MARGIN),
            Switch::With(margin) => Some(margin),
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct ChildDef {
    pub entity: String,
    x: Option<f64>,
    y: Option<f64>,
    angle: Option<f64>,
}

impl ChildDef {
    /// The child's x, y and angle.
    pub(crate) fn placement(&self, child: &EntityDef) -> [f64; 3] {
        [self.x.unwrap_or(child.x), self.y.unwrap_or(child.y), self.angle.unwrap_or(child.angle)]
    }
}

/// Why the children that a definition lists cannot be spawned.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ChildrenError {
    #[error("there is no entity `{0}`")]
    Unknown(String),
    #[error("children nest at most {MAX_NESTING} deep; is `{0}` its own descendant?")]
    TooDeep(String),
    #[error("`{0}` and its children are over {MAX_FAMILY} entities")]
    TooMany(String),
}
