//! Sounds with handles and the music's clock, through the real program and the real mixer.

use serde_json::json;

use crate::{
    manual::with_pack_of,
    support::{MAIN, TestDir},
};

const SOUND_PAGE: &str = include_str!("../../docs/sound.md");

#[test]
fn a_sound_that_plays_once_can_be_changed_and_stopped_and_is_silent_out_of_range() {
    let dir = with_pack_of(SOUND_PAGE);
    dir.edit("page/content/game.yaml", "wave: saw,", "wave: saw, length: 9,");
    dir.write(
        "page/scripts/main.lua",
        "return { input = function(event)
           if event.type ~= 'press' then return end
           if event.button == 'a' then state.it = sound.play('hum') end
           if event.button == 'b' then state.it = sound.play('hum') sound.set(state.it, { volume = 0.5 }) end
           if event.button == 'c' then sound.stop(sound.play('hum')) end
           if event.button == 'd' then sound.play('hum', { x = 9000, y = 0 }) end
           if event.button == 'e' then state.it = sound.play('hum') timer.after(0.2, require('main').stop) end
         end, stop = function() sound.stop(state.it, 0.1) end }",
    );
    dir.write(
        "page/tests/hum_test.lua",
        "test('it', function()
           local game = launch()
           local function after(key) game.tap(key) return game.listen(1).loudness end
           local whole = after('a')
           expect.near(after('b'), whole / 2, whole / 50)
           expect.equal({ after('c'), after('d') }, { 0, 0 })
           expect.near(after('e'), whole * math.sqrt(0.24), whole / 20)
         end)",
    );
    dir.run("test ./page").exits(0).says("1 passed");
}

#[test]
fn loops_and_music_are_right_after_a_rewind_a_reload_and_a_seek_in_the_replay_player() {
    let dir = TestDir::new();
    dir.write(
        "game/content/heard.yaml",
        "music: {song: {instruments: {a: {layers: [{}]}}, sections: {s: {a: x...}}}}",
    );
    dir.write(MAIN, "return { start = function() run.start('play') end }");
    dir.write(
        "game/scripts/scenes/play.lua",
        "local play = {}
         function play.enter()
           sound.set_music('song', { at = 10 })
           state.hum = sound.play('beep', { loop = true })
           timer.after(6, play.stop)
           timer.after(8, play.finish)
         end
         function play.stop() sound.stop(state.hum) end
         function play.finish() run.finish({ hum = state.hum }) end
         function play.screen() return ui.button({ text = 'Watch', focusable = false, on_click = run.watch }) end
         return play",
    );
    let commands = "wait 2; look; wait 5; look; rewind 5; look; reload; look; wait 7; click Watch; wait 0.1; tap end; \
                    look; tap home; wait 2; look";
    let [first, stopped, rewound, reloaded, ended, watched] = dir.sim("", commands).exits(0).looks();
    assert_eq!([&first["music_time"], &first["loops"][0]["id"]], [&json!(12.0), &json!("counter:beep")]);
    assert_eq!([&stopped["loops"], &ended["loops"]], [&json!([]); 2]);
    for again in [rewound, reloaded, watched] {
        assert_eq!([&again["music_time"], &again["loops"]], [&first["music_time"], &first["loops"]]);
    }
}
