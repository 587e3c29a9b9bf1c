//! Where one of Tiled's objects lies, and the area that it covers.

use std::f64::consts::TAU;

use super::element::Element;
use crate::{
    error::ImportError,
    limits::{MAX_COORDINATE, MAX_CORNERS, MAX_POINTS},
    map::{Allowance, Grid, ObjectShape, ObjectText, Point},
};

pub(super) struct Geometry {
    pub shape: ObjectShape,
    pub center: Point,
    pub size: Point,
    pub angle: f64,
    pub points: Vec<Point>,
    pub pieces: Option<Vec<Vec<Point>>>,
}

/// An object's own frame: where its origin is drawn, and how it is turned about that.
pub(super) struct ObjectFrame {
    origin: Point,
    pub angle: f64,
}

impl ObjectFrame {
    pub(super) fn of(object: &Element, grid: &Grid, offset: Point) -> Result<Self, ImportError> {
        let [x, y] = grid.project(object.pair(["x", "y"], 0.0)?);
        Ok(Self { origin: [x + offset[0], y + offset[1]], angle: object.number("rotation", 0.0)? })
    }

    pub(super) fn place(&self, [x, y]: Point) -> Point {
        // Quarter turns are exact, so that a box which is turned by one stays upright.
        let (sin, cos) = libm::sincos(self.angle.to_radians());
        let [sin, cos] = if self.angle % 90.0 == 0.0 { [sin.round(), cos.round()] } else { [sin, cos] };
        [self.origin[0] + x * cos - y * sin, self.origin[1] + x * sin + y * cos]
    }
}

pub(super) fn rectangle([width, height]: Point) -> Vec<Point> {
    vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]]
}

/// Of any object but a tile.
pub(super) fn read(
    object: &Element,
    grid: &Grid,
    offset: Point,
    allowance: &mut Allowance,
) -> Result<Geometry, ImportError> {
    let frame = ObjectFrame::of(object, grid, offset)?;
    let size = object.pair(["width", "height"], 0.0)?;
    let (shape, outline) = outline(object, size)?;
    let zero = grid.project([0.0; 2]);
    let is_text = matches!(shape, ObjectShape::Text(_));
    let project = |point: Point| {
        let [x, y] = grid.project(point);
        if is_text { point } else { [x - zero[0], y - zero[1]] }
    };
    let outline: Vec<Point> = outline.into_iter().map(project).collect();
    let least = |axis: usize| outline.iter().map(|point| point[axis]).reduce(f64::min).unwrap_or(0.0);
    let most = |axis: usize| outline.iter().map(|point| point[axis]).reduce(f64::max).unwrap_or(0.0);
    let placed: Vec<Point> = outline.iter().map(|&point| frame.place(point)).collect();
    let pieces = match shape {
        ObjectShape::Polyline => Some(placed.windows(2).map(<[Point]>::to_vec).collect()),
        ObjectShape::Point | ObjectShape::Text(_) => Some(Vec::new()),
        _ => allowance.cut(&placed).map_err(|message| object.error(message))?,
    };
    let has_points = matches!(shape, ObjectShape::Polygon | ObjectShape::Polyline);
    Ok(Geometry {
        shape,
        center: frame.place([0, 1].map(|axis| least(axis).midpoint(most(axis)))),
        size: [0, 1].map(|axis| most(axis) - least(axis)),
        angle: frame.angle,
        points: if has_points { placed } else { Vec::new() },
        pieces,
    })
}

/// From the object's origin, before it is projected or turned.
fn outline(object: &Element, size: Point) -> Result<(ObjectShape, Vec<Point>), ImportError> {
    // The object's own shape comes after its template's.
    for child in object.children.iter().rev() {
        return Ok(match child.name.as_str() {
            "ellipse" => (ObjectShape::Ellipse, rounded(size, size.map(|side| side / 2.0))),
            "capsule" => (ObjectShape::Capsule, rounded(size, [size[0].min(size[1]) / 2.0; 2])),
            "point" => (ObjectShape::Point, Vec::new()),
            "polygon" => (ObjectShape::Polygon, points(child)?),
            "polyline" => (ObjectShape::Polyline, points(child)?),
            "text" => (ObjectShape::Text(text(child)?), rectangle(size)),
            _ => continue,
        });
    }
    Ok((ObjectShape::Rectangle, rectangle(size)))
}

/// A box whose corners are quarters of an ellipse with these radii.
fn rounded(size: Point, radii: Point) -> Vec<Point> {
    const STEPS: usize = MAX_CORNERS / 4 - 1;
    let mut corners = Vec::new();
    for (quarter, sides) in [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]].into_iter().enumerate() {
        for step in 0..=STEPS {
            let (sin, cos) = libm::sincos((quarter * STEPS + step) as f64 / (4 * STEPS) as f64 * TAU);
            // Rounding puts the ends of two quarters on the very same point.
            let way = [cos, sin].map(|part| (part * 1e9).round() / 1e9);
            let from_center =
                |axis: usize| sides[axis] * (size[axis] / 2.0 - radii[axis]) + way[axis] * radii[axis];
            corners.push([0, 1].map(|axis| size[axis] / 2.0 + from_center(axis)));
        }
    }
    corners
}

fn points(element: &Element) -> Result<Vec<Point>, ImportError> {
    let number = |word: &str| word.parse::<f64>().ok().filter(|number| number.abs() <= MAX_COORDINATE);
    let written = |word: &str| {
        let point = word.split_once(',').and_then(|(x, y)| Some([number(x)?, number(y)?]));
        point.ok_or_else(|| element.wrong("points", "pairs of numbers"))
    };
    let in_xml = element.get("points").unwrap_or_default().split_whitespace().map(written);
    let in_json = element.all("item").map(|point| point.pair(["x", "y"], 0.0));
    let points: Vec<Point> = in_xml.chain(in_json).take(MAX_POINTS + 1).collect::<Result<_, _>>()?;
    if points.len() > MAX_POINTS {
        return Err(element.error(format!("this shape is over the limit of {MAX_POINTS} points; split it")));
    }
    Ok(points)
}

fn text(element: &Element) -> Result<ObjectText, ImportError> {
    let across = [("left", 0.0), ("center", 0.5), ("right", 1.0), ("justify", 0.0)];
    let down = [("top", 0.0), ("center", 0.5), ("bottom", 1.0)];
    Ok(ObjectText {
        text: element.text.clone(),
        size: element.number("pixelsize", 16.0)?,
        color: element.color("color")?.unwrap_or([0, 0, 0, 255]),
        bold: element.flag("bold", false)?,
        wraps: element.flag("wrap", false)?,
        align: [element.choice("halign", 0.0, &across)?, element.choice("valign", 0.0, &down)?],
    })
}
