//! How much work an SVG is to rasterise. That cannot be interrupted, so a file that would take long is refused, and
//! one that would take long at a large size is rasterised smaller.

use resvg::usvg::{
    Group, Image, ImageKind, Node, Paint, Path, Tree,
    filtra_types::{self, Primitive},
};

use crate::{
    cell::CellRegion,
    images::limits::{MAX_SVG_EFFORT, MAX_SVG_SECONDS},
};

// Each weight is in plain fills of the same area.
const SHADED: f32 = 4.0;
const LAYER: f32 = 4.0;
const PICTURE: f32 = 40.0;
/// A filter that makes each pixel from the same pixel of its inputs.
const POINT_FILTER: f32 = 4.0;
/// One that reads the pixels round each, in a time that does not depend on how far it reaches.
const AREA_FILTER: f32 = 20.0;
const QUICK_FILTER: f32 = 40.0;
const SLOW_FILTER: f32 = 200.0;
const DASH: f32 = 0.0005;
/// A path costs this for each of its segments, times its share of the picture's width and height.
const SEGMENT: f32 = 0.005;
/// Even what covers nothing must be visited.
const VISIT: f32 = 0.001;

// In seconds.
const FILLED_PIXEL: f64 = 1e-9;
const VISITED_NODE: f64 = 0.5e-6;
const VISITED_POINT: f64 = 0.05e-6;
const DECODED_PIXEL: f64 = 20e-9;
const DECODED_BYTE: f64 = 40e-9;

/// The most pixels in a layer or a pattern's tile, which the rasteriser holds whole.
const MAX_LAYER_PIXELS: f64 = (32 << 20) as f64;
/// The largest tile of a pattern, as a multiple of the picture's area.
const MAX_TILE_SHARE: f32 = 10_000.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Effort {
    fills: f32,
    /// The area of the largest layer or tile, as a multiple of the picture's.
    widest: f32,
    /// The seconds that it takes at any size.
    fixed: f64,
    /// And those for its embedded pictures, each copy of which is unpacked whenever it is drawn.
    decoding: f64,
}

impl Effort {
    /// None if it is past the limits.
    pub(super) fn of(tree: &Tree) -> Option<Self> {
        let size = [tree.size().width(), tree.size().height()];
        let mut meter = EffortCounter { size, corner: None, effort: Self::default() };
        meter.group(tree.root(), false);
        (meter.has_room() && meter.effort.widest <= MAX_TILE_SHARE).then_some(meter.effort)
    }

    /// For one cell of a sheet, which may hold most of the whole picture's work.
    pub(super) fn of_cell(self, tree: &Tree, cell: CellRegion<f32>) -> Self {
        if cell.size == [tree.size().width(), tree.size().height()] {
            return self;
        }
        let mut meter = EffortCounter { size: cell.size, corner: Some(cell.origin), effort: Self::default() };
        meter.group(tree.root(), false);
        Self { fixed: self.fixed, decoding: self.decoding, ..meter.effort }
    }

    pub(super) fn seconds(self, size: [u32; 2]) -> f64 {
        self.fixed + self.decoding + self.seconds_to_fill(size)
    }

    /// The size, or else a smaller one that stays within the limits on time and memory.
    pub(super) fn affordable(self, mut size: [u32; 2]) -> Option<[u32; 2]> {
        while self.seconds_to_fill(size) > MAX_SVG_SECONDS
            || pixels(size) * f64::from(self.widest) > MAX_LAYER_PIXELS
        {
            if size == [1, 1] {
                return None;
            }
            size = size.map(|side| (side * 7 / 8).max(1));
        }
        Some(size)
    }

    fn seconds_to_fill(self, size: [u32; 2]) -> f64 {
        f64::from(self.fills) * pixels(size) * FILLED_PIXEL
    }
}

fn pixels([width, height]: [u32; 2]) -> f64 {
    f64::from(width) * f64::from(height)
}

struct EffortCounter {
    /// Of the picture or the cell.
    size: [f32; 2],
    /// A cell's top left.
    corner: Option<[f32; 2]>,
    effort: Effort,
}

impl EffortCounter {
    /// A cell is always walked to the end, which is short in a picture that has been accepted.
    fn has_room(&self) -> bool {
        self.corner.is_some()
            || (self.effort.fills <= MAX_SVG_EFFORT as f32 && self.effort.decoding <= MAX_SVG_SECONDS)
    }

