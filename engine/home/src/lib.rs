//! The player's folder: saves, preferences and installed packs.
