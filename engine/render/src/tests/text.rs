use super::*;

fn alone(stage: &mut Stage, pen: &Pen, text: Text) -> Picture {
    stage.list.clear();
    stage.list.text(pen, text);
    stage.capture()
}

#[test]
fn text_stays_within_its_measured_box_at_its_anchor() {
    let stage = &mut Stage::new();
    let text = Text { anchor: [1.0, 0.0], ..label("Hgy", 20.0) };
    let [width, height] = stage.fonts.measure(&text.text, &text.style);
    let picture = alone(stage, &Pen::default(), text);
    let bounds = Rect::new(49.0 - width, 50.0, width + 2.0, height);
    let lit: Vec<_> = (0..10_000).zip(picture.reds()).filter(|(_, red)| *red > 0).collect();
    assert!(lit.len() > 100);
    assert!(lit.iter().all(|(index, _)| bounds.contains([(index % 100) as f32, (index / 100) as f32])));
}

#[test]
fn zoomed_text_is_as_sharp_as_large_text() {
    let stage = &mut Stage::new();
    let large = alone(stage, &Pen::default(), label("H", 80.0));
    assert_eq!(alone(stage, &zoomed(8.0), label("H", 10.0)), large);
}

#[test]
fn an_outline_surrounds_the_letters_and_can_stand_alone() {
    let (stage, pen) = (&mut Stage::new(), &Pen::default());
    let outlined = Text { outline_width: 5.0, outline: color(BLUE), ..label("I", 80.0) };
    let plain = alone(stage, pen, label("I", 80.0));
    let picture = alone(stage, pen, outlined.clone());
    assert_eq!(picture.area(), plain.area());
    assert_eq!([picture.at(50, 50), picture.at(56, 50), picture.at(62, 50)], [WHITE, BLUE, BLACK]);
    let picture = alone(stage, pen, Text { color: Color::CLEAR, ..outlined });
    assert_eq!([picture.at(50, 50), picture.at(56, 50)], [BLACK, BLUE]);
}

#[test]
fn text_turns_with_its_view() {
    let view = View { offset: [100.0, 0.0], scale: 1.0, angle: std::f32::consts::FRAC_PI_2 };
    let picture = alone(&mut Stage::new(), &Pen { view, ..Pen::default() }, label("I", 80.0));
    assert_eq!([picture.at(30, 50), picture.at(50, 30)], [WHITE, BLACK]);
}

#[test]
fn chinese_japanese_and_korean_are_drawn_and_are_not_boxes() {
    let (stage, pen) = (&mut Stage::new(), &Pen::default());
    // The first is no character, so it shows the box.
    let pictures =
        ["\u{10ffff}", "日", "本", "语", "か", "한", "글"].map(|text| alone(stage, pen, label(text, 60.0)));
    for (index, picture) in pictures.iter().enumerate() {
        assert!(picture.area() > 200.0 && !pictures[..index].contains(picture), "{index}");
    }
    let one = alone(stage, pen, label("一", 60.0));
    let lit_rows = (0..100).filter(|&y| one.at(50, y) != BLACK).count();
    assert!((2..10).contains(&lit_rows) && one.area() > 100.0, "the character is a single level stroke");
}
