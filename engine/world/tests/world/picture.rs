//! What ends up in the draw list.

use coinop_draw::{Batch, BatchContent, Cell, Color, DrawList, Figure, Fill, Payer, Pen, Sprite};
use coinop_world::{
    Camera,
    FieldValue::{Bool, Number, Text},
    Spawn,
};
use serde_json::json;

use crate::fixture::{Fixture, SCREEN, assert_near};

#[test]
fn a_sprite_is_drawn_between_its_last_two_ticks() {
    let mut fixture = Fixture::new(json!({"ball": {"sprite": "t:ball", "scale": 2, "alpha": 0.5}}));
    let ball = fixture.throw("ball", [100.0, 100.0], [600.0, 0.0]);
    assert_eq!(fixture.draw(0.25).sprites.at(0).center, [100.0, 100.0]);
    fixture.run(2);
    let sprite = fixture.draw(0.25).sprites.at(0);
    assert_eq!((sprite.center, sprite.size, sprite.tint.a), ([112.5, 100.0], [32.0, 32.0], 128));
    fixture.world.teleport(ball, [500.0, 100.0]);
    assert_eq!(fixture.draw(0.25).sprites.at(0).center, [500.0, 100.0]);
}

#[test]
fn a_turn_past_half_a_circle_is_drawn_the_short_way() {
    let mut fixture = Fixture::new(json!({"ball": {"sprite": "t:ball", "angle": 170}}));
    let ball = fixture.spawn("ball", 100.0, 100.0);
    fixture.run(1);
    fixture.edit(ball, |hot| hot[4] = -170.0);
    fixture.run(1);
    assert_near([fixture.draw(0.5).sprites.at(0).angle.cos()], [-1.0]);
}

#[test]
fn each_layer_is_one_batch_however_its_entities_are_mixed() {
    let mut fixture =
        Fixture::new(json!({"front": {"sprite": "t:ball", "layer": 5}, "back": {"sprite": "t:bird"}}));
    for x in 0..6 {
        fixture.spawn(["front", "back"][x % 2], x as f64 * 100.0, 100.0);
    }
    let list = fixture.draw(1.0);
    assert_eq!(list.batches.iter().map(|batch| batch.pen.layer).collect::<Vec<_>>(), [0, 5]);
    assert_eq!(
        list.sprites.iter().map(|s| s.center[0]).collect::<Vec<_>>(),
        [120.0, 320.0, 520.0, 0.0, 200.0, 400.0]
    );
}

#[test]
fn the_hidden_the_removed_and_the_far_away_are_not_drawn() {
    let mut fixture = Fixture::new(json!({"ball": {"sprite": "t:ball"}}));
    let [hidden, removed, _] = [100.0, 100.0, 5000.0].map(|x| fixture.spawn("ball", x, 100.0));
    fixture.spawn_with("ball", Spawn { parent: Some(hidden), ..Spawn::default() });
    fixture.set(hidden, "visible", Bool(false)).unwrap();
    fixture.world.remove(removed);
    assert_eq!(fixture.draw(1.0).batches, []);
}

#[test]
fn an_animation_restarts_only_when_it_changes() {
    let mut fixture = Fixture::new(json!({"bird": {"sprite": "t:bird", "animation": "fly"}}));
    let bird = fixture.spawn("bird", 100.0, 100.0);
    let mut frame_after = |field, value, ticks| {
        fixture.set(bird, field, value).unwrap();
        fixture.run(ticks);
        let cell = fixture.draw(1.0).sprites.at(0).cell;
        (0..8).find(|frame| Cell::of_grid(*frame, 4, 2) == cell).unwrap()
    };
    assert_eq!(frame_after("animation", Text("fly".into()), 6), 2);
    assert_eq!(frame_after("animation", Text("fly".into()), 6), 3);
    assert_eq!(frame_after("animation", Text("die".into()), 1), 6);
    assert_eq!(frame_after("frame", Number(4.0), 20), 4);
}

#[test]
fn a_sprite_is_placed_and_mirrored_about_its_origin() {
    let mut fixture = Fixture::new(json!({"bird": {"sprite": "t:bird", "size": 80}}));
    let bird = fixture.spawn("bird", 100.0, 100.0);
    fixture.set(bird, "flip_x", Bool(true)).unwrap();
    let sprite = fixture.draw(1.0).sprites.at(0);
    assert_eq!((sprite.center, sprite.size), ([60.0, 80.0], [-80.0, 40.0]));
}

#[test]
fn a_shape_fills_its_size_and_flashes_white() {
    let shape = json!({"type": "circle", "outline_color": "#000000"});
    let mut fixture = Fixture::new(json!({"egg": {"shape": shape, "size": [20, 30], "color": "#ff0000"}}));
    let egg = fixture.spawn("egg", 100.0, 100.0);
    let drawn = fixture.draw(1.0).shapes[0];
    assert_eq!(
        (drawn.figure, drawn.outline, drawn.outline_width),
        (Figure::Ellipse { radii: [10.0, 15.0] }, Color::BLACK, 2.0)
    );
    fixture.set(egg, "flash", Number(1.0)).unwrap();
    assert_eq!(fixture.draw(1.0).shapes[0].fill, Fill::Solid(Color::WHITE));
}

