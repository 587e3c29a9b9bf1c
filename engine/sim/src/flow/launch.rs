//! Starting packs, and switching mods off.

use coinop_packs::Problem;
use mlua::Error;

use super::{Change, Opening};
use crate::{Result, Save, Start, game::Game, lua::Hook, program::GAME, run_log::Logged, state::Core};

impl Game {
    pub(crate) fn launch(&self, start: &Start) -> Result<()> {
        let mut core = Core::new(start.seed, self.program.size());
        core.off = self.with_dependants(&start.off);
        *self.core.borrow_mut() = core;
        self.versions.replace(start.versions.clone().into());
        self.add_stage(None, self.lua().create_table()?)?;
        self.start_new_packs(&start.save)?;
        if let Some(point) = &start.point {
            self.jump_to(point, start.seed)?;
        }
        self.settle()
    }

    /// Gives each pack that has not started yet its section of the save, and calls its `start`.
    pub(crate) fn start_new_packs(&self, save: &Save) -> Result<()> {
        let is_new = |pack: &usize| {
            !self.warden.is_off(*pack)
                && self.core.borrow_mut().started.insert(self.program.id(*pack).to_owned())
        };
        let new: Vec<usize> = (0..self.packs.len()).filter(is_new).collect();
        for &pack in &new {
            save.get(self.program.id(pack)).map_or(Ok(()), |section| self.fill_save(pack, section))?;
        }
        self.migrate(&new)?;
        let is_back = |pack: usize| {
            !self.warden.is_off(pack) && self.core.borrow_mut().withdrawn.remove(self.program.id(pack))
        };
        for main in self.mains().iter().filter(|main| is_back(main.pack) || new.contains(&main.pack)) {
            if let Some(start) = main.get(Hook::Start) {
                self.on_stage(self.home(), || self.call(main.pack, start, ()))?;
            }
        }
        Ok(())
    }

    fn jump_to(&self, point: &str, seed: u64) -> Result<()> {
        let id = self.program.resolve("starts", GAME, point).map_err(|message| {
            self.warden.fail(GAME, Problem::error(self.program.id(GAME), "pack.yaml", 1, &message));
            Error::runtime(message)
        })?;
        let def = self.program.content().engine_view("base:starts", &id).cloned().unwrap_or_default();
        let name = def["scene"].as_str().unwrap_or_default().replace('/', ".");
        let opening = Opening { name, data: self.lua().create_table()?, patron: None };
        let change = Change::Start { opening, options: def["options"].clone(), seed: Some(seed) };
        self.ask_for(GAME, change)
    }

    /// Some mods, and all that require them.
    pub(crate) fn with_dependants<C: FromIterator<String>>(&self, mods: &[String]) -> C {
        let mut off: Vec<String> = Vec::new();
        for pack in self.program.content().mods() {
            let needs = |id: &String| pack.manifest().requires.contains_key(id);
            if mods.iter().any(|id| id == pack.id()) || off.iter().any(needs) {
                off.push(pack.id().to_owned());
            }
        }
        off.into_iter().collect()
    }

    pub(crate) fn switch_off(&self, id: &str) -> Result<()> {
        self.note(Logged::SwitchOff(id.to_owned()));
        let mut off: Vec<String> = self.with_dependants(&[id.to_owned()]);
        off.retain(|id| !self.core.borrow().off.contains(id));
        off.iter()
            .filter_map(|id| self.program.index(id))
            .try_for_each(|pack| self.drop_large_state(pack))?;
        self.core.borrow_mut().off.extend(off.iter().cloned());
        self.apply_off();
        self.withdraw_mods(&off)
    }

    pub(crate) fn apply_off(&self) {
        self.warden.set_off(|id| self.core.borrow().off.contains(id));
        for stage in self.stages.borrow_mut().iter_mut() {
            stage.bridge.forget_lists();
            stage.screen = None;
        }
        self.notices.take();
    }
}
