use std::sync::Arc;

use super::*;
use crate::{Cell, Color, Figure, ImageId, Payer, Polygon, Rect, Shape, Sprite, TextStyle, View};

const GAME: Payer = Payer(1);
const MOD: Payer = Payer(2);

struct Weighing {
    meter: CostMeter,
    images: Images,
    fonts: Fonts,
}

impl Weighing {
    /// With the game's SVG as picture 0, and the same with a mod's file as picture 1.
    fn new() -> Self {
        let mut images = Images::default();
        for color in ["red", "blue"] {
            let body = format!("<circle cx='5' cy='5' r='5' fill='{color}'/>").repeat(50);
            let text = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>{body}</svg>");
            images.add(color, &Arc::from(text.into_bytes())).unwrap();
        }
        let pictures = [GAME, MOD].map(|file| PicturePayers { file, size: GAME }).into();
        let meter = CostMeter::new(Payers { trusted: GAME, pictures, ..Payers::default() });
        Self { meter, images, fonts: Fonts::new() }
    }

    /// The game's cost, and the mod's.
    fn weigh(&mut self, list: &DrawList) -> [DrawCost; 2] {
        self.meter.weigh(list, &self.images, &mut self.fonts);
        self.meter.weigh_glyphs(list, &self.images, &mut self.fonts);
        [GAME, MOD].map(|payer| self.meter.costs().get(payer.0).copied().unwrap_or_default())
    }
}

fn list(paint: impl FnOnce(&mut DrawList, &Pen)) -> DrawList {
    let mut list = DrawList::default();
    paint(&mut list, &Pen { payer: MOD, ..Pen::default() });
    list
}

fn square(center: [f32; 2], side: f32) -> Shape {
    Shape::solid(Figure::Rect { size: [side; 2], radius: 0.0 }, center, Color::WHITE)
}

fn sprite(image: u32, side: f32) -> Sprite {
    let image = ImageId(image);
    Sprite {
        image,
        cell: Cell::WHOLE,
        center: [9.0; 2],
        size: [side; 2],
        angle: 0.0,
        tint: Color::WHITE,
        flash: 0.0,
    }
}

fn text(text: &str, size: f32) -> Text {
    Text {
        text: text.into(),
        style: TextStyle { size, wrap: Some(1200.0), ..TextStyle::default() },
        position: [0.0; 2],
        anchor: [0.0; 2],
        color: Color::WHITE,
        outline_width: 2.0,
        outline: Color::BLACK,
    }
}

#[test]
fn a_shape_costs_only_what_shows_of_it() {
    let fill = |shape: Shape, clip| {
        Weighing::new().weigh(&list(|list, pen| list.shape(&Pen { clip, ..*pen }, shape)))[1].fill
    };
    let whole = fill(square([640.0, 360.0], 1300.0), None);
    assert_eq!(fill(square([640.0, 360.0], 1e30), None), whole);
    assert!(fill(square([640.0, 360.0], 1e30), Some(Rect::new(0.0, 0.0, 20.0, 20.0))) < whole / 100.0);
    assert!(fill(square([-9000.0, 0.0], 1300.0), None) < whole / 10_000.0);
    assert!(fill(Shape { blur: 1e6, ..square([-9000.0, 0.0], 1.0) }, None) > whole);
    assert!(fill(Shape::line([0.0; 2], [1280.0, 720.0], 2.0, Color::WHITE), None) < whole / 4.0);
}

#[test]
fn the_logical_size_of_the_screen_makes_no_difference() {
    let fill = |size| {
        let list = DrawList { size, ..list(|list, pen| list.shape(pen, square([0.0; 2], 1e6))) };
        Weighing::new().weigh(&list)[1].fill
    };
    assert_eq!(fill([320.0, 180.0]), fill([5120.0, 2880.0]));
}

