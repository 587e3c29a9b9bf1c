//! The textures that a frame draws groups and pictures into. They are kept for the frames that follow.

use crate::{
    bindings::{BoundTexture, MAX_PASSES, ShaderBindings},
    gpu::Gpu,
};

/// What the sheets of one frame may take, and again those that are kept unused.
const MAX_BYTES: usize = 512 << 20;
/// A texture that no frame has used for this many is dropped.
const IDLE_FRAMES: u64 = 120;
/// A shared sheet's sides are multiples of this, so that it suits later frames whose groups have moved.
const SIDE_STEP: u32 = 128;

/// Good for one frame.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct SheetId(usize);

struct SheetTexture {
    bound: BoundTexture,
    size: [u32; 2],
    used: u64,
}

pub(crate) struct Sheets {
    gpu: Gpu,
    bindings: ShaderBindings,
    format: wgpu::TextureFormat,
    idle: Vec<SheetTexture>,
    /// By id. One gets its texture once its size is known.
    in_use: Vec<Option<SheetTexture>>,
    bytes: usize,
    frame: u64,
}

impl Sheets {
    pub(crate) fn new(gpu: &Gpu, bindings: ShaderBindings, format: wgpu::TextureFormat) -> Self {
        Self { gpu: gpu.clone(), bindings, format, idle: Vec::new(), in_use: Vec::new(), bytes: 0, frame: 0 }
    }

    pub(crate) fn begin_frame(&mut self) {
        self.frame += 1;
        self.bytes = 0;
        self.idle.retain(|texture| texture.used + IDLE_FRAMES > self.frame);
        if self.idle.iter().map(|texture| bytes_of(texture.size)).sum::<usize>() > MAX_BYTES / 2 {
            self.idle.clear();
        }
        self.idle.extend(self.in_use.drain(..).flatten());
    }

    pub(crate) fn max_side(&self) -> u32 {
        self.gpu.max_side
    }

    /// None when the frame has as many as it may. One pass is the target's own.
    pub(crate) fn add(&mut self) -> Option<SheetId> {
        if self.in_use.len() + 1 >= MAX_PASSES {
            return None;
        }
        self.in_use.push(None);
        Some(SheetId(self.in_use.len() - 1))
    }

    /// Whether there is room for a sheet to grow from one size to another. If so it is taken.
    pub(crate) fn take_room(&mut self, before: [u32; 2], after: [u32; 2]) -> bool {
        let bytes = self.bytes + bytes_of(after) - bytes_of(before);
        let fits = bytes <= MAX_BYTES && after.iter().all(|side| *side <= self.max_side());
        if fits {
            self.bytes = bytes;
        }
        fits
    }

    /// What [`Self::give_texture`] is best asked for, by a sheet that needs at least this.
    pub(crate) fn roomy_size(&self, size: [u32; 2]) -> [u32; 2] {
        size.map(|side| side.next_multiple_of(SIDE_STEP).clamp(1, self.max_side()))
    }

    pub(crate) fn give_texture(&mut self, sheet: SheetId, size: [u32; 2]) {
        let bound = match self.idle.iter().position(|texture| texture.size == size) {
            Some(index) => self.idle.swap_remove(index).bound,
            None => {
                let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
                self.bindings.bind(&self.gpu, &self.gpu.texture(size, self.format, usage))
            }
        };
        self.in_use[sheet.0] = Some(SheetTexture { bound, size, used: self.frame });
    }

    pub(crate) fn texture(&self, sheet: SheetId) -> Option<&BoundTexture> {
        Some(&self.in_use[sheet.0].as_ref()?.bound)
    }

    #[cfg(test)]
    pub(crate) fn len(&self) -> usize {
        self.idle.len() + self.in_use.len()
    }
}

fn bytes_of([width, height]: [u32; 2]) -> usize {
    width as usize * height as usize * 4
}
