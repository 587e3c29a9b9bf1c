// What every shader starts with. An instance is a strip of four vertices, in physical pixels.

// Two over the target's width and height.
@group(0) @binding(0) var<uniform> pixel: vec4f;
@group(0) @binding(1) var page: texture_2d<f32>;
@group(0) @binding(2) var page_sampler: sampler;

// (0, 0) at the top left of the instance, (1, 1) at the bottom right.
fn corner_of(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32((index >> 1u) & 1u));
}

fn turned(point: vec2f, cos_sin: vec2f) -> vec2f {
    return vec2f(point.x * cos_sin.x - point.y * cos_sin.y, point.x * cos_sin.y + point.y * cos_sin.x);
}

fn to_clip(point: vec2f) -> vec4f {
    return vec4f(point.x * pixel.x - 1.0, 1.0 - point.y * pixel.y, 0.0, 1.0);
}

fn premultiplied(color: vec4f, alpha: f32) -> vec4f {
    return vec4f(color.rgb, 1.0) * (color.a * alpha);
}
