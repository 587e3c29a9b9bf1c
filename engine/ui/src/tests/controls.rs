use super::*;

fn control(kind: &str, props: Value) -> Value {
    column([with(with(leaf(kind, props), "id", "it"), "on_change", json!({"handler": 2})), button("Next")])
}

fn colours() -> Value {
    control("dropdown", json!({"value": "Red", "options": ["Red", "Green", {"text": "Blue", "value": 3}]}))
}

#[test]
fn a_button_fires_on_release_over_it() {
    let mut screen = TestScreen::menu(column([button("Play")]));
    let point = screen.rect("Play").center();
    assert_eq!(screen.send(WidgetInput::Down(point)), Response { taken: true, ..Response::default() });
    let up = screen.send(WidgetInput::Up(point));
    assert_eq!(up.sounds, ["click"]);
    assert_eq!(calls(up), [(1, json!("Play"))]);

    screen.send(WidgetInput::Down(point));
    assert_eq!(screen.send(WidgetInput::Up([900.0, 600.0])), Response { taken: true, ..Response::default() });
    screen.send(WidgetInput::Down(point));
    screen.send(WidgetInput::Blur);
    assert_eq!(calls(screen.send(WidgetInput::Up(point))), []);
}

#[test]
fn a_disabled_button_takes_the_click_and_refuses_it() {
    let mut screen = TestScreen::menu(with(column([button("Buy")]), "enabled", false));
    assert_eq!(screen.click("Buy"), Response { taken: true, calls: vec![], sounds: vec!["denied".into()] });
    assert!(!screen.find("Buy").unwrap().enabled);
}

#[test]
fn the_game_gets_the_pointer_except_over_controls_and_panels() {
    let panel = widget("panel", json!({"id": "card"}), [label("Tip")]);
    let mut screen = TestScreen::hud(column([label("Score"), panel, button("Menu")]));
    for (name, taken) in [("Score", false), ("Tip", true), ("Menu", true)] {
        let point = screen.rect(name).center();
        assert_eq!(screen.send(WidgetInput::Move(point)).taken, taken);
        assert_eq!(screen.state.covers(&screen.layout, point), taken);
        assert_eq!(screen.tap(point).taken, taken);
    }
    // The game that saw a press sees its release too.
    assert!(!screen.send(WidgetInput::Down([900.0, 600.0])).taken);
    assert_eq!(screen.send(WidgetInput::Up(screen.rect("Menu").center())), Response::default());
}

#[test]
fn a_toggle_flips_each_time_even_before_the_tree_catches_up() {
    let tree = control("toggle", json!({"text": "Bombs", "value": true}));
    let mut screen = TestScreen::menu(tree.clone());
    assert_eq!(calls(screen.click("Bombs")), [(2, json!(false))]);
    assert_eq!(calls(screen.key(Nav::Accept)), [(2, json!(true))]);
    screen.key(Nav::Accept);
    screen.rebuild(tree);
    assert_eq!(screen.find("it").unwrap().value, true, "the tree has the last word");
}

#[test]
fn a_slider_follows_a_drag_past_its_ends() {
    let mut screen = TestScreen::menu(control("slider", json!({"min": 0.5, "max": 2, "value": 1})));
    assert_eq!(calls(screen.send(WidgetInput::Down(screen.rect("it").center()))), [(2, json!(1.25))]);
    assert_eq!(calls(screen.send(WidgetInput::Move([1000.0, 500.0]))), [(2, json!(2.0))]);
    assert_eq!(calls(screen.send(WidgetInput::Move([1100.0, 500.0]))), []);
    assert_eq!(calls(screen.send(WidgetInput::Up([-50.0, 500.0]))), [(2, json!(0.5))]);
    assert_eq!(calls(screen.send(WidgetInput::Move([100.0, 20.0]))), []);
}

