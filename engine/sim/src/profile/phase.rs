//! The kinds of work that a frame is made of.

use std::ops::{Index, IndexMut};

use coinop_world::StepPart;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FramePhase {
    Input,
    Scripts,
    Collection,
    NativeCode,
    Exchange,
    Tweens,
    Motion,
    Collisions,
    Events,
    Particles,
    Storing,
    Widgets,
    Listing,
    /// The front end times this and the next, since the simulation has no renderer.
    Buffers,
    Submitting,
    Other,
}

impl FramePhase {
    pub const ALL: [Self; 16] = [
        Self::Input,
        Self::Scripts,
        Self::Collection,
        Self::NativeCode,
        Self::Exchange,
        Self::Tweens,
        Self::Motion,
        Self::Collisions,
        Self::Events,
        Self::Particles,
        Self::Storing,
        Self::Widgets,
        Self::Listing,
        Self::Buffers,
        Self::Submitting,
        Self::Other,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Input => "input",
            Self::Scripts => "scripts",
            Self::Collection => "collection",
            Self::NativeCode => "native code",
            Self::Exchange => "exchange",
            Self::Tweens => "tweens",
            Self::Motion => "motion",
            Self::Collisions => "collisions",
            Self::Events => "events",
            Self::Particles => "particles",
            Self::Storing => "snapshots",
            Self::Widgets => "widgets",
            Self::Listing => "draw list",
            Self::Buffers => "GPU buffers",
            Self::Submitting => "submitting",
            Self::Other => "other",
        }
    }

    /// docs/profiling.md has the same words.
    pub fn description(self) -> &'static str {
        match self {
            Self::Input => "Passing input to widgets, actions and scenes",
            Self::Scripts => "Lua, with the engine's functions that it calls",
            Self::Collection => "Freeing the tables and strings that scripts no longer use",
            Self::NativeCode => "Compiling a busy function to native code, once",
            Self::Exchange => "Copying entities' numbers between Lua and the world",
            Self::Tweens => "Moving tweens on",
            Self::Motion => "Moving, separating and blocking entities",
            Self::Collisions => "Finding which entities touch",
            Self::Events => "Timers, lifetimes, sequences, and finding the handlers for what happened",
            Self::Particles => "Moving particles and trails",
            Self::Storing => "Copying the state, for going back in time and for the save",
            Self::Widgets => "Reading, laying out and listing widgets",
            Self::Listing => "Listing what to draw",
            Self::Buffers => "Rasterising new art and text, and filling the graphics driver's buffers",
            Self::Submitting => "Encoding and submitting the draw calls",
            Self::Other => "The rest, such as changing scenes, reloading and keeping the history",
        }
    }
}

impl From<StepPart> for FramePhase {
    fn from(part: StepPart) -> Self {
        match part {
            StepPart::Tweens => Self::Tweens,
            StepPart::Motion => Self::Motion,
            StepPart::Collisions => Self::Collisions,
            StepPart::Timers => Self::Events,
        }
    }
}

/// The seconds of each phase, without those of any other that ran within it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PhaseTimes([f64; FramePhase::ALL.len()]);

impl PhaseTimes {
    pub fn total(&self) -> f64 {
        self.0.iter().sum()
    }
}

impl Index<FramePhase> for PhaseTimes {
    type Output = f64;

    fn index(&self, phase: FramePhase) -> &f64 {
        &self.0[phase as usize]
    }
}

impl IndexMut<FramePhase> for PhaseTimes {
    fn index_mut(&mut self, phase: FramePhase) -> &mut f64 {
        &mut self.0[phase as usize]
    }
}
