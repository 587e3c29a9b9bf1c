//! An entity's other fields and its tags, by name. Each follows the definition until it is set.

use std::borrow::Cow;

use coinop_draw::Color;

use crate::{
    animating::playing,
    catalog::Catalog,
    defs::SpriteError,
    entities::{EntityTable, flag},
    error::{AddError, WorldError, check_room},
    family::set_parent,
    ids::EntityId,
    limits::{MAX_NUMBER, MAX_TAG_CHANGES, MAX_TAG_LENGTH},
    math::floor_to_i32,
    resource::Resource,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntityField {
    Color,
    /// As "pack:id".
    Sprite,
    /// Setting another one plays it from its start, and clears `frame`.
    Animation,
    /// Counted from 0; setting it stops the animation. It never reads as an animation's present frame,
    /// which rules may see only through [`Animated`](crate::Animated).
    Frame,
    Layer,
    Visible,
    FlipX,
    FlipY,
    /// How far towards plain white it is drawn, from 0 to 1.
    Flash,
    /// Setting it leaves x and y as they are, now measured from the new parent.
    Parent,
    /// What it seeks or orbits.
    Target,
    /// In seconds.
    Age,
    /// These three say what blocked it in the last step, and cannot be set.
    OnFloor,
    OnWall,
    OnCeiling,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FieldValue<'a> {
    Nil,
    Bool(bool),
    Number(f64),
    Text(Cow<'a, str>),
    Color(Color),
    Entity(EntityId),
}

/// In the order of the enum: each field, its name, and what it takes.
const FIELDS: [(EntityField, &str, &str); 15] = [
    (EntityField::Color, "color", "a colour"),
    (EntityField::Sprite, "sprite", "the id of a sprite"),
    (EntityField::Animation, "animation", "the name of an animation"),
    (EntityField::Frame, "frame", "a number from 0 up"),
    (EntityField::Layer, "layer", "a number"),
    (EntityField::Visible, "visible", "true or false"),
    (EntityField::FlipX, "flip_x", "true or false"),
    (EntityField::FlipY, "flip_y", "true or false"),
    (EntityField::Flash, "flash", "a number from 0 to 1"),
    (EntityField::Parent, "parent", "an entity"),
    (EntityField::Target, "target", "an entity"),
    (EntityField::Age, "age", "a number of seconds from 0 up"),
    (EntityField::OnFloor, "on_floor", "left alone: it is read-only"),
    (EntityField::OnWall, "on_wall", "left alone: it is read-only"),
    (EntityField::OnCeiling, "on_ceiling", "left alone: it is read-only"),
];

impl EntityField {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        FIELDS.iter().map(|entry| entry.0)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|field| field.name() == name)
    }

    /// The one at this place in [`all`](Self::all).
    #[inline]
    pub fn numbered(number: usize) -> Option<Self> {
        FIELDS.get(number).map(|entry| entry.0)
    }

    pub fn name(self) -> &'static str {
        FIELDS[self as usize].1
    }
}

pub(crate) fn get<'a>(
    entities: &'a EntityTable,
    catalog: &'a Catalog,
    now: f64,
    index: usize,
    field: EntityField,
) -> FieldValue<'a> {
    use FieldValue::{Bool, Entity, Nil, Number, Text};

    let header = entities.headers()[index];
    let cold = entities.cold(index);
    let look = entities.look(index);
    let def = entities.definition(catalog, index);
    let text = |text: Option<&'a str>| text.map_or(Nil, |text| Text(text.into()));
    match field {
        EntityField::Color => FieldValue::Color(look.color.unwrap_or(def.color)),
        EntityField::Sprite => {
            text(cold.sprite_name.as_deref().or(catalog.sprite_def(def.sprite).map(|def| def.name.as_str())))
        }
        EntityField::Animation => text(playing(entities, index, def).map(|(name, _)| name)),
        EntityField::Frame => Number(look.frame.or(def.frame).unwrap_or(0).into()),
        EntityField::Layer => Number(look.layer.unwrap_or(def.layer).into()),
        EntityField::Visible => Bool(look.visible.unwrap_or(def.visible)),
        EntityField::FlipX => Bool(look.flip[0]),
        EntityField::FlipY => Bool(look.flip[1]),
        EntityField::Flash => Number(look.flash),
        EntityField::Parent => cold.parent.map_or(Nil, Entity),
        EntityField::Target => cold.target.filter(|&target| entities.is_alive(target)).map_or(Nil, Entity),
        EntityField::Age => Number(now - header.born),
        EntityField::OnFloor => Bool(header.has(flag::ON_FLOOR)),
        EntityField::OnWall => Bool(header.has(flag::ON_WALL)),
        EntityField::OnCeiling => Bool(header.has(flag::ON_CEILING)),
    }
}

