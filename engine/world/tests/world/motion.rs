//! Native motion, with values that can be checked by hand.

use coinop_world::{Camera, EntityId, Spawn};
use serde_json::{Value, json};

use crate::fixture::{Fixture, assert_near};

/// One entity, 20 pixels across, at (100, 100).
fn moving(motion: Value) -> (Fixture, EntityId) {
    let mut fixture = Fixture::new(json!({"it": {"size": 20, "motion": motion}, "prey": {"tags": ["prey"]}}));
    let id = fixture.spawn("it", 100.0, 100.0);
    (fixture, id)
}

/// Its x, y, vx, vy and angle after so many ticks.
fn after(ticks: usize, motion: Value) -> [f64; 5] {
    let (mut fixture, id) = moving(motion);
    fixture.run(ticks);
    fixture.hot(id)[..5].try_into().unwrap()
}

#[test]
fn straight_motion_stays_exactly_straight() {
    let [x, y, ..] = after(60, json!({"speed": 120, "direction": 90}));
    assert_eq!([x, y], [100.0, 220.0]);
}

#[test]
fn forces_change_the_velocity() {
    assert_near(after(60, json!({"gravity": 60, "spin": 90})), [100.0, 130.5, 0.0, 60.0, 90.0]);
    assert_near(after(60, json!({"acceleration": [-60, 0]})), [69.5, 100.0, -60.0, 0.0, 0.0]);
    assert_near(after(60, json!({"acceleration": 60, "direction": 180})), [69.5, 100.0, -60.0, 0.0, 0.0]);
    assert_near([after(60, json!({"speed": 100, "drag": 1}))[2]], [36.788]);
    assert_eq!(after(60, json!({"gravity": 600, "max_speed": 50}))[3], 50.0);
}

#[test]
fn braking_stops_and_does_not_reverse() {
    assert_near(after(120, json!({"speed": 60, "acceleration": -60})), [129.5, 100.0, 0.0, 0.0, 0.0]);
}

#[test]
fn a_rocket_at_rest_leaves_the_way_it_was_aimed() {
    let (mut fixture, _) = moving(json!({"acceleration": 60, "face": true}));
    let rocket = fixture.spawn_with("it", Spawn { direction: Some(90.0), ..Spawn::default() });
    fixture.run(60);
    assert_near(fixture.hot(rocket), [0.0, 30.5, 0.0, 60.0, 90.0, 1.0, 1.0]);
}

#[test]
fn it_bounces_by_its_own_edge_off_the_listed_sides() {
    let left = |bounce| json!({"speed": 120, "direction": 180, "bounce": bounce});
    assert_near(after(60, left(json!(true))), [40.0, 100.0, 120.0, 0.0, 0.0]);
    assert_near(after(60, left(json!(["right", "top"]))), [-20.0, 100.0, -120.0, 0.0, 0.0]);
    assert_near(
        after(200, json!({"gravity": 900, "bounce": true, "bounciness": 0})),
        [100.0, 710.0, 0.0, 0.0, 0.0],
    );
}

#[test]
fn the_screens_edges_follow_the_camera() {
    let (mut fixture, id) = moving(json!({"speed": 120, "direction": 180, "bounce": true}));
    fixture.world.set_camera(Camera { x: 690.0, ..fixture.world.camera() });
    fixture.run(60);
    assert_near(fixture.position(id), [140.0, 100.0]);
}

#[test]
fn wrapping_is_not_drawn_as_a_dash_across_the_screen() {
    let (mut fixture, id) = moving(json!({"speed": 120, "direction": 180, "wrap": true}));
    fixture.run(56);
    assert_near(fixture.position(id), [1288.0, 100.0]);
    assert_near(fixture.world.drawn_position(&fixture.catalog, id, 0.5).unwrap(), [1288.0, 100.0]);
}

#[test]
fn a_wave_sways_across_the_motion() {
    let wave = || json!({"speed": 60, "wave": {"amplitude": 30, "frequency": 1}});
    assert_near(after(15, wave()), [115.0, 130.0, 60.0, 0.0, 0.0]);
    assert_near(after(600, wave()), [700.0, 100.0, 60.0, 0.0, 0.0]);
}

#[test]
fn a_seeker_turns_at_its_rate_towards_the_nearest() {
    let (mut fixture, seeker) = moving(json!({"speed": 60, "seek": {"tag": "prey", "turn": 90}}));
    fixture.spawn("prey", 100.0, -9e6);
    let near = fixture.spawn("prey", 100.0, 8e6);
    fixture.run(30);
    assert_near(fixture.velocity(seeker), [42.426, 42.426]);
    fixture.world.remove(near);
    fixture.run(30);
    assert_near(fixture.velocity(seeker), [60.0, 0.0]);
}

#[test]
fn an_orbit_follows_its_target_from_the_side_it_began_on() {
    let (mut fixture, alone) = moving(json!({"orbit": {"radius": 50, "speed": 90}}));
    let sun = fixture.throw("prey", [300.0, 300.0], [60.0, 0.0]);
    let moon = fixture.spawn_with("it", Spawn { target: Some(sun), ..Spawn::at(0.0, 300.0) });
    fixture.run(60);
    assert_near(fixture.position(alone), [100.0, 150.0]);
    assert_near(fixture.position(moon), [360.0, 250.0]);
}

#[test]
fn a_path_stops_loops_or_turns_back() {
    let at = |ticks, repeat: &str, smooth: bool| {
        let path = json!({"points": [[30, 0], [30, 40]], "speed": 60, "repeat": repeat, "smooth": smooth});
        let [x, y, ..] = after(ticks, json!({"path": path}));
        [x - 100.0, y - 100.0]
    };
    assert_near(at(40, "once", false), [30.0, 10.0]);
    assert_near(at(95, "once", false), [30.0, 40.0]);
    assert_near(at(95, "loop", false), [15.0, 20.0]);
    assert_near(at(95, "yoyo", false), [30.0, 15.0]);
    assert_near(at(95, "once", true), [30.0, 40.0]);
    assert!(at(45, "once", true)[0] > 31.0, "a curve swings wide of the corner");
}
