//! An author's zip, licence and README reach the player whole.

use std::fs;

use coinop_packs::Pack;

use crate::{comet::files, mock::Mock, support::TestDir};

const EXTRAS: [&str; 7] =
    ["COPYING", "LICENSE", "LICENSES/CC0.txt", "Licence.txt", "MIT-LICENSE", "README.md", "readme.ru.txt"];

fn extras(zip: &[u8]) -> Vec<String> {
    let pack = Pack::from_zip("zip", zip).unwrap();
    pack.extras().map(|(_, text)| String::from_utf8_lossy(text).into()).collect()
}

/// With the mod `fast`, and a zip of it that has a comment, which no zip of Coinop's has.
fn with_hand_made_zip() -> (TestDir, Vec<u8>) {
    let dir = TestDir::new();
    dir.add_content_mod("fast", "");
    dir.run("pack fast --out mine.zip").exits(0);
    let mut zip = fs::read(dir.path("mine.zip")).unwrap();
    zip.truncate(zip.len() - 2);
    zip.extend(b"\x04\0mine");
    dir.write("mine.zip", &zip);
    (dir, zip)
}

#[test]
fn an_installed_zip_is_the_authors_bytes_wherever_it_comes_from() {
    let (dir, zip) = with_hand_made_zip();
    let server = Mock::new(200, &zip);
    dir.write("placed/mods/mine.zip", &zip);
    for (source, home, name) in [
        ("mine.zip", "copied", "fast.zip"),
        (&format!("{}/m.zip", server.url), "downloaded", "fast.zip"),
        ("placed/mods/../mods/mine.zip", "placed", "mine.zip"),
    ] {
        dir.run(&format!("mod install {source} --home {home}")).exits(0).says("Installed");
        assert_eq!(files(&dir, &format!("{home}/mods")), [name]);
        assert!(fs::read(dir.path(&format!("{home}/mods/{name}"))).unwrap() == zip, "{home}");
    }
}

#[test]
fn an_update_keeps_a_hand_made_zip_and_a_folder_is_installed_where_it_lies() {
    let (dir, zip) = with_hand_made_zip();
    for source in ["mine.zip", "fast", "fast"] {
        dir.run(&format!("mod install {source} --home home")).exits(0);
    }
    assert_eq!(files(&dir, "home/removed"), ["fast-1.zip"]);
    assert!(fs::read(dir.path("home/removed/fast-1.zip")).unwrap() == zip);
    fs::rename(dir.path("fast"), dir.path("home/mods/work")).unwrap();
    dir.run("mod install home/mods/work --home home").exits(0);
    assert_eq!(files(&dir, "home/mods"), ["work"]);
}

#[test]
fn licences_and_readmes_go_wherever_a_pack_is_copied() {
    let dir = TestDir::new();
    for name in EXTRAS.into_iter().chain(["README.md~", "notes.txt", "source/LICENSE"]) {
        dir.write(&format!("game/{name}"), name);
    }
    for command in ["pack game --out a.zip", "pack a.zip --out b.zip", "mod install game --home home"] {
        dir.run(command).exits(0);
    }
    for zip in ["a.zip", "b.zip", "home/mods/counter.zip"] {
        assert_eq!(extras(&fs::read(dir.path(zip)).unwrap()), EXTRAS, "{zip}");
    }
    dir.run("export game --out out.bin").exits(0);
    let zip = fs::read(dir.path("a.zip")).unwrap();
    let program = fs::read(dir.path("out.bin")).unwrap();
    assert!(program.windows(zip.len()).any(|part| part == zip));
    dir.run("new copy --from game").exits(0);
    assert_eq!(dir.read("copy/LICENSE"), "LICENSE");
}

#[test]
#[cfg(unix)]
fn a_licence_that_is_a_link_is_not_followed_and_the_author_is_told() {
    let dir = TestDir::new();
    dir.write("private", "secret");
    std::os::unix::fs::symlink("../private", dir.path("game/LICENSE")).unwrap();
    dir.run("pack game --out a.zip").exits(0).says("counter:LICENSE: left out");
    assert_eq!(extras(&fs::read(dir.path("a.zip")).unwrap()), [""; 0]);
}
