//! What mods have set that outlasts a call, with the values to go back to when they go.

use std::mem;

use coinop_world::Camera;
use serde::{Deserialize, Serialize};

use crate::Cursor;

/// One thing that a script can set, and a value of it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum Setting {
    /// An action's buttons for one player, unless they are its definition's.
    Binding(String, Option<Vec<String>>),
    /// That of the scene with this serial.
    Camera(u32, Camera),
    Latency(f32),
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
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Overrides(Vec<(String, Setting)>);

impl Overrides {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `setter` is nothing for the game and `base`, whose values are there to stay.
    pub(super) fn note(&mut self, setter: Option<&str>, mut before: Setting) {
        let Some(setter) = setter else {
            self.0.retain(|(_, other)| !other.is_of_the_same_thing(&before));
            return;
        };
        let own =
            self.0.iter().position(|(pack, other)| pack == setter && other.is_of_the_same_thing(&before));
        if let Some(first) = own.and_then(|index| self.remove(index)) {
            before = first;
        }
        self.0.push((setter.to_owned(), before));
    }

    /// Forgets a mod, and gives the values that come back.
    pub(super) fn take(&mut self, pack: &str) -> Vec<Setting> {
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

    pub(super) fn packs(&self) -> impl Iterator<Item = &String> {
        self.0.iter().map(|(pack, _)| pack)
    }

    pub(super) fn forget_scene(&mut self, serial: u32) {
        self.0.retain(|(_, setting)| !matches!(setting, Setting::Camera(scene, _) if *scene == serial));
    }
}
