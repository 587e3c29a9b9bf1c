//! Takes away all that a mod has set up, once it is switched off or no longer loaded.

use std::collections::BTreeSet;

use coinop_world::TimerId;
use serde_json::json;

use super::Opening;
use crate::{Result, data::from_json, game::Game};

impl Game {
    /// `newly_off` are announced even if they have left nothing behind.
    pub(crate) fn withdraw_mods(&self, newly_off: &[String]) -> Result<()> {
        // In the first version a mod only stopped running, and its replays hold what came of that.
        if self.simulation() < 2 {
            return self.drop_orphans();
        }
        let mut gone = self.packs_with_traces();
        gone.retain(|id| self.program.index(id).is_none_or(|pack| self.warden.is_off(pack)));
        for id in &gone {
            self.withdraw(id)?;
        }
        self.core.borrow_mut().withdrawn.extend(gone.iter().cloned());
        self.drop_orphans()?;
        self.reopen_first_scene()?;
        gone.extend(newly_off.iter().cloned());
        gone.iter().try_for_each(|id| self.announce("base:mod_switched_off", &json!({"id": id})))
    }

    fn packs_with_traces(&self) -> BTreeSet<String> {
        let core = self.core.borrow();
        let stages = self.stages.borrow();
        let mut packs: BTreeSet<&String> = core.overrides.packs().collect();
        for stage in stages.iter() {
            packs.extend(stage.scene.spawners.packs());
            packs.extend(stage.scene.callbacks.values().map(|callback| &callback.pack));
            packs.extend(stage.scene.tweeners.values());
        }
        packs.into_iter().cloned().collect()
    }

    fn withdraw(&self, id: &str) -> Result<()> {
        let settings = self.core.borrow_mut().overrides.take(id);
        for setting in settings {
            self.restore_setting(setting);
        }
        for index in 0..=self.top() {
            let mut stage = self.stage(index);
            let scene = &mut stage.scene;
            let entities = scene.spawners.take(id, &scene.world);
            let timers =
                scene.callbacks.iter().filter(|(_, callback)| callback.pack == id).map(|(timer, _)| *timer);
            let mut timers: Vec<u64> = timers.collect();
            timers.extend(scene.tweeners.extract_if(.., |_, pack| pack == id).map(|(tween, _)| tween));
            for timer in timers {
                stage.scene.world.cancel(TimerId(timer));
                stage.forget_callback(timer)?;
            }
            drop(stage);
            self.remove_silently(index, &entities)?;
        }
        Ok(())
    }

    /// A mod that closed the game's own scenes must not leave the player with an empty screen.
    fn reopen_first_scene(&self) -> Result<()> {
        let Some((name, data)) = self.core.borrow().first_scene.clone() else { return Ok(()) };
        let closer = self.core.borrow().first_scene_closer.clone();
        let is_gone = |id: String| self.program.index(&id).is_none_or(|pack| self.warden.is_off(pack));
        if self.top() > 0 || !closer.is_some_and(is_gone) || !self.modules.borrow().scenes.contains_key(&name)
        {
            return Ok(());
        }
        let data = from_json(&self.lua(), &serde_json::from_str(&data).unwrap_or_default())?;
        let data = data.as_table().cloned().map_or_else(|| self.lua().create_table(), Ok)?;
        self.open(Opening { name, data, patron: None })
    }
}
