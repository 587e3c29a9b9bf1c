//! Seeded noise. It is made by adding and multiplying alone, so it has the same bits on every platform.

use fastnoise_lite::{FastNoiseLite, NoiseType};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Access::*, Api, arguments::Arguments};
use crate::Result;

const MAX_OCTAVES: u8 = 16;
/// The library counts its cells in 32 bits, so past this the noise runs back the way it came.
const MAX_COORDINATE: f64 = (1 << 28) as f64;

struct Noise {
    seed: i64,
    frequency: f64,
    octaves: u8,
    gain: f64,
}

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("random.noise", Always, |_, arguments| noise(arguments))
}

fn noise(arguments: &mut Arguments) -> Result<f64> {
    let mut point = [arguments.next("x").finite()?, 0.0, 0.0];
    let mut is_solid = false;
    let mut options = None;
    for (axis, name) in [(1, "y"), (2, "z")] {
        let mut given = arguments.next(name);
        if given.value.is_table() {
            given.name = "options";
            options = Some(given);
            break;
        }
        if let Some(number) = given.maybe(|given| given.finite())? {
            point[axis] = number;
            is_solid = axis == 2;
        }
    }
    let mut noise = Noise { seed: 0, frequency: 1.0, octaves: 1, gain: 0.5 };
    let options = options.unwrap_or_else(|| arguments.next("options"));
    options.fields(&[&["seed", "frequency", "octaves", "gain"]], |option| {
        match option.name {
            "seed" => noise.seed = option.integer()?,
            "frequency" => noise.frequency = option.finite()?,
            "octaves" if (1..=MAX_OCTAVES.into()).contains(&option.integer()?) => {
                noise.octaves = option.integer()? as u8;
            }
            "octaves" => return Err(option.wrong(&format!("from 1 to {MAX_OCTAVES}"))),
            _ if (0.0..=1.0).contains(&option.number()?) => noise.gain = option.number()?,
            _ => return Err(option.wrong("from 0 to 1")),
        }
        Ok(())
    })?;
    Ok(noise.at(point, is_solid))
}

impl Noise {
    /// Unless it `is_solid`, the third coordinate is not used.
    fn at(&self, point: [f64; 3], is_solid: bool) -> f64 {
        let mut source = FastNoiseLite::new();
        source.set_noise_type(Some(NoiseType::OpenSimplex2S));
        source.set_frequency(Some(1.0));
        let mut point = point.map(|coordinate| folded(coordinate * self.frequency));
        let mut strength = 1.0;
        let mut strengths = 0.0;
        let mut sum = 0.0;
        for octave in 0..self.octaves {
            let bits = xxh3_64_with_seed(&self.seed.to_le_bytes(), octave.into());
            // The library adds to its seed, which must not overflow.
            source.set_seed(Some((bits >> 34) as i32));
            // Each octave is moved, or else the origin would have the same value under every seed.
            let [x, y, z] =
                [0, 1, 2].map(|axis| point[axis] + ((bits >> (10 * axis)) & 1023) as f64 / 1024.0);
            let value = if is_solid { source.get_noise_3d(x, y, z) } else { source.get_noise_2d(x, y) };
            sum += f64::from(value) * strength;
            strengths += strength;
            strength *= self.gain;
            point = point.map(|coordinate| folded(coordinate * 2.0));
        }
        (sum / strengths).clamp(-1.0, 1.0)
    }
}

/// Within the limit, and with no jump anywhere.
fn folded(coordinate: f64) -> f64 {
    if coordinate.abs() <= MAX_COORDINATE {
        return coordinate;
    }
    if coordinate.is_infinite() {
        return 0.0;
    }
    let along = (coordinate + MAX_COORDINATE).rem_euclid(4.0 * MAX_COORDINATE);
    MAX_COORDINATE - (along - 2.0 * MAX_COORDINATE).abs()
}