#[test]
fn arrows_move_a_slider_by_clean_steps() {
    let mut screen = TestScreen::menu(control("slider", json!({"step": 0.1, "max": 0.35})));
    let values: Vec<_> = (0..5).flat_map(|_| calls(screen.key(Nav::Right))).map(|(_, value)| value).collect();
    assert_eq!(values, [0.1, 0.2, 0.3, 0.35]);
    screen.rebuild(control("slider", json!({"max": 100, "value": 50})));
    assert_eq!(calls(screen.key(Nav::Left)), [(2, json!(45.0))]);
}

#[test]
fn a_dropdown_opens_over_other_widgets_and_reports_the_option_s_value() {
    let mut screen = TestScreen::menu(colours());
    let beneath = screen.rect("Next").center();
    assert_eq!(screen.find("Blue"), None);
    assert_eq!(screen.click("Red").sounds, ["open"]);
    assert_eq!(calls(screen.tap(beneath)), [], "the first option is there, and is chosen already");
    screen.click("Red");
    screen.rebuild(colours());
    assert_eq!(calls(screen.click("Blue")), [(2, json!(3))]);
    assert_eq!(screen.find("Green"), None);
}

#[test]
fn a_dropdown_works_by_keys_and_holds_them_only_while_open() {
    let mut screen = TestScreen::hud(colours());
    screen.click("it");
    assert_eq!(screen.walk(&[Nav::Up, Nav::Down, Nav::Down]), ["Blue", "Red", "Green"]);
    assert_eq!(calls(screen.key(Nav::Accept)), [(2, json!("Green"))]);
    assert!(!screen.key(Nav::Accept).taken);

    screen.click("it");
    assert!(screen.key(Nav::Cancel).taken && !screen.key(Nav::Cancel).taken);
    screen.click("it");
    assert!(screen.tap([900.0, 600.0]).taken && !screen.tap([900.0, 600.0]).taken);
}

#[test]
fn a_long_dropdown_stays_on_screen_and_scrolls() {
    let options: Vec<_> = (1..=40).collect();
    let low = leaf("dropdown", json!({"id": "it", "options": options, "value": 30.0, "bottom": 0}));
    let mut screen = TestScreen::menu(column([low]));
    screen.key(Nav::Accept);
    assert_eq!(screen.focus(), "30");
    assert!(screen.rect("29").y < screen.rect("it").y);
    screen.send(WidgetInput::Wheel(-100.0));
    let [x, y] = screen.rect("6").center();
    screen.send(WidgetInput::Down([x, y]));
    screen.send(WidgetInput::Up([x, y - 200.0]));
    assert!(screen.find("1").is_none() && screen.find("10").is_some());
}

#[test]
fn tabs_switch_by_click_and_arrow() {
    let mut screen =
        TestScreen::menu(control("tabs", json!({"options": ["Hats", "Trails", "Skies"], "value": "Hats"})));
    assert_eq!(calls(screen.click("Skies")), [(2, json!("Skies"))]);
    assert_eq!(calls(screen.key(Nav::Right)), []);
    assert_eq!(calls(screen.key(Nav::Left)), [(2, json!("Trails"))]);
    assert!(screen.find("Trails").unwrap().selected);
}

#[test]
fn on_hover_follows_the_pointer_and_the_focus() {
    let item = |text, handler: u32| with(button(text), "on_hover", json!({"handler": handler}));
    let mut screen =
        TestScreen::menu(column([item("Hat", 5), with(item("Crown", 6), "enabled", false), item("Cap", 7)]));
    let over = screen.send(WidgetInput::Move(screen.rect("Hat").center()));
    assert_eq!(over.sounds, ["hover"]);
    assert_eq!(calls(over), [(5, json!(true))]);
    assert_eq!(
        calls(screen.send(WidgetInput::Move(screen.rect("Crown").center()))),
        [(5, json!(false)), (6, json!(true))]
    );
    assert_eq!(calls(screen.key(Nav::Down)), [(6, json!(false)), (7, json!(true))]);
    assert_eq!(calls(screen.send(WidgetInput::Blur)), [(7, json!(false))]);
}
