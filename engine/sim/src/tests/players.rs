use serde_json::json;

use super::*;
use crate::{
    Device, InputEvent, InputSource, Logged, Player, PlayerStatus, Rumble, RunLog, Signal, replay_run,
};

const CONTROLS: &str = "actions:
  jump: {buttons: [space, pad_south], player_2: [enter]}
  left: {buttons: [a, left], player_2: [left]}
  right: {buttons: [d, right], player_2: [right]}
  join: [j, pad_select]
  quit: [q, pad_north]
  pause: [escape, pad_start]
axes: {across: {negative: left, positive: right, stick: pad_left_x}}
rumbles: {hit: {strong: 0.8, weak: 0.4, seconds: 0.1}, long: {seconds: 2}}";

/// Its result depends on every event, and on all that rules can read of the players.
const PLAY: &str = "local play = {}
local function mix(text) for index = 1, #text do state.sum = (state.sum * 31 + text:byte(index)) % 1000003 end end
function play.enter() state.sum = 0 end
function play.input(event)
  print(event.type, event.player, event.action or event.value)
  mix(event.type .. tostring(event.player) .. tostring(event.action) .. event.time)
  if event.type ~= 'press' then return end
  if event.action == 'join' then input.join() end
  if event.action == 'quit' then input.leave(event.player) end
  if event.action == 'pause' then scene.push('pause') end
  if event.button == 'f' then run.finish({ sum = state.sum }) end
end
function play.tick()
  state.jump = { input.held('jump', 1), input.held('jump', 2), input.held('jump') }
  state.across = { input.axis('across', 1), input.axis('across', 2), input.axis('across') }
  state.players = input.players()
  for _, player in ipairs(state.players) do
    local number = player.number
    mix(table.concat({ number, player.pad or 0, player.keys or 0, input.axis('across', number) }))
    mix(tostring(player.connected) .. tostring(input.held('jump', number)))
  end
end
return play";

const PAUSE: &str = "return { overlay = true, input = function(event)
  if event.type ~= 'press' then return end
  if event.action == 'join' then input.join() end
  if event.action == 'quit' then input.leave(event.player) end
  if event.action == 'pause' then scene.pop() end
  if event.button == 'r' then run.start('play') end
end }";

fn program_for(players: u32, files: Files, mods: &[Pack]) -> Arc<Program> {
    let files = [&[("content/controls.yaml", CONTROLS)], files].concat();
    let game = pack("game", &format!("kind: game\nplayers: {players}"), &files);
    let prepared = prepare(&base(), &game, mods, &|_| Vec::new());
    assert!(players == 1 || prepared.problems.is_empty(), "{:?}", prepared.problems);
    prepared.program.unwrap()
}

fn start(program: Arc<Program>) -> Play {
    Play::try_new(program, &Start::default(), &Watchdog::default()).unwrap()
}

fn run_program(players: u32) -> Arc<Program> {
    let files = [
        ("scripts/main.lua", "return { start = function() run.start('play') end }"),
        ("scripts/scenes/play.lua", PLAY),
        ("scripts/scenes/pause.lua", PAUSE),
    ];
    program_for(players, &files, &[])
}

fn pair() -> Play {
    start(run_program(2))
}

fn pair_with(body: &str) -> Play {
    start(program_for(2, &[("scripts/main.lua", &main(body))], &[]))
}

/// `number` counts from 1.
fn pad(number: u8, input: Input) -> InputEvent {
    InputEvent { source: InputSource::Pad(number - 1), input }
}

fn tap_on(number: u8, button: &str) -> [InputEvent; 2] {
    [pad(number, press(button)), pad(number, release(button))]
}

fn stick(value: f32) -> Input {
    Input::Axis { name: "pad_left_x".into(), value }
}

fn on_keys(number: u8, keys: u8) -> Value {
    json!({"number": number, "connected": true, "device": "keyboard", "keys": keys})
}

fn on_pad(number: u8, pad: u8) -> Value {
    json!({"number": number, "connected": true, "device": "pad", "pad": pad})
}

fn replayed(play: &Play, log: &RunLog) -> RunLog {
    replay_run(play.sim.program().clone(), log, &Watchdog::default()).unwrap()
}

