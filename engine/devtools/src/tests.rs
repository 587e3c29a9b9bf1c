//! The overlay on top of a real runtime, with no window.

use std::{path::Path, thread};

use coinop_home::{GameSources, PackSource};
use coinop_packs::Pack;
use coinop_platform::memory::MemoryPlatform;
use coinop_render::Viewport;
use coinop_runtime::{LaunchOptions, Reach, Runtime, RuntimeOptions};
use coinop_sim::{Input, Tick};
use coinop_timeline::{Micros, silent_printer};
use egui::{Vec2, epaint::Primitive};

use crate::{Overlay, WindowLayout, painter::GAME_TEXTURE};

fn with_runtime(test: fn(&mut Runtime)) {
    with_files(Vec::new(), test);
}

/// The game is a folder with a manifest and these files.
fn with_files(files: Vec<(&'static str, &'static str)>, test: fn(&mut Runtime)) {
    let run = move || {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let outside = MemoryPlatform::new();
        outside.storage.insert("/game/pack.yaml", "{id: game, kind: game, version: 1.0.0, api: 1}");
        for (name, text) in files {
            outside.storage.insert(Path::new("/game").join(name), text);
        }
        let platform = outside.platform();
        let sources = GameSources {
            base: PackSource::Memory(Pack::open(&root)),
            game: PackSource::stored(&platform.storage, "/game"),
            mods: Vec::new(),
            installed: Vec::new(),
            check: |_| Vec::new(),
        };
        let mut overlay = Overlay::new(platform.clone());
        let size = [1280, 720];
        let viewport = Viewport::fit([1280.0, 720.0], size, false);
        overlay.set_window(WindowLayout { size, scale: 1.0, viewport }, &Default::default());
        let options = RuntimeOptions {
            platform,
            launch: LaunchOptions::default(),
            reach: Reach::Nothing,
            print: silent_printer(),
        };
        let mut runtime = Runtime::new(sources, options);
        runtime.set_top_layer(overlay);
        test(&mut runtime);
    };
    thread::Builder::new().stack_size(16 << 20).spawn(run).unwrap().join().unwrap();
}

/// Taps a key and runs a frame. Says whether that frame has the panels.
fn tap(runtime: &mut Runtime, key: &str) -> bool {
    runtime.send(Input::Press { button: key.into(), at: None });
    runtime.send(Input::Release { button: key.into(), at: None });
    runtime.advance_to(runtime.now() + Micros::SECOND);
    runtime.update();
    let mut frame = runtime.with_top_layer(Overlay::take_frame).flatten();
    if let Some(frame) = &mut frame {
        frame.textures.clear();
    }
    frame.is_some()
}

#[test]
fn its_keys_pause_and_slow_the_game_only_while_it_is_open() {
    with_runtime(|runtime| {
        assert!(!tap(runtime, "f8"));
        assert!(runtime.game().is_live());

        assert!(tap(runtime, "f1"));
        assert!(tap(runtime, "f3"));
        assert!(tap(runtime, "f8"));
        assert!(!runtime.game().is_live());
        assert_eq!(runtime.game().speed(), 0.5);

        assert!(!tap(runtime, "f1"));
        assert!(runtime.game().is_live());
        assert_eq!(runtime.game().speed(), 1.0);
    });
}

#[test]
fn a_key_acts_after_the_drag_before_it_even_within_one_frame() {
    with_runtime(|runtime| {
        tap(runtime, "f1");
        tap(runtime, "left_alt");
        runtime.send(Input::Press { button: "mouse_left".into(), at: Some(TRACK) });
        runtime.send(Input::Move { at: [0.0, TRACK[1]] });
        runtime.send(Input::Release { button: "mouse_left".into(), at: Some([0.0, TRACK[1]]) });
        runtime.send(Input::Press { button: "f8".into(), at: None });
        for _ in 0..5 {
            paint(runtime);
        }
        let game = runtime.game();
        let timeline = game.timeline().unwrap();
        assert_eq!(timeline.position().tick, Tick(0));
        assert!(!timeline.is_paused());
    });
}

#[test]
fn the_prompt_has_the_keyboard_until_the_overlay_closes() {
    with_runtime(|runtime| {
        tap(runtime, "f1");
        assert!(!runtime.is_typing());
        tap(runtime, "f2");
        assert!(runtime.is_typing());
        tap(runtime, "f1");
        assert!(!runtime.is_typing());
    });
}

