use serde_json::{Value, json};

use crate::{Checksum, IndexedPack, search};

fn pack(id: &str, name: &str, more: Value) -> IndexedPack {
    let mut version = json!({"version": "1.0.0", "api": 1, "sha256": Checksum::of(b""), "bytes": 0, "file": "a", "name": name});
    version.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    serde_json::from_value(json!({"id": id, "kind": "mod", "versions": [version]})).unwrap()
}

fn found(words: &str) -> Vec<String> {
    let packs = [
        pack("a", "Rain", json!({"description": "You will want a HAT. Дождь."})),
        pack("b", "Chatter", json!({})),
        pack("c", "Big hats", json!({"tags": ["silly"]})),
        pack("d", "Scarves", json!({"tags": ["Hat"]})),
        pack("e", "Hat", json!({})),
        pack("f", "boots", json!({"authors": ["Hattie"]})),
        pack("g", "Wind", json!({})),
    ];
    search(&packs, words).into_iter().map(|pack| pack.id.clone()).collect()
}

#[test]
fn names_come_before_tags_authors_and_descriptions() {
    assert_eq!(found("hat"), ["e", "c", "d", "b", "f", "a"]);
}

#[test]
fn every_word_must_match_in_any_case() {
    assert_eq!(found(" SILLY  hat "), ["c"]);
    assert_eq!(found("дождь"), ["a"]);
    assert_eq!(found("hat wind"), [""; 0]);
}

#[test]
fn no_words_give_every_pack_by_name() {
    assert_eq!(found(" "), ["c", "f", "b", "e", "a", "d", "g"]);
}