#[test]
fn the_view_agrees_with_the_camera() {
    let mut fixture = Fixture::new(json!({}));
    assert_eq!(fixture.world.view(&fixture.effects, 1.0, SCREEN), coinop_draw::View::IDENTITY);
    let camera = Camera { x: 100.0, y: 50.0, zoom: 2.0, angle: 90.0 };
    fixture.world.set_camera(camera);
    assert_near(camera.to_screen([100.0, 60.0], SCREEN), [660.0, 360.0]);
    assert_near(camera.to_world([660.0, 360.0], SCREEN), [100.0, 60.0]);
    assert_near(fixture.world.view(&fixture.effects, 1.0, SCREEN).apply([100.0, 60.0]), [660.0, 360.0]);
}

#[test]
fn the_camera_glides_between_ticks() {
    let mut fixture = Fixture::new(json!({}));
    fixture.run(1);
    fixture.world.set_camera(Camera { x: 740.0, zoom: f64::NAN, ..fixture.world.camera() });
    fixture.run(1);
    assert_eq!(fixture.world.drawn_camera(0.5), Camera { x: 690.0, ..Camera::identity(SCREEN) });
}

#[test]
fn far_scenery_moves_less_and_repeats_across_the_view() {
    let hills = json!({"sprite": "t:ball", "size": [400, 100], "parallax": 0.25, "repeat": "x"});
    let mut fixture = Fixture::new(json!({"hills": hills}));
    fixture.spawn("hills", 0.0, 600.0);
    fixture.world.set_camera(Camera { x: 640.0 + 16_400.0, ..fixture.world.camera() });
    let list = fixture.draw(1.0);
    let on_screen: Vec<_> =
        list.sprites.iter().map(|s| list.batches[0].pen.view.apply(s.center)[0]).collect();
    assert_eq!(on_screen, [-100.0, 300.0, 700.0, 1100.0, 1500.0]);
}

#[test]
fn only_the_tiles_in_view_are_drawn() {
    let legend = json!({"#": {"sprite": "t:bird", "frame": 5}, "~": {"color": "#0000ff"}, "P": {}});
    let rows = ["#".repeat(1000), "~P".to_owned()];
    let mut fixture = Fixture::new(json!({"map": {"tiles": {"size": 100, "rows": rows, "legend": legend}}}));
    fixture.spawn("map", 0.0, 0.0);
    let list = fixture.draw(1.0);
    assert_eq!((list.sprites.len(), list.shapes.len()), (13, 1));
    assert_eq!((list.sprites.at(1).center, list.sprites.at(1).cell), ([150.0, 50.0], Cell::of_grid(5, 4, 2)));
}

#[test]
fn like_entities_are_drawn_alike_until_one_differs() {
    let mut fixture =
        Fixture::new(json!({"bird": {"sprite": "t:bird", "motion": {"speed": 600, "spin": 60}}}));
    let places = [0.0, 100.0, -900.0, 200.0, 300.0, 400.0, 500.0];
    let birds = places.map(|x| fixture.spawn("bird", x, 50.0));
    fixture.run(2);
    let alike = fixture.draw(0.5).sprites;
    assert_eq!((alike.len(), alike.looks().len()), (6, 1));

    // An entity whose look has been written is worked out by itself.
    fixture.set(birds[3], "flash", Number(0.0)).unwrap();
    for (one, other) in fixture.draw(0.5).sprites.iter().zip(alike.iter()) {
        assert_near(one.center, other.center.map(f64::from));
        assert_eq!(Sprite { center: other.center, ..one }, other);
    }

    fixture.world.remove(birds[1]);
    fixture.edit(birds[5], |hot| hot[5] = 2.0);
    fixture.run(1);
    let widths: Vec<_> = fixture.draw(1.0).sprites.iter().map(|sprite| sprite.size[0]).collect();
    assert_eq!(widths, [40.0, 40.0, 40.0, 80.0, 40.0]);
}

/// Of sprites and shapes, from the back.
fn widths(list: &DrawList) -> Vec<f32> {
    let width = |index: usize| match list.shapes[index].figure {
        Figure::Rect { size, .. } => size[0],
        other => panic!("{other:?}"),
    };
    let of_batch = |batch: &Batch| match batch.content.clone() {
        BatchContent::Sprites(range) => range.map(|index| list.sprites.at(index).size[0]).collect(),
        BatchContent::Shapes(range) => range.map(width).collect::<Vec<_>>(),
        ref other => panic!("{other:?}"),
    };
    list.batches.iter().flat_map(of_batch).collect()
}

