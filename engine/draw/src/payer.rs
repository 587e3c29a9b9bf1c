//! Who answers for the cost of what is drawn.

/// The caller numbers its payers from 0. Where two could answer for one thing, the later does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Payer(pub usize);
