//! Particles, trails and shake.

use coinop_draw::{BatchContent, Color, Figure, Fill, Payer};
use coinop_world::{
    Burst, Spawn,
    limits::{MAX_PARTICLES, MAX_TRAIL_POINTS},
};
use serde_json::json;

use crate::fixture::{DT, Fixture, SCREEN, assert_near};

fn burst(fixture: &mut Fixture, burst: Burst) {
    fixture.effects.burst(&fixture.catalog, fixture.catalog.particles("t:dust").unwrap(), burst);
}

#[test]
fn particles_fly_shrink_change_colour_and_die() {
    let mut fixture = Fixture::new(json!({}));
    burst(
        &mut fixture,
        Burst { x: 100.0, y: 100.0, direction: Some(90.0), scale: Some(2.0), ..Burst::default() },
    );
    fixture.run(6);
    let shapes = fixture.draw(1.0).shapes;
    let Figure::Ellipse { radii } = shapes[0].figure else { panic!("dust is round") };
    assert_eq!((shapes.len(), shapes[0].fill), (10, Fill::Solid(Color::rgba(204, 0, 51, 255))));
    assert_near([shapes[0].center[0], shapes[0].center[1], radii[0]], [100.0, 112.0, 6.4]);
    fixture.run(25);
    assert_eq!(fixture.draw(1.0).shapes.len(), 0);
}

#[test]
fn particles_are_bounded_and_need_a_real_place() {
    let mut fixture = Fixture::new(json!({}));
    burst(&mut fixture, Burst { x: f64::NAN, ..Burst::default() });
    assert_eq!(fixture.draw(1.0).shapes.len(), 0);
    burst(&mut fixture, Burst { count: Some(u32::MAX), ..Burst::default() });
    burst(&mut fixture, Burst::default());
    assert_eq!(fixture.draw(1.0).shapes.len(), MAX_PARTICLES);
}

#[test]
fn an_emitter_keeps_its_rate_and_turns_with_its_entity() {
    let emitter = json!({"particles": "t:dust", "rate": 20, "offset": [10, 0]});
    let mut fixture = Fixture::new(json!({"jet": {"emitter": emitter}}));
    fixture.spawn_with("jet", Spawn { angle: Some(90.0), ..Spawn::at(100.0, 100.0) });
    fixture.run(24);
    assert_eq!(fixture.draw(1.0).shapes.len(), 8);
    assert_near(fixture.draw(1.0).shapes[0].center, [100.0, 131.0]);
}

#[test]
fn a_trail_ends_at_its_entity_breaks_at_a_teleport_and_outlives_it() {
    let mut fixture = Fixture::new(json!({"comet": {"trail": {"seconds": 0.5}}}));
    let comet = fixture.throw("comet", [100.0, 100.0], [600.0, 0.0]);
    fixture.run(10);
    assert_near(fixture.draw(0.5).shapes.last().unwrap().center, [192.5, 100.0]);
    fixture.world.teleport(comet, [100.0, 400.0]);
    fixture.run(5);
    fixture.world.remove(comet);
    fixture.run(5);
    let shapes = fixture.draw(1.0).shapes;
    assert_eq!(shapes.len(), 13);
    assert!(shapes.iter().all(|shape| shape.angle == 0.0));
    fixture.run(30);
    assert_eq!(fixture.draw(1.0).shapes, []);
}

#[test]
fn a_shake_moves_only_the_view_and_dies_away() {
    let [mut shaken, mut still] = [(); 2].map(|()| Fixture::new(json!({})));
    let offset = |fixture: &Fixture| fixture.world.view(&fixture.effects, 1.0, SCREEN).offset;
    shaken.effects.shake(10.0, 0.5);
    shaken.effects.shake(1.0, 5.0);
    shaken.run(1);
    assert_near([offset(&shaken)[0].hypot(offset(&shaken)[1])], [10.0]);
    shaken.run(39);
    still.run(40);
    assert_eq!((offset(&shaken), shaken.bytes()), ([0.0; 2], still.bytes()));
}

#[test]
fn a_payer_that_has_all_the_particles_leaves_another_its_share() {
    let mut fixture = Fixture::new(json!({}));
    for payer in [2, 1, 2].map(Payer) {
        burst(&mut fixture, Burst { count: Some(u32::MAX), payer, ..Burst::default() });
    }
    let list = fixture.draw(1.0);
    let counts: Vec<_> = (list.batches.iter())
        .map(|batch| match &batch.content {
            BatchContent::Shapes(range) => (batch.pen.payer.0, range.len()),
            other => panic!("{other:?}"),
        })
        .collect();
    assert_eq!(counts, [(1, MAX_PARTICLES / 2), (2, MAX_PARTICLES)]);
}

#[test]
fn a_payer_that_has_all_the_points_of_trails_leaves_another_its_share() {
    let mut fixture = Fixture::new(json!({"comet": {"trail": {"seconds": 1000}}}));
    let hogs = MAX_TRAIL_POINTS / 10;
    for index in 0..=hogs {
        fixture.throw("comet", [0.0, index as f64], [60.0, 0.0]);
    }
    for _ in 0..20 {
        fixture.world.step(&fixture.catalog, DT, SCREEN, &mut fixture.happenings).unwrap();
        fixture.world.step_effects(&fixture.catalog, &mut fixture.effects, DT, &|index, _| {
            if index < hogs { Payer(2) } else { Payer(1) }
        });
    }
    let list = fixture.draw(1.0);
    assert!(list.shapes.len() < MAX_TRAIL_POINTS);
    assert_eq!(list.shapes.iter().filter(|shape| shape.center[1] == hogs as f32).count(), 19);
}
