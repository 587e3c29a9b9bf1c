//! Writes the WGSL that goes after an author's, so that the lines of both texts are the same.

use super::Param;

const PREPARE: &str = "
@fragment
fn coinop_prepare(in: coinop_Fragment) -> @location(0) vec4f {
    return coinop_end(in, prepare(coinop_begin(in)));
}
";
/// After the uniforms, the sampler and what `prepare` has made.
const FIRST_PICTURE_BINDING: usize = 3;

pub(super) fn wrapper(params: &[(String, Param)], pictures: &[&str], has_steps: bool) -> String {
    let mut text = include_str!("wrapper.wgsl").to_owned();
    let mut members = String::new();
    let mut reads = String::new();
    for (index, (name, param)) in params.iter().enumerate() {
        let length = param.length();
        members += &format!("{name}: {}, ", ["f32", "vec2f", "vec3f", "vec4f"][length - 1]);
        reads += &format!("params.{name} = coinop_uniforms.values[{index}].{}; ", &"xyzw"[..length]);
    }
    // A struct cannot be empty.
    text += &format!(
        "struct coinop_Params {{ {members}coinop_last: f32 }}\nfn coinop_read_params() {{ {reads} }}\n"
    );
    for (index, name) in pictures.iter().enumerate() {
        text += &format!(
            "@group(1) @binding({binding}) var coinop_picture_{index}: texture_2d<f32>;
            fn {name}(uv: vec2f) -> vec4f {{
                let size = textureDimensions(coinop_picture_{index});
                let at = coinop_in_picture(coinop_uniforms.pictures[{index}], size, uv);
                return coinop_straight(textureSampleLevel(coinop_picture_{index}, coinop_picture_sampler, at, 0.0));
            }}\n",
            binding = FIRST_PICTURE_BINDING + index
        );
    }
    if has_steps {
        text += PREPARE;
    }
    text
}

/// Whether a parameter or a picture can be called this.
pub fn is_shader_name(name: &str) -> bool {
    let is_word = name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    is_word
        && name.len() <= 64
        && !name.starts_with("coinop_")
        && naga::front::wgsl::parse_str(&format!("const {name} = 0;")).is_ok()
}
