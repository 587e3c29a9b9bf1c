// Colour grading. With its usual values it changes nothing.

const LUMA = vec3f(0.2126, 0.7152, 0.0722);

fn shade(pixel: Pixel) -> vec4f {
    let lit = pixel.color.rgb * params.brightness;
    let spread = (lit - 0.5) * params.contrast + 0.5;
    let color = saturate(mix(vec3f(dot(spread, LUMA)), spread, params.saturation));
    return vec4f(mix(params.lift.rgb, params.tint.rgb, color), pixel.color.a);
}
