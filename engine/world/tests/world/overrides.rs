//! One entity's own values for the fields of its definition.

use coinop_world::{AddError, EntityFilter, EntityId, Overriding, Resource, World};
use serde_json::{Value, json};

use crate::fixture::{Fixture, assert_near};

fn crates(gravity: f64) -> Value {
    json!({
        "floor": {"tags": ["ground"], "size": [400, 20], "collider": {}},
        "crate": {"sprite": "t:ball", "size": 20, "motion": {"gravity": gravity}, "collider": {}},
    })
}

fn set(fixture: &mut Fixture, id: EntityId, fields: Value) -> Result<(), AddError> {
    let change = Overriding::Set { fields: fields.as_object().unwrap(), pack: "t" };
    fixture.world.change_definition(&fixture.catalog, id, change)
}

#[test]
fn an_override_changes_one_entity_among_its_like() {
    let mut fixture = Fixture::new(crates(600.0));
    fixture.spawn("floor", 100.0, 110.0);
    let ids = [20.0, 60.0, 100.0].map(|x| fixture.spawn("crate", x, 50.0));
    let fields =
        json!({"size": [20, 40], "stretch": [2, 1], "tags": ["big"], "collider": {"blocked_by": ["ground"]}});
    set(&mut fixture, ids[1], fields).unwrap();
    let sizes: Vec<_> = fixture.draw(1.0).sprites.iter().map(|sprite| sprite.size).collect();
    assert_eq!(sizes, [[20.0, 20.0], [40.0, 40.0], [20.0, 20.0]]);
    assert_eq!(fixture.world.find(&fixture.catalog, EntityFilter::Tag("big")).collect::<Vec<_>>(), [ids[1]]);
    fixture.run(60);
    assert_near(fixture.position(ids[1]), [60.0, 80.0]);
    assert!(fixture.position(ids[0])[1] > 300.0 && fixture.position(ids[2])[1] > 300.0);
}

#[test]
fn overrides_outlast_a_snapshot_and_the_rest_follows_an_edit() {
    let mut fixture = Fixture::new(crates(0.0));
    let id = fixture.spawn("crate", 0.0, 0.0);
    set(&mut fixture, id, json!({"motion": {"spin": 60}, "collider": null})).unwrap();
    let bytes = fixture.bytes();
    fixture.world = postcard::from_bytes::<World>(&bytes).unwrap();
    fixture.reload(crates(0.0));
    assert_eq!(fixture.bytes(), bytes);
    fixture.reload(crates(60.0));
    fixture.run(60);
    assert_near([fixture.hot(id)[3], fixture.hot(id)[4]], [60.0, 60.0]);
    assert!(!fixture.world.has_collider(&fixture.catalog, id));

    fixture.world.change_definition(&fixture.catalog, id, Overriding::Withdraw("t")).unwrap();
    assert!(fixture.world.has_collider(&fixture.catalog, id));
    assert_eq!(fixture.world.held(Resource::Overrides), 0);
}

#[test]
fn a_wrong_override_changes_nothing() {
    let mut fixture = Fixture::new(crates(0.0));
    let id = fixture.spawn("crate", 0.0, 0.0);
    set(&mut fixture, id, json!({"collider": {"radius": 4}})).unwrap();
    let before = fixture.bytes();
    for (fields, words) in [
        (json!({"collider": {"size": 4}}), "not both"),
        (json!({"collider": {"hits": ["ghost"]}}), "no definition has the tag `ghost`"),
        (json!({"size": 1e12}), "must lie between"),
    ] {
        let error = set(&mut fixture, id, fields).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
        assert_eq!(fixture.bytes(), before);
    }
}

#[test]
fn overrides_are_limited_and_a_removed_entity_frees_its_share() {
    let mut fixture = Fixture::new(crates(0.0));
    let bulky = json!({"tags": ["x".repeat(3_000_000)]});
    let ids = [0; 3].map(|_| fixture.spawn("crate", 0.0, 0.0));
    set(&mut fixture, ids[0], bulky.clone()).unwrap();
    set(&mut fixture, ids[1], bulky.clone()).unwrap();
    assert_eq!(set(&mut fixture, ids[2], bulky.clone()), Err(AddError::Full(Resource::Overrides)));
    fixture.world.remove(ids[0]);
    assert_eq!(set(&mut fixture, ids[2], bulky), Ok(()));
}
