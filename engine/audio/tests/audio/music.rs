//! Arranging, looping, cross-fading and reloading music.

use coinop_audio::{Bank, Mixer};

use crate::measure::*;

/// Pieces whose steps last a quarter of a second.
fn pieces(pieces: &[(&str, &str)]) -> Bank {
    let piece = |(id, fields): &(&str, &str)| {
        let organ = "{layers: [{envelope: {sustain: 1, release: 0.01}}]}";
        format!("{id}: {{tempo: 60, instruments: {{organ: {organ}}}, {fields}}}")
    };
    bank(&format!("music: {{{}}}", pieces.iter().map(piece).collect::<Vec<_>>().join(", ")))
}

fn playing(bank: Bank) -> Mixer {
    let mut mixer = mixer(bank);
    choose(&mut mixer, Some("a"));
    mixer
}

#[track_caller]
fn assert_steps(mixer: &mut Mixer, pitches: &[f32]) {
    for &expected in pitches {
        assert_near(pitch(between(&mixer.render(RATE / 4), 0.1, 0.24)), expected);
    }
}

#[test]
fn sections_play_in_order_and_loop() {
    let fields = "patterns: {pair: A3 A4}, sections: {v: {organ: pair+12}, c: {organ: A2}}, order: [v, c, c]";
    assert_steps(&mut playing(pieces(&[("a", fields)])), &[440.0, 880.0, 110.0, 110.0, 440.0, 880.0]);
}

#[test]
fn a_short_track_repeats_and_swing_delays_every_second_step() {
    let samples = playing(bank(
        "music: {a: {tempo: 60, swing: 0.4, sections: {s: {tick: x, rest: '.:4'}},
           instruments: {tick: &it {layers: [{envelope: {decay: 0.02}}]}, rest: *it}}}",
    ))
    .render(RATE);
    let heard = [0.25, 0.35, 0.5, 0.75, 0.85].map(|at| peak(between(&samples, at, at + 0.03)) > 0.1);
    assert_eq!(heard, [false, true, true, false, true]);
}

#[test]
fn a_pumping_instrument_dips_on_the_beat() {
    let samples = playing(bank(
        "music: {a: {tempo: 60, sections: {s: {pad: 'x:8'}},
           instruments: {pad: {pump: 0.8, layers: [{envelope: {sustain: 1}}]}}}}",
    ))
    .render(2 * RATE);
    assert_near(peak(between(&samples, 0.8, 0.9)), 0.25);
    assert!(peak(between(&samples, 1.025, 1.05)) < 0.06);
}

#[test]
fn a_loop_sounds_like_the_same_bars_written_out() {
    let song = |order: &str| {
        let content = format!(
            "music: {{a: {{tempo: 60, reverb_time: 1.5, sections: {{s: {{bell: 'C4 . . G4'}}}}, order: {order},
               instruments: {{bell: {{echo: 0.5, reverb: 0.5, layers: [{{envelope: {{decay: 1.5}}}}]}}}}}}}}"
        );
        playing(bank(&content)).render(3 * RATE).split_off(RATE / 2)
    };
    let looped = song("[s]");
    let written = song("[s, s, s, s]");
    let difference: Samples = looped.iter().zip(&written).map(|(a, b)| [a[0] - b[0], a[1] - b[1]]).collect();
    assert!(peak(&difference) < 0.001, "{}", peak(&difference));
    let seam = between(&looped, 0.49, 0.51);
    assert!(rms(seam) > 0.03 && jump(seam) < 0.03);
}

#[test]
fn choosing_the_same_piece_or_reloading_it_unchanged_does_nothing() {
    let content = || pieces(&[("a", "sections: {s: {organ: A3 A4 A5}}")]);
    let mut left_alone = playing(content());
    let mut pestered = playing(content());
    for _ in 0..10 {
        pestered.set_bank(content());
        choose(&mut pestered, Some("a"));
        assert!(pestered.render(4000) == left_alone.render(4000));
    }
}

#[test]
fn pieces_cross_fade_and_none_fades_out() {
    let mut mixer = playing(pieces(&[
        ("a", "sections: {s: {organ: 'A4:32'}}"),
        ("b", "sections: {s: {organ: 'A5:32'}}"),
    ]));
    mixer.render(RATE / 2);
    choose(&mut mixer, Some("b"));
    let fade = mixer.render(RATE);
    let heard = |from, to| [440.0, 880.0].map(|hertz| level(between(&fade, from, to), hertz) > 0.125);
    assert_eq!(
        [heard(0.0, 0.1), heard(0.35, 0.45), heard(0.9, 1.0)],
        [[true, false], [true, true], [false, true]]
    );
    choose(&mut mixer, None);
    assert!(peak(&mixer.render(RATE)) > 0.2);
    assert!(peak(&mixer.render(RATE / 10)) == 0.0);
}

#[test]
fn changed_music_carries_on_from_the_same_position() {
    let mut mixer = playing(pieces(&[("a", "sections: {s: {organ: A3 A3 A3 A3}}")]));
    assert_steps(&mut mixer, &[220.0, 220.0]);
    mixer.set_bank(pieces(&[("a", "sections: {s: {organ: A2 A3 A4 A5}}")]));
    choose(&mut mixer, Some("a"));
    assert_steps(&mut mixer, &[440.0, 880.0, 110.0, 220.0, 440.0]);
    mixer.set_bank(pieces(&[("a", "sections: {s: {organ: A2 A5}}")]));
    choose(&mut mixer, Some("a"));
    assert_steps(&mut mixer, &[880.0, 110.0]);
}

#[test]
fn music_stops_when_deleted_and_starts_when_defined() {
    let mut mixer = playing(Bank::default());
    assert_eq!(peak(&mixer.render(1000)), 0.0);
    mixer.set_bank(pieces(&[("a", "sections: {s: {organ: A4}}")]));
    choose(&mut mixer, Some("a"));
    assert_steps(&mut mixer, &[440.0]);
    mixer.set_bank(Bank::default());
    choose(&mut mixer, Some("a"));
    assert_eq!(peak(between(&mixer.render(RATE), 0.9, 1.0)), 0.0);
}