#[test]
fn each_pad_is_its_own_player_and_two_can_hold_the_same_button() {
    let mut play = pair();
    assert_eq!(play.send([pad(2, press("pad_south"))]).printed(), ["join\t2\tnil", "press\t2\tjump"]);
    assert_eq!(play.state()["jump"], json!([false, true, true]));
    assert_eq!(play.send([press("pad_south")]).state()["jump"], json!([true, true, true]));
    assert_eq!(play.send([pad(2, release("pad_south"))]).state()["jump"], json!([true, false, true]));
    assert_eq!(play.send([pad(1, stick(0.6)), pad(2, stick(-1.0))]).state()["across"][1], -1);
    assert_eq!(play.state()["across"][2], -1);
    assert!(play.state()["across"][0].as_f64().unwrap() > 0.49);
    play.printed();
    assert!(play.send(tap_on(3, "pad_south")).printed().is_empty());
}

#[test]
fn in_a_game_for_one_every_pad_is_that_player() {
    let mut play = start(run_program(1));
    assert_eq!(
        play.send([pad(2, press("pad_south")), press("enter").into()]).printed(),
        ["press\tnil\tjump", "press\tnil\tnil"]
    );
    assert_eq!(play.state()["jump"], json!([true, false, true]));
    assert_eq!(play.state()["players"], json!([{"number": 1, "connected": true}]));
    assert_eq!(play.send([pad(1, release("pad_south"))]).state()["jump"][0], false);
    assert_eq!(play.send([Input::Unplug]).printed().last().unwrap(), "blur\tnil\tnil");
}

#[test]
fn shared_keys_are_the_first_players_until_the_second_takes_up_the_keyboard() {
    let mut play = pair();
    assert_eq!(play.send([press("right")]).state()["across"], json!([1, 0, 1]));
    play.send(tap_on(2, "pad_south")).send([press("left"), release("right")]);
    assert_eq!(play.state()["across"], json!([-1, 0, -1]));
    assert_eq!(play.tap("enter").send([press("right")]).state()["across"], json!([-1, 1, 0]));
    assert_eq!(play.state()["players"], json!([on_keys(1, 1), on_keys(2, 2)]));
    assert_eq!(play.send([release("left")]).state()["across"], json!([0, 1, 1]));
}

#[test]
fn the_keyboard_and_one_pad_become_two_players_whichever_joins() {
    let mut play = pair();
    assert_eq!(play.tap("j").state()["players"], json!([on_keys(1, 1)]));
    play.printed();
    assert_eq!(
        play.send(tap_on(1, "pad_select")).printed(),
        ["press\t1\tjoin", "release\t1\tjoin", "join\t2\tnil"]
    );
    assert_eq!(play.send([press("pad_south")]).state()["jump"], json!([false, true, true]));
    assert_eq!(play.state()["players"], json!([on_keys(1, 1), on_pad(2, 1)]));

    play.send(tap_on(1, "pad_north")).tap("pad_south").tap("j");
    assert_eq!(play.send([press("space")]).state()["jump"], json!([false, true, true]));
    assert_eq!(play.state()["players"], json!([on_pad(1, 1), on_keys(2, 1)]));
}

#[test]
fn a_player_who_leaves_lets_go_and_stays_out_until_they_press_again() {
    let mut play = pair();
    play.send([pad(2, press("pad_south")), pad(2, stick(1.0))]).printed();
    assert_eq!(
        play.send(tap_on(2, "pad_north")).send([pad(2, stick(0.9)), pad(2, release("pad_south"))]).printed(),
        ["press\t2\tquit", "release\t2\tquit", "release\t2\tjump", "axis\t2\t0", "leave\t2\tnil"]
    );
    assert_eq!(play.state()["players"], json!([on_keys(1, 1)]));
    assert_eq!(play.send([pad(2, press("pad_south"))]).printed()[0], "join\t2\tnil");
}

#[test]
fn a_player_who_is_turned_away_presses_nothing_and_rules_that_argue_still_end() {
    let mut play = pair_with(
        "function game.input(e) print(e.type) if e.type == 'join' then input.leave(e.player) end end",
    );
    assert_eq!(play.send(tap_on(2, "pad_south")).printed(), ["join", "leave"]);
    let mut play =
        pair_with("function game.input(e) if e.type == 'join' then input.leave(2) else input.join() end end");
    assert_eq!(play.send(tap_on(2, "pad_south")).ticks(2).sim.tick().0, 3);
}

#[test]
fn unplugging_releases_that_pad_alone_and_it_comes_back_as_the_same_player() {
    let mut play = pair();
    play.send([pad(1, press("pad_south")), pad(2, press("pad_south")), pad(2, stick(1.0))]).printed();
    assert_eq!(
        play.send([pad(2, Input::Unplug)]).printed(),
        ["release\t2\tjump", "axis\t2\t0", "disconnect\t2\tnil"]
    );
    assert_eq!(play.state()["jump"], json!([true, false, true]));
    assert_eq!(play.state()["players"][1]["connected"], false);
    let heard = play.assert_rewinds_and_reloads(|play| {
        play.send([pad(2, Input::Plug), pad(2, press("pad_south"))]).printed()
    });
    assert_eq!(heard, ["reconnect\t2\tnil", "press\t2\tjump"]);
}

