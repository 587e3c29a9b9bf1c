//! Entities, motion, collisions, tile maps and particles.
