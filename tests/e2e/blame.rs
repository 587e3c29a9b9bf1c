//! A mod answers for all that it causes.

use serde_json::{Value, json};

use crate::support::{MAIN, TestDir, assert_one_problem, problems, shows, state};

const TICK: &str = "state.ticks = state.ticks + 1";

/// The game keeps a rock, and divides its health in its second second.
fn with_a_rock() -> TestDir {
    let dir = TestDir::new();
    let rocks = "kinds: {rocks: {extends: entities, fields: {health: {type: number}, hue: {type: number}}}}
rocks: {rock: {health: 4}, pebble: {health: 1}}";
    dir.write("game/content/rock.yaml", rocks);
    dir.edit(MAIN, "function game.start()", "function game.start() state.rock = world.spawn('rock')");
    dir.edit(MAIN, TICK, &format!("{TICK} if state.ticks > 150 then state.half = state.rock.health / 2 end"));
    dir
}

#[test]
fn a_mod_that_leaves_the_game_a_bad_value_is_found_when_the_game_fails_on_it_later() {
    for handler in ["start", "input"] {
        let dir = with_a_rock();
        dir.add_mod("bad", &format!("function mod.{handler}() world.first().health = 'lots' end"));
        dir.add_mod("meek", "function mod.tick() world.first().y = 5 end");
        let [look] =
            dir.sim("--mod bad --mod meek --record r", "wait 0.2; tap space; wait 2.8; look").looks();
        assert_one_problem(&look, "error bad", "the game fails with this mod, and not without it");
        assert_eq!([&state(&look)["ticks"], &state(&look)["count"], &state(&look)["half"]], [180, 1, 2]);
        dir.run("replay r --verify").exits(0);
    }
}

#[test]
fn a_mod_that_is_off_already_is_still_found_for_what_it_did_before() {
    for (game_handler, mod_handler) in
        [("tick", "start"), ("tick", "input"), ("draw", "start"), ("draw", "input")]
    {
        let dir = with_a_rock();
        if game_handler == "draw" {
            dir.edit(MAIN, "state.half = state.rock.health / 2", "state.is_late = true");
            let divide = "if state.is_late then local _ = state.rock.health / 2 end";
            dir.edit(MAIN, "function game.draw()", &format!("function game.draw() {divide}"));
        }
        let spoil = format!("function mod.{mod_handler}() world.first().health = 'lots' end");
        dir.add_mod("bad", &format!("{spoil} function mod.tick() assert(system.time() < 1.5) end"));
        let [look] = dir.sim("--mod bad --record r", "wait 0.2; tap space; wait 2.8; wait 1; look").looks();
        assert_one_problem(&look, "error bad", "the game fails with this mod, and not without it");
        assert_eq!([&state(&look)["ticks"], &state(&look)["count"]], [240, 1]);
        dir.run("replay r --verify").exits(0);
    }
}

#[test]
fn a_mod_that_spoils_another_mods_entity_under_a_pcall_is_the_one_blamed() {
    let dir = with_a_rock();
    dir.add_mod("meek", "function mod.start() state.dot = world.spawn('dot') state.dot.x = 1 end");
    dir.write("meek/content/meek.yaml", "entities: {dot: {}}");
    dir.add_mod("bad", "function mod.input() pcall(function() world.first('meek:dot').angle = true end) end");
    let [look] = dir.sim("--mod bad --mod meek", "wait 0.2; tap space; wait 0.2; look").looks();
    assert_one_problem(&look, "error bad scripts/main.lua:2", "must be a number");
}

#[test]
fn a_fault_of_the_games_own_is_blamed_on_no_mod() {
    let dir = with_a_rock();
    dir.edit(MAIN, "state.rock.health", "state.rock.helth");
    dir.add_mod("meek", "function mod.tick() world.first().y = 5 end");
    let look = dir.sim("--mod meek", "wait 3; look").exits(1).json();
    assert_one_problem(&look, "error counter scripts/main.lua", "nil");
    assert!(!look["problems"].to_string().contains("meek") && !shows(&look, "Go On"));
}

#[test]
fn a_patch_that_stops_the_game_is_named_and_the_game_can_go_on_without_it() {
    let dir = with_a_rock();
    dir.add_content_mod("hollow", "patches: [{target: 'rocks/counter:rock', unset: [health]}]");
    dir.add_content_mod("other", "patches: [{target: 'rocks/counter:pebble', set: {hue: 2}}]");
    let mut game = dir.pipe("--mod hollow --mod other");
    let stopped = game.look_after("tap space; wait 3");
    assert_one_problem(
        &stopped,
        "error counter scripts/main.lua",
        "the mod `hollow` changed `rocks/counter:rock`",
    );
    assert!(!stopped["problems"].to_string().contains("other"));
    let look = game.look_after("click Go On Without hollow; wait 0.5; reload");
    assert_one_problem(&look, "warning hollow", "goes on without");
    assert_eq!([&state(&look)["ticks"], &state(&look)["count"], &state(&look)["half"]], [180, 1, 2]);

    dir.edit("hollow/content/hollow.yaml", "unset: [health]", "set: {health: 10}");
    let mended = game.look_after("reload; wait 0.1");
    assert_eq!((&state(&mended)["half"], problems(&mended)), (&json!(5), vec![]));
    game.end().exits(0);
}

