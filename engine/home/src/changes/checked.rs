//! A plan whose zips are all here, and have been found sound.

use coinop_packs::{Pack, PackKind};

use super::{
    apply, breakage,
    plan::{Arrival, Plan, Purpose, Source},
};
use crate::{
    indexes::DownloadProgress,
    pack_source::PackSource,
    sentence::Sentence,
    store::{ListedPack, StoreError, versions},
};

pub struct CheckedPlan {
    plan: Plan,
    further_warnings: Vec<Sentence>,
}

impl CheckedPlan {
    /// It writes only among the kept versions. Needs a 16 MiB stack.
    pub fn new(mut plan: Plan, progress: &DownloadProgress) -> Result<Self, StoreError> {
        let home = plan.holdings.home.clone();
        let mut arrived = Vec::new();
        for step in &mut plan.steps {
            let Some(arrival) = &mut step.arrival else { continue };
            if let Source::Download(download) = &arrival.source {
                let zip = download.fetch(home.platform(), progress)?;
                versions::keep(&home, &step.id, &zip)?;
                arrival.source = Source::Zip(zip.into());
            }
            let source = match &arrival.source {
                Source::Zip(zip) => PackSource::Memory(Pack::from_zip(&step.id, zip)),
                Source::InPlace(path) | Source::Removed(path) => {
                    PackSource::stored(&home.platform().storage, path)
                }
                Source::Download(_) => unreachable!("it has just been downloaded"),
            };
            // What an undo brings back was here before, sound or not.
            if plan.purpose != Purpose::Undo {
                let pack = source.open().map_err(StoreError::Faulty)?;
                if !is_as_described(&pack, &step.id, arrival) {
                    return Err(StoreError::NotAsDescribed(step.id.clone()));
                }
            }
            arrived.push(ListedPack::read(source, false));
        }

        let replaced: Vec<&str> = plan.steps.iter().map(|step| step.id.as_str()).collect();
        let now = &plan.holdings.catalog;
        let then = now.changed(&replaced, arrived.clone(), plan.preferences.clone());
        if plan.purpose != Purpose::Undo {
            for pack in arrived.iter().filter_map(|listed| listed.source.open().ok()) {
                plan.holdings.store.admit(&pack, now, &then)?;
            }
        }
        let mut broken = breakage::from_loading(&plan, &then);
        broken.retain(|id, _| !plan.breakage.contains_key(id));
        let further_warnings = broken.values().cloned().collect();
        plan.breakage.extend(broken);
        Ok(Self { plan, further_warnings })
    }

    /// Its warnings now include the further ones.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// What would stop working, though no manifest says so.
    pub fn further_warnings(&self) -> &[Sentence] {
        &self.further_warnings
    }

    /// After an error, or a kill, either nothing has changed or all of it has.
    pub fn apply(&self) -> Result<(), StoreError> {
        apply::apply(&self.plan)
    }
}

/// The player agreed to the plan on the word of an index.
fn is_as_described(pack: &Pack, id: &str, arrival: &Arrival) -> bool {
    let manifest = pack.manifest();
    let is_game = manifest.kind == PackKind::Game;
    manifest.id == id && is_game == arrival.is_game && arrival.needs == Some(manifest.into())
}
