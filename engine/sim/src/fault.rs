//! A script's failure, and whose it is.

use std::fmt;

use coinop_packs::Problem;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub problem: Problem,
    /// The innermost mod on the stack, or else the game.
    pub pack: String,
    pub is_mod: bool,
    /// It was found in data, and blamed on whoever that belongs to. [`crate::Sim::audit`] may find who wrote it.
    pub in_data: bool,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.problem.fmt(f)
    }
}

impl std::error::Error for Fault {}
