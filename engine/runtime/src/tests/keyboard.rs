//! The labels of keys, and what an input method is composing.

use coinop_draw::{BatchContent, DrawList};
use serde_json::json;

use super::*;
use crate::KeyLabels;

const LABELS: &str = "local controls = require('base:controls')
return { tick = function() state.labels = { controls.label('w'), controls.label('semicolon') } end }";
const FIELD: &str = "return {
  focus = true,
  start = function() state.name = 'ab' end,
  screen = function()
    return ui.text_field({ id = 'name', value = state.name, on_change = function(name) state.name = name end })
  end,
}";

fn labels_after(playing: &mut Playing, labels: &KeyLabels) -> Value {
    playing.runtime.set_key_labels(labels);
    playing.wait(0.5).state()["labels"].clone()
}

fn texts(list: &DrawList) -> Vec<String> {
    let text = |content: &BatchContent| match content {
        BatchContent::Text(text) => Some(text.text.to_string()),
        _ => None,
    };
    list.batches.iter().filter_map(|batch| text(&batch.content)).collect()
}

#[test]
fn labels_follow_the_layout_through_a_reload_a_restart_and_a_rewind() {
    with_stack(|| {
        let azerty = KeyLabels::from([("w", 'Z'), ("semicolon", 'M')]);
        let mut playing = Playing::new(game(LABELS));
        assert_eq!(labels_after(&mut playing, &KeyLabels::new()), json!(["W", ";"]));
        assert_eq!(playing.runtime.game().timeline().unwrap().events().count(), 0);
        assert_eq!(labels_after(&mut playing, &azerty), json!(["Z", "M"]));

        playing.scrub_to(10);
        assert_eq!(playing.state()["labels"], json!(["W", ";"]));
        playing.tap("a");
        assert_eq!(labels_after(&mut playing, &azerty), json!(["Z", "M"]));
        playing.adopt(game(&format!("{LABELS}\n-- changed")));
        assert_eq!(labels_after(&mut playing, &azerty), json!(["Z", "M"]));
        playing.runtime.with_game(Game::restart);
        assert_eq!(labels_after(&mut playing, &azerty), json!(["Z", "M"]));
        assert_eq!(labels_after(&mut playing, &KeyLabels::new()), json!(["W", ";"]));
    });
}

#[test]
fn a_field_shows_the_composition_at_its_caret_and_the_game_never_hears_of_it() {
    with_stack(|| {
        let mut playing = Playing::new(game(FIELD));
        playing.wait(0.1).click("name").tap("end").tap("left");
        let mut frame = Frame::default();
        playing.runtime.draw(&mut frame, 0.0);
        let before = frame.caret.unwrap();

        frame.composition = "にほん".into();
        playing.wait(0.1).runtime.draw(&mut frame, 0.0);
        assert_eq!(texts(&frame.picture), ["aにほんb"]);
        assert!(frame.caret.unwrap().x > before.x + 20.0);
        assert_eq!(playing.state()["name"], "ab");

        playing.runtime.open_mods();
        playing.wait(0.1).runtime.draw(&mut frame, 0.0);
        assert_eq!(texts(&frame.picture), ["ab"]);
        assert_eq!(frame.caret, None);
    });
}
