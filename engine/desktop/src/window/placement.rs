//! How large a new window is, and where it goes.

use winit::{
    dpi::{LogicalSize, PhysicalPosition, PhysicalSize},
    event_loop::ActiveEventLoop,
    window::WindowAttributes,
};

pub const WINDOW_SIZE: [u32; 2] = [1280, 720];
/// Of each side of the monitor. The rest is for the title bar and the desktop's panels.
const MAX_SHARE_OF_MONITOR: f64 = 0.85;
const MIN_ZOOM: f64 = 0.25;

/// [`WINDOW_SIZE`] in the desktop's units, or as much of it as fits.
pub(super) fn fit(attributes: WindowAttributes, event_loop: &ActiveEventLoop) -> WindowAttributes {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let Some(monitor) = monitor else {
        return attributes.with_inner_size(LogicalSize::<u32>::from(WINDOW_SIZE));
    };
    let is_small = monitor.size().width <= WINDOW_SIZE[0] || monitor.size().height <= WINDOW_SIZE[1];
    let share = if is_small && is_bare_display() { 1.0 } else { MAX_SHARE_OF_MONITOR };
    let size = size_within(monitor.size().to_logical(monitor.scale_factor()), share);
    let attributes = attributes.with_inner_size(size);
    if !cfg!(windows) {
        return attributes;
    }
    // Windows sets each new window lower than the last, even if its bottom is then behind the taskbar.
    let size: PhysicalSize<f64> = size.to_physical(monitor.scale_factor());
    let left = (f64::from(monitor.size().width) - size.width) / 2.0;
    let top = (f64::from(monitor.size().height) - size.height) / 4.0;
    let corner = monitor.position();
    attributes.with_position(PhysicalPosition::new(corner.x + left as i32, corner.y + top as i32))
}

fn size_within(monitor: LogicalSize<f64>, share: f64) -> LogicalSize<f64> {
    let [width, height] = WINDOW_SIZE.map(f64::from);
    let zoom = (share * (monitor.width / width).min(monitor.height / height)).clamp(MIN_ZOOM, 1.0);
    LogicalSize::new(width * zoom, height * zoom)
}

/// Whether it has no title bars or panels, as a kiosk's has not.
#[cfg(target_os = "linux")]
fn is_bare_display() -> bool {
    !super::display::is_wayland() && !crate::linux::x11::is_managed()
}

#[cfg(not(target_os = "linux"))]
fn is_bare_display() -> bool {
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pixels_on(monitor: [u32; 2], scale: f64) -> [u32; 2] {
        let monitor = PhysicalSize::<u32>::from(monitor).to_logical(scale);
        size_within(monitor, MAX_SHARE_OF_MONITOR).to_physical::<u32>(scale).into()
    }

    #[test]
    fn the_window_leaves_room_round_it_on_any_monitor() {
        assert_eq!(pixels_on([1920, 1080], 1.0), [1280, 720]);
        assert_eq!(pixels_on([1920, 1080], 1.5), [1632, 918]);
        assert_eq!(pixels_on([1366, 768], 1.0), [1161, 653]);
        assert_eq!(pixels_on([3840, 2160], 2.0), [2560, 1440]);
    }
}