#[test]
fn text_and_pictures_are_cheap_the_second_time_unless_they_were_left_out() {
    let mut scales = Weighing::new();
    let frame = list(|list, pen| {
        list.text(pen, text(&"Many words, and more. ".repeat(50), 30.0));
        list.sprite(pen, sprite(0, 500.0));
    });
    let [_, first] = scales.weigh(&frame);
    scales.meter.leave_out(MOD, &mut frame.clone());
    let [_, again] = scales.weigh(&frame);
    let [_, cached] = scales.weigh(&frame);
    assert!(first.first_work > 0.01 && again.first_work == first.first_work, "{first:?} {again:?}");
    assert!(cached.work < again.work / 10.0 && cached.first_work == 0.0, "{cached:?}");
    assert_eq!((cached.fill, cached.bytes), (first.fill, first.bytes));

    let frame = list(|list, pen| list.sprite(pen, sprite(0, 2000.0)));
    assert!(scales.weigh(&frame)[1].work > first.first_work * 10.0);
}

#[test]
fn a_mod_answers_for_rasterising_its_file_and_only_that_is_left_out() {
    let mut scales = Weighing::new();
    let mut frame =
        list(|list, _| list.extend_sprites(&Pen::default(), [sprite(0, 4000.0), sprite(1, 4000.0)]));
    let [game, other] = scales.weigh(&frame);
    assert!(other.first_work > game.first_work * 100.0 && other.fill == 0.0, "{game:?} {other:?}");
    scales.meter.leave_out(MOD, &mut frame);
    assert_eq!([frame.sprites.at(0).size, frame.sprites.at(1).size], [[4000.0; 2], [0.0; 2]]);
}

#[test]
fn a_mod_answers_for_its_sprites_in_the_games_batch_and_only_those_are_left_out() {
    let mut scales = Weighing::new();
    let theirs = list(|list, pen| list.extend_sprites(pen, [sprite(0, 20.0); 2]));
    let [_, alone] = scales.weigh(&theirs);
    let mut frame = list(|list, _| list.extend_sprites(&Pen::default(), [sprite(0, 20.0); 4]));
    let look = frame.sprites.look_id(crate::SpriteLook { payer: MOD, ..frame.sprites.looks()[0] });
    frame.sprites.placed[1].look = look;
    frame.sprites.placed[3].look = look;
    let [game, other] = scales.weigh(&frame);
    assert!(alone.fill > 0.0 && other.fill == alone.fill && game.fill == alone.fill, "{game:?} {other:?}");
    scales.meter.leave_out(MOD, &mut frame);
    assert_eq!(frame.sprites.iter().map(|sprite| sprite.size[0]).collect::<Vec<_>>(), [20.0, 0.0, 20.0, 0.0]);
}

#[test]
fn odd_numbers_give_finite_costs() {
    let mut scales = Weighing::new();
    let odd = [f32::NAN, f32::INFINITY, -f32::INFINITY, f32::MAX, -1e20, 1e-40, 0.0, 1.0];
    for (scale, number) in odd.iter().flat_map(|&scale| odd.map(|number| (scale, number))) {
        let frame = list(|list, pen| {
            let pen = &Pen { view: View { scale, ..View::IDENTITY }, ..*pen };
            let arc = Figure::Arc { radius: 100.0, width: number, sweep: number, round_caps: true };
            list.shape(pen, Shape { blur: number, ..square([number, 0.0], number) });
            list.shape(pen, Shape::solid(arc, [0.0; 2], Color::WHITE));
            list.sprite(pen, sprite(0, number));
            list.extend_sprites(pen, [sprite(1, number); 9]);
            list.text(pen, Text { outline_width: number, ..text("a", number) });
            list.polygon(
                pen,
                Polygon { points: vec![[0.0; 2], [number, 0.0], [0.0, number]], color: Color::WHITE },
            );
        });
        let [_, cost] = scales.weigh(&frame);
        assert!([cost.work, cost.fill, cost.first_work].iter().all(|it| (0.0..9.0).contains(it)), "{cost:?}");
    }
}
