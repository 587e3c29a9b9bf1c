//! Screenshots from the real renderer, which is started only when the first is taken.

use std::{cell::RefCell, rc::Rc};

use coinop_host::Camera;
use coinop_render::Offscreen;

pub(super) fn camera() -> Camera {
    let renderer = RefCell::new(None);
    Rc::new(move |size, list, images, fonts| {
        let mut renderer = renderer.borrow_mut();
        let offscreen = match &mut *renderer {
            Some(offscreen) => offscreen,
            none => none.insert(Offscreen::new().map_err(|error| error.to_string())?),
        };
        Ok(offscreen.capture(size, list, images, fonts).map_err(|error| error.to_string())?.to_png())
    })
}
