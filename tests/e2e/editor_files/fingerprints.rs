//! A fingerprint covers what rules can see of a map or a sprite, and nothing else.

use super::aseprite_writer::knight;
use crate::{
    support::TestDir,
    yard::{MAP, PROJECT, TILESET, YAML, add_mod, fingerprints},
};

const WATER: &str =
    "<data encoding=\"csv\">\n0,0,3,0,0,0,0,0,0,0,\n0,0,0,0,0,0,0,0,0,0,\n0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,\n0,0,0,0,0,0,0,0,0,0,\n0,0,0,0,0,0,0,0,0,0\n</data>";

fn with_knight() -> TestDir {
    let dir = TestDir::with("yard");
    dir.edit(YAML, "entities:", "sprites: {knight: knight.ase}\nentities:");
    dir.write("game/content/knight.ase", knight([255, 0, 0], 100));
    dir
}

/// Recordings store it, so a change to what is hashed would orphan them.
#[test]
fn the_fingerprint_of_maps_and_sprites_is_a_stored_format() {
    let dir = with_knight();
    std::fs::remove_file(dir.path("game/scripts/check.lua")).unwrap();
    assert_eq!(fingerprints(&dir, ""), ["77ffdafac3c0d293"]);
}

#[test]
fn only_what_rules_see_of_a_map_counts() {
    let usual = fingerprints(&TestDir::with("yard"), "");
    for (file, from, to, counts) in [
        (MAP, "4,4,0", "4,0,0", true),
        (MAP, "x=\"32\"", "x=\"33\"", true),
        (MAP, "The yard", "A yard", true),
        (TILESET, "value=\"5\"", "value=\"6\"", true),
        (TILESET, "16,-16", "16,-8", true),
        ("game/content/key.tx", "brass", "iron", true),
        (PROJECT, "Oak", "Ash", true),
        ("game/content/world/Bottom.ldtkl", "0, 1, 1", "1, 1, 1", true),
        (MAP, "parallaxx=\"0.5\"", "opacity=\"0.5\" visible=\"0\" tintcolor=\"#ff0000\"", false),
        (MAP, " <tileset", "\n <!-- A note. -->\n<tileset", false),
        (TILESET, "duration=\"500\"", "duration=\"100\"", false),
        ("game/content/tiles.svg", "#ff0000", "#ff00ff", false),
        (PROJECT, "#804000", "#000000", false),
    ] {
        let dir = TestDir::with("yard");
        dir.edit(file, from, to);
        assert_eq!(fingerprints(&dir, "") != usual, counts, "{from} to {to}");
    }
}

#[test]
fn every_encoding_of_a_layer_is_the_same_map() {
    let usual = fingerprints(&TestDir::with("yard"), "");
    let base64 = |how: &str, text: &str| format!("<data encoding=\"base64\" {how}>\n   {text}\n  </data>");
    for data in [
        format!("<data><tile/><tile/><tile gid=\"3\"/>{}</data>", "<tile/>".repeat(57)),
        base64("", &format!("AAAAAAAAAAAD{}", "A".repeat(308))),
        base64("compression=\"zlib\"", "eJxjYIAAZoaRAQADqAAE"),
        base64("compression=\"gzip\"", "H4sIAAAAAAACA2NggABmhpEBAHRRdZ3wAAAA"),
        base64("compression=\"zstd\"", "KLUv/QRYZQAAIAAAAwACAGNA8QCwzrVIeQ=="),
    ] {
        let dir = TestDir::with("yard");
        dir.edit(MAP, WATER, &data);
        assert_eq!(fingerprints(&dir, ""), usual, "{data}");
    }
}

#[test]
fn a_map_as_people_save_it_is_the_same_map() {
    let usual = fingerprints(&TestDir::with("yard"), "");
    let ways: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for saved in ways {
        let dir = TestDir::with("yard");
        for file in [MAP, TILESET, PROJECT, "game/content/key.tx", "game/content/world/Bottom.ldtkl"] {
            dir.write(file, saved(&dir.read(file)));
        }
        assert_eq!(fingerprints(&dir, ""), usual);
    }
}

#[test]
fn a_sprites_timing_counts_and_its_pixels_do_not() {
    let dir = with_knight();
    let usual = fingerprints(&dir, "");
    dir.write("game/content/knight.ase", knight([0, 0, 255], 100));
    assert_eq!(fingerprints(&dir, ""), usual);
    dir.write("game/content/knight.ase", knight([0, 0, 255], 90));
    assert_ne!(fingerprints(&dir, ""), usual);
}

#[test]
fn a_mod_that_only_repaints_a_sprite_is_cosmetic() {
    let dir = with_knight();
    let usual = fingerprints(&dir, "");
    add_mod(&dir, "patches: [{target: 'sprites/yard:knight', set: {file: mine.ase}}]");
    dir.write("extra/content/mine.ase", knight([0, 0, 255], 100));
    assert_eq!(fingerprints(&dir, "--mod ./extra"), usual);
    dir.write("extra/content/mine.ase", knight([0, 0, 255], 90));
    let with_mod = fingerprints(&dir, "--mod ./extra");
    assert_eq!((with_mod.len(), &with_mod[0]), (2, &usual[0]));
}
