//! The window, the devices and the real platform.
