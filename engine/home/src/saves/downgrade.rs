//! A pack that is older than the one which wrote the save, and the backup that it could go back to.

use std::path::PathBuf;

use coinop_packs::{Manifest, PackKind};

use super::{
    files::SaveFiles,
    format::{SaveContents, sections},
};

/// What a newer version of a pack has left in a form that this one cannot read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ConvertedPart {
    /// The mod's own section.
    Section,
    /// The game's section, which the others go with, or ids that any section may hold.
    WholeSave,
}

/// A backup that an older pack can read.
pub struct FittingBackup {
    pub file: PathBuf,
    /// What it would replace.
    pub part: ConvertedPart,
    pub(super) contents: SaveContents,
}

/// None if this version of the pack can go on with the save. One that does not say how its writer converts saves is
/// taken to be converted.
pub(super) fn converted_part(save: &SaveContents, pack: &Manifest) -> Option<ConvertedPart> {
    if save.versions.get(&pack.id) <= Some(&pack.version) {
        return None;
    }
    let conversions = save.conversions.get(&pack.id);
    if conversions.is_some_and(|it| it.has_rename_after(pack, &save.data)) {
        return Some(ConvertedPart::WholeSave);
    }
    if conversions.is_some_and(|it| !it.has_migration_after(pack)) {
        return None;
    }
    if pack.kind != PackKind::Mod {
        return Some(ConvertedPart::WholeSave);
    }
    // A mod that left nothing in the save has nothing to lose.
    sections(&save.data).any(|(id, _)| *id == pack.id).then_some(ConvertedPart::Section)
}

/// The newest backup that the pack has run on and can read.
pub(super) fn find_backup(files: &SaveFiles, save: &SaveContents, pack: &Manifest) -> Option<FittingBackup> {
    let part = converted_part(save, pack)?;
    let fits = |backup: &SaveContents| {
        backup.game == save.game
            && backup.versions.contains_key(&pack.id)
            && converted_part(backup, pack).is_none()
    };
    let (file, contents) = files.read_backups().find(|(_, backup)| fits(backup))?;
    Some(FittingBackup { file, part, contents })
}

/// The save with the converted part of the pack `id` taken from a backup.
pub(super) fn restored(save: &SaveContents, id: &str, backup: FittingBackup) -> SaveContents {
    let mut old = backup.contents;
    if backup.part == ConvertedPart::WholeSave {
        return old;
    }
    let mut save = save.clone();
    save.data.remove(id);
    save.data.extend(old.data.remove_entry(id));
    save.conversions.remove(id);
    save.conversions.extend(old.conversions.remove_entry(id));
    save.versions.extend(old.versions.remove_entry(id));
    save
}
