//! Just under and just over each limit of a world.

use coinop_world::{AddError, Camera, Overload, Resource, Spawn, Tween, TweenField, limits::*};
use serde_json::{Value, json};

use crate::fixture::{Fixture, assert_near, catalog};

fn spawn_many(fixture: &mut Fixture, id: &str, count: usize) {
    let def = fixture.catalog.def(&format!("t:{id}")).unwrap();
    for _ in 0..count {
        fixture.world.spawn(&fixture.catalog, def, Spawn::default()).unwrap();
    }
}

/// The largest map, with no solid tile.
fn plain() -> Value {
    let mut rows = vec![String::new(); 1024];
    rows[0] = ".".repeat(MAX_TILES / 1024);
    json!({"tags": ["wall"], "tiles": {"size": 1, "rows": rows}})
}

#[test]
fn contacts() {
    let mut fixture = Fixture::new(json!({
        "a": {"size": 5, "collider": {"hits": ["b"]}},
        "b": {"size": 5, "tags": ["b"], "collider": {}},
    }));
    spawn_many(&mut fixture, "a", 500);
    spawn_many(&mut fixture, "b", MAX_CONTACTS / 500);
    fixture.run(1);
    assert_eq!(fixture.happenings.began.len(), MAX_CONTACTS);
    fixture.spawn("a", 90.0, 0.0);
    fixture.spawn("b", 90.0, 0.0);
    assert_eq!(fixture.step(), Err(Overload::Contacts));
}

#[test]
fn the_work_of_a_step() {
    let mut fixture =
        Fixture::new(json!({"plain": plain(), "giant": {"size": 9000, "collider": {"hits": ["wall"]}}}));
    let map = fixture.spawn("plain", 0.0, 0.0);
    let giant = fixture.spawn("giant", 0.0, 0.0);
    fixture.run(1);
    let dearest = fixture.world.costs(&fixture.catalog).into_iter().max_by_key(|cost| cost.units).unwrap();
    assert_eq!(dearest.entities, [giant, map]);
    spawn_many(&mut fixture, "giant", (MAX_WORK / u64::from(dearest.units)) as usize - 1);
    assert_eq!(fixture.step(), Ok(()));
    fixture.spawn("giant", 0.0, 0.0);
    assert_eq!(fixture.step(), Err(Overload::Work));
}

#[test]
fn the_work_of_a_query() {
    let mut fixture = Fixture::new(json!({"plain": plain()}));
    fixture.spawn("plain", 0.0, 0.0);
    let query = fixture.all();
    assert_eq!(query.in_circle([0.0; 2], f64::INFINITY), Ok(Vec::new()));
    let each = query.costs()[0].units;
    spawn_many(&mut fixture, "plain", (MAX_WORK / u64::from(each)) as usize - 1);
    assert_eq!(fixture.all().in_circle([0.0; 2], f64::INFINITY), Ok(Vec::new()));
    fixture.spawn("plain", 0.0, 0.0);
    assert_eq!(fixture.all().in_circle([0.0; 2], f64::INFINITY), Err(Overload::Work));
}

#[test]
fn a_pile_of_solid_bodies_is_refused_and_not_cut_short() {
    let mut fixture =
        Fixture::new(json!({"crate": {"size": 8, "tags": ["crate"], "collider": {"blocked_by": ["crate"]}}}));
    for number in 0..20_000 {
        fixture.spawn("crate", f64::from(number) / 10_000.0, 0.0);
    }
    assert_eq!(fixture.step(), Err(Overload::Work));
}

#[test]
fn removed_entities_take_no_room() {
    let mut fixture = Fixture::new(json!({"dot": {}}));
    for _ in 0..3 * MAX_ENTITIES {
        let dot = fixture.spawn("dot", 0.0, 0.0);
        fixture.world.remove(dot);
    }
    assert!(fixture.world.ids().len() <= MAX_ENTITIES);
}

#[test]
fn timers() {
    let mut fixture = Fixture::new(json!({"dot": {}}));
    let dot = fixture.spawn("dot", 0.0, 0.0);
    let owned = fixture.world.after(1.0, Some(dot)).unwrap();
    let ids: Vec<_> = (1..MAX_TIMERS).map(|_| fixture.world.after(1.0, None).unwrap()).collect();
    assert_eq!(fixture.world.every(1.0, None), Err(AddError::Full(Resource::Timers)));
    fixture.world.cancel(ids[0]);
    fixture.world.remove(dot);
    assert_eq!(fixture.world.drop_stopped(), [owned]);
    assert_eq!(fixture.world.held(Resource::Timers), MAX_TIMERS - 2);
}

#[test]
fn tweens() {
    let mut fixture = Fixture::new(json!({"dot": {}}));
    spawn_many(&mut fixture, "dot", MAX_TIMERS);
    let ids = fixture.world.ids().to_vec();
    let tweens: Vec<_> =
        ids.iter().map(|&id| fixture.world.tween(id, Tween::new(TweenField::X, 1.0, 1.0)).unwrap()).collect();
    let another = Tween::new(TweenField::Y, 1.0, 1.0);
    assert_eq!(fixture.world.tween(ids[0], another), Err(AddError::Full(Resource::Tweens)));
    fixture.world.remove(ids[1]);
    assert_eq!(fixture.world.drop_stopped(), [tweens[1]]);
    assert!(fixture.world.tween(ids[0], another).is_ok());
}

