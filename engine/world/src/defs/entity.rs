//! The `entities` kind, and every kind that extends it.

use coinop_draw::{Blend, Color};
use serde::Deserialize;
use serde_json::Value;

use super::{DefError, MotionDef, Pair, Switch, TilesDef, read};
use crate::{Catalog, ParticlesId, SpriteId, collide::Solid, math::Vec2};

const NUMERIC: &[&str] = &[
    "shape",
    "size",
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
];

/// Pixels beyond the screen that `remove_off_screen: true` allows for a sprite's overhang.
const OFF_SCREEN_MARGIN: f64 = 64.0;

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub(crate) struct EntityDef {
    #[serde(skip)]
    pub key: String,
    #[serde(rename = "sprite")]
    sprite_name: Option<String>,
    #[serde(skip)]
    pub sprite: Option<SpriteId>,
    pub animation: Option<String>,
    pub frame: Option<u32>,
    pub shape: Option<ShapeDef>,
    pub color: Color,
    pub size: Option<Pair>,
    pub layer: i32,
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
    pub parallax: f64,
    pub repeat: Tiling,
    pub trail: Option<TrailDef>,
    pub emitter: Option<EmitterDef>,
    pub children: Vec<ChildDef>,
    /// The area that the rules see, about the entity's position at scale 1. It owes nothing to the sprite.
    #[serde(skip)]
    pub solid: Solid,
    #[serde(skip)]
    pub solid_turns: bool,
    /// Sets of [`Catalog::collision_bit`]: its own tags, those that it hits, and those that block it.
    #[serde(skip)]
    pub tag_bits: u128,
    #[serde(skip)]
    pub hits: u128,
    #[serde(skip)]
    pub blocked_by: u128,
    /// Its [`find_upkeep`](Self::find_upkeep).
    #[serde(skip)]
    pub upkeep: u32,
}

impl Default for EntityDef {
    fn default() -> Self {
        Self {
            key: String::new(),
            sprite_name: None,
            sprite: None,
            animation: None,
            frame: None,
            shape: None,
            color: Color::WHITE,
            size: None,
            layer: 0,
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
            parallax: 1.0,
            repeat: Tiling::None,
            trail: None,
            emitter: None,
            children: Vec::new(),
            solid: Solid::default(),
            solid_turns: false,
            tag_bits: 0,
            hits: 0,
            blocked_by: 0,
            upkeep: 0,
        }
    }
}

/// An entity's definition as far as it can be read without a catalog, which is most of the work.
#[derive(Clone)]
pub struct EntityDraft(Result<EntityDef, DefError>);

impl From<&Value> for EntityDraft {
    fn from(value: &Value) -> Self {
        Self(read(value, NUMERIC))
    }
}

impl EntityDef {
    pub(crate) fn complete(key: &str, draft: EntityDraft, catalog: &Catalog) -> Result<Self, DefError> {
        let mut def = draft.0?;
        def.key = key.to_owned();
        def.tags.sort_unstable();
        def.sprite = catalog.resolve_sprite("", &def.sprite_name, &def.animation, def.frame)?;
        if def.shape.is_some() && def.size.is_none() {
            return Err(DefError::new("shape", "a shape needs the entity to have a `size`"));
        }
        def.motion.prepare()?;
        if let Some(tiles) = &mut def.tiles {
            tiles.prepare(catalog)?;
        }
        if let Some(emitter) = &mut def.emitter {
            let name = &emitter.particles_name;
            let missing = || DefError::new("emitter.particles", format!("there are no particles `{name}`"));
            emitter.particles = Some(catalog.particles(name).ok_or_else(missing)?);
        }
        (def.solid, def.solid_turns) = def.find_solid()?;
        Ok(def)
    }

    fn find_solid(&self) -> Result<(Solid, bool), DefError> {
        if let Some(tiles) = &self.tiles {
            if self.collider.is_some() {
                return Err(DefError::new(
                    "collider",
                    "a map collides by its solid tiles; remove the collider",
                ));
            }
            return Ok((Solid::upright(tiles.whole_size() * 0.5, tiles.whole_size() * 0.5), false));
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

    /// The "pack:id" part of the key.
    pub(crate) fn name(&self) -> &str {
        self.key.split_once('/').map_or(&self.key, |(_, name)| name)
    }

    pub(crate) fn has_tag(&self, tag: &str) -> bool {
        self.tags.binary_search_by(|own| own.as_str().cmp(tag)).is_ok()
    }

    pub(crate) fn collides(&self) -> bool {
        self.collider.is_some() || self.tiles.is_some()
    }

    pub(crate) fn off_screen_margin(&self) -> Option<f64> {
        match self.remove_off_screen {
            Switch::Flag(on) => on.then_some(OFF_SCREEN_MARGIN),
            Switch::With(margin) => Some(margin),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tiling {
    None,
    X,
    Y,
    Both,
}

impl Tiling {
    pub(crate) fn axes(self) -> [bool; 2] {
        [matches!(self, Self::X | Self::Both), matches!(self, Self::Y | Self::Both)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FigureKind {
    Rect,
    Circle,
    Star,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub(crate) struct ShapeDef {
    #[serde(rename = "type")]
    pub figure: FigureKind,
    pub corner: f32,
    pub points: u8,
    pub inner: f32,
    pub outline_color: Option<Color>,
    pub outline_width: f32,
    pub blur: f32,
}

impl Default for ShapeDef {
    fn default() -> Self {
        Self {
            figure: FigureKind::Rect,
            corner: 0.0,
            points: 5,
            inner: 0.5,
            outline_color: None,
            outline_width: 2.0,
            blur: 0.0,
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct ColliderDef {
    radius: Option<f64>,
    size: Option<Pair>,
    offset: Vec2,
    turns: bool,
    pub hits: Vec<String>,
    pub blocked_by: Vec<String>,
    pub bounciness: f64,
    pub one_way: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub(crate) struct TrailDef {
    pub seconds: f64,
    pub width: f32,
    pub colors: Vec<Color>,
    pub offset: Vec2,
    pub drift: Vec2,
    pub blend: Blend,
}

impl Default for TrailDef {
    fn default() -> Self {
        let (offset, drift) = (Vec2::ZERO, Vec2::ZERO);
        Self { seconds: 0.3, width: 8.0, colors: Vec::new(), offset, drift, blend: Blend::Normal }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub(crate) struct EmitterDef {
    #[serde(rename = "particles")]
    particles_name: String,
    #[serde(skip)]
    pub particles: Option<ParticlesId>,
    pub rate: f64,
    pub offset: Vec2,
}

impl Default for EmitterDef {
    fn default() -> Self {
        Self { particles_name: String::new(), particles: None, rate: 30.0, offset: Vec2::ZERO }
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
