// Sprites alone, with as little as possible left to do for each pixel.

struct Fragment {
    @builtin(position) position: vec4f,
    // The texture coordinates, then how much white to add.
    @location(0) uv_white: vec3f,
    @location(1) @interpolate(flat, either) tint: vec4f,
}

// `ink` is alpha, hiding and flash.
@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @location(0) center_size: vec4f,
    @location(1) angle: f32,
    @location(2) half_texels: vec4u,
    @location(3) color: vec4f,
    @location(4) ink: vec4f,
) -> Fragment {
    let corner = corner_of(index);
    let point = center_size.xy + turned((corner - 0.5) * center_size.zw, vec2f(cos(angle), sin(angle)));
    let uv = mix(vec2f(half_texels.xy), vec2f(half_texels.zw), corner) / vec2f(textureDimensions(page) * 2u);
    let tint = premultiplied(color, ink.x);
    return Fragment(to_clip(point), vec3f(uv, tint.a * ink.z), vec4f(tint.rgb * (1.0 - ink.z), tint.a * ink.y));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let texel = textureSample(page, page_sampler, in.uv_white.xy);
    return texel * in.tint + vec4f(vec3f(texel.a * in.uv_white.z), 0.0);
}
