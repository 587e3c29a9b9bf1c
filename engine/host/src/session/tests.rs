mod reloading;
mod travel;

use std::{cell::RefCell, path::Path, rc::Rc, thread};

use coinop_draw::DrawList;
use coinop_packs::Pack;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};

use super::*;
use crate::{Place, Playback, micros};

/// Every event, its time and the random stream leave their mark on the state.
const GAME: &str = "return {
  start = function() state.sum, state.log = 0, {} end,
  tick = function() state.sum = (state.sum * 3 + math.random(100)) % 1000003 end,
  input = function(event)
    state.sum = state.sum + math.floor(event.time * 1e6 + 0.5)
    if event.button then table.insert(state.log, event.type .. ' ' .. event.button) end
    if event.type == 'press' then state.pressed = event.time; print(event.button) end
  end,
}";

/// Fails in a different way for each of four keys.
const MOD: &str = "return {
  input = function(event)
    assert(event.button ~= 'a')
    if event.button == 'b' then state.bad = print end
    if event.button == 'c' then save.bad = 0 / 0 end
    if event.button == 'd' then state.blind = true end
  end,
  draw = function() assert(not state.blind) end,
}";

fn pack(id: &str, kind: &str, extra: &str, main: &str) -> Place {
    let manifest = format!("{{id: {id}, kind: {kind}, version: 1.0.0, api: 1, {extra}}}");
    let files = [("pack.yaml".into(), manifest.into()), ("scripts/main.lua".into(), main.into())];
    Place::Memory(Pack::from_files(id, files))
}

