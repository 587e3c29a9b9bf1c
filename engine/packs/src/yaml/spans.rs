//! Where each value of a file is written, according to the editing library.
//!
//! `serde_yaml` reads the values and numbers them. This walks `yaml_edit`'s tree in the same order, so that a value's
//! number is its place in the list of spans.

use std::{collections::HashMap, ops::Range, panic};

use yaml_edit::{AsYaml, SyntaxKind, YamlFile, YamlNode};

use super::{parser::YamlSize, value::ValueNumber};

/// How many steps the library may take for each byte of a file, and how many for any file.
const MAX_WORK_PER_BYTE: u64 = 512;
const MAX_WORK_PER_FILE: u64 = 1 << 26;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Notation {
    Scalar,
    Alias,
    /// A map or a list in brackets.
    Flow,
    /// A map or a list by indentation.
    Block,
}

/// Offsets are in bytes.
#[derive(Clone, Debug)]
pub(super) struct ValueSpan {
    pub key: Option<Range<usize>>,
    /// Without its anchor, or any comment after it.
    pub value: Range<usize>,
    pub notation: Notation,
    /// The map or list that it is written in.
    pub holder: ValueNumber,
    /// It has an anchor, and some alias names that.
    pub is_aliased: bool,
}

#[derive(Debug)]
pub(super) struct ValueSpans(Vec<ValueSpan>);

impl ValueSpans {
    /// `text` must be YAML that `serde_yaml` has read and measured, which bounds its depth and its aliases.
    /// None if the library would be slow, or reads the text in another way.
    pub(super) fn find(text: &str, size: YamlSize) -> Option<Self> {
        if is_slow_to_parse(text, size) {
            return None;
        }
        let count = size.values;
        let walk = || {
            let file = YamlFile::parse(text).to_result().ok()?;
            let mut walk = SpanWalk { spans: Vec::with_capacity(count), anchors: HashMap::new(), count };
            for document in file.documents() {
                let syntax = document.as_node()?;
                match syntax.children().find_map(YamlNode::from_syntax) {
                    Some(root) => walk.add(&root, None, ValueNumber::FILE_START)?,
                    None => walk.add_empty_document(syntax.text_range().start().into()),
                }
            }
            (walk.spans.len() == count).then_some(Self(walk.spans))
        };
        // No pack may bring the engine down, and the library has assertions of its own.
        panic::catch_unwind(walk).ok().flatten()
    }

    pub(super) fn get(&self, number: ValueNumber) -> Option<&ValueSpan> {
        self.0.get(number.index()?)
    }

    pub(super) fn last_entry(&self, holder: ValueNumber) -> Option<&ValueSpan> {
        self.0.iter().rfind(|span| span.holder == holder)
    }

    /// What a problem points at: the value's key, or else its first entry, or else the value itself.
    pub(super) fn offset(&self, number: ValueNumber) -> Option<usize> {
        let span = self.get(number)?;
        match (&span.key, self.get(number.next())) {
            (Some(key), _) => Some(key.start),
            (None, Some(first)) if first.holder == number && span.notation != Notation::Alias => {
                self.offset(number.next())
            }
            _ => Some(span.value.start),
        }
    }
}

/// At each token the library may look over the rest of its line, and back to the last line that began an entry.
fn is_slow_to_parse(text: &str, size: YamlSize) -> bool {
    let mut work = 0;
    let mut since_entry = 0;
    for line in text.split_inclusive('\n') {
        let length = line.len() as u64;
        let (key, _) = line.split_once(": ").or(line.split_once(":\n")).unwrap_or(("#", ""));
        let is_key = !key.contains('#');
        let has_dash = line.trim_start_matches(' ').starts_with("- ");
        since_entry = if is_key || has_dash { length } else { since_entry + length };
        // What looks like an item of a list may be one more line of a long text.
        let within_text = if has_dash { size.longest_text as u64 } else { 0 };
        work += length * length + since_entry + within_text;
    }
    work > MAX_WORK_PER_FILE + MAX_WORK_PER_BYTE * text.len() as u64
}

