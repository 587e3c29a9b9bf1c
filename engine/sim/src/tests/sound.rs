//! Sounds with handles, and the music's clock.

use serde_json::json;

use super::*;
use crate::{
    Mix, Soundscape, replay_run,
    sound_limits::{MAX_HEARD_LOOPS, MAX_LOOPS},
};

const CONTENT: &str = "
sounds: {hum: {layers: [{}]}}
music: {song: {}, other: {}}
entities: {lift: {}}";

/// `p` covers it with a menu, which any key closes.
const PLAY: &str = "return {
  enter = function() state.log = {} require('main').enter() end,
  resume = function() table.insert(state.log, sound.music_time()) end,
  input = function(event)
    if event.type ~= 'press' then return end
    if event.button == 'p' then scene.push('menu') end
    if event.button == 'f' then run.finish({ log = state.log, handle = sound.play('hum') }) end
    if event.button == 'r' then table.insert(state.log, sound.music_time()) end
  end,
}";
const MENU: &str = "return { overlay = true, input = function(event)
  if event.type == 'press' then sound.play('hum') scene.pop() end
end }";

fn game(body: &str, mods: &[Pack]) -> Play {
    let main = main(body);
    let files = [
        ("content/all.yaml", CONTENT),
        ("scripts/main.lua", main.as_str()),
        ("scripts/scenes/play.lua", PLAY),
        ("scripts/scenes/menu.lua", MENU),
        ("scripts/scenes/quiet.lua", "return {}"),
    ];
    Play::with_mods(&files, mods)
}

fn started(code: &str) -> Play {
    game(&format!("function game.start() {code} end"), &[])
}

fn scripted(id: &str, body: &str) -> Pack {
    a_mod(id, &[("scripts/main.lua", &main(body))])
}

fn eval(play: &mut Play, code: &str) {
    play.sim.eval("game", code).unwrap();
}

fn heard(play: &Play) -> Soundscape {
    play.sim.presentation().soundscape
}

fn mixes(play: &Play) -> Vec<[f64; 3]> {
    let rounded =
        |Mix { volume, pitch, pan }| [volume, pitch, pan].map(|value| (value * 1000.0).round() / 1000.0);
    heard(play).loops.into_iter().map(|playing| rounded(playing.mix)).collect()
}

fn music(play: &Play) -> Option<(String, f64)> {
    heard(play).music.map(|music| (music.id, (music.time * 1e6).round() / 1e6))
}

fn song(time: f64) -> Option<(String, f64)> {
    Some(("game:song".into(), time))
}

fn press_at(play: &mut Play, button: &str, micros: u32) {
    play.sim.step(&[Timed { micros, event: press(button).into() }]).unwrap();
}

#[test]
fn a_loop_fades_in_glides_and_fades_out_the_same_after_a_rewind_or_a_reload() {
    let mut play = game(
        "function game.start()
           state.hum = sound.play('hum', { loop = true, fade = 1 })
           sound.set_music('song', { at = 3, tempo = 90 })
         end
         function game.tick() state.beat = sound.music_beat() sound.set(state.hum, { pitch = 2, fade = 2 }) end
         function game.input() sound.stop(state.hum, 0.5) sound.seek_music(20) end",
        &[],
    );
    assert_eq!(mixes(play.ticks(31)), [[0.517, 1.25, 0.0]]);
    play.assert_rewinds_and_reloads(|play| {
        let before = heard(play.ticks(30));
        assert_eq!(mixes(play.tap("a").ticks(14)), [[0.5, 1.625, 0.0]]);
        assert_eq!(mixes(play.ticks(16)), [[0.0; 3]; 0]);
        (before, heard(play), play.state())
    });
    assert_eq!(play.state()["beat"], (20.0 + 31.0 / 60.0) * 90.0 / 60.0);
}

#[test]
fn how_a_sound_is_heard_is_in_no_hash() {
    let hash = |options| started(&format!("state.it = sound.play('hum', {options})")).ticks(3).hash();
    assert_eq!(hash("{ loop = true, pitch = 2, x = 1, y = 2 }"), hash("{ volume = 0.5 }"));
}

