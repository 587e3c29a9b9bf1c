//! What a viewer of the GIF sees so far, and the smallest frame that brings that close enough to the next picture.

use gif::{DisposalMethod, Frame};

use super::{
    lzw::{self, Compressed, Pixels},
    palette::{GifPalette, MAX_COLORS, Rgb, squared_error},
};

const UNCHANGED: u8 = MAX_COLORS as u8;
/// The share of the tolerance for a pixel that has stopped changing, so that what has moved on leaves no trail.
const AT_REST: f32 = 0.45;

pub(super) struct GifCanvas {
    width: usize,
    /// None before the first frame.
    pixels: Vec<Option<CanvasPixel>>,
}

#[derive(Clone, Copy)]
struct CanvasPixel {
    /// Its colour in the last picture.
    wanted: Rgb,
    shown: Rgb,
    /// No better colour was to be had for it.
    is_best: bool,
}

/// What the next frame may do with one pixel.
#[derive(Clone, Copy)]
struct Choices {
    wanted: Rgb,
    best: u8,
    /// The greatest squared error that another index may have.
    limit: f32,
    /// The squared error of leaving it as it is, if that will do.
    unchanged: Option<f32>,
}

/// A frame that has been worked out, and may yet be left out.
pub(super) struct Change {
    /// Left, top, width and height.
    area: [usize; 4],
    /// For each pixel of the whole picture.
    choices: Vec<Choices>,
    compressed: Compressed,
}

struct ChangedPixels<'a> {
    choices: Vec<Choices>,
    colors: &'a [Rgb],
}

impl GifCanvas {
    pub(super) fn new(size: [u32; 2]) -> Self {
        let [width, height] = size.map(|side| side as usize);
        Self { width, pixels: vec![None; width * height] }
    }

    /// None if the canvas is close enough already.
    pub(super) fn change_to(
        &self,
        picture: &[Rgb],
        palette: &mut GifPalette,
        tolerance: f32,
    ) -> Option<Change> {
        let mut choices = Vec::with_capacity(picture.len());
        let mut least = [usize::MAX; 2];
        let mut most = [0; 2];
        for (place, (pixel, &wanted)) in self.pixels.iter().zip(picture).enumerate() {
            let [x, y] = [place % self.width, place / self.width];
            let best = palette.index(wanted, x, y);
            let choice = Choices::new(*pixel, wanted, best, palette.colors[usize::from(best)], tolerance);
            if choice.unchanged.is_none() {
                least = [least[0].min(x), least[1].min(y)];
                most = [most[0].max(x), most[1].max(y)];
            }
            choices.push(choice);
        }
        let [width, height] = [most[0].checked_sub(least[0])? + 1, most[1].checked_sub(least[1])? + 1];
        let area = [least[0], least[1], width, height];
        let within = self.places_in(area).map(|place| choices[place]).collect();
        let compressed = lzw::compress(&ChangedPixels { choices: within, colors: &palette.colors });
        Some(Change { area, choices, compressed })
    }

    /// Gives the frame to write, whose data is compressed already.
    pub(super) fn apply(&mut self, change: Change, picture: &[Rgb], palette: &GifPalette) -> Frame<'static> {
        let Change { area, choices, compressed } = change;
        for (pixel, &wanted) in self.pixels.iter_mut().zip(picture) {
            if let Some(pixel) = pixel.as_mut().filter(|pixel| pixel.wanted != wanted) {
                *pixel = CanvasPixel { wanted, is_best: false, ..*pixel };
            }
        }
        for (place, index) in self.places_in(area).zip(compressed.indices) {
            if index != UNCHANGED {
                let Choices { wanted, best, .. } = choices[place];
                let shown = palette.colors[usize::from(index)];
                self.pixels[place] = Some(CanvasPixel { wanted, shown, is_best: index == best });
            }
        }
        let mut colors = palette.colors.as_flattened().to_vec();
        colors.resize(3 * (MAX_COLORS + 1), 0);
        let [left, top, width, height] = area.map(|number| number as u16);
        Frame {
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left,
            top,
            width,
            height,
            palette: Some(colors),
            buffer: compressed.data.into(),
            ..Frame::default()
        }
    }

    fn places_in(&self, [left, top, width, height]: [usize; 4]) -> impl Iterator<Item = usize> + use<> {
        let row_length = self.width;
        (top..top + height).flat_map(move |y| (left..left + width).map(move |x| y * row_length + x))
    }
}

impl Choices {
    fn new(pixel: Option<CanvasPixel>, wanted: Rgb, best: u8, best_color: Rgb, tolerance: f32) -> Self {
        let is_at_rest = pixel.is_some_and(|pixel| pixel.wanted == wanted);
        let limit = if is_at_rest { tolerance * AT_REST } else { tolerance }.powi(2);
        let unchanged = pixel.and_then(|pixel| {
            if pixel.shown == best_color || is_at_rest && pixel.is_best {
                return Some(0.0);
            }
            Some(squared_error(pixel.shown, wanted)).filter(|error| *error <= limit)
        });
        Self { wanted, best, limit, unchanged }
    }
}

impl Change {
    pub(super) fn compressed_bytes(&self) -> usize {
        self.compressed.data.len()
    }
}

impl Pixels for ChangedPixels<'_> {
    fn count(&self) -> usize {
        self.choices.len()
    }

    fn first_choice(&self, place: usize) -> u8 {
        let choices = &self.choices[place];
        if choices.unchanged.is_some() { UNCHANGED } else { choices.best }
    }

    fn error(&self, place: usize, index: u8) -> Option<f32> {
        let choices = &self.choices[place];
        if index == UNCHANGED {
            return choices.unchanged;
        }
        let error = squared_error(self.colors[usize::from(index)], choices.wanted);
        (index == choices.best || error <= choices.limit).then_some(error)
    }
}
