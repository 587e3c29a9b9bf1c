//! What a test hears of a game, through the real mixer.

use std::mem;

use coinop_sim::{Presentation, Sound};
use serde_json::{Value, json};

use super::failure::TestFailure;
use crate::{Command, Driver};

const SLICES_A_SECOND: f64 = 60.0;
const MAX_SECONDS: f64 = 600.0;

/// A mixer that plays to no device.
pub trait OfflineMixer {
    /// Mixes the sounds that start now with all that is still playing, for some seconds.
    fn mix(&mut self, sounds: &[Sound], presentation: &Presentation, seconds: f64) -> Vec<[f32; 2]>;
}

/// Waits, and measures what would have come out of the speakers meanwhile.
pub(super) fn listen(
    mut mixer: Box<dyn OfflineMixer>,
    driver: &mut Driver,
    seconds: &str,
) -> Result<Value, TestFailure> {
    let seconds = seconds.parse().ok().filter(|seconds: &f64| *seconds > 0.0 && *seconds <= MAX_SECONDS);
    let seconds =
        seconds.ok_or_else(|| TestFailure::new(format!("`listen` takes up to {MAX_SECONDS} seconds")))?;
    let slices = (seconds * SLICES_A_SECOND).ceil();
    let mut peak = 0f32;
    let mut energy = 0f64;
    let mut count = 0usize;
    driver.kept().sounds.clear();
    for _ in 0..slices as u32 {
        driver.execute(Command::Wait(seconds / slices))?;
        let sounds = mem::take(&mut driver.kept().sounds);
        for sample in mixer.mix(&sounds, &driver.runtime().presentation(), seconds / slices).as_flattened() {
            peak = peak.max(sample.abs());
            energy += f64::from(sample * sample);
            count += 1;
        }
    }
    Ok(json!({"peak": peak, "loudness": (energy / count.max(1) as f64).sqrt()}))
}
