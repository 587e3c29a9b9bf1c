//! Reads packs and merges their definitions.
