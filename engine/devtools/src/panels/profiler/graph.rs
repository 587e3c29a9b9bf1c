//! The latest frames as bars, each stacked by phase.

use coinop_sim::FramePhase;
use egui::{Align2, Color32, FontId, Mesh, Painter, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::history::{FrameHistory, MAX_FRAMES};
use crate::style::{FAINT, RAISED, TEXT, WELL};

const HEIGHT: f32 = 110.0;
/// At the left, in points.
const LABEL_WIDTH: f32 = 40.0;
const LABEL_FONT: FontId = FontId::proportional(11.0);
/// The milliseconds that the top of the graph can stand for.
const SCALES: [f64; 13] = [1.0, 2.0, 4.0, 6.0, 10.0, 16.0, 24.0, 40.0, 60.0, 100.0, 200.0, 400.0, 1000.0];
/// A bar is hard to hit, so a press picks the tallest within this many of the pointer.
const PICK_REACH: usize = 2;

/// Lua's phases are warm, the world's are green, and drawing's are blue.
pub(super) fn color_of(phase: FramePhase) -> Color32 {
    let [red, green, blue] = match phase {
        FramePhase::Input => [240, 240, 240],
        FramePhase::Scripts => [255, 204, 64],
        FramePhase::Collection => [255, 96, 96],
        FramePhase::NativeCode => [170, 110, 70],
        FramePhase::Exchange => [255, 146, 48],
        FramePhase::Tweens => [206, 236, 150],
        FramePhase::Motion => [84, 200, 110],
        FramePhase::Collisions => [24, 128, 104],
        FramePhase::Events => [150, 160, 50],
        FramePhase::Particles => [255, 180, 204],
        FramePhase::Storing => [232, 84, 208],
        FramePhase::Widgets => [168, 136, 255],
        FramePhase::Listing => [104, 214, 240],
        FramePhase::Buffers => [66, 132, 232],
        FramePhase::Submitting => [72, 76, 168],
        FramePhase::Other => [120, 126, 140],
    };
    Color32::from_rgb(red, green, blue)
}

/// Gives the place of the frame that the pointer picks.
pub(super) fn show(ui: &mut Ui, history: &FrameHistory, picked: Option<usize>) -> Option<usize> {
    let (response, painter) =
        ui.allocate_painter(vec2(ui.available_width(), HEIGHT), Sense::click_and_drag());
    let graph = Graph::new(response.rect, history);
    graph.paint_scale(&painter);
    if let Some(place) = picked {
        graph.paint_mark(&painter, place);
    }
    graph.paint_bars(&painter);
    graph.place_near(response.interact_pointer_pos()?.x)
}

struct Graph<'a> {
    history: &'a FrameHistory,
    area: Rect,
    /// In milliseconds.
    top: f64,
}

impl<'a> Graph<'a> {
    fn new(whole: Rect, history: &'a FrameHistory) -> Self {
        let worst = history.worst().map_or(0.0, |place| history.frames()[place].phases.total() * 1000.0);
        let top = SCALES.into_iter().find(|top| *top >= worst).unwrap_or(worst.ceil());
        let left = (whole.left() + LABEL_WIDTH).min(whole.right() - 1.0);
        Self { history, area: whole.with_min_x(left).with_min_y(whole.top() + 7.0), top }
    }

    fn bar_width(&self) -> f32 {
        self.area.width() / MAX_FRAMES as f32
    }

    /// The left side of a bar. The newest is at the right.
    fn x(&self, place: usize) -> f32 {
        self.area.right() - (self.history.frames().len() - place) as f32 * self.bar_width()
    }

    fn y(&self, millis: f64) -> f32 {
        self.area.bottom() - (millis / self.top) as f32 * self.area.height()
    }

    fn place_near(&self, x: f32) -> Option<usize> {
        let frames = self.history.frames();
        let last = frames.len().checked_sub(1)?;
        let under = (((x - self.x(0)) / self.bar_width()) as usize).min(last);
        let near = under.saturating_sub(PICK_REACH)..=(under + PICK_REACH).min(last);
        near.max_by(|a, b| frames[*a].phases.total().total_cmp(&frames[*b].phases.total()))
    }

    fn paint_scale(&self, painter: &Painter) {
        painter.rect_filled(self.area, 0.0, WELL);
        for millis in [self.top / 2.0, self.top] {
            let y = self.y(millis);
            painter.hline(self.area.x_range(), y, Stroke::new(1.0, RAISED));
            let unit = if millis < 100.0 { " ms" } else { "" };
            let at = pos2(self.area.left() - 4.0, y);
            painter.text(at, Align2::RIGHT_CENTER, format!("{millis}{unit}"), LABEL_FONT, FAINT);
        }
    }

    fn paint_mark(&self, painter: &Painter, place: usize) {
        let middle = self.x(place) + self.bar_width() / 2.0;
        let column = Rect::from_x_y_ranges(middle - 3.0..=middle + 3.0, self.area.y_range());
        painter.rect_filled(column, 0.0, RAISED);
        painter.circle_filled(pos2(middle, self.area.top() - 4.0), 3.0, TEXT);
    }

    fn paint_bars(&self, painter: &Painter) {
        let mut mesh = Mesh::default();
        // A bar that is narrower than a pixel could fall between two, and a spike must always show.
        let width = self.bar_width().max(1.0);
        for (place, frame) in self.history.frames().iter().enumerate() {
            let left = self.x(place);
            let mut millis = 0.0;
            let mut bottom = self.area.bottom();
            for phase in FramePhase::ALL {
                millis += frame.phases[phase] * 1000.0;
                let top = self.y(millis).round();
                if top < bottom {
                    mesh.add_colored_rect(
                        Rect::from_x_y_ranges(left..=left + width, top..=bottom),
                        color_of(phase),
                    );
                    bottom = top;
                }
            }
        }
        painter.add(mesh);
    }
}
