//! Spawning, removing, fields and families.

use coinop_draw::Color;
use coinop_world::{
    EntityField,
    FieldValue::{self, Bool, Entity, Nil, Number, Text},
    Spawn,
    limits::{MAX_ENTITIES, MAX_NESTING, MAX_NUMBER},
};
use serde_json::json;

use crate::fixture::{Fixture, assert_near};

#[test]
fn indices_hold_until_the_next_step_and_ids_are_not_reused() {
    let mut fixture = Fixture::new(json!({"dot": {}}));
    let [a, b, c] = [1.0, 2.0, 3.0].map(|x| fixture.spawn("dot", x, 0.0));
    assert_eq!(fixture.world.remove(a), [a]);
    assert_eq!(fixture.world.remove(a), []);
    assert_eq!(
        (fixture.world.index_of(a), fixture.world.index_of(c), fixture.world.compactions()),
        (None, Some(2), 0)
    );
    fixture.run(2);
    assert_eq!((fixture.world.ids(), fixture.world.compactions()), (&[b, c][..], 1));
    assert_eq!(fixture.position(c), [3.0, 0.0]);
    fixture.world.remove(c);
    fixture.run(1);
    assert!(fixture.spawn("dot", 0.0, 0.0) > c);
}

#[test]
fn a_full_world_refuses_more() {
    let mut fixture = Fixture::new(json!({"dot": {}}));
    let def = fixture.catalog.def("t:dot").unwrap();
    while fixture.world.spawn(&fixture.catalog, def, Spawn::default()).is_ok() {}
    assert_eq!(fixture.world.len(), MAX_ENTITIES);
    fixture.world.remove(fixture.world.ids()[0]);
    assert!(fixture.try_spawn("dot", Spawn::default()).is_ok());
}

#[test]
fn numbers_that_are_not_finite_are_ignored_and_huge_ones_clamped() {
    let mut fixture = Fixture::new(json!({"dot": {"x": 5}}));
    let dot = fixture.spawn("dot", f64::NAN, 7.0);
    fixture.edit(dot, |hot| *hot = [f64::NAN, f64::INFINITY, 1e300, 2.0, 3.0, 4.0, 0.5]);
    assert_eq!(fixture.hot(dot), [5.0, 7.0, MAX_NUMBER, 2.0, 3.0, 4.0, 0.5]);
}

#[test]
fn a_field_follows_the_definition_until_set_and_again_after_nil() {
    let mut fixture = Fixture::new(json!({"dot": {"color": "#ff0000", "layer": 2}}));
    let dot = fixture.spawn("dot", 0.0, 0.0);
    fixture.set(dot, "layer", Number(5.0)).unwrap();
    fixture.reload(json!({"dot": {"color": "#00ff00", "layer": 3}}));
    assert_eq!(fixture.get(dot, "color"), FieldValue::Color(Color::rgba(0, 255, 0, 255)));
    assert_eq!(fixture.get(dot, "layer"), Number(5.0));
    fixture.set(dot, "layer", Nil).unwrap();
    assert_eq!(fixture.get(dot, "layer"), Number(3.0));
}

#[test]
fn every_field_that_can_be_set_reads_back() {
    let mut fixture = Fixture::new(json!({"dot": {}}));
    let [dot, other] = [0.0; 2].map(|x| fixture.spawn("dot", x, 0.0));
    let values = [
        FieldValue::Color(Color::BLACK),
        Text("t:bird".into()),
        Text("fly".into()),
        Number(3.0),
        Number(-2.0),
        Bool(false),
        Bool(true),
        Bool(true),
        Number(0.5),
        Entity(other),
        Entity(other),
        Number(4.0),
    ];
    for (field, value) in EntityField::all().zip(values) {
        fixture.set(dot, field.name(), value.clone()).unwrap();
        assert_eq!(fixture.get(dot, field.name()), value, "{field:?}");
    }
    fixture.world.remove(other);
    assert!(EntityField::all().all(|field| fixture.get(dot, field.name()) == Nil));
}

