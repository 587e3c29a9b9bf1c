//! Each limit is allowed in full, and a little more gets an error that names it.

use coinop_audio::{Bank, SoundError, limits::*};
use serde_json::{Value, json};

type Added = Result<(), SoundError>;

#[track_caller]
fn holds(limit: usize, named: &str, add: impl Fn(usize) -> Added) {
    assert_eq!(add(limit), Ok(()));
    let error = add(limit + 1).unwrap_err();
    assert!(error.message.contains(named), "no `{named}` in: {error}");
}

fn sound(layers: Value) -> Added {
    Bank::default().add_sound("it", &json!({"layers": layers}), None)
}

/// A step lasts an eighth of a second at a tempo of 120.
fn music(tempo: u32, layers: Value, line: String, repeats: usize) -> Added {
    let def = json!({
        "tempo": tempo,
        "instruments": {"a": {"layers": layers}},
        "sections": {"a": {"a": line}},
        "order": vec!["a"; repeats],
    });
    Bank::default().add_music("it", &def, None)
}

fn sound_file(bytes: Vec<u8>) -> Added {
    Bank::default().add_sound("it", &json!({}), Some(bytes.into()))
}

fn music_file(bytes: Vec<u8>) -> Added {
    Bank::default().add_music("it", &json!({}), Some(bytes.into()))
}

/// Eight bits to a sample.
fn wav(rate: usize, channels: usize, frames: usize) -> Vec<u8> {
    let words =
        |words: &[usize]| words.iter().flat_map(|word| (*word as u32).to_le_bytes()).collect::<Vec<u8>>();
    let size = frames * channels;
    let format = words(&[16, 1 | channels << 16, rate, rate * channels, channels | 8 << 16]);
    let data = vec![128; size.next_multiple_of(2)];
    [b"RIFF", &words(&[36 + data.len()])[..], b"WAVEfmt ", &format, b"data", &words(&[size]), &data].concat()
}

/// Silence in mono at 48 kHz, in frames of 24 ms. It has no header, and its first frames are at their own bit rate.
fn mp3(first_kilobits: usize, other_kilobits: usize, frames: usize) -> Vec<u8> {
    let frame = |index: usize| {
        let kilobits = if index < 20 { first_kilobits } else { other_kilobits };
        let mut bytes = vec![0xff, 0xfb, if kilobits == 32 { 0x14 } else { 0xe4 }, 0xc0];
        bytes.resize(3 * kilobits, 0);
        bytes
    };
    (0..frames).flat_map(frame).collect()
}

#[test]
fn the_length_of_a_file() {
    holds(MAX_SOUND_SECONDS as usize * 8000, "limit is 30", |frames| sound_file(wav(8000, 1, frames)));
    holds(MAX_MUSIC_FILE_SECONDS as usize * 4000, "limit is 600", |frames| music_file(wav(4000, 1, frames)));
    holds(MAX_FILE_FRAMES, "limit is 300", |frames| music_file(wav(96_000, 1, frames)));
}

#[test]
fn an_mp3_is_judged_by_its_real_length() {
    holds(1250, "limit is 30", |frames| sound_file(mp3(320, 32, frames)));
    holds(1250, "limit is 30", |frames| sound_file(mp3(32, 320, frames)));
}

#[test]
fn the_rate_and_channels_of_a_file() {
    holds(MAX_SAMPLE_RATE as usize, "4000 and 384000", |rate| sound_file(wav(rate, 1, 100)));
    holds(0, "4000 and 384000", |less| sound_file(wav(MIN_SAMPLE_RATE as usize - less, 1, 100)));
    holds(MAX_CHANNELS, "two channels", |channels| sound_file(wav(8000, channels, 100)));
}

#[test]
fn the_length_of_what_is_synthesised() {
    // The one note begins after the rests, and rings for a second.
    holds(MAX_SOUND_SECONDS as usize, "at most 30 seconds", |seconds| {
        let notes = format!(".:{} C4", seconds - 1);
        sound(json!([{"notes": notes, "length": 1, "envelope": {"attack": 0.5, "decay": 0.5}}]))
    });
    holds(MAX_SONG_SECONDS as usize * 8, "at most 300 seconds", |steps| {
        music(120, json!([{}]), format!("C4:{steps}"), 1)
    });
}

#[test]
fn layers_harmonics_and_chords() {
    holds(MAX_LAYERS, "16 layers", |count| sound(json!(vec![json!({}); count])));
    holds(MAX_LAYERS, "16 layers", |count| music(120, json!(vec![json!({}); count]), "C4".into(), 1));
    holds(MAX_HARMONICS, "32 entries", |count| sound(json!([{"harmonics": vec![1; count]}])));
    holds(MAX_CHORD_NOTES, "8 notes", |count| sound(json!([{"notes": vec!["C4"; count].join("+")}])));
}

#[test]
fn steps_and_notes() {
    holds(MAX_STEPS as usize, "16384 steps", |steps| {
        sound(json!([{"notes": format!("C4 .:{}", steps - 1)}]))
    });
    let brief = json!({"attack": 0.001, "decay": 0.001});
    let chord = ["C4"; 8].join("+");
    holds(MAX_NOTES, "50000 notes", |notes| {
        let notes = format!("{chord}*{} {}", notes / 8, "C4 ".repeat(notes % 8));
        sound(json!([{"notes": notes, "length": 0.001, "envelope": brief}]))
    });
    holds(MAX_NOTES / 8, "50000 notes", |repeats| {
        music(400, json!([{"envelope": brief}]), chord.clone(), repeats)
    });
}

#[test]
fn the_time_for_which_all_notes_ring() {
    let ten_seconds = json!({"attack": 5, "decay": 5});
    holds(MAX_SOUND_RING_SECONDS as usize / 10, "over 300 seconds", |notes| {
        sound(json!([{"notes": format!("C4*{notes}"), "envelope": ten_seconds}]))
    });
    holds(MAX_SONG_RING_SECONDS as usize / 10, "over 10000 seconds", |notes| {
        music(120, json!([{"envelope": ten_seconds}]), format!("C4*{notes}"), 1)
    });
}
