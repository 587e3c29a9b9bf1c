//! How much room each leaf's content wants, and how text is cut when it gets less.

use std::ops::Range;

use coinop_draw::{Fonts, TextSpan, TextStyle};
use taffy::{AvailableSpace, Size};
use unicode_segmentation::UnicodeSegmentation;

use crate::node::LayoutNode;
use crate::parts::{self, Metrics};
use crate::widget::{ChooserOption, WidgetKind};
use crate::wrapping::Wrappings;

/// Layout rounds to whole pixels, so text may be this much larger than its box.
const SLACK: f32 = 1.0;
/// Labels shrink to no less than this many times their text size, so that short ones stay whole.
const MIN_LABEL_EMS: f32 = 4.0;
/// The first length, in letters, at which a long text is tried when it must be cut.
const FIRST_TRY: usize = 256;

/// The size of a node's content when nothing constrains it.
pub(crate) fn natural(node: &LayoutNode, metrics: Metrics, fonts: &mut Fonts) -> [f32; 2] {
    let unit = metrics.control;
    let size = match &node.kind {
        WidgetKind::Label(label) => {
            fonts.measure(if label.text.is_empty() { " " } else { &label.text }, &node.style)
        }
        WidgetKind::Image { picture, .. } => picture.size,
        WidgetKind::Toggle(toggle) => {
            let text = fonts.measure(&toggle.text, &node.style)[0];
            let gap = if toggle.text.is_empty() { 0.0 } else { metrics.gap };
            [text + gap + parts::toggle_size(toggle.style, unit)[0], unit * 0.85]
        }
        WidgetKind::Slider(_) => [unit * 5.0, unit * 0.85],
        WidgetKind::Dropdown(chooser) => {
            let widths = chooser.options.iter().map(|option| entry_width(option, &node.style, fonts));
            let widest = widths.fold(0.0, f32::max).max(fonts.measure(&chooser.placeholder, &node.style)[0]);
            [widest + unit * parts::END_ICON_SHARE, unit]
        }
        WidgetKind::TextField(_) => [unit * 5.5, unit],
        WidgetKind::Tabs(chooser) => {
            let widths = chooser.options.iter().map(|option| entry_width(option, &node.style, fonts));
            [widths.map(|width| width + unit * 0.75).sum::<f32>() + parts::TAB_INSET * 2.0, unit]
        }
        WidgetKind::Progress { .. } => [unit * 4.0, unit * 0.25],
        _ => [0.0; 2],
    };
    size.map(f32::ceil)
}

pub(crate) fn entry_width(entry: &ChooserOption, style: &TextStyle, fonts: &mut Fonts) -> f32 {
    fonts.measure(&entry.text, style)[0] + parts::swatch_room(entry, style)
}

/// Answers taffy. A definite `room` is the content's box, with the padding taken off. There are no `wrappings` when
/// only the width is asked for.
pub(crate) fn within(
    node: &LayoutNode,
    metrics: Metrics,
    known: Size<Option<f32>>,
    room: Size<AvailableSpace>,
    wrappings: Option<&mut Wrappings>,
    fonts: &mut Fonts,
) -> Size<f32> {
    let [full, mut height] = node.natural;
    let least = match &node.kind {
        WidgetKind::Label(label) if !label.of_button => node.style.size * MIN_LABEL_EMS,
        WidgetKind::Toggle(_) | WidgetKind::Tabs(_) => metrics.control * 3.0,
        WidgetKind::Slider(_)
        | WidgetKind::Dropdown(_)
        | WidgetKind::TextField(_)
        | WidgetKind::Progress { .. } => metrics.control * 1.5,
        _ => full,
    };
    let mut width = match room.width {
        AvailableSpace::MinContent => full.min(least),
        AvailableSpace::MaxContent => full,
        AvailableSpace::Definite(room) => full.min(room.max(0.0)),
    };
    match &node.kind {
        WidgetKind::Label(label) if label.wrap && width < full && known.height.is_none() => {
            if let Some(wrappings) = wrappings {
                height = wrappings.height(&label.text, &node.style, width + SLACK, fonts).ceil();
            }
        }
        // Given one side, a picture keeps its shape.
        WidgetKind::Image { picture, .. } => {
            let aspect = picture.size[0] / picture.size[1];
            let given = |axis: usize| node.common.size[axis].is_some();
            match (known.width.or(room.width.into_option()), known.height.or(room.height.into_option())) {
                (Some(given_width), _) if given(0) => height = given_width / aspect,
                (_, Some(given_height)) if given(1) => width = given_height * aspect,
                _ => height = width / aspect,
            }
        }
        _ => {}
    }
    Size { width, height }
}