#[test]
fn sorted_entities_are_drawn_down_the_screen_and_picked_in_reverse() {
    // Each is known by its width.
    let mut fixture = Fixture::new(json!({
        "low": {"sprite": "t:ball", "size": 201, "sort": "y"},
        "high": {"sprite": "t:bird", "size": 202, "sort": "y"},
        "tied": {"shape": {"type": "rect"}, "size": 203, "sort": "y"},
        "hat": {"sprite": "t:ball", "size": 204, "sort": "y", "y": -60},
        "floor": {"sprite": "t:ball", "size": 205},
        "roof": {"sprite": "t:ball", "size": 206, "sort": "y", "layer": 1},
        "fixed": {"sprite": "t:ball", "size": 207, "sort": "y", "parallax": 0},
    }));
    let roof = fixture.spawn("roof", 0.0, -40.0);
    let low = fixture.spawn("low", -20.0, 20.0);
    let high = fixture.spawn("high", 20.0, -20.0);
    let tied = fixture.spawn("tied", 30.0, 20.0);
    let hat = fixture.spawn_with("hat", Spawn { parent: Some(low), ..Spawn::default() });
    let floor = fixture.spawn("floor", 0.0, 40.0);
    let fixed = fixture.spawn("fixed", SCREEN[0] / 2.0, SCREEN[1] / 2.0 + 5.0);
    let ids = [low, high, tied, hat, floor, roof, fixed];
    for (angle, expected) in [
        (0.0, [floor, high, fixed, low, hat, tied, roof]),
        (90.0, [floor, tied, high, fixed, low, hat, roof]),
        (180.0, [floor, low, hat, tied, fixed, high, roof]),
    ] {
        fixture.world.set_camera(Camera { x: 0.0, y: 0.0, zoom: 1.0, angle });
        fixture.run(2);
        let drawn = widths(&fixture.draw(1.0)).into_iter().map(|width| ids[width as usize - 201]);
        assert_eq!(drawn.collect::<Vec<_>>(), expected, "{angle}");
        let mut picked = fixture.all().at_point([0.0, 0.0], 0.0).unwrap();
        picked.reverse();
        assert_eq!(picked, expected, "{angle}");
    }
}

#[test]
fn a_mixed_crowd_in_many_layers_is_one_sorted_batch_whoever_pays() {
    let mut fixture = Fixture::new(json!({
        "ball": {"sprite": "t:ball", "sort": "y"},
        "bird": {"sprite": "t:bird", "animation": "fly", "sort": "y", "stretch": [0, 0]},
    }));
    let place = |n: usize| (n as i32 * 7 % 300 - 150, n as f64 * 0.569_840_291 % 1.0 * 500.0);
    let ids: Vec<_> =
        (0..900).map(|n| fixture.spawn(["ball", "bird"][n % 2], n as f64 / 2.0, place(n).1)).collect();
    for (n, &id) in ids.iter().enumerate() {
        fixture.set(id, "layer", Number(place(n).0.into())).unwrap();
    }
    let asked = std::cell::Cell::new(0);
    let draw = |fixture: &Fixture| {
        let payer_at = |index: usize| {
            asked.update(|count| count + 1);
            Payer(fixture.world.ids()[index].0 as usize % 3)
        };
        let mut list = DrawList::default();
        let Fixture { world, catalog, effects, .. } = fixture;
        world.draw(catalog, effects, 1.0, &Pen::default(), SCREEN, &mut list, Some(&payer_at));
        list.sort_from(0);
        list
    };
    draw(&fixture);
    fixture.world.remove(ids[0]);
    fixture.run(1);
    let list = draw(&fixture);
    assert_eq!((list.batches.len(), list.sprites.looks().len(), asked.get()), (1, 6, 900));

    let mut expected: Vec<_> = (1..900).collect();
    expected.sort_by(|&a, &b| place(a).partial_cmp(&place(b)).unwrap());
    for (sprite, n) in list.sprites.placed.iter().zip(expected) {
        assert_eq!(sprite.center[0], n as f32 / 2.0);
        assert_eq!(list.sprites.looks()[sprite.look.index()].payer, Payer(ids[n].0 as usize % 3));
    }
}

#[test]
fn what_has_no_parallax_keeps_its_place_and_size_whatever_the_camera() {
    let mut fixture = Fixture::new(
        json!({"badge": {"sprite": "t:ball", "size": 16, "parallax": 0, "remove_off_screen": true}}),
    );
    let badge = fixture.spawn("badge", 30.0, 30.0);
    let camera = coinop_world::Camera { x: 900.0, y: -50.0, zoom: 3.0, angle: 20.0 };
    fixture.run(1);
    fixture.world.set_camera(camera);
    fixture.run(2);
    assert_eq!(fixture.happenings.expired, []);
    let list = fixture.draw(1.0);
    assert_eq!(
        (list.batches[0].pen.view, list.sprites.at(0).center),
        (coinop_draw::View::IDENTITY, [30.0, 30.0])
    );
    let under = |x| fixture.all().at_point(camera.to_world([x, 30.0], crate::fixture::SCREEN), 0.0).unwrap();
    assert_eq!((under(37.0), under(39.0)), (vec![badge], vec![]));
}
