//! Playing sounds: options, buses, the limiter and the number that play at once.

use coinop_audio::{Mixer, PlayOptions, Volumes};

use crate::measure::*;

const CONTENT: &str = "
sounds:
  tone: {layers: [{length: 2, envelope: {sustain: 1}}]}
  varied: {pitch_variation: 2, layers: [{note: 1000, envelope: {decay: 0.1}}]}
music:
  drone:
    instruments: {organ: {layers: [{note: 1000, envelope: {sustain: 1}}]}}
    sections: {only: {organ: 'x:64'}}
";

fn played(play: PlayOptions) -> Samples {
    let mut mixer = mixer(bank(CONTENT));
    mixer.play("tone", play);
    mixer.render(RATE / 2).split_off(RATE / 10)
}

/// A sound for each of so many frequencies, 100 Hz apart from 200 Hz up.
fn many(count: usize, volume: f32) -> Mixer {
    let tone = |i| {
        format!(
            "s{i}: {{layers: [{{note: {}, volume: {volume}, envelope: {{sustain: 1}}, length: 1}}]}}",
            200 + 100 * i
        )
    };
    mixer(bank(&format!("sounds: {{{}}}", (0..count).map(tone).collect::<Vec<_>>().join(", "))))
}

#[test]
fn a_play_sets_volume_pitch_and_pan() {
    assert_near(peak(&played(PlayOptions { volume: 0.5, ..PlayOptions::default() })), 0.125);
    assert_near(pitch(&played(PlayOptions { pitch: 1.5, ..PlayOptions::default() })), 660.0);
    let left = played(PlayOptions { pan: -1.0, ..PlayOptions::default() });
    assert!(peak(&left) > 0.25 && left.iter().all(|frame| frame[1] == 0.0));
}

#[test]
fn absurd_options_and_unknown_ids_are_harmless() {
    let mut mixer = mixer(bank(CONTENT));
    mixer.play("missing", PlayOptions::default());
    choose(&mut mixer, Some("missing"));
    assert_eq!(peak(&mixer.render(1000)), 0.0);
    for value in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 0.0, -1.0, 1e30] {
        mixer.play("tone", PlayOptions { volume: value, pitch: value, pan: value });
        mixer.set_volumes(Volumes { master: value, music: value, effects: value });
        assert!(peak(&mixer.render(4000)) < 1.0);
    }
}

#[test]
fn pitch_varies_within_its_range() {
    let mut mixer = mixer(bank(CONTENT));
    let play = |_| {
        mixer.play("varied", PlayOptions::default());
        pitch(between(&mixer.render(RATE / 5), 0.01, 0.07))
    };
    let pitches: Vec<f32> = (0..20).map(play).collect();
    assert!(pitches.iter().all(|pitch| (890.0..1124.0).contains(pitch)), "{pitches:?}");
    assert!(pitches.iter().any(|&pitch| pitch < 970.0) && pitches.iter().any(|&pitch| pitch > 1030.0));
}

#[test]
fn pitch_does_not_depend_on_the_sample_rate() {
    let mut mixer = Mixer::offline(RATE as u32 / 2);
    mixer.set_bank(bank(CONTENT));
    mixer.play("tone", PlayOptions::default());
    assert_near(pitch(&mixer.render(RATE / 2)), 2.0 * 440.0);
}

#[test]
fn each_volume_turns_down_its_own_bus() {
    let mut mixer = mixer(bank(CONTENT));
    mixer.play("tone", PlayOptions::default());
    choose(&mut mixer, Some("drone"));
    let mut levels = |master, music, effects| {
        mixer.set_volumes(Volumes { master, music, effects });
        let samples = mixer.render(RATE / 5).split_off(RATE / 10);
        [1000.0, 440.0].map(|hertz| (level(&samples, hertz) / 0.25 * 100.0).round())
    };
    assert_eq!(levels(1.0, 1.0, 1.0), [100.0, 100.0]);
    assert_eq!(levels(0.5, 1.0, 1.0), [25.0, 25.0]);
    assert_eq!(levels(1.0, 0.0, 0.5), [0.0, 25.0]);
    assert_eq!(levels(1.0, 0.5, 0.0), [25.0, 0.0]);
}

#[test]
fn a_muted_game_is_silent_from_the_first_sample() {
    for (master, buses) in [(0.0, 1.0), (1.0, 0.0)] {
        let mut mixer = mixer(bank(CONTENT));
        mixer.set_volumes(Volumes { master, music: buses, effects: buses });
        mixer.play("tone", PlayOptions::default());
        choose(&mut mixer, Some("drone"));
        assert_eq!(peak(&mixer.render(RATE / 5)), 0.0);
    }
}

#[test]
fn many_loud_sounds_do_not_clip_and_the_level_recovers() {
    let mut mixer = many(100, 4.0);
    for i in 0..100 {
        mixer.play(&format!("s{i}"), PlayOptions { volume: 4.0, ..PlayOptions::default() });
    }
    assert!((0.9..0.951).contains(&peak(&mixer.render(2 * RATE))));
    mixer.play("s0", PlayOptions { volume: 0.5, ..PlayOptions::default() });
    assert_near(peak(&mixer.render(RATE / 10)), 0.5);
}

#[test]
fn the_oldest_sound_gives_way_to_the_thirty_third() {
    let mut mixer = many(33, 0.1);
    for i in 0..33 {
        mixer.play(&format!("s{i}"), PlayOptions::default());
        mixer.render(100);
    }
    let samples = mixer.render(RATE / 5).split_off(RATE / 10);
    assert_eq!([200.0, 300.0, 3400.0].map(|hertz| level(&samples, hertz) > 0.01), [false, true, true]);
}

#[test]
fn a_flood_of_one_sound_leaves_room_for_others() {
    let mut mixer = many(2, 0.1);
    for _ in 0..1000 {
        mixer.play("s0", PlayOptions::default());
    }
    mixer.play("s1", PlayOptions::default());
    let samples = mixer.render(RATE / 5).split_off(RATE / 10);
    assert_near(level(&samples, 200.0), 8.0 * 0.025);
    assert_near(level(&samples, 300.0), 0.025);
}
