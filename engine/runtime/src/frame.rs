//! What the runtime draws each time: the game's picture, and the runtime's widgets over it.

use coinop_draw::{Batch, BatchContent, DrawList, Drawing, Figure, Fonts, Images, Pen, Rect, Shape, View};
use coinop_ui::Palette;

use crate::Interface;

/// How far an inset picture's shadow reaches, as a share of its shorter side.
const SHADOW: f32 = 0.02;

/// Keep one from frame to frame, so that its lists keep their memory.
#[derive(Default)]
pub struct Frame {
    /// Names the art of the game, or of the replay that shows.
    pub picture: DrawList,
    /// Names the art of the [`crate::Interface`].
    pub(crate) widgets: DrawList,
    /// What the system's input method is composing. Set it before drawing, and the field that has the keyboard shows it.
    pub composition: String,
    /// Where that field has its caret, on the logical screen.
    pub caret: Option<Rect>,
}

impl Frame {
    /// The size of the logical screen.
    pub fn size(&self) -> [f32; 2] {
        self.picture.size
    }

    /// Has the text field that `draw` draws show the composition, and notes where its caret is.
    pub(crate) fn with_keyboard(&mut self, draw: impl FnOnce(&mut Self)) {
        for list in [&mut self.picture, &mut self.widgets] {
            list.composition.clone_from(&self.composition);
            list.caret = None;
        }
        draw(self);
        for list in [&mut self.picture, &mut self.widgets] {
            list.composition.clear();
            self.caret = self.caret.or(list.caret);
        }
    }

    /// Call it once all is drawn. It gives the widgets the picture's screen, and its way of scaling images.
    pub(crate) fn finish(&mut self) {
        self.widgets.size = self.picture.size;
        self.widgets.background = self.picture.background;
        self.widgets.pixel_art = self.picture.pixel_art;
    }

    /// `images` and `fonts` are those of the picture.
    pub(crate) fn with_drawings<T>(
        &self,
        images: &Images,
        fonts: &mut Fonts,
        interface: &mut Interface,
        work: impl FnOnce(&mut [Drawing]) -> T,
    ) -> T {
        let picture = Drawing { list: &self.picture, images, fonts };
        if self.widgets.batches.is_empty() {
            return work(&mut [picture]);
        }
        work(&mut [picture, interface.drawing(&self.widgets)])
    }
}

/// Makes a part of the picture the whole of it.
pub(crate) fn crop(list: &mut DrawList, [x, y, width, height]: [f32; 4]) {
    transform(list, View { offset: [-x, -y], ..View::IDENTITY });
    list.size = [width, height];
}

/// Shrinks the picture by `scale`, puts its corner at `offset` and gives it a shadow.
pub(crate) fn inset(list: &mut DrawList, offset: [f32; 2], scale: f32, palette: &Palette) {
    let size = list.size;
    let view = View { offset, scale, angle: 0.0 };
    let whole = |color| Shape::solid(Figure::Rect { size, radius: 0.0 }, size.map(|side| side / 2.0), color);
    put_behind(list, Pen::default(), whole(list.background));
    transform(list, view);
    let blur = SHADOW * size[0].min(size[1]);
    put_behind(list, Pen { view, ..Pen::default() }, Shape { blur, ..whole(palette.shadow) });
    list.background = palette.inset;
}

fn put_behind(list: &mut DrawList, pen: Pen, shape: Shape) {
    list.mark();
    list.shape(&pen, shape);
    list.batches.rotate_right(1);
}

/// What lay outside the screen stays unseen.
fn transform(list: &mut DrawList, view: View) {
    transform_batches(&mut list.batches, Rect::new(0.0, 0.0, list.size[0], list.size[1]), view);
}

fn transform_batches(batches: &mut [Batch], screen: Rect, view: View) {
    for Batch { pen, content } in batches {
        let clip = pen.clip.map_or(screen, |clip| clip.intersection(screen));
        let [x, y] = view.apply([clip.x, clip.y]);
        pen.clip = Some(Rect::new(x, y, clip.w * view.scale, clip.h * view.scale));
        pen.view = pen.view.then(view);
        if let BatchContent::Group(group) = content {
            for part in group.parts_mut() {
                transform_batches(part, screen, view);
            }
        }
    }
}
