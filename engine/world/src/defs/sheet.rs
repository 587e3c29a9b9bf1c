//! How a sprite's picture is cut into frames.

use coinop_draw::Cell;
use coinop_import::Aseprite;
use serde::Deserialize;

use super::DefError;

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub(super) struct SheetFields {
    columns: Option<u8>,
    rows: Option<u8>,
    margin: u16,
    spacing: u16,
    frame: Option<[u16; 2]>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Sheet {
    /// Columns and rows that fill the picture.
    Grid([u8; 2]),
    Pixels {
        columns: u32,
        count: u32,
        size: [u16; 2],
        margin: u16,
        spacing: u16,
    },
}

impl Sheet {
    pub(super) fn of_aseprite(sprite: &Aseprite) -> Self {
        let size = sprite.size.map(|side| side as u16);
        Self::Pixels {
            columns: sprite.columns(),
            count: sprite.milliseconds.len() as u32,
            size,
            margin: 0,
            spacing: 0,
        }
    }

    /// With the size of a frame. Only the frames of a picture that has no pixels may be a fraction wide.
    pub(super) fn of(
        fields: SheetFields,
        whole: [f32; 2],
        has_pixels: bool,
    ) -> Result<(Self, [f32; 2]), DefError> {
        let SheetFields { margin, spacing, frame, .. } = fields;
        let count = [fields.columns, fields.rows].map(|count| count.unwrap_or(1).max(1));
        let gaps = |axis: usize| f32::from(margin) + f32::from(count[axis] - 1) * f32::from(spacing);
        let filling =
            [0, 1].map(|axis| (whole[axis] - gaps(axis) - f32::from(margin)) / f32::from(count[axis]));
        let size = frame.map_or(filling, |frame| frame.map(f32::from));
        let is_plain = margin == 0 && spacing == 0 && frame.is_none();
        let fits = |axis: usize| {
            let end = gaps(axis) + size[axis] * f32::from(count[axis]);
            size[axis] >= 1.0 && size[axis].fract() == 0.0 && end <= whole[axis]
        };
        if (has_pixels || !is_plain) && !(fits(0) && fits(1)) {
            let message = format!(
                "{} by {} frames of {}x{} pixels do not fit the picture, which is {}x{}; give the sheet its `margin`, \
                 `spacing` or `frame`",
                count[0], count[1], size[0], size[1], whole[0], whole[1]
            );
            return Err(DefError::new("sheet", message));
        }
        let [columns, rows] = count.map(u32::from);
        let pixels = Self::Pixels {
            columns,
            count: columns * rows,
            size: size.map(|side| side as u16),
            margin,
            spacing,
        };
        Ok((if is_plain { Self::Grid(count) } else { pixels }, size))
    }

    #[inline]
    pub(super) fn count(self) -> u32 {
        match self {
            Self::Grid([columns, rows]) => u32::from(columns) * u32::from(rows),
            Self::Pixels { count, .. } => count,
        }
    }

    #[inline]
    pub(super) fn cell(self, frame: u32) -> Cell {
        match self {
            Self::Grid([columns, rows]) => Cell::of_grid(frame as u16, columns, rows),
            Self::Pixels { columns, size, margin, spacing, .. } => {
                let start = |line: u32, side: u16| {
                    (u32::from(margin) + line * (u32::from(side) + u32::from(spacing))) as u16
                };
                Cell::of_pixels([start(frame % columns, size[0]), start(frame / columns, size[1])], size)
            }
        }
    }
}
