//! Takes what the player typed or saved out of a file that is meant for others. It plays the file to find
//! out what that is, so it may take seconds, and needs a 16 MiB stack.

use std::{cell::LazyCell, collections::HashSet, sync::Arc};

use coinop_sim::{Event, Input, Program, Reply, RunLog, Start, Tick, Watchdog};
use serde_json::Value;

use crate::{
    Micros, Playback, Recording,
    format::{Checkpoint, LaunchLog, RecordedInput, outcome},
    print_log::silent_printer,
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
enum PersonalPart {
    /// Keys that spell something, and are bound to no action.
    Keys,
    Text,
    WidgetValues,
    /// What scenes that covered the run gave back to it.
    Results,
}

/// Keys come before text, since they are taken to spell something only where there is text.
const PARTS: [PersonalPart; 4] =
    [PersonalPart::Keys, PersonalPart::Text, PersonalPart::WidgetValues, PersonalPart::Results];

/// Whether [`without_unused_text`] has anything to try. This plays nothing.
pub fn has_text(replay: &Recording, program: &Program) -> bool {
    replay.run().is_some_and(|log| without(log, &PARTS, program) != **log)
}

/// A run's replay without the typed text and the names that make no difference to it.
pub fn without_unused_text(replay: &Recording, program: &Arc<Program>, watchdog: &Watchdog) -> Recording {
    let Some(whole) = replay.run() else { return replay.clone() };
    let with_log = |log: &RunLog| replay.with_input(RecordedInput::Run(log.clone().into()));
    let expected = LazyCell::new(|| progress_of(replay.clone(), program, watchdog));
    let plays_alike = |log: &RunLog| progress_of(with_log(log), program, watchdog) == *expected;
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

/// With nothing that was typed, saved or received from outside, even if it then plays differently.
pub fn redacted(mut recording: Recording, program: &Arc<Program>, watchdog: &Watchdog) -> Recording {
    // This comes first, since it keeps the playback below from comparing checkpoints.
    recording.header.redacted = true;
    let input = match recording.input() {
        RecordedInput::Run(log) => {
            let mut log = without(log, &PARTS, program);
            let words = words_of(program);
            log.edit_options(|options| mask(options, &words));
            RecordedInput::Run(log.into())
        }
        RecordedInput::Launch(log) => {
            let in_text_fields = ticks_in_text_fields(&recording, program, watchdog);
            RecordedInput::Launch(redact(log, &in_text_fields).into())
        }
    };
    recording.with_input(input)
}

fn without(log: &RunLog, parts: &[PersonalPart], program: &Program) -> RunLog {
    let words = LazyCell::new(|| words_of(program));
    let mut log = log.clone();
    for part in parts {
        match part {
            PersonalPart::Keys if log.has_text() => log.drop_unbound_keys(spells),
            PersonalPart::Keys => {}
            PersonalPart::Text => log.drop_text(),
            PersonalPart::WidgetValues => log.edit_widget_values(|value| mask(value, &words)),
            PersonalPart::Results => log.edit_results(|result| mask(result, &words)),
        }
    }
    log
}

/// How a run goes when it is played.
#[derive(Default, PartialEq)]
struct RunProgress {
    /// Of its state after each second.
    digests: Vec<Option<u64>>,
    reaches_its_result: bool,
}

fn progress_of(replay: Recording, program: &Arc<Program>, watchdog: &Watchdog) -> RunProgress {
    let mut progress = RunProgress::default();
    let Ok(mut playback) = Playback::new(replay, program.clone(), watchdog, silent_printer()) else {
        return progress;
    };
    while !playback.is_finished() {
        progress.reaches_its_result = playback.advance_to(playback.now() + Micros::SECOND).is_ok();
        playback.take_sounds();
        progress.digests.push(playback.look().map(|look| outcome::digest_with_scene(&look)));
    }
    progress
}

/// A pad or a pointer types on a keyboard on the screen, so only playing the events shows which of them spell.
fn ticks_in_text_fields(recording: &Recording, program: &Arc<Program>, watchdog: &Watchdog) -> HashSet<Tick> {
    let mut ticks = HashSet::new();
    let Ok(mut playback) = Playback::new(recording.clone(), program.clone(), watchdog, silent_printer())
    else {
        return ticks;
    };
    let end = recording.header.end();
    for tick in Tick::FIRST.until(end) {
        if playback.editing() {
            ticks.insert(tick);
        }
        // The last tick is the one in which the engine failed.
        if tick + 1 == end || playback.step().is_err() {
            break;
        }
    }
    ticks
}

fn redact(log: &LaunchLog, in_text_fields: &HashSet<Tick>) -> LaunchLog {
    let has_text =
        log.events.iter().any(|(_, timed)| matches!(timed.event.input(), Some(Input::Text { .. })));
    let may_stay = |tick: Tick, input: &Input| match input {
        Input::Text { .. } => false,
        Input::Press { button, .. } | Input::Release { button, .. } | Input::Repeat { button } => {
            let is_typing = in_text_fields.contains(&tick) || (has_text && spells(button));
            !is_typing || LEAVING_BUTTONS.contains(&button.as_str())
        }
        Input::Move { .. } | Input::Axis { .. } => !in_text_fields.contains(&tick),
        Input::Wheel { .. } | Input::Blur | Input::Unplug | Input::Plug => true,
    };
    let mut events = log.events.clone();
    events.retain(|(tick, timed)| match &timed.event {
        Event::Input(event) => may_stay(*tick, &event.input),
        Event::SwitchOff { .. } | Event::Language(_) => true,
        Event::Reply(reply) => reply.event == Reply::DATE_CHANGED,
    });
    LaunchLog {
        start: Start { save: Default::default(), versions: Default::default(), ..log.start.clone() },
        events,
        // A hash would let a guess at the name be tested.
        checkpoints: log.checkpoints.iter().map(|checkpoint| Checkpoint { hash: 0, ..*checkpoint }).collect(),
    }
}

fn spells(button: &str) -> bool {
    let is_on_keypad = button.starts_with("numpad_") && button != "numpad_enter";
    button.len() == 1 || is_on_keypad || button.starts_with("intl_") || PUNCTUATION_KEYS.contains(&button)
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
