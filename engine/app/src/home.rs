//! The folder of the player's data.

use std::path::PathBuf;

use etcetera::BaseStrategy;

use crate::cli::Global;

#[derive(Clone)]
pub(crate) struct Home(PathBuf);

impl Home {
    /// The folder named by `--home` or `COINOP_HOME`. Commands without a window use no other.
    pub(crate) fn asked(global: &Global) -> Option<Self> {
        global.home().map(Self)
    }

    /// The folder that was asked for, or else the platform's. None for a user without a home folder.
    pub(crate) fn asked_or_usual(global: &Global) -> Option<Self> {
        let usual = || etcetera::base_strategy::choose_native_strategy().ok();
        Self::asked(global).or_else(|| Some(Self(usual()?.data_dir().join("coinop"))))
    }

    pub(crate) fn folder(&self) -> PathBuf {
        self.0.clone()
    }

    pub(crate) fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    pub(crate) fn captures(&self) -> PathBuf {
        self.0.join("captures")
    }
}
