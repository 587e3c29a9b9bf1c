//! Reads a save that the player has brought from elsewhere.

use std::path::Path;

use coinop_packs::Manifest;

use super::{Contents, format::Unreadable};

impl Contents {
    /// An error says why this game cannot take it.
    pub(crate) fn import(file: &Path, game: &Manifest) -> Result<Self, String> {
        let contents = Self::read(file).map_err(|error| format!("it cannot be read: {error}"))?;
        let contents = contents.map_err(|why| match why {
            Unreadable::Newer => "it is from a newer version of Coinop",
            Unreadable::Damaged => "it is not a Coinop save, or it is damaged",
        })?;
        if contents.game != game.id {
            return Err(format!("it belongs to another game, `{}`", contents.game));
        }
        match contents.packs.get(&game.id) {
            Some(version) if *version > game.version => Err(format!(
                "it is from a newer version of the game, {version}, and this is {}",
                game.version
            )),
            _ => Ok(contents),
        }
    }
}
