//! Reading definitions, and what is said about faulty ones.

use coinop_draw::{Cell, ImageId};
use coinop_world::{Spawn, limits::MAX_COLLISION_TAGS};
use serde_json::json;

use crate::fixture::{Fixture, catalog};

#[test]
fn a_faulty_entity_names_the_field_and_the_cause() {
    let cases = [
        (json!({"sprite": "t:nothing"}), "sprite", "no sprite `t:nothing`"),
        (json!({"sprite": "t:bird", "animation": "fli"}), "animation", "it has die, fly"),
        (json!({"sprite": "t:bird", "frame": 8}), "frame", "frames 0 to 7"),
        (json!({"shape": {}}), "shape", "`size`"),
        (json!({"sprite": "t:ball", "collider": {}}), "collider", "`radius` or a `size`"),
        (json!({"collider": {"radius": 1, "size": 1}}), "collider", "not both"),
        (json!({"motion": {"path": {"points": [[0, 1e300]]}}}), "motion.path.points.0.1", "must lie between"),
        (json!({"children": [{"entity": 3}]}), "children.0.entity", "expected a string"),
        (json!({"emitter": {"particles": "t:fog"}}), "emitter.particles", "no particles"),
        (json!({"tiles": {"rows": ["..", ".?"], "legend": {}}}), "tiles.rows.1", "`?` is not in"),
        (json!({"tiles": {"rows": [], "legend": {"ab": {}}}}), "tiles.legend.ab", "one character"),
    ];
    for (value, path, message) in cases {
        let error = catalog(&json!({})).add_entity("entities/t:x", &value).unwrap_err();
        assert_eq!(error.path, path);
        assert!(error.message.contains(message), "{error}");
    }
}

#[test]
fn a_games_own_fields_are_left_alone() {
    assert!(catalog(&json!({})).add_entity("enemies/t:x", json!({"worth": 1e30, "drops": [{}]})).is_ok());
}

#[test]
fn two_kinds_may_share_an_id() {
    let mut catalog = catalog(&json!({}));
    let enemy = catalog.add_entity("enemies/t:wasp", json!({})).unwrap();
    assert_eq!(catalog.def("t:wasp"), Some(enemy));
    let plain = catalog.add_entity("entities/t:wasp", json!({})).unwrap();
    assert_eq!((catalog.def("t:wasp"), catalog.def("enemies/t:wasp")), (Some(plain), Some(enemy)));
    assert_eq!(catalog.def_name(enemy), "t:wasp");
}

#[test]
fn a_sheet_is_cut_into_frames() {
    let mut catalog = catalog(&json!({}));
    let bird = catalog.sprite("t:bird").unwrap();
    assert_eq!(catalog.sprite_look(bird, 5), (ImageId(1), Cell::of_grid(5, 4, 2), [40.0, 20.0]));
    assert_eq!(catalog.sprite_look(bird, 99).1, Cell::of_grid(7, 4, 2));

    let wide = catalog.add_sprite("t:wide", &json!({"size": 50}), ImageId(2), [200.0, 100.0], None).unwrap();
    assert_eq!(catalog.sprite_look(wide, 0).2, [50.0, 25.0]);
    let beyond = json!({"animations": {"run": {"frames": [0, 1]}}});
    assert_eq!(
        catalog.add_sprite("t:x", &beyond, ImageId(3), [8.0; 2], None).unwrap_err().path,
        "animations.run.frames"
    );
}

#[test]
fn endless_missing_or_countless_children_are_refused() {
    let many = |child: &str| json!({"children": vec![json!({"entity": child}); 100]});
    let mut fixture = Fixture::new(json!({
        "snake": {"children": [{"entity": "t:snake"}]},
        "orphan": {"children": [{"entity": "t:gone"}]},
        "army": many("t:squad"), "squad": many("t:soldier"), "soldier": {},
    }));
    let faulty: Vec<_> =
        fixture.catalog.check().iter().map(|(def, _)| fixture.catalog.def_name(*def)).collect();
    assert_eq!(faulty, ["t:snake", "t:orphan", "t:army"]);
    assert!(
        fixture.try_spawn("snake", Spawn::default()).unwrap_err().to_string().contains("its own descendant")
    );
    assert!(fixture.world.is_empty());
}

#[test]
fn too_many_collision_tags_are_the_fault_of_the_pack_that_names_most() {
    let hitting = |tags: std::ops::Range<usize>| json!({"collider": {"radius": 1, "hits": tags.map(|tag| tag.to_string()).collect::<Vec<_>>()}});
    let mut catalog = catalog(&json!({"most": hitting(0..MAX_COLLISION_TAGS)}));
    assert_eq!(catalog.check(), []);
    catalog.add_entity("entities/other:more", hitting(MAX_COLLISION_TAGS..MAX_COLLISION_TAGS + 1)).unwrap();
    let [(def, error)] = &catalog.check()[..] else { panic!("there should be one fault") };
    assert_eq!((catalog.def_name(*def), error.path.as_str()), ("t:most", "collider.hits"));
}

#[test]
fn a_sheet_may_have_gaps_but_must_fit_its_picture() {
    let mut catalog = catalog(&json!({}));
    let mut third = |sheet: serde_json::Value, picture: [f32; 2]| {
        let sprite = catalog.add_sprite("t:s", &json!({"sheet": sheet}), ImageId(2), picture, None)?;
        Ok::<_, coinop_world::DefError>(catalog.sprite_look(sprite, 3).1)
    };
    let spaced = json!({"columns": 2, "rows": 2, "margin": 3, "spacing": 1});
    assert_eq!(third(spaced, [39.0, 23.0]), Ok(Cell::of_pixels([20, 12], [16, 8])));
    let with_room = json!({"columns": 2, "rows": 2, "frame": [16, 8]});
    assert_eq!(third(with_room.clone(), [35.0, 17.0]), Ok(Cell::of_pixels([16, 8], [16, 8])));
    assert_eq!(third(with_room, [31.0, 17.0]).unwrap_err().path, "sheet");
    let uneven = third(json!({"columns": 8, "rows": 4}), [135.0, 67.0]).unwrap_err();
    assert!(uneven.message.contains("16.875x16.75") && uneven.message.contains("`spacing`"), "{uneven}");
}
