//! Holds each pack's finished definitions to their limits.
//!
//! The copies that `extends` and patches make on the way are counted apart, by the report, so that an inherited
//! value does not count twice.

use crate::{
    limits::{MAX_FIELD_LOOKUPS, MAX_VALUES},
    report::Report,
    scope::{Location, Scope},
};

#[derive(Clone, Copy, Default)]
pub(crate) struct DefSize {
    pub values: usize,
    pub lookups: usize,
}

impl DefSize {
    pub(crate) fn add(&mut self, other: Self) {
        self.values = self.values.saturating_add(other.values);
        self.lookups = self.lookups.saturating_add(other.lookups);
    }

    fn is_allowed(self) -> bool {
        self.values <= MAX_VALUES && self.lookups <= MAX_FIELD_LOOKUPS
    }
}

/// By pack.
pub(crate) struct SizeBudget(Vec<DefSize>);

impl SizeBudget {
    pub(crate) fn new(scope: &Scope) -> Self {
        Self(vec![DefSize::default(); scope.packs().len()])
    }

    /// Counts a cost against the pack at `at`. When this is false the work must be skipped.
    pub(crate) fn spend(&mut self, at: Location, cost: DefSize, report: &mut Report) -> bool {
        // The pack has had its error, and its definitions lack what was not copied.
        if report.spent(at) > MAX_VALUES {
            return false;
        }
        let total = &mut self.0[at.pack().position()];
        if !total.is_allowed() {
            return false;
        }
        total.add(cost);
        if total.values > MAX_VALUES {
            let message = format!(
                "this pack's definitions hold more than the limit of {MAX_VALUES} values, counting what is \
                 inherited, filled in and patched"
            );
            report.error(at, message);
        } else if total.lookups > MAX_FIELD_LOOKUPS {
            let message = format!(
                "this pack's definitions, times the fields of their kinds, pass the limit of {MAX_FIELD_LOOKUPS}"
            );
            report.error(at, message);
        }
        total.is_allowed()
    }
}
