//! The draw list while scripts paint on it, and the limits on its size, which all packs share.

use std::{
    cell::{Cell, RefCell, RefMut},
    f32::consts::FRAC_PI_2,
    rc::Rc,
    sync::Arc,
};

use coinop_draw::{
    Batch, BatchContent, Blend, Color, DrawList, DrawnPicture, Figure, Fill, ImageId, Pen, Polygon, Rect,
    Shape, Text, View,
};
use mlua::Error;

use super::placement::{DrawPlacement, compose};
use crate::{
    Program, Result,
    budget::{Budget, Execution, Faults, Shares},
    drawing_limits::{
        MAX_DRAWN_PICTURES, MAX_FRAME_BATCHES, MAX_FRAME_BYTES, MAX_FRAME_ITEMS, MAX_GROUP_DEPTH,
    },
    pack_index::{AsPayer, GAME, PackIndex, pack_of},
};

/// A mod that changes the camera's zoom by more than this factor answers for all that the camera shows.
const MAX_FREE_ZOOM: f64 = 2.0;
/// The lowest layer that the ambient colour does not darken.
pub(super) const FIRST_BRIGHT_LAYER: i32 = 1000;

/// What is being painted on: a scene, a canvas among widgets, or a picture.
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
    /// Whether the scene has an ambient colour.
    pub(super) is_dark: bool,
    /// Of the screen or the picture.
    pub(super) size: [f32; 2],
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
    /// How many groups and pictures that are drawn apart are open.
    depth: Cell<usize>,
    /// Seconds on the clock of the scene that is being drawn.
    time: Cell<f64>,
    /// The size of the text and polygons that scripts have drawn in this frame.
    held_bytes: Cell<usize>,
    zoom: Cell<Option<Zoom>>,
}

impl Surface {
    pub(super) fn without_camera(pen: Pen, size: [f32; 2]) -> Self {
        Self { pen, camera: View::IDENTITY, camera_payer: GAME, is_backmost: false, is_dark: false, size }
    }
}

impl Canvas {
    pub(super) fn new(program: &Arc<Program>, budget: &Budget) -> Self {
        Self {
            program: program.clone(),
            execution: budget.execution.clone(),
            faults: budget.faults.clone(),
            list: RefCell::default(),
            surface: Surface::without_camera(Pen::default(), program.size()).into(),
            group: Cell::default(),
            depth: Cell::new(0),
            time: Cell::new(0.0),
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

    pub(super) fn set_time(&self, seconds: f64) {
        self.time.set(seconds);
    }

    pub(crate) fn time(&self) -> f64 {
        self.time.get()
    }

    /// All of the screen, or of the picture that is being drawn into.
    pub(crate) fn whole(&self) -> Rect {
        let [width, height] = self.surface.borrow().size;
        Rect::new(0.0, 0.0, width, height)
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
        let layer = placement.layer.unwrap_or(0);
        // A HUD must stay readable in the dark.
        let is_lifted = surface.is_dark && is_fixed && layer >= 0;
        let pen = Pen {
            layer: if is_lifted { layer.saturating_add(FIRST_BRIGHT_LAYER) } else { layer },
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
        let size = surface.size;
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

    /// Gives what `paint` draws, in order, for the caller to make a group of. The open groups place it, but it is
    /// neither faded nor blended, as that is for the finished group.
    pub(crate) fn draw_apart(&self, paint: impl FnOnce() -> Result<()>) -> Result<Vec<Batch>> {
        let outer = *self.surface.borrow();
        let pen = Pen { alpha: 1.0, blend: Blend::Normal, ..outer.pen };
        let group = DrawPlacement { alpha: 1.0, layer: None, blend: None, ..self.group.get() };
        self.draw_on(Surface { pen, is_backmost: false, is_dark: false, ..outer }, group, paint)
    }

    /// The picture lasts for the rest of the frame. It knows nothing of the camera or of the open groups.
    pub(crate) fn draw_picture(
        &self,
        pack: PackIndex,
        size: [f32; 2],
        paint: impl FnOnce() -> Result<()>,
    ) -> Result<ImageId> {
        let payer = self.pen(pack, DrawPlacement::default())?.0.payer;
        let surface = Surface::without_camera(Pen { payer, ..Pen::default() }, size);
        let batches = self.draw_on(surface, DrawPlacement::default(), paint)?;
        let mut shares = Shares::default();
        for other in self.list.borrow().pictures.iter().map(|picture| picture.payer).chain([payer]) {
            if pack_of(other).is_mod() == pack_of(payer).is_mod() {
                shares.add(pack_of(other), 1.0);
            }
        }
        if shares.total() > MAX_DRAWN_PICTURES as f64 {
            let message =
                format!("too much is drawn in one frame: the limit is {MAX_DRAWN_PICTURES} pictures");
            return Err(self.faults.blame_largest(&shares, &message));
        }
        Ok(self.list().add_picture(DrawnPicture { size, batches, payer }))
    }

    fn draw_on(
        &self,
        surface: Surface,
        group: DrawPlacement,
        paint: impl FnOnce() -> Result<()>,
    ) -> Result<Vec<Batch>> {
        if self.depth.get() >= MAX_GROUP_DEPTH {
            return Err(Error::runtime(format!(
                "shaders, masks and pictures nest at most {MAX_GROUP_DEPTH} deep"
            )));
        }
        let outer_surface = self.surface.replace(surface);
        let outer_group = self.group.replace(group);
        let mark = self.list().mark();
        self.depth.update(|depth| depth + 1);
        let painted = paint();
        self.depth.update(|depth| depth - 1);
        self.surface.replace(outer_surface);
        self.group.set(outer_group);
        self.list().sort_from(mark);
        let batches = self.list().take_from(mark);
        painted.map(|()| batches)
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
        if list.sprites.len() + list.shapes.len() > MAX_FRAME_ITEMS {
            return Err(self.blame(&item_shares(&list), &format!("{MAX_FRAME_ITEMS} sprites and shapes")));
        }
        Ok(())
    }

    fn check_room(&self) -> Result<()> {
        self.check_items()?;
        if self.list.borrow().batch_count() > MAX_FRAME_BATCHES {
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
        for (_, batch) in self.list.borrow().every_batch() {
            shares.add(pack_of(batch.pen.payer), amount(&batch.content) as f64);
        }
        self.blame(&shares, limit)
    }

    fn blame(&self, shares: &Shares, limit: &str) -> Error {
        self.faults.blame_largest(shares, &format!("too much is drawn in one frame: the limit is {limit}"))
    }
}

fn bytes_outside_list(content: &BatchContent) -> usize {
    match content {
        BatchContent::Text(text) => text.bytes(),
        BatchContent::Polygon(polygon) => size_of_val(&*polygon.points),
        _ => 0,
    }
}

fn item_shares(list: &DrawList) -> Shares {
    let mut shares = Shares::default();
    for (_, Batch { pen, content }) in list.every_batch() {
        match content {
            BatchContent::Shapes(range) => shares.add(pack_of(pen.payer), range.len() as f64),
            BatchContent::Sprites(range) => {
                for alike in list.sprites.placed[range.clone()].chunk_by(|a, b| a.look == b.look) {
                    let payer = list.sprites.looks()[alike[0].look.index()].payer;
                    shares.add(pack_of(pen.payer.max(payer)), alike.len() as f64);
                }
            }
            _ => {}
        }
    }
    shares
}
