//! How much memory an SVG takes once each `use`, marker, mask and pattern has become a copy. A small file can ask for
//! gigabytes, so this is worked out before the copies are made.

use resvg::usvg::roxmltree::{Document, Node, NodeId};
use rustc_hash::FxHashMap;

use super::document::link_of;
use crate::images::{ImageError, limits::MAX_SVG_EXPANDED_BYTES};

/// What an element takes beside its attributes.
const ELEMENT_BYTES: u64 = 256;
/// What a rectangle or a circle has.
const SHAPE_CORNERS: u64 = 4;
/// What a letter's outline takes.
const LETTER_BYTES: u64 = 1024;
/// What a letter takes again for each span of its text.
const SPAN_BYTES: u64 = 256;
/// Laying out a text compares its letters with each other. This many comparisons count as a byte.
const COMPARISONS_IN_A_BYTE: u64 = 8;
/// The parser gives up on copies that nest deeper.
const MAX_DEPTH: u32 = 1024;

pub(super) fn check(bytes: u64) -> Result<u64, ImageError> {
    if bytes > MAX_SVG_EXPANDED_BYTES {
        return Err(ImageError::new(format!(
            "with its text, its pictures and each copy of its parts, the SVG is over the limit of {} MiB; \
             simplify it",
            MAX_SVG_EXPANDED_BYTES >> 20
        )));
    }
    Ok(bytes)
}

pub(super) fn bytes(document: &Document) -> u64 {
    let mut by_id = FxHashMap::default();
    for node in document.descendants() {
        if let Some(id) = node.attribute("id") {
            by_id.entry(id).or_insert(node);
        }
    }
    let mut expansion = Expansion { by_id, known: FxHashMap::default() };
    let whole = expansion.of(document.root_element(), 0);
    // A style sheet may apply a part to any element, so the dearest is counted for all of them.
    let sheets = document.descendants().filter(|node| node.tag_name().name() == "style");
    let mut dearest = 0;
    for text in sheets.flat_map(|sheet| sheet.children()).filter_map(|run| run.text()) {
        for (property, id) in references("", text) {
            dearest = dearest.max(expansion.of_applied(id, copies_for(property, whole), 0));
        }
    }
    whole.bytes.saturating_add(dearest)
}

/// An element with all that it holds and copies.
#[derive(Clone, Copy, Default)]
struct SvgExtent {
    bytes: u64,
    elements: u64,
    /// No fewer than its outlines have.
    corners: u64,
}

struct Expansion<'a, 'text> {
    by_id: FxHashMap<&'a str, Node<'a, 'text>>,
    known: FxHashMap<NodeId, SvgExtent>,
}

