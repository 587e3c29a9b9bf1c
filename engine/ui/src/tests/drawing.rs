use coinop_draw::BatchContent;

use super::*;

#[test]
fn each_state_of_each_control_looks_different() {
    let options = json!({"options": ["a", "b", "c"], "value": "a"});
    let styled = |style| leaf("button", json!({"text": "Go", "style": style}));
    let mut controls = ["primary", "secondary", "quiet", "danger"].map(styled).to_vec();
    controls.extend([leaf("toggle", json!({})), leaf("slider", json!({"value": 0.5}))]);
    controls.extend([
        leaf("dropdown", options.clone()),
        leaf("tabs", options),
        leaf("text_field", json!({})),
    ]);
    for control in controls {
        let control = with(control, "id", "it");
        let mut screen = TestScreen::hud(column([control.clone()]));
        let point = screen.rect("it").center();
        let mut looks = vec![screen.draw(0.0)];
        for input in [WidgetInput::Move(point), WidgetInput::Down(point)] {
            screen.send(input);
            looks.push(screen.draw(0.0));
        }
        looks.push(TestScreen::menu(column([control.clone()])).draw(0.0));
        looks.push(TestScreen::hud(column([with(control.clone(), "enabled", false)])).draw(0.0));
        for (index, look) in looks.iter().enumerate() {
            assert!(!looks[..index].contains(look), "look {index} of {control}");
        }
    }
}

#[test]
fn a_change_eases_in_and_comes_to_rest() {
    let mut screen = TestScreen::menu(column([button("Play")]));
    let idle = screen.draw(0.016);
    screen.send(WidgetInput::Move(screen.rect("Play").center()));
    let early = screen.draw(0.016);
    let later = screen.draw(2.0);
    assert!(early != idle && early != later);
    assert_eq!(later, screen.draw(0.0));
    screen.key(Nav::Accept);
    assert_ne!(screen.draw(0.016), later, "a key's press shows too");
    assert_eq!(screen.draw(2.0), later);
}

#[test]
fn a_list_clips_its_rows_and_skips_those_out_of_view() {
    let list = widget("scroll", json!({"id": "list", "height": 100}), vec![label("row"); 500]);
    let mut screen = TestScreen::menu(column([list]));
    let batches = screen.draw(0.0).batches;
    let rows = batches.iter().filter(|batch| matches!(batch.content, BatchContent::Text(_)));
    assert_eq!(rows.map(|batch| batch.pen.clip).collect::<Vec<_>>(), [Some(screen.rect("list")); 3]);
}

#[test]
fn a_canvas_is_painted_by_its_handler_with_its_parents_alpha() {
    let canvas = leaf("canvas", json!({"width": 80, "height": 40, "margin": 5, "draw": {"handler": 6}}));
    let TestScreen { layout, state, theme, mut fonts, mut motion, .. } =
        TestScreen::menu(with(column([canvas]), "alpha", 0.5));
    let mut seen = Vec::new();
    let mut paint =
        |handler, rect, pen: &Pen, _: &mut DrawList| seen.push((handler, rect, pen.clip, pen.alpha));
    layout.draw(
        &state,
        &mut motion,
        &theme,
        &mut fonts,
        0.0,
        &Pen::default(),
        &mut DrawList::default(),
        &mut paint,
    );
    let rect = Rect::new(5.0, 5.0, 80.0, 40.0);
    assert_eq!(seen, [(6, rect, Some(rect), 0.5)]);
}

#[test]
fn labels_take_the_ink_of_the_button_under_them() {
    let mut screen = TestScreen::menu(column([
        widget("button", json!({"style": "primary"}), [label("Buy")]),
        label("Hi"),
    ]));
    let inks = screen.draw(0.0).batches.into_iter().filter_map(|batch| match batch.content {
        BatchContent::Text(text) => Some(text.color),
        _ => None,
    });
    assert_eq!(inks.collect::<Vec<_>>(), [screen.theme.palette.on_accent, screen.theme.palette.text]);
}

#[test]
fn a_button_s_icon_is_tinted_like_its_text() {
    let sprite = json!({"image": 0, "cell": coinop_draw::Cell::WHOLE, "size": [24, 24]});
    let play = leaf("button", json!({"style": "primary", "sprite": sprite}));
    let mut screen = TestScreen::menu(column([play.clone(), with(play, "enabled", false)]));
    let tints: Vec<_> = screen.draw(0.0).sprites.iter().map(|sprite| sprite.tint).collect();
    assert_eq!(tints, [screen.theme.palette.on_accent, screen.theme.palette.text]);
}

#[test]
fn a_list_marks_each_end_beyond_which_there_is_more() {
    let marked_ends = |screen: &mut TestScreen| {
        let list = screen.rect("list");
        let centers: Vec<_> = screen.draw(9.0).shapes.iter().map(|shape| shape.center).collect();
        [list.y, list.y + list.h].map(|y| centers.contains(&[list.center()[0], y]))
    };
    let with_rows = |count| {
        TestScreen::menu(column([widget(
            "scroll",
            json!({"id": "list", "height": 200}),
            vec![label("row"); count],
        )]))
    };
    assert_eq!(marked_ends(&mut with_rows(2)), [false, false]);
    let mut screen = with_rows(30);
    assert_eq!(marked_ends(&mut screen), [false, true]);
    screen.key(Nav::Down);
    assert_eq!(marked_ends(&mut screen), [true, true]);
    for _ in 0..30 {
        screen.key(Nav::Down);
    }
    assert_eq!(marked_ends(&mut screen), [true, false]);
}