#[test]
fn a_covered_run_hears_of_the_players_when_it_resumes() {
    let mut play = pair();
    play.tap("escape").printed();
    assert!(play.send([pad(2, press("pad_south"))]).printed().is_empty());
    let heard = play.assert_rewinds_and_reloads(|play| play.tap("escape").printed());
    assert_eq!(heard, ["join\t2\tnil", "hold\t2\tjump"]);
}

#[test]
fn any_pad_drives_a_menu_without_joining_and_one_that_trembles_moves_nothing() {
    let menu = "return { screen = function()
      local buttons = {}
      for number = 1, 3 do
        buttons[number] = ui.button { text = 'B' .. number, on_click = function() print(number, #input.players()) end }
      end
      return ui.column(buttons)
    end }";
    let files = [
        ("scripts/main.lua", "return { start = function() scene.push('menu') end }"),
        ("scripts/scenes/menu.lua", menu),
    ];
    let mut play = start(program_for(2, &files, &[]));
    let down = |value| Input::Axis { name: "pad_left_y".into(), value };
    play.send([pad(2, down(0.9)), pad(1, down(0.1)), pad(2, down(1.0))]);
    assert_eq!(play.send(tap_on(3, "pad_south")).printed(), ["2\t1"]);
}

#[test]
fn each_player_has_their_own_bindings_and_a_mods_go_with_it() {
    let swapper = a_mod(
        "swap",
        &[(
            "scripts/main.lua",
            "return { start = function() input.bind('game:jump', { 'pad_east' }, 2) end }",
        )],
    );
    let body = "function game.input(e) if e.type == 'press' then print(e.action) end end
      function game.tick() state.buttons = { input.buttons('jump'), input.buttons('jump', 2) } end";
    let mut play = start(program_for(2, &[("scripts/main.lua", &main(body))], &[swapper]));
    assert_eq!(play.send(tap_on(1, "pad_east")).send(tap_on(2, "pad_east")).printed(), ["nil", "jump"]);
    play.send([Event::SwitchOff { pack: "swap".into() }]);
    assert_eq!(play.state()["buttons"], json!([["space", "pad_south"], ["enter", "pad_south"]]));
}

#[test]
fn a_sequence_waits_for_one_players_press() {
    let mut play = pair_with(
        "function game.done() print('done') end
         function game.start() sequence.play({ { wait_for = 'jump', player = 2 }, { call = game.done } }) end",
    );
    assert!(play.ticks(1).tap("pad_south").printed().is_empty());
    assert_eq!(play.send(tap_on(2, "pad_south")).printed(), ["done"]);
}

#[test]
fn a_wrong_player_is_explained() {
    for (code, words) in [
        ("input.held('jump', 0)", "from 1 to 4"),
        ("input.axis('across', 0/0)", "from 1 to 4"),
        ("input.rumble('hit', 1.5)", "from 1 to 4"),
        ("input.rumble('hit', 1, 1/0)", "a finite number"),
        ("input.leave('2')", "from 1 to 4"),
        ("input.bind('jump', nil, 3)", "at most 2"),
    ] {
        assert_says(
            &pair_with(&format!("function game.tick() {code} end")).sim.step(&[]).unwrap_err(),
            words,
        );
    }
    let game = pack("game", "kind: game", &[("content/keys.yaml", "actions:\n  jump:\n    player_2: [w]")]);
    let warning = prepare(&base(), &game, &[], &|_| Vec::new()).problems.remove(0);
    assert_eq!(warning.line, 3);
    assert!(warning.message.contains("write `players: 2`"), "{warning}");
}

#[test]
fn a_reload_to_fewer_players_leaves_nothing_held() {
    let mut play = pair();
    play.send([pad(2, press("pad_south"))]).sim.reload(run_program(1), &[]).unwrap();
    assert_eq!(play.ticks(1).state()["jump"], json!([false, false, false]));
}

#[test]
fn a_log_that_names_players_whom_the_game_lacks_plays_without_them() {
    let mut play = pair();
    play.send([pad(2, press("pad_south"))]).ticks(3).tap("f");
    let log = play.sim.take_output().runs.remove(0);
    let mut forged = log.clone();
    forged.players.resize(300, Some(PlayerStatus { device: Device::Pad(255), is_connected: false }));
    for entry in &log.entries[..2] {
        let mut entry = entry.clone();
        let Logged::Input(delivery) = &mut entry.what else { panic!("{entry:?}") };
        assert!(matches!(delivery.signal, Signal::Status(_) | Signal::Press { .. }));
        delivery.player = Player(200);
        forged.entries.insert(0, entry);
    }
    assert_eq!(replayed(&play, &forged).result, log.result);
}

fn any_event() -> impl proptest::strategy::Strategy<Value = InputEvent> {
    let mut events = vec![Input::Blur.into()];
    for key in ["space", "enter", "right", "j", "q", "escape", "r"] {
        events.extend([press(key).into(), release(key).into()]);
    }
    for number in 1..=4 {
        for button in ["pad_south", "pad_select", "pad_north", "pad_start"] {
            events.extend(tap_on(number, button));
        }
        events.extend([stick(1.0), stick(0.0), Input::Unplug, Input::Plug].map(|input| pad(number, input)));
    }
    proptest::sample::select(events)
}

proptest::proptest! {
    #![proptest_config(seeded())]
    #[test]
    fn any_run_of_three_players_replays_from_its_log(
        steps in proptest::collection::vec(proptest::collection::vec(any_event(), 0..4), 0..40),
    ) {
        let mut play = start(run_program(3));
        for events in steps {
            play.send(events);
        }
        if play.sim.scene().unwrap() == "game:pause" {
            play.tap("escape");
        }
        let log = play.ticks(1).tap("f").sim.take_output().runs.pop().unwrap();
        assert!(log.finished());
        assert_eq!(log.check_outcome(&replayed(&play, &log)), Ok(()));
    }
}

const RUMBLING: &str = "function game.input(e)
  if e.type ~= 'press' then return end
  if e.button == 'pad_west' then input.rumble('hit', e.player, 0.5) end
  if e.button == 'pad_east' then input.rumble('long') end
  if e.button == 'pad_north' then input.rumble('hit') scene.push('over') end
  if e.button == 'pad_up' then input.set_rumbling(false) end
end";

fn rumbling(mods: &[Pack]) -> Play {
    start(program_for(
        2,
        &[("scripts/main.lua", &main(RUMBLING)), ("scripts/scenes/over.lua", "return {}")],
        mods,
    ))
}

fn shaking_pads(play: &Play) -> Vec<u8> {
    play.sim.rumble().iter().map(|rumble| rumble.pad).collect()
}

#[test]
fn a_rumble_shakes_its_players_pad_for_its_time_and_is_in_no_hash() {
    let mut play = rumbling(&[]);
    assert_eq!(play.send(tap_on(2, "pad_west")).sim.rumble(), [Rumble { pad: 1, strong: 0.4, weak: 0.2 }]);
    assert_eq!(shaking_pads(play.ticks(4)), [1]);
    play.assert_rewinds_and_reloads(|play| _ = play.ticks(3));
    assert!(shaking_pads(play.send(tap_on(2, "pad_west")).ticks(7)).is_empty());
}

#[test]
fn a_rumble_spares_a_player_on_the_keyboard_and_stops_when_the_scene_is_covered_or_it_is_off() {
    let mut play = rumbling(&[]);
    assert_eq!(shaking_pads(play.send(tap_on(2, "pad_east"))), [1]);
    assert_eq!(shaking_pads(play.tap("pad_south")), [0, 1]);
    assert_eq!(shaking_pads(play.tap("space")), [1]);
    assert_eq!(play.send(tap_on(2, "pad_north")).sim.rumble(), [Rumble { pad: 1, strong: 0.8, weak: 0.4 }]);
    assert!(shaking_pads(play.ticks(7)).is_empty());
    assert!(shaking_pads(play.tap("pad_up").tap("pad_east")).is_empty());
}

#[test]
fn a_mod_rumbles_half_the_time_at_most_and_not_once_it_is_off() {
    let script = "return { tick = function() input.rumble('game:long') state.refused = not pcall(input.set_rumbling, true) end }";
    let mut play = rumbling(&[a_mod("buzz", &[("scripts/main.lua", script)])]);
    play.tap("pad_south");
    let mut shaking = 0;
    for _ in 0..1200 {
        if !shaking_pads(play.ticks(1)).is_empty() {
            shaking += 1;
        }
    }
    assert!((500..750).contains(&shaking), "{shaking}");
    assert_eq!(play.sim.look().unwrap().state["buzz"]["refused"], true);
    while shaking_pads(play.ticks(1)).is_empty() {}
    assert!(shaking_pads(play.send([Event::SwitchOff { pack: "buzz".into() }])).is_empty());
    assert_eq!(shaking_pads(play.tap("pad_east")), [0]);
}
