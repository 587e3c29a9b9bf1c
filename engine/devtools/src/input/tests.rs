use super::*;

const WINDOW: Viewport = Viewport { scale: 1.0, origin: [0.0; 2], size: [200.0, 100.0] };

/// With the game at half its size, in the top left corner.
fn beside_panels() -> OverlayInput {
    let game = Viewport { scale: 0.5, origin: [0.0; 2], size: [100.0, 50.0] };
    OverlayInput { game_area: Some(game), ..OverlayInput::default() }
}

fn press(button: &str, at: Option<[f32; 2]>) -> Input {
    Input::Press { button: button.into(), at }
}

fn release(button: &str, at: Option<[f32; 2]>) -> Input {
    Input::Release { button: button.into(), at }
}

fn reaching_the_game(router: &mut OverlayInput, is_open: bool, inputs: Vec<Input>) -> Vec<Input> {
    let mut events: Vec<InputEvent> = inputs.into_iter().map(Into::into).collect();
    events.retain_mut(|event| router.route(event, WINDOW, is_open) == Recipient::Game);
    events.into_iter().map(|event| event.input).collect()
}

#[test]
fn a_click_on_the_shrunken_game_lands_and_a_drag_from_a_panel_does_not() {
    let mut router = beside_panels();
    let on_game = [20.0, 10.0];
    let on_panel = [150.0, 10.0];
    let drag = vec![
        press("mouse_left", Some(on_panel)),
        Input::Move { at: on_game },
        release("mouse_left", Some(on_game)),
        press("mouse_left", Some(on_game)),
    ];
    assert_eq!(reaching_the_game(&mut router, true, drag), [press("mouse_left", Some([40.0, 20.0]))]);
}

#[test]
fn a_click_selects_while_the_game_is_paused() {
    let mut router = beside_panels();
    router.set_click_selects(true);
    assert_eq!(reaching_the_game(&mut router, true, vec![press("mouse_left", Some([20.0, 10.0]))]), []);
    assert_eq!(router.take().1, [OverlayAction::Select([40.0, 20.0])]);
}

#[test]
fn typing_takes_every_key_but_a_pads_and_the_release_of_one_that_the_game_holds() {
    let text = Input::Text { text: "a".into() };
    let pad = press("pad_south", None);
    let events =
        vec![press("up", None), press("f2", None), text, press("a", None), release("up", None), pad.clone()];
    let mut router = beside_panels();
    assert_eq!(reaching_the_game(&mut router, true, events), [press("up", None), release("up", None), pad]);
    assert_eq!(reaching_the_game(&mut router, false, vec![release("a", None)]), []);
}

#[test]
fn a_closed_overlay_takes_only_its_own_key() {
    let events = vec![press("f8", None), press("mouse_left", Some([150.0, 10.0]))];
    let mut router = beside_panels();
    assert_eq!(reaching_the_game(&mut router, false, events.clone()), events);
    assert_eq!(router.route(&mut press("f1", None).into(), WINDOW, false), Recipient::Toggle);
    assert_eq!(router.take(), (Vec::new(), Vec::new()));
}

#[test]
fn a_shortcut_takes_cmd_or_ctrl_and_goes_by_the_letter_on_its_key() {
    for modifier in ["left_ctrl", "right_super"] {
        let mut router = beside_panels();
        // As on a Dvorak keyboard.
        router.set_key_labels(&[("i", 'C'), ("c", 'J'), ("quote", 'Ù')].into());
        let presses = ["f2", modifier, "c", "quote", "i"].map(|key| press(key, None));
        reaching_the_game(&mut router, true, presses.into());
        let (events, _) = router.take();
        assert_eq!(events.iter().filter(|event| **event == egui::Event::Copy).count(), 1);
        assert_eq!(events.last(), Some(&egui::Event::Copy));
    }
}

#[test]
fn a_key_waits_for_the_click_before_it_and_what_is_typed_meanwhile_stays_out_of_the_game() {
    let mut router = beside_panels();
    let on_panel = Some([150.0, 10.0]);
    let inputs = vec![press("mouse_left", on_panel), release("mouse_left", on_panel), press("f2", None)];
    reaching_the_game(&mut router, true, inputs);
    for _ in 0..2 {
        assert_eq!(router.take().1, []);
        router.note_frame(1.0, WINDOW, false);
        assert_eq!(reaching_the_game(&mut router, true, vec![press("a", None)]), []);
    }
    assert_eq!(router.take().1, [OverlayAction::Prompt]);
}

#[test]
fn a_key_that_had_not_acted_when_the_overlay_closed_does_not_act_when_it_opens() {
    let mut router = beside_panels();
    reaching_the_game(&mut router, true, vec![press("f8", None), press("f1", None)]);
    assert_eq!(router.take().1, []);
}
