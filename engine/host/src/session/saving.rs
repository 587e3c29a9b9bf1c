//! Which of a game's saves reach the disk: only those of its real present.
//!
//! Once the game has gone on from its past, or been changed at the prompt, it plays on a copy. The file keeps what it
//! had, and a restart begins from the file.

use coinop_sim::Save;

use super::Session;
use crate::{saves::SaveFile, timeline::Timeline};

const ON_A_COPY: &str = "after going back in time or a change at the prompt, the game plays on a copy of the save, \
    and nothing more is saved; restart it (F5) to return to the real save";

/// Undoing a mod's fault may play this much again as a matter of course.
const MAX_SECONDS_UNDONE_WITHOUT_BACKUP: u64 = 2;

/// The moment that the file last took the save from.
#[derive(Default)]
pub(super) struct LastSaved {
    tick: u64,
    mods_off: Vec<String>,
}

impl Session {
    /// Ticks have the save written several times a second; call this when they may not come for a while.
    pub fn save_soon(&mut self) {
        self.with_timeline(Timeline::refresh_save);
    }

    /// Returns once the save is on disk, or known not to be.
    pub fn save_now(&mut self) {
        self.save_soon();
        if let Some(file) = &self.save_file {
            file.wait();
        }
    }

    /// Why the last write of the save failed, if it did. A game that runs without saving makes none.
    pub fn save_failure(&self) -> Option<String> {
        self.save_file.as_ref()?.failure()
    }

    /// The save as the game sees it now.
    pub(crate) fn save(&mut self) -> Option<Save> {
        self.save_soon();
        Some(self.timeline.as_ref()?.save().clone())
    }

    pub(super) fn save_before_leaving_the_present(&mut self) {
        if self.save_file.is_some() && self.timeline.as_ref().is_some_and(is_at_its_real_present) {
            self.save_now();
        }
    }

    /// Hands any new save to the file, or else shows that the game plays on a copy.
    pub(super) fn store_save(&mut self) {
        let is_on_a_copy = self.is_on_a_copy();
        if let Some(errands) = &mut self.errands {
            errands.show_copy(is_on_a_copy);
        }
        let (Some(file), Some(timeline)) = (&mut self.save_file, &mut self.timeline) else { return };
        let tick = timeline.sim.ticks();
        // A fault that is found late takes the game back by some ticks, which must not take the file back too.
        if !is_at_its_real_present(timeline) || tick < self.last_saved.tick {
            return;
        }
        let Some(save) = timeline.take_new_save().cloned() else { return };
        let mods_off = timeline.sim.switched_off();
        let usual = MAX_SECONDS_UNDONE_WITHOUT_BACKUP * u64::from(timeline.sim.program().tick_rate());
        let was_undone_far = |id: &&String| {
            !self.last_saved.mods_off.contains(id)
                && timeline.off_since(id).is_some_and(|since| since + usual < self.last_saved.tick)
        };
        if let Some(id) = mods_off.iter().find(was_undone_far) {
            file.back_up_before_failure_of(id);
        }
        file.store(&save, &timeline.sim.versions());
        self.last_saved = LastSaved { tick, mods_off };
    }

    /// What the player must be told while the game plays on a copy.
    pub(super) fn copy_notice(&self) -> Option<String> {
        self.is_on_a_copy().then(|| ON_A_COPY.into())
    }

    fn is_on_a_copy(&self) -> bool {
        let would_save = self.save_file.as_ref().is_some_and(SaveFile::is_written);
        would_save && self.timeline.as_ref().is_some_and(Timeline::is_rewritten)
    }
}

fn is_at_its_real_present(timeline: &Timeline) -> bool {
    !timeline.is_visiting() && !timeline.is_rewritten()
}