#[test]
fn a_loop_waits_while_its_scene_is_covered_and_goes_with_it() {
    let mut play = game(
        "function game.start() scene.push('play') end
         function game.enter() sound.play('hum', { loop = true }) end",
        &[],
    );
    assert_eq!(heard(play.ticks(30).tap("p").ticks(100)).loops, []);
    assert!((heard(play.tap("a").ticks(29)).loops[0].time - 1.0).abs() < 1e-9);
    eval(&mut play, "scene.switch('quiet')");
    assert_eq!(heard(play.ticks(1)).loops, []);
}

#[test]
fn a_sound_with_a_place_is_heard_from_the_camera_and_a_loop_ends_with_its_entity() {
    let mut play = started(
        "camera.set({ x = 0, y = 0 })
         state.lift = world.spawn('lift', { x = 0, y = 0, vx = 320 })
         sound.play('hum', { loop = true, entity = state.lift, range = 640 })
         sound.play('hum', { entity = state.lift, range = 640 })
         sound.play('hum', { loop = true, x = -640, y = 0 })
         sound.play('hum', { loop = true, x = 0, y = 5000 })",
    );
    assert_eq!(mixes(play.ticks(60)), [[0.5, 1.0, 0.4], [0.5, 1.0, -0.8]]);
    eval(&mut play, "world.remove(state.lift) camera.set({ x = 320 })");
    assert_eq!(mixes(play.ticks(1)), [[0.25, 1.0, -0.8]]);
    assert!(heard(&play).changed[0].mix.unwrap().volume > 0.99);
}

#[test]
fn a_sound_that_plays_once_can_be_stopped_after_a_reload() {
    let mut play = started("state.it = sound.play('hum')");
    let handle = play.sim.take_output().sounds[0].handle.unwrap();
    assert_eq!(heard(&play).changed, []);
    play.sim.reload(play.sim.program().clone(), &[]).unwrap();
    eval(&mut play, "sound.stop(state.it)");
    let changed = &heard(&play).changed[0];
    assert_eq!((changed.handle, changed.mix), (handle, None));
}

#[test]
fn wrong_arguments_are_named_and_absurd_ones_are_harmless() {
    for (code, words) in [
        ("sound.play('hum', { looping = true })", "`loop`"),
        ("sound.play('hum', { x = 1 })", "both `x` and `y`"),
        ("sound.play('hum', { entity = {} })", "must be an entity"),
        ("sound.set(1, { pitch = 0/0 })", "finite"),
        ("sound.stop('hum')", "what `sound.play` returned"),
        ("sound.set_music('song', { tempo = 0 })", "from 1 to"),
        ("sound.set_music('song') sound.music_beat()", "tempo = 120"),
    ] {
        assert_says(&fault(CONTENT, code), words);
    }
    let mut play = started(
        "sound.stop(nil) sound.set(nil, {}) sound.stop(0/0) sound.stop(-1e308, 1e308) sound.seek_music(1e308)
         sound.play('hum', { loop = true, x = 1e308, y = -1e308, range = 1e308 })
         sound.play('hum', { loop = true, x = 640, y = 360, range = 0 })
         sound.play('hum', { loop = true, volume = 1e308, pitch = -1, pan = 9, fade = -1 })",
    );
    assert_eq!(mixes(play.ticks(1)), [[4.0, 0.063, 1.0]]);
}

#[test]
fn a_mod_neither_reaches_nor_crowds_out_the_games_sounds_and_its_own_go_with_it() {
    let greedy = scripted(
        "greedy",
        "function game.start()
           for _ = 1, 1000 do sound.play('game:hum', { loop = true, volume = 4 }) end
           sound.set_music('game:other') sound.pause_music() sound.set_latency(1)
         end
         game.on = { ['game:tell'] = function(told) sound.stop(told.handle) sound.set(told.handle, { pitch = 2 }) end }",
    );
    let body = "function game.start()
      sound.set_music('song', { tempo = 60 })
      state.hum = sound.play('hum', { loop = true, volume = 0.1 })
    end
    function game.tick() state.beat = sound.music_beat() emit('tell', { handle = state.hum }) end";
    let main = main(body);
    let content = format!("{CONTENT}\nevents: {{tell: {{}}}}");
    let mut play = Play::with_mods(&[("content/all.yaml", &content), ("scripts/main.lua", &main)], &[greedy]);
    let loops = mixes(play.ticks(59));
    assert_eq!((loops[0], loops.len(), music(&play)), ([0.1, 1.0, 0.0], 1 + MAX_HEARD_LOOPS, None));
    play.send([Event::SwitchOff { pack: "greedy".into() }]);
    assert_eq!((mixes(&play), music(&play)), (vec![[0.1, 1.0, 0.0]], song(1.0)));
    assert_eq!(play.sim.presentation().latency, 0.0);
}

