//! A picture that is drawn at any size, with corners that stay as they are.

use serde::{Deserialize, Serialize};

use crate::{Cell, Color, ImageId, Rect, Sprite};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NineSlice {
    image: ImageId,
    /// Across and then down, in the picture's pixels: its edge, the two cuts, and its other edge.
    cuts: [[u16; 4]; 2],
    /// How long one of those pixels is drawn.
    scale: [f32; 2],
}

impl NineSlice {
    /// All of a cell, with no borders. `picture` is the size of the whole picture.
    pub fn new(image: ImageId, cell: Cell, picture: [f32; 2], scale: [f32; 2]) -> Self {
        let region = cell.pixels_in(picture.map(|side| (side.ceil() as u32).max(1)));
        let cuts = [0, 1].map(|axis| {
            let start = region.origin[axis] as u16;
            let end = start + region.size[axis] as u16;
            [start, start, end, end]
        });
        Self { image, cuts, scale }
    }

    /// Only a rectangle of it, in pixels from its top left.
    pub fn cropped(mut self, corner: [i32; 2], size: [u32; 2]) -> Self {
        for (axis, cuts) in self.cuts.iter_mut().enumerate() {
            let [first, .., last] = cuts.map(i64::from);
            let wanted = first + i64::from(corner[axis]);
            let start = wanted.clamp(first, last - 1);
            let end = (wanted + i64::from(size[axis])).clamp(start + 1, last);
            *cuts = [start, start, end, end].map(|cut| cut as u16);
        }
        self
    }

    /// Borders that would leave no middle are narrowed, so that a mod may swap in a smaller picture.
    pub fn with_borders(mut self, [top, right, bottom, left]: [u16; 4]) -> Self {
        for (cuts, borders) in self.cuts.iter_mut().zip([[left, right], [top, bottom]]) {
            let room = u32::from(cuts[3] - cuts[0] - 1);
            let both = u32::from(borders[0]) + u32::from(borders[1]);
            let [before, after] = borders
                .map(|border| if both > room { (u32::from(border) * room / both) as u16 } else { border });
            cuts[1] = cuts[0] + before;
            cuts[2] = cuts[3] - after;
        }
        self
    }

    /// With its borders drawn so many times as thick.
    pub fn scaled(self, factor: f32) -> Self {
        Self { scale: self.scale.map(|scale| scale * factor.abs()), ..self }
    }

    /// Up to nine sprites that fill a rectangle. If that is too small for the borders, they all shrink alike.
    pub fn sprites(&self, rect: Rect, tint: Color) -> Vec<Sprite> {
        let start = [rect.x + rect.w.min(0.0), rect.y + rect.h.min(0.0)];
        let size = [rect.w.abs(), rect.h.abs()];
        if !start.iter().chain(&size).all(|number| number.is_finite()) {
            return Vec::new();
        }
        let borders = [0, 1].map(|axis| {
            let [first, low, high, last] = self.cuts[axis].map(f32::from);
            [low - first, last - high].map(|border| border * self.scale[axis])
        });
        let shrink = [0, 1].map(|axis| size[axis] / (borders[axis][0] + borders[axis][1]));
        let shrink = shrink.into_iter().fold(1.0, f32::min);
        let [across, down] = [0, 1].map(|axis| {
            let [before, after] = borders[axis].map(|border| border * shrink);
            [0.0, before, size[axis] - after, size[axis]].map(|edge| start[axis] + edge)
        });
        let [columns, rows] = self.cuts;
        let mut sprites = Vec::with_capacity(9);
        for row in 0..3 {
            for column in 0..3 {
                let size = [across[column + 1] - across[column], down[row + 1] - down[row]];
                if !size.iter().all(|side| *side > 0.0 && side.is_finite()) {
                    continue;
                }
                let pixels = [
                    columns[column + 1].saturating_sub(columns[column]),
                    rows[row + 1].saturating_sub(rows[row]),
                ];
                sprites.push(Sprite {
                    image: self.image,
                    cell: Cell::of_pixels([columns[column], rows[row]], pixels),
                    center: [across[column] + size[0] / 2.0, down[row] + size[1] / 2.0],
                    size,
                    angle: 0.0,
                    tint,
                    flash: 0.0,
                });
            }
        }
        sprites
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sizes(borders: [u16; 4], width: f32, height: f32) -> Vec<[f32; 2]> {
        let panel = NineSlice::new(ImageId(0), Cell::WHOLE, [12.0; 2], [2.0; 2]).with_borders(borders);
        let sprites = panel.sprites(Rect::new(5.0, 5.0, width, height), Color::WHITE);
        sprites.iter().map(|sprite| sprite.size).collect()
    }

    #[test]
    fn only_the_middle_stretches() {
        let sizes = sizes([1, 2, 3, 4], 100.0, 50.0);
        assert_eq!([sizes[0], sizes[4], sizes[8]], [[8.0, 2.0], [88.0, 42.0], [4.0, 6.0]]);
    }

    #[test]
    fn corners_keep_their_shape_in_a_panel_that_is_smaller_than_they_are() {
        assert_eq!(
            sizes([4; 4], 8.0, 20.0),
            [[4.0, 4.0], [4.0, 4.0], [4.0, 12.0], [4.0, 12.0], [4.0, 4.0], [4.0, 4.0]]
        );
    }

    #[test]
    fn odd_sizes_and_borders_draw_something_sane_or_nothing() {
        assert_eq!(sizes([0; 4], -30.0, 20.0), [[30.0, 20.0]]);
        assert_eq!(sizes([8192; 4], 100.0, 100.0)[0], [10.0; 2]);
        for width in [0.0, f32::NAN, f32::INFINITY] {
            assert_eq!(sizes([4; 4], width, 20.0), [[0.0; 2]; 0]);
        }
    }
}
