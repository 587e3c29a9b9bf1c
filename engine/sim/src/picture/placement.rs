//! What a style says about where and how something is put.

use coinop_draw::{Blend, View};

#[derive(Clone, Copy)]
pub(crate) struct DrawPlacement {
    pub(crate) view: View,
    pub(crate) alpha: f32,
    pub(crate) layer: Option<i32>,
    pub(crate) blend: Option<Blend>,
    pub(crate) fixed: Option<bool>,
}

impl Default for DrawPlacement {
    fn default() -> Self {
        Self { view: View::IDENTITY, alpha: 1.0, layer: None, blend: None, fixed: None }
    }
}

impl DrawPlacement {
    pub(super) fn within(self, outer: Self) -> Self {
        Self {
            view: compose(self.view, outer.view),
            alpha: self.alpha * outer.alpha,
            layer: self.layer.or(outer.layer),
            blend: self.blend.or(outer.blend),
            fixed: self.fixed.or(outer.fixed),
        }
    }
}

pub(super) fn compose(inner: View, outer: View) -> View {
    if inner == View::IDENTITY {
        outer
    } else if outer == View::IDENTITY {
        inner
    } else {
        inner.then(outer)
    }
}
