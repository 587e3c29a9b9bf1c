//! Pictures and films from the real renderer.

use std::sync::{Mutex, PoisonError};

use coinop_draw::Drawing;
use coinop_platform::{Capture, Film, FilmError, PictureError, Progress};
use coinop_render::{Offscreen, RenderError};

use crate::film;

#[derive(Default)]
pub struct GpuCapture {
    /// Started for the first picture, so that a command which takes none needs no graphics adapter.
    renderer: Mutex<Option<Offscreen>>,
    is_beside_a_window: bool,
}

impl GpuCapture {
    /// Its films are made at a low priority, so that the window's frames stay smooth.
    pub fn beside_a_window() -> Self {
        Self { is_beside_a_window: true, ..Self::default() }
    }

    fn png(&self, size: [u32; 2], drawings: &mut [Drawing]) -> Result<Vec<u8>, RenderError> {
        let mut renderer = self.renderer.lock().unwrap_or_else(PoisonError::into_inner);
        let renderer = match &mut *renderer {
            Some(renderer) => renderer,
            none => none.insert(Offscreen::new()?),
        };
        Ok(renderer.capture(size, drawings)?.to_png())
    }
}

impl Capture for GpuCapture {
    fn picture(&self, size: [u32; 2], drawings: &mut [Drawing]) -> Result<Vec<u8>, PictureError> {
        self.png(size, drawings).map_err(|error| PictureError(error.to_string()))
    }

    fn film(&self, film: &Film, progress: &Progress) -> Result<(), FilmError> {
        if self.is_beside_a_window {
            film::priority::lower();
        }
        film::make(film, progress)
    }
}
