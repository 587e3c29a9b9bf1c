//! Takes away all that a mod has set up, once it is switched off or no longer loaded.

use std::{rc::Rc, sync::Arc};

use serde_json::json;

use super::navigation::Navigation;
use crate::{
    Logged, Program, Result,
    entities::{EntityOverrides, EntityParts, Lifecycle, MapObjects},
    interface::{InterfaceParts, Screens},
    pack_status::PackStatus,
    sandbox::{PackTables, Sandbox},
    scripts::{Classes, Dispatch, Scripts},
    setup::Setup,
    state::{GameSettings, GameSounds, GameState, Runs, SceneStack},
};

pub(crate) struct Withdrawal {
    program: Arc<Program>,
    setup: Rc<Setup>,
    pack_status: Rc<PackStatus>,
    pack_tables: Rc<PackTables>,
    scenes: Rc<SceneStack>,
    runs: Rc<Runs>,
    settings: Rc<GameSettings>,
    sounds: Rc<GameSounds>,
    classes: Rc<Classes>,
    dispatch: Rc<Dispatch>,
    lifecycle: Rc<Lifecycle>,
    overrides: Rc<EntityOverrides>,
    maps: Rc<MapObjects>,
    screens: Rc<Screens>,
    navigation: Rc<Navigation>,
}

impl Withdrawal {
    #[expect(clippy::too_many_arguments, reason = "these are the parts that it works with")]
    pub(super) fn new(
        program: &Arc<Program>,
        setup: &Rc<Setup>,
        pack_status: &Rc<PackStatus>,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
        entities: &EntityParts,
        interface: &InterfaceParts,
        navigation: &Rc<Navigation>,
    ) -> Self {
        Self {
            program: program.clone(),
            setup: setup.clone(),
            pack_status: pack_status.clone(),
            pack_tables: sandbox.pack_tables.clone(),
            scenes: state.scenes.clone(),
            runs: state.runs.clone(),
            settings: state.settings.clone(),
            sounds: state.sounds.clone(),
            classes: scripts.classes.clone(),
            dispatch: scripts.dispatch.clone(),
            lifecycle: entities.lifecycle.clone(),
            overrides: entities.overrides.clone(),
            maps: entities.maps.clone(),
            screens: interface.screens.clone(),
            navigation: navigation.clone(),
        }
    }

    /// With the mods that require it.
    pub(super) fn switch_off(&self, id: &str) -> Result<()> {
        self.runs.note(Logged::SwitchOff(id.to_owned()));
        let off = self.pack_status.switch_off(id);
        for pack in off.iter().filter_map(|id| self.program.index(id)) {
            self.pack_tables.drop_large_state(pack)?;
        }
        self.classes.restore_code()?;
        self.withdraw_mods(&off)
    }

    /// Call it when the mods that are on have changed. `newly_off` are announced even if they have left nothing behind.
    pub(super) fn withdraw_mods(&self, newly_off: &[String]) -> Result<()> {
        self.scenes.forget_entity_lists();
        self.screens.forget_all();
        self.classes.follow_mods()?;
        // In the first version a mod only stopped running, and its replays hold what came of that.
        if self.setup.simulation() < 2 {
            return self.navigation.close_unrunnable();
        }
        let mut gone = self.settings.mods_involved();
        gone.extend(self.sounds.mods_involved());
        for scene in self.scenes.all().iter() {
            gone.extend(scene.packs_involved().map(str::to_owned));
        }
        gone.retain(|id| self.pack_status.is_gone(id));
        for id in &gone {
            self.withdraw(id)?;
        }
        self.pack_status.note_withdrawn(&gone);
        self.navigation.close_unrunnable()?;
        self.navigation.reopen_first_scene()?;
        gone.extend(newly_off.iter().cloned());
        gone.iter().try_for_each(|id| self.dispatch.announce("base:mod_switched_off", &json!({"id": id})))
    }

    fn withdraw(&self, id: &str) -> Result<()> {
        self.settings.withdraw(id);
        self.sounds.withdraw(id);
        for scene in 0..=self.scenes.top_index() {
            let entities = self.scenes.get_mut(scene).withdraw(id)?;
            self.lifecycle.remove_silently(scene, &entities)?;
            self.overrides.withdraw(scene, id)?;
        }
        self.maps.follow_all()
    }
}
