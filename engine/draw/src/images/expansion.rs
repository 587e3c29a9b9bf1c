//! How much memory an SVG takes once each `use` has become a copy. A small file can ask for gigabytes, so this is
//! worked out before the copies are made.

use resvg::usvg::roxmltree::{Document, Node, NodeId};
use rustc_hash::FxHashMap;

/// What an element takes beside its attributes.
const ELEMENT_BYTES: u64 = 256;
/// The parser gives up on copies that nest deeper.
const MAX_DEPTH: u32 = 1024;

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
        }
        self.known.insert(node.id(), bytes);
        bytes
    }

    fn copied_by(&self, node: Node) -> Option<Node<'a, 'text>> {
        if node.tag_name().name() != "use" {
            return None;
        }
        let link = node.attributes().find(|attribute| attribute.name() == "href")?;
        self.by_id.get(link.value().trim().strip_prefix('#')?).copied()
    }
}