#[test]
fn a_patch_that_keeps_the_game_from_starting_is_named_too() {
    let dir = with_a_rock();
    dir.edit(MAIN, "world.spawn('rock')", "world.spawn('rock') world.spawn('pebble')");
    dir.add_content_mod("tidy", "patches: [{target: 'rocks/counter:pebble', delete: true}]");
    let [stopped, look] = dir.sim("--mod tidy", "look; tap enter; wait 1; look").looks();
    assert_one_problem(&stopped, "error counter", "the mod `tidy` changed `rocks/counter:pebble`");
    assert_eq!(state(&look)["ticks"], 60);
}

#[test]
fn a_patch_that_leaves_an_error_on_a_line_of_the_game_is_the_mods_and_is_left_out() {
    let dir = with_a_rock();
    dir.write("game/content/disc.yaml", "entities: {disc: {shape: {type: circle}, size: 4}}");
    for id in ["early", "late"] {
        dir.add_mod(id, "function mod.start() state.here = true end");
    }
    dir.add_content_mod("flat", "patches: [{target: 'entities/counter:disc', unset: [size]}]");
    let [look] = dir.sim("--mod early --mod flat --mod late", "wait 1; look").looks();
    assert_one_problem(
        &look,
        "error flat",
        "needs the entity to have a `size` (in counter's content/disc.yaml:1)",
    );
    assert_eq!([&look["state"]["early"]["here"], &look["state"]["late"]["here"]], [true; 2]);
}

#[test]
fn bad_data_is_blamed_on_the_line_that_wrote_it() {
    let decoys = "-- state.hook = print\nlocal function unused() state.hook = 1 end\n";
    for handler in ["start", "input"] {
        let dir = TestDir::new();
        dir.add_mod("bad", &format!("{decoys}function mod.{handler}() state.hook = 2\nstate['ho' .. 'ok'] = print\nstate.n = 1 end"));
        let [look] = dir.sim("--mod bad", "wait 0.2; tap space; wait 1; look").looks();
        assert_one_problem(&look, "error bad scripts/main.lua:5", "`state.hook` is a function");
    }
    let dir = TestDir::new();
    let line =
        dir.edit(MAIN, TICK, &format!("{TICK} if state.ticks == 20 then rawset(save, 'total', 0 / 0) end"));
    let look = dir.sim("", "wait 1; look").exits(1).json();
    assert_one_problem(&look, &format!("error counter scripts/main.lua:{line}"), "is NaN");
}

#[test]
fn bad_data_for_a_scene_is_blamed_on_the_line_that_asked_for_it_whatever_runs_before_it_opens() {
    let busy = "for _ = 1, 100 do state.count = 1 end";
    for change in ["push", "switch", "reset"] {
        let dir = TestDir::new();
        dir.add_mod(
            "bad",
            &format!(
                "function mod.tick() if system.time() > 0.3 and not state.asked then
            scene.{change}('room', {{ hook = print }})
            state.asked = true end end"
            ),
        );
        dir.write("bad/scripts/scenes/room.lua", "return { enter = function() state.entered = true end }");
        dir.add_mod(
            "meek",
            &format!("function mod.start() scene.push('hall') end function mod.tick() {busy} end"),
        );
        dir.write("meek/scripts/scenes/hall.lua", format!("return {{ leave = function() {busy} end }}"));
        let [look] = dir.sim("--mod bad --mod meek", "wait 1; look").looks();
        assert_one_problem(&look, "error bad scripts/main.lua:3", "`scene.data().hook` is a function");
    }
}

