//! The game in the space that the panels leave, with the selected entity and its paths over it.

use std::time::Duration;

use coinop_render::Viewport;
use coinop_sim::EntityRef;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2};

use crate::{
    debugger::Debugger,
    painter::GAME_TEXTURE,
    style::{ACCENT, WELL},
};

/// A frame may spend half as long on working out paths as the last one took, within these bounds, in seconds.
const PATH_SLICE: [f32; 2] = [0.008, 0.1];
/// A path breaks where it leaps further than this share of the screen's width in one tick.
const LEAP: f32 = 0.25;
/// Points of a path that are closer than this count as one.
const MIN_STEP: f32 = 2.0;

/// Returns where in the window the game is.
pub(super) fn show(
    ui: &mut Ui,
    debugger: &mut Debugger,
    is_pixel_art: bool,
    selected: Option<EntityRef>,
) -> Viewport {
    let room = ui.available_rect_before_wrap();
    let scale = ui.pixels_per_point();
    let corner = (room.min * scale).ceil();
    let pixels = ((room.max * scale).floor() - corner).max(Vec2::splat(1.0));
    let fitted = Viewport::fit(debugger.game().size(), [pixels.x as u32, pixels.y as u32], is_pixel_art);
    let viewport = Viewport { origin: (corner + fitted.origin.into()).into(), ..fitted };

    let frame = Rect::from_min_size(viewport.origin.into(), viewport.size.into()) / scale;
    ui.painter().image(
        GAME_TEXTURE,
        frame,
        Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0)),
        Color32::WHITE,
    );
    if let Some(entity) = selected {
        let painter = ui.painter().with_clip_rect(frame);
        let place = |point: [f32; 2]| Pos2::from(viewport.to_physical(point)) / scale;
        let slice = (ui.input(|input| input.unstable_dt) / 2.0).clamp(PATH_SLICE[0], PATH_SLICE[1]);
        let paths = debugger.paths(entity, Duration::from_secs_f32(slice));
        let old = Color32::from_white_alpha(210);
        let new = ACCENT;
        path(&painter, paths.old.into_iter().map(place), Stroke::new(2.0, old), 0.35);
        path(&painter, paths.new.into_iter().map(place), Stroke::new(3.0, new), 0.8);
        if let Some(centre) = debugger.entity_on_screen(entity).map(place) {
            painter.circle_stroke(centre, 26.0, Stroke::new(4.0, WELL.gamma_multiply(0.6)));
            painter.circle_stroke(centre, 26.0, Stroke::new(2.0, ACCENT));
        }
    }
    viewport
}

/// A line that ends in a dot. Its dark edge, of this opacity, shows it on any picture.
fn path(painter: &Painter, points: impl Iterator<Item = Pos2>, stroke: Stroke, edge: f32) {
    let bounds = painter.clip_rect().expand(painter.clip_rect().width());
    let mut points: Vec<_> = points.filter(|point| bounds.contains(*point)).collect();
    points.dedup_by(|next, kept| next.distance(*kept) < MIN_STEP);
    let edge = Stroke::new(stroke.width + 3.0, WELL.gamma_multiply(edge));
    for stroke in [edge, stroke] {
        for part in points.chunk_by(|a, b| a.distance(*b) < painter.clip_rect().width() * LEAP) {
            painter.add(Shape::line(part.to_vec(), stroke));
        }
        if let [_, .., end] = *points {
            painter.circle_filled(end, stroke.width / 2.0 + 3.5, stroke.color);
        }
    }
}