#[test]
fn the_prompt_shows_what_is_being_composed_and_says_where_its_caret_is() {
    with_runtime(|runtime| {
        tap(runtime, "f1");
        tap(runtime, "f2");
        let mut caret_with = |composition: &str| {
            let mut frame = coinop_runtime::Frame::default();
            frame.composition = composition.into();
            for _ in 0..3 {
                tap(runtime, "left_shift");
                runtime.draw(&mut frame, 0.0);
            }
            frame.caret.unwrap()
        };
        let empty = caret_with("");
        assert!(caret_with("nihon").x > empty.x + 10.0);
        assert_eq!(caret_with(""), empty);
    });
}

#[test]
fn dragging_an_entity_moves_it_in_its_parents_list_unless_a_script_has_placed_it() {
    const ENTITIES: &str = "entities:
  gun: {size: 20}
  ship: {x: 300, y: 300, angle: 90, scale: 2, children: [{entity: gun, x: 50}]}";
    const MAIN: &str =
        "return { start = function() world.spawn('ship') world.spawn('gun', { x = 900, y = 100 }) end }";
    let files = [("content/entities.yaml", ENTITIES), ("scripts/main.lua", MAIN)];
    with_files(files.into(), |runtime| {
        let file = |runtime: &Runtime| {
            String::from_utf8(
                runtime.platform().storage.read(Path::new("/game/content/entities.yaml")).unwrap(),
            )
            .unwrap()
        };
        tap(runtime, "f1");
        tap(runtime, "f8");
        drag(runtime, [900.0, 100.0], [800.0, 200.0]);
        assert_eq!(file(runtime), ENTITIES);
        drag(runtime, [300.0, 400.0], [260.0, 460.0]);
        assert_eq!(file(runtime), ENTITIES.replace("x: 50", "x: 80, y: 20"));

        runtime.send(Input::Press { button: "left_ctrl".into(), at: None });
        tap(runtime, "z");
        assert_eq!(file(runtime), ENTITIES);
    });
}

#[test]
fn the_time_tab_measures_frames_only_while_it_shows_and_is_not_held() {
    with_runtime(|runtime| {
        tap(runtime, "f1");
        assert!(!is_profiled(runtime));
        click(runtime, TIME_TAB);
        assert!(is_profiled(runtime));
        // A press on the graph picks a frame.
        click(runtime, [1200.0, 120.0]);
        assert!(!is_profiled(runtime));
        click(runtime, HOLD_BUTTON);
        assert!(is_profiled(runtime));

        runtime.with_game(coinop_runtime::Game::restart);
        paint(runtime);
        assert!(is_profiled(runtime));
        tap(runtime, "f1");
        assert!(!is_profiled(runtime));
    });
}

const TRACK: [f32; 2] = [60.0, 685.0];
const TIME_TAB: [f32; 2] = [1160.0, 18.0];
const HOLD_BUTTON: [f32; 2] = [960.0, 52.0];

/// Whether a tick that is run now is measured.
fn is_profiled(runtime: &mut Runtime) -> bool {
    runtime.advance_to(runtime.now() + Micros::SECOND);
    let profile = runtime.with_game(|game| game.with_timeline(|timeline| timeline.sim_mut().take_profile()));
    profile.unwrap().ticks > 0
}

fn click(runtime: &mut Runtime, at: [f32; 2]) {
    runtime.send(Input::Move { at });
    paint(runtime);
    runtime.send(Input::Press { button: "mouse_left".into(), at: Some(at) });
    paint(runtime);
    runtime.send(Input::Release { button: "mouse_left".into(), at: Some(at) });
    for _ in 0..4 {
        paint(runtime);
    }
}

/// Does what a window does in a frame, but for the ticks.
fn paint(runtime: &mut Runtime) {
    runtime.update();
    runtime.draw(&mut Default::default(), 0.0);
    runtime.with_top_layer(|overlay: &mut Overlay| {
        overlay.take_frame().unwrap().textures.clear();
        overlay.note_painted(Default::default(), Default::default());
    });
}

/// Between two points of the logical screen, wherever the panels have left room for that.
fn drag(runtime: &mut Runtime, from: [f32; 2], to: [f32; 2]) {
    runtime.update();
    let mut frame = runtime.with_top_layer(Overlay::take_frame).flatten().unwrap();
    frame.textures.clear();
    let shows_game = |clipped: &egui::ClippedPrimitive| match &clipped.primitive {
        Primitive::Mesh(mesh) if mesh.texture_id == GAME_TEXTURE => Some(mesh.calc_bounds()),
        _ => None,
    };
    let game = frame.primitives.iter().find_map(shows_game).unwrap();
    let [from, to] = [from, to].map(|point| (game.min + Vec2::from(point) * game.width() / 1280.0).into());
    runtime.send(Input::Press { button: "mouse_left".into(), at: Some(from) });
    runtime.send(Input::Move { at: to });
    runtime.send(Input::Release { button: "mouse_left".into(), at: Some(to) });
    for _ in 0..3 {
        tap(runtime, "left_alt");
    }
}
