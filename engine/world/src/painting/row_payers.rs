//! Who answers for each entity. Finding that out costs more than drawing the entity, so it is remembered.

use std::mem;

use coinop_draw::Payer;

use crate::{
    entities::{EntityTable, flag},
    ids::EntityId,
};

#[derive(Debug, Default)]
pub(super) struct RowPayers {
    /// By row. It is empty when the pen's payer answers for all.
    payers: Vec<Payer>,
    /// The oldest first. An entity's payer changes only with its overrides, so those that have some are not here.
    known: Vec<(EntityId, Payer)>,
    spare: Vec<(EntityId, Payer)>,
}

impl RowPayers {
    pub(super) fn renew(&mut self, entities: &EntityTable, payer_at: Option<&dyn Fn(usize) -> Payer>) {
        self.payers.clear();
        let Some(payer_at) = payer_at else { return };
        mem::swap(&mut self.known, &mut self.spare);
        self.known.clear();
        let mut before = self.spare.iter().peekable();
        for (index, (&id, header)) in entities.ids().iter().zip(entities.headers()).enumerate() {
            if header.has(flag::OWN_DEFINITION) {
                self.payers.push(payer_at(index));
                continue;
            }
            while before.next_if(|(older, _)| *older < id).is_some() {}
            let payer = match before.next_if(|(known, _)| *known == id) {
                Some(&(_, payer)) => payer,
                None => payer_at(index),
            };
            self.known.push((id, payer));
            self.payers.push(payer);
        }
    }

    #[inline(always)]
    pub(super) fn at(&self, index: usize) -> Payer {
        self.payers.get(index).copied().unwrap_or_default()
    }

    /// How many of the `most` rows after this one have its payer, up to the first that has not.
    #[inline]
    pub(super) fn alike_after(&self, index: usize, most: usize) -> usize {
        match self.payers.get(index..) {
            Some([first, later @ ..]) => later.iter().take(most).take_while(|payer| *payer == first).count(),
            _ => most,
        }
    }
}
