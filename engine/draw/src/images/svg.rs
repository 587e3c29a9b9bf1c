//! SVG pictures. Each must stand alone: nothing outside its own file is ever read.

use std::panic::{AssertUnwindSafe, catch_unwind};

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{self, roxmltree},
};

use super::{
    ImageError, MAX_SVG_BYTES, MAX_SVG_DEPTH, MAX_SVG_EFFORT, MAX_SVG_EXPANDED_BYTES, MAX_SVG_NODES,
    check_length, check_sides, effort::Effort, expansion, grid,
};
use crate::{Bitmap, Cell};

pub(super) struct Svg {
    tree: usvg::Tree,
    effort: Effort,
    /// About how much memory it takes.
    pub(super) bytes: u64,
}

impl Svg {
    pub(super) fn read(bytes: &[u8]) -> Result<Self, ImageError> {
        check_length(bytes, MAX_SVG_BYTES, "an SVG")?;
        if bytes.starts_with(&[0x1f, 0x8b]) {
            return Err(ImageError::new("compressed SVG (svgz) is not supported; save it as plain SVG"));
        }
        let text = std::str::from_utf8(bytes)
            .map_err(|_| ImageError::new("this is neither a PNG nor an SVG in UTF-8"))?;
        let options =
            roxmltree::ParsingOptions { allow_dtd: true, nodes_limit: MAX_SVG_NODES, ..Default::default() };
        let document =
            roxmltree::Document::parse_with_options(text, options).map_err(|error| match error {
                roxmltree::Error::NodesLimitReached => {
                    ImageError::new(format!("the SVG has over {MAX_SVG_NODES} parts; simplify it"))
                }
                _ => ImageError {
                    line: error.pos().row,
                    message: format!("the SVG is not well formed: {error}"),
                },
            })?;
        for node in document.descendants().filter(roxmltree::Node::is_element) {
            check_element(node).map_err(|error| ImageError {
                line: document.text_pos_at(node.range().start).row,
                ..error
            })?;
        }
        let bytes = expansion::bytes(&document);
        if bytes > MAX_SVG_EXPANDED_BYTES {
            return Err(ImageError::new(format!(
                "with each copy that `use` makes, the SVG is over the limit of {} MiB; simplify it",
                MAX_SVG_EXPANDED_BYTES >> 20
            )));
        }

        let mut resolvers = usvg::Resolvers::default();
        resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
        resolvers.image_href.resolve_data = Box::new(|_, _, _, _| None);
        let tree = usvg::Tree::from_xmltree(&document, &usvg::Options::default(), &resolvers)
            .map_err(|error| ImageError::new(format!("the SVG cannot be read: {error}")))?;
        let effort = Effort::of(&tree).ok_or_else(|| {
            ImageError::new(format!(
                "the SVG would take too long to draw (the limit is the work of filling it {MAX_SVG_EFFORT} times); \
                 simplify it, or export it as a PNG"
            ))
        })?;
        let svg = Self { tree, effort, bytes };
        check_sides(svg.size())?;
        Ok(svg)
    }

    pub(super) fn size(&self) -> [f32; 2] {
        [self.tree.size().width(), self.tree.size().height()]
    }

    fn effort(&self, cell: Cell) -> Effort {
        let (place, count) = grid(cell);
        self.effort.of_cell(&self.tree, place, count)
    }

    pub(super) fn seconds(&self, cell: Cell, size: [u32; 2]) -> f64 {
        let effort = self.effort(cell);
        effort.seconds(effort.affordable(size).unwrap_or_default())
    }

    pub(super) fn rasterize(&self, cell: Cell, size: [u32; 2]) -> Option<Bitmap> {
        let [width, height] = self.effort(cell).affordable(size)?;
        let ([column, row], [columns, rows]) = grid(cell);
        let natural = self.size();
        let transform =
            Transform::from_scale((width * columns) as f32 / natural[0], (height * rows) as f32 / natural[1])
                .post_translate(-((column * width) as f32), -((row * height) as f32));
        let mut pixmap = Pixmap::new(width, height)?;
        // The rasteriser asserts things about geometry that an odd file can break.
        catch_unwind(AssertUnwindSafe(|| resvg::render(&self.tree, transform, &mut pixmap.as_mut()))).ok()?;
        Some(Bitmap { width, height, rgba: pixmap.take() })
    }
}

/// Refuses what would otherwise be silently left out of the picture.
fn check_element(node: roxmltree::Node) -> Result<(), ImageError> {
    if node.ancestors().nth(MAX_SVG_DEPTH as usize + 1).is_some() {
        return Err(ImageError::new(format!(
            "elements are nested more than {MAX_SVG_DEPTH} deep; ungroup some"
        )));
    }
    let has_words = |part: roxmltree::Node| part.text().is_some_and(|words| !words.trim().is_empty());
    if node.tag_name().name() == "text" && node.descendants().any(has_words) {
        return Err(ImageError::new("text in an SVG is not supported; convert it to paths"));
    }
    // A hyperlink loads nothing.
    if node.tag_name().name() == "a" {
        return Ok(());
    }
    for link in node.attributes().filter(|attribute| attribute.name() == "href") {
        let target = link.value().trim();
        if target.starts_with("data:") {
            return Err(ImageError::new(
                "a picture embedded in an SVG is not supported; make it a file of its own",
            ));
        }
        if !target.is_empty() && !target.starts_with('#') {
            let shown: String = target.chars().take(80).collect();
            return Err(ImageError::new(format!(
                "`href` points outside this file, at `{shown}`; an SVG must stand alone"
            )));
        }
    }
    Ok(())
}
