use serde_json::json;

use super::*;
use crate::replay_run;

const PLAY: &str = "local play = {}
function play.enter() state.sum = run.options().bonus + math.random(1000) timer.every(0.1, play.beat) end
function play.beat() state.sum = state.sum + math.random(1000) end
function play.cover() state.sum = state.sum + 1 end
function play.resume(result) state.sum = state.sum + (result or 0) end
function play.input(event)
  state.sum = state.sum + event.time
  if event.type == 'press' and event.button == 'p' then scene.push('pause') end
  if event.type == 'press' and event.button == 'n' then scene.switch('play') end
  if event.type == 'press' and event.button == 'f' then run.finish({ sum = state.sum + (save.cheat or 0) }) end
end
function play.screen()
  return ui.row { align = 'start', ui.button { id = 'more', text = 'More', on_click = function() state.sum = state.sum * 2 end } }
end
return play";

const PAUSE: &str = "return { overlay = true, focus = false, input = function(event)
  if event.type ~= 'press' then return end
  if event.button == 'c' then save.cheat = 1 end
  if event.button == 'r' then run.start('play', { bonus = 2 }) else scene.pop(math.random(9)) end
end }";

const MAIN: &str = "return {
  start = function() run.start('play', { bonus = 1 }) end,
  tick = function() state.ticks = (state.ticks or 0) + 1 end,
  on = { ['base:run_finished'] = function(data) print(data.time) end },
}";

fn playing() -> Play {
    Play::new(&[
        ("content/a.yaml", "starts: {late: {scene: play, options: {bonus: 5000}}}"),
        ("scripts/main.lua", MAIN),
        ("scripts/scenes/play.lua", PLAY),
        ("scripts/scenes/pause.lua", PAUSE),
    ])
}

fn replayed(play: &mut Play) -> Result<(), crate::OutcomeMismatch> {
    let log = play.sim.take_output().runs.pop().or(play.sim.current_run()).unwrap();
    log.check_outcome(&replay_run(play.sim.program().clone(), &log, &Watchdog::default()).unwrap())
}

#[test]
fn a_covered_run_is_frozen_with_every_mains_tick() {
    let mut play = playing();
    let before = play.ticks(10).tap("p").state();
    assert_eq!(play.ticks(100).state(), before);
    assert_eq!(play.sim.look().unwrap().scene.as_deref(), Some("game:pause"));
    assert_eq!(play.tap("x").ticks(19).state()["ticks"], 30);
    assert_eq!(play.tap("f").printed(), ["0.5"]);
}

#[test]
fn covering_a_scene_releases_what_is_held() {
    let scene = "return { input = function(e) print(e.type, e.button) if e.button == 'p' and e.type == 'press' then scene.push('b') end end }";
    let start = main("function game.start() scene.push('a') end");
    let mut play = Play::new(&[
        ("scripts/main.lua", &start),
        ("scripts/scenes/a.lua", scene),
        ("scripts/scenes/b.lua", "return {}"),
    ]);
    assert_eq!(
        play.send([press("a"), press("p")]).printed(),
        ["press\ta", "press\tp", "release\ta", "release\tp"]
    );
}

#[test]
fn a_new_run_takes_the_place_of_the_last() {
    let mut play = playing();
    for _ in 0..100 {
        play.tap("p").tap("r");
    }
    let runs = play.sim.take_output().runs;
    assert_eq!(runs.len(), 100);
    assert!(runs.iter().all(|run| !run.finished()) && runs[0].seed != runs[1].seed);
}

#[test]
fn a_run_that_depends_on_the_save_does_not_replay() {
    let mut play = playing();
    assert!(
        replayed(play.tap("p").tap("c").tap("f"))
            .unwrap_err()
            .to_string()
            .contains("but its replay finished")
    );
}

#[test]
fn a_start_point_begins_its_run() {
    let start = Start { point: Some("late".into()), ..Start::default() };
    let mut play = Play::try_new(playing().sim.program().clone(), &start, &Watchdog::default()).unwrap();
    assert!(play.state()["sum"].as_u64().unwrap() > 5000);
}

#[test]
fn scenes_that_replace_each_other_for_ever_are_a_fault() {
    let files: Files = &[
        ("scripts/main.lua", "return { tick = function() scene.push('a') end }"),
        ("scripts/scenes/a.lua", "return { enter = function() scene.switch('a') end }"),
    ];
    assert_says(&Play::new(files).sim.step(&[]).unwrap_err(), "without end");
}

#[test]
fn entities_die_with_their_scene() {
    let mut play = Play::new(&[
        ("content/a.yaml", "entities: {ball: {}}"),
        ("scripts/main.lua", "return { start = function() scene.push('a', { x = 3 }) end }"),
        (
            "scripts/scenes/a.lua",
            "return { enter = function(data) state.ball = world.spawn('ball', data) scene.pop() end }",
        ),
    ]);
    assert_eq!(play.state()["ball"], json!({"entity": 1, "def": "game:ball", "alive": false}));
}

proptest::proptest! {
    #![proptest_config(seeded())]
    #[test]
    fn any_run_replays_from_its_log(moves in proptest::collection::vec((0..6usize, 0..16_000u32, 0..9u32), 0..30)) {
        let mut play = playing();
        for (choice, micros, wait) in moves {
            let is_paused = play.sim.look().unwrap().scene.as_deref() == Some("game:pause");
            let event = match choice {
                0 if !is_paused => { play.click("More"); continue }
                1 => press("p"),
                2 => press("n"),
                3 => Input::Blur,
                4 => release("a"),
                _ => press("a"),
            };
            play.sim.step(&[Timed { micros, event: event.into() }]).unwrap();
            play.ticks(wait).hash();
        }
        play.tap("x").tap("f");
        assert_eq!(replayed(&mut play), Ok(()));
        assert!(play.sim.current_run().is_none());
    }
}

#[test]
fn a_timer_tells_how_long_it_has_left() {
    let mut play = Play::of(
        "",
        "function game.ring() end
        function game.start() state.timer = timer.after(1, game.ring) end
        function game.tick() state.left = timer.remaining(state.timer) end",
    );
    let left = play.ticks(30).state()["left"].as_f64().unwrap();
    assert!((left - 0.5).abs() < 0.02, "{left}");
    assert!(play.ticks(32).state()["left"].is_null());
}

#[test]
fn draw_sees_the_options_of_the_present_run() {
    let scene = "return {
      input = function(event) if event.type == 'press' then run.start('play', { bonus = 2 }) end end,
      draw = function() print(run.options().bonus) end,
    }";
    let mut play = Play::new(&[("scripts/main.lua", MAIN), ("scripts/scenes/play.lua", scene)]);
    let first_run = play.sim.snapshot().unwrap();
    play.draw().unwrap();
    play.send([press("r")]).draw().unwrap();
    play.sim.restore(&first_run).unwrap();
    play.draw().unwrap();
    assert_eq!(play.printed(), ["1", "2", "1"]);
}
