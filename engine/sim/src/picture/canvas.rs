//! The draw list while scripts paint on it.

use coinop_draw::{Blend, DrawList, Pen, View};

use super::payers::Zoom;
use crate::{costs::Shares, program::GAME};

pub(crate) struct Canvas {
    pub(crate) list: DrawList,
    /// The pen for the screen: a scene's transition, or a widget's box.
    pub(crate) base: Pen,
    /// The scene's camera, which is not used inside a widget.
    pub(crate) camera: View,
    /// Who answers for what is drawn through it, if no mod draws that.
    pub(super) camera_payer: usize,
    pub(super) zoom: Option<Zoom>,
    /// What the groups that are open add up to.
    pub(crate) group: Placing,
    /// Whether nothing lies behind the scene, so that its background can be the frame's.
    pub(crate) is_backmost: bool,
    /// The size of the text and polygons that scripts have drawn in this frame.
    pub(crate) held_bytes: usize,
    /// The seconds that each pack's tiles and scenery took to list.
    pub(super) listing: Shares,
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
        Self {
            list: DrawList::default(),
            base: Pen::default(),
            camera: View::IDENTITY,
            camera_payer: GAME,
            zoom: None,
            group: Placing::default(),
            is_backmost: true,
            held_bytes: 0,
            listing: Shares::default(),
        }
    }
}

impl Canvas {
    pub(super) fn begin(&mut self, base: Pen, camera: View, is_backmost: bool) {
        self.base = base;
        self.camera = camera;
        self.camera_payer = GAME;
        self.group = Placing::default();
        self.is_backmost = is_backmost;
    }

    /// The pen for one thing that `pack` draws, and the opacity to give its own colours: things that differ
    /// only in that can then share a batch.
    pub(crate) fn pen(&self, pack: usize, placing: Placing) -> (Pen, f32) {
        let placing = placing.within(self.group);
        let is_fixed = placing.fixed == Some(true);
        let view = if is_fixed { placing.view } else { compose(placing.view, self.camera) };
        let payers = [pack, self.base.payer, if is_fixed { GAME } else { self.camera_payer }];
        let pen = Pen {
            layer: placing.layer.unwrap_or(0),
            view: compose(view, self.base.view),
            blend: placing.blend.unwrap_or(self.base.blend),
            payer: payers.into_iter().find(|payer| *payer > GAME).unwrap_or(GAME),
            ..self.base
        };
        (pen, placing.alpha)
    }
}

fn compose(inner: View, outer: View) -> View {
    match (inner == View::IDENTITY, outer == View::IDENTITY) {
        (true, _) => outer,
        (_, true) => inner,
        _ => inner.then(outer),
    }
}
