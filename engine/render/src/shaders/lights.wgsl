// One sector of a light. Each reaches the light's edge, whatever wall it meets, so that neighbours share their
// corners and leave no crack.

struct Sector {
    // The light's centre, its radius, and how far it reaches into a wall.
    @location(0) light: vec4f,
    // The unit vectors along the sector's two sides.
    @location(1) sides: vec4f,
    // The wall as `LightSector` has it, how far the sides are drawn, and the intensity.
    @location(2) wall: vec4f,
    // The beam's direction, and half its width in radians.
    @location(3) beam: vec3f,
    @location(4) color: vec4f,
    @location(7) effects: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // From the light's centre.
    @location(0) local: vec2f,
    // The wall, the radius and the depth.
    @location(1) @interpolate(flat, either) limits: vec4f,
    // The direction, and the cosines at which the beam ends and starts to fade.
    @location(2) @interpolate(flat, either) beam: vec4f,
    // Then the intensity.
    @location(3) @interpolate(flat, either) color: vec4f,
}

// The share of a beam's width that is at full brightness.
const BEAM_CORE = 0.7;

@vertex
fn vertex(@builtin(vertex_index) index: u32, in: Sector) -> Fragment {
    let corner = corner_of(index);
    let local = select(in.sides.xy, in.sides.zw, corner.x > 0.5) * (in.wall.z * corner.y);
    let edges = select(cos(in.beam.z * vec2f(1.0, BEAM_CORE)), vec2f(-3.0, -2.0), in.beam.z > 3.14);
    return Fragment(
        to_clip(in.light.xy + local),
        local,
        vec4f(in.wall.xy, in.light.zw),
        vec4f(in.beam.xy, edges),
        vec4f(premultiplied(in.color, in.effects.x).rgb, in.wall.w),
    );
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let away = max(length(in.local), 0.001);
    let near = saturate(1.0 - away * away / (in.limits.z * in.limits.z));
    let in_wall = away * (1.0 - 1.0 / max(dot(in.limits.xy, in.local), 1.0));
    let open = saturate(1.0 - in_wall / in.limits.w);
    let in_beam = saturate((dot(in.local, in.beam.xy) / away - in.beam.z) / max(in.beam.w - in.beam.z, 1e-6));
    return vec4f(in.color.rgb * (min(near * near * in.color.w, 1.0) * open * in_beam), 0.0);
}