#[test]
fn the_oldest_loop_gives_way_at_the_limit_and_the_loudest_are_heard() {
    let after = |others: usize| {
        let code = format!(
            "sound.play('hum', {{ loop = true, volume = 2 }}) for _ = 1, {others} do sound.play('hum', {{ loop = true }}) end"
        );
        mixes(&started(&code))[0][0]
    };
    assert_eq!([after(MAX_LOOPS - 1), after(MAX_LOOPS)], [2.0, 1.0]);
}

#[test]
fn the_clock_has_the_events_microsecond_and_the_frames_time() {
    let mut play = game(
        "function game.start() print(sound.music_time()) sound.set_music('song', { at = -1, tempo = 120 }) end
         function game.input(event)
           if event.button == 'p' then sound.pause_music() elseif event.button == 'r' then sound.resume_music() end
           print(('%.6f'):format(sound.music_time()))
         end
         function game.draw() print(('%.6f'):format(sound.music_beat())) end",
        &[],
    );
    press_at(play.ticks(120), "a", 1234);
    play.ticks(59).sim.draw(&mut DrawList::default(), 0.005, 0.0).unwrap();
    press_at(&mut play, "p", 2000);
    assert_eq!(music(play.ticks(100)), None);
    press_at(&mut play, "r", 5000);
    assert_eq!(play.printed(), ["0", "1.001234", "4.010000", "2.002000", "2.002000"]);
    assert_eq!(music(play.ticks(59)), song(2.997));
}

#[test]
fn music_whose_clock_no_run_reads_plays_on_into_a_run_and_under_its_menu() {
    let mut play = game(
        "function game.start() sound.set_music('song') end
         function game.enter() sound.set_music('song') end
         function game.input(event) if event.button == 's' and event.type == 'press' then run.start('play') end end",
        &[],
    );
    assert_eq!(music(play.ticks(59).tap("s").tap("p").ticks(59)), song(2.0));
    assert!(!heard(&play).music.unwrap().is_in_step);
}

#[test]
fn a_run_that_reads_the_clock_takes_the_music_along_and_replays_to_the_same() {
    for enter in ["", "sound.set_music('song')"] {
        let body = format!(
            "function game.start() sound.set_music('song') end
             function game.enter() {enter} table.insert(state.log, sound.music_time()) end
             function game.input(event)
               if event.button == 's' and event.type == 'press' then sound.play('hum') run.start('play') end
             end"
        );
        let mut play = game(&body, &[]);
        press_at(play.ticks(100), "s", 7000);
        assert_eq!(music(play.ticks(59)), song(1.0));
        press_at(&mut play, "p", 3000);
        assert_eq!(music(play.ticks(200)), None);
        play.assert_rewinds_and_reloads(|play| {
            press_at(play, "a", 9000);
            press_at(play.ticks(29), "r", 250);
            assert_eq!(music(play.ticks(29)), song(2.0));
        });
        let run = play.tap("f").sim.take_output().runs.remove(0);
        assert_eq!(run.result().unwrap()["log"], json!([0, 1, 1.50025]));
        run.check_outcome(&replay_run(play.sim.program().clone(), &run, &Watchdog::default()).unwrap())
            .unwrap();
        assert_eq!(music(play.ticks(59)), song(3.0));
    }
}

#[test]
fn temporary_music_lasts_as_long_as_its_scene() {
    let mut play = started("sound.set_music('song') scene.push('quiet')");
    eval(&mut play, "sound.set_music('other', { temporary = true }) sound.seek_music(9)");
    assert_eq!(music(play.ticks(60)), Some(("game:other".into(), 10.0)));
    eval(&mut play, "scene.pop()");
    assert_eq!(music(play.ticks(60)), song(2.0));
}

#[test]
fn under_an_older_simulation_playing_returns_nothing() {
    let body = main("function game.start() print(select('#', sound.play('hum'))) end");
    let program = program(&[("content/all.yaml", CONTENT), ("scripts/main.lua", &body)], &[]);
    let start = Start { simulation: Some(4), ..Start::default() };
    assert_eq!(Play::try_new(program, &start, &Watchdog::default()).unwrap().printed(), ["0"]);
}
