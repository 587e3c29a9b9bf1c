//! What every command starts from: the platform, the player's folder and the packs that ship.

use std::{path::PathBuf, rc::Rc, sync::Arc};

use coinop_desktop::{GpuCapture, check_sounds};
use coinop_home::{Home, NoHome, PackSource, PackStore, Preferences, ProtectedFiles};
use coinop_packs::Pack;
use coinop_platform::{Desktop, Platform, memory::MemoryDesktop};
use coinop_runtime::{LanguageSetting, LaunchOptions, Reach, RuntimeOptions};
use coinop_sim::{Language, Printer};
use etcetera::BaseStrategy;

use crate::{args::GlobalArgs, shipped};

/// Takes each line that a script prints.
pub type ScriptOutput = fn(&str);

#[derive(Clone)]
pub(crate) struct CommandContext {
    args: GlobalArgs,
    platform: Platform,
    /// The game that this executable was exported with.
    exported: Option<Pack>,
    script_output: ScriptOutput,
}

impl CommandContext {
    pub(crate) fn new(args: GlobalArgs, exported: Option<Pack>, script_output: ScriptOutput) -> Self {
        let platform =
            coinop_system::platform(Arc::new(MemoryDesktop::default()), Arc::new(GpuCapture::default()));
        Self { args, platform, exported, script_output }
    }

    pub(crate) fn platform(&self) -> &Platform {
        &self.platform
    }

    /// The same, with another desktop. At first it has one in memory, which nobody sits at.
    pub(crate) fn with_desktop(&self, desktop: Arc<dyn Desktop>) -> Self {
        Self { platform: Platform { desktop, ..self.platform.clone() }, ..self.clone() }
    }

    /// The same, for a game that is played in a window on this desktop.
    pub(crate) fn with_window(&self, desktop: Arc<dyn Desktop>) -> Self {
        let capture = Arc::new(GpuCapture::beside_a_window());
        Self { platform: Platform { desktop, capture, ..self.platform.clone() }, ..self.clone() }
    }

    pub(crate) fn is_exported_game(&self) -> bool {
        self.exported.is_some()
    }

    /// For a game that reaches nothing outside itself, and whose save is thrown away.
    pub(crate) fn runtime_options(&self, launch: LaunchOptions) -> RuntimeOptions {
        RuntimeOptions {
            platform: self.platform.clone(),
            launch: LaunchOptions { language: LanguageSetting::chosen(self.asked_language()), ..launch },
            reach: Reach::Nothing,
            print: self.printer(),
        }
    }

    /// That of `--language`. Commands that are not for a player use no other.
    pub(crate) fn asked_language(&self) -> Option<Language> {
        self.args.language.clone()
    }

    /// As it is now, since the player may have chosen another in the last game.
    pub(crate) fn players_language(&self) -> LanguageSetting {
        let preferred = || Preferences::read(&self.home()?).ok()?.language();
        LanguageSetting {
            chosen: self.asked_language().or_else(preferred),
            system: sys_locale::get_locale().and_then(|tag| tag.parse().ok()),
        }
    }

    /// Lua's `print`.
    pub(crate) fn printer(&self) -> Printer {
        Rc::new(self.script_output)
    }

    /// The folder named by `--home` or `COINOP_HOME`. Only the launcher, `play`, `mod` and `serve` use another.
    pub(crate) fn asked_home(&self) -> Option<Home> {
        Some(Home::new(self.args.home()?, self.platform.clone()))
    }

    /// The folder that was asked for, or else the usual one. An exported game has one of its own.
    pub(crate) fn home(&self) -> Option<Home> {
        self.asked_home().or_else(|| match &self.exported {
            Some(game) => self.data_folder(&format!("coinop-{}", game.id())),
            None => self.usual_home(),
        })
    }

    /// The same, for a command that can do nothing without one.
    pub(crate) fn required_home(&self) -> Result<Home, NoHome> {
        self.home().ok_or(NoHome)
    }

    /// Coinop's folder where the system keeps a user's data, whatever `--home` says.
    pub(crate) fn usual_home(&self) -> Option<Home> {
        self.data_folder("coinop")
    }

    /// What no command may write over, whichever packs it reads.
    pub(crate) fn protected_files(&self) -> ProtectedFiles {
        ProtectedFiles::new(&self.platform.storage, self.home().as_ref())
    }

    /// The packs that ship, and those that are installed in `home`.
    pub(crate) fn pack_store(&self, home: Option<Home>) -> PackStore {
        let shipped = match (&self.exported, self.args.base()) {
            (Some(game), _) => vec![PackSource::Memory(Ok(game.clone()))],
            (None, Some(checkout)) => shipped::games_and_mods_in(&self.platform.storage, checkout),
            (None, None) => shipped::embedded_games_and_mods(),
        };
        PackStore::new(self.base_pack(), shipped, home, check_sounds)
    }

    pub(crate) fn base_pack(&self) -> PackSource {
        match self.args.base() {
            Some(checkout) => self.pack_at(checkout),
            None => shipped::embedded_base(),
        }
    }

    /// The pack in this folder or zip.
    pub(crate) fn pack_at(&self, path: impl Into<PathBuf>) -> PackSource {
        PackSource::stored(&self.platform.storage, path)
    }

    /// None for a user without a home folder.
    fn data_folder(&self, name: &str) -> Option<Home> {
        let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Home::new(folders.data_dir().join(name), self.platform.clone()))
    }
}
