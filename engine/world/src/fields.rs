//! An entity's cold fields and tags, by name. Each follows the definition until it is set.

use coinop_draw::Color;

use crate::{
    Catalog, EntityId, Refusal, Stock, World,
    defs::SpriteDef,
    entity::flag,
    limits::{MAX_NUMBER, MAX_TAG_CHANGES, MAX_TAG_LENGTH},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Color,
    /// As "pack:id".
    Sprite,
    /// Setting another one plays it from its start, and clears `frame`.
    Animation,
    /// Counted from 0; setting it stops the animation. It never reads as an animation's present frame,
    /// because rules must not depend on art.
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
pub enum FieldValue {
    Nil,
    Bool(bool),
    Number(f64),
    Text(String),
    Color(Color),
    Entity(EntityId),
}

/// In the order of the enum: each field, its name, and what it takes.
const FIELDS: [(Field, &str, &str); 15] = [
    (Field::Color, "color", "a colour"),
    (Field::Sprite, "sprite", "the id of a sprite"),
    (Field::Animation, "animation", "the name of an animation"),
    (Field::Frame, "frame", "a number from 0 up"),
    (Field::Layer, "layer", "a number"),
    (Field::Visible, "visible", "true or false"),
    (Field::FlipX, "flip_x", "true or false"),
    (Field::FlipY, "flip_y", "true or false"),
    (Field::Flash, "flash", "a number from 0 to 1"),
    (Field::Parent, "parent", "an entity"),
    (Field::Target, "target", "an entity"),
    (Field::Age, "age", "a number of seconds from 0 up"),
    (Field::OnFloor, "on_floor", "left alone: it is read-only"),
    (Field::OnWall, "on_wall", "left alone: it is read-only"),
    (Field::OnCeiling, "on_ceiling", "left alone: it is read-only"),
];

impl Field {
    pub fn all() -> impl Iterator<Item = Self> {
        FIELDS.iter().map(|entry| entry.0)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|field| field.name() == name)
    }

    pub fn name(self) -> &'static str {
        FIELDS[self as usize].1
    }
}

impl World {
    /// `Nil` for a removed entity.
    pub fn get(&self, catalog: &Catalog, id: EntityId, field: Field) -> FieldValue {
        use FieldValue::{Bool, Entity, Nil, Number, Text};
        let Some(index) = self.index_of(id) else { return Nil };
        let (header, cold, def) = (self.headers[index], self.cold(index), self.definition(catalog, index));
        let text = |text: Option<&str>| text.map_or(Nil, |text| Text(text.to_owned()));
        match field {
            Field::Color => FieldValue::Color(cold.color.unwrap_or(def.color)),
            Field::Sprite => text(
                cold.sprite_name.as_deref().or(catalog.sprite_def(def.sprite).map(|def| def.name.as_str())),
            ),
            Field::Animation => text(self.animation(catalog, index).map(|(name, _)| name)),
            Field::Frame => Number(cold.frame.or(def.frame).unwrap_or(0).into()),
            Field::Layer => Number(cold.layer.unwrap_or(def.layer).into()),
            Field::Visible => Bool(cold.visible.unwrap_or(def.visible)),
            Field::FlipX => Bool(cold.flip[0]),
            Field::FlipY => Bool(cold.flip[1]),
            Field::Flash => Number(cold.flash),
            Field::Parent => cold.parent.map_or(Nil, Entity),
            Field::Target => cold.target.filter(|&target| self.is_alive(target)).map_or(Nil, Entity),
            Field::Age => Number(self.time() - header.born),
            Field::OnFloor => Bool(header.has(flag::ON_FLOOR)),
            Field::OnWall => Bool(header.has(flag::ON_WALL)),
            Field::OnCeiling => Bool(header.has(flag::ON_CEILING)),
        }
    }

