//! What may block one body in one step.

use super::colliders::Colliders;
use crate::{
    catalog::Catalog,
    entities::EntityTable,
    maps::{MapSpot, Terrain},
    math::{Bounds, Vec2, vec2},
    spatial::{Form, Hit, SweptRegion},
    work::Work,
};

/// A surface is a floor or ceiling when its normal is at least this upright, which allows slopes of 45 degrees.
pub(super) const UPRIGHT: f64 = 0.7;
/// How many pixels a body may have sunk into a one-way surface and still stand on it.
const LEDGE: f64 = 0.5;
/// Pixels, and far more than rounding can add to the reach of a body.
const ROUNDING: f64 = 0.01;

/// A surface that a body has met.
#[derive(Clone, Copy)]
pub(super) struct Surface {
    /// The row of its entity.
    pub other: usize,
    /// A share of the travel; or, below 0, how deep the body is in it.
    pub rank: f64,
    pub normal: Vec2,
    pub is_one_way: bool,
    pub spot: Option<MapSpot>,
}

impl Surface {
    pub(super) fn is_floor(&self) -> bool {
        self.normal.y < -UPRIGHT
    }
}

pub(super) struct Obstacles<'a> {
    pub entities: &'a EntityTable,
    pub catalog: &'a Catalog,
    pub work: &'a Work,
    /// They have just been searched for `around`.
    pub colliders: &'a Colliders,
    /// The body's row.
    pub index: usize,
    /// All that it can reach in the step. It takes no notice of colliders outside this.
    pub around: Bounds,
}

impl Obstacles<'_> {
    pub(super) fn first_along(&self, form: &Form, travel: Vec2) -> Option<Surface> {
        self.least(form, travel, |_, solid| {
            form.sweep(travel, solid).map(|Hit { time, normal }| (time, normal))
        })
    }

    pub(super) fn deepest(&self, form: &Form) -> Option<Surface> {
        self.least(form, Vec2::ZERO, |_, solid| form.overlap(solid).map(|push| (-push.depth, push.normal)))
    }

    /// Whether it is plain that nothing is in reach. So it is for most bodies on a map, which lies under them all.
    #[inline]
    pub(super) fn are_none(&self) -> bool {
        let is_clear = |other: usize| {
            self.is_map(other)
                && Terrain::of(self.entities, self.catalog, other).is_some_and(|map| {
                    let (is_clear, units) = map.is_clear(self.around.grown(vec2(ROUNDING, ROUNDING)));
                    self.work.add(self.index, other, units + self.entities.transform_work(other));
                    is_clear
                })
        };
        self.colliders.declined().is_empty()
            && self.colliders.near().iter().all(|pair| is_clear(pair.other as usize))
    }

    pub(super) fn is_map(&self, other: usize) -> bool {
        self.colliders.indexed()[other].is_map()
    }

    /// Of the nearby solids and tiles, the one to which `test` gives the least rank. The older wins a tie.
    pub(super) fn least(
        &self,
        form: &Form,
        travel: Vec2,
        test: impl Fn(usize, &Form) -> Option<(f64, Vec2)>,
    ) -> Option<Surface> {
        let Self { entities, catalog, work, colliders, index, around } = *self;
        let bounds = form.bounds();
        let mut least: Option<Surface> = None;
        let mut try_collider = |other: usize| {
            let def = entities.definition(catalog, other);
            let theirs = &colliders.indexed()[other];
            // Only a body that was on or above a one-way surface, before that rose, is stopped by it.
            let lands = |ledge: &Form, met: &Surface| {
                let risen = theirs.swept.travel.y.min(0.0);
                met.is_floor()
                    && match ledge {
                        Form::Solid(solid) => bounds.max.y + risen <= solid.bounds().min.y + LEDGE,
                        Form::Polygon(_) => risen - met.rank <= LEDGE,
                    }
            };
            let mut consider = |solid: &Form, met: Surface| {
                let is_less = least.is_none_or(|least| (met.rank, other) < (least.rank, least.other));
                if is_less && (!met.is_one_way || lands(solid, &met)) {
                    least = Some(met);
                }
            };
            let solid = def.form(theirs.swept.solid);
            work.add(index, other, form.work_against(&solid));
            let is_near = theirs.bounds.meets(around);
            if is_near && let Some(collider) = &def.collider {
                if let Some((rank, normal)) = test(other, &solid) {
                    consider(
                        &solid,
                        Surface { other, rank, normal, is_one_way: collider.one_way, spot: None },
                    );
                }
            } else if is_near
                && work.check().is_ok()
                && let Some(map) = Terrain::of(entities, catalog, other)
            {
                let units = map.along(form, travel, |piece| {
                    if let Some((rank, normal)) = test(other, &piece.form)
                        && !map.is_seam(piece, normal)
                    {
                        let is_one_way = piece.is_one_way;
                        consider(&piece.form, Surface { other, rank, normal, is_one_way, spot: piece.spot });
                    }
                });
                work.add(index, other, units + entities.transform_work(other));
            }
            least.map_or(1.0, |least| if least.rank < 0.0 { 1.0 } else { least.rank })
        };
        for pair in colliders.near() {
            try_collider(pair.other as usize);
        }
        let region = SweptRegion { solid: form.hull(), travel };
        for &(_, bit) in colliders.declined() {
            if work.check().is_ok() {
                let count = |other, units| work.add(index, other, units);
                colliders.tree(bit).along(region, Some(index), count, &mut try_collider);
            }
        }
        least
    }
}
