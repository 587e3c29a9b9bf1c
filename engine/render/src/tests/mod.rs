//! Tests on rendered pixels. They need an adapter; a software one will do.

mod cache;
mod frames;
mod groups;
mod seams;
mod shapes;
mod sprites;
mod text;

use std::sync::{Mutex, MutexGuard, PoisonError};

use coinop_draw::*;

use crate::{FrameStats, Offscreen, Picture, RenderError};

const BLACK: [u8; 3] = [0, 0, 0];
const WHITE: [u8; 3] = [255, 255, 255];
const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];

fn color([r, g, b]: [u8; 3]) -> Color {
    Color::rgba(r, g, b, 255)
}

/// A black screen of 100 by 100 logical pixels, with a renderer of its own.
struct TestScreen {
    offscreen: Offscreen,
    list: DrawList,
    images: Images,
    fonts: Fonts,
    /// Some drivers do not survive being opened and closed on several threads at once.
    _turn: MutexGuard<'static, ()>,
}

impl TestScreen {
    fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        Self {
            offscreen: Offscreen::new().unwrap(),
            list: DrawList { size: [100.0; 2], ..DrawList::default() },
            images: Images::default(),
            fonts: Fonts::new(),
            _turn: turn,
        }
    }

    /// A picture 10 units square.
    fn svg(&mut self, body: &str) -> ImageId {
        let text = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>{body}</svg>");
        self.images.add(body, &text.into_bytes().into()).unwrap()
    }

    fn plain(&mut self, [r, g, b]: [u8; 3]) -> ImageId {
        self.svg(&format!("<rect width='10' height='10' fill='rgb({r},{g},{b})'/>"))
    }

    fn png(&mut self, width: u32, pixels: &[[u8; 3]]) -> ImageId {
        let rgba = pixels.iter().flat_map(|&[r, g, b]| [r, g, b, 255]).collect();
        let picture = Picture { width, height: pixels.len() as u32 / width, rgba };
        self.images.add("a.png", &picture.to_png().into()).unwrap()
    }

    fn draw(&mut self) -> FrameStats {
        self.try_draw([100, 100]).unwrap()
    }

    fn try_draw(&mut self, size: [u32; 2]) -> Result<FrameStats, RenderError> {
        self.offscreen
            .draw(size, &mut [Drawing { list: &self.list, images: &self.images, fonts: &mut self.fonts }])
    }

    fn try_capture(&mut self, size: [u32; 2]) -> Result<Picture, RenderError> {
        self.offscreen
            .capture(size, &mut [Drawing { list: &self.list, images: &self.images, fonts: &mut self.fonts }])
    }

    fn capture_at(&mut self, size: [u32; 2]) -> Picture {
        self.try_capture(size).unwrap()
    }

    fn capture(&mut self) -> Picture {
        self.capture_at([100, 100])
    }

    fn rasterised(&self) -> usize {
        self.offscreen.renderer.builder.atlas.len()
    }
}

impl Picture {
    fn at(&self, x: u32, y: u32) -> [u8; 3] {
        let [r, g, b, _] = self.rgba.as_chunks().0[(y * self.width + x) as usize];
        [r, g, b]
    }

    #[track_caller]
    fn expect(&self, x: u32, y: u32, expected: [u8; 3]) {
        let found = self.at(x, y);
        let near = found.iter().zip(expected).all(|(found, expected)| found.abs_diff(expected) <= 3);
        assert!(near, "found {found:?} at ({x}, {y}), expected {expected:?}");
    }

    fn reds(&self) -> impl Iterator<Item = u8> {
        self.rgba.iter().copied().step_by(4)
    }

    /// How many pixels' worth of red there is.
    fn area(&self) -> f32 {
        self.reds().map(f32::from).sum::<f32>() / 255.0
    }

    /// How many pixels are partly red.
    fn soft_pixels(&self) -> usize {
        self.reds().filter(|red| (16..240).contains(red)).count()
    }
}

fn sprite(image: ImageId, center: [f32; 2], side: f32) -> Sprite {
    Sprite { image, cell: Cell::WHOLE, center, size: [side; 2], angle: 0.0, tint: Color::WHITE, flash: 0.0 }
}

fn square(center: [f32; 2], side: f32, fill: [u8; 3]) -> Shape {
    Shape::solid(Figure::Rect { size: [side; 2], radius: 0.0 }, center, color(fill))
}

/// White, in the middle of the screen.
fn label(text: &str, size: f32) -> Text {
    Text {
        text: text.into(),
        style: TextStyle { size, ..TextStyle::default() },
        position: [50.0; 2],
        anchor: [0.5; 2],
        color: Color::WHITE,
        outline_width: 0.0,
        outline: Color::CLEAR,
    }
}

fn zoomed(scale: f32) -> Pen {
    Pen { view: View::zoom_about([50.0; 2], scale), ..Pen::default() }
}
