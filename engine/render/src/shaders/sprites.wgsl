// Sprites alone, with as little as possible left to do for each pixel.

struct Fragment {
    @builtin(position) position: vec4f,
    // The texture coordinates, then how much white to add.
    @location(0) uv_white: vec3f,
    // Not `flat`, with which Mesa's software rasteriser is slower to draw sprites to a window.
    @location(1) tint: vec4f,
}

struct Quad {
    @location(0) center_size: vec4f,
    @location(1) angle: f32,
    @location(2) half_texels: vec4u,
    @location(3) tint: vec4f,
    // Alpha, hiding, flash and kind.
    @location(4) effects: vec4f,
}

fn place(index: u32, in: Quad, stretches: bool) -> Fragment {
    let kind = u32(in.effects.w * 255.0 + 0.5);
    // A shader's cosine of 0 need not be exactly 1.
    let cos_sin = select(vec2f(1.0, 0.0), vec2f(cos(in.angle), sin(in.angle)), kind == FREE);
    let corner = quad_corner(index, in.center_size.xy, in.center_size.zw, cos_sin, kind, stretches);
    let uv = mix(vec2f(in.half_texels.xy), vec2f(in.half_texels.zw), corner.share) / vec2f(textureDimensions(page) * 2u);
    let tint = premultiplied(in.tint, in.effects.x);
    let unflashed = vec4f(tint.rgb * (1.0 - in.effects.z), tint.a * in.effects.y);
    return Fragment(to_clip(corner.point), vec3f(uv, tint.a * in.effects.z), unflashed);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, in: Quad) -> Fragment {
    return place(index, in, false);
}

@vertex
fn on_grid(@builtin(vertex_index) index: u32, in: Quad) -> Fragment {
    return place(index, in, true);
}

fn shade(in: Fragment) -> vec4f {
    let texel = textureSampleLevel(page, page_sampler, in.uv_white.xy, 0.0);
    return texel * in.tint + vec4f(vec3f(texel.a * in.uv_white.z), 0.0);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    return shade(in);
}

@fragment
fn plain(in: Fragment) -> @location(0) vec4f {
    return textureSampleLevel(page, page_sampler, in.uv_white.xy, 0.0);
}

struct Gradient {
    @builtin(position) position: vec4f,
    @location(0) color: vec4f,
}

@vertex
fn gradient_corner(@builtin(vertex_index) index: u32, in: Quad) -> Gradient {
    let corner = place(index, in, true);
    return Gradient(corner.position, shade(corner));
}

@fragment
fn gradient(in: Gradient) -> @location(0) vec4f {
    return in.color;
}
