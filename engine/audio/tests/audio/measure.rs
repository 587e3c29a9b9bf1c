//! Builds banks from YAML and measures samples.

use std::f64::consts::TAU;

use coinop_audio::{Bank, Mixer, Moment, Music, PlayOptions};
use serde_json::Value;

pub(crate) const RATE: usize = 48_000;
pub(crate) type Samples = Vec<[f32; 2]>;

pub(crate) fn yaml(text: &str) -> Value {
    let mut value: serde_yaml::Value = serde_yaml::from_str(text).unwrap();
    value.apply_merge().unwrap();
    serde_json::to_value(value).unwrap()
}

/// The ids and definitions of one kind in a content file.
pub(crate) fn definitions<'a>(
    content: &'a Value,
    kind: &str,
) -> impl Iterator<Item = (&'a String, &'a Value)> + use<'a> {
    content[kind].as_object().into_iter().flatten()
}

pub(crate) fn bank(text: &str) -> Bank {
    let content = yaml(text);
    let mut bank = Bank::default();
    for (id, def) in definitions(&content, "sounds") {
        bank.add_sound(id, def, None).unwrap();
    }
    for (id, def) in definitions(&content, "music") {
        bank.add_music(id, def, None).unwrap();
    }
    bank
}

pub(crate) fn mixer(bank: Bank) -> Mixer {
    let mut mixer = Mixer::offline(RATE as u32);
    mixer.set_bank(bank);
    mixer
}

pub(crate) fn now(mixer: &Mixer) -> Moment {
    Moment { seconds: mixer.rendered_seconds(), speed: 1.0, latency: 0.0 }
}

/// Names music whose clock nobody reads.
pub(crate) fn choose(mixer: &mut Mixer, id: Option<&str>) {
    let music = id.map(|id| Music { id, time: 0.0, repeats: true, is_in_step: false });
    mixer.set_music(music, None, now(mixer));
}

/// The first second of a sound.
pub(crate) fn sound(def: &str) -> Samples {
    let mut mixer = mixer(bank(&format!("sounds: {{it: {def}}}")));
    mixer.play("it", PlayOptions::default());
    mixer.render(RATE)
}

pub(crate) fn between(samples: &[[f32; 2]], from: f32, to: f32) -> &[[f32; 2]] {
    &samples[(from * RATE as f32) as usize..(to * RATE as f32) as usize]
}

pub(crate) fn peak(samples: &[[f32; 2]]) -> f32 {
    assert!(samples.as_flattened().iter().all(|sample| sample.is_finite()));
    samples.as_flattened().iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

pub(crate) fn rms(samples: &[[f32; 2]]) -> f32 {
    let energy: f64 = samples.as_flattened().iter().map(|&sample| f64::from(sample * sample)).sum();
    (energy / (2 * samples.len()) as f64).sqrt() as f32
}

/// The largest step from one sample to the next, which is how a click shows.
pub(crate) fn jump(samples: &[[f32; 2]]) -> f32 {
    samples.windows(2).fold(0.0, |jump, pair| jump.max((pair[1][0] - pair[0][0]).abs()))
}

/// The amplitude of one frequency in the left channel.
pub(crate) fn level(samples: &[[f32; 2]], hertz: f64) -> f32 {
    let mut real = 0.0;
    let mut imaginary = 0.0;
    let count = samples.len() as f64;
    for (index, frame) in samples.iter().enumerate() {
        let windowed = f64::from(frame[0]) * (1.0 - (TAU * index as f64 / count).cos());
        let angle = TAU * hertz * index as f64 / RATE as f64;
        let (sin, cos) = angle.sin_cos();
        real += windowed * cos;
        imaginary += windowed * sin;
    }
    (2.0 * real.hypot(imaginary) / count) as f32
}

/// The frequency of a simple wave, from where it rises through zero.
pub(crate) fn pitch(samples: &[[f32; 2]]) -> f32 {
    let rises: Vec<usize> =
        (1..samples.len()).filter(|&i| samples[i - 1][0] < 0.0 && samples[i][0] >= 0.0).collect();
    (rises.len() - 1) as f32 * RATE as f32 / (rises[rises.len() - 1] - rises[0]) as f32
}

/// Within one part in a hundred.
#[track_caller]
pub(crate) fn assert_near(actual: f32, expected: f32) {
    assert!((actual / expected - 1.0).abs() < 0.01, "{actual} is not near {expected}");
}
