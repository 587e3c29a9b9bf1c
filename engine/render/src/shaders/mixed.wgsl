// Draws any instance, so that shapes, text and sprites can share a draw call.
//
// Unless its kind says otherwise, `place` is the centre and the cosine and sine of the angle, and `extent` is
// half the size, the outline's width and the blur. Each kind says what `figure` holds.
//
// A ring's or an arc's box is square. Two unequal numbers in place of its size are the angles of one sector.

const SMOOTH = 0u;    // left, top, right and bottom, in texels
const NEAREST = 1u;   // the same
const CORNERS = 2u;   // the opacity at each corner; `place` and `extent` are the four corners
const RECT = 3u;      // the corners' radius
const ELLIPSE = 4u;   // nothing
const RING = 5u;      // the radius and half the width
const FLAT_ARC = 6u;  // the same, then the direction of one end
const ROUND_ARC = 7u; // the same
const STAR = 8u;      // the radius, the angle from a point to a notch, and that notch

// A shape larger than this is drawn over the whole target, as rasterisers lose precision far outside it.
const HUGE = 16384.0;
// How far out the corners of a sector of a 32nd of a turn must be for its straight side to clear the circle.
const SECTOR_BULGE = 1.005;

struct Instance {
    @location(0) place: vec4f,
    @location(1) extent: vec4f,
    @location(2) figure: vec4f,
    // Scales a point to its place in the gradient, which is radial if z is 1. For a texture, x is the kind of quad.
    @location(3) gradient: vec3f,
    @location(4) first: vec4f,
    @location(5) last: vec4f,
    @location(6) outline: vec4f,
    // Alpha, hiding, flash and kind.
    @location(7) effects: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // A texel, an opacity, or a point measured from the shape's centre.
    @location(0) local: vec2f,
    @location(1) @interpolate(flat, either) extent: vec4f,
    @location(2) @interpolate(flat, either) figure: vec4f,
    // The gradient, then hiding.
    @location(3) @interpolate(flat, either) gradient: vec4f,
    @location(4) @interpolate(flat, either) first: vec4f,
    // For a texture, the white to add.
    @location(5) @interpolate(flat, either) last: vec4f,
    @location(6) @interpolate(flat, either) outline: vec4f,
    @location(7) @interpolate(flat, either) kind: u32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, in: Instance) -> Fragment {
    let corner = corner_of(index);
    var out: Fragment;
    out.kind = u32(in.effects.w * 255.0 + 0.5);
    out.extent = in.extent;
    out.figure = in.figure;
    out.gradient = vec4f(in.gradient, in.effects.y);
    out.first = premultiplied(in.first, in.effects.x);
    out.last = premultiplied(in.last, in.effects.x);
    out.outline = premultiplied(in.outline, in.effects.x);

    var point: vec2f;
    if out.kind <= NEAREST {
        let on_quad = quad_corner(index, in.place.xy, in.extent.xy * 2.0, in.place.zw, u32(in.gradient.x), out.kind == NEAREST);
        point = on_quad.point;
        out.local = mix(in.figure.xy, in.figure.zw, on_quad.share);
        out.extent = vec4f(1.0 / vec2f(textureDimensions(page)), 0.0, 0.0);
        out.last = vec4f(vec3f(out.first.a * in.effects.z), 0.0);
        out.first = vec4f(out.first.rgb * (1.0 - in.effects.z), out.first.a);
    } else if out.kind == CORNERS {
        let pair = select(in.place, in.extent, corner.y > 0.5);
        let opacities = select(in.figure.xy, in.figure.zw, corner.y > 0.5);
        point = select(pair.xy, pair.zw, corner.x > 0.5);
        out.local = vec2f(select(opacities.x, opacities.y, corner.x > 0.5));
    } else if out.kind >= RING && out.kind <= ROUND_ARC && in.extent.x != in.extent.y {
        let reach = in.figure.y + in.extent.w + 1.0;
        let angle = select(in.extent.x, in.extent.y, corner.x > 0.5);
        let radius = select(in.figure.x - reach, (in.figure.x + reach) * SECTOR_BULGE, corner.y > 0.5);
        out.local = vec2f(cos(angle), sin(angle)) * radius;
        point = in.place.xy + turned(out.local, in.place.zw);
    } else {
        let reach = in.extent.xy + in.extent.w + 1.0;
        out.local = (corner * 2.0 - 1.0) * reach;
        point = in.place.xy + turned(out.local, in.place.zw);
        if max(reach.x, reach.y) > HUGE {
            point = corner * 2.0 / pixel.xy;
            out.local = turned(point - in.place.xy, vec2f(in.place.z, -in.place.w));
        }
    }
    out.position = to_clip(point);
    return out;
}

// Each of these gives a point's distance from the edge, negative inside.

