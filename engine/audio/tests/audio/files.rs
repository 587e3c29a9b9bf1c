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

fn chunk(name: &[u8; 4], body: &[u8]) -> Vec<u8> {
    [name, &(body.len() as u32).to_le_bytes(), body].concat()
}

/// The format chunk of a mono WAV at 8000 Hz.
fn format(encoding: u16, block: u16, bits: u16, extra: &[u16]) -> Vec<u8> {
    let fields = [&[encoding, 1, 8000, 0, 0, 0, block, bits], extra].concat();
    chunk(b"fmt ", &fields.into_iter().flat_map(u16::to_le_bytes).collect::<Vec<u8>>())
}

fn riff(chunks: &[&[u8]]) -> Vec<u8> {
    chunk(b"RIFF", &[b"WAVE", &chunks.concat()[..]].concat())
}

/// The samples' tone, at 8000 Hz and as 16 bits.
fn tone(index: usize) -> i16 {
    ((index as f32 * 440.0 / 8000.0 * std::f32::consts::TAU).sin() * 16_384.0) as i16
}

#[track_caller]
fn assert_plays_the_tone(bytes: &[u8]) {
    let samples = play(bytes).unwrap();
    assert_near(pitch(between(&samples, 0.08, 0.2)), 440.0);
    assert!((0.22..0.28).contains(&peak(between(&samples, 0.08, 0.2))));
}

#[test]
fn every_format_decodes() {
    for bytes in FILES {
        assert_plays_the_tone(bytes);
    }
}

#[test]
fn adpcm_decodes() {
    // Each block of these is only its header, which holds the first samples as they are.
    let ima = (0..2000).flat_map(|index| [tone(index).to_le_bytes(), [0, 0]].concat());
    assert_plays_the_tone(&riff(&[&format(0x11, 4, 4, &[2, 1]), &chunk(b"data", &ima.collect::<Vec<u8>>())]));
    let block =
        |index: usize| [&[0, 16, 0][..], &tone(index + 1).to_le_bytes(), &tone(index).to_le_bytes()].concat();
    let microsoft: Vec<u8> = (0..2000).step_by(2).flat_map(block).collect();
    let extra = [&[32, 2, 7][..], &[0; 14]].concat();
    assert_plays_the_tone(&riff(&[&format(2, 7, 4, &extra), &chunk(b"data", &microsoft)]));
}

#[test]
fn a_wav_with_a_loose_header_plays() {
    let data = chunk(b"data", &(0..2000).flat_map(|index| tone(index).to_le_bytes()).collect::<Vec<u8>>());
    let plain = format(1, 2, 16, &[]);
    let whole = riff(&[&plain, &data]);
    let with_lengths = |riff: u32, data: u32| {
        [&whole[..4], &riff.to_le_bytes(), &whole[8..40], &data.to_le_bytes(), &whole[44..]].concat()
    };
    for bytes in [
        with_lengths(4028, 4000),
        with_lengths(4040, 4000),
        with_lengths(0, 0),
        with_lengths(36, 0),
        with_lengths(u32::MAX, u32::MAX),
        with_lengths(0x7fff_f024, 0x7fff_f000),
        riff(&[&format(1, 2, 16, &[0, 0]), &data]),
        riff(&[&plain, &chunk(b"LIST", b"odd"), &data]),
        riff(&[&plain, &chunk(b"LIST", b"odd"), &[0], &data]),
        riff(&[&data, &plain]),
        riff(&[&format(0x55, 1, 0, &[]), &chunk(b"data", FILES[3])]),
    ] {
        assert_plays_the_tone(&bytes);
    }
}

#[test]
fn a_tag_of_any_size_is_passed_over() {
    // Its length is 2 MiB, and its cover holds what look like the frames of an MP3.
    let tag = [&b"ID3\x03\0\0\x01\0\0\0"[..], &b"\xff\xfb\x90\x64".repeat(1 << 19)].concat();
    for bytes in FILES {
        assert_plays_the_tone(&[&tag, bytes].concat());
    }
}

#[test]
fn a_music_file_loops_and_wins_over_synthesis() {
    let mut bank = Bank::default();
    bank.add_music("it", &json!({"file": "pack:content/it", "tempo": 90}), Some(WAV.into())).unwrap();
    let mut mixer = mixer(bank);
    choose(&mut mixer, Some("it"));
    assert_near(level(between(&mixer.render(RATE), 0.6, 0.9), 440.0), 0.5);
}

#[test]
fn a_bad_file_is_refused_with_the_reason() {
    let cases = [
        (Vec::new(), "not a WAV"),
        (b"<svg></svg>".to_vec(), "not a WAV"),
        ([&b"OggS"[..], &[0; 24], b"OpusHead"].concat(), "Ogg Opus"),
        (b"\0\0\0\x20ftypM4A ".to_vec(), "M4A"),
        (riff(&[&format(0x31, 65, 0, &[]), &chunk(b"data", &[0; 65])]), "encoding that Coinop does not play"),
        (riff(&[&format(1, 2, 12, &[]), &chunk(b"data", &[0; 64])]), "bits per sample"),
        (riff(&[&format(1, 2, 16, &[])]), "no data chunk"),
        (FILES[2][..20].to_vec(), "export it again"),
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
