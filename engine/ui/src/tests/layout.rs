use super::*;

const LONG: &str = "A name that goes on far longer than anyone had planned for";

fn block(id: &str, width: impl Into<Value>, height: impl Into<Value>) -> Value {
    leaf("spacer", json!({"id": id, "width": width.into(), "height": height.into()}))
}

fn picture() -> Value {
    json!({"image": 7, "cell": coinop_draw::Cell::WHOLE, "size": [200, 100]})
}

#[test]
fn the_root_fills_the_screen_and_places_children_by_flexbox() {
    let props = json!({"id": "root", "gap": 20, "align": "center", "justify": "center"});
    let screen = TestScreen::menu(widget("column", props, [block("a", 100, 50), block("b", "50%", 30)]));
    assert_eq!(screen.rect("root"), Rect::new(0.0, 0.0, 1280.0, 720.0));
    assert_eq!(screen.rect("a"), Rect::new(590.0, 310.0, 100.0, 50.0));
    assert_eq!(screen.rect("b"), Rect::new(320.0, 380.0, 640.0, 30.0));
}

#[test]
fn spacers_push_and_equal_shares_are_equal() {
    let pushed =
        widget("row", json!({"padding": [0, 10]}), [leaf("spacer", json!({})), block("end", 70, 10)]);
    let shared = widget("row", json!({}), ["No", "Yes, of course"].map(|text| with(button(text), "grow", 1)));
    let screen = TestScreen::menu(widget("column", json!({}), [pushed, shared]));
    assert_eq!(screen.rect("end").x, 1200.0);
    assert_eq!([screen.rect("No").w, screen.rect("Yes, of course").w], [640.0; 2]);
}

#[test]
fn placed_widgets_leave_the_flow_and_stacked_ones_overlap() {
    let corner = with(with(block("corner", 40, 40), "right", 10), "bottom", "50%");
    let stack = widget(
        "stack",
        json!({"align": "center", "justify": "end"}),
        [block("a", 100, 100), block("b", 20, 20)],
    );
    let screen = TestScreen::menu(column([corner, stack]));
    assert_eq!(screen.rect("corner"), Rect::new(1230.0, 320.0, 40.0, 40.0));
    assert_eq!(screen.rect("a"), Rect::new(0.0, 0.0, 100.0, 100.0));
    assert_eq!(screen.rect("b"), Rect::new(40.0, 80.0, 20.0, 20.0));
}

#[test]
fn a_grid_has_equal_columns() {
    let grid =
        widget("grid", json!({"columns": 3, "gap": 10, "width": 620}), ["a", LONG, "c", "d"].map(button));
    let screen = TestScreen::menu(column([grid]));
    assert_eq!(screen.rect(LONG), Rect::new(210.0, 0.0, 200.0, 52.0));
    assert_eq!(screen.rect("d"), Rect::new(0.0, 62.0, 200.0, 52.0));
}

#[test]
fn a_long_label_is_cut_and_its_short_neighbours_are_not() {
    let row = widget("row", json!({"gap": 8}), [label("10."), label(LONG), label("12345")]);
    let mut screen =
        TestScreen::menu(column([widget("panel", json!({"width": 400, "align": "center"}), [row])]));
    let texts = screen.drawn_texts();
    assert_eq!([&texts[0], &texts[2]], ["10.", "12345"]);
    assert!(texts[1].starts_with("A name") && texts[1].ends_with('…'), "{texts:?}");
    let score = screen.rect("12345");
    assert!(score.x + score.w <= 376.0);
}

#[test]
fn a_button_is_cut_only_when_it_has_no_room() {
    let shared = widget("row", json!({}), ["No", "Yes, of course"].map(|text| with(button(text), "grow", 1)));
    let tree = column([shared, with(button("+"), "width", 52), with(button(LONG), "width", 200)]);
    let texts = TestScreen::menu(tree).drawn_texts();
    assert_eq!(texts[..3], ["No", "Yes, of course", "+"]);
    assert!(texts[3].ends_with('…'));
}

#[test]
fn a_wrapping_label_grows_taller_until_it_may_not() {
    let wrapped = with(label(LONG), "wrap", true);
    let narrow = |label| column([widget("column", json!({"width": 200}), [label, block("after", 5, 5)])]);
    let mut screen = TestScreen::menu(narrow(wrapped.clone()));
    assert!(screen.rect(LONG).h > 22.0 * 3.0);
    assert_eq!(screen.rect("after").y, screen.rect(LONG).h);
    assert_eq!(screen.drawn_texts(), [LONG]);
    screen.rebuild(narrow(with(wrapped, "height", 60)));
    assert!(screen.drawn_texts()[0].ends_with('…'));
}

#[test]
fn an_image_keeps_its_shape() {
    let image = |id: &str| leaf("image", json!({"id": id, "sprite": picture()}));
    let mut screen = TestScreen::menu(column([
        image("own"),
        with(image("wide"), "width", 100),
        with(image("tall"), "height", 20),
        with(with(image("box"), "width", 60), "height", 60),
    ]));
    let sizes = ["own", "wide", "tall"].map(|id| [screen.rect(id).w, screen.rect(id).h]);
    assert_eq!(sizes, [[200.0, 100.0], [100.0, 50.0], [40.0, 20.0]]);
    assert_eq!(screen.draw(0.0).sprites.at(3).size.map(f32::round), [60.0, 30.0]);
}

#[test]
fn a_dialog_is_centred_wherever_it_is_and_hides_the_rest() {
    let dialog = widget("dialog", json!({"id": "ask", "width": 400, "height": 200}), [button("Yes")]);
    let screen = TestScreen::menu(column([button("Play"), widget("panel", json!({"width": 100}), [dialog])]));
    assert_eq!(screen.rect("ask"), Rect::new(440.0, 260.0, 400.0, 200.0));
    assert_eq!(screen.find("Play"), None);
}

#[test]
fn a_button_with_children_is_known_by_their_text() {
    let card = widget("button", json!({"on_click": {"handler": 4}}), [column([label("Hat"), label("50")])]);
    let mut screen = TestScreen::menu(column([card, button("Home")]));
    let listed: Vec<_> =
        screen.visible().into_iter().map(|info| format!("{} {}", info.kind, info.text)).collect();
    assert_eq!(listed, ["button Hat 50", "label Hat", "label 50", "button Home"]);
    assert_eq!(calls(screen.click("Hat")), [(4, Value::Null)]);
    let json = serde_json::to_value(screen.find("Home")).unwrap();
    assert_eq!(
        (&json["type"], &json["enabled"], &json["rect"][3]),
        (&json!("button"), &json!(true), &json!(52.0))
    );
}

#[test]
fn the_deepest_nesting_of_every_container_lays_out() {
    for kinds in
        [&["row", "column"][..], &["stack"], &["grid"], &["scroll", "panel"], &["button", "grid", "row"]]
    {
        let wrap = |inner, kind: &&str| {
            widget(kind, json!({"padding": 1}), [inner, with(label("a b"), "wrap", true)])
        };
        let screen =
            TestScreen::menu(column([kinds.iter().cycle().take(MAX_DEPTH - 2).fold(label("core"), wrap)]));
        assert!(!screen.visible().is_empty(), "{kinds:?}");
    }
}
