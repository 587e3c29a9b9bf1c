//! Which entities touch.

use coinop_world::{EntityId, Spawn};
use proptest::prelude::*;
use serde_json::json;

use crate::fixture::{DT, Fixture, seeded};

fn range() -> Fixture {
    Fixture::new(json!({
        "foe": {"tags": ["foe"], "collider": {"radius": 8}},
        "plank": {"tags": ["foe"], "collider": {"size": [200, 2], "turns": true}},
        "cave": {"tags": ["foe"], "tiles": {"size": 10, "rows": ["..#", "..."], "legend": {"#": {"solid": true}}}},
        "shot": {"collider": {"radius": 2, "hits": ["foe"]}},
        "crate": {"size": 4, "collider": {"hits": ["foe"]}},
        "swarm": {"tags": ["foe"], "collider": {"radius": 8, "hits": ["foe"]}},
    }))
}

#[test]
fn a_touch_begins_once_and_lasts_while_they_overlap() {
    let mut fixture = range();
    let foe = fixture.spawn("foe", 20.5, 0.0);
    let shot = fixture.throw("shot", [0.0, 0.0], [60.0, 0.0]);
    assert_eq!(fixture.ticks_until(|happenings| happenings.began == [(shot, foe)]), Some(11));
    fixture.run(19);
    assert_eq!((fixture.world.contacts(), &fixture.happenings.began[..]), (&[(shot, foe)][..], &[][..]));
    fixture.run(1);
    assert_eq!(fixture.world.contacts(), []);
}

#[test]
fn nothing_is_too_fast_to_hit() {
    for (shooter, target) in
        ["shot", "crate"].into_iter().flat_map(|a| ["foe", "plank", "cave"].map(|b| (a, b)))
    {
        let mut fixture = range();
        let target = fixture.spawn(target, if target == "cave" { -25.0 } else { 0.0 }, 0.0);
        let hitter = fixture.throw(shooter, [0.0, -5000.0], [0.0, 1e6]);
        fixture.throw(shooter, [105.0, -5000.0], [0.0, 1e6]);
        fixture.run(1);
        assert_eq!(fixture.happenings.began, [(hitter, target)]);
    }
}

#[test]
fn a_point_blank_shot_hits() {
    let mut fixture = range();
    let foe = fixture.spawn("foe", 0.0, 0.0);
    fixture.run(1);
    let shot = fixture.throw("shot", [0.0, 0.0], [6000.0, 0.0]);
    fixture.run(1);
    assert_eq!(fixture.happenings.began, [(shot, foe)]);
}

#[test]
fn setting_x_sweeps_and_a_teleport_does_not() {
    let mut fixture = range();
    let foe = fixture.spawn("foe", 50.0, 0.0);
    let shot = fixture.spawn("shot", 0.0, 0.0);
    fixture.run(1);
    fixture.world.teleport(shot, [100.0, 0.0]);
    fixture.run(1);
    assert_eq!(fixture.world.contacts(), []);
    fixture.edit(shot, |hot| hot[0] = 0.0);
    fixture.run(1);
    assert_eq!(fixture.world.contacts(), [(shot, foe)]);
}

#[test]
fn a_box_turns_and_scales_with_its_entity() {
    let mut fixture = range();
    let plank =
        fixture.spawn_with("plank", Spawn { angle: Some(45.0), scale: Some(2.0), ..Spawn::default() });
    let on = ["shot", "crate"].map(|id| (fixture.spawn(id, 130.0, 130.0), plank));
    for id in ["shot", "crate"] {
        fixture.spawn(id, 130.0, 0.0);
        fixture.spawn(id, 146.0, 146.0);
    }
    fixture.run(1);
    assert_eq!(fixture.world.contacts(), on);
}

#[test]
fn a_changed_tag_changes_what_is_hit() {
    let mut fixture = range();
    let [foe, shot, other] = ["foe", "shot", "shot"].map(|id| fixture.spawn(id, 0.0, 0.0));
    fixture.world.set_tag(foe, "foe", false).unwrap();
    fixture.world.set_tag(other, "foe", true).unwrap();
    fixture.run(1);
    assert_eq!(fixture.world.contacts(), [(shot, other)]);
    assert!(!fixture.world.has_tag(&fixture.catalog, foe, "foe"));
}

/// How near two bodies come to each other during one tick.
fn closest(a: [f64; 7], b: [f64; 7]) -> f64 {
    let gap = [a[0] - b[0], a[1] - b[1]];
    let travel = [(a[2] - b[2]) * DT, (a[3] - b[3]) * DT];
    let t = -(gap[0] * travel[0] + gap[1] * travel[1]) / (travel[0] * travel[0] + travel[1] * travel[1]);
    (gap[0] + travel[0] * t.clamp(0.0, 1.0)).hypot(gap[1] + travel[1] * t.clamp(0.0, 1.0))
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_grid_finds_what_trying_every_pair_finds(
        bodies in prop::collection::vec(([-1.0..1.0, -1.0..1.0, -1.0..1.0, -1.0..1.0], 0.0..1.0_f64), 2..150),
        spread in prop::sample::select(vec![100.0, 500.0, 3000.0]),
        speed in prop::sample::select(vec![10.0, 2000.0, 50_000.0]),
    ) {
        let mut fixture = range();
        let mut start: Vec<(EntityId, [f64; 7])> = Vec::new();
        for ([x, y, vx, vy], size) in bodies {
            let id = fixture.throw("swarm", [x * spread, y * spread], [vx * speed, vy * speed]);
            fixture.edit(id, |hot| hot[5] = 0.5 + 60.0 * size.powi(20));
            start.push((id, fixture.hot(id)));
        }
        let pairs = start.iter().flat_map(|a| start.iter().map(move |b| (a, b)));
        let touching = pairs.filter(|(a, b)| a.0 != b.0 && closest(a.1, b.1) < 8.0 * (a.1[5] + b.1[5]));
        fixture.run(1);
        prop_assert_eq!(fixture.world.contacts(), touching.map(|(a, b)| (a.0, b.0)).collect::<Vec<_>>());
    }
}