fn rect(point: vec2f, half: vec2f, radius: f32) -> f32 {
    let beyond = abs(point) - half + radius;
    return length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// An estimate, from how fast the ellipse's own equation changes at the point. It runs too deep along the
// long axis.
fn ellipse(point: vec2f, radii: vec2f) -> f32 {
    let unit = (abs(point) + 0.001) / radii;
    let level = length(unit);
    // The estimate falls short beyond a flat ellipse's ends. The distance to its box is never too much.
    let beyond = abs(point) - radii;
    return max((level - 1.0) / length(unit / level / radii), max(beyond.x, beyond.y));
}

fn arc(point: vec2f, figure: vec4f, kind: u32) -> f32 {
    let band = abs(length(point) - figure.x) - figure.y;
    if kind == RING {
        return band;
    }
    // Mirrored onto one end, then measured from it: outwards, and on round the circle.
    let end = turned(vec2f(point.x, abs(point.y)), vec2f(figure.z, -figure.w)) - vec2f(figure.x, 0.0);
    if kind == ROUND_ARC {
        return select(band, length(end) - figure.y, end.y > 0.0);
    }
    let cap = length(vec2f(max(abs(end.x) - figure.y, 0.0), end.y));
    return select(max(band, -cap), cap, end.y > 0.0);
}

fn star(point: vec2f, figure: vec4f) -> f32 {
    // Turned and mirrored so that the nearest tip lies along x and the point just after it.
    let upright = vec2f(-point.y, point.x + 0.0001);
    let tip = round(atan2(upright.y, upright.x) / (2.0 * figure.y)) * 2.0 * figure.y;
    let folded = turned(upright, vec2f(cos(tip), -sin(tip)));
    let offset = vec2f(folded.x - figure.x, abs(folded.y));
    let side = figure.zw - vec2f(figure.x, 0.0);
    let away = length(offset - side * saturate(dot(offset, side) / dot(side, side)));
    return select(-away, away, offset.x * side.y > offset.y * side.x);
}

// How much of a pixel lies inside an edge at `distance`.
fn coverage(distance: f32, blur: f32) -> f32 {
    let share = saturate(0.5 - distance / (2.0 * max(blur, 0.5)));
    return select(share, share * share * (3.0 - 2.0 * share), blur > 0.5);
}

// The far edge, `thickness` away, matters when the blur reaches it: left out, it shows as a crease.
fn paint(in: Fragment, distance: f32, thickness: f32) -> vec4f {
    let scaled = in.local * in.gradient.xy;
    let along = select(scaled.x + scaled.y + 0.5, length(scaled), in.gradient.z > 0.5);
    let fill = mix(in.first, in.last, saturate(along));
    let near = coverage(distance, in.extent.w);
    let whole = near - coverage(distance + thickness, in.extent.w);
    let edge = min(whole, near - coverage(distance + in.extent.z, in.extent.w));
    return fill * whole + (in.outline - fill * in.outline.a) * edge;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    var color: vec4f;
    if in.kind <= NEAREST {
        let at = select(in.local, floor(in.local) + 0.5, in.kind == NEAREST);
        let texel = textureSampleLevel(page, page_sampler, at * in.extent.xy, 0.0);
        color = texel * in.first + texel.a * in.last;
    } else if in.kind == CORNERS {
        color = in.first * saturate(in.local.x);
    } else {
        var distance: f32;
        var thickness = 2.0 * min(in.extent.x, in.extent.y);
        if in.kind == RECT {
            distance = rect(in.local, in.extent.xy, in.figure.x);
        } else if in.kind == ELLIPSE {
            distance = ellipse(in.local, in.extent.xy);
        } else if in.kind == STAR {
            distance = star(in.local, in.figure);
        } else {
            distance = arc(in.local, in.figure, in.kind);
            thickness = 2.0 * in.figure.y;
        }
        color = paint(in, distance, thickness);
    }
    return vec4f(color.rgb, color.a * in.gradient.w);
}

// A software rasteriser runs every branch above for every pixel, so large shapes have their own entries.
@fragment
fn rounded_rect(in: Fragment) -> @location(0) vec4f {
    let color = paint(in, rect(in.local, in.extent.xy, in.figure.x), 2.0 * min(in.extent.x, in.extent.y));
    return vec4f(color.rgb, color.a * in.gradient.w);
}

// No rounded corners, outline, blur or radial gradient.
@fragment
fn plain_rect(in: Fragment) -> @location(0) vec4f {
    let inside = saturate(in.extent.xy - abs(in.local) + 0.5);
    let color = mix(in.first, in.last, saturate(dot(in.local, in.gradient.xy) + 0.5)) * (inside.x * inside.y);
    return vec4f(color.rgb, color.a * in.gradient.w);
}

@fragment
fn band(in: Fragment) -> @location(0) vec4f {
    let color = paint(in, arc(in.local, in.figure, in.kind), 2.0 * in.figure.y);
    return vec4f(color.rgb, color.a * in.gradient.w);
}

@fragment
fn triangles(in: Fragment) -> @location(0) vec4f {
    return vec4f(in.first.rgb, in.first.a * in.gradient.w) * saturate(in.local.x);
}
