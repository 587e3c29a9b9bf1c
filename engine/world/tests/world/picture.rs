//! What ends up in the draw list.

use coinop_draw::{Batch, BatchContent, Cell, Color, Figure, Fill, Sprite};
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
    assert_eq!(fixture.draw(0.25).sprites[0].center, [100.0, 100.0]);
    fixture.run(2);
    let sprite = fixture.draw(0.25).sprites[0];
    assert_eq!((sprite.center, sprite.size, sprite.tint.a), ([112.5, 100.0], [32.0, 32.0], 128));
    fixture.world.teleport(ball, [500.0, 100.0]);
    assert_eq!(fixture.draw(0.25).sprites[0].center, [500.0, 100.0]);
}

#[test]
fn a_turn_past_half_a_circle_is_drawn_the_short_way() {
    let mut fixture = Fixture::new(json!({"ball": {"sprite": "t:ball", "angle": 170}}));
    let ball = fixture.spawn("ball", 100.0, 100.0);
    fixture.run(1);
    fixture.edit(ball, |hot| hot[4] = -170.0);
    fixture.run(1);
    assert_near([fixture.draw(0.5).sprites[0].angle.cos()], [-1.0]);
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
        let cell = fixture.draw(1.0).sprites[0].cell;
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
    let sprite = fixture.draw(1.0).sprites[0];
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
    assert_eq!((list.sprites[1].center, list.sprites[1].cell), ([150.0, 50.0], Cell::of_grid(5, 4, 2)));
}

#[test]
fn like_entities_are_drawn_as_copies_until_one_differs() {
    let mut fixture =
        Fixture::new(json!({"bird": {"sprite": "t:bird", "motion": {"speed": 600, "spin": 60}}}));
    let mut birds: Vec<_> = (0..10).map(|n| fixture.spawn("bird", f64::from(n) * 100.0, 50.0)).collect();
    fixture.spawn("bird", -900.0, 50.0);
    assert_eq!(fixture.draw(0.5).sprites.len(), 10, "they have not yet been anywhere");
    fixture.run(2);
    let alike = fixture.draw(0.5);
    let [Batch { content: BatchContent::Copies(model, _), .. }] = alike.batches[..] else {
        panic!("{alike:?}")
    };

    fixture.world.teleport(birds.pop().unwrap(), [-900.0, 0.0]);
    let apart = fixture.draw(0.5);
    assert_eq!((alike.centers.len(), apart.centers.len(), apart.sprites.len()), (10, 0, 9));
    for (sprite, center) in apart.sprites.iter().zip(&alike.centers) {
        assert_near(*center, sprite.center.map(f64::from));
        assert_eq!(Sprite { center: model.center, ..*sprite }, model);
    }

    fixture.run(2);
    fixture.world.remove(birds[0]);
    assert_eq!(fixture.draw(0.5).sprite_count(), 8);
    fixture.run(1);
    assert_eq!(fixture.draw(0.5).centers.len(), 8);
    let mut hot = fixture.world.hot(3);
    hot[5] = 2.0;
    fixture.world.set_hot(3, hot);
    fixture.run(1);
    assert_eq!(fixture.draw(1.0).sprites[3].size, [80.0, 40.0]);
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
        (list.batches[0].pen.view, list.sprites[0].center),
        (coinop_draw::View::IDENTITY, [30.0, 30.0])
    );
    let under = |x| fixture.all().at_point(camera.to_world([x, 30.0], crate::fixture::SCREEN), 0.0).unwrap();
    assert_eq!((under(37.0), under(39.0)), (vec![badge], vec![]));
}
