//! The renderer's own shaders that are written as an author's are.

use std::sync::LazyLock;

use coinop_draw::{
    Payer,
    shaders::{Margin, Shader, ShaderSteps, Shading},
};

fn with_alpha(factor: &str) -> Shading {
    let text =
        format!("fn shade(pixel: Pixel) -> vec4f {{ return pixel.color * vec4f(1.0, 1.0, 1.0, {factor}); }}");
    Shading::new(Shader::new(
        text,
        Vec::new(),
        Vec::new(),
        Margin::Fixed(0.0),
        ShaderSteps::NONE,
        Payer::default(),
    ))
}

/// It changes nothing.
pub(crate) fn plain() -> &'static Shading {
    static PLAIN: LazyLock<Shading> = LazyLock::new(|| with_alpha("1.0"));
    &PLAIN
}

/// The mask is what `prepared` reads.
pub(crate) fn mask(inverted: bool) -> &'static Shading {
    static INSIDE: LazyLock<Shading> = LazyLock::new(|| with_alpha("prepared(pixel.uv).a"));
    static OUTSIDE: LazyLock<Shading> = LazyLock::new(|| with_alpha("1.0 - prepared(pixel.uv).a"));
    if inverted { &OUTSIDE } else { &INSIDE }
}