impl<'a, 'text> Expansion<'a, 'text> {
    fn of(&mut self, node: Node<'a, 'text>, depth: u32) -> SvgExtent {
        if let Some(&extent) = self.known.get(&node.id()) {
            return extent;
        }
        if depth > MAX_DEPTH {
            return SvgExtent::default();
        }
        // An element that copies itself is left out of its own copy.
        self.known.insert(node.id(), SvgExtent::default());
        let outline = node.attribute("d").or(node.attribute("points")).unwrap_or("");
        let numbers =
            outline.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty());
        let mut extent = SvgExtent {
            bytes: ELEMENT_BYTES + node.attributes().map(|it| it.value().len() as u64).sum::<u64>(),
            elements: 1,
            corners: SHAPE_CORNERS + numbers.count() as u64,
        };
        for part in node.children().filter(Node::is_element).chain(self.copied_by(node)) {
            let part = self.of(part, depth + 1);
            extent.bytes = extent.bytes.saturating_add(part.bytes);
            extent.elements = extent.elements.saturating_add(part.elements);
            extent.corners = extent.corners.saturating_add(part.corners);
            if extent.bytes > MAX_SVG_EXPANDED_BYTES {
                break;
            }
        }
        for (property, id) in node.attributes().flat_map(|it| references(it.name(), it.value())) {
            let is_inherited = !matches!(property, "mask" | "clip-path" | "filter");
            let copies = if is_inherited { copies_for(property, extent) } else { 1 };
            extent.bytes = extent.bytes.saturating_add(self.of_applied(id, copies, depth + 1));
        }
        if node.tag_name().name() == "text" {
            extent.bytes = extent.bytes.saturating_add(self.of_letters(node));
        }
        self.known.insert(node.id(), extent);
        extent
    }

    /// The bytes of the copies of a marker, mask, clip, pattern or filter.
    fn of_applied(&mut self, id: &str, copies: u64, depth: u32) -> u64 {
        match self.by_id.get(id) {
            Some(&part) if is_copied_when_applied(part) => self.of(part, depth).bytes.saturating_mul(copies),
            _ => 0,
        }
    }

    /// The parser goes over all of a text's letters again for each of its spans, and for each segment of a path that
    /// it follows.
    fn of_letters(&self, text: Node) -> u64 {
        let mut passes = 0;
        for part in text.descendants().filter(Node::is_element) {
            let path = self.copied_by(part).and_then(|path| path.attribute("d"));
            passes += SPAN_BYTES + path.map_or(0, |path| path.len() as u64) / COMPARISONS_IN_A_BYTE;
        }
        let quoted = text.descendants().filter(|part| part.tag_name().name() == "tref");
        let mut letters = 0;
        for source in quoted.filter_map(|part| self.copied_by(part)).chain([text]) {
            let runs = source.descendants().filter(Node::is_text).filter_map(|run| run.text());
            letters +=
                runs.flat_map(str::split_whitespace).map(|word| word.chars().count() as u64 + 1).sum::<u64>();
            // Many quotations of a large element would be slow even to count.
            letters += source.descendants().len() as u64;
            if letters * LETTER_BYTES > MAX_SVG_EXPANDED_BYTES {
                break;
            }
        }
        letters.saturating_mul(LETTER_BYTES + passes + letters / COMPARISONS_IN_A_BYTE)
    }

    fn copied_by(&self, node: Node) -> Option<Node<'a, 'text>> {
        if !matches!(node.tag_name().name(), "use" | "tref" | "textPath" | "feImage" | "pattern") {
            return None;
        }
        self.by_id.get(link_of(node)?.strip_prefix('#')?).copied()
    }
}

/// Each `url(#id)` in an attribute or a style, with the property that it is the value of.
fn references<'a>(attribute: &'a str, text: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let pieces = text.split("url(");
    pieces.clone().zip(pieces.skip(1)).filter_map(move |(before, after)| {
        let property = match before.trim_end().strip_suffix(':') {
            Some(declarations) => declarations.rsplit([';', '{']).next()?.trim(),
            None => attribute,
        };
        let id = after.split(')').next()?.trim().trim_matches(['"', '\'']).strip_prefix('#')?;
        Some((property, id))
    })
}

/// How many copies a property makes at most, if all the elements of an extent have it.
fn copies_for(property: &str, extent: SvgExtent) -> u64 {
    if property.ends_with("marker") || property.ends_with("marker-mid") {
        extent.corners
    } else {
        extent.elements
    }
}

/// What is measured by the box of the thing that it is applied to cannot be shared.
fn is_copied_when_applied(part: Node) -> bool {
    let is_relative = |units: &str| part.attribute(units) == Some("objectBoundingBox");
    let is_absolute = |units: &str| part.attribute(units) == Some("userSpaceOnUse");
    match part.tag_name().name() {
        "marker" => true,
        "mask" => !is_absolute("maskUnits") || is_relative("maskContentUnits"),
        "pattern" => !is_absolute("patternUnits") || is_relative("patternContentUnits"),
        "filter" => !is_absolute("filterUnits") || is_relative("primitiveUnits"),
        "clipPath" => is_relative("clipPathUnits"),
        _ => false,
    }
}
