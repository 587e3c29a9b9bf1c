//! SVG pictures. Each must stand alone: nothing outside its own file is ever read, not even the system's fonts.

mod document;
mod effort;
mod embedded;
mod expansion;
mod fonts;

use std::panic::{AssertUnwindSafe, catch_unwind};

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{self, ImageHrefResolver},
};

use self::{effort::Effort, embedded::EmbeddedPictures, fonts::SvgFonts};
use super::{
    ImageError,
    limits::{MAX_SVG_EFFORT, check_sides},
};
use crate::{Bitmap, Cell};

pub(super) struct Svg {
    tree: usvg::Tree,
    effort: Effort,
    bytes: u64,
}

impl Svg {
    pub(super) fn read(bytes: &[u8]) -> Result<Self, ImageError> {
        let (tree, bytes) = parse(bytes, parse_embedded)?;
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

    /// About how much memory it takes.
    pub(super) fn bytes(&self) -> u64 {
        self.bytes
    }

    fn effort(&self, cell: Cell) -> Effort {
        self.effort.of_cell(&self.tree, cell.units_in(self.size()))
    }

    pub(super) fn seconds(&self, cell: Cell, size: [u32; 2]) -> f64 {
        let effort = self.effort(cell);
        effort.seconds(effort.affordable(size).unwrap_or_default())
    }

    pub(super) fn rasterize(&self, cell: Cell, size: [u32; 2]) -> Option<Bitmap> {
        let [width, height] = self.effort(cell).affordable(size)?;
        let region = cell.units_in(self.size());
        let transform = Transform::from_scale(width as f32 / region.size[0], height as f32 / region.size[1])
            .pre_translate(-region.origin[0], -region.origin[1]);
        let mut pixmap = Pixmap::new(width, height)?;
        // The rasteriser asserts things about geometry that an odd file can break.
        catch_unwind(AssertUnwindSafe(|| resvg::render(&self.tree, transform, &mut pixmap.as_mut()))).ok()?;
        Some(Bitmap { width, height, rgba: pixmap.take() })
    }
}

/// Gives the tree, and about how much memory it takes.
fn parse(bytes: &[u8], parse_svg: embedded::SvgParser) -> Result<(usvg::Tree, u64), ImageError> {
    let text = document::text(bytes)?;
    let document = document::parse(&text)?;
    let pictures = EmbeddedPictures::new(expansion::check(expansion::bytes(&document))?, parse_svg);
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, data, _, _| pictures.read(&data)),
        resolve_string: Box::new(|link, _, _| pictures.refuse_link(link)),
    };
    let resolvers = usvg::Resolvers { image_href, font: &SvgFonts };
    let convert = || usvg::Tree::from_xmltree(&document, &usvg::Options::default(), &resolvers);
    // Laying out text asserts things that an odd file can break.
    let tree = catch_unwind(AssertUnwindSafe(convert))
        .map_err(|_| {
            ImageError::new("the SVG cannot be read; convert its text to paths, or export it as a PNG")
        })?
        .map_err(|error| ImageError::new(format!("the SVG cannot be read: {error}")))?;
    Ok((tree, pictures.total_bytes(&document)?))
}

fn parse_embedded(bytes: &[u8]) -> Result<(usvg::Tree, u64), ImageError> {
    parse(bytes, |_| Err(ImageError::new("SVGs may be embedded only one deep")))
}
