//! What the player can ask to have changed.

use std::path::PathBuf;

use coinop_packs::VersionReq;

use super::{
    breakage, from_files, from_indexes, from_list,
    holdings::Holdings,
    mod_list::ModList,
    plan::{Plan, PlanError},
};
use crate::{indexes::Indexes, store::PackStore};

#[derive(Clone)]
pub enum ChangeRequest {
    /// From an index. Without a range it takes the newest version that breaks nothing.
    Install {
        id: String,
        range: Option<VersionReq>,
    },
    /// One pack, or all that came from an index.
    Update(Option<String>),
    /// Installs a zip or a folder.
    File(PathBuf),
    /// Installs a zip that came from this path or address.
    Zip {
        origin: String,
        bytes: Vec<u8>,
    },
    Remove(Vec<String>),
    Undo,
    UseList(ModList),
}

impl ChangeRequest {
    /// Whether its plan depends on what the indexes hold.
    pub fn needs_indexes(&self, store: &PackStore) -> bool {
        match self {
            Self::Install { .. } | Self::Update(_) => true,
            Self::UseList(list) => !list.is_all_here(store),
            Self::File(_) | Self::Zip { .. } | Self::Remove(_) | Self::Undo => false,
        }
    }

    /// Needs a 16 MiB stack.
    pub fn plan(&self, store: &PackStore, indexes: &Indexes) -> Result<Plan, PlanError> {
        let holdings = Holdings::read(store)?;
        let mut plan = match self {
            Self::Install { id, range } => from_indexes::install(holdings, indexes, id, range.as_ref())?,
            Self::Update(id) => from_indexes::update(holdings, indexes, id.as_deref())?,
            Self::File(path) => from_files::install_file(holdings, path)?,
            Self::Zip { origin, bytes } => from_files::install_zip(holdings, origin, bytes)?,
            Self::Remove(ids) => from_files::remove(holdings, ids)?,
            Self::Undo => from_files::undo(holdings)?,
            Self::UseList(list) => from_list::plan(holdings, indexes, list)?,
        };
        plan.breakage = breakage::from_manifests(&plan);
        Ok(plan)
    }
}
