//! The draw list while scripts paint on it.

use coinop_draw::{Blend, DrawList, Pen, View};

/// The most that scripts may paint in one frame.
const MOST_SPRITES_AND_SHAPES: usize = 1_000_000;
const MOST_BATCHES: usize = 100_000;

pub(crate) struct Canvas {
    pub(crate) list: DrawList,
    /// The pen for the screen: a scene's transition, or a widget's box.
    pub(crate) base: Pen,
    /// The scene's camera, which is not used inside a widget.
    pub(crate) camera: View,
    /// What the groups that are open add up to.
    pub(crate) group: Placing,
    /// Whether nothing lies behind the scene, so that its background can be the frame's.
    pub(crate) is_backmost: bool,
}

/// What a style says about where and how something is put.
#[derive(Clone, Copy)]
pub(crate) struct Placing {
    pub(crate) view: View,
    pub(crate) alpha: f32,
    pub(crate) layer: Option<i32>,
    pub(crate) blend: Option<Blend>,
    pub(crate) fixed: Option<bool>,
}

impl Default for Placing {
    fn default() -> Self {
        Self { view: View::IDENTITY, alpha: 1.0, layer: None, blend: None, fixed: None }
    }
}

impl Placing {
    pub(crate) fn within(self, outer: Self) -> Self {
        Self {
            view: compose(self.view, outer.view),
            alpha: self.alpha * outer.alpha,
            layer: self.layer.or(outer.layer),
            blend: self.blend.or(outer.blend),
            fixed: self.fixed.or(outer.fixed),
        }
    }
}

impl Default for Canvas {
    fn default() -> Self {
        let (base, group) = (Pen::default(), Placing::default());
        Self { list: DrawList::default(), base, camera: View::IDENTITY, group, is_backmost: true }
    }
}

impl Canvas {
    pub(super) fn begin(&mut self, base: Pen, camera: View, is_backmost: bool) {
        (self.base, self.camera, self.group, self.is_backmost) =
            (base, camera, Placing::default(), is_backmost);
    }

    /// The pen for one thing, and the opacity to give its own colours: things that differ only in that can then
    /// share a batch.
    pub(crate) fn pen(&self, placing: Placing) -> Result<(Pen, f32), String> {
        let list = &self.list;
        if list.sprite_count() + list.shapes.len() > MOST_SPRITES_AND_SHAPES
            || list.batches.len() > MOST_BATCHES
        {
            return Err("too much is drawn in one frame".into());
        }
        let placing = placing.within(self.group);
        let view =
            if placing.fixed == Some(true) { placing.view } else { compose(placing.view, self.camera) };
        let pen = Pen {
            layer: placing.layer.unwrap_or(0),
            view: compose(view, self.base.view),
            blend: placing.blend.unwrap_or(self.base.blend),
            ..self.base
        };
        Ok((pen, placing.alpha))
    }
}

fn compose(inner: View, outer: View) -> View {
    match (inner == View::IDENTITY, outer == View::IDENTITY) {
        (true, _) => outer,
        (_, true) => inner,
        _ => inner.then(outer),
    }
}
