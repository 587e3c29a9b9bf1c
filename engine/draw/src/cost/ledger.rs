//! What each payer's part of the present frame has cost so far.

use super::{payers::Payers, rasters::Rasters};
use crate::Payer;

/// Past this a payer's estimate is far over any limit, and finishing it would itself take long.
const MAX_ESTIMATE: f64 = 20.0;

/// What one payer's part of a frame costs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DrawCost {
    /// Seconds that a graphics card would not shorten: laying out, rasterising and draw calls.
    pub work: f64,
    /// Seconds of filling, which it would.
    pub fill: f64,
    /// Seconds of work on pictures that have never been drawn before. It is not part of `work`.
    pub first_work: f64,
    /// The size of the rasterised pictures and glyphs that it needs at once.
    pub bytes: usize,
}

#[derive(Default)]
pub(super) struct CostLedger {
    pub payers: Payers,
    pub rasters: Rasters,
    /// By payer.
    costs: Vec<DrawCost>,
}

impl CostLedger {
    pub(super) fn new(payers: Payers) -> Self {
        Self { payers, ..Self::default() }
    }

    pub(super) fn begin_frame(&mut self) {
        self.costs.clear();
        self.rasters.begin_frame();
    }

    pub(super) fn costs(&self) -> &[DrawCost] {
        &self.costs
    }

    pub(super) fn is_far_over_limit(&self, payer: Payer) -> bool {
        self.costs.get(payer.0).is_some_and(|cost| cost.work + cost.fill + cost.first_work > MAX_ESTIMATE)
    }

    pub(super) fn cost(&mut self, payer: Payer) -> &mut DrawCost {
        if self.costs.len() <= payer.0 {
            self.costs.resize(payer.0 + 1, DrawCost::default());
        }
        &mut self.costs[payer.0]
    }
}
