//! The kinds that `base` declares agree with what the world reads.

use coinop_draw::ImageId;
use coinop_packs::Pack;
use coinop_world::{Burst, Catalog};
use serde_json::{Value, json};

use crate::fixture::Fixture;

const KINDS: &str = include_str!("../../../../content/kinds/world.yaml");

/// Every part that has defaults, with as few fields as it can have.
fn sparse() -> Value {
    json!({
        "sprites": {"bird": {"file": "bird.svg", "sheet": {"columns": 4}, "animations": {"fly": {"frames": [0, 1, 3]}}}},
        "particles": {"dust": {}},
        "entities": {
            "map": {"tags": ["wall"], "tiles": {"rows": ["#~"], "legend": {"#": {"solid": true}, "~": {"color": "#00f"}}}},
            "star": {"shape": {"type": "star", "outline_color": "#000"}, "size": 9, "trail": {}, "motion": {"orbit": {}}},
            "card": {"shape": {}, "size": [9, 4], "motion": {"wave": {}, "path": {"points": [[90, 0]]}}},
            "ball": {"size": 8, "motion": {"gravity": 4000, "bounce": ["bottom"]}, "remove_off_screen": true},
            "bird": {
                "sprite": "t:bird", "animation": "fly", "emitter": {"particles": "t:dust"},
                "motion": {"speed": 900, "seek": {"tag": "wall"}},
                "collider": {"radius": 5, "blocked_by": ["wall"]},
                "children": [{"entity": "t:star"}],
            },
        },
    })
}

/// The same definitions after a load, which checks them and fills in their defaults.
fn loaded(content: &Value) -> Value {
    let pack = |files: &[(&str, &str)]| {
        Pack::from_files(
            "test",
            files.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec())),
        )
        .unwrap()
    };
    let base = pack(&[
        ("pack.yaml", "{id: base, kind: base, version: 1.0.0, api: 1}"),
        ("content/world.yaml", KINDS),
    ]);
    let game = pack(&[
        ("pack.yaml", "{id: t, kind: game, version: 1.0.0, api: 1}"),
        ("content/all.yaml", &format!("{content:#}")),
        ("content/bird.svg", "<svg/>"),
    ]);
    let loaded = coinop_packs::load(&base, &game, &[]);
    assert!(loaded.problems.is_empty(), "{:?}", loaded.problems);
    let content = loaded.content.unwrap();
    let defs = |kind: &str| {
        content.defs(&format!("base:{kind}")).map(|(id, def)| (&id[2..], def.clone())).collect::<Value>()
    };
    ["sprites", "particles", "entities"].map(|kind| (kind, defs(kind))).into_iter().collect()
}

fn play(content: &Value) -> Fixture {
    let mut catalog = Catalog::new();
    catalog.add_sprite("t:bird", &content["sprites"]["bird"], ImageId(0), [64.0, 16.0], None).unwrap();
    let dust = catalog.add_particles("t:dust", &content["particles"]["dust"]).unwrap();
    let entities = content["entities"].as_object().unwrap();
    for (id, def) in entities {
        catalog.add_entity(&format!("entities/t:{id}"), def).unwrap();
    }
    let mut fixture = Fixture { catalog, ..Fixture::new(json!({})) };
    for (place, id) in entities.keys().enumerate() {
        fixture.spawn(id, 100.0 + 60.0 * place as f64, 300.0);
    }
    fixture.run(30);
    fixture.effects.burst(&fixture.catalog, dust, Burst::default());
    fixture.run(10);
    fixture
}

#[test]
fn the_declared_defaults_are_the_ones_that_the_world_assumes() {
    let filled = loaded(&sparse());
    assert_eq!(filled["entities"]["star"]["motion"]["orbit"]["radius"].as_f64(), Some(50.0));
    let bare = play(&sparse());
    let filled = play(&filled);
    assert_eq!(bare.bytes(), filled.bytes());
    assert_eq!(bare.draw(0.5), filled.draw(0.5));
}
