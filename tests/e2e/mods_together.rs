//! mods_together
