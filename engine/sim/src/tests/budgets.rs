use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Duration,
};

use super::*;
use crate::{instance::Instance, setup::Setup};

/// The fault of a mod whose tick is this code, under a watchdog that claims each check took `seconds`.
fn stopped(code: &str, seconds: f64) -> Fault {
    let watchdog = Watchdog::default();
    let done = AtomicBool::new(false);
    let mods = [a_mod("hog", &[("scripts/main.lua", &main(&format!("function game.tick() {code} end")))])];
    let tools = "return { spin = function() while true do end end }";
    let program = program(&[("scripts/tools.lua", tools)], &mods);
    let play = || {
        let mut play = Play::try_new(program, &Start::default(), &watchdog).unwrap();
        let before = play.sim.snapshot().unwrap();
        let fault = play.sim.step(&[]).unwrap_err();
        play.sim.restore(&before).unwrap();
        play.send([Event::SwitchOff { pack: "hog".into() }]).ticks(3);
        fault
    };
    thread::scope(|scope| {
        scope.spawn(|| {
            while !done.load(Relaxed) {
                watchdog.check(seconds);
                thread::sleep(Duration::from_millis(2));
            }
        });
        let fault = thread::Builder::new().stack_size(16 << 20).spawn_scoped(scope, play).unwrap().join();
        done.store(true, Relaxed);
        let fault = fault.unwrap();
        assert_eq!((fault.pack.as_str(), fault.is_mod), ("hog", true), "{fault}");
        fault
    })
}

#[test]
fn an_endless_loop_is_stopped_however_it_hides() {
    let loops = [
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "while true do xpcall(error, function() while true do end end) end",
        "local t = {} for i = 1, 999 do t[i] = -i end while true do table.sort(t) end",
        "string.rep('a', 5000):match('.-.-.-.-b')",
        "require('game:tools').spin()",
    ];
    for code in loops {
        assert_says(&stopped(code, 0.05), "endless loop");
    }
}

#[test]
fn a_mod_that_is_slow_in_every_tick_is_stopped_and_one_that_is_slow_now_and_then_is_not() {
    for (period, outcome) in [(1, Some(25)), (3, None)] {
        let body = format!(
            "function game.tick() if math.round(system.time() * 60) % {period} == 0 then print() for _ = 1, 2 do end end end"
        );
        let program = program(&[], &[a_mod("slow", &[("scripts/main.lua", &main(&body))])]);
        let watchdog = Watchdog::default();
        let start = Start::default();
        let lent = watchdog.clone();
        // Each `print` counts as 50 ms, of which 20 are allowed for in each tick.
        let mut sim = Sim::new(
            program,
            &start,
            &watchdog,
            Rc::new(move |_| {
                lent.check(0.05);
            }),
        )
        .unwrap();
        assert_eq!((1..=200).find(|_| sim.step(&[]).is_err()), outcome);
    }
}

#[test]
fn memory_without_end_is_stopped() {
    assert_says(
        &stopped("local t = {} while true do t[#t + 1] = ('x'):rep(1e5) .. #t end", 0.0),
        "MiB of memory",
    );
    assert_says(&stopped("pcall(string.rep, 'x', 2 ^ 30 - 100)", 0.0), "MiB of memory");
}

#[test]
fn recursion_without_end_is_stopped() {
    assert_says(&stopped("local function f() return f() + 1 end f()", 0.0), "stack overflow");
    assert_says(&stopped("local function f() ('a'):gsub('a', f) end f()", 0.0), "stack overflow");
}

#[test]
fn calls_that_cannot_be_interrupted_are_bounded() {
    assert_says(&fault("", "table.move({}, 1, 2 ^ 30, 2)"), "too long");
    assert_says(&fault("", "(('a'):rep(1e6)):find(('a'):rep(1e5) .. 'b', 1, true)"), "too long");
}

#[test]
fn events_that_set_each_other_off_are_stopped() {
    let body = "game.on = { ping = function() emit('ping') end } function game.tick() emit('ping') end";
    assert_says(&Play::of("events: {ping: {}}", body).sim.step(&[]).unwrap_err(), "without end");
}

#[test]
fn a_mod_that_hoards_state_is_blamed_and_loses_it() {
    let hoard = main("function game.tick() for i = 1, 150000 do state[#state + 1] = i end end");
    let mut play = Play::with_mods(&[], &[a_mod("hog", &[("scripts/main.lua", &hoard)])]);
    let before = play.ticks(1).sim.snapshot().unwrap();
    let fault = play.ticks(1).sim.snapshot().err().unwrap();
    assert_says(&fault, "`state` is too large");
    assert_eq!(fault.pack, "hog");
    play.sim.restore(&before).unwrap();
    assert!(play.send([Event::SwitchOff { pack: "hog".into() }]).sim.snapshot().unwrap().size() < 1000);
}

#[test]
fn code_that_the_watchdog_finds_at_work_gives_the_same_results_as_native_code() {
    let body = "function game.tick()
        print('check')
        local sum = state.sum or 0
        for i = 1, 200 do sum += math.sqrt(i) / 3 % 0.7 + math.sin(sum) * i ^ 1.3 end
        state.sum = sum
      end";
    let [watched, alone] = [true, false].map(|is_checked| {
        let watchdog = Watchdog::default();
        let program = program(&[("scripts/main.lua", &main(body))], &[]);
        let held = watchdog.clone();
        let print = Rc::new(move |_: &str| assert!(!is_checked || held.check(0.0)));
        let start = Start::default();
        let instance = Instance::load(program, Rc::new(Setup::new(&watchdog, &start, print)), &[]).unwrap();
        instance.turn(|game| game.flow.startup.launch(&start)).unwrap();
        for _ in 0..20 {
            instance.step(&[]).unwrap();
        }
        let sampled = crate::lua::raw::sampled(&instance.game().sandbox.vm.lua()).unwrap();
        assert_eq!(sampled.map(|function| function.info().line_defined), is_checked.then_some(Some(1)));
        instance.turn(|game| game.snapshots.codec.take()).unwrap().hash()
    });
    assert_eq!(watched, alone);
}
