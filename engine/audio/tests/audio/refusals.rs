//! A bad definition is refused with its field and the reason.

use coinop_audio::{Bank, SoundError};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::measure::yaml;

#[track_caller]
fn assert_refused(result: Result<(), SoundError>, path: &str, reason: &str) {
    let error = result.unwrap_err();
    assert!(error.path == path && error.message.contains(reason), "`{error}` should be `{path}: {reason}`");
}

#[test]
fn bad_sounds_are_explained() {
    let cases = [
        ("{}", "layers", "needs a `file` or `layers`"),
        ("{file: gone.wav}", "file", "`gone.wav` could not be read"),
        ("{layers: []}", "layers", "1 to 16 layers"),
        ("{layers: [{}, {note: H4}]}", "layers.1.note", "`H4` is not a note"),
        ("{layers: [{note: 1e300}]}", "layers.0.note", "from 10 to 20000"),
        ("{layers: [{wave: sawtooth}]}", "layers.0.wave", "`saw`"),
        ("{layers: [{notes: C4 e4}]}", "layers.0.notes", "`e4` is not a note; write a capital"),
        ("{layers: [{notes: ' '}]}", "layers.0.notes", "nothing to play"),
        ("{layers: [{notes: 'C4:0'}]}", "layers.0.notes", "a whole number from 1"),
        ("{layers: [{notes: C4*99999999999}]}", "layers.0.notes", "a whole number from 1"),
        ("{layers: [{notes: '.:9000*9000'}]}", "layers.0.notes", "more than 16384 steps"),
        ("{layers: [{notes: C4+C4+C4+C4+C4+C4+C4+C4+C4}]}", "layers.0.notes", "more than 8 notes"),
        ("{layers: [{notes: C4*400}]}", "layers.0.notes", "at most 30 seconds"),
        ("{layers: [{notes: C4*99, envelope: {decay: 9}}]}", "layers.0.notes", "add up to over 300"),
    ];
    for (def, path, reason) in cases {
        assert_refused(Bank::default().add_sound("it", &yaml(def), None), path, reason);
    }
}

#[test]
fn bad_music_is_explained() {
    let cases = [
        ("", "sections", "needs a `file`"),
        ("sections: {a: {}}", "sections.a", "at least one track"),
        ("sections: {a: {lute: C4}}", "sections.a.lute", "not one of the instruments: bass, bell"),
        (
            "sections: {a: {bass: 'C4:16 | C4:15 | C4'}}",
            "sections.a.bass",
            "bar line 2 comes 15 steps into a bar of 16",
        ),
        (
            "sections: {a: {bass: 'C4:3', bell: 'C4:8'}}",
            "sections.a.bass",
            "3 steps do not repeat evenly into the 8",
        ),
        ("sections: {a: {bass: C4}, b: {bass: C4}}", "order", "[a, b]"),
        ("sections: {a: {bass: C4}}, order: [a, c]", "order.1", "`c` is not one of the sections: a"),
        ("sections: {a: {bass: rif}}, patterns: {riff: C4}", "sections.a.bass", "one of the patterns: riff"),
        ("sections: {a: {bass: riff+99}}, patterns: {riff: C4}", "sections.a.bass", "outside the notes"),
        ("sections: {a: {bass: riff}}, patterns: {riff: riff}", "patterns.riff", "`riff` is not a note"),
        ("sections: {a: {bass: x}}, patterns: {ox: C4}", "patterns.ox", "cannot name a pattern"),
        ("sections: {a: {bass: 'C4:2000'}}, order: [a, a]", "sections", "at most 300 seconds"),
        ("sections: {a: {bass: C4+D4+E4+F4*16000}}", "sections.a.bass", "more than 50000 notes"),
        ("sections: {a: {bell: C4*2000}}", "sections", "add up to over 10000"),
    ];
    let instruments = "instruments: {bass: {layers: [{}]}, bell: {layers: [{envelope: {decay: 10}}]}}";
    for (fields, path, reason) in cases {
        let def = yaml(&format!("{{{instruments}, {fields}}}"));
        assert_refused(Bank::default().add_music("it", &def, None), path, reason);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(2000) })]

    #[test]
    fn any_notation_is_read_or_refused(line in "(C4|Bb9|riff|[-xXo.:*+|!?# é]|[0-9]{1,5}| ){0,12}") {
        let def = json!({
            "instruments": {"bass": {"layers": [{}]}},
            "patterns": {"riff": "C4 x ."},
            "sections": {"a": {"bass": line}},
        });
        if let Err(error) = Bank::default().add_music("it", &def, None) {
            prop_assert!(error.path.starts_with("sections"));
        }
    }
}
