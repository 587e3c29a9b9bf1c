//! Music that follows a clock.

use coinop_audio::{Mixer, Moment, Music};

use crate::measure::*;

/// Each step of `scale` lasts a quarter of a second.
const CONTENT: &str = "
music:
  scale: &scale
    tempo: 60
    instruments: {organ: {layers: [{envelope: {attack: 0.001, sustain: 1, release: 0.001}}]}}
    sections: {s: {organ: A3 A4 A5 A6}}
  drone: {<<: *scale, sections: {s: {organ: 'A4:64'}}}
";
const FRAME: usize = RATE / 100;

fn scale(time: f64) -> Music<'static> {
    Music { id: "scale", time, repeats: true, is_in_step: false }
}

/// Plays so many frames of a game whose music is a function of the seconds since the first.
fn follow(mixer: &mut Mixer, frames: usize, speed: f64, music: impl Fn(f64) -> Music<'static>) -> Samples {
    let mut frame = |index: usize| {
        mixer.set_music(Some(music(index as f64 / 100.0)), Some(0.0), Moment { speed, ..now(mixer) });
        mixer.render(FRAME)
    };
    (0..frames).flat_map(&mut frame).collect()
}

#[test]
fn music_starts_where_its_clock_is_after_any_wait_and_may_play_once() {
    assert_near(pitch(&follow(&mut mixer(bank(CONTENT)), 20, 1.0, |time| scale(10.5 + time))), 880.0);
    let once =
        follow(&mut mixer(bank(CONTENT)), 150, 1.0, |time| Music { repeats: false, ..scale(time - 0.2) });
    assert_eq!([peak(between(&once, 0.0, 0.2)), peak(between(&once, 1.21, 1.5))], [0.0; 2]);
    // Without a fade it is at its full height within one cycle.
    assert_near(peak(between(&once, 0.203, 0.208)), 0.25);
}

#[test]
fn other_music_plays_through_a_stall_but_follows_a_rewind_and_a_seek() {
    let mut mixer = mixer(bank(CONTENT));
    follow(&mut mixer, 25, 1.0, |time| scale(4.0 + time));
    assert_near(pitch(between(&follow(&mut mixer, 50, 0.0, |_| scale(4.25)), 0.27, 0.48)), 880.0);
    assert_near(pitch(between(&follow(&mut mixer, 20, 1.0, |time| scale(1.25 + time)), 0.02, 0.2)), 440.0);
    assert_near(pitch(between(&follow(&mut mixer, 20, 1.0, |time| scale(9.0 + time)), 0.02, 0.2)), 220.0);
}

#[test]
fn music_in_step_follows_the_games_speed_and_waits_with_it() {
    let mut mixer = mixer(bank(CONTENT));
    let drone = |time| Music { id: "drone", is_in_step: true, ..scale(time) };
    assert_near(pitch(&follow(&mut mixer, 50, 0.5, |time| drone(time / 2.0))), 220.0);
    assert_eq!(peak(between(&follow(&mut mixer, 10, 0.0, |_| drone(0.25)), 0.02, 0.1)), 0.0);
}

#[test]
fn neither_drift_nor_a_jump_clicks_or_bends_the_pitch_audibly() {
    let drone = |time| Music { id: "drone", is_in_step: true, ..scale(time) };
    let steepest = jump(&follow(&mut mixer(bank(CONTENT)), 20, 1.0, drone));
    for slip in [0.005, 0.0307, -0.1012] {
        let slipping = |time: f64| drone(if time < 0.2 { time + 1.0 } else { time + 1.0 + slip });
        let samples = follow(&mut mixer(bank(CONTENT)), 80, 1.0, slipping);
        assert!(jump(between(&samples, 0.1, 0.8)) < steepest * 1.15, "{slip}");
        assert!((pitch(between(&samples, 0.25, 0.8)) / 440.0 - 1.0).abs() < 0.0022, "{slip}");
    }
}
