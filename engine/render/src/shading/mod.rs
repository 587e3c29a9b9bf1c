//! What a frame asks of authors' shaders, and how much it may ask.

mod budget;
pub(crate) mod built_in;
mod shader_use;

pub(crate) use self::{
    budget::{WorkBudget, loop_work},
    shader_use::{PictureSlot, ShaderUse},
};
