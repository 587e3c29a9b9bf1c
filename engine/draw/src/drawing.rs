//! A draw list together with the art that it names.

use crate::fonts::Fonts;
use crate::images::Images;
use crate::list::DrawList;

/// A draw list with the images and fonts that it names. A frame is one or more of these, drawn in order.
pub struct Drawing<'a> {
    pub list: &'a DrawList,
    pub images: &'a Images,
    /// Mutable because laying out text fills the fonts' caches.
    pub fonts: &'a mut Fonts,
}
