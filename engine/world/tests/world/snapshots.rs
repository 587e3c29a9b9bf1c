//! Restoring a world, editing definitions under it, and surviving any numbers.

use coinop_world::{Camera, EntityFilter, FieldValue, Spawn, Tween, TweenField};
use proptest::prelude::*;
use serde_json::{Map, Value, json};

use crate::fixture::{Fixture, assert_near, seeded};

/// A little of everything, with `n` choosing the numbers from the usual ones.
fn fairground(mut n: impl FnMut(f64) -> f64) -> Value {
    json!({
        "ground": {
            "tags": ["wall"],
            "tiles": {"size": n(200.0), "rows": ["#..#", "####"], "legend": {"#": {"solid": true, "color": "#fff"}}},
        },
        "ball": {
            "sprite": "t:ball", "tags": ["ball", "wall"], "trail": {"seconds": n(0.2)}, "scale": n(1.0),
            "motion": {"speed": n(300.0), "direction": n(40.0), "gravity": n(500.0), "bounce": true, "spin": n(70.0)},
            "collider": {"radius": n(30.0), "hits": ["ball"], "blocked_by": ["wall"], "bounciness": n(0.8)},
            "children": [{"entity": "t:moon", "x": n(9.0)}],
        },
        "moon": {
            "shape": {}, "size": n(30.0), "tags": ["ball"], "collider": {"turns": true, "hits": ["wall"]},
            "motion": {"orbit": {"radius": n(40.0), "speed": n(200.0)}, "face": true},
        },
        "wasp": {
            "sprite": "t:bird", "animation": "fly", "lifetime": n(1.5), "remove_off_screen": n(10.0),
            "parallax": n(0.9), "repeat": "x", "emitter": {"particles": "t:dust", "rate": n(5.0)},
            "motion": {
                "speed": n(90.0), "acceleration": n(20.0), "drag": n(0.1), "max_speed": n(400.0), "wrap": true,
                "seek": {"tag": "ball", "turn": n(100.0)}, "wave": {"amplitude": n(9.0), "frequency": n(2.0)},
                "path": {"points": [[n(5.0), n(9.0)], [n(0.0), n(7.0)]], "speed": n(9.0), "repeat": "loop", "smooth": true},
            },
        },
    })
}

fn open(definitions: Value) -> Fixture {
    let mut fixture = Fixture::new(definitions);
    fixture.spawn("ground", 0.0, 300.0);
    fixture.world.every(0.2, None).unwrap();
    fixture
}

/// Rules that act on what the world reports.
fn play(fixture: &mut Fixture, ticks: usize) {
    for _ in 0..ticks {
        fixture.run(1);
        for id in fixture.happenings.expired.clone() {
            fixture.world.remove(id);
        }
        for (id, _) in fixture.happenings.began.clone() {
            fixture.world.tween(id, Tween::new(TweenField::Scale, 0.8, 0.3)).unwrap();
            fixture.set(id, "sprite", FieldValue::Text("t:bird".into())).unwrap();
        }
        if fixture.happenings.fired.iter().any(|fired| !fired.last) {
            fixture.spawn("ball", 300.0, 100.0);
            fixture.spawn("wasp", 500.0, 200.0);
        }
    }
}

#[test]
fn a_restored_world_goes_on_exactly_as_the_original_does() {
    let mut original = open(fairground(|usual| usual));
    play(&mut original, 100);
    let reversed: Map<_, _> =
        fairground(|usual| usual).as_object().unwrap().clone().into_iter().rev().collect();
    let mut restored = Fixture::new(reversed.into());
    restored.world = postcard::from_bytes(&original.bytes()).unwrap();
    restored.world.rebind(&restored.catalog);
    assert_eq!(restored.bytes(), original.bytes());
    assert_eq!(restored.draw(1.0).sprites, original.draw(1.0).sprites);
    for _ in 0..100 {
        play(&mut original, 1);
        play(&mut restored, 1);
        assert_eq!((restored.bytes(), &restored.happenings), (original.bytes(), &original.happenings));
    }
    assert!(!original.world.contacts().is_empty());
}

