//! Runs authors' shaders. Nothing here is made until a frame has one.

mod bindings;
mod budget;
pub(crate) mod built_in;
mod pipelines;
mod shader_use;

pub(crate) use self::{
    bindings::UseBindings,
    budget::WorkBudget,
    pipelines::AuthoredPipelines,
    shader_use::{PictureSlot, ShaderUse},
};
