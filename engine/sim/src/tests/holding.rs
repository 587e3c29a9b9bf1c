//! What is still held is held again when an overlay goes.

use serde_json::json;

use super::*;
use crate::replay_run;

const CONTROLS: &str =
    "actions: {jump: [space, pad_south], pause: [escape], left: [a], right: [d, pad_right]}
axes: {across: {negative: left, positive: right, stick: pad_left_x}}";

const PLAY: &str = "local play = {}
function play.enter() state.x, state.jumping = 0, 0 end
function play.resume() print('resume', input.held('right')) end
function play.input(event)
  print(event.type, event.button or event.axis)
  if event.type ~= 'press' then return end
  if event.action == 'pause' then scene.push('pause') end
  if event.button == 'm' then scene.push('menu') end
  if event.button == 'b' then scene.push('blink') end
  if event.button == 'f' then run.finish({ x = state.x, jumping = state.jumping }) end
end
function play.tick()
  state.x = state.x + input.axis('across')
  state.jumping = state.jumping + (input.held('jump') and 1 or 0)
end
return play";

const FILES: Files = &[
    ("content/controls.yaml", CONTROLS),
    ("scripts/main.lua", "return { start = function() run.start('play') end }"),
    ("scripts/scenes/play.lua", PLAY),
    (
        "scripts/scenes/pause.lua",
        "return { overlay = true, input = function(event)
           if event.type == 'press' and (event.action == 'pause' or event.action == 'jump') then scene.pop() end
         end }",
    ),
    (
        "scripts/scenes/menu.lua",
        "return { overlay = true, screen = function()
           return ui.column { ui.button { text = 'Resume', on_click = function() scene.pop() end } }
         end }",
    ),
    ("scripts/scenes/blink.lua", "return { overlay = true, tick = function() if scene.time() > 0.04 then scene.pop() end end }"),
];

fn stick(value: f32) -> Input {
    Input::Axis { name: "pad_left_x".into(), value }
}

/// How far the next tick moves.
fn speed(play: &mut Play) -> f64 {
    let before = play.state()["x"].as_f64().unwrap();
    play.ticks(1).state()["x"].as_f64().unwrap() - before
}

#[test]
fn a_key_a_pad_button_and_a_stick_are_held_again_through_a_rewind_and_a_reload() {
    for held in [press("d"), press("pad_right"), stick(1.0)] {
        let mut play = Play::new(FILES);
        play.send([held]).tap("b");
        assert_eq!(play.assert_rewinds_and_reloads(|play| speed(play.ticks(5))), 1.0);
    }
}

#[test]
fn the_scene_hears_a_hold_before_it_resumes_and_the_release_later_but_no_press() {
    let mut play = Play::new(FILES);
    play.send([press("d")]).tap("b").printed();
    assert_eq!(play.ticks(5).printed(), ["hold\td", "resume\ttrue"]);
    assert_eq!(play.send([release("d")]).printed(), ["release\td"]);
    assert_eq!(speed(&mut play), 0.0);
}

#[test]
fn what_changed_under_the_overlay_counts() {
    let mut play = Play::new(FILES);
    play.send([press("d")]).tap("escape").send([release("d"), press("a")]).tap("escape");
    assert_eq!(speed(&mut play), -1.0);
    play.tap("escape").send([Input::Blur]).tap("escape");
    assert_eq!(speed(&mut play), 0.0);
}

#[test]
fn the_press_that_closes_the_overlay_is_not_held_then_or_later() {
    for opener in ["escape", "m"] {
        let mut play = Play::new(FILES);
        play.tap(opener).printed();
        assert_eq!(play.send([press("pad_south")]).ticks(3).printed(), ["resume\tfalse"]);
        assert_eq!(play.tap("b").ticks(9).state()["jumping"], 0);
    }
}

#[test]
fn a_pause_that_polls_its_key_does_not_open_again_but_a_direction_of_the_same_tick_is_kept() {
    let mut play = Play::new(&[
        ("content/controls.yaml", CONTROLS),
        ("scripts/main.lua", "return { start = function() scene.push('play') end }"),
        (
            "scripts/scenes/play.lua",
            "return { tick = function() state.x = input.axis('across') if input.held('pause') then scene.push('pause') end end }",
        ),
        (
            "scripts/scenes/pause.lua",
            "return { tick = function() if input.held('pause') then scene.pop() end end }",
        ),
    ]);
    assert_eq!(play.send([press("escape")]).ticks(3).sim.scene().unwrap(), "game:pause");
    play.send([release("escape"), press("escape"), press("d")]).ticks(3);
    assert_eq!(play.sim.scene().unwrap(), "game:play");
    assert_eq!(play.state()["x"], 1);
}

#[test]
fn a_replay_holds_again_what_its_run_did() {
    let mut play = Play::new(FILES);
    play.tap("escape").send([press("d"), stick(-0.6)]).tap("escape").ticks(9).tap("f");
    let log = play.sim.take_output().runs.remove(0);
    assert!((log.result().unwrap()["x"].as_f64().unwrap() - 5.0).abs() < 1e-9, "{:?}", log.result);
    assert_eq!(
        replay_run(play.sim.program().clone(), &log, &Watchdog::default()).unwrap().result,
        log.result
    );
}

#[test]
fn a_recording_of_the_fourth_simulation_holds_nothing_again() {
    let start = Start { simulation: Some(4), ..Start::default() };
    let mut play = Play::try_new(program(FILES, &[]), &start, &Watchdog::default()).unwrap();
    play.send([press("d"), stick(1.0)]).tap("b").printed();
    assert_eq!(play.ticks(9).send([release("d")]).printed(), ["resume\tfalse"]);
    assert_eq!(play.state()["x"], json!(1));
}
