//! Waves without aliasing. Each is a sum of harmonics, tabulated once for each octave with only those that
//! can be heard there.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use super::MAX_HERTZ;
use super::layer::{SoundLayer, Wave};

const BITS: u32 = 12;
const SIZE: usize = 1 << BITS;
/// The richest table holds 2^8 harmonics.
const OCTAVES: usize = 9;

/// One cycle of a wave.
pub(super) struct WaveTable(Box<[f32; SIZE]>);

pub(super) static SINE: LazyLock<WaveTable> =
    LazyLock::new(|| WaveTable(Box::new(std::array::from_fn(|i| libm::sinf(TAU * i as f32 / SIZE as f32)))));

impl WaveTable {
    /// A cycle spans all of `u32`, so a phase wraps round by itself and never loses precision.
    #[inline]
    pub(super) fn at(&self, phase: u32) -> f32 {
        let index = (phase >> (32 - BITS)) as usize;
        let between = (phase << BITS) as f32 / u32::MAX as f32;
        self.0[index] + (self.0[(index + 1) % SIZE] - self.0[index]) * between
    }
}

/// The phase that lies so many cycles on.
#[inline]
pub(super) fn phase(cycles: f32) -> u32 {
    (cycles * u32::MAX as f32) as i64 as u32
}

pub(super) struct Oscillator<'a> {
    layer: &'a SoundLayer,
    tables: [Option<WaveTable>; OCTAVES],
}

impl<'a> Oscillator<'a> {
    pub(super) fn new(layer: &'a SoundLayer) -> Self {
        Self { layer, tables: Default::default() }
    }

    pub(super) fn table(&mut self, hertz: f32) -> &WaveTable {
        let octave = (((MAX_HERTZ / hertz) as u32).max(1).ilog2() as usize).min(OCTAVES - 1);
        self.tables[octave].get_or_insert_with(|| tabulate(self.layer, 1 << octave))
    }
}

fn tabulate(layer: &SoundLayer, harmonics: usize) -> WaveTable {
    let mut table = Box::new([0.0; SIZE]);
    let sine = &SINE.0;
    for harmonic in 1..=harmonics {
        let (level, offset) = partial(layer, harmonic);
        if level.abs() > 1e-5 {
            for (index, sample) in table.iter_mut().enumerate() {
                *sample += level * sine[(index * harmonic + offset) % SIZE];
            }
        }
    }
    WaveTable(table)
}

/// A harmonic's level, and where in the sine table it starts. The waves come out about equally loud.
fn partial(layer: &SoundLayer, harmonic: usize) -> (f32, usize) {
    let n = harmonic as f32;
    if !layer.harmonics.is_empty() {
        return (layer.harmonics.get(harmonic - 1).copied().unwrap_or(0.0), 0);
    }
    match layer.wave {
        Wave::Sine | Wave::Noise => (f32::from(harmonic == 1), 0),
        Wave::Triangle => (libm::sinf(n * PI / 2.0) / (n * n), 0),
        Wave::Square => (0.8 * libm::sinf(n * PI * layer.pulse_width) / n, SIZE / 4),
        Wave::Saw => (0.7 / n, 0),
    }
}
