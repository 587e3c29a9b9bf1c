//! Authors' shaders: reading their WGSL, bounding what it can do, and the values that it is given.

mod compile;
mod limits;
mod loops;
mod param;
mod shader;
mod shading;
#[cfg(test)]
mod tests;
mod text_rules;
mod tokens;
mod work;
mod wrapper;

pub use self::{
    compile::{CompiledShader, ShaderError, ShaderStage},
    limits::*,
    param::Param,
    shader::{Margin, Shader, ShaderPicture, ShaderSteps},
    shading::{Shading, ShadingError},
    work::ShaderWork,
    wrapper::is_shader_name,
};
