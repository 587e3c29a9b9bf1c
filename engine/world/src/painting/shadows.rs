//! Finds the nearest wall in each direction from a light. All points here are measured from the light.

use std::f64::consts::{PI, TAU};

use coinop_draw::{Light, LightSector, Payer};

use crate::{
    limits::MAX_SHADOW_WORK,
    math::{Vec2, vec2},
    spatial::Form,
};

/// A circle stops light as a polygon with this many sides does.
const CIRCLE_SIDES: u32 = 16;
/// Finding the angles of a wall's ends and sorting them, in the units of [`MAX_SHADOW_WORK`].
const WALL_WORK: usize = 20;
/// In radians. Corners closer than this lie on one ray.
const SAME_ANGLE: f64 = 1e-7;
/// Walls whose numbers differ by less than this share are one.
const SAME_WALL: f64 = 1e-6;

/// Counts the work of one frame's shadows.
pub(super) struct ShadowBudget {
    /// By payer.
    asked: Vec<usize>,
    first_payer: Payer,
    /// What the first payer has spent, and what all the others have.
    spent: [usize; 2],
}

impl ShadowBudget {
    pub(super) fn new(first_payer: Payer) -> Self {
        Self { asked: Vec::new(), first_payer, spent: [0; 2] }
    }

    /// None once the limit is passed.
    pub(super) fn spend(&mut self, payer: Payer, work: usize) -> Option<()> {
        self.asked.resize(self.asked.len().max(payer.0 + 1), 0);
        self.asked[payer.0] += work;
        let spent = &mut self.spent[usize::from(payer != self.first_payer)];
        *spent += work;
        (*spent <= MAX_SHADOW_WORK).then_some(())
    }

    pub(super) fn into_asked(self) -> Vec<usize> {
        self.asked
    }
}

/// A side of a solid that faces the light.
struct Wall {
    /// Of its ends, clockwise.
    angles: [f64; 2],
    /// As [`LightSector::wall`] has it.
    line: Vec2,
    payer: Payer,
}

pub(super) struct Walls {
    center: Vec2,
    radius: f64,
    walls: Vec<Wall>,
}

impl Walls {
    pub(super) fn new(center: Vec2, radius: f64) -> Self {
        Self { center, radius, walls: Vec::new() }
    }

    /// `is_seam` is given a side's outward normal. A solid that the light is inside has no side that faces it.
    pub(super) fn add(
        &mut self,
        form: &Form,
        payer: Payer,
        budget: &mut ShadowBudget,
        is_seam: impl Fn(Vec2) -> bool,
    ) -> Option<()> {
        let corners = corners(&form.moved(-self.center));
        budget.spend(payer, corners.len())?;
        let middle =
            corners.iter().fold(Vec2::ZERO, |sum, &corner| sum + corner) * (1.0 / corners.len() as f64);
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let Some(normal) = (to - from).across().unit() else { continue };
            let outward = if normal.dot(middle - from) > 0.0 { -normal } else { normal };
            let distance = -outward.dot(from);
            if distance <= 0.0 || distance >= self.radius || is_seam(outward) {
                continue;
            }
            budget.spend(payer, WALL_WORK)?;
            let ends = if from.x * to.y > from.y * to.x { [from, to] } else { [to, from] };
            let angles = ends.map(|end| libm::atan2(end.y, end.x));
            self.walls.push(Wall { angles, line: outward * (-1.0 / distance), payer });
        }
        Some(())
    }

    /// The turn is cut at each end of a wall, so that one wall is the nearest all through each part.
    pub(super) fn into_sectors(self, budget: &mut ShadowBudget) -> Option<Vec<LightSector>> {
        let count = (TAU / f64::from(Light::MAX_SECTOR)).round() as u32;
        let fixed = |number: u32| f64::from(number) * TAU / f64::from(count) - PI;
        let mut cuts: Vec<f64> =
            self.walls.iter().flat_map(|wall| wall.angles).chain((0..=count).map(fixed)).collect();
        cuts.sort_unstable_by(f64::total_cmp);
        cuts.dedup_by(|later, kept| *later - *kept < SAME_ANGLE);
        let middles: Vec<Vec2> = cuts.windows(2).map(|pair| towards(pair[0].midpoint(pair[1]))).collect();

        let mut nearest = vec![Vec2::ZERO; middles.len()];
        for wall in &self.walls {
            let [first, end] = wall.angles.map(|angle| cuts.partition_point(|cut| *cut <= angle) - 1);
            let length = (end + middles.len() - first) % middles.len();
            budget.spend(wall.payer, length)?;
            for part in (first..first + length).map(|part| part % middles.len()) {
                if wall.line.dot(middles[part]) > nearest[part].dot(middles[part]) {
                    nearest[part] = wall.line;
                }
            }
        }

        let mut sectors = Vec::new();
        let mut start = f64::NEG_INFINITY;
        for (part, &line) in nearest.iter().enumerate() {
            let is_short = cuts[part + 1] - start <= f64::from(Light::MAX_SECTOR) + SAME_ANGLE;
            if !is_short || (line - nearest[part - 1]).length() > line.length() * SAME_WALL {
                start = cuts[part];
                sectors.push(LightSector { start: towards(start).to_f32(), wall: line.to_f32() });
            }
        }
        Some(sectors)
    }
}

fn towards(radians: f64) -> Vec2 {
    let (sin, cos) = libm::sincos(radians);
    vec2(cos, sin)
}

fn corners(form: &Form) -> Vec<Vec2> {
    match form {
        Form::Polygon(polygon) => polygon.points().collect(),
        Form::Solid(circle) if circle.is_round() => {
            let way = |side: u32| towards(f64::from(side) * TAU / f64::from(CIRCLE_SIDES));
            (0..CIRCLE_SIDES).map(|side| circle.center + way(side) * circle.radius).collect()
        }
        Form::Solid(solid) => [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
            .map(|[x, y]| solid.center + vec2(x * solid.half.x, y * solid.half.y).turned(solid.axis))
            .into(),
    }
}
