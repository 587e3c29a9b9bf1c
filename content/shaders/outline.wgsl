// A line round the outside of what is opaque.

const WAYS = 16;
const TURN = 6.2831853;

fn shade(pixel: Pixel) -> vec4f {
    let reach = params.width / pixel.size;
    var near = 0.0;
    for (var way = 0; way < WAYS; way++) {
        let angle = f32(way) * TURN / f32(WAYS);
        let offset = vec2f(cos(angle), sin(angle)) * reach;
        // The nearer read finds what is thinner than the line.
        near = max(near, max(sample(pixel.uv + offset).a, sample(pixel.uv + offset * 0.5).a));
    }
    let line = max(near - pixel.color.a, 0.0) * params.color.a;
    let alpha = pixel.color.a + line;
    return vec4f((pixel.color.rgb * pixel.color.a + params.color.rgb * line) / max(alpha, 0.001), alpha);
}
