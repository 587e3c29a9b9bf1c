//! Which layer hears the player, and that no button sticks when that changes.

use coinop_sim::{Event, InputEvent, InputSource, requests::Quit};
use serde_json::json;

use super::*;

fn heard(playing: &Playing) -> Vec<InputEvent> {
    let input = |event: &Event| if let Event::Input(input) = event { Some(input.clone()) } else { None };
    playing.runtime.game().timeline().unwrap().events().filter_map(input).collect()
}

#[test]
fn a_key_that_comes_up_while_the_game_is_stopped_does_not_stick() {
    with_stack(|| {
        let failing = WALKER.replace("tick = function()", "tick = function() assert(#state.log == 0)");
        let mut playing = Playing::new(game(&failing));
        playing.runtime.send(press("a"));
        assert!(playing.wait(1.0).runtime.game().is_stopped());
        playing.runtime.send(release("a"));
        playing.tap("b").adopt(game(WALKER));
        assert_eq!(playing.wait(1.0).state()["log"], json!(["press a", "release a"]));
    });
}

#[test]
fn a_dialog_lets_go_of_each_button_on_its_own_device_and_keeps_the_later_release() {
    with_stack(|| {
        let mut playing = Playing::new(game(WALKER));
        let on_pad = |input| InputEvent { source: InputSource::Pad(2), input };
        playing.runtime.send(on_pad(press("pad_west")));
        playing.wait(0.1).runtime.open_mods();
        playing.tap("escape").runtime.send(on_pad(release("pad_west")));
        assert_eq!(heard(&playing), [on_pad(press("pad_west")), on_pad(release("pad_west"))]);
    });
}

#[test]
fn a_dialog_lets_go_of_two_pads_and_keeps_no_unplugging_from_the_game() {
    with_stack(|| {
        let mut playing = Playing::new(game_with("players: 2", &[("scripts/main.lua", WALKER)]));
        let on_pad = |pad, input| InputEvent { source: InputSource::Pad(pad), input };
        playing.runtime.send(on_pad(0, press("pad_west")));
        playing.runtime.send(on_pad(1, press("pad_west")));
        playing.wait(0.1).runtime.open_mods();
        playing.wait(0.1).runtime.send(on_pad(1, Input::Unplug));
        playing.tap("escape").wait(0.1);
        let releases = ["release pad_west", "release pad_west", "disconnect "];
        assert_eq!(playing.state()["log"].as_array().unwrap()[3..], releases);
    });
}

#[test]
fn only_a_deliberate_press_takes_over_and_it_lets_go_of_what_the_recording_held() {
    with_stack(|| {
        let mut playing = Playing::new(game(WALKER));
        playing.walk();
        playing.scrub_to(90);
        let trembling = Input::Axis { name: "pad_left_x".into(), value: 0.1 };
        for input in [press("left_alt"), Input::Blur, Input::Move { at: [1.0, 1.0] }, trembling] {
            playing.runtime.send(input);
            assert!(!playing.runtime.game().is_live());
        }
        playing.tap("a").wait(3.0);
        assert_eq!(playing.state()["x"], 30);
        let inputs: Vec<Input> = heard(&playing).into_iter().map(|event| event.input).collect();
        assert_eq!(inputs, [press("right"), release("right"), press("a"), release("a")]);
    });
}

#[test]
fn a_game_that_was_ever_slowed_is_edited() {
    with_stack(|| {
        let mut playing = Playing::new(game(WALKER));
        let recording = playing.runtime.with_game(|game| {
            game.set_speed(0.5);
            game.set_speed(1.0);
            game.record(|recordings| recordings.since_launch())
        });
        assert!(recording.unwrap().unwrap().header.edited);
    });
}

#[test]
fn the_error_screen_fits_any_screen_and_any_message() {
    with_stack(|| {
        let main = "return { tick = function() error(('日本\\n\\0'):rep(9000)) end }";
        for size in [[1280.0, 720.0], [160.0, 144.0], [400.0, 900.0], [1.0, 4000.0]] {
            let mut playing =
                Playing::new(game_with(&format!("size: {size:?}"), &[("scripts/main.lua", main)]));
            playing.wait(1.0).draw();
            let buttons: Vec<_> =
                playing.runtime.widgets().into_iter().filter(|it| it.kind == "button").collect();
            let [_, _, quit] = &*buttons else { panic!("{buttons:?} at {size:?}") };
            let [x, y, width, height] = quit.rect;
            assert!(x + width <= size[0] && y + height <= size[1], "{buttons:?}");
            assert!(playing.click("Quit").runtime.take_output().requests[0].is::<Quit>());
        }
    });
}

#[test]
fn shift_and_tab_move_back_through_the_error_screen() {
    with_stack(|| {
        let mut playing = Playing::new(game("return { tick = function() error('no') end }"));
        playing.wait(0.1).tap("tab").tap("tab").runtime.send(press("left_shift"));
        let focused = playing.tap("tab").runtime.widgets().into_iter().find(|widget| widget.focused);
        assert_eq!(focused.unwrap().text, "Restart Without Mods");
    });
}
