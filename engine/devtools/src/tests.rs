//! The overlay on top of a real runtime, with no window.

use std::{path::Path, thread};

use coinop_home::{GameSources, PackSource};
use coinop_packs::Pack;
use coinop_platform::memory::MemoryPlatform;
use coinop_render::Viewport;
use coinop_runtime::{LaunchOptions, Reach, Runtime, RuntimeOptions};
use coinop_sim::Input;
use coinop_timeline::{Micros, silent_printer};

use crate::{Overlay, WindowLayout};

fn with_runtime(test: fn(&mut Runtime)) {
    let run = move || {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let manifest = "{id: empty, kind: game, version: 1.0.0, api: 1}";
        let sources = GameSources {
            base: PackSource::Memory(Pack::open(&root)),
            game: PackSource::Memory(Pack::from_files("empty", [("pack.yaml".into(), manifest.into())])),
            mods: Vec::new(),
            installed: Vec::new(),
            check: |_| Vec::new(),
        };
        let platform = MemoryPlatform::new().platform();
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
