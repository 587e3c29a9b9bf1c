//! Opens an adapter, within limits that old machines meet.

use std::sync::{Arc, Mutex, PoisonError};

use crate::RenderError;

/// The format of the atlas and of captured images.
pub(crate) const RGBA: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

#[derive(Clone)]
pub(crate) struct Gpu {
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    /// The longest side of a texture.
    pub(crate) max_side: u32,
    /// The first error since the last check; later ones tend to follow from it.
    fault: Arc<Mutex<Option<String>>>,
}

impl Gpu {
    pub(crate) fn open(adapter: &wgpu::Adapter) -> Result<Self, RenderError> {
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let max_side = required_limits.max_texture_dimension_2d;
        let descriptor = wgpu::DeviceDescriptor {
            required_limits,
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) =
            pollster::block_on(adapter.request_device(&descriptor)).map_err(RenderError::no_adapter)?;

        let fault = Arc::new(Mutex::new(None));
        let noted = fault.clone();
        let note = move |message: String| {
            noted.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(message);
        };
        let note_loss = note.clone();
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| note(error.to_string())));
        device.set_device_lost_callback(move |_, why| note_loss(format!("the device was lost. {why}")));
        Ok(Self { device, queue, max_side, fault })
    }

    /// With its back end, as `WGPU_BACKEND` names that.
    pub(crate) fn adapter_name(&self) -> String {
        let info = self.device.adapter_info();
        format!("{} ({})", info.name, info.backend)
    }

    pub(crate) fn check(&self) -> Result<(), RenderError> {
        let fault = self.fault.lock().unwrap_or_else(PoisonError::into_inner).take();
        fault.map_or(Ok(()), |message| Err(RenderError::Driver(message)))
    }

    pub(crate) fn check_size(&self, size: [u32; 2]) -> Result<(), RenderError> {
        if size.iter().all(|side| (1..=self.max_side).contains(side)) {
            Ok(())
        } else {
            Err(RenderError::Size { size, limit: self.max_side })
        }
    }

    /// Blocks until everything submitted has been drawn.
    pub(crate) fn wait(&self) -> Result<(), RenderError> {
        self.device.poll(wgpu::PollType::wait_indefinitely()).map_err(RenderError::driver)?;
        self.check()
    }

    pub(crate) fn texture(
        &self,
        [width, height]: [u32; 2],
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        })
    }

    /// Its bindings are numbered from 0.
    pub(crate) fn bind_group_layout(
        &self,
        types: impl IntoIterator<Item = wgpu::BindingType>,
    ) -> wgpu::BindGroupLayout {
        let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
        let entry = |(binding, ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
        let entries: &Vec<_> = &(0..).zip(types).map(entry).collect();
        self.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries })
    }

    pub(crate) fn bind_group<'a>(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
    ) -> wgpu::BindGroup {
        let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
        let entries: &Vec<_> = &(0..).zip(resources).map(entry).collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries })
    }

    /// Puts a larger buffer in the place of one that is too small.
    pub(crate) fn upload(&self, buffer: &mut wgpu::Buffer, bytes: &[u8]) {
        if bytes.len() as u64 > buffer.size() {
            *buffer = self.buffer(bytes.len().next_power_of_two() as u64, buffer.usage());
        }
        if !bytes.is_empty() {
            self.queue.write_buffer(buffer, 0, bytes);
        }
    }

    pub(crate) fn buffer(&self, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        })
    }
}
