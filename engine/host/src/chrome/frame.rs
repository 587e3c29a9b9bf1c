//! Moves a finished picture within its screen.

use coinop_draw::{Color, DrawList, Figure, Pen, Rect, Shape, View};

/// Makes a part of the picture the whole of it.
pub(crate) fn crop(list: &mut DrawList, [x, y, width, height]: [f32; 4]) {
    transform(list, View { offset: [-x, -y], ..View::IDENTITY });
    list.size = [width, height];
}

/// Shrinks the picture by `scale` and puts its corner at `offset`, with a colour round it.
pub(crate) fn inset(list: &mut DrawList, offset: [f32; 2], scale: f32, surround: Color) {
    let whole = Figure::Rect { size: list.size, radius: 0.0 };
    list.mark();
    list.shape(&Pen::default(), Shape::solid(whole, list.size.map(|side| side / 2.0), list.background));
    list.batches.rotate_right(1);
    transform(list, View { offset, scale, angle: 0.0 });
    list.background = surround;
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