#[test]
fn a_mod_whose_save_is_too_large_is_switched_off_and_the_rest_is_saved() {
    for handler in ["start", "input"] {
        let dir = TestDir::new();
        dir.add_mod("bad", &format!(r"function mod.{handler}() save.grid = ('\1'):rep(3e6) end"));
        let [look] = dir.sim("--mod bad --home home", "wait 0.5; tap space; wait 1; look").looks();
        assert_one_problem(&look, "error bad", "16 MiB");
        assert!(dir.read("home/saves/counter.json").contains(r#""total":1"#));
    }
}

#[test]
fn every_number_and_every_string_comes_back_from_the_save() {
    let dir = TestDir::new();
    dir.add_mod(
        "keeper",
        r#"local bytes = {} for byte = 0, 255 do bytes[byte + 1] = string.char(byte) end
        local values = { math.huge, -math.huge, -0.0, 0, 0.1 + 0.2, 2^53 + 2, -2^63, 5e-324, 1.7976931348623157e308,
          table.concat(bytes), ("é"):sub(1, 1), "", "inf", "$table" }
        function mod.start()
          if not save.list then
            save.list, save.keyed, save.lookalike = values, {}, { ["$table"] = false, number = "inf" }
            for index, value in ipairs(values) do save.keyed[value] = index end
            return
          end
          for index, value in ipairs(values) do
            local kept = save.list[index]
            assert(kept == value and (value ~= 0 or 1 / kept == 1 / value), index)
            assert(values[save.keyed[value]] == value, index)
          end
          state.checked = save.lookalike.number
        end"#,
    );
    dir.sim("--mod keeper --home home", "wait 0.5").exits(0);
    let [look] = dir.sim("--mod keeper --home home", "wait 0.5; look").looks();
    assert_eq!((&look["state"]["keeper"]["checked"], &look["problems"]), (&json!("inf"), &json!([])));
}

#[test]
fn text_that_is_cut_within_a_letter_is_shown_in_a_widget() {
    let dir = TestDir::new();
    dir.add_mod("typist", "function mod.screen() return ui.label({ text = ('Café'):sub(1, 4) }) end");
    let [look] = dir.sim("--mod typist", "wait 0.5; look").looks();
    assert!(shows(&look, "Caf\u{fffd}") && problems(&look).is_empty(), "{look}");
}

#[test]
fn a_write_that_would_change_nothing_says_what_to_write() {
    let outcome = |code: &str| -> Value {
        let dir = TestDir::new();
        let things = "actions: {add: [a]}\nentities: {dot: {}, far: {parallax: 0.5}}
kinds: {shirts: {extends: entities, fields: {size: {type: string}}}}\nshirts: {shirt: {}}";
        dir.write("game/content/things.yaml", things);
        dir.edit(MAIN, "function game.start()", &format!("function game.start() {code}"));
        dir.sim("", "look").json()
    };
    for (code, advice) in [
        ("world.spawn('dot').size = 400", "world.set"),
        ("world.spawn('dot', { size = 400 })", "third argument"),
        ("world.spawn('dot', { motion = { speed = 1 } })", "third argument"),
        ("world.spawn('far').parallax = 1", "world.set"),
        ("input.bind('add', { 'f5' })", "restarts the game"),
    ] {
        assert_one_problem(&outcome(code), "error counter scripts/main.lua", advice);
    }
    let own_names = "world.spawn('dot').children = {} world.spawn('shirt').size = 'XL'";
    assert_eq!(outcome(own_names)["problems"], json!([]));
}

#[test]
fn a_key_that_never_reaches_the_game_fails_the_check() {
    for key in ["f1", "f5", "f6", "f11", "f12"] {
        let dir = TestDir::new();
        dir.write("game/content/keys.yaml", format!("actions: {{help: [{key}]}}"));
        dir.run("check game").exits(1).says("never reaches a game");
    }
}

const PILE: &str =
    "{size: 8, tags: [solid], collider: {hits: [solid], blocked_by: [solid]}, motion: {gravity: 100}}";

#[test]
fn a_mod_that_holds_most_of_a_shared_limit_goes_with_its_entities_when_the_game_meets_it() {
    let dir = with_a_rock();
    dir.edit(MAIN, "local function add()", "local function add() world.spawn('pebble')");
    dir.add_mod("hog", "function mod.tick() for _ = 1, math.min(2000, 250000 - world.count()) do world.spawn('counter:pebble') end end");
    let [look] = dir.sim("--mod hog", "wait 2.5; tap space; wait 0.5; look").looks();
    assert_one_problem(&look, "error hog", "switched off");
    assert_eq!([&state(&look)["ticks"], &state(&look)["count"]], [180, 1]);
    assert_eq!(look["entities"].as_array().unwrap().len(), 2);
}

#[test]
fn a_mod_without_scripts_whose_definitions_overload_the_world_is_left_out() {
    let dir = with_a_rock();
    dir.edit(
        MAIN,
        "local function add()",
        "local function add() for _ = 1, 600 do world.spawn('pebble') end",
    );
    dir.add_content_mod("heavy", &format!("patches: [{{target: 'rocks/counter:pebble', set: {PILE}}}]"));
    let [look] = dir.sim("--mod heavy", "wait 0.5; tap space; wait 0.5; look").looks();
    assert_one_problem(&look, "error heavy", "switched off");
    assert_eq!([&state(&look)["ticks"], &state(&look)["count"]], [60, 1]);
}
