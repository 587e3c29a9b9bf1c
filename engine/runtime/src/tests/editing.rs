//! Dragging a value: what the game, its history and its files each see.

use std::sync::Arc;

use coinop_packs::{DefName, EditReach, FieldEdit};

use super::*;
use crate::{EditFailure, ValueEditor};

const FILE: &str = "/game/content/rules.yaml";
const RULES: &str =
    "kinds: {rules: {fields: {step: {type: integer}}}}\nrules:\n  main: {step: 1} # Each tick.\n";
const MAIN: &str = "return {
  start = function() state.total = 0 end,
  tick = function() state.total, state.step = state.total + defs.rules.main.step, defs.rules.main.step end,
  reloaded = function() assert(defs.rules.main.step ~= 13, 'unlucky') end,
}";

struct Editing {
    playing: Playing,
    editor: ValueEditor,
}

impl Editing {
    fn new() -> Self {
        let outside = MemoryPlatform::new();
        outside.storage.insert("/game/pack.yaml", "{id: game, kind: game, version: 1.0.0, api: 1}");
        outside.storage.insert(FILE, RULES);
        outside.storage.insert("/game/scripts/main.lua", MAIN);
        let platform = outside.platform();
        let game = PackSource::stored(&platform.storage, "/game");
        let mut playing = Playing::on(outside, game, ServerSetting::Preferred);
        playing.wait(0.5);
        Self { playing, editor: ValueEditor::new(platform) }
    }

    /// Drags the step to a value, and plays on for a little.
    fn drag(&mut self, value: u32) {
        self.editor.preview(&self.playing.runtime.game(), step(value)).unwrap();
        for _ in 0..2 {
            self.playing.runtime.with_game(|game| self.editor.update(game)).transpose().unwrap();
        }
        self.playing.wait(0.05);
    }

    fn release(&mut self, value: u32) -> Result<(), EditFailure> {
        self.playing.runtime.with_game(|game| self.editor.commit(game, &step(value)))?;
        Ok(())
    }

    fn file(&self) -> String {
        String::from_utf8(self.playing.outside.storage.get(FILE).unwrap()).unwrap()
    }

    fn running_step(&mut self) -> Value {
        self.playing.wait(0.05).state()["step"].clone()
    }

    /// What the watcher does when a file has changed.
    fn read_files(&mut self) {
        let game = self.playing.runtime.game().sources().game.clone();
        self.playing.adopt(game);
    }
}

fn step(value: u32) -> Vec<FieldEdit> {
    let def = DefName { kind: "rules".into(), id: "main".into() };
    vec![FieldEdit { def, path: "step".into(), value: value.to_string(), reach: EditReach::default() }]
}

#[test]
fn the_game_follows_a_drag_which_is_one_reload_and_one_write() {
    with_stack(|| {
        let mut editing = Editing::new();
        let original = Arc::downgrade(editing.playing.runtime.game().program().unwrap());
        for value in 2..10 {
            editing.drag(value);
            assert_eq!(editing.running_step(), value);
        }
        assert_eq!(editing.file(), RULES);
        editing.release(10).unwrap();
        assert_eq!(editing.file(), RULES.replace("step: 1", "step: 10"));
        assert_eq!(editing.running_step(), 10);
        editing.read_files();

        let game = editing.playing.runtime.game();
        assert_eq!(game.timeline().unwrap().position().reloads.len(), 1);
        assert!(game.timeline().unwrap().edited().in_run);
        assert!(original.upgrade().is_some(), "the past before the drag keeps its own packs");
    });
}

#[test]
fn a_drag_that_is_cancelled_or_fails_leaves_the_game_as_its_files_are() {
    with_stack(|| {
        let mut editing = Editing::new();
        editing.drag(2);
        editing.playing.runtime.with_game(|game| editing.editor.cancel(game));
        assert_eq!(editing.running_step(), 1);

        editing.drag(2);
        assert!(editing.release(13).unwrap_err().to_string().contains("unlucky"));
        assert_eq!(editing.running_step(), 1);

        editing.playing.outside.storage.fail_writes(true);
        assert!(editing.release(3).unwrap_err().to_string().contains("cannot write"));
        assert_eq!(editing.running_step(), 1);
        assert_eq!(editing.file(), RULES);
        assert!(!editing.editor.can_undo());
    });
}

#[test]
fn a_file_that_is_saved_during_a_drag_wins() {
    with_stack(|| {
        let mut editing = Editing::new();
        let saved = RULES.replace("step: 1", "step: 7");
        editing.drag(2);
        editing.playing.outside.storage.insert(FILE, &saved);
        editing.read_files();
        assert!(matches!(editing.release(2), Err(EditFailure::Reloaded)));
        assert_eq!(editing.file(), saved);
        assert_eq!(editing.running_step(), 7);
    });
}

#[test]
fn an_edit_while_scrubbed_back_holds_from_that_moment() {
    with_stack(|| {
        let mut editing = Editing::new();
        editing.playing.scrub_to(10);
        editing.drag(2);
        editing.release(100).unwrap();
        editing.playing.scrub_to(30);
        assert_eq!(editing.playing.state()["total"], 10 + 20 * 100);
    });
}