fn packs(extra: &str, main: &str) -> Packs {
    let base = Place::Memory(Pack::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")));
    Packs {
        base,
        game: pack("game", "game", extra, main),
        mods: Vec::new(),
        installed: Vec::new(),
        check: |_| Vec::new(),
    }
}

fn session(main: &str) -> Session {
    Session::new(packs("", main), Options::default(), Rc::new(|_| {}))
}

fn state(session: &mut Session) -> Value {
    session.look().unwrap().state["game"].clone()
}

fn press(button: &str) -> Input {
    Input::Press { button: button.into(), at: None }
}

fn release(button: &str) -> Input {
    Input::Release { button: button.into(), at: None }
}

fn with_stack(test: impl FnOnce() + Send + 'static) {
    thread::Builder::new().stack_size(16 << 20).spawn(test).unwrap().join().unwrap();
}

#[derive(Clone, Debug)]
enum Step {
    Wait(u64),
    Tap(&'static str),
    Draw,
    Rewind(u64),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        4 => (0..900_000_u64).prop_map(Step::Wait),
        3 => Just(Step::Tap("space")),
        1 => prop::sample::select(vec!["a", "b", "c", "d"]).prop_map(Step::Tap),
        2 => Just(Step::Draw),
        1 => (0..2_000_000_u64).prop_map(Step::Rewind),
    ]
}

#[test]
fn whatever_a_mod_does_and_however_it_is_rewound_the_recording_verifies() {
    with_stack(|| {
        let packs = Packs { mods: vec![pack("mod", "mod", "", MOD)], ..packs("", GAME) };
        let loaded = packs.prepare();
        let config =
            Config { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
        proptest!(config, |(steps in prop::collection::vec(step(), 0..40))| {
            let options = Options { record: true, ..Options::default() };
            let mut session = Session::with_loaded(loaded.clone(), packs.clone(), options, Rc::new(|_| {}));
            for step in steps {
                match step {
                    Step::Wait(time) => session.advance_to(session.now() + time),
                    Step::Tap(button) => [press(button), release(button)].into_iter().for_each(|it| session.send(it)),
                    Step::Draw => session.draw(&mut DrawList::default(), 0.01),
                    Step::Rewind(time) => session.rewind_to(session.now().saturating_sub(time)).unwrap(),
                }
                prop_assert!(!session.is_stopped(), "{:?}", session.problems());
            }
            let bytes = session.recording().unwrap().to_bytes().unwrap();
            let recording = crate::Recording::from_bytes(&bytes).unwrap();
            let program = loaded.program.clone().unwrap();
            Playback::new(recording, program, Rc::new(|_| {})).unwrap().verify().unwrap();
            let before = state(&mut session);
            session.redo().unwrap();
            prop_assert_eq!(state(&mut session), before);
        });
    });
}

#[test]
fn a_late_event_is_clamped_and_one_within_the_open_tick_keeps_its_time() {
    with_stack(|| {
        let mut session = session(GAME);
        for (now, sent, seen) in [(1.01, 0.5, 1.0), (2.01, 2.004, 2.004)] {
            session.advance_to(micros(now));
            session.send_at(micros(sent), press("a"));
            session.send_at(micros(sent), release("a"));
            session.advance_to(session.next_tick_end());
            assert_eq!(micros(state(&mut session)["pressed"].as_f64().unwrap()), micros(seen));
        }
    });
}

#[test]
fn a_key_that_comes_up_while_the_game_is_stopped_does_not_stick() {
    with_stack(|| {
        let lines = Rc::new(RefCell::new(Vec::new()));
        let heard = lines.clone();
        let failing = GAME.replace("tick = function()", "tick = function() assert(#state.log == 0)");
        let print = Rc::new(move |line: &str| heard.borrow_mut().push(line.to_owned()));
        let mut session = Session::new(packs("", &failing), Options::default(), print);
        session.send(press("a"));
        session.advance_to(micros(1.0));
        assert!(session.is_stopped());
        [release("a"), press("b"), release("b")].into_iter().for_each(|event| session.send(event));
        session.adopt(packs("", GAME).prepare());
        session.advance_to(micros(1.0));
        assert_eq!(state(&mut session)["log"], json!(["press a", "release a"]));
        assert!(!lines.borrow().contains(&"b".into()));
    });
}

#[test]
fn a_new_tick_rate_takes_effect_from_the_reload() {
    with_stack(|| {
        let mut session = session(GAME);
        session.advance_to(micros(1.005));
        session.send(press("a"));
        session.adopt(packs("tick_rate: 10", GAME).prepare());
        session.advance_to(session.now() + micros(1.0));
        assert_eq!((session.ticks(), &state(&mut session)["log"]), (70, &json!(["press a"])));
    });
}

#[test]
fn old_versions_of_the_packs_are_let_go() {
    with_stack(|| {
        let mut session = session(GAME);
        let first = Arc::downgrade(session.program().unwrap());
        for _ in 0..8 {
            session.advance_to(session.now() + micros(0.5));
            session.reload();
        }
        assert!(first.upgrade().is_none());
        session.rewind_to(micros(0.25)).unwrap();
        assert_eq!(session.ticks(), 15);
    });
}

#[test]
fn the_distant_past_is_forgotten_when_events_pile_up() {
    with_stack(|| {
        let mut session = session("return {}");
        for _ in 0..270 {
            (0..1000).for_each(|_| session.send(Input::Wheel { dy: 1.0 }));
            session.advance_to(session.now() + micros(0.1));
        }
        assert!(session.redo().unwrap_err().contains("forgotten"));
        assert!(session.rewind_to(0).unwrap_err().contains("forgotten"));
        session.rewind_to(micros(20.0)).unwrap();
    });
}

#[test]
fn the_error_screen_fits_any_screen_and_any_message() {
    with_stack(|| {
        let main = "return { tick = function() error(('日本\\n\\0'):rep(9000)) end }";
        for size in [[1280.0, 720.0], [160.0, 144.0], [400.0, 900.0], [1.0, 4000.0]] {
            let packs = packs(&format!("size: {size:?}"), main);
            let mut session = Session::new(packs, Options::default(), Rc::new(|_| {}));
            session.advance_to(micros(1.0));
            session.draw(&mut DrawList::default(), 0.01);
            let buttons: Vec<_> = session.widgets().into_iter().filter(|it| it.kind == "button").collect();
            let [.., quit] = &*buttons else { panic!("no buttons at {size:?}") };
            let [x, y, width, height] = quit.rect;
            assert!(buttons.len() == 3 && x + width <= size[0] && y + height <= size[1], "{buttons:?}");
            let (button, at) = (String::from("touch"), Some([x + width / 2.0, y + height / 2.0]));
            session.send(Input::Press { button: button.clone(), at });
            session.send(Input::Release { button, at });
            assert!(session.take_output().requests[0].is::<coinop_sim::requests::Quit>());
        }
    });
}
