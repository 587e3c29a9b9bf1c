//! Solid bodies and tile maps.

use coinop_world::{EntityId, FieldValue, Spawn};
use proptest::prelude::*;
use serde_json::json;

use crate::fixture::{Fixture, assert_near, seeded};

/// A room whose inside runs from (10, 10) to (90, 40).
fn room() -> (Fixture, EntityId) {
    let rows = ["##########", "#........#", "#........#", "#........#", "##########"];
    let mut fixture = Fixture::new(json!({
        "room": {"tags": ["wall"], "tiles": {"size": 10, "rows": rows, "legend": {"#": {"solid": true}}}},
        "brick": {"tags": ["wall"], "collider": {"size": [40, 10], "turns": true}},
        "box": {"motion": {"gravity": 600}, "collider": {"size": 10, "blocked_by": ["wall"]}},
        "wheel": {"motion": {"gravity": 600}, "collider": {"radius": 5, "blocked_by": ["wall"]}},
        "ball": {"collider": {"radius": 5, "blocked_by": ["wall"], "hits": ["wall"], "bounciness": 1}},
    }));
    let room = fixture.spawn("room", 0.0, 0.0);
    (fixture, room)
}

/// Floor, wall and ceiling.
fn sides(fixture: &Fixture, id: EntityId) -> [bool; 3] {
    ["on_floor", "on_wall", "on_ceiling"].map(|side| fixture.get(id, side) == FieldValue::Bool(true))
}

#[test]
fn a_body_slides_over_the_seams_of_a_floor_until_the_wall() {
    for id in ["box", "wheel"] {
        let (mut fixture, _) = room();
        let body = fixture.throw(id, [15.0, 35.0], [60.0, 0.0]);
        for tick in 1..=69 {
            fixture.run(1);
            assert_near(fixture.position(body), [15.0 + f64::from(tick), 35.0]);
            assert_eq!(sides(&fixture, body), [true, false, false]);
        }
        fixture.edit(body, |hot| hot[2] = 600.0);
        fixture.run(1);
        assert_near(fixture.position(body), [85.0, 35.0]);
        assert_eq!((fixture.velocity(body), sides(&fixture, body)), ([0.0, 0.0], [true, true, false]));
    }
}

#[test]
fn a_jump_ends_at_the_ceiling() {
    let (mut fixture, _) = room();
    let body = fixture.throw("box", [50.0, 35.0], [0.0, -1e6]);
    fixture.run(1);
    assert_near(fixture.position(body), [50.0, 15.0]);
    assert_eq!(sides(&fixture, body), [false, false, true]);
    fixture.run(1);
    assert_eq!(sides(&fixture, body), [false; 3]);
}

#[test]
fn a_body_falls_through_a_tile_that_is_dug_out() {
    let (mut fixture, room) = room();
    let body = fixture.spawn("box", 45.0, 35.0);
    let cell = fixture.text_map(room).cell_at([45.0, 41.0]).unwrap();
    assert_eq!((cell, fixture.text_map(room).symbol(cell)), ([4, 4], Some('#')));
    fixture.world.set_text_tile(&fixture.catalog, room, cell, ' ').unwrap();
    fixture.run(30);
    assert!(fixture.position(body)[1] > 100.0);
    assert!(
        fixture
            .world
            .set_text_tile(&fixture.catalog, room, [10, 0], '#')
            .unwrap_err()
            .to_string()
            .contains("outside")
    );
    assert!(
        fixture
            .world
            .set_text_tile(&fixture.catalog, room, cell, '?')
            .unwrap_err()
            .to_string()
            .contains("legend")
    );
    assert_eq!(fixture.text_map(room).cell_at([-0.5, 5.0]), None);
}

#[test]
fn a_ball_bounces_off_a_brick_and_hits_it() {
    let (mut fixture, _) = room();
    let brick = fixture.spawn("brick", 500.0, 100.0);
    fixture.spawn("brick", 540.0, 100.0);
    let ball = fixture.throw("ball", [500.0, 114.0], [60.0, -600.0]);
    fixture.run(1);
    assert_near(fixture.position(ball), [501.0, 116.0]);
    assert_near(fixture.velocity(ball), [60.0, 600.0]);
    assert_eq!(fixture.happenings.began, [(ball, brick)]);
}

#[test]
fn a_slanted_wall_turns_a_ball_aside() {
    let (mut fixture, _) = room();
    fixture.spawn_with("brick", Spawn { angle: Some(45.0), ..Spawn::at(500.0, 100.0) });
    let ball = fixture.throw("ball", [500.0, 0.0], [0.0, 600.0]);
    fixture.run(20);
    assert_near(fixture.velocity(ball), [600.0, 0.0]);
}

#[test]
fn a_body_placed_in_a_wall_is_pushed_out() {
    let (mut fixture, _) = room();
    let body = fixture.spawn("box", 12.0, 38.0);
    fixture.run(1);
    assert_near(fixture.position(body), [15.0, 35.0]);
}

#[test]
fn a_moving_floor_carries_its_rider() {
    for rise in [-60.0, 0.0, 60.0] {
        let (mut fixture, _) = room();
        let lift = fixture.throw("brick", [500.0, 300.0], [30.0, rise]);
        let rider = fixture.spawn("box", 500.0, 290.0);
        fixture.run(20);
        let gap = fixture.position(rider)[0] - fixture.position(lift)[0];
        fixture.run(100);
        assert_near(fixture.position(rider), [560.0 + gap, 290.0 + 2.0 * rise]);
        assert_eq!(sides(&fixture, rider), [true, false, false]);
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn nothing_escapes_a_closed_room(
        id in prop::sample::select(vec!["box", "wheel", "ball"]),
        kicks in prop::collection::vec(([-4..=4, -4..=4], prop_oneof![Just(150.0), 0.0..20_000.0]), 1..40),
    ) {
        let (mut fixture, _) = room();
        let body = fixture.spawn(id, 50.0, 25.0);
        for ([vx, vy], force) in kicks {
            fixture.edit(body, |hot| [hot[2], hot[3]] = [vx, vy].map(|steps: i32| f64::from(steps) * force));
            fixture.run(3);
            let [x, y] = fixture.position(body);
            prop_assert!((14.999..85.001).contains(&x) && (14.999..35.001).contains(&y), "at {x}, {y}");
        }
    }
}

#[test]
fn a_one_way_surface_lets_a_body_up_and_across_but_not_down() {
    for (ledge, at) in [("tiles", [0.0, 40.0]), ("plank", [50.0, 45.0])] {
        let mut fixture = Fixture::new(json!({
            "tiles": {"tags": ["wall"], "tiles": {"size": 10, "rows": ["----------"], "legend": {"-": {"one_way": true}}}},
            "plank": {"tags": ["wall"], "collider": {"size": [100, 10], "one_way": true}},
            "box": {"motion": {"gravity": 600}, "collider": {"size": 10, "blocked_by": ["wall"]}},
            "dart": {"collider": {"size": 4, "blocked_by": ["wall"]}},
        }));
        fixture.spawn(ledge, at[0], at[1]);
        let jumper = fixture.throw("box", [50.0, 70.0], [0.0, -300.0]);
        let too_low = fixture.throw("box", [20.0, 70.0], [0.0, -190.0]);
        let dart = fixture.throw("dart", [-20.0, 45.0], [60.0, 0.0]);
        fixture.run(90);
        assert_near(fixture.position(jumper), [50.0, 35.0]);
        assert_eq!(sides(&fixture, jumper), [true, false, false]);
        assert!(fixture.position(too_low)[1] > 100.0);
        assert_near(fixture.position(dart), [70.0, 45.0]);
    }
}
