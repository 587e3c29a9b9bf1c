// Burns away in patches: by `amount`, or with `seconds` over that much of an entity's life.

fn random(corner: vec2f) -> f32 {
    let cell = bitcast<vec2u>(vec2i(corner));
    var bits = (cell.x * 0x9e3779b1u) ^ (cell.y * 0x85ebca77u + 0x27d4eb2fu);
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    return f32((bits ^ (bits >> 12u)) & 0xffffu) / 65536.0;
}

fn noise(at: vec2f) -> f32 {
    let corner = floor(at);
    let share = smoothstep(vec2f(0.0), vec2f(1.0), at - corner);
    let top = mix(random(corner), random(corner + vec2f(1.0, 0.0)), share.x);
    let bottom = mix(random(corner + vec2f(0.0, 1.0)), random(corner + 1.0), share.x);
    return mix(top, bottom, share.y);
}

fn shade(pixel: Pixel) -> vec4f {
    let amount = select(params.amount, pixel.age / max(params.seconds, 0.001), params.seconds > 0.0);
    let at = pixel.uv * pixel.size / max(params.grain, 0.001);
    let strength = noise(at) * 0.7 + noise(at * 2.3 + 17.0) * 0.3;
    // At 0 not even the burning edge has begun, and at 1 it too has gone.
    let left = strength - mix(-params.edge, 1.0, amount);
    let color = mix(pixel.color.rgb, params.color.rgb, f32(left < params.edge) * params.color.a);
    return vec4f(color, pixel.color.a * f32(left >= 0.0));
}
