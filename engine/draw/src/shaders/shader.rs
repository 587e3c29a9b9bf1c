//! A shader as its definition gives it.

use std::sync::OnceLock;

use super::{
    Param,
    compile::{CompiledShader, ShaderError, compile},
};
use crate::{Cell, ImageId, Images, Payer};

/// How far a shader draws beyond what it shades, in pixels.
#[derive(Clone, Copy, Debug)]
pub enum Margin {
    Fixed(f32),
    /// The value of the parameter at this index.
    Param(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShaderPicture {
    pub image: ImageId,
    pub cell: Cell,
    /// In logical pixels.
    pub size: [f32; 2],
}

/// The runs of `prepare` that come before `shade`.
#[derive(Clone, Copy, Debug)]
pub struct ShaderSteps {
    pub count: u32,
    /// The share of the picture's width and height at which they work.
    pub scale: f32,
}

#[derive(Debug)]
pub struct Shader {
    text: String,
    pub(super) params: Vec<(String, Param)>,
    pub(super) pictures: Vec<(String, ShaderPicture)>,
    pub(super) margin: Margin,
    steps: ShaderSteps,
    payer: Payer,
    compiled: OnceLock<Result<CompiledShader, ShaderError>>,
    refusal: OnceLock<String>,
}

impl ShaderPicture {
    /// A picture made of pixels is read as it is, and an SVG at its sprite's size.
    pub fn texels(&self, images: &Images) -> [u32; 2] {
        images.resolution(self.image, self.cell).unwrap_or(self.size.map(|side| side.ceil() as u32))
    }
}

impl ShaderSteps {
    pub const NONE: Self = Self { count: 0, scale: 1.0 };
}

impl Shader {
    /// `payer` answers for what it costs, whoever draws with it.
    pub fn new(
        text: String,
        params: Vec<(String, Param)>,
        pictures: Vec<(String, ShaderPicture)>,
        margin: Margin,
        steps: ShaderSteps,
        payer: Payer,
    ) -> Self {
        Self {
            text,
            params,
            pictures,
            margin,
            steps,
            payer,
            compiled: OnceLock::new(),
            refusal: OnceLock::new(),
        }
    }

    /// The first call does the work.
    pub fn compiled(&self) -> Result<&CompiledShader, &ShaderError> {
        let work = || {
            let pictures: Vec<&str> = self.pictures.iter().map(|(name, _)| name.as_str()).collect();
            compile(&self.text, &self.params, &pictures, self.steps.count > 0)
        };
        self.compiled.get_or_init(work).as_ref()
    }

    /// A renderer calls this if its driver will not take the shader. It then draws without it.
    pub fn note_refusal(&self, message: &str) {
        self.refusal.get_or_init(|| message.to_owned());
    }

    pub fn refusal(&self) -> Option<&str> {
        self.refusal.get().map(String::as_str)
    }

    pub fn steps(&self) -> ShaderSteps {
        self.steps
    }

    pub fn payer(&self) -> Payer {
        self.payer
    }
}
