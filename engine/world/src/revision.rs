//! Which version of the simulation a world follows. It is an older one only while a replay of that version plays.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision(pub u32);

impl Revision {
    /// This is `coinop_sim::VERSION`.
    pub const LATEST: Self = Self(6);

    /// Before, every body slid down slopes and stopped at steps, and a push could take it through a wall.
    pub(crate) fn has_walkers(self) -> bool {
        self.0 >= 3
    }

    /// Before, once a behaviour had removed its entity, the later ones did not hear what had happened to it.
    pub fn tells_every_behaviour(self) -> bool {
        self.0 >= 4
    }

    /// Before, `parallax: 0` zoomed and turned with the camera.
    pub(crate) fn has_fixed_entities(self) -> bool {
        self.0 >= 3
    }
}