#[test]
fn an_edited_speed_reaches_all_but_those_that_the_game_steered() {
    let wasp = |speed: f64| json!({"wasp": {"motion": {"speed": speed, "direction": 180, "bounce": true}}});
    let mut fixture = Fixture::new(wasp(60.0));
    let [plain, bounced, steered] = [500.0, 0.5, 500.0].map(|x| fixture.spawn("wasp", x, 100.0));
    let aimed = fixture.spawn_with("wasp", Spawn { direction: Some(90.0), ..Spawn::at(500.0, 100.0) });
    fixture.run(2);
    fixture.edit(plain, |hot| hot[0] += 1.0);
    fixture.edit(steered, |hot| hot[3] = 5.0);
    for speeds in [&[120.0][..], &[0.0, 120.0]] {
        for &speed in speeds.iter() {
            fixture.reload(wasp(speed));
        }
        assert_near(fixture.velocity(plain), [-120.0, 0.0]);
        assert_near(fixture.velocity(bounced), [120.0, 0.0]);
        assert_near(fixture.velocity(aimed), [0.0, 120.0]);
        assert_near(fixture.velocity(steered), [-60.0, 5.0]);
    }
}

#[test]
fn an_edited_position_moves_those_that_the_game_did_not_place() {
    let defs =
        |at: f64| json!({"sign": {"x": at, "y": at, "children": [{"entity": "t:hat", "x": at}]}, "hat": {}});
    let mut fixture = Fixture::new(defs(10.0));
    let sign = fixture.spawn_with("sign", Spawn { y: Some(7.0), ..Spawn::default() });
    fixture.reload(defs(30.0));
    assert_eq!(
        (fixture.position(sign), fixture.position(fixture.world.ids()[1])),
        ([30.0, 7.0], [60.0, 7.0])
    );
}

#[test]
fn entities_whose_definitions_have_gone_wait_for_them_to_return() {
    let mut fixture = open(fairground(|usual| usual));
    play(&mut fixture, 50);
    let count = fixture.world.len();
    fixture.reload(json!({}));
    fixture.run(50);
    assert_eq!(
        (fixture.world.len(), fixture.world.def_at(0), fixture.world.key_at(0)),
        (count, None, "entities/t:ground")
    );
    assert_eq!(fixture.world.contacts(), []);
    fixture.reload(fairground(|usual| usual));
    assert_eq!(fixture.world.def_at(0), fixture.catalog.def("t:ground"));
}

fn awkward() -> impl Strategy<Value = f64> {
    prop::sample::select(vec![0.0, -1.0, 1e-300, 1e-9, 1e9, -1e9, 1e300, f64::NAN, f64::NEG_INFINITY, 50.0])
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn no_numbers_make_it_panic_or_lose_track(
        numbers in prop::collection::vec(prop::option::weighted(0.3, awkward()), 64),
        writes in prop::collection::vec((0..7_usize, [awkward(), awkward(), awkward(), awkward()]), 8),
    ) {
        let mut numbers = numbers.into_iter().map(|number| number.filter(|number| number.abs() <= 1e9));
        let mut fixture = open(fairground(|usual| numbers.next().flatten().unwrap_or(usual)));
        for (turn, (field, [x, y, zoom, angle])) in writes.into_iter().enumerate() {
            play(&mut fixture, 7);
            let id = fixture.world.find(&fixture.catalog, EntityFilter::All).nth(turn % fixture.world.len()).unwrap();
            fixture.edit(id, |hot| hot[field] = x);
            fixture.world.set_camera(Camera { x, y, zoom, angle });
            fixture.all().raycast([x, y], [zoom, angle]).unwrap();
            fixture.all().in_rect([x, y], [zoom, angle]).unwrap();
            fixture.all().at_point([x, y], zoom).unwrap();
            let list = fixture.draw(angle as f32);
            prop_assert!(list.sprites.iter().all(|s| s.center.iter().chain(&s.size).all(|n| n.is_finite())));
            prop_assert!((0..fixture.world.ids().len()).flat_map(|index| fixture.world.hot(index)).all(f64::is_finite));
        }
    }
}
