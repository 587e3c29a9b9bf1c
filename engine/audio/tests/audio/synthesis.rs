//! Each field of a layer does what its description says.

use crate::measure::*;

/// One layer held at full level for most of a second.
fn held(fields: &str) -> Samples {
    sound(&format!("{{layers: [{{length: 0.9, envelope: {{sustain: 1}}, {fields}}}]}}"))
}

fn steady(fields: &str) -> Samples {
    between(&held(fields), 0.3, 0.8).to_vec()
}

#[test]
fn every_wave_plays_its_note() {
    for wave in ["sine", "triangle", "square", "saw"] {
        assert_near(pitch(&steady(&format!("wave: {wave}, note: C4"))), 261.63);
    }
    assert_near(pitch(&steady("note: 1000, transpose: -12")), 500.0);
    assert_near(peak(&steady("volume: 2")), 0.5);
}

#[test]
fn waves_have_their_harmonics() {
    let ratio = |fields: &str, harmonic: f64| {
        let samples = steady(fields);
        level(&samples, 440.0 * harmonic) / level(&samples, 440.0)
    };
    assert_near(ratio("wave: saw", 2.0), 1.0 / 2.0);
    assert_near(ratio("wave: square", 3.0), 1.0 / 3.0);
    assert_near(ratio("wave: triangle", 3.0), 1.0 / 9.0);
    assert_near(ratio("harmonics: [1, 0, 0.7]", 3.0), 0.7);
    assert!(ratio("wave: square", 2.0) < 0.001);
    assert!(ratio("wave: square, pulse_width: 0.25", 2.0) > 0.5);
    assert!(ratio("fm: {ratio: 4}", 5.0) > 0.5);
    assert!(ratio("fm: {ratio: 4, decay: 0.1}", 5.0) < 0.001);
}

#[test]
fn high_notes_do_not_alias() {
    for tone in ["wave: saw", "wave: square", "wave: triangle"] {
        let samples = steady(&format!("{tone}, note: 5000"));
        // Where the 5th, 7th and 9th harmonics would fold back to.
        for alias in [23_000.0, 13_000.0, 3_000.0] {
            assert!(level(&samples, alias) < 1e-5, "{tone} at {alias} Hz");
        }
    }
}

#[test]
fn slides_and_vibrato_bend_the_pitch() {
    assert_near(pitch(&steady("slide: 12, slide_time: 0.2")), 880.0);
    let wavering = held("vibrato: {depth: 12, rate: 1}");
    assert_near(pitch(between(&wavering, 0.24, 0.26)), 880.0);
    assert_near(pitch(between(&wavering, 0.735, 0.765)), 220.0);
}

#[test]
fn detuning_is_flat_on_the_left() {
    let samples = steady("detune: 1");
    assert!(level(&samples, 415.3) > 0.1 && level(&samples, 466.2) < 0.001);
}

#[test]
fn filters_keep_their_side_of_the_cutoff() {
    let gain = |filter: &str| peak(&steady(&format!("filter: {{{filter}}}"))) / 0.25;
    assert_near(gain("cutoff: 440"), 0.707);
    assert_near(gain("mode: bandpass, cutoff: 440"), 1.0);
    assert!(gain("mode: highpass, cutoff: 4400") < 0.011);
    assert!(gain("cutoff: 4400, sweep_to: 44, sweep_time: 0.1") < 0.011);
    assert!(gain("cutoff: 440, resonance: 0.8") > 2.0);
}

#[test]
fn a_sequence_plays_in_time_after_its_delay() {
    let samples = sound("{layers: [{notes: A4 . A5, length: 0.2, delay: 0.1, envelope: {decay: 0.15}}]}");
    assert_eq!(peak(between(&samples, 0.0, 0.1)), 0.0);
    assert_near(pitch(between(&samples, 0.11, 0.2)), 440.0);
    assert_eq!(peak(between(&samples, 0.3, 0.5)), 0.0);
    assert_near(pitch(between(&samples, 0.51, 0.6)), 880.0);
}

#[test]
fn notes_begin_and_end_without_a_click() {
    let samples = sound("{layers: [{note: 100, length: 0.1025, envelope: {sustain: 1, release: 0.01}}]}");
    assert!(peak(&samples) > 0.24 && jump(&samples) < 0.005, "{}", jump(&samples));
}

#[test]
fn echo_and_reverb_ring_on_and_die_away() {
    let with = |space: &str| sound(&format!("{{layers: [{{envelope: {{decay: 0.05}}}}], {space}}}"));
    let echo = with("echo: {time: 0.3, volume: 0.5}");
    assert!(peak(between(&echo, 0.1, 0.3)) < 1e-6 && peak(between(&echo, 0.3, 0.35)) > 0.1);
    let room = with("reverb: {time: 0.8, volume: 1}");
    assert!(rms(between(&room, 0.1, 0.2)) > 0.003);
    assert!(peak(between(&room, 0.9, 1.0)) < 0.0003);
}

#[test]
fn noise_is_the_same_every_time() {
    let samples = held("wave: noise");
    assert!(rms(&samples) > 0.1 && samples == held("wave: noise"));
}
