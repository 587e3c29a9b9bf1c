// An old television: a bulging screen, dark gaps between its lines, and colours that do not quite meet.

const TURN = 6.2831853;

fn shade(pixel: Pixel) -> vec4f {
    let centred = pixel.uv * 2.0 - 1.0;
    let bulged = centred * (1.0 + centred.yx * centred.yx * params.curve * 0.15);
    let uv = bulged * 0.5 + 0.5;
    let fringe = vec2f(params.fringe / pixel.size.x, 0.0);
    let middle = sample(uv);
    let color = vec3f(sample(uv + fringe).r, middle.g, sample(uv - fringe).b);

    // Lines that are too close for the window to show would only beat against its pixels.
    let line = uv.y * params.lines;
    let depth = params.line_darkness * saturate(3.0 - 6.0 * fwidth(line));
    let gap = 1.0 - depth * 0.5 * (cos(line * TURN) + 0.5);
    let inside = saturate((1.0 - abs(bulged)) / fwidth(bulged) + 0.5);
    return vec4f(color * gap * inside.x * inside.y, middle.a);
}
