//! Each limit on scripts, just under it and just over it, and whose fault a shared one is.

use std::cell::Cell;

use super::*;
use crate::limits::*;

const CONTENT: &str = "events: {ping: {}}\nstrings: {twice: '{a}{a}'}";

/// A game with an empty scene, and mods whose ticks are these.
fn with_ticks(ticks: &[(&str, &str)]) -> Play {
    let tick = |code| main(&format!("function game.tick() {code} end"));
    let mods = ticks.iter().map(|(id, code)| a_mod(id, &[("scripts/main.lua", &tick(code))]));
    Play::with_mods(
        &[("content/a.yaml", CONTENT), ("scripts/scenes/room.lua", "return {}")],
        &Vec::from_iter(mods),
    )
}

fn outcome(play: &mut Play) -> Result<(), Fault> {
    play.sim.step(&[])?;
    play.sim.snapshot()?;
    play.sim.save().map(drop)
}

/// `N` in a mod's code is the limit, and then one more.
#[track_caller]
fn assert_limit(limit: usize, code: &str, words: &str) {
    let with = |count: usize| outcome(&mut with_ticks(&[("extra", &code.replace('N', &count.to_string()))]));
    assert_eq!(with(limit), Ok(()));
    let fault = with(limit + 1).unwrap_err();
    assert_eq!(fault.pack, "extra");
    assert_says(&fault, words);
}

#[test]
fn a_mods_state_has_a_limit() {
    assert_limit(MAX_MOD_STATE_ENTRIES, "for i = 1, N do state[i] = i end", "250,000 entries");
}

#[test]
fn a_save_has_limits_of_bytes_entries_and_depth() {
    let overhead = r#"{"s":""}"#.len();
    assert_limit(MAX_JSON_BYTES, &format!("save.s = ('x'):rep(N - {overhead})"), "16 MiB");
    assert_limit((MAX_JSON_BYTES - overhead) / 6, r"save.s = ('\1'):rep(N)", "16 MiB");
    assert_limit(MAX_ENTRIES, "for i = 1, N do save[i] = 0 end", "2,000,000 entries");
    assert_limit(MAX_JSON_DEPTH, "local t = save for _ = 2, N do t.t = {} t = t.t end", "36 tables");
}

#[test]
fn the_largest_save_is_blamed_when_all_together_are_too_large() {
    let of = |mebibytes: f64| format!("save.s = ('x'):rep({mebibytes} * 2^20)");
    let with_last = |last: f64| {
        let codes = [of(13.0), of(15.0), of(13.0), of(13.0), of(last)];
        let ticks: Vec<_> =
            ["a", "b", "c", "d", "e"].into_iter().zip(codes.iter().map(String::as_str)).collect();
        outcome(&mut with_ticks(&ticks))
    };
    assert_eq!(with_last(9.99), Ok(()));
    let fault = with_last(10.0).unwrap_err();
    assert_says(&fault, "64 MiB");
    assert_eq!(fault.pack, "b");
}

#[test]
fn scenes_and_their_changes_have_limits() {
    assert_limit(MAX_SCENES, "for _ = 1, N do scene.push('game:room') end", "at most 64 scenes");
    assert_limit(MAX_SCENE_CHANGES, "for _ = 1, N do scene.pop() end", "at most 200 changes");
    let mebibyte = "local text = ('x'):rep(2^20 - 2) for _ = 1, N do scene.pop(text) end";
    assert_limit(MAX_PASSED_BYTES >> 20, mebibyte, "32 MiB");
}

#[test]
fn calls_have_limits() {
    assert_limit(MAX_STREAMS, "for i = 1, N do random.stream('s' .. i)() end", "at most 10000 streams");
    assert_limit(MAX_NAME_BYTES, "world.count(('x'):rep(N))", "at most 4096 bytes");
    assert_limit(MAX_TRANSLATED_BYTES / 2, "tr('game:twice', { a = ('x'):rep(N) })", "16 MiB");
    let nest = "local function nest(n) if n > 0 then draw.group({}, function() nest(n - 1) end) end end";
    let draw =
        |depth: u32| Play::of("", &format!("{nest} function game.draw() nest({depth} - 1) end")).draw();
    assert!(draw(MAX_NESTED_HANDLERS).is_ok());
    assert_says(&draw(MAX_NESTED_HANDLERS + 1).unwrap_err(), "at most 40");
}

