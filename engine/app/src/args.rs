//! The arguments that several commands share.

use std::path::{Path, PathBuf};

use clap::{
    Args,
    builder::{OsStringValueParser, TypedValueParser},
};
use coinop_home::{BadAddress, server_address};
use coinop_runtime::ServerSetting;
use coinop_sim::Language;

#[derive(Args, Clone)]
pub(crate) struct GlobalArgs {
    /// Keep the player's saves, mods and other files in this folder
    #[arg(long, global = true, env = "COINOP_HOME", value_name = "DIR", value_parser = any_path())]
    home: Option<PathBuf>,
    /// Load `base` from this folder, and the shipped games from its `games` folder
    #[arg(long, global = true, env = "COINOP_BASE", value_name = "PATH", value_parser = any_path(), hide = true)]
    base: Option<PathBuf>,
    /// Use this language, such as `fr` or `pt-BR`, in place of the player's choice
    #[arg(long, global = true, value_name = "CODE")]
    pub(crate) language: Option<Language>,
}

/// An empty variable counts as unset, where clap would call it wrong usage.
impl GlobalArgs {
    pub(crate) fn home(&self) -> Option<&Path> {
        self.home.as_deref().filter(|path| !path.as_os_str().is_empty())
    }

    pub(crate) fn base(&self) -> Option<&Path> {
        self.base.as_deref().filter(|path| !path.as_os_str().is_empty())
    }
}

fn any_path() -> impl TypedValueParser<Value = PathBuf> {
    OsStringValueParser::new().map(PathBuf::from)
}

/// A game and its mods.
#[derive(Args, Clone)]
pub(crate) struct GameArgs {
    /// The id of a shipped or installed game, or the path of a folder or zip
    pub(crate) game: String,
    /// Load a mod from a folder or zip, or by its id; may be repeated
    #[arg(long = "mod", value_name = "PATH")]
    pub(crate) mods: Vec<PathBuf>,
}

#[derive(Args, Clone, Default)]
pub(crate) struct ServerArgs {
    /// The leaderboard server, in place of the one in the settings; "" for none
    #[arg(long, value_name = "URL", value_parser = address)]
    server: Option<String>,
}

impl ServerArgs {
    pub(crate) fn setting(&self) -> ServerSetting {
        match self.server.as_deref() {
            None => ServerSetting::Preferred,
            Some("") => ServerSetting::Given(None),
            Some(address) => ServerSetting::Given(Some(address.into())),
        }
    }
}

fn address(typed: &str) -> Result<String, BadAddress> {
    Ok(server_address(typed)?.unwrap_or_default())
}

/// A game or a mod to work on.
#[derive(Args, Clone)]
pub(crate) struct PackArgs {
    /// `base`, the id of a shipped or installed pack, or the path of a game or mod
    pub(crate) pack: String,
    /// The game that a mod goes with, if that is not a shipped one
    #[arg(long, value_name = "PATH")]
    pub(crate) game: Option<String>,
    /// Load a mod from a folder or zip, or by its id; may be repeated
    #[arg(long = "mod", value_name = "PATH")]
    pub(crate) mods: Vec<PathBuf>,
}
