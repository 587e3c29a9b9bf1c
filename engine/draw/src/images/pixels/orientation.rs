//! Which way up a photo is. A camera stores the pixels as its sensor had them, and notes this in the Exif data.

const ORIENTATION_TAG: u32 = 0x0112;
const ENTRY_BYTES: usize = 12;

/// From a place in the upright picture to the stored one: first the swap of the axes, then the mirrors.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Orientation {
    swaps_axes: bool,
    mirrors: [bool; 2],
}

impl Orientation {
    pub(super) const UPRIGHT: Self = Self { swaps_axes: false, mirrors: [false; 2] };

    /// Upright, unless the data says otherwise.
    pub(super) fn of_exif(exif: &[u8]) -> Self {
        let Some(code @ 1..=8) = orientation_code(exif.strip_prefix(b"Exif\0\0").unwrap_or(exif)) else {
            return Self::UPRIGHT;
        };
        Self {
            swaps_axes: code >= 5,
            mirrors: [matches!(code, 2 | 3 | 7 | 8), matches!(code, 3 | 4 | 6 | 7)],
        }
    }

    pub(super) fn size(self, [width, height]: [u32; 2]) -> [u32; 2] {
        if self.swaps_axes { [height, width] } else { [width, height] }
    }

    pub(super) fn apply(self, stored_size: [u32; 2], stored: Vec<[u8; 4]>) -> Vec<[u8; 4]> {
        if self == Self::UPRIGHT {
            return stored;
        }
        let [width, height] = self.size(stored_size);
        let mut upright = Vec::with_capacity(stored.len());
        for y in 0..height {
            for x in 0..width {
                let place = if self.swaps_axes { [y, x] } else { [x, y] };
                let [column, row] = [0, 1].map(|axis| {
                    if self.mirrors[axis] { stored_size[axis] - 1 - place[axis] } else { place[axis] }
                });
                upright.push(stored[(row * stored_size[0] + column) as usize]);
            }
        }
        upright
    }
}

/// Exif data is a TIFF file, whose first directory has the orientation.
fn orientation_code(tiff: &[u8]) -> Option<u32> {
    let is_big_endian = tiff.starts_with(b"MM");
    let number = |offset: usize, length: usize| {
        let bytes = tiff.get(offset..)?.get(..length)?.iter();
        let append = |number: u32, byte: &u8| number << 8 | u32::from(*byte);
        Some(if is_big_endian { bytes.fold(0, append) } else { bytes.rfold(0, append) })
    };
    let directory = number(4, 4)? as usize;
    let mut entries = (0..number(directory, 2)? as usize).map(|index| directory + 2 + index * ENTRY_BYTES);
    let entry = entries.find(|&entry| number(entry, 2) == Some(ORIENTATION_TAG))?;
    number(entry + 8, 2)
}