struct SpanWalk {
    spans: Vec<ValueSpan>,
    /// The spans of each anchor's value, and of all within it.
    anchors: HashMap<String, Range<usize>>,
    count: usize,
}

impl SpanWalk {
    fn add_empty_document(&mut self, offset: usize) {
        self.push(None, offset..offset, Notation::Scalar, ValueNumber::FILE_START);
    }

    fn push(
        &mut self,
        key: Option<Range<usize>>,
        value: Range<usize>,
        notation: Notation,
        holder: ValueNumber,
    ) {
        self.spans.push(ValueSpan { key, value, notation, holder, is_aliased: false });
    }

    fn add(&mut self, node: &YamlNode, key: Option<Range<usize>>, holder: ValueNumber) -> Option<()> {
        let index = self.spans.len();
        match node {
            YamlNode::Scalar(_) => self.push(key, extent(node)?, Notation::Scalar, holder),
            YamlNode::TaggedNode(_) => {
                self.add(&node.as_node()?.children().find_map(YamlNode::from_syntax)?, key, holder)?;
            }
            YamlNode::Alias(alias) => {
                let anchored = self.anchors.get(&alias.name())?.clone();
                if index + anchored.len() > self.count {
                    return None;
                }
                self.spans[anchored.start].is_aliased = true;
                self.push(key, extent(node)?, Notation::Alias, holder);
                // The reader numbers the values of each copy, and a problem with one of them belongs at the anchor.
                self.spans.extend_from_within(anchored.start + 1..anchored.end);
            }
            YamlNode::Mapping(map) => {
                self.push(key, extent(node)?, notation(node)?, holder);
                for entry in map.entries() {
                    let key = entry.key_node()?;
                    self.add_entry(index, &entry.value_node()?, Some(extent(&key)?))?;
                }
            }
            YamlNode::Sequence(list) => {
                self.push(key, extent(node)?, notation(node)?, holder);
                for item in list.values() {
                    self.add_entry(index, &item, None)?;
                }
            }
        }
        if let Some(name) = anchor(node) {
            self.anchors.insert(name, index..self.spans.len());
        }
        Some(())
    }

    /// A block ends where its last entry does.
    fn add_entry(&mut self, holder: usize, node: &YamlNode, key: Option<Range<usize>>) -> Option<()> {
        let index = self.spans.len();
        self.add(node, key, ValueNumber::of_index(holder))?;
        let entry = &mut self.spans[index];
        if let Some(key) = &entry.key
            && entry.value.is_empty()
        {
            entry.value = key.end..key.end;
        }
        let end = entry.value.end;
        if self.spans[holder].notation == Notation::Block {
            self.spans[holder].value.end = end;
        }
        Some(())
    }
}

fn is_trivia(kind: SyntaxKind) -> bool {
    matches!(kind, SyntaxKind::WHITESPACE | SyntaxKind::NEWLINE | SyntaxKind::INDENT | SyntaxKind::COMMENT)
}

/// A node's text, without the spaces and comments that the library keeps at its ends.
fn extent(node: &YamlNode) -> Option<Range<usize>> {
    let syntax = node.as_node()?;
    let mut parts = syntax.children_with_tokens().filter(|part| !is_trivia(part.kind()));
    let first = parts.next().map_or(syntax.text_range(), |part| part.text_range());
    let last = parts.last().map_or(first, |part| part.text_range());
    Some(first.start().into()..last.end().into())
}

fn notation(collection: &YamlNode) -> Option<Notation> {
    let first = collection.as_node()?.first_child_or_token()?.kind();
    let has_brackets = matches!(first, SyntaxKind::LEFT_BRACE | SyntaxKind::LEFT_BRACKET);
    Some(if has_brackets { Notation::Flow } else { Notation::Block })
}

/// The name of a node's anchor, which the library keeps just before it.
fn anchor(node: &YamlNode) -> Option<String> {
    let mut earlier =
        std::iter::successors(node.as_node()?.prev_sibling_or_token(), |part| part.prev_sibling_or_token());
    let token = earlier.find(|part| !is_trivia(part.kind()))?.into_token()?;
    (token.kind() == SyntaxKind::ANCHOR).then(|| token.text()[1..].to_owned())
}
