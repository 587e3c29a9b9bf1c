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

// The kinds of quad. The one between these is upright.
const FREE = 0u;
const TRANSPOSED = 2u;

// An edge is added to this and rounded down, as in `close_calls.rs`.
const EDGE_ROUNDING = 0.5137;

struct QuadCorner {
    point: vec2f,
    // From (0, 0) at the picture's top left to (1, 1) at its bottom right.
    share: vec2f,
}

// Unless the quad is free, the corner goes on a whole pixel. The picture is then either stretched to it, or stays
// where it was, so that it can move by less than a pixel. No pixel's centre is far enough outside it to show more
// than its border.
fn quad_corner(index: u32, center: vec2f, size: vec2f, cos_sin: vec2f, kind: u32, stretches: bool) -> QuadCorner {
    let corner = corner_of(index);
    let exact = center + turned((corner - 0.5) * size, cos_sin);
    let point = select(floor(exact + EDGE_ROUNDING), exact, kind == FREE);
    let moved = select((point - exact) / size, vec2f(0.0), abs(size) < vec2f(1.0));
    let share = select(corner + moved, corner, stretches);
    return QuadCorner(point, select(share, share.yx, kind == TRANSPOSED));
}
