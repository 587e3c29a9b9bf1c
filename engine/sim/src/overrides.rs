//! What mods have set that outlasts a call, with the values to go back to when they go.

use std::mem;

use coinop_world::Camera;
use serde::{Deserialize, Serialize};

use crate::{Cursor, game::Game, program::GAME};

/// One thing that a script can set, and a value of it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Setting {
    /// An action's buttons, unless they are its definition's.
    Binding(String, Option<Vec<String>>),
    /// That of the scene with this serial.
    Camera(u32, Camera),
    Music(Option<String>),
    MasterVolume(f32),
    MusicVolume(f32),
    EffectsVolume(f32),
    Fullscreen(bool),
    Shake(bool),
    Cursor(Cursor),
}

impl Setting {
    fn is_of_the_same_thing(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Binding(one, _), Self::Binding(other, _)) => one == other,
            (Self::Camera(one, _), Self::Camera(other, _)) => one == other,
            _ => mem::discriminant(self) == mem::discriminant(other),
        }
    }
}

/// Each mod that has set something, and the value before it did, oldest first.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Overrides(Vec<(String, Setting)>);

impl Overrides {
    /// `setter` is nothing for the game and `base`, whose values are there to stay.
    fn note(&mut self, setter: Option<&str>, mut before: Setting) {
        let Some(setter) = setter else {
            return self.0.retain(|(_, other)| !other.is_of_the_same_thing(&before));
        };
        let own =
            self.0.iter().position(|(pack, other)| pack == setter && other.is_of_the_same_thing(&before));
        if let Some(first) = own.and_then(|index| self.remove(index)) {
            before = first;
        }
        self.0.push((setter.to_owned(), before));
    }

    /// Forgets a mod, and gives the values that come back.
    pub(crate) fn take(&mut self, pack: &str) -> Vec<Setting> {
        let mut restored = Vec::new();
        while let Some(index) = self.0.iter().position(|(other, _)| other == pack) {
            restored.extend(self.remove(index));
        }
        restored
    }

    /// Gives the entry's earlier value, unless a later mod has set the same thing, and so inherits that value.
    fn remove(&mut self, index: usize) -> Option<Setting> {
        let (_, before) = self.0.remove(index);
        let Some((_, later)) =
            self.0[index..].iter_mut().find(|(_, later)| later.is_of_the_same_thing(&before))
        else {
            return Some(before);
        };
        *later = before;
        None
    }

    pub(crate) fn packs(&self) -> impl Iterator<Item = &String> {
        self.0.iter().map(|(pack, _)| pack)
    }

    pub(crate) fn forget_scene(&mut self, serial: u32) {
        self.0.retain(|(_, setting)| !matches!(setting, Setting::Camera(scene, _) if *scene == serial));
    }
}

impl Game {
    /// Runs a call that may change settings, and notes who changed which.
    pub(crate) fn setting<T>(&self, pack: usize, call: impl FnOnce() -> T) -> T {
        let caller = self.caller(pack);
        if caller <= GAME && self.core.borrow().overrides.0.is_empty() {
            return call();
        }
        let before = self.settings();
        let result = call();
        let setter = (caller > GAME).then(|| self.program.id(caller));
        for (old, new) in before.into_iter().zip(self.settings()) {
            if old != new {
                self.core.borrow_mut().overrides.note(setter, old);
            }
        }
        result
    }

    fn settings(&self) -> Vec<Setting> {
        let core = self.core.borrow();
        let scene = &self.current_stage().scene;
        let mut settings = vec![
            Setting::Camera(scene.serial, scene.world.camera()),
            Setting::Music(core.presentation.music.clone()),
            Setting::MasterVolume(core.presentation.master_volume),
            Setting::MusicVolume(core.presentation.music_volume),
            Setting::EffectsVolume(core.presentation.effects_volume),
            Setting::Fullscreen(core.presentation.fullscreen),
            Setting::Shake(core.presentation.shake),
            Setting::Cursor(core.presentation.cursor.clone()),
        ];
        for (action, _) in &self.program.controls.actions {
            settings.push(Setting::Binding(action.clone(), core.bindings.get(action).cloned()));
        }
        settings
    }

    pub(crate) fn restore_setting(&self, setting: Setting) {
        let core = &mut *self.core.borrow_mut();
        match setting {
            Setting::Binding(action, Some(buttons)) => _ = core.bindings.insert(action, buttons),
            Setting::Binding(action, None) => _ = core.bindings.remove(&action),
            Setting::Camera(serial, camera) => {
                if let Some(stage) = self.stage_with(serial) {
                    self.stage(stage).scene.world.set_camera(camera);
                }
            }
            Setting::Music(music) => core.presentation.music = music,
            Setting::MasterVolume(volume) => core.presentation.master_volume = volume,
            Setting::MusicVolume(volume) => core.presentation.music_volume = volume,
            Setting::EffectsVolume(volume) => core.presentation.effects_volume = volume,
            Setting::Fullscreen(on) => core.presentation.fullscreen = on,
            Setting::Shake(on) => core.presentation.shake = on,
            Setting::Cursor(cursor) => core.presentation.cursor = cursor,
        }
    }
}
