//! The draw list while scripts paint on it, and the limits on its size, which all packs share.

use std::{
    cell::{Cell, RefCell, RefMut},
    f32::consts::FRAC_PI_2,
    rc::Rc,
    sync::Arc,
};

use coinop_draw::{BatchContent, Color, DrawList, Figure, Fill, Pen, Polygon, Rect, Shape, Text, View};
use mlua::Error;

use super::placement::{DrawPlacement, compose};
use crate::{
    Program, Result,
    budget::{Budget, Execution, Faults, Shares},
    drawing_limits::{MAX_FRAME_BATCHES, MAX_FRAME_BYTES, MAX_FRAME_ITEMS},
    pack_index::{AsPayer, GAME, PackIndex, pack_of},
};

/// A mod that changes the camera's zoom by more than this factor answers for all that the camera shows.
const MAX_FREE_ZOOM: f64 = 2.0;

/// What is being painted on: a scene, or a canvas among widgets.
#[derive(Clone, Copy)]
pub(super) struct Surface {
    /// The pen for the screen: a scene's transition, or a widget's box.
    pub(super) pen: Pen,
    /// The scene's camera, which is not used inside a widget.
    pub(super) camera: View,
    /// Who answers for what is drawn through it, if no mod draws that.
    pub(super) camera_payer: PackIndex,
    /// Whether nothing lies behind the scene, so that its background can be the frame's.
    pub(super) is_backmost: bool,
}

/// The last change of the camera's zoom, when a mod made it.
#[derive(Clone, Copy)]
struct Zoom {
    pack: PackIndex,
    /// As the game last had it.
    before: f64,
    after: f64,
}

pub(crate) struct Canvas {
    program: Arc<Program>,
    execution: Rc<Execution>,
    faults: Rc<Faults>,
    list: RefCell<DrawList>,
    surface: RefCell<Surface>,
    /// What the groups that are open add up to.
    group: Cell<DrawPlacement>,
    /// The size of the text and polygons that scripts have drawn in this frame.
    held_bytes: Cell<usize>,
    zoom: Cell<Option<Zoom>>,
}

impl Surface {
    pub(super) fn without_camera(pen: Pen) -> Self {
        Self { pen, camera: View::IDENTITY, camera_payer: GAME, is_backmost: false }
    }
}

impl Canvas {
    pub(super) fn new(program: &Arc<Program>, budget: &Budget) -> Self {
        Self {
            program: program.clone(),
            execution: budget.execution.clone(),
            faults: budget.faults.clone(),
            list: RefCell::default(),
            surface: Surface::without_camera(Pen::default()).into(),
            group: Cell::default(),
            held_bytes: Cell::new(0),
            zoom: Cell::new(None),
        }
    }

