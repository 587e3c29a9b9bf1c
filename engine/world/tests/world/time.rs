//! Timers, tweens and easing.

use coinop_world::{Easing, FieldValue, Repeat, Tween, TweenField};
use serde_json::json;

use crate::fixture::{Fixture, assert_near};

fn fixture() -> Fixture {
    Fixture::new(json!({"dot": {}}))
}

#[test]
fn half_a_second_is_exactly_thirty_ticks_even_after_an_hour() {
    let mut fixture = fixture();
    for wait in [0, 1, 216_000] {
        fixture.run(wait);
        let id = fixture.world.after(0.5, None).unwrap();
        assert_eq!(
            fixture.ticks_until(|happenings| happenings.fired.iter().any(|f| f.id == id && f.last)),
            Some(30)
        );
        assert_eq!(fixture.world.remaining(id), None);
    }
}

#[test]
fn a_repeating_timer_does_not_drift() {
    let mut fixture = fixture();
    fixture.world.every(0.025, None).unwrap();
    let mut fired = 0;
    for _ in 0..6000 {
        fixture.run(1);
        fired += usize::from(!fixture.happenings.fired.is_empty());
    }
    assert_eq!(fired, 4000);
}

#[test]
fn timers_in_one_tick_fire_in_the_order_they_were_due() {
    let mut fixture = fixture();
    let [late, early, tie] = [0.01, 0.005, 0.005].map(|seconds| fixture.world.after(seconds, None).unwrap());
    fixture.run(1);
    assert_eq!(fixture.happenings.fired.iter().map(|fired| fired.id).collect::<Vec<_>>(), [early, tie, late]);
}

#[test]
fn a_cancelled_timer_is_silent_and_an_orphaned_one_is_dropped() {
    let mut fixture = fixture();
    let dot = fixture.spawn("dot", 0.0, 0.0);
    let [cancelled, orphaned] = [None, Some(dot)].map(|owner| fixture.world.every(1.0, owner).unwrap());
    let tween = fixture.world.tween(dot, Tween::new(TweenField::X, 1.0, 9.0)).unwrap();
    fixture.run(59);
    assert_near([fixture.world.remaining(cancelled).unwrap() * 60.0], [1.0]);
    assert_eq!([fixture.world.cancel(cancelled), fixture.world.cancel(cancelled)], [true, false]);
    fixture.world.remove(dot);
    assert_eq!(fixture.world.remaining(orphaned), None);
    fixture.run(1);
    assert_eq!(
        (&fixture.happenings.fired[..], &fixture.happenings.dropped[..]),
        (&[][..], &[tween, orphaned][..])
    );
}

#[test]
fn a_time_that_is_no_number_is_refused() {
    let mut fixture = fixture();
    let dot = fixture.spawn("dot", 0.0, 0.0);
    assert!(fixture.world.after(f64::NAN, None).is_err());
    assert!(fixture.world.every(f64::INFINITY, None).is_err());
    assert!(fixture.world.tween(dot, Tween::new(TweenField::X, f64::NAN, 1.0)).is_err());
}

#[test]
fn a_tween_waits_eases_and_lands_exactly() {
    let mut fixture = fixture();
    let dot = fixture.spawn("dot", 0.0, 0.0);
    let easing = Easing::from_name("in_quad").unwrap();
    let id = fixture
        .world
        .tween(dot, Tween { easing, delay: 0.5, ..Tween::new(TweenField::X, 110.1, 1.0) })
        .unwrap();
    fixture.run(20);
    fixture.edit(dot, |hot| hot[0] = 10.1);
    fixture.run(40);
    assert_near([fixture.hot(dot)[0], fixture.world.remaining(id).unwrap()], [35.1, 0.5]);
    assert_eq!(fixture.ticks_until(|happenings| happenings.fired.len() == 1), Some(30));
    assert_eq!(fixture.hot(dot)[0], 110.1);
}

#[test]
fn a_new_tween_replaces_only_that_of_the_same_field() {
    let mut fixture = fixture();
    let dot = fixture.spawn("dot", 0.0, 0.0);
    let tweens = [("x", 100.0, 1.0), ("flash", 1.0, 0.0), ("x", -60.0, 1.0)];
    let [old, ..] = tweens.map(|(field, to, seconds)| {
        fixture.world.tween(dot, Tween::new(TweenField::from_name(field).unwrap(), to, seconds)).unwrap()
    });
    fixture.run(1);
    assert_eq!(fixture.happenings.dropped, [old]);
    assert_eq!(fixture.get(dot, "flash"), FieldValue::Number(1.0));
    assert_near(fixture.position(dot), [-1.0, 0.0]);
}

#[test]
fn a_repeating_tween_starts_over_or_comes_back() {
    let mut fixture = fixture();
    let dot = fixture.spawn("dot", 0.0, 0.0);
    for (field, repeat) in [(TweenField::X, Repeat::Loop), (TweenField::Y, Repeat::Yoyo)] {
        fixture.world.tween(dot, Tween { repeat, ..Tween::new(field, 60.0, 1.0) }).unwrap();
    }
    fixture.run(75);
    assert_near(fixture.position(dot), [15.0, 45.0]);
}

#[test]
fn every_easing_runs_from_0_to_1_without_a_leap() {
    for name in Easing::NAMES {
        let easing = Easing::from_name(name).unwrap();
        assert_eq!([-1.0, f64::NAN, 1.0, 2.0].map(|t| easing.apply(t)), [0.0, 0.0, 1.0, 1.0]);
        let at = |step: i32| easing.apply(f64::from(step) / 10_000.0);
        assert!((0..10_000).all(|step| (at(step + 1) - at(step)).abs() < 0.02), "{name}");
    }
    assert_eq!(Easing::from_name("out_cubic").unwrap().apply(0.5), 0.875);
    assert!(Easing::from_name("out_back").unwrap().apply(0.7) > 1.0);
}
