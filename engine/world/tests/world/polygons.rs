//! Colliders that are convex polygons.

use coinop_world::Catalog;
use proptest::prelude::*;
use serde_json::json;

use crate::fixture::{Fixture, assert_near, seeded};

fn wedge() -> Fixture {
    let mut fixture = Fixture::new(json!({
        "wedge": {"tags": ["wall"], "collider": {"polygon": [[0, 100], [100, 0], [100, 100]], "turns": true}},
        "shot": {"collider": {"radius": 2, "hits": ["wall"]}},
    }));
    fixture.spawn("wedge", 0.0, 0.0);
    fixture
}

#[test]
fn only_the_polygon_is_found_and_not_the_box_around_it() {
    let mut fixture = wedge();
    assert_eq!(fixture.all().at_point([40.0, 40.0], 0.0).unwrap().len(), 0);
    assert_eq!(fixture.all().at_point([60.0, 60.0], 0.0).unwrap().len(), 1);
    assert_eq!(fixture.all().in_circle([40.0, 40.0], 14.0).unwrap().len(), 0);
    assert_eq!(fixture.all().in_circle([40.0, 40.0], 14.2).unwrap().len(), 1);
    assert_eq!(fixture.all().in_rect([0.0, 0.0], [49.0, 50.0]).unwrap().len(), 0);
    let hit = fixture.all().raycast([30.0, -50.0], [30.0, 200.0]).unwrap().unwrap();
    assert_near(hit.point, [30.0, 70.0]);
    assert_near(hit.normal, [-std::f64::consts::FRAC_1_SQRT_2; 2]);

    fixture.edit(fixture.world.ids()[0], |hot| hot[4..6].copy_from_slice(&[90.0, 2.0]));
    assert_eq!(fixture.all().at_point([-120.0, 120.0], 0.0).unwrap().len(), 1);
    assert_eq!(fixture.all().at_point([-80.0, 80.0], 0.0).unwrap().len(), 0);
}

#[test]
fn a_fast_shot_hits_a_polygon_that_it_crosses_and_misses_one_that_it_passes() {
    for (y, hits) in [(99.0, 1), (96.0, 0)] {
        let mut fixture = wedge();
        fixture.throw("shot", [-200.0, y + 200.0], [30_000.0, -30_000.0]);
        fixture.run(1);
        assert_eq!(fixture.happenings.began.len(), hits);
    }
}

#[test]
fn a_polygon_with_a_dent_or_no_area_is_refused() {
    for corners in [
        json!([[0, 0], [9, 0], [3, 3], [0, 9]]),
        json!([[0, 0], [1, 1], [2, 2]]),
        json!([[0, 0], [9, 9], [9, 0], [0, 8]]),
    ] {
        let error =
            Catalog::new().add_entity("entities/t:x", json!({"collider": {"polygon": corners}})).unwrap_err();
        assert_eq!(error.path, "collider.polygon");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    /// A corner that is cut off a little makes it a polygon to the engine.
    #[test]
    fn a_polygon_stops_a_body_where_the_same_turned_box_does(
        angle in 0.0..360.0_f64,
        from in 0.0..360.0_f64,
        aside in -30.0..30.0_f64,
        is_round: bool,
    ) {
        let stop = |wall: serde_json::Value| {
            let mut collider = if is_round { json!({"radius": 5}) } else { json!({"size": [6, 10]}) };
            collider["blocked_by"] = json!(["wall"]);
            let mut fixture = Fixture::new(json!({
                "wall": {"tags": ["wall"], "angle": angle, "collider": wall},
                "body": {"collider": collider},
            }));
            fixture.spawn("wall", 0.0, 0.0);
            let (sin, cos) = from.to_radians().sin_cos();
            let body = fixture.throw("body", [cos * 60.0 - sin * aside, sin * 60.0 + cos * aside], [-cos * 3000.0, -sin * 3000.0]);
            fixture.run(1);
            fixture.position(body)
        };
        let almost = json!([[-20, -10], [20, -10], [20, 9.9999], [19.9999, 10], [-20, 10]]);
        let [x, y] = stop(json!({"polygon": almost, "turns": true}));
        let [box_x, box_y] = stop(json!({"size": [40, 20], "turns": true}));
        prop_assert!((x - box_x).abs() + (y - box_y).abs() < 0.02, "{x}, {y} is not {box_x}, {box_y}");
    }
}
