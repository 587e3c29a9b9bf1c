//! Writes a GIF. Each frame holds only what has changed, and the palette changes only when the scenery does.

use std::io::{self, BufWriter, Write};

use coinop_platform::{Film, FilmError, Progress};
use coinop_render::Offscreen;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::{
    failed,
    frames::FilmFrames,
    palette::{GifPalette, MAX_COLORS, Rgb, sample_colors},
    unwritable,
};

/// A GIF's delays are whole hundredths of a second.
const RATE: u32 = 25;
const DELAY: u16 = 4;
/// The last frame stays this long before the loop begins again.
const LAST_DELAY: u16 = 100;
const UNCHANGED: u8 = MAX_COLORS as u8;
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
    let mut frames = FilmFrames::new(film, RATE, progress)?;
    let mut gif = GifWriter::new(out, size).map_err(unwritable(film))?;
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
    width: usize,
    palette: Option<GifPalette>,
    /// For each pixel, the colour that it was last set for, and the one that stands in for that.
    canvas: Vec<Option<(Rgb, Rgb)>>,
    /// Held back, since it lasts longer if the next frame is the same.
    last: Option<Frame<'static>>,
}

impl<W: Write> GifWriter<W> {
    fn new(out: W, size: [u32; 2]) -> io::Result<Self> {
        let [width, height] = size.map(|side| u16::try_from(side).map_err(io::Error::other));
        let mut encoder = Encoder::new(out, width?, height?, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        let [width, height] = size.map(|side| side as usize);
        Ok(Self { encoder, width, palette: None, canvas: vec![None; width * height], last: None })
    }

    fn add(&mut self, pictures: &[Vec<Rgb>]) -> io::Result<()> {
        let samples = sample_colors(pictures.iter().flatten().step_by(SAMPLE_STEP).copied());
        let fresh = GifPalette::new(&samples);
        let limit = fresh.error(&samples) * TOLERATED_ERROR + 1.0;
        let mut palette = self.palette.take().filter(|old| old.error(&samples) <= limit).unwrap_or(fresh);
        for picture in pictures {
            match (self.changes(picture, &mut palette), &mut self.last) {
                (Some(frame), _) => self.hold(Some(frame))?,
                (None, Some(last)) => last.delay = last.delay.saturating_add(DELAY),
                (None, None) => {}
            }
        }
        self.palette = Some(palette);
        Ok(())
    }

    fn finish(mut self) -> io::Result<W> {
        if let Some(last) = &mut self.last {
            last.delay = last.delay.saturating_add(LAST_DELAY - DELAY);
        }
        self.hold(None)?;
        self.encoder.into_inner().map_err(io::Error::other)
    }

    /// Writes the frame that was held back, and holds this one.
    fn hold(&mut self, next: Option<Frame<'static>>) -> io::Result<()> {
        if let Some(last) = std::mem::replace(&mut self.last, next) {
            self.encoder.write_frame(&last).map_err(io::Error::other)?;
        }
        Ok(())
    }

    /// The smallest frame that brings the canvas up to date, unless it is already.
    fn changes(&mut self, picture: &[Rgb], palette: &mut GifPalette) -> Option<Frame<'static>> {
        let mut indices = vec![UNCHANGED; picture.len()];
        let mut least = [usize::MAX; 2];
        let mut most = [0; 2];
        for (place, (pixel, &wanted)) in self.canvas.iter_mut().zip(picture).enumerate() {
            if pixel.is_some_and(|(before, _)| before == wanted) {
                continue;
            }
            let x = place % self.width;
            let y = place / self.width;
            let index = palette.index(wanted, x, y);
            let shown = palette.colors[usize::from(index)];
            if pixel.replace((wanted, shown)).is_none_or(|(_, before)| before != shown) {
                indices[place] = index;
                least = [least[0].min(x), least[1].min(y)];
                most = [most[0].max(x), most[1].max(y)];
            }
        }
        let [width, height] = [most[0].checked_sub(least[0])? + 1, most[1].checked_sub(least[1])? + 1];
        let rows = indices.chunks(self.width).skip(least[1]).take(height);
        let mut colors = palette.colors.as_flattened().to_vec();
        colors.resize(3 * (MAX_COLORS + 1), 0);
        Some(Frame {
            delay: DELAY,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: least[0] as u16,
            top: least[1] as u16,
            width: width as u16,
            height: height as u16,
            palette: Some(colors),
            buffer: rows.flat_map(|row| &row[least[0]..=most[0]]).copied().collect(),
            ..Frame::default()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The place, size and delay of each frame that these batches of pictures, 8 pixels square, come to.
    fn frames(batches: &[Vec<Vec<Rgb>>]) -> Vec<([u16; 5], Vec<u8>)> {
        let mut gif = GifWriter::new(Vec::new(), [8, 8]).unwrap();
        for batch in batches.iter() {
            gif.add(batch).unwrap();
        }
        let bytes = gif.finish().unwrap();
        let frames = gif::Decoder::new(&*bytes).unwrap().into_iter().map(Result::unwrap);
        let first_color =
            |it: &Frame| it.palette.as_ref().unwrap()[3 * usize::from(it.buffer[0])..][..3].to_vec();
        frames.map(|it| ([it.left, it.top, it.width, it.height, it.delay], first_color(&it))).collect()
    }

    #[test]
    fn a_frame_holds_only_what_changed_and_a_still_one_lengthens_the_last() {
        let plain = vec![[0, 0, 200]; 64];
        let mut spotted = plain.clone();
        spotted[3 * 8 + 1..3 * 8 + 8].fill([200, 0, 0]);
        assert_eq!(
            frames(&[vec![plain.clone(), plain, spotted]]),
            [([0, 0, 8, 8, 2 * DELAY], vec![0, 0, 200]), ([1, 3, 7, 1, LAST_DELAY], vec![200, 0, 0])]
        );
    }

    #[test]
    fn new_scenery_gets_new_colours() {
        let frames = frames(&[vec![vec![[0, 0, 200]; 64]], vec![vec![[30, 180, 0]; 64]]]);
        assert_eq!(frames[1].1, [30, 180, 0]);
    }
}
