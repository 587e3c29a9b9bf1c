//! Takes what the player typed or saved out of a file that is meant for others.

use std::{cell::LazyCell, collections::HashSet, rc::Rc, sync::Arc};

use coinop_sim::{Event, Input, Program, RunLog, Start};
use serde_json::Value;

use crate::{
    Playback, Recording, micros, outcome,
    recording::{Body, Tape},
};

/// With the letters, the digits and the keypad, these are the keys that spell something.
const PUNCTUATION_KEYS: [&str; 11] = [
    "minus",
    "equals",
    "left_bracket",
    "right_bracket",
    "backslash",
    "semicolon",
    "quote",
    "backquote",
    "comma",
    "period",
    "slash",
];
/// These leave a text field, and tell nothing of what is in it.
const LEAVING_BUTTONS: [&str; 4] = ["enter", "escape", "pad_start", "pad_east"];

/// The parts of a run's log that may hold something personal.
#[derive(Clone, Copy)]
enum Part {
    /// Keys that spell something, and are bound to no action.
    Keys,
    Text,
    WidgetValues,
    /// What scenes that covered the run gave back to it.
    Results,
}

/// Keys come before text, since they are taken to spell something only where there is text.
const PARTS: [Part; 4] = [Part::Keys, Part::Text, Part::WidgetValues, Part::Results];

impl Recording {
    /// Whether [`Self::without_unused_text`] has anything to try.
    pub(crate) fn has_text(&self, program: &Program) -> bool {
        self.run().is_some_and(|log| without(log, &PARTS, program) != **log)
    }

    /// A run's replay without the typed text and the names that make no difference to it. It finds that out by
    /// playing the run, so it may take seconds, and needs a 16 MiB stack.
    pub fn without_unused_text(&self, program: &Arc<Program>) -> Self {
        let Some(whole) = self.run() else { return self.clone() };
        let with_log =
            |log: &RunLog| Self { header: self.header.clone(), tape: Tape::Run(log.clone().into()) };
        let expected = LazyCell::new(|| trace(self.clone(), program));
        let plays_alike = |log: &RunLog| trace(with_log(log), program) == *expected;
        let least = without(whole, &PARTS, program);
        if least == **whole || plays_alike(&least) {
            return with_log(&least);
        }
        let mut kept = RunLog::clone(whole);
        for part in PARTS {
            let less = without(&kept, &[part], program);
            if less != kept && less != least && plays_alike(&less) {
                kept = less;
            }
        }
        with_log(&kept)
    }

    /// With nothing that was typed, saved or heard from a server, even if it then plays differently. It needs a
    /// 16 MiB stack.
    pub(crate) fn redacted(mut self, program: &Arc<Program>) -> Self {
        self.header.redacted = true;
        self.tape = match &self.tape {
            Tape::Run(log) => {
                let mut log = without(log, &PARTS, program);
                let words = words_of(program);
                log.edit_options(|options| mask(options, &words));
                Tape::Run(log.into())
            }
            Tape::Launch(body) => Tape::Launch(redact(body, &ticks_in_text_fields(&self, program)).into()),
        };
        self
    }
}

fn without(log: &RunLog, parts: &[Part], program: &Program) -> RunLog {
    let words = LazyCell::new(|| words_of(program));
    let mut log = log.clone();
    for part in parts {
        match part {
            Part::Keys if log.has_text() => log.drop_unbound_keys(spells),
            Part::Keys => {}
            Part::Text => log.drop_text(),
            Part::WidgetValues => log.edit_widget_values(|value| mask(value, &words)),
            Part::Results => log.edit_results(|result| mask(result, &words)),
        }
    }
    log
}

/// The state of a run after each second, and whether it has come to its result.
fn trace(replay: Recording, program: &Arc<Program>) -> (Vec<Option<u64>>, bool) {
    let mut states = Vec::new();
    let Ok(mut playback) = Playback::new(replay, program.clone(), Rc::new(|_| {})) else {
        return (states, false);
    };
    let mut is_sound = true;
    while !playback.is_finished() {
        is_sound = playback.advance_to(playback.now() + micros(1.0)).is_ok();
        playback.take_sounds();
        states.push(playback.look().map(|look| outcome::digest_with_scene(&look)));
    }
    (states, is_sound)
}

/// A pad or a pointer types on a keyboard on the screen, so only playing the events shows which of them spell.
fn ticks_in_text_fields(recording: &Recording, program: &Arc<Program>) -> HashSet<u64> {
    let mut ticks = HashSet::new();
    let Ok(mut playback) = Playback::new(recording.clone(), program.clone(), Rc::new(|_| {})) else {
        return ticks;
    };
    for tick in 0..recording.header.ticks {
        if playback.editing() {
            ticks.insert(tick);
        }
        // The last tick is the one in which the engine failed.
        if tick + 1 == recording.header.ticks || playback.advance_to(playback.next_tick_end()).is_err() {
            break;
        }
        playback.take_sounds();
    }
    ticks
}

fn redact(body: &Body, in_text_fields: &HashSet<u64>) -> Body {
    let has_text =
        body.events.iter().any(|(_, timed)| matches!(timed.event.input(), Some(Input::Text { .. })));
    let mut events = body.events.clone();
    events.retain(|(_, timed)| !matches!(timed.event, Event::Reply(_)));
    events.retain(|(tick, timed)| match timed.event.input().unwrap_or(&Input::Blur) {
        Input::Text { .. } => false,
        Input::Press { button, .. } | Input::Release { button, .. } | Input::Repeat { button } => {
            let is_typing = in_text_fields.contains(tick) || (has_text && spells(button));
            !is_typing || LEAVING_BUTTONS.contains(&button.as_str())
        }
        Input::Move { .. } | Input::Axis { .. } => !in_text_fields.contains(tick),
        _ => true,
    });
    Body {
        start: Start { save: Default::default(), versions: Default::default(), ..body.start.clone() },
        events,
        // A hash would let a guess at the name be tested.
        checkpoints: body.checkpoints.iter().map(|&(tick, _)| (tick, 0)).collect(),
    }
}

fn spells(button: &str) -> bool {
    let is_on_keypad = button.starts_with("numpad_") && button != "numpad_enter";
    button.len() == 1 || is_on_keypad || PUNCTUATION_KEYS.contains(&button)
}

/// Overwrites each string that the packs did not supply, such as a name, and leaves ids as they are.
fn mask(value: &mut Value, words: &HashSet<String>) {
    let masked = |text: &str| {
        let is_id = !text.starts_with(char::is_uppercase) && split(text).all(|word| words.contains(word));
        if is_id { text.to_owned() } else { "x".repeat(text.chars().count()) }
    };
    match value {
        Value::String(text) => *text = masked(text),
        Value::Array(items) => {
            for item in items {
                mask(item, words);
            }
        }
        Value::Object(fields) => {
            for (key, mut field) in std::mem::take(fields) {
                mask(&mut field, words);
                fields.insert(masked(&key), field);
            }
        }
        _ => {}
    }
}

/// Every word in the scripts and definitions of the packs.
fn words_of(program: &Program) -> HashSet<String> {
    let mut words = HashSet::new();
    for pack in program.content().packs() {
        let is_source = |path: &&str| {
            !path.starts_with("tests/") && [".lua", ".yaml", ".yml"].iter().any(|end| path.ends_with(end))
        };
        for text in pack.paths().filter(is_source).filter_map(|path| pack.text(path)?.ok()) {
            words.extend(split(&text).map(str::to_owned));
        }
    }
    words
}

fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_ascii() && !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}
