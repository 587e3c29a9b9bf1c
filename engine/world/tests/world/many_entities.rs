//! Thousands of entities, for which the indexes must give what trying every one of them gives.

use coinop_world::{EntityFilter, EntityId, FieldValue, Spawn, World, limits::MAX_WORK};
use proptest::prelude::*;
use serde_json::json;

use crate::fixture::{DT, Fixture, assert_near, seeded};

const MANY: usize = 3000;

/// The counted work of the last step. Trying every pair of two large groups would be well over a tenth of the limit.
#[track_caller]
fn assert_cheap(fixture: &Fixture, name: &str) {
    let work: u64 = fixture.world.costs(&fixture.catalog).iter().map(|cost| u64::from(cost.units)).sum();
    assert!(work < MAX_WORK / 20, "{name} took {work}");
}

/// Each layout gives a wall's centre, angle and scale by its number. A ball starts just above each and falls on it.
#[test]
fn every_ball_is_stopped_by_its_wall_in_any_layout() {
    type Arrangement = fn(f64) -> [f64; 4];
    let layouts: [(&str, f64, Arrangement); 8] = [
        ("spread out", 20.0, |i| [i % 60.0 * 30.0, (i / 60.0).floor() * 30.0, 0.0, 1.0]),
        ("a row", 20.0, |i| [i * 30.0, 0.0, 0.0, 1.0]),
        ("a column", 20.0, |i| [0.0, i * 30.0, 0.0, 1.0]),
        ("one spot", 20.0, |_| [0.0, 0.0, 0.0, 1.0]),
        ("long and thin", 50_000.0, |i| [0.0, i * 30.0, 0.0, 1.0]),
        ("long and upright", 50_000.0, |i| [i * 30.0, 0.0, 90.0, 1.0]),
        ("long and slanted", 200_000.0, |i| [0.0, i * 30.0, 30.0, 1.0]),
        ("mixed sizes", 20.0, |i| {
            if i % 10.0 == 0.0 { [i * 500.0, -9000.0, 0.0, 200.0] } else { [i * 30.0, 0.0, 0.0, 1.0] }
        }),
    ];
    for (name, length, arrangement) in layouts {
        for speed in [600.0, 6e6] {
            let hits = if name == "one spot" { json!([]) } else { json!(["wall"]) };
            let mut fixture = Fixture::new(json!({
                "wall": {"tags": ["wall"], "collider": {"size": [length, 2], "turns": true}},
                "ball": {"collider": {"radius": 2, "blocked_by": ["wall"], "hits": hits}},
            }));
            let places: Vec<_> = (0..MANY).map(|i| arrangement(i as f64)).collect();
            for &[x, y, angle, scale] in &places {
                fixture
                    .spawn_with("wall", Spawn { angle: Some(angle), scale: Some(scale), ..Spawn::at(x, y) });
            }
            let mut balls = Vec::new();
            for [x, y, angle, scale] in places {
                let (sin, cos) = angle.to_radians().sin_cos();
                let above = |gap: f64| [x + sin * (scale + gap), y - cos * (scale + gap)];
                balls.push((fixture.throw("ball", above(7.0), [-sin * speed, cos * speed]), above(2.0)));
            }
            fixture.run(1);
            for (ball, place) in balls {
                assert_near(fixture.position(ball), place);
            }
            assert_eq!(fixture.world.contacts().len(), if name == "one spot" { 0 } else { MANY }, "{name}");
            assert_cheap(&fixture, name);
        }
    }
}

#[test]
fn every_seeker_finds_its_own_target_among_thousands() {
    let mut fixture = Fixture::new(json!({
        "prey": {"tags": ["prey"], "motion": {"speed": 60, "direction": 90}},
        "hunter": {"motion": {"speed": 60, "seek": {"tag": "prey"}}},
    }));
    let mut hunters = Vec::new();
    for i in 0..MANY {
        let [x, y] = [i % 60, i / 60].map(|cell| cell as f64 * 100.0);
        fixture.spawn("prey", x, y);
        hunters.push(fixture.spawn("hunter", x + 10.0, y + 1.0));
    }
    fixture.run(1);
    for hunter in hunters {
        assert_near(fixture.velocity(hunter), [-60.0, 0.0]);
    }
    assert_cheap(&fixture, "seeking");
}

