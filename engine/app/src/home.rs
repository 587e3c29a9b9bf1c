//! The folder of the player's data.

use std::path::PathBuf;

use coinop_host::{Inputs, SAVES};
use etcetera::BaseStrategy;

use crate::{cli::Global, commands::Outcome};

#[derive(Clone)]
pub(crate) struct Home(PathBuf);

impl Home {
    /// The folder named by `--home` or `COINOP_HOME`. Only the launcher, `play`, `mod` and `serve` use another.
    pub(crate) fn asked(global: &Global) -> Option<Self> {
        global.home().map(Self)
    }

    /// The folder that was asked for, or else the platform's. None for a user without a home folder.
    pub(crate) fn asked_or_usual(global: &Global) -> Option<Self> {
        let usual = || etcetera::base_strategy::choose_native_strategy().ok();
        let name = global.exported.as_ref().map_or("coinop".into(), |game| format!("coinop-{}", game.id()));
        Self::asked(global).or_else(|| Some(Self(usual()?.data_dir().join(name))))
    }

    /// The same, for a command that can do nothing without one.
    pub(crate) fn required(global: &Global) -> Outcome<Self> {
        Self::asked_or_usual(global).ok_or("there is no folder for your data; name one with --home".into())
    }

    /// What no command may write over, whichever packs it reads.
    pub(crate) fn inputs(global: &Global) -> Inputs {
        Inputs::new(Self::asked_or_usual(global).map(|home| home.0).as_deref())
    }

    pub(crate) fn folder(&self) -> PathBuf {
        self.0.clone()
    }

    pub(crate) fn saves(&self) -> PathBuf {
        self.0.join(SAVES)
    }

    pub(crate) fn captures(&self) -> PathBuf {
        self.0.join("captures")
    }
}
