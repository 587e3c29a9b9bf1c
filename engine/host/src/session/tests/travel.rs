//! Pausing, scrubbing, playing recorded input again and taking over.

use std::{fs, time::Instant};

use super::*;

/// `right` moves the state along for as long as it is held.
const WALKER: &str = "return {
  start = function() state.x, state.log = 0, {} end,
  tick = function() state.x = state.x + (state.down and 1 or 0); save.x = state.x end,
  input = function(event)
    table.insert(state.log, event.type .. ' ' .. (event.button or ''))
    if event.button == 'right' then state.down = event.type == 'press' end
    if event.button == 'q' then system.quit() end
  end,
}";

fn wait(session: &mut Session, seconds: f64) {
    session.advance_to(session.now() + micros(seconds));
}

fn scrub(session: &mut Session, tick: u64) {
    session.scrub_to(tick).unwrap();
    session.finish_seeking();
}

fn hash(session: &mut Session) -> u64 {
    session.data().unwrap().hash
}

/// Holds `right` from tick 60 to 120, and goes on to tick 180.
fn walk(mut session: Session) -> Session {
    for event in [press("right"), release("right")] {
        wait(&mut session, 1.0);
        session.send(event);
    }
    wait(&mut session, 1.0);
    session
}

fn doubled() -> Loaded {
    packs("", &WALKER.replace("and 1", "and 2")).prepare()
}