    pub(crate) fn list(&self) -> RefMut<'_, DrawList> {
        self.list.borrow_mut()
    }

    pub(super) fn begin_frame(&self) {
        self.held_bytes.set(0);
        let mut list = self.list();
        list.clear();
        list.size = self.program.size();
        list.background = self.program.theme().palette.background;
        list.pixel_art = self.program.pack(GAME).manifest().pixel_art;
    }

    /// Gives the mark from which the surface's batches are to be sorted by layer.
    pub(super) fn begin_surface(&self, surface: Surface) -> usize {
        self.surface.replace(surface);
        self.group.take();
        self.list().mark()
    }

    /// Who answers for what is drawn from now on, if no mod draws that.
    pub(super) fn set_payer(&self, payer: PackIndex) {
        self.surface.borrow_mut().pen.payer = payer.payer();
    }

    /// The pen for one thing that `pack`'s file draws, and the opacity to give its own colours: things that differ
    /// only in that can then share a batch. Fails if the frame is full.
    pub(crate) fn pen(&self, pack: PackIndex, placement: DrawPlacement) -> Result<(Pen, f32)> {
        self.check_room()?;
        let surface = self.surface.borrow();
        let placement = placement.within(self.group.get());
        let is_fixed = placement.fixed == Some(true);
        let view = if is_fixed { placement.view } else { compose(placement.view, surface.camera) };
        let camera_payer = if is_fixed { GAME } else { surface.camera_payer };
        let payers = [self.execution.caller(pack), pack_of(surface.pen.payer), camera_payer];
        let pen = Pen {
            layer: placement.layer.unwrap_or(0),
            view: compose(view, surface.pen.view),
            blend: placement.blend.unwrap_or(surface.pen.blend),
            payer: payers.into_iter().find(|payer| payer.is_mod()).unwrap_or(GAME).payer(),
            ..surface.pen
        };
        Ok((pen, placement.alpha))
    }

    pub(crate) fn add_polygon(&self, pen: &Pen, polygon: Polygon) {
        self.held_bytes.update(|bytes| bytes + size_of_val(&*polygon.points));
        self.list().polygon(pen, polygon);
    }

    pub(crate) fn add_text(&self, pen: &Pen, text: Text) {
        self.held_bytes.update(|bytes| bytes + text.bytes());
        self.list().text(pen, text);
    }

    /// One colour, or a gradient from the top down.
    pub(crate) fn fill_background(&self, pack: PackIndex, from: Color, to: Option<Color>) -> Result<()> {
        self.check_room()?;
        let surface = self.surface.borrow();
        if surface.is_backmost && to.is_none() && from.a == u8::MAX {
            self.list().background = from;
            return Ok(());
        }
        let payer = self.execution.caller(pack).payer().max(surface.pen.payer);
        let pen = Pen { layer: i32::MIN + 1, payer, ..surface.pen };
        let size = self.program.size();
        // It reaches past the edges, where smoothing would let a line of what is behind show.
        let figure = Figure::Rect { size: size.map(|side| side + 4.0), radius: 0.0 };
        let fill = to.map_or(Fill::Solid(from), |to| Fill::Linear { from, to, angle: FRAC_PI_2 });
        self.list().shape(&pen, Shape { fill, ..Shape::solid(figure, size.map(|side| side / 2.0), from) });
        Ok(())
    }

    /// All that `paint` draws is placed and clipped together.
    pub(crate) fn within_group<T>(
        &self,
        placement: DrawPlacement,
        clip: Option<Rect>,
        paint: impl FnOnce() -> T,
    ) -> T {
        let outer_group = self.group.replace(placement.within(self.group.get()));
        let outer_clip = self.surface.borrow().pen.clip;
        self.surface.borrow_mut().pen.clip =
            [clip, outer_clip].into_iter().flatten().reduce(Rect::intersection);
        let outcome = paint();
        self.group.set(outer_group);
        self.surface.borrow_mut().pen.clip = outer_clip;
        outcome
    }

    /// Call it when a call from `pack`'s file sets the camera.
    pub(crate) fn note_zoom(&self, pack: PackIndex, before: f64, after: f64) {
        if before == after {
            return;
        }
        let pack = self.execution.caller(pack);
        let before = self.zoom.get().filter(|last| last.after == before).map_or(before, |last| last.before);
        self.zoom.set(pack.is_mod().then_some(Zoom { pack, before, after }));
    }

    /// Who answers for what a camera with this zoom shows.
    pub(super) fn payer_of_camera(&self, zoom: f64) -> PackIndex {
        let Some(Zoom { pack, before, after }) = self.zoom.get() else { return GAME };
        let is_far = (after / before).max(before / after) > MAX_FREE_ZOOM;
        if is_far && zoom == after { pack } else { GAME }
    }

    pub(super) fn check_items(&self) -> Result<()> {
        let list = self.list.borrow();
        if list.sprite_count() + list.shapes.len() > MAX_FRAME_ITEMS {
            return Err(self.too_much(items, &format!("{MAX_FRAME_ITEMS} sprites and shapes")));
        }
        Ok(())
    }

    fn check_room(&self) -> Result<()> {
        self.check_items()?;
        if self.list.borrow().batches.len() > MAX_FRAME_BATCHES {
            return Err(
                self.too_much(|_| 1, &format!("{MAX_FRAME_BATCHES} texts, polygons and changes of style"))
            );
        }
        if self.held_bytes.get() > MAX_FRAME_BYTES {
            return Err(self.too_much(
                bytes_outside_list,
                &format!("{} MiB of text and polygons", MAX_FRAME_BYTES >> 20),
            ));
        }
        Ok(())
    }

    fn too_much(&self, amount: fn(&BatchContent) -> usize, limit: &str) -> Error {
        let mut shares = Shares::default();
        for batch in &self.list.borrow().batches {
            shares.add(pack_of(batch.pen.payer), amount(&batch.content) as f64);
        }
        self.faults.blame_largest(&shares, &format!("too much is drawn in one frame: the limit is {limit}"))
    }
}

fn bytes_outside_list(content: &BatchContent) -> usize {
    match content {
        BatchContent::Text(text) => text.bytes(),
        BatchContent::Polygon(polygon) => size_of_val(&*polygon.points),
        _ => 0,
    }
}

fn items(content: &BatchContent) -> usize {
    match content {
        BatchContent::Sprites(range) | BatchContent::Copies(_, range) | BatchContent::Shapes(range) => {
            range.len()
        }
        _ => 0,
    }
}
