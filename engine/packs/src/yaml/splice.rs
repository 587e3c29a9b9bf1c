//! Changes one value of a YAML file by replacing only its bytes, and reads the result to see that nothing else changed.

use std::ops::Range;

use super::{
    comparison::{are_same, differs_only_by, is_read_as},
    document::Document,
    new_value::NewValue,
    spans::{Notation, ValueSpan, ValueSpans},
    value::{Yaml, YamlItem, YamlPath, YamlStep},
};
use crate::{limits::MAX_VALUES, text::splice_text};

/// The path may end in keys that are not there yet, or in the position just past the end of a list.
pub(crate) struct YamlChange {
    pub path: YamlPath,
    pub value: NewValue,
    pub aliases: Aliases,
}

/// What to do about a value that aliases repeat elsewhere.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aliases {
    Refuse,
    Follow,
}

pub(crate) struct Rewritten {
    pub bytes: Vec<u8>,
    /// The first that has changed.
    pub line: u32,
}

/// Why a file was left as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SpliceError {
    #[error("the anchor on line {line} shares this value with its aliases, which would change too")]
    SharedByAnchor { line: u32 },
    #[error("the comments within the value on line {line} would be lost; change its entries one at a time")]
    CommentsWithin { line: u32 },
    #[error("its lines are too long or its YAML too unusual to be changed safely; edit it by hand")]
    NoSpans,
    #[error("the way it is written there, more than this value would change; edit it by hand")]
    WouldChangeMore,
}

/// `bytes` are those that `document` was parsed from.
pub(crate) fn rewrite(
    document: &Document,
    bytes: &[u8],
    change: &YamlChange,
) -> Result<Rewritten, SpliceError> {
    let spans = document.spans().ok_or(SpliceError::NoSpans)?;
    let YamlChange { path: YamlPath { root, steps }, value, aliases } = change;
    let old_root = document.roots.get(*root).ok_or(SpliceError::WouldChangeMore)?;
    let mut splicer = Splicer { document, spans, splices: Vec::new(), anchor: None };
    splicer.set(old_root, steps, value)?;
    let Splicer { mut splices, anchor, .. } = splicer;
    splices.sort_by_key(|(range, _)| range.start);
    let line = match splices.first() {
        Some((range, text)) => document.line_at(range.start) + u32::from(text.starts_with('\n')),
        None => document.follow(&change.path).map_or(1, |unchanged| document.line(unchanged.at)),
    };
    let bytes = splice_text(bytes, &splices);

    let new = Document::parse("", &document.path, &bytes, &mut { MAX_VALUES });
    if !new.problems.is_empty() || new.roots.len() != document.roots.len() {
        return Err(SpliceError::WouldChangeMore);
    }
    let is_exact = document.roots.iter().zip(&new.roots).enumerate().all(|(index, (old, new))| {
        if index == *root { differs_only_by(Some(old), new, steps, value) } else { are_same(old, new) }
    });
    if is_exact {
        return Ok(Rewritten { bytes, line });
    }
    let AnchorOnPath { offset, steps_below } = anchor.ok_or(SpliceError::WouldChangeMore)?;
    if *aliases == Aliases::Refuse {
        return Err(SpliceError::SharedByAnchor { line: document.line_at(offset) });
    }
    let (above, below) = steps.split_at(steps.len() - steps_below);
    let anchored = YamlPath { root: *root, steps: above.to_vec() };
    match new.follow(&anchored) {
        Some(new) if differs_only_by(document.follow(&anchored), new, below, value) => {
            Ok(Rewritten { bytes, line })
        }
        _ => Err(SpliceError::WouldChangeMore),
    }
}

/// A value that holds the one to be changed, or is that one, and that aliases repeat.
struct AnchorOnPath {
    offset: usize,
    steps_below: usize,
}

struct Splicer<'a> {
    document: &'a Document,
    spans: &'a ValueSpans,
    /// Each range of the text, and what takes its place.
    splices: Vec<(Range<usize>, String)>,
    /// The outermost.
    anchor: Option<AnchorOnPath>,
}

