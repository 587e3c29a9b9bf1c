//! Chooses among the system's graphics adapters.

use std::{env, path::Path};

use wgpu::{Adapter, Backends, DeviceType, InstanceDescriptor, InstanceFlags, PowerPreference};

use crate::RenderError;

/// The files through which Linux's drivers reach a graphics card: those of the kernel's own drivers, of NVIDIA's, of
/// Windows's subsystem for Linux, and of the makers of ARM's chips.
const CARD_DEVICES: [&str; 8] = [
    "/dev/dri",
    "/dev/nvidiactl",
    "/dev/dxg",
    "/dev/mali",
    "/dev/mali0",
    "/dev/galcore",
    "/dev/kgsl-3d0",
    "/dev/nvhost-gpu",
];

/// The variables by which a player names a driver for GL, which may reach its card in some other way.
const DRIVER_VARIABLES: [&str; 3] =
    ["GALLIUM_DRIVER", "MESA_LOADER_DRIVER_OVERRIDE", "__EGL_VENDOR_LIBRARY_FILENAMES"];

/// False only on a Linux that shows no sign of one.
pub fn may_have_card() -> bool {
    !cfg!(target_os = "linux")
        || CARD_DEVICES.iter().any(|device| Path::new(device).exists())
        || DRIVER_VARIABLES.iter().any(|name| env::var_os(name).is_some())
}

pub(crate) fn new_instance(backends: Backends, descriptor: InstanceDescriptor) -> wgpu::Instance {
    // Nothing here draws indirectly. wgpu checks such draws with a compute shader, which it cannot compile for GL 3.3,
    // and that is the version that NVIDIA's driver gives it. The device would then not open.
    let flags = descriptor.flags - InstanceFlags::VALIDATION_INDIRECT_CALL;
    wgpu::Instance::new(InstanceDescriptor { backends, flags, ..descriptor })
}

/// Gives the result of the first adapter that `open` succeeds with. Graphics cards come before software, and among
/// each Vulkan (or the platform's like) comes before GL. `WGPU_BACKEND` and `WGPU_POWER_PREF` override the choice.
///
/// `connect` makes an instance for some backends, with whatever `open` needs of it.
pub(crate) fn open_best<C: Clone, T>(
    connect: impl Fn(Backends) -> Result<(wgpu::Instance, C), RenderError>,
    open: impl Fn(&Adapter, C) -> Result<T, RenderError>,
) -> Result<T, RenderError> {
    let groups = Backends::from_env().map_or(vec![Backends::PRIMARY, Backends::GL], |chosen| vec![chosen]);
    let mut errors = Vec::new();
    let mut software = Vec::new();
    // GL is slow even to look at, so it is left alone once a card has opened, or software where there is no card.
    let waits_for_card = may_have_card();
    for backends in groups {
        let (instance, connection) = match connect(backends) {
            Ok(connected) => connected,
            Err(error) => {
                errors.push(error);
                continue;
            }
        };
        for adapter in in_preferred_order(&instance, backends) {
            if waits_for_card && adapter.get_info().device_type == DeviceType::Cpu {
                software.push((adapter, connection.clone()));
                continue;
            }
            match open(&adapter, connection.clone()) {
                Ok(opened) => return Ok(opened),
                Err(error) => errors.push(error),
            }
        }
    }
    for (adapter, connection) in software {
        match open(&adapter, connection) {
            Ok(opened) => return Ok(opened),
            Err(error) => errors.push(error),
        }
    }
    Err(errors.into_iter().next().unwrap_or_else(|| RenderError::no_adapter("the system lists none")))
}

/// The system's own order has first the card that drives the display, or the one that the player has chosen.
fn in_preferred_order(instance: &wgpu::Instance, backends: Backends) -> Vec<Adapter> {
    let mut adapters = pollster::block_on(instance.enumerate_adapters(backends));
    let preferred = match PowerPreference::from_env() {
        Some(PowerPreference::LowPower) => DeviceType::IntegratedGpu,
        Some(PowerPreference::HighPerformance) => DeviceType::DiscreteGpu,
        Some(PowerPreference::None) | None => return adapters,
    };
    adapters.sort_by_key(|adapter| adapter.get_info().device_type != preferred);
    adapters
}
