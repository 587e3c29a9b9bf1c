use super::*;

const CONTROLS: &str = "actions: {jump: [space, pad_south], left: [a], right: [d]}
axes: {across: {negative: left, positive: right, stick: pad_left_x}}";

const REPORT: &str = "function game.input(e) print(e.type, e.button, e.action, e.device) end";

#[test]
fn an_event_has_its_own_time() {
    let mut play = Play::of("", "function game.input(event) state.at = event.time end");
    play.ticks(30).sim.step(&[Timed { micros: 4000, event: press("space").into() }]).unwrap();
    assert_eq!(play.state()["at"], 0.504);
}

#[test]
fn buttons_carry_their_action_and_can_be_rebound() {
    let mut play =
        Play::of(CONTROLS, &format!("{REPORT} function game.tick() input.bind('jump', {{ 'w' }}) end"));
    assert_eq!(play.send([press("pad_south")]).printed(), ["press\tpad_south\tjump\tpad"]);
    assert_eq!(
        play.send([release("pad_south"), press("space"), press("w")]).printed(),
        ["release\tpad_south\tjump\tpad", "press\tspace\tnil\tkeyboard", "press\tw\tjump\tkeyboard"]
    );
}

#[test]
fn losing_the_focus_releases_everything() {
    let mut play =
        Play::of(CONTROLS, &format!("{REPORT} function game.tick() state.x = input.axis('across') end"));
    assert_eq!(play.send([press("d")]).state()["x"], 1);
    play.printed();
    assert_eq!(play.send([Input::Blur, release("d")]).state()["x"], 0);
    assert_eq!(play.printed(), ["release\td\tright\tkeyboard", "blur\tnil\tnil\tnil"]);
}

#[test]
fn a_stick_has_a_dead_zone() {
    let mut play =
        Play::of(CONTROLS, "function game.tick() state.x = math.round(input.axis('across') * 100) end");
    for (value, expected) in [(0.1, 0), (-0.6, -50), (1.0, 100)] {
        assert_eq!(play.send([Input::Axis { name: "pad_left_x".into(), value }]).state()["x"], expected);
    }
}

#[test]
fn what_a_widget_takes_never_reaches_the_game() {
    let mut play = Play::of(
        "",
        "function game.input(e) if e.type ~= 'move' then print(e.type, e.button) end end
         function game.screen()
           return ui.row { align = 'start', ui.button { text = 'Go', on_click = function() print('go') end } }
         end",
    );
    assert_eq!(play.click("Go").tap("mouse_right").printed(), ["go"]);
    assert_eq!(
        play.send([Input::Move { at: [900.0, 500.0] }, press("mouse_left"), press("space")]).printed(),
        ["press\tmouse_left", "press\tspace"]
    );
}

#[test]
fn a_menu_works_by_keys_and_pad_and_a_text_field_takes_typing() {
    let menu = "return { input = function(e) print('leaked', e.type) end, screen = function()
      return ui.column {
        ui.button { text = 'A', on_click = function() print('a') end },
        ui.button { text = 'B', on_click = function() print('b') end },
        ui.text_field { value = state.name or '', on_change = function(name) state.name = name end },
      }
    end }";
    let start = main("function game.start() scene.push('menu') end");
    let mut play = Play::new(&[("scripts/scenes/menu.lua", menu), ("scripts/main.lua", &start)]);
    assert_eq!(play.tap("enter").tap("pad_down").tap("pad_south").printed(), ["a", "b"]);
    let text = |text: &str| Input::Text { text: text.into() };
    play.tap("tab").send([press("z"), text("Zo"), press("space"), text(" "), text("ë!"), press("backspace")]);
    assert!(play.sim.editing());
    assert_eq!(play.state()["name"], "Zo ë");
    assert!(play.printed().is_empty());
}

#[test]
fn a_wrong_button_is_a_problem_in_its_file() {
    let game = pack("game", "kind: game", &[("content/keys.yaml", "actions:\n  jump: [spcae]")]);
    let problem = prepare(&base(), &game, &[], &|_| Vec::new()).problems.remove(0);
    assert_eq!(
        (problem.line, problem.message.as_str()),
        (2, "there is no button `spcae`; did you mean `space`?")
    );
}

#[test]
fn only_the_player_sends_anything_outside() {
    assert_says(&fault("", "system.copy('spam')"), "the player must ask");
    let mut play = Play::of(
        "",
        "function game.share() system.copy('a') system.copy('b') system.save_picture({ -10, 0, 110, 50 }) end
         function game.screen() return ui.row { ui.button { text = 'Share', on_click = game.share } } end",
    );
    let requests = play.click("Share").sim.take_output().requests;
    assert_eq!(
        Vec::from_iter(requests.iter().map(crate::Request::to_json)),
        [
            serde_json::json!({"type": "copy", "text": "a"}),
            serde_json::json!({"type": "save_picture", "area": [0.0, 0.0, 100.0, 50.0]})
        ]
    );
    assert_ne!(requests[0].id, requests[1].id);
    assert_says(&fault("", "system.open_link('file:///notes.txt')"), "`https://`");
}

#[test]
fn a_button_with_two_actions_reports_both() {
    let mut play = Play::of(
        "actions: {jump: [space], ok: [space]}",
        "function game.input(e) print(e.actions.jump, e.actions.ok) end",
    );
    assert_eq!(play.send([press("space")]).printed(), ["true\ttrue"]);
}

#[test]
fn widgets_shrink_to_fit_a_small_screen() {
    let screen = "return { screen = function()
      return ui.stack { ui.button { text = 'Go', left = 1000, top = 600, width = 200, on_click = function() print('go') end } }
    end }";
    let game = pack("game", "kind: game\nsize: [320, 180]", &[("scripts/main.lua", screen)]);
    let program = prepare(&base(), &game, &[], &|_| Vec::new()).program.unwrap();
    let mut play = Play::try_new(program, &Start::default(), &Watchdog::default()).unwrap();
    assert_eq!(play.sim.widgets().unwrap()[0].rect[..3], [250.0, 150.0, 50.0]);
    assert_eq!(play.click("Go").printed(), ["go"]);
}
