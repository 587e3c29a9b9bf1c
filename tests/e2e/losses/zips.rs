//! An author's zip, licence and README reach the player whole.

use std::fs;

use coinop_packs::Pack;

use crate::{comet::files, mock::Mock, support::Workshop};

const EXTRAS: [&str; 7] =
    ["COPYING", "LICENSE", "LICENSES/CC0.txt", "Licence.txt", "MIT-LICENSE", "README.md", "readme.ru.txt"];

fn extras(zip: &[u8]) -> Vec<String> {
    let pack = Pack::from_zip("zip", zip).unwrap();
    pack.extras().map(|(_, text)| String::from_utf8_lossy(text).into()).collect()
}

/// With the mod `fast`, and a zip of it that has a comment, which no zip of Coinop's has.
fn with_hand_made_zip() -> (Workshop, Vec<u8>) {
    let shop = Workshop::new();
    shop.add_content_mod("fast", "");
    shop.run("pack fast --out mine.zip").exits(0);
    let mut zip = fs::read(shop.path("mine.zip")).unwrap();
    zip.truncate(zip.len() - 2);
    zip.extend(b"\x04\0mine");
    shop.write("mine.zip", &zip);
    (shop, zip)
}

#[test]
fn an_installed_zip_is_the_authors_bytes_wherever_it_comes_from() {
    let (shop, zip) = with_hand_made_zip();
    let server = Mock::new(200, &zip);
    shop.write("placed/mods/mine.zip", &zip);
    for (source, home, name) in [
        ("mine.zip", "copied", "fast.zip"),
        (&format!("{}/m.zip", server.url), "downloaded", "fast.zip"),
        ("placed/mods/../mods/mine.zip", "placed", "mine.zip"),
    ] {
        shop.run(&format!("mod install {source} --home {home}")).exits(0).says("Installed");
        assert_eq!(files(&shop, &format!("{home}/mods")), [name]);
        assert!(fs::read(shop.path(&format!("{home}/mods/{name}"))).unwrap() == zip, "{home}");
    }
}

#[test]
fn an_update_keeps_a_hand_made_zip_and_a_folder_is_installed_where_it_lies() {
    let (shop, zip) = with_hand_made_zip();
    for source in ["mine.zip", "fast", "fast"] {
        shop.run(&format!("mod install {source} --home home")).exits(0);
    }
    assert_eq!(files(&shop, "home/removed"), ["fast-1.zip"]);
    assert!(fs::read(shop.path("home/removed/fast-1.zip")).unwrap() == zip);
    fs::rename(shop.path("fast"), shop.path("home/mods/work")).unwrap();
    shop.run("mod install home/mods/work --home home").exits(0);
    assert_eq!(files(&shop, "home/mods"), ["work"]);
}

#[test]
fn licences_and_readmes_go_wherever_a_pack_is_copied() {
    let shop = Workshop::new();
    for name in EXTRAS.into_iter().chain(["README.md~", "notes.txt", "source/LICENSE"]) {
        shop.write(&format!("game/{name}"), name);
    }
    for command in ["pack game --out a.zip", "pack a.zip --out b.zip", "mod install game --home home"] {
        shop.run(command).exits(0);
    }
    for zip in ["a.zip", "b.zip", "home/mods/counter.zip"] {
        assert_eq!(extras(&fs::read(shop.path(zip)).unwrap()), EXTRAS, "{zip}");
    }
    shop.run("export game --out out.bin").exits(0);
    let zip = fs::read(shop.path("a.zip")).unwrap();
    let program = fs::read(shop.path("out.bin")).unwrap();
    assert!(program[..program.len() - 24].ends_with(&zip));
    shop.run("new copy --from game").exits(0);
    assert_eq!(shop.read("copy/LICENSE"), "LICENSE");
}

#[test]
#[cfg(unix)]
fn a_licence_that_is_a_link_is_not_followed_and_the_author_is_told() {
    let shop = Workshop::new();
    shop.write("private", "secret");
    std::os::unix::fs::symlink("../private", shop.path("game/LICENSE")).unwrap();
    shop.run("pack game --out a.zip").exits(0).says("counter:LICENSE: left out");
    assert_eq!(extras(&fs::read(shop.path("a.zip")).unwrap()), [""; 0]);
}
