use super::*;

#[test]
fn nothing_that_reaches_outside_is_defined() {
    let names = "io os debug load loadstring loadfile dofile getfenv setfenv collectgarbage gcinfo newproxy \
        coroutine package buffer vector typeof rawlen";
    for name in names.split(' ') {
        assert_says(&fault("", &format!("local _ = {name}")), &format!("`{name}` is not defined"));
    }
}

#[test]
fn builtins_that_are_left_out_cannot_be_called_directly() {
    for call in [
        "buffer.len('')",
        "vector.create(1, 2, 3)",
        "typeof(1)",
        "rawlen({})",
        "table.clone({})",
        "math.randomseed(1)",
    ] {
        fault("", &format!("state.x = {call}"));
    }
}

#[test]
fn globals_libraries_and_definitions_are_read_only() {
    assert_says(&fault("", "score = 1"), "`score` would be a new global");
    let changes = [
        "state = {}",
        "string.rep = nil",
        "getmetatable('').__index = {}",
        "getmetatable('').__index.rep = nil",
        "rawset(_G, 'x', 1)",
        "math.pi = 3",
        "world.spawn = nil",
        "defs.entities.ball.tags[1] = 'x'",
        "defs.entities.other = {}",
    ];
    for change in changes {
        assert_says(&fault("entities: {ball: {tags: [a]}}", change), "cannot be changed");
    }
}

#[test]
fn every_loop_has_one_order() {
    let table =
        "local t = { b = 1, [2] = 1, a = 1, [-1.5] = 1, [10] = 1, [true] = 1, B = 1 } local keys = {}";
    let loops = [
        "for k in pairs(t) do keys[#keys + 1] = tostring(k) end",
        "for k in t do keys[#keys + 1] = tostring(k) end",
        "for k in next, t do keys[#keys + 1] = tostring(k) end",
        "local k = next(t) while k do keys[#keys + 1] = tostring(k) t[k] = nil k = next(t, k) end",
    ];
    for walk in loops {
        assert_eq!(
            output(&format!("{table} {walk} print(table.concat(keys, ' '))")),
            "-1.5 2 10 B a b true",
            "{walk}"
        );
    }
    assert_says(&fault("", "for _ in pairs({ [{}] = 1 }) do end"), "no order");
}

#[test]
fn entities_as_keys_come_last_and_by_age() {
    let play = Play::of(
        "entities: {ball: {}}",
        "function game.start()
           local t = { z = 'z' }
           for i = 1, 9 do t[world.spawn('ball')] = i end
           for _, value in pairs(t) do print(value) end
         end",
    );
    assert_eq!(play.printed().concat(), "z123456789");
}

#[test]
fn no_address_is_shown() {
    assert_eq!(output("print({}, print, tostring({}), ('%d%%*'):format(5))"), "table\tfunction\ttable\t5%*");
    assert_says(&fault("", "string.format('%*', {})"), "`%*`");
}

#[test]
fn maths_is_the_portable_kind() {
    assert_eq!(
        output("print(math.sin(1e22), math.log(8, 2), math.atan(1, 0))"),
        "-0.8522008497671888\t3\t1.5707963267948966"
    );
}

#[test]
fn pcall_gives_an_engine_error_as_text() {
    assert_eq!(output("print(pcall(sound.play, 3))"), "false\tsound.play: `id` must be a string, not 3");
    assert_eq!(output("print(select(2, pcall(error, { code = 4 })).code)"), "4");
}

#[test]
fn an_error_names_the_function_the_argument_and_the_line() {
    let fault = fault("entities: {wasp: {}}", "\n\nworld.spawn('wsap')\n");
    assert_eq!((fault.problem.file.as_str(), fault.problem.line), ("scripts/main.lua", 3));
    assert_eq!(
        fault.problem.message,
        "world.spawn: no entity is defined as `game:wsap`; did you mean `wasp`?"
    );
}

#[test]
fn every_syntax_error_is_found_before_anything_runs() {
    let game = pack("game", "kind: game", &[("scripts/a.lua", "\nlocal = 1"), ("scripts/b.lua", "\x1bLua")]);
    let prepared = prepare(&base(), &game, &[], &|_| Vec::new());
    let places: Vec<_> =
        prepared.problems.iter().map(|problem| (problem.file.as_str(), problem.line)).collect();
    assert_eq!(places, [("scripts/a.lua", 2), ("scripts/b.lua", 1)]);
    assert!(prepared.program.is_none());
}

#[test]
fn a_module_runs_once_and_a_cycle_is_an_error() {
    let play = Play::new(&[
        ("scripts/main.lua", "assert(require('lib.tool') == require('lib.tool'))"),
        ("scripts/lib/tool.lua", "print('ran') return {}"),
    ]);
    assert_eq!(play.printed(), ["ran"]);
    let cycle = program(&[("scripts/main.lua", "require('a')"), ("scripts/a.lua", "require('main')")], &[]);
    assert_says(
        &Play::try_new(cycle, &Start::default(), &Watchdog::default()).err().unwrap(),
        "requires itself",
    );
}

#[test]
fn strings_fill_placeholders_and_pick_plurals() {
    let play = Play::of(
        "strings: {hi: 'Hi {name}, {missing}', lives: {text: '{count} lives', one: 'One life'}}",
        "print(tr('hi', { name = '{x}' })) print(tr('lives', { count = 1 })) print(tr('lives', { count = 0 }))",
    );
    assert_eq!(play.printed(), ["Hi {x}, {missing}", "One life", "0 lives"]);
}

#[test]
fn random_streams_follow_the_seed_and_leave_each_other_alone() {
    let numbers = |seed, extra| {
        let body =
            format!("function game.start() {extra} print(math.random(1e9), random.stream('map')(1e9)) end");
        let program = program(&[("scripts/main.lua", &main(&body))], &[]);
        Play::try_new(program, &Start { seed, ..Start::default() }, &Watchdog::default()).unwrap().printed()
    };
    assert_eq!(numbers(1, ""), numbers(1, "random.stream('other')()"));
    assert_ne!(numbers(1, ""), numbers(2, ""));
    let seen = "local seen = {} for _ = 1, 200 do seen[math.random(-1, 1)] = true end for n in pairs(seen) do print(n) end";
    assert_eq!(output(seen), "-1\n0\n1");
}

#[test]
fn a_misspelt_function_names_the_nearest() {
    assert_says(&fault("", "world.spwan('ball')"), "`world` has no `spwan`; did you mean `spawn`?");
}

#[test]
fn a_replay_of_the_first_version_raises_to_a_power_as_the_system_does() {
    let body = "function game.start() for i = 1, 200 do state[i] = (i / 7) ^ (1 + i / 100) end end";
    for (simulation, pow) in [(1, f64::powf as fn(f64, f64) -> f64), (2, libm::pow)] {
        let start = Start { simulation: Some(simulation), ..Start::default() };
        let program = program(&[("scripts/main.lua", &main(body))], &[]);
        let got = Play::try_new(program, &start, &Watchdog::default()).unwrap().state();
        for i in 1..=200 {
            assert_eq!(got[i - 1].as_f64(), Some(pow(i as f64 / 7.0, 1.0 + i as f64 / 100.0)));
        }
    }
}
