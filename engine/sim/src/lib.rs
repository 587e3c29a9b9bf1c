//! A game as a pure function of its packs, save, seed and events.
