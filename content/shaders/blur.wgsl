// The steps blur across and then down. Colours count by their opacity, so that no dark rim appears.

// On each side. A small radius needs fewer, one for each texel.
const MOST_TAPS = 12.0;

fn weighted(color: vec4f) -> vec4f {
    return vec4f(color.rgb * color.a, color.a);
}

fn unweighted(sum: vec4f) -> vec4f {
    return vec4f(sum.rgb / max(sum.a, 0.001), sum.a);
}

fn prepare(pixel: Pixel) -> vec4f {
    let reach = select(vec2f(0.0, 1.0), vec2f(1.0, 0.0), pixel.step == 0) * params.radius / pixel.size;
    let taps = clamp(ceil(length(reach / fwidth(pixel.uv))), 1.0, MOST_TAPS);
    var sum = vec4f(0.0);
    var total = 0.0;
    for (var tap = -taps; tap <= taps; tap += 1.0) {
        let along = tap / taps;
        let weight = exp(-4.0 * along * along);
        sum += weighted(prepared(pixel.uv + reach * along)) * weight;
        total += weight;
    }
    return unweighted(sum / total);
}

fn shade(pixel: Pixel) -> vec4f {
    // The steps work at half the size, which alone would blur more than a small radius asks.
    return unweighted(mix(weighted(pixel.color), weighted(prepared(pixel.uv)), saturate(params.radius / 2.0)));
}
