use super::*;

fn form(value: &str) -> Value {
    let props = json!({
        "id": "name", "value": value, "max_length": 6, "on_change": {"handler": 2}, "on_submit": {"handler": 3},
    });
    column([leaf("text_field", props), button("Skip")])
}

impl TestScreen {
    fn type_in(&mut self, text: &str) -> Response {
        self.send(WidgetInput::Text(text.into()))
    }

    fn name(&self) -> Value {
        self.find("name").unwrap().value
    }
}

#[test]
fn keystrokes_between_two_trees_all_count() {
    let mut screen = TestScreen::menu(form("A"));
    assert!(screen.state.editing());
    assert_eq!(calls(screen.type_in("d")), [(2, json!("Ad"))]);
    assert_eq!(calls(screen.type_in("a")), [(2, json!("Ada"))]);
    assert_eq!(calls(screen.key(Nav::Accept)), [(3, json!("Ada"))]);
    screen.key(Nav::Down);
    assert!(!screen.state.editing() && !screen.type_in("x").taken);
}

#[test]
fn editing_keys_work_on_whole_characters() {
    let mut screen = TestScreen::menu(form("e\u{301}日👩‍🚀z"));
    screen.key(Nav::Left);
    screen.send(WidgetInput::Edit(Edit::Backspace));
    assert_eq!(screen.name(), "e\u{301}日z");
    screen.send(WidgetInput::Edit(Edit::Home));
    assert_eq!(calls(screen.send(WidgetInput::Edit(Edit::Backspace))), []);
    screen.send(WidgetInput::Edit(Edit::Delete));
    screen.key(Nav::Right);
    screen.type_in("-");
    screen.send(WidgetInput::Edit(Edit::End));
    screen.type_in("\n!");
    assert_eq!(screen.name(), "日-z!");
}

#[test]
fn a_full_field_refuses_more() {
    let mut screen = TestScreen::menu(form("abcd"));
    assert_eq!(calls(screen.type_in("ee\u{301}fg")), [(2, json!("abcdee\u{301}"))]);
    assert_eq!(screen.type_in("h"), Response { taken: true, calls: vec![], sounds: vec!["denied".into()] });
}

#[test]
fn the_caret_stays_put_when_a_handler_refuses_a_character() {
    let mut screen = TestScreen::menu(form("ac"));
    screen.key(Nav::Left);
    screen.type_in("?");
    screen.rebuild(form("ac"));
    assert_eq!(calls(screen.type_in("b")), [(2, json!("abc"))]);
}

#[test]
fn a_click_places_the_caret() {
    let mut screen = TestScreen::menu(form("bc"));
    screen.tap([17.0, 26.0]);
    screen.type_in("a");
    screen.click("name");
    screen.type_in("d");
    assert_eq!(screen.name(), "abcd");
}

#[test]
fn a_pad_types_on_the_on_screen_keyboard() {
    use Nav::*;
    let mut screen = TestScreen::menu(form(""));
    let mut pad =
        |keys: &[Nav]| keys.iter().flat_map(|nav| calls(screen.send(WidgetInput::Pad(*nav)))).last();
    assert_eq!(pad(&[Accept, Accept, Right, Accept, Down, Accept]), Some((2, json!("Abl"))));
    assert_eq!(pad(&[Down, Down, Right, Right, Accept]), Some((2, json!("Ab"))));
    assert_eq!(pad(&[Right, Accept]), Some((3, json!("Ab"))));
    assert_eq!(screen.find("done"), None);
}

#[test]
fn a_finger_opens_the_keyboard_from_the_field_s_icon() {
    let mut screen = TestScreen::menu(form("a"));
    screen.tap([screen.rect("name").w - 25.0, 26.0]);
    for key in ["space", "shift", "Z", "7"] {
        screen.click(key);
    }
    assert_eq!(calls(screen.click("done")), [(3, json!("a Z7"))]);
}

#[test]
fn over_live_play_a_field_has_the_keyboard_from_a_click_until_it_is_left() {
    let mut screen = TestScreen::hud(form(""));
    for leave in [
        WidgetInput::Nav(Nav::Accept),
        WidgetInput::Nav(Nav::Cancel),
        WidgetInput::Down([900.0, 600.0]),
        WidgetInput::Blur,
    ] {
        assert!(!screen.state.editing() && !screen.type_in("w").taken);
        screen.click("name");
        screen.rebuild(form(""));
        assert!(screen.state.editing() && screen.type_in("w").taken && screen.key(Nav::Down).taken);
        screen.send(leave);
    }
    assert!(!screen.state.editing());
}
