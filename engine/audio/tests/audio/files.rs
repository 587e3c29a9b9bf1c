//! Sound files, good and bad. The samples are a quarter of a second of 440 Hz at half of full scale.

use coinop_audio::{Bank, PlayOptions, SoundError};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::measure::*;

pub(crate) const WAV: &[u8] = include_bytes!("files/tone.wav");
const FILES: [&[u8]; 4] = [
    WAV,
    include_bytes!("files/tone.ogg"),
    include_bytes!("files/tone.flac"),
    include_bytes!("files/tone.mp3"),
];

fn play(bytes: &[u8]) -> Result<Samples, SoundError> {
    let mut bank = Bank::default();
    bank.add_sound("it", &json!({"file": "pack:content/it", "volume": 0.5}), Some(bytes.into()))?;
    let mut mixer = mixer(bank);
    mixer.play("it", PlayOptions::default());
    Ok(mixer.render(RATE / 4))
}

/// A WAV of 32-bit floats.
fn wav(rate: u32, channels: u16, samples: &[f32]) -> Vec<u8> {
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let size = 4 * samples.len() as u32;
    let frame = 4 * u32::from(channels);
    let format = words(&[16, 3 | u32::from(channels) << 16, rate, rate * frame, frame | 32 << 16]);
    let data = words(&samples.iter().map(|sample| sample.to_bits()).collect::<Vec<_>>());
    [b"RIFF", &words(&[36 + size])[..], b"WAVEfmt ", &format, b"data", &words(&[size]), &data].concat()
}

#[test]
fn every_format_decodes() {
    for bytes in FILES {
        let samples = play(bytes).unwrap();
        assert_near(pitch(between(&samples, 0.08, 0.2)), 440.0);
        assert!((0.22..0.28).contains(&peak(between(&samples, 0.08, 0.2))));
    }
}

#[test]
fn a_music_file_loops_and_wins_over_synthesis() {
    let mut bank = Bank::default();
    bank.add_music("it", &json!({"file": "pack:content/it", "tempo": 90}), Some(WAV.into())).unwrap();
    let mut mixer = mixer(bank);
    mixer.set_music(Some("it"));
    assert_near(level(between(&mixer.render(RATE), 0.6, 0.9), 440.0), 0.5);
}

#[test]
fn a_bad_file_is_refused_with_the_reason() {
    let cases = [
        (Vec::new(), "not a WAV"),
        (b"<svg></svg>".to_vec(), "not a WAV"),
        (wav(8000, 1, &[]), "no sound"),
        (wav(8000, 6, &[0.0; 600]), "mono or stereo"),
        (wav(10, 1, &[0.0; 100]), "sample rate of 10 Hz"),
        (wav(8000, 1, &vec![0.0; 8000 * 31]), "lasts 31 seconds, and the limit is 30"),
    ];
    for (bytes, reason) in cases {
        let error = play(&bytes).unwrap_err();
        assert!(error.path == "file" && error.message.contains(reason), "{error} should say {reason}");
    }
    assert!(play(&wav(0, 1, &[0.0; 100])).is_err());
}

#[test]
fn samples_that_are_not_numbers_are_harmless() {
    let samples = play(&wav(48_000, 1, &[f32::NAN, f32::INFINITY, 1e30, -0.5].repeat(100))).unwrap();
    assert_near(peak(&samples), 0.5);
}

#[test]
fn a_file_cut_short_plays_as_far_as_it_goes() {
    let samples = play(&WAV[..WAV.len() / 2]).unwrap();
    assert!(peak(&samples) > 0.2 && peak(between(&samples, 0.15, 0.25)) == 0.0);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(200) })]

    #[test]
    fn a_garbled_file_is_refused_or_plays(format in 0..4usize, damage: [(u8, u8); 3], anywhere: (Index, u8)) {
        let mut bytes = FILES[format].to_vec();
for (at, byte) in damage { bytes[usize::from(at)] = byte; }
        *anywhere.0.get_mut(&mut bytes) = anywhere.1;
        match play(&bytes) {
            Ok(samples) => prop_assert!(peak(&samples) < 1.0),
            Err(error) => prop_assert_eq!(error.path, "file"),
        }
    }
}
