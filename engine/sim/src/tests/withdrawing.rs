//! All that a mod has set up goes with it.

use super::*;
use crate::{Cursor, Presentation};

const GAME: Files = &[
    ("content/a.yaml", "entities: {rock: {}}\nactions: {jump: [space]}"),
    (
        "scripts/main.lua",
        "return {
          start = function() state.rock = world.spawn('rock') sound.set_volumes({ music = 0.5 }) end,
          tick = function()
            state.jump, state.zoom, state.count, state.x = input.buttons('jump'), camera.get().zoom, world.count(), state.rock.x
          end,
        }",
    ),
];

const BUSY: &str = "function game.start()
  input.bind('game:jump', {}) camera.set({ zoom = 9 }) sound.set_volumes({ music = 0 }) system.set_cursor(false)
  tween.to(world.first(), { x = 100 }, 1, { loop = 'yoyo', delay = 0.1 })
  for _ = 1, 3 do world.spawn('game:rock') end
  timer.every(0.01, game.count)
end
function game.count() state.n = (state.n or 0) + 1 end";

fn scripted(id: &str, body: &str) -> Pack {
    a_mod(id, &[("scripts/main.lua", &main(body))])
}

fn switch_off(pack: &str) -> [Event; 1] {
    [Event::SwitchOff { pack: pack.into() }]
}

#[test]
fn the_game_is_as_it_was_once_a_mod_is_switched_off_or_unloaded() {
    let mut alone = Play::new(GAME);
    let mut off = Play::with_mods(GAME, &[scripted("busy", BUSY)]);
    assert_eq!(off.ticks(1).state()["count"], 4);
    assert_eq!(off.sim.presentation().cursor, Cursor::Hidden);
    off.send(switch_off("busy"));
    let mut unloaded = Play::with_mods(GAME, &[scripted("busy", BUSY)]);
    unloaded.ticks(1).sim.reload(program(GAME, &[]), &[]).unwrap();
    for play in [&mut off, &mut unloaded] {
        assert_eq!(play.ticks(30).state(), alone.ticks(30).state());
        assert_eq!(play.sim.presentation(), Presentation { music_volume: 0.5, ..Presentation::default() });
    }
}

#[test]
fn what_another_mod_set_later_stays_until_that_mod_goes_too() {
    let binds =
        |id, key| scripted(id, &format!("function game.start() input.bind('game:jump', {{ '{key}' }}) end"));
    let mut play = Play::with_mods(GAME, &[binds("first", "a"), binds("second", "b")]);
    assert_eq!(play.send(switch_off("first")).state()["jump"][0], "b");
    assert_eq!(play.send(switch_off("second")).state()["jump"][0], "space");
}

#[test]
fn a_mod_that_comes_back_sets_itself_up_again() {
    let mut play = Play::with_mods(GAME, &[scripted("busy", BUSY)]);
    play.send(switch_off("busy"));
    play.sim.reload(program(GAME, &[scripted("busy", &format!("{BUSY} -- mended"))]), &[]).unwrap();
    assert_eq!(play.ticks(5).state()["count"], 4);
    assert_eq!(play.sim.look().unwrap().state["busy"]["n"], 5);
}

#[test]
fn the_games_first_scene_comes_back_if_the_mod_had_closed_it() {
    let game: Files = &[
        ("scripts/main.lua", "return { start = function() scene.push('title', { page = 2 }) end }"),
        ("scripts/scenes/title.lua", "return {}"),
    ];
    let mut play = Play::with_mods(game, &[scripted("closer", "function game.tick() scene.pop() end")]);
    assert_eq!(play.ticks(1).sim.scene(), None);
    let look = play.send(switch_off("closer")).sim.look().unwrap();
    assert_eq!(look.scene.as_deref(), Some("game:title"));
    assert_eq!(look.data["page"], 2);
}

#[test]
fn a_replay_of_the_first_version_keeps_what_a_failed_mod_had_spawned() {
    let start = Start { simulation: Some(1), ..Start::default() };
    let mut play =
        Play::try_new(program(GAME, &[scripted("busy", BUSY)]), &start, &Watchdog::default()).unwrap();
    assert_eq!(play.send(switch_off("busy")).state()["count"], 4);
}