#[test]
fn tags() {
    let mut fixture = Fixture::new(json!({"dot": {}}));
    spawn_many(&mut fixture, "dot", MAX_CHANGED_TAGS / MAX_TAG_CHANGES + 1);
    let ids = fixture.world.ids().to_vec();
    let last = ids[ids.len() - 1];
    assert!(fixture.world.set_tag(last, &"x".repeat(MAX_TAG_LENGTH + 1), true).is_err());
    fixture.world.set_tag(last, &"x".repeat(MAX_TAG_LENGTH), true).unwrap();
    for number in 0..MAX_CHANGED_TAGS - 1 {
        fixture
            .world
            .set_tag(ids[number / MAX_TAG_CHANGES], &(number % MAX_TAG_CHANGES).to_string(), true)
            .unwrap();
    }
    assert!(matches!(fixture.world.set_tag(ids[0], "more", true), Err(AddError::Invalid(_))));
    assert_eq!(fixture.world.set_tag(ids[0], "0", false), Ok(()));

    fixture.world = postcard::from_bytes(&fixture.bytes()).unwrap();
    fixture.world.rebind(&fixture.catalog);
    assert_eq!(fixture.world.set_tag(last, "more", true), Err(AddError::Full(Resource::ChangedTags)));
    fixture.world.remove(ids[0]);
    assert_eq!(fixture.world.set_tag(last, "more", true), Ok(()));
}

#[test]
fn changed_tiles() {
    let mut fixture = Fixture::new(json!({"plain": plain()}));
    spawn_many(&mut fixture, "plain", MAX_CHANGED_TILES / MAX_TILES + 1);
    let ids = fixture.world.ids().to_vec();
    for number in 0..MAX_CHANGED_TILES {
        let cell = [number % MAX_TILES / 1024, number % 1024].map(|at| at as u32);
        fixture.world.set_text_tile(&fixture.catalog, ids[number / MAX_TILES], cell, '.').unwrap();
    }
    let last = ids[ids.len() - 1];
    assert_eq!(
        fixture.world.set_text_tile(&fixture.catalog, last, [0, 0], '.'),
        Err(AddError::Full(Resource::ChangedTiles))
    );
    assert_eq!(fixture.world.set_text_tile(&fixture.catalog, ids[0], [0, 0], ' '), Ok(()));
    fixture.world.remove(ids[0]);
    assert_eq!(fixture.world.set_text_tile(&fixture.catalog, last, [0, 0], '.'), Ok(()));
}

#[test]
fn the_sizes_of_a_definition() {
    type OfSize = fn(usize) -> Value;
    let cases: [(usize, OfSize); 4] = [
        (MAX_TILES, |count| json!({"tiles": {"rows": [".".repeat(count)]}})),
        (MAX_PATH_POINTS, |count| json!({"motion": {"path": {"points": vec![[1, 1]; count]}}})),
        (MAX_FAMILY, |count| json!({"children": vec![json!({"entity": "t:dot"}); count - 1]})),
        (MAX_NUMBER as usize, |x| json!({"x": x})),
    ];
    for (limit, definition) in cases {
        let is_taken = |count| {
            let mut catalog = catalog(&json!({"dot": {}}));
            catalog.add_entity("entities/t:it", definition(count)).is_ok() && catalog.check().is_empty()
        };
        assert_eq!([limit, limit + 1].map(is_taken), [true, false], "{limit}");
    }
}

#[test]
fn the_surfaces_that_a_body_meets_in_a_step() {
    for (bounces, left) in [(MAX_SURFACES - 1, 3.0), (MAX_SURFACES, 0.0)] {
        let mut fixture = Fixture::new(json!({
            "wall": {"tags": ["wall"], "collider": {"size": [2, 100]}},
            "ball": {"collider": {"radius": 1, "blocked_by": ["wall"], "bounciness": 1}},
        }));
        fixture.spawn("wall", -7.0, 0.0);
        fixture.spawn("wall", 7.0, 0.0);
        let ball = fixture.throw("ball", [-5.0, 0.0], [(bounces as f64 * 10.0 + 3.0) * 60.0, 0.0]);
        fixture.run(1);
        assert_near([5.0 - fixture.position(ball)[0].abs()], [left]);
    }
}

#[test]
fn zoom() {
    let mut fixture = Fixture::new(json!({}));
    for (zoom, taken) in [(MAX_ZOOM - 1.0, MAX_ZOOM - 1.0), (MAX_ZOOM + 1.0, MAX_ZOOM), (0.0, 1.0 / MAX_ZOOM)]
    {
        fixture.world.set_camera(Camera { zoom, ..fixture.world.camera() });
        assert_eq!(fixture.world.camera().zoom, taken);
    }
}
