// Bright parts glow. The steps keep what is bright, blur that across, and blur it down.

// On each side. A small radius needs fewer, one for each texel.
const MOST_TAPS = 12.0;

fn bright(uv: vec2f) -> vec3f {
    let color = sample(uv);
    let level = max(color.r, max(color.g, color.b));
    let excess = saturate((level - params.threshold) / max(1.0 - params.threshold, 0.001));
    return color.rgb * color.a * excess * excess;
}

fn prepare(pixel: Pixel) -> vec4f {
    let texel = fwidth(pixel.uv);
    // Each of these pixels stands for 4 by 4, and each read takes in 2 by 2.
    let across = dpdx(pixel.uv) / 4.0;
    let down = dpdy(pixel.uv) / 4.0;
    if pixel.step == 0 {
        let top = bright(pixel.uv - down - across) + bright(pixel.uv - down + across);
        let bottom = bright(pixel.uv + down - across) + bright(pixel.uv + down + across);
        return vec4f((top + bottom) / 4.0, 1.0);
    }
    let reach = select(vec2f(0.0, 1.0), vec2f(1.0, 0.0), pixel.step == 1) * params.radius / pixel.size;
    let taps = clamp(ceil(length(reach / texel)), 1.0, MOST_TAPS);
    var sum = vec4f(0.0);
    for (var tap = -taps; tap <= taps; tap += 1.0) {
        let along = tap / taps;
        sum += vec4f(prepared(pixel.uv + reach * along).rgb, 1.0) * exp(-4.0 * along * along);
    }
    return sum / sum.a;
}

fn shade(pixel: Pixel) -> vec4f {
    let glow = saturate(prepared(pixel.uv).rgb * params.strength);
    // Adding it outright would burn a bright sky out to white.
    let light = mix(pixel.color.rgb * pixel.color.a, vec3f(1.0), glow);
    let alpha = saturate(pixel.color.a + max(glow.r, max(glow.g, glow.b)));
    return vec4f(light / max(alpha, 0.001), alpha);
}
