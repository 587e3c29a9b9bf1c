use std::path::Path;

use super::*;

const VERSIONS: [(&str, &str); 4] =
    [("lib 1.0.0", ""), ("lib 1.1.0", ""), ("app 1.0.0", "requires: {lib: ^1}"), ("mine 1.0.0", "")];

/// Has `app`, `lib` 1.0.0 and the shipped `example`.
fn friends_list() -> ModList {
    let friend = Player::new();
    friend.publish("/a", &VERSIONS).change(install("lib@1.0.0"));
    friend.change(install("app"));
    friend.store.switch("example", None, true).unwrap();
    ModList::present(&friend.store, "maze").unwrap()
}

#[test]
fn a_friends_list_gives_exactly_their_mods_and_ones_own_list_is_kept() {
    let player = Player::new();
    player.publish("/a", &VERSIONS).change(install("mine"));
    player.change(install("lib"));
    let own = ModList::present(&player.store, "maze").unwrap();
    let before = player.state();

    player.change(ChangeRequest::UseList(friends_list()));
    assert_eq!(ModList::present(&player.store, "maze").unwrap(), friends_list());
    assert_eq!(player.installed(), "app 1.0.0, lib 1.0.0, mine 1.0.0");
    assert!(player.plan(&ChangeRequest::UseList(friends_list())).unwrap().changes_nothing());
    player.change(ChangeRequest::Undo);
    assert_eq!(player.state(), before);

    player.change(ChangeRequest::UseList(friends_list()));
    let [(_, kept)] = &ModList::kept(player.store.home().unwrap(), "maze")[..] else { panic!() };
    let back = ChangeRequest::UseList(kept.clone());
    assert!(!back.needs_indexes(&player.store));
    player.change(back);
    assert_eq!(ModList::present(&player.store, "maze").unwrap(), own);
}

#[test]
fn a_list_that_cannot_be_met_says_why() {
    let player = Player::new();
    let request = || ChangeRequest::UseList(friends_list());
    assert_eq!(player.refusal(request()), ["why_nowhere", "why_nowhere"]);
    player.publish("/a", &[("app 1.0.0", "name: Another"), ("lib 1.1.0", "")]).change(install("lib"));
    assert_eq!(player.refusal(request()), ["why_other_file", "why_not_in_bound"]);
    player.store.pin("lib", true).unwrap();
    assert_eq!(player.refusal(request()), ["why_other_file", "why_pinned"]);
}

#[test]
fn a_list_holds_no_path_of_its_makers() {
    assert!(!String::from_utf8(friends_list().encode()).unwrap().contains("/a"));
}

#[test]
fn a_list_is_read_as_editors_save_it_and_anything_else_is_refused() {
    let player = Player::new();
    let read = |bytes: &[u8]| {
        player.memory.storage.insert("list", bytes);
        ModList::read(&*player.memory.storage, Path::new("list")).map_err(|error| error.to_string())
    };
    let text = String::from_utf8(friends_list().encode()).unwrap();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), &utf16] {
        assert_eq!(read(bytes), Ok(friends_list()));
    }
    for (text, reason) in [
        ("PK".into(), "it is not a coinop mod list file"),
        (text[..text.len() / 2].into(), "it is damaged"),
        (text.replace("\"version\": 1,", "\"version\": 2,"), "newer version"),
        (text.replace("\"app\"", "\"lib\""), "it names `lib` twice"),
        (text.replace("1.0.0", "one"), "at line"),
        (" ".repeat(2 << 20), "over the limit"),
    ] {
        let error = read(text.as_bytes()).unwrap_err();
        assert!(error.contains(reason), "{error}");
    }
}
