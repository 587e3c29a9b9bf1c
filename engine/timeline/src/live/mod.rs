//! A game in play. Each of these parts uses only those below it:
//!
//! | Part | Holds |
//! |---|---|
//! | `Timeline`, with its views `TimeControls` and `Recordings` | The rest |
//! | `Forecast` | Where the recorded input will take an entity |
//! | `Scrubber` | The pause, and the present while the past is shown |
//! | `Runner` | The time, the events to come, the output, and the fault that stops the game |
//! | `Recovery`, `Diagnosis` | Nothing of their own: they undo a fault, and find whose it is |
//! | `LoggedSim` | The simulation and its `History`, so that it can go back to any tick |

mod blame;
mod controls;
mod diagnosis;
mod forecast;
mod history;
mod launch;
mod left_behind;
mod logged_sim;
mod queue;
mod recordings;
mod recovery;
mod runner;
mod scene_changes;
mod scrubber;
mod timeline;

pub use self::{
    controls::TimeControls,
    forecast::Paths,
    logged_sim::ModsOff,
    recordings::{NoReplay, Recordings},
    runner::{Edited, RewindError},
    scrubber::Position,
    timeline::Timeline,
};