/// Cuts a node's texts to the room that it was given.
pub(crate) fn fit_texts(node: &mut LayoutNode, metrics: Metrics, fonts: &mut Fonts) {
    let content = node.content(node.rect);
    let icon_room = metrics.control * parts::END_ICON_SHARE;
    match &node.kind {
        WidgetKind::Label(label) if content.w + SLACK >= node.natural[0] => node.caption = label.text.clone(),
        WidgetKind::Label(label) if label.wrap => {
            node.style.wrap = Some(content.w + SLACK);
            let room = content.h.max(fonts.measure(" ", &node.style)[1]) + SLACK;
            node.caption = shorten(&label.text, |text| fonts.measure(text, &node.style)[1] <= room);
        }
        WidgetKind::Label(label) => {
            (node.caption, node.style.spans) = fit_with_spans(&label.text, &node.style, content.w, fonts);
        }
        WidgetKind::Toggle(toggle) => {
            let room = content.w - parts::toggle_size(toggle.style, metrics.control)[0] - metrics.gap;
            node.caption = fit(&toggle.text, &node.style, room, fonts);
        }
        WidgetKind::TextField(field) => {
            node.caption = fit(&field.placeholder, &node.style, content.w - icon_room, fonts)
        }
        WidgetKind::Dropdown(chooser) => {
            let room = content.w - icon_room;
            node.caption = fit(&chooser.placeholder, &node.style, room, fonts);
            node.entries =
                chooser.options.iter().map(|option| fit_entry(option, &node.style, room, fonts)).collect();
        }
        WidgetKind::Tabs(chooser) => {
            let widths: Vec<_> =
                chooser.options.iter().map(|option| entry_width(option, &node.style, fonts)).collect();
            let room = (content.w - parts::TAB_INSET * 2.0).max(0.0);
            let needed = widths.iter().sum::<f32>();
            let spare = ((room - needed) / widths.len() as f32).max(metrics.gap);
            let squeeze = room / (needed + spare * widths.len() as f32).max(1.0);
            for (option, width) in chooser.options.iter().zip(widths) {
                let width = (width + spare) * squeeze;
                node.entries.push((fit_entry(option, &node.style, width - metrics.gap, fonts).0, width));
            }
        }
        _ => {}
    }
}

fn fit_entry(entry: &ChooserOption, style: &TextStyle, width: f32, fonts: &mut Fonts) -> (String, f32) {
    (fit(&entry.text, style, width - parts::swatch_room(entry, style), fonts), width)
}

fn fit(text: &str, style: &TextStyle, width: f32, fonts: &mut Fonts) -> String {
    fit_with_spans(text, style, width, fonts).0
}

/// Cuts each line short by itself, and gives the style's spans for what is left.
fn fit_with_spans(text: &str, style: &TextStyle, width: f32, fonts: &mut Fonts) -> (String, Vec<TextSpan>) {
    let mut fitted = String::new();
    let mut spans = Vec::new();
    let mut line_style = style.clone();
    let mut start = 0;
    for line in text.split('\n') {
        if start > 0 {
            fitted.push('\n');
        }
        line_style.spans = moved_spans(&style.spans, start..start + line.len(), 0).collect();
        let cut = shorten(line, |line| fonts.measure(line, &line_style)[0] <= width + SLACK);
        spans.extend(moved_spans(&line_style.spans, 0..cut.len(), fitted.len()));
        fitted += &cut;
        start += line.len() + 1;
    }
    (fitted, spans)
}

/// The spans of a part of a text, when that part is put at the byte `to` of another.
fn moved_spans(spans: &[TextSpan], part: Range<usize>, to: usize) -> impl Iterator<Item = TextSpan> {
    spans.iter().filter_map(move |span| {
        let [start, end] =
            [span.range.start, span.range.end].map(|at| at.clamp(part.start, part.end) - part.start + to);
        (start < end).then(|| TextSpan { range: start..end, ..span.clone() })
    })
}

/// The text itself if it fits, else its longest start that fits with an ellipsis.
fn shorten(text: &str, mut fits: impl FnMut(&str) -> bool) -> String {
    if text.is_empty() || fits(text) {
        return text.to_owned();
    }
    let cut = |end: usize| format!("{}…", text[..end].trim_end());
    let ends: Vec<usize> = text.grapheme_indices(true).map(|(start, _)| start).collect();
    // Often little of a long text fits, and short starts are quicker to measure.
    let mut known_to_fit = 0;
    let mut next_try = FIRST_TRY;
    while next_try < ends.len() && fits(&cut(ends[next_try])) {
        known_to_fit = next_try;
        next_try *= 4;
    }
    let undecided = &ends[known_to_fit..next_try.min(ends.len())];
    let fitting = known_to_fit + undecided.partition_point(|&end| fits(&cut(end)));
    cut(ends[fitting.saturating_sub(1)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_is_cut_to_its_longest_start_that_fits() {
        let text = "é".repeat(5000);
        for room in [1, 2, 256, 257, 258, 1024, 1025, 1026, 4999] {
            let cut = shorten(&text, |start| start.chars().count() <= room);
            assert_eq!(cut, "é".repeat(room - 1) + "…");
        }
    }
}
