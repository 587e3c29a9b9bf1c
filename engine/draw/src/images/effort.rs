//! How much work an SVG is to rasterise. That cannot be interrupted, so a file that would take long is refused.

use resvg::usvg::{
    Group, Node, Paint, Path, Tree,
    filtra_types::{self, Primitive},
};

use super::MAX_SVG_EFFORT;

// Each weight is in plain fills of the same area.
const SHADED: f32 = 4.0;
const LAYER: f32 = 4.0;
const QUICK_FILTER: f32 = 40.0;
const SLOW_FILTER: f32 = 200.0;
const DASH: f32 = 0.0005;
/// A path costs this for each of its segments, times its share of the picture's width and height.
const SEGMENT: f32 = 0.005;
/// Even what covers nothing must be visited.
const VISIT: f32 = 0.001;

pub(super) fn is_bearable(tree: &Tree) -> bool {
    let mut meter = Meter { size: [tree.size().width(), tree.size().height()], spent: 0.0 };
    meter.group(tree.root(), false);
    meter.has_room()
}

struct Meter {
    size: [f32; 2],
    spent: f32,
}

impl Meter {
    fn has_room(&self) -> bool {
        self.spent <= MAX_SVG_EFFORT as f32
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
            let sides = bounds.map_or([0.0; 2], |bounds| [bounds.width(), bounds.height()]);
            let [across, down] =
                [0, 1].map(|axis| if anywhere { 1.0 } else { sides[axis] / self.size[axis] });
            self.spent += VISIT;
            match node {
                Node::Group(group) => {
                    // The rasteriser lets a layer reach two pictures beyond each edge.
                    self.spent += across.min(5.0) * down.min(5.0) * layer(group);
                    self.group(group, anywhere);
                }
                Node::Path(path) => self.spent += self::path(path, across.min(1.0), down.min(1.0)),
                _ => {}
            }
            node.subroots(|root| self.group(root, true));
        }
    }
}

fn layer(group: &Group) -> f32 {
    let weight = |step: &filtra_types::Node<Group>| match &step.primitive {
        Primitive::Morphology(it) => SLOW_FILTER * (1.0 + it.radius_x.abs()) * (1.0 + it.radius_y.abs()),
        Primitive::ConvolveMatrix(it) => QUICK_FILTER * it.kernel.len() as f32,
        Primitive::Turbulence(it) => SLOW_FILTER * it.num_octaves.max(1) as f32,
        Primitive::DiffuseLighting(_) | Primitive::SpecularLighting(_) => SLOW_FILTER,
        Primitive::Merge(_) => LAYER * step.inputs.len() as f32,
        _ => QUICK_FILTER,
    };
    let filters = group.filters().iter().flat_map(|filter| filter.nodes());
    filters.map(weight).sum::<f32>() + if group.should_isolate() { LAYER } else { 0.0 }
}

fn path(path: &Path, across: f32, down: f32) -> f32 {
    let paints = path.fill().map(|fill| fill.paint()).into_iter().chain(path.stroke().map(|it| it.paint()));
    let paint: f32 = paints.map(|paint| if matches!(paint, Paint::Color(_)) { 1.0 } else { SHADED }).sum();
    let points = path.data().points();
    let dashes = path.stroke().and_then(|stroke| stroke.dasharray()).map_or(0.0, |pattern| {
        let length: f32 = points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        length * pattern.len() as f32 / pattern.iter().sum::<f32>()
    });
    paint * across * down + points.len() as f32 * SEGMENT * across.max(down).max(0.01) + dashes * DASH
}
