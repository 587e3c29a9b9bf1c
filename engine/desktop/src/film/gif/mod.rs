//! Writes a GIF. Each frame holds only what has changed, and the palette changes only when the scenery does.

mod budget;
mod canvas;
mod lzw;
mod palette;
#[cfg(test)]
mod tests;

use std::io::{self, BufWriter, Write};

use coinop_platform::{Film, FilmError, Progress};
use coinop_render::Offscreen;
use gif::{Encoder, Frame, Repeat};

use self::{
    budget::ByteBudget,
    canvas::GifCanvas,
    palette::{GifPalette, Rgb, sample_colors},
};
use super::{failed, frames::FilmFrames, unwritable};

/// From one frame to the next, in a GIF's whole hundredths of a second.
const DELAY: u16 = 4;
/// The same where the size has a limit, which leaves more of it for each frame.
const LIMITED_DELAY: u16 = 5;
/// The last frame stays this long before the loop begins again.
const LAST_DELAY: u16 = 100;
/// A palette is chosen for this many frames at once, or for as many as fit in these pixels.
const BATCH_FRAMES: usize = 50;
const BATCH_PIXELS: usize = 16 << 20;
/// Every so many pixels are counted. It is prime, so that they do not fall in columns.
const SAMPLE_STEP: usize = 7;
/// The palette stays while its error is at most this many times that of a new one, plus one.
const TOLERATED_ERROR: f32 = 2.0;

pub(super) fn write(
    film: &Film,
    size: [u32; 2],
    file: impl Write,
    progress: &Progress,
) -> Result<(), FilmError> {
    let out = BufWriter::new(file);
    let mut renderer = Offscreen::new().map_err(failed)?;
    let delay = if film.max_bytes.is_some() { LIMITED_DELAY } else { DELAY };
    let mut frames = FilmFrames::new(film, 100 / u32::from(delay), progress)?;
    let budget = ByteBudget::new(film.max_bytes, size, frames.count());
    let mut gif = GifWriter::new(out, size, delay, budget).map_err(unwritable(film))?;
    let mut batch: Vec<Vec<Rgb>> = Vec::new();
    while frames.advance()? {
        if batch.len() >= BATCH_FRAMES || batch.iter().map(Vec::len).sum::<usize>() >= BATCH_PIXELS {
            gif.add(&std::mem::take(&mut batch)).map_err(unwritable(film))?;
        }
        let picture = frames.render(&mut renderer, size)?;
        batch.push(picture.rgba.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect());
        progress.report(frames.share_done())?;
    }
    gif.add(&batch).and_then(|()| gif.finish()?.flush()).map_err(unwritable(film))
}

struct GifWriter<W: Write> {
    encoder: Encoder<W>,
    palette: Option<GifPalette>,
    canvas: GifCanvas,
    delay: u16,
    budget: ByteBudget,
    /// Held back, since it lasts longer if the next frame is the same or is left out.
    last: Option<Frame<'static>>,
}

impl<W: Write> GifWriter<W> {
    fn new(out: W, size: [u32; 2], delay: u16, budget: ByteBudget) -> io::Result<Self> {
        let [width, height] = size.map(|side| u16::try_from(side).map_err(io::Error::other));
        let mut encoder = Encoder::new(out, width?, height?, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, palette: None, canvas: GifCanvas::new(size), delay, budget, last: None })
    }

    fn add(&mut self, pictures: &[Vec<Rgb>]) -> io::Result<()> {
        let samples = sample_colors(pictures.iter().flatten().step_by(SAMPLE_STEP).copied());
        let fresh = GifPalette::new(&samples);
        let limit = fresh.error(&samples) * TOLERATED_ERROR + 1.0;
        let mut palette = self.palette.take().filter(|old| old.error(&samples) <= limit).unwrap_or(fresh);
        for picture in pictures {
            let change = self.canvas.change_to(picture, &mut palette, self.budget.tolerance());
            let is_afforded = self.budget.spend(change.as_ref().map(|change| change.compressed_bytes()));
            match (change, &mut self.last) {
                (Some(change), _) if is_afforded => {
                    let frame = self.canvas.apply(change, picture, &palette);
                    self.hold(Some(Frame { delay: self.delay, ..frame }))?;
                }
                (_, Some(last)) => last.delay = last.delay.saturating_add(self.delay),
                (_, None) => {}
            }
        }
        self.palette = Some(palette);
        Ok(())
    }

    fn finish(mut self) -> io::Result<W> {
        if let Some(last) = &mut self.last {
            last.delay = last.delay.saturating_add(LAST_DELAY - self.delay);
        }
        self.hold(None)?;
        self.encoder.into_inner().map_err(io::Error::other)
    }

    /// Writes the frame that was held back, and holds this one.
    fn hold(&mut self, next: Option<Frame<'static>>) -> io::Result<()> {
        if let Some(last) = std::mem::replace(&mut self.last, next) {
            self.encoder.write_lzw_pre_encoded_frame(&last).map_err(io::Error::other)?;
        }
        Ok(())
    }
}
