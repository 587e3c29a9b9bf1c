//! How much memory an SVG takes once each `use` has become a copy. A small file can ask for gigabytes, so this is
//! worked out before the copies are made.

use resvg::usvg::roxmltree::{Document, Node, NodeId};
use rustc_hash::FxHashMap;

use super::document::link_of;
use crate::images::{ImageError, limits::MAX_SVG_EXPANDED_BYTES};

/// What an element takes beside its attributes.
const ELEMENT_BYTES: u64 = 256;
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
            "with its text, its pictures and each copy that `use` makes, the SVG is over the limit of {} MiB; \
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
    Expansion { by_id, known: FxHashMap::default() }.of(document.root_element(), 0)
}

struct Expansion<'a, 'text> {
    by_id: FxHashMap<&'a str, Node<'a, 'text>>,
    known: FxHashMap<NodeId, u64>,
}

impl<'a, 'text> Expansion<'a, 'text> {
    fn of(&mut self, node: Node<'a, 'text>, depth: u32) -> u64 {
        if let Some(&bytes) = self.known.get(&node.id()) {
            return bytes;
        }
        if depth > MAX_DEPTH {
            return 0;
        }
        // An element that copies itself is left out of its own copy.
        self.known.insert(node.id(), 0);
        let mut bytes = ELEMENT_BYTES + node.attributes().map(|it| it.value().len() as u64).sum::<u64>();
        for part in node.children().filter(Node::is_element).chain(self.copied_by(node)) {
            bytes = bytes.saturating_add(self.of(part, depth + 1));
            if bytes > MAX_SVG_EXPANDED_BYTES {
                break;
            }
        }
        if node.tag_name().name() == "text" {
            bytes = bytes.saturating_add(self.of_letters(node));
        }
        self.known.insert(node.id(), bytes);
        bytes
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
        if !matches!(node.tag_name().name(), "use" | "tref" | "textPath") {
            return None;
        }
        self.by_id.get(link_of(node)?.strip_prefix('#')?).copied()
    }
}
