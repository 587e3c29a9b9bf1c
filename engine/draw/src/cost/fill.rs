//! How much of the screen things cover, and how long a software rasteriser takes over that.

use std::f32::consts::TAU;

use crate::{DrawList, Figure, Fill, Pen, PointMap, Polygon, Rect, Shape, Sight};

/// The window that estimates are made for.
const WINDOW_PIXELS: f32 = 1280.0 * 720.0;
/// A shape that covers more pixels than this gets a simpler shader, if its figure has one.
const LARGE_SHAPE: f32 = WINDOW_PIXELS * 0.03;
/// In pixels. A larger ring is drawn as its whole box, and not as sectors.
const MAX_BAND: f32 = 8192.0;
/// In pixels, for each sector of a ring, until there are 32.
const SECTOR_LENGTH: f32 = 48.0;
/// In pixels: the side of the blocks that a software rasteriser works in.
pub(super) const BLOCK: f32 = 64.0;
/// In pixels: how far the smoothed edge of a polygon reaches.
const FRINGE: f32 = 2.0;

// In seconds.
const INSTANCE: f64 = 1.3e-6;
const PLAIN_PIXEL: f64 = 0.75e-9;
const ROUNDED_PIXEL: f64 = 1.5e-9;
pub(super) const SPRITE_PIXEL: f64 = 2.5e-9;
pub(super) const MIXED_PIXEL: f64 = 4e-9;
/// For each pixel along a polygon's edge.
const EDGE_PIXEL: f64 = 30e-9;
/// For each pixel along a long thing that is turned, which crosses many blocks and fills none.
const SLANTED_PIXEL: f64 = 90e-9;
/// For an item that turns out to be off the screen.
pub(super) const CULLED: f64 = 0.01e-6;
const CORNER: f64 = 0.1e-6;
const CORNER_AND_NOTCH: f64 = 15e-9;

/// A pen, worked out for the window: from a batch's own coordinates to pixels.
pub(super) struct PenInPixels<'a> {
    pub(super) pen: &'a Pen,
    pub(super) scale: f32,
    pub(super) pixel_art: bool,
    map: PointMap,
    /// Left, top, right and bottom.
    clip: [f32; 4],
}

impl<'a> PenInPixels<'a> {
    /// None when the pen can leave no mark. `target` is the size of the screen, or of a picture that is drawn into.
    pub(super) fn new(pen: &'a Pen, list: &DrawList, target: [f32; 2]) -> Option<Self> {
        let whole = Rect::new(0.0, 0.0, target[0], target[1]);
        let clip = pen.clip.map_or(whole, |clip| clip.intersection(whole));
        let fit = window_scale(list);
        let scale = pen.view.scale * fit;
        let (sin, cos) = if pen.view.angle == 0.0 { (0.0, 1.0) } else { libm::sincosf(pen.view.angle) };
        (pen.alpha > 0.0 && scale.is_normal() && clip.w > 0.0 && clip.h > 0.0).then(|| Self {
            pen,
            scale: scale.abs(),
            pixel_art: list.pixel_art,
            map: PointMap::new(pen.view.offset.map(|at| at * fit), [cos * scale, sin * scale]),
            clip: [clip.x, clip.y, clip.x + clip.w, clip.y + clip.h].map(|edge| edge * fit),
        })
    }

