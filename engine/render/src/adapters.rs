//! Chooses among the system's graphics adapters.

use wgpu::{Adapter, Backends, DeviceType, PowerPreference};

use crate::RenderError;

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
    // GL is slow even to look at, so it is left alone once a card has opened.
    for backends in groups {
        let (instance, connection) = match connect(backends) {
            Ok(connected) => connected,
            Err(error) => {
                errors.push(error);
                continue;
            }
        };
        for adapter in in_preferred_order(&instance, backends) {
            if adapter.get_info().device_type == DeviceType::Cpu {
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
