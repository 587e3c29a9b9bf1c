//! A shader with the values for one use of it.

use std::sync::Arc;

use super::{MAX_SHADER_MARGIN, Margin, Param, Shader, ShaderPicture};

/// A clone is cheap.
#[derive(Clone, Debug)]
pub struct Shading {
    shader: Arc<Shader>,
    values: Arc<[[f32; 4]]>,
    pictures: Arc<[ShaderPicture]>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ShadingError {
    #[error("the shader has no {sort} `{name}`; it has {known}")]
    Unknown { sort: &'static str, name: String, known: String },
    #[error("the parameter `{name}` must be {usual}, as in its definition")]
    OtherSort { name: String, usual: Param },
}

impl Shading {
    /// With the values of its definition.
    pub fn new(shader: Shader) -> Self {
        Self {
            values: shader.params.iter().map(|(_, param)| param.numbers()).collect(),
            pictures: shader.pictures.iter().map(|(_, picture)| *picture).collect(),
            shader: Arc::new(shader),
        }
    }

    pub fn set(&mut self, name: &str, value: Param) -> Result<(), ShadingError> {
        let index = position("parameter", name, &self.shader.params)?;
        let (_, usual) = self.shader.params[index];
        if value.length() != usual.length() {
            return Err(ShadingError::OtherSort { name: name.into(), usual });
        }
        Arc::make_mut(&mut self.values)[index] = value.numbers();
        Ok(())
    }

    pub fn set_picture(&mut self, name: &str, picture: ShaderPicture) -> Result<(), ShadingError> {
        let index = position("picture", name, &self.shader.pictures)?;
        Arc::make_mut(&mut self.pictures)[index] = picture;
        Ok(())
    }

    pub fn shader(&self) -> &Shader {
        &self.shader
    }

    /// In the order of the shader's parameters.
    pub fn values(&self) -> &[[f32; 4]] {
        &self.values
    }

    pub fn pictures(&self) -> &[ShaderPicture] {
        &self.pictures
    }

    pub fn margin(&self) -> f32 {
        let margin = match self.shader.margin {
            Margin::Fixed(pixels) => pixels,
            Margin::Param(index) => self.values[index][0].abs(),
        };
        margin.clamp(0.0, MAX_SHADER_MARGIN)
    }
}

impl PartialEq for Shading {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.shader, &other.shader)
            && self.values == other.values
            && self.pictures == other.pictures
    }
}

fn position<T>(sort: &'static str, name: &str, named: &[(String, T)]) -> Result<usize, ShadingError> {
    named.iter().position(|(own, _)| own == name).ok_or_else(|| {
        let names: Vec<String> = named.iter().map(|(name, _)| format!("`{name}`")).collect();
        let known = if names.is_empty() { "none".into() } else { names.join(", ") };
        ShadingError::Unknown { sort, name: name.into(), known }
    })
}
