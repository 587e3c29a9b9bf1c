//! YAML as people save it.

use serde_json::json;

use crate::*;

fn from_bytes(bytes: Vec<u8>) -> Loaded {
    let files = [("pack.yaml".into(), manifest("g", "game", "").into()), ("content/g.yml".into(), bytes)];
    load(&base(), &Pack::from_files("g", files).unwrap(), &[])
}

#[test]
fn every_common_encoding_reads_the_same() {
    let text = "enemies:\r\n  a:\r\n    name: Влад";
    let marked = format!("\u{feff}{text}");
    let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.into(), marked.clone().into(), little, big] {
        assert_eq!(enemy(&clean(from_bytes(bytes)), "g:a")["name"], "Влад");
    }
}

#[test]
fn a_legacy_code_page_is_named_as_the_cause() {
    only(&from_bytes(b"enemies:\n  a: {name: caf\xe9}".to_vec()).problems, &["g.yml:2", "legacy code page"]);
}

#[test]
fn utf_16_with_no_byte_order_mark_is_named_as_the_cause() {
    let bytes = "enemies:\n  a: {name: café}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    only(&from_bytes(bytes).problems, &["g.yml:1", "UTF-16 with no byte order mark"]);
}

#[test]
fn files_with_nothing_in_them_load() {
    for yaml in ["", "# later", "---\n", "enemies:", "patches:\nkinds:"] {
        assert_eq!(clean(play(yaml, &[])).defs("base:enemies").count(), 0);
    }
}

