//! The parts of a world's step, for whoever times them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepPart {
    Tweens,
    /// With separation and blocking.
    Motion,
    Collisions,
    /// With lifetimes.
    Timers,
}
