//! Warnings about the locals that going back in time has not put back, since the packs were last loaded.

use coinop_packs::Problem;
use coinop_sim::{Sim, Tick};

#[derive(Default)]
pub(super) struct LeftBehind {
    problems: Vec<Problem>,
    /// The tick that the game last went back to. Going further back from there needs no new look.
    reached: Option<Tick>,
}

impl LeftBehind {
    pub(super) fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// Called before the game goes to a tick, since the way there may load its modules afresh.
    pub(super) fn look_before_going_to(&mut self, tick: Tick, sim: &mut Sim) {
        let from = sim.tick();
        if tick >= from || self.reached.replace(tick) == Some(from) {
            return;
        }
        for problem in sim.left_behind() {
            if !self.problems.contains(&problem) {
                self.problems.push(problem);
            }
        }
    }
}
