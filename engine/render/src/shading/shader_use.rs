//! All that a draw call with an author's shader needs, beside its instances and what they shade.

use coinop_draw::{
    Payer,
    shaders::{MAX_SHADER_PICTURES, ShaderStage, ShaderWork, Shading},
};

use crate::atlas::PageId;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PictureSlot {
    pub(crate) page: PageId,
    /// Left, top, right and bottom.
    pub(crate) half_texels: [u16; 4],
}

#[derive(Clone)]
pub(crate) struct ShaderUse {
    pub(crate) shading: Shading,
    pub(crate) stage: ShaderStage,
    pub(crate) prepared: Option<PageId>,
    pub(crate) pictures: [Option<PictureSlot>; MAX_SHADER_PICTURES],
    /// Whether pictures give their nearest texel.
    pub(crate) nearest: bool,
    pub(crate) payer: Payer,
    /// How many it covers.
    pub(crate) pixels: f64,
}

impl ShaderUse {
    /// Adds another's pixels to its own, if one draw call can do for both.
    pub(crate) fn take_in(&mut self, other: &Self) -> bool {
        let rest = |used: &Self| (used.stage, used.prepared, used.pictures, used.nearest, used.payer);
        let is_alike = self.shading == other.shading && rest(self) == rest(other);
        if is_alike {
            self.pixels += other.pixels;
        }
        is_alike
    }

    /// None for a shader that does not compile.
    pub(crate) fn work(&self) -> Option<ShaderWork> {
        Some(self.shading.shader().compiled().ok()?.work(self.stage))
    }

    /// For all its pixels, with each loop counted once.
    pub(crate) fn operations(&self) -> Option<f64> {
        Some(f64::from(self.work()?.operations) * self.pixels)
    }
}
