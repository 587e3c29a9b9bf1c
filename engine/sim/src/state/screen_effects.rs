//! The shaders and the ambient colour that each pack has put over each scene. They are only seen, so a snapshot
//! carries them beside its bytes.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
    sync::Arc,
};

use coinop_draw::{
    Color,
    shaders::{Param, Shading},
};

use super::stack::SceneStack;
use crate::{Program, pack_index::PackIndex, pack_status::PackStatus, program::shader_picture};

/// A shader and its values by their names, which outlast a reload.
#[derive(Clone)]
pub(crate) struct ShaderChoice {
    pub(crate) id: String,
    pub(crate) params: Vec<(String, Param)>,
    /// Each with the id of a sprite.
    pub(crate) pictures: Vec<(String, String)>,
}

/// Where a scene has None, what the pack has set for every scene holds.
#[derive(Clone, Default)]
struct PackEffects {
    shaders: Option<Arc<[ShaderChoice]>>,
    ambient: Option<Color>,
}

/// By the id of a pack, and the serial of a scene or None for every scene.
#[derive(Clone, Default)]
pub(crate) struct ScreenEffectsState(Arc<BTreeMap<(String, Option<u32>), PackEffects>>);

pub(crate) struct ScreenEffects {
    program: Arc<Program>,
    pack_status: Rc<PackStatus>,
    scenes: Rc<SceneStack>,
    state: RefCell<ScreenEffectsState>,
    is_starting: Cell<bool>,
}

impl ShaderChoice {
    /// What a reload has taken away or changed the sort of is left out.
    fn shading(&self, program: &Program) -> Option<Shading> {
        let mut shading = program.catalog().shader(&self.id)?.clone();
        for (name, value) in &self.params {
            let _ = shading.set(name, *value);
        }
        for (name, sprite) in &self.pictures {
            if let Some(picture) = shader_picture(program.catalog(), sprite) {
                let _ = shading.set_picture(name, picture);
            }
        }
        Some(shading)
    }
}

impl ScreenEffects {
    pub(super) fn new(program: &Arc<Program>, pack_status: &Rc<PackStatus>, scenes: &Rc<SceneStack>) -> Self {
        Self {
            program: program.clone(),
            pack_status: pack_status.clone(),
            scenes: scenes.clone(),
            state: RefCell::default(),
            is_starting: Cell::new(false),
        }
    }

    /// What a pack's `start` sets holds for every scene, whichever is open then.
    pub(crate) fn while_starting<T>(&self, start: impl FnOnce() -> T) -> T {
        self.is_starting.set(true);
        let outcome = start();
        self.is_starting.set(false);
        outcome
    }

    pub(crate) fn set_shaders(&self, pack: PackIndex, shaders: Option<Vec<ShaderChoice>>) {
        self.change(pack, |effects| effects.shaders = shaders.map(Arc::from));
    }

    pub(crate) fn set_ambient(&self, pack: PackIndex, ambient: Option<Color>) {
        self.change(pack, |effects| effects.ambient = ambient);
    }

    /// In the order in which they apply, each with the pack that asked for it.
    pub(crate) fn shaders(&self, scene: usize) -> Vec<(PackIndex, Shading)> {
        let mut found = Vec::new();
        for (pack, choices) in self.of_each_pack(scene, |effects| effects.shaders.clone()) {
            found.extend(choices.iter().filter_map(|choice| Some((pack, choice.shading(&self.program)?))));
        }
        found
    }

    /// That of the last pack to have one, unless it is white and so darkens nothing.
    pub(crate) fn ambient(&self, scene: usize) -> Option<(PackIndex, Color)> {
        let (pack, color) = self.of_each_pack(scene, |effects| effects.ambient).pop()?;
        let opaque = Color::WHITE.mix(Color { a: u8::MAX, ..color }, f32::from(color.a) / 255.0);
        (opaque != Color::WHITE).then_some((pack, opaque))
    }

    pub(crate) fn stored(&self) -> ScreenEffectsState {
        self.state.borrow().clone()
    }

    pub(crate) fn restore(&self, state: ScreenEffectsState) {
        self.state.replace(state);
    }

    fn change(&self, pack: PackIndex, change: impl FnOnce(&mut PackEffects)) {
        let is_for_all = self.is_starting.get() || self.scenes.current_index() == 0;
        let serial = (!is_for_all).then(|| self.scenes.current().serial());
        let mut state = self.state.borrow_mut();
        let all = Arc::make_mut(&mut state.0);
        all.retain(|(_, serial), _| serial.is_none_or(|serial| self.scenes.find(serial).is_some()));
        change(all.entry((self.program.id(pack).to_owned(), serial)).or_default());
    }

    /// In load order. What holds for every scene applies once, to the one at the back.
    fn of_each_pack<T>(&self, scene: usize, read: impl Fn(&PackEffects) -> Option<T>) -> Vec<(PackIndex, T)> {
        let state = self.state.borrow();
        if state.0.is_empty() {
            return Vec::new();
        }
        let serial = self.scenes.get(scene).serial();
        let is_backmost = scene == self.scenes.backmost();
        let of_pack = |pack: PackIndex| {
            let at = |serial| state.0.get(&(self.program.id(pack).to_owned(), serial)).and_then(&read);
            let for_all = || if is_backmost { at(None) } else { None };
            Some((pack, at(Some(serial)).or_else(for_all)?))
        };
        self.pack_status.packs_on().filter_map(of_pack).collect()
    }
}
