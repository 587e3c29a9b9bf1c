use super::*;

fn alone(screen: &mut TestScreen, pen: &Pen, text: Text) -> Picture {
    screen.list.clear();
    screen.list.text(pen, text);
    screen.capture()
}

#[test]
fn text_stays_within_its_measured_box_at_its_anchor() {
    let screen = &mut TestScreen::new();
    let text = Text { anchor: [1.0, 0.0], ..label("Hgy", 20.0) };
    let [width, height] = screen.fonts.measure(&text.text, &text.style);
    let picture = alone(screen, &Pen::default(), text);
    let bounds = Rect::new(49.0 - width, 50.0, width + 2.0, height);
    let lit: Vec<_> = (0..10_000).zip(picture.reds()).filter(|(_, red)| *red > 0).collect();
    assert!(lit.len() > 100);
    assert!(lit.iter().all(|(index, _)| bounds.contains([(index % 100) as f32, (index / 100) as f32])));
}

#[test]
fn zoomed_text_is_as_sharp_as_large_text() {
    let screen = &mut TestScreen::new();
    let large = alone(screen, &Pen::default(), label("H", 80.0));
    assert_eq!(alone(screen, &zoomed(8.0), label("H", 10.0)), large);
}

#[test]
fn an_outline_surrounds_the_letters_and_can_stand_alone() {
    let screen = &mut TestScreen::new();
    let pen = &Pen::default();
    let outlined = Text { outline_width: 5.0, outline: color(BLUE), ..label("I", 80.0) };
    let plain = alone(screen, pen, label("I", 80.0));
    let picture = alone(screen, pen, outlined.clone());
    assert_eq!(picture.area(), plain.area());
    assert_eq!([picture.at(50, 50), picture.at(56, 50), picture.at(62, 50)], [WHITE, BLUE, BLACK]);
    let picture = alone(screen, pen, Text { color: Color::CLEAR, ..outlined });
    assert_eq!([picture.at(50, 50), picture.at(56, 50)], [BLACK, BLUE]);
}

#[test]
fn text_turns_with_its_view() {
    let view = View { offset: [100.0, 0.0], scale: 1.0, angle: std::f32::consts::FRAC_PI_2 };
    let picture = alone(&mut TestScreen::new(), &Pen { view, ..Pen::default() }, label("I", 80.0));
    assert_eq!([picture.at(30, 50), picture.at(50, 30)], [WHITE, BLACK]);
}

#[test]
fn chinese_japanese_and_korean_are_drawn_and_are_not_boxes() {
    let screen = &mut TestScreen::new();
    let pen = &Pen::default();
    // The first is no character, so it shows the box.
    let pictures =
        ["\u{10ffff}", "日", "本", "语", "か", "한", "글"].map(|text| alone(screen, pen, label(text, 60.0)));
    for (index, picture) in pictures.iter().enumerate() {
        assert!(picture.area() > 200.0 && !pictures[..index].contains(picture), "{index}");
    }
    let one = alone(screen, pen, label("一", 60.0));
    let lit_rows = (0..100).filter(|&y| one.at(50, y) != BLACK).count();
    assert!((2..10).contains(&lit_rows) && one.area() > 100.0, "the character is a single level stroke");
}
