//! Moves a finished picture within its screen.

use coinop_draw::{DrawList, Figure, Pen, Rect, Shape, View};
use coinop_ui::Palette;

/// How far an inset picture's shadow reaches, as a share of its shorter side.
const SHADOW: f32 = 0.02;

/// Makes a part of the picture the whole of it.
pub(crate) fn crop(list: &mut DrawList, [x, y, width, height]: [f32; 4]) {
    transform(list, View { offset: [-x, -y], ..View::IDENTITY });
    list.size = [width, height];
}

/// Shrinks the picture by `scale` and puts its corner at `offset`, like a print on a table.
pub(crate) fn inset(list: &mut DrawList, offset: [f32; 2], scale: f32, palette: &Palette) {
    let (size, view) = (list.size, View { offset, scale, angle: 0.0 });
    let sheet = |color| Shape::solid(Figure::Rect { size, radius: 0.0 }, size.map(|side| side / 2.0), color);
    put_behind(list, Pen::default(), sheet(list.background));
    transform(list, view);
    let blur = SHADOW * size[0].min(size[1]);
    put_behind(list, Pen { view, ..Pen::default() }, Shape { blur, ..sheet(palette.shadow) });
    list.background = palette.inset;
}

fn put_behind(list: &mut DrawList, pen: Pen, shape: Shape) {
    list.mark();
    list.shape(&pen, shape);
    list.batches.rotate_right(1);
}

/// What lay outside the screen stays unseen.
fn transform(list: &mut DrawList, view: View) {
    let screen = Rect::new(0.0, 0.0, list.size[0], list.size[1]);
    for pen in list.batches.iter_mut().map(|batch| &mut batch.pen) {
        let clip = pen.clip.map_or(screen, |clip| clip.intersection(screen));
        let [x, y] = view.apply([clip.x, clip.y]);
        pen.clip = Some(Rect::new(x, y, clip.w * view.scale, clip.h * view.scale));
        pen.view = pen.view.then(view);
    }
}
