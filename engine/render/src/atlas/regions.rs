//! Divides a large picture into what is clear, what is one colour or an even gradient, and what has detail.
//! Scenery is mostly the first two, and reading a texture is the dearest thing a software rasteriser does.

use coinop_draw::Bitmap;

/// A picture with fewer texels is not divided.
const MIN_TEXELS: u32 = 256 * 256;
/// A region with no more texels than this is not divided.
const MIN_REGION: u32 = 20 * 20;
/// Nor is one with less than this share of the picture, which bounds the number of pieces.
const MIN_SHARE: u32 = 2048;
/// How far, out of 255, a texel of a gradient may be from the even gradient: the rounding of its colours.
const TOLERANCE: f32 = 1.0;
/// A picture with more detail than this share is quicker drawn whole.
const MAX_DETAIL: f32 = 0.7;

/// Left, top, right and bottom, in texels.
type TexelRegion = [u32; 4];

#[derive(Default)]
pub(crate) struct PictureRegions {
    pub(crate) gradients: Vec<TexelRegion>,
    pub(crate) details: Vec<TexelRegion>,
}

impl PictureRegions {
    /// None if there is little to gain.
    pub(super) fn of(bitmap: &Bitmap) -> Option<Self> {
        let whole = [0, 0, bitmap.width, bitmap.height];
        if area(whole) < MIN_TEXELS {
            return None;
        }
        let mut regions = Self::default();
        regions.divide(bitmap, whole, MIN_REGION.max(area(whole) / MIN_SHARE));
        let detail: u32 = regions.details.iter().copied().map(area).sum();
        (detail as f32 <= area(whole) as f32 * MAX_DETAIL).then_some(regions)
    }

    /// Returns whether the region is detail throughout.
    fn divide(&mut self, bitmap: &Bitmap, region: TexelRegion, smallest: u32) -> bool {
        if rows(bitmap, region).all(|(_, texels)| texels.iter().all(|texel| *texel == [0; 4])) {
            return false;
        }
        if is_gradient(bitmap, region) {
            self.gradients.push(region);
            return false;
        }
        if area(region) > smallest {
            let axis = usize::from(region[3] - region[1] > region[2] - region[0]);
            let mut first = region;
            let mut second = region;
            first[axis + 2] = region[axis].midpoint(region[axis + 2]);
            second[axis] = first[axis + 2];
            if [first, second].map(|half| self.divide(bitmap, half, smallest)) != [true; 2] {
                return false;
            }
            self.details.truncate(self.details.len() - 2);
        }
        self.details.push(region);
        true
    }
}

fn area([left, top, right, bottom]: TexelRegion) -> u32 {
    (right - left) * (bottom - top)
}

/// The texels that filtering can read for a region, which reach one past it, each row with its first place.
fn rows(
    bitmap: &Bitmap,
    [left, top, right, bottom]: TexelRegion,
) -> impl Iterator<Item = ([u32; 2], &[[u8; 4]])> {
    let left = left.saturating_sub(1);
    let right = bitmap.width.min(right + 1);
    (top.saturating_sub(1)..bitmap.height.min(bottom + 1)).map(move |y| {
        let row = &bitmap.rgba.as_chunks().0[(y * bitmap.width) as usize..];
        ([left, y], &row[left as usize..right as usize])
    })
}

/// Whether shading evenly between the region's corners gives its texels.
fn is_gradient(bitmap: &Bitmap, region @ [left, top, right, bottom]: TexelRegion) -> bool {
    let origin = corner(bitmap, left, top);
    let slope = |to: [f32; 4], run: u32| [0, 1, 2, 3].map(|c| (to[c] - origin[c]) / run as f32);
    let across = slope(corner(bitmap, right, top), right - left);
    let down = slope(corner(bitmap, left, bottom), bottom - top);
    rows(bitmap, region).all(|([first, y], texels)| {
        let dy = y as f32 + 0.5 - top as f32;
        let start = [0, 1, 2, 3].map(|c| origin[c] + down[c] * dy);
        (first..).zip(texels).all(|(x, texel)| {
            let dx = x as f32 + 0.5 - left as f32;
            (0..4).all(|c| (start[c] + across[c] * dx - f32::from(texel[c])).abs() <= TOLERANCE)
        })
    })
}

/// What filtering gives where four texels meet.
fn corner(bitmap: &Bitmap, x: u32, y: u32) -> [f32; 4] {
    let texels = [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[dx, dy]| {
        bitmap.pixel((x + dx).clamp(1, bitmap.width) - 1, (y + dy).clamp(1, bitmap.height) - 1)
    });
    [0, 1, 2, 3].map(|c| texels.iter().map(|texel| f32::from(texel[c])).sum::<f32>() / 4.0)
}