    /// Within a mask, a clip or a pattern the place of a node is not known, so it is `anywhere`.
    fn group(&mut self, group: &Group, anywhere: bool) {
        for node in group.children() {
            if !self.has_room() {
                return;
            }
            let bounds = match node {
                Node::Group(group) => group.abs_layer_bounding_box().map(|bounds| bounds.to_rect()),
                other => other.abs_stroke_bounding_box(),
            };
            let start = bounds.map_or([0.0; 2], |bounds| [bounds.x(), bounds.y()]);
            let sides = bounds.map_or([0.0; 2], |bounds| [bounds.width(), bounds.height()]);
            let is_elsewhere = self.corner.is_some_and(|corner| {
                let from = [0, 1].map(|axis| start[axis] - corner[axis]);
                (0..2).any(|axis| from[axis] > self.size[axis] || from[axis] + sides[axis] < 0.0)
            });
            if is_elsewhere && !anywhere {
                continue;
            }
            let [across, down] =
                [0, 1].map(|axis| if anywhere { 1.0 } else { sides[axis] / self.size[axis] });
            self.effort.fills += VISIT;
            self.effort.fixed += VISITED_NODE;
            match node {
                Node::Group(group) => {
                    // The rasteriser lets a layer reach two pictures beyond each edge.
                    self.layer(group, across.min(5.0) * down.min(5.0));
                    self.group(group, anywhere);
                }
                Node::Path(path) => self.path(path, across.min(1.0), down.min(1.0)),
                Node::Text(text) => self.group(text.flattened(), anywhere),
                Node::Image(image) => self.image(image, across.min(1.0) * down.min(1.0), anywhere),
            }
            if matches!(node, Node::Group(_) | Node::Path(_)) {
                node.subroots(|root| self.group(root, true));
            }
        }
    }

    fn image(&mut self, image: &Image, share: f32, anywhere: bool) {
        if !image.is_visible() {
            return;
        }
        match image.kind() {
            ImageKind::SVG(tree) => {
                // It is drawn on a layer as large as the picture, and measures itself in units of its own.
                self.effort.fills += LAYER;
                let outer = self.size;
                let (scale_x, scale_y) = image.abs_transform().get_scale();
                self.size = [outer[0] / scale_x, outer[1] / scale_y];
                self.group(tree.root(), anywhere || self.corner.is_some());
                self.size = outer;
            }
            ImageKind::PNG(bytes)
            | ImageKind::JPEG(bytes)
            | ImageKind::WEBP(bytes)
            | ImageKind::GIF(bytes) => {
                let pixels = f64::from(image.size().width() * image.size().height());
                self.effort.fills += share * PICTURE;
                self.effort.decoding += pixels * DECODED_PIXEL + bytes.len() as f64 * DECODED_BYTE;
            }
        }
    }

    fn layer(&mut self, group: &Group, share: f32) {
        if group.should_isolate() {
            self.effort.fills += share * LAYER;
            self.effort.widest = self.effort.widest.max(share);
        }
        for step in group.filters().iter().flat_map(|filter| filter.nodes()) {
            self.effort.fills += share * filter_weight(step);
        }
    }

    fn path(&mut self, path: &Path, across: f32, down: f32) {
        for paint in path.fill().map(|it| it.paint()).into_iter().chain(path.stroke().map(|it| it.paint())) {
            self.effort.fills += across * down * if matches!(paint, Paint::Color(_)) { 1.0 } else { SHADED };
            if let Paint::Pattern(pattern) = paint {
                let (scale_x, scale_y) = path.abs_transform().pre_concat(pattern.transform()).get_scale();
                let area = pattern.rect().width() * scale_x * pattern.rect().height() * scale_y;
                self.effort.widest = self.effort.widest.max(area / (self.size[0] * self.size[1]));
            }
        }
        let points = path.data().points();
        let dashes = path.stroke().and_then(|stroke| stroke.dasharray()).map_or(0.0, |pattern| {
            let length: f32 = points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
            length * pattern.len() as f32 / pattern.iter().sum::<f32>()
        });
        self.effort.fills += points.len() as f32 * SEGMENT * across.max(down).max(0.01) + dashes * DASH;
        self.effort.fixed += points.len() as f64 * VISITED_POINT + f64::from(dashes) * VISITED_NODE;
    }
}

fn filter_weight(step: &filtra_types::Node<Group>) -> f32 {
    match &step.primitive {
        Primitive::Blend(_)
        | Primitive::ColorMatrix(_)
        | Primitive::ComponentTransfer(_)
        | Primitive::Composite(_)
        | Primitive::Flood(_)
        | Primitive::Offset(_) => POINT_FILTER,
        Primitive::GaussianBlur(_) | Primitive::Morphology(_) => AREA_FILTER,
        Primitive::ConvolveMatrix(it) => QUICK_FILTER * it.kernel.len() as f32,
        Primitive::Turbulence(it) => SLOW_FILTER * it.num_octaves.max(1) as f32,
        Primitive::DiffuseLighting(_) | Primitive::SpecularLighting(_) => SLOW_FILTER,
        Primitive::Merge(_) => LAYER * step.inputs.len() as f32,
        _ => QUICK_FILTER,
    }
}
