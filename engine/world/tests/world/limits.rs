//! Just under and just over each limit of a world.

use coinop_world::{Camera, Overload, Refusal, Spawn, Stock, Tween, TweenField, limits::*};
use serde_json::{Value, json};

use crate::stage::{Stage, assert_near, catalog};

fn spawn_many(stage: &mut Stage, id: &str, count: usize) {
    let def = stage.catalog.def(&format!("t:{id}")).unwrap();
    for _ in 0..count {
        stage.world.spawn(&stage.catalog, def, Spawn::default()).unwrap();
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
    let mut stage = Stage::new(json!({
        "a": {"size": 5, "collider": {"hits": ["b"]}},
        "b": {"size": 5, "tags": ["b"], "collider": {}},
    }));
    spawn_many(&mut stage, "a", 500);
    spawn_many(&mut stage, "b", MAX_CONTACTS / 500);
    stage.run(1);
    assert_eq!(stage.happenings.began.len(), MAX_CONTACTS);
    stage.spawn("a", 90.0, 0.0);
    stage.spawn("b", 90.0, 0.0);
    assert_eq!(stage.step(), Err(Overload::Contacts));
}

#[test]
fn the_work_of_a_step() {
    let mut stage =
        Stage::new(json!({"plain": plain(), "giant": {"size": 9000, "collider": {"hits": ["wall"]}}}));
    let map = stage.spawn("plain", 0.0, 0.0);
    let giant = stage.spawn("giant", 0.0, 0.0);
    stage.run(1);
    let dearest = stage.world.costs(&stage.catalog).into_iter().max_by_key(|cost| cost.units).unwrap();
    assert_eq!(dearest.entities, [giant, map]);
    spawn_many(&mut stage, "giant", (MAX_WORK / u64::from(dearest.units)) as usize - 1);
    assert_eq!(stage.step(), Ok(()));
    stage.spawn("giant", 0.0, 0.0);
    assert_eq!(stage.step(), Err(Overload::Work));
}

#[test]
fn the_work_of_a_query() {
    let mut stage = Stage::new(json!({"plain": plain()}));
    stage.spawn("plain", 0.0, 0.0);
    let query = stage.all();
    assert_eq!(query.in_circle([0.0; 2], f64::INFINITY), Ok(Vec::new()));
    let each = query.costs()[0].units;
    spawn_many(&mut stage, "plain", (MAX_WORK / u64::from(each)) as usize - 1);
    assert_eq!(stage.all().in_circle([0.0; 2], f64::INFINITY), Ok(Vec::new()));
    stage.spawn("plain", 0.0, 0.0);
    assert_eq!(stage.all().in_circle([0.0; 2], f64::INFINITY), Err(Overload::Work));
}

#[test]
fn a_pile_of_solid_bodies_is_refused_and_not_cut_short() {
    let mut stage =
        Stage::new(json!({"crate": {"size": 8, "tags": ["crate"], "collider": {"blocked_by": ["crate"]}}}));
    for number in 0..20_000 {
        stage.spawn("crate", f64::from(number) / 10_000.0, 0.0);
    }
    assert_eq!(stage.step(), Err(Overload::Work));
}

#[test]
fn removed_entities_take_no_room() {
    let mut stage = Stage::new(json!({"dot": {}}));
    for _ in 0..3 * MAX_ENTITIES {
        let dot = stage.spawn("dot", 0.0, 0.0);
        stage.world.remove(dot);
    }
    assert!(stage.world.ids().len() <= MAX_ENTITIES);
}

#[test]
fn timers() {
    let mut stage = Stage::new(json!({"dot": {}}));
    let dot = stage.spawn("dot", 0.0, 0.0);
    let owned = stage.world.after(1.0, Some(dot)).unwrap();
    let ids: Vec<_> = (1..MAX_TIMERS).map(|_| stage.world.after(1.0, None).unwrap()).collect();
    assert_eq!(stage.world.every(1.0, None), Err(Refusal::Full(Stock::Timers)));
    stage.world.cancel(ids[0]);
    stage.world.remove(dot);
    assert_eq!(stage.world.drop_stopped(), [owned]);
    assert_eq!(stage.world.held(Stock::Timers), MAX_TIMERS - 2);
}

#[test]
fn tweens() {
    let mut stage = Stage::new(json!({"dot": {}}));
    spawn_many(&mut stage, "dot", MAX_TIMERS);
    let ids = stage.world.ids().to_vec();
    let tweens: Vec<_> =
        ids.iter().map(|&id| stage.world.tween(id, Tween::new(TweenField::X, 1.0, 1.0)).unwrap()).collect();
    let another = Tween::new(TweenField::Y, 1.0, 1.0);
    assert_eq!(stage.world.tween(ids[0], another), Err(Refusal::Full(Stock::Tweens)));
    stage.world.remove(ids[1]);
    assert_eq!(stage.world.drop_stopped(), [tweens[1]]);
    assert!(stage.world.tween(ids[0], another).is_ok());
}

#[test]
fn tags() {
    let mut stage = Stage::new(json!({"dot": {}}));
    spawn_many(&mut stage, "dot", MAX_CHANGED_TAGS / MAX_TAG_CHANGES + 1);
    let ids = stage.world.ids().to_vec();
    let last = ids[ids.len() - 1];
    assert!(stage.world.set_tag(last, &"x".repeat(MAX_TAG_LENGTH + 1), true).is_err());
    stage.world.set_tag(last, &"x".repeat(MAX_TAG_LENGTH), true).unwrap();
    for number in 0..MAX_CHANGED_TAGS - 1 {
        stage
            .world
            .set_tag(ids[number / MAX_TAG_CHANGES], &(number % MAX_TAG_CHANGES).to_string(), true)
            .unwrap();
    }
    assert!(matches!(stage.world.set_tag(ids[0], "more", true), Err(Refusal::Invalid(_))));
    assert_eq!(stage.world.set_tag(ids[0], "0", false), Ok(()));

    stage.world = postcard::from_bytes(&stage.bytes()).unwrap();
    stage.world.rebind(&stage.catalog);
    assert_eq!(stage.world.set_tag(last, "more", true), Err(Refusal::Full(Stock::ChangedTags)));
    stage.world.remove(ids[0]);
    assert_eq!(stage.world.set_tag(last, "more", true), Ok(()));
}

#[test]
fn changed_tiles() {
    let mut stage = Stage::new(json!({"plain": plain()}));
    spawn_many(&mut stage, "plain", MAX_CHANGED_TILES / MAX_TILES + 1);
    let ids = stage.world.ids().to_vec();
    for number in 0..MAX_CHANGED_TILES {
        let cell = [number % MAX_TILES / 1024, number % 1024].map(|at| at as u32);
        stage.world.set_tile(&stage.catalog, ids[number / MAX_TILES], cell, '.').unwrap();
    }
    let last = ids[ids.len() - 1];
    assert_eq!(
        stage.world.set_tile(&stage.catalog, last, [0, 0], '.'),
        Err(Refusal::Full(Stock::ChangedTiles))
    );
    assert_eq!(stage.world.set_tile(&stage.catalog, ids[0], [0, 0], ' '), Ok(()));
    stage.world.remove(ids[0]);
    assert_eq!(stage.world.set_tile(&stage.catalog, last, [0, 0], '.'), Ok(()));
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
            catalog.add_entity("entities/t:it", &definition(count)).is_ok() && catalog.check().is_empty()
        };
        assert_eq!([limit, limit + 1].map(is_taken), [true, false], "{limit}");
    }
}

#[test]
fn the_surfaces_that_a_body_meets_in_a_step() {
    for (bounces, left) in [(MAX_SURFACES - 1, 3.0), (MAX_SURFACES, 0.0)] {
        let mut stage = Stage::new(json!({
            "wall": {"tags": ["wall"], "collider": {"size": [2, 100]}},
            "ball": {"collider": {"radius": 1, "blocked_by": ["wall"], "bounciness": 1}},
        }));
        stage.spawn("wall", -7.0, 0.0);
        stage.spawn("wall", 7.0, 0.0);
        let ball = stage.throw("ball", [-5.0, 0.0], [(bounces as f64 * 10.0 + 3.0) * 60.0, 0.0]);
        stage.run(1);
        assert_near([5.0 - stage.position(ball)[0].abs()], [left]);
    }
}

#[test]
fn zoom() {
    let mut stage = Stage::new(json!({}));
    for (zoom, taken) in [(MAX_ZOOM - 1.0, MAX_ZOOM - 1.0), (MAX_ZOOM + 1.0, MAX_ZOOM), (0.0, 1.0 / MAX_ZOOM)]
    {
        stage.world.set_camera(Camera { zoom, ..stage.world.camera() });
        assert_eq!(stage.world.camera().zoom, taken);
    }
}
