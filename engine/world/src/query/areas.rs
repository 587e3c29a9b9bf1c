//! The outlines of colliders and solid tiles, for a tool to draw.

use crate::{
    catalog::Catalog,
    entities::EntityTable,
    maps::Terrain,
    math::{Bounds, Vec2},
    spatial::{Form, Solid},
};

/// No more of one map's pieces than this are listed.
const MAX_PIECES: usize = 20_000;

/// Where something can be hit.
#[derive(Clone, Debug, PartialEq)]
pub enum Area {
    /// With rounded corners, so it is a circle when its sides are nothing. The angle is in degrees clockwise.
    Box {
        center: [f64; 2],
        size: [f64; 2],
        radius: f64,
        angle: f64,
    },
    Polygon(Vec<[f64; 2]>),
}

impl Area {
    fn of(form: Form) -> Self {
        match form {
            Form::Solid(Solid { center, half, radius, axis }) => {
                let size = [half.x, half.y].map(|half| 2.0 * (half + radius));
                Self::Box { center: center.into(), size, radius, angle: axis.degrees() }
            }
            Form::Polygon(polygon) => Self::Polygon(polygon.points().map(Into::into).collect()),
        }
    }
}

/// Of each collider, and of the solid parts of maps that are in `view`.
pub(crate) fn areas(entities: &EntityTable, catalog: &Catalog, view: Bounds) -> Vec<Area> {
    let view = Form::Solid(Solid::upright(view.center(), view.size() * 0.5));
    let mut areas = Vec::new();
    for index in (0..entities.ids().len()).filter(|&index| entities.is_alive_at(index)) {
        if entities.definition(catalog, index).collider.is_some() {
            areas.push(Area::of(entities.form(catalog, index)));
        } else if let Some(map) = Terrain::of(entities, catalog, index) {
            let before = areas.len();
            map.any_along(&view, Vec2::ZERO, |piece| {
                areas.push(Area::of(piece.form));
                areas.len() - before == MAX_PIECES
            });
        }
    }
    areas
}
