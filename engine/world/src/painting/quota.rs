//! Shares out a limit on something cosmetic, so that no payer can leave the others with none of it.

use coinop_draw::Payer;

#[derive(Clone, Debug, Default)]
pub(super) struct Quota {
    /// By payer.
    held: Vec<usize>,
    total: usize,
    holders: usize,
}

impl Quota {
    pub(super) fn clear(&mut self) {
        self.held.clear();
        self.total = 0;
        self.holders = 0;
    }

    /// How many more a payer may have: whatever is free, or else what it lacks of an equal share. The total is then
    /// over the limit until the payer with more than its share has lost some.
    pub(super) fn room(&self, payer: Payer, limit: usize) -> usize {
        let own = self.held.get(payer.0).copied().unwrap_or(0);
        let share = limit / (self.holders + usize::from(own == 0));
        limit.saturating_sub(self.total).max(share.saturating_sub(own))
    }

    pub(super) fn add(&mut self, payer: Payer, count: usize) {
        if self.held.len() <= payer.0 {
            self.held.resize(payer.0 + 1, 0);
        }
        self.holders += usize::from(self.held[payer.0] == 0 && count > 0);
        self.held[payer.0] += count;
        self.total += count;
    }
}
