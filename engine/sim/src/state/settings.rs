//! What scripts set that outlasts a call: bindings, sound and the window. What a mod has set is undone if it goes.

use std::{
    cell::{Ref, RefCell, RefMut},
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
    sync::Arc,
};

use super::{
    overrides::{Overrides, Setting},
    stack::SceneStack,
};
use crate::{
    Player, Presentation, Program,
    budget::{Budget, Execution},
    pack_index::PackIndex,
};

#[derive(Clone, Default)]
pub(crate) struct SettingValues {
    /// The actions that have been bound to other buttons than their definition's, by [`binding_key`].
    pub(crate) bindings: BTreeMap<String, Vec<String>>,
    pub(crate) presentation: Presentation,
    pub(crate) overrides: Overrides,
}

pub(crate) struct GameSettings {
    program: Arc<Program>,
    execution: Rc<Execution>,
    scenes: Rc<SceneStack>,
    values: RefCell<SettingValues>,
}

impl GameSettings {
    pub(super) fn new(program: &Arc<Program>, budget: &Budget, scenes: &Rc<SceneStack>) -> Self {
        Self {
            program: program.clone(),
            execution: budget.execution.clone(),
            scenes: scenes.clone(),
            values: RefCell::default(),
        }
    }

    pub(crate) fn presentation(&self) -> Ref<'_, Presentation> {
        Ref::map(self.values.borrow(), |values| &values.presentation)
    }

    pub(crate) fn presentation_mut(&self) -> RefMut<'_, Presentation> {
        RefMut::map(self.values.borrow_mut(), |values| &mut values.presentation)
    }

    /// None goes back to the buttons of the action's definition.
    pub(crate) fn bind(&self, action: &str, player: Player, buttons: Option<Vec<String>>) {
        self.set_binding(binding_key(action, player), buttons);
    }

    pub(crate) fn buttons_of(&self, action: &str, player: Player) -> Option<Vec<String>> {
        let (_, first) = self.program.controls().actions_of(player).iter().find(|(id, _)| id == action)?;
        Some(self.values.borrow().bindings.get(&binding_key(action, player)).unwrap_or(first).clone())
    }

    pub(crate) fn actions_of(&self, button: &str, player: Player) -> Vec<String> {
        let bindings = &self.values.borrow().bindings;
        let mut bound = Vec::new();
        for (id, first) in self.program.controls().actions_of(player) {
            if bindings.get(&binding_key(id, player)).unwrap_or(first).iter().any(|own| own == button) {
                bound.push(id.clone());
            }
        }
        bound
    }

    /// Runs a call from `pack`'s file that may change settings or the camera, and notes who changed which.
    pub(crate) fn tracking_changes<T>(&self, pack: PackIndex, call: impl FnOnce() -> T) -> T {
        let caller = self.execution.caller(pack);
        if !caller.is_mod() && self.values.borrow().overrides.is_empty() {
            return call();
        }
        let before = self.list();
        let result = call();
        let setter = caller.is_mod().then(|| self.program.id(caller));
        for (old, new) in before.into_iter().zip(self.list()) {
            if old != new {
                self.values.borrow_mut().overrides.note(setter, old);
            }
        }
        result
    }

    pub(crate) fn mods_involved(&self) -> BTreeSet<String> {
        self.values.borrow().overrides.packs().cloned().collect()
    }

    /// Undoes all that a mod has set.
    pub(crate) fn withdraw(&self, pack: &str) {
        let earlier = self.values.borrow_mut().overrides.take(pack);
        for setting in earlier {
            self.apply(setting);
        }
    }

    pub(crate) fn forget_scene(&self, serial: u32) {
        self.values.borrow_mut().overrides.forget_scene(serial);
    }

    pub(crate) fn stored(&self) -> SettingValues {
        self.values.borrow().clone()
    }

    pub(crate) fn restore(&self, values: SettingValues) {
        self.values.replace(values);
    }

    fn list(&self) -> Vec<Setting> {
        let SettingValues { bindings, presentation, .. } = &*self.values.borrow();
        let scene = self.scenes.current();
        let mut settings = vec![
            Setting::Camera(scene.serial(), scene.world().camera()),
            Setting::Latency(presentation.latency),
            Setting::MasterVolume(presentation.master_volume),
            Setting::MusicVolume(presentation.music_volume),
            Setting::EffectsVolume(presentation.effects_volume),
            Setting::Fullscreen(presentation.fullscreen),
            Setting::Shake(presentation.shake),
            Setting::Cursor(presentation.cursor.clone()),
        ];
        for (action, _) in self.program.actions() {
            for player in Player::all(self.program.players()) {
                let key = binding_key(action, player);
                let buttons = bindings.get(&key).cloned();
                settings.push(Setting::Binding(key, buttons));
            }
        }
        settings
    }

    fn set_binding(&self, key: String, buttons: Option<Vec<String>>) {
        let bindings = &mut self.values.borrow_mut().bindings;
        match buttons {
            Some(buttons) => bindings.insert(key, buttons),
            None => bindings.remove(&key),
        };
    }

    fn apply(&self, setting: Setting) {
        match setting {
            Setting::Binding(key, buttons) => self.set_binding(key, buttons),
            Setting::Camera(serial, camera) => {
                if let Some(scene) = self.scenes.find(serial) {
                    self.scenes.get_mut(scene).world_mut().set_camera(camera);
                }
            }
            Setting::Latency(seconds) => self.presentation_mut().latency = seconds,
            Setting::MasterVolume(volume) => self.presentation_mut().master_volume = volume,
            Setting::MusicVolume(volume) => self.presentation_mut().music_volume = volume,
            Setting::EffectsVolume(volume) => self.presentation_mut().effects_volume = volume,
            Setting::Fullscreen(on) => self.presentation_mut().fullscreen = on,
            Setting::Shake(on) => self.presentation_mut().shake = on,
            Setting::Cursor(cursor) => self.presentation_mut().cursor = cursor,
        }
    }
}

/// The action's id, which is followed by `@` and the number of any player but the first.
fn binding_key(action: &str, player: Player) -> String {
    if player == Player::FIRST { action.to_owned() } else { format!("{action}@{}", player.number()) }
}
