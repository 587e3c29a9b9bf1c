//! `separate`, `flip`, and the queries that a crowd makes.

use coinop_world::{
    EntityFilter, EntityId,
    FieldValue::{Bool, Entity},
    Overload, Spawn,
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::fixture::{DT, Fixture, assert_near, seeded};

fn keeping_from(tag: &str, radius: f64) -> Value {
    json!({"tags": ["crowd"], "collider": {"radius": radius}, "motion": {"separate": {"tag": tag}}})
}

fn distance([x, y]: [f64; 2], [other_x, other_y]: [f64; 2]) -> f64 {
    (x - other_x).hypot(y - other_y)
}

#[test]
fn two_that_overlap_are_each_pushed_by_strength_times_the_overlap() {
    for origin in [0.0, 9e8] {
        let mut fixture =
            Fixture::new(json!({"small": keeping_from("crowd", 6.0), "large": keeping_from("crowd", 10.0)}));
        let small = fixture.spawn("small", origin, origin);
        let large = fixture.spawn("large", origin + 6.0, origin + 8.0);
        fixture.run(1);
        assert_near(fixture.position(small), [origin - 0.6, origin - 0.8]);
        assert_near(fixture.position(large), [origin + 6.6, origin + 8.8]);
        assert_eq!(fixture.velocity(small), [0.0; 2]);
    }
}

#[test]
fn only_those_that_separate_move_and_only_from_their_tag() {
    let mut fixture = Fixture::new(json!({
        "shy": {"motion": {"separate": {"tag": "rock", "strength": 30}}},
        "rock": {"tags": ["rock"], "size": [30, 10]},
        "bush": {"size": 50},
    }));
    let shy = fixture.spawn("shy", 8.0, 0.0);
    let rock = fixture.spawn("rock", 0.0, 0.0);
    fixture.spawn("bush", 8.0, 1.0);
    fixture.run(1);
    // One with no area is a circle of 8, and the box is one of 10.
    assert_near(fixture.position(shy), [13.0, 0.0]);
    assert_eq!(fixture.position(rock), [0.0; 2]);
    fixture.world.set_tag(rock, "rock", false).unwrap();
    fixture.run(1);
    assert_near(fixture.position(shy), [13.0, 0.0]);
}

#[test]
fn a_child_pushes_from_where_it_is_in_the_world_and_is_not_pushed() {
    let mut fixture = Fixture::new(json!({"one": keeping_from("crowd", 8.0), "holder": {}}));
    let holder = fixture.spawn("holder", 100.0, 0.0);
    let child = fixture.spawn("one", 10.0, 0.0);
    fixture.set(child, "parent", Entity(holder)).unwrap();
    let free = fixture.spawn("one", 120.0, 0.0);
    fixture.run(1);
    assert_near(fixture.position(child), [110.0, 0.0]);
    assert_near(fixture.position(free), [121.0, 0.0]);
}

#[test]
fn a_crowd_that_starts_on_one_spot_spreads_out_and_settles() {
    let mut fixture = Fixture::new(json!({"one": keeping_from("crowd", 8.0)}));
    let ids: Vec<EntityId> = (0..200).map(|_| fixture.spawn("one", 50.0, 50.0)).collect();
    fixture.run(600);
    for (place, &id) in ids.iter().enumerate() {
        let at = fixture.position(id);
        assert!(distance(at, [50.0; 2]) < 200.0, "{at:?}");
        assert!(ids[..place].iter().all(|&other| distance(at, fixture.position(other)) > 15.0));
    }
}

#[test]
fn a_crowd_pushes_nobody_through_a_wall() {
    let mut fixture = Fixture::new(json!({
        "one": {
            "tags": ["crowd"],
            "collider": {"radius": 8, "blocked_by": ["wall"]},
            "motion": {"speed": 200, "seek": {"tag": "bait"}, "separate": {"tag": "crowd", "strength": 1000}},
        },
        "wall": {"tags": ["wall"], "collider": {"size": [2, 4000]}},
        "bait": {"tags": ["bait"]},
    }));
    fixture.spawn("wall", 0.0, 0.0);
    fixture.spawn("bait", 100.0, 0.0);
    let ids: Vec<EntityId> =
        (0..100).map(|n| fixture.spawn("one", -20.0 - f64::from(n), f64::from(n % 7))).collect();
    fixture.run(120);
    assert!(ids.iter().all(|&id| fixture.position(id)[0] < -8.9));
}

#[test]
fn a_pile_too_deep_to_push_apart_meets_the_limit() {
    let mut fixture = Fixture::new(json!({"one": keeping_from("crowd", 8.0)}));
    for _ in 0..10_000 {
        fixture.spawn("one", 0.0, 0.0);
    }
    assert_eq!(fixture.step(), Err(Overload::Work));
}

#[test]
fn ten_times_the_crowd_at_one_density_is_about_ten_times_the_work() {
    let work = |count: u32, columns: u32| {
        let mut fixture =
            Fixture::new(json!({"one": keeping_from("crowd", 8.0), "giant": keeping_from("crowd", 300.0)}));
        fixture.spawn("giant", -1000.0, 0.0);
        fixture.spawn("one", 1e8, 1e8);
        for n in 0..count {
            fixture.spawn("one", f64::from(n % columns) * 13.0, f64::from(n / columns) * 13.0);
        }
        fixture.run(1);
        fixture.world.costs(&fixture.catalog).iter().map(|cost| cost.units).sum::<u32>()
    };
    assert!(work(10_000, 100) < 12 * work(1000, 32));
    assert!(work(10_000, 10_000) < 12 * work(1000, 1000));
    assert!(work(10_000, 1) < 12 * work(1000, 1));
}

#[test]
fn flip_follows_its_own_way_across_and_holds_when_there_is_none() {
    let mut fixture = Fixture::new(json!({
        "bat": {"motion": {"flip": true, "separate": {"tag": "rock"}}},
        "rock": {"tags": ["rock"]},
    }));
    let bat = fixture.throw("bat", [0.0; 2], [-5.0, 0.0]);
    fixture.spawn("rock", -4.0, 0.0);
    fixture.run(1);
    assert!(fixture.position(bat)[0] > 0.0);
    assert_eq!(fixture.get(bat, "flip_x"), Bool(true));
    for (vx, is_flipped) in [(0.0, true), (5.0, false), (0.0, false)] {
        fixture.edit(bat, |hot| [hot[2], hot[3]] = [vx, 9.0]);
        fixture.run(1);
        assert_eq!(fixture.get(bat, "flip_x"), Bool(is_flipped));
    }
}

#[test]
fn one_that_only_seeks_moves_to_the_bit_as_one_with_an_idle_limit_does() {
    let motion = json!({"speed": 70, "gravity": 9, "spin": 5, "seek": {"tag": "hero"}, "flip": true});
    let mut limited = motion.clone();
    limited["max_speed"] = 1e6.into();
    let hero = json!({"tags": ["hero"], "motion": {"orbit": {}}});
    let mut fixture =
        Fixture::new(json!({"hero": hero, "plain": {"motion": motion}, "limited": {"motion": limited}}));
    fixture.spawn("hero", 300.0, 7.0);
    let [plain, limited] = ["plain", "limited"].map(|def| fixture.spawn(def, 0.1, 0.2));
    for _ in 0..600 {
        fixture.run(1);
        assert_eq!(fixture.hot(plain).map(f64::to_bits), fixture.hot(limited).map(f64::to_bits));
        assert_eq!(fixture.get(plain, "flip_x"), fixture.get(limited, "flip_x"));
    }
}

#[test]
fn a_click_finds_the_lowest_of_those_that_sort_by_y_first() {
    let mut fixture = Fixture::new(json!({"sorted": {"size": 50, "sort": "y"}, "plain": {"size": 50}}));
    let low = fixture.spawn("sorted", 100.0, 110.0);
    let high = fixture.spawn("sorted", 100.0, 90.0);
    let held = fixture.spawn_with("plain", Spawn { parent: Some(high), ..Spawn::at(0.0, 25.0) });
    let plain = fixture.spawn("plain", 100.0, 120.0);
    assert_eq!(fixture.all().at_point([100.0; 2], 0.0), Ok(vec![low, held, high, plain]));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn pushes_and_areas_are_those_of_trying_every_pair(
        crowd in prop::collection::vec((0..40_usize, -1.0..1.0, -1.0..1.0), 30..300),
        spread in prop::sample::select(vec![60.0, 300.0, 5000.0]),
    ) {
        let radii = [3.0, 8.0, 11.0, 150.0];
        let mut fixture = Fixture::new((0..4).map(|kind| (kind.to_string(), keeping_from("crowd", radii[kind]))).collect());
        let mut spawn = |(kind, x, y): (usize, f64, f64)| {
            let kind = if kind == 39 { 3 } else { kind % 3 };
            (fixture.spawn(&kind.to_string(), x * spread, y * 300.0), [x * spread, y * 300.0], radii[kind])
        };
        let crowd: Vec<_> = crowd.into_iter().map(&mut spawn).collect();
        let mut ends = Vec::new();
        for &(id, at, radius) in &crowd {
            let near = crowd.iter().filter(|(_, other, reach)| distance(at, *other) <= radius + reach);
            let found = fixture.world.query(&fixture.catalog, EntityFilter::Tag("crowd")).in_circle(at, radius);
            prop_assert_eq!(found, Ok(near.clone().map(|(id, ..)| *id).collect()));
            let fresh = fixture.world.clone();
            let in_rect = fresh.query(&fixture.catalog, EntityFilter::All).in_rect(at, [40.0, 9.0]);
            prop_assert_eq!(fixture.all().in_rect(at, [40.0, 9.0]), in_rect);

            let mut push = [0.0; 2];
            for (_, other, reach) in near.filter(|(other, ..)| *other != id) {
                let apart = distance(at, *other);
                push = [0, 1].map(|axis| push[axis] + (at[axis] - other[axis]) / apart * (radius + reach - apart) * 10.0 * DT);
            }
            let kept = (radius / distance(push, [0.0; 2])).min(1.0);
            ends.push([0, 1].map(|axis| at[axis] + push[axis] * kept));
        }
        fixture.run(1);
        for ((id, ..), end) in crowd.iter().zip(ends) {
            assert_near(fixture.position(*id), end);
        }
    }
}
