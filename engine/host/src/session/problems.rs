//! All that is wrong with a session: its packs, its scripts and its save.

use std::{collections::HashSet, mem};

use coinop_packs::Problem;

use super::Session;
use crate::{packs::game_id, timeline::Timeline};

impl Session {
    /// The problems that still hold, the gravest first.
    pub fn problems(&self) -> Vec<Problem> {
        let stop = self.timeline.as_ref().and_then(Timeline::stopped).map(|fault| &fault.problem);
        let blockers = self.refusals.iter().map(|(problem, _)| problem).chain(stop).cloned();
        blockers.chain(self.notices()).chain(self.left_behind().iter().cloned()).collect()
    }

    /// The problems that have arisen since the last call, for a log.
    pub fn take_new_problems(&mut self) -> Vec<Problem> {
        let mut problems = self.problems();
        let before = mem::replace(&mut self.reported, problems.iter().cloned().collect());
        problems.retain(|problem| !before.contains(problem));
        problems
    }

    /// What the player should know, although the game goes on.
    pub(super) fn notices(&self) -> Vec<Problem> {
        let switched_off = self.timeline.iter().flat_map(Timeline::mod_faults).map(|fault| Problem {
            message: format!("{} (the mod `{}` is switched off)", fault.problem.message, fault.pack),
            ..fault.problem.clone()
        });
        let saving = self.save_file.iter().zip(self.program());
        let saving = saving.flat_map(|(file, program)| {
            let notices = file.notices(|id| program.content().pack(id).is_some());
            let notices = self.copy_notice().into_iter().chain(notices);
            notices.map(|notice| Problem::warning(game_id(program), "", 1, notice))
        });
        let refused: HashSet<&Problem> = self.refusals.iter().map(|(problem, _)| problem).collect();
        let loading = self.load_problems.iter().filter(|problem| !refused.contains(problem));
        switched_off.chain(self.left_out.notices()).chain(saving).chain(loading.cloned()).collect()
    }
}
