//! Who answers for each part of a frame.

use rustc_hash::FxHashMap;

use crate::{Group, GroupEffect, ImageId, Payer, Pen, Text};

/// Who answers for a picture, when a trusted payer draws it.
#[derive(Clone, Copy, Debug, Default)]
pub struct PicturePayers {
    /// For rasterising it.
    pub file: Payer,
    /// For all that drawing it costs.
    pub size: Payer,
}

/// Who answers for pictures and fonts. Any other cost goes to the pen's payer.
#[derive(Clone, Debug, Default)]
pub struct Payers {
    /// The payers up to this one count as this one. They answer for what they draw only as far as a renderer cannot
    /// make it cheap by showing it less sharp, and not for what the others have given them to draw.
    pub trusted: Payer,
    /// By id. Nobody answers for rasterising a picture past the end.
    pub pictures: Vec<PicturePayers>,
    /// By name.
    pub fonts: FxHashMap<String, Payer>,
}

impl Payers {
    pub(super) fn of_pen(&self, pen: &Pen) -> Payer {
        pen.payer.max(self.trusted)
    }

    pub(super) fn of_group(&self, pen: &Pen, group: &Group) -> Payer {
        let own = self.of_pen(pen);
        match &group.effect {
            GroupEffect::Shader { shading, .. } if own == self.trusted => shading.shader().payer().max(own),
            _ => own,
        }
    }

    pub(super) fn of_picture(&self, pen: &Pen, image: ImageId) -> PicturePayers {
        let own = self.of_pen(pen);
        match self.pictures.get(image.0 as usize) {
            Some(payers) if own == self.trusted => {
                let size = payers.size.max(own);
                PicturePayers { file: if payers.file > own { payers.file } else { size }, size }
            }
            _ => PicturePayers { file: own, size: own },
        }
    }

    pub(super) fn of_glyphs(&self, pen: &Pen, text: &Text) -> Payer {
        let own = self.of_pen(pen);
        match text.style.fonts().filter_map(|name| self.fonts.get(name)).max() {
            Some(&payer) if own == self.trusted => payer.max(own),
            _ => own,
        }
    }
}
