//! Earlier names, for the crates that still use them.

pub use crate::{
    DefKind as Kind, ExplainedStep as Step, PackPreview as Cover, PatchAction as Action,
    VariationDirection as Direction,
};
