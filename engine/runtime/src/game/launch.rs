//! How a game is started, each time that it is.

use std::sync::Arc;

use coinop_sim::{
    Date, Fault, GameCard, Language, NativeCode, Printer, Program, Save, Sim, Start, Versions, Watchdog,
};
use coinop_timeline::{Timeline, silent_printer};

use super::LanguageSetting;

#[derive(Clone, Default)]
pub struct LaunchOptions {
    pub seed: u64,
    /// A `starts` definition to jump to. The save is then thrown away at the end, as it is without a home.
    pub start: Option<String>,
    /// What a save that is thrown away holds at first.
    pub throwaway_save: Save,
    /// The versions of the packs that wrote that save.
    pub throwaway_versions: Versions,
    /// Only for the shipped launcher.
    pub games: Option<Vec<GameCard>>,
    /// Keeps all that a recording needs, however long the game lasts.
    pub record: bool,
    pub native_code: NativeCode,
    pub language: LanguageSetting,
    /// Today, at the launch. Without it the game does not know the date.
    pub date: Option<Date>,
}

pub(super) struct Starter {
    options: LaunchOptions,
    print: Printer,
    watchdog: Watchdog,
}

impl Starter {
    pub(super) fn new(options: LaunchOptions, print: Printer, watchdog: Watchdog) -> Self {
        Self { options, print, watchdog }
    }

    pub(super) fn watchdog(&self) -> &Watchdog {
        &self.watchdog
    }

    pub(super) fn language(&self) -> &LanguageSetting {
        &self.options.language
    }

    pub(super) fn choose_language(&mut self, language: Option<Language>) {
        self.options.language.chosen = language;
    }

    /// Gives the launcher another list of games for its next start, and says whether that differs.
    pub(super) fn set_games(&mut self, games: impl FnOnce() -> Vec<GameCard>) -> bool {
        let Some(listed) = &mut self.options.games else { return false };
        let games = games();
        let differs = *listed != games;
        *listed = games;
        differs
    }

    pub(super) fn start(
        &self,
        program: &Arc<Program>,
        (save, versions): (Save, Versions),
    ) -> Result<Timeline, Fault> {
        let LaunchOptions { seed, start, games, record, native_code, .. } = &self.options;
        let start = Start {
            seed: *seed,
            save,
            versions,
            point: start.clone(),
            games: games.clone(),
            native_code: *native_code,
            language: self.options.language.for_program(program),
            ..Start::default()
        };
        Timeline::new(program, start, &self.watchdog, self.print.clone(), *record)
    }

    /// Finds out in silence whether the game that runs in `sim` could start from another save.
    pub(super) fn try_save(&self, sim: &Sim, save: Save, versions: Versions) -> Result<(), Fault> {
        let games = self.options.games.clone();
        let start = Start { save, versions, off: sim.switched_off(), games, ..Start::default() };
        Sim::new(sim.program().clone(), &start, &self.watchdog, silent_printer())?;
        Ok(())
    }
}