#[test]
fn a_wrong_value_says_what_is_wanted() {
    let mut fixture = Fixture::new(json!({"bird": {"sprite": "t:bird"}}));
    let bird = fixture.spawn("bird", 0.0, 0.0);
    let mut error = |field, value| fixture.set(bird, field, value).unwrap_err().to_string();
    assert_eq!(error("visible", Number(1.0)), "`visible` must be true or false");
    assert!(error("on_floor", Bool(true)).contains("read-only"));
    assert!(error("layer", Number(f64::NAN)).contains("a number"));
    assert!(error("animation", Text("swim".into())).contains("die, fly"));
    assert!(error("color", Text("red".into())).contains("#rrggbb"));
}

#[test]
fn children_move_turn_scale_and_go_with_their_parent() {
    let mut fixture = Fixture::new(json!({
        "ship": {"children": [{"entity": "t:gun", "x": 10}]},
        "gun": {"children": [{"entity": "t:sight"}]},
        "sight": {"y": -5},
    }));
    let ship =
        fixture.spawn_with("ship", Spawn { angle: Some(90.0), scale: Some(2.0), ..Spawn::at(100.0, 100.0) });
    let family = fixture.world.ids().to_vec();
    assert_eq!(fixture.world.children(ship).collect::<Vec<_>>(), [family[1]]);
    assert_near(fixture.position(family[1]), [100.0, 120.0]);
    assert_near(fixture.position(family[2]), [110.0, 120.0]);
    assert_eq!(fixture.world.remove(ship), family);
    assert!(fixture.world.is_empty());
}

#[test]
fn a_detached_child_outlives_its_parent() {
    let mut fixture = Fixture::new(json!({"dot": {}}));
    let parent = fixture.spawn("dot", 100.0, 0.0);
    let child = fixture.spawn_with("dot", Spawn { parent: Some(parent), ..Spawn::at(1.0, 2.0) });
    fixture.set(child, "parent", Nil).unwrap();
    assert_eq!(fixture.world.remove(parent), [parent]);
    assert_eq!(fixture.position(child), [1.0, 2.0]);
    assert!(fixture.set(child, "parent", Entity(parent)).unwrap_err().to_string().contains("removed"));
}

#[test]
fn parents_cannot_form_a_ring_or_nest_without_end() {
    let mut fixture = Fixture::new(json!({"dot": {}}));
    let chain: Vec<_> = (0..MAX_NESTING + 2).map(|_| fixture.spawn("dot", 1.0, 0.0)).collect();
    for pair in chain[..=MAX_NESTING].windows(2) {
        fixture.set(pair[0], "parent", Entity(pair[1])).unwrap();
    }
    let top = chain[MAX_NESTING];
    let loose = chain[MAX_NESTING + 1];
    assert_eq!(fixture.position(chain[0]), [MAX_NESTING as f64 + 1.0, 0.0]);
    assert!(fixture.set(top, "parent", Entity(chain[0])).unwrap_err().to_string().contains("descendant"));
    assert!(fixture.set(top, "parent", Entity(loose)).unwrap_err().to_string().contains("deep"));
    assert!(fixture.try_spawn("dot", Spawn { parent: Some(chain[0]), ..Spawn::default() }).is_err());
}

#[test]
fn a_lifetime_ends_on_its_exact_tick() {
    let mut fixture = Fixture::new(json!({"spark": {"lifetime": 0.5}}));
    fixture.run(7);
    let spark = fixture.spawn("spark", 0.0, 0.0);
    assert_eq!(fixture.ticks_until(|happenings| happenings.expired == [spark]), Some(30));
}

#[test]
fn one_that_starts_off_screen_may_cross_it_before_it_expires() {
    let mut fixture = Fixture::new(json!({"cloud": {"size": 20, "remove_off_screen": 5}}));
    let cloud = fixture.throw("cloud", [2000.0, 100.0], [-600.0, 0.0]);
    assert_eq!(fixture.ticks_until(|happenings| happenings.expired == [cloud]), Some(202));
    fixture.world.remove(cloud);
    let stray = fixture.throw("cloud", [2000.0, 100.0], [600.0, 0.0]);
    assert_eq!(fixture.ticks_until(|happenings| happenings.expired == [stray]), Some(446));
}
