//! Gathers every part's state into a snapshot, and hands it back out.

use std::{rc::Rc, sync::Arc};

use super::{
    roots::{LuaData, Roots},
    snapshot::{Attached, Contents, Snapshot},
};
use crate::{
    Program, Result,
    budget::{Accounts, Budget, Shares},
    flow::{ChangeQueue, Flow, Navigation},
    interface::{InterfaceParts, Screens},
    pack_status::{PackStatus, StatusSets},
    sandbox::{Sandbox, Vm},
    saves::SaveSections,
    scripts::{Calls, Scripts},
    state::{
        Attribution, GameClock, GameControls, GameSettings, GameSounds, GameState, Outbox, Players,
        Randomness, Runs, Scene, SceneStack, ScreenEffects, SettingValues,
    },
};

/// In the time of a snapshot, an entity counts as this many entries of a table.
const ENTRIES_AN_ENTITY: f64 = 2.0;
/// Above this many bytes a restore collects garbage, which a failed tick may have left charged to a pack.
const MAX_UNCOLLECTED_BYTES: usize = 64 << 20;

pub(crate) struct SnapshotCodec {
    program: Arc<Program>,
    pack_status: Rc<PackStatus>,
    accounts: Rc<Accounts>,
    vm: Rc<Vm>,
    clock: Rc<GameClock>,
    controls: Rc<GameControls>,
    players: Rc<Players>,
    scenes: Rc<SceneStack>,
    runs: Rc<Runs>,
    randomness: Rc<Randomness>,
    settings: Rc<GameSettings>,
    sounds: Rc<GameSounds>,
    outbox: Rc<Outbox>,
    attribution: Rc<Attribution>,
    screen_effects: Rc<ScreenEffects>,
    calls: Rc<Calls>,
    screens: Rc<Screens>,
    saves: Rc<SaveSections>,
    changes: Rc<ChangeQueue>,
    navigation: Rc<Navigation>,
    roots: Rc<Roots>,
}

impl SnapshotCodec {
    #[expect(clippy::too_many_arguments, reason = "these are the parts that it works with")]
    pub(super) fn new(
        program: &Arc<Program>,
        pack_status: &Rc<PackStatus>,
        budget: &Budget,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
        interface: &InterfaceParts,
        saves: &Rc<SaveSections>,
        flow: &Flow,
        roots: &Rc<Roots>,
    ) -> Self {
        Self {
            program: program.clone(),
            pack_status: pack_status.clone(),
            accounts: budget.accounts.clone(),
            vm: sandbox.vm.clone(),
            clock: state.clock.clone(),
            controls: state.controls.clone(),
            players: state.players.clone(),
            scenes: state.scenes.clone(),
            runs: state.runs.clone(),
            randomness: state.randomness.clone(),
            settings: state.settings.clone(),
            sounds: state.sounds.clone(),
            outbox: state.outbox.clone(),
            attribution: state.attribution.clone(),
            screen_effects: state.screen_effects.clone(),
            calls: scripts.calls.clone(),
            screens: interface.screens.clone(),
            saves: saves.clone(),
            changes: flow.changes.clone(),
            navigation: flow.navigation.clone(),
            roots: roots.clone(),
        }
    }

    pub(crate) fn take(&self) -> Result<Snapshot> {
        let take = || -> Result<(Snapshot, LuaData)> {
            let data = self.roots.read()?;
            Ok((self.encode(&data)?, data))
        };
        let shares = |taken: &Result<(Snapshot, LuaData)>| {
            let Ok((_, data)) = taken else { return Shares::default() };
            let mut shares = self.roots.shares(data, None);
            self.calls.set_data_shares(shares.clone());
            for scene in 0..=self.scenes.top_index() {
                shares.add_scaled(&self.attribution.entity_shares(scene), ENTRIES_AN_ENTITY);
            }
            shares
        };
        Ok(self.accounts.charged(take, shares)??.0)
    }

    /// Packs that were not loaded then are left with nothing, and have not started.
    pub(crate) fn restore(&self, snapshot: &Snapshot) -> Result<()> {
        let (contents, attached) = snapshot.decode()?;
        let Contents { bindings, presentation, overrides, off, started, withdrawn, .. } = contents;
        self.clock.set(contents.tick);
        self.randomness.set_streams(contents.streams);
        self.runs.restore(contents.run, attached.journal);
        *self.controls.get_mut() = contents.controls;
        self.players.restore(contents.players);
        self.settings.restore(SettingValues { bindings, presentation, overrides });
        self.sounds.restore(contents.sounds, attached.loops);
        self.outbox.restore(contents.widget_use);
        self.pack_status.restore(StatusSets { off, started, withdrawn });
        self.navigation.restore(contents.first_scene);
        self.saves.set_versions(attached.versions);
        self.screen_effects.restore(attached.screen_effects);
        self.changes.clear();
        self.screens.forget_all();
        self.scenes.restore(contents.newest_serial, contents.ticks_at_speed, contents.scenes)?;
        let apart = contents.apart.iter().map(|(index, _)| *index).zip(attached.large_roots);
        self.roots.rebuild(&contents.packs, &contents.graph, apart)?;
        let lua = self.vm.lua();
        if lua.used_memory() > MAX_UNCOLLECTED_BYTES { lua.gc_collect() } else { Ok(()) }
    }

    fn encode(&self, data: &LuaData) -> Result<Snapshot> {
        let graph = self.roots.graph_of(data)?;
        let (run, journal) = self.runs.stored();
        let SettingValues { bindings, presentation, overrides } = self.settings.stored();
        let StatusSets { off, started, withdrawn } = self.pack_status.stored();
        let scenes = self.scenes.all();
        let contents = Contents {
            tick: self.clock.now(),
            newest_serial: self.scenes.newest_serial(),
            ticks_at_speed: self.scenes.ticks_at_speed(),
            streams: self.randomness.streams(),
            run,
            controls: self.controls.get().clone(),
            players: self.players.stored(),
            bindings,
            presentation,
            sounds: self.sounds.stored(),
            widget_use: self.outbox.stored(),
            off,
            started,
            overrides,
            withdrawn,
            first_scene: self.navigation.stored(),
            scenes: scenes.iter().map(Scene::stored).collect(),
            packs: self.program.packs().map(|pack| self.program.id(pack).to_owned()).collect(),
            graph,
            apart: data.large_roots().map(|(index, root)| (index, root.hash())).collect(),
        };
        let large_roots = data.large_roots().map(|(_, root)| root.clone()).collect();
        Snapshot::new(
            &contents,
            Attached {
                large_roots,
                journal,
                loops: self.sounds.loops(),
                versions: self.saves.versions(),
                screen_effects: self.screen_effects.stored(),
            },
        )
    }
}
