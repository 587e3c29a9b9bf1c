//! Loops, and changing a sound that is playing.

use coinop_audio::{Loop, Mixer, Moment, Origin, PlayOptions};

use crate::measure::*;

const CONTENT: &str = "
sounds:
  hum: {layers: [{note: C3, envelope: {sustain: 1}}]}
  siren: {layers: [{notes: A4 A5, length: 0.5, envelope: {sustain: 1, release: 0.001}}]}
  long: {layers: [{note: 1000, length: 5, envelope: {sustain: 1}}]}
";

fn set_loop(mixer: &mut Mixer, id: &str, time: f64, options: PlayOptions) {
    mixer.set_loops(&[Loop { handle: 1, id, time, options }], now(mixer));
}

#[test]
fn a_held_note_loops_as_an_unbroken_tone() {
    let mut mixer = mixer(bank(CONTENT));
    set_loop(&mut mixer, "hum", 0.0, PlayOptions::default());
    let samples = mixer.render(4 * RATE).split_off(RATE / 10);
    for cycles in samples.chunks_exact(RATE / 100) {
        assert_near(peak(cycles), 0.25);
    }
    assert!(jump(&samples) < 0.0045, "{}", jump(&samples));
}

#[test]
fn a_loop_takes_changes_and_stops_when_it_is_not_named_or_the_game_waits() {
    let mut mixer = mixer(bank(CONTENT));
    for speed in [1.0, 0.0] {
        set_loop(&mut mixer, "hum", 0.0, PlayOptions::default());
        mixer.render(RATE / 10);
        set_loop(&mut mixer, "hum", 0.1, PlayOptions { volume: 0.5, pitch: 2.0, pan: 1.0 });
        let changed = mixer.render(RATE / 2).split_off(RATE / 5);
        let right: Samples = changed.iter().map(|[_, right]| [*right; 2]).collect();
        assert_near(pitch(&right), 261.6);
        assert_near(peak(&right), 0.125 * 2f32.sqrt());
        let still_named = [Loop { handle: 1, id: "hum", time: 1.1, options: PlayOptions::default() }];
        mixer.set_loops(if speed == 0.0 { &still_named } else { &[] }, Moment { speed, ..now(&mixer) });
        assert_eq!(peak(between(&mixer.render(RATE / 5), 0.05, 0.2)), 0.0);
    }
}

#[test]
fn a_loop_starts_where_the_game_says_and_follows_a_rewind() {
    let mut mixer = mixer(bank(CONTENT));
    for (time, hertz) in [(1.6, 880.0), (1.1, 440.0)] {
        set_loop(&mut mixer, "siren", time, PlayOptions::default());
        assert_near(pitch(between(&mixer.render(RATE / 5), 0.05, 0.2)), hertz);
    }
}

#[test]
fn a_loop_takes_a_changed_definition_and_is_left_alone_by_any_other_reload() {
    let [mut left_alone, mut reloaded] = [(); 2].map(|()| mixer(bank(CONTENT)));
    for time in [0.0, 0.1] {
        reloaded.set_bank(bank(CONTENT));
        set_loop(&mut left_alone, "hum", time, PlayOptions::default());
        set_loop(&mut reloaded, "hum", time, PlayOptions::default());
        assert!(reloaded.render(RATE / 10) == left_alone.render(RATE / 10));
    }
    reloaded.set_bank(bank(&CONTENT.replace("C3", "A4")));
    set_loop(&mut reloaded, "hum", 0.2, PlayOptions::default());
    assert_near(pitch(&reloaded.render(RATE / 5).split_off(RATE / 10)), 440.0);
}

#[test]
fn absurd_loops_are_harmless() {
    let mut mixer = mixer(bank(CONTENT));
    for value in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 0.0, -1.0, 1e30] {
        set_loop(&mut mixer, "missing", 0.0, PlayOptions::default());
        set_loop(&mut mixer, "siren", 1e15, PlayOptions { volume: value, pitch: value, pan: value });
        assert!(peak(&mixer.render(1000)) < 1.0);
    }
}

#[test]
fn a_sound_is_changed_and_stopped_by_its_handle_and_no_mod_takes_its_voice() {
    let mut mixer = mixer(bank(CONTENT));
    mixer.play_from(Origin { handle: Some(7), is_mod: false }, "long", PlayOptions::default());
    for _ in 0..50 {
        mixer.play_from(
            Origin { handle: None, is_mod: true },
            "long",
            PlayOptions { volume: 0.0, ..PlayOptions::default() },
        );
        mixer.render(100);
    }
    mixer.change(8, None);
    mixer.change(7, Some(PlayOptions { volume: 0.5, pitch: 1.5, pan: 0.0 }));
    assert_near(level(&mixer.render(RATE / 5).split_off(RATE / 10), 1500.0), 0.125);
    mixer.change(7, None);
    assert_eq!(peak(&mixer.render(RATE / 5).split_off(RATE / 10)), 0.0);
}
