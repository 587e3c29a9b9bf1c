//! One texture of the atlas. Each bitmap in it has a border of one texel, so that none bleeds into another.

use coinop_draw::Bitmap;
use etagere::{AllocId, AtlasAllocator, size2};

use crate::{
    bindings::{BoundTexture, ShaderBindings},
    gpu::{Gpu, RGBA},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum BorderFill {
    /// The border repeats the outermost pixels, so tiles meet without a seam.
    Repeated,
    /// The border is transparent, so a turned edge is smooth.
    Clear,
}

pub(super) struct AtlasPage {
    texture: wgpu::Texture,
    pub(super) bound: BoundTexture,
    allocator: AtlasAllocator,
}

impl AtlasPage {
    pub(super) fn new(gpu: &Gpu, bindings: &ShaderBindings, size: [u32; 2]) -> Self {
        let texture =
            gpu.texture(size, RGBA, wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST);
        let allocator = AtlasAllocator::new(size2(size[0] as i32, size[1] as i32));
        Self { bound: bindings.bind(gpu, &texture), texture, allocator }
    }

    pub(super) fn bytes(&self) -> usize {
        self.texture.width() as usize * self.texture.height() as usize * 4
    }

    /// Uploads the bitmap if there is room, and gives its top left texel.
    pub(super) fn store(
        &mut self,
        gpu: &Gpu,
        bitmap: &Bitmap,
        edge: BorderFill,
    ) -> Option<([u16; 2], AllocId)> {
        let width = bitmap.width + 2;
        let height = bitmap.height + 2;
        let allocation = self.allocator.allocate(size2(width as i32, height as i32))?;
        let corner = allocation.rectangle.min;
        let origin = wgpu::Origin3d { x: corner.x as u32, y: corner.y as u32, z: 0 };
        gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin, ..self.texture.as_image_copy() },
            &with_border(bitmap, edge),
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(width * 4), rows_per_image: None },
            wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        );
        Some(([corner.x as u16 + 1, corner.y as u16 + 1], allocation.id))
    }

    /// Returns whether the page is now empty.
    pub(super) fn release(&mut self, allocation: AllocId) -> bool {
        self.allocator.deallocate(allocation);
        self.allocator.is_empty()
    }
}

fn with_border(bitmap: &Bitmap, edge: BorderFill) -> Vec<u8> {
    let inner = bitmap.width as usize * 4;
    let stride = inner + 8;
    let mut rgba = vec![0; stride * (bitmap.height as usize + 2)];
    for (row, source) in rgba.chunks_mut(stride).skip(1).zip(bitmap.rgba.chunks(inner)) {
        row[4..][..inner].copy_from_slice(source);
        if edge == BorderFill::Repeated {
            row.copy_within(4..8, 0);
            row.copy_within(inner..inner + 4, inner + 4);
        }
    }
    if edge == BorderFill::Repeated {
        let last = rgba.len() - stride;
        rgba.copy_within(stride..stride * 2, 0);
        rgba.copy_within(last - stride..last, last);
    }
    rgba
}
