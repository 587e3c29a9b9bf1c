//! Tells an author's shader where its uniforms and textures are, on a GL driver where wgpu does not.
//!
//! wgpu takes a driver that has compute shaders to have `layout(binding)` too. NVIDIA's has them as an extension of
//! GL 3.3, whose language lacks that layout, so everything stays in slot 0. That is right for the first bind group,
//! which is all that the built-in shaders have, and wrong for the second.
#![expect(unsafe_code)]

use std::num::NonZeroU32;

use coinop_draw::shaders::MAX_SHADER_PICTURES;
use glow::HasContext;

/// The first version of GL in which wgpu's assumption holds.
const SOUND_VERSION: (u32, u32) = (4, 3);
/// The first bind group has one uniform and one texture.
const FIRST_FREE_SLOT: u32 = 1;
/// In the second bind group.
const FIRST_TEXTURE_BINDING: u32 = 2;
const TEXTURES: u32 = 1 + MAX_SHADER_PICTURES as u32;

/// `create` makes one pipeline of an author's shader.
pub(super) fn assign<T>(device: &wgpu::Device, create: impl FnOnce() -> T) -> T {
    // wgpu does not show a pipeline's program. Its number lies between those of one made before it and one made after.
    let first = with_old_gl(device, next_program_number);
    let pipeline = create();
    with_old_gl(device, |gl| {
        for number in first?..next_program_number(gl)? {
            assign_in(gl, glow::NativeProgram(NonZeroU32::new(number)?));
        }
        Some(())
    });
    pipeline
}

/// None on any other back end or version.
fn with_old_gl<T>(device: &wgpu::Device, work: impl FnOnce(&glow::Context) -> Option<T>) -> Option<T> {
    // SAFETY: nothing of wgpu's is destroyed through it.
    let device = unsafe { device.as_hal::<wgpu::hal::api::Gles>() }?;
    let gl = device.context().lock();
    let version = gl.version();
    if version.is_embedded || (version.major, version.minor) >= SOUND_VERSION {
        return None;
    }
    work(&gl)
}

fn next_program_number(gl: &glow::Context) -> Option<u32> {
    // SAFETY: the context is current while it is locked, and the program is this function's own.
    unsafe {
        let program = gl.create_program().ok()?;
        gl.delete_program(program);
        Some(program.0.get())
    }
}

/// The names are those that naga writes for `wrapper.wgsl`. A built-in shader has none of them.
fn assign_in(gl: &glow::Context, program: glow::Program) {
    // SAFETY: the context is current while it is locked. wgpu chooses its program again in every pass.
    unsafe {
        if !gl.is_program(program) || !gl.get_program_link_status(program) {
            return;
        }
        gl.use_program(Some(program));
        for block in 0..gl.get_program_parameter_i32(program, glow::ACTIVE_UNIFORM_BLOCKS) as u32 {
            if gl.get_active_uniform_block_name(program, block).starts_with("coinop_Uniforms") {
                gl.uniform_block_binding(program, block, FIRST_FREE_SLOT);
            }
        }
        for texture in 0..TEXTURES {
            for stage in ["vs", "fs"] {
                let name = format!("_group_1_binding_{}_{stage}", FIRST_TEXTURE_BINDING + texture);
                let location = gl.get_uniform_location(program, &name);
                gl.uniform_1_i32(location.as_ref(), (FIRST_FREE_SLOT + texture) as i32);
            }
        }
    }
}