    /// For a pen that differs only in its payer.
    pub(super) fn with_pen<'b>(&self, pen: &'b Pen) -> PenInPixels<'b> {
        PenInPixels { pen, scale: self.scale, pixel_art: self.pixel_art, map: self.map, clip: self.clip }
    }

    #[inline]
    pub(super) fn point(&self, point: [f32; 2]) -> [f32; 2] {
        self.map.point(point)
    }

    /// A test of whether something that reaches so many pixels shows at a point of the batch.
    #[inline(always)]
    pub(super) fn sight(&self, reach: f32) -> impl Fn([f32; 2]) -> bool {
        let sight = Sight::new(self.clip, reach);
        move |point| sight.holds(self.map.twice(point))
    }

    /// The area that shows of a square which reaches so far from a point. It is 0 if either is NaN.
    #[inline]
    pub(super) fn shown(&self, [x, y]: [f32; 2], reach: f32) -> f32 {
        let [left, top, right, bottom] = self.clip;
        if !(x + reach > left && x - reach < right && y + reach > top && y - reach < bottom) {
            return 0.0;
        }
        ((x + reach).min(right) - (x - reach).max(left)) * ((y + reach).min(bottom) - (y - reach).max(top))
    }

    /// The area that shows of a rectangle, which is given in pixels.
    pub(super) fn shown_of(&self, rect: Rect) -> f32 {
        let [left, top, right, bottom] = self.clip;
        let shown = rect.intersection(Rect::new(left, top, right - left, bottom - top));
        shown.w * shown.h
    }

    pub(super) fn area(&self) -> f32 {
        let [left, top, right, bottom] = self.clip;
        (right - left) * (bottom - top)
    }

    /// No line within the clip is longer than this.
    fn longest(&self) -> f32 {
        let [left, top, right, bottom] = self.clip;
        right - left + bottom - top
    }

    /// The most that can show of a box with these sides, at any angle.
    #[inline]
    pub(super) fn at_most(&self, [width, height]: [f32; 2]) -> f32 {
        ((width.min(self.longest()) + 1.0) * (height.min(self.longest()) + 1.0)).min(self.area())
    }

    /// The seconds that turning a box with these sides adds.
    #[inline]
    pub(super) fn slant(&self, [width, height]: [f32; 2], angle: f32) -> f64 {
        if angle + self.pen.view.angle == 0.0 {
            return 0.0;
        }
        f64::from((width.max(height).min(self.longest()) - BLOCK).max(0.0)) * SLANTED_PIXEL
    }

    pub(super) fn shape(&self, shape: &Shape) -> f64 {
        let length = |logical: f32| (logical * self.scale).max(0.0);
        let is_plain =
            shape.blur <= 0.0 && shape.outline_width <= 0.0 && !matches!(shape.fill, Fill::Radial { .. });
        let (sides, large_pixel) = match shape.figure {
            Figure::Rect { size, radius } if is_plain && radius <= 0.0 => (size, PLAIN_PIXEL),
            Figure::Rect { size, .. } => (size, ROUNDED_PIXEL),
            Figure::Ellipse { radii: [x, y] } if x == y => ([x * 2.0; 2], ROUNDED_PIXEL),
            Figure::Ellipse { radii } => (radii.map(|radius| radius * 2.0), MIXED_PIXEL),
            Figure::Arc { radius, width, .. } => ([radius.max(0.0) * 2.0 + width.abs(); 2], MIXED_PIXEL),
            Figure::Star { radius, .. } => ([radius * 2.0; 2], MIXED_PIXEL),
        };
        let blur = length(shape.blur) * 2.0;
        let sides = sides.map(|side| length(side.abs()) + blur + 1.0);
        let shown = self.shown(self.point(shape.center), (sides[0] + sides[1]) / 2.0);
        if shown == 0.0 {
            return CULLED;
        }
        let mut area = self.at_most(sides).min(shown);
        let mut instances = 1.0;
        if let Figure::Arc { radius, width, sweep, .. } = shape.figure
            && (SECTOR_LENGTH..MAX_BAND).contains(&length(radius))
        {
            let turns = (sweep.abs() / TAU).min(1.0);
            let band = length(width.abs()) + blur + 2.0;
            area = area.min((turns * TAU * length(radius) + band) * band);
            instances = (turns * 32.0).ceil();
        }
        let pixel = if area > LARGE_SHAPE { large_pixel } else { MIXED_PIXEL };
        seconds(area, pixel) + self.slant(sides, shape.angle) + f64::from(instances - 1.0).max(0.0) * INSTANCE
    }

    /// Its area is that of a fan of triangles, so an outline that crosses itself pays for each time that it does.
    pub(super) fn polygon(&self, polygon: &Polygon) -> f64 {
        let Some(&first) = polygon.points.first() else { return 0.0 };
        let first = self.point(first);
        let mut low = first;
        let mut high = first;
        let mut last = first;
        let mut area = 0.0;
        let mut edge = 0.0;
        for &point in &polygon.points {
            let point = self.point(point);
            low = [0, 1].map(|axis| low[axis].min(point[axis]));
            high = [0, 1].map(|axis| high[axis].max(point[axis]));
            area += (turn(first, last, point).abs() / 2.0).min(self.area());
            edge += ((point[0] - last[0]).abs() + (point[1] - last[1]).abs()).min(self.longest());
            last = point;
        }
        let corners = polygon.points.len() as f64;
        let [left, top, right, bottom] = self.clip;
        if high[0] + FRINGE < left
            || low[0] - FRINGE > right
            || high[1] + FRINGE < top
            || low[1] - FRINGE > bottom
        {
            return corners * CULLED;
        }
        corners * 2.0 * INSTANCE + f64::from(area) * PLAIN_PIXEL + f64::from(edge) * EDGE_PIXEL
    }
}

/// Pixels of the window to a logical one.
pub(super) fn window_scale(list: &DrawList) -> f32 {
    (WINDOW_PIXELS / (list.size[0] * list.size[1])).sqrt()
}

/// For one thing that covers `area` pixels, each of which takes `pixel` seconds.
#[inline]
pub(super) fn seconds(area: f32, pixel: f64) -> f64 {
    INSTANCE + f64::from(area) * pixel
}

/// Each corner that is cut off is compared with each corner that points inwards.
pub(super) fn triangulating(polygon: &Polygon) -> f64 {
    let points = &polygon.points;
    let winding: f32 = points.windows(2).map(|edge| turn(points[0], edge[0], edge[1])).sum();
    let notches = points.windows(3).filter(|at| turn(at[0], at[1], at[2]) * winding <= 0.0).count();
    points.len() as f64 * (CORNER + notches as f64 * CORNER_AND_NOTCH)
}

fn turn(a: [f32; 2], b: [f32; 2], c: [f32; 2]) -> f32 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}
