use coinop_packs::{PackKind, Version};
use serde_json::{Value, json};

use crate::{Checksum, Index};

const SAMPLE: &[u8] = include_bytes!("../../../../tests/formats/index-1.json");

fn refusal(bytes: &[u8]) -> String {
    Index::decode(bytes).unwrap_err().to_string()
}

/// The sample with one value replaced.
fn changed(pointer: &str, value: Value) -> Vec<u8> {
    let mut sample: Value = serde_json::from_slice(SAMPLE).unwrap();
    *sample.pointer_mut(pointer).unwrap() = value;
    sample.to_string().into_bytes()
}

#[test]
fn format_1_is_read_and_written_back_the_same() {
    let index = Index::decode(SAMPLE).unwrap();
    let hats = index.find("hats").unwrap().newest();
    assert_eq!(hats.version, Version::new(1, 1, 0));
    assert_eq!(hats.sha256, Checksum::of(b"abc"));
    assert_eq!(hats.clashes[0].fields, ["rules/pong:main lives"]);
    assert_eq!(index.find("pong").unwrap().kind, PackKind::Game);
    assert_eq!(index.find("hat"), None);
    assert_eq!(index.encode(), SAMPLE);
    assert_eq!(Index::decode(&Index::default().encode()).unwrap(), Index::default());
}

#[test]
fn order_unknown_keys_and_a_byte_order_mark_do_not_matter() {
    let mut sample: Value = serde_json::from_slice(SAMPLE).unwrap();
    sample["packs"][0]["versions"][0]["stars"] = json!(5);
    sample["packs"][0]["versions"].as_array_mut().unwrap().reverse();
    sample["packs"].as_array_mut().unwrap().reverse();
    assert_eq!(Index::decode(format!("\u{feff} {sample}").as_bytes()).unwrap().encode(), SAMPLE);
}

#[test]
fn what_is_not_an_index_is_named() {
    for nonsense in ["", "\0\u{1}", "[1, []]", "{}", r#"{"packs": 3}"#, "404 Not Found"] {
        assert_eq!(refusal(nonsense.as_bytes()), "this is not a Coinop index");
    }
    assert!(refusal(b"\n<!doctype html><title>Log in</title>").contains("a web page"));
    for newer in [r#"{"coinop_index": 2, "packs": []}"#, r#"{"packs": {}, "coinop_index": 2}"#] {
        assert!(refusal(newer.as_bytes()).ends_with("update Coinop"));
    }
    for length in 1..SAMPLE.len() - 1 {
        assert!(refusal(&SAMPLE[..length]).starts_with("the index is damaged"));
    }
}

#[test]
fn no_path_may_leave_the_index() {
    let paths = ["", "/a", "../a", "a/../../b", "a//b", "./a", ".. /a", "a\\b", "C:a", "http://x/a", "a\n"];
    for path in paths {
        for key in ["file", "picture"] {
            let message = refusal(&changed(&format!("/packs/0/versions/1/{key}"), json!(path)));
            assert!(message.contains("not a plain path"), "{path}: {message}");
        }
    }
    assert!(Index::decode(&changed("/packs/0/versions/1/file", json!("é/100% #1?.zip"))).is_ok());
}

#[test]
fn a_bad_entry_is_refused_in_a_short_message() {
    let long = json!("x".repeat(20_000));
    let cases = [
        ("id", json!("../x"), "cannot be a pack's id"),
        ("id", json!(".."), "cannot be a pack's id"),
        ("id", json!("pong"), "listed twice"),
        ("id", json!("base"), "only games and mods"),
        ("versions", json!([]), "no versions"),
        ("versions/0/version", json!("1.1.0+again"), "listed twice"),
        ("versions/1/sha256", json!("é".repeat(32)), "64 hex digits"),
        ("versions/1/bytes", json!(1_u64 << 40), "128 MiB"),
        ("versions/1/api", long.clone(), "invalid type"),
        ("versions/1/name", long.clone(), "`name` has text longer"),
        ("versions/1/changes", long.clone(), "`changes` has text longer"),
        ("versions/1/authors/0", long, "`authors` has text longer"),
        ("versions/1/tags", json!(vec!["a"; 51]), "`tags` has more"),
        ("versions/1/homepage", json!("javascript:alert(1)"), "`homepage`"),
        ("versions/1/color", json!("red;"), "`color`"),
        ("versions/1/requires", json!({"a/b": "*"}), "cannot be a pack's id"),
    ];
    for (pointer, value, expected) in cases {
        let message = refusal(&changed(&format!("/packs/0/{pointer}"), value));
        assert!(message.contains(expected) && message.len() < 300, "{pointer}: {message}");
    }
}