#[test]
fn a_flock_on_one_spot_is_cheap() {
    let mut fixture =
        Fixture::new(json!({"bird": {"tags": ["bird"], "motion": {"speed": 60, "seek": {"tag": "bird"}}}}));
    for _ in 0..MANY {
        fixture.spawn("bird", 0.0, 0.0);
    }
    fixture.run(1);
    assert_cheap(&fixture, "a flock");
}

#[test]
fn solid_bodies_on_one_spot_are_cheap() {
    let mut fixture = Fixture::new(json!({
        "crate": {"size": 8, "tags": ["crate"], "collider": {"blocked_by": ["crate"]}, "motion": {"gravity": 100}},
    }));
    for _ in 0..MANY / 3 {
        fixture.spawn("crate", 0.0, 0.0);
    }
    for _ in 0..9 {
        fixture.run(1);
        assert_cheap(&fixture, "a pile");
    }
}

/// A kind of body, its place and velocity from -1 to 1, and a number for its angle and size.
type BodySpec = (usize, [f64; 4], f64);

fn bodies(kinds: usize, count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<BodySpec>> {
    // Round numbers bring about ties.
    let number = || prop_oneof![-1.0..1.0, (-4..4).prop_map(|n| f64::from(n) / 4.0)];
    prop::collection::vec((0..kinds, [number(), number(), number(), number()], 0.0..1.0), count)
}

/// With enough tags, each has so few colliders that every one of them is tried.
fn brawl(bodies: &[BodySpec], spread: f64, speed: f64, tags: usize) -> Fixture {
    let names: Vec<_> = (0..tags).map(|tag| tag.to_string()).collect();
    let mut fixture = Fixture::new(json!({
        "0": {"collider": {"size": [900, 3], "turns": true}},
        "1": {"collider": {"size": [30, 10], "one_way": true}},
        "2": {"tiles": {"size": 20, "rows": ["#.#", "##."], "legend": {"#": {"solid": true}}}},
        "3": {"collider": {"radius": 4, "blocked_by": names, "hits": names, "bounciness": 0.9}},
        "4": {"collider": {"size": [40, 4], "turns": true, "blocked_by": names}, "children": [{"entity": "t:5", "x": 30}]},
        "5": {"collider": {"radius": 3, "hits": names}},
    }));
    // The first few come many times over.
    for &(kind, [x, y, vx, vy], look) in bodies.iter().chain(bodies[..4].iter().cycle().take(80)) {
        let speed = if kind < 3 && look < 0.9 { 0.0 } else { speed };
        let id = fixture.throw(&kind.to_string(), [x * spread, y * spread], [vx * speed, vy * speed]);
        fixture.edit(id, |hot| [hot[4], hot[5]] = [(look * 7.0).floor() * 30.0, 1.0 + 20.0 * look.powi(30)]);
    }
    for (number, id) in fixture.world.ids().to_vec().into_iter().enumerate() {
        fixture.world.set_tag(id, &names[number % tags], true).unwrap();
    }
    fixture
}

/// The answer to each kind of query about one spot.
fn ask(world: &World, fixture: &Fixture, filter: EntityFilter, [x, y, dx, dy]: [f64; 4]) -> String {
    let query = world.query(&fixture.catalog, filter);
    let areas =
        [query.in_circle([x, y], dx.abs()), query.in_rect([x, y], [dx, dy]), query.at_point([x, y], 0.0)];
    let ray = query.raycast([x, y], [dx * 9.0, dy * 9.0]);
    format!("{:?}", (query.first(), query.count(), query.nearest([x, y], None), areas, ray, query.costs()))
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn blocking_and_contacts_are_those_of_trying_every_collider(
        bodies in bodies(6, 100..400),
        spread in prop::sample::select(vec![150.0, 1000.0, 8000.0]),
        speed in prop::sample::select(vec![100.0, 5000.0, 200_000.0]),
    ) {
        let [mut indexed, mut plain] = [2, 100].map(|tags| brawl(&bodies, spread, speed, tags));
        for _ in 0..3 {
            indexed.run(1);
            plain.run(1);
            prop_assert_eq!(indexed.world.contacts(), plain.world.contacts());
            for &id in plain.world.ids() {
                prop_assert_eq!(indexed.hot(id).map(f64::to_bits), plain.hot(id).map(f64::to_bits));
            }
        }
    }

    #[test]
    fn a_seeker_heads_for_the_nearest_as_the_older_ones_have_left_them(bodies in bodies(3, 2..300)) {
        let seek = json!({"seek": {"tag": "prey"}});
        let mut fixture = Fixture::new(json!({
            "0": {"tags": ["prey"]}, "1": {"motion": seek}, "2": {"tags": ["prey"], "motion": seek},
        }));
        let mut places: Vec<_> = bodies.iter().map(|(_, [x, y, ..], _)| [x * 300.0, y * 300.0]).collect();
        let ids: Vec<_> = (bodies.iter().zip(&places))
            .map(|((kind, [.., vx, vy], _), place)| fixture.throw(&kind.to_string(), *place, [vx * 900.0, vy * 900.0]))
            .collect();
        let length = |[x, y]: [f64; 2]| (x * x + y * y).sqrt();
        for (row, &id) in ids.iter().enumerate() {
            let mut velocity = fixture.velocity(id);
            let others = (0..ids.len()).filter(|&other| other != row && bodies[other].0 != 1);
            let gaps = others.map(|other| [0, 1].map(|axis| places[other][axis] - places[row][axis]));
            let nearest = gaps.min_by(|[a, b], [c, d]| (a * a + b * b).total_cmp(&(c * c + d * d)));
            if let Some(gap) = nearest.filter(|gap| bodies[row].0 != 0 && length(*gap) > 1e-12) {
                velocity = gap.map(|part| part / length(gap) * length(velocity));
            }
            places[row] = [0, 1].map(|axis| places[row][axis] + velocity[axis] * DT);
        }
        fixture.run(1);
        prop_assert_eq!(ids.iter().map(|&id| fixture.position(id)).collect::<Vec<_>>(), places);
    }

    /// A copy of a world remembers no earlier query, so it tries every entity.
    #[test]
    fn queries_follow_every_change_between_them(initial in bodies(5, 60..200), changes in bodies(12, 60..120)) {
        let mut fixture = Fixture::new(json!({
            "0": {"tags": ["red"], "size": [90, 8], "angle": 30},
            "1": {"collider": {"radius": 25, "offset": [40, 0]}, "children": [{"entity": "t:0", "x": 60}]},
            "2": {"tags": ["red"], "tiles": {"size": 20, "rows": ["#.#"], "legend": {"#": {"solid": true}}}},
            "3": {"tags": ["red"], "size": 60, "motion": {"orbit": {}, "wrap": true}},
            "4": {"size": 60, "parallax": 0.5},
        }));
        fixture.world.set_camera(coinop_world::Camera { x: 0.0, ..fixture.world.camera() });
        for (kind, [x, y, ..], _) in initial {
            fixture.spawn(&kind.to_string(), x * 300.0, y * 300.0);
        }
        for (change, [x, y, dx, dy], pick) in changes {
            let ids: Vec<EntityId> = fixture.world.find(&fixture.catalog, EntityFilter::All).collect();
            let id = ids[(pick * ids.len() as f64) as usize];
            let spot = [x * 300.0, y * 300.0, dx * 50.0, dy * 50.0];
            let [left, top] = fixture.position(id);
            match change {
                0..3 => _ = fixture.spawn(&change.to_string(), spot[0], spot[1]),
                3 => _ = fixture.world.remove(id),
                4 => fixture.world.teleport(id, [spot[0], spot[1]]),
                5 => fixture.edit(id, |hot| [hot[0], hot[1]] = [spot[0], spot[1]]),
                6 => fixture.edit(id, |hot| hot[5] = 9.0),
                7 | 8 => fixture.world.set_tag(id, "red", change == 7).unwrap(),
                9 => _ = fixture.set(id, "parent", FieldValue::Entity(ids[0])),
                10 if pick < 0.2 => fixture.run(1),
                11 => fixture.edit(id, |hot| [hot[2], hot[3]] = [dx * 9000.0, dy * 9000.0]),
                _ => {}
            }
            let later = |world: &World, point| world.at_point(&fixture.catalog, point, DT, EntityFilter::All);
            let heading_for = [left + dx * 9000.0 * DT, top + dy * 9000.0 * DT];
            for point in [heading_for, [spot[0], spot[1]], [spot[1], spot[0]], heading_for] {
                prop_assert_eq!(later(&fixture.world, point), later(&fixture.world.clone(), point));
            }
            for filter in [EntityFilter::All, EntityFilter::Tag("red"), EntityFilter::TagOrDef("red", fixture.catalog.def("t:1").unwrap())] {
                prop_assert_eq!(ask(&fixture.world, &fixture, filter, spot), ask(&fixture.world.clone(), &fixture, filter, spot));
            }
        }
    }
}