    /// `Nil` gives a field back to the definition. A colour may be given as hex text. Setting a field of a
    /// removed entity does nothing.
    pub fn set(
        &mut self,
        catalog: &Catalog,
        id: EntityId,
        field: Field,
        value: FieldValue,
    ) -> Result<(), String> {
        use FieldValue::{Bool, Entity, Nil, Number, Text};
        let Some(index) = self.index_of(id) else { return Ok(()) };
        match (field, value) {
            (Field::Color, FieldValue::Color(color)) => self.cold_mut(index).color = Some(color),
            (Field::Color, Text(text)) => {
                self.cold_mut(index).color = Some(text.parse::<Color>().map_err(|error| error.to_string())?);
            }
            (Field::Color, Nil) => self.cold_mut(index).color = None,
            (Field::Sprite, Text(name)) => {
                let sprite = catalog.sprite(&name).ok_or_else(|| format!("there is no sprite `{name}`"))?;
                let cold = self.cold_mut(index);
                (cold.sprite, cold.sprite_name) = (Some(sprite), Some(name));
            }
            (Field::Sprite, Nil) => {
                let cold = self.cold_mut(index);
                (cold.sprite, cold.sprite_name) = (None, None);
            }
            (Field::Animation, Text(name)) => self.play(catalog, index, name)?,
            (Field::Animation, Nil) => self.cold_mut(index).animation = None,
            (Field::Frame, Number(frame)) if (0.0..=MAX_NUMBER).contains(&frame) => {
                let cold = self.cold_mut(index);
                (cold.frame, cold.animation) = (Some(frame as u32), None);
            }
            (Field::Frame, Nil) => self.cold_mut(index).frame = None,
            (Field::Layer, Number(layer)) if layer.is_finite() => {
                self.cold_mut(index).layer = Some(libm::floor(layer) as i32);
            }
            (Field::Layer, Nil) => self.cold_mut(index).layer = None,
            (Field::Visible, Bool(visible)) => self.cold_mut(index).visible = Some(visible),
            (Field::Visible, Nil) => self.cold_mut(index).visible = None,
            (Field::FlipX, value @ (Bool(_) | Nil)) => self.cold_mut(index).flip[0] = value == Bool(true),
            (Field::FlipY, value @ (Bool(_) | Nil)) => self.cold_mut(index).flip[1] = value == Bool(true),
            (Field::Flash, Number(flash)) if flash.is_finite() => {
                self.cold_mut(index).flash = flash.clamp(0.0, 1.0)
            }
            (Field::Flash, Nil) => self.cold_mut(index).flash = 0.0,
            (Field::Parent, Entity(parent)) => self.set_parent(index, Some(parent))?,
            (Field::Parent, Nil) => self.set_parent(index, None)?,
            (Field::Target, Entity(target)) => self.cold_mut(index).target = Some(target),
            (Field::Target, Nil) => self.cold_mut(index).target = None,
            (Field::Age, Number(age)) if (0.0..=MAX_NUMBER).contains(&age) => {
                let born = self.time() - age;
                let change = self.headers[index].born - born;
                self.headers[index].born = born;
                if let Some((_, began)) = self.colds[index].as_mut().and_then(|cold| cold.animation.as_mut())
                {
                    *began += change;
                }
            }
            _ => return Err(format!("`{}` must be {}", field.name(), FIELDS[field as usize].2)),
        }
        Ok(())
    }

    pub fn has_tag(&self, catalog: &Catalog, id: EntityId, tag: &str) -> bool {
        let Some(index) = self.index_of(id) else { return false };
        self.cold(index)
            .tags
            .get(tag)
            .copied()
            .unwrap_or_else(|| self.definition(catalog, index).has_tag(tag))
    }

    /// Adds or takes away a tag, whatever the definition says.
    pub fn set_tag(&mut self, id: EntityId, tag: &str, present: bool) -> Result<(), Refusal> {
        let Some(index) = self.index_of(id) else { return Ok(()) };
        if tag.len() > MAX_TAG_LENGTH {
            return Err(format!("a tag is at most {MAX_TAG_LENGTH} bytes long").into());
        }
        let tags = &mut self.cold_mut(index).tags;
        if let Some(known) = tags.get_mut(tag) {
            *known = present;
        } else if tags.len() < MAX_TAG_CHANGES {
            self.check_room(Stock::ChangedTags, 1)?;
            self.cold_mut(index).tags.insert(tag.to_owned(), present);
            self.changed_tags += 1;
        } else {
            return Err(format!("at most {MAX_TAG_CHANGES} different tags can be set on one entity").into());
        }
        self.memory().note_change(index);
        Ok(())
    }

    pub(crate) fn sprite_at<'a>(&self, catalog: &'a Catalog, index: usize) -> Option<&'a SpriteDef> {
        catalog.sprite_def(self.cold(index).sprite.or(self.definition(catalog, index).sprite))
    }

    /// The animation that plays, and the age at which it began.
    pub(crate) fn animation<'a>(&'a self, catalog: &'a Catalog, index: usize) -> Option<(&'a str, f64)> {
        let cold = self.cold(index);
        match (&cold.animation, cold.frame) {
            (Some((name, began)), _) => Some((name, *began)),
            (None, Some(_)) => None,
            (None, None) => Some((self.definition(catalog, index).animation.as_deref()?, 0.0)),
        }
    }

    fn play(&mut self, catalog: &Catalog, index: usize, name: String) -> Result<(), String> {
        self.sprite_at(catalog, index)
            .ok_or("an entity needs a sprite to animate")?
            .check_animation(&name)?;
        let playing = self.animation(catalog, index).filter(|(playing, _)| *playing == name);
        let began = playing.map_or(self.time() - self.headers[index].born, |(_, began)| began);
        let cold = self.cold_mut(index);
        (cold.animation, cold.frame) = (Some((name, began)), None);
        Ok(())
    }
}