#[test]
fn wherever_it_is_scrubbed_and_played_each_tick_is_as_it_was() {
    with_stack(|| {
        let packs = packs("", GAME);
        let loaded = packs.prepare();
        let config =
            Config { cases: 16, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
        let moves = prop::collection::vec((0..=200_u64, 0..40_u32), 1..12);
        proptest!(config, |(taps in prop::collection::vec(0..200_u64, 0..20), moves in moves)| {
            let mut session = Session::with_loaded(loaded.clone(), packs.clone(), Options::default(), Rc::new(|_| {}));
            let mut hashes = vec![hash(&mut session)];
            for tick in 0..200 {
                if taps.contains(&tick) {
                    [press("a"), release("a")].into_iter().for_each(|it| session.send_at(session.now() + tick, it));
                }
                session.advance_to(session.next_tick_end());
                hashes.push(hash(&mut session));
            }
            for (tick, play) in moves {
                scrub(&mut session, tick);
                prop_assert_eq!(hash(&mut session), hashes[tick as usize]);
                if tick < 200 && play % 2 == 0 {
                    session.resume().unwrap();
                    wait(&mut session, f64::from(play) / 50.0);
                    prop_assert_eq!(hash(&mut session), hashes[session.ticks() as usize]);
                }
                prop_assert_eq!(session.position().unwrap().furthest, 200);
            }
        });
    });
}

#[test]
fn a_reload_while_scrubbed_back_plays_the_same_input_under_the_new_rules() {
    with_stack(|| {
        let mut session = walk(session(WALKER));
        scrub(&mut session, 90);
        session.adopt(doubled());
        // Going to the editor and back.
        [press("left_alt"), Input::Blur, Input::Move { at: [1.0; 2] }]
            .into_iter()
            .for_each(|event| session.send(event));
        session.resume().unwrap();
        wait(&mut session, 9.0);
        assert_eq!(state(&mut session)["x"], 30 + 2 * 30);
        assert_eq!(state(&mut session)["log"], json!(["press right", "release right"]));
        let position = session.position().unwrap();
        assert_eq!((session.is_paused(), position.tick, position.reloads), (true, 180, vec![90]));
    });
}

#[test]
fn looking_at_the_time_before_a_reload_changes_nothing() {
    with_stack(|| {
        let mut session = walk(session(WALKER));
        session.adopt(doubled());
        wait(&mut session, 1.0);
        let present = hash(&mut session);
        scrub(&mut session, 70);
        assert_eq!(state(&mut session)["x"], 10);
        scrub(&mut session, u64::MAX);
        assert_eq!(hash(&mut session), present);
        scrub(&mut session, 70);
        session.resume().unwrap();
        wait(&mut session, 9.0);
        assert_eq!(state(&mut session)["x"], 10 + 2 * 50);
    });
}

#[test]
fn the_recorded_input_outlives_a_rule_that_fails() {
    with_stack(|| {
        let mut session = walk(session(WALKER));
        scrub(&mut session, 10);
        session.adopt(packs("", &WALKER.replace("save.x =", "assert(not state.down); save.x =")).prepare());
        session.resume().unwrap();
        wait(&mut session, 9.0);
        assert_eq!((session.is_stopped(), session.ticks()), (true, 60));
        session.adopt(doubled());
        wait(&mut session, 9.0);
        assert_eq!(state(&mut session)["x"], 2 * 60);
    });
}

#[test]
fn the_first_press_takes_over_and_lets_go_of_what_the_recording_held() {
    with_stack(|| {
        let mut session = session(WALKER);
        session.send(Input::Axis { name: "pad_left_x".into(), value: 1.0 });
        let mut session = walk(session);
        scrub(&mut session, 90);
        session.send(press("a"));
        wait(&mut session, 0.5);
        assert_eq!((session.is_away(), session.position().unwrap().furthest), (false, 120));
        wait(&mut session, 3.0);
        assert_eq!(state(&mut session)["x"], 30);
        let centred = Input::Axis { name: "pad_left_x".into(), value: 0.0 };
        let events: Vec<_> = session
            .timeline
            .as_ref()
            .unwrap()
            .events()
            .filter_map(coinop_sim::Event::input)
            .skip(1)
            .cloned()
            .collect();
        assert_eq!(events, [press("right"), release("right"), centred, press("a")]);
    });
}

#[test]
fn a_pause_holds_time_and_steps_go_either_way_and_beyond_the_end() {
    with_stack(|| {
        let mut session = walk(session(WALKER));
        assert!(!session.is_edited());
        session.pause();
        wait(&mut session, 1.0);
        let ticks = [0, -1, -1, 1, 60, 1, -999].map(|by| {
            session.step(by).unwrap();
            session.finish_seeking();
            session.ticks()
        });
        assert_eq!((ticks, session.is_edited()), ([180, 179, 178, 179, 180, 181, 0], true));
    });
}

#[test]
fn a_game_that_was_ever_slowed_is_edited() {
    with_stack(|| {
        let mut session = session(WALKER);
        [0.5, 1.0].into_iter().for_each(|speed| session.set_speed(speed));
        assert!(session.is_edited());
    });
}

#[test]
fn nothing_is_asked_for_while_recorded_input_plays() {
    with_stack(|| {
        let mut session = walk(session(WALKER));
        session.send(press("q"));
        wait(&mut session, 0.1);
        assert!(session.take_output().requests[0].is::<coinop_sim::requests::Quit>());
        scrub(&mut session, 70);
        session.resume().unwrap();
        wait(&mut session, 9.0);
        assert!(session.take_output().requests.is_empty());
    });
}

/// Walks to 63, the last three steps of which no tick has saved yet, and goes on holding `right`.
fn walk_with_a_save(folder: &Path) -> Session {
    let options = Options { saves: Some(folder.into()), ..Options::default() };
    let mut session = walk(Session::new(packs("", WALKER), options, Rc::new(|_| {})));
    session.send(press("right"));
    wait(&mut session, 0.05);
    session
}

fn on_disk(folder: &Path, name: &str) -> Value {
    let file: Value = fs::read_to_string(folder.join(name)).unwrap().parse().unwrap();
    file["data"]["game"]["x"].clone()
}

#[test]
fn after_any_way_back_or_an_edit_the_game_plays_on_a_copy_until_it_restarts() {
    let ways: [fn(&mut Session); 8] = [
        |session| {
            scrub(session, 70);
            session.send(press("a"));
        },
        |session| {
            scrub(session, 70);
            session.resume().unwrap();
        },
        |session| {
            scrub(session, 70);
            session.adopt(doubled());
        },
        |session| {
            session.step(-1).unwrap();
            session.eval("game", "state.x").unwrap();
        },
        |session| session.rewind_to(micros(1.2)).unwrap(),
        |session| session.redo().unwrap(),
        |session| drop(session.eval("game", "state.x, save.x = 0, 0").unwrap()),
        |session| drop(session.eval("game", "state.x = 1000").unwrap()),
    ];
    with_stack(move || {
        for (number, way) in ways.into_iter().enumerate() {
            let folder = tempfile::tempdir().unwrap();
            let mut session = walk_with_a_save(folder.path());
            way(&mut session);
            assert_eq!(on_disk(folder.path(), "game.json"), 63, "way {number}");
            session.take_over().unwrap();
            session.send(press("right"));
            wait(&mut session, 3.0);
            session.adopt(doubled());
            session.save_now();
            assert_eq!(on_disk(folder.path(), "game.json"), 63, "way {number}");
            assert!(matches!(&*session.problems(), [one] if one.message.contains("copy of the save")));

            session.restart();
            assert_eq!(session.problems(), []);
            assert_eq!(session.data().unwrap().save["game"]["x"], 63);
            session.send(press("right"));
            wait(&mut session, 0.5);
            session.save_now();
            assert_eq!(on_disk(folder.path(), "game.json"), 30, "way {number}");
        }
    });
}

#[test]
fn a_pause_a_look_at_the_past_a_reading_and_a_reload_keep_the_game_saving() {
    with_stack(|| {
        let folder = tempfile::tempdir().unwrap();
        let mut session = walk_with_a_save(folder.path());
        session.eval("game", "state.x").unwrap();
        session.eval("game", "save.x = 0; error('no')").unwrap_err();
        let previous = on_disk(folder.path(), "game.json.previous");
        scrub(&mut session, 70);
        session.save_now();
        scrub(&mut session, u64::MAX);
        session.resume().unwrap();
        session.save_now();
        // Any write would have changed it.
        assert_eq!(on_disk(folder.path(), "game.json.previous"), previous);
        session.adopt(doubled());
        session.send(press("right"));
        wait(&mut session, 0.5);
        session.save_now();
        assert_eq!(
            (on_disk(folder.path(), "game.json"), session.problems()),
            (json!(63 + 2 * 30), Vec::new())
        );
    });
}

#[test]
fn steps_beyond_the_present_are_saved_although_the_game_is_left_in_its_past() {
    with_stack(|| {
        let folder = tempfile::tempdir().unwrap();
        let mut session = walk_with_a_save(folder.path());
        session.step(1).unwrap();
        session.finish_seeking();
        scrub(&mut session, 70);
        drop(session);
        assert_eq!(on_disk(folder.path(), "game.json"), 64);
    });
}

#[test]
fn the_prompt_reads_for_nothing_edits_the_history_and_undoes_a_failure() {
    with_stack(|| {
        let mut session = walk(session(WALKER));
        assert_eq!(session.eval("game", "state.x + 1").as_deref(), Ok("61"));
        assert!(session.eval("game", "state.x = 0; error('no')").unwrap_err().contains("no"));
        assert!(session.eval("game", "state.x = print").is_err());
        assert_eq!((state(&mut session)["x"].clone(), session.is_edited()), (json!(60), false));
        session.eval("game", "state.x = 7").unwrap();
        assert!(session.is_edited());
        wait(&mut session, 0.5);
        for (tick, x) in [(170, 60), (190, 7)] {
            scrub(&mut session, tick);
            assert_eq!(state(&mut session)["x"], x);
        }
    });
}

#[test]
fn an_entity_goes_where_its_new_path_says_and_the_old_one_is_kept() {
    with_stack(|| {
        let version = |speed: u32| {
            let main = format!(
                "return {{
                  start = function() state.dot = world.spawn('dot', {{ x = 100, y = 100 }}) end,
                  input = function(event) state.dot.vx = event.type == 'press' and {speed} or 0 end,
                }}"
            );
            let files = [
                ("pack.yaml", "{id: game, kind: game, version: 1.0.0, api: 1}"),
                ("content/dot.yaml", "entities: {dot: {collider: {radius: 5}}}"),
                ("scripts/main.lua", &main),
            ];
            let game = Pack::from_files("game", files.map(|(name, text)| (name.into(), text.into())));
            Packs { game: Place::Memory(game), ..packs("", "") }
        };
        let mut session = walk(Session::new(version(60), Options::default(), Rc::new(|_| {})));
        assert_eq!(session.problems(), []);
        scrub(&mut session, 30);
        let dot = session.entity_under([100.0; 2]).unwrap();
        assert!(!session.paths(dot, Instant::now()).whole);
        session.adopt(version(120).prepare());
        let before = hash(&mut session);
        // A deadline that has passed allows one tick for each call.
        let paths = (0..400).map(|_| session.paths(dot, Instant::now())).find(|paths| paths.whole).unwrap();
        let ends = [&paths.old, &paths.new].map(|path| (path.len(), path[path.len() - 1].map(f32::round)));
        assert_eq!((ends, hash(&mut session)), ([(151, [160.0, 100.0]), (151, [220.0, 100.0])], before));
        session.resume().unwrap();
        wait(&mut session, 1.0);
        assert_eq!(session.entity_on_screen(dot), Some(paths.new[60]));
    });
}

#[test]
fn the_timeline_marks_where_scenes_change() {
    with_stack(|| {
        let files = [
            ("pack.yaml", "{id: game, kind: game, version: 1.0.0, api: 1}"),
            (
                "scripts/main.lua",
                "return { input = function(e) if e.type == 'press' then scene.push('menu') end end }",
            ),
            ("scripts/scenes/menu.lua", "return {}"),
        ];
        let game =
            Place::Memory(Pack::from_files("game", files.map(|(name, text)| (name.into(), text.into()))));
        let mut session =
            walk(Session::new(Packs { game, ..packs("", "") }, Options::default(), Rc::new(|_| {})));
        assert_eq!(session.position().unwrap().scenes, [(61, "game:menu".into())]);
        scrub(&mut session, 30);
        session.take_over().unwrap();
        wait(&mut session, 2.0);
        assert_eq!(session.position().unwrap().scenes, []);
    });
}
