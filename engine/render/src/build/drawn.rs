//! Gives each picture that a list draws into a sheet of its own, from which it is then read as any sprite is.

use coinop_draw::{DrawList, DrawnPicture};

use super::{pictures::AtlasPicture, surface::Surface};
use crate::{
    atlas::PageId,
    sheets::{SheetId, Sheets},
};

/// A larger picture is drawn less sharp.
const MAX_SIDE: u32 = 4096;

#[derive(Clone, Copy)]
pub(super) struct DrawnSheet {
    pub(super) sheet: SheetId,
    pub(super) size: [u32; 2],
    pub(super) surface: Surface,
}

impl DrawnSheet {
    /// None if it is empty, or the frame has no room. `scale` is the viewport's.
    pub(super) fn new(
        sheets: &mut Sheets,
        list: &DrawList,
        picture: &DrawnPicture,
        scale: f32,
    ) -> Option<Self> {
        let longest = MAX_SIDE.min(sheets.max_side());
        let wanted = if list.pixel_art { 1.0 } else { scale };
        let scale = wanted.min(longest as f32 / picture.size[0].max(picture.size[1]));
        let size = picture.size.map(|side| ((side * scale).round() as u32).min(longest));
        if size.contains(&0) || !sheets.take_room([0; 2], size) {
            return None;
        }
        let surface = Surface { scale, origin: [0.0; 2], bounds: [0, 0, size[0], size[1]] };
        Some(Self { sheet: sheets.add()?, size, surface })
    }

    pub(super) fn picture(self) -> AtlasPicture {
        let [width, height] = self.size.map(|side| side as u16);
        AtlasPicture {
            page: PageId::Sheet(self.sheet),
            uv: [0, 0, width * 2, height * 2],
            texels: [width, height].map(f32::from),
            growth: [1.0; 2],
        }
    }
}
