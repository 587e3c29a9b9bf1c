//! Which of a game's saves reach the disk: only those of its real present.
//!
//! Once the game has gone on from its past, or been changed at the prompt, it plays on a copy. The file keeps what it
//! had, and a restart begins from the file.

use coinop_home::{Home, SaveContents, SaveFile};
use coinop_packs::Problem;
use coinop_sim::{Program, Save, Tick, Versions};
use coinop_timeline::{ModsOff, Timeline};

const ON_A_COPY: &str = "after going back in time or a change at the prompt, the game plays on a copy of the save, \
    and nothing more is saved; restart it (F5) to return to the real save";

/// Undoing a mod's fault may play this much again as a matter of course.
const MAX_SECONDS_UNDONE_WITHOUT_BACKUP: u64 = 2;

pub(super) struct Saving {
    /// None if the save is to be thrown away at the end.
    home: Option<Home>,
    /// From when a game first starts, if there is a home.
    file: Option<SaveFile>,
    /// What the game starts from when there is no file.
    throwaway: (Save, Versions),
    last_stored: LastStored,
}

/// The moment that the file last took the save from.
#[derive(Default)]
struct LastStored {
    tick: Tick,
    mods_off: ModsOff,
}

impl Saving {
    pub(super) fn new(home: Option<Home>, save: Save, versions: Versions) -> Self {
        Self { home, file: None, throwaway: (save, versions), last_stored: LastStored::default() }
    }

    /// Gives the save that a game of these packs starts from.
    pub(super) fn open(&mut self, program: &Program) -> (Save, Versions) {
        let game = program.content().game().id();
        if self.file.as_ref().is_none_or(|file| file.game() != game) {
            self.file = self.home.as_ref().map(|home| SaveFile::open(home, game));
        }
        self.last_stored = LastStored::default();
        self.prepare_for(program);
        match &self.file {
            Some(file) => (file.data().clone(), file.versions().clone()),
            None => self.throwaway.clone(),
        }
    }

    /// Call it before other packs get the save.
    pub(super) fn prepare_for(&mut self, program: &Program) {
        if let Some(file) = &mut self.file {
            file.prepare_for(program.content().packs());
        }
    }

    /// Keeps the save of a game that is ending, for one that starts with no file.
    pub(super) fn carry_over(&mut self, timeline: &Timeline) {
        self.throwaway = (timeline.save().clone(), Versions::clone(&timeline.sim().versions()));
    }

    /// Hands any new save to the file.
    pub(super) fn store(&mut self, timeline: &mut Timeline) {
        let Some(file) = &mut self.file else { return };
        let tick = timeline.tick();
        let last = &self.last_stored;
        // A fault that is found late takes the game back by some ticks, which must not take the file back too.
        if !timeline.is_at_real_present() || tick < last.tick {
            return;
        }
        let Some(save) = timeline.take_new_save().cloned() else { return };
        let mods_off = timeline.mods_off();
        let usual = MAX_SECONDS_UNDONE_WITHOUT_BACKUP * u64::from(timeline.sim().program().tick_rate());
        let was_undone_far = |(id, since): &(&String, &Option<Tick>)| {
            last.mods_off.get(*id) != Some(since) && since.is_some_and(|since| since + usual < last.tick)
        };
        if let Some((id, _)) = mods_off.iter().find(was_undone_far) {
            file.back_up_before_failure_of(id);
        }
        file.note_running(timeline.sim().program().content().packs(), timeline.sim().latest_migrations());
        file.store(&save, &timeline.sim().versions());
        self.last_stored = LastStored { tick, mods_off };
    }

    /// Has a whole other save written in place of the present one.
    pub(super) fn replace(&mut self, contents: SaveContents) {
        if let Some(file) = &mut self.file {
            file.replace(contents);
        }
    }

    /// Tries a write that has failed again, once it is time to.
    pub(super) fn update(&mut self) {
        if let Some(file) = &mut self.file {
            file.update();
        }
    }

    /// Returns once the save is on disk, or known not to be.
    pub(super) fn wait(&mut self) {
        if let Some(file) = &mut self.file {
            file.wait();
        }
    }

    pub(super) fn file(&self) -> Option<&SaveFile> {
        self.file.as_ref()
    }

    pub(super) fn is_on_a_copy(&self, timeline: &Timeline) -> bool {
        self.file.as_ref().is_some_and(SaveFile::is_written) && timeline.is_rewritten()
    }

    /// What the player must be told.
    pub(super) fn notices(&self, timeline: &Timeline) -> Vec<Problem> {
        let Some(file) = &self.file else { return Vec::new() };
        let content = timeline.sim().program().content();
        let mut notices = file.notices(|id| content.pack(id).is_some());
        if self.is_on_a_copy(timeline) {
            notices.insert(0, ON_A_COPY.into());
        }
        notices.into_iter().map(|notice| Problem::warning(content.game().id(), "", 1, notice)).collect()
    }
}
