//! Takes one payer's part out of a draw list.

use std::mem;

use super::payers::{Payers, PicturePayers};
use crate::{Batch, BatchContent, DrawList, GroupEffect, ImageId, Payer, Pen, SpriteList, SpriteLook};

pub(super) fn leave_out(payers: &Payers, payer: Payer, list: &mut DrawList) {
    let mut remover = Remover { payers, payer, sprites: &mut list.sprites };
    remover.remove_from(&mut list.batches);
    for picture in &mut list.pictures {
        remover.remove_from(&mut picture.batches);
        if picture.payer.max(payers.trusted) == payer {
            picture.size = [0.0; 2];
        }
    }
}

struct Remover<'a> {
    payers: &'a Payers,
    payer: Payer,
    sprites: &'a mut SpriteList,
}

impl Remover<'_> {
    /// What others drew in one of its groups stays, without the group's effect.
    fn remove_from(&mut self, batches: &mut Vec<Batch>) {
        for mut batch in mem::take(batches) {
            let BatchContent::Group(group) = &mut batch.content else {
                if self.stays(&batch) {
                    batches.push(batch);
                }
                continue;
            };
            for part in group.parts_mut() {
                self.remove_from(part);
            }
            let has_own_picture = match &group.effect {
                GroupEffect::Shader { shading, .. } => {
                    shading.pictures().iter().any(|picture| self.answers(&batch.pen, picture.image))
                }
                _ => false,
            };
            if self.payers.of_group(&batch.pen, group) != self.payer && !has_own_picture {
                batches.push(batch);
            } else if !matches!(group.effect, GroupEffect::Lighting { .. }) {
                batches.append(&mut group.batches);
            }
        }
    }

    fn stays(&mut self, Batch { pen, content }: &Batch) -> bool {
        match content {
            BatchContent::Sprites(range) => {
                let mut has_others = false;
                for index in range.start..range.end.min(self.sprites.len()) {
                    let look = self.sprites.looks()[self.sprites.placed[index].look.index()];
                    let pen = Pen { payer: pen.payer.max(look.payer), ..*pen };
                    let is_own = self.payers.of_pen(&pen) == self.payer;
                    has_others |= !is_own;
                    if is_own || self.answers(&pen, look.image) {
                        self.sprites.placed[index].look =
                            self.sprites.look_id(SpriteLook { size: [0.0; 2], ..look });
                    }
                }
                has_others
            }
            _ if self.payers.of_pen(pen) == self.payer => false,
            BatchContent::Text(text) => {
                self.payers.of_glyphs(pen, text) != self.payer
                    && !text.style.icons().any(|icon| self.answers(pen, icon.image))
            }
            _ => true,
        }
    }

    fn answers(&self, pen: &Pen, image: ImageId) -> bool {
        let PicturePayers { file, size } = self.payers.of_picture(pen, image);
        file == self.payer || size == self.payer
    }
}
