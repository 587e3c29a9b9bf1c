//! Slopes, steps and crushing.

use coinop_world::{EntityId, FieldValue, Revision, World};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::fixture::{DT, Fixture, SCREEN, assert_near, seeded};

/// A floor at y = 64 with a hill on it: up at 45 degrees from x = 48, and down at half that from x = 112 to 176.
fn hill(body: Value) -> Fixture {
    let legend = json!({
        "#": {"solid": true},
        "/": {"polygon": [[0, 16], [16, 0], [16, 16]]},
        "a": {"polygon": [[0, 0], [16, 8], [16, 16], [0, 16]]},
        "b": {"polygon": [[0, 8], [16, 16], [0, 16]]},
    });
    let rows = ["", "", "..../##ab", ".../#####ab", "##############"];
    let mut fixture = Fixture::new(json!({
        "map": {"tags": ["ground"], "tiles": {"size": 16, "legend": legend, "rows": rows}},
        "block": {"tags": ["ground"], "size": [40, 40], "collider": {}},
        "cliff": {"tags": ["ground"], "collider": {"polygon": [[0, 0], [20, -60], [20, 0]]}},
        "body": body,
    }));
    fixture.spawn("map", 0.0, 0.0);
    fixture
}

fn walker(collider: Value) -> Value {
    let mut body = json!({"size": [8, 14], "motion": {"gravity": 900}, "collider": collider});
    body["collider"]["blocked_by"] = json!(["ground"]);
    body
}

fn on_floor(fixture: &Fixture, id: EntityId) -> bool {
    fixture.get(id, "on_floor") == FieldValue::Bool(true)
}

/// Returns in how many of the ticks it had no floor.
fn walk(fixture: &mut Fixture, id: EntityId, speed: f64, ticks: usize) -> usize {
    let is_in_the_air = |_: &usize| {
        fixture.edit(id, |hot| hot[2] = speed);
        fixture.run(1);
        !on_floor(fixture, id)
    };
    (0..ticks).filter(is_in_the_air).count()
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_body_crosses_a_hill_either_way_at_its_own_speed_and_never_leaves_the_floor(
        speed in 20.0..420.0_f64,
        start in 10.0..30.0_f64,
        collider in prop::sample::select(vec![
            json!({}),
            json!({"radius": 7}),
            json!({"polygon": [[-4, -7], [4, -7], [4, 5], [2, 7], [-2, 7], [-4, 5]]}),
        ]),
    ) {
        let mut fixture = hill(walker(collider));
        let body = fixture.spawn("body", start, 57.0);
        fixture.run(2);
        let ticks = (185.0 / speed / DT) as usize;
        prop_assert_eq!(walk(&mut fixture, body, speed, ticks), 0);
        let [x, y] = fixture.position(body);
        prop_assert!((x - start - speed * DT * ticks as f64).abs() < 0.01 && (y - 57.0).abs() < 0.01, "{x}, {y}");
        prop_assert_eq!(walk(&mut fixture, body, -speed, ticks), 0);
        let [x, y] = fixture.position(body);
        prop_assert!((x - start).abs() < 0.01 && (y - 57.0).abs() < 0.01, "{x}, {y}");
    }
}

#[test]
fn a_body_stands_still_on_a_slope_and_knows_it() {
    let mut fixture = hill(walker(json!({})));
    let body = fixture.spawn("body", 53.0, 10.0);
    fixture.run(3600);
    assert_eq!((fixture.position(body)[0], fixture.velocity(body)), (53.0, [0.0, 0.0]));
    let floor = fixture.world.floor(body).unwrap();
    assert_near([floor.slope], [-45.0]);
    assert_eq!((floor.entity, floor.spot.unwrap().cell), (fixture.world.ids()[0], [3, 3]));

    fixture.edit(body, |hot| hot[3] = -200.0);
    fixture.run(1);
    assert_eq!(fixture.world.floor(body), None);
}