#[test]
fn values_are_read_as_meant() {
    let content = clean(play(
        "enemies:
          1942: &old {name: 1.50, solid: yes, health: 3.0, tags: [no, true, 7]}
          new: {health: 4, <<: *old, solid: Off, name: \"“Hi”\"}",
        &[],
    ));
    let tags = json!(["no", "true", "7"]);
    assert_eq!(enemy(&content, "g:1942"), &json!({"name": "1.50", "solid": true, "health": 3, "tags": tags}));
    assert_eq!(enemy(&content, "g:new"), &json!({"name": "“Hi”", "solid": false, "health": 4, "tags": tags}));
}

const SPELLINGS: [&str; 15] = [
    "0x10",
    "0o17",
    "0b11",
    "-0x1F",
    "True",
    "FALSE",
    "1.10",
    "+5",
    "1e3",
    "-0",
    "5.",
    ".5",
    ".inf",
    ".NaN",
    "10000000000000000221",
];

#[test]
fn a_number_or_boolean_in_a_text_field_is_read_as_written() {
    let long_comment = "16 true ".repeat(50);
    for word in SPELLINGS {
        let yaml = format!(
            "kinds:
  notes: {{shorthand: text, fields: {{text: {{type: string, default: {word}, enum: [{word}]}}}}}}
notes: {{short: {word}, empty: }}
---
enemies:
  plain: &plain {{data: [16, true, 1.1, 5, 1000], name: &word {word}, tags: [{word}, *word]}}
  alias: {{health: 0x10, name: *word}}
  merged: {{<<: *plain}}
  far:
    data: |
      16 true
    name: # {long_comment}
      {word}
  keyed: {{data: {{{word}: 1}}}}
  patched: {{tags: []}}
patches:
  - {{target: enemies/patched, set: {{name: {word}}}, append: {{tags: {word}}}}}"
        );
        let content = clean(play(&yaml, &[]));
        for id in ["g:plain", "g:alias", "g:merged", "g:far", "g:patched"] {
            assert_eq!(enemy(&content, id)["name"], word, "{id}");
        }
        for id in ["g:short", "g:empty"] {
            assert_eq!(content.def("g:notes", id).unwrap()["text"], word, "{id}");
        }
        assert_eq!(enemy(&content, "g:alias")["health"], 16);
        assert_eq!(enemy(&content, "g:merged")["tags"], json!([word, word]));
        assert_eq!(enemy(&content, "g:patched")["tags"], json!([word]));
        assert_eq!(enemy(&content, "g:keyed")["data"], json!({word: 1}));
        let named = pack("m", "mod", &format!("name: {word}\nauthors: [{word}]"), &[]);
        assert_eq!(named.manifest().name, word);
        assert_eq!(named.manifest().authors, [word]);
    }
}

#[test]
fn an_id_that_looks_like_a_number_or_boolean_is_named_as_written() {
    for (id, other) in [("0x10", "16"), ("True", "true"), ("1.10", "1.1")] {
        let content = clean(play(
            &format!(
                "enemies: {{{id}: {{health: 7}}, {other}: {{health: 1}}, heir: {{extends: {id}, drops: {id}}}}}
levels: {{a: {{length: 1, spawns: [{{id: {id}, enemy: heir}}, {{id: {other}, enemy: heir}}]}}}}
patches: [{{target: levels/a, remove: {{spawns: [{id}]}}}}]"
            ),
            &[],
        ));
        assert_eq!(enemy(&content, "g:heir"), &json!({"health": 7, "drops": format!("g:{id}")}));
        let left = json!([{"id": other, "enemy": "g:heir", "weight": 1}]);
        assert_eq!(content.def("base:levels", "g:a").unwrap()["spawns"], left);
    }
}

#[test]
fn the_spelling_of_a_number_is_no_part_of_a_fingerprint() {
    let fingerprint = |yaml| clean(play(yaml, &[])).fingerprint("g");
    let plain = fingerprint("enemies: {a: {health: 16, solid: true}}");
    assert_eq!(plain, fingerprint("enemies: {a: {health: 0x10, solid: True}}"));
    assert_ne!(plain, fingerprint("enemies: {a: {health: 17, solid: true}}"));
}

#[test]
fn a_slip_is_named_as_the_cause() {
    refused("enemies:\n\ta: {}", &["g.yaml:2", "tab"]);
    refused("enemies:\n  a:\n    health: 1\n\tname: x", &["g.yaml:4", "tab"]);
    refused("levels:\n  a:\n    length: 1,5", &["g.yaml:3", "`1.5`"]);
    refused("levels:\n  a: {length: 1,5}", &["g.yaml:2", "comma"]);
    refused("enemies:\n  a:\n    name: “Wasp”", &["g.yaml:3", "curly quotes"]);
    refused("enemies:\n  a:\n    name: “Wasp: big”", &["g.yaml:3", "curly quotes"]);
    refused("enemies:\n  a:\n    tint: #ff0", &["g.yaml:3", "\"#ff0\""]);
    refused("colors:\n  red: #f00", &["g.yaml:2", "\"#f00\""]);
    refused("enemies: {a: {name: !x y}}", &["tag"]);
    refused("- enemies", &["must be a map"]);
}

#[test]
fn a_repeated_key_or_id_gives_both_lines() {
    refused("enemies:\n  a:\n    health: 1\n    health: 2", &["g.yaml:3", "g.yaml:4", "twice"]);
    let game = pack(
        "g",
        "game",
        "",
        &[("content/a.yaml", "enemies:\n  x:"), ("content/b.yaml", "\nenemies:\n  x:")],
    );
    only(&load(&base(), &game, &[]).problems, &["a.yaml:2", "b.yaml:3", "twice"]);
}

#[test]
fn depth_aliases_and_size_have_limits() {
    for depth in [100, 1_000_000] {
        refused(
            &format!("enemies: {{a: {{data: {}{}}}}}", "[".repeat(depth), "]".repeat(depth)),
            &["64 deep"],
        );
    }
    refused("enemies: &loop {a: *loop}", &["64 deep"]);
    let levels =
        (1..12).map(|level| format!("l{level}: &l{level} [{}]\n", format!("*l{}, ", level - 1).repeat(9)));
    refused(&format!("l0: &l0 [x]\n{}", levels.collect::<String>()), &["alias"]);
    refused(&format!("a: &a [{}]\nb: [{}]", "1, ".repeat(2000), "*a, ".repeat(2000)), &["alias"]);
    refused(&"#".repeat((8 << 20) + 1), &["8 MiB"]);
}

#[test]
fn a_flood_of_problems_is_cut_short() {
    let defs: String = (0..2000).map(|index| format!("  e{index}: {{drops: missing{index}}}\n")).collect();
    assert_eq!(play(&format!("enemies:\n{defs}"), &[]).problems.len(), 500);
}

#[test]
fn a_problem_is_at_its_own_line_and_column_whatever_comes_before_it() {
    let long_comment = format!("# {}\n", "x".repeat(300));
    let long_line =
        format!("colors: {{{}}}\n", (0..9000).map(|n| format!("c{n}: '#fff', ")).collect::<String>());
    for head in [long_comment, long_line] {
        let yaml = format!(
            "{head}enemies:\n  a:\n    name: \"\\t\"\n    size:\n      - 1\n      # {}\n      -  true",
            "y".repeat(300)
        );
        let problems = play(&yaml, &[]).problems;
        assert_eq!(problems.iter().map(|it| (it.line, it.column)).collect::<Vec<_>>(), [(8, 10)]);
    }
    refused("enemies:\n  a: &a {helth: 1}\n  b: *a\n  c: {<<: *a}", &["g.yaml:2", "helth"]);
}
