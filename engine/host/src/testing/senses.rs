//! What a test hears and sees of a game, through the real mixer and renderer.

use std::{io::Cursor, rc::Rc};

use coinop_draw::DrawList;
use coinop_packs::Content;
use coinop_sim::{Presentation, Sound};
use serde_json::{Value, json};

use super::TestRunner;
use crate::{Command, Console, write_new};

const SLICES_A_SECOND: f64 = 60.0;
const LONGEST_LISTEN: f64 = 600.0;
/// Drivers smooth edges differently, so a channel may be this far out, and this share of pixels further.
const CHANNEL_TOLERANCE: u8 = 24;
const PIXEL_TOLERANCE: f64 = 0.002;

/// Mixes the sounds that start now with all that is still playing, for some seconds.
pub type Mix = Box<dyn FnMut(&[Sound], &Presentation, f64) -> Vec<[f32; 2]>>;
/// Makes a silent mixer for some packs.
pub type Ears = Rc<dyn Fn(&Content) -> Mix>;

/// Waits, and measures what would have come out of the speakers meanwhile.
pub(super) fn listen(runner: &TestRunner, console: &mut Console, seconds: &str) -> Result<Value, String> {
    let seconds = seconds.parse().ok().filter(|seconds: &f64| *seconds > 0.0 && *seconds <= LONGEST_LISTEN);
    let seconds = seconds.ok_or(format!("`listen` takes up to {LONGEST_LISTEN} seconds"))?;
    let mut mix = (runner.ears)(console.session.program().ok_or("the game has not started")?.content());
    let slices = (seconds * SLICES_A_SECOND).ceil();
    let (mut peak, mut energy, mut count) = (0f32, 0f64, 0usize);
    for _ in 0..slices as u32 {
        console.heard = Some(Vec::new());
        console.execute(Command::Wait(seconds / slices))?;
        let sounds = console.heard.take().unwrap_or_default();
        for sample in mix(&sounds, &console.session.presentation(), seconds / slices).as_flattened() {
            (peak, energy, count) = (peak.max(sample.abs()), energy + f64::from(sample * sample), count + 1);
        }
    }
    Ok(json!({"peak": peak, "loudness": (energy / count.max(1) as f64).sqrt()}))
}

/// Fails unless the screen looks like a PNG in the pack. A failure leaves the screen and the difference to look at.
pub(super) fn compare(runner: &TestRunner, console: &mut Console, file: &str) -> Result<Value, String> {
    let expected = runner.pack.file(file).map(|bytes| Picture::decode(bytes)).transpose();
    let expected = expected.map_err(|error| format!("`{file}` is not a PNG: {error}"))?;
    let mut list = DrawList::default();
    console.session.draw(&mut list, 0.0);
    let size =
        expected.as_ref().map_or(list.size.map(|side| (side / 2.0).ceil() as u32), |picture| picture.size);
    let png = console.session.with_art(|images, fonts| (runner.camera)(size, &list, images, fonts))?;
    let mut actual = Picture::decode(&png).map_err(|error| error.to_string())?;
    let share = expected.map(|expected| actual.mark_differences(&expected));
    if share.is_some_and(|share| share <= PIXEL_TOLERANCE) {
        return Ok(Value::Null);
    }
    let write = || -> Result<_, Box<dyn std::error::Error>> {
        let folder = tempfile::Builder::new().prefix("coinop-picture-").tempdir()?.keep();
        write_new(&folder.join("actual.png"), &png)?;
        write_new(&folder.join("difference.png"), &actual.encode()?)?;
        Ok(folder.join("actual.png"))
    };
    let written = write().map_err(|error| format!("cannot write the picture: {error}"))?;
    let cause =
        share.map_or("is missing".into(), |share| format!("differs in {:.1}% of its pixels", share * 100.0));
    Err(format!("`{file}` {cause}; if {} is right, copy it there", written.display()))
}

struct Picture {
    size: [u32; 2],
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    fn decode(bytes: &[u8]) -> Result<Self, png::DecodingError> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let length =
            reader.output_buffer_size().filter(|length| *length as u64 <= 4 * coinop_draw::MAX_PNG_PIXELS);
        let mut bytes = vec![0; length.ok_or(png::DecodingError::LimitsExceeded)?];
        let frame = reader.next_frame(&mut bytes)?;
        let color = |pixel: &[u8]| *pixel.first_chunk().unwrap_or(&[pixel[0]; 3]);
        Ok(Self {
            size: [frame.width, frame.height],
            pixels: bytes.chunks(frame.color_type.samples()).map(color).collect(),
        })
    }

    /// Paints the pixels that differ red and dims the rest. Returns the share that differ.
    fn mark_differences(&mut self, other: &Self) -> f64 {
        let mut count = 0;
        for (pixel, other) in self.pixels.iter_mut().zip(&other.pixels) {
            let differs = pixel.iter().zip(other).any(|(a, b)| a.abs_diff(*b) > CHANNEL_TOLERANCE);
            count += usize::from(differs);
            *pixel = if differs { [255, 0, 0] } else { pixel.map(|channel| channel / 4) };
        }
        count as f64 / self.pixels.len() as f64
    }

    fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size[0], self.size[1]);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header()?.write_image_data(self.pixels.as_flattened())?;
        Ok(bytes)
    }
}
