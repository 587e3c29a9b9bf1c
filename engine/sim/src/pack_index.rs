//! A pack's place in the load order.

use mlua::{FromLua, IntoLua, Lua, Value};

use crate::Result;

/// `base` comes first, then the game, and then the mods.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PackIndex(usize);

pub(crate) const BASE: PackIndex = PackIndex(0);
pub(crate) const GAME: PackIndex = PackIndex(1);

impl PackIndex {
    pub(crate) const fn new(number: usize) -> Self {
        Self(number)
    }

    /// What the crates below know the pack by, as a payer or as a place in a list.
    pub(crate) const fn number(self) -> usize {
        self.0
    }

    pub(crate) fn is_mod(self) -> bool {
        self > GAME
    }
}

impl IntoLua for PackIndex {
    fn into_lua(self, lua: &Lua) -> Result<Value> {
        self.0.into_lua(lua)
    }
}

impl FromLua for PackIndex {
    fn from_lua(value: Value, lua: &Lua) -> Result<Self> {
        usize::from_lua(value, lua).map(Self)
    }
}
