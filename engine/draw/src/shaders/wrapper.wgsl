
// What follows every author's shader. `engine/render` fills its bindings and instances.

struct Pixel {
    // With straight alpha.
    color: vec4f,
    // From (0, 0) at the top left of what is shaded to (1, 1) at its bottom right.
    uv: vec2f,
    size: vec2f,
    position: vec2f,
    time: f32,
    age: f32,
    step: i32,
}

struct coinop_Uniforms {
    // The work that loops may do is in x.
    limits: vec4f,
    // Left, top, right and bottom of each picture, in texels.
    pictures: array<vec4f, 4>,
    values: array<vec4f, 16>,
}

// Two over the target's width and height.
@group(0) @binding(0) var<uniform> coinop_target: vec4f;
@group(0) @binding(1) var coinop_source: texture_2d<f32>;
@group(0) @binding(2) var coinop_smooth: sampler;
@group(1) @binding(0) var<uniform> coinop_uniforms: coinop_Uniforms;
@group(1) @binding(1) var coinop_picture_sampler: sampler;
@group(1) @binding(2) var coinop_prepared: texture_2d<f32>;

var<private> params: coinop_Params;
var<private> coinop_loop_work: i32;
// These take a uv to its share of the cells, which are a corner and a size within their textures.
var<private> coinop_axes: vec4f;
var<private> coinop_origin: vec2f;
var<private> coinop_source_cell: vec4f;
var<private> coinop_source_limits: vec4f;
var<private> coinop_prepared_cell: vec4f;
var<private> coinop_prepared_limits: vec4f;

struct coinop_Instance {
    // Each of these three is a corner and a size, in pixels.
    @location(0) covered: vec4f,
    @location(1) source: vec4f,
    @location(2) prepared: vec4f,
    // Where a step of 1 along u leads, and one along v, as shares of those three.
    @location(3) axes: vec4f,
    // Where a uv of (0, 0) lies likewise, and then the size of what is shaded.
    @location(4) origin_size: vec4f,
    // Its centre, and the cosine and sine of its angle.
    @location(5) place: vec4f,
    @location(6) time_age_step: vec3f,
    // Alpha and hiding.
    @location(7) effects: vec4f,
}

struct coinop_Fragment {
    @builtin(position) clip: vec4f,
    @location(0) uv_position: vec4f,
    @location(1) @interpolate(flat, either) source: vec4f,
    @location(2) @interpolate(flat, either) source_limits: vec4f,
    @location(3) @interpolate(flat, either) prepared: vec4f,
    @location(4) @interpolate(flat, either) prepared_limits: vec4f,
    @location(5) @interpolate(flat, either) axes: vec4f,
    @location(6) @interpolate(flat, either) origin_size: vec4f,
    @location(7) @interpolate(flat, either) time_age_step: vec3f,
    @location(8) @interpolate(flat, either) effects: vec2f,
}

// The centres of a cell's outermost texels, beyond which its neighbours would show.
fn coinop_limits(cell: vec4f) -> vec4f {
    return vec4f(cell.xy + 0.5, cell.xy + cell.zw - 0.5);
}

@vertex
fn coinop_vertex(@builtin(vertex_index) index: u32, in: coinop_Instance) -> coinop_Fragment {
    let corner = vec2f(f32(index & 1u), f32((index >> 1u) & 1u));
    let point = in.covered.xy + corner * in.covered.zw;
    let along = corner - in.origin_size.xy;
    let uv = vec2f(along.x * in.axes.w - along.y * in.axes.z, along.y * in.axes.x - along.x * in.axes.y)
        / (in.axes.x * in.axes.w - in.axes.y * in.axes.z);
    let local = (uv - 0.5) * in.origin_size.zw;
    let turned = vec2f(local.x * in.place.z - local.y * in.place.w, local.x * in.place.w + local.y * in.place.z);
    let source = vec2f(textureDimensions(coinop_source)).xyxy;
    let prepared = vec2f(textureDimensions(coinop_prepared)).xyxy;
    return coinop_Fragment(
        vec4f(point.x * coinop_target.x - 1.0, 1.0 - point.y * coinop_target.y, 0.0, 1.0),
        vec4f(uv, in.place.xy + turned),
        in.source / source,
        coinop_limits(in.source) / source,
        in.prepared / prepared,
        coinop_limits(in.prepared) / prepared,
        in.axes,
        vec4f(in.origin_size.xy, abs(in.origin_size.zw)),
        in.time_age_step,
        in.effects.xy,
    );
}

// Added light has colour without opacity, and so is given as much as its brightest part.
fn coinop_straight(texel: vec4f) -> vec4f {
    let alpha = max(max(texel.a, texel.r), max(texel.g, texel.b));
    return vec4f(texel.rgb / max(alpha, 1e-6), alpha);
}

fn coinop_within(cell: vec4f, limits: vec4f, uv: vec2f) -> vec2f {
    let share = coinop_origin + uv.x * coinop_axes.xy + uv.y * coinop_axes.zw;
    return clamp(cell.xy + share * cell.zw, limits.xy, limits.zw);
}

fn sample(uv: vec2f) -> vec4f {
    let at = coinop_within(coinop_source_cell, coinop_source_limits, uv);
    return coinop_straight(textureSampleLevel(coinop_source, coinop_smooth, at, 0.0));
}

fn prepared(uv: vec2f) -> vec4f {
    let at = coinop_within(coinop_prepared_cell, coinop_prepared_limits, uv);
    return coinop_straight(textureSampleLevel(coinop_prepared, coinop_smooth, at, 0.0));
}

// A picture repeats, but a uv of exactly 1 is its far edge.
fn coinop_in_picture(edges: vec4f, texture_size: vec2u, uv: vec2f) -> vec2f {
    let share = select(fract(uv), uv, uv == vec2f(1.0));
    return clamp(mix(edges.xy, edges.zw, share), edges.xy + 0.5, edges.zw - 0.5) / vec2f(texture_size);
}

fn coinop_begin(in: coinop_Fragment) -> Pixel {
    coinop_read_params();
    coinop_loop_work = i32(coinop_uniforms.limits.x);
    coinop_axes = in.axes;
    coinop_origin = in.origin_size.xy;
    coinop_source_cell = in.source;
    coinop_source_limits = in.source_limits;
    coinop_prepared_cell = in.prepared;
    coinop_prepared_limits = in.prepared_limits;
    let uv = in.uv_position.xy;
    let clock = in.time_age_step;
    return Pixel(sample(uv), uv, in.origin_size.zw, in.uv_position.zw, clock.x, clock.y, i32(clock.z));
}

fn coinop_end(in: coinop_Fragment, shaded: vec4f) -> vec4f {
    let color = clamp(shaded, vec4f(0.0), vec4f(1.0));
    return vec4f(color.rgb, in.effects.y) * (color.a * in.effects.x);
}

@fragment
fn coinop_shade(in: coinop_Fragment) -> @location(0) vec4f {
    return coinop_end(in, shade(coinop_begin(in)));
}
