// The corners fade to a colour.

fn shade(pixel: Pixel) -> vec4f {
    // This is 1 in the corners.
    let away = length(pixel.uv - 0.5) * sqrt(2.0);
    let fade = smoothstep(1.0 - max(params.softness, 0.001), 1.0, away) * params.amount * params.color.a;
    return vec4f(mix(pixel.color.rgb, params.color.rgb, fade), pixel.color.a);
}
