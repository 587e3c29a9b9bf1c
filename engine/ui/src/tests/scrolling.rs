use super::*;

/// A list of rows 50 pixels tall, that shows four.
fn list(count: usize, row: fn(&str) -> Value) -> Value {
    let rows = (1..=count).map(|number| with(row(&number.to_string()), "height", 50));
    let props = json!({"id": "list", "width": 300, "height": 200, "gap": 0, "padding": 0});
    column([widget("scroll", props, rows), button("Back")])
}

fn first_row(screen: &TestScreen) -> String {
    screen.visible()[1].text.clone()
}

#[test]
fn the_wheel_scrolls_the_list_under_the_pointer_as_far_as_its_ends() {
    let mut screen = TestScreen::menu(list(20, label));
    screen.send(WidgetInput::Move([900.0, 100.0]));
    assert!(!screen.send(WidgetInput::Wheel(1.0)).taken);
    assert_eq!(screen.find("5"), None);
    screen.send(WidgetInput::Move([100.0, 100.0]));
    assert!(screen.send(WidgetInput::Wheel(1.0)).taken);
    assert_eq!(screen.rect("2"), Rect::new(0.0, 0.0, 300.0, 36.0));
    screen.send(WidgetInput::Wheel(1000.0));
    assert_eq!(first_row(&screen), "17");
    screen.rebuild(list(6, label));
    assert_eq!(first_row(&screen), "3");
}

#[test]
fn dragging_scrolls_and_clicks_nothing() {
    let mut screen = TestScreen::menu(list(20, button));
    screen.send(WidgetInput::Down([100.0, 175.0]));
    screen.send(WidgetInput::Move([100.0, 100.0]));
    assert_eq!(calls(screen.send(WidgetInput::Up([100.0, 25.0]))), []);
    assert_eq!(calls(screen.tap([100.0, 25.0])), [(1, json!("4"))]);
    screen.send(WidgetInput::Down([100.0, 75.0]));
    assert_eq!(calls(screen.send(WidgetInput::Up([103.0, 70.0]))), [(1, json!("5"))], "a finger may wobble");
    assert_eq!(calls(screen.tap([250.0, 205.0])), [], "a row that is scrolled out cannot be clicked");
}

#[test]
fn the_scrollbar_drags_and_jumps() {
    let mut screen = TestScreen::menu(list(20, button));
    screen.send(WidgetInput::Down([295.0, 10.0]));
    screen.send(WidgetInput::Up([500.0, 90.0]));
    assert_eq!(first_row(&screen), "9");
    assert_eq!(calls(screen.tap([295.0, 199.0])), []);
    assert_eq!(first_row(&screen), "17");
}

#[test]
fn the_list_follows_the_focus_and_lets_it_out_at_the_end() {
    let mut screen = TestScreen::menu(list(8, button));
    assert_eq!(screen.walk(&[Nav::Down; 9]), ["2", "3", "4", "5", "6", "7", "8", "Back", "1"]);
    assert_eq!(screen.rect("1").h, 50.0);
}

#[test]
fn keys_scroll_a_list_that_has_nothing_to_focus() {
    let mut screen = TestScreen::menu(list(7, label));
    assert_eq!(screen.walk(&[Nav::Down; 3]), ["list", "list", "Back"]);
    assert_eq!(screen.rect("7").h, 50.0);
    assert_eq!(TestScreen::menu(list(4, label)).focus(), "Back");
}

#[test]
fn a_list_shrinks_to_leave_room_for_what_follows() {
    let rows = || widget("scroll", json!({}), vec![label("row"); 100]);
    let panel = || widget("panel", json!({}), [label("Scores"), rows(), button("Back")]);
    let dialog = widget("dialog", json!({}), [rows(), button("Back")]);
    for tree in [column([panel()]), widget("row", json!({}), [panel()]), column([dialog])] {
        let screen = TestScreen::menu(tree);
        assert_eq!(screen.rect("Back").h, 52.0);
        assert!(screen.rect("Back").y > 550.0);
    }
}

#[test]
fn a_sideways_list_follows_the_focus() {
    let cards = ["a", "b", "c", "d"].map(|text| with(button(text), "width", 200));
    let mut screen =
        TestScreen::menu(column([widget("scroll", json!({"horizontal": true, "width": 300}), cards)]));
    assert_eq!(screen.walk(&[Nav::Right; 3]), ["b", "c", "d"]);
    assert_eq!((screen.find("a"), screen.rect("d").w), (None, 200.0));
}