#[test]
fn a_body_slides_down_if_it_is_told_to_or_is_in_an_old_replay() {
    for (collider, revision) in [(json!({"slides": true}), Revision::LATEST), (json!({}), Revision(2))] {
        let mut fixture = hill(walker(collider));
        fixture.world = World::new(SCREEN, revision);
        fixture.spawn("map", 0.0, 0.0);
        let body = fixture.spawn("body", 53.0, 40.0);
        fixture.run(20);
        assert!(fixture.position(body)[0] < 44.0);
    }
}

#[test]
fn a_body_takes_a_step_up_to_its_limit_and_follows_it_down_again() {
    for (collider, height, climbs) in
        [(json!({}), 3.0, true), (json!({}), 4.0, false), (json!({"step": 8}), 7.5, true)]
    {
        let mut fixture = hill(walker(collider));
        fixture.spawn("block", 300.0, 120.0);
        fixture.spawn("block", 340.0, 120.0 - height);
        fixture.spawn("block", 380.0, 120.0);
        let body = fixture.spawn("body", 290.0, 93.0);
        fixture.run(2);
        assert_eq!(walk(&mut fixture, body, 60.0, 100), 0);
        assert_near(fixture.position(body), [if climbs { 390.0 } else { 316.0 }, 93.0]);
    }
}

#[test]
fn a_slope_that_is_too_steep_is_a_wall() {
    let mut fixture = hill(walker(json!({})));
    fixture.spawn("cliff", 200.0, 64.0);
    let body = fixture.spawn("body", 185.0, 57.0);
    fixture.run(2);
    walk(&mut fixture, body, 200.0, 120);
    assert_near(fixture.position(body), [196.0, 57.0]);
    assert_eq!(fixture.get(body, "on_wall"), FieldValue::Bool(true));
}

#[test]
fn a_body_that_is_pressed_against_a_solid_stays_out_of_it_and_hears_once() {
    for (start, velocity, ticks) in
        [([30.0, 20.0], [0.0, 60.0], 44), ([30.0, 20.0], [0.0, 600.0], 5), ([280.0, 80.0], [120.0, 0.0], 20)]
    {
        let mut fixture = hill(walker(json!({})));
        fixture.spawn("block", 320.0, 120.0);
        fixture.spawn("block", 340.0, 80.0);
        let place = if start[0] < 100.0 { [30.0, 57.0] } else { [316.0, 93.0] };
        let body = fixture.spawn("body", place[0], place[1]);
        let press = fixture.throw("block", start, velocity);
        let mut heard = Vec::new();
        for _ in 0..ticks {
            fixture.run(1);
            heard.extend(fixture.happenings.crushed.clone());
            assert_near(fixture.position(body), place);
        }
        assert_eq!(heard, [(body, press)]);
    }
}

#[test]
fn a_body_that_has_room_is_pushed_and_not_crushed() {
    let mut fixture = hill(walker(json!({})));
    let body = fixture.spawn("body", 30.0, 57.0);
    fixture.throw("block", [0.0, 44.0], [60.0, 0.0]);
    assert_eq!(
        (0..36).filter(|_| fixture.step().is_err() || !fixture.happenings.crushed.is_empty()).count(),
        0
    );
    assert_near(fixture.position(body), [60.0, 41.0]);
}

#[test]
fn a_crate_on_a_bodys_head_does_not_crush_it() {
    let mut stacked = walker(json!({}));
    stacked["tags"] = json!(["ground"]);
    let mut fixture = hill(stacked);
    let below = fixture.spawn("body", 20.0, 57.0);
    let above = fixture.spawn("body", 20.0, 20.0);
    assert_eq!(fixture.ticks_until(|happenings| !happenings.crushed.is_empty()), None);
    assert_near([fixture.position(below)[1], fixture.position(above)[1]], [57.0, 43.0]);
}
