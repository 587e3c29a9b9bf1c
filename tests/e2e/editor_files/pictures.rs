//! Maps look as their editors draw them.

use super::aseprite_writer::knight;
use crate::{
    support::{MAIN, TestDir},
    yard::{MAP, PROJECT, Screenshot, fingerprints, with_steps},
};

const BLACK: [u8; 3] = [0; 3];
const BLUE: [u8; 3] = [0, 0, 255];

#[test]
fn every_orientation_matches_tileds_own_picture_as_xml_and_as_json() {
    let dir = TestDir::with("drawn");
    let script = "return { start = function() world.spawn('map') end, draw = function() draw.background('#808080') end }";
    dir.write(MAIN, script);
    let flat = ["orthogonal", "left-up", "groups", "infinite"];
    for name in
        flat.into_iter().chain(["isometric", "staggered-x", "staggered-y", "hexagonal-x", "hexagonal-y"])
    {
        let tileds = Screenshot::open(&dir, &format!("game/tests/pictures/{name}.png"));
        let [width, height] = tileds.size();
        let manifest = format!(
            "{{id: drawn, kind: game, version: 1.0.0, api: 1, pixel_art: true, size: [{width}, {height}]}}"
        );
        dir.write("game/pack.yaml", manifest);
        // Tiled's picture starts at the first chunk, which lies left of the origin and above it.
        let at = if name == "infinite" { 64 } else { 0 };
        for ending in ["tmx", "tmj"] {
            let yaml = format!("entities: {{map: {{map: {name}.{ending}, x: {at}, y: {at}}}}}");
            dir.write("game/content/map.yaml", yaml);
            let ours = Screenshot::take(&dir, "", "wait 0.1");
            for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
                let is_close = ours.at(x, y).iter().zip(tileds.at(x, y)).all(|(a, b)| a.abs_diff(b) <= 2);
                assert!(is_close, "{name}.{ending} at {x}, {y}");
            }
        }
    }
}

#[test]
fn a_tile_animates_and_its_layer_scrolls_at_its_own_rate() {
    let dir = with_steps(&["world.spawn('yard') camera.set({ x = 0, y = 48 })", "camera.set({ x = 40 })"]);
    let first = Screenshot::take(&dir, "", "wait 0.2");
    assert_eq!([111, 112, 127, 128].map(|x| first.at(x, 8)), [BLACK, BLUE, BLUE, BLACK]);
    let moved = Screenshot::take(&dir, "", "tap space; wait 0.7");
    assert_eq!([91, 92].map(|x| moved.at(x, 8)), [BLACK, [255, 255, 0]]);
    assert_eq!([39, 40].map(|x| moved.at(x, 88)), [BLACK, [255, 0, 0]]);
}

#[test]
fn a_text_object_is_drawn_in_its_colour() {
    let dir = with_steps(&["world.spawn('yard')"]);
    let text = r##"<object id="8" x="60" y="0" width="60" height="30"><text pixelsize="24" color="#00ffff">HH</text></object>"##;
    dir.edit(MAP, "<object id=\"1\"", &format!("{text}<object id=\"1\""));
    let shot = Screenshot::take(&dir, "", "wait 0.1");
    assert!((60..120).any(|x| shot.at(x, 12) == [0, 255, 255]));
}

#[test]
fn ldtks_values_flips_and_auto_tiles_are_drawn() {
    let dir =
        with_steps(&["world.spawn('cave') world.spawn('cave', { y = 48 }, { map = { level = 'Bottom' } })"]);
    let shot = Screenshot::take(&dir, "", "wait 0.1");
    assert_eq!([shot.at(8, 40), shot.at(40, 24), shot.at(8, 88)], [[128, 64, 0], [0, 255, 255], BLUE]);
    assert_eq!([shot.at(50, 8), shot.at(62, 8)], [[0, 255, 0], BLACK]);
}

#[test]
fn an_aseprite_file_is_a_tileset_and_then_only_a_picture() {
    let dir = with_steps(&["world.spawn('cave')"]);
    dir.edit(PROJECT, "tiles.svg", "tiles.aseprite");
    dir.edit(PROJECT, "\"t\": 1", "\"t\": 0");
    dir.edit("game/content/world/Bottom.ldtkl", "\"__tilesetDefUid\": 9", "\"__tilesetDefUid\": null");
    dir.write("game/content/tiles.aseprite", knight([9, 99, 199], 100));
    assert_eq!(Screenshot::take(&dir, "", "wait 0.1").at(56, 8), [9, 99, 199]);
    let usual = fingerprints(&dir, "");
    dir.write("game/content/tiles.aseprite", knight([0; 3], 50));
    assert_eq!(fingerprints(&dir, ""), usual);
}
