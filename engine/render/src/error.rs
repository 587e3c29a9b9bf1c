//! What can go wrong between a draw list and its pixels.

const SOFTWARE_DRIVER: &str = if cfg!(target_os = "linux") {
    "; on Debian or Ubuntu, install mesa-vulkan-drivers and libvulkan1, which also work without a graphics card"
} else {
    ""
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RenderError {
    #[error("no usable graphics adapter was found. Update the graphics driver{SOFTWARE_DRIVER} ({0})")]
    NoAdapter(String),
    #[error("cannot draw at {}x{}: each side must be from 1 to {limit} pixels", size[0], size[1])]
    Size { size: [u32; 2], limit: u32 },
    #[error("the graphics driver failed: {0}")]
    Driver(String),
}

impl RenderError {
    pub(crate) fn no_adapter(error: impl ToString) -> Self {
        Self::NoAdapter(error.to_string())
    }

    pub(crate) fn driver(error: impl ToString) -> Self {
        Self::Driver(error.to_string())
    }
}
