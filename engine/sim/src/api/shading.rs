//! Shaders, lights and drawing into pictures.

use super::Api;
use crate::Result;

pub(super) fn install(_api: &Api) -> Result<()> {
    Ok(())
}
