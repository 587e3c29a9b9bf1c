//! Lays a message box out, and draws it in memory.

use coinop_draw::{Fonts, GlyphStyle, Rect, TextStyle};

/// Lengths are in the desktop's units.
const WIDTH: f32 = 560.0;
const MARGIN: f32 = 28.0;
const GAP: f32 = 14.0;
const BUTTON_SIZE: [f32; 2] = [112.0, 40.0];
const STRIPE_WIDTH: f32 = 6.0;
const BUTTON_TEXT: &str = "OK";

/// Each is red, green and blue.
const BACKGROUND: [u8; 3] = [0x1b, 0x18, 0x2e];
const STRIPE: [u8; 3] = [0xff, 0x6b, 0x7a];
const INK: [u8; 3] = [0xf2, 0xf0, 0xfa];
const BUTTON: [u8; 3] = [0x5b, 0x3d, 0xd6];

pub(super) struct MessagePicture {
    fonts: Fonts,
    title: String,
    text: String,
    text_top: f32,
    button: Rect,
}

/// Pixels as softbuffer takes them.
struct Canvas<'a> {
    pixels: &'a mut [u32],
    width: usize,
    /// Pixels to a unit.
    scale: f32,
}

impl MessagePicture {
    pub(super) fn new(title: &str, text: &str) -> Self {
        let mut fonts = Fonts::new();
        let text_top = MARGIN + fonts.measure(title, &title_style())[1] + GAP;
        let button_top = text_top + fonts.measure(text, &text_style())[1] + MARGIN;
        let button = Rect::new(WIDTH - MARGIN - BUTTON_SIZE[0], button_top, BUTTON_SIZE[0], BUTTON_SIZE[1]);
        Self { fonts, title: title.into(), text: text.into(), text_top, button }
    }

    pub(super) fn size(&self) -> [f32; 2] {
        [WIDTH, self.button.y + self.button.h + MARGIN]
    }

    pub(super) fn is_on_button(&self, point: [f32; 2]) -> bool {
        self.button.contains(point)
    }

    /// `width` is that of `pixels`, and `scale` how many of them make a unit.
    pub(super) fn draw(&mut self, pixels: &mut [u32], width: usize, scale: f32) {
        pixels.fill(pixel(BACKGROUND));
        let mut canvas = Canvas { pixels, width, scale };
        canvas.fill(Rect::new(0.0, 0.0, STRIPE_WIDTH, self.size()[1]), STRIPE);
        canvas.fill(self.button, BUTTON);
        canvas.write(&self.title, &title_style(), [MARGIN, MARGIN], &mut self.fonts);
        canvas.write(&self.text, &text_style(), [MARGIN, self.text_top], &mut self.fonts);
        let style = TextStyle { weight: 700, wrap: None, ..text_style() };
        let size = self.fonts.measure(BUTTON_TEXT, &style);
        let corner = [0, 1].map(|axis| self.button.center()[axis] - size[axis] / 2.0);
        canvas.write(BUTTON_TEXT, &style, corner, &mut self.fonts);
    }
}

impl Canvas<'_> {
    fn fill(&mut self, rect: Rect, color: [u8; 3]) {
        let [left, top, right, bottom] =
            [rect.x, rect.y, rect.x + rect.w, rect.y + rect.h].map(|edge| (edge * self.scale).round() as i32);
        for y in top..bottom {
            for x in left..right {
                self.blend([x, y], color, u8::MAX);
            }
        }
    }

    fn write(&mut self, text: &str, style: &TextStyle, corner: [f32; 2], fonts: &mut Fonts) {
        let layout = fonts.shape(text, style);
        for glyph in &layout.glyphs {
            let [x, y] = [0, 1].map(|axis| (corner[axis] + glyph.position[axis]) * self.scale);
            let quarters = (x.fract() * 4.0) as u8;
            let style =
                GlyphStyle { size: layout.font_size * self.scale, quarters, outline: 0.0, hollow: false };
            let Some(image) = fonts.rasterize(glyph.id, style) else { continue };
            let left = x as i32 + image.offset[0];
            let top = y.round() as i32 + image.offset[1];
            for row in 0..image.bitmap.height {
                for column in 0..image.bitmap.width {
                    let [.., coverage] = image.bitmap.pixel(column, row);
                    self.blend([left + column as i32, top + row as i32], INK, coverage);
                }
            }
        }
    }

    fn blend(&mut self, [x, y]: [i32; 2], color: [u8; 3], coverage: u8) {
        if !(0..self.width as i32).contains(&x) || y < 0 {
            return;
        }
        let Some(target) = self.pixels.get_mut(y as usize * self.width + x as usize) else { return };
        let [_, under @ ..] = target.to_be_bytes();
        let share = f32::from(coverage) / 255.0;
        let mix =
            |channel: usize| f32::from(under[channel]) * (1.0 - share) + f32::from(color[channel]) * share;
        *target = pixel([0, 1, 2].map(|channel| mix(channel).round() as u8));
    }
}

fn pixel([red, green, blue]: [u8; 3]) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

fn text_style() -> TextStyle {
    TextStyle { size: 15.0, wrap: Some(WIDTH - 2.0 * MARGIN), ..TextStyle::default() }
}

fn title_style() -> TextStyle {
    TextStyle { size: 20.0, weight: 700, ..text_style() }
}
