//! Where the parts of a control lie within its box. Input and drawing both ask here, so they agree.

use coinop_draw::{Fonts, Rect, TextStyle};

use crate::node::LayoutNode;
use crate::theme::Theme;
use crate::widget::{ChooserOption, ToggleStyle};

/// The room for the icon that ends a dropdown or text field, as a share of a control's height.
pub(crate) const END_ICON_SHARE: f32 = 0.7;
pub(crate) const TAB_INSET: f32 = 4.0;
const BAR_WIDTH: f32 = 12.0;
const MIN_THUMB_LENGTH: f32 = 32.0;

/// The theme's sizes that are needed after layout.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Metrics {
    pub control: f32,
    pub gap: f32,
}

impl Metrics {
    pub(crate) fn of(theme: &Theme) -> Self {
        Self { control: theme.spacing.control.max(8.0), gap: theme.spacing.gap }
    }
}

/// Lets code for lists and arrows be written once for both axes: 0 is x, 1 is y.
pub(crate) trait Extent: Sized {
    fn start(self, axis: usize) -> f32;
    fn length(self, axis: usize) -> f32;
    fn end(self, axis: usize) -> f32;
    fn shifted(self, axis: usize, by: f32) -> Self;
    fn grown(self, by: f32) -> Self;
    fn has_area(&self) -> bool;
}

impl Extent for Rect {
    fn start(self, axis: usize) -> f32 {
        [self.x, self.y][axis]
    }

    fn length(self, axis: usize) -> f32 {
        [self.w, self.h][axis]
    }

    fn end(self, axis: usize) -> f32 {
        self.start(axis) + self.length(axis)
    }

    fn shifted(self, axis: usize, by: f32) -> Self {
        if axis == 0 { Self { x: self.x + by, ..self } } else { Self { y: self.y + by, ..self } }
    }

    fn grown(self, by: f32) -> Self {
        Self::new(self.x - by, self.y - by, (self.w + by * 2.0).max(0.0), (self.h + by * 2.0).max(0.0))
    }

    fn has_area(&self) -> bool {
        self.w > 0.0 && self.h > 0.0
    }
}

pub(crate) fn centered([x, y]: [f32; 2], [w, h]: [f32; 2]) -> Rect {
    Rect::new(x - w / 2.0, y - h / 2.0, w, h)
}

pub(crate) fn toggle_size(style: ToggleStyle, unit: f32) -> [f32; 2] {
    match style {
        ToggleStyle::Switch => [unit * 1.15, unit * 0.62],
        ToggleStyle::Checkbox => [unit * 0.58; 2],
    }
    .map(f32::round)
}

pub(crate) fn swatch_room(entry: &ChooserOption, style: &TextStyle) -> f32 {
    if entry.color.is_some() { style.size * 1.4 } else { 0.0 }
}

pub(crate) fn knob_size(metrics: Metrics) -> f32 {
    (metrics.control * 0.5).round()
}

/// The line that a slider's knob travels along.
pub(crate) fn slider_track(content: Rect, metrics: Metrics) -> Rect {
    centered(content.center(), [(content.w - knob_size(metrics)).max(1.0), 0.0])
}

pub(crate) fn tabs(node: &LayoutNode, rect: Rect) -> impl Iterator<Item = Rect> {
    let strip = node.content(rect).grown(-TAB_INSET);
    node.entries.iter().scan(strip.x, move |x, &(_, w)| {
        *x += w;
        Some(Rect { x: *x - w, w, ..strip })
    })
}

/// The room for text in a dropdown or text field, and the room for the icon after it.
pub(crate) fn text_and_icon_rooms(content: Rect, metrics: Metrics) -> (Rect, Rect) {
    let w = (content.w - metrics.control * END_ICON_SHARE).max(0.0);
    (Rect { w, ..content }, Rect { x: content.x + w, w: content.w - w, ..content })
}

/// The places that a caret can be in a field's text, and how far the text slides left to show the one at `caret`.
pub(crate) struct Carets {
    pub stops: Vec<(usize, f32)>,
    pub x: f32,
    pub slide: f32,
}

impl Carets {
    pub(crate) fn new(text: &str, caret: usize, style: &TextStyle, width: f32, fonts: &mut Fonts) -> Self {
        let mut carets = Self { stops: fonts.carets(text, style), x: 0.0, slide: 0.0 };
        carets.x = carets.x_of(caret);
        carets.slide = (carets.x + 2.0 - width).max(0.0);
        carets
    }

    /// The same, with text that fits slid to the right end of its room.
    pub(crate) fn aligned_right(mut self, width: f32) -> Self {
        let text_width = self.stops.iter().map(|(_, x)| *x).fold(0.0, f32::max);
        if text_width + 2.0 <= width {
            self.slide = text_width + 2.0 - width;
        }
        self
    }

    /// Of the stop that is nearest to this byte of the text.
    pub(crate) fn x_of(&self, byte: usize) -> f32 {
        self.stops.iter().min_by_key(|(index, _)| index.abs_diff(byte)).map_or(0.0, |(_, x)| *x)
    }
}

pub(crate) struct Scrollbar {
    pub track: Rect,
    pub thumb: Rect,
    /// How far the thumb can move.
    pub travel: f32,
}

impl Scrollbar {
    /// `reach` must be above zero.
    pub(crate) fn new(view: Rect, axis: usize, reach: f32, offset: f32) -> Self {
        let length = view.length(axis);
        let thumb = (length * length / (length + reach)).max(MIN_THUMB_LENGTH).min(length);
        let along = |length| match axis {
            0 => Rect::new(view.x, view.end(1) - BAR_WIDTH, length, BAR_WIDTH),
            _ => Rect::new(view.end(0) - BAR_WIDTH, view.y, BAR_WIDTH, length),
        };
        let travel = length - thumb;
        Self { track: along(length), thumb: along(thumb).shifted(axis, travel * offset / reach), travel }
    }
}
