//! The editing library against the reader: both must put each value in the same place.

use std::collections::HashSet;

use super::{parser, positions::read_up_to, spans::ValueSpans, value::ValueNumber};
use crate::limits::MAX_VALUES;

fn spans(text: &str) -> Option<(ValueSpans, usize)> {
    let parsed = parser::parse(text, &mut { MAX_VALUES }, HashSet::new());
    assert!(parsed.roots.is_ok(), "{}", &text[..text.len().min(200)]);
    Some((ValueSpans::find(text, parsed.value_count)?, parsed.value_count))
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
    assert_eq!(keys, 49);
}

#[test]
fn the_library_is_spared_text_that_it_would_be_slow_on() {
    for (head, repeated, tail) in
        [("a: [", "1,", "]"), ("a: b\n", " 'c\n", ""), ("a: b\n", " # : \n", "c: d")]
    {
        assert!(spans(&format!("{head}{}{tail}", repeated.repeat(20))).is_some(), "{repeated}");
        assert!(spans(&format!("{head}{}{tail}", repeated.repeat(50_000))).is_none(), "{repeated}");
    }
    assert!(spans(&format!("a:\n{}", "  - {b: [1, 2], c: text}\n".repeat(5_000))).is_some());
}

#[test]
fn tmp_hostile() {
    let n = 200_000;
    let long = format!("- [{}]\n", "1,".repeat(240));
    let long2 = format!("- {}\n", "-a ".repeat(160));
    let indent = format!("{}- [{}]\n", " ".repeat(250), "'',".repeat(80));
    let run = format!("- a\n{}", " 'c\n".repeat(900));
    let cm = format!("- a\n{}", "#\n".repeat(900));
    let bl = format!("- a\n{}", "\n".repeat(900));
    for (head, repeated, tail) in [
        ("a:\n", "  - {b: [1, 2], c: text}\n", ""),
        ("", &*long, ""),
        ("", &*long2, ""),
        ("", &*indent, ""),
        ("", &*run, ""),
        ("", &*cm, ""),
        ("", &*bl, ""),
        ("a: |\n", " b: c\n", ""),
        ("a: |\n", " - c\n", ""),
        ("a: |\n", " -'x: y'\n -\n", ""),
        ("a: b\n", " - c\n", ""),
        ("a: b\n", " - c\n 'd\n", ""),
        ("a: \"\n", " b: c\n", " \""),
        ("a: [\n", " b: c,\n", " ]"),
        ("a: [\n", " \"b: c\",\n", " ]"),
        ("a: [b\n", " - c\n", " ]"),
        ("", "---\na: 1\n", ""),
        ("", "- &a 1\n- *a\n", ""),
        ("", "- \n", ""),
        ("", "- ? a\n  : b\n", ""),
        ("a: |\n", " 'b: c\n", ""),
        ("a: >\n", " [b: c\n ]\n", ""),
        ("", "- |\n a\n", ""),
        ("", "- !!str a\n", ""),
        ("", "- \"a\"\n", ""),
    ] {
        let text = format!("{head}{}{tail}", repeated.repeat(n / repeated.len()));
        let parsed = parser::parse(&text, &mut { MAX_VALUES }, HashSet::new());
        let t = std::time::Instant::now();
        let found = parsed.roots.is_ok() && ValueSpans::find(&text, parsed.value_count).is_some();
        println!(
            "{:?} {:?} ok={} found={found} {:?}",
            head,
            &repeated[..repeated.len().min(20)],
            parsed.roots.is_ok(),
            t.elapsed()
        );
    }
    let out =
        std::process::Command::new("git").args(["ls-files", "--full-name", ":/*.yaml"]).output().unwrap();
    for f in String::from_utf8(out.stdout).unwrap().lines() {
        let text = std::fs::read_to_string(format!("../../{f}")).unwrap();
        let parsed = parser::parse(&text, &mut { MAX_VALUES }, HashSet::new());
        if ValueSpans::find(&text, parsed.value_count).is_none() {
            println!("NO SPANS {f}");
        }
    }
}
