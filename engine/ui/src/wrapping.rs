//! The height of a wrapped label at each width that layout tries.
//!
//! Within deep containers a label is asked about hundreds of times, and setting its text is the costly part.

use std::ops::RangeInclusive;

use coinop_draw::{Fonts, TextStyle};

/// A width this close to that of a line might round either way.
const ROUNDING: f32 = 0.25;

/// The first widths go through the fonts' cache, which the next layout of an ordinary screen will find them in.
const CACHED_WIDTHS: usize = 2;

type Wrapper = Box<dyn Fn(f32) -> [f32; 2]>;

#[derive(Default)]
pub(crate) struct Wrappings {
    /// Each with the widths for which it holds.
    heights: Vec<(RangeInclusive<f32>, f32)>,
    wrapper: Option<Wrapper>,
}

impl Wrappings {
    pub(crate) fn height(&mut self, text: &str, style: &TextStyle, width: f32, fonts: &mut Fonts) -> f32 {
        if let Some((_, height)) = self.heights.iter().find(|(widths, _)| widths.contains(&width)) {
            return *height;
        }
        let [longest_line, height] = if self.heights.len() < CACHED_WIDTHS {
            fonts.measure(text, &TextStyle { wrap: Some(width), ..style.clone() })
        } else {
            let wrapper = self.wrapper.get_or_insert_with(|| Box::new(fonts.wrapper(text, style)));
            wrapper(width)
        };
        // Lines break in the same places until the width is less than the longest of them. That does not hold
        // where letters overlap, since a line can then be shorter than its beginning.
        let narrowest = if style.spacing < 0.0 { width } else { longest_line + style.spacing + ROUNDING };
        self.heights.push((narrowest.min(width)..=width, height));
        height
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_remembered_height_is_the_one_that_would_be_measured() {
        let mut fonts = Fonts::default();
        let texts = [
            "Some words, of which one is extraordinarily long, to wrap",
            "two  spaces   and a\nbreak - with-hyphens   ",
            "日本語の文章です。 שלום עולם and more",
        ];
        for text in texts {
            for spacing in [0.0, 3.0, -2.0] {
                let style = TextStyle { size: 18.0, spacing, ..TextStyle::default() };
                let mut wrappings = Wrappings::default();
                for width in (0..1000).rev().map(|halves| halves as f32 / 2.0) {
                    let measured = fonts.measure(text, &TextStyle { wrap: Some(width), ..style.clone() })[1];
                    let height = wrappings.height(text, &style, width, &mut fonts);
                    assert_eq!(height, measured, "{text:?} at {width}, spaced by {spacing}");
                }
                assert!(
                    spacing < 0.0 || wrappings.heights.len() < 500,
                    "{text:?} was set {} times",
                    wrappings.heights.len()
                );
            }
        }
    }
}
