//! The editing library against the reader: both must put each value in the same place.

use std::collections::HashSet;

use super::{parser, positions::read_up_to, spans::ValueSpans, value::ValueNumber};
use crate::limits::MAX_VALUES;

fn spans(text: &str) -> Option<(ValueSpans, usize)> {
    let parsed = parser::parse(text, &mut { MAX_VALUES }, HashSet::new());
    assert!(parsed.roots.is_ok(), "{}", &text[..text.len().min(200)]);
    Some((ValueSpans::find(text, parsed.size)?, parsed.size.values))
}

const EVERY_NOTATION: &str = r#"# A comment.
é: &outer # Another.
  plain: two words
  "quoted": 'it''s'
  empty:
  folded: >-
    a: b
    # No comment.

  long: one
    two
  flow: {a: [1, {b: 2}], c: , "d":5}
  ? explicit
  : 1
level:
- 1
-   - a: &word !!str 2
      b: *word
    - []
-
  c: *outer
merged: {<<: *outer, own: -1.5}
---
second: |
  text
"#;

#[test]
fn every_key_is_where_the_reader_says() {
    let (spans, count) = spans(EVERY_NOTATION).unwrap();
    let mut keys = 0;
    for index in 0..count {
        if let Some(key) = &spans.get(ValueNumber::of_index(index)).unwrap().key {
            assert_eq!(
                Some(key.start),
                read_up_to(EVERY_NOTATION, index),
                "{}",
                &EVERY_NOTATION[key.clone()]
            );
            keys += 1;
        }
    }
    assert_eq!(keys, 42);
}

#[test]
fn the_library_is_spared_text_that_it_would_be_slow_on() {
    for (head, repeated, tail) in [
        ("a: [", "1,", "]"),
        ("a: b\n", " 'c\n", ""),
        ("a: b\n", " - c\n", ""),
        ("a: b\n", " # : \n", "c: d"),
    ] {
        assert!(spans(&format!("{head}{}{tail}", repeated.repeat(20))).is_some(), "{repeated}");
        assert!(spans(&format!("{head}{}{tail}", repeated.repeat(50_000))).is_none(), "{repeated}");
    }
    assert!(spans(&format!("a:\n{}", "  - {b: [1, 2], c: text}\n".repeat(5_000))).is_some());
}
