//! Which entities touch.

use coinop_world::{EntityId, Spawn};
use proptest::prelude::*;
use serde_json::json;

use crate::stage::{DT, Stage, seeded};

fn range() -> Stage {
    Stage::new(json!({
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
    let mut stage = range();
    let foe = stage.spawn("foe", 20.5, 0.0);
    let shot = stage.throw("shot", [0.0, 0.0], [60.0, 0.0]);
    assert_eq!(stage.ticks_until(|happenings| happenings.began == [(shot, foe)]), Some(11));
    stage.run(19);
    assert_eq!((stage.world.contacts(), &stage.happenings.began[..]), (&[(shot, foe)][..], &[][..]));
    stage.run(1);
    assert_eq!(stage.world.contacts(), []);
}

#[test]
fn nothing_is_too_fast_to_hit() {
    for (shooter, target) in
        ["shot", "crate"].into_iter().flat_map(|a| ["foe", "plank", "cave"].map(|b| (a, b)))
    {
        let mut stage = range();
        let target = stage.spawn(target, if target == "cave" { -25.0 } else { 0.0 }, 0.0);
        let hitter = stage.throw(shooter, [0.0, -5000.0], [0.0, 1e6]);
        stage.throw(shooter, [105.0, -5000.0], [0.0, 1e6]);
        stage.run(1);
        assert_eq!(stage.happenings.began, [(hitter, target)]);
    }
}

#[test]
fn a_point_blank_shot_hits() {
    let mut stage = range();
    let foe = stage.spawn("foe", 0.0, 0.0);
    stage.run(1);
    let shot = stage.throw("shot", [0.0, 0.0], [6000.0, 0.0]);
    stage.run(1);
    assert_eq!(stage.happenings.began, [(shot, foe)]);
}

#[test]
fn setting_x_sweeps_and_a_teleport_does_not() {
    let mut stage = range();
    let (foe, shot) = (stage.spawn("foe", 50.0, 0.0), stage.spawn("shot", 0.0, 0.0));
    stage.run(1);
    stage.world.teleport(shot, [100.0, 0.0]);
    stage.run(1);
    assert_eq!(stage.world.contacts(), []);
    stage.edit(shot, |hot| hot[0] = 0.0);
    stage.run(1);
    assert_eq!(stage.world.contacts(), [(shot, foe)]);
}

#[test]
fn a_box_turns_and_scales_with_its_entity() {
    let mut stage = range();
    let plank = stage.spawn_with("plank", Spawn { angle: Some(45.0), scale: Some(2.0), ..Spawn::default() });
    let on = ["shot", "crate"].map(|id| (stage.spawn(id, 130.0, 130.0), plank));
    for id in ["shot", "crate"] {
        stage.spawn(id, 130.0, 0.0);
        stage.spawn(id, 146.0, 146.0);
    }
    stage.run(1);
    assert_eq!(stage.world.contacts(), on);
}

#[test]
fn a_changed_tag_changes_what_is_hit() {
    let mut stage = range();
    let [foe, shot, other] = ["foe", "shot", "shot"].map(|id| stage.spawn(id, 0.0, 0.0));
    stage.world.set_tag(foe, "foe", false).unwrap();
    stage.world.set_tag(other, "foe", true).unwrap();
    stage.run(1);
    assert_eq!(stage.world.contacts(), [(shot, other)]);
    assert!(!stage.world.has_tag(&stage.catalog, foe, "foe"));
}

/// How near two bodies come to each other during one tick.
fn closest(a: [f64; 7], b: [f64; 7]) -> f64 {
    let (gap, travel) = ([a[0] - b[0], a[1] - b[1]], [(a[2] - b[2]) * DT, (a[3] - b[3]) * DT]);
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
        let mut stage = range();
        let mut start: Vec<(EntityId, [f64; 7])> = Vec::new();
        for ([x, y, vx, vy], size) in bodies {
            let id = stage.throw("swarm", [x * spread, y * spread], [vx * speed, vy * speed]);
            stage.edit(id, |hot| hot[5] = 0.5 + 60.0 * size.powi(20));
            start.push((id, stage.hot(id)));
        }
        let pairs = start.iter().flat_map(|a| start.iter().map(move |b| (a, b)));
        let touching = pairs.filter(|(a, b)| a.0 != b.0 && closest(a.1, b.1) < 8.0 * (a.1[5] + b.1[5]));
        stage.run(1);
        prop_assert_eq!(stage.world.contacts(), touching.map(|(a, b)| (a.0, b.0)).collect::<Vec<_>>());
    }
}
