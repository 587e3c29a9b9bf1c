//! A sprite that is stretched behind a widget, in place of the shapes that the theme would draw.

use coinop_draw::NineSlice;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skin {
    /// For a control at rest, under the pointer or the focus, pressed, and disabled. It may have fewer.
    pub frames: Vec<NineSlice>,
}

impl Skin {
    pub const MAX_FRAMES: u32 = 4;
}
