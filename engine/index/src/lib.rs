//! An index of published packs: its file, searching it, and choosing versions that fit.
