//! Finding entities. An entity's area is its collider, or else its solid tiles, or else its `size`, or else
//! just its position. Points are in world space, and results come oldest first unless stated.

use std::cmp::Reverse;

use crate::{
    Catalog, DefId, EntityId, World,
    collide::{Hit, SKIN, Solid},
    family::Place,
    limits::MAX_STEP,
    math::{Vec2, tame},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Filter<'a> {
    #[default]
    All,
    Tag(&'a str),
    Def(DefId),
    TagOrDef(&'a str, DefId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RayHit {
    pub entity: EntityId,
    pub point: [f64; 2],
    /// The unit vector out of the surface.
    pub normal: [f64; 2],
    pub distance: f64,
    /// The column and row, when the entity is a tile map.
    pub cell: Option<[u32; 2]>,
}

impl World {
    pub fn find(&self, catalog: &Catalog, filter: Filter) -> impl Iterator<Item = EntityId> {
        self.matching(catalog, filter).map(|index| self.ids[index])
    }

    pub fn count(&self, catalog: &Catalog, filter: Filter) -> usize {
        self.matching(catalog, filter).count()
    }

    /// The entity whose position is nearest, other than `except`. The older wins a tie.
    pub fn nearest(
        &self,
        catalog: &Catalog,
        point: [f64; 2],
        filter: Filter,
        except: Option<EntityId>,
    ) -> Option<EntityId> {
        let others = self.matching(catalog, filter).filter(|&index| Some(self.ids[index]) != except);
        Some(self.ids[self.nearest_of(catalog, Vec2::checked(point)?, others)?])
    }

    /// Entities whose area reaches into a circle.
    pub fn in_circle(
        &self,
        catalog: &Catalog,
        center: [f64; 2],
        radius: f64,
        filter: Filter,
    ) -> Vec<EntityId> {
        let Some(center) = Vec2::checked(center).filter(|_| radius >= 0.0) else { return Vec::new() };
        self.in_area(catalog, Solid::circle(center, radius.min(f32::MAX.into()) + SKIN), filter)
    }

    /// Entities whose area reaches into the box with this top left corner.
    pub fn in_rect(
        &self,
        catalog: &Catalog,
        corner: [f64; 2],
        size: [f64; 2],
        filter: Filter,
    ) -> Vec<EntityId> {
        let (Some(corner), Some(size)) = (Vec2::checked(corner), Vec2::checked(size)) else {
            return Vec::new();
        };
        self.in_area(catalog, Solid::upright(corner + size * 0.5, size.abs() * 0.5), filter)
    }

    /// Visible entities that will be drawn under a point `ahead` seconds after the last step, topmost first.
    /// Only their own motion is foreseen: not tweens, blocking or scripts.
    pub fn at_point(&self, catalog: &Catalog, point: [f64; 2], ahead: f64, filter: Filter) -> Vec<EntityId> {
        let Some(point) = Vec2::checked(point) else { return Vec::new() };
        let ahead = tame(ahead, 0.0).clamp(0.0, MAX_STEP);
        let mut found: Vec<usize> = self
            .matching(catalog, filter)
            .filter(|&index| {
                let def = self.definition(catalog, index);
                let mut place = self.place_by(catalog, index, |index| self.foresee(catalog, index, ahead));
                place.position += self.camera.parallax_shift(self.screen, def.parallax);
                self.reaches(catalog, index, place, &Solid::circle(point, SKIN))
                    && self.is_shown(catalog, index)
            })
            .collect();
        let layer = |index| self.cold(index).layer.unwrap_or(self.definition(catalog, index).layer);
        found.sort_by_key(|&index| Reverse((layer(index), index)));
        found.into_iter().map(|index| self.ids[index]).collect()
    }

    /// The first area that a line enters. One that it starts inside is passed over, so a shooter misses itself.
    pub fn raycast(&self, catalog: &Catalog, from: [f64; 2], to: [f64; 2], filter: Filter) -> Option<RayHit> {
        let from = Vec2::checked(from)?;
        let (tip, travel) = (Solid::circle(from, SKIN), Vec2::checked(to)? - from);
        let mut first: Option<(Hit, usize, Option<[u32; 2]>)> = None;
        for index in self.matching(catalog, filter) {
            let mut consider = |hit: Option<Hit>, cell| {
                if let Some(hit) = hit.filter(|hit| first.is_none_or(|(first, ..)| hit.time < first.time)) {
                    first = Some((hit, index, cell));
                }
            };
            if let Some(map) = self.tile_map(catalog, index) {
                map.along(tip.bounds(), travel, |cell, tile| {
                    consider(
                        tip.sweep(travel, &tile).filter(|hit| !map.is_seam(cell, hit.normal)),
                        Some(cell),
                    );
                });
            } else {
                let solid = Solid::of(self.definition(catalog, index), self.place(catalog, index));
                consider(tip.sweep(travel, &solid).filter(|_| !solid.is_point()), None);
            }
        }
        first.map(|(hit, index, cell)| RayHit {
            entity: self.ids[index],
            point: (from + travel * hit.time).into(),
            normal: hit.normal.into(),
            distance: travel.length() * hit.time,
            cell,
        })
    }

    pub(crate) fn matching(&self, catalog: &Catalog, filter: Filter) -> impl Iterator<Item = usize> {
        (0..self.ids.len()).filter(move |&index| {
            self.is_alive_at(index)
                && match filter {
                    Filter::All => true,
                    Filter::Tag(tag) => self.has_tag_at(catalog, index, tag),
                    Filter::Def(def) => self.def_at(index) == Some(def),
                    Filter::TagOrDef(tag, def) => {
                        self.def_at(index) == Some(def) || self.has_tag_at(catalog, index, tag)
                    }
                }
        })
    }

    pub(crate) fn nearest_of(
        &self,
        catalog: &Catalog,
        point: Vec2,
        indices: impl Iterator<Item = usize>,
    ) -> Option<usize> {
        let gaps = indices.map(|index| (index, self.place(catalog, index).position - point));
        gaps.min_by(|(_, a), (_, b)| a.dot(*a).total_cmp(&b.dot(*b))).map(|(index, _)| index)
    }

    fn in_area(&self, catalog: &Catalog, area: Solid, filter: Filter) -> Vec<EntityId> {
        self.matching(catalog, filter)
            .filter(|&index| self.reaches(catalog, index, self.place(catalog, index), &area))
            .map(|index| self.ids[index])
            .collect()
    }

    fn reaches(&self, catalog: &Catalog, index: usize, place: Place, area: &Solid) -> bool {
        let Some(map) = self.tile_map_at(catalog, index, place.position, place.scale) else {
            return area.meets(&Solid::of(self.definition(catalog, index), place));
        };
        let mut reached = false;
        map.along(area.bounds(), Vec2::ZERO, |_, tile| reached |= area.meets(&tile));
        reached
    }
}

/// Where an entity can be hit: a box with rounded corners, which is a circle when its sides are nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub center: [f64; 2],
    pub size: [f64; 2],
    pub radius: f64,
    /// Degrees clockwise.
    pub angle: f64,
}

impl World {
    pub fn has_collider(&self, catalog: &Catalog, id: EntityId) -> bool {
        self.index_of(id).is_some_and(|index| self.definition(catalog, index).collider.is_some())
    }

    /// The area of each entity that has a collider.
    pub fn colliders(&self, catalog: &Catalog) -> impl Iterator<Item = Area> {
        let indices = self.matching(catalog, Filter::All);
        indices.filter(|&index| self.definition(catalog, index).collider.is_some()).map(|index| {
            let solid = Solid::of(self.definition(catalog, index), self.place(catalog, index));
            let size = [solid.half.x, solid.half.y].map(|half| 2.0 * (half + solid.radius));
            Area { center: solid.center.into(), size, radius: solid.radius, angle: solid.axis.degrees() }
        })
    }
}
