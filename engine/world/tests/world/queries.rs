//! Finding entities by tag, place and line of sight.

use coinop_world::{EntityFilter, FieldValue, Spawn};
use serde_json::json;

use crate::fixture::{Fixture, assert_near};

fn field() -> Fixture {
    Fixture::new(json!({
        "cube": {"tags": ["cube"], "size": 20},
        "bomb": {"tags": ["bomb"], "layer": 1, "collider": {"radius": 10}},
        "mark": {"sprite": "t:ball"},
        "comet": {"size": 2, "motion": {"wave": {"amplitude": 500, "frequency": 2}, "gravity": 900}},
        "maze": {"tiles": {"size": 10, "rows": ["....", "..##", "..##"], "legend": {"#": {"solid": true}}}},
    }))
}

#[test]
fn entities_are_found_oldest_first_by_tag_or_definition() {
    let mut fixture = field();
    let [a, bomb, gone, b] = ["cube", "bomb", "cube", "cube"].map(|id| fixture.spawn(id, 0.0, 0.0));
    fixture.world.remove(gone);
    let find = |filter| fixture.world.find(&fixture.catalog, filter).collect::<Vec<_>>();
    assert_eq!(find(EntityFilter::Tag("cube")), [a, b]);
    assert_eq!(find(EntityFilter::Def(fixture.catalog.def("t:bomb").unwrap())), [bomb]);
    assert_eq!(fixture.all().count(), 3);
    assert_eq!(fixture.world.query(&fixture.catalog, EntityFilter::Tag("ghost")).count(), 0);
}

#[test]
fn the_older_of_two_equally_near_wins() {
    let mut fixture = field();
    let [_, left, right] = [50.0, -10.0, 10.0].map(|x| fixture.spawn("cube", x, 0.0));
    let nearest = |except| fixture.all().nearest([0.0; 2], except);
    assert_eq!((nearest(None), nearest(Some(left))), (Some(left), Some(right)));
}

#[test]
fn areas_go_by_collider_size_or_position_and_never_by_sprite() {
    let mut fixture = field();
    let [cube, bomb, mark] = ["cube", "bomb", "mark"].map(|id| fixture.spawn(id, 0.0, 0.0));
    let in_circle =
        |radius| fixture.world.in_circle(&fixture.catalog, [12.0, 12.0], radius, EntityFilter::All);
    assert_eq!([2.0, 3.0, 16.0, 17.0].map(in_circle), [&[][..], &[cube], &[cube, bomb], &[cube, bomb, mark]]);
    assert_eq!(in_circle(f64::NAN), []);
    assert_eq!(fixture.all().in_rect([8.0, 8.0], [5.0, 5.0]).unwrap(), [cube]);
}

#[test]
fn a_click_finds_the_topmost_first_and_skips_the_hidden() {
    let mut fixture = field();
    let [bomb, old, young, hidden] = ["bomb", "cube", "cube", "cube"].map(|id| fixture.spawn(id, 0.0, 0.0));
    fixture.set(hidden, "visible", FieldValue::Bool(false)).unwrap();
    assert_eq!(
        fixture.world.at_point(&fixture.catalog, [1.0, 1.0], 0.0, EntityFilter::All),
        [bomb, young, old]
    );
}

#[test]
fn a_click_is_judged_at_its_own_time() {
    let mut fixture = field();
    let cube = fixture.throw("cube", [0.0, 0.0], [0.0, 3000.0]);
    let rider = fixture.spawn_with("bomb", Spawn { parent: Some(cube), ..Spawn::at(100.0, 0.0) });
    let at = |point, ahead| fixture.world.at_point(&fixture.catalog, point, ahead, EntityFilter::All);
    assert_eq!(
        [at([0.0, 30.0], 0.0), at([0.0, 30.0], 0.01), at([100.0, 30.0], 0.01)],
        [&[][..], &[cube], &[rider]]
    );
}

#[test]
fn a_click_a_whole_tick_ahead_finds_what_the_step_then_brings() {
    let mut fixture = field();
    let comet = fixture.spawn("comet", 300.0, 300.0);
    fixture.run(13);
    let before = fixture.world.clone();
    fixture.run(1);
    assert_eq!(
        before.at_point(&fixture.catalog, fixture.position(comet), 1.0 / 60.0, EntityFilter::All),
        [comet]
    );
}

#[test]
fn a_ray_passes_out_of_its_shooter_and_stops_at_the_first_surface() {
    let mut fixture = field();
    let [_, _, near] =
        [("cube", 0.0), ("cube", 200.0), ("bomb", 100.0)].map(|(id, x)| fixture.spawn(id, x, 0.0));
    let ray = |to| fixture.all().raycast([0.0, 6.0], to).unwrap();
    let hit = ray([500.0, 6.0]).unwrap();
    assert_eq!(hit.entity, near);
    assert_near([hit.point[0], hit.normal[0], hit.normal[1], hit.distance], [92.0, -0.8, 0.6, 92.0]);
    assert_eq!(ray([90.0, 6.0]), None);
}

#[test]
fn a_ray_cannot_slip_between_two_tiles() {
    let mut fixture = field();
    fixture.spawn("maze", 0.0, 0.0);
    for (from, to, point) in
        [([0.0, 20.0], [1e6, 20.0], [20.0, 20.0]), ([-975.0, -990.0], [1025.0, 1010.0], [25.0, 10.0])]
    {
        let hit = fixture.all().raycast(from, to).unwrap().unwrap();
        assert_near(hit.point, point);
        assert_eq!(hit.cell, Some([2, 1]));
    }
}

#[test]
fn a_shape_beyond_the_worlds_range_keeps_its_meaning() {
    let mut fixture = field();
    let [on_line, diagonal] = [50.0, 100.0].map(|y| fixture.spawn("bomb", 100.0, y));
    let hit = |from, to| fixture.all().raycast(from, to).unwrap().map(|hit| hit.entity);
    assert_eq!(hit([0.0, 0.0], [2e12, 1e12]), Some(on_line));
    assert_eq!(hit([0.0, 100.0], [f64::INFINITY, 100.0]), Some(diagonal));
    assert_eq!(hit([2e9, 0.0], [3e9, 0.0]), None);
    for (corner, size) in [(-1e12, 2e12), (f64::NEG_INFINITY, f64::INFINITY)] {
        assert_eq!(fixture.all().in_rect([corner; 2], [size; 2]).unwrap(), [on_line, diagonal]);
    }
    assert_eq!(fixture.all().in_circle([1e12, 0.0], 1e10).unwrap(), []);
    assert_eq!(fixture.all().nearest([0.0, 1e300], None), Some(diagonal));
}

#[test]
fn a_map_spawns_from_short_rows_and_changed_tiles_in_reading_order() {
    let legend = json!({"o": {"spawn": "t:dot"}, " ": {"spawn": "t:gap"}});
    let tiles = json!({"size": 2, "rows": ["oo.", "."], "legend": legend});
    let mut fixture = Fixture::new(json!({"map": {"tiles": tiles}}));
    let map = fixture.spawn("map", 0.0, 0.0);
    fixture.world.set_text_tile(&fixture.catalog, map, [0, 0], '.').unwrap();
    fixture.world.set_text_tile(&fixture.catalog, map, [0, 1], 'o').unwrap();
    assert_eq!(
        fixture.text_map(map).spawns(),
        [("t:dot", [3.0, 1.0]), ("t:dot", [1.0, 3.0]), ("t:gap", [3.0, 3.0]), ("t:gap", [5.0, 3.0])]
    );
}
