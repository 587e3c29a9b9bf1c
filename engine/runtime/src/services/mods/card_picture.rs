//! The picture beside a pack's name.

use coinop_draw::ImageFile;
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    Interface,
    widgets::{
        WidgetTree,
        view::{Alignment, Justify, image, stack},
    },
};

/// In a row of a list.
pub(super) const ROW_PICTURE_WIDTH: u32 = 144;

#[derive(Clone)]
pub(super) struct CardPicture {
    /// No other picture has it.
    name: String,
    file: ImageFile,
}

impl CardPicture {
    pub(super) fn read(file_name: &str, bytes: &std::sync::Arc<[u8]>) -> Option<Self> {
        Some(Self {
            name: format!("preview/{:x}", xxh3_64(bytes)),
            file: ImageFile::read(file_name, bytes).ok()?,
        })
    }

    pub(super) fn longest_side(&self) -> f32 {
        let [width, height] = self.file.size();
        width.max(height)
    }
}

/// The pack's own picture, or else an icon on its colour.
pub(super) fn card_picture<A>(
    picture: Option<&CardPicture>,
    color: Option<&str>,
    width: u32,
    interface: &mut Interface,
) -> WidgetTree<A> {
    let height = width * 9 / 16;
    let frame = stack().width(width).min_width(width).height(height).radius(8).background("#80808060");
    let frame = frame.align(Alignment::Center).justify(Justify::Center);
    if let Some(CardPicture { name, file }) = picture {
        return frame.child(image(interface.picture(name, file)).width(width).height(height));
    }
    let frame = match color {
        Some(color) => frame.background(color),
        None => frame,
    };
    frame.children(interface.icon("mods").map(|icon| image(icon).width(height / 2).height(height / 2)))
}