#[test]
fn a_shared_limit_is_blamed_on_whoever_holds_most_of_it_even_past_a_pcall() {
    let cases = [
        ("for _ = 1, 64 do scene.push('game:room') end", "pcall(scene.push, 'game:room')"),
        ("for _ = 1, 200 do scene.pop() end", "pcall(scene.pop)"),
    ];
    for (hog, meek) in cases {
        assert_eq!(outcome(&mut with_ticks(&[("hog", hog), ("meek", meek)])).unwrap_err().pack, "hog");
    }
    let screen = |count| {
        main(&format!(
            "function game.screen() local row = {{}} for i = 1, {count} do row[i] = ui.spacer() end return ui.row(row) end"
        ))
    };
    let mods = [
        a_mod("hog", &[("scripts/main.lua", &screen(4990))]),
        a_mod("meek", &[("scripts/main.lua", &screen(20))]),
    ];
    assert_eq!(Play::with_mods(&[], &mods).draw().unwrap_err().pack, "hog");
}

thread_local! {
    static PROCESSOR_SECONDS: Cell<f64> = const { Cell::new(0.0) };
}

/// The tick in which a mod is stopped that takes `real` seconds in each, for `busy` of which it has a processor.
fn stopped_in(real: f64, busy: f64) -> Option<u32> {
    let slow = main("function game.tick() print() for _ = 1, 2 do end end");
    let program = program(&[], &[a_mod("slow", &[("scripts/main.lua", &slow)])]);
    let watchdog = Watchdog::new(|| PROCESSOR_SECONDS.get()).0;
    let lent = watchdog.clone();
    let print = move |_: &str| {
        PROCESSOR_SECONDS.set(PROCESSOR_SECONDS.get() + busy);
        lent.check(real);
    };
    let mut sim = Sim::new(program, &Start::default(), &watchdog, Rc::new(print)).unwrap();
    (1..=300).find(|_| sim.draw(&mut DrawList::default(), 0.0, 0.0).and_then(|()| sim.step(&[])).is_err())
}

#[test]
fn a_mod_is_charged_for_the_processors_time_and_not_for_a_busy_machine() {
    assert_eq!(stopped_in(0.05, 0.019), None);
    assert_eq!(stopped_in(0.05, 0.021), Some((MAX_SECONDS_BEHIND / 0.021) as u32 + 1));
}

/// Who is stopped within two seconds of play, if each `print` takes 50 ms of the processor's time.
fn stopped_by_printing(game: Files, mod_body: &str) -> Option<String> {
    let program = program(game, &[a_mod("extra", &[("scripts/main.lua", &main(mod_body))])]);
    let watchdog = Watchdog::new(|| PROCESSOR_SECONDS.get()).0;
    let lent = watchdog.clone();
    let print = move |_: &str| {
        PROCESSOR_SECONDS.set(PROCESSOR_SECONDS.get() + 0.05);
        lent.check(0.05);
    };
    let mut sim = Sim::new(program, &Start::default(), &watchdog, Rc::new(print)).unwrap();
    (0..120).find_map(|_| sim.step(&[]).err()).map(|fault| fault.pack)
}

#[test]
fn a_mod_pays_for_the_games_scripts_by_its_share_of_the_entities() {
    let spawns =
        |count| format!("function game.start() for _ = 1, {count} do world.spawn('game:rock') end end");
    let slow = main(&format!("{} function game.tick() print() for _ = 1, 2 do end end", spawns(10)));
    let game: Files = &[("content/a.yaml", "entities: {rock: {}}"), ("scripts/main.lua", &slow)];
    assert_eq!(stopped_by_printing(game, &spawns(2)), None);
    assert_eq!(stopped_by_printing(game, &spawns(90)).as_deref(), Some("extra"));
}

#[test]
fn a_mod_pays_for_the_runs_that_it_starts() {
    let game: Files =
        &[("scripts/scenes/level.lua", "return { enter = function() print() for _ = 1, 2 do end end }")];
    let starts =
        |condition| format!("function game.tick() if {condition} then run.start('game:level') end end");
    assert_eq!(stopped_by_printing(game, &starts("not run.active()")), None);
    assert_eq!(stopped_by_printing(game, &starts("true")).as_deref(), Some("extra"));
}

/// Whether a mod is stopped when every look at the clock finds that 50 ms have passed.
fn is_stopped_for_its_save(start: &Start, read: fn(&mut Sim) -> Result<crate::Save, Fault>) -> bool {
    let watchdog = Watchdog::new(|| PROCESSOR_SECONDS.replace(PROCESSOR_SECONDS.get() + 0.05)).0;
    let program = program(&[], &[a_mod("extra", &[("scripts/main.lua", "return {}")])]);
    let mut sim = Sim::new(program, start, &watchdog, Rc::new(|_| {})).unwrap();
    (0..100).any(|_| read(&mut sim).is_err())
}

