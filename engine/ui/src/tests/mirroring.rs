use coinop_draw::BatchContent;

use super::*;

fn mirrored(tree: Value) -> TestScreen {
    let mut screen = TestScreen::menu(tree);
    screen.layout = screen.layout.clone().in_direction(true);
    screen
}

fn row(props: Value, children: impl IntoIterator<Item = Value>) -> Value {
    widget("row", props, children)
}

fn slider(id: &str) -> Value {
    leaf("slider", json!({"id": id, "value": 0.5, "width": 400, "on_change": {"handler": 2}}))
}

#[test]
fn a_row_starts_at_the_right_and_the_arrows_follow_what_is_seen() {
    let tree = column([row(json!({}), ["One", "Two", "Three"].map(button))]);
    let plain = TestScreen::menu(tree.clone());
    let mut screen = mirrored(tree);
    for name in ["One", "Two", "Three"] {
        let usual = plain.rect(name);
        assert_eq!(screen.rect(name), Rect { x: SIZE[0] - usual.x - usual.w, ..usual });
    }
    assert_eq!(screen.walk(&[Nav::Right, Nav::Left, Nav::Left, Nav::Right]), ["One", "Two", "Three", "Two"]);
    assert_eq!(calls(screen.click("Three")), [(1, json!("Three"))]);
    assert!(!screen.state.covers(&screen.layout, plain.rect("One").center()));
}

#[test]
fn text_is_drawn_in_the_box_that_is_listed_and_from_its_right_end() {
    let mut screen = mirrored(column([with(label("Word"), "width", 300)]));
    let text = screen.draw(0.0).batches.into_iter().find_map(|batch| match batch.content {
        BatchContent::Text(text) => Some(text),
        _ => None,
    });
    assert_eq!(text.map(|text| (text.position[0], text.anchor[0])), Some((SIZE[0], 1.0)));
}

#[test]
fn a_slider_grows_to_the_left_unless_it_is_kept_as_it_is() {
    for (is_mirrored, at_left_end, after_left_key) in [(true, 1.0, 0.55), (false, 0.0, 0.45)] {
        let tree = column([with(slider("level"), "mirror", is_mirrored)]);
        let value = |response| calls(response)[0].1.as_f64().unwrap();
        assert!((value(mirrored(tree.clone()).key(Nav::Left)) - after_left_key).abs() < 1e-6);
        let mut screen = mirrored(tree);
        let rect = screen.rect("level");
        assert_eq!(value(screen.tap([rect.x + 1.0, rect.center()[1]])), at_left_end);
    }
}

#[test]
fn what_is_not_to_be_mirrored_keeps_its_places() {
    let pad = row(json!({"mirror": false, "left": 40, "top": 300, "gap": 8}), ["Left", "Right"].map(button));
    let tree = column([button("Other"), pad]);
    let plain = TestScreen::menu(tree.clone());
    let screen = mirrored(tree);
    assert_eq!(
        ["Left", "Right"].map(|name| screen.rect(name)),
        ["Left", "Right"].map(|name| plain.rect(name))
    );
    assert!(screen.rect("Other").x > SIZE[0] / 2.0);
}

#[test]
fn a_menu_can_keep_its_place_and_be_mirrored_inside() {
    let menu = row(json!({"id": "menu", "mirror": true, "width": 500}), ["One", "Two"].map(button));
    let screen = mirrored(with(column([menu]), "mirror", false));
    let first = screen.rect("One");
    assert_eq!([screen.rect("menu").x, first.x + first.w], [0.0, 500.0]);
}

#[test]
fn a_lists_bar_is_on_its_left() {
    let rows = (0..40).map(|number| label(&number.to_string()));
    let mut screen =
        mirrored(column([widget("scroll", json!({"id": "list", "width": 300, "height": 200}), rows)]));
    let list = screen.rect("list");
    screen.tap([list.x + list.w - 4.0, list.y + list.h - 4.0]);
    assert!(screen.find("0").is_some());
    screen.tap([list.x + 4.0, list.y + list.h - 4.0]);
    assert!(screen.find("39").is_some());
}
