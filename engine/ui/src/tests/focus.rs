use super::*;
use crate::Nav::*;

fn cancelling(widget: Value, handler: u32) -> Value {
    with(widget, "on_cancel", json!({"handler": handler}))
}

#[test]
fn arrows_move_through_a_grid_and_wrap_downwards() {
    let mut screen =
        TestScreen::menu(widget("grid", json!({"columns": 3}), ["a", "b", "c", "d", "e"].map(button)));
    assert_eq!(screen.focus(), "a");
    assert_eq!(screen.walk(&[Left, Right, Right, Down, Left, Down, Up]), ["a", "b", "c", "e", "d", "a", "d"]);
    assert_eq!(calls(screen.send(WidgetInput::Pad(Accept))), [(1, json!("d"))]);
}

#[test]
fn going_down_skips_no_row() {
    let aside = with(button("b"), "align_self", "end");
    let mut screen = TestScreen::menu(column([button("a"), aside, button("c")]));
    assert_eq!(screen.walk(&[Down, Down, Up]), ["b", "c", "b"]);
}

#[test]
fn disabled_and_unfocusable_widgets_are_passed_over() {
    let skipped = [with(button("b"), "enabled", false), with(column([button("c")]), "focusable", false)];
    let mut screen = TestScreen::menu(column([button("a"), json!(skipped), button("d")]));
    assert_eq!(screen.walk(&[Next, Next, Previous, Up]), ["d", "a", "d", "a"]);
    assert_eq!(calls(screen.click("c")), [(1, json!("c"))]);
    assert_eq!(screen.focus(), "a");
}

#[test]
fn asking_for_the_focus_works_once() {
    let tree = column([button("a"), with(button("b"), "focus", true)]);
    let mut screen = TestScreen::menu(tree.clone());
    assert_eq!(screen.focus(), "b");
    screen.key(Up);
    screen.rebuild(tree);
    assert_eq!(screen.focus(), "a");
    screen.rebuild(column([button("a"), button("b"), with(button("c"), "focus", true)]));
    assert_eq!(screen.focus(), "c");
}

#[test]
fn the_focus_survives_changes_round_it() {
    let named = || with(button("b"), "id", "b");
    let mut screen = TestScreen::menu(column([button("a"), button("x"), named()]));
    screen.key(Down);
    screen.rebuild(column([label("news"), button("a"), button("x"), named()]));
    assert_eq!(screen.focus(), "x");
    screen.key(Down);
    screen.rebuild(column([column([button("a"), button("x"), named()])]));
    assert_eq!(screen.focus(), "b");
    screen.rebuild(column([column([button("a"), button("x"), with(named(), "enabled", false)])]));
    assert_eq!(screen.focus(), "x");
}

#[test]
fn widgets_that_share_an_id_stay_apart() {
    let mut screen = TestScreen::menu(column(["a", "b"].map(|text| with(button(text), "id", "same"))));
    assert_eq!(calls(screen.click("a")), [(1, json!("a"))]);
    assert_eq!(calls(screen.click("b")), [(1, json!("b"))]);
}

#[test]
fn a_dialog_holds_all_input_and_gives_the_focus_back() {
    let page = |dialog| cancelling(column([button("a"), button("b"), dialog]), 8);
    let mut screen = TestScreen::menu(page(json!(false)));
    screen.key(Down);
    let beneath = screen.rect("a").center();
    screen.rebuild(page(cancelling(widget("dialog", json!({}), [button("Yes"), button("No")]), 9)));
    assert_eq!(screen.walk(&[Down, Down]), ["No", "Yes"]);
    assert_eq!(screen.tap(beneath), Response { taken: true, ..Response::default() });
    assert_eq!(calls(screen.key(Cancel)), [(9, Value::Null)]);
    screen.rebuild(page(leaf("dialog", json!({}))));
    assert_eq!(screen.key(Cancel), Response { taken: true, ..Response::default() });
    screen.rebuild(page(json!(false)));
    assert_eq!(screen.focus(), "b");
    assert_eq!(calls(screen.key(Cancel)), [(8, Value::Null)]);
}

#[test]
fn the_cancel_handler_nearest_the_focus_wins() {
    let mut screen =
        TestScreen::menu(cancelling(column([cancelling(column([button("a")]), 9), button("b")]), 8));
    assert_eq!(calls(screen.key(Cancel)), [(9, Value::Null)]);
    screen.key(Down);
    assert_eq!(calls(screen.key(Cancel)), [(8, Value::Null)]);
}

#[test]
fn over_live_play_keys_reach_the_game_until_a_dialog_opens() {
    let hud = |dialog| column([with(button("Menu"), "focus", true), dialog]);
    let mut screen = TestScreen::hud(hud(json!(false)));
    screen.click("Menu");
    for nav in [Accept, Down, Next, Cancel] {
        assert_eq!(screen.key(nav), Response::default());
    }
    screen.rebuild(hud(widget("dialog", json!({}), [button("Yes")])));
    assert_eq!(calls(screen.key(Accept)), [(1, json!("Yes"))]);
    screen.rebuild(hud(json!(false)));
    assert!(!screen.key(Accept).taken);
}