#[test]
fn only_the_saves_that_play_needs_add_up_against_a_mod_and_none_do_in_playback() {
    let routine = |sim: &mut Sim| sim.routinely(Sim::save);
    assert!(is_stopped_for_its_save(&Start::default(), routine));
    assert!(!is_stopped_for_its_save(&Start::default(), Sim::save));
    assert!(!is_stopped_for_its_save(
        &Start { simulation: Some(crate::VERSION), ..Start::default() },
        routine
    ));
}

/// The outcome of a tick in which the watchdog looks after this code. `hold(n)` gives a table of n MiB.
fn after_allocating(game: &str, mods: &[(&str, &str)]) -> Result<(), Fault> {
    let hold = "local function hold(n) local t, s = {}, ('x'):rep(2^18 - 64) for i = 1, n * 4 do t[i] = s .. math.random() end return t end";
    let script =
        |code: &str| main(&format!("{hold} function game.tick() {code} print() for _ = 1, 2 do end end"));
    let mods = mods.iter().map(|(id, code)| a_mod(id, &[("scripts/main.lua", &script(code))]));
    let program = program(&[("scripts/main.lua", &script(game))], &Vec::from_iter(mods));
    let watchdog = Watchdog::default();
    let lent = watchdog.clone();
    Sim::new(
        program,
        &Start::default(),
        &watchdog,
        Rc::new(move |_| {
            lent.check(0.0);
        }),
    )?
    .step(&[])
}

#[test]
fn only_live_memory_counts() {
    assert_eq!(
        after_allocating("game.kept = hold(100)", &[("extra", "hold(100) hold(100) game.kept = hold(126)")]),
        Ok(())
    );
    let fault = after_allocating("", &[("extra", "game.kept = hold(129)")]).unwrap_err();
    assert_says(&fault, "over 128 MiB");
}

#[test]
fn the_game_and_all_packs_together_have_limits_on_memory() {
    let holding = |mebibytes: usize| format!("game.kept = hold({mebibytes})");
    assert_eq!(after_allocating(&holding(510), &[]), Ok(()));
    assert_says(&after_allocating(&holding(513), &[]).unwrap_err(), "over 512 MiB");

    let with_last = |last: usize| {
        let codes = [120, 125, 120, last].map(holding);
        let mods: Vec<_> = ["a", "b", "c", "d"].into_iter().zip(codes.iter().map(String::as_str)).collect();
        after_allocating(&holding(500), &mods)
    };
    assert_eq!(with_last(90), Ok(()));
    let fault = with_last(96).unwrap_err();
    assert_says(&fault, "over 960 MiB");
    assert_eq!(fault.pack, "b");
}

#[test]
fn the_games_state_has_a_limit() {
    let with = |count: usize| {
        outcome(&mut Play::of(
            "",
            &format!("function game.tick() for i = 1, {count} do state[i] = 0 end end"),
        ))
    };
    assert_eq!(with(MAX_ENTRIES), Ok(()));
    assert_says(&with(MAX_ENTRIES + 1).unwrap_err(), "2,000,000 entries");
}

#[test]
fn a_mod_that_is_switched_off_keeps_its_state_up_to_a_limit() {
    for (count, kept) in [(MAX_IDLE_STATE_ENTRIES, true), (MAX_IDLE_STATE_ENTRIES + 1, false)] {
        let mut play = with_ticks(&[("extra", &format!("for i = 1, {count} do state[i] = 0 end"))]);
        play.ticks(1).send([Event::SwitchOff { pack: "extra".into() }]);
        assert_eq!(play.sim.look().unwrap().state["extra"].is_array(), kept);
    }
}

#[test]
fn a_mod_can_put_only_so_much_in_a_runs_log() {
    let code = "if not run.active() then return run.start('game:room') end
      scene.push('game:room') scene.pop(('x'):rep(2^20 - 2))";
    let mut play = with_ticks(&[("extra", code)]);
    let fault = play.ticks(1 + (MAX_PASSED_BYTES >> 20) as u32).sim.step(&[]).unwrap_err();
    assert_says(&fault, "32 MiB of results in one run");
}

#[test]
fn a_frame_has_a_limit_on_sprites_and_shapes() {
    let draw = |count: usize| {
        Play::of("", &format!("function game.draw() for _ = 1, {count} do draw.rect(-9, 0, 1, 1) end end"))
            .draw()
            .map(drop)
    };
    assert_eq!(draw(crate::drawing_limits::MAX_FRAME_ITEMS), Ok(()));
    assert_says(&draw(crate::drawing_limits::MAX_FRAME_ITEMS + 2).unwrap_err(), "2000000");
}
