//! A player's folder and two indexes, all in memory.

mod failures;
mod files;
mod indexes;
mod lists;

use std::collections::BTreeMap;

use coinop_index::{Index, IndexedPack, PublishedVersion};
use coinop_packs::Pack;
use coinop_platform::memory::MemoryPlatform;

use super::*;
use crate::{
    DownloadProgress, IndexAddress, PackStore, Sentence, StoreError,
    store::tests::{mods_on, store},
};

struct Player {
    memory: MemoryPlatform,
    store: PackStore,
}

/// `name` is an id and a version. `more` goes in the manifest.
fn zip(name: &str, more: &str, content: &str) -> Vec<u8> {
    let (id, version) = name.split_once(' ').unwrap();
    let manifest = format!("{{id: {id}, kind: mod, version: {version}, api: 1, {more}}}");
    let files = [("pack.yaml".into(), manifest.into()), ("content/a.yaml".into(), content.into())];
    Pack::from_files(id, files).unwrap().to_zip().unwrap()
}

impl Player {
    fn new() -> Self {
        let memory = MemoryPlatform::new();
        Self { store: store(&memory), memory }
    }

    /// Adds versions, each a name and the rest of its manifest, to the index in a folder, and gives the player that index.
    fn publish(&self, folder: &str, versions: &[(&str, &str)]) -> &Self {
        for (name, more) in versions {
            self.publish_zip(folder, &zip(name, more, ""));
        }
        self
    }

    fn publish_zip(&self, folder: &str, zip: &[u8]) {
        let storage = &self.memory.storage;
        let index_file = format!("{folder}/index.json");
        let mut index =
            storage.get(&index_file).map(|bytes| Index::decode(&bytes).unwrap()).unwrap_or_default();
        let manifest = Pack::from_zip("", zip).unwrap().manifest().clone();
        let file = format!("{}-{}.zip", manifest.id, manifest.version);
        if index.find(&manifest.id).is_none() {
            index.packs.push(IndexedPack {
                id: manifest.id.clone(),
                kind: manifest.kind,
                versions: Vec::new(),
            });
            index.packs.sort_by(|a, b| a.id.cmp(&b.id));
        }
        let pack = index.packs.iter_mut().find(|pack| pack.id == manifest.id).unwrap();
        pack.versions.push(PublishedVersion::new(&manifest, &file, zip));
        pack.versions.sort_by(|a, b| b.version.cmp(&a.version));
        storage.insert(format!("{folder}/{file}"), zip);
        storage.insert(index_file, index.encode());
        self.store.add_index(IndexAddress::Folder(folder.into())).unwrap();
    }

    fn plan(&self, request: &ChangeRequest) -> Result<Plan, PlanError> {
        request.plan(&self.store, &self.store.indexes()?.read_all(&self.memory.platform()))
    }

    fn try_change(&self, request: &ChangeRequest) -> Result<CheckedPlan, StoreError> {
        let plan = match self.plan(request) {
            Ok(plan) => plan,
            Err(PlanError::Store(error)) => return Err(error),
            Err(PlanError::Impossible(reasons)) => panic!("{reasons:?}"),
        };
        let checked = CheckedPlan::new(plan, &DownloadProgress::default())?;
        checked.apply()?;
        Ok(checked)
    }

    #[track_caller]
    fn change(&self, request: ChangeRequest) -> CheckedPlan {
        self.try_change(&request).unwrap()
    }

    /// The ids of the reasons why it cannot be done.
    #[track_caller]
    fn refusal(&self, request: ChangeRequest) -> Vec<&'static str> {
        match self.plan(&request) {
            Err(PlanError::Impossible(reasons)) => ids(&reasons),
            Err(error) => panic!("{error}"),
            Ok(plan) => panic!("{:?}", plan.actions()),
        }
    }

    /// Each pack's id and version.
    fn installed(&self) -> String {
        let catalog = self.store.catalog();
        let manifests = catalog.packs().filter(|pack| !pack.is_shipped).filter_map(|pack| pack.manifest());
        manifests
            .map(|manifest| format!("{} {}", manifest.id, manifest.version))
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn on(&self) -> Vec<String> {
        mods_on(&self.store, "maze")
    }

    /// All that a change may alter.
    fn state(&self) -> (BTreeMap<String, Option<Vec<u8>>>, Vec<String>, crate::ModRecord) {
        let on = self.on();
        let storage = &self.memory.storage;
        let visible = storage.files_under("home/mods").into_iter().filter(|name| !name.starts_with('.'));
        let files = visible.map(|name| (name.clone(), storage.get(format!("home/mods/{name}")))).collect();
        (files, on, self.store.record().unwrap())
    }
}

/// `id` or `id@version`.
fn install(name: &str) -> ChangeRequest {
    let (id, version) = name.split_once('@').map_or((name, None), |(id, version)| (id, Some(version)));
    ChangeRequest::Install {
        id: id.into(),
        range: version.map(|version| format!("={version}").parse().unwrap()),
    }
}

fn file(path: &str) -> ChangeRequest {
    ChangeRequest::File(path.into())
}

fn ids(sentences: &[Sentence]) -> Vec<&'static str> {
    sentences.iter().map(|sentence| sentence.id).collect()
}