#[inline(always)]
pub(crate) fn set(
    entities: &mut EntityTable,
    catalog: &Catalog,
    now: f64,
    index: usize,
    field: EntityField,
    value: FieldValue,
) -> Result<(), WorldError> {
    use FieldValue::{Bool, Entity, Nil, Number, Text};

    match (field, value) {
        (EntityField::Color, FieldValue::Color(color)) => entities.look_mut(index).color = Some(color),
        (EntityField::Color, Text(text)) => {
            entities.look_mut(index).color = Some(text.parse::<Color>()?);
        }
        (EntityField::Color, Nil) => entities.look_mut(index).color = None,
        (EntityField::Sprite, Text(name)) => {
            let sprite = catalog.sprite(&name).ok_or_else(|| SpriteError::Unknown(name.to_string()))?;
            let cold = entities.cold_mut(index);
            if cold.sprite.replace(sprite) != Some(sprite) {
                name.as_ref().clone_into(cold.sprite_name.get_or_insert_default());
            }
        }
        (EntityField::Sprite, Nil) => {
            let cold = entities.cold_mut(index);
            cold.sprite = None;
            cold.sprite_name = None;
        }
        (EntityField::Animation, Text(name)) => play(entities, catalog, now, index, &name)?,
        (EntityField::Animation, Nil) => {
            let cold = entities.cold_mut(index);
            if cold.animation.take().is_some() {
                cold.speed_change = None;
            }
        }
        (EntityField::Frame, Number(frame)) if (0.0..=MAX_NUMBER).contains(&frame) => {
            entities.look_mut(index).frame = Some(frame as u32);
            if entities.cold_if_any(index).is_some() {
                let cold = entities.cold_mut(index);
                cold.animation = None;
                cold.speed_change = None;
            }
        }
        (EntityField::Frame, Nil) => entities.look_mut(index).frame = None,
        (EntityField::Layer, Number(layer)) if layer.is_finite() => {
            entities.look_mut(index).layer = Some(floor_to_i32(layer));
        }
        (EntityField::Layer, Nil) => entities.look_mut(index).layer = None,
        (EntityField::Visible, Bool(visible)) => entities.look_mut(index).visible = Some(visible),
        (EntityField::Visible, Nil) => entities.look_mut(index).visible = None,
        (EntityField::FlipX, value @ (Bool(_) | Nil)) => {
            entities.look_mut(index).flip[0] = value == Bool(true)
        }
        (EntityField::FlipY, value @ (Bool(_) | Nil)) => {
            entities.look_mut(index).flip[1] = value == Bool(true)
        }
        (EntityField::Flash, Number(flash)) if flash.is_finite() => {
            entities.look_mut(index).flash = flash.clamp(0.0, 1.0)
        }
        (EntityField::Flash, Nil) => entities.look_mut(index).flash = 0.0,
        (EntityField::Parent, Entity(parent)) => set_parent(entities, index, Some(parent))?,
        (EntityField::Parent, Nil) => set_parent(entities, index, None)?,
        (EntityField::Target, Entity(target)) => entities.cold_mut(index).target = Some(target),
        (EntityField::Target, Nil) => entities.cold_mut(index).target = None,
        (EntityField::Age, Number(age)) if (0.0..=MAX_NUMBER).contains(&age) => {
            let born = now - age;
            let change = entities.headers()[index].born - born;
            entities.headers_mut()[index].born = born;
            if entities.cold_if_any(index).is_some() {
                let cold = entities.cold_mut(index);
                if let Some((_, began)) = &mut cold.animation {
                    *began += change;
                }
                if let Some([changed, _]) = &mut cold.speed_change {
                    *changed += change;
                }
            }
        }
        _ => return Err(WorldError::WrongValue { field: field.name(), wanted: FIELDS[field as usize].2 }),
    }
    Ok(())
}

fn play(
    entities: &mut EntityTable,
    catalog: &Catalog,
    now: f64,
    index: usize,
    name: &str,
) -> Result<(), WorldError> {
    entities.sprite_at(catalog, index).ok_or(WorldError::NoSpriteToAnimate)?.check_animation(name)?;
    let is_playing =
        playing(entities, index, entities.definition(catalog, index)).is_some_and(|(own, _)| own == name);
    let age = now - entities.headers()[index].born;
    let cold = entities.cold_mut(index);
    if !is_playing {
        cold.speed_change = None;
        cold.animation = Some((name.to_owned(), age));
    } else if cold.animation.is_none() {
        cold.animation = Some((name.to_owned(), 0.0));
    }
    entities.look_mut(index).frame = None;
    Ok(())
}

pub(crate) fn has_tag(entities: &EntityTable, catalog: &Catalog, index: usize, tag: &str) -> bool {
    let changed = entities.cold(index).tags.get(tag).copied();
    changed.unwrap_or_else(|| entities.definition(catalog, index).has_tag(tag))
}

pub(crate) fn set_tag(
    entities: &mut EntityTable,
    index: usize,
    tag: &str,
    present: bool,
) -> Result<(), AddError> {
    if tag.len() > MAX_TAG_LENGTH {
        return Err(WorldError::TagTooLong.into());
    }
    // The entity keeps this cold entry even if the tag is refused, and state hashes include it.
    let tags = &entities.cold_mut(index).tags;
    if !tags.contains_key(tag) {
        if tags.len() >= MAX_TAG_CHANGES {
            return Err(WorldError::TooManyTags.into());
        }
        check_room(Resource::ChangedTags, entities.held().tags + 1)?;
    }
    entities.set_tag(index, tag, present);
    Ok(())
}
