//! Gathers every part's state into a snapshot, and hands it back out.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::Arc,
};

use mlua::Error;

use super::{
    encoding::SnapshotEncoding,
    roots::Roots,
    snapshot::{Attached, Contents, Copied, Snapshot},
};
use crate::{
    Program, Result,
    budget::{Accounts, Budget, Shares},
    data::Graph,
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
/// With fewer entities than this, a second of ticks is quick to run again. With more, copies take too much memory.
const CROWD: std::ops::RangeInclusive<usize> = 500..=50_000;
/// With more entries than this for each entity, a snapshot takes several times as long as a tick.
const MAX_CHEAP_ENTRIES_AN_ENTITY: usize = 16;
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
    /// How many entries the Lua data had at the last snapshot. None if it could not be kept.
    last_entries: Cell<Option<usize>>,
    /// Each pack's share of a snapshot, when one last took long enough to ask.
    last_shares: RefCell<Shares>,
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
            last_entries: Cell::new(None),
            last_shares: RefCell::default(),
        }
    }

    /// Raises a fault if something in the data cannot be kept.
    pub(crate) fn take(&self) -> Result<Snapshot> {
        self.take_with(|| self.roots.read().map(Some))?.ok_or_else(|| Error::runtime("no snapshot was taken"))
    }

    /// Gives nothing if something in the data cannot be kept.
    pub(crate) fn take_if_sound(&self) -> Result<Option<Snapshot>> {
        self.take_with(|| Ok(self.roots.read_if_sound()))
    }

    /// Whether ticks are slow to run again, and the last snapshot took about as long as one of them.
    pub(crate) fn is_worth_taking_often(&self) -> bool {
        let entities = self.scenes.all().iter().map(|scene| scene.world().len()).sum();
        let is_cheap = |entries| entries <= entities * MAX_CHEAP_ENTRIES_AN_ENTITY;
        CROWD.contains(&entities) && self.last_entries.get().is_some_and(is_cheap)
    }

    pub(crate) fn continue_encoding(&self, encoding: &mut SnapshotEncoding) -> Result<()> {
        self.accounts.charged(|| encoding.step(), |()| self.last_shares.borrow().clone())
    }

    /// Packs that were not loaded then are left with nothing, and have not started.
    pub(crate) fn restore(&self, snapshot: &Snapshot) -> Result<()> {
        let (contents, copied, attached) = snapshot.decode()?;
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
        self.saves.forget_reading();
        self.saves.set_versions(attached.versions);
        self.screen_effects.restore(attached.screen_effects);
        self.changes.clear();
        self.screens.forget_all();
        let worlds = copied.worlds.clone();
        self.scenes.restore(contents.newest_serial, contents.ticks_at_speed, contents.scenes, worlds)?;
        self.roots.rebuild(&contents.packs, &copied.graph)?;
        let lua = self.vm.lua();
        if lua.used_memory() > MAX_UNCOLLECTED_BYTES { lua.gc_collect() } else { Ok(()) }
    }

    /// `read` gives the Lua data, or nothing if no snapshot is to be taken after all.
    fn take_with(&self, read: impl FnOnce() -> Result<Option<Graph>>) -> Result<Option<Snapshot>> {
        let take = || -> Result<Option<(Snapshot, Arc<Copied>)>> {
            self.last_entries.set(None);
            let Some(graph) = read()? else { return Ok(None) };
            self.last_entries.set(Some(graph.size().entries()));
            let worlds = self.scenes.all().iter().map(|scene| scene.world().clone()).collect();
            let copied = Arc::new(Copied { worlds, graph });
            Ok(Some((self.around(copied.clone())?, copied)))
        };
        let taken = self.accounts.charged(take, |taken| match taken {
            Ok(Some((_, copied))) => self.shares_of(&copied.graph),
            _ => Shares::default(),
        })??;
        Ok(taken.map(|(snapshot, _)| snapshot))
    }

    fn shares_of(&self, graph: &Graph) -> Shares {
        let mut shares = self.roots.shares(graph, None);
        self.calls.set_data_shares(shares.clone());
        for scene in 0..=self.scenes.top_index() {
            shares.add_scaled(&self.attribution.entity_shares(scene), ENTRIES_AN_ENTITY);
        }
        self.last_shares.replace(shares.clone());
        shares
    }

    fn around(&self, copied: Arc<Copied>) -> Result<Snapshot> {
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
        };
        Snapshot::new(
            &contents,
            copied,
            Attached {
                journal,
                loops: self.sounds.loops(),
                versions: self.saves.versions(),
                screen_effects: self.screen_effects.stored(),
            },
        )
    }
}
