//! What winit leaves out, asked of X11, Wayland and the session's message bus directly.

pub(crate) mod disconnection;
pub(crate) mod session_bus;
pub(crate) mod wayland;
pub(crate) mod x11;