impl<'a> Splicer<'a> {
    fn span(&self, value: &Yaml) -> Result<&'a ValueSpan, SpliceError> {
        self.spans.get(value.at).ok_or(SpliceError::NoSpans)
    }

    fn source(&self, range: Range<usize>) -> &'a str {
        self.document.text.get(range).unwrap_or_default()
    }

    /// A copy of a value with a change within it.
    fn changed(&self, old: Option<&Yaml>, path: &[YamlStep], value: &NewValue) -> NewValue {
        let copy = match old {
            Some(old) if !path.is_empty() => NewValue::copy_of(old, self.document),
            _ => NewValue::Null,
        };
        copy.with(path, value.clone())
    }

    fn set(&mut self, old: &Yaml, path: &[YamlStep], value: &NewValue) -> Result<(), SpliceError> {
        let span = self.span(old)?;
        if span.is_aliased && self.anchor.is_none() {
            let offset = span.key.as_ref().unwrap_or(&span.value).start;
            self.anchor = Some(AnchorOnPath { offset, steps_below: path.len() });
        }
        let Some((step, rest)) = path.split_first() else { return self.replace(old, value) };
        let child = old.child(step);
        match (span.notation, step, &old.item) {
            // The rest of the map goes on following its anchor.
            (Notation::Alias, YamlStep::Key(key), YamlItem::Map(_)) => {
                let entry = self.changed(child, rest, value).as_entry(key, None);
                let merged = format!("{{<<: {}, {entry}}}", self.source(span.value.clone()));
                self.splices.push((span.value.clone(), merged));
            }
            (Notation::Alias | Notation::Scalar, ..) => {
                self.overwrite(old, &self.changed(Some(old), path, value))?
            }
            _ => match child {
                Some(child) if self.span(child)?.holder == old.at => self.set(child, rest, value)?,
                // It is missing, or comes through `<<`.
                _ => self.add_entry(old, step, &self.changed(child, rest, value))?,
            },
        }
        Ok(())
    }

    /// A map or a list of the same shape changes entry by entry, which keeps its layout.
    fn replace(&mut self, old: &Yaml, value: &NewValue) -> Result<(), SpliceError> {
        if is_read_as(value, old) {
            return Ok(());
        }
        let is_alias = self.span(old)?.notation == Notation::Alias;
        let entries: Vec<(YamlStep, &NewValue)> = match (&old.item, value) {
            (YamlItem::List(old), NewValue::List(new)) if !is_alias && old.len() == new.len() => {
                new.iter().enumerate().map(|(index, item)| (YamlStep::Index(index), item)).collect()
            }
            (YamlItem::Map(before), NewValue::Map(new))
                if !is_alias
                    && before.len() == new.len()
                    && new.iter().all(|(key, _)| old.get(key).is_some()) =>
            {
                new.iter().map(|(key, value)| (YamlStep::Key(key.clone()), value)).collect()
            }
            _ => return self.overwrite(old, value),
        };
        let outer_anchor = self.anchor.take();
        for (step, value) in entries {
            if !old.child(&step).is_some_and(|old| is_read_as(value, old)) {
                self.set(old, &[step], value)?;
            }
        }
        let inner_anchor = self.anchor.take().map(|anchor| AnchorOnPath { steps_below: 0, ..anchor });
        self.anchor = outer_anchor.or(inner_anchor);
        Ok(())
    }

    fn overwrite(&mut self, old: &Yaml, value: &NewValue) -> Result<(), SpliceError> {
        let span = self.span(old)?;
        let mut range = span.value.clone();
        let quote = self.source(range.clone()).chars().next().filter(|mark| matches!(mark, '"' | '\''));
        let mut text = value.on_one_line(quote);
        if let Some(key) = &span.key
            && (range.is_empty() || span.notation == Notation::Block)
        {
            let after_key = self.source(key.end..self.document.text.len());
            let colon = after_key.trim_start_matches(' ').strip_prefix(':').unwrap_or(after_key);
            range = key.end..range.end.max(self.document.text.len() - colon.len());
            text = format!(": {text}");
        }
        let has_comment = |line: &str| line.starts_with('#') || line.contains(" #");
        if span.notation != Notation::Scalar && self.source(range.clone()).lines().any(has_comment) {
            return Err(SpliceError::CommentsWithin { line: self.document.line(old.at) });
        }
        self.splices.push((range, text));
        Ok(())
    }

    /// After the last entry of a map or a list, in the notation of the others.
    fn add_entry(&mut self, holder: &Yaml, step: &YamlStep, value: &NewValue) -> Result<(), SpliceError> {
        let span = self.span(holder)?;
        let text = &self.document.text;
        if span.notation == Notation::Flow {
            let entry = match step {
                YamlStep::Key(key) => value.as_entry(key, None),
                YamlStep::Index(_) => value.on_one_line(None),
            };
            let (offset, entry) = match self.spans.last_entry(holder.at) {
                Some(last) if last.value.is_empty() => {
                    let has_colon = self.source(last.value.end..text.len()).starts_with(':');
                    (last.value.end + usize::from(has_colon), format!(" , {entry}"))
                }
                Some(last) => (last.value.end, format!(", {entry}")),
                None => (span.value.start + 1, entry),
            };
            self.splices.push((offset..offset, entry));
            return Ok(());
        }
        let before = self.source(0..span.value.start).rsplit('\n').next().unwrap_or_default();
        let indent = " ".repeat(before.chars().count());
        let entry = match step {
            YamlStep::Key(key) => format!("{indent}{}", value.as_entry(key, None)),
            YamlStep::Index(_) => value.as_block_item(&indent),
        };
        let after = self.source(span.value.end..text.len());
        let line_end = span.value.end + after.find('\n').unwrap_or(after.len());
        self.splices.push((line_end..line_end, format!("\n{entry}")));
        Ok(())
    }
}
