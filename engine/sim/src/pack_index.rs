//! A pack's place in the load order, which is also the number of its payer in a draw list.

use coinop_draw::Payer;
pub(crate) use coinop_packs::pack_index::{BASE, GAME, PackIndex};

pub(crate) trait AsPayer {
    fn payer(self) -> Payer;
}

impl AsPayer for PackIndex {
    fn payer(self) -> Payer {
        Payer(self.position())
    }
}

pub(crate) fn pack_of(payer: Payer) -> PackIndex {
    PackIndex::new(payer.0)
}
